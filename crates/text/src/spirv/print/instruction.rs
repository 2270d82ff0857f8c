//! The text of one instruction.

use std::io::Write;

use irkit_model::spirv::{Definitions, Id, Instruction, Module, Operand, OperandError};
use irkit_spec::spirv::{ExtSet, Kind};

use super::PrintOptions;
use super::names::Names;
use crate::spirv::number;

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
}

impl<'a> Disassembler<'a> {
    /// Works out the names of all ids, unless the options ask for raw ones.
    pub fn new(module: &'a Module<'a>, options: &PrintOptions) -> Self {
        let definitions = Definitions::new(module);
        let names = if options.raw_ids { Names::raw(module) } else { Names::friendly(module, &definitions) };
        Self { definitions, names, options: *options }
    }

    /// The name of an id, without its `%`.
    pub fn name(&self, id: Id) -> String {
        let mut name = Vec::new();
        self.names.print(id, &mut name);
        String::from_utf8_lossy(&name).into()
    }

    /// One instruction, without indentation. Words that do not fit the grammar are shown raw, as `!7`.
    pub fn instruction(&self, instruction: Instruction) -> String {
        let mut text = Vec::with_capacity(128);
        if instruction.op.entry().is_none() {
            print_unknown(instruction, &mut text);
        } else if let Err(error) = self.print(instruction, 0, &mut text) {
            instruction.words[error.word..].iter().for_each(|word| _ = write!(text, " !{word}"));
        }
        text.drain(..text.len() - text.trim_ascii_start().len());
        // The strict conversion is many times faster on ASCII, and does not copy.
        String::from_utf8(text).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
    }

    pub(super) fn margin(&self) -> usize {
        if self.options.no_indent { 0 } else { OPCODE_COLUMN }
    }

    #[inline]
    pub(super) fn paint(&self, color: &str, out: &mut Vec<u8>) {
        if self.options.color {
            out.extend_from_slice(color.as_bytes());
        }
    }

    /// Appends a line without its end, with `nesting` more spaces before the opcode.
    #[inline]
    pub(super) fn print(
        &self,
        instruction: Instruction,
        nesting: usize,
        out: &mut Vec<u8>,
    ) -> Result<(), OperandError> {
        let indent =
            |taken, out: &mut _| number::push_some([b' '; OPCODE_COLUMN + 1], self.margin().saturating_sub(taken), out);
        if let Some(result) = instruction.result() {
            self.paint(BLUE, out);
            indent("% = ".len() + self.names.length(result), out);
            out.push(b'%');
            self.names.print(result, out);
            self.paint(RESET, out);
            out.extend_from_slice(b" = ");
        } else {
            indent(0, out);
        }
        out.resize(out.len() + nesting, b' ');
        out.extend_from_slice(b"Op");
        out.extend_from_slice(instruction.op.entry().map_or("", |entry| entry.name()).as_bytes());
        instruction.visit_operands(&self.definitions, |_, operand| self.operand(operand, out))
    }

    /// Appends a space and the operand.
    #[inline(always)]
    pub(super) fn operand(&self, operand: Operand, out: &mut Vec<u8>) {
        match operand {
            Operand::Result(_) => return,
            Operand::ResultType(id) | Operand::Id(id) => {
                out.push(b' ');
                self.paint(YELLOW, out);
                out.push(b'%');
                self.names.print(id, out);
            }
            _ => self.literal(operand, out),
        }
        self.paint(RESET, out);
    }

    fn literal(&self, operand: Operand, out: &mut Vec<u8>) {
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
            Operand::Enumerant(_, entry) => out.extend_from_slice(entry.name().as_bytes()),
            Operand::Mask(kind, mask) => print_mask(kind, mask, out),
            Operand::ExtOp(set, op) => {
                self.paint(RED, out);
                // `spirv-as` knows the instruction of this set only by number.
                match set.instruction(op).filter(|_| set != ExtSet::DebugBreak) {
                    Some(entry) => out.extend_from_slice(entry.name().as_bytes()),
                    None => number::print_integer(op.0, out),
                }
            }
            Operand::SpecOp(op) => {
                self.paint(RED, out);
                out.extend(op.entry().iter().flat_map(|entry| entry.name().bytes()));
            }
        }
    }

    fn string(&self, text: &[u8], out: &mut Vec<u8>) {
        out.push(b'"');
        self.paint(GREEN, out);
        let (start, mut copied) = (out.len(), 0);
        for special in memchr::memchr2_iter(b'"', b'\\', text) {
            out.extend_from_slice(&text[copied..special]);
            out.push(b'\\');
            copied = special;
        }
        out.extend_from_slice(&text[copied..]);
        if self.options.escape_controls {
            for c in String::from_utf8_lossy(&out.split_off(start)).replace("\r\n", "\n").chars() {
                _ = if c.is_control() && c != '\n' && c != '\t' {
                    write!(out, "{}", c.escape_default())
                } else {
                    write!(out, "{c}")
                };
            }
        }
        self.paint(RESET, out);
        out.push(b'"');
    }
}

fn print_mask(kind: Kind, mask: u32, out: &mut Vec<u8>) {
    let is_set = |bit: u32| if mask == 0 { bit == 0 } else { bit.is_power_of_two() && mask & bit != 0 };
    let start = out.len();
    for entry in kind.enumerants().iter().take_while(|entry| entry.number <= mask).filter(|entry| is_set(entry.number))
    {
        out.extend((out.len() > start).then_some(b'|'));
        out.extend_from_slice(entry.name().as_bytes());
    }
    if out.len() == start {
        // The kind has no name for the empty set.
        out.extend(b"!0");
    }
}

pub fn print_unknown(Instruction { op, words }: Instruction, out: &mut Vec<u8>) {
    _ = write!(out, "OpUnknown({}, {})", op.0, words.len() + 1);
    words.iter().for_each(|word| _ = write!(out, " {word}"));
}
