//! How a check says that it failed. Each format has its own `fault!`, which names a rule of its catalog.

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
#[cfg(any(feature = "llvm", feature = "tile"))]
#[derive(Clone, Debug)]
pub struct DatedFault<Release> {
    /// What it is for a release that refuses it.
    pub diagnostic: irkit_model::Diagnostic,
    /// The first such release, unless all do.
    pub since: Option<Release>,
}

#[cfg(any(feature = "llvm", feature = "tile"))]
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

/// `a`, `a or b`, or `a, b or c`.
pub fn alternatives(items: impl IntoIterator<Item = impl Display>) -> String {
    let mut items = Vec::from_iter(items.into_iter().map(|item| item.to_string()));
    let last = items.pop().unwrap_or_default();
    if items.is_empty() { last } else { format!("{} or {last}", items.join(", ")) }
}
