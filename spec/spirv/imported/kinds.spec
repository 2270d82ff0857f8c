# Facts from the Khronos Group's SPIRV-Headers, written by `cargo xtask import`. Do not edit.
# An indented row lists operands as KIND, KIND? (optional) or KIND* (any number), then :NAME.

kind ImageOperands BitEnum
  None 0x0000
  Bias 0x0001 since=1.0 capabilities=Shader
    IdRef
  Lod 0x0002 since=1.0
    IdRef
  Grad 0x0004 since=1.0
    IdRef IdRef
  ConstOffset 0x0008 since=1.0
    IdRef
  Offset 0x0010 since=1.0 capabilities=ImageGatherExtended
    IdRef
  ConstOffsets 0x0020 since=1.0 capabilities=ImageGatherExtended
    IdRef
  Sample 0x0040 since=1.0
    IdRef
  MinLod 0x0080 since=1.0 capabilities=MinLod
    IdRef
  MakeTexelAvailable 0x0100 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=MakeTexelAvailableKHR
    IdScope
  MakeTexelVisible 0x0200 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=MakeTexelVisibleKHR
    IdScope
  NonPrivateTexel 0x0400 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=NonPrivateTexelKHR
  VolatileTexel 0x0800 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=VolatileTexelKHR
  SignExtend 0x1000 since=1.4
  ZeroExtend 0x2000 since=1.4
  Nontemporal 0x4000 since=1.6
  Offsets 0x10000 since=1.0
    IdRef

kind FPFastMathMode BitEnum
  None 0x0000 since=1.0
  NotNaN 0x0001 since=1.0
  NotInf 0x0002 since=1.0
  NSZ 0x0004 since=1.0
  AllowRecip 0x0008 since=1.0
  Fast 0x0010 since=1.0
  AllowContract 0x10000 since=never capabilities=FloatControls2,FPFastMathModeINTEL aliases=AllowContractFastINTEL
  AllowReassoc 0x20000 since=never capabilities=FloatControls2,FPFastMathModeINTEL aliases=AllowReassocINTEL
  AllowTransform 0x40000 since=never capabilities=FloatControls2

kind SelectionControl BitEnum
  None 0x0000 since=1.0
  Flatten 0x0001 since=1.0
  DontFlatten 0x0002 since=1.0

kind LoopControl BitEnum
  None 0x0000 since=1.0
  Unroll 0x0001 since=1.0
  DontUnroll 0x0002 since=1.0
  DependencyInfinite 0x0004 since=1.1
  DependencyLength 0x0008 since=1.1
    LiteralInteger
  MinIterations 0x0010 since=1.4
    LiteralInteger
  MaxIterations 0x0020 since=1.4
    LiteralInteger
  IterationMultiple 0x0040 since=1.4
    LiteralInteger
  PeelCount 0x0080 since=1.4
    LiteralInteger
  PartialCount 0x0100 since=1.4
    LiteralInteger
  InitiationIntervalALTERA 0x10000 since=never capabilities=FPGALoopControlsALTERA aliases=InitiationIntervalINTEL
    LiteralInteger
  MaxConcurrencyALTERA 0x20000 since=never capabilities=FPGALoopControlsALTERA aliases=MaxConcurrencyINTEL
    LiteralInteger
  DependencyArrayALTERA 0x40000 since=never capabilities=FPGALoopControlsALTERA aliases=DependencyArrayINTEL
    LiteralInteger
  PipelineEnableALTERA 0x80000 since=never capabilities=FPGALoopControlsALTERA aliases=PipelineEnableINTEL
    LiteralInteger
  LoopCoalesceALTERA 0x100000 since=never capabilities=FPGALoopControlsALTERA aliases=LoopCoalesceINTEL
    LiteralInteger
  MaxInterleavingALTERA 0x200000 since=never capabilities=FPGALoopControlsALTERA aliases=MaxInterleavingINTEL
    LiteralInteger
  SpeculatedIterationsALTERA 0x400000 since=never capabilities=FPGALoopControlsALTERA aliases=SpeculatedIterationsINTEL
    LiteralInteger
  NoFusionALTERA 0x800000 since=never capabilities=FPGALoopControlsALTERA aliases=NoFusionINTEL
  LoopCountALTERA 0x1000000 since=never capabilities=FPGALoopControlsALTERA aliases=LoopCountINTEL
    LiteralInteger
  MaxReinvocationDelayALTERA 0x2000000 since=never capabilities=FPGALoopControlsALTERA aliases=MaxReinvocationDelayINTEL
    LiteralInteger
  MultipleWaitQueuesQCOM 0x10000000 since=1.0
    LiteralInteger

kind FunctionControl BitEnum
  None 0x0000 since=1.0
  Inline 0x0001 since=1.0
  DontInline 0x0002 since=1.0
  Pure 0x0004 since=1.0
  Const 0x0008 since=1.0
  OptNoneEXT 0x10000 since=never capabilities=OptNoneEXT aliases=OptNoneINTEL

kind MemorySemantics BitEnum
  Relaxed 0x0000 since=1.0 aliases=None
  Acquire 0x0002 since=1.0
  Release 0x0004 since=1.0
  AcquireRelease 0x0008 since=1.0
  SequentiallyConsistent 0x0010 since=1.0
  UniformMemory 0x0040 since=1.0 capabilities=Shader
  SubgroupMemory 0x0080 since=1.0
  WorkgroupMemory 0x0100 since=1.0
  CrossWorkgroupMemory 0x0200 since=1.0
  AtomicCounterMemory 0x0400 since=1.0 capabilities=AtomicStorage
  ImageMemory 0x0800 since=1.0
  OutputMemory 0x1000 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=OutputMemoryKHR
  MakeAvailable 0x2000 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=MakeAvailableKHR
  MakeVisible 0x4000 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=MakeVisibleKHR
  Volatile 0x8000 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model

kind MemoryAccess BitEnum
  None 0x0000 since=1.0
  Volatile 0x0001 since=1.0
  Aligned 0x0002 since=1.0
    LiteralInteger
  Nontemporal 0x0004 since=1.0
  MakePointerAvailable 0x0008 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=MakePointerAvailableKHR
    IdScope
  MakePointerVisible 0x0010 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=MakePointerVisibleKHR
    IdScope
  NonPrivatePointer 0x0020 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=NonPrivatePointerKHR
  AliasScopeINTELMask 0x10000 since=never capabilities=MemoryAccessAliasingINTEL extensions=SPV_INTEL_memory_access_aliasing
    IdRef
  NoAliasINTELMask 0x20000 since=never capabilities=MemoryAccessAliasingINTEL extensions=SPV_INTEL_memory_access_aliasing
    IdRef

kind KernelProfilingInfo BitEnum
  None 0x0000 since=1.0
  CmdExecTime 0x0001 since=1.0 capabilities=Kernel

kind RayFlags BitEnum
  NoneKHR 0x0000 since=never capabilities=RayQueryKHR,RayTracingKHR
  OpaqueKHR 0x0001 since=never capabilities=RayQueryKHR,RayTracingKHR
  NoOpaqueKHR 0x0002 since=never capabilities=RayQueryKHR,RayTracingKHR
  TerminateOnFirstHitKHR 0x0004 since=never capabilities=RayQueryKHR,RayTracingKHR
  SkipClosestHitShaderKHR 0x0008 since=never capabilities=RayQueryKHR,RayTracingKHR
  CullBackFacingTrianglesKHR 0x0010 since=never capabilities=RayQueryKHR,RayTracingKHR
  CullFrontFacingTrianglesKHR 0x0020 since=never capabilities=RayQueryKHR,RayTracingKHR
  CullOpaqueKHR 0x0040 since=never capabilities=RayQueryKHR,RayTracingKHR
  CullNoOpaqueKHR 0x0080 since=never capabilities=RayQueryKHR,RayTracingKHR
  SkipTrianglesKHR 0x0100 since=never capabilities=RayTraversalPrimitiveCullingKHR aliases=SkipBuiltinPrimitivesNV
  SkipAABBsKHR 0x0200 since=never capabilities=RayTraversalPrimitiveCullingKHR
  ForceOpacityMicromap2StateKHR 0x0400 since=never capabilities=RayTracingOpacityMicromapKHR aliases=ForceOpacityMicromap2StateEXT

kind FragmentShadingRate BitEnum
  Vertical2Pixels 0x0001 since=never capabilities=FragmentShadingRateKHR
  Vertical4Pixels 0x0002 since=never capabilities=FragmentShadingRateKHR
  Horizontal2Pixels 0x0004 since=never capabilities=FragmentShadingRateKHR
  Horizontal4Pixels 0x0008 since=never capabilities=FragmentShadingRateKHR

kind RawAccessChainOperands BitEnum
  None 0x0000
  RobustnessPerComponentNV 0x0001 since=never capabilities=RawAccessChainsNV
  RobustnessPerElementNV 0x0002 since=never capabilities=RawAccessChainsNV

kind SourceLanguage ValueEnum
  Unknown 0 since=1.0
  ESSL 1 since=1.0
  GLSL 2 since=1.0
  OpenCL_C 3 since=1.0
  OpenCL_CPP 4 since=1.0
  HLSL 5 since=1.0
  CPP_for_OpenCL 6 since=1.0
  SYCL 7 since=1.0
  HERO_C 8 since=1.0
  NZSL 9 since=1.0
  WGSL 10 since=1.0
  Slang 11 since=1.0
  Zig 12 since=1.0
  Rust 13 since=1.0
  Pred 14 since=1.0
  ApilaJai 15 since=1.0

kind ExecutionModel ValueEnum
  Vertex 0 since=1.0 capabilities=Shader
  TessellationControl 1 since=1.0 capabilities=Tessellation
  TessellationEvaluation 2 since=1.0 capabilities=Tessellation
  Geometry 3 since=1.0 capabilities=Geometry
  Fragment 4 since=1.0 capabilities=Shader
  GLCompute 5 since=1.0 capabilities=Shader
  Kernel 6 since=1.0 capabilities=Kernel
  TaskNV 5267 since=never capabilities=MeshShadingNV
  MeshNV 5268 since=never capabilities=MeshShadingNV
  RayGenerationKHR 5313 since=never capabilities=RayTracingNV,RayTracingKHR aliases=RayGenerationNV
  IntersectionKHR 5314 since=never capabilities=RayTracingNV,RayTracingKHR aliases=IntersectionNV
  AnyHitKHR 5315 since=never capabilities=RayTracingNV,RayTracingKHR aliases=AnyHitNV
  ClosestHitKHR 5316 since=never capabilities=RayTracingNV,RayTracingKHR aliases=ClosestHitNV
  MissKHR 5317 since=never capabilities=RayTracingNV,RayTracingKHR aliases=MissNV
  CallableKHR 5318 since=never capabilities=RayTracingNV,RayTracingKHR aliases=CallableNV
  TaskEXT 5364 since=never capabilities=MeshShadingEXT
  MeshEXT 5365 since=never capabilities=MeshShadingEXT

kind AddressingModel ValueEnum
  Logical 0 since=1.0
  Physical32 1 since=1.0 capabilities=Addresses
  Physical64 2 since=1.0 capabilities=Addresses
  PhysicalStorageBuffer64 5348 since=1.5 capabilities=PhysicalStorageBufferAddresses extensions=SPV_EXT_physical_storage_buffer,SPV_KHR_physical_storage_buffer aliases=PhysicalStorageBuffer64EXT

kind MemoryModel ValueEnum
  Simple 0 since=1.0 capabilities=Shader
  GLSL450 1 since=1.0 capabilities=Shader
  OpenCL 2 since=1.0 capabilities=Kernel
  Vulkan 3 since=1.5 capabilities=VulkanMemoryModel extensions=SPV_KHR_vulkan_memory_model aliases=VulkanKHR

