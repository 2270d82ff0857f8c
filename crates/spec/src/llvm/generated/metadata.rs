// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use super::node::*;
use super::*;

/// A field of a debug-info node that names other metadata.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reference {
    /// `allocated`
    Allocated,
    /// `annotations`
    Annotations,
    /// `apinotes`
    Apinotes,
    /// `associated`
    Associated,
    /// `baseType`
    BaseType,
    /// `bias`
    Bias,
    /// `bitStride`
    BitStride,
    /// `checksum`
    Checksum,
    /// `commandLine`
    CommandLine,
    /// `configMacros`
    ConfigMacros,
    /// `containingType`
    ContainingType,
    /// `count`
    Count,
    /// `dataLocation`
    DataLocation,
    /// `declaration`
    Declaration,
    /// `directory`
    Directory,
    /// `discriminator`
    Discriminator,
    /// `elements`
    Elements,
    /// `entity`
    Entity,
    /// `enums`
    Enums,
    /// `expr`
    Expr,
    /// `extraData`
    ExtraData,
    /// `file`
    File,
    /// `filename`
    Filename,
    /// `function`
    Function,
    /// `getter`
    Getter,
    /// `globals`
    Globals,
    /// `header`
    Header,
    /// `identifier`
    Identifier,
    /// `imports`
    Imports,
    /// `includePath`
    IncludePath,
    /// `inlinedAt`
    InlinedAt,
    /// `linkageName`
    LinkageName,
    /// `lowerBound`
    LowerBound,
    /// `macros`
    Macros,
    /// `name`
    Name,
    /// `nodes`
    Nodes,
    /// `offset`
    Offset,
    /// `producer`
    Producer,
    /// `rank`
    Rank,
    /// `retainedNodes`
    RetainedNodes,
    /// `retainedTypes`
    RetainedTypes,
    /// `scope`
    Scope,
    /// `sdk`
    Sdk,
    /// `setter`
    Setter,
    /// `size`
    Size,
    /// `source`
    Source,
    /// `specification`
    Specification,
    /// `splitDebugFilename`
    SplitDebugFilename,
    /// `stride`
    Stride,
    /// `stringLength`
    StringLength,
    /// `stringLengthExpression`
    StringLengthExpression,
    /// `stringLocationExpression`
    StringLocationExpression,
    /// `subprograms`
    Subprograms,
    /// `sysroot`
    Sysroot,
    /// `targetFuncName`
    TargetFuncName,
    /// `templateParams`
    TemplateParams,
    /// `thrownTypes`
    ThrownTypes,
    /// `type`
    Type,
    /// `types`
    Types,
    /// `unit`
    Unit,
    /// `upperBound`
    UpperBound,
    /// `value`
    Value,
    /// `var`
    Var,
    /// `variable`
    Variable,
    /// `vtableHolder`
    VtableHolder,
}

pub(super) const REFERENCES: usize = 65;

/// A field of a debug-info node that is a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Number {
    /// `addressSpacePlusOne`
    AddressSpacePlusOne,
    /// `align`
    Align,
    /// `arg`
    Arg,
    /// `atomGroup`
    AtomGroup,
    /// `atomRank`
    AtomRank,
    /// `attributes`
    Attributes,
    /// `bitWidth`
    BitWidth,
    /// `cc`
    Cc,
    /// `checksumKind`
    ChecksumKind,
    /// `column`
    Column,
    /// `coroSuspendIdx`
    CoroSuspendIdx,
    /// `count`
    Count,
    /// `dataSize`
    DataSize,
    /// `debugInfoForProfiling`
    DebugInfoForProfiling,
    /// `defaulted`
    Defaulted,
    /// `dialect`
    Dialect,
    /// `discriminator`
    Discriminator,
    /// `dwoId`
    DwoId,
    /// `emissionKind`
    EmissionKind,
    /// `encoding`
    Encoding,
    /// `enumKind`
    EnumKind,
    /// `exportSymbols`
    ExportSymbols,
    /// `extraInhabitants`
    ExtraInhabitants,
    /// `factor`
    Factor,
    /// `flags`
    Flags,
    /// `hasDirectReferences`
    HasDirectReferences,
    /// `isArtificial`
    IsArtificial,
    /// `isDecl`
    IsDecl,
    /// `isDefinition`
    IsDefinition,
    /// `isImplicitCode`
    IsImplicitCode,
    /// `isLocal`
    IsLocal,
    /// `isOptimized`
    IsOptimized,
    /// `isUnsigned`
    IsUnsigned,
    /// `keyInstructions`
    KeyInstructions,
    /// `kind`
    Kind,
    /// `language`
    Language,
    /// `languageVersion`
    LanguageVersion,
    /// `line`
    Line,
    /// `lowerBound`
    LowerBound,
    /// `macroKind`
    MacroKind,
    /// `nameTableKind`
    NameTableKind,
    /// `offset`
    Offset,
    /// `pointerAuth`
    PointerAuth,
    /// `rangesBaseAddress`
    RangesBaseAddress,
    /// `runtimeLang`
    RuntimeLang,
    /// `runtimeVersion`
    RuntimeVersion,
    /// `scopeLine`
    ScopeLine,
    /// `size`
    Size,
    /// `spFlags`
    SpFlags,
    /// `splitDebugInlining`
    SplitDebugInlining,
    /// `tag`
    Tag,
    /// `thisAdjustment`
    ThisAdjustment,
    /// `value`
    Value,
    /// `virtualIndex`
    VirtualIndex,
}

pub(super) const NUMBERS: usize = 54;

/// The kind of a metadata node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NodeKind {
    /// `!{...}`
    Tuple,
    /// `!DIArgList`, whose operands are values.
    ArgList,
    /// `!DILocation`
    Location,
    /// `!GenericDINode`
    Generic,
    /// `!DISubrange`
    Subrange,
    /// `!DIGenericSubrange`
    GenericSubrange,
    /// `!DIEnumerator`
    Enumerator,
    /// `!DIBasicType`
    BasicType,
    /// `!DIFixedPointType`
    FixedPointType,
    /// `!DIStringType`
    StringType,
    /// `!DIFile`
    File,
    /// `!DIDerivedType`
    DerivedType,
    /// `!DISubrangeType`
    SubrangeType,
    /// `!DICompositeType`
    CompositeType,
    /// `!DISubroutineType`
    SubroutineType,
    /// `!DICompileUnit`
    CompileUnit,
    /// `!DISubprogram`
    Subprogram,
    /// `!DILexicalBlock`
    LexicalBlock,
    /// `!DILexicalBlockFile`
    LexicalBlockFile,
    /// `!DINamespace`
    Namespace,
    /// `!DITemplateTypeParameter`
    TemplateTypeParameter,
    /// `!DITemplateValueParameter`
    TemplateValueParameter,
    /// `!DIGlobalVariable`
    GlobalVariable,
    /// `!DILocalVariable`
    LocalVariable,
    /// `!DIExpression`
    Expression,
    /// `!DIObjCProperty`
    ObjCProperty,
    /// `!DIImportedEntity`
    ImportedEntity,
    /// `!DIModule`
    Module,
    /// `!DIMacro`
    Macro,
    /// `!DIMacroFile`
    MacroFile,
    /// `!DIGlobalVariableExpression`
    GlobalVariableExpression,
    /// `!DILabel`
    Label,
    /// `!DICommonBlock`
    CommonBlock,
    /// `!DIAssignID`
    AssignID,
}

impl NodeKind {
    /// Every kind of debug-info node.
    pub const DEBUG_INFO: &[Self] = &[Self::Location, Self::Generic, Self::Subrange, Self::GenericSubrange, Self::Enumerator, Self::BasicType, Self::FixedPointType, Self::StringType, Self::File, Self::DerivedType, Self::SubrangeType, Self::CompositeType, Self::SubroutineType, Self::CompileUnit, Self::Subprogram, Self::LexicalBlock, Self::LexicalBlockFile, Self::Namespace, Self::TemplateTypeParameter, Self::TemplateValueParameter, Self::GlobalVariable, Self::LocalVariable, Self::Expression, Self::ObjCProperty, Self::ImportedEntity, Self::Module, Self::Macro, Self::MacroFile, Self::GlobalVariableExpression, Self::Label, Self::CommonBlock, Self::AssignID, ];

