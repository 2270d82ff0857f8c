//! What a check of one instruction is given.

use irkit_model::spirv::{Fields, Id, InstructionId, Op};
use irkit_spec::spirv::{BuiltIn, Decoration, ExtOp, Kind};

use crate::spirv::facts::{Def, EntryPoint, Facts, Function, Import, Type};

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
    Interface(&'a EntryPoint<'a>),
}

/// An instruction of an extended set.
pub struct Call {
    pub import: Import,
    pub op: ExtOp,
}

impl<'a> Site<'a> {
    /// The site of an instruction outside functions.
    #[inline(always)]
    pub fn of(facts: &'a Facts, at: InstructionId) -> Self {
        let instruction = facts.instruction(at);
        let (id, ty) =
            (instruction.result().unwrap_or_default(), facts.ty(instruction.result_type().unwrap_or_default()));
        Self { op: instruction.op, id, ty, ..Self::about(facts, About::Instruction, at, instruction.arguments()) }
    }

    /// The site for rows that are not those of an instruction.
    #[inline]
    pub fn about(facts: &'a Facts, about: About<'a>, at: InstructionId, operands: &'a [u32]) -> Self {
        Self {
            at,
            op: Op::Nop,
            id: Id::NONE,
            ty: facts.no_type(),
            operands,
            function: None,
            block: Def::NO_BLOCK,
            about,
        }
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

    /// The position of the first operand that `bit` of the mask at `position` calls for.
    pub fn parameters(&self, position: usize, kind: Kind, bit: u32) -> usize {
        let earlier = Kind::bits(self.operand(position).0 & (bit - 1)).filter_map(|bit| kind.enumerant(bit));
        position + 1 + earlier.map(|entry| entry.operands().len()).sum::<usize>()
    }

    /// The type of the texel that an image instruction gives.
    pub fn texel(&self, facts: &'a Facts) -> &'a Type<'a> {
        if self.op.is_sparse() { facts.ty(self.ty.member(1)) } else { self.ty }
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
