//! The types of results, which bitcode mostly leaves out.

use irkit_spec::llvm::ResultRule;

use super::*;

impl Scope<'_> {
    /// The type of an instruction's result, if its operands give it one.
    ///
    /// `instruction.ty` is the answer where the opcode leaves the type open. `type_of` gives the type of the operand
    /// at a position, which may not be in a store yet.
    #[inline(always)]
    pub fn result_type(
        self,
        body: &Body,
        instruction: &Instruction,
        type_of: impl Fn(usize) -> Option<TypeId>,
    ) -> Option<TypeId> {
        let types = &self.module.types;
        let element = |vector| if let Type::Vector { element, .. } = types[vector] { Some(element) } else { None };
        Some(match (instruction.opcode.definition().result, instruction.detail) {
            (ResultRule::Void, _) => TypeId::VOID,
            (ResultRule::Token, _) => TypeId::TOKEN,
            (ResultRule::Stated | ResultRule::Loaded, _) => instruction.ty,
            (ResultRule::First, _) => type_of(0)?,
            (ResultRule::Second, _) => type_of(1)?,
            (ResultRule::Truth, _) => types.shaped_like(type_of(0)?, TypeId::I1),
            (ResultRule::Element, _) => element(type_of(0)?)?,
            (ResultRule::Shuffled, _) => {
                element(type_of(2)?).and(Some(types.shaped_like(type_of(2)?, element(type_of(0)?)?)))?
            }
            (ResultRule::Exchanged, _) => {
                types.intern(Type::Struct { name: None, fields: [type_of(1)?, TypeId::I1].into(), packed: false })
            }
            (ResultRule::Returned, Detail::Call(call)) => types.signature(call.ty)?.result,
            (ResultRule::Allocated, Detail::Allocation(allocation)) => {
                self.module.pointer_to(allocation.ty, allocation.space)
            }
            (ResultRule::Member, Detail::Indices(indices)) => {
                body.indices.list(indices).iter().try_fold(type_of(0)?, |ty, &index| types.member(ty, index.into()))?
            }
            (ResultRule::Address, Detail::Source(source)) => {
                self.address_type(source, body.operands(instruction), type_of)?
            }
            _ => return None,
        })
    }

    /// The type of what a `load`, `store`, `cmpxchg` or `atomicrmw` reads or writes.
    #[inline]
    pub fn accessed_type(self, body: &Body, instruction: &Instruction) -> TypeId {
        match *body.operands(instruction) {
            [_pointer, value, ..] => self.type_of(value),
            _ => instruction.ty,
        }
    }

    #[inline]
    fn address_type(
        self,
        source: TypeId,
        operands: &[ValueId],
        type_of: impl Fn(usize) -> Option<TypeId>,
    ) -> Option<TypeId> {
        let types = &self.module.types;
        let mut pointer = types.scalar(type_of(0)?);
        let Type::Pointer { pointee, space } = types[pointer] else { return None };
        if pointee.is_some() {
            pointer = types.pointer(Some(self.indexed_type(source, operands.get(1..)?)?), space);
        }
        let vector = (0..operands.len()).filter_map(type_of).find(|&ty| matches!(types[ty], Type::Vector { .. }));
        Some(vector.map_or(pointer, |shape| types.shaped_like(shape, pointer)))
    }

    /// The type that the indices of `getelementptr` select in `source`, if they fit it. The first only steps over it.
    fn indexed_type(self, source: TypeId, indices: &[ValueId]) -> Option<TypeId> {
        let types = &self.module.types;
        indices.iter().skip(1).try_fold(source, |ty, &index| match types[ty] {
            Type::Array { element, .. } | Type::Vector { element, .. } => Some(element),

            _ => types.member(ty, self.integer_bits(index)? as u64),
        })
    }
}
