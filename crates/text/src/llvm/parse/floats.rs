//! Floating-point constants, as LLVM spelled them before release 23 and as it does since.

use irkit_model::llvm::{Constant, FloatKind, since};
use irkit_spec::llvm::rules::TEXT_TYPE;
use rustc_apfloat::ieee::{BFloat, Double, Half, Quad, Single, X87DoubleExtended};
use rustc_apfloat::ppc::DoubleDouble;
use rustc_apfloat::{Float, Round, Status};

use super::Parser;
use crate::parsing::{Integer, Marks, Result, fault};

/// For how many spellings the bits are kept.
const REMEMBERED: usize = 4096;

impl Parser<'_> {
    pub(super) fn float(&mut self, kind: FloatKind) -> Result<Constant> {
        let (start, literal) = (self.lexer.at, self.lexer.float_literal());
        let bits = match self.constants.floats.get(&(kind, literal)) {
            Some(&bits) => bits,
            None => {
                let bits = self.float_bits(str::from_utf8(literal).unwrap_or_default(), kind)?;
                // Code repeats a few floats, and large tables repeat none.
                if self.constants.floats.len() == REMEMBERED {
                    self.constants.floats.clear();
                }
                self.constants.floats.insert((kind, literal), bits);
                bits
            }
        };
        self.lexer.seek(start + literal.len());
        let words = match kind {
            _ if bits == 0 => return Ok(Constant::Null),
            FloatKind::X86Fp80 => [bits >> 16, bits & 0xffff],
            FloatKind::Fp128 | FloatKind::PpcFp128 => [bits, bits >> 64],
            _ => return Ok(Constant::Float(bits as u64)),
        };
        Ok(Constant::WideFloat(self.store().numbers.add(words.map(|word| word as u64))))
    }

    /// The bits of the literal at the cursor.
    #[inline(never)]
    fn float_bits(&mut self, literal: &str, kind: FloatKind) -> Result<u128> {
        if let Some(bits) = older_form(literal, kind) {
            return Ok(bits);
        }
        let is_float = literal.contains(['.', 'x']) || literal.contains("inf") || literal.contains("nan");
        if !is_float || literal.len() > Integer::MOST_DIGITS {
            return Err(self.lexer.expected("a floating-point number, such as `1.0`"));
        }
        self.is_spelled_since(since::EXACT_FLOAT_TEXT);
        let unfit =
            || fault(&TEXT_TYPE, self.lexer.at, format!("{} is no value of its type", self.token(self.lexer.at)));
        newer_form(literal, kind).ok_or_else(unfit)
    }
}

fn hexadecimal(digits: &str) -> Option<u128> {
    u128::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}

fn is_decimal(literal: &str) -> bool {
    let unsigned = literal.strip_prefix(['+', '-']).unwrap_or(literal);
    unsigned.split_once('.').is_some_and(|(whole, _)| !whole.is_empty() && whole.bytes().all(|it| it.is_ascii_digit()))
}

/// A letter and the bits of its format, or a double that the type holds exactly.
fn older_form(literal: &str, kind: FloatKind) -> Option<u128> {
    let double = match literal.strip_prefix("0x") {
        None if is_decimal(literal) => literal.parse::<f64>().ok()?.to_bits(),
        None => return None,
        Some(digits) => match (digits.split_at_checked(1)?, kind) {
            (("H", digits), FloatKind::Half) | (("R", digits), FloatKind::BFloat) => {
                return hexadecimal(digits).filter(|bits| bits >> 16 == 0);
            }
            (("K", digits), FloatKind::X86Fp80) => {
                let (high, low) = digits.split_at(digits.len().min(4));
                return Some(hexadecimal(high)? << 64 | word(low)?);
            }
            (("L", digits), FloatKind::Fp128) | (("M", digits), FloatKind::PpcFp128) => {
                let (low, high) = digits.split_at(if digits.len() < 16 { 0 } else { 16 });
                return Some(word(high)? << 64 | word(low)?);
            }
            _ => hexadecimal(digits)?.try_into().ok()?,
        },
    };
    match kind {
        FloatKind::Double => Some(double.into()),
        FloatKind::Float => narrow::<Single>(double),
        FloatKind::Half => narrow::<Half>(double),
        FloatKind::BFloat => narrow::<BFloat>(double),
        _ => None,
    }
}

fn word(digits: &str) -> Option<u128> {
    if digits.is_empty() { Some(0) } else { hexadecimal(digits).filter(|bits| bits >> 64 == 0) }
}

/// The bits of a double in a narrower format, if none is lost. A NaN keeps its payload, and stays signalling.
fn narrow<F: Float>(double: u64) -> Option<u128>
where
    Double: rustc_apfloat::FloatConvert<F>,
{
    let value = Double::from_bits(double.into());
    if value.is_nan() {
        let (fraction, dropped) = (u128::from(double) & ((1 << 52) - 1), Double::PRECISION - F::PRECISION);
        let infinity = if value.is_negative() { -F::INFINITY } else { F::INFINITY };
        return (fraction.trailing_zeros() as usize >= dropped).then(|| infinity.to_bits() | fraction >> dropped);
    }
    let mut is_inexact = false;
    let narrowed = rustc_apfloat::FloatConvert::<F>::convert(value, &mut is_inexact).value;
    (!is_inexact).then(|| narrowed.to_bits())
}

/// `f0x` and the bits, a word for an infinity or a NaN, or a number that is rounded to the type.
fn newer_form(literal: &str, kind: FloatKind) -> Option<u128> {
    if let Some(digits) = literal.strip_prefix("f0x") {
        return hexadecimal(digits).filter(|_| digits.len() == kind.bits() as usize / 4);
    }
    match kind {
        FloatKind::Half => rounded::<Half>(literal),
        FloatKind::BFloat => rounded::<BFloat>(literal),
        FloatKind::Float => rounded::<Single>(literal),
        FloatKind::Double => rounded::<Double>(literal),
        FloatKind::X86Fp80 => rounded::<X87DoubleExtended>(literal),
        FloatKind::Fp128 => rounded::<Quad>(literal),
        FloatKind::PpcFp128 => rounded::<DoubleDouble>(literal),
    }
}

fn rounded<F: Float>(literal: &str) -> Option<u128> {
    let payload = |rest: &str| hexadecimal(rest.strip_prefix("(0x")?.strip_suffix(')')?);
    let special = match literal.strip_prefix(['+', '-']) {
        Some("inf") => F::INFINITY,
        Some("qnan") => F::qnan(None),
        Some(word) if let Some(rest) = word.strip_prefix("nan") => F::qnan(Some(payload(rest)?)),
        Some(word) if let Some(rest) = word.strip_prefix("snan") => F::snan(Some(payload(rest)?)),
        _ if is_decimal(literal) || literal.contains('.') && literal.contains(['p', 'P']) => {
            let read = F::from_str_r(literal, Round::NearestTiesToEven).ok()?;
            let is_lost = read.status.contains(Status::OVERFLOW) || read.status != Status::OK && read.value.is_zero();
            return (!is_lost).then(|| read.value.to_bits());
        }
        _ => return None,
    };
    Some(if literal.starts_with('-') { -special } else { special }.to_bits())
}
