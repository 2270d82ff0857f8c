//! CUDA Tile IR modules.
//!
//! A [`Module`] keeps the tables of the file as they are, with unused and repeated entries. Values, unlike those of
//! the file, have one id each in their function.

mod attribute;
mod body;
mod canonical;
mod debug;
mod edit;
pub mod encoding;
mod identity;
mod integrity;
mod module;
mod op;
#[rustfmt::skip]
#[path = "generated/options.rs"]
pub mod options;
pub mod sides;
mod subprograms;
mod types;
#[rustfmt::skip]
#[path = "generated/view.rs"]
pub mod view;
mod walk;

pub use crate::{EditError, EditErrorKind, Literal, Position};
pub use attribute::{Attribute, Dictionary};
pub use body::{Arg, AttributeId, Block, Body, ListId, Op, OpId, RegionId, ValueId};
pub use debug::{DebugId, DebugInfo, DebugNode, DebugView};
pub use edit::{BlockBuilder, Builder, Content, Editor, OpBuilder};
pub use identity::{Classes, Identities};
pub use irkit_spec::tile::{
    AtomicMode, Comparison, DYNAMIC, DebugField, DebugKind, Field, MemoryOrder, MemoryScope, NanOrder, Opcode,
    Overflow, Padding, PtrAttr, Reduction, Rounding, SectionKind, Signedness, TypeKind, Version, Visibility,
};
pub use module::{ConstantId, Entry, Function, FunctionId, Global, Malformed, Module, Source, StringId};
pub use op::{OpRef, Signature, View};
pub use subprograms::Subprograms;
pub use types::{Type, TypeId};
pub use walk::{BlockId, BlockRef, FunctionRef, Key};