kind ExecutionMode ValueEnum
  Invocations 0 since=1.0 capabilities=Geometry
    LiteralInteger:"Number of <<Invocation"
  SpacingEqual 1 since=1.0 capabilities=Tessellation
  SpacingFractionalEven 2 since=1.0 capabilities=Tessellation
  SpacingFractionalOdd 3 since=1.0 capabilities=Tessellation
  VertexOrderCw 4 since=1.0 capabilities=Tessellation
  VertexOrderCcw 5 since=1.0 capabilities=Tessellation
  PixelCenterInteger 6 since=1.0 capabilities=Shader
  OriginUpperLeft 7 since=1.0 capabilities=Shader
  OriginLowerLeft 8 since=1.0 capabilities=Shader
  EarlyFragmentTests 9 since=1.0 capabilities=Shader
  PointMode 10 since=1.0 capabilities=Tessellation
  Xfb 11 since=1.0 capabilities=TransformFeedback
  DepthReplacing 12 since=1.0 capabilities=Shader
  DepthGreater 14 since=1.0 capabilities=Shader
  DepthLess 15 since=1.0 capabilities=Shader
  DepthUnchanged 16 since=1.0 capabilities=Shader
  LocalSize 17 since=1.0
    LiteralInteger:"x size" LiteralInteger:"y size" LiteralInteger:"z size"
  LocalSizeHint 18 since=1.0 capabilities=Kernel
    LiteralInteger:"x size" LiteralInteger:"y size" LiteralInteger:"z size"
  InputPoints 19 since=1.0 capabilities=Geometry
  InputLines 20 since=1.0 capabilities=Geometry
  InputLinesAdjacency 21 since=1.0 capabilities=Geometry
  Triangles 22 since=1.0 capabilities=Geometry,Tessellation
  InputTrianglesAdjacency 23 since=1.0 capabilities=Geometry
  Quads 24 since=1.0 capabilities=Tessellation
  Isolines 25 since=1.0 capabilities=Tessellation
  OutputVertices 26 since=1.0 capabilities=Geometry,Tessellation,MeshShadingNV,MeshShadingEXT
    LiteralInteger:"Vertex count"
  OutputPoints 27 since=1.0 capabilities=Geometry,MeshShadingNV,MeshShadingEXT
  OutputLineStrip 28 since=1.0 capabilities=Geometry
  OutputTriangleStrip 29 since=1.0 capabilities=Geometry
  VecTypeHint 30 since=1.0 capabilities=Kernel
    LiteralInteger:"Vector type"
  ContractionOff 31 since=1.0 capabilities=Kernel
  Initializer 33 since=1.1 capabilities=Kernel
  Finalizer 34 since=1.1 capabilities=Kernel
  SubgroupSize 35 since=1.1 capabilities=SubgroupDispatch
    LiteralInteger:"Subgroup Size"
  SubgroupsPerWorkgroup 36 since=1.1 capabilities=SubgroupDispatch
    LiteralInteger:"Subgroups Per Workgroup"
  SubgroupsPerWorkgroupId 37 since=1.2 capabilities=SubgroupDispatch
    IdRef:"Subgroups Per Workgroup"
  LocalSizeId 38 since=1.2
    IdRef:"x size" IdRef:"y size" IdRef:"z size"
  LocalSizeHintId 39 since=1.2 capabilities=Kernel
    IdRef:"x size hint" IdRef:"y size hint" IdRef:"z size hint"
  NonCoherentColorAttachmentReadEXT 4169 since=never capabilities=TileImageColorReadAccessEXT
  NonCoherentDepthAttachmentReadEXT 4170 since=never capabilities=TileImageDepthReadAccessEXT
  NonCoherentStencilAttachmentReadEXT 4171 since=never capabilities=TileImageStencilReadAccessEXT
  SubgroupUniformControlFlowKHR 4421 since=never capabilities=Shader extensions=SPV_KHR_subgroup_uniform_control_flow
  PostDepthCoverage 4446 since=never capabilities=SampleMaskPostDepthCoverage extensions=SPV_KHR_post_depth_coverage
  DenormPreserve 4459 since=1.4 capabilities=DenormPreserve extensions=SPV_KHR_float_controls
    LiteralInteger:"Target Width"
  DenormFlushToZero 4460 since=1.4 capabilities=DenormFlushToZero extensions=SPV_KHR_float_controls
    LiteralInteger:"Target Width"
  SignedZeroInfNanPreserve 4461 since=1.4 capabilities=SignedZeroInfNanPreserve extensions=SPV_KHR_float_controls
    LiteralInteger:"Target Width"
  RoundingModeRTE 4462 since=1.4 capabilities=RoundingModeRTE extensions=SPV_KHR_float_controls
    LiteralInteger:"Target Width"
  RoundingModeRTZ 4463 since=1.4 capabilities=RoundingModeRTZ extensions=SPV_KHR_float_controls
    LiteralInteger:"Target Width"
  NonCoherentTileAttachmentReadQCOM 4489 since=never capabilities=TileShadingQCOM
  TileShadingRateQCOM 4490 since=never capabilities=TileShadingQCOM
    LiteralInteger:"x rate" LiteralInteger:"y rate" LiteralInteger:"z rate"
  EarlyAndLateFragmentTestsAMD 5017 since=never capabilities=Shader extensions=SPV_AMD_shader_early_and_late_fragment_tests
  StencilRefReplacingEXT 5027 since=never capabilities=StencilExportEXT extensions=SPV_EXT_shader_stencil_export
  CoalescingAMDX 5069 since=never capabilities=ShaderEnqueueAMDX
  IsApiEntryAMDX 5070 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"Is Entry"
  MaxNodeRecursionAMDX 5071 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"Number of recursions"
  StaticNumWorkgroupsAMDX 5072 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"x size" IdRef:"y size" IdRef:"z size"
  ShaderIndexAMDX 5073 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"Shader Index"
  MaxNumWorkgroupsAMDX 5077 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"x size" IdRef:"y size" IdRef:"z size"
  StencilRefUnchangedFrontAMD 5079 since=never capabilities=StencilExportEXT extensions=SPV_AMD_shader_early_and_late_fragment_tests,SPV_EXT_shader_stencil_export
  StencilRefGreaterFrontAMD 5080 since=never capabilities=StencilExportEXT extensions=SPV_AMD_shader_early_and_late_fragment_tests,SPV_EXT_shader_stencil_export
  StencilRefLessFrontAMD 5081 since=never capabilities=StencilExportEXT extensions=SPV_AMD_shader_early_and_late_fragment_tests,SPV_EXT_shader_stencil_export
  StencilRefUnchangedBackAMD 5082 since=never capabilities=StencilExportEXT extensions=SPV_AMD_shader_early_and_late_fragment_tests,SPV_EXT_shader_stencil_export
  StencilRefGreaterBackAMD 5083 since=never capabilities=StencilExportEXT extensions=SPV_AMD_shader_early_and_late_fragment_tests,SPV_EXT_shader_stencil_export
  StencilRefLessBackAMD 5084 since=never capabilities=StencilExportEXT extensions=SPV_AMD_shader_early_and_late_fragment_tests,SPV_EXT_shader_stencil_export
  QuadDerivativesKHR 5088 since=never capabilities=QuadControlKHR
  RequireFullQuadsKHR 5089 since=never capabilities=QuadControlKHR
  SharesInputWithAMDX 5102 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"Node Name" IdRef:"Shader Index"
  ArithmeticPoisonKHR 5157 since=never capabilities=PoisonFreezeKHR
  OutputLinesEXT 5269 since=never capabilities=MeshShadingNV,MeshShadingEXT extensions=SPV_NV_mesh_shader,SPV_EXT_mesh_shader aliases=OutputLinesNV
  OutputPrimitivesEXT 5270 since=never capabilities=MeshShadingNV,MeshShadingEXT extensions=SPV_NV_mesh_shader,SPV_EXT_mesh_shader aliases=OutputPrimitivesNV
    LiteralInteger:"Primitive count"
  DerivativeGroupQuadsKHR 5289 since=never capabilities=ComputeDerivativeGroupQuadsKHR extensions=SPV_NV_compute_shader_derivatives,SPV_KHR_compute_shader_derivatives aliases=DerivativeGroupQuadsNV
  DerivativeGroupLinearKHR 5290 since=never capabilities=ComputeDerivativeGroupLinearKHR extensions=SPV_NV_compute_shader_derivatives,SPV_KHR_compute_shader_derivatives aliases=DerivativeGroupLinearNV
  OutputTrianglesEXT 5298 since=never capabilities=MeshShadingNV,MeshShadingEXT extensions=SPV_NV_mesh_shader,SPV_EXT_mesh_shader aliases=OutputTrianglesNV
  PixelInterlockOrderedEXT 5366 since=never capabilities=FragmentShaderPixelInterlockEXT extensions=SPV_EXT_fragment_shader_interlock
  PixelInterlockUnorderedEXT 5367 since=never capabilities=FragmentShaderPixelInterlockEXT extensions=SPV_EXT_fragment_shader_interlock
  SampleInterlockOrderedEXT 5368 since=never capabilities=FragmentShaderSampleInterlockEXT extensions=SPV_EXT_fragment_shader_interlock
  SampleInterlockUnorderedEXT 5369 since=never capabilities=FragmentShaderSampleInterlockEXT extensions=SPV_EXT_fragment_shader_interlock
  ShadingRateInterlockOrderedEXT 5370 since=never capabilities=FragmentShaderShadingRateInterlockEXT extensions=SPV_EXT_fragment_shader_interlock
  ShadingRateInterlockUnorderedEXT 5371 since=never capabilities=FragmentShaderShadingRateInterlockEXT extensions=SPV_EXT_fragment_shader_interlock
  Shader64BitIndexingEXT 5427 since=never capabilities=Shader64BitIndexingEXT
  SharedLocalMemorySizeINTEL 5618 since=never capabilities=VectorComputeINTEL
    LiteralInteger:Size
  RoundingModeRTPINTEL 5620 since=never capabilities=RoundToInfinityINTEL
    LiteralInteger:"Target Width"
  RoundingModeRTNINTEL 5621 since=never capabilities=RoundToInfinityINTEL
    LiteralInteger:"Target Width"
  FloatingPointModeALTINTEL 5622 since=never capabilities=RoundToInfinityINTEL
    LiteralInteger:"Target Width"
  FloatingPointModeIEEEINTEL 5623 since=never capabilities=RoundToInfinityINTEL
    LiteralInteger:"Target Width"
  MaxWorkgroupSizeINTEL 5893 since=never capabilities=KernelAttributesINTEL extensions=SPV_INTEL_kernel_attributes
    LiteralInteger:max_x_size LiteralInteger:max_y_size LiteralInteger:max_z_size
  MaxWorkDimINTEL 5894 since=never capabilities=KernelAttributesINTEL extensions=SPV_INTEL_kernel_attributes
    LiteralInteger:max_dimensions
  NoGlobalOffsetINTEL 5895 since=never capabilities=KernelAttributesINTEL extensions=SPV_INTEL_kernel_attributes
  NumSIMDWorkitemsINTEL 5896 since=never capabilities=FPGAKernelAttributesINTEL extensions=SPV_INTEL_kernel_attributes
    LiteralInteger:vector_width
  SchedulerTargetFmaxMhzINTEL 5903 since=never capabilities=FPGAKernelAttributesINTEL
    LiteralInteger:target_fmax
  MaximallyReconvergesKHR 6023 since=never capabilities=Shader extensions=SPV_KHR_maximal_reconvergence
  FPFastMathDefault 6028 since=never capabilities=FloatControls2
    IdRef:"Target Type" IdRef:"Fast-Math Mode"
  OpacityMicromapIdKHR 6031 since=never capabilities=RayTracingOpacityMicromapExecutionModeKHR
    IdRef:Enable
  StreamingInterfaceINTEL 6154 since=never capabilities=FPGAKernelAttributesINTEL
    LiteralInteger:StallFreeReturn
  RegisterMapInterfaceINTEL 6160 since=never capabilities=FPGAKernelAttributesv2INTEL
    LiteralInteger:WaitForDoneWrite
  NamedBarrierCountINTEL 6417 since=never capabilities=VectorComputeINTEL
    LiteralInteger:"Barrier Count"
  MaximumRegistersINTEL 6461 since=never capabilities=RegisterLimitsINTEL
    LiteralInteger:"Number of Registers"
  MaximumRegistersIdINTEL 6462 since=never capabilities=RegisterLimitsINTEL
    IdRef:"Number of Registers"
  NamedMaximumRegistersINTEL 6463 since=never capabilities=RegisterLimitsINTEL
    NamedMaximumNumberOfRegisters:"Named Maximum Number of Registers"

kind StorageClass ValueEnum
  UniformConstant 0 since=1.0
  Input 1 since=1.0
  Uniform 2 since=1.0 capabilities=Shader
  Output 3 since=1.0 capabilities=Shader
  Workgroup 4 since=1.0
  CrossWorkgroup 5 since=1.0
  Private 6 since=1.0 capabilities=Shader,VectorComputeINTEL
  Function 7 since=1.0
  Generic 8 since=1.0 capabilities=GenericPointer
  PushConstant 9 since=1.0 capabilities=Shader
  AtomicCounter 10 since=1.0 capabilities=AtomicStorage
  Image 11 since=1.0
  StorageBuffer 12 since=1.3 capabilities=Shader extensions=SPV_KHR_storage_buffer_storage_class,SPV_KHR_variable_pointers
  TileImageEXT 4172 since=never capabilities=TileImageColorReadAccessEXT
  TileAttachmentQCOM 4491 since=never capabilities=TileShadingQCOM
  NodePayloadAMDX 5068 since=never capabilities=ShaderEnqueueAMDX
  CallableDataKHR 5328 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=CallableDataNV
  IncomingCallableDataKHR 5329 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=IncomingCallableDataNV
  RayPayloadKHR 5338 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=RayPayloadNV
  HitAttributeKHR 5339 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=HitAttributeNV
  IncomingRayPayloadKHR 5342 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=IncomingRayPayloadNV
  ShaderRecordBufferKHR 5343 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=ShaderRecordBufferNV
  PhysicalStorageBuffer 5349 since=1.5 capabilities=PhysicalStorageBufferAddresses extensions=SPV_EXT_physical_storage_buffer,SPV_KHR_physical_storage_buffer aliases=PhysicalStorageBufferEXT
  HitObjectAttributeNV 5385 since=never capabilities=ShaderInvocationReorderNV
  TaskPayloadWorkgroupEXT 5402 since=1.4 capabilities=MeshShadingEXT extensions=SPV_EXT_mesh_shader
  HitObjectAttributeEXT 5411 since=never capabilities=ShaderInvocationReorderEXT
  CodeSectionINTEL 5605 since=never capabilities=FunctionPointersINTEL extensions=SPV_INTEL_function_pointers
  DeviceOnlyALTERA 5936 since=never capabilities=USMStorageClassesALTERA aliases=DeviceOnlyINTEL
  HostOnlyALTERA 5937 since=never capabilities=USMStorageClassesALTERA aliases=HostOnlyINTEL

kind Dim ValueEnum
  1D 0 since=1.0 capabilities=Sampled1D
  2D 1 since=1.0
  3D 2 since=1.0
  Cube 3 since=1.0 capabilities=Shader
  Rect 4 since=1.0 capabilities=SampledRect
  Buffer 5 since=1.0 capabilities=SampledBuffer
  SubpassData 6 since=1.0 capabilities=InputAttachment
  TileImageDataEXT 4173 since=never capabilities=TileImageColorReadAccessEXT

kind SamplerAddressingMode ValueEnum
  None 0 since=1.0
  ClampToEdge 1 since=1.0
  Clamp 2 since=1.0
  Repeat 3 since=1.0
  RepeatMirrored 4 since=1.0

kind SamplerFilterMode ValueEnum
  Nearest 0 since=1.0
  Linear 1 since=1.0

