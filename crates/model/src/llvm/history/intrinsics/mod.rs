//! Intrinsics.

pub mod declarations;
pub mod down;
pub mod formula;
pub mod up;
