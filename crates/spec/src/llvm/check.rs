//! The vocabulary of the verifier's regular rules, which are the rows of `spec/llvm/checks/`.

use std::ops::{BitAnd, BitOr, BitOrAssign, RangeInclusive};

use super::{AttributeKind, DwarfTag, Era, FixedKind, Intrinsic, NodeKind, Opcode, Pattern, Reference};
use crate::Rule;

#[rustfmt::skip]
#[path = "generated/checks.rs"]
mod rows;

pub use rows::*;

/// Declares a set that has one bit for each member.
macro_rules! bit_set {
    ($(#[$doc:meta])* $name:ident($bits:ty)) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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

/// A set of which one member is demanded.
#[derive(Clone, Copy, Debug)]
pub struct AnyOf<Set> {
    /// The members.
    pub set: Set,
    /// How a message describes it.
    pub text: &'static str,
}

/// What LLVM knows of some target types.
#[derive(Debug)]
pub struct TargetType {
    /// Their names.
    pub names: Names,
    /// Their traits.
    pub traits: Traits,
    /// How many types and integers they have as parameters, if that is fixed.
    pub parameters: Option<(usize, usize)>,
}

/// What a [`Term`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The result.
    Result,
    /// An operand, counted from 0, or from the end if negative.
    Operand(i8),
}

/// What a [`Term`] demands of its subject.
#[derive(Clone, Copy, Debug)]
pub enum Test {
    /// Its type has one of these traits.
    Is(&'static AnyOf<Traits>),
    /// It has the type of the other.
    Same(Subject),
    /// It has the scalar type of the other.
    Element(Subject),
    /// Neither is a vector, or both have one length.
    Shaped(Subject),
    /// Its scalars are narrower than the other's.
    Narrower(Subject),
    /// Its scalars are wider than the other's.
    Wider(Subject),
    /// Its type is the scalar type of the other.
    Member(Subject),
    /// It is an integer of this many bits.
    Bits(u32),
    /// Its scalars have at least this many bits.
    LeastBits(u32),
    /// It is a constant from the first number to the second.
    Within(i64, i64),
    /// It is a constant multiple of this.
    Multiple(u32),
    /// It is one of these metadata strings, or any if there are none.
    Text(&'static [&'static str]),
    /// After any pointer casts, it is the result of one of these.
    From(&'static [Opcode]),
    /// It is the result of a call of this intrinsic.
    Call(&'static str),
    /// It is a constant or a global.
    Constant,
    /// After any pointer casts, it is a function.
    Function,
}

/// One condition on an operation.
#[derive(Clone, Copy, Debug)]
pub struct Term(pub Subject, pub Test);

/// The conditions on an operand bundle.
#[derive(Debug)]
pub struct BundleRule {
    /// Its tag.
    pub tag: &'static str,
    /// The first release that checked it.
    pub since: Era,
    /// How many operands it has.
    pub count: RangeInclusive<usize>,
    /// The conditions on them.
    pub terms: &'static [Term],
}

/// Names of target types, or of intrinsics after `llvm.`. One that ends in `*` stands for all that start so.
#[derive(Clone, Copy, Debug)]
pub struct Names(pub &'static [&'static str]);

impl Names {
    /// Whether the intrinsic is among them.
    pub fn contains(self, intrinsic: Intrinsic) -> bool {
        self.matches(intrinsic.name().as_bytes())
    }

    /// Whether the name is among them.
    pub fn matches(self, name: &[u8]) -> bool {
        self.0.iter().any(|entry| match entry.as_bytes() {
            [start @ .., b'*'] => name.starts_with(start),
            whole => name == whole,
        })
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

/// A form that some intrinsics had.
#[derive(Debug)]
pub struct FormerRule {
    /// Which intrinsics.
    pub names: Names,
    /// The result and the parameters, up to a [`Pattern::End`].
    pub signature: &'static [Pattern],
    /// The positions of the arguments that must be constant integers.
    pub constants: &'static [usize],
    /// The first release that cannot have it, unless LLVM still rewrites it.
    pub before: Option<Era>,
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
    /// Its position among the rows, which tells it from the others.
    pub position: u8,
    /// How a message describes it.
    pub text: &'static str,
    /// The first operands.
    pub items: &'static [Item],
    /// How many of those every such tuple has.
    pub required: usize,
    /// Any further ones.
    pub rest: Option<Item>,
}

/// An operand of a [`Shape`].
#[derive(Clone, Copy, Debug)]
pub enum Item {
    /// Anything, even null.
    Any,
    /// Any node.
    Node,
    /// A string.
    String,
    /// A string that is not empty.
    Name,
    /// A string that ends so.
    Suffix(&'static str),
    /// One of these strings.
    Words(&'static [&'static str]),
    /// An integer.
    Int,
    /// An integer that is not negative.
    Natural,
    /// An integer of this many bits.
    Bits(u32),
    /// The integer 0.
    Zero,
    /// A constant or a global.
    Constant,
    /// A constant pointer.
    Pointer,
    /// A function, after any pointer casts.
    Function,
    /// No operand.
    Null,
    /// The tuple that it is an operand of.
    Itself,
    /// A distinct node without operands.
    Group,
    /// A tuple of this shape.
    Tuple(&'static Shape),
    /// One of two items.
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
    pub result: Option<&'static AnyOf<Traits>>,
    /// The form of the node.
    pub shape: Item,
}

bit_set! {
    /// A set of kinds of metadata.
    Kinds(u64)
}

impl Kinds {
    /// How many kinds of node it has room for.
    pub const NODES: usize = 60;
    /// An absent operand.
    pub const NULL: Self = Self(1 << 63);
    /// A string.
    pub const STRING: Self = Self(1 << 62);
    /// A constant or a global.
    pub const CONSTANT: Self = Self(1 << 61);
    /// A value of a function.
    pub const VALUE: Self = Self(1 << 60);

    /// A kind of node.
    #[inline]
    pub const fn node(kind: NodeKind) -> Self {
        Self(1 << kind as u32)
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
    pub kinds: AnyOf<Kinds>,
    /// What the operands of that may be.
    pub items: Option<AnyOf<Kinds>>,
    /// The only tag under which it may be set.
    pub only: Option<DwarfTag>,
    /// The first release in which the field had this meaning.
    pub from: Era,
    /// The first release in which it no longer has.
    pub before: Option<Era>,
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

/// The conditions on an attachment of a global.
pub fn global_rule(kind: FixedKind) -> Option<&'static AttachmentRule> {
    GLOBAL_ATTACHMENTS.iter().find(|(known, _)| *known == kind).map(|(_, rule)| rule)
}

impl TargetType {
    /// The row for the target type of this name.
    pub fn named(name: &[u8]) -> &'static Self {
        TARGET_TYPES.iter().find(|row| row.names.matches(name)).expect("the last row matches every name")
    }
}
