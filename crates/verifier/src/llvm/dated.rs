//! Faults that end a check whether or not their rule is muted.

use std::fmt::Display;

/// Returns a `fault!` unless the condition holds. After `since`, it is one that earlier releases let pass.
macro_rules! ensure {
    (since $release:tt, $condition:expr, $($fault:tt)+) => {
        ensure!($condition, since $release, $($fault)+)
    };
    ($condition:expr, $($fault:tt)+) => {
        if !$condition {
            return Err(fault!($($fault)+));
        }
    };
}

/// A broken rule that has no place yet, in a format whose releases differ in what they refuse.
#[derive(Clone, Debug)]
pub struct DatedFault<Release> {
    /// What it is for a release that refuses it.
    pub diagnostic: irkit_model::Diagnostic,
    /// The first such release, unless all do.
    pub since: Option<Release>,
}

impl<Release: Ord + Copy> DatedFault<Release> {
    #[cold]
    pub fn new(rule: &'static irkit_model::Rule, message: impl Display) -> Box<Self> {
        Box::new(Self {
            diagnostic: irkit_model::Diagnostic::error(rule, Default::default(), message.to_string()),
            since: None,
        })
    }

    pub fn since(mut self: Box<Self>, release: Release) -> Box<Self> {
        self.since = self.since.max(Some(release));
        self
    }

    pub fn is_allowed_by(&self, release: Release) -> bool {
        Some(release) < self.since
    }
}
