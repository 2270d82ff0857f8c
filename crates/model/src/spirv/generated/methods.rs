// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
//! The builders of the extended instruction sets, such as the one that [`Cursor::glsl`] gives.
#![allow(clippy::too_many_arguments, clippy::wrong_self_convention)]

use super::edit::SetImport;
use super::{Cursor, Id, InstructionId, Op, spec, typed};
use crate::EditError;

type Result<T> = std::result::Result<T, EditError>;

impl Cursor {
    /// Adds `OpNop`.
    #[inline] pub fn nop(&mut self) -> Result<InstructionId> { self.make(Op::Nop, &[]) }
    /// Adds `OpUndef`.
    #[inline] pub fn undef(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::Undef, &[&result_type]) }
    /// Adds `OpSourceContinued`.
    #[inline] pub fn source_continued(&mut self, continued_source: &str) -> Result<InstructionId> { self.make(Op::SourceContinued, &[&continued_source]) }
    /// Adds `OpSource`.
    #[inline] pub fn source(&mut self, source_language: spec::SourceLanguage, version: u32, file: Option<Id>, source: Option<&str>) -> Result<InstructionId> { self.make(Op::Source, &[&source_language, &version, &file, &source]) }
    /// Adds `OpSourceExtension`.
    #[inline] pub fn source_extension(&mut self, extension: &str) -> Result<InstructionId> { self.make(Op::SourceExtension, &[&extension]) }
    /// Adds `OpName`.
    #[inline] pub fn name(&mut self, target: Id, name: &str) -> Result<InstructionId> { self.make(Op::Name, &[&target, &name]) }
    /// Adds `OpMemberName`.
    #[inline] pub fn member_name(&mut self, ty: Id, member: u32, name: &str) -> Result<InstructionId> { self.make(Op::MemberName, &[&ty, &member, &name]) }
    /// Adds `OpString`.
    #[inline] pub fn string(&mut self, string: &str) -> Result<Id> { self.make_value(Op::String, &[&string]) }
    /// Adds `OpLine`.
    #[inline] pub fn line(&mut self, file: Id, line: u32, column: u32) -> Result<InstructionId> { self.make(Op::Line, &[&file, &line, &column]) }
    /// Adds `OpExtension`.
    #[inline] pub fn extension(&mut self, name: &str) -> Result<InstructionId> { self.make(Op::Extension, &[&name]) }
    /// Adds `OpExtInstImport`.
    #[inline] pub fn ext_inst_import(&mut self, name: &str) -> Result<Id> { self.make_value(Op::ExtInstImport, &[&name]) }
    /// Adds `OpExtInst`.
    #[inline] pub fn ext_inst(&mut self, result_type: Id, set: Id, instruction: spec::ExtOp, operands: &[Id]) -> Result<Id> { self.make_value(Op::ExtInst, &[&result_type, &set, &instruction, &operands]) }
    /// Adds `OpMemoryModel`.
    #[inline] pub fn memory_model(&mut self, addressing_model: spec::AddressingModel, memory_model: spec::MemoryModel) -> Result<InstructionId> { self.make(Op::MemoryModel, &[&addressing_model, &memory_model]) }
    /// Adds `OpEntryPoint`.
    #[inline] pub fn entry_point(&mut self, execution_model: spec::ExecutionModel, entry_point: Id, name: &str, interface: &[Id]) -> Result<InstructionId> { self.make(Op::EntryPoint, &[&execution_model, &entry_point, &name, &interface]) }
    /// Adds `OpExecutionMode`.
    #[inline] pub fn execution_mode(&mut self, entry_point: Id, mode: typed::ExecutionMode) -> Result<InstructionId> { self.make(Op::ExecutionMode, &[&entry_point, &mode]) }
    /// Adds `OpCapability`.
    #[inline] pub fn capability(&mut self, capability: spec::Capability) -> Result<InstructionId> { self.make(Op::Capability, &[&capability]) }
    /// Adds `OpTypeVoid`.
    #[inline] pub fn type_void(&mut self) -> Result<Id> { self.make_value(Op::TypeVoid, &[]) }
    /// Adds `OpTypeBool`.
    #[inline] pub fn type_bool(&mut self) -> Result<Id> { self.make_value(Op::TypeBool, &[]) }
    /// Adds `OpTypeInt`.
    #[inline] pub fn type_int(&mut self, width: u32, signedness: u32) -> Result<Id> { self.make_value(Op::TypeInt, &[&width, &signedness]) }
    /// Adds `OpTypeFloat`.
    #[inline] pub fn type_float(&mut self, width: u32, floating_point_encoding: Option<spec::FPEncoding>) -> Result<Id> { self.make_value(Op::TypeFloat, &[&width, &floating_point_encoding]) }
    /// Adds `OpTypeVector`.
    #[inline] pub fn type_vector(&mut self, component_type: Id, component_count: u32) -> Result<Id> { self.make_value(Op::TypeVector, &[&component_type, &component_count]) }
    /// Adds `OpTypeMatrix`. It needs `Matrix`.
    #[inline] pub fn type_matrix(&mut self, column_type: Id, column_count: u32) -> Result<Id> { self.make_value(Op::TypeMatrix, &[&column_type, &column_count]) }
    /// Adds `OpTypeImage`.
    #[inline] pub fn type_image(&mut self, sampled_type: Id, dim: spec::Dim, depth: u32, arrayed: u32, ms: u32, sampled: u32, image_format: spec::ImageFormat, access_qualifier: Option<spec::AccessQualifier>) -> Result<Id> { self.make_value(Op::TypeImage, &[&sampled_type, &dim, &depth, &arrayed, &ms, &sampled, &image_format, &access_qualifier]) }
    /// Adds `OpTypeSampler`.
    #[inline] pub fn type_sampler(&mut self) -> Result<Id> { self.make_value(Op::TypeSampler, &[]) }
    /// Adds `OpTypeSampledImage`.
    #[inline] pub fn type_sampled_image(&mut self, image_type: Id) -> Result<Id> { self.make_value(Op::TypeSampledImage, &[&image_type]) }
    /// Adds `OpTypeArray`.
    #[inline] pub fn type_array(&mut self, element_type: Id, length: Id) -> Result<Id> { self.make_value(Op::TypeArray, &[&element_type, &length]) }
    /// Adds `OpTypeRuntimeArray`. It needs `Shader`.
    #[inline] pub fn type_runtime_array(&mut self, element_type: Id) -> Result<Id> { self.make_value(Op::TypeRuntimeArray, &[&element_type]) }
    /// Adds `OpTypeStruct`.
    #[inline] pub fn type_struct(&mut self, member_types: &[Id]) -> Result<Id> { self.make_value(Op::TypeStruct, &[&member_types]) }
    /// Adds `OpTypeOpaque`. It needs `Kernel`.
    #[inline] pub fn type_opaque(&mut self, name: &str) -> Result<Id> { self.make_value(Op::TypeOpaque, &[&name]) }
    /// Adds `OpTypePointer`.
    #[inline] pub fn type_pointer(&mut self, storage_class: spec::StorageClass, ty: Id) -> Result<Id> { self.make_value(Op::TypePointer, &[&storage_class, &ty]) }
    /// Adds `OpTypeFunction`.
    #[inline] pub fn type_function(&mut self, return_type: Id, parameter_types: &[Id]) -> Result<Id> { self.make_value(Op::TypeFunction, &[&return_type, &parameter_types]) }
    /// Adds `OpTypeEvent`. It needs `Kernel`.
    #[inline] pub fn type_event(&mut self) -> Result<Id> { self.make_value(Op::TypeEvent, &[]) }
    /// Adds `OpTypeDeviceEvent`. It needs `DeviceEnqueue`.
    #[inline] pub fn type_device_event(&mut self) -> Result<Id> { self.make_value(Op::TypeDeviceEvent, &[]) }
    /// Adds `OpTypeReserveId`. It needs `Pipes`.
    #[inline] pub fn type_reserve_id(&mut self) -> Result<Id> { self.make_value(Op::TypeReserveId, &[]) }
    /// Adds `OpTypeQueue`. It needs `DeviceEnqueue`.
    #[inline] pub fn type_queue(&mut self) -> Result<Id> { self.make_value(Op::TypeQueue, &[]) }
    /// Adds `OpTypePipe`. It needs `Pipes`.
    #[inline] pub fn type_pipe(&mut self, qualifier: spec::AccessQualifier) -> Result<Id> { self.make_value(Op::TypePipe, &[&qualifier]) }
    /// Adds `OpTypeForwardPointer`. It needs `Addresses` or `PhysicalStorageBufferAddresses`.
    #[inline] pub fn type_forward_pointer(&mut self, pointer_type: Id, storage_class: spec::StorageClass) -> Result<InstructionId> { self.make(Op::TypeForwardPointer, &[&pointer_type, &storage_class]) }
    /// Adds `OpConstantTrue`.
    #[inline] pub fn constant_true(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::ConstantTrue, &[&result_type]) }
    /// Adds `OpConstantFalse`.
    #[inline] pub fn constant_false(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::ConstantFalse, &[&result_type]) }
    /// Adds `OpConstantComposite`.
    #[inline] pub fn constant_composite(&mut self, result_type: Id, constituents: &[Id]) -> Result<Id> { self.make_value(Op::ConstantComposite, &[&result_type, &constituents]) }
    /// Adds `OpConstantSampler`. It needs `LiteralSampler`.
    #[inline] pub fn constant_sampler(&mut self, result_type: Id, sampler_addressing_mode: spec::SamplerAddressingMode, param: u32, sampler_filter_mode: spec::SamplerFilterMode) -> Result<Id> { self.make_value(Op::ConstantSampler, &[&result_type, &sampler_addressing_mode, &param, &sampler_filter_mode]) }
    /// Adds `OpConstantNull`.
    #[inline] pub fn constant_null(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::ConstantNull, &[&result_type]) }
    /// Adds `OpSpecConstantTrue`.
    #[inline] pub fn spec_constant_true(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::SpecConstantTrue, &[&result_type]) }
    /// Adds `OpSpecConstantFalse`.
    #[inline] pub fn spec_constant_false(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::SpecConstantFalse, &[&result_type]) }
    /// Adds `OpSpecConstantComposite`.
    #[inline] pub fn spec_constant_composite(&mut self, result_type: Id, constituents: &[Id]) -> Result<Id> { self.make_value(Op::SpecConstantComposite, &[&result_type, &constituents]) }
    /// Adds `OpFunction`.
    #[inline] pub fn function(&mut self, result_type: Id, function_control: spec::FunctionControl, function_type: Id) -> Result<Id> { self.make_value(Op::Function, &[&result_type, &function_control, &function_type]) }
    /// Adds `OpFunctionParameter`.
    #[inline] pub fn function_parameter(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::FunctionParameter, &[&result_type]) }
    /// Adds `OpFunctionEnd`.
    #[inline] pub fn function_end(&mut self) -> Result<InstructionId> { self.make(Op::FunctionEnd, &[]) }
    /// Adds `OpFunctionCall`.
    #[inline] pub fn function_call(&mut self, result_type: Id, function: Id, arguments: &[Id]) -> Result<Id> { self.make_value(Op::FunctionCall, &[&result_type, &function, &arguments]) }
    /// Adds `OpVariable`.
    #[inline] pub fn variable(&mut self, result_type: Id, storage_class: spec::StorageClass, initializer: Option<Id>) -> Result<Id> { self.make_value(Op::Variable, &[&result_type, &storage_class, &initializer]) }
    /// Adds `OpImageTexelPointer`.
    #[inline] pub fn image_texel_pointer(&mut self, result_type: Id, image: Id, coordinate: Id, sample: Id) -> Result<Id> { self.make_value(Op::ImageTexelPointer, &[&result_type, &image, &coordinate, &sample]) }
    /// Adds `OpLoad`.
    #[inline] pub fn load(&mut self, result_type: Id, pointer: Id, memory_access: Option<typed::MemoryAccess>) -> Result<Id> { self.make_value(Op::Load, &[&result_type, &pointer, &memory_access]) }
    /// Adds `OpStore`.
    #[inline] pub fn store(&mut self, pointer: Id, object: Id, memory_access: Option<typed::MemoryAccess>) -> Result<InstructionId> { self.make(Op::Store, &[&pointer, &object, &memory_access]) }
    /// Adds `OpCopyMemory`.
    #[inline] pub fn copy_memory(&mut self, target: Id, source: Id, memory_access: Option<typed::MemoryAccess>, memory_access_2: Option<typed::MemoryAccess>) -> Result<InstructionId> { self.make(Op::CopyMemory, &[&target, &source, &memory_access, &memory_access_2]) }
    /// Adds `OpCopyMemorySized`. It needs `Addresses` or `UntypedPointersKHR`.
    #[inline] pub fn copy_memory_sized(&mut self, target: Id, source: Id, size: Id, memory_access: Option<typed::MemoryAccess>, memory_access_2: Option<typed::MemoryAccess>) -> Result<InstructionId> { self.make(Op::CopyMemorySized, &[&target, &source, &size, &memory_access, &memory_access_2]) }
    /// Adds `OpAccessChain`.
    #[inline] pub fn access_chain(&mut self, result_type: Id, base: Id, indexes: &[Id]) -> Result<Id> { self.make_value(Op::AccessChain, &[&result_type, &base, &indexes]) }
    /// Adds `OpInBoundsAccessChain`.
    #[inline] pub fn in_bounds_access_chain(&mut self, result_type: Id, base: Id, indexes: &[Id]) -> Result<Id> { self.make_value(Op::InBoundsAccessChain, &[&result_type, &base, &indexes]) }
    /// Adds `OpPtrAccessChain`. It needs `Addresses` or `VariablePointers` or `VariablePointersStorageBuffer` or `PhysicalStorageBufferAddresses`.
    #[inline] pub fn ptr_access_chain(&mut self, result_type: Id, base: Id, element: Id, indexes: &[Id]) -> Result<Id> { self.make_value(Op::PtrAccessChain, &[&result_type, &base, &element, &indexes]) }
    /// Adds `OpArrayLength`. It needs `Shader`.
    #[inline] pub fn array_length(&mut self, result_type: Id, structure: Id, array_member: u32) -> Result<Id> { self.make_value(Op::ArrayLength, &[&result_type, &structure, &array_member]) }
    /// Adds `OpGenericPtrMemSemantics`. It needs `Kernel`.
    #[inline] pub fn generic_ptr_mem_semantics(&mut self, result_type: Id, pointer: Id) -> Result<Id> { self.make_value(Op::GenericPtrMemSemantics, &[&result_type, &pointer]) }
    /// Adds `OpInBoundsPtrAccessChain`. It needs `Addresses`.
    #[inline] pub fn in_bounds_ptr_access_chain(&mut self, result_type: Id, base: Id, element: Id, indexes: &[Id]) -> Result<Id> { self.make_value(Op::InBoundsPtrAccessChain, &[&result_type, &base, &element, &indexes]) }
    /// Adds `OpDecorate`.
    #[inline] pub fn decorate(&mut self, target: Id, decoration: typed::Decoration) -> Result<InstructionId> { self.make(Op::Decorate, &[&target, &decoration]) }
    /// Adds `OpMemberDecorate`.
    #[inline] pub fn member_decorate(&mut self, structure_type: Id, member: u32, decoration: typed::Decoration) -> Result<InstructionId> { self.make(Op::MemberDecorate, &[&structure_type, &member, &decoration]) }
    /// Adds `OpDecorationGroup`.
    #[inline] pub fn decoration_group(&mut self) -> Result<Id> { self.make_value(Op::DecorationGroup, &[]) }
    /// Adds `OpGroupDecorate`.
    #[inline] pub fn group_decorate(&mut self, decoration_group: Id, targets: &[Id]) -> Result<InstructionId> { self.make(Op::GroupDecorate, &[&decoration_group, &targets]) }
    /// Adds `OpGroupMemberDecorate`.
    #[inline] pub fn group_member_decorate(&mut self, decoration_group: Id, targets: &[(Id, u32)]) -> Result<InstructionId> { self.make(Op::GroupMemberDecorate, &[&decoration_group, &targets]) }
    /// Adds `OpVectorExtractDynamic`.
    #[inline] pub fn vector_extract_dynamic(&mut self, result_type: Id, vector: Id, index: Id) -> Result<Id> { self.make_value(Op::VectorExtractDynamic, &[&result_type, &vector, &index]) }
    /// Adds `OpVectorInsertDynamic`.
    #[inline] pub fn vector_insert_dynamic(&mut self, result_type: Id, vector: Id, component: Id, index: Id) -> Result<Id> { self.make_value(Op::VectorInsertDynamic, &[&result_type, &vector, &component, &index]) }
    /// Adds `OpVectorShuffle`.
    #[inline] pub fn vector_shuffle(&mut self, result_type: Id, vector_1: Id, vector_2: Id, components: &[u32]) -> Result<Id> { self.make_value(Op::VectorShuffle, &[&result_type, &vector_1, &vector_2, &components]) }
    /// Adds `OpCompositeConstruct`.
    #[inline] pub fn composite_construct(&mut self, result_type: Id, constituents: &[Id]) -> Result<Id> { self.make_value(Op::CompositeConstruct, &[&result_type, &constituents]) }
    /// Adds `OpCompositeExtract`.
    #[inline] pub fn composite_extract(&mut self, result_type: Id, composite: Id, indexes: &[u32]) -> Result<Id> { self.make_value(Op::CompositeExtract, &[&result_type, &composite, &indexes]) }
    /// Adds `OpCompositeInsert`.
    #[inline] pub fn composite_insert(&mut self, result_type: Id, object: Id, composite: Id, indexes: &[u32]) -> Result<Id> { self.make_value(Op::CompositeInsert, &[&result_type, &object, &composite, &indexes]) }
    /// Adds `OpCopyObject`.
    #[inline] pub fn copy_object(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::CopyObject, &[&result_type, &operand]) }
    /// Adds `OpTranspose`. It needs `Matrix`.
    #[inline] pub fn transpose(&mut self, result_type: Id, matrix: Id) -> Result<Id> { self.make_value(Op::Transpose, &[&result_type, &matrix]) }
    /// Adds `OpSampledImage`.
    #[inline] pub fn sampled_image(&mut self, result_type: Id, image: Id, sampler: Id) -> Result<Id> { self.make_value(Op::SampledImage, &[&result_type, &image, &sampler]) }
    /// Adds `OpImageSampleImplicitLod`. It needs `Shader`.
    #[inline] pub fn image_sample_implicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSampleImplicitLod, &[&result_type, &sampled_image, &coordinate, &image_operands]) }
    /// Adds `OpImageSampleExplicitLod`.
    #[inline] pub fn image_sample_explicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, image_operands: typed::ImageOperands) -> Result<Id> { self.make_value(Op::ImageSampleExplicitLod, &[&result_type, &sampled_image, &coordinate, &image_operands]) }
    /// Adds `OpImageSampleDrefImplicitLod`. It needs `Shader`.
    #[inline] pub fn image_sample_dref_implicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, dref: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSampleDrefImplicitLod, &[&result_type, &sampled_image, &coordinate, &dref, &image_operands]) }
    /// Adds `OpImageSampleDrefExplicitLod`. It needs `Shader`.
    #[inline] pub fn image_sample_dref_explicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, dref: Id, image_operands: typed::ImageOperands) -> Result<Id> { self.make_value(Op::ImageSampleDrefExplicitLod, &[&result_type, &sampled_image, &coordinate, &dref, &image_operands]) }
    /// Adds `OpImageSampleProjImplicitLod`. It needs `Shader`.
    #[inline] pub fn image_sample_proj_implicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSampleProjImplicitLod, &[&result_type, &sampled_image, &coordinate, &image_operands]) }
    /// Adds `OpImageSampleProjExplicitLod`. It needs `Shader`.
    #[inline] pub fn image_sample_proj_explicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, image_operands: typed::ImageOperands) -> Result<Id> { self.make_value(Op::ImageSampleProjExplicitLod, &[&result_type, &sampled_image, &coordinate, &image_operands]) }
    /// Adds `OpImageSampleProjDrefImplicitLod`. It needs `Shader`.
    #[inline] pub fn image_sample_proj_dref_implicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, dref: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSampleProjDrefImplicitLod, &[&result_type, &sampled_image, &coordinate, &dref, &image_operands]) }
    /// Adds `OpImageSampleProjDrefExplicitLod`. It needs `Shader`.
    #[inline] pub fn image_sample_proj_dref_explicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, dref: Id, image_operands: typed::ImageOperands) -> Result<Id> { self.make_value(Op::ImageSampleProjDrefExplicitLod, &[&result_type, &sampled_image, &coordinate, &dref, &image_operands]) }
    /// Adds `OpImageFetch`.
    #[inline] pub fn image_fetch(&mut self, result_type: Id, image: Id, coordinate: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageFetch, &[&result_type, &image, &coordinate, &image_operands]) }
    /// Adds `OpImageGather`. It needs `Shader`.
    #[inline] pub fn image_gather(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, component: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageGather, &[&result_type, &sampled_image, &coordinate, &component, &image_operands]) }
    /// Adds `OpImageDrefGather`. It needs `Shader`.
    #[inline] pub fn image_dref_gather(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, dref: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageDrefGather, &[&result_type, &sampled_image, &coordinate, &dref, &image_operands]) }
    /// Adds `OpImageRead`.
    #[inline] pub fn image_read(&mut self, result_type: Id, image: Id, coordinate: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageRead, &[&result_type, &image, &coordinate, &image_operands]) }
    /// Adds `OpImageWrite`.
    #[inline] pub fn image_write(&mut self, image: Id, coordinate: Id, texel: Id, image_operands: Option<typed::ImageOperands>) -> Result<InstructionId> { self.make(Op::ImageWrite, &[&image, &coordinate, &texel, &image_operands]) }
    /// Adds `OpImage`.
    #[inline] pub fn image(&mut self, result_type: Id, sampled_image: Id) -> Result<Id> { self.make_value(Op::Image, &[&result_type, &sampled_image]) }
    /// Adds `OpImageQueryFormat`. It needs `Kernel`.
    #[inline] pub fn image_query_format(&mut self, result_type: Id, image: Id) -> Result<Id> { self.make_value(Op::ImageQueryFormat, &[&result_type, &image]) }
    /// Adds `OpImageQueryOrder`. It needs `Kernel`.
    #[inline] pub fn image_query_order(&mut self, result_type: Id, image: Id) -> Result<Id> { self.make_value(Op::ImageQueryOrder, &[&result_type, &image]) }
    /// Adds `OpImageQuerySizeLod`. It needs `Kernel` or `ImageQuery`.
    #[inline] pub fn image_query_size_lod(&mut self, result_type: Id, image: Id, level_of_detail: Id) -> Result<Id> { self.make_value(Op::ImageQuerySizeLod, &[&result_type, &image, &level_of_detail]) }
    /// Adds `OpImageQuerySize`. It needs `Kernel` or `ImageQuery`.
    #[inline] pub fn image_query_size(&mut self, result_type: Id, image: Id) -> Result<Id> { self.make_value(Op::ImageQuerySize, &[&result_type, &image]) }
    /// Adds `OpImageQueryLod`. It needs `ImageQuery`.
    #[inline] pub fn image_query_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id) -> Result<Id> { self.make_value(Op::ImageQueryLod, &[&result_type, &sampled_image, &coordinate]) }
    /// Adds `OpImageQueryLevels`. It needs `Kernel` or `ImageQuery`.
    #[inline] pub fn image_query_levels(&mut self, result_type: Id, image: Id) -> Result<Id> { self.make_value(Op::ImageQueryLevels, &[&result_type, &image]) }
    /// Adds `OpImageQuerySamples`. It needs `Kernel` or `ImageQuery`.
    #[inline] pub fn image_query_samples(&mut self, result_type: Id, image: Id) -> Result<Id> { self.make_value(Op::ImageQuerySamples, &[&result_type, &image]) }
    /// Adds `OpConvertFToU`.
    #[inline] pub fn convert_f_to_u(&mut self, result_type: Id, float_value: Id) -> Result<Id> { self.make_value(Op::ConvertFToU, &[&result_type, &float_value]) }
    /// Adds `OpConvertFToS`.
    #[inline] pub fn convert_f_to_s(&mut self, result_type: Id, float_value: Id) -> Result<Id> { self.make_value(Op::ConvertFToS, &[&result_type, &float_value]) }
    /// Adds `OpConvertSToF`.
    #[inline] pub fn convert_s_to_f(&mut self, result_type: Id, signed_value: Id) -> Result<Id> { self.make_value(Op::ConvertSToF, &[&result_type, &signed_value]) }
    /// Adds `OpConvertUToF`.
    #[inline] pub fn convert_u_to_f(&mut self, result_type: Id, unsigned_value: Id) -> Result<Id> { self.make_value(Op::ConvertUToF, &[&result_type, &unsigned_value]) }
    /// Adds `OpUConvert`.
    #[inline] pub fn u_convert(&mut self, result_type: Id, unsigned_value: Id) -> Result<Id> { self.make_value(Op::UConvert, &[&result_type, &unsigned_value]) }
    /// Adds `OpSConvert`.
    #[inline] pub fn s_convert(&mut self, result_type: Id, signed_value: Id) -> Result<Id> { self.make_value(Op::SConvert, &[&result_type, &signed_value]) }
    /// Adds `OpFConvert`.
    #[inline] pub fn f_convert(&mut self, result_type: Id, float_value: Id) -> Result<Id> { self.make_value(Op::FConvert, &[&result_type, &float_value]) }
    /// Adds `OpQuantizeToF16`. It needs `Shader`.
    #[inline] pub fn quantize_to_f16(&mut self, result_type: Id, value: Id) -> Result<Id> { self.make_value(Op::QuantizeToF16, &[&result_type, &value]) }
    /// Adds `OpConvertPtrToU`. It needs `Addresses` or `PhysicalStorageBufferAddresses`.
    #[inline] pub fn convert_ptr_to_u(&mut self, result_type: Id, pointer: Id) -> Result<Id> { self.make_value(Op::ConvertPtrToU, &[&result_type, &pointer]) }
    /// Adds `OpSatConvertSToU`. It needs `Kernel`.
    #[inline] pub fn sat_convert_s_to_u(&mut self, result_type: Id, signed_value: Id) -> Result<Id> { self.make_value(Op::SatConvertSToU, &[&result_type, &signed_value]) }
    /// Adds `OpSatConvertUToS`. It needs `Kernel`.
    #[inline] pub fn sat_convert_u_to_s(&mut self, result_type: Id, unsigned_value: Id) -> Result<Id> { self.make_value(Op::SatConvertUToS, &[&result_type, &unsigned_value]) }
    /// Adds `OpConvertUToPtr`. It needs `Addresses` or `PhysicalStorageBufferAddresses`.
    #[inline] pub fn convert_u_to_ptr(&mut self, result_type: Id, integer_value: Id) -> Result<Id> { self.make_value(Op::ConvertUToPtr, &[&result_type, &integer_value]) }
    /// Adds `OpPtrCastToGeneric`. It needs `Kernel`.
    #[inline] pub fn ptr_cast_to_generic(&mut self, result_type: Id, pointer: Id) -> Result<Id> { self.make_value(Op::PtrCastToGeneric, &[&result_type, &pointer]) }
    /// Adds `OpGenericCastToPtr`. It needs `Kernel`.
    #[inline] pub fn generic_cast_to_ptr(&mut self, result_type: Id, pointer: Id) -> Result<Id> { self.make_value(Op::GenericCastToPtr, &[&result_type, &pointer]) }
    /// Adds `OpGenericCastToPtrExplicit`. It needs `Kernel`.
    #[inline] pub fn generic_cast_to_ptr_explicit(&mut self, result_type: Id, pointer: Id, storage: spec::StorageClass) -> Result<Id> { self.make_value(Op::GenericCastToPtrExplicit, &[&result_type, &pointer, &storage]) }
    /// Adds `OpBitcast`.
    #[inline] pub fn bitcast(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::Bitcast, &[&result_type, &operand]) }
    /// Adds `OpSNegate`.
    #[inline] pub fn s_negate(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::SNegate, &[&result_type, &operand]) }
    /// Adds `OpFNegate`.
    #[inline] pub fn f_negate(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::FNegate, &[&result_type, &operand]) }
    /// Adds `OpIAdd`.
    #[inline] pub fn i_add(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::IAdd, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFAdd`.
    #[inline] pub fn f_add(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FAdd, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpISub`.
    #[inline] pub fn i_sub(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::ISub, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFSub`.
    #[inline] pub fn f_sub(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FSub, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpIMul`.
    #[inline] pub fn i_mul(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::IMul, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFMul`.
    #[inline] pub fn f_mul(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FMul, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpUDiv`.
    #[inline] pub fn u_div(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::UDiv, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpSDiv`.
    #[inline] pub fn s_div(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::SDiv, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFDiv`.
    #[inline] pub fn f_div(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FDiv, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpUMod`.
    #[inline] pub fn u_mod(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::UMod, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpSRem`.
    #[inline] pub fn s_rem(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::SRem, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpSMod`.
    #[inline] pub fn s_mod(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::SMod, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFRem`.
    #[inline] pub fn f_rem(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FRem, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFMod`.
    #[inline] pub fn f_mod(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FMod, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpVectorTimesScalar`.
    #[inline] pub fn vector_times_scalar(&mut self, result_type: Id, vector: Id, scalar: Id) -> Result<Id> { self.make_value(Op::VectorTimesScalar, &[&result_type, &vector, &scalar]) }
    /// Adds `OpMatrixTimesScalar`. It needs `Matrix`.
    #[inline] pub fn matrix_times_scalar(&mut self, result_type: Id, matrix: Id, scalar: Id) -> Result<Id> { self.make_value(Op::MatrixTimesScalar, &[&result_type, &matrix, &scalar]) }
    /// Adds `OpVectorTimesMatrix`. It needs `Matrix`.
    #[inline] pub fn vector_times_matrix(&mut self, result_type: Id, vector: Id, matrix: Id) -> Result<Id> { self.make_value(Op::VectorTimesMatrix, &[&result_type, &vector, &matrix]) }
    /// Adds `OpMatrixTimesVector`. It needs `Matrix`.
    #[inline] pub fn matrix_times_vector(&mut self, result_type: Id, matrix: Id, vector: Id) -> Result<Id> { self.make_value(Op::MatrixTimesVector, &[&result_type, &matrix, &vector]) }
    /// Adds `OpMatrixTimesMatrix`. It needs `Matrix`.
    #[inline] pub fn matrix_times_matrix(&mut self, result_type: Id, left_matrix: Id, right_matrix: Id) -> Result<Id> { self.make_value(Op::MatrixTimesMatrix, &[&result_type, &left_matrix, &right_matrix]) }
    /// Adds `OpOuterProduct`. It needs `Matrix`.
    #[inline] pub fn outer_product(&mut self, result_type: Id, vector_1: Id, vector_2: Id) -> Result<Id> { self.make_value(Op::OuterProduct, &[&result_type, &vector_1, &vector_2]) }
    /// Adds `OpDot`.
    #[inline] pub fn dot(&mut self, result_type: Id, vector_1: Id, vector_2: Id) -> Result<Id> { self.make_value(Op::Dot, &[&result_type, &vector_1, &vector_2]) }
    /// Adds `OpIAddCarry`.
    #[inline] pub fn i_add_carry(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::IAddCarry, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpISubBorrow`.
    #[inline] pub fn i_sub_borrow(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::ISubBorrow, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpUMulExtended`.
    #[inline] pub fn u_mul_extended(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::UMulExtended, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpSMulExtended`.
    #[inline] pub fn s_mul_extended(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::SMulExtended, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpAny`.
    #[inline] pub fn any(&mut self, result_type: Id, vector: Id) -> Result<Id> { self.make_value(Op::Any, &[&result_type, &vector]) }
    /// Adds `OpAll`.
    #[inline] pub fn all(&mut self, result_type: Id, vector: Id) -> Result<Id> { self.make_value(Op::All, &[&result_type, &vector]) }
    /// Adds `OpIsNan`.
    #[inline] pub fn is_nan(&mut self, result_type: Id, x: Id) -> Result<Id> { self.make_value(Op::IsNan, &[&result_type, &x]) }
    /// Adds `OpIsInf`.
    #[inline] pub fn is_inf(&mut self, result_type: Id, x: Id) -> Result<Id> { self.make_value(Op::IsInf, &[&result_type, &x]) }
    /// Adds `OpIsFinite`. It needs `Kernel`.
    #[inline] pub fn is_finite(&mut self, result_type: Id, x: Id) -> Result<Id> { self.make_value(Op::IsFinite, &[&result_type, &x]) }
    /// Adds `OpIsNormal`. It needs `Kernel`.
    #[inline] pub fn is_normal(&mut self, result_type: Id, x: Id) -> Result<Id> { self.make_value(Op::IsNormal, &[&result_type, &x]) }
    /// Adds `OpSignBitSet`. It needs `Kernel`.
    #[inline] pub fn sign_bit_set(&mut self, result_type: Id, x: Id) -> Result<Id> { self.make_value(Op::SignBitSet, &[&result_type, &x]) }
    /// Adds `OpLessOrGreater`. It needs `Kernel`.
    #[inline] pub fn less_or_greater(&mut self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.make_value(Op::LessOrGreater, &[&result_type, &x, &y]) }
    /// Adds `OpOrdered`. It needs `Kernel`.
    #[inline] pub fn ordered(&mut self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.make_value(Op::Ordered, &[&result_type, &x, &y]) }
    /// Adds `OpUnordered`. It needs `Kernel`.
    #[inline] pub fn unordered(&mut self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.make_value(Op::Unordered, &[&result_type, &x, &y]) }
    /// Adds `OpLogicalEqual`.
    #[inline] pub fn logical_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::LogicalEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpLogicalNotEqual`.
    #[inline] pub fn logical_not_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::LogicalNotEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpLogicalOr`.
    #[inline] pub fn logical_or(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::LogicalOr, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpLogicalAnd`.
    #[inline] pub fn logical_and(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::LogicalAnd, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpLogicalNot`.
    #[inline] pub fn logical_not(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::LogicalNot, &[&result_type, &operand]) }
    /// Adds `OpSelect`.
    #[inline] pub fn select(&mut self, result_type: Id, condition: Id, object_1: Id, object_2: Id) -> Result<Id> { self.make_value(Op::Select, &[&result_type, &condition, &object_1, &object_2]) }
    /// Adds `OpIEqual`.
    #[inline] pub fn i_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::IEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpINotEqual`.
    #[inline] pub fn i_not_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::INotEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpUGreaterThan`.
    #[inline] pub fn u_greater_than(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::UGreaterThan, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpSGreaterThan`.
    #[inline] pub fn s_greater_than(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::SGreaterThan, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpUGreaterThanEqual`.
    #[inline] pub fn u_greater_than_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::UGreaterThanEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpSGreaterThanEqual`.
    #[inline] pub fn s_greater_than_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::SGreaterThanEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpULessThan`.
    #[inline] pub fn u_less_than(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::ULessThan, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpSLessThan`.
    #[inline] pub fn s_less_than(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::SLessThan, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpULessThanEqual`.
    #[inline] pub fn u_less_than_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::ULessThanEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpSLessThanEqual`.
    #[inline] pub fn s_less_than_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::SLessThanEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFOrdEqual`.
    #[inline] pub fn f_ord_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FOrdEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFUnordEqual`.
    #[inline] pub fn f_unord_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FUnordEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFOrdNotEqual`.
    #[inline] pub fn f_ord_not_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FOrdNotEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFUnordNotEqual`.
    #[inline] pub fn f_unord_not_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FUnordNotEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFOrdLessThan`.
    #[inline] pub fn f_ord_less_than(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FOrdLessThan, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFUnordLessThan`.
    #[inline] pub fn f_unord_less_than(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FUnordLessThan, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFOrdGreaterThan`.
    #[inline] pub fn f_ord_greater_than(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FOrdGreaterThan, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFUnordGreaterThan`.
    #[inline] pub fn f_unord_greater_than(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FUnordGreaterThan, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFOrdLessThanEqual`.
    #[inline] pub fn f_ord_less_than_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FOrdLessThanEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFUnordLessThanEqual`.
    #[inline] pub fn f_unord_less_than_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FUnordLessThanEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFOrdGreaterThanEqual`.
    #[inline] pub fn f_ord_greater_than_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FOrdGreaterThanEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpFUnordGreaterThanEqual`.
    #[inline] pub fn f_unord_greater_than_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::FUnordGreaterThanEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpShiftRightLogical`.
    #[inline] pub fn shift_right_logical(&mut self, result_type: Id, base: Id, shift: Id) -> Result<Id> { self.make_value(Op::ShiftRightLogical, &[&result_type, &base, &shift]) }
    /// Adds `OpShiftRightArithmetic`.
    #[inline] pub fn shift_right_arithmetic(&mut self, result_type: Id, base: Id, shift: Id) -> Result<Id> { self.make_value(Op::ShiftRightArithmetic, &[&result_type, &base, &shift]) }
    /// Adds `OpShiftLeftLogical`.
    #[inline] pub fn shift_left_logical(&mut self, result_type: Id, base: Id, shift: Id) -> Result<Id> { self.make_value(Op::ShiftLeftLogical, &[&result_type, &base, &shift]) }
    /// Adds `OpBitwiseOr`.
    #[inline] pub fn bitwise_or(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::BitwiseOr, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpBitwiseXor`.
    #[inline] pub fn bitwise_xor(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::BitwiseXor, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpBitwiseAnd`.
    #[inline] pub fn bitwise_and(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::BitwiseAnd, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpNot`.
    #[inline] pub fn not(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::Not, &[&result_type, &operand]) }
    /// Adds `OpBitFieldInsert`. It needs `Shader` or `BitInstructions`.
    #[inline] pub fn bit_field_insert(&mut self, result_type: Id, base: Id, insert: Id, offset: Id, count: Id) -> Result<Id> { self.make_value(Op::BitFieldInsert, &[&result_type, &base, &insert, &offset, &count]) }
    /// Adds `OpBitFieldSExtract`. It needs `Shader` or `BitInstructions`.
    #[inline] pub fn bit_field_s_extract(&mut self, result_type: Id, base: Id, offset: Id, count: Id) -> Result<Id> { self.make_value(Op::BitFieldSExtract, &[&result_type, &base, &offset, &count]) }
    /// Adds `OpBitFieldUExtract`. It needs `Shader` or `BitInstructions`.
    #[inline] pub fn bit_field_u_extract(&mut self, result_type: Id, base: Id, offset: Id, count: Id) -> Result<Id> { self.make_value(Op::BitFieldUExtract, &[&result_type, &base, &offset, &count]) }
    /// Adds `OpBitReverse`. It needs `Shader` or `BitInstructions`.
    #[inline] pub fn bit_reverse(&mut self, result_type: Id, base: Id) -> Result<Id> { self.make_value(Op::BitReverse, &[&result_type, &base]) }
    /// Adds `OpBitCount`.
    #[inline] pub fn bit_count(&mut self, result_type: Id, base: Id) -> Result<Id> { self.make_value(Op::BitCount, &[&result_type, &base]) }
    /// Adds `OpDPdx`. It needs `Shader`.
    #[inline] pub fn d_pdx(&mut self, result_type: Id, p: Id) -> Result<Id> { self.make_value(Op::DPdx, &[&result_type, &p]) }
    /// Adds `OpDPdy`. It needs `Shader`.
    #[inline] pub fn d_pdy(&mut self, result_type: Id, p: Id) -> Result<Id> { self.make_value(Op::DPdy, &[&result_type, &p]) }
    /// Adds `OpFwidth`. It needs `Shader`.
    #[inline] pub fn fwidth(&mut self, result_type: Id, p: Id) -> Result<Id> { self.make_value(Op::Fwidth, &[&result_type, &p]) }
    /// Adds `OpDPdxFine`. It needs `DerivativeControl`.
    #[inline] pub fn d_pdx_fine(&mut self, result_type: Id, p: Id) -> Result<Id> { self.make_value(Op::DPdxFine, &[&result_type, &p]) }
    /// Adds `OpDPdyFine`. It needs `DerivativeControl`.
    #[inline] pub fn d_pdy_fine(&mut self, result_type: Id, p: Id) -> Result<Id> { self.make_value(Op::DPdyFine, &[&result_type, &p]) }
    /// Adds `OpFwidthFine`. It needs `DerivativeControl`.
    #[inline] pub fn fwidth_fine(&mut self, result_type: Id, p: Id) -> Result<Id> { self.make_value(Op::FwidthFine, &[&result_type, &p]) }
    /// Adds `OpDPdxCoarse`. It needs `DerivativeControl`.
    #[inline] pub fn d_pdx_coarse(&mut self, result_type: Id, p: Id) -> Result<Id> { self.make_value(Op::DPdxCoarse, &[&result_type, &p]) }
    /// Adds `OpDPdyCoarse`. It needs `DerivativeControl`.
    #[inline] pub fn d_pdy_coarse(&mut self, result_type: Id, p: Id) -> Result<Id> { self.make_value(Op::DPdyCoarse, &[&result_type, &p]) }
    /// Adds `OpFwidthCoarse`. It needs `DerivativeControl`.
    #[inline] pub fn fwidth_coarse(&mut self, result_type: Id, p: Id) -> Result<Id> { self.make_value(Op::FwidthCoarse, &[&result_type, &p]) }
    /// Adds `OpEmitVertex`. It needs `Geometry`.
    #[inline] pub fn emit_vertex(&mut self) -> Result<InstructionId> { self.make(Op::EmitVertex, &[]) }
    /// Adds `OpEndPrimitive`. It needs `Geometry`.
    #[inline] pub fn end_primitive(&mut self) -> Result<InstructionId> { self.make(Op::EndPrimitive, &[]) }
    /// Adds `OpEmitStreamVertex`. It needs `GeometryStreams`.
    #[inline] pub fn emit_stream_vertex(&mut self, stream: Id) -> Result<InstructionId> { self.make(Op::EmitStreamVertex, &[&stream]) }
    /// Adds `OpEndStreamPrimitive`. It needs `GeometryStreams`.
    #[inline] pub fn end_stream_primitive(&mut self, stream: Id) -> Result<InstructionId> { self.make(Op::EndStreamPrimitive, &[&stream]) }
    /// Adds `OpControlBarrier`.
    #[inline] pub fn control_barrier(&mut self, execution: Id, memory: Id, semantics: Id) -> Result<InstructionId> { self.make(Op::ControlBarrier, &[&execution, &memory, &semantics]) }
    /// Adds `OpMemoryBarrier`.
    #[inline] pub fn memory_barrier(&mut self, memory: Id, semantics: Id) -> Result<InstructionId> { self.make(Op::MemoryBarrier, &[&memory, &semantics]) }
    /// Adds `OpAtomicLoad`.
    #[inline] pub fn atomic_load(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id) -> Result<Id> { self.make_value(Op::AtomicLoad, &[&result_type, &pointer, &memory, &semantics]) }
    /// Adds `OpAtomicStore`.
    #[inline] pub fn atomic_store(&mut self, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<InstructionId> { self.make(Op::AtomicStore, &[&pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicExchange`.
    #[inline] pub fn atomic_exchange(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicExchange, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicCompareExchange`.
    #[inline] pub fn atomic_compare_exchange(&mut self, result_type: Id, pointer: Id, memory: Id, equal: Id, unequal: Id, value: Id, comparator: Id) -> Result<Id> { self.make_value(Op::AtomicCompareExchange, &[&result_type, &pointer, &memory, &equal, &unequal, &value, &comparator]) }
    /// Adds `OpAtomicCompareExchangeWeak`. It needs `Kernel`.
    #[inline] pub fn atomic_compare_exchange_weak(&mut self, result_type: Id, pointer: Id, memory: Id, equal: Id, unequal: Id, value: Id, comparator: Id) -> Result<Id> { self.make_value(Op::AtomicCompareExchangeWeak, &[&result_type, &pointer, &memory, &equal, &unequal, &value, &comparator]) }
    /// Adds `OpAtomicIIncrement`.
    #[inline] pub fn atomic_i_increment(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id) -> Result<Id> { self.make_value(Op::AtomicIIncrement, &[&result_type, &pointer, &memory, &semantics]) }
    /// Adds `OpAtomicIDecrement`.
    #[inline] pub fn atomic_i_decrement(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id) -> Result<Id> { self.make_value(Op::AtomicIDecrement, &[&result_type, &pointer, &memory, &semantics]) }
    /// Adds `OpAtomicIAdd`.
    #[inline] pub fn atomic_i_add(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicIAdd, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicISub`.
    #[inline] pub fn atomic_i_sub(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicISub, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicSMin`.
    #[inline] pub fn atomic_s_min(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicSMin, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicUMin`.
    #[inline] pub fn atomic_u_min(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicUMin, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicSMax`.
    #[inline] pub fn atomic_s_max(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicSMax, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicUMax`.
    #[inline] pub fn atomic_u_max(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicUMax, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicAnd`.
    #[inline] pub fn atomic_and(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicAnd, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicOr`.
    #[inline] pub fn atomic_or(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicOr, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicXor`.
    #[inline] pub fn atomic_xor(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicXor, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpPhi`.
    #[inline] pub fn phi(&mut self, result_type: Id, incoming: &[(Id, Id)]) -> Result<Id> { self.make_value(Op::Phi, &[&result_type, &incoming]) }
    /// Adds `OpLoopMerge`.
    #[inline] pub fn loop_merge(&mut self, merge_block: Id, continue_target: Id, loop_control: typed::LoopControl) -> Result<InstructionId> { self.make(Op::LoopMerge, &[&merge_block, &continue_target, &loop_control]) }
    /// Adds `OpSelectionMerge`.
    #[inline] pub fn selection_merge(&mut self, merge_block: Id, selection_control: spec::SelectionControl) -> Result<InstructionId> { self.make(Op::SelectionMerge, &[&merge_block, &selection_control]) }
    /// Adds `OpLabel`.
    #[inline] pub fn label(&mut self) -> Result<Id> { self.make_value(Op::Label, &[]) }
    /// Adds `OpBranch`.
    #[inline] pub fn branch(&mut self, target_label: Id) -> Result<InstructionId> { self.make(Op::Branch, &[&target_label]) }
    /// Adds `OpBranchConditional`.
    #[inline] pub fn branch_conditional(&mut self, condition: Id, true_label: Id, false_label: Id, branch_weights: &[u32]) -> Result<InstructionId> { self.make(Op::BranchConditional, &[&condition, &true_label, &false_label, &branch_weights]) }
    /// Adds `OpKill`. It needs `Shader`.
    #[inline] pub fn kill(&mut self) -> Result<InstructionId> { self.make(Op::Kill, &[]) }
    /// Adds `OpReturn`.
    #[inline] pub fn return_(&mut self) -> Result<InstructionId> { self.make(Op::Return, &[]) }
    /// Adds `OpReturnValue`.
    #[inline] pub fn return_value(&mut self, value: Id) -> Result<InstructionId> { self.make(Op::ReturnValue, &[&value]) }
    /// Adds `OpUnreachable`.
    #[inline] pub fn unreachable(&mut self) -> Result<InstructionId> { self.make(Op::Unreachable, &[]) }
    /// Adds `OpLifetimeStart`. It needs `Kernel`.
    #[inline] pub fn lifetime_start(&mut self, pointer: Id, size: u32) -> Result<InstructionId> { self.make(Op::LifetimeStart, &[&pointer, &size]) }
    /// Adds `OpLifetimeStop`. It needs `Kernel`.
    #[inline] pub fn lifetime_stop(&mut self, pointer: Id, size: u32) -> Result<InstructionId> { self.make(Op::LifetimeStop, &[&pointer, &size]) }
    /// Adds `OpGroupAsyncCopy`. It needs `Kernel`.
    #[inline] pub fn group_async_copy(&mut self, result_type: Id, execution: Id, destination: Id, source: Id, num_elements: Id, stride: Id, event: Id) -> Result<Id> { self.make_value(Op::GroupAsyncCopy, &[&result_type, &execution, &destination, &source, &num_elements, &stride, &event]) }
    /// Adds `OpGroupWaitEvents`. It needs `Kernel`.
    #[inline] pub fn group_wait_events(&mut self, execution: Id, num_events: Id, events_list: Id) -> Result<InstructionId> { self.make(Op::GroupWaitEvents, &[&execution, &num_events, &events_list]) }
    /// Adds `OpGroupAll`. It needs `Groups`.
    #[inline] pub fn group_all(&mut self, result_type: Id, execution: Id, predicate: Id) -> Result<Id> { self.make_value(Op::GroupAll, &[&result_type, &execution, &predicate]) }
    /// Adds `OpGroupAny`. It needs `Groups`.
    #[inline] pub fn group_any(&mut self, result_type: Id, execution: Id, predicate: Id) -> Result<Id> { self.make_value(Op::GroupAny, &[&result_type, &execution, &predicate]) }
    /// Adds `OpGroupBroadcast`. It needs `Groups`.
    #[inline] pub fn group_broadcast(&mut self, result_type: Id, execution: Id, value: Id, local_id: Id) -> Result<Id> { self.make_value(Op::GroupBroadcast, &[&result_type, &execution, &value, &local_id]) }
    /// Adds `OpGroupIAdd`. It needs `Groups`.
    #[inline] pub fn group_i_add(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupIAdd, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupFAdd`. It needs `Groups`.
    #[inline] pub fn group_f_add(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupFAdd, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupFMin`. It needs `Groups`.
    #[inline] pub fn group_f_min(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupFMin, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupUMin`. It needs `Groups`.
    #[inline] pub fn group_u_min(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupUMin, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupSMin`. It needs `Groups`.
    #[inline] pub fn group_s_min(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupSMin, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupFMax`. It needs `Groups`.
    #[inline] pub fn group_f_max(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupFMax, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupUMax`. It needs `Groups`.
    #[inline] pub fn group_u_max(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupUMax, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupSMax`. It needs `Groups`.
    #[inline] pub fn group_s_max(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupSMax, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpReadPipe`. It needs `Pipes`.
    #[inline] pub fn read_pipe(&mut self, result_type: Id, pipe: Id, pointer: Id, packet_size: Id, packet_alignment: Id) -> Result<Id> { self.make_value(Op::ReadPipe, &[&result_type, &pipe, &pointer, &packet_size, &packet_alignment]) }
    /// Adds `OpWritePipe`. It needs `Pipes`.
    #[inline] pub fn write_pipe(&mut self, result_type: Id, pipe: Id, pointer: Id, packet_size: Id, packet_alignment: Id) -> Result<Id> { self.make_value(Op::WritePipe, &[&result_type, &pipe, &pointer, &packet_size, &packet_alignment]) }
    /// Adds `OpReservedReadPipe`. It needs `Pipes`.
    #[inline] pub fn reserved_read_pipe(&mut self, result_type: Id, pipe: Id, reserve_id: Id, index: Id, pointer: Id, packet_size: Id, packet_alignment: Id) -> Result<Id> { self.make_value(Op::ReservedReadPipe, &[&result_type, &pipe, &reserve_id, &index, &pointer, &packet_size, &packet_alignment]) }
    /// Adds `OpReservedWritePipe`. It needs `Pipes`.
    #[inline] pub fn reserved_write_pipe(&mut self, result_type: Id, pipe: Id, reserve_id: Id, index: Id, pointer: Id, packet_size: Id, packet_alignment: Id) -> Result<Id> { self.make_value(Op::ReservedWritePipe, &[&result_type, &pipe, &reserve_id, &index, &pointer, &packet_size, &packet_alignment]) }
    /// Adds `OpReserveReadPipePackets`. It needs `Pipes`.
    #[inline] pub fn reserve_read_pipe_packets(&mut self, result_type: Id, pipe: Id, num_packets: Id, packet_size: Id, packet_alignment: Id) -> Result<Id> { self.make_value(Op::ReserveReadPipePackets, &[&result_type, &pipe, &num_packets, &packet_size, &packet_alignment]) }
    /// Adds `OpReserveWritePipePackets`. It needs `Pipes`.
    #[inline] pub fn reserve_write_pipe_packets(&mut self, result_type: Id, pipe: Id, num_packets: Id, packet_size: Id, packet_alignment: Id) -> Result<Id> { self.make_value(Op::ReserveWritePipePackets, &[&result_type, &pipe, &num_packets, &packet_size, &packet_alignment]) }
    /// Adds `OpCommitReadPipe`. It needs `Pipes`.
    #[inline] pub fn commit_read_pipe(&mut self, pipe: Id, reserve_id: Id, packet_size: Id, packet_alignment: Id) -> Result<InstructionId> { self.make(Op::CommitReadPipe, &[&pipe, &reserve_id, &packet_size, &packet_alignment]) }
    /// Adds `OpCommitWritePipe`. It needs `Pipes`.
    #[inline] pub fn commit_write_pipe(&mut self, pipe: Id, reserve_id: Id, packet_size: Id, packet_alignment: Id) -> Result<InstructionId> { self.make(Op::CommitWritePipe, &[&pipe, &reserve_id, &packet_size, &packet_alignment]) }
    /// Adds `OpIsValidReserveId`. It needs `Pipes`.
    #[inline] pub fn is_valid_reserve_id(&mut self, result_type: Id, reserve_id: Id) -> Result<Id> { self.make_value(Op::IsValidReserveId, &[&result_type, &reserve_id]) }
    /// Adds `OpGetNumPipePackets`. It needs `Pipes`.
    #[inline] pub fn get_num_pipe_packets(&mut self, result_type: Id, pipe: Id, packet_size: Id, packet_alignment: Id) -> Result<Id> { self.make_value(Op::GetNumPipePackets, &[&result_type, &pipe, &packet_size, &packet_alignment]) }
    /// Adds `OpGetMaxPipePackets`. It needs `Pipes`.
    #[inline] pub fn get_max_pipe_packets(&mut self, result_type: Id, pipe: Id, packet_size: Id, packet_alignment: Id) -> Result<Id> { self.make_value(Op::GetMaxPipePackets, &[&result_type, &pipe, &packet_size, &packet_alignment]) }
    /// Adds `OpGroupReserveReadPipePackets`. It needs `Pipes`.
    #[inline] pub fn group_reserve_read_pipe_packets(&mut self, result_type: Id, execution: Id, pipe: Id, num_packets: Id, packet_size: Id, packet_alignment: Id) -> Result<Id> { self.make_value(Op::GroupReserveReadPipePackets, &[&result_type, &execution, &pipe, &num_packets, &packet_size, &packet_alignment]) }
    /// Adds `OpGroupReserveWritePipePackets`. It needs `Pipes`.
    #[inline] pub fn group_reserve_write_pipe_packets(&mut self, result_type: Id, execution: Id, pipe: Id, num_packets: Id, packet_size: Id, packet_alignment: Id) -> Result<Id> { self.make_value(Op::GroupReserveWritePipePackets, &[&result_type, &execution, &pipe, &num_packets, &packet_size, &packet_alignment]) }
    /// Adds `OpGroupCommitReadPipe`. It needs `Pipes`.
    #[inline] pub fn group_commit_read_pipe(&mut self, execution: Id, pipe: Id, reserve_id: Id, packet_size: Id, packet_alignment: Id) -> Result<InstructionId> { self.make(Op::GroupCommitReadPipe, &[&execution, &pipe, &reserve_id, &packet_size, &packet_alignment]) }
    /// Adds `OpGroupCommitWritePipe`. It needs `Pipes`.
    #[inline] pub fn group_commit_write_pipe(&mut self, execution: Id, pipe: Id, reserve_id: Id, packet_size: Id, packet_alignment: Id) -> Result<InstructionId> { self.make(Op::GroupCommitWritePipe, &[&execution, &pipe, &reserve_id, &packet_size, &packet_alignment]) }
    /// Adds `OpEnqueueMarker`. It needs `DeviceEnqueue`.
    #[inline] pub fn enqueue_marker(&mut self, result_type: Id, queue: Id, num_events: Id, wait_events: Id, ret_event: Id) -> Result<Id> { self.make_value(Op::EnqueueMarker, &[&result_type, &queue, &num_events, &wait_events, &ret_event]) }
    /// Adds `OpEnqueueKernel`. It needs `DeviceEnqueue`.
    #[inline] pub fn enqueue_kernel(&mut self, result_type: Id, queue: Id, flags: Id, nd_range: Id, num_events: Id, wait_events: Id, ret_event: Id, invoke: Id, param: Id, param_size: Id, param_align: Id, local_sizes: &[Id]) -> Result<Id> { self.make_value(Op::EnqueueKernel, &[&result_type, &queue, &flags, &nd_range, &num_events, &wait_events, &ret_event, &invoke, &param, &param_size, &param_align, &local_sizes]) }
    /// Adds `OpGetKernelNDrangeSubGroupCount`. It needs `DeviceEnqueue`.
    #[inline] pub fn get_kernel_n_drange_sub_group_count(&mut self, result_type: Id, nd_range: Id, invoke: Id, param: Id, param_size: Id, param_align: Id) -> Result<Id> { self.make_value(Op::GetKernelNDrangeSubGroupCount, &[&result_type, &nd_range, &invoke, &param, &param_size, &param_align]) }
    /// Adds `OpGetKernelNDrangeMaxSubGroupSize`. It needs `DeviceEnqueue`.
    #[inline] pub fn get_kernel_n_drange_max_sub_group_size(&mut self, result_type: Id, nd_range: Id, invoke: Id, param: Id, param_size: Id, param_align: Id) -> Result<Id> { self.make_value(Op::GetKernelNDrangeMaxSubGroupSize, &[&result_type, &nd_range, &invoke, &param, &param_size, &param_align]) }
    /// Adds `OpGetKernelWorkGroupSize`. It needs `DeviceEnqueue`.
    #[inline] pub fn get_kernel_work_group_size(&mut self, result_type: Id, invoke: Id, param: Id, param_size: Id, param_align: Id) -> Result<Id> { self.make_value(Op::GetKernelWorkGroupSize, &[&result_type, &invoke, &param, &param_size, &param_align]) }
    /// Adds `OpGetKernelPreferredWorkGroupSizeMultiple`. It needs `DeviceEnqueue`.
    #[inline] pub fn get_kernel_preferred_work_group_size_multiple(&mut self, result_type: Id, invoke: Id, param: Id, param_size: Id, param_align: Id) -> Result<Id> { self.make_value(Op::GetKernelPreferredWorkGroupSizeMultiple, &[&result_type, &invoke, &param, &param_size, &param_align]) }
    /// Adds `OpRetainEvent`. It needs `DeviceEnqueue`.
    #[inline] pub fn retain_event(&mut self, event: Id) -> Result<InstructionId> { self.make(Op::RetainEvent, &[&event]) }
    /// Adds `OpReleaseEvent`. It needs `DeviceEnqueue`.
    #[inline] pub fn release_event(&mut self, event: Id) -> Result<InstructionId> { self.make(Op::ReleaseEvent, &[&event]) }
    /// Adds `OpCreateUserEvent`. It needs `DeviceEnqueue`.
    #[inline] pub fn create_user_event(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::CreateUserEvent, &[&result_type]) }
    /// Adds `OpIsValidEvent`. It needs `DeviceEnqueue`.
    #[inline] pub fn is_valid_event(&mut self, result_type: Id, event: Id) -> Result<Id> { self.make_value(Op::IsValidEvent, &[&result_type, &event]) }
    /// Adds `OpSetUserEventStatus`. It needs `DeviceEnqueue`.
    #[inline] pub fn set_user_event_status(&mut self, event: Id, status: Id) -> Result<InstructionId> { self.make(Op::SetUserEventStatus, &[&event, &status]) }
    /// Adds `OpCaptureEventProfilingInfo`. It needs `DeviceEnqueue`.
    #[inline] pub fn capture_event_profiling_info(&mut self, event: Id, profiling_info: Id, value: Id) -> Result<InstructionId> { self.make(Op::CaptureEventProfilingInfo, &[&event, &profiling_info, &value]) }
    /// Adds `OpGetDefaultQueue`. It needs `DeviceEnqueue`.
    #[inline] pub fn get_default_queue(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::GetDefaultQueue, &[&result_type]) }
    /// Adds `OpBuildNDRange`. It needs `DeviceEnqueue`.
    #[inline] pub fn build_nd_range(&mut self, result_type: Id, global_work_size: Id, local_work_size: Id, global_work_offset: Id) -> Result<Id> { self.make_value(Op::BuildNDRange, &[&result_type, &global_work_size, &local_work_size, &global_work_offset]) }
    /// Adds `OpImageSparseSampleImplicitLod`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_sample_implicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSparseSampleImplicitLod, &[&result_type, &sampled_image, &coordinate, &image_operands]) }
    /// Adds `OpImageSparseSampleExplicitLod`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_sample_explicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, image_operands: typed::ImageOperands) -> Result<Id> { self.make_value(Op::ImageSparseSampleExplicitLod, &[&result_type, &sampled_image, &coordinate, &image_operands]) }
    /// Adds `OpImageSparseSampleDrefImplicitLod`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_sample_dref_implicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, dref: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSparseSampleDrefImplicitLod, &[&result_type, &sampled_image, &coordinate, &dref, &image_operands]) }
    /// Adds `OpImageSparseSampleDrefExplicitLod`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_sample_dref_explicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, dref: Id, image_operands: typed::ImageOperands) -> Result<Id> { self.make_value(Op::ImageSparseSampleDrefExplicitLod, &[&result_type, &sampled_image, &coordinate, &dref, &image_operands]) }
    /// Adds `OpImageSparseSampleProjImplicitLod`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_sample_proj_implicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSparseSampleProjImplicitLod, &[&result_type, &sampled_image, &coordinate, &image_operands]) }
    /// Adds `OpImageSparseSampleProjExplicitLod`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_sample_proj_explicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, image_operands: typed::ImageOperands) -> Result<Id> { self.make_value(Op::ImageSparseSampleProjExplicitLod, &[&result_type, &sampled_image, &coordinate, &image_operands]) }
    /// Adds `OpImageSparseSampleProjDrefImplicitLod`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_sample_proj_dref_implicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, dref: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSparseSampleProjDrefImplicitLod, &[&result_type, &sampled_image, &coordinate, &dref, &image_operands]) }
    /// Adds `OpImageSparseSampleProjDrefExplicitLod`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_sample_proj_dref_explicit_lod(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, dref: Id, image_operands: typed::ImageOperands) -> Result<Id> { self.make_value(Op::ImageSparseSampleProjDrefExplicitLod, &[&result_type, &sampled_image, &coordinate, &dref, &image_operands]) }
    /// Adds `OpImageSparseFetch`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_fetch(&mut self, result_type: Id, image: Id, coordinate: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSparseFetch, &[&result_type, &image, &coordinate, &image_operands]) }
    /// Adds `OpImageSparseGather`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_gather(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, component: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSparseGather, &[&result_type, &sampled_image, &coordinate, &component, &image_operands]) }
    /// Adds `OpImageSparseDrefGather`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_dref_gather(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, dref: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSparseDrefGather, &[&result_type, &sampled_image, &coordinate, &dref, &image_operands]) }
    /// Adds `OpImageSparseTexelsResident`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_texels_resident(&mut self, result_type: Id, resident_code: Id) -> Result<Id> { self.make_value(Op::ImageSparseTexelsResident, &[&result_type, &resident_code]) }
    /// Adds `OpNoLine`.
    #[inline] pub fn no_line(&mut self) -> Result<InstructionId> { self.make(Op::NoLine, &[]) }
    /// Adds `OpAtomicFlagTestAndSet`. It needs `Kernel`.
    #[inline] pub fn atomic_flag_test_and_set(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id) -> Result<Id> { self.make_value(Op::AtomicFlagTestAndSet, &[&result_type, &pointer, &memory, &semantics]) }
    /// Adds `OpAtomicFlagClear`. It needs `Kernel`.
    #[inline] pub fn atomic_flag_clear(&mut self, pointer: Id, memory: Id, semantics: Id) -> Result<InstructionId> { self.make(Op::AtomicFlagClear, &[&pointer, &memory, &semantics]) }
    /// Adds `OpImageSparseRead`. It needs `SparseResidency`.
    #[inline] pub fn image_sparse_read(&mut self, result_type: Id, image: Id, coordinate: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSparseRead, &[&result_type, &image, &coordinate, &image_operands]) }
    /// Adds `OpSizeOf`. It needs `Addresses`, and SPIR-V 1.1.
    #[inline] pub fn size_of(&mut self, result_type: Id, pointer: Id) -> Result<Id> { self.make_value(Op::SizeOf, &[&result_type, &pointer]) }
    /// Adds `OpTypePipeStorage`. It needs `PipeStorage`, and SPIR-V 1.1.
    #[inline] pub fn type_pipe_storage(&mut self) -> Result<Id> { self.make_value(Op::TypePipeStorage, &[]) }
    /// Adds `OpConstantPipeStorage`. It needs `PipeStorage`, and SPIR-V 1.1.
    #[inline] pub fn constant_pipe_storage(&mut self, result_type: Id, packet_size: u32, packet_alignment: u32, capacity: u32) -> Result<Id> { self.make_value(Op::ConstantPipeStorage, &[&result_type, &packet_size, &packet_alignment, &capacity]) }
    /// Adds `OpCreatePipeFromPipeStorage`. It needs `PipeStorage`, and SPIR-V 1.1.
    #[inline] pub fn create_pipe_from_pipe_storage(&mut self, result_type: Id, pipe_storage: Id) -> Result<Id> { self.make_value(Op::CreatePipeFromPipeStorage, &[&result_type, &pipe_storage]) }
    /// Adds `OpGetKernelLocalSizeForSubgroupCount`. It needs `SubgroupDispatch`, and SPIR-V 1.1.
    #[inline] pub fn get_kernel_local_size_for_subgroup_count(&mut self, result_type: Id, subgroup_count: Id, invoke: Id, param: Id, param_size: Id, param_align: Id) -> Result<Id> { self.make_value(Op::GetKernelLocalSizeForSubgroupCount, &[&result_type, &subgroup_count, &invoke, &param, &param_size, &param_align]) }
    /// Adds `OpGetKernelMaxNumSubgroups`. It needs `SubgroupDispatch`, and SPIR-V 1.1.
    #[inline] pub fn get_kernel_max_num_subgroups(&mut self, result_type: Id, invoke: Id, param: Id, param_size: Id, param_align: Id) -> Result<Id> { self.make_value(Op::GetKernelMaxNumSubgroups, &[&result_type, &invoke, &param, &param_size, &param_align]) }
    /// Adds `OpTypeNamedBarrier`. It needs `NamedBarrier`, and SPIR-V 1.1.
    #[inline] pub fn type_named_barrier(&mut self) -> Result<Id> { self.make_value(Op::TypeNamedBarrier, &[]) }
    /// Adds `OpNamedBarrierInitialize`. It needs `NamedBarrier`, and SPIR-V 1.1.
    #[inline] pub fn named_barrier_initialize(&mut self, result_type: Id, subgroup_count: Id) -> Result<Id> { self.make_value(Op::NamedBarrierInitialize, &[&result_type, &subgroup_count]) }
    /// Adds `OpMemoryNamedBarrier`. It needs `NamedBarrier`, and SPIR-V 1.1.
    #[inline] pub fn memory_named_barrier(&mut self, named_barrier: Id, memory: Id, semantics: Id) -> Result<InstructionId> { self.make(Op::MemoryNamedBarrier, &[&named_barrier, &memory, &semantics]) }
    /// Adds `OpModuleProcessed`. It needs SPIR-V 1.1.
    #[inline] pub fn module_processed(&mut self, process: &str) -> Result<InstructionId> { self.make(Op::ModuleProcessed, &[&process]) }
    /// Adds `OpExecutionModeId`. It needs SPIR-V 1.2.
    #[inline] pub fn execution_mode_id(&mut self, entry_point: Id, mode: typed::ExecutionMode) -> Result<InstructionId> { self.make(Op::ExecutionModeId, &[&entry_point, &mode]) }
    /// Adds `OpDecorateId`. It needs `SPV_GOOGLE_hlsl_functionality1` or SPIR-V 1.2.
    #[inline] pub fn decorate_id(&mut self, target: Id, decoration: typed::Decoration) -> Result<InstructionId> { self.make(Op::DecorateId, &[&target, &decoration]) }
    /// Adds `OpGroupNonUniformElect`. It needs `GroupNonUniform`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_elect(&mut self, result_type: Id, execution: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformElect, &[&result_type, &execution]) }
    /// Adds `OpGroupNonUniformAll`. It needs `GroupNonUniformVote`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_all(&mut self, result_type: Id, execution: Id, predicate: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformAll, &[&result_type, &execution, &predicate]) }
    /// Adds `OpGroupNonUniformAny`. It needs `GroupNonUniformVote`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_any(&mut self, result_type: Id, execution: Id, predicate: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformAny, &[&result_type, &execution, &predicate]) }
    /// Adds `OpGroupNonUniformAllEqual`. It needs `GroupNonUniformVote`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_all_equal(&mut self, result_type: Id, execution: Id, value: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformAllEqual, &[&result_type, &execution, &value]) }
    /// Adds `OpGroupNonUniformBroadcast`. It needs `GroupNonUniformBallot`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_broadcast(&mut self, result_type: Id, execution: Id, value: Id, invocation_id: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformBroadcast, &[&result_type, &execution, &value, &invocation_id]) }
    /// Adds `OpGroupNonUniformBroadcastFirst`. It needs `GroupNonUniformBallot`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_broadcast_first(&mut self, result_type: Id, execution: Id, value: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformBroadcastFirst, &[&result_type, &execution, &value]) }
    /// Adds `OpGroupNonUniformBallot`. It needs `GroupNonUniformBallot`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_ballot(&mut self, result_type: Id, execution: Id, predicate: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformBallot, &[&result_type, &execution, &predicate]) }
    /// Adds `OpGroupNonUniformInverseBallot`. It needs `GroupNonUniformBallot`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_inverse_ballot(&mut self, result_type: Id, execution: Id, value: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformInverseBallot, &[&result_type, &execution, &value]) }
    /// Adds `OpGroupNonUniformBallotBitExtract`. It needs `GroupNonUniformBallot`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_ballot_bit_extract(&mut self, result_type: Id, execution: Id, value: Id, index: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformBallotBitExtract, &[&result_type, &execution, &value, &index]) }
    /// Adds `OpGroupNonUniformBallotBitCount`. It needs `GroupNonUniformBallot`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_ballot_bit_count(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformBallotBitCount, &[&result_type, &execution, &operation, &value]) }
    /// Adds `OpGroupNonUniformBallotFindLSB`. It needs `GroupNonUniformBallot`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_ballot_find_lsb(&mut self, result_type: Id, execution: Id, value: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformBallotFindLSB, &[&result_type, &execution, &value]) }
    /// Adds `OpGroupNonUniformBallotFindMSB`. It needs `GroupNonUniformBallot`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_ballot_find_msb(&mut self, result_type: Id, execution: Id, value: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformBallotFindMSB, &[&result_type, &execution, &value]) }
    /// Adds `OpGroupNonUniformShuffle`. It needs `GroupNonUniformShuffle`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_shuffle(&mut self, result_type: Id, execution: Id, value: Id, invocation_id: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformShuffle, &[&result_type, &execution, &value, &invocation_id]) }
    /// Adds `OpGroupNonUniformShuffleXor`. It needs `GroupNonUniformShuffle`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_shuffle_xor(&mut self, result_type: Id, execution: Id, value: Id, mask: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformShuffleXor, &[&result_type, &execution, &value, &mask]) }
    /// Adds `OpGroupNonUniformShuffleUp`. It needs `GroupNonUniformShuffleRelative`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_shuffle_up(&mut self, result_type: Id, execution: Id, value: Id, delta: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformShuffleUp, &[&result_type, &execution, &value, &delta]) }
    /// Adds `OpGroupNonUniformShuffleDown`. It needs `GroupNonUniformShuffleRelative`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_shuffle_down(&mut self, result_type: Id, execution: Id, value: Id, delta: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformShuffleDown, &[&result_type, &execution, &value, &delta]) }
    /// Adds `OpGroupNonUniformIAdd`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_i_add(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformIAdd, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformFAdd`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_f_add(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformFAdd, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformIMul`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_i_mul(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformIMul, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformFMul`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_f_mul(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformFMul, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformSMin`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_s_min(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformSMin, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformUMin`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_u_min(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformUMin, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformFMin`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_f_min(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformFMin, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformSMax`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_s_max(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformSMax, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformUMax`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_u_max(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformUMax, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformFMax`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_f_max(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformFMax, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformBitwiseAnd`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_bitwise_and(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformBitwiseAnd, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformBitwiseOr`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_bitwise_or(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformBitwiseOr, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformBitwiseXor`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_bitwise_xor(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformBitwiseXor, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformLogicalAnd`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_logical_and(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformLogicalAnd, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformLogicalOr`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_logical_or(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformLogicalOr, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformLogicalXor`. It needs `GroupNonUniformArithmetic` or `GroupNonUniformClustered` or `GroupNonUniformPartitionedEXT`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_logical_xor(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, value: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformLogicalXor, &[&result_type, &execution, &operation, &value, &cluster_size]) }
    /// Adds `OpGroupNonUniformQuadBroadcast`. It needs `GroupNonUniformQuad`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_quad_broadcast(&mut self, result_type: Id, execution: Id, value: Id, index: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformQuadBroadcast, &[&result_type, &execution, &value, &index]) }
    /// Adds `OpGroupNonUniformQuadSwap`. It needs `GroupNonUniformQuad`, and SPIR-V 1.3.
    #[inline] pub fn group_non_uniform_quad_swap(&mut self, result_type: Id, execution: Id, value: Id, direction: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformQuadSwap, &[&result_type, &execution, &value, &direction]) }
    /// Adds `OpCopyLogical`. It needs SPIR-V 1.4.
    #[inline] pub fn copy_logical(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::CopyLogical, &[&result_type, &operand]) }
    /// Adds `OpPtrEqual`. It needs SPIR-V 1.4.
    #[inline] pub fn ptr_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::PtrEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpPtrNotEqual`. It needs SPIR-V 1.4.
    #[inline] pub fn ptr_not_equal(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::PtrNotEqual, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpPtrDiff`. It needs `Addresses` or `VariablePointers` or `VariablePointersStorageBuffer`, and SPIR-V 1.4.
    #[inline] pub fn ptr_diff(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::PtrDiff, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpColorAttachmentReadEXT`. It needs `TileImageColorReadAccessEXT`.
    #[inline] pub fn color_attachment_read_ext(&mut self, result_type: Id, attachment: Id, sample: Option<Id>) -> Result<Id> { self.make_value(Op::ColorAttachmentReadEXT, &[&result_type, &attachment, &sample]) }
    /// Adds `OpDepthAttachmentReadEXT`. It needs `TileImageDepthReadAccessEXT`.
    #[inline] pub fn depth_attachment_read_ext(&mut self, result_type: Id, sample: Option<Id>) -> Result<Id> { self.make_value(Op::DepthAttachmentReadEXT, &[&result_type, &sample]) }
    /// Adds `OpStencilAttachmentReadEXT`. It needs `TileImageStencilReadAccessEXT`.
    #[inline] pub fn stencil_attachment_read_ext(&mut self, result_type: Id, sample: Option<Id>) -> Result<Id> { self.make_value(Op::StencilAttachmentReadEXT, &[&result_type, &sample]) }
    /// Adds `OpTypeTensorARM`. It needs `TensorsARM`.
    #[inline] pub fn type_tensor_arm(&mut self, element_type: Id, rank: Option<Id>, shape: Option<Id>) -> Result<Id> { self.make_value(Op::TypeTensorARM, &[&element_type, &rank, &shape]) }
    /// Adds `OpTensorReadARM`. It needs `TensorsARM`.
    #[inline] pub fn tensor_read_arm(&mut self, result_type: Id, tensor: Id, coordinates: Id, tensor_operands: Option<typed::TensorOperands>) -> Result<Id> { self.make_value(Op::TensorReadARM, &[&result_type, &tensor, &coordinates, &tensor_operands]) }
    /// Adds `OpTensorWriteARM`. It needs `TensorsARM`.
    #[inline] pub fn tensor_write_arm(&mut self, tensor: Id, coordinates: Id, object: Id, tensor_operands: Option<typed::TensorOperands>) -> Result<InstructionId> { self.make(Op::TensorWriteARM, &[&tensor, &coordinates, &object, &tensor_operands]) }
    /// Adds `OpTensorQuerySizeARM`. It needs `TensorsARM`.
    #[inline] pub fn tensor_query_size_arm(&mut self, result_type: Id, tensor: Id, dimension: Id) -> Result<Id> { self.make_value(Op::TensorQuerySizeARM, &[&result_type, &tensor, &dimension]) }
    /// Adds `OpGraphConstantARM`. It needs `GraphARM`.
    #[inline] pub fn graph_constant_arm(&mut self, result_type: Id, graph_constant_id: u32) -> Result<Id> { self.make_value(Op::GraphConstantARM, &[&result_type, &graph_constant_id]) }
    /// Adds `OpGraphEntryPointARM`. It needs `GraphARM`.
    #[inline] pub fn graph_entry_point_arm(&mut self, graph: Id, name: &str, interface: &[Id]) -> Result<InstructionId> { self.make(Op::GraphEntryPointARM, &[&graph, &name, &interface]) }
    /// Adds `OpGraphARM`. It needs `GraphARM`.
    #[inline] pub fn graph_arm(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::GraphARM, &[&result_type]) }
    /// Adds `OpGraphInputARM`. It needs `GraphARM`.
    #[inline] pub fn graph_input_arm(&mut self, result_type: Id, input_index: Id, element_indexs: &[Id]) -> Result<Id> { self.make_value(Op::GraphInputARM, &[&result_type, &input_index, &element_indexs]) }
    /// Adds `OpGraphSetOutputARM`. It needs `GraphARM`.
    #[inline] pub fn graph_set_output_arm(&mut self, value: Id, output_index: Id, element_indexs: &[Id]) -> Result<InstructionId> { self.make(Op::GraphSetOutputARM, &[&value, &output_index, &element_indexs]) }
    /// Adds `OpGraphEndARM`. It needs `GraphARM`.
    #[inline] pub fn graph_end_arm(&mut self) -> Result<InstructionId> { self.make(Op::GraphEndARM, &[]) }
    /// Adds `OpTypeGraphARM`. It needs `GraphARM`.
    #[inline] pub fn type_graph_arm(&mut self, num_inputs: u32, in_out_types: &[Id]) -> Result<Id> { self.make_value(Op::TypeGraphARM, &[&num_inputs, &in_out_types]) }
    /// Adds `OpBitcastExtractEXT`. It needs `BitcastExtractEXT`.
    #[inline] pub fn bitcast_extract_ext(&mut self, result_type: Id, base: Id, offset: Id) -> Result<Id> { self.make_value(Op::BitcastExtractEXT, &[&result_type, &base, &offset]) }
    /// Adds `OpTerminateInvocation`. It needs `Shader`, and `SPV_KHR_terminate_invocation` or SPIR-V 1.6.
    #[inline] pub fn terminate_invocation(&mut self) -> Result<InstructionId> { self.make(Op::TerminateInvocation, &[]) }
    /// Adds `OpTypeUntypedPointerKHR`. It needs `UntypedPointersKHR`.
    #[inline] pub fn type_untyped_pointer_khr(&mut self, storage_class: spec::StorageClass) -> Result<Id> { self.make_value(Op::TypeUntypedPointerKHR, &[&storage_class]) }
    /// Adds `OpUntypedVariableKHR`. It needs `UntypedPointersKHR`.
    #[inline] pub fn untyped_variable_khr(&mut self, result_type: Id, storage_class: spec::StorageClass, data_type: Option<Id>, initializer: Option<Id>) -> Result<Id> { self.make_value(Op::UntypedVariableKHR, &[&result_type, &storage_class, &data_type, &initializer]) }
    /// Adds `OpUntypedAccessChainKHR`. It needs `UntypedPointersKHR`.
    #[inline] pub fn untyped_access_chain_khr(&mut self, result_type: Id, base_type: Id, base: Id, indexes: &[Id]) -> Result<Id> { self.make_value(Op::UntypedAccessChainKHR, &[&result_type, &base_type, &base, &indexes]) }
    /// Adds `OpUntypedInBoundsAccessChainKHR`. It needs `UntypedPointersKHR`.
    #[inline] pub fn untyped_in_bounds_access_chain_khr(&mut self, result_type: Id, base_type: Id, base: Id, indexes: &[Id]) -> Result<Id> { self.make_value(Op::UntypedInBoundsAccessChainKHR, &[&result_type, &base_type, &base, &indexes]) }
    /// Adds `OpSubgroupBallotKHR`. It needs `SubgroupBallotKHR`, and `SPV_KHR_shader_ballot`.
    #[inline] pub fn subgroup_ballot_khr(&mut self, result_type: Id, predicate: Id) -> Result<Id> { self.make_value(Op::SubgroupBallotKHR, &[&result_type, &predicate]) }
    /// Adds `OpSubgroupFirstInvocationKHR`. It needs `SubgroupBallotKHR`, and `SPV_KHR_shader_ballot`.
    #[inline] pub fn subgroup_first_invocation_khr(&mut self, result_type: Id, value: Id) -> Result<Id> { self.make_value(Op::SubgroupFirstInvocationKHR, &[&result_type, &value]) }
    /// Adds `OpUntypedPtrAccessChainKHR`. It needs `UntypedPointersKHR`.
    #[inline] pub fn untyped_ptr_access_chain_khr(&mut self, result_type: Id, base_type: Id, base: Id, element: Id, indexes: &[Id]) -> Result<Id> { self.make_value(Op::UntypedPtrAccessChainKHR, &[&result_type, &base_type, &base, &element, &indexes]) }
    /// Adds `OpUntypedInBoundsPtrAccessChainKHR`. It needs `UntypedPointersKHR`.
    #[inline] pub fn untyped_in_bounds_ptr_access_chain_khr(&mut self, result_type: Id, base_type: Id, base: Id, element: Id, indexes: &[Id]) -> Result<Id> { self.make_value(Op::UntypedInBoundsPtrAccessChainKHR, &[&result_type, &base_type, &base, &element, &indexes]) }
    /// Adds `OpUntypedArrayLengthKHR`. It needs `UntypedPointersKHR`.
    #[inline] pub fn untyped_array_length_khr(&mut self, result_type: Id, structure: Id, pointer: Id, array_member: u32) -> Result<Id> { self.make_value(Op::UntypedArrayLengthKHR, &[&result_type, &structure, &pointer, &array_member]) }
    /// Adds `OpUntypedPrefetchKHR`. It needs `UntypedPointersKHR`.
    #[inline] pub fn untyped_prefetch_khr(&mut self, pointer_type: Id, num_bytes: Id, rw: Option<Id>, locality: Option<Id>, cache_type: Option<Id>) -> Result<InstructionId> { self.make(Op::UntypedPrefetchKHR, &[&pointer_type, &num_bytes, &rw, &locality, &cache_type]) }
    /// Adds `OpFmaKHR`. It needs `FMAKHR`.
    #[inline] pub fn fma_khr(&mut self, result_type: Id, operand_1: Id, operand_2: Id, operand_3: Id) -> Result<Id> { self.make_value(Op::FmaKHR, &[&result_type, &operand_1, &operand_2, &operand_3]) }
    /// Adds `OpSubgroupAllKHR`. It needs `SubgroupVoteKHR`, and `SPV_KHR_subgroup_vote`.
    #[inline] pub fn subgroup_all_khr(&mut self, result_type: Id, predicate: Id) -> Result<Id> { self.make_value(Op::SubgroupAllKHR, &[&result_type, &predicate]) }
    /// Adds `OpSubgroupAnyKHR`. It needs `SubgroupVoteKHR`, and `SPV_KHR_subgroup_vote`.
    #[inline] pub fn subgroup_any_khr(&mut self, result_type: Id, predicate: Id) -> Result<Id> { self.make_value(Op::SubgroupAnyKHR, &[&result_type, &predicate]) }
    /// Adds `OpSubgroupAllEqualKHR`. It needs `SubgroupVoteKHR`, and `SPV_KHR_subgroup_vote`.
    #[inline] pub fn subgroup_all_equal_khr(&mut self, result_type: Id, predicate: Id) -> Result<Id> { self.make_value(Op::SubgroupAllEqualKHR, &[&result_type, &predicate]) }
    /// Adds `OpGroupNonUniformRotateKHR`. It needs `GroupNonUniformRotateKHR`.
    #[inline] pub fn group_non_uniform_rotate_khr(&mut self, result_type: Id, execution: Id, value: Id, delta: Id, cluster_size: Option<Id>) -> Result<Id> { self.make_value(Op::GroupNonUniformRotateKHR, &[&result_type, &execution, &value, &delta, &cluster_size]) }
    /// Adds `OpSubgroupReadInvocationKHR`. It needs `SubgroupBallotKHR`, and `SPV_KHR_shader_ballot`.
    #[inline] pub fn subgroup_read_invocation_khr(&mut self, result_type: Id, value: Id, index: Id) -> Result<Id> { self.make_value(Op::SubgroupReadInvocationKHR, &[&result_type, &value, &index]) }
    /// Adds `OpExtInstWithForwardRefsKHR`. It needs `SPV_KHR_relaxed_extended_instruction`.
    #[inline] pub fn ext_inst_with_forward_refs_khr(&mut self, result_type: Id, set: Id, instruction: spec::ExtOp, operands: &[Id]) -> Result<Id> { self.make_value(Op::ExtInstWithForwardRefsKHR, &[&result_type, &set, &instruction, &operands]) }
    /// Adds `OpUntypedGroupAsyncCopyKHR`. It needs `UntypedPointersKHR`.
    #[inline] pub fn untyped_group_async_copy_khr(&mut self, result_type: Id, execution: Id, destination: Id, source: Id, element_num_bytes: Id, num_elements: Id, stride: Id, event: Id, destination_memory_operands: Option<typed::MemoryAccess>, source_memory_operands: Option<typed::MemoryAccess>) -> Result<Id> { self.make_value(Op::UntypedGroupAsyncCopyKHR, &[&result_type, &execution, &destination, &source, &element_num_bytes, &num_elements, &stride, &event, &destination_memory_operands, &source_memory_operands]) }
    /// Adds `OpTraceRayKHR`. It needs `RayTracingKHR`, and `SPV_KHR_ray_tracing`.
    #[inline] pub fn trace_ray_khr(&mut self, accel: Id, ray_flags: Id, cull_mask: Id, sbt_offset: Id, sbt_stride: Id, miss_index: Id, ray_origin: Id, ray_tmin: Id, ray_direction: Id, ray_tmax: Id, payload: Id) -> Result<InstructionId> { self.make(Op::TraceRayKHR, &[&accel, &ray_flags, &cull_mask, &sbt_offset, &sbt_stride, &miss_index, &ray_origin, &ray_tmin, &ray_direction, &ray_tmax, &payload]) }
    /// Adds `OpExecuteCallableKHR`. It needs `RayTracingKHR`, and `SPV_KHR_ray_tracing`.
    #[inline] pub fn execute_callable_khr(&mut self, sbt_index: Id, callable_data: Id) -> Result<InstructionId> { self.make(Op::ExecuteCallableKHR, &[&sbt_index, &callable_data]) }
    /// Adds `OpConvertUToAccelerationStructureKHR`. It needs `RayTracingKHR` or `RayQueryKHR`, and `SPV_KHR_ray_tracing` or `SPV_KHR_ray_query`.
    #[inline] pub fn convert_u_to_acceleration_structure_khr(&mut self, result_type: Id, accel: Id) -> Result<Id> { self.make_value(Op::ConvertUToAccelerationStructureKHR, &[&result_type, &accel]) }
    /// Adds `OpIgnoreIntersectionKHR`. It needs `RayTracingKHR`, and `SPV_KHR_ray_tracing`.
    #[inline] pub fn ignore_intersection_khr(&mut self) -> Result<InstructionId> { self.make(Op::IgnoreIntersectionKHR, &[]) }
    /// Adds `OpTerminateRayKHR`. It needs `RayTracingKHR`, and `SPV_KHR_ray_tracing`.
    #[inline] pub fn terminate_ray_khr(&mut self) -> Result<InstructionId> { self.make(Op::TerminateRayKHR, &[]) }
    /// Adds `OpSDot`. It needs `DotProduct`, and `SPV_KHR_integer_dot_product` or SPIR-V 1.6.
    #[inline] pub fn s_dot(&mut self, result_type: Id, vector_1: Id, vector_2: Id, packed_vector_format: Option<spec::PackedVectorFormat>) -> Result<Id> { self.make_value(Op::SDot, &[&result_type, &vector_1, &vector_2, &packed_vector_format]) }
    /// Adds `OpUDot`. It needs `DotProduct`, and `SPV_KHR_integer_dot_product` or SPIR-V 1.6.
    #[inline] pub fn u_dot(&mut self, result_type: Id, vector_1: Id, vector_2: Id, packed_vector_format: Option<spec::PackedVectorFormat>) -> Result<Id> { self.make_value(Op::UDot, &[&result_type, &vector_1, &vector_2, &packed_vector_format]) }
    /// Adds `OpSUDot`. It needs `DotProduct`, and `SPV_KHR_integer_dot_product` or SPIR-V 1.6.
    #[inline] pub fn su_dot(&mut self, result_type: Id, vector_1: Id, vector_2: Id, packed_vector_format: Option<spec::PackedVectorFormat>) -> Result<Id> { self.make_value(Op::SUDot, &[&result_type, &vector_1, &vector_2, &packed_vector_format]) }
    /// Adds `OpSDotAccSat`. It needs `DotProduct`, and `SPV_KHR_integer_dot_product` or SPIR-V 1.6.
    #[inline] pub fn s_dot_acc_sat(&mut self, result_type: Id, vector_1: Id, vector_2: Id, accumulator: Id, packed_vector_format: Option<spec::PackedVectorFormat>) -> Result<Id> { self.make_value(Op::SDotAccSat, &[&result_type, &vector_1, &vector_2, &accumulator, &packed_vector_format]) }
    /// Adds `OpUDotAccSat`. It needs `DotProduct`, and `SPV_KHR_integer_dot_product` or SPIR-V 1.6.
    #[inline] pub fn u_dot_acc_sat(&mut self, result_type: Id, vector_1: Id, vector_2: Id, accumulator: Id, packed_vector_format: Option<spec::PackedVectorFormat>) -> Result<Id> { self.make_value(Op::UDotAccSat, &[&result_type, &vector_1, &vector_2, &accumulator, &packed_vector_format]) }
    /// Adds `OpSUDotAccSat`. It needs `DotProduct`, and `SPV_KHR_integer_dot_product` or SPIR-V 1.6.
    #[inline] pub fn su_dot_acc_sat(&mut self, result_type: Id, vector_1: Id, vector_2: Id, accumulator: Id, packed_vector_format: Option<spec::PackedVectorFormat>) -> Result<Id> { self.make_value(Op::SUDotAccSat, &[&result_type, &vector_1, &vector_2, &accumulator, &packed_vector_format]) }
    /// Adds `OpTypeCooperativeMatrixKHR`. It needs `CooperativeMatrixKHR`.
    #[inline] pub fn type_cooperative_matrix_khr(&mut self, component_type: Id, scope: Id, rows: Id, columns: Id, use_: Id) -> Result<Id> { self.make_value(Op::TypeCooperativeMatrixKHR, &[&component_type, &scope, &rows, &columns, &use_]) }
    /// Adds `OpCooperativeMatrixLoadKHR`. It needs `CooperativeMatrixKHR`.
    #[inline] pub fn cooperative_matrix_load_khr(&mut self, result_type: Id, pointer: Id, memory_layout: Id, stride: Option<Id>, memory_operand: Option<typed::MemoryAccess>) -> Result<Id> { self.make_value(Op::CooperativeMatrixLoadKHR, &[&result_type, &pointer, &memory_layout, &stride, &memory_operand]) }
    /// Adds `OpCooperativeMatrixStoreKHR`. It needs `CooperativeMatrixKHR`.
    #[inline] pub fn cooperative_matrix_store_khr(&mut self, pointer: Id, object: Id, memory_layout: Id, stride: Option<Id>, memory_operand: Option<typed::MemoryAccess>) -> Result<InstructionId> { self.make(Op::CooperativeMatrixStoreKHR, &[&pointer, &object, &memory_layout, &stride, &memory_operand]) }
    /// Adds `OpCooperativeMatrixMulAddKHR`. It needs `CooperativeMatrixKHR`.
    #[inline] pub fn cooperative_matrix_mul_add_khr(&mut self, result_type: Id, a: Id, b: Id, c: Id, cooperative_matrix_operands: Option<spec::CooperativeMatrixOperands>) -> Result<Id> { self.make_value(Op::CooperativeMatrixMulAddKHR, &[&result_type, &a, &b, &c, &cooperative_matrix_operands]) }
    /// Adds `OpCooperativeMatrixLengthKHR`. It needs `CooperativeMatrixKHR`.
    #[inline] pub fn cooperative_matrix_length_khr(&mut self, result_type: Id, ty: Id) -> Result<Id> { self.make_value(Op::CooperativeMatrixLengthKHR, &[&result_type, &ty]) }
    /// Adds `OpConstantCompositeReplicateEXT`. It needs `ReplicatedCompositesEXT`.
    #[inline] pub fn constant_composite_replicate_ext(&mut self, result_type: Id, value: Id) -> Result<Id> { self.make_value(Op::ConstantCompositeReplicateEXT, &[&result_type, &value]) }
    /// Adds `OpSpecConstantCompositeReplicateEXT`. It needs `ReplicatedCompositesEXT`.
    #[inline] pub fn spec_constant_composite_replicate_ext(&mut self, result_type: Id, value: Id) -> Result<Id> { self.make_value(Op::SpecConstantCompositeReplicateEXT, &[&result_type, &value]) }
    /// Adds `OpCompositeConstructReplicateEXT`. It needs `ReplicatedCompositesEXT`.
    #[inline] pub fn composite_construct_replicate_ext(&mut self, result_type: Id, value: Id) -> Result<Id> { self.make_value(Op::CompositeConstructReplicateEXT, &[&result_type, &value]) }
    /// Adds `OpTypeRayQueryKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn type_ray_query_khr(&mut self) -> Result<Id> { self.make_value(Op::TypeRayQueryKHR, &[]) }
    /// Adds `OpRayQueryInitializeKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_initialize_khr(&mut self, ray_query: Id, accel: Id, ray_flags: Id, cull_mask: Id, ray_origin: Id, ray_t_min: Id, ray_direction: Id, ray_t_max: Id) -> Result<InstructionId> { self.make(Op::RayQueryInitializeKHR, &[&ray_query, &accel, &ray_flags, &cull_mask, &ray_origin, &ray_t_min, &ray_direction, &ray_t_max]) }
    /// Adds `OpRayQueryTerminateKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_terminate_khr(&mut self, ray_query: Id) -> Result<InstructionId> { self.make(Op::RayQueryTerminateKHR, &[&ray_query]) }
    /// Adds `OpRayQueryGenerateIntersectionKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_generate_intersection_khr(&mut self, ray_query: Id, hit_t: Id) -> Result<InstructionId> { self.make(Op::RayQueryGenerateIntersectionKHR, &[&ray_query, &hit_t]) }
    /// Adds `OpRayQueryConfirmIntersectionKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_confirm_intersection_khr(&mut self, ray_query: Id) -> Result<InstructionId> { self.make(Op::RayQueryConfirmIntersectionKHR, &[&ray_query]) }
    /// Adds `OpRayQueryProceedKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_proceed_khr(&mut self, result_type: Id, ray_query: Id) -> Result<Id> { self.make_value(Op::RayQueryProceedKHR, &[&result_type, &ray_query]) }
    /// Adds `OpRayQueryGetIntersectionTypeKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_type_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionTypeKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpImageSampleWeightedQCOM`. It needs `TextureSampleWeightedQCOM`.
    #[inline] pub fn image_sample_weighted_qcom(&mut self, result_type: Id, texture: Id, coordinates: Id, weights: Id) -> Result<Id> { self.make_value(Op::ImageSampleWeightedQCOM, &[&result_type, &texture, &coordinates, &weights]) }
    /// Adds `OpImageBoxFilterQCOM`. It needs `TextureBoxFilterQCOM`.
    #[inline] pub fn image_box_filter_qcom(&mut self, result_type: Id, texture: Id, coordinates: Id, box_size: Id) -> Result<Id> { self.make_value(Op::ImageBoxFilterQCOM, &[&result_type, &texture, &coordinates, &box_size]) }
    /// Adds `OpImageBlockMatchSSDQCOM`. It needs `TextureBlockMatchQCOM`.
    #[inline] pub fn image_block_match_ssdqcom(&mut self, result_type: Id, target: Id, target_coordinates: Id, reference: Id, reference_coordinates: Id, block_size: Id) -> Result<Id> { self.make_value(Op::ImageBlockMatchSSDQCOM, &[&result_type, &target, &target_coordinates, &reference, &reference_coordinates, &block_size]) }
    /// Adds `OpImageBlockMatchSADQCOM`. It needs `TextureBlockMatchQCOM`.
    #[inline] pub fn image_block_match_sadqcom(&mut self, result_type: Id, target: Id, target_coordinates: Id, reference: Id, reference_coordinates: Id, block_size: Id) -> Result<Id> { self.make_value(Op::ImageBlockMatchSADQCOM, &[&result_type, &target, &target_coordinates, &reference, &reference_coordinates, &block_size]) }
    /// Adds `OpBitCastArrayQCOM`. It needs `CooperativeMatrixConversionQCOM`.
    #[inline] pub fn bit_cast_array_qcom(&mut self, result_type: Id, source_array: Id) -> Result<Id> { self.make_value(Op::BitCastArrayQCOM, &[&result_type, &source_array]) }
    /// Adds `OpImageBlockMatchWindowSSDQCOM`. It needs `TextureBlockMatch2QCOM`.
    #[inline] pub fn image_block_match_window_ssdqcom(&mut self, result_type: Id, target_sampled_image: Id, target_coordinates: Id, reference_sampled_image: Id, reference_coordinates: Id, block_size: Id) -> Result<Id> { self.make_value(Op::ImageBlockMatchWindowSSDQCOM, &[&result_type, &target_sampled_image, &target_coordinates, &reference_sampled_image, &reference_coordinates, &block_size]) }
    /// Adds `OpImageBlockMatchWindowSADQCOM`. It needs `TextureBlockMatch2QCOM`.
    #[inline] pub fn image_block_match_window_sadqcom(&mut self, result_type: Id, target_sampled_image: Id, target_coordinates: Id, reference_sampled_image: Id, reference_coordinates: Id, block_size: Id) -> Result<Id> { self.make_value(Op::ImageBlockMatchWindowSADQCOM, &[&result_type, &target_sampled_image, &target_coordinates, &reference_sampled_image, &reference_coordinates, &block_size]) }
    /// Adds `OpImageBlockMatchGatherSSDQCOM`. It needs `TextureBlockMatch2QCOM`.
    #[inline] pub fn image_block_match_gather_ssdqcom(&mut self, result_type: Id, target_sampled_image: Id, target_coordinates: Id, reference_sampled_image: Id, reference_coordinates: Id, block_size: Id) -> Result<Id> { self.make_value(Op::ImageBlockMatchGatherSSDQCOM, &[&result_type, &target_sampled_image, &target_coordinates, &reference_sampled_image, &reference_coordinates, &block_size]) }
    /// Adds `OpImageBlockMatchGatherSADQCOM`. It needs `TextureBlockMatch2QCOM`.
    #[inline] pub fn image_block_match_gather_sadqcom(&mut self, result_type: Id, target_sampled_image: Id, target_coordinates: Id, reference_sampled_image: Id, reference_coordinates: Id, block_size: Id) -> Result<Id> { self.make_value(Op::ImageBlockMatchGatherSADQCOM, &[&result_type, &target_sampled_image, &target_coordinates, &reference_sampled_image, &reference_coordinates, &block_size]) }
    /// Adds `OpCompositeConstructCoopMatQCOM`. It needs `CooperativeMatrixConversionQCOM`.
    #[inline] pub fn composite_construct_coop_mat_qcom(&mut self, result_type: Id, source_array: Id) -> Result<Id> { self.make_value(Op::CompositeConstructCoopMatQCOM, &[&result_type, &source_array]) }
    /// Adds `OpCompositeExtractCoopMatQCOM`. It needs `CooperativeMatrixConversionQCOM`.
    #[inline] pub fn composite_extract_coop_mat_qcom(&mut self, result_type: Id, source_cooperative_matrix: Id) -> Result<Id> { self.make_value(Op::CompositeExtractCoopMatQCOM, &[&result_type, &source_cooperative_matrix]) }
    /// Adds `OpExtractSubArrayQCOM`. It needs `CooperativeMatrixConversionQCOM`.
    #[inline] pub fn extract_sub_array_qcom(&mut self, result_type: Id, source_array: Id, index: Id) -> Result<Id> { self.make_value(Op::ExtractSubArrayQCOM, &[&result_type, &source_array, &index]) }
    /// Adds `OpImageGatherQCOM`. It needs `ImageGatherLinearQCOM` or `ImageGatherExtendedModesQCOM`.
    #[inline] pub fn image_gather_qcom(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, component: Id, mode: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageGatherQCOM, &[&result_type, &sampled_image, &coordinate, &component, &mode, &image_operands]) }
    /// Adds `OpGroupIAddNonUniformAMD`. It needs `Groups`, and `SPV_AMD_shader_ballot`.
    #[inline] pub fn group_i_add_non_uniform_amd(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupIAddNonUniformAMD, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupFAddNonUniformAMD`. It needs `Groups`, and `SPV_AMD_shader_ballot`.
    #[inline] pub fn group_f_add_non_uniform_amd(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupFAddNonUniformAMD, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupFMinNonUniformAMD`. It needs `Groups`, and `SPV_AMD_shader_ballot`.
    #[inline] pub fn group_f_min_non_uniform_amd(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupFMinNonUniformAMD, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupUMinNonUniformAMD`. It needs `Groups`, and `SPV_AMD_shader_ballot`.
    #[inline] pub fn group_u_min_non_uniform_amd(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupUMinNonUniformAMD, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupSMinNonUniformAMD`. It needs `Groups`, and `SPV_AMD_shader_ballot`.
    #[inline] pub fn group_s_min_non_uniform_amd(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupSMinNonUniformAMD, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupFMaxNonUniformAMD`. It needs `Groups`, and `SPV_AMD_shader_ballot`.
    #[inline] pub fn group_f_max_non_uniform_amd(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupFMaxNonUniformAMD, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupUMaxNonUniformAMD`. It needs `Groups`, and `SPV_AMD_shader_ballot`.
    #[inline] pub fn group_u_max_non_uniform_amd(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupUMaxNonUniformAMD, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupSMaxNonUniformAMD`. It needs `Groups`, and `SPV_AMD_shader_ballot`.
    #[inline] pub fn group_s_max_non_uniform_amd(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupSMaxNonUniformAMD, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpFragmentMaskFetchAMD`. It needs `FragmentMaskAMD`, and `SPV_AMD_shader_fragment_mask`.
    #[inline] pub fn fragment_mask_fetch_amd(&mut self, result_type: Id, image: Id, coordinate: Id) -> Result<Id> { self.make_value(Op::FragmentMaskFetchAMD, &[&result_type, &image, &coordinate]) }
    /// Adds `OpFragmentFetchAMD`. It needs `FragmentMaskAMD`, and `SPV_AMD_shader_fragment_mask`.
    #[inline] pub fn fragment_fetch_amd(&mut self, result_type: Id, image: Id, coordinate: Id, fragment_index: Id) -> Result<Id> { self.make_value(Op::FragmentFetchAMD, &[&result_type, &image, &coordinate, &fragment_index]) }
    /// Adds `OpReadClockKHR`. It needs `ShaderClockKHR`.
    #[inline] pub fn read_clock_khr(&mut self, result_type: Id, scope: Id) -> Result<Id> { self.make_value(Op::ReadClockKHR, &[&result_type, &scope]) }
    /// Adds `OpAllocateNodePayloadsAMDX`. It needs `ShaderEnqueueAMDX`.
    #[inline] pub fn allocate_node_payloads_amdx(&mut self, result_type: Id, visibility: Id, payload_count: Id, node_index: Id) -> Result<Id> { self.make_value(Op::AllocateNodePayloadsAMDX, &[&result_type, &visibility, &payload_count, &node_index]) }
    /// Adds `OpEnqueueNodePayloadsAMDX`. It needs `ShaderEnqueueAMDX`.
    #[inline] pub fn enqueue_node_payloads_amdx(&mut self, payload_array: Id) -> Result<InstructionId> { self.make(Op::EnqueueNodePayloadsAMDX, &[&payload_array]) }
    /// Adds `OpTypeNodePayloadArrayAMDX`. It needs `ShaderEnqueueAMDX`.
    #[inline] pub fn type_node_payload_array_amdx(&mut self, payload_type: Id) -> Result<Id> { self.make_value(Op::TypeNodePayloadArrayAMDX, &[&payload_type]) }
    /// Adds `OpFinishWritingNodePayloadAMDX`. It needs `ShaderEnqueueAMDX`.
    #[inline] pub fn finish_writing_node_payload_amdx(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::FinishWritingNodePayloadAMDX, &[&result_type, &payload]) }
    /// Adds `OpNodePayloadArrayLengthAMDX`. It needs `ShaderEnqueueAMDX`.
    #[inline] pub fn node_payload_array_length_amdx(&mut self, result_type: Id, payload_array: Id) -> Result<Id> { self.make_value(Op::NodePayloadArrayLengthAMDX, &[&result_type, &payload_array]) }
    /// Adds `OpIsNodePayloadValidAMDX`. It needs `ShaderEnqueueAMDX`.
    #[inline] pub fn is_node_payload_valid_amdx(&mut self, result_type: Id, payload_type: Id, node_index: Id) -> Result<Id> { self.make_value(Op::IsNodePayloadValidAMDX, &[&result_type, &payload_type, &node_index]) }
    /// Adds `OpConstantStringAMDX`. It needs `ShaderEnqueueAMDX`.
    #[inline] pub fn constant_string_amdx(&mut self, literal_string: &str) -> Result<Id> { self.make_value(Op::ConstantStringAMDX, &[&literal_string]) }
    /// Adds `OpSpecConstantStringAMDX`. It needs `ShaderEnqueueAMDX`.
    #[inline] pub fn spec_constant_string_amdx(&mut self, literal_string: &str) -> Result<Id> { self.make_value(Op::SpecConstantStringAMDX, &[&literal_string]) }
    /// Adds `OpGroupNonUniformQuadAllKHR`. It needs `QuadControlKHR`.
    #[inline] pub fn group_non_uniform_quad_all_khr(&mut self, result_type: Id, predicate: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformQuadAllKHR, &[&result_type, &predicate]) }
    /// Adds `OpGroupNonUniformQuadAnyKHR`. It needs `QuadControlKHR`.
    #[inline] pub fn group_non_uniform_quad_any_khr(&mut self, result_type: Id, predicate: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformQuadAnyKHR, &[&result_type, &predicate]) }
    /// Adds `OpTypeBufferEXT`. It needs `DescriptorHeapEXT`.
    #[inline] pub fn type_buffer_ext(&mut self, storage_class: spec::StorageClass) -> Result<Id> { self.make_value(Op::TypeBufferEXT, &[&storage_class]) }
    /// Adds `OpBufferPointerEXT`. It needs `DescriptorHeapEXT`.
    #[inline] pub fn buffer_pointer_ext(&mut self, result_type: Id, buffer: Id) -> Result<Id> { self.make_value(Op::BufferPointerEXT, &[&result_type, &buffer]) }
    /// Adds `OpAbortKHR`. It needs `AbortKHR`.
    #[inline] pub fn abort_khr(&mut self, message_type: Id, message: Id) -> Result<InstructionId> { self.make(Op::AbortKHR, &[&message_type, &message]) }
    /// Adds `OpUntypedImageTexelPointerEXT`. It needs `DescriptorHeapEXT`.
    #[inline] pub fn untyped_image_texel_pointer_ext(&mut self, result_type: Id, image_type: Id, image: Id, coordinate: Id, sample: Id) -> Result<Id> { self.make_value(Op::UntypedImageTexelPointerEXT, &[&result_type, &image_type, &image, &coordinate, &sample]) }
    /// Adds `OpMemberDecorateIdEXT`. It needs `DescriptorHeapEXT`.
    #[inline] pub fn member_decorate_id_ext(&mut self, structure_type: Id, member: u32, decoration: typed::Decoration) -> Result<InstructionId> { self.make(Op::MemberDecorateIdEXT, &[&structure_type, &member, &decoration]) }
    /// Adds `OpConstantSizeOfEXT`. It needs `DescriptorHeapEXT`.
    #[inline] pub fn constant_size_of_ext(&mut self, result_type: Id, ty: Id) -> Result<Id> { self.make_value(Op::ConstantSizeOfEXT, &[&result_type, &ty]) }
    /// Adds `OpConstantDataKHR`. It needs `ConstantDataKHR`.
    #[inline] pub fn constant_data_khr(&mut self, result_type: Id, datas: &[u32]) -> Result<Id> { self.make_value(Op::ConstantDataKHR, &[&result_type, &datas]) }
    /// Adds `OpSpecConstantDataKHR`. It needs `ConstantDataKHR`.
    #[inline] pub fn spec_constant_data_khr(&mut self, result_type: Id, datas: &[u32]) -> Result<Id> { self.make_value(Op::SpecConstantDataKHR, &[&result_type, &datas]) }
    /// Adds `OpPoisonKHR`. It needs `PoisonFreezeKHR`.
    #[inline] pub fn poison_khr(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::PoisonKHR, &[&result_type]) }
    /// Adds `OpFreezeKHR`. It needs `PoisonFreezeKHR`.
    #[inline] pub fn freeze_khr(&mut self, result_type: Id, value: Id) -> Result<Id> { self.make_value(Op::FreezeKHR, &[&result_type, &value]) }
    /// Adds `OpHitObjectRecordHitMotionNV`. It needs `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
    #[inline] pub fn hit_object_record_hit_motion_nv(&mut self, hit_object: Id, acceleration_structure: Id, instance_id: Id, primitive_id: Id, geometry_index: Id, hit_kind: Id, sbt_record_offset: Id, sbt_record_stride: Id, origin: Id, t_min: Id, direction: Id, t_max: Id, current_time: Id, hit_object_attributes: Id) -> Result<InstructionId> { self.make(Op::HitObjectRecordHitMotionNV, &[&hit_object, &acceleration_structure, &instance_id, &primitive_id, &geometry_index, &hit_kind, &sbt_record_offset, &sbt_record_stride, &origin, &t_min, &direction, &t_max, &current_time, &hit_object_attributes]) }
    /// Adds `OpHitObjectRecordHitWithIndexMotionNV`. It needs `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
    #[inline] pub fn hit_object_record_hit_with_index_motion_nv(&mut self, hit_object: Id, acceleration_structure: Id, instance_id: Id, primitive_id: Id, geometry_index: Id, hit_kind: Id, sbt_record_index: Id, origin: Id, t_min: Id, direction: Id, t_max: Id, current_time: Id, hit_object_attributes: Id) -> Result<InstructionId> { self.make(Op::HitObjectRecordHitWithIndexMotionNV, &[&hit_object, &acceleration_structure, &instance_id, &primitive_id, &geometry_index, &hit_kind, &sbt_record_index, &origin, &t_min, &direction, &t_max, &current_time, &hit_object_attributes]) }
    /// Adds `OpHitObjectRecordMissMotionNV`. It needs `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
    #[inline] pub fn hit_object_record_miss_motion_nv(&mut self, hit_object: Id, sbt_index: Id, origin: Id, t_min: Id, direction: Id, t_max: Id, current_time: Id) -> Result<InstructionId> { self.make(Op::HitObjectRecordMissMotionNV, &[&hit_object, &sbt_index, &origin, &t_min, &direction, &t_max, &current_time]) }
    /// Adds `OpHitObjectGetWorldToObjectNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_world_to_object_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetWorldToObjectNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetObjectToWorldNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_object_to_world_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetObjectToWorldNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetObjectRayDirectionNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_object_ray_direction_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetObjectRayDirectionNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetObjectRayOriginNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_object_ray_origin_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetObjectRayOriginNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectTraceRayMotionNV`. It needs `ShaderInvocationReorderNV` or `RayTracingMotionBlurNV`.
    #[inline] pub fn hit_object_trace_ray_motion_nv(&mut self, hit_object: Id, acceleration_structure: Id, ray_flags: Id, cullmask: Id, sbt_record_offset: Id, sbt_record_stride: Id, miss_index: Id, origin: Id, t_min: Id, direction: Id, t_max: Id, time: Id, payload: Id) -> Result<InstructionId> { self.make(Op::HitObjectTraceRayMotionNV, &[&hit_object, &acceleration_structure, &ray_flags, &cullmask, &sbt_record_offset, &sbt_record_stride, &miss_index, &origin, &t_min, &direction, &t_max, &time, &payload]) }
    /// Adds `OpHitObjectGetShaderRecordBufferHandleNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_shader_record_buffer_handle_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetShaderRecordBufferHandleNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetShaderBindingTableRecordIndexNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_shader_binding_table_record_index_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetShaderBindingTableRecordIndexNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectRecordEmptyNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_record_empty_nv(&mut self, hit_object: Id) -> Result<InstructionId> { self.make(Op::HitObjectRecordEmptyNV, &[&hit_object]) }
    /// Adds `OpHitObjectTraceRayNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_trace_ray_nv(&mut self, hit_object: Id, acceleration_structure: Id, ray_flags: Id, cullmask: Id, sbt_record_offset: Id, sbt_record_stride: Id, miss_index: Id, origin: Id, t_min: Id, direction: Id, t_max: Id, payload: Id) -> Result<InstructionId> { self.make(Op::HitObjectTraceRayNV, &[&hit_object, &acceleration_structure, &ray_flags, &cullmask, &sbt_record_offset, &sbt_record_stride, &miss_index, &origin, &t_min, &direction, &t_max, &payload]) }
    /// Adds `OpHitObjectRecordHitNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_record_hit_nv(&mut self, hit_object: Id, acceleration_structure: Id, instance_id: Id, primitive_id: Id, geometry_index: Id, hit_kind: Id, sbt_record_offset: Id, sbt_record_stride: Id, origin: Id, t_min: Id, direction: Id, t_max: Id, hit_object_attributes: Id) -> Result<InstructionId> { self.make(Op::HitObjectRecordHitNV, &[&hit_object, &acceleration_structure, &instance_id, &primitive_id, &geometry_index, &hit_kind, &sbt_record_offset, &sbt_record_stride, &origin, &t_min, &direction, &t_max, &hit_object_attributes]) }
    /// Adds `OpHitObjectRecordHitWithIndexNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_record_hit_with_index_nv(&mut self, hit_object: Id, acceleration_structure: Id, instance_id: Id, primitive_id: Id, geometry_index: Id, hit_kind: Id, sbt_record_index: Id, origin: Id, t_min: Id, direction: Id, t_max: Id, hit_object_attributes: Id) -> Result<InstructionId> { self.make(Op::HitObjectRecordHitWithIndexNV, &[&hit_object, &acceleration_structure, &instance_id, &primitive_id, &geometry_index, &hit_kind, &sbt_record_index, &origin, &t_min, &direction, &t_max, &hit_object_attributes]) }
    /// Adds `OpHitObjectRecordMissNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_record_miss_nv(&mut self, hit_object: Id, sbt_index: Id, origin: Id, t_min: Id, direction: Id, t_max: Id) -> Result<InstructionId> { self.make(Op::HitObjectRecordMissNV, &[&hit_object, &sbt_index, &origin, &t_min, &direction, &t_max]) }
    /// Adds `OpHitObjectExecuteShaderNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_execute_shader_nv(&mut self, hit_object: Id, payload: Id) -> Result<InstructionId> { self.make(Op::HitObjectExecuteShaderNV, &[&hit_object, &payload]) }
    /// Adds `OpHitObjectGetCurrentTimeNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_current_time_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetCurrentTimeNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetAttributesNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_attributes_nv(&mut self, hit_object: Id, hit_object_attribute: Id) -> Result<InstructionId> { self.make(Op::HitObjectGetAttributesNV, &[&hit_object, &hit_object_attribute]) }
    /// Adds `OpHitObjectGetHitKindNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_hit_kind_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetHitKindNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetPrimitiveIndexNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_primitive_index_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetPrimitiveIndexNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetGeometryIndexNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_geometry_index_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetGeometryIndexNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetInstanceIdNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_instance_id_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetInstanceIdNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetInstanceCustomIndexNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_instance_custom_index_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetInstanceCustomIndexNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetWorldRayDirectionNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_world_ray_direction_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetWorldRayDirectionNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetWorldRayOriginNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_world_ray_origin_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetWorldRayOriginNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetRayTMaxNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_ray_t_max_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetRayTMaxNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetRayTMinNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_get_ray_t_min_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetRayTMinNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectIsEmptyNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_is_empty_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectIsEmptyNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectIsHitNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_is_hit_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectIsHitNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectIsMissNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn hit_object_is_miss_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectIsMissNV, &[&result_type, &hit_object]) }
    /// Adds `OpReorderThreadWithHitObjectNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn reorder_thread_with_hit_object_nv(&mut self, hit_object: Id, hint: Option<Id>, bits: Option<Id>) -> Result<InstructionId> { self.make(Op::ReorderThreadWithHitObjectNV, &[&hit_object, &hint, &bits]) }
    /// Adds `OpReorderThreadWithHintNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn reorder_thread_with_hint_nv(&mut self, hint: Id, bits: Id) -> Result<InstructionId> { self.make(Op::ReorderThreadWithHintNV, &[&hint, &bits]) }
    /// Adds `OpTypeHitObjectNV`. It needs `ShaderInvocationReorderNV`.
    #[inline] pub fn type_hit_object_nv(&mut self) -> Result<Id> { self.make_value(Op::TypeHitObjectNV, &[]) }
    /// Adds `OpImageSampleFootprintNV`. It needs `ImageFootprintNV`, and `SPV_NV_shader_image_footprint`.
    #[inline] pub fn image_sample_footprint_nv(&mut self, result_type: Id, sampled_image: Id, coordinate: Id, granularity: Id, coarse: Id, image_operands: Option<typed::ImageOperands>) -> Result<Id> { self.make_value(Op::ImageSampleFootprintNV, &[&result_type, &sampled_image, &coordinate, &granularity, &coarse, &image_operands]) }
    /// Adds `OpTypeVectorIdEXT`. It needs `CooperativeVectorNV` or `LongVectorEXT`.
    #[inline] pub fn type_vector_id_ext(&mut self, component_type: Id, component_count: Id) -> Result<Id> { self.make_value(Op::TypeVectorIdEXT, &[&component_type, &component_count]) }
    /// Adds `OpCooperativeVectorMatrixMulNV`. It needs `CooperativeVectorNV`.
    #[inline] pub fn cooperative_vector_matrix_mul_nv(&mut self, result_type: Id, input: Id, input_interpretation: Id, matrix: Id, matrix_offset: Id, matrix_interpretation: Id, m: Id, k: Id, memory_layout: Id, transpose: Id, matrix_stride: Option<Id>, cooperative_matrix_operands: Option<spec::CooperativeMatrixOperands>) -> Result<Id> { self.make_value(Op::CooperativeVectorMatrixMulNV, &[&result_type, &input, &input_interpretation, &matrix, &matrix_offset, &matrix_interpretation, &m, &k, &memory_layout, &transpose, &matrix_stride, &cooperative_matrix_operands]) }
    /// Adds `OpCooperativeVectorOuterProductAccumulateNV`. It needs `CooperativeVectorTrainingNV`.
    #[inline] pub fn cooperative_vector_outer_product_accumulate_nv(&mut self, pointer: Id, offset: Id, a: Id, b: Id, memory_layout: Id, matrix_interpretation: Id, matrix_stride: Option<Id>) -> Result<InstructionId> { self.make(Op::CooperativeVectorOuterProductAccumulateNV, &[&pointer, &offset, &a, &b, &memory_layout, &matrix_interpretation, &matrix_stride]) }
    /// Adds `OpCooperativeVectorReduceSumAccumulateNV`. It needs `CooperativeVectorTrainingNV`.
    #[inline] pub fn cooperative_vector_reduce_sum_accumulate_nv(&mut self, pointer: Id, offset: Id, v: Id) -> Result<InstructionId> { self.make(Op::CooperativeVectorReduceSumAccumulateNV, &[&pointer, &offset, &v]) }
    /// Adds `OpCooperativeVectorMatrixMulAddNV`. It needs `CooperativeVectorNV`.
    #[inline] pub fn cooperative_vector_matrix_mul_add_nv(&mut self, result_type: Id, input: Id, input_interpretation: Id, matrix: Id, matrix_offset: Id, matrix_interpretation: Id, bias: Id, bias_offset: Id, bias_interpretation: Id, m: Id, k: Id, memory_layout: Id, transpose: Id, matrix_stride: Option<Id>, cooperative_matrix_operands: Option<spec::CooperativeMatrixOperands>) -> Result<Id> { self.make_value(Op::CooperativeVectorMatrixMulAddNV, &[&result_type, &input, &input_interpretation, &matrix, &matrix_offset, &matrix_interpretation, &bias, &bias_offset, &bias_interpretation, &m, &k, &memory_layout, &transpose, &matrix_stride, &cooperative_matrix_operands]) }
    /// Adds `OpCooperativeMatrixConvertUseEXT`. It needs `CooperativeMatrixConversionsEXT` or `CooperativeMatrixConversionsNV`.
    #[inline] pub fn cooperative_matrix_convert_use_ext(&mut self, result_type: Id, matrix: Id) -> Result<Id> { self.make_value(Op::CooperativeMatrixConvertUseEXT, &[&result_type, &matrix]) }
    /// Adds `OpEmitMeshTasksEXT`. It needs `MeshShadingEXT`.
    #[inline] pub fn emit_mesh_tasks_ext(&mut self, group_count_x: Id, group_count_y: Id, group_count_z: Id, payload: Option<Id>) -> Result<InstructionId> { self.make(Op::EmitMeshTasksEXT, &[&group_count_x, &group_count_y, &group_count_z, &payload]) }
    /// Adds `OpSetMeshOutputsEXT`. It needs `MeshShadingEXT`.
    #[inline] pub fn set_mesh_outputs_ext(&mut self, vertex_count: Id, primitive_count: Id) -> Result<InstructionId> { self.make(Op::SetMeshOutputsEXT, &[&vertex_count, &primitive_count]) }
    /// Adds `OpGroupNonUniformPartitionEXT`. It needs `GroupNonUniformPartitionedEXT`.
    #[inline] pub fn group_non_uniform_partition_ext(&mut self, result_type: Id, value: Id) -> Result<Id> { self.make_value(Op::GroupNonUniformPartitionEXT, &[&result_type, &value]) }
    /// Adds `OpWritePackedPrimitiveIndices4x8NV`. It needs `MeshShadingNV`, and `SPV_NV_mesh_shader`.
    #[inline] pub fn write_packed_primitive_indices4x8_nv(&mut self, index_offset: Id, packed_indices: Id) -> Result<InstructionId> { self.make(Op::WritePackedPrimitiveIndices4x8NV, &[&index_offset, &packed_indices]) }
    /// Adds `OpFetchMicroTriangleVertexPositionNV`. It needs `DisplacementMicromapNV`.
    #[inline] pub fn fetch_micro_triangle_vertex_position_nv(&mut self, result_type: Id, accel: Id, instance_id: Id, geometry_index: Id, primitive_index: Id, barycentric: Id) -> Result<Id> { self.make_value(Op::FetchMicroTriangleVertexPositionNV, &[&result_type, &accel, &instance_id, &geometry_index, &primitive_index, &barycentric]) }
    /// Adds `OpFetchMicroTriangleVertexBarycentricNV`. It needs `DisplacementMicromapNV`.
    #[inline] pub fn fetch_micro_triangle_vertex_barycentric_nv(&mut self, result_type: Id, accel: Id, instance_id: Id, geometry_index: Id, primitive_index: Id, barycentric: Id) -> Result<Id> { self.make_value(Op::FetchMicroTriangleVertexBarycentricNV, &[&result_type, &accel, &instance_id, &geometry_index, &primitive_index, &barycentric]) }
    /// Adds `OpCooperativeVectorLoadNV`. It needs `CooperativeVectorNV`.
    #[inline] pub fn cooperative_vector_load_nv(&mut self, result_type: Id, pointer: Id, offset: Id, memory_access: Option<typed::MemoryAccess>) -> Result<Id> { self.make_value(Op::CooperativeVectorLoadNV, &[&result_type, &pointer, &offset, &memory_access]) }
    /// Adds `OpCooperativeVectorStoreNV`. It needs `CooperativeVectorNV`.
    #[inline] pub fn cooperative_vector_store_nv(&mut self, pointer: Id, offset: Id, object: Id, memory_access: Option<typed::MemoryAccess>) -> Result<InstructionId> { self.make(Op::CooperativeVectorStoreNV, &[&pointer, &offset, &object, &memory_access]) }
    /// Adds `OpHitObjectRecordFromQueryEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_record_from_query_ext(&mut self, hit_object: Id, ray_query: Id, sbt_record_index: Id, hit_object_attributes: Id, hit_kind: Option<Id>) -> Result<InstructionId> { self.make(Op::HitObjectRecordFromQueryEXT, &[&hit_object, &ray_query, &sbt_record_index, &hit_object_attributes, &hit_kind]) }
    /// Adds `OpHitObjectRecordMissEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_record_miss_ext(&mut self, hit_object: Id, ray_flags: Id, miss_index: Id, ray_origin: Id, ray_tmin: Id, ray_direction: Id, ray_tmax: Id) -> Result<InstructionId> { self.make(Op::HitObjectRecordMissEXT, &[&hit_object, &ray_flags, &miss_index, &ray_origin, &ray_tmin, &ray_direction, &ray_tmax]) }
    /// Adds `OpHitObjectRecordMissMotionEXT`. It needs `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
    #[inline] pub fn hit_object_record_miss_motion_ext(&mut self, hit_object: Id, ray_flags: Id, miss_index: Id, ray_origin: Id, ray_tmin: Id, ray_direction: Id, ray_tmax: Id, current_time: Id) -> Result<InstructionId> { self.make(Op::HitObjectRecordMissMotionEXT, &[&hit_object, &ray_flags, &miss_index, &ray_origin, &ray_tmin, &ray_direction, &ray_tmax, &current_time]) }
    /// Adds `OpHitObjectGetIntersectionTriangleVertexPositionsEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_intersection_triangle_vertex_positions_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetIntersectionTriangleVertexPositionsEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetRayFlagsEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_ray_flags_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetRayFlagsEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectSetShaderBindingTableRecordIndexEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_set_shader_binding_table_record_index_ext(&mut self, hit_object: Id, sbt_record_index: Id) -> Result<InstructionId> { self.make(Op::HitObjectSetShaderBindingTableRecordIndexEXT, &[&hit_object, &sbt_record_index]) }
    /// Adds `OpHitObjectReorderExecuteShaderEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_reorder_execute_shader_ext(&mut self, hit_object: Id, payload: Id, hint: Option<Id>, bits: Option<Id>) -> Result<InstructionId> { self.make(Op::HitObjectReorderExecuteShaderEXT, &[&hit_object, &payload, &hint, &bits]) }
    /// Adds `OpHitObjectTraceReorderExecuteEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_trace_reorder_execute_ext(&mut self, hit_object: Id, acceleration_structure: Id, ray_flags: Id, cull_mask: Id, sbt_offset: Id, sbt_stride: Id, miss_index: Id, ray_origin: Id, ray_tmin: Id, ray_direction: Id, ray_tmax: Id, payload: Id, hint: Option<Id>, bits: Option<Id>) -> Result<InstructionId> { self.make(Op::HitObjectTraceReorderExecuteEXT, &[&hit_object, &acceleration_structure, &ray_flags, &cull_mask, &sbt_offset, &sbt_stride, &miss_index, &ray_origin, &ray_tmin, &ray_direction, &ray_tmax, &payload, &hint, &bits]) }
    /// Adds `OpHitObjectTraceMotionReorderExecuteEXT`. It needs `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
    #[inline] pub fn hit_object_trace_motion_reorder_execute_ext(&mut self, hit_object: Id, acceleration_structure: Id, ray_flags: Id, cull_mask: Id, sbt_offset: Id, sbt_stride: Id, miss_index: Id, ray_origin: Id, ray_tmin: Id, ray_direction: Id, ray_tmax: Id, current_time: Id, payload: Id, hint: Option<Id>, bits: Option<Id>) -> Result<InstructionId> { self.make(Op::HitObjectTraceMotionReorderExecuteEXT, &[&hit_object, &acceleration_structure, &ray_flags, &cull_mask, &sbt_offset, &sbt_stride, &miss_index, &ray_origin, &ray_tmin, &ray_direction, &ray_tmax, &current_time, &payload, &hint, &bits]) }
    /// Adds `OpTypeHitObjectEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn type_hit_object_ext(&mut self) -> Result<Id> { self.make_value(Op::TypeHitObjectEXT, &[]) }
    /// Adds `OpReorderThreadWithHintEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn reorder_thread_with_hint_ext(&mut self, hint: Id, bits: Id) -> Result<InstructionId> { self.make(Op::ReorderThreadWithHintEXT, &[&hint, &bits]) }
    /// Adds `OpReorderThreadWithHitObjectEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn reorder_thread_with_hit_object_ext(&mut self, hit_object: Id, hint: Option<Id>, bits: Option<Id>) -> Result<InstructionId> { self.make(Op::ReorderThreadWithHitObjectEXT, &[&hit_object, &hint, &bits]) }
    /// Adds `OpHitObjectTraceRayEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_trace_ray_ext(&mut self, hit_object: Id, acceleration_structure: Id, ray_flags: Id, cull_mask: Id, sbt_offset: Id, sbt_stride: Id, miss_index: Id, ray_origin: Id, ray_tmin: Id, ray_direction: Id, ray_tmax: Id, payload: Id) -> Result<InstructionId> { self.make(Op::HitObjectTraceRayEXT, &[&hit_object, &acceleration_structure, &ray_flags, &cull_mask, &sbt_offset, &sbt_stride, &miss_index, &ray_origin, &ray_tmin, &ray_direction, &ray_tmax, &payload]) }
    /// Adds `OpHitObjectTraceRayMotionEXT`. It needs `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
    #[inline] pub fn hit_object_trace_ray_motion_ext(&mut self, hit_object: Id, acceleration_structure: Id, ray_flags: Id, cull_mask: Id, sbt_offset: Id, sbt_stride: Id, miss_index: Id, ray_origin: Id, ray_tmin: Id, ray_direction: Id, ray_tmax: Id, current_time: Id, payload: Id) -> Result<InstructionId> { self.make(Op::HitObjectTraceRayMotionEXT, &[&hit_object, &acceleration_structure, &ray_flags, &cull_mask, &sbt_offset, &sbt_stride, &miss_index, &ray_origin, &ray_tmin, &ray_direction, &ray_tmax, &current_time, &payload]) }
    /// Adds `OpHitObjectRecordEmptyEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_record_empty_ext(&mut self, hit_object: Id) -> Result<InstructionId> { self.make(Op::HitObjectRecordEmptyEXT, &[&hit_object]) }
    /// Adds `OpHitObjectExecuteShaderEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_execute_shader_ext(&mut self, hit_object: Id, payload: Id) -> Result<InstructionId> { self.make(Op::HitObjectExecuteShaderEXT, &[&hit_object, &payload]) }
    /// Adds `OpHitObjectGetCurrentTimeEXT`. It needs `ShaderInvocationReorderEXT` or `RayTracingMotionBlurNV`.
    #[inline] pub fn hit_object_get_current_time_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetCurrentTimeEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetAttributesEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_attributes_ext(&mut self, hit_object: Id, hit_object_attribute: Id) -> Result<InstructionId> { self.make(Op::HitObjectGetAttributesEXT, &[&hit_object, &hit_object_attribute]) }
    /// Adds `OpHitObjectGetHitKindEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_hit_kind_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetHitKindEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetPrimitiveIndexEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_primitive_index_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetPrimitiveIndexEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetGeometryIndexEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_geometry_index_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetGeometryIndexEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetInstanceIdEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_instance_id_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetInstanceIdEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetInstanceCustomIndexEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_instance_custom_index_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetInstanceCustomIndexEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetObjectRayOriginEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_object_ray_origin_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetObjectRayOriginEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetObjectRayDirectionEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_object_ray_direction_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetObjectRayDirectionEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetWorldRayDirectionEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_world_ray_direction_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetWorldRayDirectionEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetWorldRayOriginEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_world_ray_origin_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetWorldRayOriginEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetObjectToWorldEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_object_to_world_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetObjectToWorldEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetWorldToObjectEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_world_to_object_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetWorldToObjectEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetRayTMaxEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_ray_t_max_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetRayTMaxEXT, &[&result_type, &hit_object]) }
    /// Adds `OpReportIntersectionKHR`. It needs `RayTracingNV` or `RayTracingKHR`, and `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing`.
    #[inline] pub fn report_intersection_khr(&mut self, result_type: Id, hit: Id, hit_kind: Id) -> Result<Id> { self.make_value(Op::ReportIntersectionKHR, &[&result_type, &hit, &hit_kind]) }
    /// Adds `OpIgnoreIntersectionNV`. It needs `RayTracingNV`, and `SPV_NV_ray_tracing`.
    #[inline] pub fn ignore_intersection_nv(&mut self) -> Result<InstructionId> { self.make(Op::IgnoreIntersectionNV, &[]) }
    /// Adds `OpTerminateRayNV`. It needs `RayTracingNV`, and `SPV_NV_ray_tracing`.
    #[inline] pub fn terminate_ray_nv(&mut self) -> Result<InstructionId> { self.make(Op::TerminateRayNV, &[]) }
    /// Adds `OpTraceNV`. It needs `RayTracingNV`, and `SPV_NV_ray_tracing`.
    #[inline] pub fn trace_nv(&mut self, accel: Id, ray_flags: Id, cull_mask: Id, sbt_offset: Id, sbt_stride: Id, miss_index: Id, ray_origin: Id, ray_tmin: Id, ray_direction: Id, ray_tmax: Id, payload_id: Id) -> Result<InstructionId> { self.make(Op::TraceNV, &[&accel, &ray_flags, &cull_mask, &sbt_offset, &sbt_stride, &miss_index, &ray_origin, &ray_tmin, &ray_direction, &ray_tmax, &payload_id]) }
    /// Adds `OpTraceMotionNV`. It needs `RayTracingMotionBlurNV`, and `SPV_NV_ray_tracing_motion_blur`.
    #[inline] pub fn trace_motion_nv(&mut self, accel: Id, ray_flags: Id, cull_mask: Id, sbt_offset: Id, sbt_stride: Id, miss_index: Id, ray_origin: Id, ray_tmin: Id, ray_direction: Id, ray_tmax: Id, time: Id, payload_id: Id) -> Result<InstructionId> { self.make(Op::TraceMotionNV, &[&accel, &ray_flags, &cull_mask, &sbt_offset, &sbt_stride, &miss_index, &ray_origin, &ray_tmin, &ray_direction, &ray_tmax, &time, &payload_id]) }
    /// Adds `OpTraceRayMotionNV`. It needs `RayTracingMotionBlurNV`, and `SPV_NV_ray_tracing_motion_blur`.
    #[inline] pub fn trace_ray_motion_nv(&mut self, accel: Id, ray_flags: Id, cull_mask: Id, sbt_offset: Id, sbt_stride: Id, miss_index: Id, ray_origin: Id, ray_tmin: Id, ray_direction: Id, ray_tmax: Id, time: Id, payload: Id) -> Result<InstructionId> { self.make(Op::TraceRayMotionNV, &[&accel, &ray_flags, &cull_mask, &sbt_offset, &sbt_stride, &miss_index, &ray_origin, &ray_tmin, &ray_direction, &ray_tmax, &time, &payload]) }
    /// Adds `OpRayQueryGetIntersectionTriangleVertexPositionsKHR`. It needs `RayQueryPositionFetchKHR`.
    #[inline] pub fn ray_query_get_intersection_triangle_vertex_positions_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionTriangleVertexPositionsKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpTypeAccelerationStructureKHR`. It needs `RayTracingNV` or `RayTracingKHR` or `RayQueryKHR` or `DisplacementMicromapNV`, and `SPV_NV_ray_tracing` or `SPV_KHR_ray_tracing` or `SPV_KHR_ray_query` or `SPV_NV_displacement_micromap`.
    #[inline] pub fn type_acceleration_structure_khr(&mut self) -> Result<Id> { self.make_value(Op::TypeAccelerationStructureKHR, &[]) }
    /// Adds `OpExecuteCallableNV`. It needs `RayTracingNV`, and `SPV_NV_ray_tracing`.
    #[inline] pub fn execute_callable_nv(&mut self, sbt_index: Id, callable_data_id: Id) -> Result<InstructionId> { self.make(Op::ExecuteCallableNV, &[&sbt_index, &callable_data_id]) }
    /// Adds `OpRayQueryGetIntersectionClusterIdNV`. It needs `RayTracingClusterAccelerationStructureNV`.
    #[inline] pub fn ray_query_get_intersection_cluster_id_nv(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionClusterIdNV, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpHitObjectGetClusterIdNV`. It needs `RayTracingClusterAccelerationStructureNV`.
    #[inline] pub fn hit_object_get_cluster_id_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetClusterIdNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetRayTMinEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_ray_t_min_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetRayTMinEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetShaderBindingTableRecordIndexEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_shader_binding_table_record_index_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetShaderBindingTableRecordIndexEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetShaderRecordBufferHandleEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_get_shader_record_buffer_handle_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetShaderRecordBufferHandleEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectIsEmptyEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_is_empty_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectIsEmptyEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectIsHitEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_is_hit_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectIsHitEXT, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectIsMissEXT`. It needs `ShaderInvocationReorderEXT`.
    #[inline] pub fn hit_object_is_miss_ext(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectIsMissEXT, &[&result_type, &hit_object]) }
    /// Adds `OpTypeCooperativeMatrixNV`. It needs `CooperativeMatrixNV`, and `SPV_NV_cooperative_matrix`.
    #[inline] pub fn type_cooperative_matrix_nv(&mut self, component_type: Id, execution: Id, rows: Id, columns: Id) -> Result<Id> { self.make_value(Op::TypeCooperativeMatrixNV, &[&component_type, &execution, &rows, &columns]) }
    /// Adds `OpCooperativeMatrixLoadNV`. It needs `CooperativeMatrixNV`, and `SPV_NV_cooperative_matrix`.
    #[inline] pub fn cooperative_matrix_load_nv(&mut self, result_type: Id, pointer: Id, stride: Id, column_major: Id, memory_access: Option<typed::MemoryAccess>) -> Result<Id> { self.make_value(Op::CooperativeMatrixLoadNV, &[&result_type, &pointer, &stride, &column_major, &memory_access]) }
    /// Adds `OpCooperativeMatrixStoreNV`. It needs `CooperativeMatrixNV`, and `SPV_NV_cooperative_matrix`.
    #[inline] pub fn cooperative_matrix_store_nv(&mut self, pointer: Id, object: Id, stride: Id, column_major: Id, memory_access: Option<typed::MemoryAccess>) -> Result<InstructionId> { self.make(Op::CooperativeMatrixStoreNV, &[&pointer, &object, &stride, &column_major, &memory_access]) }
    /// Adds `OpCooperativeMatrixMulAddNV`. It needs `CooperativeMatrixNV`, and `SPV_NV_cooperative_matrix`.
    #[inline] pub fn cooperative_matrix_mul_add_nv(&mut self, result_type: Id, a: Id, b: Id, c: Id) -> Result<Id> { self.make_value(Op::CooperativeMatrixMulAddNV, &[&result_type, &a, &b, &c]) }
    /// Adds `OpCooperativeMatrixLengthNV`. It needs `CooperativeMatrixNV`, and `SPV_NV_cooperative_matrix`.
    #[inline] pub fn cooperative_matrix_length_nv(&mut self, result_type: Id, ty: Id) -> Result<Id> { self.make_value(Op::CooperativeMatrixLengthNV, &[&result_type, &ty]) }
    /// Adds `OpCooperativeMatrixGetCoordinateEXT`. It needs `CooperativeMatrixGetCoordinateEXT`.
    #[inline] pub fn cooperative_matrix_get_coordinate_ext(&mut self, result_type: Id, matrix: Id, index: Id) -> Result<Id> { self.make_value(Op::CooperativeMatrixGetCoordinateEXT, &[&result_type, &matrix, &index]) }
    /// Adds `OpBeginInvocationInterlockEXT`. It needs `FragmentShaderSampleInterlockEXT` or `FragmentShaderPixelInterlockEXT` or `FragmentShaderShadingRateInterlockEXT`, and `SPV_EXT_fragment_shader_interlock`.
    #[inline] pub fn begin_invocation_interlock_ext(&mut self) -> Result<InstructionId> { self.make(Op::BeginInvocationInterlockEXT, &[]) }
    /// Adds `OpEndInvocationInterlockEXT`. It needs `FragmentShaderSampleInterlockEXT` or `FragmentShaderPixelInterlockEXT` or `FragmentShaderShadingRateInterlockEXT`, and `SPV_EXT_fragment_shader_interlock`.
    #[inline] pub fn end_invocation_interlock_ext(&mut self) -> Result<InstructionId> { self.make(Op::EndInvocationInterlockEXT, &[]) }
    /// Adds `OpCooperativeMatrixReduceEXT`. It needs `CooperativeMatrixReductionsEXT`.
    #[inline] pub fn cooperative_matrix_reduce_ext(&mut self, result_type: Id, matrix: Id, reduce: spec::CooperativeMatrixReduce, combine_func: Id) -> Result<Id> { self.make_value(Op::CooperativeMatrixReduceEXT, &[&result_type, &matrix, &reduce, &combine_func]) }
    /// Adds `OpCooperativeMatrixLoadTensorNV`. It needs `CooperativeMatrixTensorAddressingNV`.
    #[inline] pub fn cooperative_matrix_load_tensor_nv(&mut self, result_type: Id, pointer: Id, object: Id, tensor_layout: Id, memory_operand: typed::MemoryAccess, tensor_addressing_operands: typed::TensorAddressingOperands) -> Result<Id> { self.make_value(Op::CooperativeMatrixLoadTensorNV, &[&result_type, &pointer, &object, &tensor_layout, &memory_operand, &tensor_addressing_operands]) }
    /// Adds `OpCooperativeMatrixStoreTensorNV`. It needs `CooperativeMatrixTensorAddressingNV`.
    #[inline] pub fn cooperative_matrix_store_tensor_nv(&mut self, pointer: Id, object: Id, tensor_layout: Id, memory_operand: typed::MemoryAccess, tensor_addressing_operands: typed::TensorAddressingOperands) -> Result<InstructionId> { self.make(Op::CooperativeMatrixStoreTensorNV, &[&pointer, &object, &tensor_layout, &memory_operand, &tensor_addressing_operands]) }
    /// Adds `OpCooperativeMatrixPerElementOpEXT`. It needs `CooperativeMatrixPerElementOperationsEXT`.
    #[inline] pub fn cooperative_matrix_per_element_op_ext(&mut self, result_type: Id, matrix: Id, func: Id, operands: &[Id]) -> Result<Id> { self.make_value(Op::CooperativeMatrixPerElementOpEXT, &[&result_type, &matrix, &func, &operands]) }
    /// Adds `OpTypeTensorLayoutNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn type_tensor_layout_nv(&mut self, dim: Id, clamp_mode: Id) -> Result<Id> { self.make_value(Op::TypeTensorLayoutNV, &[&dim, &clamp_mode]) }
    /// Adds `OpTypeTensorViewNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn type_tensor_view_nv(&mut self, dim: Id, has_dimensions: Id, ps: &[Id]) -> Result<Id> { self.make_value(Op::TypeTensorViewNV, &[&dim, &has_dimensions, &ps]) }
    /// Adds `OpCreateTensorLayoutNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn create_tensor_layout_nv(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::CreateTensorLayoutNV, &[&result_type]) }
    /// Adds `OpTensorLayoutSetDimensionNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn tensor_layout_set_dimension_nv(&mut self, result_type: Id, tensor_layout: Id, dims: &[Id]) -> Result<Id> { self.make_value(Op::TensorLayoutSetDimensionNV, &[&result_type, &tensor_layout, &dims]) }
    /// Adds `OpTensorLayoutSetStrideNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn tensor_layout_set_stride_nv(&mut self, result_type: Id, tensor_layout: Id, strides: &[Id]) -> Result<Id> { self.make_value(Op::TensorLayoutSetStrideNV, &[&result_type, &tensor_layout, &strides]) }
    /// Adds `OpTensorLayoutSliceNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn tensor_layout_slice_nv(&mut self, result_type: Id, tensor_layout: Id, operands: &[Id]) -> Result<Id> { self.make_value(Op::TensorLayoutSliceNV, &[&result_type, &tensor_layout, &operands]) }
    /// Adds `OpTensorLayoutSetClampValueNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn tensor_layout_set_clamp_value_nv(&mut self, result_type: Id, tensor_layout: Id, value: Id) -> Result<Id> { self.make_value(Op::TensorLayoutSetClampValueNV, &[&result_type, &tensor_layout, &value]) }
    /// Adds `OpCreateTensorViewNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn create_tensor_view_nv(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::CreateTensorViewNV, &[&result_type]) }
    /// Adds `OpTensorViewSetDimensionNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn tensor_view_set_dimension_nv(&mut self, result_type: Id, tensor_view: Id, dims: &[Id]) -> Result<Id> { self.make_value(Op::TensorViewSetDimensionNV, &[&result_type, &tensor_view, &dims]) }
    /// Adds `OpTensorViewSetStrideNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn tensor_view_set_stride_nv(&mut self, result_type: Id, tensor_view: Id, strides: &[Id]) -> Result<Id> { self.make_value(Op::TensorViewSetStrideNV, &[&result_type, &tensor_view, &strides]) }
    /// Adds `OpDemoteToHelperInvocation`. It needs `DemoteToHelperInvocation`, and SPIR-V 1.6.
    #[inline] pub fn demote_to_helper_invocation(&mut self) -> Result<InstructionId> { self.make(Op::DemoteToHelperInvocation, &[]) }
    /// Adds `OpIsHelperInvocationEXT`. It needs `DemoteToHelperInvocation`, and `SPV_EXT_demote_to_helper_invocation`.
    #[inline] pub fn is_helper_invocation_ext(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::IsHelperInvocationEXT, &[&result_type]) }
    /// Adds `OpTensorViewSetClipNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn tensor_view_set_clip_nv(&mut self, result_type: Id, tensor_view: Id, clip_row_offset: Id, clip_row_span: Id, clip_col_offset: Id, clip_col_span: Id) -> Result<Id> { self.make_value(Op::TensorViewSetClipNV, &[&result_type, &tensor_view, &clip_row_offset, &clip_row_span, &clip_col_offset, &clip_col_span]) }
    /// Adds `OpTensorLayoutSetBlockSizeNV`. It needs `TensorAddressingNV`.
    #[inline] pub fn tensor_layout_set_block_size_nv(&mut self, result_type: Id, tensor_layout: Id, block_sizes: &[Id]) -> Result<Id> { self.make_value(Op::TensorLayoutSetBlockSizeNV, &[&result_type, &tensor_layout, &block_sizes]) }
    /// Adds `OpCooperativeMatrixTransposeNV`. It needs `CooperativeMatrixConversionsNV`.
    #[inline] pub fn cooperative_matrix_transpose_nv(&mut self, result_type: Id, matrix: Id) -> Result<Id> { self.make_value(Op::CooperativeMatrixTransposeNV, &[&result_type, &matrix]) }
    /// Adds `OpConvertUToImageNV`. It needs `BindlessTextureNV`.
    #[inline] pub fn convert_u_to_image_nv(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::ConvertUToImageNV, &[&result_type, &operand]) }
    /// Adds `OpConvertUToSamplerNV`. It needs `BindlessTextureNV`.
    #[inline] pub fn convert_u_to_sampler_nv(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::ConvertUToSamplerNV, &[&result_type, &operand]) }
    /// Adds `OpConvertImageToUNV`. It needs `BindlessTextureNV`.
    #[inline] pub fn convert_image_to_unv(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::ConvertImageToUNV, &[&result_type, &operand]) }
    /// Adds `OpConvertSamplerToUNV`. It needs `BindlessTextureNV`.
    #[inline] pub fn convert_sampler_to_unv(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::ConvertSamplerToUNV, &[&result_type, &operand]) }
    /// Adds `OpConvertUToSampledImageNV`. It needs `BindlessTextureNV`.
    #[inline] pub fn convert_u_to_sampled_image_nv(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::ConvertUToSampledImageNV, &[&result_type, &operand]) }
    /// Adds `OpConvertSampledImageToUNV`. It needs `BindlessTextureNV`.
    #[inline] pub fn convert_sampled_image_to_unv(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::ConvertSampledImageToUNV, &[&result_type, &operand]) }
    /// Adds `OpSamplerImageAddressingModeNV`. It needs `BindlessTextureNV`.
    #[inline] pub fn sampler_image_addressing_mode_nv(&mut self, bit_width: u32) -> Result<InstructionId> { self.make(Op::SamplerImageAddressingModeNV, &[&bit_width]) }
    /// Adds `OpRawAccessChainNV`. It needs `RawAccessChainsNV`.
    #[inline] pub fn raw_access_chain_nv(&mut self, result_type: Id, base: Id, byte_stride: Id, element_index: Id, byte_offset: Id, raw_access_chain_operands: Option<spec::RawAccessChainOperands>) -> Result<Id> { self.make_value(Op::RawAccessChainNV, &[&result_type, &base, &byte_stride, &element_index, &byte_offset, &raw_access_chain_operands]) }
    /// Adds `OpRayQueryGetIntersectionSpherePositionNV`. It needs `RayTracingSpheresGeometryNV`.
    #[inline] pub fn ray_query_get_intersection_sphere_position_nv(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionSpherePositionNV, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionSphereRadiusNV`. It needs `RayTracingSpheresGeometryNV`.
    #[inline] pub fn ray_query_get_intersection_sphere_radius_nv(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionSphereRadiusNV, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionLSSPositionsNV`. It needs `RayTracingLinearSweptSpheresGeometryNV`.
    #[inline] pub fn ray_query_get_intersection_lss_positions_nv(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionLSSPositionsNV, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionLSSRadiiNV`. It needs `RayTracingLinearSweptSpheresGeometryNV`.
    #[inline] pub fn ray_query_get_intersection_lss_radii_nv(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionLSSRadiiNV, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionLSSHitValueNV`. It needs `RayTracingLinearSweptSpheresGeometryNV`.
    #[inline] pub fn ray_query_get_intersection_lss_hit_value_nv(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionLSSHitValueNV, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpHitObjectGetSpherePositionNV`. It needs `RayTracingSpheresGeometryNV`.
    #[inline] pub fn hit_object_get_sphere_position_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetSpherePositionNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetSphereRadiusNV`. It needs `RayTracingSpheresGeometryNV`.
    #[inline] pub fn hit_object_get_sphere_radius_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetSphereRadiusNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetLSSPositionsNV`. It needs `RayTracingLinearSweptSpheresGeometryNV`.
    #[inline] pub fn hit_object_get_lss_positions_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetLSSPositionsNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectGetLSSRadiiNV`. It needs `RayTracingLinearSweptSpheresGeometryNV`.
    #[inline] pub fn hit_object_get_lss_radii_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectGetLSSRadiiNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectIsSphereHitNV`. It needs `RayTracingSpheresGeometryNV`.
    #[inline] pub fn hit_object_is_sphere_hit_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectIsSphereHitNV, &[&result_type, &hit_object]) }
    /// Adds `OpHitObjectIsLSSHitNV`. It needs `RayTracingLinearSweptSpheresGeometryNV`.
    #[inline] pub fn hit_object_is_lss_hit_nv(&mut self, result_type: Id, hit_object: Id) -> Result<Id> { self.make_value(Op::HitObjectIsLSSHitNV, &[&result_type, &hit_object]) }
    /// Adds `OpRayQueryIsSphereHitNV`. It needs `RayTracingSpheresGeometryNV`.
    #[inline] pub fn ray_query_is_sphere_hit_nv(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryIsSphereHitNV, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryIsLSSHitNV`. It needs `RayTracingLinearSweptSpheresGeometryNV`.
    #[inline] pub fn ray_query_is_lss_hit_nv(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryIsLSSHitNV, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpSubgroupShuffleINTEL`. It needs `SubgroupShuffleINTEL`.
    #[inline] pub fn subgroup_shuffle_intel(&mut self, result_type: Id, data: Id, invocation_id: Id) -> Result<Id> { self.make_value(Op::SubgroupShuffleINTEL, &[&result_type, &data, &invocation_id]) }
    /// Adds `OpSubgroupShuffleDownINTEL`. It needs `SubgroupShuffleINTEL`.
    #[inline] pub fn subgroup_shuffle_down_intel(&mut self, result_type: Id, current: Id, next: Id, delta: Id) -> Result<Id> { self.make_value(Op::SubgroupShuffleDownINTEL, &[&result_type, &current, &next, &delta]) }
    /// Adds `OpSubgroupShuffleUpINTEL`. It needs `SubgroupShuffleINTEL`.
    #[inline] pub fn subgroup_shuffle_up_intel(&mut self, result_type: Id, previous: Id, current: Id, delta: Id) -> Result<Id> { self.make_value(Op::SubgroupShuffleUpINTEL, &[&result_type, &previous, &current, &delta]) }
    /// Adds `OpSubgroupShuffleXorINTEL`. It needs `SubgroupShuffleINTEL`.
    #[inline] pub fn subgroup_shuffle_xor_intel(&mut self, result_type: Id, data: Id, value: Id) -> Result<Id> { self.make_value(Op::SubgroupShuffleXorINTEL, &[&result_type, &data, &value]) }
    /// Adds `OpSubgroupBlockReadINTEL`. It needs `SubgroupBufferBlockIOINTEL`.
    #[inline] pub fn subgroup_block_read_intel(&mut self, result_type: Id, ptr: Id) -> Result<Id> { self.make_value(Op::SubgroupBlockReadINTEL, &[&result_type, &ptr]) }
    /// Adds `OpSubgroupBlockWriteINTEL`. It needs `SubgroupBufferBlockIOINTEL`.
    #[inline] pub fn subgroup_block_write_intel(&mut self, ptr: Id, data: Id) -> Result<InstructionId> { self.make(Op::SubgroupBlockWriteINTEL, &[&ptr, &data]) }
    /// Adds `OpSubgroupImageBlockReadINTEL`. It needs `SubgroupImageBlockIOINTEL`.
    #[inline] pub fn subgroup_image_block_read_intel(&mut self, result_type: Id, image: Id, coordinate: Id) -> Result<Id> { self.make_value(Op::SubgroupImageBlockReadINTEL, &[&result_type, &image, &coordinate]) }
    /// Adds `OpSubgroupImageBlockWriteINTEL`. It needs `SubgroupImageBlockIOINTEL`.
    #[inline] pub fn subgroup_image_block_write_intel(&mut self, image: Id, coordinate: Id, data: Id) -> Result<InstructionId> { self.make(Op::SubgroupImageBlockWriteINTEL, &[&image, &coordinate, &data]) }
    /// Adds `OpSubgroupImageMediaBlockReadINTEL`. It needs `SubgroupImageMediaBlockIOINTEL`.
    #[inline] pub fn subgroup_image_media_block_read_intel(&mut self, result_type: Id, image: Id, coordinate: Id, width: Id, height: Id) -> Result<Id> { self.make_value(Op::SubgroupImageMediaBlockReadINTEL, &[&result_type, &image, &coordinate, &width, &height]) }
    /// Adds `OpSubgroupImageMediaBlockWriteINTEL`. It needs `SubgroupImageMediaBlockIOINTEL`.
    #[inline] pub fn subgroup_image_media_block_write_intel(&mut self, image: Id, coordinate: Id, width: Id, height: Id, data: Id) -> Result<InstructionId> { self.make(Op::SubgroupImageMediaBlockWriteINTEL, &[&image, &coordinate, &width, &height, &data]) }
    /// Adds `OpUCountLeadingZerosINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn u_count_leading_zeros_intel(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::UCountLeadingZerosINTEL, &[&result_type, &operand]) }
    /// Adds `OpUCountTrailingZerosINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn u_count_trailing_zeros_intel(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::UCountTrailingZerosINTEL, &[&result_type, &operand]) }
    /// Adds `OpAbsISubINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn abs_i_sub_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::AbsISubINTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpAbsUSubINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn abs_u_sub_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::AbsUSubINTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpIAddSatINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn i_add_sat_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::IAddSatINTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpUAddSatINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn u_add_sat_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::UAddSatINTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpIAverageINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn i_average_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::IAverageINTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpUAverageINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn u_average_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::UAverageINTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpIAverageRoundedINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn i_average_rounded_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::IAverageRoundedINTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpUAverageRoundedINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn u_average_rounded_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::UAverageRoundedINTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpISubSatINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn i_sub_sat_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::ISubSatINTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpUSubSatINTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn u_sub_sat_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::USubSatINTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpIMul32x16INTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn i_mul32x16_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::IMul32x16INTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpUMul32x16INTEL`. It needs `IntegerFunctions2INTEL`.
    #[inline] pub fn u_mul32x16_intel(&mut self, result_type: Id, operand_1: Id, operand_2: Id) -> Result<Id> { self.make_value(Op::UMul32x16INTEL, &[&result_type, &operand_1, &operand_2]) }
    /// Adds `OpConstantFunctionPointerINTEL`. It needs `FunctionPointersINTEL`, and `SPV_INTEL_function_pointers`.
    #[inline] pub fn constant_function_pointer_intel(&mut self, result_type: Id, function: Id) -> Result<Id> { self.make_value(Op::ConstantFunctionPointerINTEL, &[&result_type, &function]) }
    /// Adds `OpFunctionPointerCallINTEL`. It needs `FunctionPointersINTEL`, and `SPV_INTEL_function_pointers`.
    #[inline] pub fn function_pointer_call_intel(&mut self, result_type: Id, operand_1s: &[Id]) -> Result<Id> { self.make_value(Op::FunctionPointerCallINTEL, &[&result_type, &operand_1s]) }
    /// Adds `OpAsmTargetINTEL`. It needs `AsmINTEL`.
    #[inline] pub fn asm_target_intel(&mut self, asm_target: &str) -> Result<Id> { self.make_value(Op::AsmTargetINTEL, &[&asm_target]) }
    /// Adds `OpAsmINTEL`. It needs `AsmINTEL`.
    #[inline] pub fn asm_intel(&mut self, result_type: Id, asm_type: Id, target: Id, asm_instructions: &str, constraints: &str) -> Result<Id> { self.make_value(Op::AsmINTEL, &[&result_type, &asm_type, &target, &asm_instructions, &constraints]) }
    /// Adds `OpAsmCallINTEL`. It needs `AsmINTEL`.
    #[inline] pub fn asm_call_intel(&mut self, result_type: Id, asm: Id, arguments: &[Id]) -> Result<Id> { self.make_value(Op::AsmCallINTEL, &[&result_type, &asm, &arguments]) }
    /// Adds `OpAtomicFMinEXT`. It needs `AtomicFloat16MinMaxEXT` or `AtomicFloat32MinMaxEXT` or `AtomicFloat64MinMaxEXT` or `AtomicFloat16VectorNV`.
    #[inline] pub fn atomic_f_min_ext(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicFMinEXT, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAtomicFMaxEXT`. It needs `AtomicFloat16MinMaxEXT` or `AtomicFloat32MinMaxEXT` or `AtomicFloat64MinMaxEXT` or `AtomicFloat16VectorNV`.
    #[inline] pub fn atomic_f_max_ext(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicFMaxEXT, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpAssumeTrueKHR`. It needs `ExpectAssumeKHR`, and `SPV_KHR_expect_assume`.
    #[inline] pub fn assume_true_khr(&mut self, condition: Id) -> Result<InstructionId> { self.make(Op::AssumeTrueKHR, &[&condition]) }
    /// Adds `OpExpectKHR`. It needs `ExpectAssumeKHR`, and `SPV_KHR_expect_assume`.
    #[inline] pub fn expect_khr(&mut self, result_type: Id, value: Id, expected_value: Id) -> Result<Id> { self.make_value(Op::ExpectKHR, &[&result_type, &value, &expected_value]) }
    /// Adds `OpDecorateString`. It needs `SPV_GOOGLE_decorate_string` or `SPV_GOOGLE_hlsl_functionality1` or SPIR-V 1.4.
    #[inline] pub fn decorate_string(&mut self, target: Id, decoration: typed::Decoration) -> Result<InstructionId> { self.make(Op::DecorateString, &[&target, &decoration]) }
    /// Adds `OpMemberDecorateString`. It needs `SPV_GOOGLE_decorate_string` or `SPV_GOOGLE_hlsl_functionality1` or SPIR-V 1.4.
    #[inline] pub fn member_decorate_string(&mut self, struct_type: Id, member: u32, decoration: typed::Decoration) -> Result<InstructionId> { self.make(Op::MemberDecorateString, &[&struct_type, &member, &decoration]) }
    /// Adds `OpVmeImageINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn vme_image_intel(&mut self, result_type: Id, image_type: Id, sampler: Id) -> Result<Id> { self.make_value(Op::VmeImageINTEL, &[&result_type, &image_type, &sampler]) }
    /// Adds `OpTypeVmeImageINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_vme_image_intel(&mut self, image_type: Id) -> Result<Id> { self.make_value(Op::TypeVmeImageINTEL, &[&image_type]) }
    /// Adds `OpTypeAvcImePayloadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_ime_payload_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcImePayloadINTEL, &[]) }
    /// Adds `OpTypeAvcRefPayloadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_ref_payload_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcRefPayloadINTEL, &[]) }
    /// Adds `OpTypeAvcSicPayloadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_sic_payload_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcSicPayloadINTEL, &[]) }
    /// Adds `OpTypeAvcMcePayloadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_mce_payload_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcMcePayloadINTEL, &[]) }
    /// Adds `OpTypeAvcMceResultINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_mce_result_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcMceResultINTEL, &[]) }
    /// Adds `OpTypeAvcImeResultINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_ime_result_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcImeResultINTEL, &[]) }
    /// Adds `OpTypeAvcImeResultSingleReferenceStreamoutINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_ime_result_single_reference_streamout_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcImeResultSingleReferenceStreamoutINTEL, &[]) }
    /// Adds `OpTypeAvcImeResultDualReferenceStreamoutINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_ime_result_dual_reference_streamout_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcImeResultDualReferenceStreamoutINTEL, &[]) }
    /// Adds `OpTypeAvcImeSingleReferenceStreaminINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_ime_single_reference_streamin_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcImeSingleReferenceStreaminINTEL, &[]) }
    /// Adds `OpTypeAvcImeDualReferenceStreaminINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_ime_dual_reference_streamin_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcImeDualReferenceStreaminINTEL, &[]) }
    /// Adds `OpTypeAvcRefResultINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_ref_result_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcRefResultINTEL, &[]) }
    /// Adds `OpTypeAvcSicResultINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn type_avc_sic_result_intel(&mut self) -> Result<Id> { self.make_value(Op::TypeAvcSicResultINTEL, &[]) }
    /// Adds `OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_inter_base_multi_reference_penalty_intel(&mut self, result_type: Id, slice_type: Id, qp: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL, &[&result_type, &slice_type, &qp]) }
    /// Adds `OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_set_inter_base_multi_reference_penalty_intel(&mut self, result_type: Id, reference_base_penalty: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL, &[&result_type, &reference_base_penalty, &payload]) }
    /// Adds `OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_inter_shape_penalty_intel(&mut self, result_type: Id, slice_type: Id, qp: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultInterShapePenaltyINTEL, &[&result_type, &slice_type, &qp]) }
    /// Adds `OpSubgroupAvcMceSetInterShapePenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_set_inter_shape_penalty_intel(&mut self, result_type: Id, packed_shape_penalty: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceSetInterShapePenaltyINTEL, &[&result_type, &packed_shape_penalty, &payload]) }
    /// Adds `OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_inter_direction_penalty_intel(&mut self, result_type: Id, slice_type: Id, qp: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL, &[&result_type, &slice_type, &qp]) }
    /// Adds `OpSubgroupAvcMceSetInterDirectionPenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_set_inter_direction_penalty_intel(&mut self, result_type: Id, direction_cost: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceSetInterDirectionPenaltyINTEL, &[&result_type, &direction_cost, &payload]) }
    /// Adds `OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_intra_luma_shape_penalty_intel(&mut self, result_type: Id, slice_type: Id, qp: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL, &[&result_type, &slice_type, &qp]) }
    /// Adds `OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_inter_motion_vector_cost_table_intel(&mut self, result_type: Id, slice_type: Id, qp: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL, &[&result_type, &slice_type, &qp]) }
    /// Adds `OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_high_penalty_cost_table_intel(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL, &[&result_type]) }
    /// Adds `OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_medium_penalty_cost_table_intel(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL, &[&result_type]) }
    /// Adds `OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_low_penalty_cost_table_intel(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL, &[&result_type]) }
    /// Adds `OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_set_motion_vector_cost_function_intel(&mut self, result_type: Id, packed_cost_center_delta: Id, packed_cost_table: Id, cost_precision: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceSetMotionVectorCostFunctionINTEL, &[&result_type, &packed_cost_center_delta, &packed_cost_table, &cost_precision, &payload]) }
    /// Adds `OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_intra_luma_mode_penalty_intel(&mut self, result_type: Id, slice_type: Id, qp: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL, &[&result_type, &slice_type, &qp]) }
    /// Adds `OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_non_dc_luma_intra_penalty_intel(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL, &[&result_type]) }
    /// Adds `OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_default_intra_chroma_mode_base_penalty_intel(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL, &[&result_type]) }
    /// Adds `OpSubgroupAvcMceSetAcOnlyHaarINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_set_ac_only_haar_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceSetAcOnlyHaarINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_set_source_interlaced_field_polarity_intel(&mut self, result_type: Id, source_field_polarity: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL, &[&result_type, &source_field_polarity, &payload]) }
    /// Adds `OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_set_single_reference_interlaced_field_polarity_intel(&mut self, result_type: Id, reference_field_polarity: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL, &[&result_type, &reference_field_polarity, &payload]) }
    /// Adds `OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_set_dual_reference_interlaced_field_polarities_intel(&mut self, result_type: Id, forward_reference_field_polarity: Id, backward_reference_field_polarity: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL, &[&result_type, &forward_reference_field_polarity, &backward_reference_field_polarity, &payload]) }
    /// Adds `OpSubgroupAvcMceConvertToImePayloadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_convert_to_ime_payload_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceConvertToImePayloadINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceConvertToImeResultINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_convert_to_ime_result_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceConvertToImeResultINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceConvertToRefPayloadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_convert_to_ref_payload_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceConvertToRefPayloadINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceConvertToRefResultINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_convert_to_ref_result_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceConvertToRefResultINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceConvertToSicPayloadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_convert_to_sic_payload_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceConvertToSicPayloadINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceConvertToSicResultINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_convert_to_sic_result_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceConvertToSicResultINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceGetMotionVectorsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_motion_vectors_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetMotionVectorsINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceGetInterDistortionsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_inter_distortions_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetInterDistortionsINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceGetBestInterDistortionsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_best_inter_distortions_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetBestInterDistortionsINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceGetInterMajorShapeINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_inter_major_shape_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetInterMajorShapeINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceGetInterMinorShapeINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_inter_minor_shape_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetInterMinorShapeINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceGetInterDirectionsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_inter_directions_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetInterDirectionsINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceGetInterMotionVectorCountINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_inter_motion_vector_count_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetInterMotionVectorCountINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceGetInterReferenceIdsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_inter_reference_ids_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetInterReferenceIdsINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_mce_get_inter_reference_interlaced_field_polarities_intel(&mut self, result_type: Id, packed_reference_ids: Id, packed_reference_parameter_field_polarities: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL, &[&result_type, &packed_reference_ids, &packed_reference_parameter_field_polarities, &payload]) }
    /// Adds `OpSubgroupAvcImeInitializeINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_initialize_intel(&mut self, result_type: Id, src_coord: Id, partition_mask: Id, sad_adjustment: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeInitializeINTEL, &[&result_type, &src_coord, &partition_mask, &sad_adjustment]) }
    /// Adds `OpSubgroupAvcImeSetSingleReferenceINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_set_single_reference_intel(&mut self, result_type: Id, ref_offset: Id, search_window_config: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeSetSingleReferenceINTEL, &[&result_type, &ref_offset, &search_window_config, &payload]) }
    /// Adds `OpSubgroupAvcImeSetDualReferenceINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_set_dual_reference_intel(&mut self, result_type: Id, fwd_ref_offset: Id, bwd_ref_offset: Id, search_window_config: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeSetDualReferenceINTEL, &[&result_type, &fwd_ref_offset, &bwd_ref_offset, &search_window_config, &payload]) }
    /// Adds `OpSubgroupAvcImeRefWindowSizeINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_ref_window_size_intel(&mut self, result_type: Id, search_window_config: Id, dual_ref: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeRefWindowSizeINTEL, &[&result_type, &search_window_config, &dual_ref]) }
    /// Adds `OpSubgroupAvcImeAdjustRefOffsetINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_adjust_ref_offset_intel(&mut self, result_type: Id, ref_offset: Id, src_coord: Id, ref_window_size: Id, image_size: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeAdjustRefOffsetINTEL, &[&result_type, &ref_offset, &src_coord, &ref_window_size, &image_size]) }
    /// Adds `OpSubgroupAvcImeConvertToMcePayloadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_convert_to_mce_payload_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeConvertToMcePayloadINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcImeSetMaxMotionVectorCountINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_set_max_motion_vector_count_intel(&mut self, result_type: Id, max_motion_vector_count: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeSetMaxMotionVectorCountINTEL, &[&result_type, &max_motion_vector_count, &payload]) }
    /// Adds `OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_set_unidirectional_mix_disable_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeSetUnidirectionalMixDisableINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_set_early_search_termination_threshold_intel(&mut self, result_type: Id, threshold: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL, &[&result_type, &threshold, &payload]) }
    /// Adds `OpSubgroupAvcImeSetWeightedSadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_set_weighted_sad_intel(&mut self, result_type: Id, packed_sad_weights: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeSetWeightedSadINTEL, &[&result_type, &packed_sad_weights, &payload]) }
    /// Adds `OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_evaluate_with_single_reference_intel(&mut self, result_type: Id, src_image: Id, ref_image: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeEvaluateWithSingleReferenceINTEL, &[&result_type, &src_image, &ref_image, &payload]) }
    /// Adds `OpSubgroupAvcImeEvaluateWithDualReferenceINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_evaluate_with_dual_reference_intel(&mut self, result_type: Id, src_image: Id, fwd_ref_image: Id, bwd_ref_image: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeEvaluateWithDualReferenceINTEL, &[&result_type, &src_image, &fwd_ref_image, &bwd_ref_image, &payload]) }
    /// Adds `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_evaluate_with_single_reference_streamin_intel(&mut self, result_type: Id, src_image: Id, ref_image: Id, payload: Id, streamin_components: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL, &[&result_type, &src_image, &ref_image, &payload, &streamin_components]) }
    /// Adds `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_evaluate_with_dual_reference_streamin_intel(&mut self, result_type: Id, src_image: Id, fwd_ref_image: Id, bwd_ref_image: Id, payload: Id, streamin_components: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL, &[&result_type, &src_image, &fwd_ref_image, &bwd_ref_image, &payload, &streamin_components]) }
    /// Adds `OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_evaluate_with_single_reference_streamout_intel(&mut self, result_type: Id, src_image: Id, ref_image: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL, &[&result_type, &src_image, &ref_image, &payload]) }
    /// Adds `OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_evaluate_with_dual_reference_streamout_intel(&mut self, result_type: Id, src_image: Id, fwd_ref_image: Id, bwd_ref_image: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL, &[&result_type, &src_image, &fwd_ref_image, &bwd_ref_image, &payload]) }
    /// Adds `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_evaluate_with_single_reference_streaminout_intel(&mut self, result_type: Id, src_image: Id, ref_image: Id, payload: Id, streamin_components: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL, &[&result_type, &src_image, &ref_image, &payload, &streamin_components]) }
    /// Adds `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_evaluate_with_dual_reference_streaminout_intel(&mut self, result_type: Id, src_image: Id, fwd_ref_image: Id, bwd_ref_image: Id, payload: Id, streamin_components: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL, &[&result_type, &src_image, &fwd_ref_image, &bwd_ref_image, &payload, &streamin_components]) }
    /// Adds `OpSubgroupAvcImeConvertToMceResultINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_convert_to_mce_result_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeConvertToMceResultINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcImeGetSingleReferenceStreaminINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_single_reference_streamin_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetSingleReferenceStreaminINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcImeGetDualReferenceStreaminINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_dual_reference_streamin_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetDualReferenceStreaminINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_strip_single_reference_streamout_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeStripSingleReferenceStreamoutINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcImeStripDualReferenceStreamoutINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_strip_dual_reference_streamout_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeStripDualReferenceStreamoutINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_streamout_single_reference_major_shape_motion_vectors_intel(&mut self, result_type: Id, payload: Id, major_shape: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL, &[&result_type, &payload, &major_shape]) }
    /// Adds `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_streamout_single_reference_major_shape_distortions_intel(&mut self, result_type: Id, payload: Id, major_shape: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL, &[&result_type, &payload, &major_shape]) }
    /// Adds `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_streamout_single_reference_major_shape_reference_ids_intel(&mut self, result_type: Id, payload: Id, major_shape: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL, &[&result_type, &payload, &major_shape]) }
    /// Adds `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_streamout_dual_reference_major_shape_motion_vectors_intel(&mut self, result_type: Id, payload: Id, major_shape: Id, direction: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL, &[&result_type, &payload, &major_shape, &direction]) }
    /// Adds `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_streamout_dual_reference_major_shape_distortions_intel(&mut self, result_type: Id, payload: Id, major_shape: Id, direction: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL, &[&result_type, &payload, &major_shape, &direction]) }
    /// Adds `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_streamout_dual_reference_major_shape_reference_ids_intel(&mut self, result_type: Id, payload: Id, major_shape: Id, direction: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL, &[&result_type, &payload, &major_shape, &direction]) }
    /// Adds `OpSubgroupAvcImeGetBorderReachedINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_border_reached_intel(&mut self, result_type: Id, image_select: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetBorderReachedINTEL, &[&result_type, &image_select, &payload]) }
    /// Adds `OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_truncated_search_indication_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetTruncatedSearchIndicationINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_unidirectional_early_search_termination_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_weighting_pattern_minimum_motion_vector_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ime_get_weighting_pattern_minimum_distortion_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcFmeInitializeINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_fme_initialize_intel(&mut self, result_type: Id, src_coord: Id, motion_vectors: Id, major_shapes: Id, minor_shapes: Id, direction: Id, pixel_resolution: Id, sad_adjustment: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcFmeInitializeINTEL, &[&result_type, &src_coord, &motion_vectors, &major_shapes, &minor_shapes, &direction, &pixel_resolution, &sad_adjustment]) }
    /// Adds `OpSubgroupAvcBmeInitializeINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_bme_initialize_intel(&mut self, result_type: Id, src_coord: Id, motion_vectors: Id, major_shapes: Id, minor_shapes: Id, direction: Id, pixel_resolution: Id, bidirectional_weight: Id, sad_adjustment: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcBmeInitializeINTEL, &[&result_type, &src_coord, &motion_vectors, &major_shapes, &minor_shapes, &direction, &pixel_resolution, &bidirectional_weight, &sad_adjustment]) }
    /// Adds `OpSubgroupAvcRefConvertToMcePayloadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ref_convert_to_mce_payload_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcRefConvertToMcePayloadINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcRefSetBidirectionalMixDisableINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ref_set_bidirectional_mix_disable_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcRefSetBidirectionalMixDisableINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcRefSetBilinearFilterEnableINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ref_set_bilinear_filter_enable_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcRefSetBilinearFilterEnableINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ref_evaluate_with_single_reference_intel(&mut self, result_type: Id, src_image: Id, ref_image: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcRefEvaluateWithSingleReferenceINTEL, &[&result_type, &src_image, &ref_image, &payload]) }
    /// Adds `OpSubgroupAvcRefEvaluateWithDualReferenceINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ref_evaluate_with_dual_reference_intel(&mut self, result_type: Id, src_image: Id, fwd_ref_image: Id, bwd_ref_image: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcRefEvaluateWithDualReferenceINTEL, &[&result_type, &src_image, &fwd_ref_image, &bwd_ref_image, &payload]) }
    /// Adds `OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ref_evaluate_with_multi_reference_intel(&mut self, result_type: Id, src_image: Id, packed_reference_ids: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcRefEvaluateWithMultiReferenceINTEL, &[&result_type, &src_image, &packed_reference_ids, &payload]) }
    /// Adds `OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ref_evaluate_with_multi_reference_interlaced_intel(&mut self, result_type: Id, src_image: Id, packed_reference_ids: Id, packed_reference_field_polarities: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL, &[&result_type, &src_image, &packed_reference_ids, &packed_reference_field_polarities, &payload]) }
    /// Adds `OpSubgroupAvcRefConvertToMceResultINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_ref_convert_to_mce_result_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcRefConvertToMceResultINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicInitializeINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_initialize_intel(&mut self, result_type: Id, src_coord: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicInitializeINTEL, &[&result_type, &src_coord]) }
    /// Adds `OpSubgroupAvcSicConfigureSkcINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_configure_skc_intel(&mut self, result_type: Id, skip_block_partition_type: Id, skip_motion_vector_mask: Id, motion_vectors: Id, bidirectional_weight: Id, sad_adjustment: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicConfigureSkcINTEL, &[&result_type, &skip_block_partition_type, &skip_motion_vector_mask, &motion_vectors, &bidirectional_weight, &sad_adjustment, &payload]) }
    /// Adds `OpSubgroupAvcSicConfigureIpeLumaINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_sic_configure_ipe_luma_intel(&mut self, result_type: Id, luma_intra_partition_mask: Id, intra_neighbour_availabilty: Id, left_edge_luma_pixels: Id, upper_left_corner_luma_pixel: Id, upper_edge_luma_pixels: Id, upper_right_edge_luma_pixels: Id, sad_adjustment: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicConfigureIpeLumaINTEL, &[&result_type, &luma_intra_partition_mask, &intra_neighbour_availabilty, &left_edge_luma_pixels, &upper_left_corner_luma_pixel, &upper_edge_luma_pixels, &upper_right_edge_luma_pixels, &sad_adjustment, &payload]) }
    /// Adds `OpSubgroupAvcSicConfigureIpeLumaChromaINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
    #[inline] pub fn subgroup_avc_sic_configure_ipe_luma_chroma_intel(&mut self, result_type: Id, luma_intra_partition_mask: Id, intra_neighbour_availabilty: Id, left_edge_luma_pixels: Id, upper_left_corner_luma_pixel: Id, upper_edge_luma_pixels: Id, upper_right_edge_luma_pixels: Id, left_edge_chroma_pixels: Id, upper_left_corner_chroma_pixel: Id, upper_edge_chroma_pixels: Id, sad_adjustment: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicConfigureIpeLumaChromaINTEL, &[&result_type, &luma_intra_partition_mask, &intra_neighbour_availabilty, &left_edge_luma_pixels, &upper_left_corner_luma_pixel, &upper_edge_luma_pixels, &upper_right_edge_luma_pixels, &left_edge_chroma_pixels, &upper_left_corner_chroma_pixel, &upper_edge_chroma_pixels, &sad_adjustment, &payload]) }
    /// Adds `OpSubgroupAvcSicGetMotionVectorMaskINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_get_motion_vector_mask_intel(&mut self, result_type: Id, skip_block_partition_type: Id, direction: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicGetMotionVectorMaskINTEL, &[&result_type, &skip_block_partition_type, &direction]) }
    /// Adds `OpSubgroupAvcSicConvertToMcePayloadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_convert_to_mce_payload_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicConvertToMcePayloadINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_set_intra_luma_shape_penalty_intel(&mut self, result_type: Id, packed_shape_penalty: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicSetIntraLumaShapePenaltyINTEL, &[&result_type, &packed_shape_penalty, &payload]) }
    /// Adds `OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_sic_set_intra_luma_mode_cost_function_intel(&mut self, result_type: Id, luma_mode_penalty: Id, luma_packed_neighbor_modes: Id, luma_packed_non_dc_penalty: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL, &[&result_type, &luma_mode_penalty, &luma_packed_neighbor_modes, &luma_packed_non_dc_penalty, &payload]) }
    /// Adds `OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
    #[inline] pub fn subgroup_avc_sic_set_intra_chroma_mode_cost_function_intel(&mut self, result_type: Id, chroma_mode_base_penalty: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL, &[&result_type, &chroma_mode_base_penalty, &payload]) }
    /// Adds `OpSubgroupAvcSicSetBilinearFilterEnableINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_set_bilinear_filter_enable_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicSetBilinearFilterEnableINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_set_skc_forward_transform_enable_intel(&mut self, result_type: Id, packed_sad_coefficients: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicSetSkcForwardTransformEnableINTEL, &[&result_type, &packed_sad_coefficients, &payload]) }
    /// Adds `OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_set_block_based_raw_skip_sad_intel(&mut self, result_type: Id, block_based_skip_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicSetBlockBasedRawSkipSadINTEL, &[&result_type, &block_based_skip_type, &payload]) }
    /// Adds `OpSubgroupAvcSicEvaluateIpeINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_sic_evaluate_ipe_intel(&mut self, result_type: Id, src_image: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicEvaluateIpeINTEL, &[&result_type, &src_image, &payload]) }
    /// Adds `OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_evaluate_with_single_reference_intel(&mut self, result_type: Id, src_image: Id, ref_image: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicEvaluateWithSingleReferenceINTEL, &[&result_type, &src_image, &ref_image, &payload]) }
    /// Adds `OpSubgroupAvcSicEvaluateWithDualReferenceINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_evaluate_with_dual_reference_intel(&mut self, result_type: Id, src_image: Id, fwd_ref_image: Id, bwd_ref_image: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicEvaluateWithDualReferenceINTEL, &[&result_type, &src_image, &fwd_ref_image, &bwd_ref_image, &payload]) }
    /// Adds `OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_evaluate_with_multi_reference_intel(&mut self, result_type: Id, src_image: Id, packed_reference_ids: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicEvaluateWithMultiReferenceINTEL, &[&result_type, &src_image, &packed_reference_ids, &payload]) }
    /// Adds `OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_evaluate_with_multi_reference_interlaced_intel(&mut self, result_type: Id, src_image: Id, packed_reference_ids: Id, packed_reference_field_polarities: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL, &[&result_type, &src_image, &packed_reference_ids, &packed_reference_field_polarities, &payload]) }
    /// Adds `OpSubgroupAvcSicConvertToMceResultINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_convert_to_mce_result_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicConvertToMceResultINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicGetIpeLumaShapeINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_sic_get_ipe_luma_shape_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicGetIpeLumaShapeINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_sic_get_best_ipe_luma_distortion_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicGetBestIpeLumaDistortionINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_get_best_ipe_chroma_distortion_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicGetBestIpeChromaDistortionINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicGetPackedIpeLumaModesINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_sic_get_packed_ipe_luma_modes_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicGetPackedIpeLumaModesINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicGetIpeChromaModeINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationChromaINTEL`.
    #[inline] pub fn subgroup_avc_sic_get_ipe_chroma_mode_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicGetIpeChromaModeINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_sic_get_packed_skc_luma_count_threshold_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL`. It needs `SubgroupAvcMotionEstimationINTEL` or `SubgroupAvcMotionEstimationIntraINTEL`.
    #[inline] pub fn subgroup_avc_sic_get_packed_skc_luma_sum_threshold_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL, &[&result_type, &payload]) }
    /// Adds `OpSubgroupAvcSicGetInterRawSadsINTEL`. It needs `SubgroupAvcMotionEstimationINTEL`.
    #[inline] pub fn subgroup_avc_sic_get_inter_raw_sads_intel(&mut self, result_type: Id, payload: Id) -> Result<Id> { self.make_value(Op::SubgroupAvcSicGetInterRawSadsINTEL, &[&result_type, &payload]) }
    /// Adds `OpVariableLengthArrayINTEL`. It needs `VariableLengthArrayINTEL`.
    #[inline] pub fn variable_length_array_intel(&mut self, result_type: Id, length: Id) -> Result<Id> { self.make_value(Op::VariableLengthArrayINTEL, &[&result_type, &length]) }
    /// Adds `OpSaveMemoryINTEL`. It needs `VariableLengthArrayINTEL`.
    #[inline] pub fn save_memory_intel(&mut self, result_type: Id) -> Result<Id> { self.make_value(Op::SaveMemoryINTEL, &[&result_type]) }
    /// Adds `OpRestoreMemoryINTEL`. It needs `VariableLengthArrayINTEL`.
    #[inline] pub fn restore_memory_intel(&mut self, ptr: Id) -> Result<InstructionId> { self.make(Op::RestoreMemoryINTEL, &[&ptr]) }
    /// Adds `OpArbitraryFloatSinCosPiALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_sin_cos_pi_altera(&mut self, result_type: Id, a: Id, ma: u32, m_result: u32, subnormal: u32, rounding: u32, rounding_accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatSinCosPiALTERA, &[&result_type, &a, &ma, &m_result, &subnormal, &rounding, &rounding_accuracy]) }
    /// Adds `OpArbitraryFloatCastALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_cast_altera(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatCastALTERA, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatCastFromIntALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_cast_from_int_altera(&mut self, result_type: Id, a: Id, mresult: u32, from_sign: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatCastFromIntALTERA, &[&result_type, &a, &mresult, &from_sign, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatCastToIntALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_cast_to_int_altera(&mut self, result_type: Id, a: Id, ma: u32, to_sign: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatCastToIntALTERA, &[&result_type, &a, &ma, &to_sign, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatAddALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_add_altera(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32, m_result: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatAddALTERA, &[&result_type, &a, &ma, &b, &mb, &m_result, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatSubALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_sub_altera(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatSubALTERA, &[&result_type, &a, &ma, &b, &mb, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatMulALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_mul_altera(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatMulALTERA, &[&result_type, &a, &ma, &b, &mb, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatDivALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_div_altera(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatDivALTERA, &[&result_type, &a, &ma, &b, &mb, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatGTALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_gtaltera(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatGTALTERA, &[&result_type, &a, &ma, &b, &mb]) }
    /// Adds `OpArbitraryFloatGEALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_gealtera(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatGEALTERA, &[&result_type, &a, &ma, &b, &mb]) }
    /// Adds `OpArbitraryFloatLTALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_ltaltera(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatLTALTERA, &[&result_type, &a, &ma, &b, &mb]) }
    /// Adds `OpArbitraryFloatLEALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_lealtera(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatLEALTERA, &[&result_type, &a, &ma, &b, &mb]) }
    /// Adds `OpArbitraryFloatEQALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_eqaltera(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatEQALTERA, &[&result_type, &a, &ma, &b, &mb]) }
    /// Adds `OpArbitraryFloatRecipALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_recip_altera(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatRecipALTERA, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatRSqrtALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_r_sqrt_altera(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatRSqrtALTERA, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatCbrtALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_cbrt_altera(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatCbrtALTERA, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatHypotALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_hypot_altera(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatHypotALTERA, &[&result_type, &a, &ma, &b, &mb, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatSqrtALTERA`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_sqrt_altera(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatSqrtALTERA, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatLogINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_log_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatLogINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatLog2INTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_log2_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatLog2INTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatLog10INTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_log10_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatLog10INTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatLog1pINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_log1p_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatLog1pINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatExpINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_exp_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatExpINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatExp2INTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_exp2_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatExp2INTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatExp10INTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_exp10_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatExp10INTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatExpm1INTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_expm1_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatExpm1INTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatSinINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_sin_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatSinINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatCosINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_cos_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatCosINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatSinCosINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_sin_cos_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatSinCosINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatSinPiINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_sin_pi_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatSinPiINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatCosPiINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_cos_pi_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatCosPiINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatASinINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_a_sin_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatASinINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatASinPiINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_a_sin_pi_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatASinPiINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatACosINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_a_cos_intel(&mut self, result_type: Id, a: Id, m1: u32, mout: u32, enable_subnormals: u32, rounding_mode: u32, rounding_accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatACosINTEL, &[&result_type, &a, &m1, &mout, &enable_subnormals, &rounding_mode, &rounding_accuracy]) }
    /// Adds `OpArbitraryFloatACosPiINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_a_cos_pi_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatACosPiINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatATanINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_a_tan_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatATanINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatATanPiINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_a_tan_pi_intel(&mut self, result_type: Id, a: Id, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatATanPiINTEL, &[&result_type, &a, &ma, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatATan2INTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_a_tan2_intel(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatATan2INTEL, &[&result_type, &a, &ma, &b, &mb, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatPowINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_pow_intel(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatPowINTEL, &[&result_type, &a, &ma, &b, &mb, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatPowRINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_pow_rintel(&mut self, result_type: Id, a: Id, ma: u32, b: Id, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatPowRINTEL, &[&result_type, &a, &ma, &b, &mb, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpArbitraryFloatPowNINTEL`. It needs `ArbitraryPrecisionFloatingPointALTERA`.
    #[inline] pub fn arbitrary_float_pow_nintel(&mut self, result_type: Id, a: Id, ma: u32, b: Id, sign_of_b: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32) -> Result<Id> { self.make_value(Op::ArbitraryFloatPowNINTEL, &[&result_type, &a, &ma, &b, &sign_of_b, &mresult, &subnormal, &rounding, &accuracy]) }
    /// Adds `OpLoopControlINTEL`. It needs `UnstructuredLoopControlsINTEL`, and `SPV_INTEL_unstructured_loop_controls`.
    #[inline] pub fn loop_control_intel(&mut self, loop_control_parameters: &[u32]) -> Result<InstructionId> { self.make(Op::LoopControlINTEL, &[&loop_control_parameters]) }
    /// Adds `OpAliasDomainDeclINTEL`. It needs `MemoryAccessAliasingINTEL`, and `SPV_INTEL_memory_access_aliasing`.
    #[inline] pub fn alias_domain_decl_intel(&mut self, name: Option<Id>) -> Result<Id> { self.make_value(Op::AliasDomainDeclINTEL, &[&name]) }
    /// Adds `OpAliasScopeDeclINTEL`. It needs `MemoryAccessAliasingINTEL`, and `SPV_INTEL_memory_access_aliasing`.
    #[inline] pub fn alias_scope_decl_intel(&mut self, alias_domain: Id, name: Option<Id>) -> Result<Id> { self.make_value(Op::AliasScopeDeclINTEL, &[&alias_domain, &name]) }
    /// Adds `OpAliasScopeListDeclINTEL`. It needs `MemoryAccessAliasingINTEL`, and `SPV_INTEL_memory_access_aliasing`.
    #[inline] pub fn alias_scope_list_decl_intel(&mut self, alias_scopes: &[Id]) -> Result<Id> { self.make_value(Op::AliasScopeListDeclINTEL, &[&alias_scopes]) }
    /// Adds `OpFixedSqrtALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_sqrt_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedSqrtALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpFixedRecipALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_recip_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedRecipALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpFixedRsqrtALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_rsqrt_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedRsqrtALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpFixedSinALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_sin_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedSinALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpFixedCosALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_cos_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedCosALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpFixedSinCosALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_sin_cos_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedSinCosALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpFixedSinPiALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_sin_pi_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedSinPiALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpFixedCosPiALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_cos_pi_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedCosPiALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpFixedSinCosPiALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_sin_cos_pi_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedSinCosPiALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpFixedLogALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_log_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedLogALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpFixedExpALTERA`. It needs `ArbitraryPrecisionFixedPointALTERA`.
    #[inline] pub fn fixed_exp_altera(&mut self, result_type: Id, input: Id, s: u32, i: u32, r_i: u32, q: u32, o: u32) -> Result<Id> { self.make_value(Op::FixedExpALTERA, &[&result_type, &input, &s, &i, &r_i, &q, &o]) }
    /// Adds `OpPtrCastToCrossWorkgroupALTERA`. It needs `USMStorageClassesALTERA`.
    #[inline] pub fn ptr_cast_to_cross_workgroup_altera(&mut self, result_type: Id, pointer: Id) -> Result<Id> { self.make_value(Op::PtrCastToCrossWorkgroupALTERA, &[&result_type, &pointer]) }
    /// Adds `OpCrossWorkgroupCastToPtrALTERA`. It needs `USMStorageClassesALTERA`.
    #[inline] pub fn cross_workgroup_cast_to_ptr_altera(&mut self, result_type: Id, pointer: Id) -> Result<Id> { self.make_value(Op::CrossWorkgroupCastToPtrALTERA, &[&result_type, &pointer]) }
    /// Adds `OpReadPipeBlockingALTERA`. It needs `BlockingPipesALTERA`.
    #[inline] pub fn read_pipe_blocking_altera(&mut self, pipe: Id, pointer: Id, packet_size: Id, packet_alignment: Id) -> Result<InstructionId> { self.make(Op::ReadPipeBlockingALTERA, &[&pipe, &pointer, &packet_size, &packet_alignment]) }
    /// Adds `OpWritePipeBlockingALTERA`. It needs `BlockingPipesALTERA`.
    #[inline] pub fn write_pipe_blocking_altera(&mut self, pipe: Id, pointer: Id, packet_size: Id, packet_alignment: Id) -> Result<InstructionId> { self.make(Op::WritePipeBlockingALTERA, &[&pipe, &pointer, &packet_size, &packet_alignment]) }
    /// Adds `OpFPGARegALTERA`. It needs `FPGARegALTERA`.
    #[inline] pub fn fpga_reg_altera(&mut self, result_type: Id, input: Id) -> Result<Id> { self.make_value(Op::FPGARegALTERA, &[&result_type, &input]) }
    /// Adds `OpRayQueryGetRayTMinKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_ray_t_min_khr(&mut self, result_type: Id, ray_query: Id) -> Result<Id> { self.make_value(Op::RayQueryGetRayTMinKHR, &[&result_type, &ray_query]) }
    /// Adds `OpRayQueryGetRayFlagsKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_ray_flags_khr(&mut self, result_type: Id, ray_query: Id) -> Result<Id> { self.make_value(Op::RayQueryGetRayFlagsKHR, &[&result_type, &ray_query]) }
    /// Adds `OpRayQueryGetIntersectionTKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_tkhr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionTKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionInstanceCustomIndexKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_instance_custom_index_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionInstanceCustomIndexKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionInstanceIdKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_instance_id_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionInstanceIdKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_instance_shader_binding_table_record_offset_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionGeometryIndexKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_geometry_index_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionGeometryIndexKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionPrimitiveIndexKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_primitive_index_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionPrimitiveIndexKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionBarycentricsKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_barycentrics_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionBarycentricsKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionFrontFaceKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_front_face_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionFrontFaceKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionCandidateAABBOpaqueKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_candidate_aabb_opaque_khr(&mut self, result_type: Id, ray_query: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionCandidateAABBOpaqueKHR, &[&result_type, &ray_query]) }
    /// Adds `OpRayQueryGetIntersectionObjectRayDirectionKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_object_ray_direction_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionObjectRayDirectionKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionObjectRayOriginKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_object_ray_origin_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionObjectRayOriginKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetWorldRayDirectionKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_world_ray_direction_khr(&mut self, result_type: Id, ray_query: Id) -> Result<Id> { self.make_value(Op::RayQueryGetWorldRayDirectionKHR, &[&result_type, &ray_query]) }
    /// Adds `OpRayQueryGetWorldRayOriginKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_world_ray_origin_khr(&mut self, result_type: Id, ray_query: Id) -> Result<Id> { self.make_value(Op::RayQueryGetWorldRayOriginKHR, &[&result_type, &ray_query]) }
    /// Adds `OpRayQueryGetIntersectionObjectToWorldKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_object_to_world_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionObjectToWorldKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpRayQueryGetIntersectionWorldToObjectKHR`. It needs `RayQueryKHR`, and `SPV_KHR_ray_query`.
    #[inline] pub fn ray_query_get_intersection_world_to_object_khr(&mut self, result_type: Id, ray_query: Id, intersection: Id) -> Result<Id> { self.make_value(Op::RayQueryGetIntersectionWorldToObjectKHR, &[&result_type, &ray_query, &intersection]) }
    /// Adds `OpAtomicFAddEXT`. It needs `AtomicFloat16AddEXT` or `AtomicFloat32AddEXT` or `AtomicFloat64AddEXT` or `AtomicFloat16VectorNV`, and `SPV_EXT_shader_atomic_float_add`.
    #[inline] pub fn atomic_f_add_ext(&mut self, result_type: Id, pointer: Id, memory: Id, semantics: Id, value: Id) -> Result<Id> { self.make_value(Op::AtomicFAddEXT, &[&result_type, &pointer, &memory, &semantics, &value]) }
    /// Adds `OpTypeBufferSurfaceINTEL`. It needs `VectorComputeINTEL`.
    #[inline] pub fn type_buffer_surface_intel(&mut self, access_qualifier: spec::AccessQualifier) -> Result<Id> { self.make_value(Op::TypeBufferSurfaceINTEL, &[&access_qualifier]) }
    /// Adds `OpTypeStructContinuedINTEL`. It needs `LongCompositesINTEL`.
    #[inline] pub fn type_struct_continued_intel(&mut self, member_types: &[Id]) -> Result<InstructionId> { self.make(Op::TypeStructContinuedINTEL, &[&member_types]) }
    /// Adds `OpConstantCompositeContinuedINTEL`. It needs `LongCompositesINTEL`.
    #[inline] pub fn constant_composite_continued_intel(&mut self, constituents: &[Id]) -> Result<InstructionId> { self.make(Op::ConstantCompositeContinuedINTEL, &[&constituents]) }
    /// Adds `OpSpecConstantCompositeContinuedINTEL`. It needs `LongCompositesINTEL`.
    #[inline] pub fn spec_constant_composite_continued_intel(&mut self, constituents: &[Id]) -> Result<InstructionId> { self.make(Op::SpecConstantCompositeContinuedINTEL, &[&constituents]) }
    /// Adds `OpCompositeConstructContinuedINTEL`. It needs `LongCompositesINTEL`.
    #[inline] pub fn composite_construct_continued_intel(&mut self, constituents: &[Id]) -> Result<InstructionId> { self.make(Op::CompositeConstructContinuedINTEL, &[&constituents]) }
    /// Adds `OpConvertFToBF16INTEL`. It needs `BFloat16ConversionINTEL`.
    #[inline] pub fn convert_f_to_bf16_intel(&mut self, result_type: Id, float_value: Id) -> Result<Id> { self.make_value(Op::ConvertFToBF16INTEL, &[&result_type, &float_value]) }
    /// Adds `OpConvertBF16ToFINTEL`. It needs `BFloat16ConversionINTEL`.
    #[inline] pub fn convert_bf16_to_fintel(&mut self, result_type: Id, b_float16_value: Id) -> Result<Id> { self.make_value(Op::ConvertBF16ToFINTEL, &[&result_type, &b_float16_value]) }
    /// Adds `OpControlBarrierArriveEXT`. It needs `SplitBarrierEXT`.
    #[inline] pub fn control_barrier_arrive_ext(&mut self, execution: Id, memory: Id, semantics: Id) -> Result<InstructionId> { self.make(Op::ControlBarrierArriveEXT, &[&execution, &memory, &semantics]) }
    /// Adds `OpControlBarrierWaitEXT`. It needs `SplitBarrierEXT`.
    #[inline] pub fn control_barrier_wait_ext(&mut self, execution: Id, memory: Id, semantics: Id) -> Result<InstructionId> { self.make(Op::ControlBarrierWaitEXT, &[&execution, &memory, &semantics]) }
    /// Adds `OpArithmeticFenceEXT`. It needs `ArithmeticFenceEXT`.
    #[inline] pub fn arithmetic_fence_ext(&mut self, result_type: Id, target: Id) -> Result<Id> { self.make_value(Op::ArithmeticFenceEXT, &[&result_type, &target]) }
    /// Adds `OpTaskSequenceCreateALTERA`. It needs `TaskSequenceALTERA`.
    #[inline] pub fn task_sequence_create_altera(&mut self, result_type: Id, function: Id, pipelined: u32, use_stall_enable_clusters: u32, get_capacity: u32, async_capacity: u32) -> Result<Id> { self.make_value(Op::TaskSequenceCreateALTERA, &[&result_type, &function, &pipelined, &use_stall_enable_clusters, &get_capacity, &async_capacity]) }
    /// Adds `OpTaskSequenceAsyncALTERA`. It needs `TaskSequenceALTERA`.
    #[inline] pub fn task_sequence_async_altera(&mut self, sequence: Id, arguments: &[Id]) -> Result<InstructionId> { self.make(Op::TaskSequenceAsyncALTERA, &[&sequence, &arguments]) }
    /// Adds `OpTaskSequenceGetALTERA`. It needs `TaskSequenceALTERA`.
    #[inline] pub fn task_sequence_get_altera(&mut self, result_type: Id, sequence: Id) -> Result<Id> { self.make_value(Op::TaskSequenceGetALTERA, &[&result_type, &sequence]) }
    /// Adds `OpTaskSequenceReleaseALTERA`. It needs `TaskSequenceALTERA`.
    #[inline] pub fn task_sequence_release_altera(&mut self, sequence: Id) -> Result<InstructionId> { self.make(Op::TaskSequenceReleaseALTERA, &[&sequence]) }
    /// Adds `OpTypeTaskSequenceALTERA`. It needs `TaskSequenceALTERA`.
    #[inline] pub fn type_task_sequence_altera(&mut self) -> Result<Id> { self.make_value(Op::TypeTaskSequenceALTERA, &[]) }
    /// Adds `OpSubgroupBlockPrefetchINTEL`. It needs `SubgroupBufferPrefetchINTEL`.
    #[inline] pub fn subgroup_block_prefetch_intel(&mut self, ptr: Id, num_bytes: Id, memory_access: Option<typed::MemoryAccess>) -> Result<InstructionId> { self.make(Op::SubgroupBlockPrefetchINTEL, &[&ptr, &num_bytes, &memory_access]) }
    /// Adds `OpSubgroup2DBlockLoadINTEL`. It needs `Subgroup2DBlockIOINTEL`.
    #[inline] pub fn subgroup2d_block_load_intel(&mut self, element_size: Id, block_width: Id, block_height: Id, block_count: Id, src_base_pointer: Id, memory_width: Id, memory_height: Id, memory_pitch: Id, coordinate: Id, dst_pointer: Id) -> Result<InstructionId> { self.make(Op::Subgroup2DBlockLoadINTEL, &[&element_size, &block_width, &block_height, &block_count, &src_base_pointer, &memory_width, &memory_height, &memory_pitch, &coordinate, &dst_pointer]) }
    /// Adds `OpSubgroup2DBlockLoadTransformINTEL`. It needs `Subgroup2DBlockTransformINTEL`.
    #[inline] pub fn subgroup2d_block_load_transform_intel(&mut self, element_size: Id, block_width: Id, block_height: Id, block_count: Id, src_base_pointer: Id, memory_width: Id, memory_height: Id, memory_pitch: Id, coordinate: Id, dst_pointer: Id) -> Result<InstructionId> { self.make(Op::Subgroup2DBlockLoadTransformINTEL, &[&element_size, &block_width, &block_height, &block_count, &src_base_pointer, &memory_width, &memory_height, &memory_pitch, &coordinate, &dst_pointer]) }
    /// Adds `OpSubgroup2DBlockLoadTransposeINTEL`. It needs `Subgroup2DBlockTransposeINTEL`.
    #[inline] pub fn subgroup2d_block_load_transpose_intel(&mut self, element_size: Id, block_width: Id, block_height: Id, block_count: Id, src_base_pointer: Id, memory_width: Id, memory_height: Id, memory_pitch: Id, coordinate: Id, dst_pointer: Id) -> Result<InstructionId> { self.make(Op::Subgroup2DBlockLoadTransposeINTEL, &[&element_size, &block_width, &block_height, &block_count, &src_base_pointer, &memory_width, &memory_height, &memory_pitch, &coordinate, &dst_pointer]) }
    /// Adds `OpSubgroup2DBlockPrefetchINTEL`. It needs `Subgroup2DBlockIOINTEL`.
    #[inline] pub fn subgroup2d_block_prefetch_intel(&mut self, element_size: Id, block_width: Id, block_height: Id, block_count: Id, src_base_pointer: Id, memory_width: Id, memory_height: Id, memory_pitch: Id, coordinate: Id) -> Result<InstructionId> { self.make(Op::Subgroup2DBlockPrefetchINTEL, &[&element_size, &block_width, &block_height, &block_count, &src_base_pointer, &memory_width, &memory_height, &memory_pitch, &coordinate]) }
    /// Adds `OpSubgroup2DBlockStoreINTEL`. It needs `Subgroup2DBlockIOINTEL`.
    #[inline] pub fn subgroup2d_block_store_intel(&mut self, element_size: Id, block_width: Id, block_height: Id, block_count: Id, src_pointer: Id, dst_base_pointer: Id, memory_width: Id, memory_height: Id, memory_pitch: Id, coordinate: Id) -> Result<InstructionId> { self.make(Op::Subgroup2DBlockStoreINTEL, &[&element_size, &block_width, &block_height, &block_count, &src_pointer, &dst_base_pointer, &memory_width, &memory_height, &memory_pitch, &coordinate]) }
    /// Adds `OpSubgroupMatrixMultiplyAccumulateINTEL`. It needs `SubgroupMatrixMultiplyAccumulateINTEL`.
    #[inline] pub fn subgroup_matrix_multiply_accumulate_intel(&mut self, result_type: Id, k_dim: Id, matrix_a: Id, matrix_b: Id, matrix_c: Id, matrix_multiply_accumulate_operands: Option<spec::MatrixMultiplyAccumulateOperands>) -> Result<Id> { self.make_value(Op::SubgroupMatrixMultiplyAccumulateINTEL, &[&result_type, &k_dim, &matrix_a, &matrix_b, &matrix_c, &matrix_multiply_accumulate_operands]) }
    /// Adds `OpBitwiseFunctionINTEL`. It needs `TernaryBitwiseFunctionINTEL`.
    #[inline] pub fn bitwise_function_intel(&mut self, result_type: Id, a: Id, b: Id, c: Id, lut_index: Id) -> Result<Id> { self.make_value(Op::BitwiseFunctionINTEL, &[&result_type, &a, &b, &c, &lut_index]) }
    /// Adds `OpUntypedVariableLengthArrayINTEL`. It needs `UntypedVariableLengthArrayINTEL`.
    #[inline] pub fn untyped_variable_length_array_intel(&mut self, result_type: Id, element_type: Id, length: Id) -> Result<Id> { self.make_value(Op::UntypedVariableLengthArrayINTEL, &[&result_type, &element_type, &length]) }
    /// Adds `OpConditionalExtensionINTEL`. It needs `SpecConditionalINTEL`.
    #[inline] pub fn conditional_extension_intel(&mut self, condition: Id, name: &str) -> Result<InstructionId> { self.make(Op::ConditionalExtensionINTEL, &[&condition, &name]) }
    /// Adds `OpConditionalEntryPointINTEL`. It needs `SpecConditionalINTEL`.
    #[inline] pub fn conditional_entry_point_intel(&mut self, condition: Id, execution_model: spec::ExecutionModel, entry_point: Id, name: &str, interface: &[Id]) -> Result<InstructionId> { self.make(Op::ConditionalEntryPointINTEL, &[&condition, &execution_model, &entry_point, &name, &interface]) }
    /// Adds `OpConditionalCapabilityINTEL`. It needs `SpecConditionalINTEL`.
    #[inline] pub fn conditional_capability_intel(&mut self, condition: Id, capability: spec::Capability) -> Result<InstructionId> { self.make(Op::ConditionalCapabilityINTEL, &[&condition, &capability]) }
    /// Adds `OpSpecConstantTargetINTEL`. It needs `FunctionVariantsINTEL`.
    #[inline] pub fn spec_constant_target_intel(&mut self, result_type: Id, target: u32, features: &[u32]) -> Result<Id> { self.make_value(Op::SpecConstantTargetINTEL, &[&result_type, &target, &features]) }
    /// Adds `OpSpecConstantArchitectureINTEL`. It needs `FunctionVariantsINTEL`.
    #[inline] pub fn spec_constant_architecture_intel(&mut self, result_type: Id, category: u32, family: u32, opcode: u32, architecture: u32) -> Result<Id> { self.make_value(Op::SpecConstantArchitectureINTEL, &[&result_type, &category, &family, &opcode, &architecture]) }
    /// Adds `OpSpecConstantCapabilitiesINTEL`. It needs `FunctionVariantsINTEL`.
    #[inline] pub fn spec_constant_capabilities_intel(&mut self, result_type: Id, capabilities: &[spec::Capability]) -> Result<Id> { self.make_value(Op::SpecConstantCapabilitiesINTEL, &[&result_type, &capabilities]) }
    /// Adds `OpConditionalCopyObjectINTEL`. It needs `SpecConditionalINTEL`.
    #[inline] pub fn conditional_copy_object_intel(&mut self, result_type: Id, conditions: &[Id]) -> Result<Id> { self.make_value(Op::ConditionalCopyObjectINTEL, &[&result_type, &conditions]) }
    /// Adds `OpPredicatedLoadINTEL`. It needs `PredicatedIOINTEL`.
    #[inline] pub fn predicated_load_intel(&mut self, result_type: Id, pointer: Id, predicate: Id, default_value: Id, memory_access: Option<typed::MemoryAccess>) -> Result<Id> { self.make_value(Op::PredicatedLoadINTEL, &[&result_type, &pointer, &predicate, &default_value, &memory_access]) }
    /// Adds `OpPredicatedStoreINTEL`. It needs `PredicatedIOINTEL`.
    #[inline] pub fn predicated_store_intel(&mut self, pointer: Id, object: Id, predicate: Id, memory_access: Option<typed::MemoryAccess>) -> Result<InstructionId> { self.make(Op::PredicatedStoreINTEL, &[&pointer, &object, &predicate, &memory_access]) }
    /// Adds `OpGroupIMulKHR`. It needs `GroupUniformArithmeticKHR`.
    #[inline] pub fn group_i_mul_khr(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupIMulKHR, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupFMulKHR`. It needs `GroupUniformArithmeticKHR`.
    #[inline] pub fn group_f_mul_khr(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupFMulKHR, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupBitwiseAndKHR`. It needs `GroupUniformArithmeticKHR`.
    #[inline] pub fn group_bitwise_and_khr(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupBitwiseAndKHR, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupBitwiseOrKHR`. It needs `GroupUniformArithmeticKHR`.
    #[inline] pub fn group_bitwise_or_khr(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupBitwiseOrKHR, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupBitwiseXorKHR`. It needs `GroupUniformArithmeticKHR`.
    #[inline] pub fn group_bitwise_xor_khr(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupBitwiseXorKHR, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupLogicalAndKHR`. It needs `GroupUniformArithmeticKHR`.
    #[inline] pub fn group_logical_and_khr(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupLogicalAndKHR, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupLogicalOrKHR`. It needs `GroupUniformArithmeticKHR`.
    #[inline] pub fn group_logical_or_khr(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupLogicalOrKHR, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpGroupLogicalXorKHR`. It needs `GroupUniformArithmeticKHR`.
    #[inline] pub fn group_logical_xor_khr(&mut self, result_type: Id, execution: Id, operation: spec::GroupOperation, x: Id) -> Result<Id> { self.make_value(Op::GroupLogicalXorKHR, &[&result_type, &execution, &operation, &x]) }
    /// Adds `OpRoundFToTF32INTEL`. It needs `TensorFloat32RoundingINTEL`.
    #[inline] pub fn round_f_to_tf32_intel(&mut self, result_type: Id, float_value: Id) -> Result<Id> { self.make_value(Op::RoundFToTF32INTEL, &[&result_type, &float_value]) }
    /// Adds `OpMaskedGatherINTEL`. It needs `MaskedGatherScatterINTEL`.
    #[inline] pub fn masked_gather_intel(&mut self, result_type: Id, ptr_vector: Id, alignment: u32, mask: Id, fill_empty: Id) -> Result<Id> { self.make_value(Op::MaskedGatherINTEL, &[&result_type, &ptr_vector, &alignment, &mask, &fill_empty]) }
    /// Adds `OpMaskedScatterINTEL`. It needs `MaskedGatherScatterINTEL`.
    #[inline] pub fn masked_scatter_intel(&mut self, input_vector: Id, ptr_vector: Id, alignment: u32, mask: Id) -> Result<InstructionId> { self.make(Op::MaskedScatterINTEL, &[&input_vector, &ptr_vector, &alignment, &mask]) }
    /// Adds `OpConvertHandleToImageINTEL`. It needs `BindlessImagesINTEL`.
    #[inline] pub fn convert_handle_to_image_intel(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::ConvertHandleToImageINTEL, &[&result_type, &operand]) }
    /// Adds `OpConvertHandleToSamplerINTEL`. It needs `BindlessImagesINTEL`.
    #[inline] pub fn convert_handle_to_sampler_intel(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::ConvertHandleToSamplerINTEL, &[&result_type, &operand]) }
    /// Adds `OpConvertHandleToSampledImageINTEL`. It needs `BindlessImagesINTEL`.
    #[inline] pub fn convert_handle_to_sampled_image_intel(&mut self, result_type: Id, operand: Id) -> Result<Id> { self.make_value(Op::ConvertHandleToSampledImageINTEL, &[&result_type, &operand]) }
    /// Adds `OpFDot2MixAcc32VALVE`. It needs `DotProductFloat16AccFloat32VALVE` or `DotProductBFloat16AccVALVE`.
    #[inline] pub fn f_dot2_mix_acc32_valve(&mut self, result_type: Id, vector_1: Id, vector_2: Id, accumulator: Id) -> Result<Id> { self.make_value(Op::FDot2MixAcc32VALVE, &[&result_type, &vector_1, &vector_2, &accumulator]) }
    /// Adds `OpFDot2MixAcc16VALVE`. It needs `DotProductFloat16AccFloat16VALVE` or `DotProductBFloat16AccVALVE`.
    #[inline] pub fn f_dot2_mix_acc16_valve(&mut self, result_type: Id, vector_1: Id, vector_2: Id, accumulator: Id) -> Result<Id> { self.make_value(Op::FDot2MixAcc16VALVE, &[&result_type, &vector_1, &vector_2, &accumulator]) }
    /// Adds `OpFDot4MixAcc32VALVE`. It needs `DotProductFloat8AccFloat32VALVE`.
    #[inline] pub fn f_dot4_mix_acc32_valve(&mut self, result_type: Id, vector_1: Id, vector_2: Id, accumulator: Id) -> Result<Id> { self.make_value(Op::FDot4MixAcc32VALVE, &[&result_type, &vector_1, &vector_2, &accumulator]) }
    /// The instructions of `GLSL.std.450`. The first one imports the set.
    pub fn glsl(&mut self) -> Glsl<'_> { Glsl(self) }
    /// The instructions of `OpenCL.std`. The first one imports the set.
    pub fn opencl(&mut self) -> OpenCl<'_> { OpenCl(self) }
    /// The instructions of `DebugInfo`. The first one imports the set.
    pub fn legacy_debug_info(&mut self) -> DebugInfo<'_> { DebugInfo(self) }
    /// The instructions of `OpenCL.DebugInfo.100`. The first one imports the set.
    pub fn opencl_debug_info(&mut self) -> OpenClDebugInfo<'_> { OpenClDebugInfo(self) }
    /// The instructions of `NonSemantic.Shader.DebugInfo.*`. The first one imports the set.
    pub fn debug_info(&mut self) -> ShaderDebugInfo<'_> { ShaderDebugInfo(self) }
    /// The instructions of `NonSemantic.Graph.DebugInfo.*`. The first one imports the set.
    pub fn graph_debug_info(&mut self) -> GraphDebugInfo<'_> { GraphDebugInfo(self) }
    /// The instructions of `NonSemantic.ClspvReflection.*`. The first one imports the set.
    pub fn clspv(&mut self) -> ClspvReflection<'_> { ClspvReflection(self) }
    /// The instructions of `NonSemantic.VkspReflection.*`. The first one imports the set.
    pub fn vksp_reflection(&mut self) -> VkspReflection<'_> { VkspReflection(self) }
    /// The instructions of `NonSemantic.DebugBreak`. The first one imports the set.
    pub fn debug_break(&mut self) -> DebugBreak<'_> { DebugBreak(self) }
    /// The instructions of `NonSemantic.DebugPrintf`. The first one imports the set.
    pub fn debug_printf(&mut self) -> DebugPrintf<'_> { DebugPrintf(self) }
    /// The instructions of `SPV_AMD_gcn_shader`. The first one imports the set.
    pub fn amd_gcn_shader(&mut self) -> AmdGcnShader<'_> { AmdGcnShader(self) }
    /// The instructions of `SPV_AMD_shader_ballot`. The first one imports the set.
    pub fn amd_shader_ballot(&mut self) -> AmdShaderBallot<'_> { AmdShaderBallot(self) }
    /// The instructions of `SPV_AMD_shader_explicit_vertex_parameter`. The first one imports the set.
    pub fn amd_explicit_vertex_parameter(&mut self) -> AmdExplicitVertexParameter<'_> { AmdExplicitVertexParameter(self) }
    /// The instructions of `SPV_AMD_shader_trinary_minmax`. The first one imports the set.
    pub fn amd_trinary_min_max(&mut self) -> AmdTrinaryMinMax<'_> { AmdTrinaryMinMax(self) }
    /// The instructions of `TOSA.001000.1`. The first one imports the set.
    pub fn tosa(&mut self) -> Tosa<'_> { Tosa(self) }
    /// The instructions of `Arm.MotionEngine.100`. The first one imports the set.
    pub fn arm_motion_engine(&mut self) -> ArmMotionEngine<'_> { ArmMotionEngine(self) }
    /// The instructions of `Arm.ExperimentalMLOperations.*`. The first one imports the set.
    pub fn arm_ml_operations(&mut self) -> ArmMlOperations<'_> { ArmMlOperations(self) }
}

