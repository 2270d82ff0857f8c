//! Instructions, read field by field as `spec/llvm/instructions.spec` lays them out.

use irkit_model::Span;
use irkit_model::llvm::bitstream::decode_signed;
use irkit_model::llvm::history::strongest_failure;
use irkit_model::llvm::*;
use irkit_spec::llvm::{
    ELEMENTWISE_BIT, Family, Field, FunctionCode, INSTRUCTION_LAYOUTS, LayoutTask, RANGE_SWITCH_MAGIC, rules,
    visit_fields,
};

use super::body::BodyReader;
use super::error::{Error, Result};
use super::operands::{Operands, align, narrow, optional_index, out_of_range, wide_words};

/// What the fields of a record have said so far.
struct Draft {
    opcode: Opcode,
    flags: Flags,
    /// The flags operand, which has a meaning only once the opcode is known.
    flag_bits: u64,
    stated: Option<TypeId>,
    /// The type that the next value without one should have.
    operand_type: TypeId,
    first_operand: usize,
    /// The number of operands so far.
    count: usize,
    /// The types of the first three operands, and of any later one that is a vector: all that a result's type depends on.
    /// Those of `Field::Value` are only what they should be.
    types: [TypeId; 4],
    access: Access,
    space: AddressSpace,
    call: Call,
    has_function_type: bool,
    detail: Detail,
}

