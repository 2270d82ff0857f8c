//! The operations of `OpSpecConstantOp` on known values.

use std::rc::Rc;

use crate::spirv::{NumberType, Op};

/// The type of a scalar constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScalarType {
    Bool,
    Number(NumberType),
}

/// A scalar constant. Bits beyond its width are 0.
#[derive(Clone, Copy, Debug)]
pub struct Scalar {
    pub ty: ScalarType,
    pub bits: u64,
}

/// A constant, as far as it is known.
#[derive(Clone, Debug, Default)]
pub enum Value {
    #[default]
    Unknown,
    /// All zeros, of whatever type it is used at.
    Null,
    Scalar(Scalar),
    /// The parts, and how many levels of composites this is.
    Composite(Rc<[Value]>, u32),
}

impl ScalarType {
    fn width(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::Number(number) => number.width(),
        }
    }

    /// The scalar of the lowest bits, if the type fits 64.
    pub fn with_bits(self, bits: u64) -> Option<Scalar> {
        Some(Scalar { ty: self, bits: bits & u64::MAX.checked_shr(64u32.checked_sub(self.width())?)? })
    }

    /// The nearest float, if this is an IEEE 754 type.
    pub fn with_float(self, value: f64) -> Option<Scalar> {
        self.with_bits(match self {
            Self::Number(NumberType::Float { width: 16, encoding: None }) => to_half(value),
            Self::Number(NumberType::Float { width: 32, encoding: None }) => (value as f32).to_bits().into(),
            Self::Number(NumberType::Float { width: 64, encoding: None }) => value.to_bits(),
            _ => return None,
        })
    }
}

impl Scalar {
    pub fn signed(self) -> i64 {
        let spare = 64 - self.ty.width();
        (self.bits << spare) as i64 >> spare
    }

    pub fn float(self) -> Option<f64> {
        match self.ty {
            ScalarType::Number(NumberType::Float { width: 16, encoding: None }) => Some(from_half(self.bits)),
            ScalarType::Number(NumberType::Float { width: 32, encoding: None }) => {
                Some(f32::from_bits(self.bits as u32).into())
            }
            ScalarType::Number(NumberType::Float { width: 64, encoding: None }) => Some(f64::from_bits(self.bits)),
            _ => None,
        }
    }
}

impl Value {
    pub fn composite(parts: impl IntoIterator<Item = Value>) -> Self {
        let parts: Rc<[_]> = parts.into_iter().collect();
        let depth = parts.iter().map(Self::depth).max().unwrap_or(0);
        Self::Composite(parts, depth + 1)
    }

    pub fn depth(&self) -> u32 {
        if let Self::Composite(_, depth) = self { *depth } else { 0 }
    }

    /// One part of a composite. A scalar stands for each of its own.
    pub fn part(&self, index: u32) -> Self {
        match self {
            Self::Composite(parts, _) => parts.get(index as usize).cloned().unwrap_or_default(),
            other => other.clone(),
        }
    }

    /// This composite with `object` at the path `indexes`. Copying spends `budget`.
    pub fn insert(&self, object: &Value, indexes: &[u32], budget: &mut u64) -> Self {
        let Some((&first, rest)) = indexes.split_first() else { return object.clone() };
        match self {
            Self::Composite(parts, _) if let Some(left) = budget.checked_sub(parts.len() as u64) => {
                *budget = left;
                Self::composite(
                    (0..).zip(&**parts).map(|(index, part)| {
                        if index == first { part.insert(object, rest, budget) } else { part.clone() }
                    }),
                )
            }
            _ => Self::Unknown,
        }
    }
}