/// Adds instructions of `GLSL.std.450`.
#[derive(Debug)]
pub struct Glsl<'c>(&'c mut Cursor);
impl Glsl<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::Glsl, name: "GLSL.std.450" };
    /// Adds `Round`.
    #[inline] pub fn round(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), Some(result_type), &[&x]) }
    /// Adds `RoundEven`.
    #[inline] pub fn round_even(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), Some(result_type), &[&x]) }
    /// Adds `Trunc`.
    #[inline] pub fn trunc(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), Some(result_type), &[&x]) }
    /// Adds `FAbs`.
    #[inline] pub fn f_abs(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(4), Some(result_type), &[&x]) }
    /// Adds `SAbs`.
    #[inline] pub fn s_abs(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(5), Some(result_type), &[&x]) }
    /// Adds `FSign`.
    #[inline] pub fn f_sign(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(6), Some(result_type), &[&x]) }
    /// Adds `SSign`.
    #[inline] pub fn s_sign(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(7), Some(result_type), &[&x]) }
    /// Adds `Floor`.
    #[inline] pub fn floor(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(8), Some(result_type), &[&x]) }
    /// Adds `Ceil`.
    #[inline] pub fn ceil(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(9), Some(result_type), &[&x]) }
    /// Adds `Fract`.
    #[inline] pub fn fract(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(10), Some(result_type), &[&x]) }
    /// Adds `Radians`.
    #[inline] pub fn radians(self, result_type: Id, degrees: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(11), Some(result_type), &[&degrees]) }
    /// Adds `Degrees`.
    #[inline] pub fn degrees(self, result_type: Id, radians: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(12), Some(result_type), &[&radians]) }
    /// Adds `Sin`.
    #[inline] pub fn sin(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(13), Some(result_type), &[&x]) }
    /// Adds `Cos`.
    #[inline] pub fn cos(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(14), Some(result_type), &[&x]) }
    /// Adds `Tan`.
    #[inline] pub fn tan(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(15), Some(result_type), &[&x]) }
    /// Adds `Asin`.
    #[inline] pub fn asin(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(16), Some(result_type), &[&x]) }
    /// Adds `Acos`.
    #[inline] pub fn acos(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(17), Some(result_type), &[&x]) }
    /// Adds `Atan`.
    #[inline] pub fn atan(self, result_type: Id, y_over_x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(18), Some(result_type), &[&y_over_x]) }
    /// Adds `Sinh`.
    #[inline] pub fn sinh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(19), Some(result_type), &[&x]) }
    /// Adds `Cosh`.
    #[inline] pub fn cosh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(20), Some(result_type), &[&x]) }
    /// Adds `Tanh`.
    #[inline] pub fn tanh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(21), Some(result_type), &[&x]) }
    /// Adds `Asinh`.
    #[inline] pub fn asinh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(22), Some(result_type), &[&x]) }
    /// Adds `Acosh`.
    #[inline] pub fn acosh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(23), Some(result_type), &[&x]) }
    /// Adds `Atanh`.
    #[inline] pub fn atanh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(24), Some(result_type), &[&x]) }
    /// Adds `Atan2`.
    #[inline] pub fn atan2(self, result_type: Id, y: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(25), Some(result_type), &[&y, &x]) }
    /// Adds `Pow`.
    #[inline] pub fn pow(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(26), Some(result_type), &[&x, &y]) }
    /// Adds `Exp`.
    #[inline] pub fn exp(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(27), Some(result_type), &[&x]) }
    /// Adds `Log`.
    #[inline] pub fn log(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(28), Some(result_type), &[&x]) }
    /// Adds `Exp2`.
    #[inline] pub fn exp2(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(29), Some(result_type), &[&x]) }
    /// Adds `Log2`.
    #[inline] pub fn log2(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(30), Some(result_type), &[&x]) }
    /// Adds `Sqrt`.
    #[inline] pub fn sqrt(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(31), Some(result_type), &[&x]) }
    /// Adds `InverseSqrt`.
    #[inline] pub fn inverse_sqrt(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(32), Some(result_type), &[&x]) }
    /// Adds `Determinant`.
    #[inline] pub fn determinant(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(33), Some(result_type), &[&x]) }
    /// Adds `MatrixInverse`.
    #[inline] pub fn matrix_inverse(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(34), Some(result_type), &[&x]) }
    /// Adds `Modf`.
    #[inline] pub fn modf(self, result_type: Id, x: Id, i: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(35), Some(result_type), &[&x, &i]) }
    /// Adds `ModfStruct`.
    #[inline] pub fn modf_struct(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(36), Some(result_type), &[&x]) }
    /// Adds `FMin`.
    #[inline] pub fn f_min(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(37), Some(result_type), &[&x, &y]) }
    /// Adds `UMin`.
    #[inline] pub fn u_min(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(38), Some(result_type), &[&x, &y]) }
    /// Adds `SMin`.
    #[inline] pub fn s_min(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(39), Some(result_type), &[&x, &y]) }
    /// Adds `FMax`.
    #[inline] pub fn f_max(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(40), Some(result_type), &[&x, &y]) }
    /// Adds `UMax`.
    #[inline] pub fn u_max(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(41), Some(result_type), &[&x, &y]) }
    /// Adds `SMax`.
    #[inline] pub fn s_max(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(42), Some(result_type), &[&x, &y]) }
    /// Adds `FClamp`.
    #[inline] pub fn f_clamp(self, result_type: Id, x: Id, min_val: Id, max_val: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(43), Some(result_type), &[&x, &min_val, &max_val]) }
    /// Adds `UClamp`.
    #[inline] pub fn u_clamp(self, result_type: Id, x: Id, min_val: Id, max_val: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(44), Some(result_type), &[&x, &min_val, &max_val]) }
    /// Adds `SClamp`.
    #[inline] pub fn s_clamp(self, result_type: Id, x: Id, min_val: Id, max_val: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(45), Some(result_type), &[&x, &min_val, &max_val]) }
    /// Adds `FMix`.
    #[inline] pub fn f_mix(self, result_type: Id, x: Id, y: Id, a: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(46), Some(result_type), &[&x, &y, &a]) }
    /// Adds `IMix`.
    #[inline] pub fn i_mix(self, result_type: Id, x: Id, y: Id, a: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(47), Some(result_type), &[&x, &y, &a]) }
    /// Adds `Step`.
    #[inline] pub fn step(self, result_type: Id, edge: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(48), Some(result_type), &[&edge, &x]) }
    /// Adds `SmoothStep`.
    #[inline] pub fn smooth_step(self, result_type: Id, edge0: Id, edge1: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(49), Some(result_type), &[&edge0, &edge1, &x]) }
    /// Adds `Fma`.
    #[inline] pub fn fma(self, result_type: Id, a: Id, b: Id, c: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(50), Some(result_type), &[&a, &b, &c]) }
    /// Adds `Frexp`.
    #[inline] pub fn frexp(self, result_type: Id, x: Id, exp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(51), Some(result_type), &[&x, &exp]) }
    /// Adds `FrexpStruct`.
    #[inline] pub fn frexp_struct(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(52), Some(result_type), &[&x]) }
    /// Adds `Ldexp`.
    #[inline] pub fn ldexp(self, result_type: Id, x: Id, exp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(53), Some(result_type), &[&x, &exp]) }
    /// Adds `PackSnorm4x8`.
    #[inline] pub fn pack_snorm4x8(self, result_type: Id, v: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(54), Some(result_type), &[&v]) }
    /// Adds `PackUnorm4x8`.
    #[inline] pub fn pack_unorm4x8(self, result_type: Id, v: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(55), Some(result_type), &[&v]) }
    /// Adds `PackSnorm2x16`.
    #[inline] pub fn pack_snorm2x16(self, result_type: Id, v: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(56), Some(result_type), &[&v]) }
    /// Adds `PackUnorm2x16`.
    #[inline] pub fn pack_unorm2x16(self, result_type: Id, v: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(57), Some(result_type), &[&v]) }
    /// Adds `PackHalf2x16`.
    #[inline] pub fn pack_half2x16(self, result_type: Id, v: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(58), Some(result_type), &[&v]) }
    /// Adds `PackDouble2x32`. It needs `Float64`.
    #[inline] pub fn pack_double2x32(self, result_type: Id, v: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(59), Some(result_type), &[&v]) }
    /// Adds `UnpackSnorm2x16`.
    #[inline] pub fn unpack_snorm2x16(self, result_type: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(60), Some(result_type), &[&p]) }
    /// Adds `UnpackUnorm2x16`.
    #[inline] pub fn unpack_unorm2x16(self, result_type: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(61), Some(result_type), &[&p]) }
    /// Adds `UnpackHalf2x16`.
    #[inline] pub fn unpack_half2x16(self, result_type: Id, v: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(62), Some(result_type), &[&v]) }
    /// Adds `UnpackSnorm4x8`.
    #[inline] pub fn unpack_snorm4x8(self, result_type: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(63), Some(result_type), &[&p]) }
    /// Adds `UnpackUnorm4x8`.
    #[inline] pub fn unpack_unorm4x8(self, result_type: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(64), Some(result_type), &[&p]) }
    /// Adds `UnpackDouble2x32`. It needs `Float64`.
    #[inline] pub fn unpack_double2x32(self, result_type: Id, v: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(65), Some(result_type), &[&v]) }
    /// Adds `Length`.
    #[inline] pub fn length(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(66), Some(result_type), &[&x]) }
    /// Adds `Distance`.
    #[inline] pub fn distance(self, result_type: Id, p0: Id, p1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(67), Some(result_type), &[&p0, &p1]) }
    /// Adds `Cross`.
    #[inline] pub fn cross(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(68), Some(result_type), &[&x, &y]) }
    /// Adds `Normalize`.
    #[inline] pub fn normalize(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(69), Some(result_type), &[&x]) }
    /// Adds `FaceForward`.
    #[inline] pub fn face_forward(self, result_type: Id, n: Id, i: Id, nref: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(70), Some(result_type), &[&n, &i, &nref]) }
    /// Adds `Reflect`.
    #[inline] pub fn reflect(self, result_type: Id, i: Id, n: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(71), Some(result_type), &[&i, &n]) }
    /// Adds `Refract`.
    #[inline] pub fn refract(self, result_type: Id, i: Id, n: Id, eta: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(72), Some(result_type), &[&i, &n, &eta]) }
    /// Adds `FindILsb`.
    #[inline] pub fn find_i_lsb(self, result_type: Id, value: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(73), Some(result_type), &[&value]) }
    /// Adds `FindSMsb`.
    #[inline] pub fn find_s_msb(self, result_type: Id, value: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(74), Some(result_type), &[&value]) }
    /// Adds `FindUMsb`.
    #[inline] pub fn find_u_msb(self, result_type: Id, value: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(75), Some(result_type), &[&value]) }
    /// Adds `InterpolateAtCentroid`. It needs `InterpolationFunction`.
    #[inline] pub fn interpolate_at_centroid(self, result_type: Id, interpolant: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(76), Some(result_type), &[&interpolant]) }
    /// Adds `InterpolateAtSample`. It needs `InterpolationFunction`.
    #[inline] pub fn interpolate_at_sample(self, result_type: Id, interpolant: Id, sample: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(77), Some(result_type), &[&interpolant, &sample]) }
    /// Adds `InterpolateAtOffset`. It needs `InterpolationFunction`.
    #[inline] pub fn interpolate_at_offset(self, result_type: Id, interpolant: Id, offset: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(78), Some(result_type), &[&interpolant, &offset]) }
    /// Adds `NMin`.
    #[inline] pub fn n_min(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(79), Some(result_type), &[&x, &y]) }
    /// Adds `NMax`.
    #[inline] pub fn n_max(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(80), Some(result_type), &[&x, &y]) }
    /// Adds `NClamp`.
    #[inline] pub fn n_clamp(self, result_type: Id, x: Id, min_val: Id, max_val: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(81), Some(result_type), &[&x, &min_val, &max_val]) }
}