kind ImageFormat ValueEnum
  Unknown 0 since=1.0
  Rgba32f 1 since=1.0 capabilities=Shader
  Rgba16f 2 since=1.0 capabilities=Shader
  R32f 3 since=1.0 capabilities=Shader
  Rgba8 4 since=1.0 capabilities=Shader
  Rgba8Snorm 5 since=1.0 capabilities=Shader
  Rg32f 6 since=1.0 capabilities=StorageImageExtendedFormats
  Rg16f 7 since=1.0 capabilities=StorageImageExtendedFormats
  R11fG11fB10f 8 since=1.0 capabilities=StorageImageExtendedFormats
  R16f 9 since=1.0 capabilities=StorageImageExtendedFormats
  Rgba16 10 since=1.0 capabilities=StorageImageExtendedFormats
  Rgb10A2 11 since=1.0 capabilities=StorageImageExtendedFormats
  Rg16 12 since=1.0 capabilities=StorageImageExtendedFormats
  Rg8 13 since=1.0 capabilities=StorageImageExtendedFormats
  R16 14 since=1.0 capabilities=StorageImageExtendedFormats
  R8 15 since=1.0 capabilities=StorageImageExtendedFormats
  Rgba16Snorm 16 since=1.0 capabilities=StorageImageExtendedFormats
  Rg16Snorm 17 since=1.0 capabilities=StorageImageExtendedFormats
  Rg8Snorm 18 since=1.0 capabilities=StorageImageExtendedFormats
  R16Snorm 19 since=1.0 capabilities=StorageImageExtendedFormats
  R8Snorm 20 since=1.0 capabilities=StorageImageExtendedFormats
  Rgba32i 21 since=1.0 capabilities=Shader
  Rgba16i 22 since=1.0 capabilities=Shader
  Rgba8i 23 since=1.0 capabilities=Shader
  R32i 24 since=1.0 capabilities=Shader
  Rg32i 25 since=1.0 capabilities=StorageImageExtendedFormats
  Rg16i 26 since=1.0 capabilities=StorageImageExtendedFormats
  Rg8i 27 since=1.0 capabilities=StorageImageExtendedFormats
  R16i 28 since=1.0 capabilities=StorageImageExtendedFormats
  R8i 29 since=1.0 capabilities=StorageImageExtendedFormats
  Rgba32ui 30 since=1.0 capabilities=Shader
  Rgba16ui 31 since=1.0 capabilities=Shader
  Rgba8ui 32 since=1.0 capabilities=Shader
  R32ui 33 since=1.0 capabilities=Shader
  Rgb10a2ui 34 since=1.0 capabilities=StorageImageExtendedFormats
  Rg32ui 35 since=1.0 capabilities=StorageImageExtendedFormats
  Rg16ui 36 since=1.0 capabilities=StorageImageExtendedFormats
  Rg8ui 37 since=1.0 capabilities=StorageImageExtendedFormats
  R16ui 38 since=1.0 capabilities=StorageImageExtendedFormats
  R8ui 39 since=1.0 capabilities=StorageImageExtendedFormats
  R64ui 40 since=1.0 capabilities=Int64ImageEXT
  R64i 41 since=1.0 capabilities=Int64ImageEXT

kind ImageChannelOrder ValueEnum
  R 0 since=1.0
  A 1 since=1.0
  RG 2 since=1.0
  RA 3 since=1.0
  RGB 4 since=1.0
  RGBA 5 since=1.0
  BGRA 6 since=1.0
  ARGB 7 since=1.0
  Intensity 8 since=1.0
  Luminance 9 since=1.0
  Rx 10 since=1.0
  RGx 11 since=1.0
  RGBx 12 since=1.0
  Depth 13 since=1.0
  DepthStencil 14 since=1.0
  sRGB 15 since=1.0
  sRGBx 16 since=1.0
  sRGBA 17 since=1.0
  sBGRA 18 since=1.0
  ABGR 19 since=1.0

kind ImageChannelDataType ValueEnum
  SnormInt8 0 since=1.0
  SnormInt16 1 since=1.0
  UnormInt8 2 since=1.0
  UnormInt16 3 since=1.0
  UnormShort565 4 since=1.0
  UnormShort555 5 since=1.0
  UnormInt101010 6 since=1.0
  SignedInt8 7 since=1.0
  SignedInt16 8 since=1.0
  SignedInt32 9 since=1.0
  UnsignedInt8 10 since=1.0
  UnsignedInt16 11 since=1.0
  UnsignedInt32 12 since=1.0
  HalfFloat 13 since=1.0
  Float 14 since=1.0
  UnormInt24 15 since=1.0
  UnormInt101010_2 16 since=1.0
  UnormInt10X6EXT 17 since=1.0
  UnsignedIntRaw10EXT 19 since=1.0
  UnsignedIntRaw12EXT 20 since=1.0
  UnormInt2_101010EXT 21 since=1.0
  UnsignedInt10X6EXT 22 since=1.0
  UnsignedInt12X4EXT 23 since=1.0
  UnsignedInt14X2EXT 24 since=1.0
  UnormInt12X4EXT 25 since=1.0
  UnormInt14X2EXT 26 since=1.0

kind FPRoundingMode ValueEnum
  RTE 0 since=1.0
  RTZ 1 since=1.0
  RTP 2 since=1.0
  RTN 3 since=1.0

kind FPDenormMode ValueEnum
  Preserve 0 since=never capabilities=FunctionFloatControlINTEL
  FlushToZero 1 since=never capabilities=FunctionFloatControlINTEL

kind QuantizationModes ValueEnum
  TRN 0 since=never capabilities=ArbitraryPrecisionFixedPointALTERA
  TRN_ZERO 1 since=never capabilities=ArbitraryPrecisionFixedPointALTERA
  RND 2 since=never capabilities=ArbitraryPrecisionFixedPointALTERA
  RND_ZERO 3 since=never capabilities=ArbitraryPrecisionFixedPointALTERA
  RND_INF 4 since=never capabilities=ArbitraryPrecisionFixedPointALTERA
  RND_MIN_INF 5 since=never capabilities=ArbitraryPrecisionFixedPointALTERA
  RND_CONV 6 since=never capabilities=ArbitraryPrecisionFixedPointALTERA
  RND_CONV_ODD 7 since=never capabilities=ArbitraryPrecisionFixedPointALTERA

kind FPOperationMode ValueEnum
  IEEE 0 since=never capabilities=FunctionFloatControlINTEL
  ALT 1 since=never capabilities=FunctionFloatControlINTEL

kind OverflowModes ValueEnum
  WRAP 0 since=never capabilities=ArbitraryPrecisionFixedPointALTERA
  SAT 1 since=never capabilities=ArbitraryPrecisionFixedPointALTERA
  SAT_ZERO 2 since=never capabilities=ArbitraryPrecisionFixedPointALTERA
  SAT_SYM 3 since=never capabilities=ArbitraryPrecisionFixedPointALTERA

kind LinkageType ValueEnum
  Export 0 since=1.0 capabilities=Linkage
  Import 1 since=1.0 capabilities=Linkage
  LinkOnceODR 2 since=never capabilities=Linkage extensions=SPV_KHR_linkonce_odr
  WeakAMD 3 since=never capabilities=WeakLinkageAMD

kind AccessQualifier ValueEnum
  ReadOnly 0 since=1.0 capabilities=Kernel
  WriteOnly 1 since=1.0 capabilities=Kernel
  ReadWrite 2 since=1.0 capabilities=Kernel

kind HostAccessQualifier ValueEnum
  NoneINTEL 0 since=never capabilities=GlobalVariableHostAccessINTEL
  ReadINTEL 1 since=never capabilities=GlobalVariableHostAccessINTEL
  WriteINTEL 2 since=never capabilities=GlobalVariableHostAccessINTEL
  ReadWriteINTEL 3 since=never capabilities=GlobalVariableHostAccessINTEL

kind FunctionParameterAttribute ValueEnum
  Zext 0 since=1.0 capabilities=Kernel
  Sext 1 since=1.0 capabilities=Kernel
  ByVal 2 since=1.0 capabilities=Kernel
  Sret 3 since=1.0 capabilities=Kernel
  NoAlias 4 since=1.0 capabilities=Kernel
  NoCapture 5 since=1.0 capabilities=Kernel
  NoWrite 6 since=1.0 capabilities=Kernel
  NoReadWrite 7 since=1.0 capabilities=Kernel
  RuntimeAlignedALTERA 5940 since=1.0 capabilities=RuntimeAlignedAttributeALTERA aliases=RuntimeAlignedINTEL

