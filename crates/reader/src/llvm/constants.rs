//! Constants, in the module and in a body.

use irkit_model::llvm::bitstream::decode_signed;
use irkit_model::llvm::*;
use irkit_spec::llvm::{ConstantCode as Code, Family, rules};

use super::bitstream::{Record, Stream};
use super::error::{Error, Result};
use super::operands::{Numbering, Operands, Tables, integer_width, out_of_range, string, wide_words};

pub struct ConstantReader<'r> {
    pub types: &'r Types,
    pub tables: &'r Tables,
    pub store: &'r mut Store,
    pub values: &'r mut Numbering,
    pub unknown_record: &'r mut Option<UnknownRecord>,
    pub offset: u32,
}

impl ConstantReader<'_> {
    pub fn read<'a>(mut self, stream: &mut Stream<'a>, record: &mut Record<'a>) -> Result<()> {
        let (types, mut ty) = (self.types, TypeId::I32);
        let mut scalar = &types[ty];
        stream.for_each_record(record, |record, offset| {
            self.offset = offset;
            let mut operands = Operands(&record.operands);
            if Code(record.code) == Code::SET_TYPE {
                ty = self.tables.ty(operands.next()?)?;
                scalar = &types[types.scalar(ty)];
                return if ty == TypeId::VOID { Err(Error::record("a constant cannot be void")) } else { Ok(()) };
            }
            let kind = ValueKind::Constant(self.constant(Code(record.code), ty, scalar, operands)?.fitted(scalar));
            self.store.values.push(Value { ty, kind });
            Ok(())
        })
    }

    fn value(&mut self, number: u64) -> Result<ValueId> {
        self.values.value(number, self.offset)
    }

    fn list(&mut self, numbers: impl IntoIterator<Item = u64>) -> Result<irkit_model::Span<ValueId>> {
        let start = self.store.operands.len();
        for number in numbers {
            let value = self.value(number)?;
            self.store.operands.push(value);
        }
        Ok(self.store.operands.since(start))
    }

    #[inline]
    fn constant(&mut self, code: Code, ty: TypeId, scalar: &Type, mut operands: Operands) -> Result<Constant> {
        Ok(match code {
            Code::NULL => Constant::Null,
            Code::UNDEF => Constant::Undef,
            Code::POISON => Constant::Poison,
            Code::INTEGER | Code::WIDE_INTEGER | Code::BYTE | Code::WIDE_BYTE
                if matches!(scalar, Type::Byte(_)) != (code >= Code::BYTE) =>
            {
                return Err(Error::record("an integer has a byte type, or a byte has another type"));
            }
            Code::INTEGER | Code::BYTE => Constant::Integer(decode_signed(operands.next()?)),
            Code::WIDE_INTEGER | Code::WIDE_BYTE => Constant::WideInteger(wide_words(self.store, operands.rest())),
            Code::FLOAT => match scalar {
                Type::Float(kind) if kind.bits() > 64 => {
                    Constant::WideFloat(self.store.numbers.add(operands.take(2)?.iter().copied()))
                }
                _ => Constant::Float(operands.next()?),
            },
            Code::AGGREGATE => Constant::Aggregate(self.list(operands.rest().iter().copied())?),
            Code::STRING | Code::C_STRING => {
                let start = self.store.bytes.len();
                string(self.store, operands.rest());
                self.store.bytes.add((code == Code::C_STRING).then_some(0));
                Constant::Bytes(self.store.bytes.since(start))
            }
            Code::DATA => Constant::Data(self.store.numbers.add(operands.rest().iter().copied())),
            Code::BLOCKADDRESS => {
                self.tables.ty(operands.next()?)?;
                Constant::BlockAddress {
                    function: self.value(operands.next()?)?,
                    block: BlockId(operands.narrow("block")?),
                }
            }
            Code::DSO_LOCAL_EQUIVALENT => Constant::DsoLocalEquivalent(self.value(operands.take(2)?[1])?),
            Code::NO_CFI => Constant::NoCfi(self.value(operands.take(2)?[1])?),
            Code::OLD_PTRAUTH => Constant::PtrAuth(self.list(operands.take(4)?.iter().copied())?),
            Code::PTRAUTH => Constant::PtrAuth(self.list(operands.take(5)?.iter().copied())?),
            Code::ASM | Code::ASM_2 | Code::ASM_3 | Code::ASM_13 => self.inline_asm(code, ty, operands)?,
            // LLVM also reads a constant of an unknown kind as `undef`.
            _ if code.name().is_none() => {
                UnknownRecord::note(self.unknown_record, self.offset, "a constant");
                Constant::Undef
            }
            _ => {
                let expression = self.expression(code, ty, operands)?;
                Constant::Expression(self.store.expressions.push(expression))
            }
        })
    }

    fn inline_asm(&mut self, code: Code, pointer: TypeId, mut operands: Operands) -> Result<Constant> {
        let ty = if code == Code::ASM { Some(self.tables.ty(operands.next()?)?) } else { self.types.pointee(pointer) };
        let ty = ty
            .filter(|&ty| self.types.signature(ty).is_some())
            .ok_or_else(|| Error::record("inline assembly lacks a function type"))?;
        let flags = operands.next()?;
        let [has_side_effects, aligns_stack, is_intel, can_unwind] = [1, 2, 4, 8].map(|bit| flags & bit != 0);
        let (text, constraints) = (string(self.store, operands.counted()?), string(self.store, operands.counted()?));
        let asm = InlineAsm { ty, text, constraints, has_side_effects, aligns_stack, is_intel, can_unwind };
        Ok(Constant::InlineAsm(self.store.inline_asm.push(asm)))
    }

    fn expression(&mut self, code: Code, ty: TypeId, operands: Operands) -> Result<Expression> {
        let types = self.types;
        let member = |family, number| {
            Opcode::of_family(family, number, types.is_float(ty)).ok_or_else(|| out_of_range(number, "operator"))
        };
        let (mut flags, mut predicate) = (0, 0);
        let (opcode, values): (_, &[u64]) = match (code, operands.0) {
            (Code::UNARY, &[number, value, ..]) => (member(Family::Unary, number)?, &[value]),
            (Code::BINARY, &[number, left, right, ref rest @ ..]) => {
                flags = rest.first().copied().unwrap_or(0);
                (member(Family::Binary, number)?, &[left, right])
            }
            (Code::CAST, &[number, _, value, ..]) => (member(Family::Cast, number)?, &[value]),
            (Code::SELECT, &[condition, then, otherwise, ..]) => (Opcode::Select, &[then, otherwise, condition]),
            (Code::EXTRACTELEMENT, &[_, vector, index] | &[_, vector, _, index]) => {
                (Opcode::ExtractElement, &[vector, index])
            }
            (Code::INSERTELEMENT, &[vector, element, index] | &[vector, element, _, index]) => {
                (Opcode::InsertElement, &[vector, element, index])
            }
            (Code::SHUFFLEVECTOR, &[left, right, mask, ..])
            | (Code::RESIZING_SHUFFLEVECTOR, &[_, left, right, mask, ..]) => {
                (Opcode::ShuffleVector, &[left, right, mask])
            }
            (Code::COMPARE, &[operand_type, left, right, test, ..]) => {
                predicate = super::operands::narrow(test, "predicate")?;
                (
                    if types.is_float(self.tables.ty(operand_type)?) { Opcode::FCmp } else { Opcode::ICmp },
                    &[left, right],
                )
            }
            (Code::GEP | Code::INRANGE_GEP | Code::OLD_GEP | Code::OLD_INBOUNDS_GEP | Code::OLD_INRANGE_GEP, _) => {
                return self.address(code, operands);
            }
            _ => return Err(Error::record("a constant expression has the wrong number of operands")),
        };
        self.note_unknown_flags(opcode, flags);
        let expression = Expression::new(opcode, self.list(values.iter().copied())?);
        Ok(Expression { flags: opcode.decode_flags(flags), predicate: Predicate(predicate), ..expression })
    }

    fn note_unknown_flags(&mut self, opcode: Opcode, flags: u64) {
        if !opcode.knows_flags(flags) {
            UnknownRecord::note(self.unknown_record, self.offset, "a flag of a constant");
        }
    }

    fn address(&mut self, code: Code, mut operands: Operands) -> Result<Expression> {
        let has_flags = !matches!(code, Code::OLD_GEP | Code::OLD_INBOUNDS_GEP);
        let source = if has_flags || operands.len() % 2 == 1 { Some(self.tables.ty(operands.next()?)?) } else { None };
        let (flags, in_range) = match code {
            Code::GEP => (operands.next()?, None),
            Code::INRANGE_GEP => {
                let (flags, bits) = (operands.next()?, integer_width(operands.next()?)?);
                (flags, Some(InRange::Offsets(Box::new(operands.range(bits)?))))
            }
            Code::OLD_INRANGE_GEP => {
                let bits = operands.next()?;
                (bits & 1, Some(InRange::Index((bits >> 1) as u32)))
            }
            _ => (u64::from(code == Code::OLD_INBOUNDS_GEP), None),
        };
        self.note_unknown_flags(Opcode::GetElementPtr, flags);
        let (pairs @ [[base, _], ..], []) = operands.rest().as_chunks() else {
            return Err(Error::record("a constant getelementptr needs a type with each operand"));
        };
        let source = source.or(self.types.pointee(self.types.scalar(self.tables.ty(*base)?)));
        let source = source.ok_or_else(|| Error::record("the base of a constant getelementptr is no pointer"))?;
        let expression = Expression::new(Opcode::GetElementPtr, self.list(pairs.iter().map(|&[_, value]| value))?);
        Ok(Expression { flags: Opcode::GetElementPtr.decode_flags(flags), source, in_range, ..expression })
    }
}

/// Checks that the constants among the first `count` values are made only of constants, and not of themselves.
pub fn check_parts(store: &Store, count: usize, level: StoreLevel) -> Result<()> {
    // The module has nothing but constants and addresses.
    let is_constant = |part: &ValueId| match part.home() {
        ValueHome::Local(index) => matches!(store.values[index].kind, ValueKind::Constant(_)),
        _ => true,
    };
    let mut has_parts = false;
    for value in &store.values[..count] {
        let ValueKind::Constant(constant) = &value.kind else { continue };
        let parts = store.operands_of(constant);
        has_parts |= !parts.is_empty();
        if !parts.iter().all(is_constant) {
            return Err(Error::of(&rules::READ_REFERENCE, "a constant contains a value that is not constant"));
        }
    }
    if has_parts && store.has_circular_constant(level) {
        return Err(Error::of(&rules::READ_REFERENCE, "a constant contains itself"));
    }
    Ok(())
}
