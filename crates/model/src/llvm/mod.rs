//! LLVM modules of every release from 2.6 on, and the bitstream that holds them.
//!
//! A [`Module`] has the globals, types and attributes; each function's [`Body`] stands apart, so that it can be read
//! and dropped on its own. Both have a [`Store`] of values and metadata, and an id says which of the two it is in.
//! A [`Scope`] looks ids up in either.
//!
//! The model keeps what a file stores, and upgrades nothing. In a module that was read, every id is in range, every
//! instruction has the operands and the [`Detail`] of its opcode, and no constant or literal type contains itself.
//! Everything else is for the verifier to judge.

pub mod bitstream;

mod attribute;
mod body;
mod builder;
mod data_layout;
mod expression;
mod global;
mod infer;
mod layout_upgrade;
mod mangle;
mod memory;
mod metadata;
mod module;
mod retired;
mod scope;
mod signature;
mod sizes;
mod strip;
mod types;
mod unknown;
mod upgrade;
mod value;

pub use irkit_spec::llvm::{
    AttributeKind, AttributeTarget, CodeModel, Convention, DllStorage, Era, FixedKind, Flags, GlobalKind, Linkage,
    MemoryAccess, MemoryLocation, NodeKind, Number, Opcode, Ordering, Predicate, Reference, RmwOperation, Sanitizer,
    Selection, ThreadLocal, Triple, UnnamedAddr, Visibility, since,
};

pub use self::{
    attribute::*, body::*, builder::*, data_layout::*, expression::*, global::*, memory::*, metadata::*, module::*,
    retired::*, scope::*, sizes::*, types::*, unknown::*, value::*,
};

pub use signature::Mismatch;
pub use strip::Stripped;

/// Bytes in the `bytes` of a [`Store`]. LLVM's names and strings need not be UTF-8. An absent one is empty.
pub type Str = crate::Span<u8>;
