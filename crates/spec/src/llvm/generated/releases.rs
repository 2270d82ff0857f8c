// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
//! The release since which each thing is so.

use super::Era;

pub(super) const NEWEST: Era = Era::new(23, 0);
pub(super) const BASELINE: Era = Era::new(22, 0);
/// Metadata nodes can hold the values of a function.
pub const LOCAL_METADATA: Era = Era::new(2, 7);
/// A location is a record of its own, and each body numbers its metadata afresh.
pub const NUMBERED_LOCATIONS: Era = Era::new(2, 8);
/// Structures have identities, and exceptions have landing pads. LLVM reads nothing older.
pub const NAMED_STRUCTS: Era = Era::new(3, 0);
/// An operand is the distance back from its instruction.
pub const RELATIVE_OPERANDS: Era = Era::new(3, 2);
/// Attributes are stored in groups, and not as masks.
pub const ATTRIBUTE_GROUPS: Era = Era::new(3, 3);
/// Comdats and DLL storage are stated, and not implied by the linkage.
pub const COMDATS: Era = Era::new(3, 5);
/// `cmpxchg` gives a pair, and has an ordering for failure.
pub const EXCHANGE_PAIRS: Era = Era::new(3, 5);
/// The index into a vector can have any width.
pub const WIDE_INDICES: Era = Era::new(3, 5);
/// Metadata is no longer a kind of value.
pub const UNTYPED_METADATA: Era = Era::new(3, 6);
/// Records state what a pointer points to, and debug info has nodes of its own.
pub const EXPLICIT_TYPES: Era = Era::new(3, 7);
/// A file names its producer, and metadata kinds have a block of their own.
pub const IDENTIFICATION: Era = Era::new(3, 8);
/// The metadata strings share one record, and types refer to each other directly.
pub const STRING_BLOB: Era = Era::new(3, 9);
/// The names of globals are in a string table.
pub const STRING_TABLE: Era = Era::new(5, 0);
/// `fast` is no longer a flag of its own, but all the others together.
pub const SEPARATE_MATH_FLAGS: Era = Era::new(6, 0);
/// Pointers no longer name what they point to.
pub const OPAQUE_POINTERS: Era = Era::new(15, 0);
/// `memory` has taken the place of `readonly` and its kin on functions.
pub const MEMORY_ATTRIBUTE: Era = Era::new(16, 0);
/// Debug records have taken the place of the calls of `llvm.dbg.*`.
pub const DEBUG_RECORDS: Era = Era::new(19, 0);
/// `memory` tells `errno` from other memory.
pub const ERRNO_MEMORY: Era = Era::new(21, 0);
/// Some target types are as restricted as tokens.
pub const TOKEN_LIKE_TYPES: Era = Era::new(22, 0);
/// On AArch64, `memory` tells the state of the processor from inaccessible memory.
pub const TARGET_MEMORY: Era = Era::new(23, 0);
/// Each float is printed in its own format, with words for infinities and NaNs.
pub const EXACT_FLOAT_TEXT: Era = Era::new(23, 0);
/// The assembly of a module is a list of blocks, each with its properties.
pub const ASM_BLOCKS: Era = Era::new(23, 0);
/// A vector of null pointers is a splat.
pub const NULL_SPLATS: Era = Era::new(23, 0);
/// A module lists the hash by which ThinLTO knows each global.
pub const STORED_GUIDS: Era = Era::new(23, 0);
/// `atomicrmw` can compute with a vector of integers.
pub const VECTOR_ATOMICS: Era = Era::new(23, 0);
/// A subprogram retains its local types and variables, which its unit listed before.
pub const LOCAL_RETAINED_NODES: Era = Era::new(23, 0);
