//! The values that libspirv's enumerations have for the kinds, sets and encodings of the grammar.

use irkit::model::spirv::NumberType;
use irkit::spec::spirv::{ExtSet, FPEncoding, Kind};

/// `spv_operand_type_t`. A kind that no operand has on its own gets `NONE`.
pub fn operand_type(kind: Kind) -> u32 {
    match kind {
        Kind::IdRef => 1,
        Kind::IdResultType => 2,
        Kind::IdResult => 3,
        Kind::IdMemorySemantics => 4,
        Kind::IdScope => 5,
        Kind::LiteralInteger => 6,
        Kind::LiteralExtInstInteger => 7,
        Kind::LiteralSpecConstantOpInteger => 8,
        Kind::LiteralContextDependentNumber => 9,
        Kind::LiteralFloat => 10,
        Kind::LiteralString => 11,
        Kind::SourceLanguage => 12,
        Kind::ExecutionModel => 13,
        Kind::AddressingModel => 14,
        Kind::MemoryModel => 15,
        Kind::ExecutionMode => 16,
        Kind::StorageClass => 17,
        Kind::Dim => 18,
        Kind::SamplerAddressingMode => 19,
        Kind::SamplerFilterMode => 20,
        Kind::ImageFormat => 21,
        Kind::ImageChannelOrder => 22,
        Kind::ImageChannelDataType => 23,
        Kind::FPRoundingMode => 24,
        Kind::LinkageType => 25,
        Kind::AccessQualifier => 26,
        Kind::FunctionParameterAttribute => 27,
        Kind::Decoration => 28,
        Kind::BuiltIn => 29,
        Kind::GroupOperation => 30,
        Kind::KernelEnqueueFlags => 31,
        Kind::KernelProfilingInfo => 32,
        Kind::Capability => 33,
        Kind::FPEncoding => 34,
        Kind::ImageOperands => 35,
        Kind::FPFastMathMode => 36,
        Kind::SelectionControl => 37,
        Kind::LoopControl => 38,
        Kind::FunctionControl => 39,
        Kind::MemoryAccess => 40,
        Kind::FragmentShadingRate => 41,
        Kind::DebugInfoDebugInfoFlags => 56,
        Kind::DebugInfoDebugBaseTypeAttributeEncoding => 57,
        Kind::DebugInfoDebugCompositeType => 58,
        Kind::DebugInfoDebugTypeQualifier => 59,
        Kind::DebugInfoDebugOperation => 60,
        Kind::OpenClDebugInfoDebugInfoFlags => 61,
        Kind::OpenClDebugInfoDebugBaseTypeAttributeEncoding => 62,
        Kind::OpenClDebugInfoDebugCompositeType => 63,
        Kind::OpenClDebugInfoDebugTypeQualifier => 64,
        Kind::OpenClDebugInfoDebugOperation => 65,
        Kind::OpenClDebugInfoDebugImportedEntity => 66,
        Kind::FPDenormMode => 67,
        Kind::FPOperationMode => 68,
        Kind::QuantizationModes => 69,
        Kind::OverflowModes => 70,
        Kind::RayFlags => 71,
        Kind::RayQueryIntersection => 72,
        Kind::RayQueryCommittedIntersectionType => 73,
        Kind::RayQueryCandidateIntersectionType => 74,
        Kind::PackedVectorFormat => 75,
        Kind::CooperativeMatrixOperands => 77,
        Kind::CooperativeMatrixLayout => 79,
        Kind::CooperativeMatrixUse => 80,
        Kind::InitializationModeQualifier => 81,
        Kind::HostAccessQualifier => 82,
        Kind::LoadCacheControl => 83,
        Kind::StoreCacheControl => 84,
        Kind::NamedMaximumNumberOfRegisters => 85,
        Kind::RawAccessChainOperands => 86,
        Kind::TensorClampMode => 88,
        Kind::CooperativeMatrixReduce => 89,
        Kind::TensorAddressingOperands => 90,
        Kind::MatrixMultiplyAccumulateOperands => 91,
        Kind::CooperativeVectorMatrixLayout => 93,
        Kind::ComponentType => 94,
        Kind::ClspvReflectionKernelPropertyFlags => 95,
        Kind::ShaderDebugInfoBuildIdentifierFlags => 96,
        Kind::ShaderDebugInfoDebugBaseTypeAttributeEncoding => 97,
        Kind::ShaderDebugInfoDebugCompositeType => 98,
        Kind::ShaderDebugInfoDebugImportedEntity => 99,
        Kind::ShaderDebugInfoDebugInfoFlags => 100,
        Kind::ShaderDebugInfoDebugOperation => 101,
        Kind::ShaderDebugInfoDebugTypeQualifier => 102,
        Kind::TensorOperands => 103,
        Kind::GatherModes => 107,
        _ => 0,
    }
}

/// `spv_ext_inst_type_t`
pub fn ext_inst_type(set: ExtSet) -> u32 {
    match set {
        ExtSet::Glsl => 1,
        ExtSet::OpenCl => 2,
        ExtSet::AmdExplicitVertexParameter => 3,
        ExtSet::AmdTrinaryMinMax => 4,
        ExtSet::AmdGcnShader => 5,
        ExtSet::AmdShaderBallot => 6,
        ExtSet::DebugInfo => 7,
        ExtSet::OpenClDebugInfo => 8,
        ExtSet::ClspvReflection => 9,
        ExtSet::GraphDebugInfo => 10,
        ExtSet::ShaderDebugInfo => 11,
        ExtSet::VkspReflection => 12,
        ExtSet::Tosa => 13,
        ExtSet::ArmMotionEngine => 14,
        ExtSet::ArmMlOperations => 15,
        ExtSet::DebugPrintf => 16,
        _ if set.is_non_semantic() => 17,
        _ => 0,
    }
}

/// `spv_number_kind_t`
pub fn number_kind(ty: NumberType) -> u32 {
    match ty {
        NumberType::Int { signed: false, .. } => 1,
        NumberType::Int { signed: true, .. } => 2,
        NumberType::Float { .. } => 3,
    }
}

/// `spv_fp_encoding_t`. Like libspirv, this names only an encoding that the type states.
pub fn fp_encoding(ty: NumberType) -> u32 {
    let NumberType::Float { encoding: Some(encoding), .. } = ty else { return 0 };
    match encoding {
        FPEncoding::BFloat16KHR => 4,
        FPEncoding::Float8E4M3EXT => 5,
        FPEncoding::Float8E5M2EXT => 6,
        FPEncoding::Float6E2M3EXT => 7,
        FPEncoding::Float6E3M2EXT => 8,
        FPEncoding::Float4E2M1EXT => 9,
        FPEncoding::Float8UnsignedE8M0EXT => 10,
        FPEncoding::MXInt8EXT => 11,
        _ => 0,
    }
}
