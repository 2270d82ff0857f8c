//! The kinds of error that bitcode has. Most are made without a place, and get that of their record on the way out.

use irkit_model::Rule;
use irkit_model::llvm::{Era, newer_release};
use irkit_spec::llvm::rules;

pub(super) use crate::Error;

pub(super) type Result<T> = std::result::Result<T, Error>;

/// The magic number stands here, so no record does.
const UNPLACED: u64 = 0;

impl Error {
    #[cold]
    pub(super) fn of(rule: &'static Rule, message: impl Into<String>) -> Self {
        Self::new(rule, UNPLACED, message)
    }

    #[cold]
    pub(super) fn record(message: impl Into<String>) -> Self {
        Self::of(&rules::READ_RECORD, message)
    }

    #[cold]
    pub(super) fn structure(message: impl Into<String>) -> Self {
        Self::of(&rules::READ_STRUCTURE, message)
    }

    #[cold]
    pub(super) fn limit(message: impl Into<String>) -> Self {
        Self::of(&rules::READ_LIMIT, message)
    }

    #[cold]
    pub(super) fn undefined(what: &str, number: u64) -> Self {
        Self::of(&rules::READ_REFERENCE, format!("{what} {number} is never defined"))
    }

    /// In a module of a release that is not known yet, a record that makes no sense may well be right.
    #[cold]
    pub(super) fn in_release(self, era: Option<Era>) -> Self {
        match era {
            Some(era) if era > Era::NEWEST && ![&rules::READ_BITSTREAM, &rules::READ_LIMIT].contains(&self.0.rule) => {
                Self(Box::new(newer_release(era, self.0.place, &self.0.message)))
            }
            _ => self,
        }
    }

    /// Gives the error a place, unless it has a closer one.
    #[cold]
    pub(super) fn at(mut self, offset: impl Into<u64>) -> Self {
        if self.0.place.offset == UNPLACED {
            self.0.place.offset = offset.into();
        }
        self
    }
}
