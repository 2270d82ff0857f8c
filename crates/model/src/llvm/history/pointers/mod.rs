//! Typed and opaque pointers.

mod casts;
pub mod down;
pub mod pointees;
pub mod up;
