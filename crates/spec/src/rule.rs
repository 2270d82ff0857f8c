//! The rules that a module can break, and the passes that own them.

/// A rule that a module can break. Each is a row of `spec/<format>/catalog.spec`.
#[derive(Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Rule {
    /// The stable id, such as `spirv/dominance/use-before-definition`.
    pub id: &'static str,
    /// What the rule demands, in a sentence.
    pub meaning: &'static str,
    /// Where the format's specification states it.
    pub clause: &'static str,
    /// What a breach means for the verdict.
    pub level: Level,
    /// The pass that reports it. A rule without one is reported whichever passes run.
    pub pass: Option<Pass>,
    /// Whether one edit mends all breaches that have the same message, so that only the first is reported.
    pub once: bool,
}

impl Rule {
    /// A rule outside the catalogs, which no pass owns.
    pub const fn new(id: &'static str, level: Level, meaning: &'static str, clause: &'static str) -> Self {
        Self { id, meaning, clause, level, pass: None, once: false }
    }

    /// Whether `name` is the rule's id, or a leading part of it such as `spirv/cfg`.
    pub fn is_under(&self, name: &str) -> bool {
        let rest = self.id.strip_prefix(name.trim_end_matches('/'));
        rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
    }
}

/// What the breach of a rule means for the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Level {
    /// The module stays valid.
    Warning,
    /// The module is invalid, unless the rule is muted.
    Error,
    /// Like [`Self::Error`], but the format's reference tool lets the breach pass.
    BeyondReference,
    /// The module, or a part of it, could not be checked. It is never valid, so the rule cannot be muted.
    Unchecked,
}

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
    /// SPIR-V: the universal limits.
    Limits,
}

/// The check that found a fault: a line of irkit's code, or a row of its `spec/`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Origin {
    /// The path of the file.
    pub file: &'static str,
    /// The line, counted from 1.
    pub line: u32,
}