kind Decoration ValueEnum
  RelaxedPrecision 0 since=1.0 capabilities=Shader
  SpecId 1 since=1.0 capabilities=Shader,Kernel
    LiteralInteger:"Specialization Constant ID"
  Block 2 since=1.0 capabilities=Shader
  BufferBlock 3 since=1.0 until=1.3 capabilities=Shader
  RowMajor 4 since=1.0 capabilities=Matrix
  ColMajor 5 since=1.0 capabilities=Matrix
  ArrayStride 6 since=1.0 capabilities=Shader
    LiteralInteger:"Array Stride"
  MatrixStride 7 since=1.0 capabilities=Matrix
    LiteralInteger:"Matrix Stride"
  GLSLShared 8 since=1.0 capabilities=Shader
  GLSLPacked 9 since=1.0 capabilities=Shader
  CPacked 10 since=1.0 capabilities=Kernel
  BuiltIn 11 since=1.0
    BuiltIn
  NoPerspective 13 since=1.0 capabilities=Shader
  Flat 14 since=1.0 capabilities=Shader
  Patch 15 since=1.0 capabilities=Tessellation
  Centroid 16 since=1.0 capabilities=Shader
  Sample 17 since=1.0 capabilities=SampleRateShading
  Invariant 18 since=1.0 capabilities=Shader
  Restrict 19 since=1.0
  Aliased 20 since=1.0
  Volatile 21 since=1.0
  Constant 22 since=1.0 capabilities=Kernel
  Coherent 23 since=1.0
  NonWritable 24 since=1.0
  NonReadable 25 since=1.0
  Uniform 26 since=1.0 capabilities=Shader,UniformDecoration
  UniformId 27 since=1.4 capabilities=Shader,UniformDecoration
    IdScope:Execution
  SaturatedConversion 28 since=1.0 capabilities=Kernel
  Stream 29 since=1.0 capabilities=GeometryStreams
    LiteralInteger:"Stream Number"
  Location 30 since=1.0 capabilities=Shader
    LiteralInteger:Location
  Component 31 since=1.0 capabilities=Shader
    LiteralInteger:Component
  Index 32 since=1.0 capabilities=Shader
    LiteralInteger:Index
  Binding 33 since=1.0 capabilities=Shader
    LiteralInteger:"Binding Point"
  DescriptorSet 34 since=1.0 capabilities=Shader
    LiteralInteger:"Descriptor Set"
  Offset 35 since=1.0 capabilities=Shader
    LiteralInteger:"Byte Offset"
  XfbBuffer 36 since=1.0 capabilities=TransformFeedback
    LiteralInteger:"XFB Buffer Number"
  XfbStride 37 since=1.0 capabilities=TransformFeedback
    LiteralInteger:"XFB Stride"
  FuncParamAttr 38 since=1.0 capabilities=Kernel
    FunctionParameterAttribute:"Function Parameter Attribute"
  FPRoundingMode 39 since=1.0
    FPRoundingMode:"Floating-Point Rounding Mode"
  FPFastMathMode 40 since=1.0 capabilities=Kernel,FloatControls2
    FPFastMathMode:"Fast-Math Mode"
  LinkageAttributes 41 since=1.0 capabilities=Linkage
    LiteralString:Name LinkageType:"Linkage Type"
  NoContraction 42 since=1.0 capabilities=Shader
  InputAttachmentIndex 43 since=1.0 capabilities=InputAttachment
    LiteralInteger:"Attachment Index"
  Alignment 44 since=1.0 capabilities=Kernel
    LiteralInteger:Alignment
  MaxByteOffset 45 since=1.1 capabilities=Addresses
    LiteralInteger:"Max Byte Offset"
  AlignmentId 46 since=1.2 capabilities=Kernel
    IdRef:Alignment
  MaxByteOffsetId 47 since=1.2 capabilities=Addresses
    IdRef:"Max Byte Offset"
  SaturatedToLargestFloat8NormalConversionEXT 4216 since=never capabilities=Float8EXT
  NoSignedWrap 4469 since=1.4 extensions=SPV_KHR_no_integer_wrap_decoration
  NoUnsignedWrap 4470 since=1.4 extensions=SPV_KHR_no_integer_wrap_decoration
  WeightTextureQCOM 4487 since=never extensions=SPV_QCOM_image_processing
  BlockMatchTextureQCOM 4488 since=never extensions=SPV_QCOM_image_processing
  BlockMatchSamplerQCOM 4499 since=never extensions=SPV_QCOM_image_processing2
  ExplicitInterpAMD 4999 since=never extensions=SPV_AMD_shader_explicit_vertex_parameter
  NodeSharesPayloadLimitsWithAMDX 5019 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"Payload Type"
  NodeMaxPayloadsAMDX 5020 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"Max number of payloads"
  TrackFinishWritingAMDX 5078 since=never capabilities=ShaderEnqueueAMDX
  PayloadNodeNameAMDX 5091 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"Node Name"
  PayloadNodeBaseIndexAMDX 5098 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"Base Index"
  PayloadNodeSparseArrayAMDX 5099 since=never capabilities=ShaderEnqueueAMDX
  PayloadNodeArraySizeAMDX 5100 since=never capabilities=ShaderEnqueueAMDX
    IdRef:"Array Size"
  PayloadDispatchIndirectAMDX 5105 since=never capabilities=ShaderEnqueueAMDX
  ArrayStrideIdEXT 5124 since=never capabilities=DescriptorHeapEXT
    IdRef:"Array Stride"
  OffsetIdEXT 5125 since=never capabilities=DescriptorHeapEXT
    IdRef:"Byte Offset"
  UTFEncodedKHR 5145 since=never capabilities=ConstantDataKHR
  OverrideCoverageNV 5248 since=never capabilities=SampleMaskOverrideCoverageNV extensions=SPV_NV_sample_mask_override_coverage
  PassthroughNV 5250 since=never capabilities=GeometryShaderPassthroughNV extensions=SPV_NV_geometry_shader_passthrough
  ViewportRelativeNV 5252 since=never capabilities=ShaderViewportMaskNV
  SecondaryViewportRelativeNV 5256 since=never capabilities=ShaderStereoViewNV extensions=SPV_NV_stereo_view_rendering
    LiteralInteger:Offset
  PerPrimitiveEXT 5271 since=never capabilities=MeshShadingNV,MeshShadingEXT extensions=SPV_NV_mesh_shader,SPV_EXT_mesh_shader aliases=PerPrimitiveNV
  PerViewNV 5272 since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  PerTaskNV 5273 since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  PerVertexKHR 5285 since=never capabilities=FragmentBarycentricKHR extensions=SPV_NV_fragment_shader_barycentric,SPV_KHR_fragment_shader_barycentric aliases=PerVertexNV
  NonUniform 5300 since=1.5 capabilities=ShaderNonUniform extensions=SPV_EXT_descriptor_indexing aliases=NonUniformEXT
  RestrictPointer 5355 since=1.5 capabilities=PhysicalStorageBufferAddresses extensions=SPV_EXT_physical_storage_buffer,SPV_KHR_physical_storage_buffer aliases=RestrictPointerEXT
  AliasedPointer 5356 since=1.5 capabilities=PhysicalStorageBufferAddresses extensions=SPV_EXT_physical_storage_buffer,SPV_KHR_physical_storage_buffer aliases=AliasedPointerEXT
  MemberOffsetNV 5358 since=never capabilities=PushConstantBanksNV
    LiteralInteger:memberOffset
  HitObjectShaderRecordBufferNV 5386 since=never capabilities=ShaderInvocationReorderNV
  HitObjectShaderRecordBufferEXT 5389 since=never capabilities=ShaderInvocationReorderEXT
  BankNV 5397 since=never capabilities=PushConstantBanksNV
    LiteralInteger:Bank
  BindlessSamplerNV 5398 since=never capabilities=BindlessTextureNV
  BindlessImageNV 5399 since=never capabilities=BindlessTextureNV
  BoundSamplerNV 5400 since=never capabilities=BindlessTextureNV
  BoundImageNV 5401 since=never capabilities=BindlessTextureNV
  CooperativeMatrixTransposeEXT 5440 since=never capabilities=CooperativeMatrixConversionsEXT
  SIMTCallINTEL 5599 since=never capabilities=VectorComputeINTEL
    LiteralInteger:N
  ReferencedIndirectlyINTEL 5602 since=never capabilities=IndirectReferencesINTEL extensions=SPV_INTEL_function_pointers
  ClobberINTEL 5607 since=never capabilities=AsmINTEL
    LiteralString:Register
  SideEffectsINTEL 5608 since=never capabilities=AsmINTEL
  VectorComputeVariableINTEL 5624 since=never capabilities=VectorComputeINTEL
  FuncParamIOKindINTEL 5625 since=never capabilities=VectorComputeINTEL
    LiteralInteger:Kind
  VectorComputeFunctionINTEL 5626 since=never capabilities=VectorComputeINTEL
  StackCallINTEL 5627 since=never capabilities=VectorComputeINTEL
  GlobalVariableOffsetINTEL 5628 since=never capabilities=VectorComputeINTEL
    LiteralInteger:Offset
  CounterBuffer 5634 since=1.4 extensions=SPV_GOOGLE_hlsl_functionality1 aliases=HlslCounterBufferGOOGLE
    IdRef:"Counter Buffer"
  UserSemantic 5635 since=1.4 extensions=SPV_GOOGLE_hlsl_functionality1 aliases=HlslSemanticGOOGLE
    LiteralString:Semantic
  UserTypeGOOGLE 5636 since=never extensions=SPV_GOOGLE_user_type
    LiteralString:"User Type"
  FunctionRoundingModeINTEL 5822 since=never capabilities=FunctionFloatControlINTEL
    LiteralInteger:"Target Width" FPRoundingMode:"FP Rounding Mode"
  FunctionDenormModeINTEL 5823 since=never capabilities=FunctionFloatControlINTEL
    LiteralInteger:"Target Width" FPDenormMode:"FP Denorm Mode"
  RegisterALTERA 5825 since=never capabilities=FPGAMemoryAttributesALTERA aliases=RegisterINTEL
  MemoryALTERA 5826 since=never capabilities=FPGAMemoryAttributesALTERA aliases=MemoryINTEL
    LiteralString:"Memory Type"
  NumbanksALTERA 5827 since=never capabilities=FPGAMemoryAttributesALTERA aliases=NumbanksINTEL
    LiteralInteger:Banks
  BankwidthALTERA 5828 since=never capabilities=FPGAMemoryAttributesALTERA aliases=BankwidthINTEL
    LiteralInteger:"Bank Width"
  MaxPrivateCopiesALTERA 5829 since=never capabilities=FPGAMemoryAttributesALTERA aliases=MaxPrivateCopiesINTEL
    LiteralInteger:"Maximum Copies"
  SinglepumpALTERA 5830 since=never capabilities=FPGAMemoryAttributesALTERA aliases=SinglepumpINTEL
  DoublepumpALTERA 5831 since=never capabilities=FPGAMemoryAttributesALTERA aliases=DoublepumpINTEL
  MaxReplicatesALTERA 5832 since=never capabilities=FPGAMemoryAttributesALTERA aliases=MaxReplicatesINTEL
    LiteralInteger:"Maximum Replicates"
  SimpleDualPortALTERA 5833 since=never capabilities=FPGAMemoryAttributesALTERA aliases=SimpleDualPortINTEL
  MergeALTERA 5834 since=never capabilities=FPGAMemoryAttributesALTERA aliases=MergeINTEL
    LiteralString:"Merge Key" LiteralString:"Merge Type"
  BankBitsALTERA 5835 since=never capabilities=FPGAMemoryAttributesALTERA aliases=BankBitsINTEL
    LiteralInteger*:"Bank Bits"
  ForcePow2DepthALTERA 5836 since=never capabilities=FPGAMemoryAttributesALTERA aliases=ForcePow2DepthINTEL
    LiteralInteger:"Force Key"
  StridesizeALTERA 5883 since=never capabilities=FPGAMemoryAttributesALTERA aliases=StridesizeINTEL
    LiteralInteger:"Stride Size"
  WordsizeALTERA 5884 since=never capabilities=FPGAMemoryAttributesALTERA aliases=WordsizeINTEL
    LiteralInteger:"Word Size"
  TrueDualPortALTERA 5885 since=never capabilities=FPGAMemoryAttributesALTERA aliases=TrueDualPortINTEL
  BurstCoalesceALTERA 5899 since=never capabilities=FPGAMemoryAccessesALTERA aliases=BurstCoalesceINTEL
  CacheSizeALTERA 5900 since=never capabilities=FPGAMemoryAccessesALTERA aliases=CacheSizeINTEL
    LiteralInteger:"Cache Size in bytes"
  DontStaticallyCoalesceALTERA 5901 since=never capabilities=FPGAMemoryAccessesALTERA aliases=DontStaticallyCoalesceINTEL
  PrefetchALTERA 5902 since=never capabilities=FPGAMemoryAccessesALTERA aliases=PrefetchINTEL
    LiteralInteger:"Prefetcher Size in bytes"
  StallEnableALTERA 5905 since=never capabilities=FPGAClusterAttributesALTERA aliases=StallEnableINTEL
  FuseLoopsInFunctionALTERA 5907 since=never capabilities=LoopFuseALTERA aliases=FuseLoopsInFunctionINTEL
  MathOpDSPModeALTERA 5909 since=never capabilities=FPGADSPControlALTERA aliases=MathOpDSPModeINTEL
    LiteralInteger:Mode LiteralInteger:Propagate
  AliasScopeINTEL 5914 since=never capabilities=MemoryAccessAliasingINTEL
    IdRef:"Aliasing Scopes List"
  NoAliasINTEL 5915 since=never capabilities=MemoryAccessAliasingINTEL
    IdRef:"Aliasing Scopes List"
  InitiationIntervalALTERA 5917 since=never capabilities=FPGAInvocationPipeliningAttributesALTERA aliases=InitiationIntervalINTEL
    LiteralInteger:Cycles
  MaxConcurrencyALTERA 5918 since=never capabilities=FPGAInvocationPipeliningAttributesALTERA aliases=MaxConcurrencyINTEL
    LiteralInteger:Invocations
  PipelineEnableALTERA 5919 since=never capabilities=FPGAInvocationPipeliningAttributesALTERA aliases=PipelineEnableINTEL
    LiteralInteger:Enable
  BufferLocationALTERA 5921 since=never capabilities=FPGABufferLocationALTERA aliases=BufferLocationINTEL
    LiteralInteger:"Buffer Location ID"
  IOPipeStorageALTERA 5944 since=never capabilities=IOPipesALTERA aliases=IOPipeStorageINTEL
    LiteralInteger:"IO Pipe ID"
  FunctionFloatingPointModeINTEL 6080 since=never capabilities=FunctionFloatControlINTEL
    LiteralInteger:"Target Width" FPOperationMode:"FP Operation Mode"
  SingleElementVectorINTEL 6085 since=never capabilities=VectorComputeINTEL
  VectorComputeCallableFunctionINTEL 6087 since=never capabilities=VectorComputeINTEL
  MediaBlockIOINTEL 6140 since=never capabilities=VectorComputeINTEL
  StallFreeALTERA 6151 since=never capabilities=FPGAClusterAttributesV2ALTERA aliases=StallFreeINTEL
  FPMaxErrorDecorationINTEL 6170 since=never capabilities=FPMaxErrorINTEL
    LiteralFloat:"Max Error"
  LatencyControlLabelALTERA 6172 since=never capabilities=FPGALatencyControlALTERA aliases=LatencyControlLabelINTEL
    LiteralInteger:"Latency Label"
  LatencyControlConstraintALTERA 6173 since=never capabilities=FPGALatencyControlALTERA aliases=LatencyControlConstraintINTEL
    LiteralInteger:"Relative To" LiteralInteger:"Control Type" LiteralInteger:"Relative Cycle"
  ConduitKernelArgumentALTERA 6175 since=never capabilities=FPGAArgumentInterfacesALTERA aliases=ConduitKernelArgumentINTEL
  RegisterMapKernelArgumentALTERA 6176 since=never capabilities=FPGAArgumentInterfacesALTERA aliases=RegisterMapKernelArgumentINTEL
  MMHostInterfaceAddressWidthALTERA 6177 since=never capabilities=FPGAArgumentInterfacesALTERA aliases=MMHostInterfaceAddressWidthINTEL
    LiteralInteger:AddressWidth
  MMHostInterfaceDataWidthALTERA 6178 since=never capabilities=FPGAArgumentInterfacesALTERA aliases=MMHostInterfaceDataWidthINTEL
    LiteralInteger:DataWidth
  MMHostInterfaceLatencyALTERA 6179 since=never capabilities=FPGAArgumentInterfacesALTERA aliases=MMHostInterfaceLatencyINTEL
    LiteralInteger:Latency
  MMHostInterfaceReadWriteModeALTERA 6180 since=never capabilities=FPGAArgumentInterfacesALTERA aliases=MMHostInterfaceReadWriteModeINTEL
    AccessQualifier:ReadWriteMode
  MMHostInterfaceMaxBurstALTERA 6181 since=never capabilities=FPGAArgumentInterfacesALTERA aliases=MMHostInterfaceMaxBurstINTEL
    LiteralInteger:MaxBurstCount
  MMHostInterfaceWaitRequestALTERA 6182 since=never capabilities=FPGAArgumentInterfacesALTERA aliases=MMHostInterfaceWaitRequestINTEL
    LiteralInteger:Waitrequest
  StableKernelArgumentALTERA 6183 since=never capabilities=FPGAArgumentInterfacesALTERA aliases=StableKernelArgumentINTEL
  HostAccessINTEL 6188 since=never capabilities=GlobalVariableHostAccessINTEL
    HostAccessQualifier:Access LiteralString:Name
  InitModeALTERA 6190 since=never capabilities=GlobalVariableFPGADecorationsALTERA aliases=InitModeINTEL
    InitializationModeQualifier:Trigger
  ImplementInRegisterMapALTERA 6191 since=never capabilities=GlobalVariableFPGADecorationsALTERA aliases=ImplementInRegisterMapINTEL
    LiteralInteger:Value
  ConditionalINTEL 6247 since=never capabilities=SpecConditionalINTEL
    IdRef:Condition
  CacheControlLoadINTEL 6442 since=never capabilities=CacheControlsINTEL
    LiteralInteger:"Cache Level" LoadCacheControl:"Cache Control"
  CacheControlStoreINTEL 6443 since=never capabilities=CacheControlsINTEL
    LiteralInteger:"Cache Level" StoreCacheControl:"Cache Control"
  IntrinsicSAMSUNG 7040 since=never capabilities=IntrinsicSAMSUNG
    LiteralInteger:"Intrinsic ID"

