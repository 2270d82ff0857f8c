//! Assembly text to words.

mod lexer;
mod operands;
mod symbols;

use foldhash::HashMap;
use irkit_model::spirv::{Generator, Header, Id, Instruction, NumberType, Op, Version};
use irkit_spec::spirv::{Entry, Kind};
use lexer::{Lexer, Word};
use symbols::{Declaration, Symbol, Symbols};

use irkit_model::spirv::spelling::number;

/// How to assemble. The default is that of `spirv-as`.
#[derive(Clone, Copy, Debug, Default)]
pub struct AssembleOptions {
    /// The version of the module. Without it, a leading `; Version: 1.N` comment counts, and then the latest.
    pub version: Option<Version>,
    /// The generator word of the module.
    pub generator: Generator,
    /// An id that the text writes as a number keeps that number, and names fill the gaps.
    pub preserve_numeric_ids: bool,
}

/// The first fault of a text.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{line}:{column}: {message}")]
#[non_exhaustive]
pub struct AssembleError {
    /// What was expected, and what was found.
    pub message: String,
    /// Bytes from the start of the text.
    pub offset: usize,
    /// The line, counted from 1.
    pub line: u32,
    /// The character within the line, counted from 1.
    pub column: u32,
}

/// How the words of a module relate to the text that they were assembled from.
#[derive(Clone, Debug, Default)]
pub struct SourceMap {
    /// For each instruction: its first word, and its first byte in the text.
    starts: Vec<(usize, usize)>,
    names: HashMap<Id, String>,
}

impl SourceMap {
    /// Where in the text the instruction starts that holds the module's byte at `offset`.
    pub fn text_offset(&self, offset: u64) -> Option<usize> {
        let after = self.starts.partition_point(|&(word, _)| word as u64 * 4 <= offset);
        Some(self.starts[..after].last()?.1)
    }

    /// What the text calls an id, without the `%`.
    pub fn name(&self, id: Id) -> Option<&str> {
        self.names.get(&id).map(String::as_str)
    }
}

/// Whether `text` starts like SPIR-V assembly, after any comments.
pub fn is_assembly(text: &[u8]) -> bool {
    let mut lexer = Lexer::new(text);
    let first = lexer.take();
    first.is_opcode() || first.text.starts_with(b"%") && lexer.take().text == b"=" && lexer.next.is_opcode()
}

/// The words of the module that `text` spells, header included.
///
/// The result is words and not a `Module`, because the raw `!` syntax can spell what no module holds.
/// `irkit_reader::spirv::read_words` makes a module of them without copying.
pub fn assemble(text: impl AsRef<[u8]>, options: &AssembleOptions) -> Result<Vec<u32>, AssembleError> {
    Assembler::run(text.as_ref(), options, None).map(|assembler| assembler.words)
}

/// As [`assemble`], and also the way back from the module to the text.
pub fn assemble_mapped(
    text: impl AsRef<[u8]>,
    options: &AssembleOptions,
) -> Result<(Vec<u32>, SourceMap), AssembleError> {
    let mut starts = Vec::new();
    let assembler = Assembler::run(text.as_ref(), options, Some(&mut starts))?;
    Ok((assembler.words, SourceMap { starts, names: assembler.symbols.names() }))
}

/// Why the grammar stops guiding an instruction.
enum Stop {
    /// The next word is a raw one, as all others of the instruction then are.
    Raw,
    Fault(Box<AssembleError>),
}

type Step<T = ()> = Result<T, Stop>;

struct Assembler<'a> {
    text: &'a [u8],
    lexer: Lexer<'a>,
    words: Vec<u32>,
    /// The latest string, without its escapes.
    string: Vec<u8>,
    symbols: Symbols<'a>,
    /// The opcodes and enumerants met so far. A module uses few, and uses them often.
    opcodes: HashMap<&'a [u8], (Op, &'static Entry)>,
    enumerants: HashMap<(Kind, &'a [u8]), &'static Entry>,
    version: Version,
    /// Whether the text's own lines end in CR LF.
    crlf: bool,
    /// The opcode of the current instruction, and its first and latest ids, which tell how later operands are read.
    opcode: Word<'a>,
    first_id: Option<Symbol>,
    last_id: Symbol,
}

