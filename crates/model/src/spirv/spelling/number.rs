//! Literal numbers of every type, to and from text.

use core::fmt::NumBuffer;
use std::io::Write;

use irkit_spec::spirv::FPEncoding;

use super::float::Layout;
use crate::spirv::NumberType;

/// The type of a `LiteralInteger`.
pub const U32: NumberType = NumberType::Int { width: 32, signed: false };
/// The type of a negative literal that has no other.
pub const I32: NumberType = NumberType::Int { width: 32, signed: true };
/// The type of a `LiteralFloat`.
pub const F32: NumberType = NumberType::Float { width: 32, encoding: None };

/// Each encoding, with the friendly name of its type.
const ENCODINGS: [(FPEncoding, &str, Layout); 8] = [
    (FPEncoding::BFloat16KHR, "bfloat16", Layout::ieee(8, 7)),
    (FPEncoding::Float8E4M3EXT, "fp8e4m3", Layout::finite(4, 3, 0x7E)),
    (FPEncoding::Float8E5M2EXT, "fp8e5m2", Layout::ieee(5, 2)),
    (FPEncoding::Float6E2M3EXT, "fp6e2m3", Layout::finite(2, 3, 0x1F)),
    (FPEncoding::Float6E3M2EXT, "fp6e3m2", Layout::finite(3, 2, 0x1F)),
    (FPEncoding::Float4E2M1EXT, "fp4e2m1", Layout::finite(2, 1, 0x7)),
    (FPEncoding::Float8UnsignedE8M0EXT, "fp8e8m0", Layout::PowerOfTwo),
    (FPEncoding::MXInt8EXT, "mxint8", Layout::SixtyFourths),
];

/// The friendly name and the layout of a float type, if it is a known one. With an encoding, the width plays no part.
pub fn float_type(width: u32, encoding: Option<FPEncoding>) -> Option<(&'static str, Layout)> {
    match (width, encoding) {
        (_, Some(encoding)) => ENCODINGS.iter().find(|row| row.0 == encoding).map(|&(_, name, layout)| (name, layout)),
        (16, _) => Some(("half", Layout::HALF)),
        (32, _) => Some(("float", Layout::SINGLE)),
        (64, _) => Some(("double", Layout::DOUBLE)),
        _ => None,
    }
}

/// Whether a type has the width that its encoding calls for.
pub fn has_right_width(ty: NumberType) -> bool {
    match ty {
        NumberType::Float { width, encoding } => float_type(width, encoding).is_none_or(|(_, it)| it.width() == width),
        NumberType::Int { .. } => true,
    }
}

pub(crate) fn bits_of(words: &[u32]) -> u64 {
    words.iter().rev().fold(0, |bits, &word| bits << 32 | u64::from(word))
}

/// Whether the syntax has a number for a literal. The bits above its width must be zero, or copies of its sign.
#[inline]
pub fn is_plain(ty: NumberType, words: &[u32]) -> bool {
    let Some(spare) = 64u32.checked_sub(ty.width()).filter(|&spare| spare < 64) else { return false };
    let bits = bits_of(words);
    match ty {
        NumberType::Int { signed: true, .. } => {
            let extended = ((bits << spare) as i64 >> spare) as u64;
            if words.len() == 1 { extended as u32 == bits as u32 } else { extended == bits }
        }
        NumberType::Int { .. } => bits.leading_zeros() >= spare,
        NumberType::Float { width, encoding } => {
            float_type(width, encoding).is_some() && has_right_width(ty) && bits.leading_zeros() >= spare
        }
    }
}

/// Appends a literal. One that is not [plain](is_plain) is written as raw words, which assemble to the same.
pub fn print(ty: NumberType, words: &[u32], out: &mut Vec<u8>) {
    if is_plain(ty, words) { print_value(ty, words, out) } else { print_raw(words, out) }
}

/// Appends the value of a literal as `spirv-dis` reads it, whatever its spare bits are.
pub fn print_value(ty: NumberType, words: &[u32], out: &mut Vec<u8>) {
    let bits = bits_of(words);
    match (ty, words.len()) {
        (NumberType::Int { signed: true, .. }, 1) => {
            out.extend((bits as i32).format_into(&mut NumBuffer::new()).as_bytes())
        }
        (NumberType::Int { signed: true, .. }, 2) => {
            out.extend((bits as i64).format_into(&mut NumBuffer::new()).as_bytes())
        }
        (NumberType::Int { .. }, 1 | 2) => out.extend(bits.format_into(&mut NumBuffer::new()).as_bytes()),
        (NumberType::Float { width, encoding }, _)
            if let Some((_, layout)) = float_type(width, encoding).filter(|_| has_right_width(ty)) =>
        {
            layout.print(bits, out)
        }
        _ => print_raw(words, out),
    }
}

fn print_raw(words: &[u32], out: &mut Vec<u8>) {
    for (index, word) in words.iter().enumerate() {
        _ = write!(out, "{}!{word}", if index > 0 { " " } else { "" });
    }
}

/// A number as C writes it, in decimal, hexadecimal or octal.
#[inline]
pub fn parse_unsigned(text: &[u8]) -> Option<u64> {
    let (radix, digits) = match text.strip_prefix(b"+").unwrap_or(text) {
        [] => return None,
        [b'0', b'x' | b'X', digits @ ..] if !digits.is_empty() => (16, digits),
        [b'0', digits @ ..] => (8, digits),
        digits => (10, digits),
    };
    digits.iter().try_fold(0u64, |sum, &digit| {
        sum.checked_mul(radix.into())?.checked_add(char::from(digit).to_digit(radix)?.into())
    })
}

/// The bits of a literal, with a signed integer's sign extended.
pub fn parse(ty: NumberType, text: &[u8]) -> Option<u64> {
    match ty {
        NumberType::Float { width, encoding } => float_type(width, encoding)?.1.parse(str::from_utf8(text).ok()?),
        NumberType::Int { width, signed } => {
            let spare = 64u32.checked_sub(width).filter(|&spare| spare < 64)?;
            let largest = u64::MAX >> spare >> u32::from(signed);
            match text {
                [b'-', b'+', ..] => None,
                [b'-', digits @ ..] => {
                    parse_unsigned(digits).filter(|&it| signed && it <= largest + 1).map(u64::wrapping_neg)
                }
                // Hexadecimal spells the bits, so it may set the sign.
                [b'0', b'x' | b'X', ..] if signed => parse_unsigned(text)
                    .filter(|&it| it <= u64::MAX >> spare)
                    .map(|it| ((it << spare) as i64 >> spare) as u64),
                _ => parse_unsigned(text).filter(|&it| it <= largest),
            }
        }
    }
}

/// What to call the type in a message.
pub fn describe(ty: NumberType) -> String {
    match ty {
        NumberType::Int { width, signed: true } => format!("a signed {width}-bit integer"),
        NumberType::Int { width, signed: false } => format!("an unsigned {width}-bit integer"),
        NumberType::Float { encoding: Some(encoding), .. } => format!("a {encoding} float"),
        NumberType::Float { width, .. } => format!("a {width}-bit float"),
    }
}
