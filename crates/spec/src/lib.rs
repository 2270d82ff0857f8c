//! Static tables that describe SPIR-V, LLVM bitcode and CUDA Tile IR: their opcodes, operands, versions and rules.
//!
//! Use this crate to look up a fact about a format. The tables are constants, so they cost nothing at start-up. To read
//! a module, use the crate `irkit-reader`.
//!
//! ```
//! # #[cfg(feature = "spirv")] {
//! use irkit_spec::spirv::Op;
//!
//! let store = Op::named("Store").and_then(Op::entry).unwrap();
//! assert_eq!(store.number, 62);
//! assert_eq!(store.operands().len(), 3);
//! # }
//! ```
//!
//! Each check of `irkit-verifier` is described by a [`Rule`] from this crate.
//!
//! The modules `spirv`, `llvm` and `tile` are behind features of those names, which are all on by default.

#![forbid(unsafe_code)]

#[cfg(feature = "llvm")]
pub mod llvm;
#[cfg(feature = "spirv")]
pub mod spirv;
#[cfg(feature = "tile")]
pub mod tile;
#[cfg(feature = "spirv")]
pub mod vulkan;

mod rule;

pub use rule::{Level, Origin, Pass, Rule};
