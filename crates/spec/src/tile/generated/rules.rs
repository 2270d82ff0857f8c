// Generated from spec/tile/ by `cargo xtask codegen`. Do not edit.
//! Every rule that a module can break.

use crate::Rule;


/// Every rule, by group.
pub static ALL: &[&Rule] = &[
];
