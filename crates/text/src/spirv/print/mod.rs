//! A whole module as text: its header, sections, blocks and comments.

mod blocks;
mod instruction;
mod names;

use std::io::{self, Write};
use std::num::NonZeroU32;

use blocks::Block;
use foldhash::HashMap;
pub use instruction::Disassembler;
use instruction::{GREY, RESET};
use irkit_model::spirv::{Header, Id, Instruction, InstructionId, Module, Op, OperandError, OperandFault};
use irkit_model::{Limits, Place};

/// How much text is gathered for one write.
const CHUNK: usize = 1 << 16;
/// The least column of a trailing comment, and the greatest that one passes on to the next line.
const COMMENT_COLUMNS: (usize, usize) = (50, 256);

/// How to print. The default is that of `spirv-dis`, and each flag matches one of its own.
#[derive(Clone, Copy, Debug, Default)]
pub struct PrintOptions {
    /// Leave out the header's comments.
    pub no_header: bool,
    /// Start every line at the margin.
    pub no_indent: bool,
    /// Call ids by number instead of by friendly names.
    pub raw_ids: bool,
    /// Indent blocks by their depth in structured control flow.
    pub nested_indent: bool,
    /// Print blocks in the order of structured control flow.
    pub reorder_blocks: bool,
    /// End each line with the instruction's byte offset.
    pub offsets: bool,
    /// Add section headings, and repeat decorations beside their targets.
    pub comments: bool,
    /// Print an instruction with an unknown opcode or enumerant as `OpUnknown`, instead of failing.
    pub unknown_opcodes: bool,
    /// Colour the text with ANSI sequences.
    pub color: bool,
    /// Make control characters in strings visible. That suits a terminal, but no longer assembles to the same module.
    pub escape_controls: bool,
    /// The bound on the length of the text.
    pub limits: Limits,
}

/// Why printing stopped. The text before that point has been written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PrintError {
    /// An instruction does not fit the grammar.
    #[error("at byte {}: {error}", .place.offset)]
    Operands {
        /// The instruction.
        place: Place,
        /// What is wrong with it.
        error: OperandError,
    },
    /// The text outgrew [`Limits::text_budget`], which was this many bytes.
    #[error("the text would be longer than the limit of {0} bytes")]
    TooLong(u64),
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes `module` as assembly text, in large pieces.
pub fn print(module: &Module, options: &PrintOptions, out: &mut (impl Write + ?Sized)) -> Result<(), PrintError> {
    let size = module.offsets().last().unwrap_or(0) as usize;
    let mut printer = Printer {
        module,
        disassembler: Disassembler::new(module, options),
        options: *options,
        text: Vec::with_capacity((size * 8).min(CHUNK + 4096)),
        out: &mut &mut *out,
        written: 0,
        budget: options.limits.text_budget(size),
        decorations: HashMap::default(),
        comment_column: 0,
        headings_shown: [false; 3],
    };
    let result = printer.module();
    printer.flush().and(result)
}

struct Printer<'a> {
    module: &'a Module<'a>,
    disassembler: Disassembler<'a>,
    options: PrintOptions,
    text: Vec<u8>,
    out: &'a mut dyn Write,
    written: u64,
    budget: u64,
    /// The comment that each decorated id gets where it is defined.
    decorations: HashMap<Id, Vec<u8>>,
    /// Where the previous line's comment stood, so that a run of them lines up.
    comment_column: usize,
    headings_shown: [bool; 3],
}

type Printed = Result<(), PrintError>;

