//! The text of one instruction.

use irkit_model::spirv::spelling::{Names, number};
use irkit_model::spirv::{Definitions, Id, Instruction, Module, Operand, OperandError};
use irkit_model::{Limits, excerpt};
use irkit_spec::spirv::{ExtSet, Kind};

use super::PrintOptions;
use crate::buffer::Text;

pub const RESET: &str = "\x1b[0m";
pub const GREY: &str = "\x1b[1;30m";
const RED: &str = "\x1b[31m";
const GREEN: &str = "\x1b[32m";
const YELLOW: &str = "\x1b[33m";
const BLUE: &str = "\x1b[34m";

/// The column at which opcodes start.
const OPCODE_COLUMN: usize = 15;

/// Spells the ids and instructions of one module.
pub struct Disassembler<'a> {
    pub(super) definitions: Definitions<'a>,
    pub(super) names: Names,
    pub(super) options: PrintOptions,
    /// Whether the line ends in strings are escaped too, if their other controls are.
    pub(super) one_line: bool,
}

impl<'a> Disassembler<'a> {
    /// Works out the names of all ids, unless the options ask for raw ones.
    pub fn new(module: &'a Module<'a>, options: &PrintOptions) -> Self {
        let definitions = Definitions::new(module);
        let names = if options.raw_ids { Names::raw(module) } else { Names::friendly(module, &definitions) };
        Self { definitions, names, options: *options, one_line: false }
    }

    /// The name of an id, without its `%`.
    pub fn name(&self, id: Id) -> String {
        let mut name = Text::default();
        self.names.print(id, &mut name);
        name.to_string_lossy()
    }

    /// One instruction, without indentation and cut off if huge. Words that do not fit the grammar are shown as `!7`.
    pub fn instruction(&self, instruction: Instruction) -> String {
        let mut text = Text::default();
        self.print_leniently(instruction, &mut text);
        excerpt(text.trim_ascii_start(), Limits::QUOTED_LINE).into()
    }

    #[inline]
    pub(super) fn print_leniently(&self, instruction: Instruction, out: &mut Text) {
        if instruction.op.entry().is_none() {
            print_unknown(instruction, out);
        } else if let Err(error) = self.print(instruction, 0, out) {
            instruction.words[error.word..].iter().fold(out, |out, &word| out.put(" !").number(word));
        }
    }

    /// Appends an instruction as raw words in which ids keep their names, and then its usual form as a comment.
    #[cold]
    pub(super) fn print_raw(&self, instruction: Instruction, nesting: usize, out: &mut Text) {
        let mut ids = vec![None; instruction.words.len()];
        _ = instruction.visit_operands(&self.definitions, |position, operand| {
            if let Operand::ResultType(id) | Operand::Result(id) | Operand::Id(id) = operand {
                ids[position] = Some(id);
            }
        });
        write!(out.spaces(self.margin() + nesting), "OpUnknown({}, {})", instruction.op.0, ids.len() + 1);
        for (id, &word) in ids.into_iter().zip(instruction.words) {
            match id {
                Some(id) => self.operand(Operand::Id(id), out),
                None => _ = out.put(" ").number(word),
            }
        }
        let mut usual = Text::default();
        self.print_leniently(instruction, &mut usual);
        put_in_comment(usual.trim_ascii_start(), out.put("  ; "));
    }

    pub(super) fn margin(&self) -> usize {
        if self.options.no_indent { 0 } else { OPCODE_COLUMN }
    }

    #[inline]
    pub(super) fn paint(&self, color: &str, out: &mut Text) {
        if self.options.color {
            out.put(color);
        }
    }

    /// Appends a line without its end, with `nesting` more spaces before the opcode.
    #[inline]
    pub(super) fn print(&self, instruction: Instruction, nesting: usize, out: &mut Text) -> Result<(), OperandError> {
        if let Some(result) = instruction.result() {
            self.paint(BLUE, out);
            out.spaces(self.margin().saturating_sub("% = ".len() + self.names.length(result))).put("%");
            self.put_name(result, out);
            self.paint(RESET, out);
            out.put(" = ").spaces(nesting);
        } else {
            out.spaces(self.margin() + nesting);
        }
        out.put("Op").put(instruction.op.entry().map_or("", |entry| entry.name()));
        instruction.visit_operands(&self.definitions, |_, operand| self.operand(operand, out))
    }