/// Adds instructions of `OpenCL.std`.
#[derive(Debug)]
pub struct OpenCl<'c>(&'c mut Cursor);
impl OpenCl<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::OpenCl, name: "OpenCL.std" };
    /// Adds `acos`.
    #[inline] pub fn acos(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(0), Some(result_type), &[&x]) }
    /// Adds `acosh`.
    #[inline] pub fn acosh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), Some(result_type), &[&x]) }
    /// Adds `acospi`.
    #[inline] pub fn acospi(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), Some(result_type), &[&x]) }
    /// Adds `asin`.
    #[inline] pub fn asin(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), Some(result_type), &[&x]) }
    /// Adds `asinh`.
    #[inline] pub fn asinh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(4), Some(result_type), &[&x]) }
    /// Adds `asinpi`.
    #[inline] pub fn asinpi(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(5), Some(result_type), &[&x]) }
    /// Adds `atan`.
    #[inline] pub fn atan(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(6), Some(result_type), &[&x]) }
    /// Adds `atan2`.
    #[inline] pub fn atan2(self, result_type: Id, y: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(7), Some(result_type), &[&y, &x]) }
    /// Adds `atanh`.
    #[inline] pub fn atanh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(8), Some(result_type), &[&x]) }
    /// Adds `atanpi`.
    #[inline] pub fn atanpi(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(9), Some(result_type), &[&x]) }
    /// Adds `atan2pi`.
    #[inline] pub fn atan2pi(self, result_type: Id, y: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(10), Some(result_type), &[&y, &x]) }
    /// Adds `cbrt`.
    #[inline] pub fn cbrt(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(11), Some(result_type), &[&x]) }
    /// Adds `ceil`.
    #[inline] pub fn ceil(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(12), Some(result_type), &[&x]) }
    /// Adds `copysign`.
    #[inline] pub fn copysign(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(13), Some(result_type), &[&x, &y]) }
    /// Adds `cos`.
    #[inline] pub fn cos(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(14), Some(result_type), &[&x]) }
    /// Adds `cosh`.
    #[inline] pub fn cosh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(15), Some(result_type), &[&x]) }
    /// Adds `cospi`.
    #[inline] pub fn cospi(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(16), Some(result_type), &[&x]) }
    /// Adds `erfc`.
    #[inline] pub fn erfc(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(17), Some(result_type), &[&x]) }
    /// Adds `erf`.
    #[inline] pub fn erf(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(18), Some(result_type), &[&x]) }
    /// Adds `exp`.
    #[inline] pub fn exp(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(19), Some(result_type), &[&x]) }
    /// Adds `exp2`.
    #[inline] pub fn exp2(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(20), Some(result_type), &[&x]) }
    /// Adds `exp10`.
    #[inline] pub fn exp10(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(21), Some(result_type), &[&x]) }
    /// Adds `expm1`.
    #[inline] pub fn expm1(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(22), Some(result_type), &[&x]) }
    /// Adds `fabs`.
    #[inline] pub fn fabs(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(23), Some(result_type), &[&x]) }
    /// Adds `fdim`.
    #[inline] pub fn fdim(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(24), Some(result_type), &[&x, &y]) }
    /// Adds `floor`.
    #[inline] pub fn floor(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(25), Some(result_type), &[&x]) }
    /// Adds `fma`.
    #[inline] pub fn fma(self, result_type: Id, a: Id, b: Id, c: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(26), Some(result_type), &[&a, &b, &c]) }
    /// Adds `fmax`.
    #[inline] pub fn fmax(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(27), Some(result_type), &[&x, &y]) }
    /// Adds `fmin`.
    #[inline] pub fn fmin(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(28), Some(result_type), &[&x, &y]) }
    /// Adds `fmod`.
    #[inline] pub fn fmod(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(29), Some(result_type), &[&x, &y]) }
    /// Adds `fract`.
    #[inline] pub fn fract(self, result_type: Id, x: Id, ptr: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(30), Some(result_type), &[&x, &ptr]) }
    /// Adds `frexp`.
    #[inline] pub fn frexp(self, result_type: Id, x: Id, exp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(31), Some(result_type), &[&x, &exp]) }
    /// Adds `hypot`.
    #[inline] pub fn hypot(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(32), Some(result_type), &[&x, &y]) }
    /// Adds `ilogb`.
    #[inline] pub fn ilogb(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(33), Some(result_type), &[&x]) }
    /// Adds `ldexp`.
    #[inline] pub fn ldexp(self, result_type: Id, x: Id, k: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(34), Some(result_type), &[&x, &k]) }
    /// Adds `lgamma`.
    #[inline] pub fn lgamma(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(35), Some(result_type), &[&x]) }
    /// Adds `lgamma_r`.
    #[inline] pub fn lgamma_r(self, result_type: Id, x: Id, signp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(36), Some(result_type), &[&x, &signp]) }
    /// Adds `log`.
    #[inline] pub fn log(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(37), Some(result_type), &[&x]) }
    /// Adds `log2`.
    #[inline] pub fn log2(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(38), Some(result_type), &[&x]) }
    /// Adds `log10`.
    #[inline] pub fn log10(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(39), Some(result_type), &[&x]) }
    /// Adds `log1p`.
    #[inline] pub fn log1p(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(40), Some(result_type), &[&x]) }
    /// Adds `logb`.
    #[inline] pub fn logb(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(41), Some(result_type), &[&x]) }
    /// Adds `mad`.
    #[inline] pub fn mad(self, result_type: Id, a: Id, b: Id, c: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(42), Some(result_type), &[&a, &b, &c]) }
    /// Adds `maxmag`.
    #[inline] pub fn maxmag(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(43), Some(result_type), &[&x, &y]) }
    /// Adds `minmag`.
    #[inline] pub fn minmag(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(44), Some(result_type), &[&x, &y]) }
    /// Adds `modf`.
    #[inline] pub fn modf(self, result_type: Id, x: Id, iptr: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(45), Some(result_type), &[&x, &iptr]) }
    /// Adds `nan`.
    #[inline] pub fn nan(self, result_type: Id, nancode: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(46), Some(result_type), &[&nancode]) }
    /// Adds `nextafter`.
    #[inline] pub fn nextafter(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(47), Some(result_type), &[&x, &y]) }
    /// Adds `pow`.
    #[inline] pub fn pow(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(48), Some(result_type), &[&x, &y]) }
    /// Adds `pown`.
    #[inline] pub fn pown(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(49), Some(result_type), &[&x, &y]) }
    /// Adds `powr`.
    #[inline] pub fn powr(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(50), Some(result_type), &[&x, &y]) }
    /// Adds `remainder`.
    #[inline] pub fn remainder(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(51), Some(result_type), &[&x, &y]) }
    /// Adds `remquo`.
    #[inline] pub fn remquo(self, result_type: Id, x: Id, y: Id, quo: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(52), Some(result_type), &[&x, &y, &quo]) }
    /// Adds `rint`.
    #[inline] pub fn rint(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(53), Some(result_type), &[&x]) }
    /// Adds `rootn`.
    #[inline] pub fn rootn(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(54), Some(result_type), &[&x, &y]) }
    /// Adds `round`.
    #[inline] pub fn round(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(55), Some(result_type), &[&x]) }
    /// Adds `rsqrt`.
    #[inline] pub fn rsqrt(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(56), Some(result_type), &[&x]) }
    /// Adds `sin`.
    #[inline] pub fn sin(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(57), Some(result_type), &[&x]) }
    /// Adds `sincos`.
    #[inline] pub fn sincos(self, result_type: Id, x: Id, cosval: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(58), Some(result_type), &[&x, &cosval]) }
    /// Adds `sinh`.
    #[inline] pub fn sinh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(59), Some(result_type), &[&x]) }
    /// Adds `sinpi`.
    #[inline] pub fn sinpi(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(60), Some(result_type), &[&x]) }
    /// Adds `sqrt`.
    #[inline] pub fn sqrt(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(61), Some(result_type), &[&x]) }
    /// Adds `tan`.
    #[inline] pub fn tan(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(62), Some(result_type), &[&x]) }
    /// Adds `tanh`.
    #[inline] pub fn tanh(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(63), Some(result_type), &[&x]) }
    /// Adds `tanpi`.
    #[inline] pub fn tanpi(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(64), Some(result_type), &[&x]) }
    /// Adds `tgamma`.
    #[inline] pub fn tgamma(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(65), Some(result_type), &[&x]) }
    /// Adds `trunc`.
    #[inline] pub fn trunc(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(66), Some(result_type), &[&x]) }
    /// Adds `half_cos`.
    #[inline] pub fn half_cos(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(67), Some(result_type), &[&x]) }
    /// Adds `half_divide`.
    #[inline] pub fn half_divide(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(68), Some(result_type), &[&x, &y]) }
    /// Adds `half_exp`.
    #[inline] pub fn half_exp(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(69), Some(result_type), &[&x]) }
    /// Adds `half_exp2`.
    #[inline] pub fn half_exp2(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(70), Some(result_type), &[&x]) }
    /// Adds `half_exp10`.
    #[inline] pub fn half_exp10(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(71), Some(result_type), &[&x]) }
    /// Adds `half_log`.
    #[inline] pub fn half_log(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(72), Some(result_type), &[&x]) }
    /// Adds `half_log2`.
    #[inline] pub fn half_log2(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(73), Some(result_type), &[&x]) }
    /// Adds `half_log10`.
    #[inline] pub fn half_log10(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(74), Some(result_type), &[&x]) }
    /// Adds `half_powr`.
    #[inline] pub fn half_powr(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(75), Some(result_type), &[&x, &y]) }
    /// Adds `half_recip`.
    #[inline] pub fn half_recip(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(76), Some(result_type), &[&x]) }
    /// Adds `half_rsqrt`.
    #[inline] pub fn half_rsqrt(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(77), Some(result_type), &[&x]) }
    /// Adds `half_sin`.
    #[inline] pub fn half_sin(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(78), Some(result_type), &[&x]) }
    /// Adds `half_sqrt`.
    #[inline] pub fn half_sqrt(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(79), Some(result_type), &[&x]) }
    /// Adds `half_tan`.
    #[inline] pub fn half_tan(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(80), Some(result_type), &[&x]) }
    /// Adds `native_cos`.
    #[inline] pub fn native_cos(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(81), Some(result_type), &[&x]) }
    /// Adds `native_divide`.
    #[inline] pub fn native_divide(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(82), Some(result_type), &[&x, &y]) }
    /// Adds `native_exp`.
    #[inline] pub fn native_exp(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(83), Some(result_type), &[&x]) }
    /// Adds `native_exp2`.
    #[inline] pub fn native_exp2(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(84), Some(result_type), &[&x]) }
    /// Adds `native_exp10`.
    #[inline] pub fn native_exp10(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(85), Some(result_type), &[&x]) }
    /// Adds `native_log`.
    #[inline] pub fn native_log(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(86), Some(result_type), &[&x]) }
    /// Adds `native_log2`.
    #[inline] pub fn native_log2(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(87), Some(result_type), &[&x]) }
    /// Adds `native_log10`.
    #[inline] pub fn native_log10(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(88), Some(result_type), &[&x]) }
    /// Adds `native_powr`.
    #[inline] pub fn native_powr(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(89), Some(result_type), &[&x, &y]) }
    /// Adds `native_recip`.
    #[inline] pub fn native_recip(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(90), Some(result_type), &[&x]) }
    /// Adds `native_rsqrt`.
    #[inline] pub fn native_rsqrt(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(91), Some(result_type), &[&x]) }
    /// Adds `native_sin`.
    #[inline] pub fn native_sin(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(92), Some(result_type), &[&x]) }
    /// Adds `native_sqrt`.
    #[inline] pub fn native_sqrt(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(93), Some(result_type), &[&x]) }
    /// Adds `native_tan`.
    #[inline] pub fn native_tan(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(94), Some(result_type), &[&x]) }
    /// Adds `fclamp`.
    #[inline] pub fn fclamp(self, result_type: Id, x: Id, minval: Id, maxval: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(95), Some(result_type), &[&x, &minval, &maxval]) }
    /// Adds `degrees`.
    #[inline] pub fn degrees(self, result_type: Id, radians: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(96), Some(result_type), &[&radians]) }
    /// Adds `fmax_common`.
    #[inline] pub fn fmax_common(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(97), Some(result_type), &[&x, &y]) }
    /// Adds `fmin_common`.
    #[inline] pub fn fmin_common(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(98), Some(result_type), &[&x, &y]) }
    /// Adds `mix`.
    #[inline] pub fn mix(self, result_type: Id, x: Id, y: Id, a: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(99), Some(result_type), &[&x, &y, &a]) }
    /// Adds `radians`.
    #[inline] pub fn radians(self, result_type: Id, degrees: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(100), Some(result_type), &[&degrees]) }
    /// Adds `step`.
    #[inline] pub fn step(self, result_type: Id, edge: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(101), Some(result_type), &[&edge, &x]) }
    /// Adds `smoothstep`.
    #[inline] pub fn smoothstep(self, result_type: Id, edge0: Id, edge1: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(102), Some(result_type), &[&edge0, &edge1, &x]) }
    /// Adds `sign`.
    #[inline] pub fn sign(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(103), Some(result_type), &[&x]) }
    /// Adds `cross`.
    #[inline] pub fn cross(self, result_type: Id, p0: Id, p1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(104), Some(result_type), &[&p0, &p1]) }
    /// Adds `distance`.
    #[inline] pub fn distance(self, result_type: Id, p0: Id, p1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(105), Some(result_type), &[&p0, &p1]) }
    /// Adds `length`.
    #[inline] pub fn length(self, result_type: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(106), Some(result_type), &[&p]) }
    /// Adds `normalize`.
    #[inline] pub fn normalize(self, result_type: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(107), Some(result_type), &[&p]) }
    /// Adds `fast_distance`.
    #[inline] pub fn fast_distance(self, result_type: Id, p0: Id, p1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(108), Some(result_type), &[&p0, &p1]) }
    /// Adds `fast_length`.
    #[inline] pub fn fast_length(self, result_type: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(109), Some(result_type), &[&p]) }
    /// Adds `fast_normalize`.
    #[inline] pub fn fast_normalize(self, result_type: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(110), Some(result_type), &[&p]) }
    /// Adds `s_abs`.
    #[inline] pub fn s_abs(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(141), Some(result_type), &[&x]) }
    /// Adds `s_abs_diff`.
    #[inline] pub fn s_abs_diff(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(142), Some(result_type), &[&x, &y]) }
    /// Adds `s_add_sat`.
    #[inline] pub fn s_add_sat(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(143), Some(result_type), &[&x, &y]) }
    /// Adds `u_add_sat`.
    #[inline] pub fn u_add_sat(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(144), Some(result_type), &[&x, &y]) }
    /// Adds `s_hadd`.
    #[inline] pub fn s_hadd(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(145), Some(result_type), &[&x, &y]) }
    /// Adds `u_hadd`.
    #[inline] pub fn u_hadd(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(146), Some(result_type), &[&x, &y]) }
    /// Adds `s_rhadd`.
    #[inline] pub fn s_rhadd(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(147), Some(result_type), &[&x, &y]) }
    /// Adds `u_rhadd`.
    #[inline] pub fn u_rhadd(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(148), Some(result_type), &[&x, &y]) }
    /// Adds `s_clamp`.
    #[inline] pub fn s_clamp(self, result_type: Id, x: Id, minval: Id, maxval: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(149), Some(result_type), &[&x, &minval, &maxval]) }
    /// Adds `u_clamp`.
    #[inline] pub fn u_clamp(self, result_type: Id, x: Id, minval: Id, maxval: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(150), Some(result_type), &[&x, &minval, &maxval]) }
    /// Adds `clz`.
    #[inline] pub fn clz(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(151), Some(result_type), &[&x]) }
    /// Adds `ctz`.
    #[inline] pub fn ctz(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(152), Some(result_type), &[&x]) }
    /// Adds `s_mad_hi`.
    #[inline] pub fn s_mad_hi(self, result_type: Id, a: Id, b: Id, c: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(153), Some(result_type), &[&a, &b, &c]) }
    /// Adds `u_mad_sat`.
    #[inline] pub fn u_mad_sat(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(154), Some(result_type), &[&x, &y, &z]) }
    /// Adds `s_mad_sat`.
    #[inline] pub fn s_mad_sat(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(155), Some(result_type), &[&x, &y, &z]) }
    /// Adds `s_max`.
    #[inline] pub fn s_max(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(156), Some(result_type), &[&x, &y]) }
    /// Adds `u_max`.
    #[inline] pub fn u_max(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(157), Some(result_type), &[&x, &y]) }
    /// Adds `s_min`.
    #[inline] pub fn s_min(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(158), Some(result_type), &[&x, &y]) }
    /// Adds `u_min`.
    #[inline] pub fn u_min(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(159), Some(result_type), &[&x, &y]) }
    /// Adds `s_mul_hi`.
    #[inline] pub fn s_mul_hi(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(160), Some(result_type), &[&x, &y]) }
    /// Adds `rotate`.
    #[inline] pub fn rotate(self, result_type: Id, v: Id, i: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(161), Some(result_type), &[&v, &i]) }
    /// Adds `s_sub_sat`.
    #[inline] pub fn s_sub_sat(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(162), Some(result_type), &[&x, &y]) }
    /// Adds `u_sub_sat`.
    #[inline] pub fn u_sub_sat(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(163), Some(result_type), &[&x, &y]) }
    /// Adds `u_upsample`.
    #[inline] pub fn u_upsample(self, result_type: Id, hi: Id, lo: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(164), Some(result_type), &[&hi, &lo]) }
    /// Adds `s_upsample`.
    #[inline] pub fn s_upsample(self, result_type: Id, hi: Id, lo: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(165), Some(result_type), &[&hi, &lo]) }
    /// Adds `popcount`.
    #[inline] pub fn popcount(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(166), Some(result_type), &[&x]) }
    /// Adds `s_mad24`.
    #[inline] pub fn s_mad24(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(167), Some(result_type), &[&x, &y, &z]) }
    /// Adds `u_mad24`.
    #[inline] pub fn u_mad24(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(168), Some(result_type), &[&x, &y, &z]) }
    /// Adds `s_mul24`.
    #[inline] pub fn s_mul24(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(169), Some(result_type), &[&x, &y]) }
    /// Adds `u_mul24`.
    #[inline] pub fn u_mul24(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(170), Some(result_type), &[&x, &y]) }
    /// Adds `vloadn`.
    #[inline] pub fn vloadn(self, result_type: Id, offset: Id, p: Id, n: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(171), Some(result_type), &[&offset, &p, &n]) }
    /// Adds `vstoren`.
    #[inline] pub fn vstoren(self, result_type: Id, data: Id, offset: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(172), Some(result_type), &[&data, &offset, &p]) }
    /// Adds `vload_half`.
    #[inline] pub fn vload_half(self, result_type: Id, offset: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(173), Some(result_type), &[&offset, &p]) }
    /// Adds `vload_halfn`.
    #[inline] pub fn vload_halfn(self, result_type: Id, offset: Id, p: Id, n: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(174), Some(result_type), &[&offset, &p, &n]) }
    /// Adds `vstore_half`.
    #[inline] pub fn vstore_half(self, result_type: Id, data: Id, offset: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(175), Some(result_type), &[&data, &offset, &p]) }
    /// Adds `vstore_half_r`.
    #[inline] pub fn vstore_half_r(self, result_type: Id, data: Id, offset: Id, p: Id, mode: spec::FPRoundingMode) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(176), Some(result_type), &[&data, &offset, &p, &mode]) }
    /// Adds `vstore_halfn`.
    #[inline] pub fn vstore_halfn(self, result_type: Id, data: Id, offset: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(177), Some(result_type), &[&data, &offset, &p]) }
    /// Adds `vstore_halfn_r`.
    #[inline] pub fn vstore_halfn_r(self, result_type: Id, data: Id, offset: Id, p: Id, mode: spec::FPRoundingMode) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(178), Some(result_type), &[&data, &offset, &p, &mode]) }
    /// Adds `vloada_halfn`.
    #[inline] pub fn vloada_halfn(self, result_type: Id, offset: Id, p: Id, n: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(179), Some(result_type), &[&offset, &p, &n]) }
    /// Adds `vstorea_halfn`.
    #[inline] pub fn vstorea_halfn(self, result_type: Id, data: Id, offset: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(180), Some(result_type), &[&data, &offset, &p]) }
    /// Adds `vstorea_halfn_r`.
    #[inline] pub fn vstorea_halfn_r(self, result_type: Id, data: Id, offset: Id, p: Id, mode: spec::FPRoundingMode) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(181), Some(result_type), &[&data, &offset, &p, &mode]) }
    /// Adds `shuffle`.
    #[inline] pub fn shuffle(self, result_type: Id, x: Id, shuffle_mask: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(182), Some(result_type), &[&x, &shuffle_mask]) }
    /// Adds `shuffle2`.
    #[inline] pub fn shuffle2(self, result_type: Id, x: Id, y: Id, shuffle_mask: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(183), Some(result_type), &[&x, &y, &shuffle_mask]) }
    /// Adds `printf`.
    #[inline] pub fn printf(self, result_type: Id, format: Id, additional_arguments: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(184), Some(result_type), &[&format, &additional_arguments]) }
    /// Adds `prefetch`.
    #[inline] pub fn prefetch(self, result_type: Id, ptr: Id, num_elements: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(185), Some(result_type), &[&ptr, &num_elements]) }
    /// Adds `bitselect`.
    #[inline] pub fn bitselect(self, result_type: Id, a: Id, b: Id, c: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(186), Some(result_type), &[&a, &b, &c]) }
    /// Adds `select`.
    #[inline] pub fn select(self, result_type: Id, a: Id, b: Id, c: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(187), Some(result_type), &[&a, &b, &c]) }
    /// Adds `u_abs`.
    #[inline] pub fn u_abs(self, result_type: Id, x: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(201), Some(result_type), &[&x]) }
    /// Adds `u_abs_diff`.
    #[inline] pub fn u_abs_diff(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(202), Some(result_type), &[&x, &y]) }
    /// Adds `u_mul_hi`.
    #[inline] pub fn u_mul_hi(self, result_type: Id, x: Id, y: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(203), Some(result_type), &[&x, &y]) }
    /// Adds `u_mad_hi`.
    #[inline] pub fn u_mad_hi(self, result_type: Id, a: Id, b: Id, c: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(204), Some(result_type), &[&a, &b, &c]) }
}

