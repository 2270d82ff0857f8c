//! The vocabulary of the verifier's regular rules, which are the rows of `spec/llvm/checks/`.

use super::signatures::{PATTERNS, STARTS};
use super::{AttributeKind, DwarfTag, Era, FixedKind, Intrinsic, NodeKind, Opcode, Reference};
use crate::Rule;

#[rustfmt::skip]
#[path = "generated/checks.rs"]
mod rows;

pub use rows::*;

/// What can be true of a type, one bit each.
#[allow(missing_docs)]
pub mod traits {
    pub const INTEGER: u32 = 1;
    pub const FLOAT: u32 = 1 << 1;
    pub const POINTER: u32 = 1 << 2;
    pub const BOOL: u32 = 1 << 3;
    /// How far each of the four above is shifted for a vector of such.
    pub const VECTOR_SHIFT: u32 = 4;
    pub const INTEGER_VECTOR: u32 = INTEGER << VECTOR_SHIFT;
    pub const FLOAT_VECTOR: u32 = FLOAT << VECTOR_SHIFT;
    pub const POINTER_VECTOR: u32 = POINTER << VECTOR_SHIFT;
    pub const BOOL_VECTOR: u32 = BOOL << VECTOR_SHIFT;
    pub const VECTOR: u32 = 1 << 8;
    pub const FIXED_VECTOR: u32 = 1 << 9;
    pub const SIZED: u32 = 1 << 10;
    pub const TOKEN: u32 = 1 << 11;
    /// Anything but a token.
    pub const SELECTABLE: u32 = 1 << 12;
    /// A token, or a target type that is as restricted.
    pub const TOKEN_LIKE: u32 = 1 << 13;
    /// It is or holds a scalable vector.
    pub const SCALABLE: u32 = 1 << 14;
    /// It is or holds a target type that cannot be on the stack.
    pub const NOT_LOCAL: u32 = 1 << 15;
    /// It is or holds a target type that cannot be in a global.
    pub const NOT_GLOBAL: u32 = 1 << 16;
    /// No value has it: `void`, a function type or an opaque structure.
    pub const VALUELESS: u32 = 1 << 17;
    pub const METADATA: u32 = 1 << 18;
    pub const AMX: u32 = 1 << 19;
    /// Its alignment is more than 4 GiB.
    pub const OVERALIGNED: u32 = 1 << 20;
}

/// The types that have one of some [`traits`].
#[derive(Clone, Copy, Debug)]
pub struct TypeSet {
    /// The traits.
    pub any_of: u32,
    /// How a message describes it.
    pub text: &'static str,
}

/// What a [`Term`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The result.
    Result,
    /// An operand, counted from 0, or from the end if negative.
    Operand(i8),
}

/// What a [`Term`] demands. `spec/llvm/checks/operations.spec` explains each.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Test {
    Is(&'static TypeSet),
    Same(Subject),
    Element(Subject),
    Shaped(Subject),
    Narrower(Subject),
    Wider(Subject),
    Member(Subject),
    Bits(u32),
    Within(i64, i64),
    Multiple(u32),
    Text(&'static [&'static str]),
    From(&'static [Opcode]),
    Call(&'static str),
    Constant,
    Function,
}

/// One condition on an operation.
#[derive(Clone, Copy, Debug)]
pub struct Term(pub Subject, pub Test);

/// The conditions on the operands of an opcode.
#[derive(Debug)]
pub struct OperationRule {
    /// The rule that they are part of.
    pub rule: &'static Rule,
    /// The conditions.
    pub terms: &'static [Term],
}

/// The conditions on an operand bundle.
#[derive(Debug)]
pub struct BundleRule {
    /// Its tag.
    pub tag: &'static str,
    /// The first release that checked it.
    pub since: Era,
    /// How many operands it has, if that is fixed.
    pub count: Option<usize>,
    /// The conditions on them.
    pub terms: &'static [Term],
}

/// Names of intrinsics, after `llvm.`. One that ends in `*` stands for all that start so.
#[derive(Clone, Copy, Debug)]
pub struct Names(pub &'static [&'static str]);

impl Names {
    /// Whether the intrinsic is among them.
    pub fn contains(self, intrinsic: Intrinsic) -> bool {
        let name = intrinsic.name();
        self.0.iter().any(|entry| entry.strip_suffix('*').map_or(*entry == name, |start| name.starts_with(start)))
    }
}

/// Conditions on the calls of some intrinsics.
#[derive(Debug)]
pub struct IntrinsicRule {
    /// Which intrinsics.
    pub names: Names,
    /// The first release that checked them.
    pub since: Era,
    /// The regular conditions.
    pub terms: &'static [Term],
    /// The others.
    pub checks: &'static [IntrinsicCheck],
}

