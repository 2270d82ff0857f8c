//! Attributes: the facts about an operation or a function that are not values.

use irkit_spec::tile::{AttributeKind, FieldKind};

use super::{StringId, TypeId};

/// Keys and values, in the producer's order.
pub type Dictionary = Vec<(StringId, Attribute)>;

/// An attribute.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Attribute {
    /// An integer of a type, extended with zeros.
    Integer(TypeId, u64),
    /// The bits of a float of a type.
    Float(TypeId, u64),
    /// True or false.
    Bool(bool),
    /// A type.
    Type(TypeId),
    /// A string.
    String(StringId),
    /// A list of attributes.
    Array(Vec<Attribute>),
    /// Attributes by name.
    Dictionary(Dictionary),
    /// A dictionary of hints for each architecture.
    Hints(Dictionary),
    /// The predicate that elements are multiples of a number.
    DivBy {
        /// The number.
        divisor: u64,
        /// The predicate holds only for the first of each run of this many elements.
        every: Option<i64>,
        /// The dimension of those runs.
        along: Option<i64>,
    },
    /// The predicate that blocks of this shape hold one value each.
    SameElements(Vec<i64>),
    /// The predicate that elements lie in a range.
    Bounded {
        /// The least value.
        lower: Option<i64>,
        /// The greatest value.
        upper: Option<i64>,
    },
    /// A number whose width the operation's row gives.
    Number(i64),
    /// Numbers or truth values whose width the operation's row gives.
    Numbers(Vec<i64>),
}

impl Attribute {
    /// The kind that tags it in the bytes. Bare numbers have none, and can only be fields of operations.
    pub fn kind(&self) -> Option<AttributeKind> {
        Some(match self {
            Self::Integer(..) => AttributeKind::Integer,
            Self::Float(..) => AttributeKind::Float,
            Self::Bool(_) => AttributeKind::Bool,
            Self::Type(_) => AttributeKind::Type,
            Self::String(_) => AttributeKind::String,
            Self::Array(_) => AttributeKind::Array,
            Self::Dictionary(_) => AttributeKind::Dictionary,
            Self::Hints(_) => AttributeKind::Hints,
            Self::DivBy { .. } => AttributeKind::DivBy,
            Self::SameElements(_) => AttributeKind::SameElements,
            Self::Bounded { .. } => AttributeKind::Bounded,
            Self::Number(_) | Self::Numbers(_) => return None,
        })
    }

    /// Whether a field of this kind can hold it.
    #[inline]
    pub fn suits(&self, field: FieldKind) -> bool {
        matches!(
            (self, field),
            (Self::Number(_), FieldKind::I32 | FieldKind::I64)
                | (Self::Numbers(_), FieldKind::I32s | FieldKind::Bools)
                | (Self::Bool(_), FieldKind::Bool)
                | (Self::Array(_), FieldKind::Array)
                | (Self::Hints(_), FieldKind::Hints)
                | (_, FieldKind::Predicate)
        )
    }

    /// The attribute itself, and all that it holds at any depth.
    pub fn nested(&self) -> impl Iterator<Item = &Attribute> {
        let mut pending = Vec::new();
        std::iter::successors(Some(self), move |outer| {
            pending.extend(outer.items().iter().chain(outer.entries().iter().map(|(_, value)| value)));
            pending.pop()
        })
    }

    /// The items of an array, and nothing for any other attribute.
    pub fn items(&self) -> &[Attribute] {
        if let Self::Array(items) = self { items } else { &[] }
    }

    /// The entries of a dictionary or of hints, and nothing for any other attribute.
    pub fn entries(&self) -> &[(StringId, Attribute)] {
        if let Self::Dictionary(entries) | Self::Hints(entries) = self { entries } else { &[] }
    }
}
