//! Why bitcode could not be read.

use irkit_model::{Diagnostic, Place, Rule};
use irkit_spec::llvm::rules;

pub(super) type Result<T> = std::result::Result<T, Error>;

/// Why bitcode could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} (at byte {})", .0.message, self.offset())]
pub struct Error(Box<Fault>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    rule: &'static Rule,
    message: String,
    offset: Option<u64>,
}

impl Error {
    #[cold]
    pub(super) fn new(rule: &'static Rule, message: impl Into<String>) -> Self {
        Self(Box::new(Fault { rule, message: message.into(), offset: None }))
    }

    #[cold]
    pub(super) fn record(message: impl Into<String>) -> Self {
        Self::new(&rules::READ_RECORD, message)
    }

    #[cold]
    pub(super) fn structure(message: impl Into<String>) -> Self {
        Self::new(&rules::READ_STRUCTURE, message)
    }

    #[cold]
    pub(super) fn undefined(what: &str, number: u64) -> Self {
        Self::new(&rules::READ_REFERENCE, format!("{what} {number} is never defined"))
    }

    /// Gives the error a place, unless it has a closer one.
    #[cold]
    pub(super) fn at(mut self, offset: impl Into<u64>) -> Self {
        self.0.offset.get_or_insert(offset.into());
        self
    }

    /// Bytes from the start of the input to the record or the block that is at fault.
    pub fn offset(&self) -> u64 {
        self.0.offset.unwrap_or(0)
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The rule that is broken.
    pub fn rule(&self) -> &'static Rule {
        self.0.rule
    }
}

impl From<Error> for Diagnostic {
    fn from(error: Error) -> Self {
        Self::error(error.0.rule, Place::at_offset(error.offset()), error.0.message)
    }
}

impl From<Error> for Box<Diagnostic> {
    fn from(error: Error) -> Self {
        Box::new(error.into())
    }
}
