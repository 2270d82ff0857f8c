// Generated from spec/spirv/ by `cargo xtask codegen`. Do not edit.
//! Enumerants together with the operands that they call for, such as `Decoration::Binding(3)`.
//!
//! Views give these and builders take them. The types of the same names in [`spec`] are the numbers alone.

use super::{Encoder, Fields, Id, Operands, spec};

one_word!(spec::ImageOperands);
/// The bits of `ImageOperands`, each with its operands. None is set by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImageOperands {
    /// `Bias`, with `argument`. It needs `Shader`.
    pub bias: Option<Id>,
    /// `Lod`, with `argument`.
    pub lod: Option<Id>,
    /// `Grad`, with `argument`, `argument_2`.
    pub grad: Option<(Id, Id)>,
    /// `ConstOffset`, with `argument`.
    pub const_offset: Option<Id>,
    /// `Offset`, with `argument`. It needs `ImageGatherExtended`.
    pub offset: Option<Id>,
    /// `ConstOffsets`, with `argument`. It needs `ImageGatherExtended`.
    pub const_offsets: Option<Id>,
    /// `Sample`, with `argument`.
    pub sample: Option<Id>,
    /// `MinLod`, with `argument`. It needs `MinLod`.
    pub min_lod: Option<Id>,
    /// `MakeTexelAvailable`, with `id_scope`. It needs `VulkanMemoryModel`, and `SPV_KHR_vulkan_memory_model` or SPIR-V 1.5.
    pub make_texel_available: Option<Id>,
    /// `MakeTexelVisible`, with `id_scope`. It needs `VulkanMemoryModel`, and `SPV_KHR_vulkan_memory_model` or SPIR-V 1.5.
    pub make_texel_visible: Option<Id>,
    /// `NonPrivateTexel`. It needs `VulkanMemoryModel`, and `SPV_KHR_vulkan_memory_model` or SPIR-V 1.5.
    pub non_private_texel: bool,
    /// `VolatileTexel`. It needs `VulkanMemoryModel`, and `SPV_KHR_vulkan_memory_model` or SPIR-V 1.5.
    pub volatile_texel: bool,
    /// `SignExtend`. It needs SPIR-V 1.4.
    pub sign_extend: bool,
    /// `ZeroExtend`. It needs SPIR-V 1.4.
    pub zero_extend: bool,
    /// `Nontemporal`. It needs SPIR-V 1.6.
    pub nontemporal: bool,
    /// `Offsets`, with `argument`.
    pub offsets: Option<Id>,
    /// The bits that the grammar does not have.
    pub unknown: u32,
}
impl ImageOperands {
    /// The bits alone.
    pub fn bits(&self) -> spec::ImageOperands {
        let mut bits = self.unknown;
        if self.bias.is_some() { bits |= 0x1; }
        if self.lod.is_some() { bits |= 0x2; }
        if self.grad.is_some() { bits |= 0x4; }
        if self.const_offset.is_some() { bits |= 0x8; }
        if self.offset.is_some() { bits |= 0x10; }
        if self.const_offsets.is_some() { bits |= 0x20; }
        if self.sample.is_some() { bits |= 0x40; }
        if self.min_lod.is_some() { bits |= 0x80; }
        if self.make_texel_available.is_some() { bits |= 0x100; }
        if self.make_texel_visible.is_some() { bits |= 0x200; }
        if self.non_private_texel { bits |= 0x400; }
        if self.volatile_texel { bits |= 0x800; }
        if self.sign_extend { bits |= 0x1000; }
        if self.zero_extend { bits |= 0x2000; }
        if self.nontemporal { bits |= 0x4000; }
        if self.offsets.is_some() { bits |= 0x10000; }
        spec::ImageOperands(bits)
    }
}
impl Fields<'_> for ImageOperands {
    fn take(words: &mut &[u32]) -> Self {
        let bits = u32::take(words);
        Self {
            bias: (bits & 0x1 != 0).then(|| Fields::take(words)),
            lod: (bits & 0x2 != 0).then(|| Fields::take(words)),
            grad: (bits & 0x4 != 0).then(|| Fields::take(words)),
            const_offset: (bits & 0x8 != 0).then(|| Fields::take(words)),
            offset: (bits & 0x10 != 0).then(|| Fields::take(words)),
            const_offsets: (bits & 0x20 != 0).then(|| Fields::take(words)),
            sample: (bits & 0x40 != 0).then(|| Fields::take(words)),
            min_lod: (bits & 0x80 != 0).then(|| Fields::take(words)),
            make_texel_available: (bits & 0x100 != 0).then(|| Fields::take(words)),
            make_texel_visible: (bits & 0x200 != 0).then(|| Fields::take(words)),
            non_private_texel: bits & 0x400 != 0,
            volatile_texel: bits & 0x800 != 0,
            sign_extend: bits & 0x1000 != 0,
            zero_extend: bits & 0x2000 != 0,
            nontemporal: bits & 0x4000 != 0,
            offsets: (bits & 0x10000 != 0).then(|| Fields::take(words)),
            unknown: bits & !0x17fff,
        }
    }
}
impl Operands for ImageOperands {
    fn encode(&self, out: &mut Encoder) {
        self.bits().encode(out);
        self.bias.encode(out);
        self.lod.encode(out);
        self.grad.encode(out);
        self.const_offset.encode(out);
        self.offset.encode(out);
        self.const_offsets.encode(out);
        self.sample.encode(out);
        self.min_lod.encode(out);
        self.make_texel_available.encode(out);
        self.make_texel_visible.encode(out);
        self.offsets.encode(out);
    }
}

one_word!(spec::FPFastMathMode);

one_word!(spec::SelectionControl);

one_word!(spec::LoopControl);
/// The bits of `LoopControl`, each with its operands. None is set by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LoopControl {
    /// `Unroll`.
    pub unroll: bool,
    /// `DontUnroll`.
    pub dont_unroll: bool,
    /// `DependencyInfinite`. It needs SPIR-V 1.1.
    pub dependency_infinite: bool,
    /// `DependencyLength`, with `literal_integer`. It needs SPIR-V 1.1.
    pub dependency_length: Option<u32>,
    /// `MinIterations`, with `literal_integer`. It needs SPIR-V 1.4.
    pub min_iterations: Option<u32>,
    /// `MaxIterations`, with `literal_integer`. It needs SPIR-V 1.4.
    pub max_iterations: Option<u32>,
    /// `IterationMultiple`, with `literal_integer`. It needs SPIR-V 1.4.
    pub iteration_multiple: Option<u32>,
    /// `PeelCount`, with `literal_integer`. It needs SPIR-V 1.4.
    pub peel_count: Option<u32>,
    /// `PartialCount`, with `literal_integer`. It needs SPIR-V 1.4.
    pub partial_count: Option<u32>,
    /// `InitiationIntervalALTERA`, with `literal_integer`. It needs `FPGALoopControlsALTERA`.
    pub initiation_interval_altera: Option<u32>,
    /// `MaxConcurrencyALTERA`, with `literal_integer`. It needs `FPGALoopControlsALTERA`.
    pub max_concurrency_altera: Option<u32>,
    /// `DependencyArrayALTERA`, with `literal_integer`. It needs `FPGALoopControlsALTERA`.
    pub dependency_array_altera: Option<u32>,
    /// `PipelineEnableALTERA`, with `literal_integer`. It needs `FPGALoopControlsALTERA`.
    pub pipeline_enable_altera: Option<u32>,
    /// `LoopCoalesceALTERA`, with `literal_integer`. It needs `FPGALoopControlsALTERA`.
    pub loop_coalesce_altera: Option<u32>,
    /// `MaxInterleavingALTERA`, with `literal_integer`. It needs `FPGALoopControlsALTERA`.
    pub max_interleaving_altera: Option<u32>,
    /// `SpeculatedIterationsALTERA`, with `literal_integer`. It needs `FPGALoopControlsALTERA`.
    pub speculated_iterations_altera: Option<u32>,
    /// `NoFusionALTERA`. It needs `FPGALoopControlsALTERA`.
    pub no_fusion_altera: bool,
    /// `LoopCountALTERA`, with `literal_integer`. It needs `FPGALoopControlsALTERA`.
    pub loop_count_altera: Option<u32>,
    /// `MaxReinvocationDelayALTERA`, with `literal_integer`. It needs `FPGALoopControlsALTERA`.
    pub max_reinvocation_delay_altera: Option<u32>,
    /// `MultipleWaitQueuesQCOM`, with `literal_integer`.
    pub multiple_wait_queues_qcom: Option<u32>,
    /// The bits that the grammar does not have.
    pub unknown: u32,
}
impl LoopControl {
    /// The bits alone.
    pub fn bits(&self) -> spec::LoopControl {
        let mut bits = self.unknown;
        if self.unroll { bits |= 0x1; }
        if self.dont_unroll { bits |= 0x2; }
        if self.dependency_infinite { bits |= 0x4; }
        if self.dependency_length.is_some() { bits |= 0x8; }
        if self.min_iterations.is_some() { bits |= 0x10; }
        if self.max_iterations.is_some() { bits |= 0x20; }
        if self.iteration_multiple.is_some() { bits |= 0x40; }
        if self.peel_count.is_some() { bits |= 0x80; }
        if self.partial_count.is_some() { bits |= 0x100; }
        if self.initiation_interval_altera.is_some() { bits |= 0x10000; }
        if self.max_concurrency_altera.is_some() { bits |= 0x20000; }
        if self.dependency_array_altera.is_some() { bits |= 0x40000; }
        if self.pipeline_enable_altera.is_some() { bits |= 0x80000; }
        if self.loop_coalesce_altera.is_some() { bits |= 0x100000; }
        if self.max_interleaving_altera.is_some() { bits |= 0x200000; }
        if self.speculated_iterations_altera.is_some() { bits |= 0x400000; }
        if self.no_fusion_altera { bits |= 0x800000; }
        if self.loop_count_altera.is_some() { bits |= 0x1000000; }
        if self.max_reinvocation_delay_altera.is_some() { bits |= 0x2000000; }
        if self.multiple_wait_queues_qcom.is_some() { bits |= 0x10000000; }
        spec::LoopControl(bits)
    }
}
impl Fields<'_> for LoopControl {
    fn take(words: &mut &[u32]) -> Self {
        let bits = u32::take(words);
        Self {
            unroll: bits & 0x1 != 0,
            dont_unroll: bits & 0x2 != 0,
            dependency_infinite: bits & 0x4 != 0,
            dependency_length: (bits & 0x8 != 0).then(|| Fields::take(words)),
            min_iterations: (bits & 0x10 != 0).then(|| Fields::take(words)),
            max_iterations: (bits & 0x20 != 0).then(|| Fields::take(words)),
            iteration_multiple: (bits & 0x40 != 0).then(|| Fields::take(words)),
            peel_count: (bits & 0x80 != 0).then(|| Fields::take(words)),
            partial_count: (bits & 0x100 != 0).then(|| Fields::take(words)),
            initiation_interval_altera: (bits & 0x10000 != 0).then(|| Fields::take(words)),
            max_concurrency_altera: (bits & 0x20000 != 0).then(|| Fields::take(words)),
            dependency_array_altera: (bits & 0x40000 != 0).then(|| Fields::take(words)),
            pipeline_enable_altera: (bits & 0x80000 != 0).then(|| Fields::take(words)),
            loop_coalesce_altera: (bits & 0x100000 != 0).then(|| Fields::take(words)),
            max_interleaving_altera: (bits & 0x200000 != 0).then(|| Fields::take(words)),
            speculated_iterations_altera: (bits & 0x400000 != 0).then(|| Fields::take(words)),
            no_fusion_altera: bits & 0x800000 != 0,
            loop_count_altera: (bits & 0x1000000 != 0).then(|| Fields::take(words)),
            max_reinvocation_delay_altera: (bits & 0x2000000 != 0).then(|| Fields::take(words)),
            multiple_wait_queues_qcom: (bits & 0x10000000 != 0).then(|| Fields::take(words)),
            unknown: bits & !0x13ff01ff,
        }
    }
}
impl Operands for LoopControl {
    fn encode(&self, out: &mut Encoder) {
        self.bits().encode(out);
        self.dependency_length.encode(out);
        self.min_iterations.encode(out);
        self.max_iterations.encode(out);
        self.iteration_multiple.encode(out);
        self.peel_count.encode(out);
        self.partial_count.encode(out);
        self.initiation_interval_altera.encode(out);
        self.max_concurrency_altera.encode(out);
        self.dependency_array_altera.encode(out);
        self.pipeline_enable_altera.encode(out);
        self.loop_coalesce_altera.encode(out);
        self.max_interleaving_altera.encode(out);
        self.speculated_iterations_altera.encode(out);
        self.loop_count_altera.encode(out);
        self.max_reinvocation_delay_altera.encode(out);
        self.multiple_wait_queues_qcom.encode(out);
    }
}

one_word!(spec::FunctionControl);

one_word!(spec::MemorySemantics);