    /// The value that has this spelling.
    pub fn from_name(name: &[u8]) -> Option<Self> {
        Some(match name {
            b"DILocation" => Self::Location,
            b"GenericDINode" => Self::Generic,
            b"DISubrange" => Self::Subrange,
            b"DIGenericSubrange" => Self::GenericSubrange,
            b"DIEnumerator" => Self::Enumerator,
            b"DIBasicType" => Self::BasicType,
            b"DIFixedPointType" => Self::FixedPointType,
            b"DIStringType" => Self::StringType,
            b"DIFile" => Self::File,
            b"DIDerivedType" => Self::DerivedType,
            b"DISubrangeType" => Self::SubrangeType,
            b"DICompositeType" => Self::CompositeType,
            b"DISubroutineType" => Self::SubroutineType,
            b"DICompileUnit" => Self::CompileUnit,
            b"DISubprogram" => Self::Subprogram,
            b"DILexicalBlock" => Self::LexicalBlock,
            b"DILexicalBlockFile" => Self::LexicalBlockFile,
            b"DINamespace" => Self::Namespace,
            b"DITemplateTypeParameter" => Self::TemplateTypeParameter,
            b"DITemplateValueParameter" => Self::TemplateValueParameter,
            b"DIGlobalVariable" => Self::GlobalVariable,
            b"DILocalVariable" => Self::LocalVariable,
            b"DIExpression" => Self::Expression,
            b"DIObjCProperty" => Self::ObjCProperty,
            b"DIImportedEntity" => Self::ImportedEntity,
            b"DIModule" => Self::Module,
            b"DIMacro" => Self::Macro,
            b"DIMacroFile" => Self::MacroFile,
            b"DIGlobalVariableExpression" => Self::GlobalVariableExpression,
            b"DILabel" => Self::Label,
            b"DICommonBlock" => Self::CommonBlock,
            b"DIAssignID" => Self::AssignID,
            _ => return None,
        })
    }

    /// The kind of debug-info node that a record holds.
    #[inline]
    pub fn of_record(code: u32) -> Option<Self> {
        Some(match code {
            7 => Self::Location,
            12 => Self::Generic,
            13 => Self::Subrange,
            45 => Self::GenericSubrange,
            14 => Self::Enumerator,
            15 => Self::BasicType,
            49 => Self::FixedPointType,
            41 => Self::StringType,
            16 => Self::File,
            17 => Self::DerivedType,
            48 => Self::SubrangeType,
            18 => Self::CompositeType,
            19 => Self::SubroutineType,
            20 => Self::CompileUnit,
            21 => Self::Subprogram,
            22 => Self::LexicalBlock,
            23 => Self::LexicalBlockFile,
            24 => Self::Namespace,
            25 => Self::TemplateTypeParameter,
            26 => Self::TemplateValueParameter,
            27 => Self::GlobalVariable,
            28 => Self::LocalVariable,
            29 => Self::Expression,
            30 => Self::ObjCProperty,
            31 => Self::ImportedEntity,
            32 => Self::Module,
            33 => Self::Macro,
            34 => Self::MacroFile,
            37 => Self::GlobalVariableExpression,
            40 => Self::Label,
            44 => Self::CommonBlock,
            47 => Self::AssignID,
            _ => return None,
        })
    }
}

