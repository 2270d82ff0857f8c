//! Instructions, written field by field as `spec/llvm/instructions.spec` lays them out.

use std::slice::Iter;

use irkit_model::llvm::bitstream::encode_signed;
use irkit_model::llvm::history::strongest_failure;
use irkit_model::llvm::*;
use irkit_spec::llvm::{
    ELEMENTWISE_BIT, Family, Field, FunctionCode as Code, INSTRUCTION_LAYOUTS, InstructionLayout, LayoutTask,
    METADATA_MARKER, visit_fields,
};

use super::Writer;

/// The records in which one release writes instructions.
#[derive(Default)]
pub struct Layouts {
    pub era: Era,
    by_opcode: Vec<Choices>,
}

/// The records of one opcode.
#[derive(Clone, Copy)]
struct Choices {
    plain: Option<&'static InstructionLayout>,
    /// For an access with an ordering, or an address that is `inbounds`.
    marked: Option<&'static InstructionLayout>,
}

impl Layouts {
    pub fn of(era: Era) -> Self {
        Self { era, by_opcode: Opcode::ALL.iter().map(|&opcode| Choices::of(opcode, era)).collect() }
    }

    #[inline]
    fn for_instruction(
        &self,
        scope: Scope,
        body: &Body,
        instruction: &Instruction,
    ) -> Option<&'static InstructionLayout> {
        let choices = self.by_opcode[instruction.opcode as usize];
        match instruction.detail {
            // What only one record can say is written in that record.
            Detail::Personality(_) => InstructionLayout::of_record(Code::OLD_LANDINGPAD, 0),
            Detail::None if instruction.opcode == Opcode::LandingPad => {
                InstructionLayout::of_record(Code::LANDINGPAD, 0)
            }
            Detail::Access(_) if scope.is_old_exchange(body, instruction) => {
                InstructionLayout::of_record(Code::OLD_CMPXCHG, 0)
            }
            Detail::Source(_) if instruction.flags & !Flags::INBOUNDS != Flags::NONE => {
                InstructionLayout::of_record(Code::GEP, 0)
            }
            Detail::Access(access) if access.ordering != Ordering::NOT_ATOMIC => choices.marked,
            Detail::Source(_) if instruction.flags.contains(Flags::INBOUNDS) => choices.marked,
            _ => choices.plain,
        }
    }
}

impl Choices {
    fn of(opcode: Opcode, era: Era) -> Self {
        let shared = match opcode.definition().family {
            Family::Unary => Some(Code::UNARY),
            Family::Binary => Some(Code::BINARY),
            Family::Cast => Some(Code::CAST),
            Family::Other => matches!(opcode, Opcode::ICmp | Opcode::FCmp).then_some(Code::COMPARE),
        };
        let holds = |layout: &&InstructionLayout| layout.opcode == Some(opcode) || Some(layout.code) == shared;
        let rows = INSTRUCTION_LAYOUTS.iter().filter(holds).filter(|layout| layout.is_written);
        // If the release has no record for it, the oldest that any has is the best there is.
        let newest = |is_wanted: &dyn Fn(&&InstructionLayout) -> bool| {
            let mut rows = rows.clone().filter(is_wanted);
            rows.clone().find(|layout| layout.since <= era).or_else(|| rows.next_back())
        };
        let is_inbounds = |layout: &InstructionLayout| layout.fields.contains(&Field::Inbounds);
        let plain = newest(&|layout| !layout.is_atomic && !is_inbounds(layout));
        let marked = newest(&|layout| layout.is_atomic || is_inbounds(layout) || layout.code == Code::GEP);
        Self { plain, marked: marked.or(plain) }
    }
}

/// Whether a reader gets the opcode back, which it tells from its twin for floats by the type of the first operand.
#[inline(always)]
fn is_told_apart(scope: Scope, body: &Body, instruction: &Instruction) -> bool {
    let is_float = |&first: &ValueId| scope.module.types.is_float(scope.type_of(first));
    instruction.opcode.for_operands(body.operands(instruction).first().is_some_and(is_float)) == instruction.opcode
}

/// An instruction, and what is left to write of it.
struct Parts<'b> {
    scope: Scope<'b>,
    body: &'b Body,
    instruction: &'b Instruction,
    operands: Iter<'b, ValueId>,
    targets: Iter<'b, BlockId>,
    access: Access,
}

/// Puts the record of an instruction together, unless that lacks a part or has one too many.
struct WriteFields<'a> {
    writer: &'a mut Writer,
    scope: Scope<'a>,
    body: &'a Body,
    instruction: &'a Instruction,
}