one_word!(spec::MemoryAccess);
/// The bits of `MemoryAccess`, each with its operands. None is set by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MemoryAccess {
    /// `Volatile`.
    pub volatile: bool,
    /// `Aligned`, with `literal_integer`.
    pub aligned: Option<u32>,
    /// `Nontemporal`.
    pub nontemporal: bool,
    /// `MakePointerAvailable`, with `id_scope`. It needs `VulkanMemoryModel`, and `SPV_KHR_vulkan_memory_model` or SPIR-V 1.5.
    pub make_pointer_available: Option<Id>,
    /// `MakePointerVisible`, with `id_scope`. It needs `VulkanMemoryModel`, and `SPV_KHR_vulkan_memory_model` or SPIR-V 1.5.
    pub make_pointer_visible: Option<Id>,
    /// `NonPrivatePointer`. It needs `VulkanMemoryModel`, and `SPV_KHR_vulkan_memory_model` or SPIR-V 1.5.
    pub non_private_pointer: bool,
    /// `AliasScopeINTELMask`, with `argument`. It needs `MemoryAccessAliasingINTEL`, and `SPV_INTEL_memory_access_aliasing`.
    pub alias_scope_intel_mask: Option<Id>,
    /// `NoAliasINTELMask`, with `argument`. It needs `MemoryAccessAliasingINTEL`, and `SPV_INTEL_memory_access_aliasing`.
    pub no_alias_intel_mask: Option<Id>,
    /// The bits that the grammar does not have.
    pub unknown: u32,
}
impl MemoryAccess {
    /// The bits alone.
    pub fn bits(&self) -> spec::MemoryAccess {
        let mut bits = self.unknown;
        if self.volatile { bits |= 0x1; }
        if self.aligned.is_some() { bits |= 0x2; }
        if self.nontemporal { bits |= 0x4; }
        if self.make_pointer_available.is_some() { bits |= 0x8; }
        if self.make_pointer_visible.is_some() { bits |= 0x10; }
        if self.non_private_pointer { bits |= 0x20; }
        if self.alias_scope_intel_mask.is_some() { bits |= 0x10000; }
        if self.no_alias_intel_mask.is_some() { bits |= 0x20000; }
        spec::MemoryAccess(bits)
    }
}
impl Fields<'_> for MemoryAccess {
    fn take(words: &mut &[u32]) -> Self {
        let bits = u32::take(words);
        Self {
            volatile: bits & 0x1 != 0,
            aligned: (bits & 0x2 != 0).then(|| Fields::take(words)),
            nontemporal: bits & 0x4 != 0,
            make_pointer_available: (bits & 0x8 != 0).then(|| Fields::take(words)),
            make_pointer_visible: (bits & 0x10 != 0).then(|| Fields::take(words)),
            non_private_pointer: bits & 0x20 != 0,
            alias_scope_intel_mask: (bits & 0x10000 != 0).then(|| Fields::take(words)),
            no_alias_intel_mask: (bits & 0x20000 != 0).then(|| Fields::take(words)),
            unknown: bits & !0x3003f,
        }
    }
}
impl Operands for MemoryAccess {
    fn encode(&self, out: &mut Encoder) {
        self.bits().encode(out);
        self.aligned.encode(out);
        self.make_pointer_available.encode(out);
        self.make_pointer_visible.encode(out);
        self.alias_scope_intel_mask.encode(out);
        self.no_alias_intel_mask.encode(out);
    }
}

one_word!(spec::KernelProfilingInfo);

one_word!(spec::RayFlags);

one_word!(spec::FragmentShadingRate);

one_word!(spec::RawAccessChainOperands);

one_word!(spec::SourceLanguage);

one_word!(spec::ExecutionModel);

one_word!(spec::AddressingModel);

one_word!(spec::MemoryModel);

