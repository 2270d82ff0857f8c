//! Debug info.

pub mod down;
pub mod records;
mod sources;
pub mod up;
