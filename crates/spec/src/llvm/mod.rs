//! LLVM bitcode.

#[rustfmt::skip]
#[path = "generated/rules.rs"]
pub mod rules;
