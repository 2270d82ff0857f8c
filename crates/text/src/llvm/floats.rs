//! The text of floating-point constants.

use irkit_model::llvm::{Era, FloatKind, since};
use rustc_apfloat::Float;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::ppc::DoubleDouble;

use super::Text;

/// Spells the float that a record stores as these words.
pub fn spell(text: &mut Text, kind: FloatKind, [first, second]: [u64; 2], era: Era) -> &mut Text {
    if era >= since::EXACT_FLOAT_TEXT {
        let bits = kind.bits_of([first, second]);
        return match kind {
            FloatKind::Half => exact::<Half>(text, bits),
            FloatKind::BFloat => exact::<BFloat>(text, bits),
            FloatKind::Float => exact::<Single>(text, bits),
            FloatKind::Double => exact::<Double>(text, bits),
            FloatKind::X86Fp80 => exact::<X87DoubleExtended>(text, bits),
            FloatKind::Fp128 => exact::<Quad>(text, bits),
            FloatKind::PpcFp128 if second == 0 && !f64::from_bits(first).is_finite() => exact::<Double>(text, bits),
            FloatKind::PpcFp128 => decimal_or_bits::<DoubleDouble>(text, bits),
        };
    }
    match kind {
        FloatKind::Half => text.put("0xH").hex(first, 4),
        FloatKind::BFloat => text.put("0xR").hex(first, 4),
        FloatKind::Float => as_double(text, widen(first as u32)),
        FloatKind::Double => as_double(text, first),
        FloatKind::X86Fp80 => text.put("0xK").hex(first, 16).hex(second, 4),
        FloatKind::Fp128 => text.put("0xL").hex(first, 16).hex(second, 16),
        FloatKind::PpcFp128 => text.put("0xM").hex(first, 16).hex(second, 16),
    }
}

/// Six digits, by LLVM's own conversion, which for a few values ends one digit off.
fn six_digits(value: impl Float) -> String {
    format!("{value:#padding$.6}", padding = 0)
}

fn exact<F: Float>(text: &mut Text, bits: u128) -> &mut Text {
    let value = F::from_bits(bits);
    if value.is_finite() {
        return decimal_or_bits::<F>(text, bits);
    }
    text.put(if value.is_negative() { "-" } else { "+" });
    let quiet_bit = 1 << (F::PRECISION - 2);
    match (value.is_nan(), value.is_signaling(), bits & (quiet_bit - 1)) {
        (false, ..) => text.put("inf"),
        (_, false, 0) => text.put("qnan"),
        (_, false, payload) => write!(text, "nan(0x{payload:X})"),
        (_, true, payload) => write!(text, "snan(0x{payload:X})"),
    }
}

fn decimal_or_bits<F: Float>(text: &mut Text, bits: u128) -> &mut Text {
    let value = F::from_bits(bits);
    let decimal = six_digits(value);
    match decimal.parse::<F>() {
        Ok(read) if read == value => text.put(decimal),
        _ => write!(text, "f0x{bits:0digits$X}", digits = F::BITS / 4),
    }
}

/// In decimal if six digits give the value back, and otherwise as its bits.
fn as_double(text: &mut Text, bits: u64) -> &mut Text {
    let value = f64::from_bits(bits);
    // The standard library rules most values out far more quickly.
    let is_short = value.is_finite() && format!("{value:.5e}").parse() == Ok(value);
    let decimal = is_short.then(|| six_digits(Double::from_bits(bits.into())));
    match decimal.filter(|decimal| decimal.parse() == Ok(value)) {
        Some(decimal) => text.put(decimal),
        None => text.put("0x").hex(bits, (bits | 1).ilog2() / 4 + 1),
    }
}

/// The bits of the double that has a float's value. A NaN keeps its payload, and stays signalling if it is.
fn widen(bits: u32) -> u64 {
    let (value, wide) = (f32::from_bits(bits), u64::from(bits));
    if value.is_nan() { wide >> 31 << 63 | 0x7ff << 52 | (wide & 0x7f_ffff) << 29 } else { f64::from(value).to_bits() }
}
