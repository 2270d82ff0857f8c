//! Why a file cannot be read.

use irkit_model::{Diagnostic, Place, Rule};

/// Why a file of any format cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} (at byte {})", .0.message, .0.place.offset)]
pub struct Error(pub(crate) Box<Diagnostic>);

impl Error {
    #[cold]
    #[cfg_attr(not(any(feature = "spirv", feature = "llvm", feature = "tile")), expect(dead_code))]
    pub(crate) fn new(rule: &'static Rule, offset: impl Into<u64>, message: impl Into<String>) -> Self {
        Self(Box::new(Diagnostic::error(rule, Place::at_offset(offset.into()), message)))
    }

    /// Says how to raise the limit that the file goes past.
    #[cfg(feature = "tile")]
    pub(crate) fn past(mut self, limit: irkit_model::Limit) -> Self {
        self.0.help = Some(limit.help());
        self
    }

    /// The rule that is broken, what is wrong, and where.
    pub fn diagnostic(&self) -> &Diagnostic {
        &self.0
    }

    /// Bytes from the start of the input to what is at fault.
    pub fn offset(&self) -> u64 {
        self.0.place.offset
    }
}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        *error.0
    }
}

impl From<Error> for Box<Diagnostic> {
    fn from(error: Error) -> Self {
        error.0
    }
}
