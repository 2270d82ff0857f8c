//! Conditions on the operands of instructions, intrinsics and bundles.

use std::ops::RangeInclusive;

use super::{AnyOf, IntrinsicCheck, Item, Names, Row, Traits};
use crate::llvm::{Era, Opcode, Pattern};

/// What a [`Term`] is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// The result.
    Result,
    /// The operand at this position.
    Operand(u8),
    /// The operand that has this many after it.
    FromEnd(u8),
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
    /// Its scalars have at most this many bits.
    MostBits(u32),
    /// It is a constant from the first number to the second.
    Within(i64, i64),
    /// It is one of these constants.
    Among(&'static [u64]),
    /// It is a constant multiple of this.
    Multiple(u32),
    /// It is one of these metadata strings, or any if there are none.
    Text(&'static [&'static str]),
    /// It is metadata of this form.
    Node(&'static Item),
    /// After any pointer casts, it is the result of one of these.
    From(&'static [Opcode]),
    /// It is the result of a call of one of these intrinsics.
    Call(&'static [&'static str]),
    /// It is a constant or a global.
    Constant,
    /// After any pointer casts, it is a function.
    Function,
}

/// One condition on an operation.
#[derive(Clone, Copy, Debug)]
pub struct Term {
    /// Where it is stated.
    pub row: Row,
    /// What it is about.
    pub subject: Subject,
    /// What the row calls that.
    pub name: &'static str,
    /// What it demands.
    pub test: Test,
}

/// The conditions on an operand bundle.
#[derive(Debug)]
pub struct BundleRule {
    /// Where its operands are stated.
    pub row: Row,
    /// Its tag.
    pub tag: &'static str,
    /// How many operands it has.
    pub count: RangeInclusive<usize>,
    /// The conditions on them.
    pub terms: &'static [Term],
}

/// Conditions on the calls of some intrinsics.
#[derive(Debug)]
pub struct IntrinsicRule {
    /// Which intrinsics.
    pub names: Names,
    /// The regular conditions.
    pub terms: &'static [Term],
    /// The others.
    pub checks: &'static [(Row, IntrinsicCheck)],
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
