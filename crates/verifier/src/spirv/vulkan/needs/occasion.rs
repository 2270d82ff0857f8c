//! An occasion in a module, and the requirements that it meets with.

use irkit_model::spirv::{InstructionId, Op};
use irkit_spec::spirv::{ExecutionMode, ExecutionModel, StorageClass};
use irkit_spec::vulkan::Requirement;

/// A requirement that applies at an instruction.
#[derive(Clone, Copy)]
pub struct Found {
    pub requirement: &'static Requirement,
    pub at: InstructionId,
    /// What a limit is compared with.
    pub amount: i64,
    /// The kind of entry point that has the need, unless all have it.
    pub model: Option<ExecutionModel>,
}

/// Hears of each requirement that applies.
pub type Note<'a> = &'a mut dyn FnMut(Found);

/// What is known of an occasion. A requirement that asks for anything else does not apply.
#[derive(Clone, Copy)]
pub struct Occasion {
    pub at: InstructionId,
    pub op: Option<Op>,
    pub mode: Option<ExecutionMode>,
    pub storage: Option<StorageClass>,
    pub model: Option<ExecutionModel>,
    pub width: Option<u32>,
    pub amount: i64,
}

impl Occasion {
    pub fn at(at: InstructionId) -> Self {
        Self { at, op: None, mode: None, storage: None, model: None, width: None, amount: 0 }
    }

    pub fn moved(self, at: InstructionId) -> Self {
        Self { at, ..self }
    }

    pub fn of_width(self, width: u32) -> Self {
        Self { width: Some(width), ..self }
    }

    pub fn amounting_to(self, amount: impl TryInto<i64>) -> Self {
        Self { amount: amount.try_into().unwrap_or(i64::MAX), ..self }
    }

    /// Notes those of the requirements that apply.
    pub fn meet(self, requirements: &'static [Requirement], note: Note) {
        fn admits<T: PartialEq>(list: &[T], known: Option<T>) -> bool {
            list.is_empty() || known.is_some_and(|known| list.contains(&known))
        }
        for requirement @ Requirement { scope, .. } in requirements {
            if admits(scope.modes, self.mode)
                && admits(scope.ops, self.op)
                && admits(scope.models, self.model)
                && admits(scope.storage, self.storage)
                && admits(scope.width.as_slice(), self.width)
            {
                note(Found { requirement, at: self.at, amount: self.amount, model: self.model });
            }
        }
    }
}
