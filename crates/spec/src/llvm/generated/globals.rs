// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use super::*;

/// A field of a global that holds a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalNumber {
    /// `linkage`
    Linkage,
    /// `visibility`
    Visibility,
    /// `dll_storage`
    DllStorage,
    /// `thread_local`
    ThreadLocal,
    /// `unnamed_addr`
    UnnamedAddr,
    /// `dso_local`
    DsoLocal,
    /// `align`
    Align,
    /// `preferred_align`
    PreferredAlign,
    /// `is_externally_initialized`
    IsExternallyInitialized,
    /// `sanitizers`
    Sanitizers,
    /// `code_model`
    CodeModel,
    /// `convention`
    Convention,
}

impl GlobalNumber {
    /// Every such field.
    pub const ALL: &[Self] = &[GlobalNumber::Linkage, GlobalNumber::Visibility, GlobalNumber::DllStorage, GlobalNumber::ThreadLocal, GlobalNumber::UnnamedAddr, GlobalNumber::DsoLocal, GlobalNumber::Align, GlobalNumber::PreferredAlign, GlobalNumber::IsExternallyInitialized, GlobalNumber::Sanitizers, GlobalNumber::CodeModel, GlobalNumber::Convention];
}

/// A field of a global that holds text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalText {
    /// `section`
    Section,
    /// `partition`
    Partition,
    /// `gc`
    Gc,
}

impl GlobalText {
    /// Every such field.
    pub const ALL: &[Self] = &[GlobalText::Section, GlobalText::Partition, GlobalText::Gc];
}

/// A field of a global that holds a constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GlobalConstant {
    /// `initializer`
    Initializer,
    /// `prefix`
    Prefix,
    /// `prologue`
    Prologue,
    /// `personality`
    Personality,
}

impl GlobalConstant {
    /// Every such field.
    pub const ALL: &[Self] = &[GlobalConstant::Initializer, GlobalConstant::Prefix, GlobalConstant::Prologue, GlobalConstant::Personality];
}