kind BuiltIn ValueEnum
  Position 0 since=1.0 capabilities=Shader
  PointSize 1 since=1.0 capabilities=Shader
  ClipDistance 3 since=1.0 capabilities=ClipDistance
  CullDistance 4 since=1.0 capabilities=CullDistance
  VertexId 5 since=1.0 capabilities=Shader
  InstanceId 6 since=1.0 capabilities=Shader
  PrimitiveId 7 since=1.0 capabilities=Geometry,Tessellation,RayTracingNV,RayTracingKHR,MeshShadingNV,MeshShadingEXT
  InvocationId 8 since=1.0 capabilities=Geometry,Tessellation
  Layer 9 since=1.0 capabilities=Geometry,ShaderLayer,ShaderViewportIndexLayerEXT,MeshShadingNV,MeshShadingEXT
  ViewportIndex 10 since=1.0 capabilities=MultiViewport,ShaderViewportIndex,ShaderViewportIndexLayerEXT,MeshShadingNV,MeshShadingEXT
  TessLevelOuter 11 since=1.0 capabilities=Tessellation
  TessLevelInner 12 since=1.0 capabilities=Tessellation
  TessCoord 13 since=1.0 capabilities=Tessellation
  PatchVertices 14 since=1.0 capabilities=Tessellation
  FragCoord 15 since=1.0 capabilities=Shader
  PointCoord 16 since=1.0 capabilities=Shader
  FrontFacing 17 since=1.0 capabilities=Shader
  SampleId 18 since=1.0 capabilities=SampleRateShading
  SamplePosition 19 since=1.0 capabilities=SampleRateShading
  SampleMask 20 since=1.0 capabilities=Shader
  FragDepth 22 since=1.0 capabilities=Shader
  HelperInvocation 23 since=1.0 capabilities=Shader
  NumWorkgroups 24 since=1.0
  WorkgroupSize 25 since=1.0
  WorkgroupId 26 since=1.0
  LocalInvocationId 27 since=1.0
  GlobalInvocationId 28 since=1.0
  LocalInvocationIndex 29 since=1.0
  WorkDim 30 since=1.0 capabilities=Kernel
  GlobalSize 31 since=1.0 capabilities=Kernel
  EnqueuedWorkgroupSize 32 since=1.0 capabilities=Kernel
  GlobalOffset 33 since=1.0 capabilities=Kernel
  GlobalLinearId 34 since=1.0 capabilities=Kernel
  SubgroupSize 36 since=1.0 capabilities=Kernel,GroupNonUniform,SubgroupBallotKHR
  SubgroupMaxSize 37 since=1.0 capabilities=Kernel
  NumSubgroups 38 since=1.0 capabilities=Kernel,GroupNonUniform
  NumEnqueuedSubgroups 39 since=1.0 capabilities=Kernel
  SubgroupId 40 since=1.0 capabilities=Kernel,GroupNonUniform
  SubgroupLocalInvocationId 41 since=1.0 capabilities=Kernel,GroupNonUniform,SubgroupBallotKHR
  VertexIndex 42 since=1.0 capabilities=Shader
  InstanceIndex 43 since=1.0 capabilities=Shader
  CoreIDARM 4160 since=1.0 capabilities=CoreBuiltinsARM
  CoreCountARM 4161 since=1.0 capabilities=CoreBuiltinsARM
  CoreMaxIDARM 4162 since=1.0 capabilities=CoreBuiltinsARM
  WarpIDARM 4163 since=1.0 capabilities=CoreBuiltinsARM
  WarpMaxIDARM 4164 since=1.0 capabilities=CoreBuiltinsARM
  SubgroupEqMask 4416 since=1.3 capabilities=SubgroupBallotKHR,GroupNonUniformBallot extensions=SPV_KHR_shader_ballot aliases=SubgroupEqMaskKHR
  SubgroupGeMask 4417 since=1.3 capabilities=SubgroupBallotKHR,GroupNonUniformBallot extensions=SPV_KHR_shader_ballot aliases=SubgroupGeMaskKHR
  SubgroupGtMask 4418 since=1.3 capabilities=SubgroupBallotKHR,GroupNonUniformBallot extensions=SPV_KHR_shader_ballot aliases=SubgroupGtMaskKHR
  SubgroupLeMask 4419 since=1.3 capabilities=SubgroupBallotKHR,GroupNonUniformBallot extensions=SPV_KHR_shader_ballot aliases=SubgroupLeMaskKHR
  SubgroupLtMask 4420 since=1.3 capabilities=SubgroupBallotKHR,GroupNonUniformBallot extensions=SPV_KHR_shader_ballot aliases=SubgroupLtMaskKHR
  BaseVertex 4424 since=1.3 capabilities=DrawParameters extensions=SPV_KHR_shader_draw_parameters
  BaseInstance 4425 since=1.3 capabilities=DrawParameters extensions=SPV_KHR_shader_draw_parameters
  DrawIndex 4426 since=1.3 capabilities=DrawParameters,MeshShadingNV,MeshShadingEXT extensions=SPV_KHR_shader_draw_parameters,SPV_NV_mesh_shader,SPV_EXT_mesh_shader
  PrimitiveShadingRateKHR 4432 since=never capabilities=FragmentShadingRateKHR extensions=SPV_KHR_fragment_shading_rate
  DeviceIndex 4438 since=1.3 capabilities=DeviceGroup extensions=SPV_KHR_device_group
  ViewIndex 4440 since=1.3 capabilities=MultiView extensions=SPV_KHR_multiview
  ShadingRateKHR 4444 since=never capabilities=FragmentShadingRateKHR extensions=SPV_KHR_fragment_shading_rate
  TileOffsetQCOM 4492 since=never capabilities=TileShadingQCOM
  TileDimensionQCOM 4493 since=never capabilities=TileShadingQCOM
  TileApronSizeQCOM 4494 since=never capabilities=TileShadingQCOM
  BaryCoordNoPerspAMD 4992 since=never extensions=SPV_AMD_shader_explicit_vertex_parameter
  BaryCoordNoPerspCentroidAMD 4993 since=never extensions=SPV_AMD_shader_explicit_vertex_parameter
  BaryCoordNoPerspSampleAMD 4994 since=never extensions=SPV_AMD_shader_explicit_vertex_parameter
  BaryCoordSmoothAMD 4995 since=never extensions=SPV_AMD_shader_explicit_vertex_parameter
  BaryCoordSmoothCentroidAMD 4996 since=never extensions=SPV_AMD_shader_explicit_vertex_parameter
  BaryCoordSmoothSampleAMD 4997 since=never extensions=SPV_AMD_shader_explicit_vertex_parameter
  BaryCoordPullModelAMD 4998 since=never extensions=SPV_AMD_shader_explicit_vertex_parameter
  FragStencilRefEXT 5014 since=never capabilities=StencilExportEXT extensions=SPV_EXT_shader_stencil_export
  RemainingRecursionLevelsAMDX 5021 since=never capabilities=ShaderEnqueueAMDX
  ShaderIndexAMDX 5073 since=never capabilities=ShaderEnqueueAMDX
  SamplerHeapEXT 5122 since=never capabilities=DescriptorHeapEXT
  ResourceHeapEXT 5123 since=never capabilities=DescriptorHeapEXT
  ViewportMaskNV 5253 since=never capabilities=ShaderViewportMaskNV,MeshShadingNV extensions=SPV_NV_viewport_array2,SPV_NV_mesh_shader
  SecondaryPositionNV 5257 since=never capabilities=ShaderStereoViewNV extensions=SPV_NV_stereo_view_rendering
  SecondaryViewportMaskNV 5258 since=never capabilities=ShaderStereoViewNV extensions=SPV_NV_stereo_view_rendering
  PositionPerViewNV 5261 since=never capabilities=PerViewAttributesNV,MeshShadingNV extensions=SPV_NVX_multiview_per_view_attributes,SPV_NV_mesh_shader
  ViewportMaskPerViewNV 5262 since=never capabilities=PerViewAttributesNV,MeshShadingNV extensions=SPV_NVX_multiview_per_view_attributes,SPV_NV_mesh_shader
  FullyCoveredEXT 5264 since=never capabilities=FragmentFullyCoveredEXT extensions=SPV_EXT_fragment_fully_covered
  TaskCountNV 5274 since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  PrimitiveCountNV 5275 since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  PrimitiveIndicesNV 5276 since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  ClipDistancePerViewNV 5277 since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  CullDistancePerViewNV 5278 since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  LayerPerViewNV 5279 since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  MeshViewCountNV 5280 since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  MeshViewIndicesNV 5281 since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  BaryCoordKHR 5286 since=never capabilities=FragmentBarycentricKHR extensions=SPV_NV_fragment_shader_barycentric,SPV_KHR_fragment_shader_barycentric aliases=BaryCoordNV
  BaryCoordNoPerspKHR 5287 since=never capabilities=FragmentBarycentricKHR extensions=SPV_NV_fragment_shader_barycentric,SPV_KHR_fragment_shader_barycentric aliases=BaryCoordNoPerspNV
  FragSizeEXT 5292 since=never capabilities=FragmentDensityEXT extensions=SPV_EXT_fragment_invocation_density,SPV_NV_shading_rate aliases=FragmentSizeNV
  FragInvocationCountEXT 5293 since=never capabilities=FragmentDensityEXT extensions=SPV_EXT_fragment_invocation_density,SPV_NV_shading_rate aliases=InvocationsPerPixelNV
  PrimitivePointIndicesEXT 5294 since=never capabilities=MeshShadingEXT extensions=SPV_EXT_mesh_shader
  PrimitiveLineIndicesEXT 5295 since=never capabilities=MeshShadingEXT extensions=SPV_EXT_mesh_shader
  PrimitiveTriangleIndicesEXT 5296 since=never capabilities=MeshShadingEXT extensions=SPV_EXT_mesh_shader
  CullPrimitiveEXT 5299 since=never capabilities=MeshShadingEXT extensions=SPV_EXT_mesh_shader
  LaunchIdKHR 5319 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=LaunchIdNV
  LaunchSizeKHR 5320 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=LaunchSizeNV
  WorldRayOriginKHR 5321 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=WorldRayOriginNV
  WorldRayDirectionKHR 5322 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=WorldRayDirectionNV
  ObjectRayOriginKHR 5323 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=ObjectRayOriginNV
  ObjectRayDirectionKHR 5324 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=ObjectRayDirectionNV
  RayTminKHR 5325 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=RayTminNV
  RayTmaxKHR 5326 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=RayTmaxNV
  InstanceCustomIndexKHR 5327 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=InstanceCustomIndexNV
  ObjectToWorldKHR 5330 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=ObjectToWorldNV
  WorldToObjectKHR 5331 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=WorldToObjectNV
  HitTNV 5332 since=never capabilities=RayTracingNV extensions=SPV_NV_ray_tracing
  HitKindKHR 5333 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=HitKindNV
  CurrentRayTimeNV 5334 since=never capabilities=RayTracingMotionBlurNV extensions=SPV_NV_ray_tracing_motion_blur
  HitTriangleVertexPositionsKHR 5335 since=never capabilities=RayTracingPositionFetchKHR
  HitMicroTriangleVertexPositionsNV 5337 since=never capabilities=RayTracingDisplacementMicromapNV
  HitMicroTriangleVertexBarycentricsNV 5344 since=never capabilities=RayTracingDisplacementMicromapNV
  IncomingRayFlagsKHR 5351 since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=IncomingRayFlagsNV
  RayGeometryIndexKHR 5352 since=never capabilities=RayTracingKHR extensions=SPV_KHR_ray_tracing
  HitIsSphereNV 5359 since=never capabilities=RayTracingSpheresGeometryNV extensions=SPV_NV_linear_swept_spheres
  HitIsLSSNV 5360 since=never capabilities=RayTracingLinearSweptSpheresGeometryNV extensions=SPV_NV_linear_swept_spheres
  HitSpherePositionNV 5361 since=never capabilities=RayTracingSpheresGeometryNV extensions=SPV_NV_linear_swept_spheres
  WarpsPerSMNV 5374 since=never capabilities=ShaderSMBuiltinsNV extensions=SPV_NV_shader_sm_builtins
  SMCountNV 5375 since=never capabilities=ShaderSMBuiltinsNV extensions=SPV_NV_shader_sm_builtins
  WarpIDNV 5376 since=never capabilities=ShaderSMBuiltinsNV extensions=SPV_NV_shader_sm_builtins
  SMIDNV 5377 since=never capabilities=ShaderSMBuiltinsNV extensions=SPV_NV_shader_sm_builtins
  HitLSSPositionsNV 5396 since=never capabilities=RayTracingLinearSweptSpheresGeometryNV extensions=SPV_NV_linear_swept_spheres
  HitKindFrontFacingMicroTriangleNV 5405 since=never capabilities=RayTracingDisplacementMicromapNV
  HitKindBackFacingMicroTriangleNV 5406 since=never capabilities=RayTracingDisplacementMicromapNV
  HitSphereRadiusNV 5420 since=never capabilities=RayTracingSpheresGeometryNV extensions=SPV_NV_linear_swept_spheres
  HitLSSRadiiNV 5421 since=never capabilities=RayTracingLinearSweptSpheresGeometryNV extensions=SPV_NV_linear_swept_spheres
  ClusterIDNV 5436 since=never capabilities=RayTracingClusterAccelerationStructureNV extensions=SPV_NV_cluster_acceleration_structure
  CullMaskKHR 6021 since=never capabilities=RayCullMaskKHR extensions=SPV_KHR_ray_cull_mask

kind Scope ValueEnum
  CrossDevice 0 since=1.0
  Device 1 since=1.0
  Workgroup 2 since=1.0
  Subgroup 3 since=1.0
  Invocation 4 since=1.0
  QueueFamily 5 since=1.5 capabilities=VulkanMemoryModel aliases=QueueFamilyKHR
  ShaderCallKHR 6 since=never capabilities=RayTracingKHR

kind GroupOperation ValueEnum
  Reduce 0 since=1.0 capabilities=Kernel,GroupNonUniformArithmetic,GroupNonUniformBallot
  InclusiveScan 1 since=1.0 capabilities=Kernel,GroupNonUniformArithmetic,GroupNonUniformBallot
  ExclusiveScan 2 since=1.0 capabilities=Kernel,GroupNonUniformArithmetic,GroupNonUniformBallot
  ClusteredReduce 3 since=1.3 capabilities=GroupNonUniformClustered
  PartitionedReduceEXT 6 since=never capabilities=GroupNonUniformPartitionedEXT aliases=PartitionedReduceNV
  PartitionedInclusiveScanEXT 7 since=never capabilities=GroupNonUniformPartitionedEXT aliases=PartitionedInclusiveScanNV
  PartitionedExclusiveScanEXT 8 since=never capabilities=GroupNonUniformPartitionedEXT aliases=PartitionedExclusiveScanNV

kind KernelEnqueueFlags ValueEnum
  NoWait 0 since=1.0 capabilities=Kernel
  WaitKernel 1 since=1.0 capabilities=Kernel
  WaitWorkGroup 2 since=1.0 capabilities=Kernel

