// Generated from spec/llvm/ by `cargo xtask codegen`. Do not edit.
use std::borrow::Cow;

use super::*;
use crate::llvm::{NodeKind, Number, Reference};

/// `!DILocation`
#[derive(Clone, Copy, Debug)]
pub struct Location<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for Location<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::Location).then_some(Self(node))
    }
}

impl<'a> Location<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `column`.
    pub fn column(self) -> u64 { self.0.stored.number(Number::Column) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `inlinedAt`.
    pub fn inlined_at(self) -> Option<DebugNode<'a>> { self.0.child(Reference::InlinedAt) }
    /// Its `isImplicitCode`.
    pub fn is_implicit_code(self) -> bool { self.0.stored.number(Number::IsImplicitCode) != 0 }
    /// Its `atomGroup`.
    pub fn atom_group(self) -> u64 { self.0.stored.number(Number::AtomGroup) }
    /// Its `atomRank`.
    pub fn atom_rank(self) -> u64 { self.0.stored.number(Number::AtomRank) }
}

/// `!GenericDINode`
#[derive(Clone, Copy, Debug)]
pub struct Generic<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for Generic<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::Generic).then_some(Self(node))
    }
}

impl<'a> Generic<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `tag`.
    pub fn tag(self) -> DwarfTag { DwarfTag(self.0.stored.number(Number::Tag) as u32) }
    /// Its `header`, or empty.
    pub fn header(self) -> Cow<'a, str> { self.0.text(Reference::Header) }
}

/// `!DISubrange`
#[derive(Clone, Copy, Debug)]
pub struct Subrange<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for Subrange<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::Subrange).then_some(Self(node))
    }
}

impl<'a> Subrange<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `count`, if that is a constant.
    pub fn count(self) -> Option<i64> { self.0.bound(Reference::Count, Some(Number::Count)) }
    /// Its `lowerBound`, if that is a constant.
    pub fn lower_bound(self) -> Option<i64> { self.0.bound(Reference::LowerBound, Some(Number::LowerBound)) }
    /// Its `upperBound`, if that is a constant.
    pub fn upper_bound(self) -> Option<i64> { self.0.bound(Reference::UpperBound, None) }
    /// Its `stride`, if that is a constant.
    pub fn stride(self) -> Option<i64> { self.0.bound(Reference::Stride, None) }
}

/// `!DIGenericSubrange`
#[derive(Clone, Copy, Debug)]
pub struct GenericSubrange<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for GenericSubrange<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::GenericSubrange).then_some(Self(node))
    }
}

impl<'a> GenericSubrange<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `count`.
    pub fn count(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Count) }
    /// Its `lowerBound`.
    pub fn lower_bound(self) -> Option<DebugNode<'a>> { self.0.child(Reference::LowerBound) }
    /// Its `upperBound`.
    pub fn upper_bound(self) -> Option<DebugNode<'a>> { self.0.child(Reference::UpperBound) }
    /// Its `stride`.
    pub fn stride(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Stride) }
}

/// `!DIEnumerator`
#[derive(Clone, Copy, Debug)]
pub struct Enumerator<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for Enumerator<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::Enumerator).then_some(Self(node))
    }
}

impl<'a> Enumerator<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `value`, if that has at most 64 bits.
    pub fn value(self) -> Option<i64> { self.0.enumerator() }
    /// Its `isUnsigned`.
    pub fn is_unsigned(self) -> bool { self.0.stored.number(Number::IsUnsigned) != 0 }
}

/// `!DIBasicType`
#[derive(Clone, Copy, Debug)]
pub struct BasicType<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for BasicType<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::BasicType).then_some(Self(node))
    }
}