impl Printer<'_> {
    fn module(&mut self) -> Printed {
        if !self.options.no_header {
            let Header { version, generator, bound, schema, .. } = self.module.header;
            let tool = generator.name().map_or_else(|| format!("Unknown({})", generator.tool()), Into::into);
            writeln!(self.text, "; SPIR-V\n; Version: {version}\n; Generator: {tool}; {}", generator.version())?;
            writeln!(self.text, "; Bound: {bound}\n; Schema: {schema}")?;
        }
        let (arranges, mut blocks) = (self.options.nested_indent || self.options.reorder_blocks, Vec::new());
        for ((at, instruction), offset) in
            self.module.range(InstructionId(0)..self.module.end()).zip(self.module.offsets())
        {
            if self.options.comments {
                self.heading(instruction);
            }
            match instruction.op {
                Op::Label if arranges => blocks.push(Block { instructions: at..at, offset, level: 0 }),
                Op::FunctionEnd => self.blocks(&mut blocks)?,
                _ => {}
            }
            match blocks.last_mut() {
                Some(block) => block.instructions.end = InstructionId(at.0 + 1),
                None => self.line(at, instruction, offset, 0)?,
            }
        }
        self.blocks(&mut blocks)
    }

    fn heading(&mut self, instruction: Instruction) {
        let (op, margin) = (instruction.op, self.disassembler.margin());
        let sections = [
            (op.is_annotation(), "Annotations"),
            (op.is_debug(), "Debug Information"),
            (op.is_type(), "Types, variables and constants"),
        ];
        for ((belongs, title), shown) in sections.into_iter().zip(&mut self.headings_shown) {
            if belongs && !std::mem::replace(shown, true) {
                _ = writeln!(self.text, "\n{:margin$}; {title}", "");
            }
        }
        if let Some(function) = instruction.result().filter(|_| op == Op::Function) {
            self.text.extend(self.options.nested_indent.then_some(b'\n'));
            _ = writeln!(self.text, "\n{:margin$}; Function {}", "", self.disassembler.name(function));
        }
    }

    fn blocks(&mut self, blocks: &mut Vec<Block>) -> Printed {
        if blocks.is_empty() {
            return Ok(());
        }
        let order = blocks::arrange(self.module, &self.disassembler.definitions, blocks);
        for (in_file, in_order) in order.into_iter().enumerate() {
            let Block { instructions, offset, level } =
                &blocks[if self.options.reorder_blocks { in_order } else { in_file }];
            let (mut offset, nested) = (*offset, self.options.nested_indent);
            self.text.extend(nested.then_some(b'\n'));
            for (at, instruction) in self.module.range(instructions.clone()) {
                let steps = if nested { level + usize::from(at != instructions.start) } else { 0 };
                self.line(at, instruction, offset, 2 * steps)?;
                offset += 4 + size_of_val(instruction.words) as u64;
            }
        }
        blocks.clear();
        Ok(())
    }

    fn line(&mut self, at: InstructionId, instruction: Instruction, offset: u64, nesting: usize) -> Printed {
        let start = self.text.len();
        match self.disassembler.print(instruction, nesting, &mut self.text) {
            Ok(()) if self.options.offsets || self.options.comments => self.comment(instruction, offset, start),
            Ok(()) => {}
            Err(error) => {
                self.text.truncate(start);
                let is_unknown = matches!(
                    error.fault,
                    OperandFault::UnknownOpcode(_)
                        | OperandFault::UnknownEnumerant(..)
                        | OperandFault::UnknownExtOp(..)
                );
                if !(is_unknown && self.options.unknown_opcodes) {
                    let place = Place { offset, function: None, instruction: NonZeroU32::new(at.0 + 1) };
                    return Err(PrintError::Operands { place, error });
                }
                self.text.resize(start + self.disassembler.margin(), b' ');
                instruction::print_unknown(instruction, &mut self.text);
                self.text.extend(b"  ; note: ID bound may be incorrect after reassembly");
                self.comment_column = 0;
            }
        }
        self.text.push(b'\n');
        if self.text.len() >= CHUNK { self.flush() } else { Ok(()) }
    }

    /// Appends the comment, if there is one, of the line that starts at `start`.
    fn comment(&mut self, instruction: Instruction, offset: u64, start: usize) {
        let (disassembler, mut comment) = (&self.disassembler, Vec::new());
        let separate =
            |text: &mut Vec<u8>, separator: &[u8]| text.extend(if text.is_empty() { b"" } else { separator });
        if self.options.offsets {
            disassembler.paint(GREY, &mut comment);
            _ = write!(comment, "{offset:#010x}");
            disassembler.paint(RESET, &mut comment);
        }
        if self.options.comments && instruction.op == Op::Decorate {
            let decorations = self.decorations.entry(instruction.fields()).or_default();
            separate(decorations, b",");
            _ = instruction.visit_operands(&disassembler.definitions, |position, operand| {
                if position > 0 {
                    disassembler.operand(operand, decorations);
                }
            });
        } else if self.options.comments && instruction.op == Op::Name {
            separate(&mut comment, b", ");
            _ = write!(comment, "id {}", instruction.fields::<Id>());
        } else if let Some(decorations) = instruction.result().and_then(|id| self.decorations.get(&id)) {
            separate(&mut comment, b", ");
            comment.extend(decorations.trim_ascii_start());
        }
        let previous = std::mem::take(&mut self.comment_column);
        if !comment.is_empty() {
            let length = visible_length(&self.text[start..]);
            let column = (length + 2).max(previous).max(COMMENT_COLUMNS.0).next_multiple_of(4);
            self.comment_column = column.min(COMMENT_COLUMNS.1);
            self.text.resize(self.text.len() + column - length, b' ');
            self.text.extend(b"; ");
            self.text.extend(comment);
        }
    }

    fn flush(&mut self) -> Printed {
        self.written += self.text.len() as u64;
        let result = if self.written > self.budget {
            Err(PrintError::TooLong(self.budget))
        } else {
            Ok(self.out.write_all(&self.text)?)
        };
        self.text.clear();
        result
    }
}

/// The length of a line in bytes, less its colour sequences.
fn visible_length(line: &[u8]) -> usize {
    let mut pieces = line.split(|&byte| byte == 0x1B);
    let plain = pieces.next().map_or(0, <[u8]>::len);
    plain + pieces.map(|piece| piece.iter().skip_while(|&&byte| byte != b'm').skip(1).count()).sum::<usize>()
}
