//! Keeping the text of an invalid module one that the assembler turns back into the same instructions.
//!
//! The assembler reads in one pass and refuses some faults. An instruction that it could not take is printed as raw words.

use irkit_model::Table;
use irkit_model::spirv::{Definitions, Id, Instruction, InstructionId, Lookup, Module};
use irkit_model::spirv::{NumberType, Op, Operand, Version, view};
use irkit_spec::spirv::ExtSet;

use crate::spirv::versions::has_opcode;
use irkit_model::spirv::spelling::number;

/// What the assembler will know at each line of the text.
pub struct Knowledge {
    version: Version,
    /// Whether each instruction has been printed in its usual form.
    is_spelled: Table<InstructionId, bool>,
}

impl Knowledge {
    /// `version` is the one that the assembler will assume.
    pub fn new(module: &Module, version: Version) -> Self {
        Self { version, is_spelled: Table::from(vec![false; module.len()]) }
    }

    /// Notes that an instruction was printed in its usual form.
    #[inline]
    pub fn learn(&mut self, at: InstructionId) {
        self.is_spelled[at] = true;
    }

    /// Whether the assembler takes the usual form of an instruction that fits the grammar, and gives the same words.
    #[inline]
    pub fn can_spell(&self, at: InstructionId, instruction: Instruction, definitions: &Definitions) -> bool {
        let knows = |id: Id| definitions.position(id).is_some_and(|position| self.is_spelled[position]);
        let is_first_definition = || instruction.result().is_none_or(|id| definitions.position(id) == Some(at));
        let has_operands_it_knows = match instruction.op {
            Op::Constant | Op::SpecConstant => instruction.result_type().is_some_and(knows),
            Op::Switch => {
                let selector = view::Switch(instruction).selector();
                let ty = definitions.definition(selector).and_then(Instruction::result_type);
                instruction.leading_ids() == instruction.words
                    || knows(selector) && ty.is_some_and(knows) && has_plain_cases(instruction, definitions)
            }
            Op::ExtInstImport => {
                is_first_definition() && ExtSet::named(view::ExtInstImport(instruction).name().bytes()).is_some()
            }
            op if op.is_extended() => knows(view::ExtInst(instruction).set()),
            op if op.is_type() => {
                is_first_definition() && NumberType::declared_by(instruction).is_none_or(number::has_right_width)
            }
            _ => true,
        };
        has_operands_it_knows && instruction.op.entry().is_some_and(|entry| has_opcode(self.version, entry))
    }
}

/// After one raw word, the assembler would read each later case as a 32-bit number.
fn has_plain_cases(switch: Instruction, definitions: &Definitions) -> bool {
    let mut are_plain = true;
    _ = switch.visit_operands(definitions, |_, operand| {
        if let Operand::Number(ty, words) = operand {
            are_plain &= number::is_plain(ty, words);
        }
    });
    are_plain
}