impl<'a> BasicType<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `tag`.
    pub fn tag(self) -> DwarfTag { DwarfTag(self.0.stored.number(Number::Tag) as u32) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `size` in bits, if that is a constant.
    pub fn size(self) -> Option<u64> { self.0.size(Reference::Size, Number::Size) }
    /// Its `align`.
    pub fn align(self) -> u64 { self.0.stored.number(Number::Align) }
    /// Its `dataSize`.
    pub fn data_size(self) -> u64 { self.0.stored.number(Number::DataSize) }
    /// Its `encoding`.
    pub fn encoding(self) -> DwarfEncoding { DwarfEncoding(self.0.stored.number(Number::Encoding) as u32) }
    /// Its `num_extra_inhabitants`.
    pub fn num_extra_inhabitants(self) -> u64 { self.0.stored.number(Number::ExtraInhabitants) }
    /// Its `flags`, as one set of bits.
    pub fn flags(self) -> DebugFlag { DebugFlag(self.0.stored.number(Number::Flags) as u32) }
}

/// `!DIFixedPointType`
#[derive(Clone, Copy, Debug)]
pub struct FixedPointType<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for FixedPointType<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::FixedPointType).then_some(Self(node))
    }
}

impl<'a> FixedPointType<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `tag`.
    pub fn tag(self) -> DwarfTag { DwarfTag(self.0.stored.number(Number::Tag) as u32) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `size` in bits, if that is a constant.
    pub fn size(self) -> Option<u64> { self.0.size(Reference::Size, Number::Size) }
    /// Its `align`.
    pub fn align(self) -> u64 { self.0.stored.number(Number::Align) }
    /// Its `encoding`.
    pub fn encoding(self) -> DwarfEncoding { DwarfEncoding(self.0.stored.number(Number::Encoding) as u32) }
    /// Its `flags`, as one set of bits.
    pub fn flags(self) -> DebugFlag { DebugFlag(self.0.stored.number(Number::Flags) as u32) }
    /// Its `kind`.
    pub fn kind(self) -> FixedPointKind { FixedPointKind(self.0.stored.number(Number::Kind) as u32) }
}

/// `!DIStringType`
#[derive(Clone, Copy, Debug)]
pub struct StringType<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for StringType<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::StringType).then_some(Self(node))
    }
}

impl<'a> StringType<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `tag`.
    pub fn tag(self) -> DwarfTag { DwarfTag(self.0.stored.number(Number::Tag) as u32) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `stringLength`.
    pub fn string_length(self) -> Option<DebugNode<'a>> { self.0.child(Reference::StringLength) }
    /// Its `stringLengthExpression`.
    pub fn string_length_expression(self) -> Option<DebugNode<'a>> { self.0.child(Reference::StringLengthExpression) }
    /// Its `stringLocationExpression`.
    pub fn string_location_expression(self) -> Option<DebugNode<'a>> { self.0.child(Reference::StringLocationExpression) }
    /// Its `size` in bits, if that is a constant.
    pub fn size(self) -> Option<u64> { self.0.size(Reference::Size, Number::Size) }
    /// Its `align`.
    pub fn align(self) -> u64 { self.0.stored.number(Number::Align) }
    /// Its `encoding`.
    pub fn encoding(self) -> DwarfEncoding { DwarfEncoding(self.0.stored.number(Number::Encoding) as u32) }
}

/// `!DIFile`
#[derive(Clone, Copy, Debug)]
pub struct File<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for File<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::File).then_some(Self(node))
    }
}

impl<'a> File<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `filename`, or empty.
    pub fn filename(self) -> Cow<'a, str> { self.0.text(Reference::Filename) }
    /// Its `directory`, or empty.
    pub fn directory(self) -> Cow<'a, str> { self.0.text(Reference::Directory) }
    /// Its `source`, or empty.
    pub fn source(self) -> Cow<'a, str> { self.0.text(Reference::Source) }
}

/// `!DIDerivedType`
#[derive(Clone, Copy, Debug)]
pub struct DerivedType<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for DerivedType<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::DerivedType).then_some(Self(node))
    }
}

