//! The instructions pass: the operands and result of each instruction, type and constant.
//!
//! Most rules are rows in `spec/spirv/signatures/`. The functions here add the irregular ones, and run only on an
//! instruction that satisfies its rows.

mod access;
mod atomics;
mod chains;
mod composites;
mod constants;
mod cooperative;
mod cooperative_memory;
mod debug_info;
mod extended;
mod functions;
mod graphs;
mod image_operands;
mod image_types;
mod images;
mod miscellaneous;
mod module;
mod scopes;
mod tensors;
mod types;
mod variable_pointers;
mod variables;

use irkit_model::spirv::Op;
use irkit_spec::spirv::{Capability, ExtSet, Extension, constraints};

pub(super) use self::chains::{Roots, is_in_descriptor_heap};
pub(super) use self::composites::Likeness;
pub(super) use self::debug_info::SourceLines;
pub(super) use self::module::{check_module, repeats};
pub(super) use self::scopes::execution_scope;
pub(super) use self::variable_pointers::check_pointer_result;
use super::analysis::{Facts, Role};
use super::fault::Check;
use super::sweep::Site;
use super::terms::Scope;

pub(super) type Irregular = fn(&Facts, &Site) -> Check;

/// If the irregular check of an opcode sees nothing but its signature, the roles of the ids that it must tell apart.
///
/// Such a check may still look further in rare cases, if it calls [`Site::look_beyond_signature`].
pub(super) fn signature_decides(op: Op, set: Option<ExtSet>) -> Option<Role> {
    match op {
        Op::Load | Op::Store | Op::Variable | Op::Bitcast | Op::VectorShuffle => Some(Role::NONE),
        Op::CompositeConstruct | Op::CompositeExtract | Op::CompositeInsert => Some(Role::NONE),
        Op::FunctionCall => Some(Role::FUNCTION),
        _ if op.is_elementwise() || op.is_numeric_conversion() => Some(Role::NONE),
        _ if op.is_access_chain() && !op.is_untyped_chain() => Some(Role::CONSTANT),
        _ => matches!(set, Some(ExtSet::Glsl | ExtSet::OpenCl)).then_some(Role::NONE),
    }
}

