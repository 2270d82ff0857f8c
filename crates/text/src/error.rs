//! Why printing stops.

use std::io;

use irkit_model::{Diagnostic, Level, Limit, Place, Rule};

/// The rule of a module whose text would go past [`irkit_model::Limits`].
pub static TOO_LARGE: Rule = Rule::new(
    "input/limit",
    Level::Unchecked,
    "A module causes no more work or text than its size warrants.",
    "irkit_model::Limits",
);

/// Why a module's text is incomplete. Some of it may have been written.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A part of the module cannot be decoded, or its text would be [too large](TOO_LARGE).
    #[error("{0}")]
    Invalid(Box<Diagnostic>),
    /// The destination failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Error {
    #[cold]
    pub(crate) fn too_large(limit: Limit, message: &str) -> Self {
        let mut diagnostic = Diagnostic::error(&TOO_LARGE, Place::default(), message);
        diagnostic.help = Some(limit.help());
        Self::Invalid(diagnostic.into())
    }
}

impl From<Box<Diagnostic>> for Error {
    fn from(fault: Box<Diagnostic>) -> Self {
        Self::Invalid(fault)
    }
}

pub(crate) type Result<T = (), E = Error> = std::result::Result<T, E>;
