//! The intrinsics of 2.x that LLVM no longer upgrades.

use super::{Predicate, RmwOperation};

/// An intrinsic of 2.x, or a family of them.
#[derive(Debug)]
pub struct RetiredIntrinsic {
    /// Its name after `llvm.`. A final `*` stands for any ending.
    pub name: &'static str,
    /// How many fixed parameters it has, if that matters.
    pub parameters: Option<usize>,
    /// What does its work today.
    pub replacement: Replacement,
}

/// What takes the place of a call of a retired intrinsic.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Replacement {
    /// A call of another intrinsic.
    Call {
        /// Its name after `llvm.`, in which `{N}` stands for the type of argument N.
        name: &'static str,
        /// Its arguments.
        arguments: &'static [Argument],
        /// The position of the old argument that gives the alignment of the pointers.
        align: Option<usize>,
        /// The width of its result, if that may be less than it was.
        result: Option<u32>,
    },
    /// `fcmp`
    Compare(Predicate),
    /// `mul`
    Multiply,
    /// A `load` that needs no alignment.
    Load,
    /// A `store` that needs no alignment.
    Store,
    /// `fence`
    Fence,
    /// `cmpxchg`, and the value that it found.
    Exchange,
    /// `atomicrmw`
    Modify(RmwOperation),
    /// The exception that the last landing pad received.
    Exception,
    /// The selector that the last landing pad received. The arguments become its clauses.
    Selector,
    /// Unwinding goes on.
    Resume,
    /// Where it has a result: `llvm.init.trampoline`, then `llvm.adjust.trampoline`.
    Trampoline,
    /// Where it has vectors of 64 bits: the same intrinsic on `<1 x i64>`.
    Mmx,
    /// The same intrinsic, with an alignment of 1 as a further argument.
    Aligned,
    /// Nothing does.
    Refused,
}

/// An argument of the intrinsic that replaces a retired one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument {
    /// The old argument at this position.
    Old(usize),
    /// A constant of this width and value.
    Integer(u32, i64),
}

impl RetiredIntrinsic {
    /// The row for a function of this name with this many fixed parameters.
    pub fn find(name: &[u8], parameters: usize) -> Option<&'static Self> {
        let name = name.strip_prefix(b"llvm.")?;
        super::retired_intrinsics::ROWS.iter().find(|row| {
            let is_named = match row.name.strip_suffix('*') {
                Some(start) => name.starts_with(start.as_bytes()),
                None => name == row.name.as_bytes(),
            };
            is_named && row.parameters.is_none_or(|count| count == parameters)
        })
    }
}