kind Capability ValueEnum
  Matrix 0 since=1.0
  Shader 1 since=1.0 capabilities=Matrix
  Geometry 2 since=1.0 capabilities=Shader
  Tessellation 3 since=1.0 capabilities=Shader
  Addresses 4 since=1.0
  Linkage 5 since=1.0
  Kernel 6 since=1.0
  Vector16 7 since=1.0 capabilities=Kernel
  Float16Buffer 8 since=1.0 capabilities=Kernel
  Float16 9 since=1.0
  Float64 10 since=1.0
  Int64 11 since=1.0
  Int64Atomics 12 since=1.0 capabilities=Int64
  ImageBasic 13 since=1.0 capabilities=Kernel
  ImageReadWrite 14 since=1.0 capabilities=ImageBasic
  ImageMipmap 15 since=1.0 capabilities=ImageBasic
  Pipes 17 since=1.0 capabilities=Kernel
  Groups 18 since=1.0 extensions=SPV_AMD_shader_ballot
  DeviceEnqueue 19 since=1.0 capabilities=Kernel
  LiteralSampler 20 since=1.0 capabilities=Kernel
  AtomicStorage 21 since=1.0 capabilities=Shader
  Int16 22 since=1.0
  TessellationPointSize 23 since=1.0 capabilities=Tessellation
  GeometryPointSize 24 since=1.0 capabilities=Geometry
  ImageGatherExtended 25 since=1.0 capabilities=Shader
  StorageImageMultisample 27 since=1.0 capabilities=Shader
  UniformBufferArrayDynamicIndexing 28 since=1.0 capabilities=Shader
  SampledImageArrayDynamicIndexing 29 since=1.0 capabilities=Shader
  StorageBufferArrayDynamicIndexing 30 since=1.0 capabilities=Shader
  StorageImageArrayDynamicIndexing 31 since=1.0 capabilities=Shader
  ClipDistance 32 since=1.0 capabilities=Shader
  CullDistance 33 since=1.0 capabilities=Shader
  ImageCubeArray 34 since=1.0 capabilities=SampledCubeArray
  SampleRateShading 35 since=1.0 capabilities=Shader
  ImageRect 36 since=1.0 capabilities=SampledRect
  SampledRect 37 since=1.0 capabilities=Shader
  GenericPointer 38 since=1.0 capabilities=Addresses
  Int8 39 since=1.0
  InputAttachment 40 since=1.0 capabilities=Shader
  SparseResidency 41 since=1.0 capabilities=Shader
  MinLod 42 since=1.0 capabilities=Shader
  Sampled1D 43 since=1.0
  Image1D 44 since=1.0 capabilities=Sampled1D
  SampledCubeArray 45 since=1.0 capabilities=Shader
  SampledBuffer 46 since=1.0
  ImageBuffer 47 since=1.0 capabilities=SampledBuffer
  ImageMSArray 48 since=1.0 capabilities=Shader
  StorageImageExtendedFormats 49 since=1.0 capabilities=Shader
  ImageQuery 50 since=1.0 capabilities=Shader
  DerivativeControl 51 since=1.0 capabilities=Shader
  InterpolationFunction 52 since=1.0 capabilities=Shader
  TransformFeedback 53 since=1.0 capabilities=Shader
  GeometryStreams 54 since=1.0 capabilities=Geometry
  StorageImageReadWithoutFormat 55 since=1.0 capabilities=Shader
  StorageImageWriteWithoutFormat 56 since=1.0 capabilities=Shader
  MultiViewport 57 since=1.0 capabilities=Geometry
  SubgroupDispatch 58 since=1.1 capabilities=DeviceEnqueue
  NamedBarrier 59 since=1.1 capabilities=Kernel
  PipeStorage 60 since=1.1 capabilities=Pipes
  GroupNonUniform 61 since=1.3
  GroupNonUniformVote 62 since=1.3 capabilities=GroupNonUniform
  GroupNonUniformArithmetic 63 since=1.3 capabilities=GroupNonUniform
  GroupNonUniformBallot 64 since=1.3 capabilities=GroupNonUniform
  GroupNonUniformShuffle 65 since=1.3 capabilities=GroupNonUniform
  GroupNonUniformShuffleRelative 66 since=1.3 capabilities=GroupNonUniform
  GroupNonUniformClustered 67 since=1.3 capabilities=GroupNonUniform
  GroupNonUniformQuad 68 since=1.3 capabilities=GroupNonUniform
  ShaderLayer 69 since=1.5
  ShaderViewportIndex 70 since=1.5
  UniformDecoration 71 since=1.6
  CoreBuiltinsARM 4165 since=never extensions=SPV_ARM_core_builtins
  TileImageColorReadAccessEXT 4166 since=never extensions=SPV_EXT_shader_tile_image
  TileImageDepthReadAccessEXT 4167 since=never extensions=SPV_EXT_shader_tile_image
  TileImageStencilReadAccessEXT 4168 since=never extensions=SPV_EXT_shader_tile_image
  TensorsARM 4174 since=never extensions=SPV_ARM_tensors
  StorageTensorArrayDynamicIndexingARM 4175 since=never extensions=SPV_ARM_tensors
  StorageTensorArrayNonUniformIndexingARM 4176 since=never extensions=SPV_ARM_tensors
  GraphARM 4191 since=never extensions=SPV_ARM_graph
  CooperativeMatrixLayoutsARM 4201 since=never extensions=SPV_ARM_cooperative_matrix_layouts
  Float8EXT 4212 since=never extensions=SPV_EXT_float8
  Float8CooperativeMatrixEXT 4213 since=never capabilities=Float8EXT,CooperativeMatrixKHR extensions=SPV_EXT_float8
  Float6EXT 4228 since=never extensions=SPV_EXT_ocp_microscaling_types
  Float4EXT 4229 since=never extensions=SPV_EXT_ocp_microscaling_types
  Float8UnsignedE8M0EXT 4230 since=never extensions=SPV_EXT_ocp_microscaling_types
  MXInt8EXT 4231 since=never extensions=SPV_EXT_ocp_microscaling_types
  BitcastExtractEXT 4232 since=never extensions=SPV_EXT_ocp_microscaling_types
  FragmentShadingRateKHR 4422 since=never capabilities=Shader extensions=SPV_KHR_fragment_shading_rate
  SubgroupBallotKHR 4423 since=never extensions=SPV_KHR_shader_ballot
  DrawParameters 4427 since=1.3 capabilities=Shader extensions=SPV_KHR_shader_draw_parameters
  WorkgroupMemoryExplicitLayoutKHR 4428 since=never capabilities=Shader extensions=SPV_KHR_workgroup_memory_explicit_layout
  WorkgroupMemoryExplicitLayout8BitAccessKHR 4429 since=never capabilities=WorkgroupMemoryExplicitLayoutKHR extensions=SPV_KHR_workgroup_memory_explicit_layout
  WorkgroupMemoryExplicitLayout16BitAccessKHR 4430 since=never capabilities=WorkgroupMemoryExplicitLayoutKHR extensions=SPV_KHR_workgroup_memory_explicit_layout
  SubgroupVoteKHR 4431 since=never extensions=SPV_KHR_subgroup_vote
  StorageBuffer16BitAccess 4433 since=1.3 extensions=SPV_KHR_16bit_storage aliases=StorageUniformBufferBlock16
  UniformAndStorageBuffer16BitAccess 4434 since=1.3 capabilities=StorageBuffer16BitAccess extensions=SPV_KHR_16bit_storage aliases=StorageUniform16
  StoragePushConstant16 4435 since=1.3 extensions=SPV_KHR_16bit_storage
  StorageInputOutput16 4436 since=1.3 extensions=SPV_KHR_16bit_storage
  DeviceGroup 4437 since=1.3 extensions=SPV_KHR_device_group
  MultiView 4439 since=1.3 capabilities=Shader extensions=SPV_KHR_multiview
  VariablePointersStorageBuffer 4441 since=1.3 capabilities=Shader extensions=SPV_KHR_variable_pointers
  VariablePointers 4442 since=1.3 capabilities=VariablePointersStorageBuffer extensions=SPV_KHR_variable_pointers
  AtomicStorageOps 4445 since=never capabilities=AtomicStorage extensions=SPV_KHR_shader_atomic_counter_ops
  SampleMaskPostDepthCoverage 4447 since=never extensions=SPV_KHR_post_depth_coverage
  StorageBuffer8BitAccess 4448 since=1.5 extensions=SPV_KHR_8bit_storage
  UniformAndStorageBuffer8BitAccess 4449 since=1.5 capabilities=StorageBuffer8BitAccess extensions=SPV_KHR_8bit_storage
  StoragePushConstant8 4450 since=1.5 extensions=SPV_KHR_8bit_storage
  DenormPreserve 4464 since=1.4 extensions=SPV_KHR_float_controls
  DenormFlushToZero 4465 since=1.4 extensions=SPV_KHR_float_controls
  SignedZeroInfNanPreserve 4466 since=1.4 extensions=SPV_KHR_float_controls
  RoundingModeRTE 4467 since=1.4 extensions=SPV_KHR_float_controls
  RoundingModeRTZ 4468 since=1.4 extensions=SPV_KHR_float_controls
  RayQueryProvisionalKHR 4471 since=never capabilities=Shader extensions=SPV_KHR_ray_query
  RayQueryKHR 4472 since=never capabilities=Shader extensions=SPV_KHR_ray_query
  UntypedPointersKHR 4473 since=never extensions=SPV_KHR_untyped_pointers
  RayTraversalPrimitiveCullingKHR 4478 since=never capabilities=RayQueryKHR,RayTracingKHR extensions=SPV_KHR_ray_query,SPV_KHR_ray_tracing
  RayTracingKHR 4479 since=never capabilities=Shader extensions=SPV_KHR_ray_tracing
  TextureSampleWeightedQCOM 4484 since=never extensions=SPV_QCOM_image_processing
  TextureBoxFilterQCOM 4485 since=never extensions=SPV_QCOM_image_processing
  TextureBlockMatchQCOM 4486 since=never extensions=SPV_QCOM_image_processing
  TileShadingQCOM 4495 since=never capabilities=Shader extensions=SPV_QCOM_tile_shading
  CooperativeMatrixConversionQCOM 4496 since=never capabilities=CooperativeMatrixKHR extensions=SPV_QCOM_cooperative_matrix_conversion
  TextureBlockMatch2QCOM 4498 since=never extensions=SPV_QCOM_image_processing2
  MultipleWaitQueuesQCOM 4539 since=never extensions=SPV_QCOM_multiple_wait_queues
  ImageGatherLinearQCOM 4543 since=never extensions=SPV_QCOM_image_processing3
  ImageGatherExtendedModesQCOM 4544 since=never extensions=SPV_QCOM_image_processing3
  Float16ImageAMD 5008 since=never capabilities=Shader extensions=SPV_AMD_gpu_shader_half_float_fetch
  ImageGatherBiasLodAMD 5009 since=never capabilities=Shader extensions=SPV_AMD_texture_gather_bias_lod
  FragmentMaskAMD 5010 since=never capabilities=Shader extensions=SPV_AMD_shader_fragment_mask
  StencilExportEXT 5013 since=never capabilities=Shader extensions=SPV_EXT_shader_stencil_export
  ImageReadWriteLodAMD 5015 since=never capabilities=Shader extensions=SPV_AMD_shader_image_load_store_lod
  Int64ImageEXT 5016 since=never capabilities=Int64 extensions=SPV_EXT_shader_image_int64
  ShaderClockKHR 5055 since=never extensions=SPV_KHR_shader_clock
  ShaderEnqueueAMDX 5067 since=never capabilities=Shader extensions=SPV_AMDX_shader_enqueue
  QuadControlKHR 5087 since=never extensions=SPV_KHR_quad_control
  Int4TypeINTEL 5112 since=never extensions=SPV_INTEL_int4
  Int4CooperativeMatrixINTEL 5114 since=never capabilities=Int4TypeINTEL,CooperativeMatrixKHR extensions=SPV_INTEL_int4
  BFloat16TypeKHR 5116 since=never extensions=SPV_KHR_bfloat16
  BFloat16DotProductKHR 5117 since=never capabilities=BFloat16TypeKHR extensions=SPV_KHR_bfloat16
  BFloat16CooperativeMatrixKHR 5118 since=never capabilities=BFloat16TypeKHR,CooperativeMatrixKHR extensions=SPV_KHR_bfloat16
  AbortKHR 5120 since=never extensions=SPV_KHR_abort
  DescriptorHeapEXT 5128 since=never capabilities=UntypedPointersKHR extensions=SPV_EXT_descriptor_heap
  ConstantDataKHR 5146 since=never extensions=SPV_KHR_constant_data
  PoisonFreezeKHR 5156 since=never extensions=SPV_KHR_poison_freeze
  WeakLinkageAMD 5181 since=never capabilities=Linkage extensions=SPV_AMD_weak_linkage
  SampleMaskOverrideCoverageNV 5249 since=never capabilities=SampleRateShading extensions=SPV_NV_sample_mask_override_coverage
  GeometryShaderPassthroughNV 5251 since=never capabilities=Geometry extensions=SPV_NV_geometry_shader_passthrough
  ShaderViewportIndexLayerEXT 5254 since=never capabilities=MultiViewport extensions=SPV_EXT_shader_viewport_index_layer,SPV_NV_viewport_array2 aliases=ShaderViewportIndexLayerNV
  ShaderViewportMaskNV 5255 since=never capabilities=ShaderViewportIndexLayerEXT extensions=SPV_NV_viewport_array2
  ShaderStereoViewNV 5259 since=never capabilities=ShaderViewportMaskNV extensions=SPV_NV_stereo_view_rendering
  PerViewAttributesNV 5260 since=never capabilities=MultiView extensions=SPV_NVX_multiview_per_view_attributes
  FragmentFullyCoveredEXT 5265 since=never capabilities=Shader extensions=SPV_EXT_fragment_fully_covered
  MeshShadingNV 5266 since=never capabilities=Shader extensions=SPV_NV_mesh_shader
  ImageFootprintNV 5282 since=never extensions=SPV_NV_shader_image_footprint
  MeshShadingEXT 5283 since=never capabilities=Shader extensions=SPV_EXT_mesh_shader
  FragmentBarycentricKHR 5284 since=never extensions=SPV_NV_fragment_shader_barycentric,SPV_KHR_fragment_shader_barycentric aliases=FragmentBarycentricNV
  ComputeDerivativeGroupQuadsKHR 5288 since=never capabilities=Shader extensions=SPV_NV_compute_shader_derivatives,SPV_KHR_compute_shader_derivatives aliases=ComputeDerivativeGroupQuadsNV
  FragmentDensityEXT 5291 since=never capabilities=Shader extensions=SPV_EXT_fragment_invocation_density,SPV_NV_shading_rate aliases=ShadingRateNV
  GroupNonUniformPartitionedEXT 5297 since=never extensions=SPV_NV_shader_subgroup_partitioned,SPV_EXT_shader_subgroup_partitioned aliases=GroupNonUniformPartitionedNV
  ShaderNonUniform 5301 since=1.5 capabilities=Shader extensions=SPV_EXT_descriptor_indexing aliases=ShaderNonUniformEXT
  RuntimeDescriptorArray 5302 since=1.5 capabilities=Shader extensions=SPV_EXT_descriptor_indexing aliases=RuntimeDescriptorArrayEXT
  InputAttachmentArrayDynamicIndexing 5303 since=1.5 capabilities=InputAttachment extensions=SPV_EXT_descriptor_indexing aliases=InputAttachmentArrayDynamicIndexingEXT
  UniformTexelBufferArrayDynamicIndexing 5304 since=1.5 capabilities=SampledBuffer extensions=SPV_EXT_descriptor_indexing aliases=UniformTexelBufferArrayDynamicIndexingEXT
  StorageTexelBufferArrayDynamicIndexing 5305 since=1.5 capabilities=ImageBuffer extensions=SPV_EXT_descriptor_indexing aliases=StorageTexelBufferArrayDynamicIndexingEXT
  UniformBufferArrayNonUniformIndexing 5306 since=1.5 capabilities=ShaderNonUniform extensions=SPV_EXT_descriptor_indexing aliases=UniformBufferArrayNonUniformIndexingEXT
  SampledImageArrayNonUniformIndexing 5307 since=1.5 capabilities=ShaderNonUniform extensions=SPV_EXT_descriptor_indexing aliases=SampledImageArrayNonUniformIndexingEXT
  StorageBufferArrayNonUniformIndexing 5308 since=1.5 capabilities=ShaderNonUniform extensions=SPV_EXT_descriptor_indexing aliases=StorageBufferArrayNonUniformIndexingEXT
  StorageImageArrayNonUniformIndexing 5309 since=1.5 capabilities=ShaderNonUniform extensions=SPV_EXT_descriptor_indexing aliases=StorageImageArrayNonUniformIndexingEXT
  InputAttachmentArrayNonUniformIndexing 5310 since=1.5 capabilities=InputAttachment,ShaderNonUniform extensions=SPV_EXT_descriptor_indexing aliases=InputAttachmentArrayNonUniformIndexingEXT
  UniformTexelBufferArrayNonUniformIndexing 5311 since=1.5 capabilities=SampledBuffer,ShaderNonUniform extensions=SPV_EXT_descriptor_indexing aliases=UniformTexelBufferArrayNonUniformIndexingEXT
  StorageTexelBufferArrayNonUniformIndexing 5312 since=1.5 capabilities=ImageBuffer,ShaderNonUniform extensions=SPV_EXT_descriptor_indexing aliases=StorageTexelBufferArrayNonUniformIndexingEXT
  RayTracingPositionFetchKHR 5336 since=never capabilities=Shader extensions=SPV_KHR_ray_tracing_position_fetch
  RayTracingNV 5340 since=never capabilities=Shader extensions=SPV_NV_ray_tracing
  RayTracingMotionBlurNV 5341 since=never capabilities=Shader extensions=SPV_NV_ray_tracing_motion_blur
  VulkanMemoryModel 5345 since=1.5 extensions=SPV_KHR_vulkan_memory_model aliases=VulkanMemoryModelKHR
  VulkanMemoryModelDeviceScope 5346 since=1.5 extensions=SPV_KHR_vulkan_memory_model aliases=VulkanMemoryModelDeviceScopeKHR
  PhysicalStorageBufferAddresses 5347 since=1.5 capabilities=Shader extensions=SPV_EXT_physical_storage_buffer,SPV_KHR_physical_storage_buffer aliases=PhysicalStorageBufferAddressesEXT
  ComputeDerivativeGroupLinearKHR 5350 since=never capabilities=Shader extensions=SPV_NV_compute_shader_derivatives,SPV_KHR_compute_shader_derivatives aliases=ComputeDerivativeGroupLinearNV
  RayTracingProvisionalKHR 5353 since=never capabilities=Shader extensions=SPV_KHR_ray_tracing
  CooperativeMatrixNV 5357 since=never capabilities=Shader extensions=SPV_NV_cooperative_matrix
  FragmentShaderSampleInterlockEXT 5363 since=never capabilities=Shader extensions=SPV_EXT_fragment_shader_interlock
  FragmentShaderShadingRateInterlockEXT 5372 since=never capabilities=Shader extensions=SPV_EXT_fragment_shader_interlock
  ShaderSMBuiltinsNV 5373 since=never capabilities=Shader extensions=SPV_NV_shader_sm_builtins
  FragmentShaderPixelInterlockEXT 5378 since=never capabilities=Shader extensions=SPV_EXT_fragment_shader_interlock
  DemoteToHelperInvocation 5379 since=1.6 capabilities=Shader extensions=SPV_EXT_demote_to_helper_invocation aliases=DemoteToHelperInvocationEXT
  DisplacementMicromapNV 5380 since=never capabilities=Shader extensions=SPV_NV_displacement_micromap
  RayTracingOpacityMicromapKHR 5381 since=never capabilities=Shader extensions=SPV_KHR_opacity_micromap,SPV_EXT_opacity_micromap aliases=RayTracingOpacityMicromapEXT
  ShaderInvocationReorderNV 5383 since=never capabilities=RayTracingKHR extensions=SPV_NV_shader_invocation_reorder
  ShaderInvocationReorderEXT 5388 since=never capabilities=RayTracingKHR extensions=SPV_EXT_shader_invocation_reorder
  BindlessTextureNV 5390 since=never extensions=SPV_NV_bindless_texture
  RayQueryPositionFetchKHR 5391 since=never capabilities=Shader extensions=SPV_KHR_ray_tracing_position_fetch
  CooperativeVectorNV 5394 since=never extensions=SPV_NV_cooperative_vector
  AtomicFloat16VectorNV 5404 since=never extensions=SPV_NV_shader_atomic_fp16_vector
  RayTracingDisplacementMicromapNV 5409 since=never capabilities=RayTracingKHR extensions=SPV_NV_displacement_micromap
  RawAccessChainsNV 5414 since=never extensions=SPV_NV_raw_access_chains
  RayTracingSpheresGeometryNV 5418 since=never extensions=SPV_NV_linear_swept_spheres
  RayTracingLinearSweptSpheresGeometryNV 5419 since=never extensions=SPV_NV_linear_swept_spheres
  PushConstantBanksNV 5423 since=never capabilities=Shader extensions=SPV_NV_push_constant_bank
  LongVectorEXT 5425 since=never extensions=SPV_EXT_long_vector
  Shader64BitIndexingEXT 5426 since=never extensions=SPV_EXT_shader_64bit_indexing
  CooperativeMatrixConversionsEXT 5429 since=never extensions=SPV_EXT_cooperative_matrix_maintenance1
  CooperativeMatrixReductionsEXT 5430 since=never extensions=SPV_EXT_cooperative_matrix_maintenance1,SPV_NV_cooperative_matrix2 aliases=CooperativeMatrixReductionsNV
  CooperativeMatrixConversionsNV 5431 since=never extensions=SPV_NV_cooperative_matrix2
  CooperativeMatrixPerElementOperationsEXT 5432 since=never extensions=SPV_EXT_cooperative_matrix_maintenance1,SPV_NV_cooperative_matrix2 aliases=CooperativeMatrixPerElementOperationsNV
  CooperativeMatrixTensorAddressingNV 5433 since=never extensions=SPV_NV_cooperative_matrix2
  CooperativeMatrixBlockLoadsNV 5434 since=never extensions=SPV_NV_cooperative_matrix2
  CooperativeVectorTrainingNV 5435 since=never extensions=SPV_NV_cooperative_vector
  RayTracingClusterAccelerationStructureNV 5437 since=never capabilities=RayTracingKHR extensions=SPV_NV_cluster_acceleration_structure
  CooperativeMatrixGetCoordinateEXT 5438 since=never extensions=SPV_EXT_cooperative_matrix_maintenance1
  TensorAddressingNV 5439 since=never extensions=SPV_NV_tensor_addressing
  CooperativeMatrixDecodeVectorNV 5447 since=never capabilities=CooperativeMatrixBlockLoadsNV extensions=SPV_NV_cooperative_matrix_decode_vector
  SubgroupShuffleINTEL 5568 since=never extensions=SPV_INTEL_subgroups
  SubgroupBufferBlockIOINTEL 5569 since=never extensions=SPV_INTEL_subgroups
  SubgroupImageBlockIOINTEL 5570 since=never extensions=SPV_INTEL_subgroups
  SubgroupImageMediaBlockIOINTEL 5579 since=never extensions=SPV_INTEL_media_block_io
  RoundToInfinityINTEL 5582 since=never extensions=SPV_INTEL_float_controls2
  FloatingPointModeINTEL 5583 since=never extensions=SPV_INTEL_float_controls2
  IntegerFunctions2INTEL 5584 since=never extensions=SPV_INTEL_shader_integer_functions2
  FunctionPointersINTEL 5603 since=never extensions=SPV_INTEL_function_pointers
  IndirectReferencesINTEL 5604 since=never extensions=SPV_INTEL_function_pointers
  AsmINTEL 5606 since=never extensions=SPV_INTEL_inline_assembly
  AtomicFloat32MinMaxEXT 5612 since=never extensions=SPV_EXT_shader_atomic_float_min_max
  AtomicFloat64MinMaxEXT 5613 since=never extensions=SPV_EXT_shader_atomic_float_min_max
  AtomicFloat16MinMaxEXT 5616 since=never extensions=SPV_EXT_shader_atomic_float_min_max
  VectorComputeINTEL 5617 since=never capabilities=VectorAnyINTEL extensions=SPV_INTEL_vector_compute
  VectorAnyINTEL 5619 since=never extensions=SPV_INTEL_vector_compute
  ExpectAssumeKHR 5629 since=never extensions=SPV_KHR_expect_assume
  SubgroupAvcMotionEstimationINTEL 5696 since=never extensions=SPV_INTEL_device_side_avc_motion_estimation
  SubgroupAvcMotionEstimationIntraINTEL 5697 since=never extensions=SPV_INTEL_device_side_avc_motion_estimation
  SubgroupAvcMotionEstimationChromaINTEL 5698 since=never extensions=SPV_INTEL_device_side_avc_motion_estimation
  VariableLengthArrayINTEL 5817 since=never extensions=SPV_INTEL_variable_length_array
  FunctionFloatControlINTEL 5821 since=never extensions=SPV_INTEL_float_controls2
  FPGAMemoryAttributesALTERA 5824 since=never extensions=SPV_ALTERA_fpga_memory_attributes,SPV_INTEL_fpga_memory_attributes aliases=FPGAMemoryAttributesINTEL
  FPFastMathModeINTEL 5837 since=never capabilities=Kernel extensions=SPV_INTEL_fp_fast_math_mode
  ArbitraryPrecisionIntegersALTERA 5844 since=never extensions=SPV_ALTERA_arbitrary_precision_integers,SPV_INTEL_arbitrary_precision_integers aliases=ArbitraryPrecisionIntegersINTEL
  ArbitraryPrecisionFloatingPointALTERA 5845 since=never extensions=SPV_ALTERA_arbitrary_precision_floating_point,SPV_INTEL_arbitrary_precision_floating_point aliases=ArbitraryPrecisionFloatingPointINTEL
  UnstructuredLoopControlsINTEL 5886 since=never extensions=SPV_INTEL_unstructured_loop_controls
  FPGALoopControlsALTERA 5888 since=never extensions=SPV_ALTERA_fpga_loop_controls,SPV_INTEL_fpga_loop_controls aliases=FPGALoopControlsINTEL
  KernelAttributesINTEL 5892 since=never extensions=SPV_INTEL_kernel_attributes
  FPGAKernelAttributesINTEL 5897 since=never extensions=SPV_INTEL_kernel_attributes
  FPGAMemoryAccessesALTERA 5898 since=never extensions=SPV_ALTERA_fpga_memory_accesses,SPV_INTEL_fpga_memory_accesses aliases=FPGAMemoryAccessesINTEL
  FPGAClusterAttributesALTERA 5904 since=never extensions=SPV_ALTERA_fpga_cluster_attributes,SPV_INTEL_fpga_cluster_attributes aliases=FPGAClusterAttributesINTEL
  LoopFuseALTERA 5906 since=never extensions=SPV_ALTERA_loop_fuse,SPV_INTEL_loop_fuse aliases=LoopFuseINTEL
  FPGADSPControlALTERA 5908 since=never extensions=SPV_ALTERA_fpga_dsp_control,SPV_INTEL_fpga_dsp_control aliases=FPGADSPControlINTEL
  MemoryAccessAliasingINTEL 5910 since=never extensions=SPV_INTEL_memory_access_aliasing
  FPGAInvocationPipeliningAttributesALTERA 5916 since=never extensions=SPV_ALTERA_fpga_invocation_pipelining_attributes,SPV_INTEL_fpga_invocation_pipelining_attributes aliases=FPGAInvocationPipeliningAttributesINTEL
  FPGABufferLocationALTERA 5920 since=never extensions=SPV_ALTERA_fpga_buffer_location,SPV_INTEL_fpga_buffer_location aliases=FPGABufferLocationINTEL
  ArbitraryPrecisionFixedPointALTERA 5922 since=never extensions=SPV_ALTERA_arbitrary_precision_fixed_point,SPV_INTEL_arbitrary_precision_fixed_point aliases=ArbitraryPrecisionFixedPointINTEL
  USMStorageClassesALTERA 5935 since=never extensions=SPV_ALTERA_usm_storage_classes,SPV_INTEL_usm_storage_classes aliases=USMStorageClassesINTEL
  RuntimeAlignedAttributeALTERA 5939 since=never extensions=SPV_ALTERA_runtime_aligned,SPV_INTEL_runtime_aligned aliases=RuntimeAlignedAttributeINTEL
  IOPipesALTERA 5943 since=never extensions=SPV_ALTERA_io_pipes,SPV_INTEL_io_pipes aliases=IOPipesINTEL
  BlockingPipesALTERA 5945 since=never extensions=SPV_ALTERA_blocking_pipes,SPV_INTEL_blocking_pipes aliases=BlockingPipesINTEL
  FPGARegALTERA 5948 since=never extensions=SPV_ALTERA_fpga_reg,SPV_INTEL_fpga_reg aliases=FPGARegINTEL
  DotProductInputAll 6016 since=1.6 extensions=SPV_KHR_integer_dot_product aliases=DotProductInputAllKHR
  DotProductInput4x8Bit 6017 since=1.6 capabilities=Int8 extensions=SPV_KHR_integer_dot_product aliases=DotProductInput4x8BitKHR
  DotProductInput4x8BitPacked 6018 since=1.6 extensions=SPV_KHR_integer_dot_product aliases=DotProductInput4x8BitPackedKHR
  DotProduct 6019 since=1.6 extensions=SPV_KHR_integer_dot_product aliases=DotProductKHR
  RayCullMaskKHR 6020 since=never extensions=SPV_KHR_ray_cull_mask
  CooperativeMatrixKHR 6022 since=never extensions=SPV_KHR_cooperative_matrix
  ReplicatedCompositesEXT 6024 since=never extensions=SPV_EXT_replicated_composites
  BitInstructions 6025 since=never extensions=SPV_KHR_bit_instructions
  GroupNonUniformRotateKHR 6026 since=never capabilities=GroupNonUniform extensions=SPV_KHR_subgroup_rotate
  FloatControls2 6029 since=never extensions=SPV_KHR_float_controls2
  FMAKHR 6030 since=never extensions=SPV_KHR_fma
  RayTracingOpacityMicromapExecutionModeKHR 6032 since=never capabilities=Shader extensions=SPV_KHR_opacity_micromap
  AtomicFloat32AddEXT 6033 since=never extensions=SPV_EXT_shader_atomic_float_add
  AtomicFloat64AddEXT 6034 since=never extensions=SPV_EXT_shader_atomic_float_add
  LongCompositesINTEL 6089 since=never extensions=SPV_INTEL_long_composites
  OptNoneEXT 6094 since=never extensions=SPV_EXT_optnone,SPV_INTEL_optnone aliases=OptNoneINTEL
  AtomicFloat16AddEXT 6095 since=never extensions=SPV_EXT_shader_atomic_float16_add
  DebugInfoModuleINTEL 6114 since=never extensions=SPV_INTEL_debug_module
  BFloat16ConversionINTEL 6115 since=never extensions=SPV_INTEL_bfloat16_conversion
  SplitBarrierEXT 6141 since=never extensions=SPV_EXT_split_barrier,SPV_INTEL_split_barrier aliases=SplitBarrierINTEL
  ArithmeticFenceEXT 6144 since=never extensions=SPV_EXT_arithmetic_fence
  FPGAClusterAttributesV2ALTERA 6150 since=never capabilities=FPGAClusterAttributesALTERA extensions=SPV_ALTERA_fpga_cluster_attributes,SPV_INTEL_fpga_cluster_attributes aliases=FPGAClusterAttributesV2INTEL
  FPGAKernelAttributesv2INTEL 6161 since=never capabilities=FPGAKernelAttributesINTEL extensions=SPV_INTEL_kernel_attributes
  TaskSequenceALTERA 6162 since=never extensions=SPV_ALTERA_task_sequence,SPV_INTEL_task_sequence aliases=TaskSequenceINTEL
  FPMaxErrorINTEL 6169 since=never extensions=SPV_INTEL_fp_max_error
  FPGALatencyControlALTERA 6171 since=never extensions=SPV_ALTERA_fpga_latency_control,SPV_INTEL_fpga_latency_control aliases=FPGALatencyControlINTEL
  FPGAArgumentInterfacesALTERA 6174 since=never extensions=SPV_ALTERA_fpga_argument_interfaces,SPV_INTEL_fpga_argument_interfaces aliases=FPGAArgumentInterfacesINTEL
  GlobalVariableHostAccessINTEL 6187 since=never extensions=SPV_INTEL_global_variable_host_access
  GlobalVariableFPGADecorationsALTERA 6189 since=never extensions=SPV_ALTERA_global_variable_fpga_decorations,SPV_INTEL_global_variable_fpga_decorations aliases=GlobalVariableFPGADecorationsINTEL
  SubgroupBufferPrefetchINTEL 6220 since=never extensions=SPV_INTEL_subgroup_buffer_prefetch
  Subgroup2DBlockIOINTEL 6228 since=never extensions=SPV_INTEL_2d_block_io
  Subgroup2DBlockTransformINTEL 6229 since=never capabilities=Subgroup2DBlockIOINTEL extensions=SPV_INTEL_2d_block_io
  Subgroup2DBlockTransposeINTEL 6230 since=never capabilities=Subgroup2DBlockIOINTEL extensions=SPV_INTEL_2d_block_io
  SubgroupMatrixMultiplyAccumulateINTEL 6236 since=never extensions=SPV_INTEL_subgroup_matrix_multiply_accumulate
  TernaryBitwiseFunctionINTEL 6241 since=never extensions=SPV_INTEL_ternary_bitwise_function
  UntypedVariableLengthArrayINTEL 6243 since=never capabilities=VariableLengthArrayINTEL,UntypedPointersKHR extensions=SPV_INTEL_variable_length_array
  SpecConditionalINTEL 6245 since=never extensions=SPV_INTEL_function_variants
  FunctionVariantsINTEL 6246 since=never capabilities=SpecConditionalINTEL extensions=SPV_INTEL_function_variants
  PredicatedIOINTEL 6257 since=never extensions=SPV_INTEL_predicated_io
  RoundedDivideSqrtINTEL 6265 since=never extensions=SPV_INTEL_rounded_divide_sqrt
  GroupUniformArithmeticKHR 6400 since=never extensions=SPV_KHR_uniform_group_instructions
  TensorFloat32RoundingINTEL 6425 since=never extensions=SPV_INTEL_tensor_float32_conversion
  MaskedGatherScatterINTEL 6427 since=never extensions=SPV_INTEL_masked_gather_scatter
  CacheControlsINTEL 6441 since=never extensions=SPV_INTEL_cache_controls
  RegisterLimitsINTEL 6460 since=never extensions=SPV_INTEL_maximum_registers
  BindlessImagesINTEL 6528 since=never extensions=SPV_INTEL_bindless_images
  DotProductFloat16AccFloat32VALVE 6912 since=never capabilities=Float16 extensions=SPV_VALVE_mixed_float_dot_product
  DotProductFloat16AccFloat16VALVE 6913 since=never capabilities=Float16 extensions=SPV_VALVE_mixed_float_dot_product
  DotProductBFloat16AccVALVE 6914 since=never capabilities=BFloat16TypeKHR extensions=SPV_VALVE_mixed_float_dot_product
  DotProductFloat8AccFloat32VALVE 6915 since=never capabilities=Float8EXT extensions=SPV_VALVE_mixed_float_dot_product
  IntrinsicSAMSUNG 7041 since=never extensions=SPV_SAMSUNG_intrinsic