/// A set of attributes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AttributeSet(pub u128);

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
        self.0 & Self::of(&[kind]).0 != 0
    }

    /// The kinds in both sets.
    #[inline]
    pub fn common(self, other: Self) -> impl Iterator<Item = AttributeKind> {
        let rests = std::iter::successors(Some(self.0 & other.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rests.take_while(|&bits| bits != 0).map(|bits| AttributeKind(bits.trailing_zeros()))
    }
}

/// The values that a string attribute may have.
#[derive(Clone, Copy, Debug)]
pub enum StringForm {
    /// One of these.
    OneOf(&'static [&'static str]),
    /// An unsigned 32-bit number.
    Decimal,
    /// Anything but nothing.
    Filled,
    /// Features, each after `+` or `-`.
    Features,
    /// One or two ways to treat denormal numbers.
    Denormal,
}

/// The operands of a metadata tuple.
#[derive(Debug)]
pub struct Shape {
    /// How a message describes it.
    pub text: &'static str,
    /// The first operands.
    pub items: &'static [Item],
    /// How many of those every such tuple has.
    pub required: usize,
    /// Any further ones.
    pub rest: Option<Item>,
}

/// An operand of a [`Shape`]. `spec/llvm/checks/metadata.spec` explains each.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs)]
pub enum Item {
    Any,
    String,
    Name,
    Suffix(&'static str),
    Words(&'static [&'static str]),
    Int,
    Bits(u32),
    Zero,
    Constant,
    Pointer,
    Function,
    Null,
    Itself,
    Group,
    Tuple(&'static Shape),
    Either(&'static Item, &'static Item),
}

/// Conditions on one kind of attachment.
#[derive(Debug)]
pub struct AttachmentRule {
    /// The first release that checked them.
    pub since: Era,
    /// The instructions that may have it, or none if all may.
    pub on: &'static [Opcode],
    /// The type of their result.
    pub result: Option<&'static TypeSet>,
    /// The form of the node.
    pub shape: Item,
}

/// A set of kinds of metadata: a bit for each [`NodeKind`], and those below.
#[derive(Clone, Copy, Debug)]
pub struct Kinds {
    /// The kinds.
    pub bits: u64,
    /// How a message describes it.
    pub text: &'static str,
}

impl Kinds {
    /// The bit for an absent operand.
    pub const NULL: u64 = 1 << 63;
    /// The bit for a string.
    pub const STRING: u64 = 1 << 62;
    /// The bit for a constant or a global.
    pub const CONSTANT: u64 = 1 << 61;
    /// The bit for a value of a function.
    pub const VALUE: u64 = 1 << 60;

    /// The bit for a kind of node.
    #[inline]
    pub const fn bit(kind: NodeKind) -> u64 {
        1 << kind as u32
    }
}

/// What a field of a debug-info node may hold.
#[derive(Debug)]
pub struct FieldRule {
    /// The field.
    pub field: Reference,
    /// Its spelling.
    pub name: &'static str,
    /// What it may hold.
    pub kinds: Kinds,
    /// What the operands of that may be.
    pub items: Option<Kinds>,
    /// The only tag under which it may be set.
    pub only: Option<DwarfTag>,
    /// The first release in which the field had this meaning.
    pub from: Era,
    /// The first release that checked it.
    pub since: Era,
}

/// The regular conditions on one kind of debug-info node.
#[derive(Debug)]
pub struct NodeRule {
    /// Its tags, or none if it stores no tag.
    pub tags: &'static [DwarfTag],
    /// Its fields.
    pub fields: &'static [FieldRule],
}

/// A piece of an intrinsic's signature, in prefix order. A number in parentheses is that of an overloaded type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Pattern {
    /// The end of the signature.
    End,
    /// Further arguments of any type.
    Variadic,
    Void,
    Token,
    Metadata,
    Mmx,
    Amx,
    Svcount,
    Half,
    Bfloat,
    Float,
    Double,
    Fp128,
    PpcFp128,
    /// An integer of this many bits.
    Int(u16),
    /// A pointer into this address space.
    Ptr(u16),
    /// A vector of this length, with elements of the next pattern.
    Vector(u16),
    /// The same, but scalable.
    Scalable(u16),
    /// A literal structure with this many fields, whose patterns follow.
    Struct(u16),
    /// This and the next four choose an overloaded type.
    Any(u8),
    AnyInt(u8),
    AnyFloat(u8),
    AnyVector(u8),
    AnyPtr(u8),
    /// Chooses the first, a vector of pointers that is as long as the second.
    Pointers(u8, u8),
    Same(u8),
    /// With scalars twice as wide.
    Wider(u8),
    /// With scalars half as wide.
    Narrower(u8),
    /// With its length divided by the second number.
    Part(u8, u8),
    /// Its length multiplied and its width divided by the second number.
    Split(u8, u8),
    /// The next pattern, in a vector of the same length if it is a vector.
    Shaped(u8),
    Element(u8),
    /// A vector of integers of the same width.
    Integers(u8),
}

impl Intrinsic {
    /// The patterns of its result and then of its parameters, up to and beyond a [`Pattern::End`].
    pub fn signature(self) -> &'static [Pattern] {
        &PATTERNS[STARTS[self.index()].into()..]
    }
}

/// The conditions on an attachment of a global.
pub fn global_rule(kind: FixedKind) -> Option<&'static AttachmentRule> {
    GLOBAL_ATTACHMENTS.iter().find(|(known, _)| *known == kind).map(|(_, rule)| rule)
}