impl<'a> Assembler<'a> {
    fn run(
        text: &'a [u8],
        options: &AssembleOptions,
        mut starts: Option<&mut Vec<(usize, usize)>>,
    ) -> Result<Self, AssembleError> {
        let lexer = Lexer::new(text);
        let version = options.version.or_else(|| stated_version(text)).unwrap_or(Version::LATEST);
        let line_ends = [memchr::memchr(b'\n', text), memchr::memrchr(b'\n', text)];
        let mut words = Vec::with_capacity(Header::WORDS + text.len() / 8);
        words.extend([Header::MAGIC, version.0, options.generator.0, 0, 0]);
        let mut assembler = Self {
            text,
            opcode: lexer.next,
            lexer,
            words,
            string: Vec::new(),
            symbols: Symbols::new(text, options.preserve_numeric_ids),
            opcodes: HashMap::default(),
            enumerants: HashMap::default(),
            version,
            crlf: line_ends.iter().all(|end| end.is_some_and(|end| text[..end].ends_with(b"\r"))),
            first_id: None,
            last_id: Symbol(0),
        };
        while !assembler.lexer.next.text.is_empty() {
            if let Some(starts) = &mut starts {
                starts.push((assembler.words.len(), assembler.lexer.next.offset));
            }
            if let Err(Stop::Fault(error)) = assembler.instruction() {
                return Err(*error);
            }
        }
        assembler.words[3] = assembler.symbols.bound;
        Ok(assembler)
    }

    fn instruction(&mut self) -> Step {
        let result = match self.lexer.next.text {
            [b'!', ..] => return self.raw_operands(),
            [b'%', ..] => {
                let result = self.lexer.take();
                self.punctuation('=')?;
                Some(result)
            }
            _ => None,
        };
        (self.opcode, self.first_id) = (self.lexer.take(), None);
        if self.opcode.text == b"OpUnknown" && result.is_none() {
            return self.unknown();
        }
        let (op, entry) = self.look_up_opcode()?;
        match (result, op.shape().has_result) {
            (Some(result), false) => return Err(self.fail(result, format!("{op} has no result"))),
            (None, true) => {
                return Err(self.fail(self.opcode, format!("{op} has a result, so `%name =` must stand before it")));
            }
            _ => {}
        }
        let start = self.words.len();
        self.words.push(0);
        let result = self.operands(op, entry, result)?;
        let count = self.words.len() - start;
        let count = u16::try_from(count).map_err(|_| {
            self.fail(self.opcode, format!("this instruction has {count} words, and 65535 are the most"))
        })?;
        self.words[start] = u32::from(count) << 16 | u32::from(op.0);
        result.filter(|_| op.is_type()).map_or(Ok(()), |result| self.declare_type(result, op, start))
    }

    fn operands(&mut self, op: Op, entry: &Entry, result: Option<Word<'a>>) -> Step<Option<Symbol>> {
        let (mut operands, mut outcome, mut ty) = (entry.operands(), Ok(()), None);
        if let Some(operand) = op.shape().has_type.then(|| operands.split_off_first()).flatten() {
            match self.operand_word(operand) {
                Err(Stop::Raw) => outcome = self.raw().and(Err(Stop::Raw)),
                word => ty = Some(word.and_then(|word| self.id(word))?),
            }
        }
        let result = result.map(|result| self.id(result)).transpose()?;
        if let Some(result) = result {
            operands = &operands[1..];
            let known = &mut self.symbols.entries[result].ty;
            *known = ty.filter(|_| *known == result).unwrap_or(*known);
        }
        let outcome = outcome.and_then(|()| match result {
            Some(result) if op == Op::ExtInstImport => self.import(result, &operands[0]),
            _ => self.sequence(operands),
        });
        match outcome {
            Err(Stop::Raw) => self.raw_operands().map(|()| result),
            outcome => outcome.map(|()| result),
        }
    }

