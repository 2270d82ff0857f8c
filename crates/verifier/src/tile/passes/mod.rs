//! The passes. Each owns the rules that `spec/tile/catalog.spec` gives it, and imports no other.

pub mod attributes;
pub mod cfg;
pub mod debug;
pub mod dominance;
pub mod id;
pub mod instructions;
pub mod layout;
