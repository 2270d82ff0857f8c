//! Typed and opaque pointers.

pub mod down;
pub mod pointees;
pub mod up;
