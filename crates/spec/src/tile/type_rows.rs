//! The rows of `spec/tile/types.spec`.

use super::{DebugField, DebugKind, Piece, TypeField, TypeKind, Version};

/// The row of a section.
#[derive(Debug)]
pub struct SectionSpec {
    /// Its name.
    pub name: &'static str,
    /// Its id in the bytes.
    pub code: u8,
    /// What the alignment of its payload is a multiple of.
    pub alignment: u64,
    /// The version that brought it.
    pub since: Version,
}

/// The row of an enumeration.
#[derive(Debug)]
pub struct EnumSpec {
    /// Its name, in words.
    pub name: &'static str,
    /// The name of each value, from 0, and the version that brought it.
    pub values: &'static [(&'static str, Version)],
}

impl EnumSpec {
    /// The name of a value, if it is known.
    pub fn name_of(&self, value: u32) -> Option<&'static str> {
        self.values.get(value as usize).map(|value| value.0)
    }

    /// The version that brought a value, if it is known.
    pub fn since(&self, value: u32) -> Option<Version> {
        self.values.get(value as usize).map(|value| value.1)
    }
}

/// The row of a kind of type.
#[derive(Debug)]
pub struct TypeSpec {
    /// Its name in text.
    pub name: &'static str,
    /// Its tag in the bytes.
    pub code: u8,
    /// The version that brought it.
    pub since: Version,
    /// The width of a number, and 0 for any other type.
    pub bits: u32,
    /// The layout of a float.
    pub float: Option<FloatFormat>,
    /// What its inner type may be: the pointee, the element, or the tensor view of a tile view.
    pub inner: TypeSet,
    /// Its fields in the order of the bytes, each with the version that brought it.
    pub fields: &'static [(TypeField, Version)],
}

impl TypeSpec {
    /// The version that brought a field, if the type has it.
    pub fn since_of(&self, field: TypeField) -> Option<Version> {
        self.fields.iter().find(|row| row.0 == field).map(|row| row.1)
    }
}

impl TypeKind {
    /// Whether this is an integer.
    pub fn is_integer(self) -> bool {
        self.spec().bits > 0 && !self.is_float()
    }

    /// Whether this is a float.
    pub fn is_float(self) -> bool {
        self.spec().float.is_some()
    }

    /// Whether this is a tensor view, or a view of one.
    pub fn is_view(self) -> bool {
        self == Self::TensorView || self.spec().inner.contains(Self::TensorView)
    }
}

/// How a float uses its bits.
#[derive(Clone, Copy, Debug)]
pub struct FloatFormat {
    /// The width of the exponent.
    pub exponent: u32,
    /// Whether it has a sign bit.
    pub signed: bool,
    /// Which patterns are not finite.
    pub special: Special,
}

/// The patterns of a float that are not finite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Special {
    /// Those with the highest exponent.
    Ieee,
    /// Only the NaN whose exponent and fraction are all ones.
    AllOnes,
    /// None.
    Nothing,
}

/// A set of kinds of types.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TypeSet(pub(super) u32);

impl TypeSet {
    /// Whether the kind is in the set.
    #[inline]
    pub fn contains(self, kind: TypeKind) -> bool {
        self.0 >> kind as u32 & 1 != 0
    }

    /// The kinds in the set.
    pub fn iter(self) -> impl Iterator<Item = TypeKind> {
        TypeKind::ALL.iter().copied().filter(move |&kind| self.contains(kind))
    }
}

/// The types that an operand or a result may have, as the set of traits that they may show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Class(u64);

impl Class {
    const RANKED: u64 = 1 << 62;
    const MULTICAST: u64 = 1 << 63;

    pub(super) const fn new(kinds: TypeSet, elements: TypeSet, scalar: bool, multicast: bool) -> Self {
        let traits = (!scalar as u64 * Self::RANKED) | (multicast as u64 * Self::MULTICAST);
        Self(kinds.0 as u64 | (elements.0 as u64) << 32 | traits)
    }

    /// The smallest class that holds a type.
    pub fn of(kind: TypeKind, element: TypeKind, scalar: bool, multicast: bool) -> Self {
        Self::new(TypeSet(1 << kind as u32), TypeSet(1 << element as u32), scalar, multicast)
    }

    /// Whether every type of `other` is in this class.
    #[inline]
    pub fn contains(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// The kinds of types in the class.
    pub fn kinds(self) -> TypeSet {
        TypeSet(self.0 as u32)
    }

    /// Their element types.
    pub fn elements(self) -> TypeSet {
        TypeSet(((self.0 & !Self::RANKED & !Self::MULTICAST) >> 32) as u32)
    }

    /// Whether they all have rank 0.
    pub fn is_scalar(self) -> bool {
        self.0 & Self::RANKED == 0
    }

    /// Whether they may be marked multicast.
    pub fn has_multicast(self) -> bool {
        self.0 & Self::MULTICAST != 0
    }
}

/// The row of a kind of attribute.
#[derive(Debug)]
pub struct AttributeSpec {
    /// Its name.
    pub name: &'static str,
    /// Its tag in the bytes.
    pub code: u8,
    /// The version that brought it.
    pub since: Version,
}

/// The row of a kind of debug node.
#[derive(Debug)]
pub struct DebugSpec {
    /// Its name.
    pub name: &'static str,
    /// Its tag in the bytes.
    pub code: u8,
    /// The stem of its alias in text.
    pub alias: &'static str,
    /// Its fields, in the order of the bytes.
    pub fields: &'static [DebugFieldSpec],
    /// Its text.
    pub text: &'static [Piece],
}

/// A field of a debug node.
#[derive(Debug)]
pub struct DebugFieldSpec {
    /// Which one it is.
    pub field: DebugField,
    /// What it holds.
    pub kind: DebugValue,
    /// The version that brought it.
    pub since: Version,
}

/// What a field of a debug node holds.
#[derive(Clone, Copy, Debug)]
pub enum DebugValue {
    /// A number.
    Number,
    /// The index of a string.
    String,
    /// The number of a node of one of these kinds.
    Node(&'static [DebugKind]),
}