impl<'a> DerivedType<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `tag`.
    pub fn tag(self) -> DwarfTag { DwarfTag(self.0.stored.number(Number::Tag) as u32) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `baseType`.
    pub fn base_type(self) -> Option<DebugNode<'a>> { self.0.child(Reference::BaseType) }
    /// Its `size` in bits, if that is a constant.
    pub fn size(self) -> Option<u64> { self.0.size(Reference::Size, Number::Size) }
    /// Its `align`.
    pub fn align(self) -> u64 { self.0.stored.number(Number::Align) }
    /// Its `offset` in bits, if that is a constant.
    pub fn offset(self) -> Option<u64> { self.0.size(Reference::Offset, Number::Offset) }
    /// Its `flags`, as one set of bits.
    pub fn flags(self) -> DebugFlag { DebugFlag(self.0.stored.number(Number::Flags) as u32) }
    /// Its `extraData`.
    pub fn extra_data(self) -> Option<DebugNode<'a>> { self.0.child(Reference::ExtraData) }
    /// Its `dwarfAddressSpace`.
    pub fn dwarf_address_space(self) -> Option<u64> { self.0.stored.number(Number::AddressSpacePlusOne).checked_sub(1) }
    /// Its `annotations`.
    pub fn annotations(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Annotations) }
}

/// `!DISubrangeType`
#[derive(Clone, Copy, Debug)]
pub struct SubrangeType<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for SubrangeType<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::SubrangeType).then_some(Self(node))
    }
}

impl<'a> SubrangeType<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `size` in bits, if that is a constant.
    pub fn size(self) -> Option<u64> { self.0.size(Reference::Size, Number::Size) }
    /// Its `align`.
    pub fn align(self) -> u64 { self.0.stored.number(Number::Align) }
    /// Its `flags`, as one set of bits.
    pub fn flags(self) -> DebugFlag { DebugFlag(self.0.stored.number(Number::Flags) as u32) }
    /// Its `baseType`.
    pub fn base_type(self) -> Option<DebugNode<'a>> { self.0.child(Reference::BaseType) }
    /// Its `lowerBound`.
    pub fn lower_bound(self) -> Option<DebugNode<'a>> { self.0.child(Reference::LowerBound) }
    /// Its `upperBound`.
    pub fn upper_bound(self) -> Option<DebugNode<'a>> { self.0.child(Reference::UpperBound) }
    /// Its `stride`.
    pub fn stride(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Stride) }
    /// Its `bias`.
    pub fn bias(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Bias) }
}

/// `!DICompositeType`
#[derive(Clone, Copy, Debug)]
pub struct CompositeType<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for CompositeType<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::CompositeType).then_some(Self(node))
    }
}

impl<'a> CompositeType<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `tag`.
    pub fn tag(self) -> DwarfTag { DwarfTag(self.0.stored.number(Number::Tag) as u32) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `baseType`.
    pub fn base_type(self) -> Option<DebugNode<'a>> { self.0.child(Reference::BaseType) }
    /// Its `size` in bits, if that is a constant.
    pub fn size(self) -> Option<u64> { self.0.size(Reference::Size, Number::Size) }
    /// Its `align`.
    pub fn align(self) -> u64 { self.0.stored.number(Number::Align) }
    /// Its `offset` in bits, if that is a constant.
    pub fn offset(self) -> Option<u64> { self.0.size(Reference::Offset, Number::Offset) }
    /// Its `num_extra_inhabitants`.
    pub fn num_extra_inhabitants(self) -> u64 { self.0.stored.number(Number::ExtraInhabitants) }
    /// Its `flags`, as one set of bits.
    pub fn flags(self) -> DebugFlag { DebugFlag(self.0.stored.number(Number::Flags) as u32) }
    /// Its `elements`.
    pub fn elements(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Elements) }
    /// Its `runtimeLang`.
    pub fn runtime_lang(self) -> DwarfLanguage { DwarfLanguage(self.0.stored.number(Number::RuntimeLang) as u32) }
    /// Its `vtableHolder`.
    pub fn vtable_holder(self) -> Option<DebugNode<'a>> { self.0.child(Reference::VtableHolder) }
    /// Its `templateParams`.
    pub fn template_params(self) -> Option<DebugNode<'a>> { self.0.child(Reference::TemplateParams) }
    /// Its `identifier`, or empty.
    pub fn identifier(self) -> Cow<'a, str> { self.0.text(Reference::Identifier) }
    /// Its `discriminator`.
    pub fn discriminator(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Discriminator) }
    /// Its `dataLocation`.
    pub fn data_location(self) -> Option<DebugNode<'a>> { self.0.child(Reference::DataLocation) }
    /// Its `associated`.
    pub fn associated(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Associated) }
    /// Its `allocated`.
    pub fn allocated(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Allocated) }
    /// Its `rank`, if that is a constant.
    pub fn rank(self) -> Option<i64> { self.0.bound(Reference::Rank, None) }
    /// Its `annotations`.
    pub fn annotations(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Annotations) }
    /// Its `specification`.
    pub fn specification(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Specification) }
    /// Its `enumKind`.
    pub fn enum_kind(self) -> DwarfEnumKind { DwarfEnumKind(self.0.stored.number(Number::EnumKind) as u32) }
    /// Its `bitStride`.
    pub fn bit_stride(self) -> Option<DebugNode<'a>> { self.0.child(Reference::BitStride) }
}