/// Adds instructions of `DebugInfo`.
#[derive(Debug)]
pub struct DebugInfo<'c>(&'c mut Cursor);
impl DebugInfo<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::DebugInfo, name: "DebugInfo" };
    /// Adds `DebugInfoNone`.
    #[inline] pub fn debug_info_none(self) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(0), None, &[]) }
    /// Adds `DebugCompilationUnit`.
    #[inline] pub fn debug_compilation_unit(self, source: Id, version: u32, dwarf_version: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), None, &[&source, &version, &dwarf_version]) }
    /// Adds `DebugTypeBasic`.
    #[inline] pub fn debug_type_basic(self, name: Id, size: Id, encoding: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), None, &[&name, &size, &encoding]) }
    /// Adds `DebugTypePointer`.
    #[inline] pub fn debug_type_pointer(self, base_type: Id, storage_class: spec::StorageClass, literal_flags: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), None, &[&base_type, &storage_class, &literal_flags]) }
    /// Adds `DebugTypeQualifier`.
    #[inline] pub fn debug_type_qualifier(self, base_type: Id, type_qualifier: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(4), None, &[&base_type, &type_qualifier]) }
    /// Adds `DebugTypeArray`.
    #[inline] pub fn debug_type_array(self, base_type: Id, component_counts: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(5), None, &[&base_type, &component_counts]) }
    /// Adds `DebugTypeVector`.
    #[inline] pub fn debug_type_vector(self, base_type: Id, component_count: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(6), None, &[&base_type, &component_count]) }
    /// Adds `DebugTypedef`.
    #[inline] pub fn debug_typedef(self, name: Id, base_type: Id, source: Id, line: u32, column: u32, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(7), None, &[&name, &base_type, &source, &line, &column, &parent]) }
    /// Adds `DebugTypeFunction`.
    #[inline] pub fn debug_type_function(self, return_type: Id, paramter_types: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(8), None, &[&return_type, &paramter_types]) }
    /// Adds `DebugTypeEnum`.
    #[inline] pub fn debug_type_enum(self, name: Id, underlying_type: Id, source: Id, line: u32, column: u32, parent: Id, size: Id, flags: u32, values: &[(Id, Id)]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(9), None, &[&name, &underlying_type, &source, &line, &column, &parent, &size, &flags, &values]) }
    /// Adds `DebugTypeComposite`.
    #[inline] pub fn debug_type_composite(self, name: Id, tag: u32, source: Id, line: u32, column: u32, parent: Id, size: Id, flags: u32, members: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(10), None, &[&name, &tag, &source, &line, &column, &parent, &size, &flags, &members]) }
    /// Adds `DebugTypeMember`.
    #[inline] pub fn debug_type_member(self, name: Id, ty: Id, source: Id, line: u32, column: u32, parent: Id, offset: Id, size: Id, flags: u32, value: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(11), None, &[&name, &ty, &source, &line, &column, &parent, &offset, &size, &flags, &value]) }
    /// Adds `DebugTypeInheritance`.
    #[inline] pub fn debug_type_inheritance(self, child: Id, parent: Id, offset: Id, size: Id, flags: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(12), None, &[&child, &parent, &offset, &size, &flags]) }
    /// Adds `DebugTypePtrToMember`.
    #[inline] pub fn debug_type_ptr_to_member(self, member_type: Id, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(13), None, &[&member_type, &parent]) }
    /// Adds `DebugTypeTemplate`.
    #[inline] pub fn debug_type_template(self, target: Id, parameters: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(14), None, &[&target, &parameters]) }
    /// Adds `DebugTypeTemplateParameter`.
    #[inline] pub fn debug_type_template_parameter(self, name: Id, actual_type: Id, value: Id, source: Id, line: u32, column: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(15), None, &[&name, &actual_type, &value, &source, &line, &column]) }
    /// Adds `DebugTypeTemplateTemplateParameter`.
    #[inline] pub fn debug_type_template_template_parameter(self, name: Id, template_name: Id, source: Id, line: u32, column: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(16), None, &[&name, &template_name, &source, &line, &column]) }
    /// Adds `DebugTypeTemplateParameterPack`.
    #[inline] pub fn debug_type_template_parameter_pack(self, name: Id, source: Id, line: u32, column: u32, template_parameters: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(17), None, &[&name, &source, &line, &column, &template_parameters]) }
    /// Adds `DebugGlobalVariable`.
    #[inline] pub fn debug_global_variable(self, name: Id, ty: Id, source: Id, line: u32, column: u32, parent: Id, linkage_name: Id, variable: Id, flags: u32, static_member_declaration: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(18), None, &[&name, &ty, &source, &line, &column, &parent, &linkage_name, &variable, &flags, &static_member_declaration]) }
    /// Adds `DebugFunctionDeclaration`.
    #[inline] pub fn debug_function_declaration(self, name: Id, ty: Id, source: Id, line: u32, column: u32, parent: Id, linkage_name: Id, flags: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(19), None, &[&name, &ty, &source, &line, &column, &parent, &linkage_name, &flags]) }
    /// Adds `DebugFunction`.
    #[inline] pub fn debug_function(self, name: Id, ty: Id, source: Id, line: u32, column: u32, parent: Id, linkage_name: Id, flags: u32, scope_line: u32, function: Id, declaration: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(20), None, &[&name, &ty, &source, &line, &column, &parent, &linkage_name, &flags, &scope_line, &function, &declaration]) }
    /// Adds `DebugLexicalBlock`.
    #[inline] pub fn debug_lexical_block(self, source: Id, line: u32, column: u32, parent: Id, name: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(21), None, &[&source, &line, &column, &parent, &name]) }
    /// Adds `DebugLexicalBlockDiscriminator`.
    #[inline] pub fn debug_lexical_block_discriminator(self, scope: Id, discriminator: u32, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(22), None, &[&scope, &discriminator, &parent]) }
    /// Adds `DebugScope`.
    #[inline] pub fn debug_scope(self, scope: Id, inlined_at: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(23), None, &[&scope, &inlined_at]) }
    /// Adds `DebugNoScope`.
    #[inline] pub fn debug_no_scope(self) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(24), None, &[]) }
    /// Adds `DebugInlinedAt`.
    #[inline] pub fn debug_inlined_at(self, line: u32, scope: Id, inlined: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(25), None, &[&line, &scope, &inlined]) }
    /// Adds `DebugLocalVariable`.
    #[inline] pub fn debug_local_variable(self, name: Id, ty: Id, source: Id, line: u32, column: u32, parent: Id, arg_number: Option<u32>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(26), None, &[&name, &ty, &source, &line, &column, &parent, &arg_number]) }
    /// Adds `DebugInlinedVariable`.
    #[inline] pub fn debug_inlined_variable(self, variable: Id, inlined: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(27), None, &[&variable, &inlined]) }
    /// Adds `DebugDeclare`.
    #[inline] pub fn debug_declare(self, local_variable: Id, variable: Id, expression: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(28), None, &[&local_variable, &variable, &expression]) }
    /// Adds `DebugValue`.
    #[inline] pub fn debug_value(self, value: Id, expression: Id, indexes: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(29), None, &[&value, &expression, &indexes]) }
    /// Adds `DebugOperation`.
    #[inline] pub fn debug_operation(self, op_code: u32, operands: &[u32]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(30), None, &[&op_code, &operands]) }
    /// Adds `DebugExpression`.
    #[inline] pub fn debug_expression(self, operands: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(31), None, &[&operands]) }
    /// Adds `DebugMacroDef`.
    #[inline] pub fn debug_macro_def(self, source: Id, line: u32, name: Id, value: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(32), None, &[&source, &line, &name, &value]) }
    /// Adds `DebugMacroUndef`.
    #[inline] pub fn debug_macro_undef(self, source: Id, line: u32, macro_: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(33), None, &[&source, &line, &macro_]) }
}