kind RayQueryIntersection ValueEnum
  RayQueryCandidateIntersectionKHR 0 since=never capabilities=RayQueryKHR
  RayQueryCommittedIntersectionKHR 1 since=never capabilities=RayQueryKHR

kind RayQueryCommittedIntersectionType ValueEnum
  RayQueryCommittedIntersectionNoneKHR 0 since=never capabilities=RayQueryKHR
  RayQueryCommittedIntersectionTriangleKHR 1 since=never capabilities=RayQueryKHR
  RayQueryCommittedIntersectionGeneratedKHR 2 since=never capabilities=RayQueryKHR

kind RayQueryCandidateIntersectionType ValueEnum
  RayQueryCandidateIntersectionTriangleKHR 0 since=never capabilities=RayQueryKHR
  RayQueryCandidateIntersectionAABBKHR 1 since=never capabilities=RayQueryKHR

kind PackedVectorFormat ValueEnum
  PackedVectorFormat4x8Bit 0 since=1.6 extensions=SPV_KHR_integer_dot_product aliases=PackedVectorFormat4x8BitKHR

kind CooperativeMatrixOperands BitEnum
  NoneKHR 0x0000 since=never
  MatrixASignedComponentsKHR 0x0001 since=never
  MatrixBSignedComponentsKHR 0x0002 since=never
  MatrixCSignedComponentsKHR 0x0004 since=never
  MatrixResultSignedComponentsKHR 0x0008 since=never
  SaturatingAccumulationKHR 0x0010 since=never

