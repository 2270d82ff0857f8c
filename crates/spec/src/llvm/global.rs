//! The vocabulary of the rows that describe globals.

use super::{Era, GLOBAL_LAYOUTS, GlobalConstant, GlobalNumber, GlobalText, ModuleCode};

/// What a global is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GlobalKind {
    /// A global variable.
    #[default]
    Variable,
    /// A function.
    Function,
    /// Another name for a constant address.
    Alias,
    /// A function whose address a resolver gives at load time.
    IFunc,
}

/// A part of a global's record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalOperand {
    /// A field as it is.
    Number(GlobalNumber),
    /// A value plus one, or zero.
    Constant(GlobalConstant),
    /// A position plus one among the records with this code, or zero.
    Listed(GlobalText, ModuleCode),
    /// An offset and a size in the string table.
    InStringTable(GlobalText),
    /// The type of what it holds.
    Type,
    /// The function type, or before 3.7 a pointer to it.
    FunctionType,
    /// A pointer to the type.
    PointerType,
    /// Whether it is constant, whether `Type` was not a pointer to the type, and the address space.
    VariableBits,
    /// The aliasee or the resolver.
    Target,
    /// Whether there is no body.
    Declaration,
    /// A comdat plus one, or zero.
    Comdat,
    /// An attribute list plus one, or zero.
    Attributes,
    /// The address space.
    AddressSpace,
}

/// A record that declares a global.
#[derive(Debug)]
pub struct GlobalLayout {
    /// The code of the record.
    pub code: ModuleCode,
    /// What it declares.
    pub kind: GlobalKind,
    /// The first release that wrote it.
    pub since: Era,
    /// The parts after the name, each with the release that added it.
    pub operands: &'static [(GlobalOperand, Era)],
    /// How many of them every record has.
    pub required: usize,
}

impl GlobalLayout {
    /// The record that a release writes for a kind of global, or else the first that any release wrote.
    pub fn in_release(kind: GlobalKind, era: Era) -> Option<&'static Self> {
        let mut layouts = GLOBAL_LAYOUTS.iter().filter(|layout| layout.kind == kind);
        layouts.clone().find(|layout| layout.since <= era).or_else(|| layouts.next_back())
    }
}

/// Gives the name of a value of some enum.
pub type ValueNames = fn(u64) -> Option<&'static str>;

/// A part of a global's text that is left out while its field is at the default.
#[derive(Clone, Copy, Debug)]
pub enum GlobalClause {
    /// `comdat`, with its name unless that is the global's.
    Comdat,
    /// An alignment in bytes.
    Alignment {
        /// What stands before it.
        before: &'static str,
        /// The field.
        field: GlobalNumber,
        /// What stands after it.
        after: &'static str,
    },
    /// The name of a value.
    Named {
        /// What stands before it.
        before: &'static str,
        /// The field.
        field: GlobalNumber,
        /// The names.
        names: ValueNames,
        /// What stands after it.
        after: &'static str,
    },
    /// The name of each bit that is set, as a clause of its own.
    Bits {
        /// The field.
        field: GlobalNumber,
        /// The names.
        names: ValueNames,
    },
    /// Text in quotes.
    Quoted {
        /// What stands before it.
        before: &'static str,
        /// The field.
        field: GlobalText,
    },
    /// A constant after its type.
    Typed {
        /// What stands before it.
        before: &'static str,
        /// The field.
        field: GlobalConstant,
    },
}
