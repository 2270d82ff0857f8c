//! Why a file cannot be read.

use irkit_model::{Diagnostic, Place, Rule};

/// Why a file cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} (at byte {})", .0.message, .0.place.offset)]
pub struct Error(pub(super) Box<Diagnostic>);

impl Error {
    #[cold]
    pub(super) fn new(rule: &'static Rule, offset: u32, message: impl Into<String>) -> Self {
        Self(Box::new(Diagnostic::error(rule, Place::at_offset(offset.into()), message)))
    }

    /// The byte of the file at which reading stopped.
    pub fn offset(&self) -> u64 {
        self.0.place.offset
    }
}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        *error.0
    }
}
