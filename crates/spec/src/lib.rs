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

/// A rule that a module can break. Each is a row of `spec/<format>/catalog.spec`.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    /// The stable id, such as `spirv/dominance/use-before-definition`.
    pub id: &'static str,
    /// What the rule demands, in a sentence.
    pub meaning: &'static str,
    /// Where the format's specification states it.
    pub clause: &'static str,
}
