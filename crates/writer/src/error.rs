//! Why a module has no bytes.

use irkit_model::Diagnostic;

/// Why a module could not be written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A body could not be read, or the parts of the module do not fit together.
    #[error("{0}")]
    Source(Box<Diagnostic>),
    /// The module was edited into something that its format cannot hold.
    #[error("{0}")]
    Malformed(String),
}
