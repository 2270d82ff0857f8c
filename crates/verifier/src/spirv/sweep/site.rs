//! What a check of one instruction is given.

use std::cell::{Cell, RefCell};

use irkit_model::spirv::{Fields, Id, InstructionId, Op};
use irkit_spec::spirv::stages::Limit;

use crate::spirv::analysis::Type;
use crate::spirv::layout::Function;

/// An instruction that has been decoded, in its surroundings.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub at: InstructionId,
    pub op: Op,
    /// The result, or [`Id::NONE`].
    pub id: Id,
    /// The result type, or [`Type::NONE`].
    pub ty: &'a Type<'a>,
    /// The words after the result.
    pub operands: &'a [u32],
    pub function: Option<&'a Function>,
    /// The index into the outline's blocks, or `Def::NO_BLOCK`.
    pub block: u32,
    pub notes: &'a Notes,
}

impl<'a> Site<'a> {
    #[inline]
    pub fn fields<F: Fields<'a>>(&self) -> F {
        F::take(&mut { self.operands })
    }

    /// Notes that the function does something that only some entry points may.
    pub fn require(&self, limit: &'static Limit) {
        self.look_beyond_signature();
        self.notes.add_limit(limit, self.at);
    }

    /// A check that its signature is said to decide calls this where it does not, so that the outcome is not reused.
    #[inline]
    pub fn look_beyond_signature(&self) {
        self.notes.beyond_signature.set(true);
    }
}

/// What checks leave for the sweep, besides faults.
#[derive(Default)]
pub struct Notes {
    pub(super) beyond_signature: Cell<bool>,
    /// The limits that the function sets off: as bits, and each with the first instruction that does.
    seen: Cell<u64>,
    limits: RefCell<Vec<(&'static Limit, InstructionId)>>,
}

impl Notes {
    #[inline]
    pub(super) fn add_limit(&self, limit: &'static Limit, at: InstructionId) {
        if self.seen.replace(self.seen.get() | 1 << limit.index) >> limit.index & 1 == 0 {
            self.limits.borrow_mut().push((limit, at));
        }
    }

    pub(super) fn take_limits(&self) -> Vec<(&'static Limit, InstructionId)> {
        self.seen.set(0);
        self.limits.take()
    }
}
