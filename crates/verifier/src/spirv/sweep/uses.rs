//! The part of a use of an id that depends on where it stands, and so is checked for every instruction.

use irkit_model::spirv::{Id, InstructionId, Op};

use crate::spirv::analysis::{Def, Facts, Role};
use crate::spirv::cfg::Flow;
use crate::spirv::dominance;
use crate::spirv::layout::Function;
use crate::spirv::reporter::Reporter;

/// Where the sweep is.
#[derive(Clone, Copy)]
pub(super) struct Position<'a> {
    pub function: Option<&'a Function>,
    /// The index into the outline's blocks, or [`Def::NO_BLOCK`].
    pub block: u32,
    /// What is defined from here up to the instruction dominates it.
    pub nearby: InstructionId,
    /// So do this many instructions from the start of the function: its parameters and its first block.
    pub prologue: (InstructionId, u32),
}

impl Position<'_> {
    pub const OUTSIDE: Self =
        Self { function: None, block: Def::NO_BLOCK, nearby: InstructionId(0), prologue: (InstructionId(0), u32::MAX) };
}

pub(super) struct Uses {
    pub flow: Flow,
    /// The tracked globals that the function uses, some of them several times.
    globals: Vec<(Id, InstructionId)>,
    /// Some of those, with the start of the function.
    recent: [(Id, InstructionId); 128],
}

impl Uses {
    pub fn new() -> Self {
        Self { flow: Flow::default(), globals: Vec::new(), recent: [(Id::NONE, InstructionId(u32::MAX)); _] }
    }

    #[inline(always)]
    pub fn track(&mut self, position: &Position, at: InstructionId, id: Id, def: &Def) {
        if def.role.has(Role::TRACKED) && position.function.is_some() {
            let (recent, this) = (&mut self.recent[id.0 as usize % 128], (id, position.prologue.0));
            if *recent != this {
                *recent = this;
                self.globals.push((id, at));
            }
        }
    }

    #[inline(always)]
    pub fn follow<'a>(
        &mut self,
        facts: &'a Facts,
        position: &Position,
        (at, op): (InstructionId, Op),
        id: Id,
        reporter: &mut Reporter,
    ) -> &'a Def {
        let (def, Position { nearby, prologue, .. }) = (facts.def(id), position);
        self.track(position, at, id, def);
        let near = def.at.0.wrapping_sub(nearby.0) < at.0 - nearby.0;
        if def.role.has(Role::LOCAL) & !near & (def.at.0.wrapping_sub(prologue.0.0) >= prologue.1) {
            self.check_far(facts, position, (at, op), id, reporter);
        }
        def
    }

    #[inline(never)]
    fn check_far(
        &self,
        facts: &Facts,
        position: &Position,
        user: (InstructionId, Op),
        id: Id,
        reporter: &mut Reporter,
    ) {
        if let Some(function) = position.function {
            let user = dominance::User { at: user.0, op: user.1, function, block: position.block };
            reporter.check(user.at, dominance::check_use(facts, &self.flow, &user, id));
        }
    }

    /// The tracked globals of the function that has just ended, in order, each with its first use.
    pub fn take_globals(&mut self) -> Vec<(Id, InstructionId)> {
        self.globals.sort_unstable_by_key(|&(id, at)| u64::from(id.0) << 32 | u64::from(at.0));
        self.globals.dedup_by_key(|&mut (id, _)| id);
        let taken = self.globals.clone();
        self.globals.clear();
        taken
    }
}
