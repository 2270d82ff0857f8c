//! Constants, of the module or of a body.

use irkit_model::llvm::bitstream::{BlockCode, encode_signed};
use irkit_model::llvm::*;
use irkit_spec::llvm::{ConstantCode as Code, Family};

use super::Writer;
use crate::llvm::{Error, Result};

pub fn push_range(record: &mut Vec<u64>, range: &IntegerRange) {
    if range.bits > 64 {
        record.push(range.lower.len() as u64 | (range.upper.len() as u64) << 32);
    }
    record.extend(range.lower.iter().chain(&range.upper).map(|&word| encode_signed(word as i64)));
}

impl Writer {
    /// Writes the constants at these positions of `scope.local`.
    pub(super) fn constants(&mut self, scope: Scope, order: &[usize]) -> Result<()> {
        if order.is_empty() {
            return Ok(());
        }
        self.out.enter(BlockCode::CONSTANTS);
        let mut current = None;
        for &Value { ty, kind } in order.iter().map(|&index| &scope.local.values[index]) {
            let ValueKind::Constant(constant) = kind else { continue };
            let number = self.types.of(scope.module, ty);
            if current.replace(number) != Some(number) {
                self.out.record(Code::SET_TYPE.0, &[number]);
            }
            let code = self.constant(scope, ty, constant)?;
            self.flush(code.0);
        }
        self.out.end();
        Ok(())
    }

    fn push_values(&mut self, values: &[ValueId]) {
        self.record.extend(values.iter().map(|&value| u64::from(self.numbers.value(value))));
    }

    /// A type, then an absolute value.
    pub(super) fn push_pair(&mut self, scope: Scope, value: ValueId) {
        self.push_type(scope, scope.type_of(value));
        self.push_values(&[value]);
    }

    fn constant(&mut self, scope: Scope, ty: TypeId, constant: Constant) -> Result<Code> {
        let store = scope.local;
        match constant {
            Constant::Null | Constant::Undef | Constant::Poison => {}
            Constant::Integer(value) => self.record.push(encode_signed(value)),
            Constant::WideInteger(words) => {
                self.record.extend(store.numbers[words].iter().map(|&word| encode_signed(word as i64)))
            }
            Constant::Float(bits) => self.record.push(bits),
            Constant::WideFloat(words) | Constant::Data(words) => self.record.extend(&store.numbers[words]),
            Constant::Aggregate(values) | Constant::PtrAuth(values) => self.push_values(&store.operands[values]),
            Constant::Bytes(bytes) => {
                let (code, text) = match &store.bytes[bytes] {
                    [text @ .., 0] if !text.is_empty() => (Code::C_STRING, text),
                    text => (Code::STRING, text),
                };
                self.push_bytes(text);
                return Ok(code);
            }
            Constant::Expression(id) => return self.expression(scope, ty, &store.expressions[id]),
            Constant::BlockAddress { function, block } => {
                self.push_pair(scope, function);
                self.record.push(block.0.into());
            }
            Constant::DsoLocalEquivalent(global) | Constant::NoCfi(global) => self.push_pair(scope, global),
            Constant::InlineAsm(id) => return Ok(self.inline_asm(scope, &store.inline_asm[id])),
        }
        let is_byte = || matches!(scope.module.types[scope.module.types.scalar(ty)], Type::Byte(_));
        Ok(match constant {
            Constant::Null => Code::NULL,
            Constant::Undef => Code::UNDEF,
            Constant::Poison => Code::POISON,
            Constant::Integer(_) if is_byte() => Code::BYTE,
            Constant::WideInteger(_) if is_byte() => Code::WIDE_BYTE,
            Constant::Integer(_) => Code::INTEGER,
            Constant::WideInteger(_) => Code::WIDE_INTEGER,
            Constant::Float(_) | Constant::WideFloat(_) => Code::FLOAT,
            Constant::Data(_) => Code::DATA,
            Constant::PtrAuth(values) if values.len() == 4 => Code::OLD_PTRAUTH,
            Constant::PtrAuth(_) => Code::PTRAUTH,
            Constant::BlockAddress { .. } => Code::BLOCKADDRESS,
            Constant::DsoLocalEquivalent(_) => Code::DSO_LOCAL_EQUIVALENT,
            Constant::NoCfi(_) => Code::NO_CFI,
            Constant::Aggregate(_) | Constant::Bytes(_) | Constant::Expression(_) | Constant::InlineAsm(_) => {
                Code::AGGREGATE
            }
        })
    }

