//! The passes. Each imports the facts and the checks, and no other pass.

pub mod cfg;
pub mod debug_info;
pub mod decorations;
pub mod dominance;
pub mod id;
pub mod instructions;
pub mod layout;
pub mod metadata;
