//! Sets of traits, attributes and kinds of metadata, with one bit for each member.

use std::ops::{BitAnd, BitOr, BitOrAssign};

use crate::llvm::{AttributeKind, NodeKind};

/// Declares a set that has one bit for each member.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($bits:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $name($bits);

        impl $name {
            /// The empty set.
            pub const NONE: Self = Self(0);

            /// The members of either set. Unlike `|`, it can make a constant.
            #[inline]
            pub const fn or(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }

            /// The members that the other set lacks.
            #[inline]
            pub const fn without(self, other: Self) -> Self {
                Self(self.0 & !other.0)
            }

            /// Whether the sets share a member.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }
        }

        impl BitOr for $name {
            type Output = Self;

            #[inline]
            fn bitor(self, other: Self) -> Self {
                self.or(other)
            }
        }

        impl BitOrAssign for $name {
            #[inline]
            fn bitor_assign(&mut self, other: Self) {
                self.0 |= other.0;
            }
        }

        impl BitAnd for $name {
            type Output = Self;

            #[inline]
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }
    };
}

bit_set! {
    /// Some of the [`traits`] that a type can have.
    Traits(u32)
}

impl Traits {
    /// For a scalar's traits, those that say of a vector that it has such elements.
    pub const fn in_vector(self) -> Self {
        Self((self.0 & 0xf) << 4)
    }
}

/// What can be true of a type.
pub mod traits {
    use super::Traits;

    /// An integer.
    pub const INTEGER: Traits = Traits(1);
    /// A floating-point number.
    pub const FLOAT: Traits = Traits(1 << 1);
    /// A pointer.
    pub const POINTER: Traits = Traits(1 << 2);
    /// `i1`
    pub const BOOL: Traits = Traits(1 << 3);
    /// A vector of integers.
    pub const INTEGER_VECTOR: Traits = INTEGER.in_vector();
    /// A vector of floating-point numbers.
    pub const FLOAT_VECTOR: Traits = FLOAT.in_vector();
    /// A vector of pointers.
    pub const POINTER_VECTOR: Traits = POINTER.in_vector();
    /// A vector of `i1`.
    pub const BOOL_VECTOR: Traits = BOOL.in_vector();
    /// Any vector.
    pub const VECTOR: Traits = Traits(1 << 8);
    /// A vector that is not scalable.
    pub const FIXED_VECTOR: Traits = Traits(1 << 9);
    /// It has a size.
    pub const SIZED: Traits = Traits(1 << 10);
    /// `token`
    pub const TOKEN: Traits = Traits(1 << 11);
    /// Anything but a token.
    pub const SELECTABLE: Traits = Traits(1 << 12);
    /// A token, or a target type that is as restricted.
    pub const TOKEN_LIKE: Traits = Traits(1 << 13);
    /// It is or holds a scalable vector.
    pub const SCALABLE: Traits = Traits(1 << 14);
    /// It is or holds a target type that cannot be on the stack.
    pub const NOT_LOCAL: Traits = Traits(1 << 15);
    /// It is or holds a target type that cannot be in a global.
    pub const NOT_GLOBAL: Traits = Traits(1 << 16);
    /// No value has it: `void`, a function type or an opaque structure.
    pub const VALUELESS: Traits = Traits(1 << 17);
    /// `metadata`
    pub const METADATA: Traits = Traits(1 << 18);
    /// `x86_amx`
    pub const AMX: Traits = Traits(1 << 19);
    /// Its alignment is more than 4 GiB.
    pub const OVERALIGNED: Traits = Traits(1 << 20);
    /// An array of floats, of vectors of them, or of such arrays.
    pub const FLOAT_ARRAY: Traits = Traits(1 << 21);
    /// A literal structure whose fields are all one float, or one vector of them.
    pub const FLOAT_STRUCT: Traits = Traits(1 << 22);
    /// It can be the element of a vector.
    pub const LANE: Traits = Traits(1 << 23);
    /// A target type that has no `zeroinitializer`.
    pub const NO_ZERO: Traits = Traits(1 << 24);
    /// A byte type, or a vector of one.
    pub const BYTES: Traits = Traits(1 << 25);
}

bit_set! {
    /// A set of attributes.
    AttributeSet(u128)
}

impl AttributeSet {
    /// The set of these kinds. Unknown ones may be left out.
    pub const fn of(mut kinds: &[AttributeKind]) -> Self {
        let mut bits = 0;
        while let [kind, rest @ ..] = kinds {
            bits |= if kind.0 < u128::BITS { 1 << kind.0 } else { 0 };
            kinds = rest;
        }
        Self(bits)
    }

    /// Whether it has this kind.
    #[inline]
    pub fn has(self, kind: AttributeKind) -> bool {
        self.intersects(Self::of(&[kind]))
    }

    /// Its kinds, in ascending order.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = AttributeKind> {
        let rests = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(|bits| AttributeKind(bits.trailing_zeros()))
    }
}

bit_set! {
    /// A set of kinds of metadata.
    Kinds(u64)
}

impl Kinds {
    /// An absent operand.
    pub const NULL: Self = Self(1 << 63);
    /// A string.
    pub const STRING: Self = Self(1 << 62);
    /// A constant or a global.
    pub const CONSTANT: Self = Self(1 << 61);
    /// A value of a function.
    pub const VALUE: Self = Self(1 << 60);

    /// Anything, even null.
    pub const ALL: Self = Self(u64::MAX);

    /// A kind of node.
    #[inline]
    pub const fn node(kind: NodeKind) -> Self {
        Self(1 << kind as u32)
    }

    /// A single kind in one byte.
    #[inline]
    pub const fn to_byte(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// The kind that [`Self::to_byte`] gave this for.
    #[inline]
    pub const fn from_byte(byte: u8) -> Self {
        Self(1 << (byte % 64))
    }
}
