//! What is known about each attribute.

use super::Era;
use super::attributes::ATTRIBUTES;

/// The number of an attribute in bitcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AttributeKind(pub u32);

impl AttributeKind {
    /// Stands for every attribute that is named by a string.
    pub const STRING: Self = Self(0);

    /// The definition, if the attribute is known.
    #[inline]
    pub fn definition(self) -> Option<&'static AttributeDef> {
        ATTRIBUTES.get(self.0 as usize)?.as_ref()
    }

    /// Every known attribute.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..ATTRIBUTES.len() as u32).map(Self).filter(|kind| kind.definition().is_some())
    }
}

/// The value that an attribute has in the newest release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AttributeShape {
    /// None.
    Flag,
    /// A type.
    Type,
    /// An integer.
    Integer,
    /// A range of integers.
    Range,
    /// A list of ranges.
    Ranges,
}

/// The types that an attribute suits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TypeClass {
    /// All.
    Any,
    /// All but `void`.
    Value,
    /// An integer.
    Integer,
    /// An integer, or a vector of them.
    Integers,
    /// A pointer.
    Pointer,
    /// A pointer, or a vector of them.
    Pointers,
    /// A float or a vector of them, or arrays or a uniform literal structure of such.
    Floats,
}

/// A known attribute.
#[derive(Debug)]
pub struct AttributeDef {
    /// Its spelling.
    pub name: &'static str,
    /// The value that it has.
    pub shape: AttributeShape,
    /// The type that a parameter or a result must have for the attribute to suit it.
    pub needs: TypeClass,
    /// Its rank in a printed set.
    pub order: u8,
    /// Its rank while it is stored without a value.
    pub flag_order: u8,
    /// The first release that has it.
    pub since: Era,
    /// The first release in which it has its value. Before that it was a flag.
    pub valued_since: Era,
    /// Whether LLVM drops it if its value is 0.
    pub zero_is_absent: bool,
    /// Whether it is allowed on a function.
    pub on_function: bool,
    /// Whether it is allowed on a parameter.
    pub on_parameter: bool,
    /// Whether it is allowed on a return value.
    pub on_result: bool,
}

/// What attributes apply to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum AttributeTarget {
    /// The function, the call or the variable.
    Function,
    /// The return value.
    Result,
    /// A parameter, counted from 0.
    Parameter(u32),
}

impl AttributeTarget {
    /// The target that has this number in bitcode.
    pub fn from_wire(index: u32) -> Self {
        match index {
            u32::MAX => Self::Function,
            0 => Self::Result,
            _ => Self::Parameter(index - 1),
        }
    }

    /// Its number in bitcode.
    pub fn to_wire(self) -> u32 {
        match self {
            Self::Function => u32::MAX,
            Self::Result => 0,
            Self::Parameter(index) => index.wrapping_add(1),
        }
    }
}
