//! A whole module as text: its header, sections, blocks and comments.

mod blocks;
mod dump;
mod faithful;
mod instruction;

use std::io::Write;
use std::num::NonZeroU32;
use std::ops::Range;

use blocks::Block;
pub use dump::{Damage, dump};
use faithful::Knowledge;
use foldhash::HashMap;
pub use instruction::Disassembler;
use instruction::{GREY, RESET};
use irkit_model::spirv::{Header, Id, Instruction, InstructionId, Module, Op, OperandFault, Version, view};
use irkit_model::{Diagnostic, Limits, Place};
use irkit_spec::spirv::rules;

use crate::buffer::{Output, Text};
use crate::error::{Error, Result};

/// The least column of a trailing comment in `spirv-dis`, and the greatest that one passes on to the next line.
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
    pub handle_unknown_opcodes: bool,
    /// Colour the text with ANSI sequences.
    pub color: bool,
    /// Make control characters in strings visible. That suits a terminal, but no longer assembles to the same module.
    pub escape_controls: bool,
    /// The bound on the length of the text.
    pub limits: Limits,
}

/// Writes `module` as assembly text, up to any instruction that does not fit the grammar.
pub fn print(module: &Module, options: &PrintOptions, out: &mut dyn Write) -> Result<(), Error> {
    print_range(module, InstructionId(0)..module.end(), !options.no_header, options, out)
}

/// Writes some instructions, such as those of one function, with the names that they have in the whole text.
pub fn print_part(
    module: &Module,
    part: Range<InstructionId>,
    options: &PrintOptions,
    out: &mut dyn Write,
) -> Result<(), Error> {
    print_range(module, part, false, options, out)
}

fn print_range(
    module: &Module,
    part: Range<InstructionId>,
    has_header: bool,
    options: &PrintOptions,
    out: &mut dyn Write,
) -> Result {
    let stated = Some(module.header.version).filter(|version| version.is_known() && !options.no_header);
    let mut printer = Printer {
        module,
        knowledge: Knowledge::new(module, stated.unwrap_or(Version::LATEST)),
        disassembler: Disassembler::new(module, options),
        options: *options,
        out: Output::new(Some(out), text_budget(module, &options.limits)),
        decorations: HashMap::default(),
        comment_column: 0,
        headings_shown: [false; 3],
    };
    let printed = printer.module(part, has_header);
    printed.and(printer.out.flush())
}

fn text_budget(module: &Module, limits: &Limits) -> u64 {
    limits.text_budget(module.offsets().last().unwrap_or(0) as usize)
}

struct Printer<'a> {
    module: &'a Module<'a>,
    disassembler: Disassembler<'a>,
    knowledge: Knowledge,
    options: PrintOptions,
    out: Output<'a>,
    /// The comment that each decorated id gets where it is defined.
    decorations: HashMap<Id, Text>,
    /// Where the previous line's comment stood, so that a run of them lines up.
    comment_column: usize,
    headings_shown: [bool; 3],
}

