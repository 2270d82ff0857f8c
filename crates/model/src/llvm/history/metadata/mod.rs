//! Metadata other than debug info.

pub mod down;
pub mod up;
