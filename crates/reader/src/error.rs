//! Why a file cannot be read.

use irkit_model::{Diagnostic, Place, Rule};

/// Why a file of any format cannot be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} (at byte {})", .0.message, .0.place.offset)]
pub struct Error(pub(crate) Box<Diagnostic>);

/// The kind of an [`Error`]. The rule of its diagnostic says more, in the terms of one format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The file does not start as the format does, or the container around the module is damaged.
    Header,
    /// The file is cut short, or a length or a count does not fit what is there.
    Framing,
    /// A record, an operation or an attribute is not one that the format has.
    Content,
    /// Something that is not defined is referred to.
    Reference,
    /// The file is from a release of LLVM that irkit does not know yet, and holds something new.
    NewerRelease,
    /// The file goes past one of the [`Limits`](irkit_model::Limits).
    Limit,
}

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

    /// What sort of fault it is.
    pub fn kind(&self) -> ErrorKind {
        match self.0.rule.id.rsplit('/').next().unwrap_or_default() {
            "header" | "container" => ErrorKind::Header,
            "framing" | "bitstream" | "section" | "truncated" => ErrorKind::Framing,
            "reference" | "use-before-definition" | "index" => ErrorKind::Reference,
            "newer-release" => ErrorKind::NewerRelease,
            "limit" | "exceeded" => ErrorKind::Limit,
            _ => ErrorKind::Content,
        }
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