/// Reads the record of an instruction.
pub struct ReadInstruction<'a, 'r>(pub &'a mut BodyReader<'r>, pub Operands<'a>);

impl LayoutTask for ReadInstruction<'_, '_> {
    type Output = Result<()>;

    #[inline(always)]
    fn run<const ROW: usize>(self) -> Result<()> {
        self.0.instruction::<ROW>(self.1)
    }
}

impl BodyReader<'_> {
    #[inline(never)]
    fn instruction<const ROW: usize>(&mut self, mut operands: Operands) -> Result<()> {
        let (code, opcode, since) =
            const { (INSTRUCTION_LAYOUTS[ROW].code, INSTRUCTION_LAYOUTS[ROW].opcode, INSTRUCTION_LAYOUTS[ROW].since) };
        if self.body.blocks().len() >= self.block_count {
            return Err(Error::record("an instruction stands after the last block"));
        }
        let mut draft = Draft {
            opcode: opcode.unwrap_or(Opcode::Unreachable),
            flags: Flags::NONE,
            flag_bits: 0,
            stated: None,
            operand_type: TypeId::VOID,
            first_operand: self.body.store.operands.len(),
            count: 0,
            types: [TypeId::VOID; 4],
            access: Access::default(),
            space: self.tables.alloca_space,
            call: Call::default(),
            has_function_type: false,
            detail: Detail::None,
        };
        let (first_target, length) = (self.body.targets.len(), operands.len());
        if code == FunctionCode::SWITCH && operands.0.first().is_some_and(|first| first >> 16 == RANGE_SWITCH_MAGIC) {
            operands = self.range_switch(operands)?;
        } else {
            visit_fields::<ROW, _>(
                #[inline(always)]
                |field, is_optional| {
                    if is_optional && operands.is_empty() {
                        Ok(false)
                    } else {
                        self.field(field, &mut operands, &mut draft).map(|()| true)
                    }
                },
            )?;
        }
        let mut instruction = Instruction::new(draft.opcode, self.body.store.operands.since(draft.first_operand));
        instruction.targets = self.body.targets.since(first_target);
        instruction.flags = draft.flags;
        if draft.flag_bits != 0 {
            instruction.flags |= draft.opcode.decode_flags(draft.flag_bits);
            if !draft.opcode.knows_flags(draft.flag_bits) {
                UnknownRecord::note(&mut self.body.unknown_record, self.offset, "a flag of an instruction");
            }
        }
        instruction.offset = self.offset;
        self.complete(&mut instruction, &draft)?;
        if code == FunctionCode::OLD_CMPXCHG && length < 8 {
            instruction.ty = draft.types[1];
        }
        if !operands.is_empty() || draft.opcode == Opcode::Br && length == 2 {
            if !const { INSTRUCTION_LAYOUTS[ROW].is_open } && !self.tables.is_newer {
                return Err(miscounted(draft.opcode, length));
            }
            self.pass_over(operands, "an operand of an instruction");
        }
        if self.first_bundle != self.body.bundles.len() {
            return Err(Error::record("an operand bundle has no call"));
        }
        self.body.push(instruction);
        if self.tables.version.is_none() {
            self.body.era = self.body.era.max(since);
        }
        Ok(())
    }

    /// Fills in the detail and the type of the result.
    #[inline(always)]
    fn complete(&mut self, instruction: &mut Instruction, draft: &Draft) -> Result<()> {
        let types = &self.module.types;
        let opcode = draft.opcode;
        let (stated, pointer, untyped) = (draft.stated, draft.types[0], move || untyped(opcode));
        let stated = move || stated.or_else(|| types.pointee(types.scalar(pointer))).ok_or_else(untyped);
        instruction.ty = draft.stated.unwrap_or(TypeId::VOID);
        instruction.detail = match draft.opcode {
            Opcode::Load => {
                instruction.ty = stated()?;
                Detail::Access(draft.access)
            }
            Opcode::Store | Opcode::Fence | Opcode::CmpXchg | Opcode::AtomicRmw => Detail::Access(draft.access),
            Opcode::Call | Opcode::Invoke | Opcode::CallBr => {
                Detail::Call(Call { bundles: self.take_bundles(), ..draft.call })
            }
            Opcode::GetElementPtr => Detail::Source(stated()?),
            Opcode::Alloca | Opcode::Malloc => {
                Detail::Allocation(Allocation { ty: stated()?, align: draft.access.align, space: draft.space })
            }
            _ => draft.detail,
        };
        let known = draft.types;
        let type_of = move |position: usize| known.get(position).copied();
        instruction.ty =
            self.module.scope_of(self.body).result_type(self.body, instruction, type_of).ok_or_else(untyped)?;
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, (value, ty): (ValueId, TypeId), draft: &mut Draft) {
        // Without a computed index, the draft stays in registers.
        match draft.count {
            0 => draft.types[0] = ty,
            1 => draft.types[1] = ty,
            2 => draft.types[2] = ty,
            _ if draft.opcode == Opcode::GetElementPtr && matches!(self.module.types[ty], Type::Vector { .. }) => {
                draft.types[3] = ty
            }
            _ => {}
        }
        draft.count += 1;
        self.body.store.operands.push(value);
    }

    #[inline(always)]
    fn push_typed(&mut self, operands: &mut Operands, draft: &mut Draft) -> Result<()> {
        let value = self.typed_value(operands)?;
        self.push(value, draft);
        Ok(())
    }

    /// Adds the value with this number, which should have the type `ty`.
    #[inline(always)]
    fn push_numbered(&mut self, number: u64, ty: TypeId, draft: &mut Draft) -> Result<()> {
        let value = match ty {
            TypeId::METADATA => self.ids.metadata.metadata(number, self.offset)?.into(),
            _ => self.ids.values.value(number, self.offset)?,
        };
        self.push((value, ty), draft);
        Ok(())
    }

    #[inline]
    fn push_target(&mut self, number: u64) -> Result<()> {
        self.basic_block(number).map(|block| self.body.targets.push(block))
    }

    #[inline(always)]
    fn field(&mut self, field: Field, operands: &mut Operands, draft: &mut Draft) -> Result<()> {
        let types = &self.module.types;
        let member = |family, number, ty| {
            Opcode::of_family(family, number, types.is_float(ty)).ok_or_else(|| out_of_range(number, "operator"))
        };
        match field {
            Field::VectorIndex if operands.len() == 1 => {
                self.push_numbered(self.absolute(operands.next()?), TypeId::I32, draft)?
            }
            Field::TypedValue | Field::VectorIndex => self.push_typed(operands, draft)?,
            Field::TypedValues => {
                while !operands.is_empty() {
                    self.push_typed(operands, draft)?;
                }
            }
            Field::CountedValues => {
                for _ in 0..operands.next()? {
                    self.push_typed(operands, draft)?;
                }
            }
            Field::Value => {
                // The old records of stores and atomics leave the value's type to the pointer.
                let is_access = matches!(draft.opcode, Opcode::CmpXchg | Opcode::AtomicRmw);
                let ty = if is_access {
                    types.pointee(draft.types[0]).unwrap_or(draft.types[1])
                } else {
                    draft.operand_type
                };
                self.push_numbered(self.absolute(operands.next()?), ty, draft)?;
            }
            Field::AbsoluteValue => self.push_numbered(operands.next()?, draft.operand_type, draft)?,
            Field::OperandType => draft.operand_type = self.tables.ty(operands.next()?)?,
            Field::LoadType if operands.len() <= 2 => {}
            Field::AtomicLoadType if operands.len() <= 4 => {}
            Field::Type | Field::LoadType | Field::AtomicLoadType => {
                draft.stated = Some(self.tables.ty(operands.next()?)?)
            }
            Field::PointerType => draft.stated = types.pointee(self.tables.ty(operands.next()?)?),
            Field::Block => self.push_target(operands.next()?)?,
            Field::Blocks => operands.rest().iter().try_for_each(|&number| self.push_target(number))?,
            Field::CountedBlocks => operands.counted()?.iter().try_for_each(|&number| self.push_target(number))?,
            Field::Unwind => {
                draft.flags |= Flags::UNWINDS;
                self.push_target(operands.next()?)?;
            }
            Field::Cases => {
                while !operands.is_empty() {
                    self.push_numbered(operands.next()?, draft.operand_type, draft)?;
                    self.push_target(operands.next()?)?;
                }
            }
            Field::Incoming => {
                while operands.len() >= 2 {
                    let operand = operands.next()?;
                    let number = self.absolute(if self.is_relative { decode_signed(operand) as u64 } else { operand });
                    self.push_numbered(number, draft.stated.unwrap_or(TypeId::VOID), draft)?;
                    self.push_target(operands.next()?)?;
                }
            }
            Field::Indices => {
                let start = self.body.indices.len();
                self.body.indices.push(operands.narrow("index")?);
                operands
                    .rest()
                    .iter()
                    .try_for_each(|&index| narrow(index, "index").map(|index| self.body.indices.push(index)))?;
                draft.detail = Detail::Indices(self.body.indices.since(start));
            }
            Field::Unary => draft.opcode = member(Family::Unary, operands.next()?, draft.types[0])?,
            Field::Binary => draft.opcode = member(Family::Binary, operands.next()?, draft.types[0])?,
            Field::Cast => draft.opcode = member(Family::Cast, operands.next()?, draft.types[0])?,
            Field::Predicate => {
                draft.opcode = if types.is_float(draft.types[0]) { Opcode::FCmp } else { Opcode::ICmp };
                draft.detail = Detail::Compare(Predicate(operands.narrow("predicate")?));
            }
            Field::Flags => draft.flag_bits = operands.next()?,
            Field::Inbounds => draft.flags |= Flags::INBOUNDS,
            Field::Swap => self.body.store.operands.values_mut()[draft.first_operand..].reverse(),
            Field::Align => draft.access.align = align(operands.next()?)?,
            Field::Volatile => draft.flags |= Flags::VOLATILE.when(operands.next()? != 0),
            Field::Weak => draft.flags |= Flags::WEAK.when(operands.next()? != 0),
            Field::Cleanup => draft.flags |= Flags::CLEANUP.when(operands.next()? != 0),
            Field::Ordering => {
                draft.access.ordering = Ordering(operands.narrow("ordering")?);
                if draft.opcode == Opcode::CmpXchg {
                    draft.access.failure_ordering = strongest_failure(draft.access.ordering);
                }
            }
            Field::FailureOrdering => draft.access.failure_ordering = Ordering(operands.narrow("ordering")?),
            Field::Scope => {
                let scope = operands.next()?;
                draft.access.scope = if scope < self.module.sync_scopes.len().max(2) as u64 {
                    SyncScope(scope as u32)
                } else {
                    SyncScope::SYSTEM
                };
            }
            Field::Rmw => {
                let bits = operands.next()?;
                draft.flags |= Flags::ELEMENTWISE.when(bits & ELEMENTWISE_BIT != 0);
                draft.access.operation = RmwOperation(narrow(bits & !ELEMENTWISE_BIT, "atomic operation")?);
            }
            Field::AllocaBits => {
                let bits = operands.next()?;
                draft.access.align = align(bits & 0x1f | (bits >> 8 & 7) << 5)?;
                draft.flags |= Flags::INALLOCA.when(bits & 1 << 5 != 0) | Flags::SWIFTERROR.when(bits & 1 << 7 != 0);
                self.pass_over(Operands(&[bits >> 11]), "a flag of an alloca");
                if bits & 1 << 6 == 0 {
                    (draft.stated, draft.types[0]) =
                        (draft.stated.and_then(|pointer| types.pointee(pointer)), TypeId::VOID);
                }
            }
            Field::AddressSpace => draft.space = AddressSpace(operands.narrow("address space")?),
            Field::Attributes => {
                draft.call.attributes = optional_index(operands.next()?, self.tables.attribute_lists, "attribute list")?
                    .map(AttributeListId)
            }
            Field::CallBits => {
                let bits = operands.next()?;
                let is_set = |bit: u32| bits >> bit & 1 != 0;
                draft.call.convention = Convention((bits >> 1 & 0x3ff) as u16);
                draft.flags |= Flags::TAIL.when(is_set(0) && !is_set(14))
                    | Flags::MUSTTAIL.when(is_set(14))
                    | Flags::NOTAIL.when(is_set(16));
                draft.has_function_type = is_set(15);
                self.pass_over(Operands(&[bits >> 18]), "a flag of a call");
                if is_set(17) {
                    draft.flag_bits = operands.next()?;
                }
            }
            Field::InvokeBits => {
                let bits = operands.next()?;
                (draft.call.convention, draft.has_function_type) =
                    (Convention((bits & 0x3ff) as u16), bits >> 13 & 1 != 0);
            }
            Field::Callee => {
                let stated = if draft.has_function_type { Some(self.tables.ty(operands.next()?)?) } else { None };
                self.push_typed(operands, draft)?;
                draft.call.ty = stated.or_else(|| types.pointee(draft.types[0])).unwrap_or(TypeId::VOID);
            }
            Field::Arguments => self.arguments(operands, draft)?,
            Field::Personality => draft.detail = Detail::Personality(self.typed_value(operands)?.0),
            Field::Clauses => {
                for _ in 0..operands.next()? {
                    operands.next()?;
                    self.push_typed(operands, draft)?;
                }
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn arguments(&mut self, operands: &mut Operands, draft: &mut Draft) -> Result<()> {
        let signature =
            self.module.types.signature(draft.call.ty).ok_or_else(|| Error::record("a call lacks a function type"))?;
        for &ty in signature.parameters {
            let operand = operands.next()?;
            match ty {
                TypeId::LABEL => self.push((self.basic_block(operand)?.into(), ty), draft),
                _ => self.push_numbered(self.absolute(operand), ty, draft)?,
            }
        }
        while signature.variadic && !operands.is_empty() {
            self.push_typed(operands, draft)?;
        }
        Ok(())
    }

    /// The case values stand in the record itself. No release could make a range of more than one.
    #[cold]
    fn range_switch<'o>(&mut self, mut operands: Operands<'o>) -> Result<Operands<'o>> {
        let ty = self.tables.ty(operands.take(2)?[1])?;
        let is_wide = matches!(self.module.types[ty], Type::Integer(65..));
        let value = self.ids.values.value(self.absolute(operands.next()?), self.offset)?;
        self.body.store.operands.push(value);
        self.push_target(operands.next()?)?;
        for _ in 0..operands.next()? {
            let count = operands.next()?;
            for _ in 0..count {
                if operands.next()? == 0 {
                    return Err(Error::record("a case of a switch is a range"));
                }
                let words: Span<u64> =
                    wide_words(&mut self.body.store, if is_wide { operands.counted()? } else { operands.take(1)? });
                let constant = if is_wide {
                    Constant::WideInteger(words)
                } else {
                    Constant::Integer(self.body.store.numbers[words][0] as i64)
                };
                self.cases.push((self.body.store.operands.len(), Value { ty, kind: ValueKind::Constant(constant) }));
                self.body.store.operands.push(ValueId::local(0));
            }
            let target = operands.next()?;
            (0..count).try_for_each(|_| self.push_target(target))?;
        }
        Ok(operands)
    }
}

#[cold]
fn miscounted(opcode: Opcode, length: usize) -> Error {
    Error::record(format!("a record of {} cannot have {length} operands", opcode.name()))
}

#[cold]
fn untyped(opcode: Opcode) -> Error {
    Error::of(&rules::READ_RESULT_TYPE, format!("the operands of {} give it no result type", opcode.name()))
}
