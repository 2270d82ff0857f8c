//! CUDA Tile IR modules.
//!
//! A [`Module`] keeps the tables of the file as they are, with unused and repeated entries. Values, unlike those of
//! the file, have one id each in their function.

mod attribute;
mod body;
mod builder;
mod canonical;
mod debug;
pub mod encoding;
mod identity;
mod module;
mod types;

pub use attribute::{Attribute, Dictionary};
pub use body::{Arg, AttributeId, Block, Body, ListId, Op, OpId, OpRef, RegionId, Signature, ValueId};
pub use builder::{BlockBuilder, Builder, OpBuilder};
pub use debug::{DebugId, DebugInfo, DebugNode};
pub use identity::{Classes, Identities};
pub use irkit_spec::tile::{
    AtomicMode, Comparison, DYNAMIC, DebugField, DebugKind, Field, MemoryOrder, MemoryScope, NanOrder, Opcode,
    Overflow, Padding, PtrAttr, Reduction, Rounding, SectionKind, Signedness, TypeKind, Version, Visibility,
};
pub use module::{Bodies, ConstantId, Entry, Function, FunctionId, Global, Malformed, Module, StringId};
pub use types::{Type, TypeId};
