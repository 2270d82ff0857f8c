//! Writes LLVM bitcode.
//!
//! [`write()`] encodes a module from its meaning alone, in the records of LLVM 22. [`write_tree`] encodes a bitstream
//! as it was read, bit for bit. [`convert()`] first gives a module of any era the forms that LLVM 22 reads, and
//! [`write_converted`] converts and writes one body at a time.

mod bits;
mod canonical;
mod convert;
mod tree;

use irkit_model::{Diagnostic, Place};
use irkit_spec::llvm::rules;

pub use canonical::{Options, write, write_all};
pub use convert::{Conversion, ConvertedFile, convert, write_converted};
pub use tree::write_tree;

/// Why bitcode could not be written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A body could not be read, or the module was not read whole.
    #[error("{0}")]
    Source(Box<Diagnostic>),
    /// The module or the tree was edited into something that bitcode cannot hold.
    #[error("{0}")]
    Malformed(String),
}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        match error {
            Error::Source(fault) => *fault,
            Error::Malformed(message) => Self::error(&rules::READ_RECORD, Place::default(), message),
        }
    }
}

type Result<T> = std::result::Result<T, Error>;
