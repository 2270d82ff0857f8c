//! Plain instructions in place of an intrinsic.

use irkit_spec::llvm::{Family, Step};

use crate::llvm::history::rewriter::Rewriter;
use crate::llvm::*;

impl Rewriter<'_> {
    /// A scalar, or a vector of it with as many elements as `model` has.
    fn shaped(&self, scalar: TypeId, model: TypeId) -> TypeId {
        match self.types()[model] {
            Type::Vector { length, scalable, .. } => {
                self.types().intern(Type::Vector { element: scalar, length, scalable })
            }
            _ => scalar,
        }
    }

    fn compare(&mut self, opcode: Opcode, predicate: Predicate, operands: [ValueId; 2]) -> ValueId {
        let ty = self.shaped(TypeId::I1, self.scope().type_of(operands[0]));
        self.value(opcode, ty, &operands, Detail::Compare(predicate))
    }

    fn binary(&mut self, opcode: Opcode, operands: [ValueId; 2]) -> ValueId {
        self.value(opcode, self.scope().type_of(operands[0]), &operands, Detail::None)
    }

    /// An integer of any width, or a vector of it.
    fn number(&mut self, ty: TypeId, value: i128) -> ValueId {
        let constant = match self.types()[self.types().scalar(ty)] {
            Type::Integer(bits @ 65..) => {
                let word = |index: u32| (value >> (64 * index).min(127)) as u64;
                let last = bits.div_ceil(64) - 1;
                let masked = |index| {
                    if index == last { word(index) & u64::MAX >> (bits.wrapping_neg() % 64) } else { word(index) }
                };
                Constant::WideInteger(self.body.store.numbers.add((0..=last).map(masked)))
            }
            Type::Integer(bits) => Constant::Integer((value as i64) << (64 - bits) >> (64 - bits)),
            _ => Constant::Null,
        };
        self.constant(ty, constant)
    }

    pub fn formula(&mut self, steps: &[Step], result: TypeId, arguments: &[ValueId]) -> Option<ValueId> {
        let Type::Struct { ref fields, .. } = self.types()[result] else {
            return self.evaluate(steps, result, arguments)?.pop();
        };
        let (members, mut whole) =
            (self.evaluate(steps, *fields.first()?, arguments)?, self.constant(result, Constant::Undef));
        for (member, index) in members.into_iter().zip(0..) {
            let indices = self.body.indices.add([index]);
            whole = self.value(Opcode::InsertValue, result, &[whole, member], Detail::Indices(indices));
        }
        Some(whole)
    }

    /// Gives what the steps leave on the stack.
    fn evaluate(&mut self, steps: &[Step], result: TypeId, arguments: &[ValueId]) -> Option<Vec<ValueId>> {
        let mut stack = Vec::new();
        let pair = |stack: &mut Vec<ValueId>| stack.pop().and_then(|right| Some([stack.pop()?, right]));
        for &step in steps {
            let type_of = |position: usize| Some(self.scope().type_of(*arguments.get(position)?));
            let value = match step {
                Step::Argument(position) => *arguments.get(position)?,
                Step::Number(number) => self.number(result, number.into()),
                Step::Bits => {
                    let Type::Integer(bits) = self.types()[self.types().scalar(result)] else { return None };
                    self.number(result, bits.into())
                }
                Step::Compare(opcode, predicate) => self.compare(opcode, predicate, pair(&mut stack)?),
                Step::Call(name, count) => {
                    self.call_as_older(name, result, &stack.split_off(stack.len().checked_sub(count)?))?
                }
                Step::Operation(Opcode::Select) => {
                    let ([if_true, if_false], condition) = (pair(&mut stack)?, stack.pop()?);
                    self.value(Opcode::Select, result, &[if_true, if_false, condition], Detail::None)
                }
                Step::Operation(opcode) if opcode.definition().family == Family::Cast => {
                    let ty = match opcode {
                        Opcode::SiToFp | Opcode::UiToFp => type_of(0)?,
                        Opcode::PtrToInt => type_of(1)?,
                        _ => result,
                    };
                    self.cast(opcode, stack.pop()?, ty)
                }
                Step::Operation(opcode) => self.binary(opcode, pair(&mut stack)?),
            };
            stack.push(value);
        }
        Some(stack)
    }

    /// The arguments are a vector, perhaps after the value to start from.
    pub fn reduce(&mut self, steps: &[Step], result: TypeId, arguments: &[ValueId]) -> Option<ValueId> {
        let (&vector, start) = arguments.split_last()?;
        let Type::Vector { length, scalable: false, .. } = self.types()[self.scope().type_of(vector)] else {
            return None;
        };
        self.converter.spend(length as usize, self.old.offset).then_some(())?;
        let mut so_far = start.first().copied();
        for index in 0..length {
            let index = self.number(TypeId::I32, index.into());
            let element = self.value(Opcode::ExtractElement, result, &[vector, index], Detail::None);
            so_far = Some(so_far.map_or(Some(element), |so_far| self.formula(steps, result, &[so_far, element]))?);
        }
        so_far
    }

    /// `llvm.is.fpclass`. Each class is a range of the float's bits, taken as an unsigned integer.
    pub fn classes(&mut self, result: TypeId, arguments: &[ValueId]) -> Option<ValueId> {
        let &[float, mask] = arguments else { return None };
        let (mask, ty) = (self.scope().unsigned(mask)?, self.scope().type_of(float));
        let (bits, fraction_bits) = match self.types()[self.types().scalar(ty)] {
            Type::Float(FloatKind::Half) => (16, 10),
            Type::Float(FloatKind::BFloat) => (16, 7),
            Type::Float(FloatKind::Float) => (32, 23),
            Type::Float(FloatKind::Double) => (64, 52),
            Type::Float(FloatKind::Fp128) => (128, 112),
            // Its integer bit is stored, and is set in all but the smallest numbers.
            Type::Float(FloatKind::X86Fp80) => (80, 64),
            _ => return None,
        };
        let (sign, least_normal) = (1u128 << (bits - 1), 1u128 << fraction_bits);
        let integer_bit = if bits == 80 { least_normal / 2 } else { 0 };
        let infinity = sign - least_normal + integer_bit;
        let quiet = infinity + (least_normal - integer_bit) / 2;
        let (signaling, quiet, infinite) = (infinity + 1..quiet, quiet..sign, infinity..infinity + 1);
        let magnitudes = [0..1, 1..least_normal, least_normal..infinity, infinite];
        // The bits of the mask are the two kinds of NaN, and then the other classes from the least to the greatest.
        let nans = [signaling, quiet]
            .into_iter()
            .zip(0..)
            .flat_map(|(range, bit)| [(bit, 0, range.clone()), (bit, sign, range)]);
        let others = magnitudes
            .into_iter()
            .zip(0..)
            .flat_map(|(range, rank)| [(6 + rank, 0, range.clone()), (5 - rank, sign, range)]);

        let integer = self.shaped(self.types().intern(Type::Integer(bits)), ty);
        let (stored, mut found) = (self.cast(Opcode::BitCast, float, integer), self.number(result, 0));
        for (_, sign, range) in nans.chain(others).filter(|&(bit, ..)| mask >> bit & 1u64 != 0) {
            let [start, length] =
                [sign + range.start, range.end - range.start].map(|it| self.number(integer, it as i128));
            let distance = self.binary(Opcode::Sub, [stored, start]);
            let is_inside = self.compare(Opcode::ICmp, Predicate::ULT, [distance, length]);
            found = self.binary(Opcode::Or, [found, is_inside]);
        }
        Some(found)
    }
}
