//! The releases of LLVM.

use std::cmp::Ordering;
use std::fmt;

use super::since;

/// A release of LLVM. Eras compare in the order of time, and [`since`] names the release of each change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Era {
    /// Such as 3 in 3.7, or 22.
    pub major: u8,
    /// Such as 7 in 3.7. It matters only before 4.0.
    pub minor: u8,
}

// Readers and writers compare eras for each operand, so both numbers are compared in one step.
impl Ord for Era {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        let number = |era: &Self| u16::from_be_bytes([era.major, era.minor]);
        number(self).cmp(&number(other))
    }
}

impl PartialOrd for Era {
    #[inline]
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Era {
    /// The oldest release that is told apart.
    pub const OLDEST: Self = Self::new(2, 6);
    /// The release whose rules and text stand for all older ones, and that new modules start as.
    pub const BASELINE: Self = since::BASELINE;
    /// The last release that the tables describe.
    pub const NEWEST: Self = since::NEWEST;

    /// The release `major.minor`.
    pub const fn new(major: u8, minor: u8) -> Self {
        Self { major, minor }
    }

    /// The release that a producer string such as `LLVM22.1.8` names.
    pub fn of_producer(producer: &[u8]) -> Option<Self> {
        let mut numbers = producer.strip_prefix(b"LLVM")?.split(|byte| !byte.is_ascii_digit());
        let mut next = || str::from_utf8(numbers.next()?).ok()?.parse().ok();
        let major = next()?;
        Some(Self::new(major, if major < 4 { next()? } else { 0 }))
    }

    /// The release whose reader and printer a module of this one is measured against: itself, unless it is older
    /// than [`Self::BASELINE`] or newer than [`Self::NEWEST`].
    #[must_use]
    pub fn reference(self) -> Self {
        self.clamp(Self::BASELINE, Self::NEWEST)
    }
}

impl Default for Era {
    fn default() -> Self {
        Self::BASELINE
    }
}

impl fmt::Display for Era {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.major < 4 { write!(f, "{}.{}", self.major, self.minor) } else { write!(f, "{}", self.major) }
    }
}
