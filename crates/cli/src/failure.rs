//! Why a command could not do its work.

use std::io;

use irkit_model::Diagnostic;

/// Why a command could not do its work.
#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// The input is at fault: exit status 1.
    #[error("{}", .0.first().map_or("invalid input".into(), Diagnostic::to_string))]
    Invalid(Vec<Diagnostic>),
    /// The request cannot be met: exit status 2.
    #[error("{0}")]
    Usage(String),
    /// A file or stream failed: exit status 2.
    #[error(transparent)]
    Io(#[from] io::Error),
}

impl Failure {
    /// The failure for one fault of the input, such as a reader's error.
    pub fn invalid(fault: impl Into<Diagnostic>) -> Self {
        Self::Invalid(vec![fault.into()])
    }
}

impl From<Box<Diagnostic>> for Failure {
    fn from(fault: Box<Diagnostic>) -> Self {
        Self::invalid(*fault)
    }
}

impl From<irkit_text::Error> for Failure {
    fn from(error: irkit_text::Error) -> Self {
        match error {
            irkit_text::Error::Invalid(fault) => fault.into(),
            irkit_text::Error::Io(error) => error.into(),
        }
    }
}
