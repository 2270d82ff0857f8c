//! Instructions.

pub mod down;
pub mod exceptions;
pub mod loading;
pub mod up;
