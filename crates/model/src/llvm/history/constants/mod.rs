//! Types and constants.

pub mod down;
pub mod up;