/// The records that declare globals, the newest of each kind first.
pub static GLOBAL_LAYOUTS: &[GlobalLayout] = &[
    GlobalLayout {
        code: ModuleCode::VARIABLE,
        kind: GlobalKind::Variable,
        since: Era::OLDEST,
        required: 6,
        operands: &[
            (GlobalOperand::Type, Era::OLDEST),
            (GlobalOperand::VariableBits, Era::OLDEST),
            (GlobalOperand::Constant(GlobalConstant::Initializer), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Linkage), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Align), Era::OLDEST),
            (GlobalOperand::Listed(GlobalText::Section, ModuleCode::SECTION_NAME), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Visibility), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::ThreadLocal), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::UnnamedAddr), Era::new(2, 9)),
            (GlobalOperand::Number(GlobalNumber::IsExternallyInitialized), Era::new(3, 3)),
            (GlobalOperand::Number(GlobalNumber::DllStorage), Era::new(3, 5)),
            (GlobalOperand::Comdat, Era::new(3, 5)),
            (GlobalOperand::Attributes, Era::new(5, 0)),
            (GlobalOperand::Number(GlobalNumber::DsoLocal), Era::new(6, 0)),
            (GlobalOperand::InStringTable(GlobalText::Partition), Era::new(9, 0)),
            (GlobalOperand::Number(GlobalNumber::Sanitizers), Era::new(15, 0)),
            (GlobalOperand::Number(GlobalNumber::CodeModel), Era::new(18, 0)),
        ],
    },
    GlobalLayout {
        code: ModuleCode::FUNCTION,
        kind: GlobalKind::Function,
        since: Era::OLDEST,
        required: 8,
        operands: &[
            (GlobalOperand::FunctionType, Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Convention), Era::OLDEST),
            (GlobalOperand::Declaration, Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Linkage), Era::OLDEST),
            (GlobalOperand::Attributes, Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Align), Era::OLDEST),
            (GlobalOperand::Listed(GlobalText::Section, ModuleCode::SECTION_NAME), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Visibility), Era::OLDEST),
            (GlobalOperand::Listed(GlobalText::Gc, ModuleCode::GC_NAME), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::UnnamedAddr), Era::new(2, 9)),
            (GlobalOperand::Constant(GlobalConstant::Prologue), Era::new(3, 4)),
            (GlobalOperand::Number(GlobalNumber::DllStorage), Era::new(3, 5)),
            (GlobalOperand::Comdat, Era::new(3, 5)),
            (GlobalOperand::Constant(GlobalConstant::Prefix), Era::new(3, 6)),
            (GlobalOperand::Constant(GlobalConstant::Personality), Era::new(3, 7)),
            (GlobalOperand::Number(GlobalNumber::DsoLocal), Era::new(6, 0)),
            (GlobalOperand::AddressSpace, Era::new(8, 0)),
            (GlobalOperand::InStringTable(GlobalText::Partition), Era::new(9, 0)),
            (GlobalOperand::Number(GlobalNumber::PreferredAlign), Era::new(23, 0)),
        ],
    },
    GlobalLayout {
        code: ModuleCode::ALIAS,
        kind: GlobalKind::Alias,
        since: Era::new(3, 8),
        required: 4,
        operands: &[
            (GlobalOperand::Type, Era::OLDEST),
            (GlobalOperand::AddressSpace, Era::OLDEST),
            (GlobalOperand::Target, Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Linkage), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Visibility), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::DllStorage), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::ThreadLocal), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::UnnamedAddr), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::DsoLocal), Era::new(6, 0)),
            (GlobalOperand::InStringTable(GlobalText::Partition), Era::new(9, 0)),
        ],
    },
    GlobalLayout {
        code: ModuleCode::IFUNC,
        kind: GlobalKind::IFunc,
        since: Era::new(3, 9),
        required: 4,
        operands: &[
            (GlobalOperand::Type, Era::OLDEST),
            (GlobalOperand::AddressSpace, Era::OLDEST),
            (GlobalOperand::Target, Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Linkage), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Visibility), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::DsoLocal), Era::new(7, 0)),
            (GlobalOperand::InStringTable(GlobalText::Partition), Era::new(9, 0)),
        ],
    },
    GlobalLayout {
        code: ModuleCode::OLD_ALIAS,
        kind: GlobalKind::Alias,
        since: Era::OLDEST,
        required: 3,
        operands: &[
            (GlobalOperand::PointerType, Era::OLDEST),
            (GlobalOperand::Target, Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Linkage), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::Visibility), Era::OLDEST),
            (GlobalOperand::Number(GlobalNumber::DllStorage), Era::new(3, 5)),
            (GlobalOperand::Number(GlobalNumber::ThreadLocal), Era::new(3, 5)),
            (GlobalOperand::Number(GlobalNumber::UnnamedAddr), Era::new(3, 5)),
            (GlobalOperand::Number(GlobalNumber::DsoLocal), Era::new(6, 0)),
            (GlobalOperand::InStringTable(GlobalText::Partition), Era::new(9, 0)),
        ],
    },
];

impl GlobalKind {
    /// What follows the type and the value in the text.
    pub fn clauses(self) -> &'static [GlobalClause] {
        match self {
            Self::Variable => const { &[
                GlobalClause::Quoted { before: "section ", field: GlobalText::Section },
                GlobalClause::Quoted { before: "partition ", field: GlobalText::Partition },
                GlobalClause::Named { before: "code_model \"", field: GlobalNumber::CodeModel, names: |value| CodeModel(value.try_into().ok()?).name(), after: "\"" },
                GlobalClause::Bits { field: GlobalNumber::Sanitizers, names: |value| Sanitizer(value.try_into().ok()?).name() },
                GlobalClause::Comdat,
                GlobalClause::Alignment { before: "align ", field: GlobalNumber::Align, after: "" },
            ] },
            Self::Function => const { &[
                GlobalClause::Quoted { before: "section ", field: GlobalText::Section },
                GlobalClause::Quoted { before: "partition ", field: GlobalText::Partition },
                GlobalClause::Comdat,
                GlobalClause::Alignment { before: "align ", field: GlobalNumber::Align, after: "" },
                GlobalClause::Alignment { before: "prefalign(", field: GlobalNumber::PreferredAlign, after: ")" },
                GlobalClause::Quoted { before: "gc ", field: GlobalText::Gc },
                GlobalClause::Typed { before: "prefix ", field: GlobalConstant::Prefix },
                GlobalClause::Typed { before: "prologue ", field: GlobalConstant::Prologue },
                GlobalClause::Typed { before: "personality ", field: GlobalConstant::Personality },
            ] },
            Self::Alias => const { &[
                GlobalClause::Quoted { before: "partition ", field: GlobalText::Partition },
            ] },
            Self::IFunc => const { &[
                GlobalClause::Quoted { before: "partition ", field: GlobalText::Partition },
            ] },
        }
    }
}
