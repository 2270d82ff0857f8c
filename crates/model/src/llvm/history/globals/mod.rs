//! Globals.

pub mod down;
pub mod kernels;
pub mod up;
