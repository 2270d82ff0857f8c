//! Giving numbers the encoding of a type.

use super::{Constant, FloatKind, Store, Type};
use crate::literal::FloatFormat;
use crate::{EditError, EditErrorKind, Literal};

const SINGLE: FloatFormat = FloatFormat { exponent: 8, fraction: 23, largest: None };

/// The constant for a number of a scalar type. Its lists go to `store`.
pub fn encode(number: Literal, ty: &Type, store: &mut Store) -> Result<Constant, EditError> {
    let constant = match *ty {
        Type::Integer(bits) | Type::Byte(bits) => integer(number, bits, store),
        Type::Float(kind) => float(number, kind, store),
        _ => None,
    };
    constant.ok_or_else(|| EditError::new(EditErrorKind::Literal, format!("the type has no encoding of {number}")))
}

/// An integer has no sign, so a type holds both the signed and the unsigned numbers of its width.
fn integer(number: Literal, bits: u32, store: &mut Store) -> Option<Constant> {
    let unused = i128::BITS - bits.clamp(1, i128::BITS);
    let value = number.within(i128::MIN >> unused, (u128::MAX >> unused.max(1)) as i128)?;
    let signed = value << unused >> unused;
    if let Ok(narrow) = i64::try_from(signed) {
        return Some(Constant::Integer(narrow));
    }
    let word = |position: u32| (value >> (64 * position).min(i128::BITS - 1)) as u64;
    Some(Constant::WideInteger(store.numbers.add((0..bits.min(Type::WIDEST).div_ceil(64)).map(word))))
}

fn float(number: Literal, kind: FloatKind, store: &mut Store) -> Option<Constant> {
    let double = number.to_f64();
    let words = match kind {
        FloatKind::Half => {
            return number.to_float(FloatFormat { exponent: 5, fraction: 10, ..SINGLE }).map(Constant::Float);
        }
        FloatKind::BFloat => return number.to_float(FloatFormat { fraction: 7, ..SINGLE }).map(Constant::Float),
        FloatKind::Float => return number.to_float(SINGLE).map(Constant::Float),
        FloatKind::Double => return Some(Constant::Float(double.to_bits())),
        FloatKind::PpcFp128 => [double.to_bits(), 0],
        FloatKind::X86Fp80 => {
            let Extended { head, significand } = Extended::of(double);
            [head << 48 | significand >> 16, significand & 0xffff]
        }
        FloatKind::Fp128 => {
            let Extended { head, significand } = Extended::of(double);
            let fraction = significand << 1;
            [fraction << 48, head << 48 | fraction >> 16]
        }
    };
    Some(Constant::WideFloat(store.numbers.add(words)))
}

/// A float with an exponent of 15 bits.
struct Extended {
    /// The sign and the biased exponent.
    head: u64,
    /// The digits, with the leading one at the top.
    significand: u64,
}

impl Extended {
    fn of(double: f64) -> Self {
        const LEADING_ONE: u64 = 1 << 63;
        const BIAS_GAP: u64 = 16383 - 1023;
        let bits = double.to_bits();
        let fraction = bits << 12 >> 1;
        let (exponent, significand) = match bits >> 52 & 0x7ff {
            0 if fraction == 0 => (0, 0),
            // What is subnormal as a double is normal here.
            0 => (BIAS_GAP + 1 - u64::from(fraction.leading_zeros()), fraction << fraction.leading_zeros()),
            0x7ff => (0x7fff, LEADING_ONE | fraction),
            exponent => (BIAS_GAP + exponent, LEADING_ONE | fraction),
        };
        Self { head: bits >> 63 << 15 | exponent, significand }
    }
}