/// An operation on scalars. It has no value where SPIR-V leaves the result undefined, as for a division by 0.
pub fn fold(op: Op, ty: ScalarType, operands: &[Value]) -> Option<Scalar> {
    let scalar = |index: usize| if let Value::Scalar(scalar) = operands.get(index)? { Some(*scalar) } else { None };
    let (first, second) = (scalar(0)?, if operands.len() > 1 { scalar(1)? } else { scalar(0)? });
    let (a, b, x, y) = (first.bits, second.bits, first.signed(), second.signed());
    let shift = || (b < first.ty.width().into()).then_some(b);
    let float = |apply: fn(f64, f64) -> f64| ty.with_float(apply(first.float()?, second.float()?));
    ty.with_bits(match op {
        Op::UConvert => a,
        Op::Bitcast if first.ty.width() == ty.width() => a,
        Op::SConvert => x as u64,
        Op::SNegate => a.wrapping_neg(),
        Op::Not | Op::LogicalNot => !a,
        Op::IAdd => a.wrapping_add(b),
        Op::ISub => a.wrapping_sub(b),
        Op::IMul => a.wrapping_mul(b),
        Op::UDiv => a.checked_div(b)?,
        Op::UMod => a.checked_rem(b)?,
        Op::SDiv => x.checked_div(y)? as u64,
        Op::SRem => x.checked_rem(y)? as u64,
        Op::SMod => {
            x.checked_rem(y).map(|rest| if rest != 0 && (rest < 0) != (y < 0) { rest + y } else { rest })? as u64
        }
        Op::ShiftLeftLogical => a << shift()?,
        Op::ShiftRightLogical => a >> shift()?,
        Op::ShiftRightArithmetic => (x >> shift()?) as u64,
        Op::BitwiseOr | Op::LogicalOr => a | b,
        Op::BitwiseAnd | Op::LogicalAnd => a & b,
        Op::BitwiseXor => a ^ b,
        Op::IEqual | Op::LogicalEqual => (a == b).into(),
        Op::INotEqual | Op::LogicalNotEqual => (a != b).into(),
        Op::ULessThan => (a < b).into(),
        Op::SLessThan => (x < y).into(),
        Op::UGreaterThan => (a > b).into(),
        Op::SGreaterThan => (x > y).into(),
        Op::ULessThanEqual => (a <= b).into(),
        Op::SLessThanEqual => (x <= y).into(),
        Op::UGreaterThanEqual => (a >= b).into(),
        Op::SGreaterThanEqual => (x >= y).into(),
        Op::ConvertFToS => first.float()? as i64 as u64,
        Op::ConvertFToU => first.float()? as u64,
        Op::ConvertSToF => return ty.with_float(x as f64),
        Op::ConvertUToF => return ty.with_float(a as f64),
        Op::FConvert => return float(|a, _| a),
        Op::QuantizeToF16 => {
            return float(
                |a, _| if to_half(a) & HALF_INFINITY == 0 { 0f64.copysign(a) } else { from_half(to_half(a)) },
            );
        }
        Op::FNegate => return float(|a, _| -a),
        Op::FAdd => return float(|a, b| a + b),
        Op::FSub => return float(|a, b| a - b),
        Op::FMul => return float(|a, b| a * b),
        Op::FDiv => return float(|a, b| a / b),
        Op::FRem => return float(|a, b| a % b),
        Op::FMod => return float(|a, b| a - b * (a / b).floor()),
        _ => return None,
    })
}

// The `half` crate would add a procedural macro to every user's build, for the sake of these two conversions.
const HALF_INFINITY: u64 = 0x7C00;

fn to_half(value: f64) -> u64 {
    let exponent = ((value.abs().to_bits() >> 52) as i32 - 1023).clamp(-14, 16);
    let steps = (value.abs() * 2f64.powi(10 - exponent)).round_ties_even() as u64;
    let magnitude = steps.saturating_add((exponent as u64).wrapping_add(14) << 10).min(HALF_INFINITY);
    (if value.is_nan() { HALF_INFINITY | 0x200 } else { magnitude }) | u64::from(value.is_sign_negative()) << 15
}

fn from_half(bits: u64) -> f64 {
    let magnitude = match ((bits >> 10 & 0x1F) as i32, (bits & 0x3FF) as f64) {
        (0x1F, 0.0) => f64::INFINITY,
        (0x1F, _) => f64::NAN,
        (0, fraction) => fraction * 2f64.powi(-24),
        (exponent, fraction) => (1024.0 + fraction) * 2f64.powi(exponent - 25),
    };
    if bits & 0x8000 == 0 { magnitude } else { -magnitude }
}