impl LayoutTask for WriteFields<'_> {
    type Output = Option<()>;

    #[inline(never)]
    fn run<const ROW: usize>(self) -> Option<()> {
        let Self { writer, scope, body, instruction } = self;
        let access = if let Detail::Access(access) = instruction.detail { access } else { Access::default() };
        let (operands, targets) = (body.operands(instruction).iter(), body.targets[instruction.targets].iter());
        let mut parts = Parts { scope, body, instruction, operands, targets, access };
        visit_fields::<ROW, ()>(
            #[inline(always)]
            |field, is_optional| {
                if is_optional && writer.can_end_before(field, &parts) {
                    Ok(false)
                } else {
                    writer.field(field, &mut parts).map(|()| true).ok_or(())
                }
            },
        )
        .ok()?;
        (parts.operands.len() + parts.targets.len() == 0).then_some(())
    }
}

impl Writer {
    /// The operand that names the value with this number.
    #[inline(always)]
    fn distance(&self, number: u32) -> u64 {
        if self.era >= since::RELATIVE_OPERANDS { self.next_value.wrapping_sub(number) } else { number }.into()
    }

    #[inline(always)]
    fn push_relative(&mut self, value: ValueId) {
        self.record.push(self.distance(self.numbers.value(value)));
    }

    #[inline(always)]
    pub(super) fn push_typed(&mut self, scope: Scope, value: ValueId) {
        let number = self.numbers.value(value);
        self.record.push(self.distance(number));
        if number >= self.next_value {
            self.push_type(scope, scope.type_of(value));
        }
    }

    pub(super) fn instruction(&mut self, scope: Scope, body: &Body, instruction: &Instruction) -> Option<()> {
        for bundle in body.bundles_of(instruction) {
            self.record.push(bundle.tag.0.into());
            for &value in &body.store.operands[bundle.operands] {
                if let ValueHome::Metadata(_) = value.home() {
                    self.record.push(METADATA_MARKER);
                    self.push_relative(value);
                } else {
                    self.push_typed(scope, value);
                }
            }
            self.flush(Code::BUNDLE.0);
        }
        let layout = self.layouts.for_instruction(scope, body, instruction)?;
        layout.run(WriteFields { writer: self, scope, body, instruction })?;
        self.flush(layout.code.0);
        self.next_value += u32::from(instruction.ty != TypeId::VOID);
        Some(())
    }

    #[inline(always)]
    fn can_end_before(&self, field: Field, parts: &Parts) -> bool {
        let Parts { scope, body, instruction, .. } = *parts;
        match (field, instruction.detail) {
            (Field::Flags, _) => instruction.opcode.encode_flags(instruction.flags, self.era) == 0,
            (Field::Align, _) => parts.access.align == Align::NONE,
            (Field::Weak, _) => scope.is_old_exchange(body, instruction),
            (Field::FailureOrdering, _) => {
                scope.is_old_exchange(body, instruction)
                    && parts.access.failure_ordering == strongest_failure(parts.access.ordering)
            }
            (Field::Block | Field::Unwind, _) => parts.targets.len() == 0,
            (Field::AddressSpace, Detail::Allocation(allocation)) => allocation.space == self.alloca_space,
            _ => false,
        }
    }

