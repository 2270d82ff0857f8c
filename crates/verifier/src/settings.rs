//! The choices that apply to every format.

use std::num::NonZeroUsize;

use irkit_model::{Diagnostic, Limits, Vuid};
use irkit_spec::{Level, Pass, Rule};

/// A set of passes. The default is all of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Passes(u32);

impl Passes {
    /// Every pass.
    pub const ALL: Self = Self(u32::MAX);

    /// Just the given passes.
    pub fn only(passes: impl IntoIterator<Item = Pass>) -> Self {
        Self(passes.into_iter().fold(0, |set, pass| set | 1 << pass as u32))
    }

    /// This set, less one pass.
    #[must_use]
    pub fn without(self, pass: Pass) -> Self {
        Self(self.0 & !(1 << pass as u32))
    }

    /// Whether the pass is in the set.
    #[inline]
    pub fn contains(self, pass: Pass) -> bool {
        self.0 & 1 << pass as u32 != 0
    }
}

impl Default for Passes {
    fn default() -> Self {
        Self::ALL
    }
}

/// How to run a verifier. The default runs every pass on the calling thread.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The passes to run.
    pub passes: Passes,
    /// What not to report: rule ids, their leading parts (`spirv/cfg`), and VUIDs. A rule of the level
    /// [`Level::Unchecked`] is reported all the same.
    pub allow: Vec<String>,
    /// How many threads may check function bodies. The report does not depend on it.
    pub threads: NonZeroUsize,
    /// Bounds on the work and on the size of the report.
    pub limits: Limits,
}

impl Settings {
    /// Whether an entry of [`Self::allow`] mutes the diagnostic.
    pub fn allows(&self, diagnostic: &Diagnostic) -> bool {
        self.mutes(diagnostic.rule, diagnostic.vuid)
    }

    pub(crate) fn mutes(&self, rule: &Rule, vuid: Option<Vuid>) -> bool {
        let names_it = |entry: &String| rule.is_under(entry) || vuid.is_some_and(|vuid| vuid.0 == entry);
        rule.level != Level::Unchecked && self.allow.iter().any(names_it)
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { passes: Passes::ALL, allow: Vec::new(), threads: NonZeroUsize::MIN, limits: Limits::default() }
    }
}
