//! Numbers that are yet to take the encoding of a type.

use std::fmt;

/// A number for a constant. Every integer and float of Rust converts into one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Literal {
    /// For an integer type that holds it, or for a float type.
    Int(i128),
    /// For a float type, which rounds it to its nearest value.
    Float(f64),
}

/// How a binary float with a sign divides its bits. It is no wider than an `f64` in either part.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FloatFormat {
    pub exponent: u32,
    pub fraction: u32,
    /// The bits of the greatest value, if the format has no infinities.
    pub largest: Option<u8>,
}

impl Literal {
    /// The number, if it is an integer from `least` to `greatest`.
    pub(crate) fn within(self, least: i128, greatest: i128) -> Option<i128> {
        let Self::Int(value) = self else { return None };
        (least..=greatest).contains(&value).then_some(value)
    }

    pub(crate) fn to_f64(self) -> f64 {
        match self {
            Self::Int(value) => value as f64,
            Self::Float(value) => value,
        }
    }

    /// The bits of the nearest float, unless rounding would make the number zero or take it out of range.
    pub(crate) fn to_float(self, FloatFormat { exponent, fraction, largest }: FloatFormat) -> Option<u64> {
        let value = self.to_f64();
        if fraction == f64::MANTISSA_DIGITS - 1 {
            return Some(value.to_bits());
        }
        let infinity = ((1 << exponent) - 1) << fraction;
        let sign = u64::from(value.is_sign_negative()) << (exponent + fraction);
        if !value.is_finite() {
            let quiet = u64::from(value.is_nan()) << (fraction - 1);
            return largest.is_none().then_some(sign | infinity | quiet);
        }
        // Subnormal numbers have the scale of the least normal one.
        let least_scale = 2 - (1 << (exponent - 1));
        let scale = ((value.abs().to_bits() >> 52) as i32 - 1023).max(least_scale);
        let steps = (value.abs() * 2f64.powi(fraction as i32 - scale)).round_ties_even() as u64;
        // The leading one of a normal number carries into the exponent.
        let magnitude = (((scale - least_scale) as u64) << fraction) + steps;
        let fits = magnitude <= largest.map_or(infinity - 1, u64::from) && (magnitude == 0) == (value == 0.0);
        fits.then_some(sign | magnitude)
    }

    /// The biased exponent, if the number is a power of two that a byte of exponent and no fraction can hold.
    pub(crate) fn to_power_of_two(self) -> Option<u64> {
        (0..255).find(|&bits| 2f64.powi(bits as i32 - 127) == self.to_f64())
    }
}

macro_rules! literals {
    ($variant:ident: $($ty:ty),*) => {$(
        impl From<$ty> for Literal {
            fn from(value: $ty) -> Self {
                Self::$variant(value.into())
            }
        }
    )*};
}

literals!(Int: i8, i16, i32, i64, i128, u8, u16, u32, u64);
literals!(Float: f32, f64);

impl fmt::Display for Literal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Int(value) => value.fmt(f),
            Self::Float(value) => write!(f, "{value:?}"),
        }
    }
}
