//! Data layouts.

pub mod down;
pub mod up;