/// Adds instructions of `OpenCL.DebugInfo.100`.
#[derive(Debug)]
pub struct OpenClDebugInfo<'c>(&'c mut Cursor);
impl OpenClDebugInfo<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::OpenClDebugInfo, name: "OpenCL.DebugInfo.100" };
    /// Adds `DebugInfoNone`.
    #[inline] pub fn debug_info_none(self) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(0), None, &[]) }
    /// Adds `DebugCompilationUnit`.
    #[inline] pub fn debug_compilation_unit(self, version: u32, dwarf_version: u32, source: Id, language: spec::SourceLanguage) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), None, &[&version, &dwarf_version, &source, &language]) }
    /// Adds `DebugTypeBasic`.
    #[inline] pub fn debug_type_basic(self, name: Id, size: Id, encoding: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), None, &[&name, &size, &encoding]) }
    /// Adds `DebugTypePointer`.
    #[inline] pub fn debug_type_pointer(self, base_type: Id, storage_class: spec::StorageClass, flags: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), None, &[&base_type, &storage_class, &flags]) }
    /// Adds `DebugTypeQualifier`.
    #[inline] pub fn debug_type_qualifier(self, base_type: Id, type_qualifier: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(4), None, &[&base_type, &type_qualifier]) }
    /// Adds `DebugTypeArray`.
    #[inline] pub fn debug_type_array(self, base_type: Id, component_counts: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(5), None, &[&base_type, &component_counts]) }
    /// Adds `DebugTypeVector`.
    #[inline] pub fn debug_type_vector(self, base_type: Id, component_count: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(6), None, &[&base_type, &component_count]) }
    /// Adds `DebugTypedef`.
    #[inline] pub fn debug_typedef(self, name: Id, base_type: Id, source: Id, line: u32, column: u32, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(7), None, &[&name, &base_type, &source, &line, &column, &parent]) }
    /// Adds `DebugTypeFunction`.
    #[inline] pub fn debug_type_function(self, flags: u32, return_type: Id, parameter_types: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(8), None, &[&flags, &return_type, &parameter_types]) }
    /// Adds `DebugTypeEnum`.
    #[inline] pub fn debug_type_enum(self, name: Id, underlying_type: Id, source: Id, line: u32, column: u32, parent: Id, size: Id, flags: u32, values: &[(Id, Id)]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(9), None, &[&name, &underlying_type, &source, &line, &column, &parent, &size, &flags, &values]) }
    /// Adds `DebugTypeComposite`.
    #[inline] pub fn debug_type_composite(self, name: Id, tag: u32, source: Id, line: u32, column: u32, parent: Id, linkage_name: Id, size: Id, flags: u32, members: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(10), None, &[&name, &tag, &source, &line, &column, &parent, &linkage_name, &size, &flags, &members]) }
    /// Adds `DebugTypeMember`.
    #[inline] pub fn debug_type_member(self, name: Id, ty: Id, source: Id, line: u32, column: u32, parent: Id, offset: Id, size: Id, flags: u32, value: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(11), None, &[&name, &ty, &source, &line, &column, &parent, &offset, &size, &flags, &value]) }
    /// Adds `DebugTypeInheritance`.
    #[inline] pub fn debug_type_inheritance(self, child: Id, parent: Id, offset: Id, size: Id, flags: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(12), None, &[&child, &parent, &offset, &size, &flags]) }
    /// Adds `DebugTypePtrToMember`.
    #[inline] pub fn debug_type_ptr_to_member(self, member_type: Id, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(13), None, &[&member_type, &parent]) }
    /// Adds `DebugTypeTemplate`.
    #[inline] pub fn debug_type_template(self, target: Id, parameters: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(14), None, &[&target, &parameters]) }
    /// Adds `DebugTypeTemplateParameter`.
    #[inline] pub fn debug_type_template_parameter(self, name: Id, actual_type: Id, value: Id, source: Id, line: u32, column: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(15), None, &[&name, &actual_type, &value, &source, &line, &column]) }
    /// Adds `DebugTypeTemplateTemplateParameter`.
    #[inline] pub fn debug_type_template_template_parameter(self, name: Id, template_name: Id, source: Id, line: u32, column: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(16), None, &[&name, &template_name, &source, &line, &column]) }
    /// Adds `DebugTypeTemplateParameterPack`.
    #[inline] pub fn debug_type_template_parameter_pack(self, name: Id, source: Id, line: u32, column: u32, template_parameters: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(17), None, &[&name, &source, &line, &column, &template_parameters]) }
    /// Adds `DebugGlobalVariable`.
    #[inline] pub fn debug_global_variable(self, name: Id, ty: Id, source: Id, line: u32, column: u32, parent: Id, linkage_name: Id, variable: Id, flags: u32, static_member_declaration: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(18), None, &[&name, &ty, &source, &line, &column, &parent, &linkage_name, &variable, &flags, &static_member_declaration]) }
    /// Adds `DebugFunctionDeclaration`.
    #[inline] pub fn debug_function_declaration(self, name: Id, ty: Id, source: Id, line: u32, column: u32, parent: Id, linkage_name: Id, flags: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(19), None, &[&name, &ty, &source, &line, &column, &parent, &linkage_name, &flags]) }
    /// Adds `DebugFunction`.
    #[inline] pub fn debug_function(self, name: Id, ty: Id, source: Id, line: u32, column: u32, parent: Id, linkage_name: Id, flags: u32, scope_line: u32, function: Id, declaration: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(20), None, &[&name, &ty, &source, &line, &column, &parent, &linkage_name, &flags, &scope_line, &function, &declaration]) }
    /// Adds `DebugLexicalBlock`.
    #[inline] pub fn debug_lexical_block(self, source: Id, line: u32, column: u32, parent: Id, name: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(21), None, &[&source, &line, &column, &parent, &name]) }
    /// Adds `DebugLexicalBlockDiscriminator`.
    #[inline] pub fn debug_lexical_block_discriminator(self, source: Id, discriminator: u32, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(22), None, &[&source, &discriminator, &parent]) }
    /// Adds `DebugScope`.
    #[inline] pub fn debug_scope(self, scope: Id, inlined_at: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(23), None, &[&scope, &inlined_at]) }
    /// Adds `DebugNoScope`.
    #[inline] pub fn debug_no_scope(self) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(24), None, &[]) }
    /// Adds `DebugInlinedAt`.
    #[inline] pub fn debug_inlined_at(self, line: u32, scope: Id, inlined: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(25), None, &[&line, &scope, &inlined]) }
    /// Adds `DebugLocalVariable`.
    #[inline] pub fn debug_local_variable(self, name: Id, ty: Id, source: Id, line: u32, column: u32, parent: Id, flags: u32, arg_number: Option<u32>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(26), None, &[&name, &ty, &source, &line, &column, &parent, &flags, &arg_number]) }
    /// Adds `DebugInlinedVariable`.
    #[inline] pub fn debug_inlined_variable(self, variable: Id, inlined: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(27), None, &[&variable, &inlined]) }
    /// Adds `DebugDeclare`.
    #[inline] pub fn debug_declare(self, local_variable: Id, variable: Id, expression: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(28), None, &[&local_variable, &variable, &expression]) }
    /// Adds `DebugValue`.
    #[inline] pub fn debug_value(self, local_variable: Id, value: Id, expression: Id, indexes: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(29), None, &[&local_variable, &value, &expression, &indexes]) }
    /// Adds `DebugOperation`.
    #[inline] pub fn debug_operation(self, op_code: u32, operands: &[u32]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(30), None, &[&op_code, &operands]) }
    /// Adds `DebugExpression`.
    #[inline] pub fn debug_expression(self, operands: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(31), None, &[&operands]) }
    /// Adds `DebugMacroDef`.
    #[inline] pub fn debug_macro_def(self, source: Id, line: u32, name: Id, value: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(32), None, &[&source, &line, &name, &value]) }
    /// Adds `DebugMacroUndef`.
    #[inline] pub fn debug_macro_undef(self, source: Id, line: u32, macro_: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(33), None, &[&source, &line, &macro_]) }
    /// Adds `DebugImportedEntity`.
    #[inline] pub fn debug_imported_entity(self, name: Id, tag: u32, source: Id, entity: Id, line: u32, column: u32, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(34), None, &[&name, &tag, &source, &entity, &line, &column, &parent]) }
    /// Adds `DebugSource`.
    #[inline] pub fn debug_source(self, file: Id, text: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(35), None, &[&file, &text]) }
    /// Adds `DebugModuleINTEL`.
    #[inline] pub fn debug_module_intel(self, name: Id, source: Id, parent: Id, line: u32, configuration_macros: Id, include_path: Id, api_notes_file: Id, is_declaration: u32) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(36), None, &[&name, &source, &parent, &line, &configuration_macros, &include_path, &api_notes_file, &is_declaration]) }
}

