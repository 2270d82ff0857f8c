//! The logical layout of a module.

use super::Op;

macro_rules! sections {
    ($($section:ident $name:literal,)*) => {
        /// The parts of a module, in file order.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Section {
            $(#[doc = concat!("Holds ", $name, ".")] $section,)*
        }

        impl Section {
            /// Every section, in order.
            pub const ALL: [Self; [$($name),*].len()] = [$(Self::$section),*];

            /// What it holds, as a message says it.
            pub fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }
    };
}

sections! {
    Capabilities "capabilities",
    Extensions "extensions",
    Imports "imports",
    MemoryModel "the memory model",
    HandleWidth "the sampler addressing mode",
    EntryPoints "entry points",
    Modes "execution modes",
    Sources "strings and sources",
    Names "names",
    Processes "OpModuleProcessed",
    Annotations "annotations",
    Declarations "types, constants and global variables",
    Prototypes "functions without a body",
    Functions "functions",
    Graphs "graphs",
}

impl Op {
    /// Whether `next` may directly follow. Only a merge instruction restricts that, to the branches that it is for.
    #[inline]
    pub fn may_precede(self, next: Op) -> bool {
        match self {
            Op::LoopMerge => matches!(next, Op::Branch | Op::BranchConditional),
            Op::SelectionMerge => matches!(next, Op::BranchConditional | Op::Switch),
            _ => true,
        }
    }

    /// The only section that the instruction may stand in, unless it may stand in a function.
    #[inline(always)]
    pub const fn section(self) -> Option<Section> {
        Some(match self {
            Op::Capability | Op::ConditionalCapabilityINTEL => Section::Capabilities,
            Op::Extension | Op::ConditionalExtensionINTEL => Section::Extensions,
            Op::ExtInstImport => Section::Imports,
            Op::MemoryModel => Section::MemoryModel,
            Op::SamplerImageAddressingModeNV => Section::HandleWidth,
            Op::EntryPoint | Op::ConditionalEntryPointINTEL => Section::EntryPoints,
            Op::ExecutionMode | Op::ExecutionModeId => Section::Modes,
            Op::String | Op::Source | Op::SourceContinued | Op::SourceExtension => Section::Sources,
            Op::Name | Op::MemberName => Section::Names,
            Op::ModuleProcessed => Section::Processes,
            Op::DecorationGroup | Op::AliasDomainDeclINTEL | Op::AliasScopeDeclINTEL | Op::AliasScopeListDeclINTEL => {
                Section::Annotations
            }
            Op::TypeForwardPointer => Section::Declarations,
            Op::GraphEntryPointARM | Op::GraphARM | Op::GraphInputARM | Op::GraphSetOutputARM | Op::GraphEndARM => {
                Section::Graphs
            }
            op if op.is_type() || op.is_constant() => Section::Declarations,
            op if op.is_annotation() => Section::Annotations,
            _ => return None,
        })
    }
}
