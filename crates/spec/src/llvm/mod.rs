//! LLVM bitcode: blocks, records and their layouts, instructions, attributes and debug-info nodes.

#[rustfmt::skip]
#[path = "generated/rules.rs"]
pub mod rules;

#[rustfmt::skip]
#[path = "generated/attributes.rs"]
mod attributes;
#[rustfmt::skip]
#[path = "generated/enums.rs"]
mod enums;
#[rustfmt::skip]
#[path = "generated/intrinsics.rs"]
mod intrinsics;
#[rustfmt::skip]
#[path = "generated/metadata.rs"]
mod metadata;
#[rustfmt::skip]
#[path = "generated/records.rs"]
mod records;
#[rustfmt::skip]
#[path = "generated/retired.rs"]
mod retired_intrinsics;
#[rustfmt::skip]
#[path = "generated/signatures.rs"]
mod signatures;

pub mod check;

mod attribute;
mod intrinsic;
mod layout;
mod node;
mod retired;

use std::fmt;

pub use self::{attribute::*, attributes::*, enums::*, intrinsic::*, layout::*, metadata::*, node::*, records::*};
pub use retired::*;
pub use retired_intrinsics::ELEMENT_TYPED;

/// A release of LLVM. Eras compare in the order of time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Era {
    /// Such as 3 in 3.7, or 22.
    pub major: u8,
    /// Such as 7 in 3.7. It matters only before 4.0.
    pub minor: u8,
}

impl Era {
    /// The oldest release that is told apart.
    pub const OLDEST: Self = Self::new(2, 6);
    /// The release that the tables describe.
    pub const CURRENT: Self = Self::new(22, 0);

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
}

impl Default for Era {
    fn default() -> Self {
        Self::CURRENT
    }
}

impl fmt::Display for Era {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.major < 4 { write!(f, "{}.{}", self.major, self.minor) } else { write!(f, "{}", self.major) }
    }
}
