//! The bound on the few walks that can outgrow the module.

use std::sync::OnceLock;

use irkit_model::Limits;
use irkit_model::spirv::{InstructionId, Module};

use crate::budget::Budget;

/// A budget that remembers the walk which spent it.
pub struct Work {
    budget: Budget,
    excess: OnceLock<Excess>,
}

/// The walk that went past the budget.
#[derive(Clone, Copy)]
pub struct Excess {
    /// What it goes through, as a noun phrase.
    pub what: &'static str,
    pub at: InstructionId,
}

impl Work {
    pub fn new(module: &Module, limits: &Limits) -> Self {
        Self { budget: Budget::new(limits.item_budget(module.word_count() * 4), 0), excess: OnceLock::new() }
    }

    /// Whether `steps` may be taken through `what`, for the instruction `at`. If not, the module will be refused.
    #[inline]
    pub fn allows(&self, steps: usize, what: &'static str, at: InstructionId) -> bool {
        let allowed = self.budget.spend(steps);
        if !allowed {
            self.excess.get_or_init(|| Excess { what, at });
        }
        allowed
    }

    pub fn excess(&self) -> Option<Excess> {
        self.excess.get().copied()
    }
}
