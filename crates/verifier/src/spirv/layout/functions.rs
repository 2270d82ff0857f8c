//! Functions, blocks, and what must stand next to what.

use irkit_model::spirv::{Id, Instruction, InstructionId, Op};
use irkit_spec::spirv::StorageClass;

use super::{Block, Function, Home, Scanner, Section};
use crate::spirv::fault::Check;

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
    seen_body: bool,
}

impl State {
    #[inline]
    pub fn is_open(&self) -> bool {
        self.stage != Stage::Outside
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
        let op = instruction.op;
        let merged = match self.previous {
            Op::LoopMerge => matches!(op, Op::Branch | Op::BranchConditional),
            Op::SelectionMerge => matches!(op, Op::BranchConditional | Op::Switch),
            _ => true,
        };
        let placed = self.place(at, instruction, home);
        if !merged {
            self.spoil();
            let branches = if self.previous == Op::LoopMerge { "OpBranch" } else { "OpSwitch" };
            let fault = fault!(
                LAYOUT_ADJACENCY,
                "{} must directly precede OpBranchConditional or {branches}, not {op}",
                self.previous
            );
            return Err(fault.at(InstructionId(at.0 - 1)).see(at, "this follows it"));
        }
        placed
    }

    #[inline(always)]
    fn place(&mut self, at: InstructionId, instruction: Instruction, home: Home) -> Check {
        let (op, stage) = (instruction.op, self.function.stage);
        match (op, home) {
            (Op::Function, _) => return self.open_function(at),
            (Op::FunctionEnd, _) => return self.close_function(InstructionId(at.0 + 1)),
            (Op::FunctionParameter, _) => {
                ensure!(
                    stage == Stage::Parameters,
                    LAYOUT_FUNCTION,
                    "{op} must come before the function's first block"
                );
            }
            (Op::Label, _) => {
                let closed = self.close_block_early(at);
                self.outline.blocks.push(Block { start: at, end: at });
                self.function.stage = if stage == Stage::Parameters { Stage::Variables } else { Stage::Phis };
                return closed;
            }
            (_, Home::Line) => {}
            (_, Home::Only(section)) => {
                return Err(fault!(LAYOUT_SECTION_ORDER, "{op} belongs with {}, not in a function", section.name()));
            }
            (_, Home::Function) => {
                let import = self.preamble.import(instruction.fields::<Id>());
                if self.function.in_block() && import.is_some_and(|import| import.set.is_non_semantic()) {
                    self.function.stage = Stage::Body;
                }
            }
            _ if !self.function.in_block() => {
                self.spoil();
                return Err(fault!(LAYOUT_BLOCK, "{op} stands outside any block: a block starts with OpLabel"));
            }
            (Op::Phi, _) => {
                ensure!(
                    stage == Stage::Phis,
                    LAYOUT_ADJACENCY,
                    "{op} must be at the start of a block other than the first"
                );
            }
            (Op::Variable | Op::UntypedVariableKHR, _) => {
                let local = instruction.fields::<StorageClass>() == StorageClass::Function;
                ensure!(
                    !local || stage == Stage::Variables,
                    LAYOUT_ADJACENCY,
                    "{op} must be at the start of the function's first block"
                );
            }
            _ if op.is_terminator() => self.close_block(InstructionId(at.0 + 1)),
            _ => self.function.stage = Stage::Body,
        }
        Ok(())
    }

    fn open_function(&mut self, at: InstructionId) -> Check {
        let closed = self.end_of_functions(at);
        let first_block = self.outline.blocks.len() as u32;
        self.outline.functions.push(Function { start: at, end: at, blocks: first_block..first_block, sound: true });
        self.function.stage = Stage::Parameters;
        closed.and(self.enter(at, Op::Function, Section::Functions))
    }

    fn close_function(&mut self, end: InstructionId) -> Check {
        let closed = self.close_block_early(end);
        let declaration = std::mem::take(&mut self.function.stage) == Stage::Parameters;
        if let Some(function) = self.outline.functions.last_mut() {
            (function.end, function.blocks.end) = (end, self.outline.blocks.len() as u32);
        }
        self.function.seen_body |= !declaration;
        ensure!(
            !declaration || !self.function.seen_body,
            LAYOUT_FUNCTION,
            "a function without blocks must come before all that have them"
        );
        closed
    }

    pub(super) fn end_of_functions(&mut self, end: InstructionId) -> Check {
        match self.outline.functions.last().filter(|_| self.function.is_open()) {
            Some(&Function { start, .. }) => {
                self.spoil();
                let _superseded = self.close_function(end);
                Err(fault!(LAYOUT_FUNCTION, "a function is not closed by OpFunctionEnd").see(start, "it starts here"))
            }
            None => Ok(()),
        }
    }

    fn close_block(&mut self, end: InstructionId) {
        self.function.stage = Stage::BetweenBlocks;
        self.outline.blocks.last_mut().into_iter().for_each(|block| block.end = end);
    }

    fn close_block_early(&mut self, end: InstructionId) -> Check {
        match self.outline.blocks.last().filter(|_| self.function.in_block()) {
            Some(&Block { start, .. }) => {
                self.spoil();
                self.close_block(end);
                Err(fault!(LAYOUT_BLOCK, "a block ends without a branch or other terminator")
                    .see(start, "it starts here"))
            }
            None => Ok(()),
        }
    }

    fn spoil(&mut self) {
        self.outline.functions.last_mut().into_iter().for_each(|function| function.sound = false);
    }
}
