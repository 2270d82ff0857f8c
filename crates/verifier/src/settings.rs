//! The choices that apply to every format.

use std::num::NonZeroUsize;

use irkit_model::{Diagnostic, Limits};

/// A group of rules that can be run alone. A format ignores the passes that it does not have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pass {
    /// The order of sections, and the structure of functions and blocks.
    Layout,
    /// Ids, indices and symbols: each is defined once, and is of the kind that its use needs.
    Id,
    /// The operands and result of each instruction, type and constant.
    Instructions,
    /// Branch targets, phis and structured control flow.
    Cfg,
    /// Definitions dominate their uses.
    Dominance,
    /// Decorations and attributes.
    Decorations,
    /// SPIR-V: capabilities, extensions and versions.
    Capabilities,
    /// SPIR-V: entry points, their modes, and what their call trees may do.
    EntryPoints,
    /// SPIR-V: interface variables and their locations.
    Interfaces,
    /// SPIR-V: built-in variables.
    BuiltIns,
    /// SPIR-V: offsets and strides.
    ExplicitLayout,
    /// LLVM: metadata other than debug info.
    Metadata,
    /// LLVM and Tile IR: debug info.
    DebugInfo,
}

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
    /// What not to report: rule ids, their leading parts (`spirv/cfg`), and VUIDs.
    pub allow: Vec<String>,
    /// How many threads may check function bodies. The report does not depend on it.
    pub threads: NonZeroUsize,
    /// Bounds on the work and on the size of the report.
    pub limits: Limits,
}

impl Settings {
    /// Whether an entry of [`Self::allow`] mutes the diagnostic.
    pub fn allows(&self, diagnostic: &Diagnostic) -> bool {
        self.allow.iter().any(|entry| {
            let rest = diagnostic.rule.id.strip_prefix(entry.trim_end_matches('/'));
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
                || diagnostic.vuid.is_some_and(|vuid| vuid.0 == entry)
        })
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self { passes: Passes::ALL, allow: Vec::new(), threads: NonZeroUsize::MIN, limits: Limits::default() }
    }
}
