//! LLVM bitcode.

mod bitstream;
mod built;
pub mod cases;
mod containers;
mod convert;
mod editing;
mod eras;
mod hostile;
mod modules;
mod older;
mod parse;
mod random_edits;
mod records;
mod releases;
mod text;
mod verify;
mod written;
