//! Floats of every width as text, such that each bit pattern survives.
//!
//! Hexadecimal floats spell infinities and NaNs by the exponent just above the finite range, as in `0x1.8p+128`.

use std::io::Write;

/// How the bits of a float are divided.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// A sign, an exponent and a fraction.
    Binary {
        /// The bits of the exponent.
        exponent: u32,
        /// The bits of the fraction.
        fraction: u32,
        /// The greatest value, if there are no infinities.
        largest: Option<u8>,
    },
    /// Eight bits of exponent, and nothing else.
    PowerOfTwo,
    /// A signed byte that counts 64ths.
    SixtyFourths,
}

/// `mantissa` times two to the power of `exponent`.
#[derive(Clone, Copy)]
struct Real {
    negative: bool,
    mantissa: u64,
    exponent: i64,
}

impl Layout {
    pub(super) const HALF: Self = Self::ieee(5, 10);
    pub(super) const SINGLE: Self = Self::ieee(8, 23);
    pub(super) const DOUBLE: Self = Self::ieee(11, 52);

    pub(super) const fn ieee(exponent: u32, fraction: u32) -> Self {
        Self::Binary { exponent, fraction, largest: None }
    }

    pub(super) const fn finite(exponent: u32, fraction: u32, largest: u8) -> Self {
        Self::Binary { exponent, fraction, largest: Some(largest) }
    }

    /// The number of bits.
    pub fn width(self) -> u32 {
        match self {
            Self::Binary { exponent, fraction, .. } => 1 + exponent + fraction,
            Self::PowerOfTwo | Self::SixtyFourths => 8,
        }
    }

    /// Appends the value: in decimal if it is a normal 32-bit or 64-bit float, and otherwise in hexadecimal.
    pub(super) fn print(self, bits: u64, out: &mut Vec<u8>) {
        let (single, double) = (f32::from_bits(bits as u32), f64::from_bits(bits));
        match self {
            Self::SINGLE if single.is_normal() || single == 0.0 => print_decimal(single.into(), 9, out),
            Self::DOUBLE if double.is_normal() || double == 0.0 => print_decimal(double, 17, out),
            _ => self.decode(bits).print_hex(out),
        }
    }

    /// The bits of a decimal or hexadecimal float. Digits that do not fit are cut off, except that a decimal is
    /// rounded to the nearest 32-bit or 64-bit float first.
    pub(super) fn parse(self, text: &str) -> Option<u64> {
        let hex = Real::parse_hex(text);
        let Self::Binary { largest, exponent, fraction } = self else {
            let real = hex.or_else(|| Some(Self::DOUBLE.decode(Self::DOUBLE.parse(text)?)))?;
            return (0..=u8::MAX.into()).find(|&bits| self.decode(bits).key() == real.key());
        };
        let (infinity, sign) = (((1 << exponent) - 1) << fraction, 1 << (exponent + fraction));
        let real = match (hex, self) {
            (Some(real), _) => real,
            (None, Self::DOUBLE) => return text.parse().ok().filter(|it: &f64| it.is_finite()).map(f64::to_bits),
            (None, _) => Self::SINGLE.decode(text.parse().ok().filter(|it: &f32| it.is_finite())?.to_bits().into()),
        };
        let magnitude = real.truncate(exponent, fraction);
        let overflows = match largest {
            Some(largest) => real.magnitude() > self.decode(largest.into()).magnitude(),
            None => magnitude.is_none_or(|magnitude| magnitude >= infinity),
        };
        (hex.is_some() || !overflows).then(|| magnitude.unwrap_or(infinity) | if real.negative { sign } else { 0 })
    }

    /// The number that the bits stand for.
    pub(crate) fn value(self, bits: u64) -> f64 {
        let Real { negative, mantissa, exponent: scale } = self.decode(bits);
        let magnitude = bits & !(u64::MAX << (self.width() - 1));
        let value = match self {
            Self::DOUBLE => return f64::from_bits(bits),
            Self::PowerOfTwo if bits == 0xFF => f64::NAN,
            Self::Binary { largest: Some(largest), .. } if magnitude > largest.into() => f64::NAN,
            Self::Binary { largest: None, exponent, fraction } if magnitude >> fraction == (1 << exponent) - 1 => {
                if mantissa.is_power_of_two() {
                    f64::INFINITY
                } else {
                    f64::NAN
                }
            }
            _ => mantissa as f64 * 2f64.powi(scale as i32),
        };
        if negative { -value } else { value }
    }