/// `!DISubroutineType`
#[derive(Clone, Copy, Debug)]
pub struct SubroutineType<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for SubroutineType<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::SubroutineType).then_some(Self(node))
    }
}

impl<'a> SubroutineType<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `flags`, as one set of bits.
    pub fn flags(self) -> DebugFlag { DebugFlag(self.0.stored.number(Number::Flags) as u32) }
    /// Its `cc`.
    pub fn cc(self) -> DwarfConvention { DwarfConvention(self.0.stored.number(Number::Cc) as u32) }
    /// Its `types`.
    pub fn types(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Types) }
}

/// `!DICompileUnit`
#[derive(Clone, Copy, Debug)]
pub struct CompileUnit<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for CompileUnit<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::CompileUnit).then_some(Self(node))
    }
}

impl<'a> CompileUnit<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `language`, unless it is a name with a version.
    pub fn language(self) -> Option<DwarfLanguage> { self.0.stored.number(Number::Language).try_into().ok().map(DwarfLanguage) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `producer`, or empty.
    pub fn producer(self) -> Cow<'a, str> { self.0.text(Reference::Producer) }
    /// Its `isOptimized`.
    pub fn is_optimized(self) -> bool { self.0.stored.number(Number::IsOptimized) != 0 }
    /// Its `flags`, or empty.
    pub fn flags(self) -> Cow<'a, str> { self.0.text(Reference::CommandLine) }
    /// Its `runtimeVersion`.
    pub fn runtime_version(self) -> u64 { self.0.stored.number(Number::RuntimeVersion) }
    /// Its `splitDebugFilename`, or empty.
    pub fn split_debug_filename(self) -> Cow<'a, str> { self.0.text(Reference::SplitDebugFilename) }
    /// Its `emissionKind`.
    pub fn emission_kind(self) -> EmissionKind { EmissionKind(self.0.stored.number(Number::EmissionKind) as u32) }
    /// Its `enums`.
    pub fn enums(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Enums) }
    /// Its `retainedTypes`.
    pub fn retained_types(self) -> Option<DebugNode<'a>> { self.0.child(Reference::RetainedTypes) }
    /// Its `globals`.
    pub fn globals(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Globals) }
    /// Its `imports`.
    pub fn imports(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Imports) }
    /// Its `macros`.
    pub fn macros(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Macros) }
    /// Its `dwoId`.
    pub fn dwo_id(self) -> u64 { self.0.stored.number(Number::DwoId) }
    /// Its `splitDebugInlining`.
    pub fn split_debug_inlining(self) -> bool { self.0.stored.number(Number::SplitDebugInlining) != 0 }
    /// Its `debugInfoForProfiling`.
    pub fn debug_info_for_profiling(self) -> bool { self.0.stored.number(Number::DebugInfoForProfiling) != 0 }
    /// Its `nameTableKind`.
    pub fn name_table_kind(self) -> NameTableKind { NameTableKind(self.0.stored.number(Number::NameTableKind) as u32) }
    /// Its `rangesBaseAddress`.
    pub fn ranges_base_address(self) -> bool { self.0.stored.number(Number::RangesBaseAddress) != 0 }
    /// Its `sysroot`, or empty.
    pub fn sysroot(self) -> Cow<'a, str> { self.0.text(Reference::Sysroot) }
    /// Its `sdk`, or empty.
    pub fn sdk(self) -> Cow<'a, str> { self.0.text(Reference::Sdk) }
    /// Its `dialect`.
    pub fn dialect(self) -> LanguageDialect { LanguageDialect(self.0.stored.number(Number::Dialect) as u32) }
}

