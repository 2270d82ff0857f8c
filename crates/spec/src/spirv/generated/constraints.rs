// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
//! What depends on the execution model, and which decorations exclude each other.
#![allow(missing_docs)]

use super::stages::{BuiltInExtra, BuiltInRules, Choice, Limit, Models};
use super::{BuiltIn, Capability, Decoration, ExecutionMode, Op, StorageClass, VuidNumber};

/// What functions may do only for some entry points.
pub mod limits {
    use super::*;
    pub static FRAGMENT: Limit = Limit { index: 0, what: "this instruction", allowed: Models(0x10), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static INTERLOCK: Limit = Limit { index: 1, what: "an interlock", allowed: Models(0x10), when: Models(0x10), modes: &[ExecutionMode::PixelInterlockOrderedEXT, ExecutionMode::SampleInterlockOrderedEXT, ExecutionMode::ShadingRateInterlockOrderedEXT, ExecutionMode::PixelInterlockUnorderedEXT, ExecutionMode::SampleInterlockUnorderedEXT, ExecutionMode::ShadingRateInterlockUnorderedEXT], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static DERIVATIVE: Limit = Limit { index: 2, what: "a derivative", allowed: Models(0x18030), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static DERIVATIVE_GROUP: Limit = Limit { index: 3, what: "a derivative", allowed: Models(0x1ffff), when: Models(0x18020), modes: &[ExecutionMode::DerivativeGroupQuadsKHR, ExecutionMode::DerivativeGroupLinearKHR], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static IMPLICIT_LOD: Limit = Limit { index: 4, what: "an implicit level of detail", allowed: Models(0x18030), when: Models(0x18020), modes: &[ExecutionMode::DerivativeGroupQuadsKHR, ExecutionMode::DerivativeGroupLinearKHR], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static GEOMETRY: Limit = Limit { index: 5, what: "this instruction", allowed: Models(0x8), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static TASK: Limit = Limit { index: 6, what: "this instruction", allowed: Models(0x8000), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static MESH: Limit = Limit { index: 7, what: "this instruction", allowed: Models(0x10000), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static ANY_HIT: Limit = Limit { index: 8, what: "this instruction", allowed: Models(0x800), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static INTERSECTION: Limit = Limit { index: 9, what: "this instruction", allowed: Models(0x400), when: Models(0x0), modes: &[], repacks: true, vulkan_only: false, vuid: VuidNumber(0) };
    pub static CALLABLE: Limit = Limit { index: 10, what: "this instruction", allowed: Models(0x7200), when: Models(0x0), modes: &[], repacks: true, vulkan_only: false, vuid: VuidNumber(0) };
    pub static REORDER: Limit = Limit { index: 11, what: "reordering", allowed: Models(0x200), when: Models(0x0), modes: &[], repacks: true, vulkan_only: false, vuid: VuidNumber(0) };
    pub static TRACING: Limit = Limit { index: 12, what: "this instruction", allowed: Models(0x3200), when: Models(0x0), modes: &[], repacks: true, vulkan_only: false, vuid: VuidNumber(0) };
    pub static MOTION: Limit = Limit { index: 13, what: "this instruction", allowed: Models(0x1ffff), when: Models(0x0), modes: &[], repacks: true, vulkan_only: false, vuid: VuidNumber(0) };
    pub static HIT_OBJECT: Limit = Limit { index: 14, what: "a hit object", allowed: Models(0x3200), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static SPLIT_BARRIER: Limit = Limit { index: 15, what: "a split barrier", allowed: Models(0x60), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(13552) };
    pub static OLD_BARRIER: Limit = Limit { index: 16, what: "OpControlBarrier before SPIR-V 1.3", allowed: Models(0x1e2), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static WIDE_BARRIER: Limit = Limit { index: 17, what: "a control barrier wider than a subgroup", allowed: Models(0x1c1e2), when: Models(0x0), modes: &[], repacks: false, vulkan_only: true, vuid: VuidNumber(4682) };
    pub static WORKGROUP_EXECUTION: Limit = Limit { index: 18, what: "the Workgroup execution scope", allowed: Models(0x181a2), when: Models(0x0), modes: &[], repacks: false, vulkan_only: true, vuid: VuidNumber(4637) };
    pub static WORKGROUP_MEMORY: Limit = Limit { index: 19, what: "the Workgroup memory scope", allowed: Models(0x181a2), when: Models(0x0), modes: &[], repacks: false, vulkan_only: true, vuid: VuidNumber(7321) };
    pub static GLSL_WORKGROUP_MEMORY: Limit = Limit { index: 20, what: "the Workgroup memory scope under the GLSL450 memory model", allowed: Models(0x1fffd), when: Models(0x0), modes: &[], repacks: false, vulkan_only: true, vuid: VuidNumber(7320) };
    pub static SHADER_CALL_MEMORY: Limit = Limit { index: 21, what: "the ShaderCallKHR memory scope", allowed: Models(0x7e00), when: Models(0x0), modes: &[], repacks: false, vulkan_only: true, vuid: VuidNumber(4640) };
    pub static SUBPASS: Limit = Limit { index: 22, what: "reading a subpass input", allowed: Models(0x10), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static OUTPUT_READ: Limit = Limit { index: 23, what: "reading an output", allowed: Models(0xffff), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(7107) };
    pub static HIT_ATTRIBUTE_WRITE: Limit = Limit { index: 24, what: "writing a hit attribute", allowed: Models(0x1e7ff), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(4703) };
    pub static OUTPUT: Limit = Limit { index: 25, what: "Output storage", allowed: Models(0x181df), when: Models(0x0), modes: &[], repacks: false, vulkan_only: true, vuid: VuidNumber(4644) };
    pub static WORKGROUP: Limit = Limit { index: 26, what: "Workgroup storage", allowed: Models(0x181a0), when: Models(0x0), modes: &[], repacks: false, vulkan_only: true, vuid: VuidNumber(4645) };
    pub static TILE_IMAGE: Limit = Limit { index: 27, what: "TileImageEXT storage", allowed: Models(0x10), when: Models(0x0), modes: &[], repacks: false, vulkan_only: true, vuid: VuidNumber(8720) };
    pub static CALLABLE_DATA: Limit = Limit { index: 28, what: "CallableDataKHR storage", allowed: Models(0x7200), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(4704) };
    pub static INCOMING_CALLABLE_DATA: Limit = Limit { index: 29, what: "IncomingCallableDataKHR storage", allowed: Models(0x4000), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(4705) };
    pub static RAY_PAYLOAD: Limit = Limit { index: 30, what: "RayPayloadKHR storage", allowed: Models(0x3200), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(4698) };
    pub static INCOMING_RAY_PAYLOAD: Limit = Limit { index: 31, what: "IncomingRayPayloadKHR storage", allowed: Models(0x3800), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(4699) };
    pub static HIT_ATTRIBUTE: Limit = Limit { index: 32, what: "HitAttributeKHR storage", allowed: Models(0x1c00), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(4701) };
    pub static SHADER_RECORD: Limit = Limit { index: 33, what: "ShaderRecordBufferKHR storage", allowed: Models(0x7e00), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(7119) };
    pub static TASK_PAYLOAD: Limit = Limit { index: 34, what: "TaskPayloadWorkgroupEXT storage", allowed: Models(0x18000), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
    pub static HIT_OBJECT_ATTRIBUTE: Limit = Limit { index: 35, what: "hit object attribute storage", allowed: Models(0x3200), when: Models(0x0), modes: &[], repacks: false, vulkan_only: false, vuid: VuidNumber(0) };
}

/// The limit that any use of `op` sets off.
pub const fn limit_of_op(op: Op) -> Option<&'static Limit> {
    match op {
        Op::Kill | Op::TerminateInvocation | Op::DemoteToHelperInvocation | Op::IsHelperInvocationEXT | Op::ColorAttachmentReadEXT | Op::DepthAttachmentReadEXT | Op::StencilAttachmentReadEXT => Some(&limits::FRAGMENT),
        Op::BeginInvocationInterlockEXT | Op::EndInvocationInterlockEXT => Some(&limits::INTERLOCK),
        Op::DPdx | Op::DPdy | Op::DPdxFine | Op::DPdyFine | Op::DPdxCoarse | Op::DPdyCoarse | Op::Fwidth | Op::FwidthFine | Op::FwidthCoarse => Some(&limits::DERIVATIVE),
        Op::ImageSampleImplicitLod | Op::ImageSampleDrefImplicitLod | Op::ImageSampleProjImplicitLod | Op::ImageSampleProjDrefImplicitLod | Op::ImageSparseSampleImplicitLod | Op::ImageSparseSampleDrefImplicitLod | Op::ImageSparseSampleProjImplicitLod | Op::ImageSparseSampleProjDrefImplicitLod | Op::ImageQueryLod => Some(&limits::IMPLICIT_LOD),
        Op::EmitVertex | Op::EndPrimitive | Op::EmitStreamVertex | Op::EndStreamPrimitive => Some(&limits::GEOMETRY),
        Op::EmitMeshTasksEXT => Some(&limits::TASK),
        Op::SetMeshOutputsEXT => Some(&limits::MESH),
        Op::IgnoreIntersectionKHR | Op::TerminateRayKHR => Some(&limits::ANY_HIT),
        Op::ReportIntersectionKHR => Some(&limits::INTERSECTION),
        Op::ExecuteCallableKHR => Some(&limits::CALLABLE),
        Op::ReorderThreadWithHitObjectNV | Op::ReorderThreadWithHintNV | Op::ReorderThreadWithHintEXT | Op::ReorderThreadWithHitObjectEXT | Op::HitObjectReorderExecuteShaderEXT | Op::HitObjectTraceReorderExecuteEXT | Op::HitObjectTraceMotionReorderExecuteEXT => Some(&limits::REORDER),
        Op::TraceRayKHR | Op::HitObjectTraceRayEXT | Op::HitObjectTraceRayMotionEXT => Some(&limits::TRACING),
        Op::TraceRayMotionNV => Some(&limits::MOTION),
        Op::HitObjectRecordHitMotionNV | Op::HitObjectRecordHitWithIndexMotionNV | Op::HitObjectRecordMissMotionNV | Op::HitObjectGetWorldToObjectNV | Op::HitObjectGetObjectToWorldNV | Op::HitObjectGetObjectRayDirectionNV | Op::HitObjectGetObjectRayOriginNV | Op::HitObjectTraceRayMotionNV | Op::HitObjectGetShaderRecordBufferHandleNV | Op::HitObjectGetShaderBindingTableRecordIndexNV | Op::HitObjectRecordEmptyNV | Op::HitObjectTraceRayNV | Op::HitObjectRecordHitNV | Op::HitObjectRecordHitWithIndexNV | Op::HitObjectRecordMissNV | Op::HitObjectExecuteShaderNV | Op::HitObjectGetCurrentTimeNV | Op::HitObjectGetAttributesNV | Op::HitObjectGetHitKindNV | Op::HitObjectGetPrimitiveIndexNV | Op::HitObjectGetGeometryIndexNV | Op::HitObjectGetInstanceIdNV | Op::HitObjectGetInstanceCustomIndexNV | Op::HitObjectGetWorldRayDirectionNV | Op::HitObjectGetWorldRayOriginNV | Op::HitObjectGetRayTMaxNV | Op::HitObjectGetRayTMinNV | Op::HitObjectIsEmptyNV | Op::HitObjectIsHitNV | Op::HitObjectIsMissNV | Op::HitObjectRecordFromQueryEXT | Op::HitObjectRecordMissEXT | Op::HitObjectRecordMissMotionEXT | Op::HitObjectGetIntersectionTriangleVertexPositionsEXT | Op::HitObjectGetRayFlagsEXT | Op::HitObjectSetShaderBindingTableRecordIndexEXT | Op::HitObjectRecordEmptyEXT | Op::HitObjectExecuteShaderEXT | Op::HitObjectGetCurrentTimeEXT | Op::HitObjectGetAttributesEXT | Op::HitObjectGetHitKindEXT | Op::HitObjectGetPrimitiveIndexEXT | Op::HitObjectGetGeometryIndexEXT | Op::HitObjectGetInstanceIdEXT | Op::HitObjectGetInstanceCustomIndexEXT | Op::HitObjectGetObjectRayOriginEXT | Op::HitObjectGetObjectRayDirectionEXT | Op::HitObjectGetWorldRayDirectionEXT | Op::HitObjectGetWorldRayOriginEXT | Op::HitObjectGetObjectToWorldEXT | Op::HitObjectGetWorldToObjectEXT | Op::HitObjectGetRayTMaxEXT | Op::HitObjectGetClusterIdNV | Op::HitObjectGetRayTMinEXT | Op::HitObjectGetShaderBindingTableRecordIndexEXT | Op::HitObjectGetShaderRecordBufferHandleEXT | Op::HitObjectIsEmptyEXT | Op::HitObjectIsHitEXT | Op::HitObjectIsMissEXT | Op::HitObjectGetSpherePositionNV | Op::HitObjectGetSphereRadiusNV | Op::HitObjectGetLSSPositionsNV | Op::HitObjectGetLSSRadiiNV | Op::HitObjectIsSphereHitNV | Op::HitObjectIsLSSHitNV => Some(&limits::HIT_OBJECT),
        Op::ControlBarrierArriveEXT | Op::ControlBarrierWaitEXT => Some(&limits::SPLIT_BARRIER),
        _ => None,
    }
}

/// The limit that any use of `storage` sets off.
pub const fn limit_of_storage(storage: StorageClass) -> Option<&'static Limit> {
    match storage {
        StorageClass::Output => Some(&limits::OUTPUT),
        StorageClass::Workgroup => Some(&limits::WORKGROUP),
        StorageClass::TileImageEXT => Some(&limits::TILE_IMAGE),
        StorageClass::CallableDataKHR => Some(&limits::CALLABLE_DATA),
        StorageClass::IncomingCallableDataKHR => Some(&limits::INCOMING_CALLABLE_DATA),
        StorageClass::RayPayloadKHR => Some(&limits::RAY_PAYLOAD),
        StorageClass::IncomingRayPayloadKHR => Some(&limits::INCOMING_RAY_PAYLOAD),
        StorageClass::HitAttributeKHR => Some(&limits::HIT_ATTRIBUTE),
        StorageClass::ShaderRecordBufferKHR => Some(&limits::SHADER_RECORD),
        StorageClass::TaskPayloadWorkgroupEXT => Some(&limits::TASK_PAYLOAD),
        StorageClass::HitObjectAttributeNV | StorageClass::HitObjectAttributeEXT => Some(&limits::HIT_OBJECT_ATTRIBUTE),
        _ => None,
    }
}

/// The execution models that may have a mode, unless all may.
pub fn models_of_mode(mode: ExecutionMode) -> Option<Models> {
    match mode {
        ExecutionMode::Invocations | ExecutionMode::InputPoints | ExecutionMode::InputLines | ExecutionMode::InputLinesAdjacency | ExecutionMode::InputTrianglesAdjacency | ExecutionMode::OutputLineStrip | ExecutionMode::OutputTriangleStrip => Some(Models(0x8)),
        ExecutionMode::OutputPoints => Some(Models(0x10108)),
        ExecutionMode::SpacingEqual | ExecutionMode::SpacingFractionalEven | ExecutionMode::SpacingFractionalOdd | ExecutionMode::VertexOrderCw | ExecutionMode::VertexOrderCcw | ExecutionMode::PointMode | ExecutionMode::Quads | ExecutionMode::Isolines => Some(Models(0x6)),
        ExecutionMode::Triangles => Some(Models(0xe)),
        ExecutionMode::OutputVertices => Some(Models(0x1010e)),
        ExecutionMode::OutputLinesEXT | ExecutionMode::OutputTrianglesEXT | ExecutionMode::OutputPrimitivesEXT => Some(Models(0x10100)),
        ExecutionMode::QuadDerivativesKHR => Some(Models(0x30)),
        ExecutionMode::PixelCenterInteger | ExecutionMode::OriginUpperLeft | ExecutionMode::OriginLowerLeft | ExecutionMode::EarlyFragmentTests | ExecutionMode::EarlyAndLateFragmentTestsAMD | ExecutionMode::DepthReplacing | ExecutionMode::DepthGreater | ExecutionMode::DepthLess | ExecutionMode::DepthUnchanged | ExecutionMode::StencilRefReplacingEXT | ExecutionMode::StencilRefUnchangedFrontAMD | ExecutionMode::StencilRefGreaterFrontAMD | ExecutionMode::StencilRefLessFrontAMD | ExecutionMode::StencilRefUnchangedBackAMD | ExecutionMode::StencilRefGreaterBackAMD | ExecutionMode::StencilRefLessBackAMD | ExecutionMode::NonCoherentColorAttachmentReadEXT | ExecutionMode::NonCoherentDepthAttachmentReadEXT | ExecutionMode::NonCoherentStencilAttachmentReadEXT | ExecutionMode::PixelInterlockOrderedEXT | ExecutionMode::SampleInterlockOrderedEXT | ExecutionMode::ShadingRateInterlockOrderedEXT | ExecutionMode::PixelInterlockUnorderedEXT | ExecutionMode::SampleInterlockUnorderedEXT | ExecutionMode::ShadingRateInterlockUnorderedEXT | ExecutionMode::PostDepthCoverage | ExecutionMode::RequireFullQuadsKHR => Some(Models(0x10)),
        ExecutionMode::LocalSizeHint | ExecutionMode::LocalSizeHintId | ExecutionMode::VecTypeHint | ExecutionMode::ContractionOff => Some(Models(0x40)),
        ExecutionMode::LocalSize | ExecutionMode::LocalSizeId => Some(Models(0x181e0)),
        _ => None,
    }
}

/// The modes that a shader chooses between.
pub static CHOICES: &[Choice] = &[
    Choice { models: Models(0x10), required: true, modes: &[ExecutionMode::OriginUpperLeft, ExecutionMode::OriginLowerLeft] },
    Choice { models: Models(0x10), required: false, modes: &[ExecutionMode::DepthGreater, ExecutionMode::DepthLess, ExecutionMode::DepthUnchanged] },
    Choice { models: Models(0x10), required: false, modes: &[ExecutionMode::PixelInterlockOrderedEXT, ExecutionMode::SampleInterlockOrderedEXT, ExecutionMode::ShadingRateInterlockOrderedEXT, ExecutionMode::PixelInterlockUnorderedEXT, ExecutionMode::SampleInterlockUnorderedEXT, ExecutionMode::ShadingRateInterlockUnorderedEXT] },
    Choice { models: Models(0x10), required: false, modes: &[ExecutionMode::StencilRefUnchangedFrontAMD, ExecutionMode::StencilRefGreaterFrontAMD, ExecutionMode::StencilRefLessFrontAMD] },
    Choice { models: Models(0x10), required: false, modes: &[ExecutionMode::StencilRefUnchangedBackAMD, ExecutionMode::StencilRefGreaterBackAMD, ExecutionMode::StencilRefLessBackAMD] },
    Choice { models: Models(0x6), required: false, modes: &[ExecutionMode::SpacingEqual, ExecutionMode::SpacingFractionalEven, ExecutionMode::SpacingFractionalOdd] },
    Choice { models: Models(0x6), required: false, modes: &[ExecutionMode::Triangles, ExecutionMode::Quads, ExecutionMode::Isolines] },
    Choice { models: Models(0x6), required: false, modes: &[ExecutionMode::VertexOrderCw, ExecutionMode::VertexOrderCcw] },
    Choice { models: Models(0x8), required: true, modes: &[ExecutionMode::InputPoints, ExecutionMode::InputLines, ExecutionMode::InputLinesAdjacency, ExecutionMode::Triangles, ExecutionMode::InputTrianglesAdjacency] },
    Choice { models: Models(0x8), required: true, modes: &[ExecutionMode::OutputPoints, ExecutionMode::OutputLineStrip, ExecutionMode::OutputTriangleStrip] },
    Choice { models: Models(0x10000), required: true, modes: &[ExecutionMode::OutputPoints, ExecutionMode::OutputLinesEXT, ExecutionMode::OutputTrianglesEXT] },
    Choice { models: Models(0x10000), required: true, modes: &[ExecutionMode::OutputPrimitivesEXT] },
    Choice { models: Models(0x10000), required: true, modes: &[ExecutionMode::OutputVertices] },
];

/// What Vulkan demands of a built-in, besides its type.
pub fn of_built_in(built_in: BuiltIn) -> Option<&'static BuiltInRules> {
    Some(match built_in {
        BuiltIn::Position => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(4320)), models: (Models(0x1010f), VuidNumber(4318)), extras: &[BuiltInExtra::Arrayed(Models(0x1010e)), BuiltInExtra::Never(StorageClass::Input, Models(0x10101), VuidNumber(4319))], is_beyond_reference: false },
        BuiltIn::PointSize => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(4316)), models: (Models(0x1010f), VuidNumber(4314)), extras: &[BuiltInExtra::Arrayed(Models(0x1010e)), BuiltInExtra::Never(StorageClass::Input, Models(0x1), VuidNumber(4315))], is_beyond_reference: false },
        BuiltIn::ClipDistance => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(4190)), models: (Models(0x1011f), VuidNumber(4187)), extras: &[BuiltInExtra::Arrayed(Models(0x1010e)), BuiltInExtra::Never(StorageClass::Input, Models(0x10101), VuidNumber(4188)), BuiltInExtra::Never(StorageClass::Output, Models(0x10), VuidNumber(4189))], is_beyond_reference: false },
        BuiltIn::CullDistance => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(4199)), models: (Models(0x1011f), VuidNumber(4196)), extras: &[BuiltInExtra::Arrayed(Models(0x1010e)), BuiltInExtra::Never(StorageClass::Input, Models(0x10101), VuidNumber(4197)), BuiltInExtra::Never(StorageClass::Output, Models(0x10), VuidNumber(4198))], is_beyond_reference: false },
        BuiltIn::PrimitiveId => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(0)), models: (Models(0x11d1e), VuidNumber(4330)), extras: &[BuiltInExtra::Arrayed(Models(0x1ffff)), BuiltInExtra::Never(StorageClass::Output, Models(0x1c16), VuidNumber(4334)), BuiltInExtra::Needs(Models(0x10), &[Capability::Geometry, Capability::Tessellation, Capability::MeshShadingEXT, Capability::MeshShadingNV], VuidNumber(4333)), BuiltInExtra::PerPrimitive { ty: VuidNumber(10595), length: VuidNumber(10596), block_length: VuidNumber(10597), decoration: VuidNumber(7040) }], is_beyond_reference: false },
        BuiltIn::Layer => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(0)), models: (Models(0x1011d), VuidNumber(4272)), extras: &[BuiltInExtra::Arrayed(Models(0x1ffff)), BuiltInExtra::Never(StorageClass::Input, Models(0x1010d), VuidNumber(4274)), BuiltInExtra::Never(StorageClass::Output, Models(0x10), VuidNumber(4275)), BuiltInExtra::Needs(Models(0x5), &[Capability::ShaderViewportIndexLayerEXT, Capability::ShaderLayer], VuidNumber(4273)), BuiltInExtra::PerPrimitive { ty: VuidNumber(10592), length: VuidNumber(10593), block_length: VuidNumber(10594), decoration: VuidNumber(7039) }], is_beyond_reference: false },
        BuiltIn::ViewportIndex => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(0)), models: (Models(0x1011d), VuidNumber(4404)), extras: &[BuiltInExtra::Arrayed(Models(0x1ffff)), BuiltInExtra::Never(StorageClass::Input, Models(0x1010d), VuidNumber(4406)), BuiltInExtra::Never(StorageClass::Output, Models(0x10), VuidNumber(4407)), BuiltInExtra::Needs(Models(0x5), &[Capability::ShaderViewportIndexLayerEXT, Capability::ShaderViewportIndex], VuidNumber(4405)), BuiltInExtra::PerPrimitive { ty: VuidNumber(10601), length: VuidNumber(10602), block_length: VuidNumber(10603), decoration: VuidNumber(7060) }], is_beyond_reference: false },
        BuiltIn::PrimitiveShadingRateKHR => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4485)), models: (Models(0x10109), VuidNumber(4484)), extras: &[BuiltInExtra::Arrayed(Models(0x10000)), BuiltInExtra::PerPrimitive { ty: VuidNumber(10598), length: VuidNumber(10599), block_length: VuidNumber(10600), decoration: VuidNumber(7059) }], is_beyond_reference: false },
        BuiltIn::VertexIndex => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4399)), models: (Models(0x1), VuidNumber(4398)), extras: &[], is_beyond_reference: false },
        BuiltIn::InstanceIndex => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4264)), models: (Models(0x1), VuidNumber(4263)), extras: &[], is_beyond_reference: false },
        BuiltIn::BaseInstance => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4182)), models: (Models(0x1), VuidNumber(4181)), extras: &[], is_beyond_reference: false },
        BuiltIn::BaseVertex => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4185)), models: (Models(0x1), VuidNumber(4184)), extras: &[], is_beyond_reference: false },
        BuiltIn::DrawIndex => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4208)), models: (Models(0x18181), VuidNumber(4207)), extras: &[], is_beyond_reference: false },
        BuiltIn::ViewIndex => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4402)), models: (Models(0x1ffdf), VuidNumber(4401)), extras: &[], is_beyond_reference: false },
        BuiltIn::DeviceIndex => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4205)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::VertexId => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(0)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::InvocationId => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4258)), models: (Models(0xa), VuidNumber(4257)), extras: &[], is_beyond_reference: false },
        BuiltIn::PatchVertices => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4309)), models: (Models(0x6), VuidNumber(4308)), extras: &[], is_beyond_reference: false },
        BuiltIn::TessCoord => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4388)), models: (Models(0x4), VuidNumber(4387)), extras: &[], is_beyond_reference: false },
        BuiltIn::TessLevelOuter => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(0)), models: (Models(0x6), VuidNumber(4390)), extras: &[BuiltInExtra::Decorated(Decoration::Patch, VuidNumber(10880)), BuiltInExtra::Never(StorageClass::Input, Models(0x2), VuidNumber(4391)), BuiltInExtra::Never(StorageClass::Output, Models(0x4), VuidNumber(4392))], is_beyond_reference: false },
        BuiltIn::TessLevelInner => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(0)), models: (Models(0x6), VuidNumber(4394)), extras: &[BuiltInExtra::Decorated(Decoration::Patch, VuidNumber(10880)), BuiltInExtra::Never(StorageClass::Input, Models(0x2), VuidNumber(4395)), BuiltInExtra::Never(StorageClass::Output, Models(0x4), VuidNumber(4396))], is_beyond_reference: false },
        BuiltIn::FragCoord => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4211)), models: (Models(0x10), VuidNumber(4210)), extras: &[], is_beyond_reference: false },
        BuiltIn::FragDepth => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4214)), models: (Models(0x10), VuidNumber(4213)), extras: &[BuiltInExtra::Mode(ExecutionMode::DepthReplacing, VuidNumber(4216))], is_beyond_reference: false },
        BuiltIn::FrontFacing => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4230)), models: (Models(0x10), VuidNumber(4229)), extras: &[], is_beyond_reference: false },
        BuiltIn::HelperInvocation => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4240)), models: (Models(0x10), VuidNumber(4239)), extras: &[], is_beyond_reference: false },
        BuiltIn::PointCoord => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4312)), models: (Models(0x10), VuidNumber(4311)), extras: &[], is_beyond_reference: false },
        BuiltIn::SampleId => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4355)), models: (Models(0x10), VuidNumber(4354)), extras: &[], is_beyond_reference: false },
        BuiltIn::SampleMask => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(4358)), models: (Models(0x10), VuidNumber(4357)), extras: &[], is_beyond_reference: false },
        BuiltIn::SamplePosition => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4361)), models: (Models(0x10), VuidNumber(4360)), extras: &[], is_beyond_reference: false },
        BuiltIn::BaryCoordKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4155)), models: (Models(0x10), VuidNumber(4154)), extras: &[], is_beyond_reference: false },
        BuiltIn::BaryCoordNoPerspKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4161)), models: (Models(0x10), VuidNumber(4160)), extras: &[], is_beyond_reference: false },
        BuiltIn::FragInvocationCountEXT => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4218)), models: (Models(0x10), VuidNumber(4217)), extras: &[], is_beyond_reference: false },
        BuiltIn::FragSizeEXT => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4221)), models: (Models(0x10), VuidNumber(4220)), extras: &[], is_beyond_reference: false },
        BuiltIn::FragStencilRefEXT => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4224)), models: (Models(0x10), VuidNumber(4223)), extras: &[], is_beyond_reference: false },
        BuiltIn::FullyCoveredEXT => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4233)), models: (Models(0x10), VuidNumber(4232)), extras: &[], is_beyond_reference: false },
        BuiltIn::ShadingRateKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4491)), models: (Models(0x10), VuidNumber(4490)), extras: &[], is_beyond_reference: false },
        BuiltIn::TileOffsetQCOM => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(10627)), models: (Models(0x30), VuidNumber(10626)), extras: &[], is_beyond_reference: false },
        BuiltIn::TileDimensionQCOM => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(10630)), models: (Models(0x30), VuidNumber(10629)), extras: &[], is_beyond_reference: false },
        BuiltIn::TileApronSizeQCOM => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(10633)), models: (Models(0x30), VuidNumber(10632)), extras: &[], is_beyond_reference: false },
        BuiltIn::GlobalInvocationId => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4237)), models: (Models(0x181a0), VuidNumber(4236)), extras: &[], is_beyond_reference: false },
        BuiltIn::LocalInvocationId => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4282)), models: (Models(0x181a0), VuidNumber(4281)), extras: &[], is_beyond_reference: false },
        BuiltIn::LocalInvocationIndex => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4285)), models: (Models(0x181a0), VuidNumber(4284)), extras: &[], is_beyond_reference: false },
        BuiltIn::NumWorkgroups => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4297)), models: (Models(0x181a0), VuidNumber(4296)), extras: &[], is_beyond_reference: false },
        BuiltIn::WorkgroupId => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4423)), models: (Models(0x181a0), VuidNumber(4422)), extras: &[], is_beyond_reference: false },
        BuiltIn::WorkgroupSize => &BuiltInRules { storage: (&[], VuidNumber(0)), models: (Models(0x181a0), VuidNumber(4425)), extras: &[], is_beyond_reference: false },
        BuiltIn::NumSubgroups => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4294)), models: (Models(0x181a0), VuidNumber(4293)), extras: &[BuiltInExtra::Variable], is_beyond_reference: false },
        BuiltIn::SubgroupId => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4368)), models: (Models(0x181a0), VuidNumber(4367)), extras: &[BuiltInExtra::Variable], is_beyond_reference: false },
        BuiltIn::SubgroupLocalInvocationId => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4380)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[BuiltInExtra::Variable], is_beyond_reference: false },
        BuiltIn::SubgroupSize => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4382)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[BuiltInExtra::Variable], is_beyond_reference: false },
        BuiltIn::SubgroupEqMask => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4370)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[BuiltInExtra::Variable], is_beyond_reference: false },
        BuiltIn::SubgroupGeMask => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4372)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[BuiltInExtra::Variable], is_beyond_reference: false },
        BuiltIn::SubgroupGtMask => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4374)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[BuiltInExtra::Variable], is_beyond_reference: false },
        BuiltIn::SubgroupLeMask => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4376)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[BuiltInExtra::Variable], is_beyond_reference: false },
        BuiltIn::SubgroupLtMask => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4378)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[BuiltInExtra::Variable], is_beyond_reference: false },
        BuiltIn::CoreCountARM => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(7595)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::CoreMaxIDARM => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(7597)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::CoreIDARM => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(7599)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::WarpMaxIDARM => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(7601)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::WarpIDARM => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(7603)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::WarpsPerSMNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4418)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::SMCountNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4363)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::WarpIDNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4420)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::SMIDNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4365)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: false },
        BuiltIn::SamplerHeapEXT | BuiltIn::ResourceHeapEXT => &BuiltInRules { storage: (&[], VuidNumber(0)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[BuiltInExtra::Variable], is_beyond_reference: false },
        BuiltIn::LaunchIdKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4267)), models: (Models(0x7e00), VuidNumber(4266)), extras: &[], is_beyond_reference: false },
        BuiltIn::LaunchSizeKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4270)), models: (Models(0x7e00), VuidNumber(4269)), extras: &[], is_beyond_reference: false },
        BuiltIn::HitKindKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4243)), models: (Models(0x1800), VuidNumber(4242)), extras: &[], is_beyond_reference: false },
        BuiltIn::HitTNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4246)), models: (Models(0x1800), VuidNumber(4245)), extras: &[], is_beyond_reference: false },
        BuiltIn::HitTriangleVertexPositionsKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(8748)), models: (Models(0x1800), VuidNumber(8747)), extras: &[], is_beyond_reference: false },
        BuiltIn::InstanceCustomIndexKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4252)), models: (Models(0x1c00), VuidNumber(4251)), extras: &[], is_beyond_reference: false },
        BuiltIn::InstanceId => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4255)), models: (Models(0x1c00), VuidNumber(4254)), extras: &[], is_beyond_reference: false },
        BuiltIn::RayGeometryIndexKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4346)), models: (Models(0x1c00), VuidNumber(4345)), extras: &[], is_beyond_reference: false },
        BuiltIn::ObjectRayDirectionKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4300)), models: (Models(0x1c00), VuidNumber(4299)), extras: &[], is_beyond_reference: false },
        BuiltIn::ObjectRayOriginKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4303)), models: (Models(0x1c00), VuidNumber(4302)), extras: &[], is_beyond_reference: false },
        BuiltIn::ObjectToWorldKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4306)), models: (Models(0x1c00), VuidNumber(4305)), extras: &[], is_beyond_reference: false },
        BuiltIn::WorldToObjectKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4435)), models: (Models(0x1c00), VuidNumber(4434)), extras: &[], is_beyond_reference: false },
        BuiltIn::IncomingRayFlagsKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4249)), models: (Models(0x3c00), VuidNumber(4248)), extras: &[], is_beyond_reference: false },
        BuiltIn::RayTminKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4352)), models: (Models(0x3c00), VuidNumber(4351)), extras: &[], is_beyond_reference: false },
        BuiltIn::RayTmaxKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4349)), models: (Models(0x3c00), VuidNumber(4348)), extras: &[], is_beyond_reference: false },
        BuiltIn::WorldRayDirectionKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4429)), models: (Models(0x3c00), VuidNumber(4428)), extras: &[], is_beyond_reference: false },
        BuiltIn::WorldRayOriginKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4432)), models: (Models(0x3c00), VuidNumber(4431)), extras: &[], is_beyond_reference: false },
        BuiltIn::CullMaskKHR => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(6736)), models: (Models(0x3c00), VuidNumber(6735)), extras: &[], is_beyond_reference: false },
        BuiltIn::CullPrimitiveEXT => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(7035)), models: (Models(0x10000), VuidNumber(7034)), extras: &[BuiltInExtra::Arrayed(Models(0x1ffff)), BuiltInExtra::PerPrimitive { ty: VuidNumber(7036), length: VuidNumber(10589), block_length: VuidNumber(10590), decoration: VuidNumber(7038) }], is_beyond_reference: false },
        BuiltIn::PrimitivePointIndicesEXT => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(7043)), models: (Models(0x10000), VuidNumber(7041)), extras: &[BuiltInExtra::Indices { mode: ExecutionMode::OutputPoints, has_mode: VuidNumber(7042), length: VuidNumber(7046) }], is_beyond_reference: false },
        BuiltIn::PrimitiveLineIndicesEXT => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(7049)), models: (Models(0x10000), VuidNumber(7047)), extras: &[BuiltInExtra::Indices { mode: ExecutionMode::OutputLinesEXT, has_mode: VuidNumber(7048), length: VuidNumber(7052) }], is_beyond_reference: false },
        BuiltIn::PrimitiveTriangleIndicesEXT => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(7055)), models: (Models(0x10000), VuidNumber(7053)), extras: &[BuiltInExtra::Indices { mode: ExecutionMode::OutputTrianglesEXT, has_mode: VuidNumber(7054), length: VuidNumber(7058) }], is_beyond_reference: false },
        BuiltIn::BaryCoordNoPerspAMD => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4158)), models: (Models(0x10), VuidNumber(4157)), extras: &[], is_beyond_reference: true },
        BuiltIn::BaryCoordNoPerspCentroidAMD => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4164)), models: (Models(0x10), VuidNumber(4163)), extras: &[], is_beyond_reference: true },
        BuiltIn::BaryCoordNoPerspSampleAMD => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4167)), models: (Models(0x10), VuidNumber(4166)), extras: &[], is_beyond_reference: true },
        BuiltIn::BaryCoordPullModelAMD => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4170)), models: (Models(0x10), VuidNumber(4169)), extras: &[], is_beyond_reference: true },
        BuiltIn::BaryCoordSmoothAMD => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4173)), models: (Models(0x10), VuidNumber(4172)), extras: &[], is_beyond_reference: true },
        BuiltIn::BaryCoordSmoothCentroidAMD => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4176)), models: (Models(0x10), VuidNumber(4175)), extras: &[], is_beyond_reference: true },
        BuiltIn::BaryCoordSmoothSampleAMD => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4179)), models: (Models(0x10), VuidNumber(4178)), extras: &[], is_beyond_reference: true },
        BuiltIn::ClipDistancePerViewNV => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4193)), models: (Models(0x100), VuidNumber(4192)), extras: &[BuiltInExtra::Arrayed(Models(0x100)), BuiltInExtra::Decorated(Decoration::PerViewNV, VuidNumber(4194))], is_beyond_reference: true },
        BuiltIn::CullDistancePerViewNV => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4202)), models: (Models(0x100), VuidNumber(4201)), extras: &[BuiltInExtra::Arrayed(Models(0x100)), BuiltInExtra::Decorated(Decoration::PerViewNV, VuidNumber(4203))], is_beyond_reference: true },
        BuiltIn::LayerPerViewNV => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4278)), models: (Models(0x100), VuidNumber(4277)), extras: &[BuiltInExtra::Arrayed(Models(0x100)), BuiltInExtra::Decorated(Decoration::PerViewNV, VuidNumber(4279))], is_beyond_reference: true },
        BuiltIn::PositionPerViewNV => &BuiltInRules { storage: (&[StorageClass::Input, StorageClass::Output], VuidNumber(4324)), models: (Models(0x10f), VuidNumber(4322)), extras: &[BuiltInExtra::Arrayed(Models(0x1010e)), BuiltInExtra::Never(StorageClass::Input, Models(0x101), VuidNumber(4323))], is_beyond_reference: true },
        BuiltIn::ViewportMaskNV => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4410)), models: (Models(0x10d), VuidNumber(4409)), extras: &[BuiltInExtra::Arrayed(Models(0x100))], is_beyond_reference: true },
        BuiltIn::ViewportMaskPerViewNV => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4413)), models: (Models(0x10f), VuidNumber(4412)), extras: &[BuiltInExtra::Arrayed(Models(0x1010e))], is_beyond_reference: true },
        BuiltIn::MeshViewCountNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4288)), models: (Models(0x180), VuidNumber(4287)), extras: &[], is_beyond_reference: true },
        BuiltIn::MeshViewIndicesNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4291)), models: (Models(0x180), VuidNumber(4290)), extras: &[], is_beyond_reference: true },
        BuiltIn::PrimitiveCountNV => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4328)), models: (Models(0x100), VuidNumber(4327)), extras: &[], is_beyond_reference: true },
        BuiltIn::PrimitiveIndicesNV => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4339)), models: (Models(0x100), VuidNumber(4338)), extras: &[], is_beyond_reference: true },
        BuiltIn::TaskCountNV => &BuiltInRules { storage: (&[StorageClass::Output], VuidNumber(4385)), models: (Models(0x80), VuidNumber(4384)), extras: &[], is_beyond_reference: true },
        BuiltIn::CurrentRayTimeNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(4943)), models: (Models(0x3c00), VuidNumber(4942)), extras: &[], is_beyond_reference: true },
        BuiltIn::HitIsSphereNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(10514)), models: (Models(0x1800), VuidNumber(10513)), extras: &[], is_beyond_reference: true },
        BuiltIn::HitIsLSSNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(10517)), models: (Models(0x1800), VuidNumber(10516)), extras: &[], is_beyond_reference: true },
        BuiltIn::HitSpherePositionNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(10520)), models: (Models(0x1800), VuidNumber(10519)), extras: &[], is_beyond_reference: true },
        BuiltIn::HitSphereRadiusNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(10523)), models: (Models(0x1800), VuidNumber(10522)), extras: &[], is_beyond_reference: true },
        BuiltIn::HitLSSPositionsNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(10526)), models: (Models(0x1800), VuidNumber(10525)), extras: &[], is_beyond_reference: true },
        BuiltIn::HitLSSRadiiNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(10529)), models: (Models(0x1800), VuidNumber(10528)), extras: &[], is_beyond_reference: true },
        BuiltIn::ClusterIDNV => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(10532)), models: (Models(0x1800), VuidNumber(10531)), extras: &[], is_beyond_reference: true },
        BuiltIn::ShaderIndexAMDX => &BuiltInRules { storage: (&[StorageClass::Input], VuidNumber(9175)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: true },
        BuiltIn::SecondaryPositionNV | BuiltIn::SecondaryViewportMaskNV => &BuiltInRules { storage: (&[], VuidNumber(0)), models: (Models(0x1ffff), VuidNumber(0)), extras: &[], is_beyond_reference: true },
        _ => return None,
    })
}

/// The decoration that a target with this one cannot have.
#[inline]
pub fn conflict_of(decoration: Decoration) -> Option<Decoration> {
    match decoration {
        Decoration::Block => Some(Decoration::BufferBlock),
        Decoration::Restrict => Some(Decoration::Aliased),
        Decoration::RestrictPointer => Some(Decoration::AliasedPointer),
        Decoration::FPFastMathMode => Some(Decoration::NoContraction),
        Decoration::RowMajor => Some(Decoration::ColMajor),
        Decoration::Offset => Some(Decoration::OffsetIdEXT),
        _ => None,
    }
}
