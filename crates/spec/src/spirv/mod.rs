//! SPIR-V.

#[rustfmt::skip]
#[path = "generated/rules.rs"]
pub mod rules;
