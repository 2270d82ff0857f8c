//! Functions, blocks, and what must stand next to what.

use irkit_model::spirv::{Instruction, InstructionId, Lookup, Op};
use irkit_spec::spirv::{ExtSet, Section, StorageClass};

use super::{Home, Scanner};
use crate::spirv::check::{Blame, Check, ensure, fail, rules};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Stage {
    #[default]
    Outside,
    Parameters,
    /// At the start of the first block.
    Variables,
    /// At the start of a later block.
    Phis,
    Body,
    BetweenBlocks,
}

#[derive(Default)]
pub(super) struct State {
    stage: Stage,
    start: InstructionId,
    block_start: InstructionId,
    /// Whether any function so far has blocks.
    seen_body: bool,
}

impl State {
    #[inline]
    pub fn is_open(&self) -> bool {
        self.stage != Stage::Outside
    }

    #[inline]
    pub fn is_at_variables(&self) -> bool {
        self.stage == Stage::Variables
    }

    #[inline]
    fn in_block(&self) -> bool {
        matches!(self.stage, Stage::Variables | Stage::Phis | Stage::Body)
    }
}

impl Scanner<'_> {
    /// Whether any instruction may follow that has no place of its own.
    pub(super) fn in_body(&self) -> bool {
        self.function.stage == Stage::Body && !matches!(self.previous, Op::LoopMerge | Op::SelectionMerge)
    }

    #[inline]
    pub(super) fn step_function(&mut self, at: InstructionId, instruction: Instruction, home: Home) -> Check {
        let (op, merge, placed) = (instruction.op, self.previous, self.place(at, instruction, home));
        if !merge.may_precede(op) {
            let other = if merge == Op::LoopMerge { Op::Branch } else { Op::Switch };
            fail!(
                self.facts,
                LAYOUT_ADJACENCY,
                "{merge} must directly precede OpBranchConditional or {other}, not {op}",
                merge,
                other,
                op
            )
            .at(InstructionId(at.0 - 1))
            .see(at, "this follows it")?;
        }
        placed
    }

    #[inline(always)]
    fn place(&mut self, at: InstructionId, instruction: Instruction, home: Home) -> Check {
        let (facts, op, stage) = (self.facts, instruction.op, self.function.stage);
        match (op, home) {
            (Op::Function, _) => {
                let closed = self.end_of_functions();
                (self.function.stage, self.function.start) = (Stage::Parameters, at);
                closed.and(self.enter(at, op, Section::Functions))?;
            }
            (Op::FunctionEnd, _) => self.close_function()?,
            (Op::FunctionParameter, _) => ensure!(
                facts,
                stage == Stage::Parameters,
                LAYOUT_FUNCTION,
                "{op} must come before the first block",
                op
            )?,
            (Op::Label, _) => {
                let closed = self.check_terminated();
                self.function.stage = if stage == Stage::Parameters { Stage::Variables } else { Stage::Phis };
                self.function.block_start = at;
                closed?;
            }
            (_, Home::Line) => {}
            (_, Home::Only(section)) => fail!(
                facts,
                LAYOUT_SECTION_ORDER,
                "{op} belongs with {own}, not in a function",
                op,
                own = section.name()
            )?,
            (_, Home::Function) => {
                if self.function.in_block() && facts.ext_set(instruction.fields()).is_some_and(ExtSet::is_non_semantic)
                {
                    self.function.stage = Stage::Body;
                }
            }
            _ if !self.function.in_block() => {
                fail!(facts, LAYOUT_BLOCK, "{op} stands outside any block: a block starts with OpLabel", op)?
            }
            (Op::Phi, _) if stage != Stage::Phis => {
                fail!(facts, LAYOUT_ADJACENCY, "{op} must be at the start of a block other than the first", op)?
            }
            (Op::Variable | Op::UntypedVariableKHR, _)
                if stage != Stage::Variables && instruction.fields::<StorageClass>() == StorageClass::Function =>
            {
                fail!(facts, LAYOUT_ADJACENCY, "{op} must be at the start of the function's first block", op)?
            }
            (Op::Phi | Op::Variable | Op::UntypedVariableKHR, _) => {}
            _ => self.function.stage = if op.is_terminator() { Stage::BetweenBlocks } else { Stage::Body },
        }
        Ok(())
    }

    fn close_function(&mut self) -> Check {
        let closed = self.check_terminated();
        let has_body = std::mem::take(&mut self.function.stage) != Stage::Parameters;
        let is_in_order = has_body || !self.function.seen_body;
        self.function.seen_body |= has_body;
        ensure!(
            self.facts,
            is_in_order,
            LAYOUT_FUNCTION,
            "a function without blocks must come before all that have them"
        )?;
        closed
    }

    pub(super) fn end_of_functions(&mut self) -> Check {
        self.function.seen_body |= !matches!(self.function.stage, Stage::Outside | Stage::Parameters);
        ensure!(self.facts, !self.function.is_open(), LAYOUT_FUNCTION, "a function is not closed by OpFunctionEnd")
            .see(self.function.start, "it starts here")
    }

    fn check_terminated(&self) -> Check {
        ensure!(
            self.facts,
            !self.function.in_block(),
            LAYOUT_BLOCK,
            "a block ends without a branch or other terminator"
        )
        .see(self.function.block_start, "it starts here")
    }
}