/// Adds instructions of `NonSemantic.Shader.DebugInfo.*`.
#[derive(Debug)]
pub struct ShaderDebugInfo<'c>(&'c mut Cursor);
impl ShaderDebugInfo<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::ShaderDebugInfo, name: "NonSemantic.Shader.DebugInfo.100" };
    /// Adds `DebugInfoNone`.
    #[inline] pub fn debug_info_none(self) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(0), None, &[]) }
    /// Adds `DebugCompilationUnit`.
    #[inline] pub fn debug_compilation_unit(self, version: Id, dwarf_version: Id, source: Id, language: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), None, &[&version, &dwarf_version, &source, &language]) }
    /// Adds `DebugTypeBasic`.
    #[inline] pub fn debug_type_basic(self, name: Id, size: Id, encoding: Id, flags: Id, fp_encoding: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), None, &[&name, &size, &encoding, &flags, &fp_encoding]) }
    /// Adds `DebugTypePointer`.
    #[inline] pub fn debug_type_pointer(self, base_type: Id, storage_class: Id, flags: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), None, &[&base_type, &storage_class, &flags]) }
    /// Adds `DebugTypeQualifier`.
    #[inline] pub fn debug_type_qualifier(self, base_type: Id, type_qualifier: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(4), None, &[&base_type, &type_qualifier]) }
    /// Adds `DebugTypeArray`.
    #[inline] pub fn debug_type_array(self, base_type: Id, component_counts: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(5), None, &[&base_type, &component_counts]) }
    /// Adds `DebugTypeVector`.
    #[inline] pub fn debug_type_vector(self, base_type: Id, component_count: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(6), None, &[&base_type, &component_count]) }
    /// Adds `DebugTypedef`.
    #[inline] pub fn debug_typedef(self, name: Id, base_type: Id, source: Id, line: Id, column: Id, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(7), None, &[&name, &base_type, &source, &line, &column, &parent]) }
    /// Adds `DebugTypeFunction`.
    #[inline] pub fn debug_type_function(self, flags: Id, return_type: Id, parameter_types: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(8), None, &[&flags, &return_type, &parameter_types]) }
    /// Adds `DebugTypeEnum`.
    #[inline] pub fn debug_type_enum(self, name: Id, underlying_type: Id, source: Id, line: Id, column: Id, parent: Id, size: Id, flags: Id, values: &[(Id, Id)]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(9), None, &[&name, &underlying_type, &source, &line, &column, &parent, &size, &flags, &values]) }
    /// Adds `DebugTypeComposite`.
    #[inline] pub fn debug_type_composite(self, name: Id, tag: Id, source: Id, line: Id, column: Id, parent: Id, linkage_name: Id, size: Id, flags: Id, members: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(10), None, &[&name, &tag, &source, &line, &column, &parent, &linkage_name, &size, &flags, &members]) }
    /// Adds `DebugTypeMember`.
    #[inline] pub fn debug_type_member(self, name: Id, ty: Id, source: Id, line: Id, column: Id, offset: Id, size: Id, flags: Id, value: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(11), None, &[&name, &ty, &source, &line, &column, &offset, &size, &flags, &value]) }
    /// Adds `DebugTypeInheritance`.
    #[inline] pub fn debug_type_inheritance(self, parent: Id, offset: Id, size: Id, flags: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(12), None, &[&parent, &offset, &size, &flags]) }
    /// Adds `DebugTypePtrToMember`.
    #[inline] pub fn debug_type_ptr_to_member(self, member_type: Id, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(13), None, &[&member_type, &parent]) }
    /// Adds `DebugTypeTemplate`.
    #[inline] pub fn debug_type_template(self, target: Id, parameters: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(14), None, &[&target, &parameters]) }
    /// Adds `DebugTypeTemplateParameter`.
    #[inline] pub fn debug_type_template_parameter(self, name: Id, actual_type: Id, value: Id, source: Id, line: Id, column: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(15), None, &[&name, &actual_type, &value, &source, &line, &column]) }
    /// Adds `DebugTypeTemplateTemplateParameter`.
    #[inline] pub fn debug_type_template_template_parameter(self, name: Id, template_name: Id, source: Id, line: Id, column: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(16), None, &[&name, &template_name, &source, &line, &column]) }
    /// Adds `DebugTypeTemplateParameterPack`.
    #[inline] pub fn debug_type_template_parameter_pack(self, name: Id, source: Id, line: Id, column: Id, template_parameters: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(17), None, &[&name, &source, &line, &column, &template_parameters]) }
    /// Adds `DebugGlobalVariable`.
    #[inline] pub fn debug_global_variable(self, name: Id, ty: Id, source: Id, line: Id, column: Id, parent: Id, linkage_name: Id, variable: Id, flags: Id, static_member_declaration: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(18), None, &[&name, &ty, &source, &line, &column, &parent, &linkage_name, &variable, &flags, &static_member_declaration]) }
    /// Adds `DebugFunctionDeclaration`.
    #[inline] pub fn debug_function_declaration(self, name: Id, ty: Id, source: Id, line: Id, column: Id, parent: Id, linkage_name: Id, flags: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(19), None, &[&name, &ty, &source, &line, &column, &parent, &linkage_name, &flags]) }
    /// Adds `DebugFunction`.
    #[inline] pub fn debug_function(self, name: Id, ty: Id, source: Id, line: Id, column: Id, parent: Id, linkage_name: Id, flags: Id, scope_line: Id, declaration: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(20), None, &[&name, &ty, &source, &line, &column, &parent, &linkage_name, &flags, &scope_line, &declaration]) }
    /// Adds `DebugLexicalBlock`.
    #[inline] pub fn debug_lexical_block(self, source: Id, line: Id, column: Id, parent: Id, name: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(21), None, &[&source, &line, &column, &parent, &name]) }
    /// Adds `DebugLexicalBlockDiscriminator`.
    #[inline] pub fn debug_lexical_block_discriminator(self, source: Id, discriminator: Id, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(22), None, &[&source, &discriminator, &parent]) }
    /// Adds `DebugScope`.
    #[inline] pub fn debug_scope(self, scope: Id, inlined_at: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(23), None, &[&scope, &inlined_at]) }
    /// Adds `DebugNoScope`.
    #[inline] pub fn debug_no_scope(self) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(24), None, &[]) }
    /// Adds `DebugInlinedAt`.
    #[inline] pub fn debug_inlined_at(self, line: Id, scope: Id, inlined: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(25), None, &[&line, &scope, &inlined]) }
    /// Adds `DebugLocalVariable`.
    #[inline] pub fn debug_local_variable(self, name: Id, ty: Id, source: Id, line: Id, column: Id, parent: Id, flags: Id, arg_number: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(26), None, &[&name, &ty, &source, &line, &column, &parent, &flags, &arg_number]) }
    /// Adds `DebugInlinedVariable`.
    #[inline] pub fn debug_inlined_variable(self, variable: Id, inlined: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(27), None, &[&variable, &inlined]) }
    /// Adds `DebugDeclare`.
    #[inline] pub fn debug_declare(self, local_variable: Id, variable: Id, expression: Id, indexes: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(28), None, &[&local_variable, &variable, &expression, &indexes]) }
    /// Adds `DebugValue`.
    #[inline] pub fn debug_value(self, local_variable: Id, value: Id, expression: Id, indexes: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(29), None, &[&local_variable, &value, &expression, &indexes]) }
    /// Adds `DebugOperation`.
    #[inline] pub fn debug_operation(self, op_code: Id, operands: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(30), None, &[&op_code, &operands]) }
    /// Adds `DebugExpression`.
    #[inline] pub fn debug_expression(self, operands: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(31), None, &[&operands]) }
    /// Adds `DebugMacroDef`.
    #[inline] pub fn debug_macro_def(self, source: Id, line: Id, name: Id, value: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(32), None, &[&source, &line, &name, &value]) }
    /// Adds `DebugMacroUndef`.
    #[inline] pub fn debug_macro_undef(self, source: Id, line: Id, macro_: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(33), None, &[&source, &line, &macro_]) }
    /// Adds `DebugImportedEntity`.
    #[inline] pub fn debug_imported_entity(self, name: Id, tag: Id, source: Id, entity: Id, line: Id, column: Id, parent: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(34), None, &[&name, &tag, &source, &entity, &line, &column, &parent]) }
    /// Adds `DebugSource`.
    #[inline] pub fn debug_source(self, file: Id, text: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(35), None, &[&file, &text]) }
    /// Adds `DebugFunctionDefinition`.
    #[inline] pub fn debug_function_definition(self, function: Id, definition: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(101), None, &[&function, &definition]) }
    /// Adds `DebugSourceContinued`.
    #[inline] pub fn debug_source_continued(self, text: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(102), None, &[&text]) }
    /// Adds `DebugLine`.
    #[inline] pub fn debug_line(self, source: Id, line_start: Id, line_end: Id, column_start: Id, column_end: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(103), None, &[&source, &line_start, &line_end, &column_start, &column_end]) }
    /// Adds `DebugNoLine`.
    #[inline] pub fn debug_no_line(self) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(104), None, &[]) }
    /// Adds `DebugBuildIdentifier`.
    #[inline] pub fn debug_build_identifier(self, identifier: Id, flags: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(105), None, &[&identifier, &flags]) }
    /// Adds `DebugStoragePath`.
    #[inline] pub fn debug_storage_path(self, path: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(106), None, &[&path]) }
    /// Adds `DebugEntryPoint`.
    #[inline] pub fn debug_entry_point(self, entry_point: Id, compilation_unit: Id, compiler_signature: Id, command_line_arguments: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(107), None, &[&entry_point, &compilation_unit, &compiler_signature, &command_line_arguments]) }
    /// Adds `DebugTypeMatrix`.
    #[inline] pub fn debug_type_matrix(self, vector_type: Id, vector_count: Id, column_major: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(108), None, &[&vector_type, &vector_count, &column_major]) }
    /// Adds `DebugTypeVectorIdEXT`.
    #[inline] pub fn debug_type_vector_id_ext(self, component_type: Id, component_count: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(109), None, &[&component_type, &component_count]) }
    /// Adds `DebugTypeCooperativeMatrixKHR`.
    #[inline] pub fn debug_type_cooperative_matrix_khr(self, component_type: Id, scope: Id, rows: Id, columns: Id, use_: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(110), None, &[&component_type, &scope, &rows, &columns, &use_]) }
}

