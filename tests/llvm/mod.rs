//! LLVM bitcode.

mod bitstream;
mod built;
pub mod cases;
mod containers;
mod convert;
mod eras;
mod hostile;
mod modules;
mod parse;
mod records;
mod text;
mod verify;
mod written;
