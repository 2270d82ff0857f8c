//! Extensions, and extended instruction sets.

use std::fmt;

use super::entry::{Entries, Text};
use super::tables::{EXTENSION_NAMES, SETS};
use super::{Entry, ExtSet, Extension, FromWord, Version};

/// The number of an instruction within an extended set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ExtOp(pub u32);

impl FromWord for ExtOp {
    #[inline]
    fn from_word(word: u32) -> Self {
        Self(word)
    }
}

pub(crate) struct SetDef {
    pub name: Text,
    pub prefix: bool,
    pub revision: u32,
    pub non_semantic: bool,
    pub debug_info: bool,
    pub instructions: Entries,
}

impl ExtSet {
    #[inline]
    fn def(self) -> &'static SetDef {
        &SETS[self as usize]
    }

    /// The set that an `OpExtInstImport` of this name brings in.
    pub fn named(name: impl AsRef<[u8]>) -> Option<Self> {
        Self::ALL.iter().copied().find(|set| {
            name.as_ref().strip_prefix(set.name().as_bytes()).is_some_and(|rest| rest.is_empty() || set.def().prefix)
        })
    }

    /// The name to import, up to where a version number or other free ending starts.
    pub fn name(self) -> &'static str {
        self.def().name.get()
    }

    /// The newest revision of its grammar.
    pub fn revision(self) -> u32 {
        self.def().revision
    }

    /// Whether its instructions can be removed without changing what the module does.
    #[inline]
    pub fn is_non_semantic(self) -> bool {
        self.def().non_semantic
    }

    /// Whether it is one of the three sets that describe the source program.
    #[inline]
    pub fn is_debug_info(self) -> bool {
        self.def().debug_info
    }

    /// The instructions, in order of number. Their operands start after that number.
    pub fn instructions(self) -> &'static [Entry] {
        self.def().instructions.all()
    }

    /// The instruction with this number.
    #[inline]
    pub fn instruction(self, op: ExtOp) -> Option<&'static Entry> {
        self.def().instructions.by_number(op.0)
    }

    /// The instruction with this name.
    pub fn instruction_named(self, name: impl AsRef<[u8]>) -> Option<&'static Entry> {
        self.def().instructions.by_name(name.as_ref())
    }
}

impl Extension {
    /// The extension that an `OpExtension` of this name declares.
    pub fn named(name: impl AsRef<[u8]>) -> Option<Self> {
        let index = EXTENSION_NAMES.binary_search_by(|(text, _)| text.get().as_bytes().cmp(name.as_ref()));
        Some(Self::ALL[index.ok()?])
    }

    /// The name, such as `SPV_KHR_ray_query`.
    pub fn name(self) -> &'static str {
        EXTENSION_NAMES[self as usize].0.get()
    }

    /// The oldest version of SPIR-V that may declare it.
    pub fn since(self) -> Version {
        EXTENSION_NAMES[self as usize].1
    }
}

impl fmt::Display for Extension {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
