//! Integers and floats, from their bits.

use irkit_spec::tile::{Special, TypeKind};
use rustc_apfloat::Float;
use rustc_apfloat::ieee::Double;

/// The low bits of `bits` that a number of this kind has.
pub(super) fn truncate(kind: TypeKind, bits: u64) -> u64 {
    bits & u64::MAX >> (64 - kind.spec().bits.max(1))
}

pub(super) fn signed(kind: TypeKind, bits: u64) -> i64 {
    let unused = 64 - kind.spec().bits.max(1);
    (bits << unused) as i64 >> unused
}

/// The value of a float, which an `f64` always holds exactly.
pub(super) fn value(kind: TypeKind, bits: u64) -> f64 {
    let spec = kind.spec();
    let Some(format) = spec.float.filter(|_| kind != TypeKind::F64) else { return f64::from_bits(bits) };
    let magnitude_bits = spec.bits - u32::from(format.signed);
    let (fraction_bits, top) = (magnitude_bits - format.exponent, (1 << format.exponent) - 1);
    let (exponent, fraction) = ((bits >> fraction_bits) as i32 & top, bits & ((1 << fraction_bits) - 1));
    let scale = |exponent: i32| 2f64.powi(exponent - top / 2 - fraction_bits as i32);
    let magnitude = match format.special {
        Special::Ieee if exponent == top && fraction == 0 => f64::INFINITY,
        Special::Ieee if exponent == top => f64::NAN,
        Special::AllOnes if bits.trailing_ones() >= magnitude_bits => f64::NAN,
        _ if exponent == 0 && fraction_bits > 0 => fraction as f64 * scale(1),
        _ => (fraction | 1 << fraction_bits) as f64 * scale(exponent),
    };
    if bits >> magnitude_bits & 1 == 1 { -magnitude } else { magnitude }
}

/// The bits of the float that is nearest to a value. Of two that are as near, the even one counts.
pub(super) fn nearest(kind: TypeKind, wanted: f64) -> u64 {
    let spec = kind.spec();
    let format = match (kind, spec.float) {
        (TypeKind::F32, _) => return (wanted as f32).to_bits().into(),
        (TypeKind::F64, _) | (_, None) => return wanted.to_bits(),
        (_, Some(format)) => format,
    };
    let magnitude_bits = spec.bits - u32::from(format.signed);
    let largest = match format.special {
        Special::Ieee => (((1 << format.exponent) - 1) << (magnitude_bits - format.exponent)) - 1,
        Special::AllOnes => (1 << magnitude_bits) - 2,
        Special::Nothing => (1 << magnitude_bits) - 1,
    };
    // Magnitudes ascend with their bits, so each bit from the highest on is set unless that goes too far.
    let set_if_below = |bits: u64, bit: u32| {
        Some(bits | 1 << bit).filter(|&it| it <= largest && value(kind, it) <= wanted.abs()).unwrap_or(bits)
    };
    let below = (0..magnitude_bits).rev().fold(0, set_if_below);
    let step = value(kind, (below + 1).min(largest)) - value(kind, below.min(largest - 1));
    let excess = wanted.abs() - value(kind, below);
    let goes_up = excess > step / 2.0 || excess == step / 2.0 && below % 2 == 1;
    // Past the largest lies an infinity or a NaN, if the format has one.
    let magnitude = (below + u64::from(goes_up)).min((1 << magnitude_bits) - 1);
    magnitude | u64::from(format.signed && wanted.is_sign_negative()) << magnitude_bits
}

/// Six digits if they give the same float back, else all digits, and the bits where that would not look like a float.
pub(super) fn float(kind: TypeKind, bits: u64) -> String {
    let value = value(kind, bits);
    let exact = Double::from_bits(value.to_bits().into());
    let short = || format!("{exact:#padding$.6}", padding = 0);
    let text = match kind {
        _ if !value.is_finite() => None,
        TypeKind::F32 => {
            Some(short()).filter(|text| text.parse() == Ok(value as f32)).or_else(|| Some(format!("{exact:.9}")))
        }
        TypeKind::F64 => {
            Some(short()).filter(|text| text.parse() == Ok(value)).or_else(|| Some(format!("{exact:.17}")))
        }
        _ => Some(short()),
    };
    text.filter(|text| text.contains('.')).unwrap_or_else(|| format!("{:#X}", truncate(kind, bits)))
}