    /// Appends a space and the operand.
    #[inline(always)]
    pub(super) fn operand(&self, operand: Operand, out: &mut Text) {
        match operand {
            Operand::Result(_) => return,
            Operand::ResultType(id) | Operand::Id(id) => {
                out.push(b' ');
                self.paint(YELLOW, out);
                out.push(b'%');
                self.put_name(id, out);
            }
            _ => self.literal(operand, out),
        }
        self.paint(RESET, out);
    }

    /// Most ids keep their number, which the buffer writes faster than [`Names::print`] does.
    #[inline(always)]
    fn put_name(&self, id: Id, out: &mut Text) {
        match self.names.get(id) {
            Some(name) => out.put(name),
            None => out.number(id.0),
        };
    }

    fn literal(&self, operand: Operand, out: &mut Text) {
        out.push(b' ');
        let mut number = |ty, words: &[u32]| {
            self.paint(RED, out);
            number::print(ty, words, out);
            self.paint(RESET, out);
        };
        match operand {
            Operand::Result(_) | Operand::ResultType(_) | Operand::Id(_) => {}
            Operand::Integer(word) => number(number::U32, &[word]),
            Operand::Float(word) => number(number::F32, &[word]),
            Operand::Number(ty, words) => number(ty, words),
            Operand::String(string) => self.string(&string.bytes(), out),
            Operand::Enumerant(_, entry) => _ = out.put(entry.name()),
            Operand::Mask(kind, mask) => print_mask(kind, mask, out),
            Operand::ExtOp(set, op) => {
                self.paint(RED, out);
                // `spirv-as` knows the instruction of this set only by number.
                out.named(set.instruction(op).filter(|_| set != ExtSet::DebugBreak).map(|entry| entry.name()), op.0);
            }
            Operand::SpecOp(op) => {
                self.paint(RED, out);
                out.extend(op.entry().iter().flat_map(|entry| entry.name().bytes()));
            }
        }
    }

    fn string(&self, text: &[u8], out: &mut Text) {
        out.push(b'"');
        self.paint(GREEN, out);
        let mut copied = 0;
        for special in memchr::memchr2_iter(b'"', b'\\', text) {
            self.characters(&text[copied..special], out).put("\\");
            copied = special;
        }
        self.characters(&text[copied..], out);
        self.paint(RESET, out);
        out.push(b'"');
    }

    fn characters<'t>(&self, text: &[u8], out: &'t mut Text) -> &'t mut Text {
        match (self.options.escape_controls, self.one_line) {
            (false, _) => out.put(text),
            (true, true) => out.printable(text),
            (true, false) => text.split_inclusive(|&byte| byte == b'\n').fold(out, |out, line| match line {
                [line @ .., b'\r', b'\n'] | [line @ .., b'\n'] => out.printable(line).put("\n"),
                _ => out.printable(line),
            }),
        }
    }
}

fn print_mask(kind: Kind, mask: u32, out: &mut Text) {
    let is_set = |bit: u32| if mask == 0 { bit == 0 } else { bit.is_power_of_two() && mask & bit != 0 };
    let start = out.len();
    for entry in kind.enumerants().iter().take_while(|entry| entry.number <= mask).filter(|entry| is_set(entry.number))
    {
        let is_later = out.len() > start;
        out.put_if(is_later, "|").put(entry.name());
    }
    if out.len() == start {
        // The kind has no name for the empty set.
        out.extend(b"!0");
    }
}

pub fn print_unknown(Instruction { op, words }: Instruction, out: &mut Text) {
    write!(out, "OpUnknown({}, {})", op.0, words.len() + 1);
    words.iter().fold(out, |out, &word| out.put(" ").number(word));
}

/// Appends text to a comment, which the line end in a string would close.
pub fn put_in_comment(text: &[u8], out: &mut Text) {
    out.escaping(
        text,
        |byte| !matches!(byte, b'\n' | b'\r'),
        |out, rest| {
            out.put(if rest[0] == b'\n' { "\\n" } else { "\\r" });
            1
        },
    );
}
