//! What a check of one instruction is given.

use irkit_model::spirv::{Fields, Id, InstructionId, Op};
use irkit_spec::spirv::{BuiltIn, Decoration, ExtOp};

use crate::spirv::facts::{Def, Facts, Function, Import, Type};

/// An instruction that has been decoded, in its surroundings.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub at: InstructionId,
    pub op: Op,
    /// The result, or [`Id::NONE`].
    pub id: Id,
    /// The result type, or [`Type::NONE`].
    pub ty: &'a Type<'a>,
    /// The words after the result, or after the number of an extended instruction.
    pub operands: &'a [u32],
    pub function: Option<&'a Function>,
    /// The index into the outline's blocks, or [`Def::NO_BLOCK`].
    pub block: u32,
    pub about: About<'a>,
}

/// Whose rows apply to a site.
#[derive(Clone, Copy)]
pub enum About<'a> {
    Instruction,
    Call(&'a Call),
    Decoration(Decoration),
    BuiltIn(BuiltIn),
}

/// An instruction of an extended set.
pub struct Call {
    pub import: Import,
    pub op: ExtOp,
}

impl<'a> Site<'a> {
    /// The site for the rows of a decoration or a built-in, which have `id` as their one operand.
    pub fn of_id(facts: &'a Facts, about: About<'a>, at: InstructionId, id: &'a Id) -> Self {
        let (ty, operands) = (facts.no_type(), std::slice::from_ref(&id.0));
        Self { at, op: Op::Decorate, id: Id::NONE, ty, operands, function: None, block: Def::NO_BLOCK, about }
    }

    #[inline]
    pub fn fields<F: Fields<'a>>(&self) -> F {
        F::take(&mut { self.operands })
    }

    /// The operand at a position, or [`Id::NONE`].
    #[inline]
    pub fn operand(&self, position: usize) -> Id {
        Id(self.operands.get(position).copied().unwrap_or(0))
    }

    /// The words after the ids that every form of the instruction has.
    #[inline]
    pub fn optional(&self) -> &'a [u32] {
        &self.operands[self.op.shape().leading_ids.into()..]
    }

    /// The type that a variable holds.
    #[inline(always)]
    pub fn held(&self, facts: &'a Facts) -> &'a Type<'a> {
        if self.op == Op::Variable { facts.pointee(self.ty) } else { facts.ty(self.operand(1)) }
    }

    pub fn call(&self) -> Option<&'a Call> {
        if let About::Call(call) = self.about { Some(call) } else { None }
    }

    /// The revision of the extended set. One that is no number has been reported at the import.
    pub fn revision(&self) -> Option<u32> {
        self.call()?.import.revision
    }

    /// The number of the instruction that defines `id`, if that is of this extended set or one like it.
    #[inline]
    pub fn called(&self, facts: &Facts, id: Id) -> Option<u32> {
        let own = self.call().filter(|_| facts.op(id).is_extended())?.import;
        let (import, op): (Id, ExtOp) = facts.fields(id);
        let is_alike = |other: Import| other.set.is_debug_info() && own.set.is_debug_info();
        (import == own.id || facts.preamble.import(import).is_some_and(is_alike)).then_some(op.0)
    }
}
