//! A broken rule that has no place yet.

use std::fmt::Display;

use irkit_model::tile::Version;
use irkit_model::{Diagnostic, Place, Rule, Severity};

/// The oldest release whose verdicts count: it judges every file up to its own version.
pub(super) const OLDEST_JUDGE: Version = Version::V13_4;

#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub(super) rule: &'static Rule,
    pub(super) message: String,
    /// Whether only releases after [`OLDEST_JUDGE`] refuse it.
    pub(super) is_late: bool,
}

pub(super) type Outcome<T = ()> = Result<T, Box<Fault>>;

impl Fault {
    #[cold]
    pub(super) fn new(rule: &'static Rule, message: impl Display) -> Box<Self> {
        Box::new(Self { rule, message: message.to_string(), is_late: false })
    }

    pub(super) fn late(mut self: Box<Self>, is_late: bool) -> Box<Self> {
        self.is_late = is_late;
        self
    }

    pub(super) fn severity(&self, version: Version) -> Severity {
        if self.is_late && version <= OLDEST_JUDGE { Severity::Warning } else { Severity::Error }
    }

    #[cold]
    pub(super) fn at(&self, version: Version, place: Place, subject: impl Display) -> Diagnostic {
        let message = format!("{subject}: {}", self.message);
        match self.severity(version) {
            Severity::Error => Diagnostic::error(self.rule, place, message),
            Severity::Warning => Diagnostic::warning(self.rule, place, message + "; the 13.5 tools refuse this"),
        }
    }
}

/// A [`Fault`] of the rule with this name.
macro_rules! fault {
    ($rule:ident, $($message:tt)+) => {
        $crate::tile::fault::Fault::new(&irkit_spec::tile::rules::$rule, format_args!($($message)+))
    };
}

/// Returns a [`fault!`] unless the condition holds. After `late`, it is one that only 13.5 refuses.
macro_rules! ensure {
    (late $condition:expr, $($fault:tt)+) => {
        if !$condition {
            return Err($crate::tile::fault::fault!($($fault)+).late(true));
        }
    };
    ($condition:expr, $($fault:tt)+) => {
        if !$condition {
            return Err($crate::tile::fault::fault!($($fault)+));
        }
    };
}

pub(super) use {ensure, fault};

/// `a, b or c`.
pub(super) fn alternatives(items: impl IntoIterator<Item = impl Display>) -> String {
    let items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    match items.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} or {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
