//! Writes LLVM bitcode.
//!
//! [`write()`] encodes a module from its meaning alone, in the records of LLVM 22. [`write_tree`] encodes a bitstream
//! as it was read, bit for bit. [`convert()`] first gives a module of any era the forms that LLVM 22 reads.

mod bits;
mod canonical;
mod convert;
mod tree;

use irkit_model::Diagnostic;

pub use canonical::{Options, write, write_all};
pub use convert::{Conversion, convert};
pub use tree::write_tree;

/// Why bitcode could not be written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A body could not be read.
    #[error("{0}")]
    Source(Box<Diagnostic>),
    /// The module or the tree was edited into something that bitcode cannot hold.
    #[error("{0}")]
    Malformed(String),
}

type Result<T> = std::result::Result<T, Error>;