one_word!(spec::ExecutionMode);
/// A `ExecutionMode` with its operands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum ExecutionMode {
    /// `Invocations`, with `number_of_invocation`. It needs `Geometry`.
    Invocations(u32),
    /// `SpacingEqual`. It needs `Tessellation`.
    SpacingEqual,
    /// `SpacingFractionalEven`. It needs `Tessellation`.
    SpacingFractionalEven,
    /// `SpacingFractionalOdd`. It needs `Tessellation`.
    SpacingFractionalOdd,
    /// `VertexOrderCw`. It needs `Tessellation`.
    VertexOrderCw,
    /// `VertexOrderCcw`. It needs `Tessellation`.
    VertexOrderCcw,
    /// `PixelCenterInteger`. It needs `Shader`.
    PixelCenterInteger,
    /// `OriginUpperLeft`. It needs `Shader`.
    OriginUpperLeft,
    /// `OriginLowerLeft`. It needs `Shader`.
    OriginLowerLeft,
    /// `EarlyFragmentTests`. It needs `Shader`.
    EarlyFragmentTests,
    /// `PointMode`. It needs `Tessellation`.
    PointMode,
    /// `Xfb`. It needs `TransformFeedback`.
    Xfb,
    /// `DepthReplacing`. It needs `Shader`.
    DepthReplacing,
    /// `DepthGreater`. It needs `Shader`.
    DepthGreater,
    /// `DepthLess`. It needs `Shader`.
    DepthLess,
    /// `DepthUnchanged`. It needs `Shader`.
    DepthUnchanged,
    /// `LocalSize`, with `x_size`, `y_size`, `z_size`.
    LocalSize(u32, u32, u32),
    /// `LocalSizeHint`, with `x_size`, `y_size`, `z_size`. It needs `Kernel`.
    LocalSizeHint(u32, u32, u32),
    /// `InputPoints`. It needs `Geometry`.
    InputPoints,
    /// `InputLines`. It needs `Geometry`.
    InputLines,
    /// `InputLinesAdjacency`. It needs `Geometry`.
    InputLinesAdjacency,
    /// `Triangles`. It needs `Geometry` or `Tessellation`.
    Triangles,
    /// `InputTrianglesAdjacency`. It needs `Geometry`.
    InputTrianglesAdjacency,
    /// `Quads`. It needs `Tessellation`.
    Quads,
    /// `Isolines`. It needs `Tessellation`.
    Isolines,
    /// `OutputVertices`, with `vertex_count`. It needs `Geometry` or `Tessellation` or `MeshShadingNV` or `MeshShadingEXT`.
    OutputVertices(u32),
    /// `OutputPoints`. It needs `Geometry` or `MeshShadingNV` or `MeshShadingEXT`.
    OutputPoints,
    /// `OutputLineStrip`. It needs `Geometry`.
    OutputLineStrip,
    /// `OutputTriangleStrip`. It needs `Geometry`.
    OutputTriangleStrip,
    /// `VecTypeHint`, with `vector_type`. It needs `Kernel`.
    VecTypeHint(u32),
    /// `ContractionOff`. It needs `Kernel`.
    ContractionOff,
    /// `Initializer`. It needs `Kernel`, and SPIR-V 1.1.
    Initializer,
    /// `Finalizer`. It needs `Kernel`, and SPIR-V 1.1.
    Finalizer,
    /// `SubgroupSize`, with `subgroup_size`. It needs `SubgroupDispatch`, and SPIR-V 1.1.
    SubgroupSize(u32),
    /// `SubgroupsPerWorkgroup`, with `subgroups_per_workgroup`. It needs `SubgroupDispatch`, and SPIR-V 1.1.
    SubgroupsPerWorkgroup(u32),
    /// `SubgroupsPerWorkgroupId`, with `subgroups_per_workgroup`. It needs `SubgroupDispatch`, and SPIR-V 1.2.
    SubgroupsPerWorkgroupId(Id),
    /// `LocalSizeId`, with `x_size`, `y_size`, `z_size`. It needs SPIR-V 1.2.
    LocalSizeId(Id, Id, Id),
    /// `LocalSizeHintId`, with `x_size_hint`, `y_size_hint`, `z_size_hint`. It needs `Kernel`, and SPIR-V 1.2.
    LocalSizeHintId(Id, Id, Id),
    /// `NonCoherentColorAttachmentReadEXT`. It needs `TileImageColorReadAccessEXT`.
    NonCoherentColorAttachmentReadEXT,
    /// `NonCoherentDepthAttachmentReadEXT`. It needs `TileImageDepthReadAccessEXT`.
    NonCoherentDepthAttachmentReadEXT,
    /// `NonCoherentStencilAttachmentReadEXT`. It needs `TileImageStencilReadAccessEXT`.
    NonCoherentStencilAttachmentReadEXT,
    /// `SubgroupUniformControlFlowKHR`. It needs `Shader`, and `SPV_KHR_subgroup_uniform_control_flow`.
    SubgroupUniformControlFlowKHR,
    /// `PostDepthCoverage`. It needs `SampleMaskPostDepthCoverage`, and `SPV_KHR_post_depth_coverage`.
    PostDepthCoverage,
    /// `DenormPreserve`, with `target_width`. It needs `DenormPreserve`, and `SPV_KHR_float_controls` or SPIR-V 1.4.
    DenormPreserve(u32),
    /// `DenormFlushToZero`, with `target_width`. It needs `DenormFlushToZero`, and `SPV_KHR_float_controls` or SPIR-V 1.4.
    DenormFlushToZero(u32),
    /// `SignedZeroInfNanPreserve`, with `target_width`. It needs `SignedZeroInfNanPreserve`, and `SPV_KHR_float_controls` or SPIR-V 1.4.
    SignedZeroInfNanPreserve(u32),
    /// `RoundingModeRTE`, with `target_width`. It needs `RoundingModeRTE`, and `SPV_KHR_float_controls` or SPIR-V 1.4.
    RoundingModeRTE(u32),
    /// `RoundingModeRTZ`, with `target_width`. It needs `RoundingModeRTZ`, and `SPV_KHR_float_controls` or SPIR-V 1.4.
    RoundingModeRTZ(u32),
    /// `NonCoherentTileAttachmentReadQCOM`. It needs `TileShadingQCOM`.
    NonCoherentTileAttachmentReadQCOM,
    /// `TileShadingRateQCOM`, with `x_rate`, `y_rate`, `z_rate`. It needs `TileShadingQCOM`.
    TileShadingRateQCOM(u32, u32, u32),
    /// `EarlyAndLateFragmentTestsAMD`. It needs `Shader`, and `SPV_AMD_shader_early_and_late_fragment_tests`.
    EarlyAndLateFragmentTestsAMD,
    /// `StencilRefReplacingEXT`. It needs `StencilExportEXT`, and `SPV_EXT_shader_stencil_export`.
    StencilRefReplacingEXT,
    /// `CoalescingAMDX`. It needs `ShaderEnqueueAMDX`.
    CoalescingAMDX,
    /// `IsApiEntryAMDX`, with `is_entry`. It needs `ShaderEnqueueAMDX`.
    IsApiEntryAMDX(Id),
    /// `MaxNodeRecursionAMDX`, with `number_of_recursions`. It needs `ShaderEnqueueAMDX`.
    MaxNodeRecursionAMDX(Id),
    /// `StaticNumWorkgroupsAMDX`, with `x_size`, `y_size`, `z_size`. It needs `ShaderEnqueueAMDX`.
    StaticNumWorkgroupsAMDX(Id, Id, Id),
    /// `ShaderIndexAMDX`, with `shader_index`. It needs `ShaderEnqueueAMDX`.
    ShaderIndexAMDX(Id),
    /// `MaxNumWorkgroupsAMDX`, with `x_size`, `y_size`, `z_size`. It needs `ShaderEnqueueAMDX`.
    MaxNumWorkgroupsAMDX(Id, Id, Id),
    /// `StencilRefUnchangedFrontAMD`. It needs `StencilExportEXT`, and `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    StencilRefUnchangedFrontAMD,
    /// `StencilRefGreaterFrontAMD`. It needs `StencilExportEXT`, and `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    StencilRefGreaterFrontAMD,
    /// `StencilRefLessFrontAMD`. It needs `StencilExportEXT`, and `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    StencilRefLessFrontAMD,
    /// `StencilRefUnchangedBackAMD`. It needs `StencilExportEXT`, and `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    StencilRefUnchangedBackAMD,
    /// `StencilRefGreaterBackAMD`. It needs `StencilExportEXT`, and `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    StencilRefGreaterBackAMD,
    /// `StencilRefLessBackAMD`. It needs `StencilExportEXT`, and `SPV_AMD_shader_early_and_late_fragment_tests` or `SPV_EXT_shader_stencil_export`.
    StencilRefLessBackAMD,
    /// `QuadDerivativesKHR`. It needs `QuadControlKHR`.
    QuadDerivativesKHR,
    /// `RequireFullQuadsKHR`. It needs `QuadControlKHR`.
    RequireFullQuadsKHR,
    /// `SharesInputWithAMDX`, with `node_name`, `shader_index`. It needs `ShaderEnqueueAMDX`.
    SharesInputWithAMDX(Id, Id),
    /// `ArithmeticPoisonKHR`. It needs `PoisonFreezeKHR`.
    ArithmeticPoisonKHR,
    /// `OutputLinesEXT`. It needs `MeshShadingNV` or `MeshShadingEXT`, and `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    OutputLinesEXT,
    /// `OutputPrimitivesEXT`, with `primitive_count`. It needs `MeshShadingNV` or `MeshShadingEXT`, and `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    OutputPrimitivesEXT(u32),
    /// `DerivativeGroupQuadsKHR`. It needs `ComputeDerivativeGroupQuadsKHR`, and `SPV_NV_compute_shader_derivatives` or `SPV_KHR_compute_shader_derivatives`.
    DerivativeGroupQuadsKHR,
    /// `DerivativeGroupLinearKHR`. It needs `ComputeDerivativeGroupLinearKHR`, and `SPV_NV_compute_shader_derivatives` or `SPV_KHR_compute_shader_derivatives`.
    DerivativeGroupLinearKHR,
    /// `OutputTrianglesEXT`. It needs `MeshShadingNV` or `MeshShadingEXT`, and `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    OutputTrianglesEXT,
    /// `PixelInterlockOrderedEXT`. It needs `FragmentShaderPixelInterlockEXT`, and `SPV_EXT_fragment_shader_interlock`.
    PixelInterlockOrderedEXT,
    /// `PixelInterlockUnorderedEXT`. It needs `FragmentShaderPixelInterlockEXT`, and `SPV_EXT_fragment_shader_interlock`.
    PixelInterlockUnorderedEXT,
    /// `SampleInterlockOrderedEXT`. It needs `FragmentShaderSampleInterlockEXT`, and `SPV_EXT_fragment_shader_interlock`.
    SampleInterlockOrderedEXT,
    /// `SampleInterlockUnorderedEXT`. It needs `FragmentShaderSampleInterlockEXT`, and `SPV_EXT_fragment_shader_interlock`.
    SampleInterlockUnorderedEXT,
    /// `ShadingRateInterlockOrderedEXT`. It needs `FragmentShaderShadingRateInterlockEXT`, and `SPV_EXT_fragment_shader_interlock`.
    ShadingRateInterlockOrderedEXT,
    /// `ShadingRateInterlockUnorderedEXT`. It needs `FragmentShaderShadingRateInterlockEXT`, and `SPV_EXT_fragment_shader_interlock`.
    ShadingRateInterlockUnorderedEXT,
    /// `Shader64BitIndexingEXT`. It needs `Shader64BitIndexingEXT`.
    Shader64BitIndexingEXT,
    /// `SharedLocalMemorySizeINTEL`, with `size`. It needs `VectorComputeINTEL`.
    SharedLocalMemorySizeINTEL(u32),
    /// `RoundingModeRTPINTEL`, with `target_width`. It needs `RoundToInfinityINTEL`.
    RoundingModeRTPINTEL(u32),
    /// `RoundingModeRTNINTEL`, with `target_width`. It needs `RoundToInfinityINTEL`.
    RoundingModeRTNINTEL(u32),
    /// `FloatingPointModeALTINTEL`, with `target_width`. It needs `RoundToInfinityINTEL`.
    FloatingPointModeALTINTEL(u32),
    /// `FloatingPointModeIEEEINTEL`, with `target_width`. It needs `RoundToInfinityINTEL`.
    FloatingPointModeIEEEINTEL(u32),
    /// `MaxWorkgroupSizeINTEL`, with `max_x_size`, `max_y_size`, `max_z_size`. It needs `KernelAttributesINTEL`, and `SPV_INTEL_kernel_attributes`.
    MaxWorkgroupSizeINTEL(u32, u32, u32),
    /// `MaxWorkDimINTEL`, with `max_dimensions`. It needs `KernelAttributesINTEL`, and `SPV_INTEL_kernel_attributes`.
    MaxWorkDimINTEL(u32),
    /// `NoGlobalOffsetINTEL`. It needs `KernelAttributesINTEL`, and `SPV_INTEL_kernel_attributes`.
    NoGlobalOffsetINTEL,
    /// `NumSIMDWorkitemsINTEL`, with `vector_width`. It needs `FPGAKernelAttributesINTEL`, and `SPV_INTEL_kernel_attributes`.
    NumSIMDWorkitemsINTEL(u32),
    /// `SchedulerTargetFmaxMhzINTEL`, with `target_fmax`. It needs `FPGAKernelAttributesINTEL`.
    SchedulerTargetFmaxMhzINTEL(u32),
    /// `MaximallyReconvergesKHR`. It needs `Shader`, and `SPV_KHR_maximal_reconvergence`.
    MaximallyReconvergesKHR,
    /// `FPFastMathDefault`, with `target_type`, `fast_math_mode`. It needs `FloatControls2`.
    FPFastMathDefault(Id, Id),
    /// `OpacityMicromapIdKHR`, with `enable`. It needs `RayTracingOpacityMicromapExecutionModeKHR`.
    OpacityMicromapIdKHR(Id),
    /// `StreamingInterfaceINTEL`, with `stall_free_return`. It needs `FPGAKernelAttributesINTEL`.
    StreamingInterfaceINTEL(u32),
    /// `RegisterMapInterfaceINTEL`, with `wait_for_done_write`. It needs `FPGAKernelAttributesv2INTEL`.
    RegisterMapInterfaceINTEL(u32),
    /// `NamedBarrierCountINTEL`, with `barrier_count`. It needs `VectorComputeINTEL`.
    NamedBarrierCountINTEL(u32),
    /// `MaximumRegistersINTEL`, with `number_of_registers`. It needs `RegisterLimitsINTEL`.
    MaximumRegistersINTEL(u32),
    /// `MaximumRegistersIdINTEL`, with `number_of_registers`. It needs `RegisterLimitsINTEL`.
    MaximumRegistersIdINTEL(Id),
    /// `NamedMaximumRegistersINTEL`, with `named_maximum_number_of_registers`. It needs `RegisterLimitsINTEL`.
    NamedMaximumRegistersINTEL(spec::NamedMaximumNumberOfRegisters),
    /// One that the grammar does not have, with all words that follow it.
    Unknown(spec::ExecutionMode, Vec<u32>),
}
impl ExecutionMode {
    /// The enumerant alone.
    pub fn kind(&self) -> spec::ExecutionMode {
        match self {
            Self::Invocations { .. } => spec::ExecutionMode::Invocations,
            Self::SpacingEqual { .. } => spec::ExecutionMode::SpacingEqual,
            Self::SpacingFractionalEven { .. } => spec::ExecutionMode::SpacingFractionalEven,
            Self::SpacingFractionalOdd { .. } => spec::ExecutionMode::SpacingFractionalOdd,
            Self::VertexOrderCw { .. } => spec::ExecutionMode::VertexOrderCw,
            Self::VertexOrderCcw { .. } => spec::ExecutionMode::VertexOrderCcw,
            Self::PixelCenterInteger { .. } => spec::ExecutionMode::PixelCenterInteger,
            Self::OriginUpperLeft { .. } => spec::ExecutionMode::OriginUpperLeft,
            Self::OriginLowerLeft { .. } => spec::ExecutionMode::OriginLowerLeft,
            Self::EarlyFragmentTests { .. } => spec::ExecutionMode::EarlyFragmentTests,
            Self::PointMode { .. } => spec::ExecutionMode::PointMode,
            Self::Xfb { .. } => spec::ExecutionMode::Xfb,
            Self::DepthReplacing { .. } => spec::ExecutionMode::DepthReplacing,
            Self::DepthGreater { .. } => spec::ExecutionMode::DepthGreater,
            Self::DepthLess { .. } => spec::ExecutionMode::DepthLess,
            Self::DepthUnchanged { .. } => spec::ExecutionMode::DepthUnchanged,
            Self::LocalSize { .. } => spec::ExecutionMode::LocalSize,
            Self::LocalSizeHint { .. } => spec::ExecutionMode::LocalSizeHint,
            Self::InputPoints { .. } => spec::ExecutionMode::InputPoints,
            Self::InputLines { .. } => spec::ExecutionMode::InputLines,
            Self::InputLinesAdjacency { .. } => spec::ExecutionMode::InputLinesAdjacency,
            Self::Triangles { .. } => spec::ExecutionMode::Triangles,
            Self::InputTrianglesAdjacency { .. } => spec::ExecutionMode::InputTrianglesAdjacency,
            Self::Quads { .. } => spec::ExecutionMode::Quads,
            Self::Isolines { .. } => spec::ExecutionMode::Isolines,
            Self::OutputVertices { .. } => spec::ExecutionMode::OutputVertices,
            Self::OutputPoints { .. } => spec::ExecutionMode::OutputPoints,
            Self::OutputLineStrip { .. } => spec::ExecutionMode::OutputLineStrip,
            Self::OutputTriangleStrip { .. } => spec::ExecutionMode::OutputTriangleStrip,
            Self::VecTypeHint { .. } => spec::ExecutionMode::VecTypeHint,
            Self::ContractionOff { .. } => spec::ExecutionMode::ContractionOff,
            Self::Initializer { .. } => spec::ExecutionMode::Initializer,
            Self::Finalizer { .. } => spec::ExecutionMode::Finalizer,
            Self::SubgroupSize { .. } => spec::ExecutionMode::SubgroupSize,
            Self::SubgroupsPerWorkgroup { .. } => spec::ExecutionMode::SubgroupsPerWorkgroup,
            Self::SubgroupsPerWorkgroupId { .. } => spec::ExecutionMode::SubgroupsPerWorkgroupId,
            Self::LocalSizeId { .. } => spec::ExecutionMode::LocalSizeId,
            Self::LocalSizeHintId { .. } => spec::ExecutionMode::LocalSizeHintId,
            Self::NonCoherentColorAttachmentReadEXT { .. } => spec::ExecutionMode::NonCoherentColorAttachmentReadEXT,
            Self::NonCoherentDepthAttachmentReadEXT { .. } => spec::ExecutionMode::NonCoherentDepthAttachmentReadEXT,
            Self::NonCoherentStencilAttachmentReadEXT { .. } => spec::ExecutionMode::NonCoherentStencilAttachmentReadEXT,
            Self::SubgroupUniformControlFlowKHR { .. } => spec::ExecutionMode::SubgroupUniformControlFlowKHR,
            Self::PostDepthCoverage { .. } => spec::ExecutionMode::PostDepthCoverage,
            Self::DenormPreserve { .. } => spec::ExecutionMode::DenormPreserve,
            Self::DenormFlushToZero { .. } => spec::ExecutionMode::DenormFlushToZero,
            Self::SignedZeroInfNanPreserve { .. } => spec::ExecutionMode::SignedZeroInfNanPreserve,
            Self::RoundingModeRTE { .. } => spec::ExecutionMode::RoundingModeRTE,
            Self::RoundingModeRTZ { .. } => spec::ExecutionMode::RoundingModeRTZ,
            Self::NonCoherentTileAttachmentReadQCOM { .. } => spec::ExecutionMode::NonCoherentTileAttachmentReadQCOM,
            Self::TileShadingRateQCOM { .. } => spec::ExecutionMode::TileShadingRateQCOM,
            Self::EarlyAndLateFragmentTestsAMD { .. } => spec::ExecutionMode::EarlyAndLateFragmentTestsAMD,
            Self::StencilRefReplacingEXT { .. } => spec::ExecutionMode::StencilRefReplacingEXT,
            Self::CoalescingAMDX { .. } => spec::ExecutionMode::CoalescingAMDX,
            Self::IsApiEntryAMDX { .. } => spec::ExecutionMode::IsApiEntryAMDX,
            Self::MaxNodeRecursionAMDX { .. } => spec::ExecutionMode::MaxNodeRecursionAMDX,
            Self::StaticNumWorkgroupsAMDX { .. } => spec::ExecutionMode::StaticNumWorkgroupsAMDX,
            Self::ShaderIndexAMDX { .. } => spec::ExecutionMode::ShaderIndexAMDX,
            Self::MaxNumWorkgroupsAMDX { .. } => spec::ExecutionMode::MaxNumWorkgroupsAMDX,
            Self::StencilRefUnchangedFrontAMD { .. } => spec::ExecutionMode::StencilRefUnchangedFrontAMD,
            Self::StencilRefGreaterFrontAMD { .. } => spec::ExecutionMode::StencilRefGreaterFrontAMD,
            Self::StencilRefLessFrontAMD { .. } => spec::ExecutionMode::StencilRefLessFrontAMD,
            Self::StencilRefUnchangedBackAMD { .. } => spec::ExecutionMode::StencilRefUnchangedBackAMD,
            Self::StencilRefGreaterBackAMD { .. } => spec::ExecutionMode::StencilRefGreaterBackAMD,
            Self::StencilRefLessBackAMD { .. } => spec::ExecutionMode::StencilRefLessBackAMD,
            Self::QuadDerivativesKHR { .. } => spec::ExecutionMode::QuadDerivativesKHR,
            Self::RequireFullQuadsKHR { .. } => spec::ExecutionMode::RequireFullQuadsKHR,
            Self::SharesInputWithAMDX { .. } => spec::ExecutionMode::SharesInputWithAMDX,
            Self::ArithmeticPoisonKHR { .. } => spec::ExecutionMode::ArithmeticPoisonKHR,
            Self::OutputLinesEXT { .. } => spec::ExecutionMode::OutputLinesEXT,
            Self::OutputPrimitivesEXT { .. } => spec::ExecutionMode::OutputPrimitivesEXT,
            Self::DerivativeGroupQuadsKHR { .. } => spec::ExecutionMode::DerivativeGroupQuadsKHR,
            Self::DerivativeGroupLinearKHR { .. } => spec::ExecutionMode::DerivativeGroupLinearKHR,
            Self::OutputTrianglesEXT { .. } => spec::ExecutionMode::OutputTrianglesEXT,
            Self::PixelInterlockOrderedEXT { .. } => spec::ExecutionMode::PixelInterlockOrderedEXT,
            Self::PixelInterlockUnorderedEXT { .. } => spec::ExecutionMode::PixelInterlockUnorderedEXT,
            Self::SampleInterlockOrderedEXT { .. } => spec::ExecutionMode::SampleInterlockOrderedEXT,
            Self::SampleInterlockUnorderedEXT { .. } => spec::ExecutionMode::SampleInterlockUnorderedEXT,
            Self::ShadingRateInterlockOrderedEXT { .. } => spec::ExecutionMode::ShadingRateInterlockOrderedEXT,
            Self::ShadingRateInterlockUnorderedEXT { .. } => spec::ExecutionMode::ShadingRateInterlockUnorderedEXT,
            Self::Shader64BitIndexingEXT { .. } => spec::ExecutionMode::Shader64BitIndexingEXT,
            Self::SharedLocalMemorySizeINTEL { .. } => spec::ExecutionMode::SharedLocalMemorySizeINTEL,
            Self::RoundingModeRTPINTEL { .. } => spec::ExecutionMode::RoundingModeRTPINTEL,
            Self::RoundingModeRTNINTEL { .. } => spec::ExecutionMode::RoundingModeRTNINTEL,
            Self::FloatingPointModeALTINTEL { .. } => spec::ExecutionMode::FloatingPointModeALTINTEL,
            Self::FloatingPointModeIEEEINTEL { .. } => spec::ExecutionMode::FloatingPointModeIEEEINTEL,
            Self::MaxWorkgroupSizeINTEL { .. } => spec::ExecutionMode::MaxWorkgroupSizeINTEL,
            Self::MaxWorkDimINTEL { .. } => spec::ExecutionMode::MaxWorkDimINTEL,
            Self::NoGlobalOffsetINTEL { .. } => spec::ExecutionMode::NoGlobalOffsetINTEL,
            Self::NumSIMDWorkitemsINTEL { .. } => spec::ExecutionMode::NumSIMDWorkitemsINTEL,
            Self::SchedulerTargetFmaxMhzINTEL { .. } => spec::ExecutionMode::SchedulerTargetFmaxMhzINTEL,
            Self::MaximallyReconvergesKHR { .. } => spec::ExecutionMode::MaximallyReconvergesKHR,
            Self::FPFastMathDefault { .. } => spec::ExecutionMode::FPFastMathDefault,
            Self::OpacityMicromapIdKHR { .. } => spec::ExecutionMode::OpacityMicromapIdKHR,
            Self::StreamingInterfaceINTEL { .. } => spec::ExecutionMode::StreamingInterfaceINTEL,
            Self::RegisterMapInterfaceINTEL { .. } => spec::ExecutionMode::RegisterMapInterfaceINTEL,
            Self::NamedBarrierCountINTEL { .. } => spec::ExecutionMode::NamedBarrierCountINTEL,
            Self::MaximumRegistersINTEL { .. } => spec::ExecutionMode::MaximumRegistersINTEL,
            Self::MaximumRegistersIdINTEL { .. } => spec::ExecutionMode::MaximumRegistersIdINTEL,
            Self::NamedMaximumRegistersINTEL { .. } => spec::ExecutionMode::NamedMaximumRegistersINTEL,
            Self::Unknown(kind, _) => *kind,
        }
    }
}
impl Fields<'_> for ExecutionMode {
    fn take(words: &mut &[u32]) -> Self {
        match u32::take(words) {
            0 => Self::Invocations(Fields::take(words)),
            1 => Self::SpacingEqual,
            2 => Self::SpacingFractionalEven,
            3 => Self::SpacingFractionalOdd,
            4 => Self::VertexOrderCw,
            5 => Self::VertexOrderCcw,
            6 => Self::PixelCenterInteger,
            7 => Self::OriginUpperLeft,
            8 => Self::OriginLowerLeft,
            9 => Self::EarlyFragmentTests,
            10 => Self::PointMode,
            11 => Self::Xfb,
            12 => Self::DepthReplacing,
            14 => Self::DepthGreater,
            15 => Self::DepthLess,
            16 => Self::DepthUnchanged,
            17 => Self::LocalSize(Fields::take(words), Fields::take(words), Fields::take(words)),
            18 => Self::LocalSizeHint(Fields::take(words), Fields::take(words), Fields::take(words)),
            19 => Self::InputPoints,
            20 => Self::InputLines,
            21 => Self::InputLinesAdjacency,
            22 => Self::Triangles,
            23 => Self::InputTrianglesAdjacency,
            24 => Self::Quads,
            25 => Self::Isolines,
            26 => Self::OutputVertices(Fields::take(words)),
            27 => Self::OutputPoints,
            28 => Self::OutputLineStrip,
            29 => Self::OutputTriangleStrip,
            30 => Self::VecTypeHint(Fields::take(words)),
            31 => Self::ContractionOff,
            33 => Self::Initializer,
            34 => Self::Finalizer,
            35 => Self::SubgroupSize(Fields::take(words)),
            36 => Self::SubgroupsPerWorkgroup(Fields::take(words)),
            37 => Self::SubgroupsPerWorkgroupId(Fields::take(words)),
            38 => Self::LocalSizeId(Fields::take(words), Fields::take(words), Fields::take(words)),
            39 => Self::LocalSizeHintId(Fields::take(words), Fields::take(words), Fields::take(words)),
            4169 => Self::NonCoherentColorAttachmentReadEXT,
            4170 => Self::NonCoherentDepthAttachmentReadEXT,
            4171 => Self::NonCoherentStencilAttachmentReadEXT,
            4421 => Self::SubgroupUniformControlFlowKHR,
            4446 => Self::PostDepthCoverage,
            4459 => Self::DenormPreserve(Fields::take(words)),
            4460 => Self::DenormFlushToZero(Fields::take(words)),
            4461 => Self::SignedZeroInfNanPreserve(Fields::take(words)),
            4462 => Self::RoundingModeRTE(Fields::take(words)),
            4463 => Self::RoundingModeRTZ(Fields::take(words)),
            4489 => Self::NonCoherentTileAttachmentReadQCOM,
            4490 => Self::TileShadingRateQCOM(Fields::take(words), Fields::take(words), Fields::take(words)),
            5017 => Self::EarlyAndLateFragmentTestsAMD,
            5027 => Self::StencilRefReplacingEXT,
            5069 => Self::CoalescingAMDX,
            5070 => Self::IsApiEntryAMDX(Fields::take(words)),
            5071 => Self::MaxNodeRecursionAMDX(Fields::take(words)),
            5072 => Self::StaticNumWorkgroupsAMDX(Fields::take(words), Fields::take(words), Fields::take(words)),
            5073 => Self::ShaderIndexAMDX(Fields::take(words)),
            5077 => Self::MaxNumWorkgroupsAMDX(Fields::take(words), Fields::take(words), Fields::take(words)),
            5079 => Self::StencilRefUnchangedFrontAMD,
            5080 => Self::StencilRefGreaterFrontAMD,
            5081 => Self::StencilRefLessFrontAMD,
            5082 => Self::StencilRefUnchangedBackAMD,
            5083 => Self::StencilRefGreaterBackAMD,
            5084 => Self::StencilRefLessBackAMD,
            5088 => Self::QuadDerivativesKHR,
            5089 => Self::RequireFullQuadsKHR,
            5102 => Self::SharesInputWithAMDX(Fields::take(words), Fields::take(words)),
            5157 => Self::ArithmeticPoisonKHR,
            5269 => Self::OutputLinesEXT,
            5270 => Self::OutputPrimitivesEXT(Fields::take(words)),
            5289 => Self::DerivativeGroupQuadsKHR,
            5290 => Self::DerivativeGroupLinearKHR,
            5298 => Self::OutputTrianglesEXT,
            5366 => Self::PixelInterlockOrderedEXT,
            5367 => Self::PixelInterlockUnorderedEXT,
            5368 => Self::SampleInterlockOrderedEXT,
            5369 => Self::SampleInterlockUnorderedEXT,
            5370 => Self::ShadingRateInterlockOrderedEXT,
            5371 => Self::ShadingRateInterlockUnorderedEXT,
            5427 => Self::Shader64BitIndexingEXT,
            5618 => Self::SharedLocalMemorySizeINTEL(Fields::take(words)),
            5620 => Self::RoundingModeRTPINTEL(Fields::take(words)),
            5621 => Self::RoundingModeRTNINTEL(Fields::take(words)),
            5622 => Self::FloatingPointModeALTINTEL(Fields::take(words)),
            5623 => Self::FloatingPointModeIEEEINTEL(Fields::take(words)),
            5893 => Self::MaxWorkgroupSizeINTEL(Fields::take(words), Fields::take(words), Fields::take(words)),
            5894 => Self::MaxWorkDimINTEL(Fields::take(words)),
            5895 => Self::NoGlobalOffsetINTEL,
            5896 => Self::NumSIMDWorkitemsINTEL(Fields::take(words)),
            5903 => Self::SchedulerTargetFmaxMhzINTEL(Fields::take(words)),
            6023 => Self::MaximallyReconvergesKHR,
            6028 => Self::FPFastMathDefault(Fields::take(words), Fields::take(words)),
            6031 => Self::OpacityMicromapIdKHR(Fields::take(words)),
            6154 => Self::StreamingInterfaceINTEL(Fields::take(words)),
            6160 => Self::RegisterMapInterfaceINTEL(Fields::take(words)),
            6417 => Self::NamedBarrierCountINTEL(Fields::take(words)),
            6461 => Self::MaximumRegistersINTEL(Fields::take(words)),
            6462 => Self::MaximumRegistersIdINTEL(Fields::take(words)),
            6463 => Self::NamedMaximumRegistersINTEL(Fields::take(words)),
            other => Self::Unknown(spec::ExecutionMode(other), Fields::take(words)),
        }
    }
}
impl Operands for ExecutionMode {
    fn encode(&self, out: &mut Encoder) {
        self.kind().encode(out);
        match self {
            Self::Invocations(p0) => { p0.encode(out); }
            Self::LocalSize(p0, p1, p2) => { p0.encode(out); p1.encode(out); p2.encode(out); }
            Self::LocalSizeHint(p0, p1, p2) => { p0.encode(out); p1.encode(out); p2.encode(out); }
            Self::OutputVertices(p0) => { p0.encode(out); }
            Self::VecTypeHint(p0) => { p0.encode(out); }
            Self::SubgroupSize(p0) => { p0.encode(out); }
            Self::SubgroupsPerWorkgroup(p0) => { p0.encode(out); }
            Self::SubgroupsPerWorkgroupId(p0) => { p0.encode(out); }
            Self::LocalSizeId(p0, p1, p2) => { p0.encode(out); p1.encode(out); p2.encode(out); }
            Self::LocalSizeHintId(p0, p1, p2) => { p0.encode(out); p1.encode(out); p2.encode(out); }
            Self::DenormPreserve(p0) => { p0.encode(out); }
            Self::DenormFlushToZero(p0) => { p0.encode(out); }
            Self::SignedZeroInfNanPreserve(p0) => { p0.encode(out); }
            Self::RoundingModeRTE(p0) => { p0.encode(out); }
            Self::RoundingModeRTZ(p0) => { p0.encode(out); }
            Self::TileShadingRateQCOM(p0, p1, p2) => { p0.encode(out); p1.encode(out); p2.encode(out); }
            Self::IsApiEntryAMDX(p0) => { p0.encode(out); }
            Self::MaxNodeRecursionAMDX(p0) => { p0.encode(out); }
            Self::StaticNumWorkgroupsAMDX(p0, p1, p2) => { p0.encode(out); p1.encode(out); p2.encode(out); }
            Self::ShaderIndexAMDX(p0) => { p0.encode(out); }
            Self::MaxNumWorkgroupsAMDX(p0, p1, p2) => { p0.encode(out); p1.encode(out); p2.encode(out); }
            Self::SharesInputWithAMDX(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::OutputPrimitivesEXT(p0) => { p0.encode(out); }
            Self::SharedLocalMemorySizeINTEL(p0) => { p0.encode(out); }
            Self::RoundingModeRTPINTEL(p0) => { p0.encode(out); }
            Self::RoundingModeRTNINTEL(p0) => { p0.encode(out); }
            Self::FloatingPointModeALTINTEL(p0) => { p0.encode(out); }
            Self::FloatingPointModeIEEEINTEL(p0) => { p0.encode(out); }
            Self::MaxWorkgroupSizeINTEL(p0, p1, p2) => { p0.encode(out); p1.encode(out); p2.encode(out); }
            Self::MaxWorkDimINTEL(p0) => { p0.encode(out); }
            Self::NumSIMDWorkitemsINTEL(p0) => { p0.encode(out); }
            Self::SchedulerTargetFmaxMhzINTEL(p0) => { p0.encode(out); }
            Self::FPFastMathDefault(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::OpacityMicromapIdKHR(p0) => { p0.encode(out); }
            Self::StreamingInterfaceINTEL(p0) => { p0.encode(out); }
            Self::RegisterMapInterfaceINTEL(p0) => { p0.encode(out); }
            Self::NamedBarrierCountINTEL(p0) => { p0.encode(out); }
            Self::MaximumRegistersINTEL(p0) => { p0.encode(out); }
            Self::MaximumRegistersIdINTEL(p0) => { p0.encode(out); }
            Self::NamedMaximumRegistersINTEL(p0) => { p0.encode(out); }
            Self::Unknown(_, words) => words.encode(out),
            _ => {}
        }
    }
}

one_word!(spec::StorageClass);

one_word!(spec::Dim);

one_word!(spec::SamplerAddressingMode);

one_word!(spec::SamplerFilterMode);

one_word!(spec::ImageFormat);

one_word!(spec::ImageChannelOrder);

one_word!(spec::ImageChannelDataType);

one_word!(spec::FPRoundingMode);

one_word!(spec::FPDenormMode);

one_word!(spec::QuantizationModes);

one_word!(spec::FPOperationMode);

one_word!(spec::OverflowModes);

one_word!(spec::LinkageType);

one_word!(spec::AccessQualifier);

one_word!(spec::HostAccessQualifier);

one_word!(spec::FunctionParameterAttribute);

one_word!(spec::Decoration);
/// A `Decoration` with its operands.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Decoration {
    /// `RelaxedPrecision`. It needs `Shader`.
    RelaxedPrecision,
    /// `SpecId`, with `specialization_constant_id`. It needs `Shader` or `Kernel`.
    SpecId(u32),
    /// `Block`. It needs `Shader`.
    Block,
    /// `BufferBlock`. It needs `Shader`.
    BufferBlock,
    /// `RowMajor`. It needs `Matrix`.
    RowMajor,
    /// `ColMajor`. It needs `Matrix`.
    ColMajor,
    /// `ArrayStride`, with `array_stride`. It needs `Shader`.
    ArrayStride(u32),
    /// `MatrixStride`, with `matrix_stride`. It needs `Matrix`.
    MatrixStride(u32),
    /// `GLSLShared`. It needs `Shader`.
    GLSLShared,
    /// `GLSLPacked`. It needs `Shader`.
    GLSLPacked,
    /// `CPacked`. It needs `Kernel`.
    CPacked,
    /// `BuiltIn`, with `built_in`.
    BuiltIn(spec::BuiltIn),
    /// `NoPerspective`. It needs `Shader`.
    NoPerspective,
    /// `Flat`. It needs `Shader`.
    Flat,
    /// `Patch`. It needs `Tessellation`.
    Patch,
    /// `Centroid`. It needs `Shader`.
    Centroid,
    /// `Sample`. It needs `SampleRateShading`.
    Sample,
    /// `Invariant`. It needs `Shader`.
    Invariant,
    /// `Restrict`.
    Restrict,
    /// `Aliased`.
    Aliased,
    /// `Volatile`.
    Volatile,
    /// `Constant`. It needs `Kernel`.
    Constant,
    /// `Coherent`.
    Coherent,
    /// `NonWritable`.
    NonWritable,
    /// `NonReadable`.
    NonReadable,
    /// `Uniform`. It needs `Shader` or `UniformDecoration`.
    Uniform,
    /// `UniformId`, with `execution`. It needs `Shader` or `UniformDecoration`, and SPIR-V 1.4.
    UniformId(Id),
    /// `SaturatedConversion`. It needs `Kernel`.
    SaturatedConversion,
    /// `Stream`, with `stream_number`. It needs `GeometryStreams`.
    Stream(u32),
    /// `Location`, with `location`. It needs `Shader`.
    Location(u32),
    /// `Component`, with `component`. It needs `Shader`.
    Component(u32),
    /// `Index`, with `index`. It needs `Shader`.
    Index(u32),
    /// `Binding`, with `binding_point`. It needs `Shader`.
    Binding(u32),
    /// `DescriptorSet`, with `descriptor_set`. It needs `Shader`.
    DescriptorSet(u32),
    /// `Offset`, with `byte_offset`. It needs `Shader`.
    Offset(u32),
    /// `XfbBuffer`, with `xfb_buffer_number`. It needs `TransformFeedback`.
    XfbBuffer(u32),
    /// `XfbStride`, with `xfb_stride`. It needs `TransformFeedback`.
    XfbStride(u32),
    /// `FuncParamAttr`, with `function_parameter_attribute`. It needs `Kernel`.
    FuncParamAttr(spec::FunctionParameterAttribute),
    /// `FPRoundingMode`, with `floating_point_rounding_mode`.
    FPRoundingMode(spec::FPRoundingMode),
    /// `FPFastMathMode`, with `fast_math_mode`. It needs `Kernel` or `FloatControls2`.
    FPFastMathMode(spec::FPFastMathMode),
    /// `LinkageAttributes`, with `name`, `linkage_type`. It needs `Linkage`.
    LinkageAttributes(String, spec::LinkageType),
    /// `NoContraction`. It needs `Shader`.
    NoContraction,
    /// `InputAttachmentIndex`, with `attachment_index`. It needs `InputAttachment`.
    InputAttachmentIndex(u32),
    /// `Alignment`, with `alignment`. It needs `Kernel`.
    Alignment(u32),
    /// `MaxByteOffset`, with `max_byte_offset`. It needs `Addresses`, and SPIR-V 1.1.
    MaxByteOffset(u32),
    /// `AlignmentId`, with `alignment`. It needs `Kernel`, and SPIR-V 1.2.
    AlignmentId(Id),
    /// `MaxByteOffsetId`, with `max_byte_offset`. It needs `Addresses`, and SPIR-V 1.2.
    MaxByteOffsetId(Id),
    /// `SaturatedToLargestFloat8NormalConversionEXT`. It needs `Float8EXT`.
    SaturatedToLargestFloat8NormalConversionEXT,
    /// `NoSignedWrap`. It needs `SPV_KHR_no_integer_wrap_decoration` or SPIR-V 1.4.
    NoSignedWrap,
    /// `NoUnsignedWrap`. It needs `SPV_KHR_no_integer_wrap_decoration` or SPIR-V 1.4.
    NoUnsignedWrap,
    /// `WeightTextureQCOM`. It needs `SPV_QCOM_image_processing`.
    WeightTextureQCOM,
    /// `BlockMatchTextureQCOM`. It needs `SPV_QCOM_image_processing`.
    BlockMatchTextureQCOM,
    /// `BlockMatchSamplerQCOM`. It needs `SPV_QCOM_image_processing2`.
    BlockMatchSamplerQCOM,
    /// `ExplicitInterpAMD`. It needs `SPV_AMD_shader_explicit_vertex_parameter`.
    ExplicitInterpAMD,
    /// `NodeSharesPayloadLimitsWithAMDX`, with `payload_type`. It needs `ShaderEnqueueAMDX`.
    NodeSharesPayloadLimitsWithAMDX(Id),
    /// `NodeMaxPayloadsAMDX`, with `max_number_of_payloads`. It needs `ShaderEnqueueAMDX`.
    NodeMaxPayloadsAMDX(Id),
    /// `TrackFinishWritingAMDX`. It needs `ShaderEnqueueAMDX`.
    TrackFinishWritingAMDX,
    /// `PayloadNodeNameAMDX`, with `node_name`. It needs `ShaderEnqueueAMDX`.
    PayloadNodeNameAMDX(Id),
    /// `PayloadNodeBaseIndexAMDX`, with `base_index`. It needs `ShaderEnqueueAMDX`.
    PayloadNodeBaseIndexAMDX(Id),
    /// `PayloadNodeSparseArrayAMDX`. It needs `ShaderEnqueueAMDX`.
    PayloadNodeSparseArrayAMDX,
    /// `PayloadNodeArraySizeAMDX`, with `array_size`. It needs `ShaderEnqueueAMDX`.
    PayloadNodeArraySizeAMDX(Id),
    /// `PayloadDispatchIndirectAMDX`. It needs `ShaderEnqueueAMDX`.
    PayloadDispatchIndirectAMDX,
    /// `ArrayStrideIdEXT`, with `array_stride`. It needs `DescriptorHeapEXT`.
    ArrayStrideIdEXT(Id),
    /// `OffsetIdEXT`, with `byte_offset`. It needs `DescriptorHeapEXT`.
    OffsetIdEXT(Id),
    /// `UTFEncodedKHR`. It needs `ConstantDataKHR`.
    UTFEncodedKHR,
    /// `OverrideCoverageNV`. It needs `SampleMaskOverrideCoverageNV`, and `SPV_NV_sample_mask_override_coverage`.
    OverrideCoverageNV,
    /// `PassthroughNV`. It needs `GeometryShaderPassthroughNV`, and `SPV_NV_geometry_shader_passthrough`.
    PassthroughNV,
    /// `ViewportRelativeNV`. It needs `ShaderViewportMaskNV`.
    ViewportRelativeNV,
    /// `SecondaryViewportRelativeNV`, with `offset`. It needs `ShaderStereoViewNV`, and `SPV_NV_stereo_view_rendering`.
    SecondaryViewportRelativeNV(u32),
    /// `PerPrimitiveEXT`. It needs `MeshShadingNV` or `MeshShadingEXT`, and `SPV_NV_mesh_shader` or `SPV_EXT_mesh_shader`.
    PerPrimitiveEXT,
    /// `PerViewNV`. It needs `MeshShadingNV`, and `SPV_NV_mesh_shader`.
    PerViewNV,
    /// `PerTaskNV`. It needs `MeshShadingNV`, and `SPV_NV_mesh_shader`.
    PerTaskNV,
    /// `PerVertexKHR`. It needs `FragmentBarycentricKHR`, and `SPV_NV_fragment_shader_barycentric` or `SPV_KHR_fragment_shader_barycentric`.
    PerVertexKHR,
    /// `NonUniform`. It needs `ShaderNonUniform`, and `SPV_EXT_descriptor_indexing` or SPIR-V 1.5.
    NonUniform,
    /// `RestrictPointer`. It needs `PhysicalStorageBufferAddresses`, and `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer` or SPIR-V 1.5.
    RestrictPointer,
    /// `AliasedPointer`. It needs `PhysicalStorageBufferAddresses`, and `SPV_EXT_physical_storage_buffer` or `SPV_KHR_physical_storage_buffer` or SPIR-V 1.5.
    AliasedPointer,
    /// `MemberOffsetNV`, with `member_offset`. It needs `PushConstantBanksNV`.
    MemberOffsetNV(u32),
    /// `HitObjectShaderRecordBufferNV`. It needs `ShaderInvocationReorderNV`.
    HitObjectShaderRecordBufferNV,
    /// `HitObjectShaderRecordBufferEXT`. It needs `ShaderInvocationReorderEXT`.
    HitObjectShaderRecordBufferEXT,
    /// `BankNV`, with `bank`. It needs `PushConstantBanksNV`.
    BankNV(u32),
    /// `BindlessSamplerNV`. It needs `BindlessTextureNV`.
    BindlessSamplerNV,
    /// `BindlessImageNV`. It needs `BindlessTextureNV`.
    BindlessImageNV,
    /// `BoundSamplerNV`. It needs `BindlessTextureNV`.
    BoundSamplerNV,
    /// `BoundImageNV`. It needs `BindlessTextureNV`.
    BoundImageNV,
    /// `CooperativeMatrixTransposeEXT`. It needs `CooperativeMatrixConversionsEXT`.
    CooperativeMatrixTransposeEXT,
    /// `SIMTCallINTEL`, with `n`. It needs `VectorComputeINTEL`.
    SIMTCallINTEL(u32),
    /// `ReferencedIndirectlyINTEL`. It needs `IndirectReferencesINTEL`, and `SPV_INTEL_function_pointers`.
    ReferencedIndirectlyINTEL,
    /// `ClobberINTEL`, with `register`. It needs `AsmINTEL`.
    ClobberINTEL(String),
    /// `SideEffectsINTEL`. It needs `AsmINTEL`.
    SideEffectsINTEL,
    /// `VectorComputeVariableINTEL`. It needs `VectorComputeINTEL`.
    VectorComputeVariableINTEL,
    /// `FuncParamIOKindINTEL`, with `kind`. It needs `VectorComputeINTEL`.
    FuncParamIOKindINTEL(u32),
    /// `VectorComputeFunctionINTEL`. It needs `VectorComputeINTEL`.
    VectorComputeFunctionINTEL,
    /// `StackCallINTEL`. It needs `VectorComputeINTEL`.
    StackCallINTEL,
    /// `GlobalVariableOffsetINTEL`, with `offset`. It needs `VectorComputeINTEL`.
    GlobalVariableOffsetINTEL(u32),
    /// `CounterBuffer`, with `counter_buffer`. It needs `SPV_GOOGLE_hlsl_functionality1` or SPIR-V 1.4.
    CounterBuffer(Id),
    /// `UserSemantic`, with `semantic`. It needs `SPV_GOOGLE_hlsl_functionality1` or SPIR-V 1.4.
    UserSemantic(String),
    /// `UserTypeGOOGLE`, with `user_type`. It needs `SPV_GOOGLE_user_type`.
    UserTypeGOOGLE(String),
    /// `FunctionRoundingModeINTEL`, with `target_width`, `fp_rounding_mode`. It needs `FunctionFloatControlINTEL`.
    FunctionRoundingModeINTEL(u32, spec::FPRoundingMode),
    /// `FunctionDenormModeINTEL`, with `target_width`, `fp_denorm_mode`. It needs `FunctionFloatControlINTEL`.
    FunctionDenormModeINTEL(u32, spec::FPDenormMode),
    /// `RegisterALTERA`. It needs `FPGAMemoryAttributesALTERA`.
    RegisterALTERA,
    /// `MemoryALTERA`, with `memory_type`. It needs `FPGAMemoryAttributesALTERA`.
    MemoryALTERA(String),
    /// `NumbanksALTERA`, with `banks`. It needs `FPGAMemoryAttributesALTERA`.
    NumbanksALTERA(u32),
    /// `BankwidthALTERA`, with `bank_width`. It needs `FPGAMemoryAttributesALTERA`.
    BankwidthALTERA(u32),
    /// `MaxPrivateCopiesALTERA`, with `maximum_copies`. It needs `FPGAMemoryAttributesALTERA`.
    MaxPrivateCopiesALTERA(u32),
    /// `SinglepumpALTERA`. It needs `FPGAMemoryAttributesALTERA`.
    SinglepumpALTERA,
    /// `DoublepumpALTERA`. It needs `FPGAMemoryAttributesALTERA`.
    DoublepumpALTERA,
    /// `MaxReplicatesALTERA`, with `maximum_replicates`. It needs `FPGAMemoryAttributesALTERA`.
    MaxReplicatesALTERA(u32),
    /// `SimpleDualPortALTERA`. It needs `FPGAMemoryAttributesALTERA`.
    SimpleDualPortALTERA,
    /// `MergeALTERA`, with `merge_key`, `merge_type`. It needs `FPGAMemoryAttributesALTERA`.
    MergeALTERA(String, String),
    /// `BankBitsALTERA`, with `bank_bits`. It needs `FPGAMemoryAttributesALTERA`.
    BankBitsALTERA(Vec<u32>),
    /// `ForcePow2DepthALTERA`, with `force_key`. It needs `FPGAMemoryAttributesALTERA`.
    ForcePow2DepthALTERA(u32),
    /// `StridesizeALTERA`, with `stride_size`. It needs `FPGAMemoryAttributesALTERA`.
    StridesizeALTERA(u32),
    /// `WordsizeALTERA`, with `word_size`. It needs `FPGAMemoryAttributesALTERA`.
    WordsizeALTERA(u32),
    /// `TrueDualPortALTERA`. It needs `FPGAMemoryAttributesALTERA`.
    TrueDualPortALTERA,
    /// `BurstCoalesceALTERA`. It needs `FPGAMemoryAccessesALTERA`.
    BurstCoalesceALTERA,
    /// `CacheSizeALTERA`, with `cache_size_in_bytes`. It needs `FPGAMemoryAccessesALTERA`.
    CacheSizeALTERA(u32),
    /// `DontStaticallyCoalesceALTERA`. It needs `FPGAMemoryAccessesALTERA`.
    DontStaticallyCoalesceALTERA,
    /// `PrefetchALTERA`, with `prefetcher_size_in_bytes`. It needs `FPGAMemoryAccessesALTERA`.
    PrefetchALTERA(u32),
    /// `StallEnableALTERA`. It needs `FPGAClusterAttributesALTERA`.
    StallEnableALTERA,
    /// `FuseLoopsInFunctionALTERA`. It needs `LoopFuseALTERA`.
    FuseLoopsInFunctionALTERA,
    /// `MathOpDSPModeALTERA`, with `mode`, `propagate`. It needs `FPGADSPControlALTERA`.
    MathOpDSPModeALTERA(u32, u32),
    /// `AliasScopeINTEL`, with `aliasing_scopes_list`. It needs `MemoryAccessAliasingINTEL`.
    AliasScopeINTEL(Id),
    /// `NoAliasINTEL`, with `aliasing_scopes_list`. It needs `MemoryAccessAliasingINTEL`.
    NoAliasINTEL(Id),
    /// `InitiationIntervalALTERA`, with `cycles`. It needs `FPGAInvocationPipeliningAttributesALTERA`.
    InitiationIntervalALTERA(u32),
    /// `MaxConcurrencyALTERA`, with `invocations`. It needs `FPGAInvocationPipeliningAttributesALTERA`.
    MaxConcurrencyALTERA(u32),
    /// `PipelineEnableALTERA`, with `enable`. It needs `FPGAInvocationPipeliningAttributesALTERA`.
    PipelineEnableALTERA(u32),
    /// `BufferLocationALTERA`, with `buffer_location_id`. It needs `FPGABufferLocationALTERA`.
    BufferLocationALTERA(u32),
    /// `IOPipeStorageALTERA`, with `io_pipe_id`. It needs `IOPipesALTERA`.
    IOPipeStorageALTERA(u32),
    /// `FunctionFloatingPointModeINTEL`, with `target_width`, `fp_operation_mode`. It needs `FunctionFloatControlINTEL`.
    FunctionFloatingPointModeINTEL(u32, spec::FPOperationMode),
    /// `SingleElementVectorINTEL`. It needs `VectorComputeINTEL`.
    SingleElementVectorINTEL,
    /// `VectorComputeCallableFunctionINTEL`. It needs `VectorComputeINTEL`.
    VectorComputeCallableFunctionINTEL,
    /// `MediaBlockIOINTEL`. It needs `VectorComputeINTEL`.
    MediaBlockIOINTEL,
    /// `StallFreeALTERA`. It needs `FPGAClusterAttributesV2ALTERA`.
    StallFreeALTERA,
    /// `FPMaxErrorDecorationINTEL`, with `max_error`. It needs `FPMaxErrorINTEL`.
    FPMaxErrorDecorationINTEL(f32),
    /// `LatencyControlLabelALTERA`, with `latency_label`. It needs `FPGALatencyControlALTERA`.
    LatencyControlLabelALTERA(u32),
    /// `LatencyControlConstraintALTERA`, with `relative_to`, `control_type`, `relative_cycle`. It needs `FPGALatencyControlALTERA`.
    LatencyControlConstraintALTERA(u32, u32, u32),
    /// `ConduitKernelArgumentALTERA`. It needs `FPGAArgumentInterfacesALTERA`.
    ConduitKernelArgumentALTERA,
    /// `RegisterMapKernelArgumentALTERA`. It needs `FPGAArgumentInterfacesALTERA`.
    RegisterMapKernelArgumentALTERA,
    /// `MMHostInterfaceAddressWidthALTERA`, with `address_width`. It needs `FPGAArgumentInterfacesALTERA`.
    MMHostInterfaceAddressWidthALTERA(u32),
    /// `MMHostInterfaceDataWidthALTERA`, with `data_width`. It needs `FPGAArgumentInterfacesALTERA`.
    MMHostInterfaceDataWidthALTERA(u32),
    /// `MMHostInterfaceLatencyALTERA`, with `latency`. It needs `FPGAArgumentInterfacesALTERA`.
    MMHostInterfaceLatencyALTERA(u32),
    /// `MMHostInterfaceReadWriteModeALTERA`, with `read_write_mode`. It needs `FPGAArgumentInterfacesALTERA`.
    MMHostInterfaceReadWriteModeALTERA(spec::AccessQualifier),
    /// `MMHostInterfaceMaxBurstALTERA`, with `max_burst_count`. It needs `FPGAArgumentInterfacesALTERA`.
    MMHostInterfaceMaxBurstALTERA(u32),
    /// `MMHostInterfaceWaitRequestALTERA`, with `waitrequest`. It needs `FPGAArgumentInterfacesALTERA`.
    MMHostInterfaceWaitRequestALTERA(u32),
    /// `StableKernelArgumentALTERA`. It needs `FPGAArgumentInterfacesALTERA`.
    StableKernelArgumentALTERA,
    /// `HostAccessINTEL`, with `access`, `name`. It needs `GlobalVariableHostAccessINTEL`.
    HostAccessINTEL(spec::HostAccessQualifier, String),
    /// `InitModeALTERA`, with `trigger`. It needs `GlobalVariableFPGADecorationsALTERA`.
    InitModeALTERA(spec::InitializationModeQualifier),
    /// `ImplementInRegisterMapALTERA`, with `value`. It needs `GlobalVariableFPGADecorationsALTERA`.
    ImplementInRegisterMapALTERA(u32),
    /// `ConditionalINTEL`, with `condition`. It needs `SpecConditionalINTEL`.
    ConditionalINTEL(Id),
    /// `CacheControlLoadINTEL`, with `cache_level`, `cache_control`. It needs `CacheControlsINTEL`.
    CacheControlLoadINTEL(u32, spec::LoadCacheControl),
    /// `CacheControlStoreINTEL`, with `cache_level`, `cache_control`. It needs `CacheControlsINTEL`.
    CacheControlStoreINTEL(u32, spec::StoreCacheControl),
    /// `IntrinsicSAMSUNG`, with `intrinsic_id`. It needs `IntrinsicSAMSUNG`.
    IntrinsicSAMSUNG(u32),
    /// One that the grammar does not have, with all words that follow it.
    Unknown(spec::Decoration, Vec<u32>),
}
impl Decoration {
    /// The enumerant alone.
    pub fn kind(&self) -> spec::Decoration {
        match self {
            Self::RelaxedPrecision { .. } => spec::Decoration::RelaxedPrecision,
            Self::SpecId { .. } => spec::Decoration::SpecId,
            Self::Block { .. } => spec::Decoration::Block,
            Self::BufferBlock { .. } => spec::Decoration::BufferBlock,
            Self::RowMajor { .. } => spec::Decoration::RowMajor,
            Self::ColMajor { .. } => spec::Decoration::ColMajor,
            Self::ArrayStride { .. } => spec::Decoration::ArrayStride,
            Self::MatrixStride { .. } => spec::Decoration::MatrixStride,
            Self::GLSLShared { .. } => spec::Decoration::GLSLShared,
            Self::GLSLPacked { .. } => spec::Decoration::GLSLPacked,
            Self::CPacked { .. } => spec::Decoration::CPacked,
            Self::BuiltIn { .. } => spec::Decoration::BuiltIn,
            Self::NoPerspective { .. } => spec::Decoration::NoPerspective,
            Self::Flat { .. } => spec::Decoration::Flat,
            Self::Patch { .. } => spec::Decoration::Patch,
            Self::Centroid { .. } => spec::Decoration::Centroid,
            Self::Sample { .. } => spec::Decoration::Sample,
            Self::Invariant { .. } => spec::Decoration::Invariant,
            Self::Restrict { .. } => spec::Decoration::Restrict,
            Self::Aliased { .. } => spec::Decoration::Aliased,
            Self::Volatile { .. } => spec::Decoration::Volatile,
            Self::Constant { .. } => spec::Decoration::Constant,
            Self::Coherent { .. } => spec::Decoration::Coherent,
            Self::NonWritable { .. } => spec::Decoration::NonWritable,
            Self::NonReadable { .. } => spec::Decoration::NonReadable,
            Self::Uniform { .. } => spec::Decoration::Uniform,
            Self::UniformId { .. } => spec::Decoration::UniformId,
            Self::SaturatedConversion { .. } => spec::Decoration::SaturatedConversion,
            Self::Stream { .. } => spec::Decoration::Stream,
            Self::Location { .. } => spec::Decoration::Location,
            Self::Component { .. } => spec::Decoration::Component,
            Self::Index { .. } => spec::Decoration::Index,
            Self::Binding { .. } => spec::Decoration::Binding,
            Self::DescriptorSet { .. } => spec::Decoration::DescriptorSet,
            Self::Offset { .. } => spec::Decoration::Offset,
            Self::XfbBuffer { .. } => spec::Decoration::XfbBuffer,
            Self::XfbStride { .. } => spec::Decoration::XfbStride,
            Self::FuncParamAttr { .. } => spec::Decoration::FuncParamAttr,
            Self::FPRoundingMode { .. } => spec::Decoration::FPRoundingMode,
            Self::FPFastMathMode { .. } => spec::Decoration::FPFastMathMode,
            Self::LinkageAttributes { .. } => spec::Decoration::LinkageAttributes,
            Self::NoContraction { .. } => spec::Decoration::NoContraction,
            Self::InputAttachmentIndex { .. } => spec::Decoration::InputAttachmentIndex,
            Self::Alignment { .. } => spec::Decoration::Alignment,
            Self::MaxByteOffset { .. } => spec::Decoration::MaxByteOffset,
            Self::AlignmentId { .. } => spec::Decoration::AlignmentId,
            Self::MaxByteOffsetId { .. } => spec::Decoration::MaxByteOffsetId,
            Self::SaturatedToLargestFloat8NormalConversionEXT { .. } => spec::Decoration::SaturatedToLargestFloat8NormalConversionEXT,
            Self::NoSignedWrap { .. } => spec::Decoration::NoSignedWrap,
            Self::NoUnsignedWrap { .. } => spec::Decoration::NoUnsignedWrap,
            Self::WeightTextureQCOM { .. } => spec::Decoration::WeightTextureQCOM,
            Self::BlockMatchTextureQCOM { .. } => spec::Decoration::BlockMatchTextureQCOM,
            Self::BlockMatchSamplerQCOM { .. } => spec::Decoration::BlockMatchSamplerQCOM,
            Self::ExplicitInterpAMD { .. } => spec::Decoration::ExplicitInterpAMD,
            Self::NodeSharesPayloadLimitsWithAMDX { .. } => spec::Decoration::NodeSharesPayloadLimitsWithAMDX,
            Self::NodeMaxPayloadsAMDX { .. } => spec::Decoration::NodeMaxPayloadsAMDX,
            Self::TrackFinishWritingAMDX { .. } => spec::Decoration::TrackFinishWritingAMDX,
            Self::PayloadNodeNameAMDX { .. } => spec::Decoration::PayloadNodeNameAMDX,
            Self::PayloadNodeBaseIndexAMDX { .. } => spec::Decoration::PayloadNodeBaseIndexAMDX,
            Self::PayloadNodeSparseArrayAMDX { .. } => spec::Decoration::PayloadNodeSparseArrayAMDX,
            Self::PayloadNodeArraySizeAMDX { .. } => spec::Decoration::PayloadNodeArraySizeAMDX,
            Self::PayloadDispatchIndirectAMDX { .. } => spec::Decoration::PayloadDispatchIndirectAMDX,
            Self::ArrayStrideIdEXT { .. } => spec::Decoration::ArrayStrideIdEXT,
            Self::OffsetIdEXT { .. } => spec::Decoration::OffsetIdEXT,
            Self::UTFEncodedKHR { .. } => spec::Decoration::UTFEncodedKHR,
            Self::OverrideCoverageNV { .. } => spec::Decoration::OverrideCoverageNV,
            Self::PassthroughNV { .. } => spec::Decoration::PassthroughNV,
            Self::ViewportRelativeNV { .. } => spec::Decoration::ViewportRelativeNV,
            Self::SecondaryViewportRelativeNV { .. } => spec::Decoration::SecondaryViewportRelativeNV,
            Self::PerPrimitiveEXT { .. } => spec::Decoration::PerPrimitiveEXT,
            Self::PerViewNV { .. } => spec::Decoration::PerViewNV,
            Self::PerTaskNV { .. } => spec::Decoration::PerTaskNV,
            Self::PerVertexKHR { .. } => spec::Decoration::PerVertexKHR,
            Self::NonUniform { .. } => spec::Decoration::NonUniform,
            Self::RestrictPointer { .. } => spec::Decoration::RestrictPointer,
            Self::AliasedPointer { .. } => spec::Decoration::AliasedPointer,
            Self::MemberOffsetNV { .. } => spec::Decoration::MemberOffsetNV,
            Self::HitObjectShaderRecordBufferNV { .. } => spec::Decoration::HitObjectShaderRecordBufferNV,
            Self::HitObjectShaderRecordBufferEXT { .. } => spec::Decoration::HitObjectShaderRecordBufferEXT,
            Self::BankNV { .. } => spec::Decoration::BankNV,
            Self::BindlessSamplerNV { .. } => spec::Decoration::BindlessSamplerNV,
            Self::BindlessImageNV { .. } => spec::Decoration::BindlessImageNV,
            Self::BoundSamplerNV { .. } => spec::Decoration::BoundSamplerNV,
            Self::BoundImageNV { .. } => spec::Decoration::BoundImageNV,
            Self::CooperativeMatrixTransposeEXT { .. } => spec::Decoration::CooperativeMatrixTransposeEXT,
            Self::SIMTCallINTEL { .. } => spec::Decoration::SIMTCallINTEL,
            Self::ReferencedIndirectlyINTEL { .. } => spec::Decoration::ReferencedIndirectlyINTEL,
            Self::ClobberINTEL { .. } => spec::Decoration::ClobberINTEL,
            Self::SideEffectsINTEL { .. } => spec::Decoration::SideEffectsINTEL,
            Self::VectorComputeVariableINTEL { .. } => spec::Decoration::VectorComputeVariableINTEL,
            Self::FuncParamIOKindINTEL { .. } => spec::Decoration::FuncParamIOKindINTEL,
            Self::VectorComputeFunctionINTEL { .. } => spec::Decoration::VectorComputeFunctionINTEL,
            Self::StackCallINTEL { .. } => spec::Decoration::StackCallINTEL,
            Self::GlobalVariableOffsetINTEL { .. } => spec::Decoration::GlobalVariableOffsetINTEL,
            Self::CounterBuffer { .. } => spec::Decoration::CounterBuffer,
            Self::UserSemantic { .. } => spec::Decoration::UserSemantic,
            Self::UserTypeGOOGLE { .. } => spec::Decoration::UserTypeGOOGLE,
            Self::FunctionRoundingModeINTEL { .. } => spec::Decoration::FunctionRoundingModeINTEL,
            Self::FunctionDenormModeINTEL { .. } => spec::Decoration::FunctionDenormModeINTEL,
            Self::RegisterALTERA { .. } => spec::Decoration::RegisterALTERA,
            Self::MemoryALTERA { .. } => spec::Decoration::MemoryALTERA,
            Self::NumbanksALTERA { .. } => spec::Decoration::NumbanksALTERA,
            Self::BankwidthALTERA { .. } => spec::Decoration::BankwidthALTERA,
            Self::MaxPrivateCopiesALTERA { .. } => spec::Decoration::MaxPrivateCopiesALTERA,
            Self::SinglepumpALTERA { .. } => spec::Decoration::SinglepumpALTERA,
            Self::DoublepumpALTERA { .. } => spec::Decoration::DoublepumpALTERA,
            Self::MaxReplicatesALTERA { .. } => spec::Decoration::MaxReplicatesALTERA,
            Self::SimpleDualPortALTERA { .. } => spec::Decoration::SimpleDualPortALTERA,
            Self::MergeALTERA { .. } => spec::Decoration::MergeALTERA,
            Self::BankBitsALTERA { .. } => spec::Decoration::BankBitsALTERA,
            Self::ForcePow2DepthALTERA { .. } => spec::Decoration::ForcePow2DepthALTERA,
            Self::StridesizeALTERA { .. } => spec::Decoration::StridesizeALTERA,
            Self::WordsizeALTERA { .. } => spec::Decoration::WordsizeALTERA,
            Self::TrueDualPortALTERA { .. } => spec::Decoration::TrueDualPortALTERA,
            Self::BurstCoalesceALTERA { .. } => spec::Decoration::BurstCoalesceALTERA,
            Self::CacheSizeALTERA { .. } => spec::Decoration::CacheSizeALTERA,
            Self::DontStaticallyCoalesceALTERA { .. } => spec::Decoration::DontStaticallyCoalesceALTERA,
            Self::PrefetchALTERA { .. } => spec::Decoration::PrefetchALTERA,
            Self::StallEnableALTERA { .. } => spec::Decoration::StallEnableALTERA,
            Self::FuseLoopsInFunctionALTERA { .. } => spec::Decoration::FuseLoopsInFunctionALTERA,
            Self::MathOpDSPModeALTERA { .. } => spec::Decoration::MathOpDSPModeALTERA,
            Self::AliasScopeINTEL { .. } => spec::Decoration::AliasScopeINTEL,
            Self::NoAliasINTEL { .. } => spec::Decoration::NoAliasINTEL,
            Self::InitiationIntervalALTERA { .. } => spec::Decoration::InitiationIntervalALTERA,
            Self::MaxConcurrencyALTERA { .. } => spec::Decoration::MaxConcurrencyALTERA,
            Self::PipelineEnableALTERA { .. } => spec::Decoration::PipelineEnableALTERA,
            Self::BufferLocationALTERA { .. } => spec::Decoration::BufferLocationALTERA,
            Self::IOPipeStorageALTERA { .. } => spec::Decoration::IOPipeStorageALTERA,
            Self::FunctionFloatingPointModeINTEL { .. } => spec::Decoration::FunctionFloatingPointModeINTEL,
            Self::SingleElementVectorINTEL { .. } => spec::Decoration::SingleElementVectorINTEL,
            Self::VectorComputeCallableFunctionINTEL { .. } => spec::Decoration::VectorComputeCallableFunctionINTEL,
            Self::MediaBlockIOINTEL { .. } => spec::Decoration::MediaBlockIOINTEL,
            Self::StallFreeALTERA { .. } => spec::Decoration::StallFreeALTERA,
            Self::FPMaxErrorDecorationINTEL { .. } => spec::Decoration::FPMaxErrorDecorationINTEL,
            Self::LatencyControlLabelALTERA { .. } => spec::Decoration::LatencyControlLabelALTERA,
            Self::LatencyControlConstraintALTERA { .. } => spec::Decoration::LatencyControlConstraintALTERA,
            Self::ConduitKernelArgumentALTERA { .. } => spec::Decoration::ConduitKernelArgumentALTERA,
            Self::RegisterMapKernelArgumentALTERA { .. } => spec::Decoration::RegisterMapKernelArgumentALTERA,
            Self::MMHostInterfaceAddressWidthALTERA { .. } => spec::Decoration::MMHostInterfaceAddressWidthALTERA,
            Self::MMHostInterfaceDataWidthALTERA { .. } => spec::Decoration::MMHostInterfaceDataWidthALTERA,
            Self::MMHostInterfaceLatencyALTERA { .. } => spec::Decoration::MMHostInterfaceLatencyALTERA,
            Self::MMHostInterfaceReadWriteModeALTERA { .. } => spec::Decoration::MMHostInterfaceReadWriteModeALTERA,
            Self::MMHostInterfaceMaxBurstALTERA { .. } => spec::Decoration::MMHostInterfaceMaxBurstALTERA,
            Self::MMHostInterfaceWaitRequestALTERA { .. } => spec::Decoration::MMHostInterfaceWaitRequestALTERA,
            Self::StableKernelArgumentALTERA { .. } => spec::Decoration::StableKernelArgumentALTERA,
            Self::HostAccessINTEL { .. } => spec::Decoration::HostAccessINTEL,
            Self::InitModeALTERA { .. } => spec::Decoration::InitModeALTERA,
            Self::ImplementInRegisterMapALTERA { .. } => spec::Decoration::ImplementInRegisterMapALTERA,
            Self::ConditionalINTEL { .. } => spec::Decoration::ConditionalINTEL,
            Self::CacheControlLoadINTEL { .. } => spec::Decoration::CacheControlLoadINTEL,
            Self::CacheControlStoreINTEL { .. } => spec::Decoration::CacheControlStoreINTEL,
            Self::IntrinsicSAMSUNG { .. } => spec::Decoration::IntrinsicSAMSUNG,
            Self::Unknown(kind, _) => *kind,
        }
    }
}
impl Fields<'_> for Decoration {
    fn take(words: &mut &[u32]) -> Self {
        match u32::take(words) {
            0 => Self::RelaxedPrecision,
            1 => Self::SpecId(Fields::take(words)),
            2 => Self::Block,
            3 => Self::BufferBlock,
            4 => Self::RowMajor,
            5 => Self::ColMajor,
            6 => Self::ArrayStride(Fields::take(words)),
            7 => Self::MatrixStride(Fields::take(words)),
            8 => Self::GLSLShared,
            9 => Self::GLSLPacked,
            10 => Self::CPacked,
            11 => Self::BuiltIn(Fields::take(words)),
            13 => Self::NoPerspective,
            14 => Self::Flat,
            15 => Self::Patch,
            16 => Self::Centroid,
            17 => Self::Sample,
            18 => Self::Invariant,
            19 => Self::Restrict,
            20 => Self::Aliased,
            21 => Self::Volatile,
            22 => Self::Constant,
            23 => Self::Coherent,
            24 => Self::NonWritable,
            25 => Self::NonReadable,
            26 => Self::Uniform,
            27 => Self::UniformId(Fields::take(words)),
            28 => Self::SaturatedConversion,
            29 => Self::Stream(Fields::take(words)),
            30 => Self::Location(Fields::take(words)),
            31 => Self::Component(Fields::take(words)),
            32 => Self::Index(Fields::take(words)),
            33 => Self::Binding(Fields::take(words)),
            34 => Self::DescriptorSet(Fields::take(words)),
            35 => Self::Offset(Fields::take(words)),
            36 => Self::XfbBuffer(Fields::take(words)),
            37 => Self::XfbStride(Fields::take(words)),
            38 => Self::FuncParamAttr(Fields::take(words)),
            39 => Self::FPRoundingMode(Fields::take(words)),
            40 => Self::FPFastMathMode(Fields::take(words)),
            41 => Self::LinkageAttributes(Fields::take(words), Fields::take(words)),
            42 => Self::NoContraction,
            43 => Self::InputAttachmentIndex(Fields::take(words)),
            44 => Self::Alignment(Fields::take(words)),
            45 => Self::MaxByteOffset(Fields::take(words)),
            46 => Self::AlignmentId(Fields::take(words)),
            47 => Self::MaxByteOffsetId(Fields::take(words)),
            4216 => Self::SaturatedToLargestFloat8NormalConversionEXT,
            4469 => Self::NoSignedWrap,
            4470 => Self::NoUnsignedWrap,
            4487 => Self::WeightTextureQCOM,
            4488 => Self::BlockMatchTextureQCOM,
            4499 => Self::BlockMatchSamplerQCOM,
            4999 => Self::ExplicitInterpAMD,
            5019 => Self::NodeSharesPayloadLimitsWithAMDX(Fields::take(words)),
            5020 => Self::NodeMaxPayloadsAMDX(Fields::take(words)),
            5078 => Self::TrackFinishWritingAMDX,
            5091 => Self::PayloadNodeNameAMDX(Fields::take(words)),
            5098 => Self::PayloadNodeBaseIndexAMDX(Fields::take(words)),
            5099 => Self::PayloadNodeSparseArrayAMDX,
            5100 => Self::PayloadNodeArraySizeAMDX(Fields::take(words)),
            5105 => Self::PayloadDispatchIndirectAMDX,
            5124 => Self::ArrayStrideIdEXT(Fields::take(words)),
            5125 => Self::OffsetIdEXT(Fields::take(words)),
            5145 => Self::UTFEncodedKHR,
            5248 => Self::OverrideCoverageNV,
            5250 => Self::PassthroughNV,
            5252 => Self::ViewportRelativeNV,
            5256 => Self::SecondaryViewportRelativeNV(Fields::take(words)),
            5271 => Self::PerPrimitiveEXT,
            5272 => Self::PerViewNV,
            5273 => Self::PerTaskNV,
            5285 => Self::PerVertexKHR,
            5300 => Self::NonUniform,
            5355 => Self::RestrictPointer,
            5356 => Self::AliasedPointer,
            5358 => Self::MemberOffsetNV(Fields::take(words)),
            5386 => Self::HitObjectShaderRecordBufferNV,
            5389 => Self::HitObjectShaderRecordBufferEXT,
            5397 => Self::BankNV(Fields::take(words)),
            5398 => Self::BindlessSamplerNV,
            5399 => Self::BindlessImageNV,
            5400 => Self::BoundSamplerNV,
            5401 => Self::BoundImageNV,
            5440 => Self::CooperativeMatrixTransposeEXT,
            5599 => Self::SIMTCallINTEL(Fields::take(words)),
            5602 => Self::ReferencedIndirectlyINTEL,
            5607 => Self::ClobberINTEL(Fields::take(words)),
            5608 => Self::SideEffectsINTEL,
            5624 => Self::VectorComputeVariableINTEL,
            5625 => Self::FuncParamIOKindINTEL(Fields::take(words)),
            5626 => Self::VectorComputeFunctionINTEL,
            5627 => Self::StackCallINTEL,
            5628 => Self::GlobalVariableOffsetINTEL(Fields::take(words)),
            5634 => Self::CounterBuffer(Fields::take(words)),
            5635 => Self::UserSemantic(Fields::take(words)),
            5636 => Self::UserTypeGOOGLE(Fields::take(words)),
            5822 => Self::FunctionRoundingModeINTEL(Fields::take(words), Fields::take(words)),
            5823 => Self::FunctionDenormModeINTEL(Fields::take(words), Fields::take(words)),
            5825 => Self::RegisterALTERA,
            5826 => Self::MemoryALTERA(Fields::take(words)),
            5827 => Self::NumbanksALTERA(Fields::take(words)),
            5828 => Self::BankwidthALTERA(Fields::take(words)),
            5829 => Self::MaxPrivateCopiesALTERA(Fields::take(words)),
            5830 => Self::SinglepumpALTERA,
            5831 => Self::DoublepumpALTERA,
            5832 => Self::MaxReplicatesALTERA(Fields::take(words)),
            5833 => Self::SimpleDualPortALTERA,
            5834 => Self::MergeALTERA(Fields::take(words), Fields::take(words)),
            5835 => Self::BankBitsALTERA(Fields::take(words)),
            5836 => Self::ForcePow2DepthALTERA(Fields::take(words)),
            5883 => Self::StridesizeALTERA(Fields::take(words)),
            5884 => Self::WordsizeALTERA(Fields::take(words)),
            5885 => Self::TrueDualPortALTERA,
            5899 => Self::BurstCoalesceALTERA,
            5900 => Self::CacheSizeALTERA(Fields::take(words)),
            5901 => Self::DontStaticallyCoalesceALTERA,
            5902 => Self::PrefetchALTERA(Fields::take(words)),
            5905 => Self::StallEnableALTERA,
            5907 => Self::FuseLoopsInFunctionALTERA,
            5909 => Self::MathOpDSPModeALTERA(Fields::take(words), Fields::take(words)),
            5914 => Self::AliasScopeINTEL(Fields::take(words)),
            5915 => Self::NoAliasINTEL(Fields::take(words)),
            5917 => Self::InitiationIntervalALTERA(Fields::take(words)),
            5918 => Self::MaxConcurrencyALTERA(Fields::take(words)),
            5919 => Self::PipelineEnableALTERA(Fields::take(words)),
            5921 => Self::BufferLocationALTERA(Fields::take(words)),
            5944 => Self::IOPipeStorageALTERA(Fields::take(words)),
            6080 => Self::FunctionFloatingPointModeINTEL(Fields::take(words), Fields::take(words)),
            6085 => Self::SingleElementVectorINTEL,
            6087 => Self::VectorComputeCallableFunctionINTEL,
            6140 => Self::MediaBlockIOINTEL,
            6151 => Self::StallFreeALTERA,
            6170 => Self::FPMaxErrorDecorationINTEL(Fields::take(words)),
            6172 => Self::LatencyControlLabelALTERA(Fields::take(words)),
            6173 => Self::LatencyControlConstraintALTERA(Fields::take(words), Fields::take(words), Fields::take(words)),
            6175 => Self::ConduitKernelArgumentALTERA,
            6176 => Self::RegisterMapKernelArgumentALTERA,
            6177 => Self::MMHostInterfaceAddressWidthALTERA(Fields::take(words)),
            6178 => Self::MMHostInterfaceDataWidthALTERA(Fields::take(words)),
            6179 => Self::MMHostInterfaceLatencyALTERA(Fields::take(words)),
            6180 => Self::MMHostInterfaceReadWriteModeALTERA(Fields::take(words)),
            6181 => Self::MMHostInterfaceMaxBurstALTERA(Fields::take(words)),
            6182 => Self::MMHostInterfaceWaitRequestALTERA(Fields::take(words)),
            6183 => Self::StableKernelArgumentALTERA,
            6188 => Self::HostAccessINTEL(Fields::take(words), Fields::take(words)),
            6190 => Self::InitModeALTERA(Fields::take(words)),
            6191 => Self::ImplementInRegisterMapALTERA(Fields::take(words)),
            6247 => Self::ConditionalINTEL(Fields::take(words)),
            6442 => Self::CacheControlLoadINTEL(Fields::take(words), Fields::take(words)),
            6443 => Self::CacheControlStoreINTEL(Fields::take(words), Fields::take(words)),
            7040 => Self::IntrinsicSAMSUNG(Fields::take(words)),
            other => Self::Unknown(spec::Decoration(other), Fields::take(words)),
        }
    }
}
impl Operands for Decoration {
    fn encode(&self, out: &mut Encoder) {
        self.kind().encode(out);
        match self {
            Self::SpecId(p0) => { p0.encode(out); }
            Self::ArrayStride(p0) => { p0.encode(out); }
            Self::MatrixStride(p0) => { p0.encode(out); }
            Self::BuiltIn(p0) => { p0.encode(out); }
            Self::UniformId(p0) => { p0.encode(out); }
            Self::Stream(p0) => { p0.encode(out); }
            Self::Location(p0) => { p0.encode(out); }
            Self::Component(p0) => { p0.encode(out); }
            Self::Index(p0) => { p0.encode(out); }
            Self::Binding(p0) => { p0.encode(out); }
            Self::DescriptorSet(p0) => { p0.encode(out); }
            Self::Offset(p0) => { p0.encode(out); }
            Self::XfbBuffer(p0) => { p0.encode(out); }
            Self::XfbStride(p0) => { p0.encode(out); }
            Self::FuncParamAttr(p0) => { p0.encode(out); }
            Self::FPRoundingMode(p0) => { p0.encode(out); }
            Self::FPFastMathMode(p0) => { p0.encode(out); }
            Self::LinkageAttributes(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::InputAttachmentIndex(p0) => { p0.encode(out); }
            Self::Alignment(p0) => { p0.encode(out); }
            Self::MaxByteOffset(p0) => { p0.encode(out); }
            Self::AlignmentId(p0) => { p0.encode(out); }
            Self::MaxByteOffsetId(p0) => { p0.encode(out); }
            Self::NodeSharesPayloadLimitsWithAMDX(p0) => { p0.encode(out); }
            Self::NodeMaxPayloadsAMDX(p0) => { p0.encode(out); }
            Self::PayloadNodeNameAMDX(p0) => { p0.encode(out); }
            Self::PayloadNodeBaseIndexAMDX(p0) => { p0.encode(out); }
            Self::PayloadNodeArraySizeAMDX(p0) => { p0.encode(out); }
            Self::ArrayStrideIdEXT(p0) => { p0.encode(out); }
            Self::OffsetIdEXT(p0) => { p0.encode(out); }
            Self::SecondaryViewportRelativeNV(p0) => { p0.encode(out); }
            Self::MemberOffsetNV(p0) => { p0.encode(out); }
            Self::BankNV(p0) => { p0.encode(out); }
            Self::SIMTCallINTEL(p0) => { p0.encode(out); }
            Self::ClobberINTEL(p0) => { p0.encode(out); }
            Self::FuncParamIOKindINTEL(p0) => { p0.encode(out); }
            Self::GlobalVariableOffsetINTEL(p0) => { p0.encode(out); }
            Self::CounterBuffer(p0) => { p0.encode(out); }
            Self::UserSemantic(p0) => { p0.encode(out); }
            Self::UserTypeGOOGLE(p0) => { p0.encode(out); }
            Self::FunctionRoundingModeINTEL(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::FunctionDenormModeINTEL(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::MemoryALTERA(p0) => { p0.encode(out); }
            Self::NumbanksALTERA(p0) => { p0.encode(out); }
            Self::BankwidthALTERA(p0) => { p0.encode(out); }
            Self::MaxPrivateCopiesALTERA(p0) => { p0.encode(out); }
            Self::MaxReplicatesALTERA(p0) => { p0.encode(out); }
            Self::MergeALTERA(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::BankBitsALTERA(p0) => { p0.encode(out); }
            Self::ForcePow2DepthALTERA(p0) => { p0.encode(out); }
            Self::StridesizeALTERA(p0) => { p0.encode(out); }
            Self::WordsizeALTERA(p0) => { p0.encode(out); }
            Self::CacheSizeALTERA(p0) => { p0.encode(out); }
            Self::PrefetchALTERA(p0) => { p0.encode(out); }
            Self::MathOpDSPModeALTERA(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::AliasScopeINTEL(p0) => { p0.encode(out); }
            Self::NoAliasINTEL(p0) => { p0.encode(out); }
            Self::InitiationIntervalALTERA(p0) => { p0.encode(out); }
            Self::MaxConcurrencyALTERA(p0) => { p0.encode(out); }
            Self::PipelineEnableALTERA(p0) => { p0.encode(out); }
            Self::BufferLocationALTERA(p0) => { p0.encode(out); }
            Self::IOPipeStorageALTERA(p0) => { p0.encode(out); }
            Self::FunctionFloatingPointModeINTEL(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::FPMaxErrorDecorationINTEL(p0) => { p0.encode(out); }
            Self::LatencyControlLabelALTERA(p0) => { p0.encode(out); }
            Self::LatencyControlConstraintALTERA(p0, p1, p2) => { p0.encode(out); p1.encode(out); p2.encode(out); }
            Self::MMHostInterfaceAddressWidthALTERA(p0) => { p0.encode(out); }
            Self::MMHostInterfaceDataWidthALTERA(p0) => { p0.encode(out); }
            Self::MMHostInterfaceLatencyALTERA(p0) => { p0.encode(out); }
            Self::MMHostInterfaceReadWriteModeALTERA(p0) => { p0.encode(out); }
            Self::MMHostInterfaceMaxBurstALTERA(p0) => { p0.encode(out); }
            Self::MMHostInterfaceWaitRequestALTERA(p0) => { p0.encode(out); }
            Self::HostAccessINTEL(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::InitModeALTERA(p0) => { p0.encode(out); }
            Self::ImplementInRegisterMapALTERA(p0) => { p0.encode(out); }
            Self::ConditionalINTEL(p0) => { p0.encode(out); }
            Self::CacheControlLoadINTEL(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::CacheControlStoreINTEL(p0, p1) => { p0.encode(out); p1.encode(out); }
            Self::IntrinsicSAMSUNG(p0) => { p0.encode(out); }
            Self::Unknown(_, words) => words.encode(out),
            _ => {}
        }
    }
}

one_word!(spec::BuiltIn);

one_word!(spec::Scope);

one_word!(spec::GroupOperation);

one_word!(spec::KernelEnqueueFlags);

one_word!(spec::Capability);

one_word!(spec::RayQueryIntersection);

one_word!(spec::RayQueryCommittedIntersectionType);

one_word!(spec::RayQueryCandidateIntersectionType);

one_word!(spec::PackedVectorFormat);

one_word!(spec::CooperativeMatrixOperands);

one_word!(spec::CooperativeMatrixLayout);

one_word!(spec::CooperativeMatrixUse);

one_word!(spec::CooperativeMatrixReduce);

one_word!(spec::TensorClampMode);

one_word!(spec::TensorAddressingOperands);
/// The bits of `TensorAddressingOperands`, each with its operands. None is set by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TensorAddressingOperands {
    /// `TensorView`, with `argument`. It needs `CooperativeMatrixTensorAddressingNV`.
    pub tensor_view: Option<Id>,
    /// `DecodeFunc`, with `argument`. It needs `CooperativeMatrixBlockLoadsNV`.
    pub decode_func: Option<Id>,
    /// `DecodeVectorFunc`, with `argument`. It needs `CooperativeMatrixDecodeVectorNV`.
    pub decode_vector_func: Option<Id>,
    /// The bits that the grammar does not have.
    pub unknown: u32,
}
impl TensorAddressingOperands {
    /// The bits alone.
    pub fn bits(&self) -> spec::TensorAddressingOperands {
        let mut bits = self.unknown;
        if self.tensor_view.is_some() { bits |= 0x1; }
        if self.decode_func.is_some() { bits |= 0x2; }
        if self.decode_vector_func.is_some() { bits |= 0x4; }
        spec::TensorAddressingOperands(bits)
    }
}
impl Fields<'_> for TensorAddressingOperands {
    fn take(words: &mut &[u32]) -> Self {
        let bits = u32::take(words);
        Self {
            tensor_view: (bits & 0x1 != 0).then(|| Fields::take(words)),
            decode_func: (bits & 0x2 != 0).then(|| Fields::take(words)),
            decode_vector_func: (bits & 0x4 != 0).then(|| Fields::take(words)),
            unknown: bits & !0x7,
        }
    }
}
impl Operands for TensorAddressingOperands {
    fn encode(&self, out: &mut Encoder) {
        self.bits().encode(out);
        self.tensor_view.encode(out);
        self.decode_func.encode(out);
        self.decode_vector_func.encode(out);
    }
}

one_word!(spec::InitializationModeQualifier);

one_word!(spec::LoadCacheControl);

one_word!(spec::StoreCacheControl);

one_word!(spec::NamedMaximumNumberOfRegisters);

one_word!(spec::MatrixMultiplyAccumulateOperands);

one_word!(spec::FPEncoding);

one_word!(spec::CooperativeVectorMatrixLayout);

one_word!(spec::ComponentType);

one_word!(spec::GatherModes);

one_word!(spec::TensorOperands);
/// The bits of `TensorOperands`, each with its operands. None is set by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TensorOperands {
    /// `NontemporalARM`. It needs `TensorsARM`.
    pub nontemporal_arm: bool,
    /// `OutOfBoundsValueARM`, with `argument`. It needs `TensorsARM`.
    pub out_of_bounds_value_arm: Option<Id>,
    /// `MakeElementAvailableARM`, with `argument`. It needs `TensorsARM`.
    pub make_element_available_arm: Option<Id>,
    /// `MakeElementVisibleARM`, with `argument`. It needs `TensorsARM`.
    pub make_element_visible_arm: Option<Id>,
    /// `NonPrivateElementARM`. It needs `TensorsARM`.
    pub non_private_element_arm: bool,
    /// The bits that the grammar does not have.
    pub unknown: u32,
}
impl TensorOperands {
    /// The bits alone.
    pub fn bits(&self) -> spec::TensorOperands {
        let mut bits = self.unknown;
        if self.nontemporal_arm { bits |= 0x1; }
        if self.out_of_bounds_value_arm.is_some() { bits |= 0x2; }
        if self.make_element_available_arm.is_some() { bits |= 0x4; }
        if self.make_element_visible_arm.is_some() { bits |= 0x8; }
        if self.non_private_element_arm { bits |= 0x10; }
        spec::TensorOperands(bits)
    }
}
impl Fields<'_> for TensorOperands {
    fn take(words: &mut &[u32]) -> Self {
        let bits = u32::take(words);
        Self {
            nontemporal_arm: bits & 0x1 != 0,
            out_of_bounds_value_arm: (bits & 0x2 != 0).then(|| Fields::take(words)),
            make_element_available_arm: (bits & 0x4 != 0).then(|| Fields::take(words)),
            make_element_visible_arm: (bits & 0x8 != 0).then(|| Fields::take(words)),
            non_private_element_arm: bits & 0x10 != 0,
            unknown: bits & !0x1f,
        }
    }
}
impl Operands for TensorOperands {
    fn encode(&self, out: &mut Encoder) {
        self.bits().encode(out);
        self.out_of_bounds_value_arm.encode(out);
        self.make_element_available_arm.encode(out);
        self.make_element_visible_arm.encode(out);
    }
}