impl Printer<'_> {
    fn module(&mut self, part: Range<InstructionId>, has_header: bool) -> Result {
        if has_header {
            let Header { version, generator, bound, schema, .. } = self.module.header;
            let tool = generator.name().map_or_else(|| format!("Unknown({})", generator.tool()), Into::into);
            writeln!(self.out, "; SPIR-V\n; Version: {version}\n; Generator: {tool}; {}", generator.version());
            writeln!(self.out, "; Bound: {bound}\n; Schema: {schema}");
        }
        let (arranges, mut blocks) = (self.options.nested_indent || self.options.reorder_blocks, Vec::new());
        for ((at, instruction), offset) in
            self.module.range(part.clone()).zip(self.module.offsets().skip(part.start.0 as usize))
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
                writeln!(self.out, "\n{:margin$}; {title}", "");
            }
        }
        if let Some(function) = instruction.result().filter(|_| op == Op::Function) {
            self.out.extend(self.options.nested_indent.then_some(b'\n'));
            writeln!(self.out, "\n{:margin$}; Function {}", "", self.disassembler.name(function));
        }
    }

    fn blocks(&mut self, blocks: &mut Vec<Block>) -> Result {
        if blocks.is_empty() {
            return Ok(());
        }
        let order = blocks::arrange(self.module, &self.disassembler.definitions, blocks);
        for (in_file, in_order) in order.into_iter().enumerate() {
            let Block { instructions, offset, level } =
                &blocks[if self.options.reorder_blocks { in_order } else { in_file }];
            let (mut offset, nested) = (*offset, self.options.nested_indent);
            self.out.extend(nested.then_some(b'\n'));
            for (at, instruction) in self.module.range(instructions.clone()) {
                let steps = if nested { level + usize::from(at != instructions.start) } else { 0 };
                self.line(at, instruction, offset, 2 * steps)?;
                offset += 4 + size_of_val(instruction.words) as u64;
            }
        }
        blocks.clear();
        Ok(())
    }

    fn line(&mut self, at: InstructionId, instruction: Instruction, offset: u64, nesting: usize) -> Result {
        let start = self.out.len();
        match self.disassembler.print(instruction, nesting, &mut self.out) {
            Ok(()) if self.knowledge.can_spell(at, instruction, &self.disassembler.definitions) => {
                self.knowledge.learn(at);
                if self.options.offsets || self.options.comments {
                    self.comment(instruction, offset, start);
                }
            }
            Ok(()) => {
                self.out.truncate(start);
                self.disassembler.print_raw(instruction, nesting, &mut self.out);
                self.comment_column = 0;
            }
            Err(error) => {
                self.out.truncate(start);
                let is_unknown = matches!(
                    error.fault,
                    OperandFault::UnknownOpcode(_)
                        | OperandFault::UnknownEnumerant(..)
                        | OperandFault::UnknownExtOp(..)
                );
                if !(is_unknown && self.options.handle_unknown_opcodes) {
                    let place = Place { offset, function: None, instruction: NonZeroU32::new(at.0 + 1) };
                    let hint = if is_unknown { "; --handle-unknown-opcodes prints it raw" } else { "" };
                    let fault = Diagnostic::error(&rules::BINARY_OPERANDS, place, format!("{error}{hint}"));
                    return Err(Error::Invalid(fault.into()));
                }
                self.out.spaces(self.disassembler.margin());
                instruction::print_unknown(instruction, &mut self.out);
                self.out.extend(b"  ; note: ID bound may be incorrect after reassembly");
                self.comment_column = 0;
            }
        }
        self.out.push(b'\n');
        self.out.spill()
    }

    /// Appends the comment, if there is one, of the line that starts at `start`.
    fn comment(&mut self, instruction: Instruction, offset: u64, start: usize) {
        let (disassembler, mut comment) = (&self.disassembler, Text::default());
        let separate = |text: &mut Text, separator| {
            let is_later = !text.is_empty();
            text.put_if(is_later, separator);
        };
        if self.options.offsets {
            disassembler.paint(GREY, &mut comment);
            write!(comment, "{offset:#010x}");
            disassembler.paint(RESET, &mut comment);
        }
        if self.options.comments && instruction.op == Op::Decorate {
            let decorations = self.decorations.entry(view::Decorate(instruction).target()).or_default();
            separate(decorations, ",");
            _ = instruction.visit_operands(&disassembler.definitions, |position, operand| {
                if position > 0 {
                    disassembler.operand(operand, decorations);
                }
            });
        } else if self.options.comments && instruction.op == Op::Name {
            separate(&mut comment, ", ");
            write!(comment, "id {}", view::Name(instruction).target());
        } else if let Some(decorations) = instruction.result().and_then(|id| self.decorations.get(&id)) {
            separate(&mut comment, ", ");
            comment.extend(decorations.trim_ascii_start());
        }
        let previous = std::mem::take(&mut self.comment_column);
        if !comment.is_empty() {
            let length = visible_length(&self.out[start..]);
            let column = (length + 2).max(previous).max(COMMENT_COLUMNS.0).next_multiple_of(4);
            self.comment_column = column.min(COMMENT_COLUMNS.1);
            instruction::put_in_comment(&comment, self.out.spaces(column - length).put("; "));
        }
    }
}

/// The length of a line in bytes, less its colour sequences.
fn visible_length(line: &[u8]) -> usize {
    let mut pieces = line.split(|&byte| byte == 0x1B);
    let plain = pieces.next().map_or(0, <[u8]>::len);
    plain + pieces.map(|piece| piece.iter().skip_while(|&&byte| byte != b'm').skip(1).count()).sum::<usize>()
}
