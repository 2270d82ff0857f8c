//! Static tables that describe each format: opcodes, operand shapes, versions and regular rules.
//!
//! The tables are generated from the text under `spec/` by `cargo xtask codegen`, and cost nothing at start-up.
//! This crate reads no module; see `irkit-reader` for that.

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
