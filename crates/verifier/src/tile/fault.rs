//! A broken rule that has no place yet.

use std::fmt::Display;

use irkit_model::tile::Version;
use irkit_model::{Diagnostic, Place, Severity};

/// The oldest release whose verdicts count: it judges every file up to its own version.
pub(super) const OLDEST_JUDGE: Version = Version::V13_4;

pub(super) type Fault = crate::fault::DatedFault<Version>;
pub(super) type Outcome<T = ()> = Result<T, Box<Fault>>;

impl Fault {
    pub(super) fn severity(&self, version: Version) -> Severity {
        if self.is_allowed_by(version.max(OLDEST_JUDGE)) { Severity::Warning } else { Severity::Error }
    }

    #[cold]
    pub(super) fn at(&self, version: Version, place: Place, subject: impl Display) -> Diagnostic {
        let (rule, message) = (self.diagnostic.rule, format!("{subject}: {}", self.diagnostic.message));
        match self.since.filter(|_| self.severity(version) == Severity::Warning) {
            Some(since) => Diagnostic::warning(rule, place, format!("{message}; the {since} tools refuse this")),
            None => Diagnostic::error(rule, place, message),
        }
    }
}

/// A [`Fault`] of the rule with this name. After `since V13_N`, it is one that earlier releases let pass.
macro_rules! fault {
    (since $version:ident, $($fault:tt)+) => {
        fault!($($fault)+).since(irkit_model::tile::Version::$version)
    };
    ($rule:ident, $($message:tt)+) => {
        $crate::tile::fault::Fault::new(&irkit_spec::tile::rules::$rule, format_args!($($message)+))
    };
}