    fn decode(self, bits: u64) -> Real {
        match self {
            Self::PowerOfTwo => Real { negative: false, mantissa: 1, exponent: i64::from(bits as u8) - 127 },
            Self::SixtyFourths => {
                Real { negative: (bits as i8) < 0, mantissa: (bits as i8).unsigned_abs().into(), exponent: -6 }
            }
            Self::Binary { exponent, fraction, .. } => {
                let biased = bits >> fraction & ((1 << exponent) - 1);
                Real {
                    negative: bits >> (exponent + fraction) & 1 != 0,
                    mantissa: bits & ((1 << fraction) - 1) | u64::from(biased != 0) << fraction,
                    exponent: biased.max(1) as i64 - bias(exponent) - i64::from(fraction),
                }
            }
        }
    }
}

fn bias(exponent_bits: u32) -> i64 {
    (1 << (exponent_bits - 1)) - 1
}

impl Real {
    /// The exponent of the leading one, and the mantissa with that one in its top bit. Zero has neither.
    fn magnitude(self) -> Option<(i64, u64)> {
        let top = self.mantissa.checked_ilog2()?;
        Some((self.exponent + i64::from(top), self.mantissa << (63 - top)))
    }

    fn key(self) -> Option<(bool, (i64, u64))> {
        Some((self.negative, self.magnitude()?))
    }

    /// The exponent and fraction fields, rounded toward zero, unless the exponent is too large for its field.
    fn truncate(self, exponent_bits: u32, fraction_bits: u32) -> Option<u64> {
        let Some((exponent, mantissa)) = self.magnitude() else { return Some(0) };
        let (biased, mantissa) = (exponent + bias(exponent_bits), mantissa >> (63 - fraction_bits));
        match biased {
            ..=0 => Some(mantissa >> (1 - biased).min(63)),
            _ => (biased < 1 << exponent_bits).then(|| ((biased as u64 - 1) << fraction_bits) + mantissa),
        }
    }

    fn print_hex(self, out: &mut Vec<u8>) {
        out.extend(self.negative.then_some(b'-'));
        let Some((exponent, mantissa)) = self.magnitude() else { return out.extend(b"0x0p+0") };
        let digits = format!(".{:016x}", mantissa << 1);
        _ = write!(out, "0x1{}p{exponent:+}", digits.trim_end_matches('0').trim_end_matches('.'));
    }

    fn parse_hex(text: &str) -> Option<Self> {
        let unsigned = text.strip_prefix(['-', '+']).unwrap_or(text);
        let (digits, power) = unsigned.strip_prefix("0x").or_else(|| unsigned.strip_prefix("0X"))?.split_once('p')?;
        let (whole, fraction) = digits.split_once('.').unwrap_or((digits, ""));
        let size = power.strip_prefix(['-', '+']).unwrap_or(power);
        let size = size.chars().try_fold(None, |sum: Option<i64>, digit| {
            Some(Some((sum.unwrap_or(0) * 10 + i64::from(digit.to_digit(10)?)).min(1 << 40)))
        })??;
        let exponent = if power.starts_with('-') { -size } else { size } - 4 * fraction.len() as i64;
        let mut real = Self { negative: text.starts_with('-'), mantissa: 0, exponent };
        for digit in whole.chars().chain(fraction.chars()) {
            match (digit.to_digit(16)?, real.mantissa >> 60) {
                (digit, 0) => real.mantissa = real.mantissa << 4 | u64::from(digit),
                _ => real.exponent += 4,
            }
        }
        Some(real)
    }
}

/// As C's `%.*g`.
fn print_decimal(value: f64, precision: usize, out: &mut Vec<u8>) {
    let start = out.len() + usize::from(value.is_sign_negative());
    _ = write!(out, "{value:.*e}", precision - 1);
    // Take `d.ddde-x` apart.
    let exponent = str::from_utf8(&out[start + precision + 2..]).ok().and_then(|it| it.parse().ok()).unwrap_or(0i32);
    out.truncate(start + precision + 1);
    let is_fixed = (-4..precision as i32).contains(&exponent);
    if is_fixed && exponent >= 0 {
        out[start + 1..start + 2 + exponent as usize].rotate_left(1);
    } else if is_fixed {
        let first = out[start];
        out.splice(start..start + 2, b"0.000"[..(1 - exponent) as usize].iter().copied().chain([first]));
    }
    while out.pop_if(|last| *last == b'0').is_some() {}
    out.pop_if(|last| *last == b'.');
    if !is_fixed {
        _ = write!(out, "e{exponent:+03}");
    }
}
