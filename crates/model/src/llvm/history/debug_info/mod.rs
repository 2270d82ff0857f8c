//! Debug info.

pub mod down;
pub mod records;
pub mod up;
