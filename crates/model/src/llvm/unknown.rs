//! The parts of a module that no known release gives a meaning.

use irkit_spec::llvm::rules;

use super::Era;
use crate::{Diagnostic, Place};

/// A record of which the reader passed over all or part, because no known release gives that a meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct UnknownRecord {
    /// Where it starts, in bytes.
    pub offset: u32,
    /// What was passed over, such as "an attribute".
    pub part: &'static str,
}

impl UnknownRecord {
    /// Notes such a record, unless an earlier one has been noted.
    #[cold]
    pub fn note(first: &mut Option<Self>, offset: u32, part: &'static str) {
        first.get_or_insert(Self { offset, part });
    }

    /// What to tell the user of a module of this release. It is an error if the release is newer than any that is
    /// known, and otherwise a warning, since LLVM passes over the same.
    #[cold]
    pub fn diagnostic(self, era: Era) -> Diagnostic {
        let (place, part) = (Place::at_offset(self.offset.into()), self.part);
        match era > Era::NEWEST {
            true => newer_release(era, place, &format!("{part} is unknown")),
            false => {
                Diagnostic::warning(&rules::UNCHECKED_RECORD, place, format!("{part} is unknown, and is left out"))
            }
        }
    }
}

/// The error for a module of a release after [`Era::NEWEST`] in which something is not understood.
#[cold]
pub fn newer_release(era: Era, place: Place, detail: &str) -> Diagnostic {
    let newest = Era::NEWEST;
    let message = format!("LLVM {era} wrote this module, and irkit knows releases only up to {newest}: {detail}");
    Diagnostic::error(&rules::READ_NEWER_RELEASE, place, message)
}
