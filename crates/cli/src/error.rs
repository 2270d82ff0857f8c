//! Why a job on a file could not be done.

use std::io;

use crate::verdict::Verdict;

/// Why a job on a file could not be done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The file is at fault. [`report`](crate::report) renders the verdict.
    #[error("{}", .0.diagnostics().next().map_or("invalid input".into(), ToString::to_string))]
    Invalid(Box<Verdict>),
    /// The job does not apply to this file, or cannot be done as it was asked for.
    #[error("{0}")]
    Usage(String),
    /// The module has no function of the name that was to be printed.
    #[error("no function has that name; `irkit info --all` lists them")]
    NoSuchFunction,
    /// A file or a stream failed.
    #[error(transparent)]
    Io(#[from] io::Error),
}
