//! Writes CUDA Tile IR bytecode, and converts modules between its versions.

mod attributes;
mod body;
mod convert;
mod output;
mod sections;
mod tables;

pub use convert::{convert, move_to, oldest_version};
use irkit_model::tile::Module;

/// Why a module has no bytes: it was edited or built into something that its version cannot express.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

type Result<T = (), E = Error> = std::result::Result<T, E>;

/// Encodes a module in its own version. One that was read and not changed comes out byte for byte.
///
/// For the canonical bytes, call [`Module::canonicalize`] first.
pub fn write(module: &Module) -> Result<Vec<u8>> {
    sections::write(module)
}