    #[inline(always)]
    fn field(&mut self, field: Field, parts: &mut Parts) -> Option<()> {
        let Parts { scope, instruction, access, .. } = *parts;
        let has = |flag| u64::from(instruction.flags.contains(flag));
        let era = self.era;
        let flags = || instruction.opcode.encode_flags(instruction.flags, era);
        let states_pointees = era >= since::EXPLICIT_TYPES;
        let operand = match (field, instruction.detail) {
            (Field::AbsoluteValue, _) => self.numbers.value(*parts.operands.next()?).into(),
            (Field::OperandType, _) => self.types.of(scope.module, scope.type_of(*parts.operands.as_slice().first()?)),
            (Field::LoadType | Field::AtomicLoadType, _) if !states_pointees => return Some(()),
            (Field::Type, Detail::Allocation(_)) if !states_pointees => self.types.of(scope.module, instruction.ty),
            (Field::Type, Detail::Source(ty) | Detail::Allocation(Allocation { ty, .. })) => {
                self.types.of(scope.module, ty)
            }
            (Field::Type | Field::LoadType | Field::AtomicLoadType | Field::PointerType, _) => {
                self.types.of(scope.module, instruction.ty)
            }
            (Field::Block | Field::Unwind, _) => parts.targets.next()?.0.into(),
            (Field::Unary | Field::Binary | Field::Predicate, _) if !is_told_apart(scope, parts.body, instruction) => {
                return None;
            }
            (Field::Unary | Field::Binary | Field::Cast, _) => instruction.opcode.definition().number.into(),
            (Field::Predicate, Detail::Compare(predicate)) => predicate.0.into(),
            (Field::Flags, _) => flags(),
            (Field::Align, Detail::Allocation(allocation)) => allocation.align.0.into(),
            (Field::Align, _) => access.align.0.into(),
            (Field::Volatile, _) => has(Flags::VOLATILE),
            (Field::Weak, _) => has(Flags::WEAK),
            (Field::Cleanup, _) => has(Flags::CLEANUP),
            (Field::Ordering, _) => access.ordering.0.into(),
            (Field::FailureOrdering, _) => access.failure_ordering.0.into(),
            (Field::Scope, _) => access.scope.0.into(),
            (Field::Rmw, _) => u64::from(access.operation.0) | (has(Flags::ELEMENTWISE) * ELEMENTWISE_BIT),
            (Field::AllocaBits, Detail::Allocation(Allocation { align: Align(align), .. })) => {
                u64::from(align & 0x1f)
                    | has(Flags::INALLOCA) << 5
                    | u64::from(states_pointees) << 6
                    | has(Flags::SWIFTERROR) << 7
                    | u64::from(align >> 5) << 8
            }
            (Field::AddressSpace, Detail::Allocation(allocation)) => allocation.space.0.into(),
            (Field::Attributes, Detail::Call(call)) => call.attributes.map_or(0, |list| u64::from(list.0) + 1),
            (Field::InvokeBits, Detail::Call(call)) => u64::from(call.convention.0) | u64::from(states_pointees) << 13,
            (Field::CallBits, Detail::Call(call)) => {
                let tail =
                    has(Flags::TAIL) | has(Flags::MUSTTAIL) | has(Flags::MUSTTAIL) << 14 | has(Flags::NOTAIL) << 16;
                let follows = u64::from(states_pointees) << 15 | u64::from(flags() != 0) << 17;
                self.record.push(u64::from(call.convention.0) << 1 | tail | follows);
                self.record.extend(Some(flags()).filter(|&flags| flags != 0));
                return Some(());
            }
            _ => return self.list_field(field, parts),
        };
        self.record.push(operand);
        Some(())
    }

    /// The fields that are not always one operand.
    #[inline(always)]
    fn list_field(&mut self, field: Field, parts: &mut Parts) -> Option<()> {
        let Parts { scope, body, instruction, operands, targets, .. } = parts;
        let scope = *scope;
        match (field, instruction.detail) {
            (Field::Value, _) => self.push_relative(*operands.next()?),
            (Field::Inbounds, _) => {}
            (Field::VectorIndex, _) if self.era < since::WIDE_INDICES => self.push_relative(*operands.next()?),
            (Field::TypedValue | Field::VectorIndex, _) => self.push_typed(scope, *operands.next()?),
            (Field::TypedValues | Field::CountedValues, _) => {
                self.record.extend((field == Field::CountedValues).then_some(operands.len() as u64));
                operands.for_each(|&value| self.push_typed(scope, value));
            }
            (Field::Blocks | Field::CountedBlocks, _) => {
                let count = targets.len().checked_sub(instruction.flags.contains(Flags::UNWINDS).into())?;
                self.record.extend((field == Field::CountedBlocks).then_some(count as u64));
                self.record.extend(targets.take(count).map(|block| u64::from(block.0)));
            }
            (Field::Cases | Field::Incoming, _) => {
                for &value in operands {
                    let number = self.numbers.value(value);
                    let value = if field == Field::Cases || self.era < since::RELATIVE_OPERANDS {
                        number.into()
                    } else {
                        encode_signed(i64::from(self.next_value) - i64::from(number))
                    };
                    self.record.extend([value, targets.next()?.0.into()]);
                }
            }
            (Field::Indices, Detail::Indices(indices)) => {
                self.record.extend(body.indices[indices].iter().map(|&index| u64::from(index)))
            }
            (Field::Callee, Detail::Call(call)) => {
                if self.era >= since::EXPLICIT_TYPES {
                    self.push_type(scope, call.ty);
                }
                self.push_typed(scope, *operands.next()?);
            }
            (Field::Arguments, Detail::Call(call)) => {
                for (&ty, &value) in scope.module.types.signature(call.ty)?.parameters.iter().zip(&mut *operands) {
                    if ty == TypeId::LABEL {
                        self.record.push(self.numbers.value(value).into())
                    } else {
                        self.push_relative(value)
                    }
                }
                operands.for_each(|&value| self.push_typed(scope, value));
            }
            (Field::Personality, Detail::Personality(personality)) => self.push_typed(scope, personality),
            (Field::Clauses, _) => {
                self.record.push(operands.len() as u64);
                for &clause in operands {
                    self.record.push(matches!(scope.module.types[scope.type_of(clause)], Type::Array { .. }).into());
                    self.push_typed(scope, clause);
                }
            }
            _ => return None,
        }
        Some(())
    }
}
