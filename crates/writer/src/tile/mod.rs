//! Writes CUDA Tile IR bytecode, and converts modules between its versions.

mod attributes;
mod body;
mod convert;
mod output;
mod sections;
mod tables;

pub use convert::{convert, move_to, oldest_version};
use irkit_model::tile::Module;

use crate::Error;

type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Encodes a module in its own version. One that was read and not changed comes out byte for byte.
///
/// For the canonical bytes, call [`Module::canonicalize`] first.
pub fn write(module: &Module) -> Result<Vec<u8>> {
    module.check().map_err(Error::Source)?;
    sections::write(module)
}

/// Says in which part of the module an error lies.
fn within(part: std::fmt::Arguments, error: Error) -> Error {
    if let Error::Malformed(reason) = error { Error::Malformed(format!("{part}: {reason}")) } else { error }
}
