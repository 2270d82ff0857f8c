//! Attributes.

pub mod down;
pub mod meaning;
pub mod up;