kind CooperativeMatrixLayout ValueEnum
  RowMajorKHR 0 since=never
  ColumnMajorKHR 1 since=never
  RowBlockedInterleavedARM 4202 since=never capabilities=CooperativeMatrixLayoutsARM
  ColumnBlockedInterleavedARM 4203 since=never capabilities=CooperativeMatrixLayoutsARM

kind CooperativeMatrixUse ValueEnum
  MatrixAKHR 0 since=never
  MatrixBKHR 1 since=never
  MatrixAccumulatorKHR 2 since=never

kind CooperativeMatrixReduce BitEnum
  Row 0x0001 since=never
  Column 0x0002 since=never
  2x2 0x0004 since=never

kind TensorClampMode ValueEnum
  Undefined 0 since=never
  Constant 1 since=never
  ClampToEdge 2 since=never
  Repeat 3 since=never
  RepeatMirrored 4 since=never

kind TensorAddressingOperands BitEnum
  None 0x0000 since=never
  TensorView 0x0001 since=never capabilities=CooperativeMatrixTensorAddressingNV
    IdRef
  DecodeFunc 0x0002 since=never capabilities=CooperativeMatrixBlockLoadsNV
    IdRef
  DecodeVectorFunc 0x0004 since=never capabilities=CooperativeMatrixDecodeVectorNV
    IdRef

kind InitializationModeQualifier ValueEnum
  InitOnDeviceReprogramALTERA 0 since=never capabilities=GlobalVariableFPGADecorationsALTERA aliases=InitOnDeviceReprogramINTEL
  InitOnDeviceResetALTERA 1 since=never capabilities=GlobalVariableFPGADecorationsALTERA aliases=InitOnDeviceResetINTEL

kind LoadCacheControl ValueEnum
  UncachedINTEL 0 since=never capabilities=CacheControlsINTEL
  CachedINTEL 1 since=never capabilities=CacheControlsINTEL
  StreamingINTEL 2 since=never capabilities=CacheControlsINTEL
  InvalidateAfterReadINTEL 3 since=never capabilities=CacheControlsINTEL
  ConstCachedINTEL 4 since=never capabilities=CacheControlsINTEL

kind StoreCacheControl ValueEnum
  UncachedINTEL 0 since=never capabilities=CacheControlsINTEL
  WriteThroughINTEL 1 since=never capabilities=CacheControlsINTEL
  WriteBackINTEL 2 since=never capabilities=CacheControlsINTEL
  StreamingINTEL 3 since=never capabilities=CacheControlsINTEL

kind NamedMaximumNumberOfRegisters ValueEnum
  AutoINTEL 0 since=never capabilities=RegisterLimitsINTEL

kind MatrixMultiplyAccumulateOperands BitEnum
  None 0x0 since=never
  MatrixASignedComponentsINTEL 0x1 since=never
  MatrixBSignedComponentsINTEL 0x2 since=never
  MatrixCBFloat16INTEL 0x4 since=never
  MatrixResultBFloat16INTEL 0x8 since=never
  MatrixAPackedInt8INTEL 0x10 since=never
  MatrixBPackedInt8INTEL 0x20 since=never
  MatrixAPackedInt4INTEL 0x40 since=never
  MatrixBPackedInt4INTEL 0x80 since=never
  MatrixATF32INTEL 0x100 since=never
  MatrixBTF32INTEL 0x200 since=never
  MatrixAPackedFloat16INTEL 0x400 since=never
  MatrixBPackedFloat16INTEL 0x800 since=never
  MatrixAPackedBFloat16INTEL 0x1000 since=never
  MatrixBPackedBFloat16INTEL 0x2000 since=never

kind FPEncoding ValueEnum
  BFloat16KHR 0 since=never capabilities=BFloat16TypeKHR
  Float8E4M3EXT 4214 since=never capabilities=Float8EXT
  Float8E5M2EXT 4215 since=never capabilities=Float8EXT
  Float6E2M3EXT 4223 since=never capabilities=Float6EXT
  Float6E3M2EXT 4224 since=never capabilities=Float6EXT
  Float4E2M1EXT 4225 since=never capabilities=Float4EXT
  Float8UnsignedE8M0EXT 4226 since=never capabilities=Float8UnsignedE8M0EXT
  MXInt8EXT 4227 since=never capabilities=MXInt8EXT

kind CooperativeVectorMatrixLayout ValueEnum
  RowMajorNV 0 since=never
  ColumnMajorNV 1 since=never
  InferencingOptimalNV 2 since=never
  TrainingOptimalNV 3 since=never

kind ComponentType ValueEnum
  Float16NV 0 since=never
  Float32NV 1 since=never
  Float64NV 2 since=never
  SignedInt8NV 3 since=never
  SignedInt16NV 4 since=never
  SignedInt32NV 5 since=never
  SignedInt64NV 6 since=never
  UnsignedInt8NV 7 since=never
  UnsignedInt16NV 8 since=never
  UnsignedInt32NV 9 since=never
  UnsignedInt64NV 10 since=never
  SignedInt8PackedNV 1000491000 since=never
  UnsignedInt8PackedNV 1000491001 since=never
  FloatE4M3NV 1000491002 since=never
  FloatE5M2NV 1000491003 since=never

kind GatherModes ValueEnum
  Gather4x1QCOM 0 since=never
  GatherDQCOM 1 since=never
  GatherH2QCOM 2 since=never
  GatherV2QCOM 3 since=never

kind IdResultType Id

kind IdResult Id

kind IdMemorySemantics Id

kind IdScope Id

kind IdRef Id

kind LiteralInteger Literal

kind LiteralString Literal

kind LiteralFloat Literal

kind LiteralContextDependentNumber Literal

kind LiteralExtInstInteger Literal

kind LiteralSpecConstantOpInteger Literal

kind PairLiteralIntegerIdRef Composite

kind PairIdRefLiteralInteger Composite

kind PairIdRefIdRef Composite

kind TensorOperands BitEnum
  NoneARM 0x0000 since=never capabilities=TensorsARM
  NontemporalARM 0x0001 since=never capabilities=TensorsARM
  OutOfBoundsValueARM 0x0002 since=never capabilities=TensorsARM
    IdRef
  MakeElementAvailableARM 0x0004 since=never capabilities=TensorsARM
    IdRef
  MakeElementVisibleARM 0x0008 since=never capabilities=TensorsARM
    IdRef
  NonPrivateElementARM 0x0010 since=never capabilities=TensorsARM