pub(super) static NODES: [NodeDef; 34] = [
    NodeDef::list(""),
    NodeDef::list("DIArgList"),
    NodeDef {
        name: "DILocation",
        code: 7,
        references: &[Reference::Scope, Reference::InlinedAt],
        numbers: &[Number::Line, Number::Column, Number::IsImplicitCode, Number::AtomGroup, Number::AtomRank],
        defaults: &[0, 0, 0, 0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 3, 4, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 6), mask: 0, header: 0, min: 5, max: 8, header_bit: None, slots: &[Slot::Number(0), Slot::Number(1), Slot::Required(0), Slot::Reference(1), Slot::Number(2), Slot::Number(3), Slot::Number(4)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 6), Era::new(3, 6), Era::new(3, 6), Era::new(3, 6), Era::new(8, 0), Era::new(21, 0), Era::new(21, 0)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "line: ", reference: None, number: Some(0), format: TextFormat::Number, omitted: None, need: Need::Nothing, bits: 32, since: Era::new(3, 6) },
            TextField { label: "column: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 16, since: Era::new(3, 6) },
            TextField { label: "scope: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: None, need: Need::NonNull, bits: 32, since: Era::OLDEST },
            TextField { label: "inlinedAt: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 6) },
            TextField { label: "isImplicitCode: ", reference: None, number: Some(2), format: TextFormat::Bool, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "atomGroup: ", reference: None, number: Some(3), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 64, since: Era::new(21, 0) },
            TextField { label: "atomRank: ", reference: None, number: Some(4), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 8, since: Era::new(21, 0) },
        ],
    },
    NodeDef {
        name: "GenericDINode",
        code: 12,
        references: &[Reference::Header],
        numbers: &[Number::Tag],
        defaults: &[0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 4, max: usize::MAX, header_bit: None, slots: &[Slot::Number(0), Slot::Unused, Slot::Reference(0)], rest: Rest::References, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "tag: ", reference: None, number: Some(0), format: TextFormat::Named(|value| DwarfTag(value).name(), |name| Some(DwarfTag::from_name(name)?.0)), omitted: None, need: Need::Present, bits: 16, since: Era::new(3, 7) },
            TextField { label: "header: ", reference: Some(0), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "operands: ", reference: Some(0), number: None, format: TextFormat::Rest, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
        ],
    },
    NodeDef {
        name: "DISubrange",
        code: 13,
        references: &[Reference::Count, Reference::LowerBound, Reference::UpperBound, Reference::Stride],
        numbers: &[Number::LowerBound, Number::Count],
        defaults: &[0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(11, 0), mask: 6, header: 4, min: 5, max: usize::MAX, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Reference(2), Slot::Reference(3)], rest: Rest::Ignored, last_slots: &[], slots_since: &[Era::new(11, 0), Era::new(11, 0), Era::new(11, 0), Era::new(11, 0)], absent_references: &[], absent_numbers: &[0, 1] },
            NodeLayout { since: Era::new(7, 0), mask: 6, header: 2, min: 3, max: usize::MAX, header_bit: None, slots: &[Slot::Reference(0), Slot::Number(0)], rest: Rest::Ignored, last_slots: &[], slots_since: &[Era::new(7, 0), Era::new(7, 0)], absent_references: &[1, 2, 3], absent_numbers: &[1] },
            NodeLayout { since: Era::new(3, 7), mask: 6, header: 0, min: 3, max: usize::MAX, header_bit: None, slots: &[Slot::Number(1), Slot::Number(0)], rest: Rest::Ignored, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7)], absent_references: &[0, 1, 2, 3], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "count: ", reference: Some(0), number: Some(1), format: TextFormat::Bound, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "lowerBound: ", reference: Some(1), number: Some(0), format: TextFormat::Bound, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "upperBound: ", reference: Some(2), number: None, format: TextFormat::Bound, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "stride: ", reference: Some(3), number: None, format: TextFormat::Bound, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
        ],
    },
    NodeDef {
        name: "DIGenericSubrange",
        code: 45,
        references: &[Reference::Count, Reference::LowerBound, Reference::UpperBound, Reference::Stride],
        numbers: &[],
        defaults: &[],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(12, 0), mask: 0, header: 0, min: 5, max: usize::MAX, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Reference(2), Slot::Reference(3)], rest: Rest::Ignored, last_slots: &[], slots_since: &[Era::new(12, 0), Era::new(12, 0), Era::new(12, 0), Era::new(12, 0)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "count: ", reference: Some(0), number: None, format: TextFormat::GenericBound, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(12, 0) },
            TextField { label: "lowerBound: ", reference: Some(1), number: None, format: TextFormat::GenericBound, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(12, 0) },
            TextField { label: "upperBound: ", reference: Some(2), number: None, format: TextFormat::GenericBound, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(12, 0) },
            TextField { label: "stride: ", reference: Some(3), number: None, format: TextFormat::GenericBound, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(12, 0) },
        ],
    },
    NodeDef {
        name: "DIEnumerator",
        code: 14,
        references: &[Reference::Name],
        numbers: &[Number::IsUnsigned, Number::BitWidth, Number::Value],
        defaults: &[0, 0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255],
        layouts: &[
            NodeLayout { since: Era::new(11, 0), mask: 4, header: 4, min: 3, max: usize::MAX, header_bit: Some(0), slots: &[Slot::Number(1), Slot::Reference(0)], rest: Rest::Numbers, last_slots: &[], slots_since: &[Era::new(11, 0), Era::new(11, 0)], absent_references: &[], absent_numbers: &[2] },
            NodeLayout { since: Era::new(3, 7), mask: 4, header: 0, min: 3, max: usize::MAX, header_bit: Some(0), slots: &[Slot::Number(2), Slot::Reference(0)], rest: Rest::Ignored, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7)], absent_references: &[], absent_numbers: &[1] },
        ],
        text: &[
            TextField { label: "name: ", reference: Some(0), number: None, format: TextFormat::String, omitted: None, need: Need::Present, bits: 32, since: Era::new(11, 0) },
            TextField { label: "value: ", reference: None, number: Some(0), format: TextFormat::Enumerator, omitted: Some(0), need: Need::Present, bits: 32, since: Era::OLDEST },
            TextField { label: "isUnsigned: ", reference: None, number: Some(0), format: TextFormat::Bool, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::OLDEST },
        ],
    },
    NodeDef {
        name: "DIBasicType",
        code: 15,
        references: &[Reference::File, Reference::Scope, Reference::Name, Reference::Size],
        numbers: &[Number::Tag, Number::Align, Number::Encoding, Number::Flags, Number::ExtraInhabitants, Number::DataSize, Number::Line, Number::Size],
        defaults: &[0, 0, 0, 0, 0, 0, 0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 1, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 5, 255, 255, 255, 255, 255, 255, 2, 255, 255, 4, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 6, 255, 255, 255, 255, 255, 255, 255, 255, 255, 7, 255, 255, 0, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(21, 0), mask: 2, header: 2, min: 6, max: 12, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(2), Slot::Reference(3), Slot::Number(1), Slot::Number(2), Slot::Number(3), Slot::Number(4), Slot::Number(5), Slot::Reference(0), Slot::Number(6), Slot::Reference(1)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(22, 0), Era::new(23, 0), Era::new(23, 0), Era::new(23, 0)], absent_references: &[], absent_numbers: &[7] },
            NodeLayout { since: Era::new(3, 7), mask: 2, header: 0, min: 6, max: 12, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(2), Slot::Number(7), Slot::Number(1), Slot::Number(2), Slot::Number(3), Slot::Number(4), Slot::Number(5), Slot::Reference(0), Slot::Number(6), Slot::Reference(1)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(8, 0), Era::new(20, 0), Era::new(22, 0), Era::new(23, 0), Era::new(23, 0), Era::new(23, 0)], absent_references: &[3], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "tag: ", reference: None, number: Some(0), format: TextFormat::Named(|value| DwarfTag(value).name(), |name| Some(DwarfTag::from_name(name)?.0)), omitted: Some(0x24), need: Need::Nothing, bits: 16, since: Era::new(21, 0) },
            TextField { label: "name: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "scope: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(23, 0) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(23, 0) },
            TextField { label: "line: ", reference: None, number: Some(6), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(23, 0) },
            TextField { label: "size: ", reference: Some(3), number: Some(7), format: TextFormat::Size, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "align: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "dataSize: ", reference: None, number: Some(5), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(22, 0) },
            TextField { label: "encoding: ", reference: None, number: Some(2), format: TextFormat::Named(|value| DwarfEncoding(value).name(), |name| Some(DwarfEncoding::from_name(name)?.0)), omitted: Some(0), need: Need::Nothing, bits: 8, since: Era::new(21, 0) },
            TextField { label: "num_extra_inhabitants: ", reference: None, number: Some(4), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "flags: ", reference: None, number: Some(3), format: TextFormat::Flags, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
        ],
    },
    NodeDef {
        name: "DIFixedPointType",
        code: 49,
        references: &[Reference::File, Reference::Scope, Reference::Name, Reference::Size],
        numbers: &[Number::Tag, Number::Align, Number::Encoding, Number::Flags, Number::Kind, Number::Factor, Number::Line, Number::Size],
        defaults: &[0, 0, 0, 0, 0, 0, 0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 1, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 5, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 4, 255, 255, 6, 255, 255, 255, 255, 255, 255, 255, 255, 255, 7, 255, 255, 0, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(21, 0), mask: 2, header: 2, min: 11, max: usize::MAX, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(2), Slot::Reference(3), Slot::Number(1), Slot::Number(2), Slot::Number(3), Slot::Number(4), Slot::Number(5)], rest: Rest::Fraction, last_slots: &[Slot::Reference(0), Slot::Number(6), Slot::Reference(1)], slots_since: &[Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(23, 0), Era::new(23, 0), Era::new(23, 0)], absent_references: &[], absent_numbers: &[7] },
            NodeLayout { since: Era::new(21, 0), mask: 2, header: 0, min: 11, max: usize::MAX, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(2), Slot::Number(7), Slot::Number(1), Slot::Number(2), Slot::Number(3), Slot::Number(4), Slot::Number(5)], rest: Rest::Fraction, last_slots: &[Slot::Reference(0), Slot::Number(6), Slot::Reference(1)], slots_since: &[Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(23, 0), Era::new(23, 0), Era::new(23, 0)], absent_references: &[3], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "tag: ", reference: None, number: Some(0), format: TextFormat::Named(|value| DwarfTag(value).name(), |name| Some(DwarfTag::from_name(name)?.0)), omitted: Some(0x24), need: Need::Nothing, bits: 16, since: Era::new(21, 0) },
            TextField { label: "name: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "scope: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(23, 0) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(23, 0) },
            TextField { label: "line: ", reference: None, number: Some(6), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(23, 0) },
            TextField { label: "size: ", reference: Some(3), number: Some(7), format: TextFormat::Size, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "align: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "encoding: ", reference: None, number: Some(2), format: TextFormat::Named(|value| DwarfEncoding(value).name(), |name| Some(DwarfEncoding::from_name(name)?.0)), omitted: Some(0), need: Need::Nothing, bits: 8, since: Era::new(21, 0) },
            TextField { label: "flags: ", reference: None, number: Some(3), format: TextFormat::Flags, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "kind: ", reference: None, number: Some(4), format: TextFormat::Named(|value| FixedPointKind(value).name(), |name| Some(FixedPointKind::from_name(name)?.0)), omitted: None, need: Need::Nothing, bits: 2, since: Era::new(21, 0) },
            TextField { label: "factor: ", reference: None, number: Some(5), format: TextFormat::Scale, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
        ],
    },
    NodeDef {
        name: "DIStringType",
        code: 41,
        references: &[Reference::Name, Reference::Size, Reference::StringLength, Reference::StringLengthExpression, Reference::StringLocationExpression],
        numbers: &[Number::Tag, Number::Align, Number::Encoding, Number::Size],
        defaults: &[0, 0, 0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 2, 3, 4, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 3, 255, 255, 0, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(21, 0), mask: 2, header: 2, min: 9, max: 9, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(0), Slot::Reference(2), Slot::Reference(3), Slot::Reference(4), Slot::Reference(1), Slot::Number(1), Slot::Number(2)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0)], absent_references: &[], absent_numbers: &[3] },
            NodeLayout { since: Era::new(14, 0), mask: 2, header: 0, min: 9, max: 9, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(0), Slot::Reference(2), Slot::Reference(3), Slot::Reference(4), Slot::Number(3), Slot::Number(1), Slot::Number(2)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(14, 0), Era::new(14, 0), Era::new(14, 0), Era::new(14, 0), Era::new(14, 0), Era::new(14, 0), Era::new(14, 0), Era::new(14, 0)], absent_references: &[1], absent_numbers: &[] },
            NodeLayout { since: Era::new(12, 0), mask: 2, header: 0, min: 8, max: 8, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(0), Slot::Reference(2), Slot::Reference(3), Slot::Number(3), Slot::Number(1), Slot::Number(2)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(12, 0), Era::new(12, 0), Era::new(12, 0), Era::new(12, 0), Era::new(12, 0), Era::new(12, 0), Era::new(12, 0)], absent_references: &[1, 4], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "tag: ", reference: None, number: Some(0), format: TextFormat::Named(|value| DwarfTag(value).name(), |name| Some(DwarfTag::from_name(name)?.0)), omitted: Some(0x12), need: Need::Nothing, bits: 16, since: Era::new(21, 0) },
            TextField { label: "name: ", reference: Some(0), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "stringLength: ", reference: Some(2), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "stringLengthExpression: ", reference: Some(3), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "stringLocationExpression: ", reference: Some(4), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "size: ", reference: Some(1), number: Some(3), format: TextFormat::Size, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "align: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "encoding: ", reference: None, number: Some(2), format: TextFormat::Named(|value| DwarfEncoding(value).name(), |name| Some(DwarfEncoding::from_name(name)?.0)), omitted: Some(0), need: Need::Nothing, bits: 8, since: Era::new(21, 0) },
        ],
    },
    NodeDef {
        name: "DIFile",
        code: 16,
        references: &[Reference::Filename, Reference::Directory, Reference::Checksum, Reference::Source],
        numbers: &[Number::ChecksumKind],
        defaults: &[0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 3, max: 6, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Number(0), Slot::Reference(2), Slot::Reference(3)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(4, 0), Era::new(4, 0), Era::new(7, 0)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "filename: ", reference: Some(0), number: None, format: TextFormat::String, omitted: None, need: Need::Present, bits: 32, since: Era::new(3, 7) },
            TextField { label: "directory: ", reference: Some(1), number: None, format: TextFormat::String, omitted: None, need: Need::Present, bits: 32, since: Era::new(3, 7) },
            TextField { label: "checksumkind: ", reference: None, number: Some(0), format: TextFormat::Checksum, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(4, 0) },
            TextField { label: "source: ", reference: Some(3), number: None, format: TextFormat::PresentString, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(7, 0) },
        ],
    },
    NodeDef {
        name: "DIDerivedType",
        code: 17,
        references: &[Reference::File, Reference::Scope, Reference::Name, Reference::Size, Reference::Offset, Reference::BaseType, Reference::ExtraData, Reference::Annotations],
        numbers: &[Number::Tag, Number::Line, Number::Align, Number::Flags, Number::AddressSpacePlusOne, Number::PointerAuth, Number::Size, Number::Offset],
        defaults: &[0, 0, 0, 0, 0, 0, 0, 0],
        reference_slots: [255, 7, 255, 255, 5, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 6, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 4, 255, 255, 255, 255, 1, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [4, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 7, 5, 255, 255, 255, 255, 6, 255, 255, 0, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(21, 0), mask: 2, header: 2, min: 12, max: 15, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(2), Slot::Reference(0), Slot::Number(1), Slot::Reference(1), Slot::Reference(5), Slot::Reference(3), Slot::Number(2), Slot::Reference(4), Slot::Number(3), Slot::Reference(6), Slot::Number(4), Slot::Reference(7), Slot::Number(5)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0)], absent_references: &[], absent_numbers: &[6, 7] },
            NodeLayout { since: Era::new(3, 7), mask: 2, header: 0, min: 12, max: 15, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(2), Slot::Reference(0), Slot::Number(1), Slot::Reference(1), Slot::Reference(5), Slot::Number(6), Slot::Number(2), Slot::Number(7), Slot::Number(3), Slot::Reference(6), Slot::Number(4), Slot::Reference(7), Slot::Number(5)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(5, 0), Era::new(14, 0), Era::new(19, 0)], absent_references: &[3, 4], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "tag: ", reference: None, number: Some(0), format: TextFormat::Named(|value| DwarfTag(value).name(), |name| Some(DwarfTag::from_name(name)?.0)), omitted: None, need: Need::Present, bits: 16, since: Era::new(21, 0) },
            TextField { label: "name: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "scope: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "line: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "baseType: ", reference: Some(5), number: None, format: TextFormat::Node, omitted: None, need: Need::Present, bits: 32, since: Era::new(21, 0) },
            TextField { label: "size: ", reference: Some(3), number: Some(6), format: TextFormat::Size, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "align: ", reference: None, number: Some(2), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "offset: ", reference: Some(4), number: Some(7), format: TextFormat::Size, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "flags: ", reference: None, number: Some(3), format: TextFormat::Flags, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "extraData: ", reference: Some(6), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "dwarfAddressSpace: ", reference: None, number: Some(4), format: TextFormat::LessOne, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "annotations: ", reference: Some(7), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "ptrAuthKey: ", reference: None, number: Some(5), format: TextFormat::PointerAuth, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
        ],
    },
    NodeDef {
        name: "DISubrangeType",
        code: 48,
        references: &[Reference::File, Reference::Scope, Reference::Name, Reference::Size, Reference::BaseType, Reference::LowerBound, Reference::UpperBound, Reference::Stride, Reference::Bias],
        numbers: &[Number::Line, Number::Align, Number::Flags, Number::Size],
        defaults: &[0, 0, 0, 0],
        reference_slots: [255, 255, 255, 255, 4, 8, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 5, 255, 2, 255, 255, 255, 255, 255, 255, 1, 255, 255, 3, 255, 255, 255, 7, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 6, 255, 255, 255, 255],
        number_slots: [255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 3, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(21, 0), mask: 2, header: 2, min: 13, max: 13, header_bit: None, slots: &[Slot::Reference(2), Slot::Reference(0), Slot::Number(0), Slot::Reference(1), Slot::Reference(3), Slot::Number(1), Slot::Number(2), Slot::Reference(4), Slot::Reference(5), Slot::Reference(6), Slot::Reference(7), Slot::Reference(8)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0)], absent_references: &[], absent_numbers: &[3] },
            NodeLayout { since: Era::new(21, 0), mask: 2, header: 0, min: 13, max: 13, header_bit: None, slots: &[Slot::Reference(2), Slot::Reference(0), Slot::Number(0), Slot::Reference(1), Slot::Number(3), Slot::Number(1), Slot::Number(2), Slot::Reference(4), Slot::Reference(5), Slot::Reference(6), Slot::Reference(7), Slot::Reference(8)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0)], absent_references: &[3], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "name: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "scope: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "line: ", reference: None, number: Some(0), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "size: ", reference: Some(3), number: Some(3), format: TextFormat::Size, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "align: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "flags: ", reference: None, number: Some(2), format: TextFormat::Flags, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "baseType: ", reference: Some(4), number: None, format: TextFormat::Node, omitted: None, need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "lowerBound: ", reference: Some(5), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "upperBound: ", reference: Some(6), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "stride: ", reference: Some(7), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "bias: ", reference: Some(8), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
        ],
    },
    NodeDef {
        name: "DICompositeType",
        code: 18,
        references: &[Reference::File, Reference::Scope, Reference::Name, Reference::Size, Reference::Offset, Reference::BaseType, Reference::Elements, Reference::VtableHolder, Reference::TemplateParams, Reference::Identifier, Reference::Discriminator, Reference::DataLocation, Reference::Associated, Reference::Allocated, Reference::Rank, Reference::Annotations, Reference::Specification, Reference::BitStride],
        numbers: &[Number::HasDirectReferences, Number::Tag, Number::Line, Number::Align, Number::Flags, Number::RuntimeLang, Number::ExtraInhabitants, Number::EnumKind, Number::Size, Number::Offset],
        defaults: &[1, 0, 0, 0, 0, 0, 0, 0xffffffff, 0, 0],
        reference_slots: [13, 15, 255, 12, 5, 255, 17, 255, 255, 255, 255, 255, 11, 255, 255, 10, 6, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 9, 255, 255, 255, 255, 255, 255, 2, 255, 4, 255, 14, 255, 255, 1, 255, 255, 3, 255, 16, 255, 255, 255, 255, 255, 255, 255, 255, 8, 255, 255, 255, 255, 255, 255, 255, 255, 7],
        number_slots: [255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 7, 255, 6, 255, 4, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 9, 255, 255, 5, 255, 255, 8, 255, 255, 1, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(21, 0), mask: 4, header: 4, min: 16, max: 26, header_bit: Some(0), slots: &[Slot::Number(1), Slot::Reference(2), Slot::Reference(0), Slot::Number(2), Slot::Reference(1), Slot::Reference(5), Slot::Reference(3), Slot::Number(3), Slot::Reference(4), Slot::Number(4), Slot::Reference(6), Slot::Number(5), Slot::Reference(7), Slot::Reference(8), Slot::Reference(9), Slot::Reference(10), Slot::Reference(11), Slot::Reference(12), Slot::Reference(13), Slot::Reference(14), Slot::Reference(15), Slot::Number(6), Slot::Reference(16), Slot::Number(7), Slot::Reference(17)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0), Era::new(21, 0)], absent_references: &[], absent_numbers: &[8, 9] },
            NodeLayout { since: Era::new(3, 7), mask: 4, header: 0, min: 16, max: 26, header_bit: Some(0), slots: &[Slot::Number(1), Slot::Reference(2), Slot::Reference(0), Slot::Number(2), Slot::Reference(1), Slot::Reference(5), Slot::Number(8), Slot::Number(3), Slot::Number(9), Slot::Number(4), Slot::Reference(6), Slot::Number(5), Slot::Reference(7), Slot::Reference(8), Slot::Reference(9), Slot::Reference(10), Slot::Reference(11), Slot::Reference(12), Slot::Reference(13), Slot::Reference(14), Slot::Reference(15), Slot::Number(6), Slot::Reference(16), Slot::Number(7), Slot::Reference(17)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(7, 0), Era::new(11, 0), Era::new(12, 0), Era::new(12, 0), Era::new(12, 0), Era::new(14, 0), Era::new(20, 0), Era::new(20, 0), Era::new(21, 0), Era::new(21, 0)], absent_references: &[3, 4], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "tag: ", reference: None, number: Some(1), format: TextFormat::Named(|value| DwarfTag(value).name(), |name| Some(DwarfTag::from_name(name)?.0)), omitted: None, need: Need::Present, bits: 16, since: Era::new(21, 0) },
            TextField { label: "name: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "scope: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "line: ", reference: None, number: Some(2), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "baseType: ", reference: Some(5), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "size: ", reference: Some(3), number: Some(8), format: TextFormat::Size, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "align: ", reference: None, number: Some(3), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "offset: ", reference: Some(4), number: Some(9), format: TextFormat::Size, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "num_extra_inhabitants: ", reference: None, number: Some(6), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "flags: ", reference: None, number: Some(4), format: TextFormat::Flags, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "elements: ", reference: Some(6), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "runtimeLang: ", reference: None, number: Some(5), format: TextFormat::Named(|value| DwarfLanguage(value).name(), |name| Some(DwarfLanguage::from_name(name)?.0)), omitted: Some(0), need: Need::Nothing, bits: 16, since: Era::new(21, 0) },
            TextField { label: "vtableHolder: ", reference: Some(7), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "templateParams: ", reference: Some(8), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "identifier: ", reference: Some(9), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "discriminator: ", reference: Some(10), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "dataLocation: ", reference: Some(11), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "associated: ", reference: Some(12), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "allocated: ", reference: Some(13), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "rank: ", reference: Some(14), number: None, format: TextFormat::Bound, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "annotations: ", reference: Some(15), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "specification: ", reference: Some(16), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
            TextField { label: "enumKind: ", reference: None, number: Some(7), format: TextFormat::Named(|value| DwarfEnumKind(value).name(), |name| Some(DwarfEnumKind::from_name(name)?.0)), omitted: Some(0xffffffff), need: Need::Nothing, bits: 32, since: Era::OLDEST },
            TextField { label: "bitStride: ", reference: Some(17), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
        ],
    },
    NodeDef {
        name: "DISubroutineType",
        code: 19,
        references: &[Reference::Types],
        numbers: &[Number::HasDirectReferences, Number::Flags, Number::Cc],
        defaults: &[1, 0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 3, max: 4, header_bit: Some(0), slots: &[Slot::Number(1), Slot::Reference(0), Slot::Number(2)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 9)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "flags: ", reference: None, number: Some(1), format: TextFormat::Flags, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "cc: ", reference: None, number: Some(2), format: TextFormat::Named(|value| DwarfConvention(value).name(), |name| Some(DwarfConvention::from_name(name)?.0)), omitted: Some(0), need: Need::Nothing, bits: 8, since: Era::new(3, 9) },
            TextField { label: "types: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: None, need: Need::Present, bits: 32, since: Era::new(3, 7) },
        ],
    },
    NodeDef {
        name: "DICompileUnit",
        code: 20,
        references: &[Reference::File, Reference::Producer, Reference::CommandLine, Reference::SplitDebugFilename, Reference::Enums, Reference::RetainedTypes, Reference::Globals, Reference::Imports, Reference::Macros, Reference::Sysroot, Reference::Sdk, Reference::Subprograms],
        numbers: &[Number::Language, Number::IsOptimized, Number::RuntimeVersion, Number::EmissionKind, Number::DwoId, Number::SplitDebugInlining, Number::DebugInfoForProfiling, Number::NameTableKind, Number::RangesBaseAddress, Number::LanguageVersion, Number::Dialect],
        defaults: &[0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 4, 255, 255, 0, 255, 255, 255, 6, 255, 255, 7, 255, 255, 255, 255, 8, 255, 255, 255, 1, 255, 255, 5, 255, 10, 255, 255, 255, 255, 3, 255, 255, 255, 255, 11, 9, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 6, 255, 10, 255, 4, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 0, 9, 255, 255, 255, 7, 255, 255, 8, 255, 2, 255, 255, 255, 5, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 14, max: 24, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(0), Slot::Reference(1), Slot::Number(1), Slot::Reference(2), Slot::Number(2), Slot::Reference(3), Slot::Number(3), Slot::Reference(4), Slot::Reference(5), Slot::Reference(11), Slot::Reference(6), Slot::Reference(7), Slot::Number(4), Slot::Reference(8), Slot::Number(5), Slot::Number(6), Slot::Number(7), Slot::Number(8), Slot::Reference(9), Slot::Reference(10), Slot::Number(9), Slot::Number(10)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 8), Era::new(4, 0), Era::new(5, 0), Era::new(6, 0), Era::new(11, 0), Era::new(11, 0), Era::new(11, 0), Era::new(22, 0), Era::new(23, 0)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "language: ", reference: None, number: Some(0), format: TextFormat::Language, omitted: Some(0), need: Need::Present, bits: 16, since: Era::new(3, 7) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: None, need: Need::NonNull, bits: 32, since: Era::new(3, 7) },
            TextField { label: "producer: ", reference: Some(1), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "isOptimized: ", reference: None, number: Some(1), format: TextFormat::Bool, omitted: None, need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "flags: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "runtimeVersion: ", reference: None, number: Some(2), format: TextFormat::Number, omitted: None, need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "splitDebugFilename: ", reference: Some(3), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "emissionKind: ", reference: None, number: Some(3), format: TextFormat::Named(|value| EmissionKind(value).name(), |name| Some(EmissionKind::from_name(name)?.0)), omitted: None, need: Need::Nothing, bits: 2, since: Era::new(3, 7) },
            TextField { label: "enums: ", reference: Some(4), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "retainedTypes: ", reference: Some(5), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "globals: ", reference: Some(6), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "imports: ", reference: Some(7), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "macros: ", reference: Some(8), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 8) },
            TextField { label: "dwoId: ", reference: None, number: Some(4), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 64, since: Era::new(3, 7) },
            TextField { label: "splitDebugInlining: ", reference: None, number: Some(5), format: TextFormat::Bool, omitted: Some(1), need: Need::Nothing, bits: 32, since: Era::OLDEST },
            TextField { label: "debugInfoForProfiling: ", reference: None, number: Some(6), format: TextFormat::Bool, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(5, 0) },
            TextField { label: "nameTableKind: ", reference: None, number: Some(7), format: TextFormat::Named(|value| NameTableKind(value).name(), |name| Some(NameTableKind::from_name(name)?.0)), omitted: Some(0), need: Need::Nothing, bits: 2, since: Era::new(6, 0) },
            TextField { label: "rangesBaseAddress: ", reference: None, number: Some(8), format: TextFormat::Bool, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "sysroot: ", reference: Some(9), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "sdk: ", reference: Some(10), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "dialect: ", reference: None, number: Some(10), format: TextFormat::Named(|value| LanguageDialect(value).name(), |name| Some(LanguageDialect::from_name(name)?.0)), omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(23, 0) },
        ],
    },
    NodeDef {
        name: "DISubprogram",
        code: 21,
        references: &[Reference::File, Reference::Scope, Reference::Name, Reference::LinkageName, Reference::Type, Reference::Unit, Reference::Declaration, Reference::RetainedNodes, Reference::ContainingType, Reference::TemplateParams, Reference::ThrownTypes, Reference::Annotations, Reference::TargetFuncName, Reference::Function],
        numbers: &[Number::Line, Number::ScopeLine, Number::SpFlags, Number::VirtualIndex, Number::Flags, Number::ThisAdjustment, Number::KeyInstructions],
        defaults: &[0, 0, 0, 0, 0, 0, 0],
        reference_slots: [255, 11, 255, 255, 255, 255, 255, 255, 255, 255, 8, 255, 255, 6, 255, 255, 255, 255, 255, 255, 255, 0, 255, 13, 255, 255, 255, 255, 255, 255, 255, 3, 255, 255, 2, 255, 255, 255, 255, 7, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 12, 9, 10, 4, 255, 5, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 4, 255, 255, 255, 255, 255, 255, 255, 255, 6, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 2, 255, 255, 5, 255, 3],
        layouts: &[
            NodeLayout { since: Era::new(8, 0), mask: 6, header: 6, min: 18, max: 22, header_bit: None, slots: &[Slot::Reference(1), Slot::Reference(2), Slot::Reference(3), Slot::Reference(0), Slot::Number(0), Slot::Reference(4), Slot::Number(1), Slot::Reference(8), Slot::Number(2), Slot::Number(3), Slot::Number(4), Slot::Reference(5), Slot::Reference(9), Slot::Reference(6), Slot::Reference(7), Slot::Number(5), Slot::Reference(10), Slot::Reference(11), Slot::Reference(12), Slot::Number(6)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(14, 0), Era::new(15, 0), Era::new(21, 0)], absent_references: &[13], absent_numbers: &[] },
            NodeLayout { since: Era::new(3, 9), mask: 6, header: 2, min: 19, max: 22, header_bit: None, slots: &[Slot::Reference(1), Slot::Reference(2), Slot::Reference(3), Slot::Reference(0), Slot::Number(0), Slot::Reference(4), Slot::Bits(2, 2, 1), Slot::Bits(2, 3, 1), Slot::Number(1), Slot::Reference(8), Slot::Bits(2, 0, 2), Slot::Number(3), Slot::Number(4), Slot::Bits(2, 4, 1), Slot::Reference(5), Slot::Reference(9), Slot::Reference(6), Slot::Reference(7), Slot::Number(5), Slot::Reference(10)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(3, 9), Era::new(5, 0)], absent_references: &[11, 12, 13], absent_numbers: &[6] },
            NodeLayout { since: Era::new(3, 7), mask: 6, header: 0, min: 19, max: 19, header_bit: None, slots: &[Slot::Reference(1), Slot::Reference(2), Slot::Reference(3), Slot::Reference(0), Slot::Number(0), Slot::Reference(4), Slot::Bits(2, 2, 1), Slot::Bits(2, 3, 1), Slot::Number(1), Slot::Reference(8), Slot::Bits(2, 0, 2), Slot::Number(3), Slot::Number(4), Slot::Bits(2, 4, 1), Slot::Reference(13), Slot::Reference(9), Slot::Reference(6), Slot::Reference(7)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7)], absent_references: &[5, 10, 11, 12], absent_numbers: &[5, 6] },
            NodeLayout { since: Era::new(3, 8), mask: 6, header: 0, min: 18, max: 18, header_bit: None, slots: &[Slot::Reference(1), Slot::Reference(2), Slot::Reference(3), Slot::Reference(0), Slot::Number(0), Slot::Reference(4), Slot::Bits(2, 2, 1), Slot::Bits(2, 3, 1), Slot::Number(1), Slot::Reference(8), Slot::Bits(2, 0, 2), Slot::Number(3), Slot::Number(4), Slot::Bits(2, 4, 1), Slot::Reference(9), Slot::Reference(6), Slot::Reference(7)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8)], absent_references: &[5, 10, 11, 12, 13], absent_numbers: &[5, 6] },
        ],
        text: &[
            TextField { label: "name: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "linkageName: ", reference: Some(3), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "scope: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: None, need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "line: ", reference: None, number: Some(0), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "type: ", reference: Some(4), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "scopeLine: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "containingType: ", reference: Some(8), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "virtualIndex: ", reference: None, number: Some(3), format: TextFormat::VirtualIndex, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "thisAdjustment: ", reference: None, number: Some(5), format: TextFormat::Signed, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "flags: ", reference: None, number: Some(4), format: TextFormat::Flags, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "spFlags: ", reference: None, number: Some(2), format: TextFormat::SubprogramFlags, omitted: None, need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "unit: ", reference: Some(5), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "templateParams: ", reference: Some(9), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "declaration: ", reference: Some(6), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "retainedNodes: ", reference: Some(7), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "thrownTypes: ", reference: Some(10), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "annotations: ", reference: Some(11), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(14, 0) },
            TextField { label: "targetFuncName: ", reference: Some(12), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(15, 0) },
            TextField { label: "keyInstructions: ", reference: None, number: Some(6), format: TextFormat::Bool, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(21, 0) },
        ],
    },
    NodeDef {
        name: "DILexicalBlock",
        code: 22,
        references: &[Reference::File, Reference::Scope],
        numbers: &[Number::Line, Number::Column],
        defaults: &[0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 5, max: 5, header_bit: None, slots: &[Slot::Reference(1), Slot::Reference(0), Slot::Number(0), Slot::Number(1)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "scope: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: None, need: Need::NonNull, bits: 32, since: Era::new(3, 7) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "line: ", reference: None, number: Some(0), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "column: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 16, since: Era::new(3, 7) },
        ],
    },
    NodeDef {
        name: "DILexicalBlockFile",
        code: 23,
        references: &[Reference::File, Reference::Scope],
        numbers: &[Number::Discriminator],
        defaults: &[0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 4, max: 4, header_bit: None, slots: &[Slot::Reference(1), Slot::Reference(0), Slot::Number(0)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "scope: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: None, need: Need::NonNull, bits: 32, since: Era::new(3, 7) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "discriminator: ", reference: None, number: Some(0), format: TextFormat::Number, omitted: None, need: Need::Present, bits: 32, since: Era::OLDEST },
        ],
    },
    NodeDef {
        name: "DINamespace",
        code: 24,
        references: &[Reference::Scope, Reference::Name, Reference::File],
        numbers: &[Number::ExportSymbols, Number::Line],
        defaults: &[0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(5, 0), mask: 0, header: 0, min: 3, max: 3, header_bit: Some(0), slots: &[Slot::Reference(0), Slot::Reference(1)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(5, 0), Era::new(5, 0)], absent_references: &[2], absent_numbers: &[1] },
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 5, max: 5, header_bit: Some(0), slots: &[Slot::Reference(0), Slot::Reference(2), Slot::Reference(1), Slot::Number(1)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "name: ", reference: Some(1), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(5, 0) },
            TextField { label: "scope: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: None, need: Need::Present, bits: 32, since: Era::new(5, 0) },
            TextField { label: "exportSymbols: ", reference: None, number: Some(0), format: TextFormat::Bool, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::OLDEST },
        ],
    },
    NodeDef {
        name: "DITemplateTypeParameter",
        code: 25,
        references: &[Reference::Name, Reference::Type],
        numbers: &[Number::Defaulted],
        defaults: &[0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 3, max: 4, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Number(0)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(11, 0)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "name: ", reference: Some(0), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "type: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: None, need: Need::Present, bits: 32, since: Era::new(3, 7) },
            TextField { label: "defaulted: ", reference: None, number: Some(0), format: TextFormat::Bool, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
        ],
    },
    NodeDef {
        name: "DITemplateValueParameter",
        code: 26,
        references: &[Reference::Name, Reference::Type, Reference::Value],
        numbers: &[Number::Tag, Number::Defaulted],
        defaults: &[0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 2, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(11, 0), mask: 0, header: 0, min: 6, max: 6, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(0), Slot::Reference(1), Slot::Number(1), Slot::Reference(2)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(11, 0), Era::new(11, 0), Era::new(11, 0), Era::new(11, 0), Era::new(11, 0)], absent_references: &[], absent_numbers: &[] },
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 5, max: 5, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(0), Slot::Reference(1), Slot::Reference(2)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7)], absent_references: &[], absent_numbers: &[1] },
        ],
        text: &[
            TextField { label: "tag: ", reference: None, number: Some(0), format: TextFormat::Named(|value| DwarfTag(value).name(), |name| Some(DwarfTag::from_name(name)?.0)), omitted: Some(0x30), need: Need::Nothing, bits: 16, since: Era::new(11, 0) },
            TextField { label: "name: ", reference: Some(0), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "type: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "defaulted: ", reference: None, number: Some(1), format: TextFormat::Bool, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "value: ", reference: Some(2), number: None, format: TextFormat::Node, omitted: None, need: Need::Present, bits: 32, since: Era::new(11, 0) },
        ],
    },
    NodeDef {
        name: "DIGlobalVariable",
        code: 27,
        references: &[Reference::Scope, Reference::Name, Reference::File, Reference::Type, Reference::LinkageName, Reference::Declaration, Reference::TemplateParams, Reference::Annotations, Reference::Variable],
        numbers: &[Number::Line, Number::IsLocal, Number::IsDefinition, Number::Align],
        defaults: &[0, 0, 0, 0],
        reference_slots: [255, 7, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 5, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 4, 255, 255, 1, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 6, 255, 3, 255, 255, 255, 255, 255, 8, 255],
        number_slots: [255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 1, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(8, 0), mask: 6, header: 4, min: 12, max: 13, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Reference(4), Slot::Reference(2), Slot::Number(0), Slot::Reference(3), Slot::Number(1), Slot::Number(2), Slot::Reference(5), Slot::Reference(6), Slot::Number(3), Slot::Reference(7)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(8, 0), Era::new(14, 0)], absent_references: &[8], absent_numbers: &[] },
            NodeLayout { since: Era::new(4, 0), mask: 6, header: 2, min: 12, max: 13, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Reference(4), Slot::Reference(2), Slot::Number(0), Slot::Reference(3), Slot::Number(1), Slot::Number(2), Slot::Unused, Slot::Reference(5), Slot::Number(3)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0)], absent_references: &[6, 7, 8], absent_numbers: &[] },
            NodeLayout { since: Era::new(3, 7), mask: 6, header: 0, min: 11, max: 13, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Reference(4), Slot::Reference(2), Slot::Number(0), Slot::Reference(3), Slot::Number(1), Slot::Number(2), Slot::Reference(8), Slot::Reference(5), Slot::Number(3)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(4, 0)], absent_references: &[6, 7], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "name: ", reference: Some(1), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "linkageName: ", reference: Some(4), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "scope: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: None, need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "file: ", reference: Some(2), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "line: ", reference: None, number: Some(0), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "type: ", reference: Some(3), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "isLocal: ", reference: None, number: Some(1), format: TextFormat::Bool, omitted: None, need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "isDefinition: ", reference: None, number: Some(2), format: TextFormat::Bool, omitted: None, need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "declaration: ", reference: Some(5), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "templateParams: ", reference: Some(6), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "align: ", reference: None, number: Some(3), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(8, 0) },
            TextField { label: "annotations: ", reference: Some(7), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(14, 0) },
        ],
    },
    NodeDef {
        name: "DILocalVariable",
        code: 28,
        references: &[Reference::Scope, Reference::Name, Reference::File, Reference::Type, Reference::Annotations],
        numbers: &[Number::Line, Number::Arg, Number::Flags, Number::Align, Number::Tag],
        defaults: &[0, 0, 0, 0, 0],
        reference_slots: [255, 4, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 3, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 4, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(4, 0), mask: 2, header: 2, min: 9, max: 10, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Reference(2), Slot::Number(0), Slot::Reference(3), Slot::Number(1), Slot::Number(2), Slot::Number(3), Slot::Reference(4)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(4, 0), Era::new(14, 0)], absent_references: &[], absent_numbers: &[4] },
            NodeLayout { since: Era::new(3, 8), mask: 2, header: 0, min: 8, max: 8, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Reference(2), Slot::Number(0), Slot::Reference(3), Slot::Number(1), Slot::Number(2)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8)], absent_references: &[4], absent_numbers: &[3, 4] },
            NodeLayout { since: Era::new(3, 7), mask: 2, header: 0, min: 9, max: 10, header_bit: None, slots: &[Slot::Number(4), Slot::Reference(0), Slot::Reference(1), Slot::Reference(2), Slot::Number(0), Slot::Reference(3), Slot::Number(1), Slot::Number(2)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7)], absent_references: &[4], absent_numbers: &[3] },
        ],
        text: &[
            TextField { label: "name: ", reference: Some(1), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(4, 0) },
            TextField { label: "arg: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 16, since: Era::new(4, 0) },
            TextField { label: "scope: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: None, need: Need::NonNull, bits: 32, since: Era::new(4, 0) },
            TextField { label: "file: ", reference: Some(2), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(4, 0) },
            TextField { label: "line: ", reference: None, number: Some(0), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(4, 0) },
            TextField { label: "type: ", reference: Some(3), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(4, 0) },
            TextField { label: "flags: ", reference: None, number: Some(2), format: TextFormat::Flags, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(4, 0) },
            TextField { label: "align: ", reference: None, number: Some(3), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(4, 0) },
            TextField { label: "annotations: ", reference: Some(4), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(14, 0) },
        ],
    },
    NodeDef {
        name: "DIExpression",
        code: 29,
        references: &[],
        numbers: &[],
        defaults: &[],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(5, 0), mask: 6, header: 6, min: 1, max: usize::MAX, header_bit: None, slots: &[], rest: Rest::Numbers, last_slots: &[], slots_since: &[], absent_references: &[], absent_numbers: &[] },
            NodeLayout { since: Era::new(5, 0), mask: 6, header: 4, min: 1, max: usize::MAX, header_bit: None, slots: &[], rest: Rest::Numbers, last_slots: &[], slots_since: &[], absent_references: &[], absent_numbers: &[] },
            NodeLayout { since: Era::new(4, 0), mask: 6, header: 2, min: 1, max: usize::MAX, header_bit: None, slots: &[], rest: Rest::Numbers, last_slots: &[], slots_since: &[], absent_references: &[], absent_numbers: &[] },
            NodeLayout { since: Era::new(3, 7), mask: 6, header: 0, min: 1, max: usize::MAX, header_bit: None, slots: &[], rest: Rest::Numbers, last_slots: &[], slots_since: &[], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
        ],
    },
    NodeDef {
        name: "DIObjCProperty",
        code: 30,
        references: &[Reference::Name, Reference::File, Reference::Getter, Reference::Setter, Reference::Type],
        numbers: &[Number::Line, Number::Attributes],
        defaults: &[0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 4, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 8, max: 8, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Number(0), Slot::Reference(3), Slot::Reference(2), Slot::Number(1), Slot::Reference(4)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "name: ", reference: Some(0), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "file: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "line: ", reference: None, number: Some(0), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "setter: ", reference: Some(3), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "getter: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "attributes: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "type: ", reference: Some(4), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
        ],
    },
    NodeDef {
        name: "DIImportedEntity",
        code: 31,
        references: &[Reference::Scope, Reference::Entity, Reference::Name, Reference::File, Reference::Elements],
        numbers: &[Number::Tag, Number::Line],
        defaults: &[0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 4, 1, 255, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 6, max: 8, header_bit: None, slots: &[Slot::Number(0), Slot::Reference(0), Slot::Reference(1), Slot::Number(1), Slot::Reference(2), Slot::Reference(3), Slot::Reference(4)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(5, 0), Era::new(14, 0)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "tag: ", reference: None, number: Some(0), format: TextFormat::Named(|value| DwarfTag(value).name(), |name| Some(DwarfTag::from_name(name)?.0)), omitted: None, need: Need::Present, bits: 16, since: Era::new(3, 7) },
            TextField { label: "name: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "scope: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: None, need: Need::Present, bits: 32, since: Era::new(3, 7) },
            TextField { label: "entity: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "file: ", reference: Some(3), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(5, 0) },
            TextField { label: "line: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 7) },
            TextField { label: "elements: ", reference: Some(4), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(14, 0) },
        ],
    },
    NodeDef {
        name: "DIModule",
        code: 32,
        references: &[Reference::File, Reference::Scope, Reference::Name, Reference::ConfigMacros, Reference::IncludePath, Reference::Apinotes],
        numbers: &[Number::Line, Number::IsDecl],
        defaults: &[0, 0],
        reference_slots: [255, 255, 5, 255, 255, 255, 255, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 4, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(11, 0), mask: 0, header: 0, min: 8, max: 9, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Reference(2), Slot::Reference(3), Slot::Reference(4), Slot::Reference(5), Slot::Number(0), Slot::Number(1)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(11, 0), Era::new(11, 0), Era::new(11, 0), Era::new(11, 0), Era::new(11, 0), Era::new(11, 0), Era::new(11, 0), Era::new(12, 0)], absent_references: &[], absent_numbers: &[] },
            NodeLayout { since: Era::new(3, 7), mask: 0, header: 0, min: 5, max: 7, header_bit: None, slots: &[Slot::Reference(1), Slot::Reference(2), Slot::Reference(3), Slot::Reference(4), Slot::Reference(5)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7), Era::new(3, 7)], absent_references: &[0], absent_numbers: &[0, 1] },
        ],
        text: &[
            TextField { label: "scope: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: None, need: Need::Present, bits: 32, since: Era::new(11, 0) },
            TextField { label: "name: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Present, bits: 32, since: Era::new(11, 0) },
            TextField { label: "configMacros: ", reference: Some(3), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "includePath: ", reference: Some(4), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "apinotes: ", reference: Some(5), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "line: ", reference: None, number: Some(0), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(11, 0) },
            TextField { label: "isDecl: ", reference: None, number: Some(1), format: TextFormat::Bool, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(12, 0) },
        ],
    },
    NodeDef {
        name: "DIMacro",
        code: 33,
        references: &[Reference::Name, Reference::Value],
        numbers: &[Number::MacroKind, Number::Line],
        defaults: &[0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 8), mask: 0, header: 0, min: 5, max: 5, header_bit: None, slots: &[Slot::Number(0), Slot::Number(1), Slot::Reference(0), Slot::Reference(1)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "type: ", reference: None, number: Some(0), format: TextFormat::Named(|value| MacroKind(value).name(), |name| Some(MacroKind::from_name(name)?.0)), omitted: None, need: Need::Present, bits: 8, since: Era::new(3, 8) },
            TextField { label: "line: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 8) },
            TextField { label: "name: ", reference: Some(0), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Present, bits: 32, since: Era::new(3, 8) },
            TextField { label: "value: ", reference: Some(1), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 8) },
        ],
    },
    NodeDef {
        name: "DIMacroFile",
        code: 34,
        references: &[Reference::File, Reference::Nodes],
        numbers: &[Number::MacroKind, Number::Line],
        defaults: &[0, 0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(3, 8), mask: 0, header: 0, min: 5, max: 5, header_bit: None, slots: &[Slot::Number(0), Slot::Number(1), Slot::Reference(0), Slot::Reference(1)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(3, 8), Era::new(3, 8), Era::new(3, 8), Era::new(3, 8)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "line: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 8) },
            TextField { label: "file: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: None, need: Need::Present, bits: 32, since: Era::new(3, 8) },
            TextField { label: "nodes: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(3, 8) },
        ],
    },
    NodeDef {
        name: "DIGlobalVariableExpression",
        code: 37,
        references: &[Reference::Var, Reference::Expr],
        numbers: &[],
        defaults: &[],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(4, 0), mask: 0, header: 0, min: 3, max: 3, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(4, 0), Era::new(4, 0)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "var: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Present, bits: 32, since: Era::new(4, 0) },
            TextField { label: "expr: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Present, bits: 32, since: Era::new(4, 0) },
        ],
    },
    NodeDef {
        name: "DILabel",
        code: 40,
        references: &[Reference::Scope, Reference::Name, Reference::File],
        numbers: &[Number::IsArtificial, Number::Line, Number::Column, Number::CoroSuspendIdx],
        defaults: &[0, 0, 0, 0xffffffffffffffff],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(7, 0), mask: 0, header: 0, min: 5, max: 7, header_bit: Some(0), slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Reference(2), Slot::Number(1), Slot::Number(2), Slot::Number(3)], rest: Rest::None, last_slots: &[], slots_since: &[Era::new(7, 0), Era::new(7, 0), Era::new(7, 0), Era::new(7, 0), Era::new(21, 0), Era::new(21, 0)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "scope: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: None, need: Need::NonNull, bits: 32, since: Era::new(7, 0) },
            TextField { label: "name: ", reference: Some(1), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Present, bits: 32, since: Era::new(7, 0) },
            TextField { label: "file: ", reference: Some(2), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Present, bits: 32, since: Era::new(7, 0) },
            TextField { label: "line: ", reference: None, number: Some(1), format: TextFormat::Number, omitted: Some(0), need: Need::Present, bits: 32, since: Era::new(7, 0) },
            TextField { label: "column: ", reference: None, number: Some(2), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 16, since: Era::new(21, 0) },
            TextField { label: "isArtificial: ", reference: None, number: Some(0), format: TextFormat::Bool, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::OLDEST },
            TextField { label: "coroSuspendIdx: ", reference: None, number: Some(3), format: TextFormat::Number, omitted: Some(0xffffffffffffffff), need: Need::Nothing, bits: 32, since: Era::OLDEST },
        ],
    },
    NodeDef {
        name: "DICommonBlock",
        code: 44,
        references: &[Reference::Scope, Reference::Declaration, Reference::Name, Reference::File],
        numbers: &[Number::Line],
        defaults: &[0],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 1, 255, 255, 255, 255, 255, 255, 255, 3, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 2, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 0, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(9, 0), mask: 0, header: 0, min: 6, max: usize::MAX, header_bit: None, slots: &[Slot::Reference(0), Slot::Reference(1), Slot::Reference(2), Slot::Reference(3), Slot::Number(0)], rest: Rest::Ignored, last_slots: &[], slots_since: &[Era::new(9, 0), Era::new(9, 0), Era::new(9, 0), Era::new(9, 0), Era::new(9, 0)], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
            TextField { label: "scope: ", reference: Some(0), number: None, format: TextFormat::Node, omitted: None, need: Need::Present, bits: 32, since: Era::new(9, 0) },
            TextField { label: "declaration: ", reference: Some(1), number: None, format: TextFormat::Node, omitted: None, need: Need::Nothing, bits: 32, since: Era::new(9, 0) },
            TextField { label: "name: ", reference: Some(2), number: None, format: TextFormat::String, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(9, 0) },
            TextField { label: "file: ", reference: Some(3), number: None, format: TextFormat::Node, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(9, 0) },
            TextField { label: "line: ", reference: None, number: Some(0), format: TextFormat::Number, omitted: Some(0), need: Need::Nothing, bits: 32, since: Era::new(9, 0) },
        ],
    },
    NodeDef {
        name: "DIAssignID",
        code: 47,
        references: &[],
        numbers: &[],
        defaults: &[],
        reference_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        number_slots: [255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255, 255],
        layouts: &[
            NodeLayout { since: Era::new(16, 0), mask: 0, header: 0, min: 1, max: 1, header_bit: None, slots: &[], rest: Rest::None, last_slots: &[], slots_since: &[], absent_references: &[], absent_numbers: &[] },
        ],
        text: &[
        ],
    },
];
