//! CUDA Tile IR bytecode.
//!
//! [`Opcode`], [`TypeKind`], [`AttributeKind`], [`DebugKind`] and [`SectionKind`] each have a row, which `spec()` gives.

mod op_rows;
#[rustfmt::skip]
#[path = "generated/ops.rs"]
mod ops;
#[rustfmt::skip]
#[path = "generated/rules.rs"]
pub mod rules;
mod type_rows;
#[rustfmt::skip]
#[path = "generated/types.rs"]
mod types;
mod version;

pub use op_rows::*;
pub use ops::*;
pub use type_rows::*;
pub use types::*;
pub use version::Version;

/// The first bytes of a file.
pub const MAGIC: [u8; 8] = *b"\x7FTileIR\0";
/// The byte that producers pad with.
pub const PADDING: u8 = 0xCB;
/// The bit of a section's id that says that an alignment follows its length.
pub const ALIGNED: u8 = 0x80;
/// The size or stride of a tensor view that is known only at run time.
pub const DYNAMIC: i64 = i64::MIN;
/// The most elements that a tile may have.
pub const MAX_TILE_ELEMENTS: u64 = 1 << 24;

/// The bits of a function's flags.
pub mod function_flags {
    /// The function is private.
    pub const PRIVATE: u8 = 1;
    /// The function is an entry.
    pub const ENTRY: u8 = 2;
    /// Before 13.5: hints follow.
    pub const HINTS: u8 = 4;
}
