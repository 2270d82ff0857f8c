//! The vocabulary of the verifier's regular rules, which are the rows of `spec/llvm/checks/`.

mod metadata;
mod nodes;
mod row;
mod sets;

#[rustfmt::skip]
#[path = "../generated/checks.rs"]
mod rows;

pub use self::{metadata::*, nodes::*, row::*, rows::*, sets::*};
use crate::llvm::{Era, Pattern};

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

impl TargetType {
    /// The row for the target type of this name.
    pub fn named(name: &[u8]) -> &'static Self {
        TARGET_TYPES.iter().find(|row| row.names.matches(name)).expect("the last row matches every name")
    }
}

/// Attributes of which at most one may be in the same place.
#[derive(Debug)]
pub struct Exclusive<Members> {
    /// Where it is stated.
    pub row: Row,
    /// The attributes.
    pub members: Members,
}

/// The condition on the value of some string attributes.
#[derive(Debug)]
pub struct StringRule {
    /// Where it is stated.
    pub row: Row,
    /// The names of the attributes.
    pub keys: Names,
    /// What the value must be.
    pub form: StringForm,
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