/// Adds instructions of `NonSemantic.Graph.DebugInfo.*`.
#[derive(Debug)]
pub struct GraphDebugInfo<'c>(&'c mut Cursor);
impl GraphDebugInfo<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::GraphDebugInfo, name: "NonSemantic.Graph.DebugInfo.1" };
    /// Adds `DebugGraph`.
    #[inline] pub fn debug_graph(self, graph: Id, name: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), None, &[&graph, &name]) }
    /// Adds `DebugOperation`.
    #[inline] pub fn debug_operation(self, debug_graph: Id, name: Id, instructions: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), None, &[&debug_graph, &name, &instructions]) }
    /// Adds `DebugTensor`.
    #[inline] pub fn debug_tensor(self, tensor: Id, name: Id, index: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), None, &[&tensor, &name, &index]) }
}

/// Adds instructions of `NonSemantic.ClspvReflection.*`.
#[derive(Debug)]
pub struct ClspvReflection<'c>(&'c mut Cursor);
impl ClspvReflection<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::ClspvReflection, name: "NonSemantic.ClspvReflection.7" };
    /// Adds `Kernel`.
    #[inline] pub fn kernel(self, kernel: Id, name: Id, num_arguments: Option<Id>, flags: Option<Id>, attributes: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), None, &[&kernel, &name, &num_arguments, &flags, &attributes]) }
    /// Adds `ArgumentInfo`.
    #[inline] pub fn argument_info(self, name: Id, type_name: Option<Id>, address_qualifier: Option<Id>, access_qualifier: Option<Id>, type_qualifier: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), None, &[&name, &type_name, &address_qualifier, &access_qualifier, &type_qualifier]) }
    /// Adds `ArgumentStorageBuffer`.
    #[inline] pub fn argument_storage_buffer(self, decl: Id, ordinal: Id, descriptor_set: Id, binding: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), None, &[&decl, &ordinal, &descriptor_set, &binding, &arg_info]) }
    /// Adds `ArgumentUniform`.
    #[inline] pub fn argument_uniform(self, decl: Id, ordinal: Id, descriptor_set: Id, binding: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(4), None, &[&decl, &ordinal, &descriptor_set, &binding, &arg_info]) }
    /// Adds `ArgumentPodStorageBuffer`.
    #[inline] pub fn argument_pod_storage_buffer(self, decl: Id, ordinal: Id, descriptor_set: Id, binding: Id, offset: Id, size: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(5), None, &[&decl, &ordinal, &descriptor_set, &binding, &offset, &size, &arg_info]) }
    /// Adds `ArgumentPodUniform`.
    #[inline] pub fn argument_pod_uniform(self, decl: Id, ordinal: Id, descriptor_set: Id, binding: Id, offset: Id, size: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(6), None, &[&decl, &ordinal, &descriptor_set, &binding, &offset, &size, &arg_info]) }
    /// Adds `ArgumentPodPushConstant`.
    #[inline] pub fn argument_pod_push_constant(self, decl: Id, ordinal: Id, offset: Id, size: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(7), None, &[&decl, &ordinal, &offset, &size, &arg_info]) }
    /// Adds `ArgumentSampledImage`.
    #[inline] pub fn argument_sampled_image(self, decl: Id, ordinal: Id, descriptor_set: Id, binding: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(8), None, &[&decl, &ordinal, &descriptor_set, &binding, &arg_info]) }
    /// Adds `ArgumentStorageImage`.
    #[inline] pub fn argument_storage_image(self, decl: Id, ordinal: Id, descriptor_set: Id, binding: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(9), None, &[&decl, &ordinal, &descriptor_set, &binding, &arg_info]) }
    /// Adds `ArgumentSampler`.
    #[inline] pub fn argument_sampler(self, decl: Id, ordinal: Id, descriptor_set: Id, binding: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(10), None, &[&decl, &ordinal, &descriptor_set, &binding, &arg_info]) }
    /// Adds `ArgumentWorkgroup`.
    #[inline] pub fn argument_workgroup(self, decl: Id, ordinal: Id, spec_id: Id, elem_size: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(11), None, &[&decl, &ordinal, &spec_id, &elem_size, &arg_info]) }
    /// Adds `SpecConstantWorkgroupSize`.
    #[inline] pub fn spec_constant_workgroup_size(self, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(12), None, &[&x, &y, &z]) }
    /// Adds `SpecConstantGlobalOffset`.
    #[inline] pub fn spec_constant_global_offset(self, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(13), None, &[&x, &y, &z]) }
    /// Adds `SpecConstantWorkDim`.
    #[inline] pub fn spec_constant_work_dim(self, dim: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(14), None, &[&dim]) }
    /// Adds `PushConstantGlobalOffset`.
    #[inline] pub fn push_constant_global_offset(self, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(15), None, &[&offset, &size]) }
    /// Adds `PushConstantEnqueuedLocalSize`.
    #[inline] pub fn push_constant_enqueued_local_size(self, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(16), None, &[&offset, &size]) }
    /// Adds `PushConstantGlobalSize`.
    #[inline] pub fn push_constant_global_size(self, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(17), None, &[&offset, &size]) }
    /// Adds `PushConstantRegionOffset`.
    #[inline] pub fn push_constant_region_offset(self, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(18), None, &[&offset, &size]) }
    /// Adds `PushConstantNumWorkgroups`.
    #[inline] pub fn push_constant_num_workgroups(self, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(19), None, &[&offset, &size]) }
    /// Adds `PushConstantRegionGroupOffset`.
    #[inline] pub fn push_constant_region_group_offset(self, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(20), None, &[&offset, &size]) }
    /// Adds `ConstantDataStorageBuffer`.
    #[inline] pub fn constant_data_storage_buffer(self, descriptor_set: Id, binding: Id, data: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(21), None, &[&descriptor_set, &binding, &data]) }
    /// Adds `ConstantDataUniform`.
    #[inline] pub fn constant_data_uniform(self, descriptor_set: Id, binding: Id, data: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(22), None, &[&descriptor_set, &binding, &data]) }
    /// Adds `LiteralSampler`.
    #[inline] pub fn literal_sampler(self, descriptor_set: Id, binding: Id, mask: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(23), None, &[&descriptor_set, &binding, &mask]) }
    /// Adds `PropertyRequiredWorkgroupSize`.
    #[inline] pub fn property_required_workgroup_size(self, kernel: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(24), None, &[&kernel, &x, &y, &z]) }
    /// Adds `SpecConstantSubgroupMaxSize`.
    #[inline] pub fn spec_constant_subgroup_max_size(self, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(25), None, &[&size]) }
    /// Adds `ArgumentPointerPushConstant`.
    #[inline] pub fn argument_pointer_push_constant(self, kernel: Id, ordinal: Id, offset: Id, size: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(26), None, &[&kernel, &ordinal, &offset, &size, &arg_info]) }
    /// Adds `ArgumentPointerUniform`.
    #[inline] pub fn argument_pointer_uniform(self, kernel: Id, ordinal: Id, descriptor_set: Id, binding: Id, offset: Id, size: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(27), None, &[&kernel, &ordinal, &descriptor_set, &binding, &offset, &size, &arg_info]) }
    /// Adds `ProgramScopeVariablesStorageBuffer`.
    #[inline] pub fn program_scope_variables_storage_buffer(self, descriptor_set: Id, binding: Id, data: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(28), None, &[&descriptor_set, &binding, &data]) }
    /// Adds `ProgramScopeVariablePointerRelocation`.
    #[inline] pub fn program_scope_variable_pointer_relocation(self, object_offset: Id, pointer_offset: Id, pointer_size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(29), None, &[&object_offset, &pointer_offset, &pointer_size]) }
    /// Adds `ImageArgumentInfoChannelOrderPushConstant`.
    #[inline] pub fn image_argument_info_channel_order_push_constant(self, kernel: Id, ordinal: Id, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(30), None, &[&kernel, &ordinal, &offset, &size]) }
    /// Adds `ImageArgumentInfoChannelDataTypePushConstant`.
    #[inline] pub fn image_argument_info_channel_data_type_push_constant(self, kernel: Id, ordinal: Id, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(31), None, &[&kernel, &ordinal, &offset, &size]) }
    /// Adds `ImageArgumentInfoChannelOrderUniform`.
    #[inline] pub fn image_argument_info_channel_order_uniform(self, kernel: Id, ordinal: Id, descriptor_set: Id, binding: Id, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(32), None, &[&kernel, &ordinal, &descriptor_set, &binding, &offset, &size]) }
    /// Adds `ImageArgumentInfoChannelDataTypeUniform`.
    #[inline] pub fn image_argument_info_channel_data_type_uniform(self, kernel: Id, ordinal: Id, descriptor_set: Id, binding: Id, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(33), None, &[&kernel, &ordinal, &descriptor_set, &binding, &offset, &size]) }
    /// Adds `ArgumentStorageTexelBuffer`.
    #[inline] pub fn argument_storage_texel_buffer(self, decl: Id, ordinal: Id, descriptor_set: Id, binding: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(34), None, &[&decl, &ordinal, &descriptor_set, &binding, &arg_info]) }
    /// Adds `ArgumentUniformTexelBuffer`.
    #[inline] pub fn argument_uniform_texel_buffer(self, decl: Id, ordinal: Id, descriptor_set: Id, binding: Id, arg_info: Option<Id>) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(35), None, &[&decl, &ordinal, &descriptor_set, &binding, &arg_info]) }
    /// Adds `ConstantDataPointerPushConstant`.
    #[inline] pub fn constant_data_pointer_push_constant(self, offset: Id, size: Id, data: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(36), None, &[&offset, &size, &data]) }
    /// Adds `ProgramScopeVariablePointerPushConstant`.
    #[inline] pub fn program_scope_variable_pointer_push_constant(self, offset: Id, size: Id, data: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(37), None, &[&offset, &size, &data]) }
    /// Adds `PrintfInfo`.
    #[inline] pub fn printf_info(self, printf_id: Id, format_string: Id, argument_sizes: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(38), None, &[&printf_id, &format_string, &argument_sizes]) }
    /// Adds `PrintfBufferStorageBuffer`.
    #[inline] pub fn printf_buffer_storage_buffer(self, descriptor_set: Id, binding: Id, buffer_size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(39), None, &[&descriptor_set, &binding, &buffer_size]) }
    /// Adds `PrintfBufferPointerPushConstant`.
    #[inline] pub fn printf_buffer_pointer_push_constant(self, offset: Id, size: Id, buffer_size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(40), None, &[&offset, &size, &buffer_size]) }
    /// Adds `NormalizedSamplerMaskPushConstant`.
    #[inline] pub fn normalized_sampler_mask_push_constant(self, kernel: Id, ordinal: Id, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(41), None, &[&kernel, &ordinal, &offset, &size]) }
    /// Adds `WorkgroupVariableSize`.
    #[inline] pub fn workgroup_variable_size(self, variable: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(42), None, &[&variable, &size]) }
}

