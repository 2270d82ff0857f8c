//! What all rows share.

use crate::Origin;
use crate::llvm::{Era, Intrinsic};

/// Where a rule is stated, and the releases that it holds for.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// The file and the line.
    pub origin: Origin,
    /// The first release that refused a breach.
    pub since: Era,
    /// The first release whose modules it applies to.
    pub from: Era,
    /// The first release whose modules it no longer applies to.
    pub before: Option<Era>,
}

impl Row {
    /// A row that holds for every release.
    pub const fn at(file: &'static str, line: u32) -> Self {
        Self { origin: Origin { file, line }, since: Era::OLDEST, from: Era::OLDEST, before: None }
    }

    /// Whether it applies to a module of this release.
    #[inline]
    pub fn applies(&self, era: Era) -> bool {
        era >= self.from && self.before.is_none_or(|end| era < end)
    }
}

/// Some words, such as the names of intrinsics after `llvm.`. A `*` at the start or the end of one stands for anything.
#[derive(Clone, Copy, Debug)]
pub struct Names(pub &'static [&'static str]);

impl Names {
    /// Whether the intrinsic is among them.
    pub fn contains(self, intrinsic: Intrinsic) -> bool {
        self.matches(intrinsic.name().as_bytes())
    }

    /// Whether the name is among them.
    pub fn matches(self, name: &[u8]) -> bool {
        self.0.iter().any(|entry| match entry.as_bytes() {
            [start @ .., b'*'] => name.starts_with(start),
            [b'*', end @ ..] => name.ends_with(end),
            whole => name == whole,
        })
    }
}
