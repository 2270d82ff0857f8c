//! Operand kinds, and the newtypes of their values.

use std::fmt;

use super::tables::KINDS;
use super::{Entry, Kind};

/// How the words of an operand are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Category {
    /// An id.
    Id,
    /// A number or a string.
    Literal,
    /// Two operands that repeat together.
    Composite,
    /// One enumerant, then its operands.
    ValueEnum,
    /// A set of bits, then the operands of each from the lowest up.
    BitEnum,
}

/// A value that fills one operand word.
pub trait FromWord: Copy {
    /// The value that `word` stands for.
    fn from_word(word: u32) -> Self;
}

impl FromWord for u32 {
    #[inline]
    fn from_word(word: u32) -> Self {
        word
    }
}

impl Kind {
    /// The grammar's name. Kinds of an extended set start with the name of its [`ExtSet`](super::ExtSet).
    pub fn name(self) -> &'static str {
        KINDS[self as usize].0.get()
    }

    /// How an operand of this kind is read.
    #[inline]
    pub fn category(self) -> Category {
        KINDS[self as usize].1
    }

    /// The enumerants, in order of value.
    pub fn enumerants(self) -> &'static [Entry] {
        KINDS[self as usize].2.all()
    }

    /// The enumerant with this value, or for a mask this single bit.
    #[inline]
    pub fn enumerant(self, value: u32) -> Option<&'static Entry> {
        KINDS[self as usize].2.by_number(value)
    }

    /// The enumerant with this name or alias.
    pub fn enumerant_named(self, name: impl AsRef<[u8]>) -> Option<&'static Entry> {
        KINDS[self as usize].2.by_name(name.as_ref())
    }

    /// Each set bit of a mask, lowest first, which is the order of their operands.
    #[inline]
    pub fn bits(mask: u32) -> impl Iterator<Item = u32> + Clone {
        std::iter::successors(Some(mask), |rest| Some(rest & rest.wrapping_sub(1)))
            .take_while(|&rest| rest != 0)
            .map(|rest| rest.isolate_lowest_one())
    }

    /// Writes a value by name, a mask as `A|B`, and what has no name as a number.
    pub fn display(self, value: u32, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.category() == Category::BitEnum && value.count_ones() > 1 {
            let lowest = value.isolate_lowest_one();
            self.display(lowest, f)?;
            f.write_str("|")?;
            return self.display(value ^ lowest, f);
        }
        match self.enumerant(value) {
            Some(entry) => f.write_str(entry.name()),
            None => write!(f, "{value}"),
        }
    }
}

macro_rules! enumeration {
    ($name:ident) => {
        #[doc = concat!("The value of a `", stringify!($name), "` operand.")]
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub u32);

        impl $name {
            /// The grammar's row for this value, if it has one.
            pub fn entry(self) -> Option<&'static super::Entry> {
                Kind::$name.enumerant(self.0)
            }
        }

        impl super::FromWord for $name {
            #[inline]
            fn from_word(word: u32) -> Self {
                Self(word)
            }
        }

        impl From<$name> for u32 {
            #[inline]
            fn from(value: $name) -> u32 {
                value.0
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                Kind::$name.display(self.0, f)
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                Kind::$name.display(self.0, f)
            }
        }
    };
}

macro_rules! mask {
    ($name:ident) => {
        enumeration!($name);

        impl $name {
            /// Whether any bit of `bits` is set.
            #[inline]
            pub const fn has(self, bits: Self) -> bool {
                self.0 & bits.0 != 0
            }
        }

        impl std::ops::BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }
    };
}
