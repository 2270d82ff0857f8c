//! LLVM bitcode.

mod bitstream;
mod containers;
mod eras;
mod hostile;
mod modules;
mod records;
mod text;
mod verify;
