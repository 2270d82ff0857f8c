//! LLVM bitcode.

mod bitstream;
mod containers;
mod convert;
mod eras;
mod hostile;
mod modules;
mod records;
mod text;
mod verify;