/// Adds instructions of `NonSemantic.VkspReflection.*`.
#[derive(Debug)]
pub struct VkspReflection<'c>(&'c mut Cursor);
impl VkspReflection<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::VkspReflection, name: "NonSemantic.VkspReflection.4" };
    /// Adds `Configuration`.
    #[inline] pub fn configuration(self, enabled_extension_names: Id, specialization_info_data_size: Id, specialization_info_data: Id, shader_name: Id, entry_point: Id, group_count_x: Id, group_count_y: Id, group_count_z: Id, dispatch_id: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), None, &[&enabled_extension_names, &specialization_info_data_size, &specialization_info_data, &shader_name, &entry_point, &group_count_x, &group_count_y, &group_count_z, &dispatch_id]) }
    /// Adds `StartCounter`.
    #[inline] pub fn start_counter(self, name: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), None, &[&name]) }
    /// Adds `StopCounter`.
    #[inline] pub fn stop_counter(self, counter: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), None, &[&counter]) }
    /// Adds `PushConstants`.
    #[inline] pub fn push_constants(self, offset: Id, size: Id, p_values: Id, stage_flags: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(4), None, &[&offset, &size, &p_values, &stage_flags]) }
    /// Adds `SpecializationMapEntry`.
    #[inline] pub fn specialization_map_entry(self, constant_id: Id, offset: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(5), None, &[&constant_id, &offset, &size]) }
    /// Adds `DescriptorSetBuffer`.
    #[inline] pub fn descriptor_set_buffer(self, ds: Id, binding: Id, ty: Id, flags: Id, queue_family_index_count: Id, sharing_mode: Id, size: Id, usage: Id, range: Id, offset: Id, memory_size: Id, memory_type: Id, bind_offset: Id, view_flags: Id, view_format: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(6), None, &[&ds, &binding, &ty, &flags, &queue_family_index_count, &sharing_mode, &size, &usage, &range, &offset, &memory_size, &memory_type, &bind_offset, &view_flags, &view_format]) }
    /// Adds `DescriptorSetImage`.
    #[inline] pub fn descriptor_set_image(self, ds: Id, binding: Id, ty: Id, image_layout: Id, image_flags: Id, image_type: Id, imageformat: Id, width: Id, height: Id, depth: Id, mip_levels: Id, array_layers: Id, samples: Id, tiling: Id, usage: Id, sharing_mode: Id, queue_family_index_count: Id, initial_layout: Id, aspect_mask: Id, base_mip_level: Id, level_count: Id, base_array_layer: Id, layer_count: Id, view_flags: Id, view_type: Id, view_format: Id, component_a: Id, component_b: Id, component_g: Id, component_r: Id, memory_size: Id, memory_type: Id, bind_offset: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(7), None, &[&ds, &binding, &ty, &image_layout, &image_flags, &image_type, &imageformat, &width, &height, &depth, &mip_levels, &array_layers, &samples, &tiling, &usage, &sharing_mode, &queue_family_index_count, &initial_layout, &aspect_mask, &base_mip_level, &level_count, &base_array_layer, &layer_count, &view_flags, &view_type, &view_format, &component_a, &component_b, &component_g, &component_r, &memory_size, &memory_type, &bind_offset]) }
    /// Adds `DescriptorSetSampler`.
    #[inline] pub fn descriptor_set_sampler(self, ds: Id, binding: Id, ty: Id, flags: Id, mag_filter: Id, min_filter: Id, mipmap_mode: Id, address_mode_u: Id, address_mode_v: Id, address_mode_w: Id, mip_lod_bias: Id, anisotropy_enable: Id, max_anisotropy: Id, compare_enable: Id, compare_op: Id, min_lod: Id, max_lod: Id, border_color: Id, unnormalized_coordinates: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(8), None, &[&ds, &binding, &ty, &flags, &mag_filter, &min_filter, &mipmap_mode, &address_mode_u, &address_mode_v, &address_mode_w, &mip_lod_bias, &anisotropy_enable, &max_anisotropy, &compare_enable, &compare_op, &min_lod, &max_lod, &border_color, &unnormalized_coordinates]) }
}

/// Adds instructions of `NonSemantic.DebugBreak`.
#[derive(Debug)]
pub struct DebugBreak<'c>(&'c mut Cursor);
impl DebugBreak<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::DebugBreak, name: "NonSemantic.DebugBreak" };
    /// Adds `DebugBreak`.
    #[inline] pub fn debug_break(self) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), None, &[]) }
}

/// Adds instructions of `NonSemantic.DebugPrintf`.
#[derive(Debug)]
pub struct DebugPrintf<'c>(&'c mut Cursor);
impl DebugPrintf<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::DebugPrintf, name: "NonSemantic.DebugPrintf" };
    /// Adds `DebugPrintf`.
    #[inline] pub fn debug_printf(self, format: Id, arguments: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), None, &[&format, &arguments]) }
}

/// Adds instructions of `SPV_AMD_gcn_shader`.
#[derive(Debug)]
pub struct AmdGcnShader<'c>(&'c mut Cursor);
impl AmdGcnShader<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::AmdGcnShader, name: "SPV_AMD_gcn_shader" };
    /// Adds `CubeFaceIndexAMD`. It needs `SPV_AMD_gcn_shader`.
    #[inline] pub fn cube_face_index_amd(self, result_type: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), Some(result_type), &[&p]) }
    /// Adds `CubeFaceCoordAMD`. It needs `SPV_AMD_gcn_shader`.
    #[inline] pub fn cube_face_coord_amd(self, result_type: Id, p: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), Some(result_type), &[&p]) }
    /// Adds `TimeAMD`. It needs `SPV_AMD_gcn_shader`.
    #[inline] pub fn time_amd(self, result_type: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), Some(result_type), &[]) }
}

/// Adds instructions of `SPV_AMD_shader_ballot`.
#[derive(Debug)]
pub struct AmdShaderBallot<'c>(&'c mut Cursor);
impl AmdShaderBallot<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::AmdShaderBallot, name: "SPV_AMD_shader_ballot" };
    /// Adds `SwizzleInvocationsAMD`. It needs `SPV_AMD_shader_ballot`.
    #[inline] pub fn swizzle_invocations_amd(self, result_type: Id, data: Id, offset: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), Some(result_type), &[&data, &offset]) }
    /// Adds `SwizzleInvocationsMaskedAMD`. It needs `SPV_AMD_shader_ballot`.
    #[inline] pub fn swizzle_invocations_masked_amd(self, result_type: Id, data: Id, mask: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), Some(result_type), &[&data, &mask]) }
    /// Adds `WriteInvocationAMD`. It needs `SPV_AMD_shader_ballot`.
    #[inline] pub fn write_invocation_amd(self, result_type: Id, input_value: Id, write_value: Id, invocation_index: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), Some(result_type), &[&input_value, &write_value, &invocation_index]) }
    /// Adds `MbcntAMD`. It needs `SPV_AMD_shader_ballot`.
    #[inline] pub fn mbcnt_amd(self, result_type: Id, mask: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(4), Some(result_type), &[&mask]) }
}

/// Adds instructions of `SPV_AMD_shader_explicit_vertex_parameter`.
#[derive(Debug)]
pub struct AmdExplicitVertexParameter<'c>(&'c mut Cursor);
impl AmdExplicitVertexParameter<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::AmdExplicitVertexParameter, name: "SPV_AMD_shader_explicit_vertex_parameter" };
    /// Adds `InterpolateAtVertexAMD`. It needs `SPV_AMD_shader_explicit_vertex_parameter`.
    #[inline] pub fn interpolate_at_vertex_amd(self, result_type: Id, interpolant: Id, vertex_idx: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), Some(result_type), &[&interpolant, &vertex_idx]) }
}

/// Adds instructions of `SPV_AMD_shader_trinary_minmax`.
#[derive(Debug)]
pub struct AmdTrinaryMinMax<'c>(&'c mut Cursor);
impl AmdTrinaryMinMax<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::AmdTrinaryMinMax, name: "SPV_AMD_shader_trinary_minmax" };
    /// Adds `FMin3AMD`. It needs `SPV_AMD_shader_trinary_minmax`.
    #[inline] pub fn f_min3_amd(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), Some(result_type), &[&x, &y, &z]) }
    /// Adds `UMin3AMD`. It needs `SPV_AMD_shader_trinary_minmax`.
    #[inline] pub fn u_min3_amd(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), Some(result_type), &[&x, &y, &z]) }
    /// Adds `SMin3AMD`. It needs `SPV_AMD_shader_trinary_minmax`.
    #[inline] pub fn s_min3_amd(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), Some(result_type), &[&x, &y, &z]) }
    /// Adds `FMax3AMD`. It needs `SPV_AMD_shader_trinary_minmax`.
    #[inline] pub fn f_max3_amd(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(4), Some(result_type), &[&x, &y, &z]) }
    /// Adds `UMax3AMD`. It needs `SPV_AMD_shader_trinary_minmax`.
    #[inline] pub fn u_max3_amd(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(5), Some(result_type), &[&x, &y, &z]) }
    /// Adds `SMax3AMD`. It needs `SPV_AMD_shader_trinary_minmax`.
    #[inline] pub fn s_max3_amd(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(6), Some(result_type), &[&x, &y, &z]) }
    /// Adds `FMid3AMD`. It needs `SPV_AMD_shader_trinary_minmax`.
    #[inline] pub fn f_mid3_amd(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(7), Some(result_type), &[&x, &y, &z]) }
    /// Adds `UMid3AMD`. It needs `SPV_AMD_shader_trinary_minmax`.
    #[inline] pub fn u_mid3_amd(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(8), Some(result_type), &[&x, &y, &z]) }
    /// Adds `SMid3AMD`. It needs `SPV_AMD_shader_trinary_minmax`.
    #[inline] pub fn s_mid3_amd(self, result_type: Id, x: Id, y: Id, z: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(9), Some(result_type), &[&x, &y, &z]) }
}

/// Adds instructions of `TOSA.001000.1`.
#[derive(Debug)]
pub struct Tosa<'c>(&'c mut Cursor);
impl Tosa<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::Tosa, name: "TOSA.001000.1" };
    /// Adds `ARGMAX`.
    #[inline] pub fn argmax(self, result_type: Id, axis: Id, nan_mode: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(0), Some(result_type), &[&axis, &nan_mode, &input]) }
    /// Adds `AVG_POOL2D`.
    #[inline] pub fn avg_pool2d(self, result_type: Id, kernel: Id, stride: Id, pad: Id, acc_type: Id, input: Id, input_zp: Id, output_zp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), Some(result_type), &[&kernel, &stride, &pad, &acc_type, &input, &input_zp, &output_zp]) }
    /// Adds `CONV2D`.
    #[inline] pub fn conv2d(self, result_type: Id, pad: Id, stride: Id, dilation: Id, acc_type: Id, local_bound: Id, input: Id, weight: Id, bias: Id, input_zp: Id, weight_zp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), Some(result_type), &[&pad, &stride, &dilation, &acc_type, &local_bound, &input, &weight, &bias, &input_zp, &weight_zp]) }
    /// Adds `CONV3D`.
    #[inline] pub fn conv3d(self, result_type: Id, pad: Id, stride: Id, dilation: Id, acc_type: Id, local_bound: Id, input: Id, weight: Id, bias: Id, input_zp: Id, weight_zp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(3), Some(result_type), &[&pad, &stride, &dilation, &acc_type, &local_bound, &input, &weight, &bias, &input_zp, &weight_zp]) }
    /// Adds `DEPTHWISE_CONV2D`.
    #[inline] pub fn depthwise_conv2d(self, result_type: Id, pad: Id, stride: Id, dilation: Id, acc_type: Id, local_bound: Id, input: Id, weight: Id, bias: Id, input_zp: Id, weight_zp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(4), Some(result_type), &[&pad, &stride, &dilation, &acc_type, &local_bound, &input, &weight, &bias, &input_zp, &weight_zp]) }
    /// Adds `FFT2D`.
    #[inline] pub fn fft2d(self, result_type: Id, inverse: Id, local_bound: Id, input_real: Id, input_imag: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(5), Some(result_type), &[&inverse, &local_bound, &input_real, &input_imag]) }
    /// Adds `MATMUL`.
    #[inline] pub fn matmul(self, result_type: Id, a: Id, b: Id, a_zp: Id, b_zp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(6), Some(result_type), &[&a, &b, &a_zp, &b_zp]) }
    /// Adds `MAX_POOL2D`.
    #[inline] pub fn max_pool2d(self, result_type: Id, kernel: Id, stride: Id, pad: Id, nan_mode: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(7), Some(result_type), &[&kernel, &stride, &pad, &nan_mode, &input]) }
    /// Adds `RFFT2D`.
    #[inline] pub fn rfft2d(self, result_type: Id, local_bound: Id, input_real: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(8), Some(result_type), &[&local_bound, &input_real]) }
    /// Adds `TRANSPOSE_CONV2D`.
    #[inline] pub fn transpose_conv2d(self, result_type: Id, out_pad: Id, stride: Id, acc_type: Id, local_bound: Id, input: Id, weight: Id, bias: Id, input_zp: Id, weight_zp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(9), Some(result_type), &[&out_pad, &stride, &acc_type, &local_bound, &input, &weight, &bias, &input_zp, &weight_zp]) }
    /// Adds `CLAMP`.
    #[inline] pub fn clamp(self, result_type: Id, min_val: Id, max_val: Id, nan_mode: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(10), Some(result_type), &[&min_val, &max_val, &nan_mode, &input]) }
    /// Adds `ERF`.
    #[inline] pub fn erf(self, result_type: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(11), Some(result_type), &[&input]) }
    /// Adds `SIGMOID`.
    #[inline] pub fn sigmoid(self, result_type: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(12), Some(result_type), &[&input]) }
    /// Adds `TANH`.
    #[inline] pub fn tanh(self, result_type: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(13), Some(result_type), &[&input]) }
    /// Adds `ADD`.
    #[inline] pub fn add(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(14), Some(result_type), &[&input1, &input2]) }
    /// Adds `ARITHMETIC_RIGHT_SHIFT`.
    #[inline] pub fn arithmetic_right_shift(self, result_type: Id, round: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(15), Some(result_type), &[&round, &input1, &input2]) }
    /// Adds `BITWISE_AND`.
    #[inline] pub fn bitwise_and(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(16), Some(result_type), &[&input1, &input2]) }
    /// Adds `BITWISE_OR`.
    #[inline] pub fn bitwise_or(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(17), Some(result_type), &[&input1, &input2]) }
    /// Adds `BITWISE_XOR`.
    #[inline] pub fn bitwise_xor(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(18), Some(result_type), &[&input1, &input2]) }
    /// Adds `INTDIV`.
    #[inline] pub fn intdiv(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(19), Some(result_type), &[&input1, &input2]) }
    /// Adds `LOGICAL_AND`.
    #[inline] pub fn logical_and(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(20), Some(result_type), &[&input1, &input2]) }
    /// Adds `LOGICAL_LEFT_SHIFT`.
    #[inline] pub fn logical_left_shift(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(21), Some(result_type), &[&input1, &input2]) }
    /// Adds `LOGICAL_RIGHT_SHIFT`.
    #[inline] pub fn logical_right_shift(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(22), Some(result_type), &[&input1, &input2]) }
    /// Adds `LOGICAL_OR`.
    #[inline] pub fn logical_or(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(23), Some(result_type), &[&input1, &input2]) }
    /// Adds `LOGICAL_XOR`.
    #[inline] pub fn logical_xor(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(24), Some(result_type), &[&input1, &input2]) }
    /// Adds `MAXIMUM`.
    #[inline] pub fn maximum(self, result_type: Id, nan_mode: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(25), Some(result_type), &[&nan_mode, &input1, &input2]) }
    /// Adds `MINIMUM`.
    #[inline] pub fn minimum(self, result_type: Id, nan_mode: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(26), Some(result_type), &[&nan_mode, &input1, &input2]) }
    /// Adds `MUL`.
    #[inline] pub fn mul(self, result_type: Id, input1: Id, input2: Id, shift: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(27), Some(result_type), &[&input1, &input2, &shift]) }
    /// Adds `POW`.
    #[inline] pub fn pow(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(28), Some(result_type), &[&input1, &input2]) }
    /// Adds `SUB`.
    #[inline] pub fn sub(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(29), Some(result_type), &[&input1, &input2]) }
    /// Adds `TABLE`.
    #[inline] pub fn table(self, result_type: Id, input1: Id, table: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(30), Some(result_type), &[&input1, &table]) }
    /// Adds `ABS`.
    #[inline] pub fn abs(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(31), Some(result_type), &[&input1]) }
    /// Adds `BITWISE_NOT`.
    #[inline] pub fn bitwise_not(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(32), Some(result_type), &[&input1]) }
    /// Adds `CEIL`.
    #[inline] pub fn ceil(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(33), Some(result_type), &[&input1]) }
    /// Adds `CLZ`.
    #[inline] pub fn clz(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(34), Some(result_type), &[&input1]) }
    /// Adds `COS`.
    #[inline] pub fn cos(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(35), Some(result_type), &[&input1]) }
    /// Adds `EXP`.
    #[inline] pub fn exp(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(36), Some(result_type), &[&input1]) }
    /// Adds `FLOOR`.
    #[inline] pub fn floor(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(37), Some(result_type), &[&input1]) }
    /// Adds `LOG`.
    #[inline] pub fn log(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(38), Some(result_type), &[&input1]) }
    /// Adds `LOGICAL_NOT`.
    #[inline] pub fn logical_not(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(39), Some(result_type), &[&input1]) }
    /// Adds `NEGATE`.
    #[inline] pub fn negate(self, result_type: Id, input1: Id, input1_zp: Id, output_zp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(40), Some(result_type), &[&input1, &input1_zp, &output_zp]) }
    /// Adds `RECIPROCAL`.
    #[inline] pub fn reciprocal(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(41), Some(result_type), &[&input1]) }
    /// Adds `RSQRT`.
    #[inline] pub fn rsqrt(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(42), Some(result_type), &[&input1]) }
    /// Adds `SIN`.
    #[inline] pub fn sin(self, result_type: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(43), Some(result_type), &[&input1]) }
    /// Adds `SELECT`.
    #[inline] pub fn select(self, result_type: Id, input1: Id, input2: Id, input3: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(44), Some(result_type), &[&input1, &input2, &input3]) }
    /// Adds `EQUAL`.
    #[inline] pub fn equal(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(45), Some(result_type), &[&input1, &input2]) }
    /// Adds `GREATER`.
    #[inline] pub fn greater(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(46), Some(result_type), &[&input1, &input2]) }
    /// Adds `GREATER_EQUAL`.
    #[inline] pub fn greater_equal(self, result_type: Id, input1: Id, input2: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(47), Some(result_type), &[&input1, &input2]) }
    /// Adds `REDUCE_ALL`.
    #[inline] pub fn reduce_all(self, result_type: Id, axis: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(48), Some(result_type), &[&axis, &input]) }
    /// Adds `REDUCE_ANY`.
    #[inline] pub fn reduce_any(self, result_type: Id, axis: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(49), Some(result_type), &[&axis, &input]) }
    /// Adds `REDUCE_MAX`.
    #[inline] pub fn reduce_max(self, result_type: Id, axis: Id, nan_mode: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(50), Some(result_type), &[&axis, &nan_mode, &input]) }
    /// Adds `REDUCE_MIN`.
    #[inline] pub fn reduce_min(self, result_type: Id, axis: Id, nan_mode: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(51), Some(result_type), &[&axis, &nan_mode, &input]) }
    /// Adds `REDUCE_PRODUCT`.
    #[inline] pub fn reduce_product(self, result_type: Id, axis: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(52), Some(result_type), &[&axis, &input]) }
    /// Adds `REDUCE_SUM`.
    #[inline] pub fn reduce_sum(self, result_type: Id, axis: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(53), Some(result_type), &[&axis, &input]) }
    /// Adds `CONCAT`.
    #[inline] pub fn concat(self, result_type: Id, axis: Id, input1s: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(54), Some(result_type), &[&axis, &input1s]) }
    /// Adds `PAD`.
    #[inline] pub fn pad(self, result_type: Id, input1: Id, padding: Id, pad_const: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(55), Some(result_type), &[&input1, &padding, &pad_const]) }
    /// Adds `RESHAPE`.
    #[inline] pub fn reshape(self, result_type: Id, input1: Id, shape: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(56), Some(result_type), &[&input1, &shape]) }
    /// Adds `REVERSE`.
    #[inline] pub fn reverse(self, result_type: Id, axis: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(57), Some(result_type), &[&axis, &input1]) }
    /// Adds `SLICE`.
    #[inline] pub fn slice(self, result_type: Id, input1: Id, start: Id, size: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(58), Some(result_type), &[&input1, &start, &size]) }
    /// Adds `TILE`.
    #[inline] pub fn tile(self, result_type: Id, input1: Id, multiples: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(59), Some(result_type), &[&input1, &multiples]) }
    /// Adds `TRANSPOSE`.
    #[inline] pub fn transpose(self, result_type: Id, perms: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(60), Some(result_type), &[&perms, &input1]) }
    /// Adds `GATHER`.
    #[inline] pub fn gather(self, result_type: Id, values: Id, indices: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(61), Some(result_type), &[&values, &indices]) }
    /// Adds `SCATTER`.
    #[inline] pub fn scatter(self, result_type: Id, values_in: Id, indices: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(62), Some(result_type), &[&values_in, &indices, &input]) }
    /// Adds `RESIZE`.
    #[inline] pub fn resize(self, result_type: Id, mode: Id, input: Id, scale: Id, offset: Id, border: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(63), Some(result_type), &[&mode, &input, &scale, &offset, &border]) }
    /// Adds `CAST`.
    #[inline] pub fn cast(self, result_type: Id, input: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(64), Some(result_type), &[&input]) }
    /// Adds `RESCALE`.
    #[inline] pub fn rescale(self, result_type: Id, scale32: Id, rounding_mode: Id, per_channel: Id, input_unsigned: Id, output_unsigned: Id, input: Id, multiplier: Id, shift: Id, input_zp: Id, output_zp: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(65), Some(result_type), &[&scale32, &rounding_mode, &per_channel, &input_unsigned, &output_unsigned, &input, &multiplier, &shift, &input_zp, &output_zp]) }
}

/// Adds instructions of `Arm.MotionEngine.100`.
#[derive(Debug)]
pub struct ArmMotionEngine<'c>(&'c mut Cursor);
impl ArmMotionEngine<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::ArmMotionEngine, name: "Arm.MotionEngine.100" };
    /// Adds `MIN_SAD`.
    #[inline] pub fn min_sad(self, result_type: Id, kernel_sizes: Id, search_window_sizes: Id, input_strides: Id, window_strides: Id, window_offsets: Id, padding: Id, search_pattern: Id, input0: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(0), Some(result_type), &[&kernel_sizes, &search_window_sizes, &input_strides, &window_strides, &window_offsets, &padding, &search_pattern, &input0, &input1]) }
    /// Adds `MIN_SAD_COST`.
    #[inline] pub fn min_sad_cost(self, result_type: Id, kernel_sizes: Id, search_window_sizes: Id, input_strides: Id, window_strides: Id, window_offsets: Id, padding: Id, search_pattern: Id, input0: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(1), Some(result_type), &[&kernel_sizes, &search_window_sizes, &input_strides, &window_strides, &window_offsets, &padding, &search_pattern, &input0, &input1]) }
    /// Adds `RAW_SAD`.
    #[inline] pub fn raw_sad(self, result_type: Id, kernel_sizes: Id, search_window_sizes: Id, input_strides: Id, window_strides: Id, window_offsets: Id, padding: Id, input0: Id, input1: Id) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(2), Some(result_type), &[&kernel_sizes, &search_window_sizes, &input_strides, &window_strides, &window_offsets, &padding, &input0, &input1]) }
}

/// Adds instructions of `Arm.ExperimentalMLOperations.*`.
#[derive(Debug)]
pub struct ArmMlOperations<'c>(&'c mut Cursor);
impl ArmMlOperations<'_> {
    const SET: SetImport = SetImport { set: spec::ExtSet::ArmMlOperations, name: "Arm.ExperimentalMLOperations.1" };
    /// Adds `CALL`.
    #[inline] pub fn call(self, result_type: Id, opcode: u32, parameters: &[Id]) -> Result<Id> { self.0.make_extended(Self::SET, spec::ExtOp(0), Some(result_type), &[&opcode, &parameters]) }
}
