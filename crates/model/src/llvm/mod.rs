//! LLVM modules of every release from 2.6 on, and the bitstream that holds them.
//!
//! A [`Module`] has the globals, types and attributes; each function's [`Body`] stands apart, so that it can be read
//! and dropped on its own. Both have a [`Store`] of values and metadata, and an id says which of the two it is in.
//! A [`Scope`] looks ids up in either.
//!
//! The model keeps what a file stores, and upgrades nothing. In a module that was read, every id is in range, every
//! instruction has the operands and the [`Detail`] of its opcode, and no constant or literal type contains itself.
//! [`Module::check`] holds a changed module to the same. Everything else is for the verifier to judge.
//!
//! | To | Start at |
//! | --- | --- |
//! | Walk the code | [`Module::functions`], and [`view`] for operands by name. |
//! | Read or add debug info | [`InstructionRef::source_place`], and [`debug`]. |
//! | Lay types out | [`Module::layout`] and [`Sizes`]. |
//! | Build a function | [`Module::define`]. |
//! | Change a module | [`Module::edit`]. |

pub mod bitstream;
pub mod debug;
pub mod history;
pub mod view;

mod attribute;
mod body;
mod builder;
mod data_layout;
mod edit;
mod expression;
mod global;
mod infer;
mod instruction;
mod integrity;
mod mangle;
mod memory;
mod metadata;
mod module;
mod number;
mod scope;
mod signature;
mod sizes;
mod source;
mod strip;
mod summary;
mod types;
mod unknown;
mod value;
mod walk;

pub use irkit_spec::llvm::{
    AttributeKind, AttributeTarget, CodeModel, Convention, DllStorage, Era, FixedKind, Flags, GlobalKind, Linkage,
    MemoryAccess, MemoryLocation, NodeKind, Number, Opcode, Ordering, Predicate, Reference, RmwOperation, Sanitizer,
    Selection, ThreadLocal, Triple, UnnamedAddr, Visibility, since,
};

pub use self::{
    attribute::*, body::*, builder::*, data_layout::*, edit::*, expression::*, global::*, instruction::*, memory::*,
    metadata::*, module::*, scope::*, sizes::*, source::*, summary::*, types::*, unknown::*, value::*, walk::*,
};

pub use crate::{EditError, EditErrorKind};
pub use integrity::StoreLevel;
pub use signature::Mismatch;
pub use strip::Stripped;

/// Bytes in the `bytes` of a [`Store`]. LLVM's names and strings need not be UTF-8. An absent one is empty.
pub type Str = crate::Span<u8>;
