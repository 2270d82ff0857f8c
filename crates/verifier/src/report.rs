//! The outcome of verifying one module.

use irkit_model::{Diagnostic, Severity};

/// Everything that was found in one module.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Report {
    /// The faults, in file order. If the module is invalid, at least one is an error.
    pub diagnostics: Vec<Diagnostic>,
    /// Whether there were more faults than [`Limits::diagnostics`](irkit_model::Limits::diagnostics).
    pub truncated: bool,
}

impl Report {
    /// Whether the module has no error. It may have warnings.
    pub fn is_valid(&self) -> bool {
        self.errors().next().is_none()
    }

    /// The faults that make the module invalid.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error)
    }
}

impl From<Diagnostic> for Report {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostics: vec![diagnostic], truncated: false }
    }
}