    fn inline_asm(&mut self, scope: Scope, asm: &InlineAsm) -> Code {
        // Each of these records added something, and the older ones leave the function type to the pointer.
        let added = [
            (Code::ASM, !scope.module.has_typed_pointers),
            (Code::ASM_13, asm.can_unwind),
            (Code::ASM_3, asm.is_intel),
        ];
        let newest = added.into_iter().find(|&(code, is_needed)| is_needed || code.since() <= self.era);
        let code = newest.map_or(Code::ASM_2, |(code, _)| code);
        if code == Code::ASM {
            self.push_type(scope, asm.ty);
        }
        let flags = [asm.has_side_effects, asm.aligns_stack, asm.is_intel, asm.can_unwind];
        self.record.push(flags.iter().rfold(0, |bits, &flag| bits << 1 | u64::from(flag)));
        for text in [asm.text, asm.constraints] {
            self.record.push(text.len() as u64);
            self.push_bytes(&scope.local.bytes[text]);
        }
        code
    }

    fn address(&mut self, scope: Scope, expression: &Expression, operands: &[ValueId]) -> Code {
        let is_inbounds = expression.flags.contains(Flags::INBOUNDS);
        let implied = (Flags::INBOUNDS | Flags::NUSW).when(is_inbounds);
        let has_flags = self.era >= Code::GEP.since() || expression.flags & !implied != Flags::NONE;
        let flags = Opcode::GetElementPtr.encode_flags(expression.flags, self.era);
        if has_flags || self.era >= since::EXPLICIT_TYPES || expression.in_range.is_some() {
            self.push_type(scope, expression.source);
        }
        let code = match &expression.in_range {
            Some(InRange::Offsets(range)) => {
                self.record.extend([flags, range.bits.into()]);
                push_range(&mut self.record, range);
                Code::INRANGE_GEP
            }
            _ if has_flags => {
                self.record.push(flags);
                Code::GEP
            }
            &Some(InRange::Index(position)) => {
                self.record.push(u64::from(position) << 1 | u64::from(is_inbounds));
                Code::OLD_INRANGE_GEP
            }
            None if is_inbounds => Code::OLD_INBOUNDS_GEP,
            None => Code::OLD_GEP,
        };
        operands.iter().for_each(|&value| self.push_pair(scope, value));
        code
    }

    fn push_vector_index(&mut self, scope: Scope, index: ValueId) {
        match self.era < since::WIDE_INDICES && scope.type_of(index) == TypeId::I32 {
            true => self.push_values(&[index]),
            false => self.push_pair(scope, index),
        }
    }

    fn expression(&mut self, scope: Scope, ty: TypeId, expression: &Expression) -> Result<Code> {
        let (opcode, operands) = (expression.opcode, &scope.local.operands[expression.operands]);
        let (definition, flags) = (opcode.definition(), opcode.encode_flags(expression.flags, self.era));
        let is_float = |&first: &ValueId| scope.module.types.is_float(scope.type_of(first));
        if opcode.for_operands(operands.first().is_some_and(is_float)) != opcode {
            return Err(Error::Malformed(format!("a constant has operands that no {} has", opcode.name())));
        }
        if definition.family != Family::Other {
            self.record.push(definition.number.into());
        }
        Ok(match (definition.family, opcode, operands) {
            (Family::Unary, _, [_]) => {
                self.push_values(operands);
                Code::UNARY
            }
            (Family::Binary, _, [_, _]) => {
                self.push_values(operands);
                self.record.extend((flags != 0).then_some(flags));
                Code::BINARY
            }
            (Family::Cast, _, &[value]) => {
                self.push_pair(scope, value);
                Code::CAST
            }
            (_, Opcode::GetElementPtr, [_, ..]) => self.address(scope, expression, operands),
            (_, Opcode::Select, &[then, otherwise, condition]) => {
                self.push_values(&[condition, then, otherwise]);
                Code::SELECT
            }
            (_, Opcode::ExtractElement, &[vector, index]) => {
                self.push_pair(scope, vector);
                self.push_vector_index(scope, index);
                Code::EXTRACTELEMENT
            }
            (_, Opcode::InsertElement, &[vector, element, index]) => {
                self.push_values(&[vector, element]);
                self.push_vector_index(scope, index);
                Code::INSERTELEMENT
            }
            (_, Opcode::ShuffleVector, &[left, _, _]) if scope.type_of(left) == ty => {
                self.push_values(operands);
                Code::SHUFFLEVECTOR
            }
            (_, Opcode::ShuffleVector, &[left, right, mask]) => {
                self.push_pair(scope, left);
                self.push_values(&[right, mask]);
                Code::RESIZING_SHUFFLEVECTOR
            }
            (_, Opcode::ICmp | Opcode::FCmp, &[left, right]) => {
                self.push_pair(scope, left);
                self.push_values(&[right]);
                self.record.push(expression.predicate.0.into());
                Code::COMPARE
            }
            _ => {
                return Err(Error::Malformed(format!(
                    "no constant expression is a {} of {} operands",
                    opcode.name(),
                    operands.len()
                )));
            }
        })
    }
}