/// `!DISubprogram`
#[derive(Clone, Copy, Debug)]
pub struct Subprogram<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for Subprogram<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::Subprogram).then_some(Self(node))
    }
}

impl<'a> Subprogram<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `linkageName`, or empty.
    pub fn linkage_name(self) -> Cow<'a, str> { self.0.text(Reference::LinkageName) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `type`.
    pub fn ty(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Type) }
    /// Its `scopeLine`.
    pub fn scope_line(self) -> u64 { self.0.stored.number(Number::ScopeLine) }
    /// Its `containingType`.
    pub fn containing_type(self) -> Option<DebugNode<'a>> { self.0.child(Reference::ContainingType) }
    /// Its `virtualIndex`.
    pub fn virtual_index(self) -> u64 { self.0.stored.number(Number::VirtualIndex) }
    /// Its `thisAdjustment`.
    pub fn this_adjustment(self) -> i32 { self.0.stored.number(Number::ThisAdjustment) as i32 }
    /// Its `flags`, as one set of bits.
    pub fn flags(self) -> DebugFlag { DebugFlag(self.0.stored.number(Number::Flags) as u32) }
    /// Its `spFlags`, as one set of bits.
    pub fn sp_flags(self) -> SubprogramFlag { SubprogramFlag(self.0.stored.number(Number::SpFlags) as u32) }
    /// Its `unit`.
    pub fn unit(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Unit) }
    /// Its `templateParams`.
    pub fn template_params(self) -> Option<DebugNode<'a>> { self.0.child(Reference::TemplateParams) }
    /// Its `declaration`.
    pub fn declaration(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Declaration) }
    /// Its `retainedNodes`.
    pub fn retained_nodes(self) -> Option<DebugNode<'a>> { self.0.child(Reference::RetainedNodes) }
    /// Its `thrownTypes`.
    pub fn thrown_types(self) -> Option<DebugNode<'a>> { self.0.child(Reference::ThrownTypes) }
    /// Its `annotations`.
    pub fn annotations(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Annotations) }
    /// Its `targetFuncName`, or empty.
    pub fn target_func_name(self) -> Cow<'a, str> { self.0.text(Reference::TargetFuncName) }
    /// Its `keyInstructions`.
    pub fn key_instructions(self) -> bool { self.0.stored.number(Number::KeyInstructions) != 0 }
}

/// `!DILexicalBlock`
#[derive(Clone, Copy, Debug)]
pub struct LexicalBlock<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for LexicalBlock<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::LexicalBlock).then_some(Self(node))
    }
}

impl<'a> LexicalBlock<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `column`.
    pub fn column(self) -> u64 { self.0.stored.number(Number::Column) }
}

/// `!DILexicalBlockFile`
#[derive(Clone, Copy, Debug)]
pub struct LexicalBlockFile<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for LexicalBlockFile<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::LexicalBlockFile).then_some(Self(node))
    }
}

impl<'a> LexicalBlockFile<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `discriminator`.
    pub fn discriminator(self) -> u64 { self.0.stored.number(Number::Discriminator) }
}

/// `!DINamespace`
#[derive(Clone, Copy, Debug)]
pub struct Namespace<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for Namespace<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::Namespace).then_some(Self(node))
    }
}

impl<'a> Namespace<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `exportSymbols`.
    pub fn export_symbols(self) -> bool { self.0.stored.number(Number::ExportSymbols) != 0 }
}

