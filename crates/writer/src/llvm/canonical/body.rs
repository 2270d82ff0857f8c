//! Function blocks. Instructions are written field by field as `spec/llvm/instructions.spec` lays them out.

use std::slice::Iter;

use irkit_model::llvm::bitstream::{BlockCode, encode_signed};
use irkit_model::llvm::*;
use irkit_spec::llvm::{
    Family, Field, FunctionCode as Code, INSTRUCTION_LAYOUTS, InstructionLayout, LayoutTask, METADATA_MARKER,
    MetadataCode, NameCode, visit_fields,
};

use super::numbering::{UNUSED, direct_value};
use super::{Writer, refuse_unknown};
use crate::llvm::{Error, Result};

/// For each opcode, its record without and with an ordering.
pub fn current_layouts() -> Vec<[Option<&'static InstructionLayout>; 2]> {
    let find = |opcode: Opcode, is_atomic| {
        let shared = match opcode.definition().family {
            Family::Unary => Some(Code::UNARY),
            Family::Binary => Some(Code::BINARY),
            Family::Cast => Some(Code::CAST),
            Family::Other => matches!(opcode, Opcode::ICmp | Opcode::FCmp).then_some(Code::COMPARE),
        };
        let holds = |layout: &&InstructionLayout| layout.opcode == Some(opcode) || Some(layout.code) == shared;
        INSTRUCTION_LAYOUTS.iter().filter(holds).find(|layout| !layout.is_old && layout.is_atomic == is_atomic)
    };
    Opcode::ALL.iter().map(|&opcode| [find(opcode, false), find(opcode, true).or(find(opcode, false))]).collect()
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
    pub fn body(&mut self, module: &Module, function: GlobalId, body: &Body) -> Result<()> {
        refuse_unknown(body.unknown_record)?;
        let function = &module.globals[function];
        let scope = module.scope_of(body);
        self.numbers.reach_from(scope, body);
        self.next_value = self
            .numbers
            .assign_body(body, module.types.signature(function.ty).map_or(0, |signature| signature.parameters.len()));
        self.out.enter(BlockCode::FUNCTION);
        self.out.record(Code::BLOCK_COUNT.0, &[body.block_ends.len() as u64]);
        let (constants, metadata) = (
            std::mem::take(&mut self.numbers.local.constant_order),
            std::mem::take(&mut self.numbers.local.metadata_order),
        );
        self.constants(scope, &constants)?;
        if !metadata.is_empty() {
            self.out.enter(BlockCode::METADATA);
            self.metadata(scope, &metadata);
            self.out.end();
        }
        (self.numbers.local.constant_order, self.numbers.local.metadata_order) = (constants, metadata);
        let mut last_location = None;
        for (id, instruction) in body.instructions.iter() {
            self.instruction(scope, body, instruction).ok_or_else(|| {
                let name = module.excerpt(function.name);
                Error::Malformed(format!(
                    "instruction {} of @{name} lacks the operands or the detail of {}",
                    id.0 + 1,
                    instruction.opcode.name()
                ))
            })?;
            if let Some(location) = instruction.location.map(|location| &body.locations[location]) {
                self.location(location, last_location.replace(location) == Some(location));
            }
            body.debug_records[instruction.debug_records]
                .iter()
                .for_each(|record| self.debug_record(scope, record, id));
        }
        if !body.block_address_users.is_empty() {
            self.record.extend(body.block_address_users.iter().map(|&user| u64::from(self.numbers.value(user))));
            self.flush(Code::BLOCKADDRESS_USERS.0);
        }
        self.names(body);
        self.attachments(body);
        self.use_list_orders(&body.use_list_orders);
        body.kept.iter().for_each(|block| self.out.raw(block));
        self.out.end();
        Ok(())
    }

    fn names(&mut self, body: &Body) {
        if body.names.is_empty() {
            return;
        }
        self.out.enter(BlockCode::VALUE_NAMES);
        for &(value, name) in &body.names {
            let code = if let ValueHome::Block(_) = value.home() { NameCode::BLOCK } else { NameCode::VALUE };
            if self.numbers.value(value) != UNUSED {
                self.record.push(self.numbers.value(value).into());
                self.push_bytes(&body.store.bytes[name]);
                self.flush(code.0);
            }
        }
        self.out.end();
    }

    fn attachments(&mut self, body: &Body) {
        let of_instructions =
            body.instructions.iter().map(|(id, instruction)| (Some(id.0.into()), instruction.attachments));
        let mut lists = std::iter::once((None::<u64>, body.function_attachments))
            .chain(of_instructions)
            .filter(|(_, list)| !list.is_empty())
            .peekable();
        if lists.peek().is_some() {
            self.out.enter(BlockCode::ATTACHMENTS);
            for (owner, list) in lists {
                self.record.extend(owner);
                self.push_attachments(&body.attachments[list]);
                self.flush(MetadataCode::ATTACHMENT.0);
            }
            self.out.end();
        }
    }

    fn location(&mut self, location: &Location, is_repeated: bool) {
        if is_repeated {
            return self.flush(Code::LOCATION_AGAIN.0);
        }
        self.record.extend([
            location.line.into(),
            location.column.into(),
            self.numbers.nullable(location.scope),
            self.numbers.nullable(location.inlined_at),
        ]);
        let extras = [location.is_implicit.into(), location.atom_group, location.atom_rank.into()];
        if extras != [0; 3] {
            self.record.extend(extras);
        }
        self.flush(Code::LOCATION.0);
    }

    fn debug_record(&mut self, scope: Scope, record: &DebugRecord, instruction: InstructionId) {
        let direct = direct_value(scope, record, instruction);
        self.record.extend(
            record
                .metadata()
                .take(if direct.is_some() { 3 } else { usize::MAX })
                .map(|node| self.numbers.metadata(node)),
        );
        direct.into_iter().for_each(|value| self.push_typed(scope, value));
        let code = match record.kind {
            DebugRecordKind::Value(_) if direct.is_some() => Code::SIMPLE_DBG_VALUE,
            DebugRecordKind::Value(_) => Code::DBG_VALUE,
            DebugRecordKind::Declare(_) => Code::DBG_DECLARE,
            DebugRecordKind::DeclareValue(_) => Code::DBG_DECLARE_VALUE,
            DebugRecordKind::Assign { .. } => Code::DBG_ASSIGN,
            DebugRecordKind::Label => Code::DBG_LABEL,
        };
        self.flush(code.0);
    }

    #[inline]
    fn push_relative(&mut self, value: ValueId) {
        self.record.push(self.next_value.wrapping_sub(self.numbers.value(value)).into());
    }

    #[inline(always)]
    fn push_typed(&mut self, scope: Scope, value: ValueId) {
        let number = self.numbers.value(value);
        self.record.push(self.next_value.wrapping_sub(number).into());
        if number >= self.next_value {
            self.push_type(scope, scope.type_of(value));
        }
    }

    fn instruction(&mut self, scope: Scope, body: &Body, instruction: &Instruction) -> Option<()> {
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
        let is_atomic = matches!(instruction.detail, Detail::Access(access) if access.ordering != Ordering::NOT_ATOMIC);
        // What only an old record can say is written in that record.
        let is_old_exchange = instruction.opcode == Opcode::CmpXchg
            && scope.type_of(*body.operands(instruction).get(1)?) == instruction.ty;
        let layout = match instruction.detail {
            Detail::Personality(_) => InstructionLayout::of_record(Code::OLD_LANDINGPAD, 0),
            _ if is_old_exchange => InstructionLayout::of_record(Code::OLD_CMPXCHG, 0),
            _ => self.layouts[instruction.opcode as usize][usize::from(is_atomic)],
        }?;
        layout.run(WriteFields { writer: self, scope, body, instruction })?;
        if is_old_exchange {
            self.record.truncate(7);
        }
        self.flush(layout.code.0);
        self.next_value += u32::from(instruction.ty != TypeId::VOID);
        Some(())
    }

    #[inline(always)]
    fn can_end_before(&self, field: Field, parts: &Parts) -> bool {
        match (field, parts.instruction.detail) {
            (Field::Flags, _) => parts.instruction.opcode.encode_flags(parts.instruction.flags) == 0,
            (Field::Block | Field::Unwind, _) => parts.targets.len() == 0,
            (Field::AddressSpace, Detail::Allocation(allocation)) => allocation.space == self.alloca_space,
            _ => false,
        }
    }

    #[inline(always)]
    fn field(&mut self, field: Field, parts: &mut Parts) -> Option<()> {
        let Parts { scope, instruction, access, .. } = *parts;
        let has = |flag| u64::from(instruction.flags.contains(flag));
        let flags = || instruction.opcode.encode_flags(instruction.flags);
        let operand = match (field, instruction.detail) {
            (Field::AbsoluteValue, _) => self.numbers.value(*parts.operands.next()?).into(),
            (Field::OperandType, _) => self.types.of(scope.module, scope.type_of(*parts.operands.as_slice().first()?)),
            (Field::Type, Detail::Source(ty) | Detail::Allocation(Allocation { ty, .. })) => {
                self.types.of(scope.module, ty)
            }
            (Field::Type | Field::LoadType | Field::AtomicLoadType | Field::PointerType, _) => {
                self.types.of(scope.module, instruction.ty)
            }
            (Field::Block | Field::Unwind, _) => parts.targets.next()?.0.into(),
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
            (Field::Rmw, _) => access.operation.0.into(),
            (Field::AllocaBits, Detail::Allocation(Allocation { align: Align(align), .. })) => {
                u64::from(align & 0x1f)
                    | has(Flags::INALLOCA) << 5
                    | 1 << 6
                    | has(Flags::SWIFTERROR) << 7
                    | u64::from(align >> 5) << 8
            }
            (Field::AddressSpace, Detail::Allocation(allocation)) => allocation.space.0.into(),
            (Field::Attributes, Detail::Call(call)) => call.attributes.map_or(0, |list| u64::from(list.0) + 1),
            (Field::InvokeBits, Detail::Call(call)) => u64::from(call.convention.0) | 1 << 13,
            (Field::CallBits, Detail::Call(call)) => {
                let tail =
                    has(Flags::TAIL) | has(Flags::MUSTTAIL) | has(Flags::MUSTTAIL) << 14 | has(Flags::NOTAIL) << 16;
                self.record.push(u64::from(call.convention.0) << 1 | tail | 1 << 15 | u64::from(flags() != 0) << 17);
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
            (Field::TypedValue, _) => self.push_typed(scope, *operands.next()?),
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
                    let value = if field == Field::Cases {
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
                self.push_type(scope, call.ty);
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
