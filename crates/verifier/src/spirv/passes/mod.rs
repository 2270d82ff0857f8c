//! The passes. Each reports the rules that the catalog gives it, and none knows of another.

pub mod built_ins;
pub mod capabilities;
pub mod cfg;
pub mod decorations;
pub mod dominance;
pub mod entry_points;
pub mod explicit_layout;
pub mod id;
pub mod instructions;
pub mod interfaces;
pub mod layout;
pub mod limits;