/// What is left to check of an opcode after its rows.
pub(super) fn irregular(op: Op) -> Option<Irregular> {
    Some(match op {
        Op::TypeInt => types::int,
        Op::TypeFloat => types::float,
        Op::TypeVector => types::vector,
        Op::TypeMatrix => types::matrix,
        Op::TypeArray | Op::TypeRuntimeArray => types::array,
        Op::TypeStruct => types::structure,
        Op::TypePointer | Op::TypeUntypedPointerKHR | Op::TypeBufferEXT => types::pointer,
        Op::TypeFunction => types::function,
        Op::TypeImage => image_types::image,
        Op::TypeSampledImage => image_types::sampled_image,
        Op::TypeCooperativeMatrixNV | Op::TypeCooperativeMatrixKHR => cooperative::matrix_type,
        Op::TypeTensorViewNV => tensors::view_type,
        Op::TypeTensorARM => tensors::tensor_type,
        Op::TypeGraphARM => graphs::graph_type,

        Op::Constant | Op::SpecConstant => constants::number,
        Op::ConstantComposite | Op::SpecConstantComposite => constants::composite,
        Op::ConstantCompositeReplicateEXT | Op::SpecConstantCompositeReplicateEXT => constants::replicate,
        Op::ConstantFunctionPointerINTEL => constants::function_pointer,
        Op::ConstantDataKHR | Op::SpecConstantDataKHR => constants::data,
        Op::SpecConstantOp => folded,

        Op::Variable | Op::UntypedVariableKHR => variables::variable,
        Op::Load | Op::PredicatedLoadINTEL => access::load,
        Op::Store | Op::PredicatedStoreINTEL => access::store,
        Op::CopyMemory | Op::CopyMemorySized => access::copy,
        Op::RawAccessChainNV => chains::raw,
        Op::ArrayLength | Op::UntypedArrayLengthKHR => chains::array_length,
        Op::BufferPointerEXT => chains::buffer_pointer,

        Op::CompositeConstruct => composites::construct,
        Op::CompositeConstructReplicateEXT => composites::replicate,
        Op::CompositeExtract => composites::extract,
        Op::CompositeInsert => composites::insert,
        Op::VectorShuffle => composites::shuffle,
        Op::CopyLogical => composites::copy_logical,
        Op::BitCastArrayQCOM => composites::array_cast,
        Op::AbortKHR => composites::abort,

        Op::Function => functions::function,
        Op::FunctionCall => functions::call,
        Op::Return | Op::ReturnValue => functions::ret,
        Op::BranchConditional => miscellaneous::conditional_branch,
        Op::Switch => miscellaneous::switch,
        Op::LoopMerge => miscellaneous::loop_control,
        Op::MemberName => miscellaneous::member_name,
        Op::BitcastExtractEXT => miscellaneous::bitcast_extract,
        Op::SDot | Op::UDot | Op::SUDot | Op::SDotAccSat | Op::UDotAccSat | Op::SUDotAccSat => {
            miscellaneous::integer_dot
        }
        Op::TraceRayKHR | Op::RayQueryInitializeKHR => miscellaneous::ray_flags,
        Op::ReorderThreadWithHitObjectNV
        | Op::ReorderThreadWithHitObjectEXT
        | Op::HitObjectReorderExecuteShaderEXT
        | Op::HitObjectTraceReorderExecuteEXT
        | Op::HitObjectTraceMotionReorderExecuteEXT => miscellaneous::reorder_hint,
        Op::DPdx
        | Op::DPdy
        | Op::Fwidth
        | Op::DPdxFine
        | Op::DPdyFine
        | Op::FwidthFine
        | Op::DPdxCoarse
        | Op::DPdyCoarse
        | Op::FwidthCoarse => miscellaneous::derivative,

        Op::ReadClockKHR => scopes::clock,
        Op::ControlBarrier | Op::ControlBarrierArriveEXT | Op::ControlBarrierWaitEXT => atomics::control_barrier,
        Op::MemoryBarrier | Op::MemoryNamedBarrier => atomics::memory_barrier,

        Op::SampledImage => images::combine,
        Op::ImageTexelPointer | Op::UntypedImageTexelPointerEXT => images::texel_pointer,
        Op::ColorAttachmentReadEXT => images::attachment_read,
        Op::Image => images::check_not_processed,

        Op::Bitcast => cooperative::bitcast,
        Op::CooperativeMatrixConvertUseEXT | Op::CooperativeMatrixTransposeNV => cooperative::change_use,
        Op::CooperativeMatrixMulAddNV | Op::CooperativeMatrixMulAddKHR => cooperative::multiply_add,
        Op::CooperativeMatrixReduceEXT => cooperative::reduce,
        Op::CooperativeMatrixPerElementOpEXT => cooperative::per_element,
        Op::CompositeConstructCoopMatQCOM | Op::CompositeExtractCoopMatQCOM => cooperative::array_conversion,
        Op::CooperativeMatrixLoadNV
        | Op::CooperativeMatrixStoreNV
        | Op::CooperativeVectorLoadNV
        | Op::CooperativeVectorStoreNV => cooperative_memory::plain,
        Op::CooperativeMatrixLoadKHR | Op::CooperativeMatrixStoreKHR => cooperative_memory::strided,
        Op::CooperativeMatrixLoadTensorNV | Op::CooperativeMatrixStoreTensorNV => cooperative_memory::tensor,
        Op::CooperativeVectorOuterProductAccumulateNV | Op::CooperativeVectorReduceSumAccumulateNV => {
            cooperative_memory::accumulate
        }
        Op::CooperativeVectorMatrixMulNV | Op::CooperativeVectorMatrixMulAddNV => cooperative_memory::vector_multiply,

        Op::TensorReadARM | Op::TensorWriteARM => tensors::access,
        Op::TensorQuerySizeARM => tensors::query_size,
        Op::TensorLayoutSetBlockSizeNV
        | Op::TensorLayoutSetDimensionNV
        | Op::TensorLayoutSetStrideNV
        | Op::TensorLayoutSliceNV
        | Op::TensorViewSetDimensionNV
        | Op::TensorViewSetStrideNV => tensors::per_dimension,
        Op::GraphEntryPointARM => graphs::entry_point,
        Op::GraphARM => graphs::ports,

        _ if op.is_extended() => extended::call,
        _ if op.is_access_chain() => chains::chain,
        _ if op.is_atomic() => atomics::atomic,
        _ if op.is_subgroup() => scopes::subgroup_operation,
        _ if op.is_texel_access() => images::access,
        _ if op.is_image_query() => images::query,
        _ if op.is_image_processing() => images::processing,
        _ if op.is_elementwise() => cooperative::elementwise,
        _ if op.is_numeric_conversion() => cooperative::conversion,
        _ => return None,
    })
}

/// `OpSpecConstantOp` follows the rules of the operation that it names.
fn folded(facts: &Facts, site: &Site) -> Check {
    let (op, operands): (Op, &[u32]) = site.fields();
    let kernel = facts.has(Capability::Kernel);
    let (allowed, needs) = match op {
        Op::QuantizeToF16 => (facts.shader, "the Shader capability"),
        Op::UConvert => (
            kernel || facts.since(4) || facts.has_extension(Extension::SPV_AMD_gpu_shader_int16),
            "SPIR-V 1.4 or the Kernel capability",
        ),
        _ => (kernel || !op.is_kernel_foldable(), "the Kernel capability"),
    };
    ensure!(allowed, INSTRUCTIONS_CONSTANT, "{} can do {op} only with {needs}", site.op);
    if op.is_access_chain() {
        return Ok(());
    }
    Scope { facts, result: site.ty, operands, import: None }.check(constraints::of_op(op), op.entry())?;
    irregular(op).map_or(Ok(()), |check| check(facts, &Site { op, operands, ..*site }))
}
