//! A number in the encoding of its type.

use super::NumberType;
use super::spelling::{Layout, number};
use crate::literal::FloatFormat;
use crate::{EditError, EditErrorKind, Literal};

impl NumberType {
    /// The number that the words of a literal stand for, if the type is a known one of at most 64 bits.
    pub fn decode(self, words: &[u32]) -> Option<Literal> {
        let spare = 64u32.checked_sub(self.width()).filter(|&spare| spare < 64)?;
        let bits = number::bits_of(words) << spare;
        Some(match self {
            Self::Int { signed: true, .. } => (bits as i64 >> spare).into(),
            Self::Int { signed: false, .. } => (bits >> spare).into(),
            Self::Float { width, encoding } => number::float_type(width, encoding)?.1.value(bits >> spare).into(),
        })
    }

    /// Appends the words of a number. The integers of a kernel have no signedness, so they take negative numbers too.
    pub(super) fn encode(self, value: Literal, is_kernel: bool, words: &mut Vec<u32>) -> Result<(), EditError> {
        let misfit = || EditError::new(EditErrorKind::Literal, format!("{value} is not {}", number::describe(self)));
        let bits = self.bits(value, is_kernel).ok_or_else(misfit)?;
        words.push(bits as u32);
        words.extend((self.width() > 32).then_some((bits >> 32) as u32));
        Ok(())
    }

    fn bits(self, value: Literal, is_kernel: bool) -> Option<u64> {
        let width = Some(self.width()).filter(|width| (1..=64).contains(width) && number::has_right_width(self))?;
        let half = 1 << (width - 1);
        match self {
            Self::Int { signed: true, .. } => value.within(-half, half - 1).map(|it| it as u64),
            Self::Int { signed: false, .. } => {
                value.within(if is_kernel { -half } else { 0 }, 2 * half - 1).map(|it| it.rem_euclid(2 * half) as u64)
            }
            Self::Float { encoding, .. } => match number::float_type(width, encoding)?.1 {
                Layout::Binary { exponent, fraction, largest } => {
                    value.to_float(FloatFormat { exponent, fraction, largest })
                }
                Layout::PowerOfTwo => value.to_power_of_two(),
                Layout::SixtyFourths => {
                    let steps = (value.to_f64() * 64.0).round_ties_even();
                    let fits = (-128.0..128.0).contains(&steps) && (steps == 0.0) == (value.to_f64() == 0.0);
                    fits.then(|| u64::from(steps as i8 as u8))
                }
            },
        }
    }
}
