//! All that was found in a file. It borrows nothing, and holds what a report needs to show.

use std::collections::BTreeMap;
use std::path::PathBuf;

use irkit_model::{Diagnostic, Format, Place, SourceLocation};
use irkit_verifier::Report;

use crate::rules::UNKNOWN_FORMAT;

/// Everything that was found in one file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
#[non_exhaustive]
pub struct Verdict {
    /// The file's path, as it was given. `-` is standard input.
    pub path: PathBuf,
    /// The format of its first module, if it has a known one.
    pub format: Option<Format>,
    /// Each module, and each part of the file that could not be opened.
    pub modules: Vec<ModuleVerdict>,
}

impl Verdict {
    /// Whether no module has an error.
    pub fn is_valid(&self) -> bool {
        self.errors().next().is_none()
    }

    /// The errors and warnings of all modules.
    pub fn diagnostics(&self) -> impl Iterator<Item = &Diagnostic> {
        self.modules.iter().flat_map(|module| &module.report.diagnostics)
    }

    /// The errors of all modules.
    pub fn errors(&self) -> impl Iterator<Item = &Diagnostic> {
        self.modules.iter().flat_map(|module| module.report.errors())
    }

    /// Whether the file holds no module of any format, not even a damaged one.
    pub fn is_foreign(&self) -> bool {
        self.errors().any(|error| error.rule == &UNKNOWN_FORMAT)
    }
}

/// What was found in one module of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ModuleVerdict {
    /// The module's name in its container. A file that is just one module has none.
    pub member: Option<String>,
    /// Where the module is in the file.
    pub origin: Origin,
    /// Its faults, whose places count from the start of the module.
    pub report: Report,
    /// What stands at those places, as far as that is known.
    pub quotes: BTreeMap<Place, Quote>,
}

/// Where a module is in its file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It starts at this offset.
    Stored(u64),
    /// It was unpacked from data that starts at this offset.
    Packed(u64),
}

impl Origin {
    /// Where the module starts, or the data that it was unpacked from.
    pub fn start(self) -> u64 {
        let (Self::Stored(start) | Self::Packed(start)) = self;
        start
    }

    /// The offset in the file that is nearest to a place of the module.
    pub fn file_offset(self, place: Place) -> u64 {
        match self {
            Self::Stored(start) => start + place.offset,
            Self::Packed(start) => start,
        }
    }
}

impl Default for Origin {
    fn default() -> Self {
        Self::Stored(0)
    }
}

/// What stands at a place. Its text is raw, and has to be escaped for a terminal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Quote {
    /// A part of a binary module, as it would be printed.
    Printed {
        /// The instruction or declaration, on one line.
        text: String,
        /// The name of the function that holds it.
        function: Option<String>,
    },
    /// A line of a file that is text.
    Line(SourceLocation),
}