/// `!DITemplateTypeParameter`
#[derive(Clone, Copy, Debug)]
pub struct TemplateTypeParameter<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for TemplateTypeParameter<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::TemplateTypeParameter).then_some(Self(node))
    }
}

impl<'a> TemplateTypeParameter<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `type`.
    pub fn ty(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Type) }
    /// Its `defaulted`.
    pub fn defaulted(self) -> bool { self.0.stored.number(Number::Defaulted) != 0 }
}

/// `!DITemplateValueParameter`
#[derive(Clone, Copy, Debug)]
pub struct TemplateValueParameter<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for TemplateValueParameter<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::TemplateValueParameter).then_some(Self(node))
    }
}

impl<'a> TemplateValueParameter<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `tag`.
    pub fn tag(self) -> DwarfTag { DwarfTag(self.0.stored.number(Number::Tag) as u32) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `type`.
    pub fn ty(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Type) }
    /// Its `defaulted`.
    pub fn defaulted(self) -> bool { self.0.stored.number(Number::Defaulted) != 0 }
    /// Its `value`.
    pub fn value(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Value) }
}

/// `!DIGlobalVariable`
#[derive(Clone, Copy, Debug)]
pub struct GlobalVariable<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for GlobalVariable<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::GlobalVariable).then_some(Self(node))
    }
}

impl<'a> GlobalVariable<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `linkageName`, or empty.
    pub fn linkage_name(self) -> Cow<'a, str> { self.0.text(Reference::LinkageName) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `type`.
    pub fn ty(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Type) }
    /// Its `isLocal`.
    pub fn is_local(self) -> bool { self.0.stored.number(Number::IsLocal) != 0 }
    /// Its `isDefinition`.
    pub fn is_definition(self) -> bool { self.0.stored.number(Number::IsDefinition) != 0 }
    /// Its `declaration`.
    pub fn declaration(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Declaration) }
    /// Its `templateParams`.
    pub fn template_params(self) -> Option<DebugNode<'a>> { self.0.child(Reference::TemplateParams) }
    /// Its `align`.
    pub fn align(self) -> u64 { self.0.stored.number(Number::Align) }
    /// Its `annotations`.
    pub fn annotations(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Annotations) }
}

/// `!DILocalVariable`
#[derive(Clone, Copy, Debug)]
pub struct LocalVariable<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for LocalVariable<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::LocalVariable).then_some(Self(node))
    }
}

impl<'a> LocalVariable<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `arg`.
    pub fn arg(self) -> u64 { self.0.stored.number(Number::Arg) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `type`.
    pub fn ty(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Type) }
    /// Its `flags`, as one set of bits.
    pub fn flags(self) -> DebugFlag { DebugFlag(self.0.stored.number(Number::Flags) as u32) }
    /// Its `align`.
    pub fn align(self) -> u64 { self.0.stored.number(Number::Align) }
    /// Its `annotations`.
    pub fn annotations(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Annotations) }
}

/// `!DIExpression`
#[derive(Clone, Copy, Debug)]
pub struct Expression<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for Expression<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::Expression).then_some(Self(node))
    }
}

impl<'a> Expression<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
}

/// `!DIObjCProperty`
#[derive(Clone, Copy, Debug)]
pub struct ObjCProperty<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for ObjCProperty<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::ObjCProperty).then_some(Self(node))
    }
}

impl<'a> ObjCProperty<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `setter`, or empty.
    pub fn setter(self) -> Cow<'a, str> { self.0.text(Reference::Setter) }
    /// Its `getter`, or empty.
    pub fn getter(self) -> Cow<'a, str> { self.0.text(Reference::Getter) }
    /// Its `attributes`.
    pub fn attributes(self) -> u64 { self.0.stored.number(Number::Attributes) }
    /// Its `type`.
    pub fn ty(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Type) }
}

/// `!DIImportedEntity`
#[derive(Clone, Copy, Debug)]
pub struct ImportedEntity<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for ImportedEntity<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::ImportedEntity).then_some(Self(node))
    }
}