    fn raw_operands(&mut self) -> Step {
        while !self.lexer.at_instruction() {
            self.raw()?;
        }
        Ok(())
    }

    #[inline]
    fn look_up_opcode(&mut self) -> Step<(Op, &'static Entry)> {
        let word = self.opcode;
        if let Some(&known) = self.opcodes.get(word.text) {
            return Ok(known);
        }
        if !word.is_opcode() {
            return Err(self.expected("the start of an instruction", word));
        }
        let known = Op::named(&word.text[2..]).and_then(|op| Some((op, op.entry()?)));
        let (op, entry) = known.ok_or_else(|| self.fail(word, format!("{} is not a known opcode", word.quoted())))?;
        if !super::versions::has_opcode(self.version, entry) {
            return Err(self.fail(word, format!("SPIR-V {} does not have {op}", self.version)));
        }
        self.opcodes.insert(word.text, (op, entry));
        Ok((op, entry))
    }

    fn declare_type(&mut self, result: Symbol, op: Op, start: usize) -> Step {
        let number = NumberType::declared_by(Instruction { op, words: &self.words[start + 1..] });
        if let Some(NumberType::Float { width, encoding: Some(encoding) }) = number
            && let Some(needed) = number::float_type(width, Some(encoding)).map(|(_, layout)| layout.width())
            && needed != width
        {
            return Err(self.fail(self.opcode, format!("a {encoding} float has {needed} bits, not {width}")));
        }
        match self.symbols.declarations.insert(result, Declaration::Type(number)) {
            Some(Declaration::Type(_)) => Err(self.fail(self.opcode, "this id is already that of a type")),
            _ => Ok(()),
        }
    }

    /// `OpUnknown(opcode, word count)` and raw operands.
    fn unknown(&mut self) -> Step {
        let mut field = |before, what, least| {
            self.punctuation(before)?;
            let word = self.lexer.take();
            number::parse_unsigned(word.text)
                .filter(|value| (least..=0xFFFF).contains(value))
                .ok_or_else(|| self.expected(what, word))
        };
        let (op, count) = (field('(', "an opcode number", 0)?, field(',', "a word count of 1 to 65535", 1)?);
        self.punctuation(')')?;
        self.words.push((count << 16 | op) as u32);
        (1..count).try_for_each(|given| match self.lexer.at_instruction() {
            true => Err(self.fail(self.opcode, format!("the word count calls for {} more operand(s)", count - given))),
            false => self.raw(),
        })
    }

    #[inline]
    fn punctuation(&mut self, mark: char) -> Step {
        let word = self.lexer.take();
        if matches!(word.text, &[byte] if char::from(byte) == mark) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{mark}`"), word))
        }
    }

    #[cold]
    fn expected(&self, what: &str, found: Word) -> Stop {
        self.fail(found, format!("expected {what}, found {}", found.quoted()))
    }

    #[cold]
    fn fail(&self, Word { offset, .. }: Word, message: impl Into<String>) -> Stop {
        let before = &self.text[..offset];
        let line = String::from_utf8_lossy(&before[memchr::memrchr(b'\n', before).map_or(0, |end| end + 1)..]);
        let column = line.trim_start_matches('\u{FEFF}').chars().count() as u32 + 1;
        let line = memchr::memchr_iter(b'\n', before).count() as u32 + 1;
        let is_utf16 = matches!(self.text, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [_, 0, _, 0, ..] | [0, _, 0, ..]);
        let message = if is_utf16 { "this seems to be UTF-16 text; save it as UTF-8".into() } else { message.into() };
        Stop::Fault(Box::new(AssembleError { message, offset, line, column }))
    }
}

/// The version that the comments before the first instruction state.
pub fn stated_version(text: &[u8]) -> Option<Version> {
    let comments = String::from_utf8_lossy(&text[..Lexer::new(text).next.offset]);
    comments.split(['\n', '\r', '\u{FEFF}']).find_map(|line| {
        let minor = line.trim_start().strip_prefix("; Version: 1.")?.split(|c: char| !c.is_ascii_digit()).next()?;
        Some(Version::new(1, minor.parse().ok()?)).filter(|version| version.is_known())
    })
}
