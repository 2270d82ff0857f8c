//! CUDA Tile IR bytecode.

#[rustfmt::skip]
#[path = "generated/rules.rs"]
pub mod rules;