impl<'a> ImportedEntity<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `tag`.
    pub fn tag(self) -> DwarfTag { DwarfTag(self.0.stored.number(Number::Tag) as u32) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `entity`.
    pub fn entity(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Entity) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `elements`.
    pub fn elements(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Elements) }
}

/// `!DIModule`
#[derive(Clone, Copy, Debug)]
pub struct Module<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for Module<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::Module).then_some(Self(node))
    }
}

impl<'a> Module<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `configMacros`, or empty.
    pub fn config_macros(self) -> Cow<'a, str> { self.0.text(Reference::ConfigMacros) }
    /// Its `includePath`, or empty.
    pub fn include_path(self) -> Cow<'a, str> { self.0.text(Reference::IncludePath) }
    /// Its `apinotes`, or empty.
    pub fn apinotes(self) -> Cow<'a, str> { self.0.text(Reference::Apinotes) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `isDecl`.
    pub fn is_decl(self) -> bool { self.0.stored.number(Number::IsDecl) != 0 }
}

/// `!DIMacro`
#[derive(Clone, Copy, Debug)]
pub struct Macro<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for Macro<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::Macro).then_some(Self(node))
    }
}

impl<'a> Macro<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `type`.
    pub fn ty(self) -> MacroKind { MacroKind(self.0.stored.number(Number::MacroKind) as u32) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `value`, or empty.
    pub fn value(self) -> Cow<'a, str> { self.0.text(Reference::Value) }
}

/// `!DIMacroFile`
#[derive(Clone, Copy, Debug)]
pub struct MacroFile<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for MacroFile<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::MacroFile).then_some(Self(node))
    }
}

impl<'a> MacroFile<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `nodes`.
    pub fn nodes(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Nodes) }
}

/// `!DIGlobalVariableExpression`
#[derive(Clone, Copy, Debug)]
pub struct GlobalVariableExpression<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for GlobalVariableExpression<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::GlobalVariableExpression).then_some(Self(node))
    }
}

impl<'a> GlobalVariableExpression<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `var`.
    pub fn var(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Var) }
    /// Its `expr`.
    pub fn expr(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Expr) }
}

/// `!DILabel`
#[derive(Clone, Copy, Debug)]
pub struct Label<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for Label<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::Label).then_some(Self(node))
    }
}

impl<'a> Label<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
    /// Its `column`.
    pub fn column(self) -> u64 { self.0.stored.number(Number::Column) }
    /// Its `isArtificial`.
    pub fn is_artificial(self) -> bool { self.0.stored.number(Number::IsArtificial) != 0 }
    /// Its `coroSuspendIdx`.
    pub fn coro_suspend_idx(self) -> u64 { self.0.stored.number(Number::CoroSuspendIdx) }
}

/// `!DICommonBlock`
#[derive(Clone, Copy, Debug)]
pub struct CommonBlock<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for CommonBlock<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::CommonBlock).then_some(Self(node))
    }
}

impl<'a> CommonBlock<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
    /// Its `scope`.
    pub fn scope(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Scope) }
    /// Its `declaration`.
    pub fn declaration(self) -> Option<DebugNode<'a>> { self.0.child(Reference::Declaration) }
    /// Its `name`, or empty.
    pub fn name(self) -> Cow<'a, str> { self.0.text(Reference::Name) }
    /// Its `file`.
    pub fn file(self) -> Option<DebugNode<'a>> { self.0.child(Reference::File) }
    /// Its `line`.
    pub fn line(self) -> u64 { self.0.stored.number(Number::Line) }
}

/// `!DIAssignID`
#[derive(Clone, Copy, Debug)]
pub struct AssignID<'a>(DebugNode<'a>);

impl<'a> NodeView<'a> for AssignID<'a> {
    fn of(node: DebugNode<'a>) -> Option<Self> {
        (node.stored.kind == NodeKind::AssignID).then_some(Self(node))
    }
}

impl<'a> AssignID<'a> {
    /// The node itself.
    pub fn node(self) -> DebugNode<'a> { self.0 }
}
