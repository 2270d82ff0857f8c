//! Writes LLVM bitcode.
//!
//! [`write()`] encodes a module from its meaning alone, in the records of its own release. [`write_tree`] encodes a
//! bitstream as it was read, bit for bit. [`convert_to`] first gives a module the forms of another release, and
//! [`write_converted_to`] converts and writes one body at a time.

mod archive;
mod bits;
mod canonical;
mod convert;
mod tree;

use irkit_model::{Diagnostic, Place};
use irkit_spec::llvm::rules;

pub use archive::{Archive, ArchiveMember};
pub use canonical::{Options, write, write_all};
pub use convert::{ConvertedFile, write_converted, write_converted_to};
pub use irkit_model::llvm::history::{Conversion, OLDEST_TARGET, convert, convert_to};
pub use tree::write_tree;

pub use crate::Error;

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        match error {
            Error::Source(fault) => *fault,
            Error::Malformed(message) => Self::error(&rules::READ_RECORD, Place::default(), message),
        }
    }
}

type Result<T> = std::result::Result<T, Error>;
