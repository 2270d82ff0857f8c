// Generated from spec/vulkan/ by `cargo xtask codegen`. Do not edit.
use super::*;
use crate::spirv::{ExecutionMode, ExecutionModel, Op, StorageClass};

pub(super) static CAPABILITIES: &[(&str, &[Support])] = &[
    ("AbortKHR", &[Support::Has(Key(214))]),
    ("AtomicFloat16AddEXT", &[Support::Has(Key(23)), Support::Has(Key(24))]),
    ("AtomicFloat16MinMaxEXT", &[Support::Has(Key(30)), Support::Has(Key(31))]),
    ("AtomicFloat16VectorNV", &[Support::Has(Key(37))]),
    ("AtomicFloat32AddEXT", &[Support::Has(Key(25)), Support::Has(Key(26)), Support::Has(Key(27))]),
    ("AtomicFloat32MinMaxEXT", &[Support::Has(Key(32)), Support::Has(Key(33)), Support::Has(Key(34))]),
    ("AtomicFloat64AddEXT", &[Support::Has(Key(28)), Support::Has(Key(29))]),
    ("AtomicFloat64MinMaxEXT", &[Support::Has(Key(35)), Support::Has(Key(36))]),
    ("BFloat16CooperativeMatrixKHR", &[Support::Has(Key(177))]),
    ("BFloat16DotProductKHR", &[Support::Has(Key(176))]),
    ("BFloat16TypeKHR", &[Support::Has(Key(175))]),
    ("BitcastExtractEXT", &[Support::Has(Key(215)), Support::Has(Key(216))]),
    ("ClipDistance", &[Support::Has(Key(46))]),
    ("ClusterCullingShadingHUAWEI", &[Support::Has(Key(163))]),
    ("ComputeDerivativeGroupLinearKHR", &[Support::Has(Key(123))]),
    ("ComputeDerivativeGroupQuadsKHR", &[Support::Has(Key(122))]),
    ("ConstantDataKHR", &[Support::Has(Key(213))]),
    ("CooperativeMatrixBlockLoadsNV", &[Support::Has(Key(184))]),
    ("CooperativeMatrixConversionQCOM", &[Support::Has(Key(169))]),
    ("CooperativeMatrixConversionsEXT", &[Support::Has(Key(220))]),
    ("CooperativeMatrixConversionsNV", &[Support::Has(Key(182))]),
    ("CooperativeMatrixDecodeVectorNV", &[Support::Has(Key(185))]),
    ("CooperativeMatrixGetCoordinateEXT", &[Support::Has(Key(222))]),
    ("CooperativeMatrixKHR", &[Support::Has(Key(168))]),
    ("CooperativeMatrixNV", &[Support::Has(Key(137))]),
    ("CooperativeMatrixPerElementOperationsEXT", &[Support::Has(Key(221))]),
    ("CooperativeMatrixPerElementOperationsNV", &[Support::Has(Key(183))]),
    ("CooperativeMatrixReductionsEXT", &[Support::Has(Key(219))]),
    ("CooperativeMatrixReductionsNV", &[Support::Has(Key(181))]),
    ("CooperativeMatrixTensorAddressingNV", &[Support::Has(Key(180))]),
    ("CooperativeVectorNV", &[Support::Has(Key(189))]),
    ("CooperativeVectorTrainingNV", &[Support::Has(Key(190))]),
    ("CoreBuiltinsARM", &[Support::Has(Key(161))]),
    ("CullDistance", &[Support::Has(Key(47))]),
    ("DemoteToHelperInvocation", &[Support::Has(Key(143))]),
    ("DenormFlushToZero", &[Support::Has(Key(110)), Support::Has(Key(111)), Support::Has(Key(112))]),
    ("DenormPreserve", &[Support::Has(Key(107)), Support::Has(Key(108)), Support::Has(Key(109))]),
    ("DerivativeControl", &[Support::Has(Key(15))]),
    ("DescriptorHeapEXT", &[Support::Has(Key(208))]),
    ("DeviceGroup", &[Support::Has(Key(60)), Support::Has(Key(61))]),
    ("DotProduct", &[Support::Has(Key(150))]),
    ("DotProductBFloat16AccVALVE", &[Support::Has(Key(211))]),
    ("DotProductFloat16AccFloat16VALVE", &[Support::Has(Key(210))]),
    ("DotProductFloat16AccFloat32VALVE", &[Support::Has(Key(209))]),
    ("DotProductFloat8AccFloat32VALVE", &[Support::Has(Key(212))]),
    ("DotProductInput4x8Bit", &[Support::Has(Key(150))]),
    ("DotProductInput4x8BitPacked", &[Support::Has(Key(150))]),
    ("DotProductInputAll", &[Support::Has(Key(150))]),
    ("DrawParameters", &[Support::Has(Key(57)), Support::Has(Key(58))]),
    ("ExpectAssumeKHR", &[Support::Has(Key(172))]),
    ("FMAKHR", &[Support::Has(Key(203)), Support::Has(Key(204)), Support::Has(Key(205))]),
    ("Float16", &[Support::Has(Key(99)), Support::Has(Key(100))]),
    ("Float4EXT", &[Support::Has(Key(215))]),
    ("Float64", &[Support::Has(Key(18))]),
    ("Float6EXT", &[Support::Has(Key(216))]),
    ("Float8CooperativeMatrixEXT", &[Support::Has(Key(200))]),
    ("Float8EXT", &[Support::Has(Key(199))]),
    ("Float8UnsignedE8M0EXT", &[Support::Has(Key(217))]),
    ("FloatControls2", &[Support::Has(Key(173))]),
    ("FragmentBarycentricKHR", &[Support::Has(Key(151))]),
    ("FragmentDensityEXT", &[Support::Has(Key(134)), Support::Has(Key(135))]),
    ("FragmentFullyCoveredEXT", &[Support::Has(Key(98))]),
    ("FragmentMaskAMD", &[Support::Has(Key(70))]),
    ("FragmentShaderPixelInterlockEXT", &[Support::Has(Key(141))]),
    ("FragmentShaderSampleInterlockEXT", &[Support::Has(Key(140))]),
    ("FragmentShaderShadingRateInterlockEXT", &[Support::Has(Key(142)), Support::Has(Key(135))]),
    ("FragmentShadingRateKHR", &[Support::Has(Key(144)), Support::Has(Key(145)), Support::Has(Key(146))]),
    ("Geometry", &[Support::Has(Key(16))]),
    ("GeometryPointSize", &[Support::Has(Key(39))]),
    ("GeometryShaderPassthroughNV", &[Support::Has(Key(72))]),
    ("GeometryStreams", &[Support::Has(Key(133))]),
    ("GraphARM", &[Support::Has(Key(201))]),
    ("GroupNonUniform", &[Support::Flag(Key(82), "VK_SUBGROUP_FEATURE_BASIC_BIT")]),
    ("GroupNonUniformArithmetic", &[Support::Flag(Key(82), "VK_SUBGROUP_FEATURE_ARITHMETIC_BIT")]),
    ("GroupNonUniformBallot", &[Support::Flag(Key(82), "VK_SUBGROUP_FEATURE_BALLOT_BIT")]),
    ("GroupNonUniformClustered", &[Support::Flag(Key(82), "VK_SUBGROUP_FEATURE_CLUSTERED_BIT")]),
    ("GroupNonUniformPartitionedEXT", &[Support::Has(Key(83)), Support::Flag(Key(82), "VK_SUBGROUP_FEATURE_PARTITIONED_BIT_NV")]),
    ("GroupNonUniformQuad", &[Support::Flag(Key(82), "VK_SUBGROUP_FEATURE_QUAD_BIT")]),
    ("GroupNonUniformRotateKHR", &[Support::Has(Key(171))]),
    ("GroupNonUniformShuffle", &[Support::Flag(Key(82), "VK_SUBGROUP_FEATURE_SHUFFLE_BIT")]),
    ("GroupNonUniformShuffleRelative", &[Support::Flag(Key(82), "VK_SUBGROUP_FEATURE_SHUFFLE_RELATIVE_BIT")]),
    ("GroupNonUniformVote", &[Support::Flag(Key(82), "VK_SUBGROUP_FEATURE_VOTE_BIT")]),
    ("Image1D", &[Support::Has(Key(15))]),
    ("ImageBuffer", &[Support::Has(Key(15))]),
    ("ImageCubeArray", &[Support::Has(Key(48))]),
    ("ImageFootprintNV", &[Support::Has(Key(124))]),
    ("ImageGatherBiasLodAMD", &[Support::Has(Key(69))]),
    ("ImageGatherExtended", &[Support::Has(Key(40))]),
    ("ImageGatherExtendedModesQCOM", &[Support::Has(Key(157))]),
    ("ImageGatherLinearQCOM", &[Support::Has(Key(156))]),
    ("ImageMSArray", &[Support::Has(Key(41))]),
    ("ImageQuery", &[Support::Has(Key(15))]),
    ("ImageReadWriteLodAMD", &[Support::Has(Key(68))]),
    ("InputAttachment", &[Support::Has(Key(15))]),
    ("InputAttachmentArrayDynamicIndexing", &[Support::Has(Key(88))]),
    ("InputAttachmentArrayNonUniformIndexing", &[Support::Has(Key(95))]),
    ("Int16", &[Support::Has(Key(38))]),
    ("Int64", &[Support::Has(Key(19))]),
    ("Int64Atomics", &[Support::Has(Key(20)), Support::Has(Key(21)), Support::Has(Key(22))]),
    ("Int64ImageEXT", &[Support::Has(Key(22))]),
    ("Int8", &[Support::Has(Key(101))]),
    ("IntegerFunctions2INTEL", &[Support::Has(Key(138))]),
    ("InterpolationFunction", &[Support::Has(Key(49))]),
    ("LongVectorEXT", &[Support::Has(Key(207))]),
    ("MXInt8EXT", &[Support::Has(Key(218))]),
    ("Matrix", &[Support::Has(Key(15))]),
    ("MeshShadingEXT", &[Support::Has(Key(158))]),
    ("MeshShadingNV", &[Support::Has(Key(125))]),
    ("MinLod", &[Support::Has(Key(51))]),
    ("MultiView", &[Support::Has(Key(59))]),
    ("MultiViewport", &[Support::Has(Key(56))]),
    ("MultipleWaitQueuesQCOM", &[Support::Has(Key(195))]),
    ("PerViewAttributesNV", &[Support::Has(Key(77))]),
    ("PhysicalStorageBufferAddresses", &[Support::Has(Key(136))]),
    ("PushConstantBanksNV", &[Support::Has(Key(191))]),
    ("QuadControlKHR", &[Support::Has(Key(174))]),
    ("RawAccessChainsNV", &[Support::Has(Key(178))]),
    ("RayCullMaskKHR", &[Support::Has(Key(129))]),
    ("RayQueryKHR", &[Support::Has(Key(127))]),
    ("RayQueryPositionFetchKHR", &[Support::Has(Key(164))]),
    ("RayTracingClusterAccelerationStructureNV", &[Support::Has(Key(188))]),
    ("RayTracingKHR", &[Support::Has(Key(126))]),
    ("RayTracingLinearSweptSpheresGeometryNV", &[Support::Has(Key(187))]),
    ("RayTracingMotionBlurNV", &[Support::Has(Key(131))]),
    ("RayTracingNV", &[Support::Has(Key(130))]),
    ("RayTracingOpacityMicromapExecutionModeKHR", &[Support::Has(Key(160))]),
    ("RayTracingOpacityMicromapKHR", &[Support::Has(Key(159)), Support::Has(Key(160))]),
    ("RayTracingPositionFetchKHR", &[Support::Has(Key(164))]),
    ("RayTracingSpheresGeometryNV", &[Support::Has(Key(186))]),
    ("RayTraversalPrimitiveCullingKHR", &[Support::Has(Key(128)), Support::Has(Key(127))]),
    ("ReplicatedCompositesEXT", &[Support::Has(Key(179))]),
    ("RoundingModeRTE", &[Support::Has(Key(116)), Support::Has(Key(117)), Support::Has(Key(118))]),
    ("RoundingModeRTZ", &[Support::Has(Key(119)), Support::Has(Key(120)), Support::Has(Key(121))]),
    ("RuntimeDescriptorArray", &[Support::Has(Key(87))]),
    ("SampleMaskOverrideCoverageNV", &[Support::Has(Key(71))]),
    ("SampleMaskPostDepthCoverage", &[Support::Has(Key(84))]),
    ("SampleRateShading", &[Support::Has(Key(49))]),
    ("Sampled1D", &[Support::Has(Key(15))]),
    ("SampledBuffer", &[Support::Has(Key(15))]),
    ("SampledCubeArray", &[Support::Has(Key(48))]),
    ("SampledImageArrayDynamicIndexing", &[Support::Has(Key(43))]),
    ("SampledImageArrayNonUniformIndexing", &[Support::Has(Key(92))]),
    ("Shader", &[Support::Has(Key(15))]),
    ("Shader64BitIndexingEXT", &[Support::Has(Key(206))]),
    ("ShaderClockKHR", &[Support::Has(Key(64))]),
    ("ShaderEnqueueAMDX", &[Support::Has(Key(170))]),
    ("ShaderInvocationReorderEXT", &[Support::Has(Key(192))]),
    ("ShaderInvocationReorderNV", &[Support::Has(Key(162))]),
    ("ShaderLayer", &[Support::Has(Key(74))]),
    ("ShaderNonUniform", &[Support::Has(Key(85)), Support::Has(Key(86))]),
    ("ShaderSMBuiltinsNV", &[Support::Has(Key(139))]),
    ("ShaderViewportIndex", &[Support::Has(Key(73))]),
    ("ShaderViewportIndexLayerEXT", &[Support::Has(Key(75)), Support::Has(Key(76))]),
    ("ShaderViewportMaskNV", &[Support::Has(Key(76))]),
    ("SignedZeroInfNanPreserve", &[Support::Has(Key(113)), Support::Has(Key(114)), Support::Has(Key(115))]),
    ("SparseResidency", &[Support::Has(Key(50))]),
    ("SplitBarrierEXT", &[Support::Has(Key(194))]),
    ("StencilExportEXT", &[Support::Has(Key(65))]),
    ("StorageBuffer16BitAccess", &[Support::Has(Key(78))]),
    ("StorageBuffer8BitAccess", &[Support::Has(Key(102))]),
    ("StorageBufferArrayDynamicIndexing", &[Support::Has(Key(44))]),
    ("StorageBufferArrayNonUniformIndexing", &[Support::Has(Key(93))]),
    ("StorageImageArrayDynamicIndexing", &[Support::Has(Key(45))]),
    ("StorageImageArrayNonUniformIndexing", &[Support::Has(Key(94))]),
    ("StorageImageExtendedFormats", &[Support::Has(Key(15))]),
    ("StorageImageMultisample", &[Support::Has(Key(41))]),
    ("StorageImageReadWithoutFormat", &[Support::Has(Key(52)), Support::Has(Key(53)), Support::Has(Key(54))]),
    ("StorageImageWriteWithoutFormat", &[Support::Has(Key(55)), Support::Has(Key(53)), Support::Has(Key(54))]),
    ("StorageInputOutput16", &[Support::Has(Key(81))]),
    ("StoragePushConstant16", &[Support::Has(Key(80))]),
    ("StoragePushConstant8", &[Support::Has(Key(104))]),
    ("StorageTensorArrayDynamicIndexingARM", &[Support::Has(Key(197))]),
    ("StorageTensorArrayNonUniformIndexingARM", &[Support::Has(Key(198))]),
    ("StorageTexelBufferArrayDynamicIndexing", &[Support::Has(Key(90))]),
    ("StorageTexelBufferArrayNonUniformIndexing", &[Support::Has(Key(97))]),
    ("SubgroupBallotKHR", &[Support::Has(Key(66))]),
    ("SubgroupVoteKHR", &[Support::Has(Key(67))]),
    ("TensorAddressingNV", &[Support::Has(Key(180))]),
    ("TensorsARM", &[Support::Has(Key(196))]),
    ("Tessellation", &[Support::Has(Key(17))]),
    ("TessellationPointSize", &[Support::Has(Key(39))]),
    ("TextureBlockMatch2QCOM", &[Support::Has(Key(155))]),
    ("TextureBlockMatchQCOM", &[Support::Has(Key(154))]),
    ("TextureBoxFilterQCOM", &[Support::Has(Key(153))]),
    ("TextureSampleWeightedQCOM", &[Support::Has(Key(152))]),
    ("TileImageColorReadAccessEXT", &[Support::Has(Key(165))]),
    ("TileImageDepthReadAccessEXT", &[Support::Has(Key(166))]),
    ("TileImageStencilReadAccessEXT", &[Support::Has(Key(167))]),
    ("TileShadingQCOM", &[Support::Has(Key(193))]),
    ("TransformFeedback", &[Support::Has(Key(132))]),
    ("UniformAndStorageBuffer16BitAccess", &[Support::Has(Key(79))]),
    ("UniformAndStorageBuffer8BitAccess", &[Support::Has(Key(103))]),
    ("UniformBufferArrayDynamicIndexing", &[Support::Has(Key(42))]),
    ("UniformBufferArrayNonUniformIndexing", &[Support::Has(Key(91))]),
    ("UniformTexelBufferArrayDynamicIndexing", &[Support::Has(Key(89))]),
    ("UniformTexelBufferArrayNonUniformIndexing", &[Support::Has(Key(96))]),
    ("UntypedPointersKHR", &[Support::Has(Key(202))]),
    ("VariablePointers", &[Support::Has(Key(63))]),
    ("VariablePointersStorageBuffer", &[Support::Has(Key(62))]),
    ("VulkanMemoryModel", &[Support::Has(Key(105))]),
    ("VulkanMemoryModelDeviceScope", &[Support::Has(Key(106))]),
    ("WorkgroupMemoryExplicitLayout16BitAccessKHR", &[Support::Has(Key(149))]),
    ("WorkgroupMemoryExplicitLayout8BitAccessKHR", &[Support::Has(Key(148))]),
    ("WorkgroupMemoryExplicitLayoutKHR", &[Support::Has(Key(147))]),
];

pub(super) static EXTENSIONS: &[(&str, &[Support])] = &[
    ("SPV_AMDX_shader_enqueue", &[Support::Has(Key(312))]),
    ("SPV_AMD_gcn_shader", &[Support::Has(Key(225))]),
    ("SPV_AMD_gpu_shader_half_float", &[Support::Has(Key(100))]),
    ("SPV_AMD_gpu_shader_int16", &[Support::Has(Key(226))]),
    ("SPV_AMD_shader_ballot", &[Support::Has(Key(227))]),
    ("SPV_AMD_shader_early_and_late_fragment_tests", &[Support::Has(Key(229))]),
    ("SPV_AMD_shader_explicit_vertex_parameter", &[Support::Has(Key(224))]),
    ("SPV_AMD_shader_fragment_mask", &[Support::Has(Key(70))]),
    ("SPV_AMD_shader_image_load_store_lod", &[Support::Has(Key(68))]),
    ("SPV_AMD_shader_trinary_minmax", &[Support::Has(Key(228))]),
    ("SPV_AMD_texture_gather_bias_lod", &[Support::Has(Key(69))]),
    ("SPV_ARM_core_builtins", &[Support::Has(Key(277))]),
    ("SPV_ARM_graph", &[Support::Has(Key(302))]),
    ("SPV_ARM_tensors", &[Support::Has(Key(300))]),
    ("SPV_EXT_cooperative_matrix_maintenance1", &[Support::Has(Key(311))]),
    ("SPV_EXT_demote_to_helper_invocation", &[Support::Has(Key(53)), Support::Has(Key(253))]),
    ("SPV_EXT_descriptor_heap", &[Support::Has(Key(306))]),
    ("SPV_EXT_descriptor_indexing", &[Support::Has(Key(85)), Support::Has(Key(86))]),
    ("SPV_EXT_float8", &[Support::Has(Key(301))]),
    ("SPV_EXT_fragment_fully_covered", &[Support::Has(Key(98))]),
    ("SPV_EXT_fragment_invocation_density", &[Support::Has(Key(247))]),
    ("SPV_EXT_fragment_shader_interlock", &[Support::Has(Key(252))]),
    ("SPV_EXT_long_vector", &[Support::Has(Key(305))]),
    ("SPV_EXT_mesh_shader", &[Support::Has(Key(158))]),
    ("SPV_EXT_ocp_microscaling_types", &[Support::Has(Key(310))]),
    ("SPV_EXT_opacity_micromap", &[Support::Has(Key(159)), Support::Has(Key(274))]),
    ("SPV_EXT_physical_storage_buffer", &[Support::Has(Key(249))]),
    ("SPV_EXT_replicated_composites", &[Support::Has(Key(291))]),
    ("SPV_EXT_shader_64bit_indexing", &[Support::Has(Key(304))]),
    ("SPV_EXT_shader_atomic_float16_add", &[Support::Has(Key(263))]),
    ("SPV_EXT_shader_atomic_float_add", &[Support::Has(Key(260))]),
    ("SPV_EXT_shader_atomic_float_min_max", &[Support::Has(Key(263))]),
    ("SPV_EXT_shader_image_int64", &[Support::Has(Key(256))]),
    ("SPV_EXT_shader_invocation_reorder", &[Support::Has(Key(192))]),
    ("SPV_EXT_shader_stencil_export", &[Support::Has(Key(65))]),
    ("SPV_EXT_shader_subgroup_partitioned", &[Support::Has(Key(235))]),
    ("SPV_EXT_shader_tile_image", &[Support::Has(Key(273))]),
    ("SPV_EXT_shader_viewport_index_layer", &[Support::Has(Key(85)), Support::Has(Key(75))]),
    ("SPV_EXT_split_barrier", &[Support::Has(Key(275))]),
    ("SPV_GOOGLE_decorate_string", &[Support::Has(Key(246))]),
    ("SPV_GOOGLE_hlsl_functionality1", &[Support::Has(Key(244))]),
    ("SPV_GOOGLE_user_type", &[Support::Has(Key(245))]),
    ("SPV_HUAWEI_cluster_culling_shader", &[Support::Has(Key(278))]),
    ("SPV_HUAWEI_subpass_shading", &[Support::Has(Key(279))]),
    ("SPV_INTEL_shader_integer_functions2", &[Support::Has(Key(266))]),
    ("SPV_KHR_16bit_storage", &[Support::Has(Key(60)), Support::Has(Key(231))]),
    ("SPV_KHR_8bit_storage", &[Support::Has(Key(85)), Support::Has(Key(230))]),
    ("SPV_KHR_abort", &[Support::Has(Key(308))]),
    ("SPV_KHR_bfloat16", &[Support::Has(Key(288))]),
    ("SPV_KHR_compute_shader_derivatives", &[Support::Has(Key(290))]),
    ("SPV_KHR_constant_data", &[Support::Has(Key(309))]),
    ("SPV_KHR_cooperative_matrix", &[Support::Has(Key(276))]),
    ("SPV_KHR_device_group", &[Support::Has(Key(60)), Support::Has(Key(61))]),
    ("SPV_KHR_expect_assume", &[Support::Has(Key(282)), Support::Has(Key(284))]),
    ("SPV_KHR_float_controls", &[Support::Has(Key(85)), Support::Has(Key(232))]),
    ("SPV_KHR_float_controls2", &[Support::Has(Key(282)), Support::Has(Key(285))]),
    ("SPV_KHR_fma", &[Support::Has(Key(286))]),
    ("SPV_KHR_fragment_shader_barycentric", &[Support::Has(Key(261))]),
    ("SPV_KHR_fragment_shading_rate", &[Support::Has(Key(254))]),
    ("SPV_KHR_integer_dot_product", &[Support::Has(Key(53)), Support::Has(Key(265))]),
    ("SPV_KHR_maximal_reconvergence", &[Support::Has(Key(281))]),
    ("SPV_KHR_multiview", &[Support::Has(Key(60)), Support::Has(Key(258))]),
    ("SPV_KHR_non_semantic_info", &[Support::Has(Key(53)), Support::Has(Key(255))]),
    ("SPV_KHR_opacity_micromap", &[Support::Has(Key(274))]),
    ("SPV_KHR_physical_storage_buffer", &[Support::Has(Key(85)), Support::Has(Key(248))]),
    ("SPV_KHR_post_depth_coverage", &[Support::Has(Key(84))]),
    ("SPV_KHR_quad_control", &[Support::Has(Key(287))]),
    ("SPV_KHR_ray_cull_mask", &[Support::Has(Key(243))]),
    ("SPV_KHR_ray_query", &[Support::Has(Key(242))]),
    ("SPV_KHR_ray_tracing", &[Support::Has(Key(241))]),
    ("SPV_KHR_ray_tracing_position_fetch", &[Support::Has(Key(272))]),
    ("SPV_KHR_relaxed_extended_instruction", &[Support::Has(Key(292))]),
    ("SPV_KHR_shader_ballot", &[Support::Has(Key(66))]),
    ("SPV_KHR_shader_clock", &[Support::Has(Key(64))]),
    ("SPV_KHR_shader_draw_parameters", &[Support::Has(Key(60)), Support::Has(Key(58))]),
    ("SPV_KHR_storage_buffer_storage_class", &[Support::Has(Key(60)), Support::Has(Key(233))]),
    ("SPV_KHR_subgroup_rotate", &[Support::Has(Key(282)), Support::Has(Key(283))]),
    ("SPV_KHR_subgroup_uniform_control_flow", &[Support::Has(Key(262))]),
    ("SPV_KHR_subgroup_vote", &[Support::Has(Key(67))]),
    ("SPV_KHR_terminate_invocation", &[Support::Has(Key(53)), Support::Has(Key(257))]),
    ("SPV_KHR_untyped_pointers", &[Support::Has(Key(303))]),
    ("SPV_KHR_variable_pointers", &[Support::Has(Key(60)), Support::Has(Key(223))]),
    ("SPV_KHR_vulkan_memory_model", &[Support::Has(Key(85)), Support::Has(Key(236))]),
    ("SPV_KHR_workgroup_memory_explicit_layout", &[Support::Has(Key(259))]),
    ("SPV_NVX_multiview_per_view_attributes", &[Support::Has(Key(77))]),
    ("SPV_NV_cluster_acceleration_structure", &[Support::Has(Key(296))]),
    ("SPV_NV_compute_shader_derivatives", &[Support::Has(Key(237))]),
    ("SPV_NV_cooperative_matrix", &[Support::Has(Key(250))]),
    ("SPV_NV_cooperative_matrix2", &[Support::Has(Key(293))]),
    ("SPV_NV_cooperative_matrix_decode_vector", &[Support::Has(Key(294))]),
    ("SPV_NV_cooperative_vector", &[Support::Has(Key(297))]),
    ("SPV_NV_fragment_shader_barycentric", &[Support::Has(Key(238))]),
    ("SPV_NV_geometry_shader_passthrough", &[Support::Has(Key(72))]),
    ("SPV_NV_linear_swept_spheres", &[Support::Has(Key(295))]),
    ("SPV_NV_mesh_shader", &[Support::Has(Key(125))]),
    ("SPV_NV_push_constant_bank", &[Support::Has(Key(298))]),
    ("SPV_NV_raw_access_chains", &[Support::Has(Key(289))]),
    ("SPV_NV_ray_tracing", &[Support::Has(Key(130))]),
    ("SPV_NV_ray_tracing_motion_blur", &[Support::Has(Key(280))]),
    ("SPV_NV_sample_mask_override_coverage", &[Support::Has(Key(71))]),
    ("SPV_NV_shader_atomic_fp16_vector", &[Support::Has(Key(264))]),
    ("SPV_NV_shader_image_footprint", &[Support::Has(Key(239))]),
    ("SPV_NV_shader_invocation_reorder", &[Support::Has(Key(162))]),
    ("SPV_NV_shader_sm_builtins", &[Support::Has(Key(251))]),
    ("SPV_NV_shader_subgroup_partitioned", &[Support::Has(Key(234)), Support::Has(Key(235))]),
    ("SPV_NV_shading_rate", &[Support::Has(Key(240))]),
    ("SPV_NV_tensor_addressing", &[Support::Has(Key(293))]),
    ("SPV_NV_viewport_array2", &[Support::Has(Key(76))]),
    ("SPV_QCOM_cooperative_matrix_conversion", &[Support::Has(Key(270))]),
    ("SPV_QCOM_image_processing", &[Support::Has(Key(267))]),
    ("SPV_QCOM_image_processing2", &[Support::Has(Key(268))]),
    ("SPV_QCOM_image_processing3", &[Support::Has(Key(269))]),
    ("SPV_QCOM_multiple_wait_queues", &[Support::Has(Key(271))]),
    ("SPV_QCOM_tile_shading", &[Support::Has(Key(299))]),
    ("SPV_VALVE_mixed_float_dot_product", &[Support::Has(Key(307))]),
];

/// The requirements for each occasion of `spec/vulkan/needs.spec`.
pub mod occasions {
    use super::*;

    /// `acceleration-structures`
    pub static ACCELERATION_STRUCTURES: &[Requirement] = &[
        Requirement { subject: "the count of acceleration structures", vuid: "VUID-VkPipelineLayoutCreateInfo-descriptorType-03571", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(433), index: None, alternative: Some(Key(434)), reserved: None }), condition: None, follows: false },
    ];
    /// `accessing`
    pub static ACCESSING: &[Requirement] = &[
        Requirement { subject: "an 8-bit access to a storage buffer", vuid: "VUID-RuntimeSpirv-storageBuffer8BitAccess-06328", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::ShaderRecordBufferKHR, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(8) }, demand: Demand::AnyOf(&[Support::Has(Key(102))]), condition: Some(Support::Has(Key(202))), follows: false },
        Requirement { subject: "an 8-bit access to a uniform buffer", vuid: "VUID-RuntimeSpirv-uniformAndStorageBuffer8BitAccess-06329", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Uniform], models: &[], width: Some(8) }, demand: Demand::AnyOf(&[Support::Has(Key(103))]), condition: Some(Support::Has(Key(202))), follows: false },
        Requirement { subject: "an 8-bit access to push constants", vuid: "VUID-RuntimeSpirv-storagePushConstant8-06330", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::PushConstant], models: &[], width: Some(8) }, demand: Demand::AnyOf(&[Support::Has(Key(104))]), condition: Some(Support::Has(Key(202))), follows: false },
        Requirement { subject: "an 8-bit access to a Workgroup block", vuid: "VUID-RuntimeSpirv-workgroupMemoryExplicitLayout8BitAccess-10756", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(8) }, demand: Demand::AnyOf(&[Support::Has(Key(148))]), condition: Some(Support::Has(Key(202))), follows: false },
        Requirement { subject: "a 16-bit access to a storage buffer", vuid: "VUID-RuntimeSpirv-storageBuffer16BitAccess-11161", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::ShaderRecordBufferKHR, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(78))]), condition: Some(Support::Has(Key(202))), follows: false },
        Requirement { subject: "a 16-bit access to a uniform buffer", vuid: "VUID-RuntimeSpirv-uniformAndStorageBuffer16BitAccess-06332", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Uniform], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(79))]), condition: Some(Support::Has(Key(202))), follows: false },
        Requirement { subject: "a 16-bit access to push constants", vuid: "VUID-RuntimeSpirv-storagePushConstant16-06333", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::PushConstant], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(80))]), condition: Some(Support::Has(Key(202))), follows: false },
        Requirement { subject: "a 16-bit access to a Workgroup block", vuid: "VUID-RuntimeSpirv-workgroupMemoryExplicitLayout16BitAccess-10757", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(149))]), condition: Some(Support::Has(Key(202))), follows: false },
    ];
    /// `all-distances`
    pub static ALL_DISTANCES: &[Requirement] = &[
        Requirement { subject: "the count of clip and cull distances", vuid: "VUID-VkPipelineShaderStageCreateInfo-maxCombinedClipAndCullDistances-00710", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(411), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `clip-distances`
    pub static CLIP_DISTANCES: &[Requirement] = &[
        Requirement { subject: "the count of clip distances", vuid: "VUID-VkPipelineShaderStageCreateInfo-maxClipDistances-00708", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(409), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `clustered-rotation`
    pub static CLUSTERED_ROTATION: &[Requirement] = &[
        Requirement { subject: "a rotation within clusters", vuid: "VUID-RuntimeSpirv-shaderSubgroupRotateClustered-09566", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(345))]), condition: None, follows: false },
    ];
    /// `cooperative-vector-length`
    pub static COOPERATIVE_VECTOR_LENGTH: &[Requirement] = &[
        Requirement { subject: "the length of this cooperative vector", vuid: "VUID-RuntimeSpirv-maxCooperativeVectorComponents-10094", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(319), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `coverage-after-depth`
    pub static COVERAGE_AFTER_DEPTH: &[Requirement] = &[
        Requirement { subject: "FullyCoveredEXT with the mode PostDepthCoverage", vuid: "VUID-FullyCoveredEXT-conservativeRasterizationPostDepthCoverage-04235", scope: Scope { ops: &[], modes: &[ExecutionMode::PostDepthCoverage], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(412))]), condition: None, follows: false },
    ];
    /// `cull-distances`
    pub static CULL_DISTANCES: &[Requirement] = &[
        Requirement { subject: "the count of cull distances", vuid: "VUID-VkPipelineShaderStageCreateInfo-maxCullDistances-00709", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(410), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `denormals-of-16-and-64`
    pub static DENORMALS_OF_16_AND_64: &[Requirement] = &[
        Requirement { subject: "having different modes for denormals in 16-bit and 64-bit floats", vuid: "VUID-RuntimeSpirv-denormBehaviorIndependence-06289", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Flag(Key(357), "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL")]), condition: Some(Support::Flag(Key(357), "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY")), follows: false },
    ];
    /// `denormals-of-any`
    pub static DENORMALS_OF_ANY: &[Requirement] = &[
        Requirement { subject: "having different modes for denormals in floats of different widths", vuid: "VUID-RuntimeSpirv-denormBehaviorIndependence-06290", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Flag(Key(357), "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL"), Support::Flag(Key(357), "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY")]), condition: None, follows: false },
    ];
    /// `descriptor-sets`
    pub static DESCRIPTOR_SETS: &[Requirement] = &[
        Requirement { subject: "the highest descriptor set, counted from 1,", vuid: "VUID-VkPipelineLayoutCreateInfo-setLayoutCount-00286", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(420), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `device-clock`
    pub static DEVICE_CLOCK: &[Requirement] = &[
        Requirement { subject: "reading the device's clock", vuid: "VUID-RuntimeSpirv-shaderDeviceClock-06268", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(326))]), condition: None, follows: false },
    ];
    /// `device-scope`
    pub static DEVICE_SCOPE: &[Requirement] = &[
        Requirement { subject: "the Device memory scope", vuid: "VUID-RuntimeSpirv-vulkanMemoryModel-06265", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(106))]), condition: Some(Support::Has(Key(105))), follows: false },
    ];
    /// `dynamic-broadcast`
    pub static DYNAMIC_BROADCAST: &[Requirement] = &[
        Requirement { subject: "a broadcast from an invocation that is no constant", vuid: "VUID-RuntimeSpirv-subgroupBroadcastDynamicId-06277", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(344))]), condition: None, follows: false },
    ];
    /// `dynamic-quad-broadcast`
    pub static DYNAMIC_QUAD_BROADCAST: &[Requirement] = &[
        Requirement { subject: "a quad broadcast from an index that is no constant", vuid: "VUID-RuntimeSpirv-subgroupBroadcastDynamicId-06276", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(344))]), condition: None, follows: false },
    ];
    /// `emitted-stream`
    pub static EMITTED_STREAM: &[Requirement] = &[
        Requirement { subject: "this vertex stream, counted from 1,", vuid: "VUID-RuntimeSpirv-OpEmitStreamVertex-06310", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(323), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `enqueue-outside-node`
    pub static ENQUEUE_OUTSIDE_NODE: &[Requirement] = &[
        Requirement { subject: "work on node payloads outside compute and mesh shaders", vuid: "VUID-RuntimeSpirv-ShaderEnqueueAMDX-09191", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
    ];
    /// `entry-point`
    pub static ENTRY_POINT: &[Requirement] = &[
        Requirement { subject: "a geometry shader", vuid: "VUID-VkPipelineShaderStageCreateInfo-stage-00704", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Geometry], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(16))]), condition: None, follows: false },
        Requirement { subject: "a tessellation shader", vuid: "VUID-VkPipelineShaderStageCreateInfo-stage-00705", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TessellationControl, ExecutionModel::TessellationEvaluation], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(17))]), condition: None, follows: false },
        Requirement { subject: "a mesh shader", vuid: "VUID-VkPipelineShaderStageCreateInfo-stage-02091", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(374))]), condition: None, follows: false },
        Requirement { subject: "a task shader", vuid: "VUID-VkPipelineShaderStageCreateInfo-stage-02092", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TaskEXT], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(375))]), condition: None, follows: false },
    ];
    /// `exact-default`
    pub static EXACT_DEFAULT: &[Requirement] = &[
        Requirement { subject: "a default that keeps signed zeros, infinities or NaNs of 16-bit floats", vuid: "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat16-09559", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(113))]), condition: None, follows: false },
        Requirement { subject: "a default that keeps signed zeros, infinities or NaNs of 32-bit floats", vuid: "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat32-09561", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(114))]), condition: None, follows: false },
        Requirement { subject: "a default that keeps signed zeros, infinities or NaNs of 64-bit floats", vuid: "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat64-09563", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(115))]), condition: None, follows: false },
    ];
    /// `exact-operation`
    pub static EXACT_OPERATION: &[Requirement] = &[
        Requirement { subject: "keeping signed zeros, infinities or NaNs of 16-bit floats", vuid: "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat16-09560", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(113))]), condition: None, follows: false },
        Requirement { subject: "keeping signed zeros, infinities or NaNs of 32-bit floats", vuid: "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat32-09562", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(114))]), condition: None, follows: false },
        Requirement { subject: "keeping signed zeros, infinities or NaNs of 64-bit floats", vuid: "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat64-09564", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(115))]), condition: None, follows: false },
    ];
    /// `execution-mode`
    pub static EXECUTION_MODE: &[Requirement] = &[
        Requirement { subject: "SignedZeroInfNanPreserve for 16-bit floats", vuid: "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat16-06293", scope: Scope { ops: &[], modes: &[ExecutionMode::SignedZeroInfNanPreserve], storage: &[], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(113))]), condition: None, follows: false },
        Requirement { subject: "SignedZeroInfNanPreserve for 32-bit floats", vuid: "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat32-06294", scope: Scope { ops: &[], modes: &[ExecutionMode::SignedZeroInfNanPreserve], storage: &[], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(114))]), condition: None, follows: false },
        Requirement { subject: "SignedZeroInfNanPreserve for 64-bit floats", vuid: "VUID-RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat64-06295", scope: Scope { ops: &[], modes: &[ExecutionMode::SignedZeroInfNanPreserve], storage: &[], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(115))]), condition: None, follows: false },
        Requirement { subject: "DenormPreserve for 16-bit floats", vuid: "VUID-RuntimeSpirv-shaderDenormPreserveFloat16-06296", scope: Scope { ops: &[], modes: &[ExecutionMode::DenormPreserve], storage: &[], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(107))]), condition: None, follows: false },
        Requirement { subject: "DenormPreserve for 32-bit floats", vuid: "VUID-RuntimeSpirv-shaderDenormPreserveFloat32-06297", scope: Scope { ops: &[], modes: &[ExecutionMode::DenormPreserve], storage: &[], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(108))]), condition: None, follows: false },
        Requirement { subject: "DenormPreserve for 64-bit floats", vuid: "VUID-RuntimeSpirv-shaderDenormPreserveFloat64-06298", scope: Scope { ops: &[], modes: &[ExecutionMode::DenormPreserve], storage: &[], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(109))]), condition: None, follows: false },
        Requirement { subject: "DenormFlushToZero for 16-bit floats", vuid: "VUID-RuntimeSpirv-shaderDenormFlushToZeroFloat16-06299", scope: Scope { ops: &[], modes: &[ExecutionMode::DenormFlushToZero], storage: &[], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(110))]), condition: None, follows: false },
        Requirement { subject: "DenormFlushToZero for 32-bit floats", vuid: "VUID-RuntimeSpirv-shaderDenormFlushToZeroFloat32-06300", scope: Scope { ops: &[], modes: &[ExecutionMode::DenormFlushToZero], storage: &[], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(111))]), condition: None, follows: false },
        Requirement { subject: "DenormFlushToZero for 64-bit floats", vuid: "VUID-RuntimeSpirv-shaderDenormFlushToZeroFloat64-06301", scope: Scope { ops: &[], modes: &[ExecutionMode::DenormFlushToZero], storage: &[], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(112))]), condition: None, follows: false },
        Requirement { subject: "RoundingModeRTE for 16-bit floats", vuid: "VUID-RuntimeSpirv-shaderRoundingModeRTEFloat16-06302", scope: Scope { ops: &[], modes: &[ExecutionMode::RoundingModeRTE], storage: &[], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(116))]), condition: None, follows: false },
        Requirement { subject: "RoundingModeRTE for 32-bit floats", vuid: "VUID-RuntimeSpirv-shaderRoundingModeRTEFloat32-06303", scope: Scope { ops: &[], modes: &[ExecutionMode::RoundingModeRTE], storage: &[], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(117))]), condition: None, follows: false },
        Requirement { subject: "RoundingModeRTE for 64-bit floats", vuid: "VUID-RuntimeSpirv-shaderRoundingModeRTEFloat64-06304", scope: Scope { ops: &[], modes: &[ExecutionMode::RoundingModeRTE], storage: &[], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(118))]), condition: None, follows: false },
        Requirement { subject: "RoundingModeRTZ for 16-bit floats", vuid: "VUID-RuntimeSpirv-shaderRoundingModeRTZFloat16-06305", scope: Scope { ops: &[], modes: &[ExecutionMode::RoundingModeRTZ], storage: &[], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(119))]), condition: None, follows: false },
        Requirement { subject: "RoundingModeRTZ for 32-bit floats", vuid: "VUID-RuntimeSpirv-shaderRoundingModeRTZFloat32-06306", scope: Scope { ops: &[], modes: &[ExecutionMode::RoundingModeRTZ], storage: &[], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(120))]), condition: None, follows: false },
        Requirement { subject: "RoundingModeRTZ for 64-bit floats", vuid: "VUID-RuntimeSpirv-shaderRoundingModeRTZFloat64-06307", scope: Scope { ops: &[], modes: &[ExecutionMode::RoundingModeRTZ], storage: &[], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(121))]), condition: None, follows: false },
        Requirement { subject: "LocalSizeId", vuid: "VUID-RuntimeSpirv-LocalSizeId-06434", scope: Scope { ops: &[], modes: &[ExecutionMode::LocalSizeId], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(359))]), condition: None, follows: false },
        Requirement { subject: "uniform control flow in subgroups", vuid: "VUID-RuntimeSpirv-SubgroupUniformControlFlowKHR-06379", scope: Scope { ops: &[], modes: &[ExecutionMode::SubgroupUniformControlFlowKHR], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(360))]), condition: None, follows: false },
        Requirement { subject: "uniform control flow in subgroups", vuid: "VUID-RuntimeSpirv-SubgroupUniformControlFlowKHR-06379", scope: Scope { ops: &[], modes: &[ExecutionMode::SubgroupUniformControlFlowKHR], storage: &[], models: &[], width: None }, demand: Demand::StageIn(Key(341)), condition: None, follows: false },
        Requirement { subject: "EarlyAndLateFragmentTestsAMD", vuid: "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06767", scope: Scope { ops: &[], modes: &[ExecutionMode::EarlyAndLateFragmentTestsAMD], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(361))]), condition: None, follows: false },
        Requirement { subject: "StencilRefUnchangedFrontAMD", vuid: "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06768", scope: Scope { ops: &[], modes: &[ExecutionMode::StencilRefUnchangedFrontAMD], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(361))]), condition: None, follows: false },
        Requirement { subject: "StencilRefUnchangedBackAMD", vuid: "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06769", scope: Scope { ops: &[], modes: &[ExecutionMode::StencilRefUnchangedBackAMD], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(361))]), condition: None, follows: false },
        Requirement { subject: "StencilRefGreaterFrontAMD", vuid: "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06770", scope: Scope { ops: &[], modes: &[ExecutionMode::StencilRefGreaterFrontAMD], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(361))]), condition: None, follows: false },
        Requirement { subject: "StencilRefGreaterBackAMD", vuid: "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06771", scope: Scope { ops: &[], modes: &[ExecutionMode::StencilRefGreaterBackAMD], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(361))]), condition: None, follows: false },
        Requirement { subject: "StencilRefLessFrontAMD", vuid: "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06772", scope: Scope { ops: &[], modes: &[ExecutionMode::StencilRefLessFrontAMD], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(361))]), condition: None, follows: false },
        Requirement { subject: "StencilRefLessBackAMD", vuid: "VUID-RuntimeSpirv-shaderEarlyAndLateFragmentTests-06773", scope: Scope { ops: &[], modes: &[ExecutionMode::StencilRefLessBackAMD], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(361))]), condition: None, follows: false },
        Requirement { subject: "a derivative group in a mesh or task shader", vuid: "VUID-RuntimeSpirv-meshAndTaskShaderDerivatives-10153", scope: Scope { ops: &[], modes: &[ExecutionMode::DerivativeGroupQuadsKHR, ExecutionMode::DerivativeGroupLinearKHR], storage: &[], models: &[ExecutionModel::MeshEXT, ExecutionModel::MeshNV, ExecutionModel::TaskEXT, ExecutionModel::TaskNV], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(362))]), condition: None, follows: false },
        Requirement { subject: "the count of vertices", vuid: "VUID-RuntimeSpirv-MeshNV-07113", scope: Scope { ops: &[], modes: &[ExecutionMode::OutputVertices], storage: &[], models: &[ExecutionModel::MeshNV], width: None }, demand: Demand::AtMost(Limit { key: Key(363), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of primitives", vuid: "VUID-RuntimeSpirv-MeshNV-07114", scope: Scope { ops: &[], modes: &[ExecutionMode::OutputPrimitivesEXT], storage: &[], models: &[ExecutionModel::MeshNV], width: None }, demand: Demand::AtMost(Limit { key: Key(364), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of vertices", vuid: "VUID-RuntimeSpirv-MeshEXT-07115", scope: Scope { ops: &[], modes: &[ExecutionMode::OutputVertices], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(365), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of primitives", vuid: "VUID-RuntimeSpirv-MeshEXT-07116", scope: Scope { ops: &[], modes: &[ExecutionMode::OutputPrimitivesEXT], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(366), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the size of a patch", vuid: "VUID-VkPipelineShaderStageCreateInfo-stage-00713", scope: Scope { ops: &[], modes: &[ExecutionMode::OutputVertices], storage: &[], models: &[ExecutionModel::TessellationControl, ExecutionModel::TessellationEvaluation], width: None }, demand: Demand::AtMost(Limit { key: Key(367), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of vertices", vuid: "VUID-VkPipelineShaderStageCreateInfo-stage-00714", scope: Scope { ops: &[], modes: &[ExecutionMode::OutputVertices], storage: &[], models: &[ExecutionModel::Geometry], width: None }, demand: Demand::AtMost(Limit { key: Key(368), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of invocations", vuid: "VUID-VkPipelineShaderStageCreateInfo-stage-00715", scope: Scope { ops: &[], modes: &[ExecutionMode::Invocations], storage: &[], models: &[ExecutionModel::Geometry], width: None }, demand: Demand::AtMost(Limit { key: Key(369), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "tessellation into lines", vuid: "VUID-RuntimeSpirv-tessellationShader-06326", scope: Scope { ops: &[], modes: &[ExecutionMode::Isolines], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(370))]), condition: Some(Support::Has(Key(314))), follows: false },
        Requirement { subject: "tessellation into points", vuid: "VUID-RuntimeSpirv-tessellationShader-06327", scope: Scope { ops: &[], modes: &[ExecutionMode::PointMode], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(371))]), condition: Some(Support::Has(Key(314))), follows: false },
    ];
    /// `feedback-buffer-size`
    pub static FEEDBACK_BUFFER_SIZE: &[Requirement] = &[
        Requirement { subject: "the end of this captured output in bytes", vuid: "VUID-RuntimeSpirv-Offset-06308", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(415), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `feedback-stream-size`
    pub static FEEDBACK_STREAM_SIZE: &[Requirement] = &[
        Requirement { subject: "the size of what a stream captures in bytes", vuid: "VUID-RuntimeSpirv-XfbBuffer-06309", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(416), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `feedback-stride`
    pub static FEEDBACK_STRIDE: &[Requirement] = &[
        Requirement { subject: "this XfbStride", vuid: "VUID-RuntimeSpirv-XfbStride-06313", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(324), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `float-add`
    pub static FLOAT_ADD: &[Requirement] = &[
        Requirement { subject: "an atomic addition of 16-bit floats in a buffer", vuid: "VUID-RuntimeSpirv-None-06337", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(23))]), condition: None, follows: true },
        Requirement { subject: "an atomic addition of 32-bit floats in a buffer", vuid: "VUID-RuntimeSpirv-None-06338", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(25))]), condition: None, follows: true },
        Requirement { subject: "an atomic addition of 64-bit floats in a buffer", vuid: "VUID-RuntimeSpirv-None-06339", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(28))]), condition: None, follows: true },
        Requirement { subject: "an atomic addition of 16-bit floats in shared memory", vuid: "VUID-RuntimeSpirv-None-06337", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(24))]), condition: None, follows: true },
        Requirement { subject: "an atomic addition of 32-bit floats in shared memory", vuid: "VUID-RuntimeSpirv-None-06338", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(26))]), condition: None, follows: true },
        Requirement { subject: "an atomic addition of 64-bit floats in shared memory", vuid: "VUID-RuntimeSpirv-None-06339", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(29))]), condition: None, follows: true },
        Requirement { subject: "an atomic addition of 32-bit floats in an image", vuid: "VUID-RuntimeSpirv-None-06338", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Image], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(27))]), condition: None, follows: true },
    ];
    /// `float-atomic`
    pub static FLOAT_ATOMIC: &[Requirement] = &[
        Requirement { subject: "a float atomic in a buffer", vuid: "VUID-RuntimeSpirv-None-06284", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(350)), Support::Has(Key(23)), Support::Has(Key(30)), Support::Has(Key(351)), Support::Has(Key(25)), Support::Has(Key(32)), Support::Has(Key(352)), Support::Has(Key(28)), Support::Has(Key(35)), Support::Has(Key(37))]), condition: None, follows: false },
        Requirement { subject: "a float atomic in shared memory", vuid: "VUID-RuntimeSpirv-None-06285", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(353)), Support::Has(Key(24)), Support::Has(Key(31)), Support::Has(Key(354)), Support::Has(Key(26)), Support::Has(Key(33)), Support::Has(Key(355)), Support::Has(Key(29)), Support::Has(Key(36)), Support::Has(Key(37))]), condition: None, follows: false },
        Requirement { subject: "a float atomic in an image", vuid: "VUID-RuntimeSpirv-None-06286", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Image], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(356)), Support::Has(Key(27)), Support::Has(Key(34)), Support::Has(Key(37))]), condition: None, follows: false },
    ];
    /// `float-exchange`
    pub static FLOAT_EXCHANGE: &[Requirement] = &[
        Requirement { subject: "an atomic load, store or exchange of 16-bit floats in a buffer", vuid: "VUID-RuntimeSpirv-None-06337", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(350))]), condition: None, follows: true },
        Requirement { subject: "an atomic load, store or exchange of 32-bit floats in a buffer", vuid: "VUID-RuntimeSpirv-None-06338", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(351))]), condition: None, follows: true },
        Requirement { subject: "an atomic load, store or exchange of 64-bit floats in a buffer", vuid: "VUID-RuntimeSpirv-None-06339", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(352))]), condition: None, follows: true },
        Requirement { subject: "an atomic load, store or exchange of 16-bit floats in shared memory", vuid: "VUID-RuntimeSpirv-None-06337", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(353))]), condition: None, follows: true },
        Requirement { subject: "an atomic load, store or exchange of 32-bit floats in shared memory", vuid: "VUID-RuntimeSpirv-None-06338", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(354))]), condition: None, follows: true },
        Requirement { subject: "an atomic load, store or exchange of 64-bit floats in shared memory", vuid: "VUID-RuntimeSpirv-None-06339", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(355))]), condition: None, follows: true },
        Requirement { subject: "an atomic load, store or exchange of 32-bit floats in an image", vuid: "VUID-RuntimeSpirv-None-06338", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Image], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(356))]), condition: None, follows: true },
    ];
    /// `float-extremum`
    pub static FLOAT_EXTREMUM: &[Requirement] = &[
        Requirement { subject: "an atomic minimum or maximum of 16-bit floats in a buffer", vuid: "VUID-RuntimeSpirv-None-06337", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(30))]), condition: None, follows: true },
        Requirement { subject: "an atomic minimum or maximum of 32-bit floats in a buffer", vuid: "VUID-RuntimeSpirv-None-06338", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(32))]), condition: None, follows: true },
        Requirement { subject: "an atomic minimum or maximum of 64-bit floats in a buffer", vuid: "VUID-RuntimeSpirv-None-06339", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(35))]), condition: None, follows: true },
        Requirement { subject: "an atomic minimum or maximum of 16-bit floats in shared memory", vuid: "VUID-RuntimeSpirv-None-06337", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(31))]), condition: None, follows: true },
        Requirement { subject: "an atomic minimum or maximum of 32-bit floats in shared memory", vuid: "VUID-RuntimeSpirv-None-06338", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(33))]), condition: None, follows: true },
        Requirement { subject: "an atomic minimum or maximum of 64-bit floats in shared memory", vuid: "VUID-RuntimeSpirv-None-06339", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(36))]), condition: None, follows: true },
        Requirement { subject: "an atomic minimum or maximum of 32-bit floats in an image", vuid: "VUID-RuntimeSpirv-None-06338", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Image], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(34))]), condition: None, follows: true },
    ];
    /// `fragment-targets`
    pub static FRAGMENT_TARGETS: &[Requirement] = &[
        Requirement { subject: "the count of outputs, storage buffers and storage images", vuid: "VUID-RuntimeSpirv-Location-06428", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Fragment], width: None }, demand: Demand::AtMost(Limit { key: Key(408), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `graph-in-shader`
    pub static GRAPH_IN_SHADER: &[Requirement] = &[
        Requirement { subject: "the capability GraphARM in a shader", vuid: "VUID-RuntimeSpirv-GraphARM-09922", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
    ];
    /// `greatest-gather-offset`
    pub static GREATEST_GATHER_OFFSET: &[Requirement] = &[
        Requirement { subject: "this gather offset", vuid: "VUID-RuntimeSpirv-OpImage-06377", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(331), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `greatest-texel-offset`
    pub static GREATEST_TEXEL_OFFSET: &[Requirement] = &[
        Requirement { subject: "this texel offset", vuid: "VUID-RuntimeSpirv-OpImageSample-06436", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(329), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `holding`
    pub static HOLDING: &[Requirement] = &[
        Requirement { subject: "an 8-bit type in a storage buffer", vuid: "VUID-RuntimeSpirv-storageBuffer8BitAccess-06328", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::ShaderRecordBufferKHR, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(8) }, demand: Demand::AnyOf(&[Support::Has(Key(102)), Support::Has(Key(202))]), condition: None, follows: false },
        Requirement { subject: "an 8-bit type in a uniform buffer", vuid: "VUID-RuntimeSpirv-uniformAndStorageBuffer8BitAccess-06329", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Uniform], models: &[], width: Some(8) }, demand: Demand::AnyOf(&[Support::Has(Key(103)), Support::Has(Key(202))]), condition: None, follows: false },
        Requirement { subject: "an 8-bit type in push constants", vuid: "VUID-RuntimeSpirv-storagePushConstant8-06330", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::PushConstant], models: &[], width: Some(8) }, demand: Demand::AnyOf(&[Support::Has(Key(104)), Support::Has(Key(202))]), condition: None, follows: false },
        Requirement { subject: "an 8-bit type in a Workgroup block", vuid: "VUID-RuntimeSpirv-workgroupMemoryExplicitLayout8BitAccess-10756", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(8) }, demand: Demand::AnyOf(&[Support::Has(Key(148)), Support::Has(Key(202))]), condition: None, follows: false },
        Requirement { subject: "a 16-bit type in a storage buffer", vuid: "VUID-RuntimeSpirv-storageBuffer16BitAccess-11161", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::ShaderRecordBufferKHR, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(78)), Support::Has(Key(202))]), condition: None, follows: false },
        Requirement { subject: "a 16-bit type in a uniform buffer", vuid: "VUID-RuntimeSpirv-uniformAndStorageBuffer16BitAccess-06332", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Uniform], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(79)), Support::Has(Key(202))]), condition: None, follows: false },
        Requirement { subject: "a 16-bit type in push constants", vuid: "VUID-RuntimeSpirv-storagePushConstant16-06333", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::PushConstant], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(80)), Support::Has(Key(202))]), condition: None, follows: false },
        Requirement { subject: "a 16-bit type in a Workgroup block", vuid: "VUID-RuntimeSpirv-workgroupMemoryExplicitLayout16BitAccess-10757", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(149)), Support::Has(Key(202))]), condition: None, follows: false },
        Requirement { subject: "an 8-bit input or output", vuid: "VUID-RuntimeSpirv-None-10980", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Input, StorageClass::Output], models: &[], width: Some(8) }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
        Requirement { subject: "a 16-bit input or output", vuid: "VUID-RuntimeSpirv-storageInputOutput16-11162", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Input, StorageClass::Output], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(81))]), condition: None, follows: false },
    ];
    /// `input-attachments`
    pub static INPUT_ATTACHMENTS: &[Requirement] = &[
        Requirement { subject: "the count of input attachments", vuid: "VUID-VkPipelineLayoutCreateInfo-descriptorType-03021", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(431), index: None, alternative: Some(Key(432)), reserved: None }), condition: None, follows: false },
    ];
    /// `input-components`
    pub static INPUT_COMPONENTS: &[Requirement] = &[
        Requirement { subject: "the count of input components", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TessellationControl], width: None }, demand: Demand::AtMost(Limit { key: Key(398), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of input components", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TessellationEvaluation], width: None }, demand: Demand::AtMost(Limit { key: Key(399), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of input components", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Geometry], width: None }, demand: Demand::AtMost(Limit { key: Key(400), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of input components", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Fragment], width: None }, demand: Demand::AtMost(Limit { key: Key(401), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `input-locations`
    pub static INPUT_LOCATIONS: &[Requirement] = &[
        Requirement { subject: "the count of input locations", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Vertex], width: None }, demand: Demand::AtMost(Limit { key: Key(396), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `instruction`
    pub static INSTRUCTION: &[Requirement] = &[
        Requirement { subject: "an extended instruction with forward references", vuid: "VUID-RuntimeSpirv-shaderRelaxedExtendedInstruction-10773", scope: Scope { ops: &[Op::ExtInstWithForwardRefsKHR], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(327))]), condition: None, follows: false },
        Requirement { subject: "a fused multiply-add of 16-bit floats", vuid: "VUID-RuntimeSpirv-shaderFmaFloat16-10977", scope: Scope { ops: &[Op::FmaKHR], modes: &[], storage: &[], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(203))]), condition: None, follows: false },
        Requirement { subject: "a fused multiply-add of 32-bit floats", vuid: "VUID-RuntimeSpirv-shaderFmaFloat32-10978", scope: Scope { ops: &[Op::FmaKHR], modes: &[], storage: &[], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(204))]), condition: None, follows: false },
        Requirement { subject: "a fused multiply-add of 64-bit floats", vuid: "VUID-RuntimeSpirv-shaderFmaFloat64-10979", scope: Scope { ops: &[Op::FmaKHR], modes: &[], storage: &[], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(205))]), condition: None, follows: false },
        Requirement { subject: "accumulating 16-bit floats", vuid: "VUID-RuntimeSpirv-OpCooperativeVectorReduceSumAccumulateNV-10092", scope: Scope { ops: &[Op::CooperativeVectorReduceSumAccumulateNV], modes: &[], storage: &[], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(336))]), condition: None, follows: false },
        Requirement { subject: "accumulating 32-bit floats", vuid: "VUID-RuntimeSpirv-OpCooperativeVectorReduceSumAccumulateNV-10092", scope: Scope { ops: &[Op::CooperativeVectorReduceSumAccumulateNV], modes: &[], storage: &[], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(337))]), condition: None, follows: false },
        Requirement { subject: "accumulating 16-bit floats", vuid: "VUID-RuntimeSpirv-OpCooperativeVectorOuterProductAccumulateNV-10093", scope: Scope { ops: &[Op::CooperativeVectorOuterProductAccumulateNV], modes: &[], storage: &[], models: &[], width: Some(16) }, demand: Demand::AnyOf(&[Support::Has(Key(336))]), condition: None, follows: false },
        Requirement { subject: "accumulating 32-bit floats", vuid: "VUID-RuntimeSpirv-OpCooperativeVectorOuterProductAccumulateNV-10093", scope: Scope { ops: &[Op::CooperativeVectorOuterProductAccumulateNV], modes: &[], storage: &[], models: &[], width: Some(32) }, demand: Demand::AnyOf(&[Support::Has(Key(337))]), condition: None, follows: false },
        Requirement { subject: "a cooperative matrix", vuid: "VUID-RuntimeSpirv-cooperativeMatrixSupportedStages-08985", scope: Scope { ops: &[Op::CooperativeMatrixLoadKHR, Op::CooperativeMatrixStoreKHR, Op::CooperativeMatrixMulAddKHR, Op::CooperativeMatrixLengthKHR], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::StageIn(Key(346)), condition: None, follows: false },
        Requirement { subject: "a cooperative matrix", vuid: "VUID-RuntimeSpirv-OpTypeCooperativeMatrixNV-06322", scope: Scope { ops: &[Op::CooperativeMatrixLoadNV, Op::CooperativeMatrixStoreNV, Op::CooperativeMatrixMulAddNV, Op::CooperativeMatrixLengthNV], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::StageIn(Key(347)), condition: None, follows: false },
        Requirement { subject: "a cooperative vector", vuid: "VUID-RuntimeSpirv-cooperativeVectorSupportedStages-10091", scope: Scope { ops: &[Op::CooperativeVectorLoadNV, Op::CooperativeVectorStoreNV, Op::CooperativeVectorMatrixMulNV, Op::CooperativeVectorMatrixMulAddNV], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::StageIn(Key(348)), condition: None, follows: false },
        Requirement { subject: "a tensor", vuid: "VUID-RuntimeSpirv-shaderTensorSupportedStages-09901", scope: Scope { ops: &[Op::TensorReadARM, Op::TensorWriteARM, Op::TensorQuerySizeARM], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::StageIn(Key(349)), condition: None, follows: false },
    ];
    /// `integer-atomic`
    pub static INTEGER_ATOMIC: &[Requirement] = &[
        Requirement { subject: "a 64-bit atomic in a buffer", vuid: "VUID-RuntimeSpirv-None-06278", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::StorageBuffer, StorageClass::Uniform, StorageClass::PhysicalStorageBuffer], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(20))]), condition: None, follows: false },
        Requirement { subject: "a 64-bit atomic in shared memory", vuid: "VUID-RuntimeSpirv-None-06279", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Workgroup], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(21))]), condition: None, follows: false },
        Requirement { subject: "a 64-bit atomic in an image", vuid: "VUID-RuntimeSpirv-None-06288", scope: Scope { ops: &[], modes: &[], storage: &[StorageClass::Image], models: &[], width: Some(64) }, demand: Demand::AnyOf(&[Support::Has(Key(22))]), condition: None, follows: false },
    ];
    /// `interpolation-function`
    pub static INTERPOLATION_FUNCTION: &[Requirement] = &[
        Requirement { subject: "the capability InterpolationFunction", vuid: "VUID-RuntimeSpirv-shaderSampleRateInterpolationFunctions-06325", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(315))]), condition: Some(Support::Has(Key(314))), follows: false },
    ];
    /// `invocations`
    pub static INVOCATIONS: &[Requirement] = &[
        Requirement { subject: "the count of invocations in a workgroup", vuid: "VUID-RuntimeSpirv-x-06432", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::GLCompute], width: None }, demand: Demand::AtMost(Limit { key: Key(379), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of invocations in a workgroup", vuid: "VUID-RuntimeSpirv-TaskEXT-07294", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TaskEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(381), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of invocations in a workgroup", vuid: "VUID-RuntimeSpirv-MeshEXT-07298", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(383), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `least-gather-offset`
    pub static LEAST_GATHER_OFFSET: &[Requirement] = &[
        Requirement { subject: "this gather offset", vuid: "VUID-RuntimeSpirv-OpImage-06376", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtLeast(Limit { key: Key(330), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `least-texel-offset`
    pub static LEAST_TEXEL_OFFSET: &[Requirement] = &[
        Requirement { subject: "this texel offset", vuid: "VUID-RuntimeSpirv-OpImageSample-06435", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtLeast(Limit { key: Key(328), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `matrix-dimension`
    pub static MATRIX_DIMENSION: &[Requirement] = &[
        Requirement { subject: "a dimension of this cooperative matrix", vuid: "VUID-RuntimeSpirv-cooperativeMatrixFlexibleDimensionsMaxDimension-10167", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(322), index: None, alternative: None, reserved: None }), condition: Some(Support::Has(Key(321))), follows: false },
    ];
    /// `mesh-groups`
    pub static MESH_GROUPS: &[Requirement] = &[
        Requirement { subject: "the count of mesh workgroups", vuid: "VUID-RuntimeSpirv-TaskEXT-07302", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(333), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `mesh-groups-x`
    pub static MESH_GROUPS_X: &[Requirement] = &[
        Requirement { subject: "the count of mesh workgroups in x", vuid: "VUID-RuntimeSpirv-TaskEXT-07299", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(332), index: Some(0), alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `mesh-groups-y`
    pub static MESH_GROUPS_Y: &[Requirement] = &[
        Requirement { subject: "the count of mesh workgroups in y", vuid: "VUID-RuntimeSpirv-TaskEXT-07300", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(332), index: Some(1), alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `mesh-groups-z`
    pub static MESH_GROUPS_Z: &[Requirement] = &[
        Requirement { subject: "the count of mesh workgroups in z", vuid: "VUID-RuntimeSpirv-TaskEXT-07301", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(332), index: Some(2), alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `node-payload`
    pub static NODE_PAYLOAD: &[Requirement] = &[
        Requirement { subject: "the size of this node payload in bytes", vuid: "VUID-RuntimeSpirv-maxExecutionGraphShaderPayloadSize-09193", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(377), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `output-components`
    pub static OUTPUT_COMPONENTS: &[Requirement] = &[
        Requirement { subject: "the count of output components", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Vertex], width: None }, demand: Demand::AtMost(Limit { key: Key(402), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of output components", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TessellationControl], width: None }, demand: Demand::AtMost(Limit { key: Key(403), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of output components", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TessellationEvaluation], width: None }, demand: Demand::AtMost(Limit { key: Key(404), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of output components", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Geometry], width: None }, demand: Demand::AtMost(Limit { key: Key(405), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the count of output components", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(406), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `output-locations`
    pub static OUTPUT_LOCATIONS: &[Requirement] = &[
        Requirement { subject: "the count of output locations", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Fragment], width: None }, demand: Demand::AtMost(Limit { key: Key(397), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `output-memory`
    pub static OUTPUT_MEMORY: &[Requirement] = &[
        Requirement { subject: "the size of the outputs in bytes", vuid: "VUID-RuntimeSpirv-maxMeshOutputMemorySize-08756", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(394), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `patch-components`
    pub static PATCH_COMPONENTS: &[Requirement] = &[
        Requirement { subject: "the count of components per patch", vuid: "VUID-RuntimeSpirv-Location-06272", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(407), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `payload`
    pub static PAYLOAD: &[Requirement] = &[
        Requirement { subject: "the size of the payload in bytes", vuid: "VUID-RuntimeSpirv-maxTaskPayloadSize-08758", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TaskEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(391), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `payload-and-output-memory`
    pub static PAYLOAD_AND_OUTPUT_MEMORY: &[Requirement] = &[
        Requirement { subject: "the size of the payload and the outputs in bytes", vuid: "VUID-RuntimeSpirv-maxMeshPayloadAndOutputMemorySize-08757", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(395), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `payload-and-shared-memory`
    pub static PAYLOAD_AND_SHARED_MEMORY: &[Requirement] = &[
        Requirement { subject: "the size of the payload and shared memory in bytes", vuid: "VUID-RuntimeSpirv-maxTaskPayloadAndSharedMemorySize-08760", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TaskEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(392), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the size of the payload and shared memory in bytes", vuid: "VUID-RuntimeSpirv-maxMeshPayloadAndSharedMemorySize-08755", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(393), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `payload-outside-node`
    pub static PAYLOAD_OUTSIDE_NODE: &[Requirement] = &[
        Requirement { subject: "a node payload outside compute and mesh shaders", vuid: "VUID-RuntimeSpirv-NodePayloadAMDX-09192", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
    ];
    /// `plain-matrix-of-small-floats`
    pub static PLAIN_MATRIX_OF_SMALL_FLOATS: &[Requirement] = &[
        Requirement { subject: "a matrix of 8-bit floats that is laid out by rows or columns", vuid: "VUID-RuntimeSpirv-OpCooperativeVectorMatrixMulNV-10090", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
    ];
    /// `push-constant-size`
    pub static PUSH_CONSTANT_SIZE: &[Requirement] = &[
        Requirement { subject: "the size of the push constants in bytes", vuid: "VUID-VkPushConstantRange-size-00298", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(419), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `quad-stage`
    pub static QUAD_STAGE: &[Requirement] = &[
        Requirement { subject: "a quad operation outside fragment and compute shaders", vuid: "VUID-RuntimeSpirv-None-06342", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(342))]), condition: None, follows: false },
    ];
    /// `queue-family-scope`
    pub static QUEUE_FAMILY_SCOPE: &[Requirement] = &[
        Requirement { subject: "the QueueFamily memory scope", vuid: "VUID-RuntimeSpirv-vulkanMemoryModel-06266", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(105))]), condition: None, follows: false },
    ];
    /// `rankless-tensor`
    pub static RANKLESS_TENSOR: &[Requirement] = &[
        Requirement { subject: "a tensor without a rank in a shader", vuid: "VUID-RuntimeSpirv-OpTypeTensorARM-09907", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
    ];
    /// `read-without-format`
    pub static READ_WITHOUT_FORMAT: &[Requirement] = &[
        Requirement { subject: "a readable storage image without a format", vuid: "VUID-RuntimeSpirv-apiVersion-07955", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(52)), Support::Has(Key(53)), Support::Has(Key(54))]), condition: None, follows: false },
    ];
    /// `rounding-of-16-and-64`
    pub static ROUNDING_OF_16_AND_64: &[Requirement] = &[
        Requirement { subject: "having different rounding modes in 16-bit and 64-bit floats", vuid: "VUID-RuntimeSpirv-roundingModeIndependence-06291", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Flag(Key(358), "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL")]), condition: Some(Support::Flag(Key(358), "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY")), follows: false },
    ];
    /// `rounding-of-any`
    pub static ROUNDING_OF_ANY: &[Requirement] = &[
        Requirement { subject: "having different rounding modes in floats of different widths", vuid: "VUID-RuntimeSpirv-roundingModeIndependence-06292", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Flag(Key(358), "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL"), Support::Flag(Key(358), "VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY")]), condition: None, follows: false },
    ];
    /// `sample-mask-words`
    pub static SAMPLE_MASK_WORDS: &[Requirement] = &[
        Requirement { subject: "the length of the sample mask", vuid: "VUID-VkPipelineShaderStageCreateInfo-maxSampleMaskWords-00711", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(413), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `sampled-images`
    pub static SAMPLED_IMAGES: &[Requirement] = &[
        Requirement { subject: "the count of sampled images", vuid: "VUID-VkPipelineLayoutCreateInfo-descriptorType-06939", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(427), index: None, alternative: Some(Key(428)), reserved: None }), condition: None, follows: false },
    ];
    /// `samplers`
    pub static SAMPLERS: &[Requirement] = &[
        Requirement { subject: "the count of samplers", vuid: "VUID-VkPipelineLayoutCreateInfo-descriptorType-03016", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(421), index: None, alternative: Some(Key(422)), reserved: None }), condition: None, follows: false },
    ];
    /// `shading-rate`
    pub static SHADING_RATE: &[Requirement] = &[
        Requirement { subject: "a shading rate in a mesh shader", vuid: "VUID-PrimitiveShadingRateKHR-PrimitiveShadingRateKHR-12275", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(414))]), condition: None, follows: false },
    ];
    /// `shaped-tensor`
    pub static SHAPED_TENSOR: &[Requirement] = &[
        Requirement { subject: "a tensor with a shape in a shader", vuid: "VUID-RuntimeSpirv-OpTypeTensorARM-09902", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
    ];
    /// `shared-memory`
    pub static SHARED_MEMORY: &[Requirement] = &[
        Requirement { subject: "the size of shared memory in bytes", vuid: "VUID-RuntimeSpirv-Workgroup-06530", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::GLCompute], width: None }, demand: Demand::AtMost(Limit { key: Key(384), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the size of shared memory in bytes", vuid: "VUID-RuntimeSpirv-maxTaskSharedMemorySize-08759", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TaskEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(385), index: None, alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the size of shared memory in bytes", vuid: "VUID-RuntimeSpirv-maxMeshSharedMemorySize-08754", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(386), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `shared-memory-with-matrices`
    pub static SHARED_MEMORY_WITH_MATRICES: &[Requirement] = &[
        Requirement { subject: "the size of shared memory in bytes", vuid: "VUID-RuntimeSpirv-maxComputeSharedMemorySize-10168", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::GLCompute], width: None }, demand: Demand::AtMost(Limit { key: Key(384), index: None, alternative: None, reserved: Some(Key(387)) }), condition: None, follows: true },
    ];
    /// `shared-memory-with-split-barriers`
    pub static SHARED_MEMORY_WITH_SPLIT_BARRIERS: &[Requirement] = &[
        Requirement { subject: "the size of shared memory in bytes", vuid: "VUID-RuntimeSpirv-OpControlBarrierArriveEXT-13562", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::GLCompute], width: None }, demand: Demand::AtMost(Limit { key: Key(384), index: None, alternative: None, reserved: Some(Key(388)) }), condition: None, follows: true },
    ];
    /// `short-texel`
    pub static SHORT_TEXEL: &[Requirement] = &[
        Requirement { subject: "writing a texel with fewer components than its image's format", vuid: "VUID-RuntimeSpirv-OpImageWrite-07112", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
    ];
    /// `storage-buffers`
    pub static STORAGE_BUFFERS: &[Requirement] = &[
        Requirement { subject: "the count of storage buffers", vuid: "VUID-VkPipelineLayoutCreateInfo-descriptorType-03018", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(425), index: None, alternative: Some(Key(426)), reserved: None }), condition: None, follows: false },
    ];
    /// `storage-images`
    pub static STORAGE_IMAGES: &[Requirement] = &[
        Requirement { subject: "the count of storage images", vuid: "VUID-VkPipelineLayoutCreateInfo-descriptorType-03020", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(429), index: None, alternative: Some(Key(430)), reserved: None }), condition: None, follows: false },
    ];
    /// `stream`
    pub static STREAM: &[Requirement] = &[
        Requirement { subject: "the highest vertex stream, counted from 1,", vuid: "VUID-RuntimeSpirv-Stream-06312", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(323), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `streams-of-lines`
    pub static STREAMS_OF_LINES: &[Requirement] = &[
        Requirement { subject: "emitting lines or triangles to several streams", vuid: "VUID-RuntimeSpirv-transformFeedbackStreamsLinesTriangles-06311", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(373))]), condition: None, follows: false },
    ];
    /// `subgroup-clock`
    pub static SUBGROUP_CLOCK: &[Requirement] = &[
        Requirement { subject: "reading the subgroup's clock", vuid: "VUID-RuntimeSpirv-shaderSubgroupClock-06267", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(325))]), condition: None, follows: false },
    ];
    /// `subgroup-matrix-size`
    pub static SUBGROUP_MATRIX_SIZE: &[Requirement] = &[
        Requirement { subject: "with cooperative matrices, the workgroup's size in x", vuid: "VUID-VkPipelineShaderStageCreateInfo-module-08987", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::MultipleOf(Limit { key: Key(389), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `subgroup-stage`
    pub static SUBGROUP_STAGE: &[Requirement] = &[
        Requirement { subject: "a subgroup operation", vuid: "VUID-RuntimeSpirv-None-06343", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::StageIn(Key(341)), condition: None, follows: false },
    ];
    /// `subgroup-type`
    pub static SUBGROUP_TYPE: &[Requirement] = &[
        Requirement { subject: "a subgroup operation on this type", vuid: "VUID-RuntimeSpirv-None-06275", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(343))]), condition: None, follows: false },
    ];
    /// `tensor-access-length`
    pub static TENSOR_ACCESS_LENGTH: &[Requirement] = &[
        Requirement { subject: "the count of elements in this tensor access", vuid: "VUID-RuntimeSpirv-maxTensorShaderAccessArrayLength-09903", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(334), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `tensor-access-size`
    pub static TENSOR_ACCESS_SIZE: &[Requirement] = &[
        Requirement { subject: "the size of this tensor access in bytes", vuid: "VUID-RuntimeSpirv-maxTensorShaderAccessSize-09904", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(335), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `tile-atomic`
    pub static TILE_ATOMIC: &[Requirement] = &[
        Requirement { subject: "an atomic operation on a tile attachment", vuid: "VUID-RuntimeSpirv-OpImage-10706", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(339))]), condition: None, follows: false },
    ];
    /// `tile-processing`
    pub static TILE_PROCESSING: &[Requirement] = &[
        Requirement { subject: "image processing on a tile attachment", vuid: "VUID-RuntimeSpirv-tileShadingImageProcessing-10712", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(340))]), condition: None, follows: false },
    ];
    /// `tile-rate-x`
    pub static TILE_RATE_X: &[Requirement] = &[
        Requirement { subject: "the tile shading rate in x", vuid: "VUID-RuntimeSpirv-x-10702", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(372), index: Some(0), alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `tile-rate-y`
    pub static TILE_RATE_Y: &[Requirement] = &[
        Requirement { subject: "the tile shading rate in y", vuid: "VUID-RuntimeSpirv-y-10703", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(372), index: Some(1), alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `tile-shading`
    pub static TILE_SHADING: &[Requirement] = &[
        Requirement { subject: "tile shading in a compute shader", vuid: "VUID-RuntimeSpirv-TileShadingQCOM-10698", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::GLCompute], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(193))]), condition: None, follows: false },
        Requirement { subject: "tile shading in a fragment shader", vuid: "VUID-RuntimeSpirv-TileShadingQCOM-10699", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Fragment], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(376))]), condition: None, follows: false },
    ];
    /// `unfit-processed-image`
    pub static UNFIT_PROCESSED_IMAGE: &[Requirement] = &[
        Requirement { subject: "taking weights from anything but a 1D or 2D array of colors with one sample", vuid: "VUID-RuntimeSpirv-OpImageSampleWeightedQCOM-06980", scope: Scope { ops: &[Op::ImageSampleWeightedQCOM], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
        Requirement { subject: "matching blocks in anything but a 2D image of colors with one sample", vuid: "VUID-RuntimeSpirv-OpImageBlockMatchSSDQCOM-06983", scope: Scope { ops: &[Op::ImageBlockMatchSSDQCOM, Op::ImageBlockMatchSADQCOM], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
        Requirement { subject: "matching blocks in anything but a 2D image of colors with one sample", vuid: "VUID-RuntimeSpirv-OpImageBlockMatchWindow-09220", scope: Scope { ops: &[Op::ImageBlockMatchWindowSSDQCOM, Op::ImageBlockMatchWindowSADQCOM, Op::ImageBlockMatchGatherSSDQCOM, Op::ImageBlockMatchGatherSADQCOM], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
    ];
    /// `uniform-buffers`
    pub static UNIFORM_BUFFERS: &[Requirement] = &[
        Requirement { subject: "the count of uniform buffers", vuid: "VUID-VkPipelineLayoutCreateInfo-descriptorType-03017", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(423), index: None, alternative: Some(Key(424)), reserved: None }), condition: None, follows: false },
    ];
    /// `unnumbered-attachment`
    pub static UNNUMBERED_ATTACHMENT: &[Requirement] = &[
        Requirement { subject: "an input attachment without an InputAttachmentIndex", vuid: "VUID-RuntimeSpirv-None-09558", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(317))]), condition: None, follows: false },
    ];
    /// `unnumbered-attachments`
    pub static UNNUMBERED_ATTACHMENTS: &[Requirement] = &[
        Requirement { subject: "an array of input attachments without an InputAttachmentIndex", vuid: "VUID-RuntimeSpirv-OpTypeImage-09644", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[]), condition: None, follows: false },
    ];
    /// `unsized-uniform-buffer`
    pub static UNSIZED_UNIFORM_BUFFER: &[Requirement] = &[
        Requirement { subject: "a run-time array in a uniform buffer", vuid: "VUID-RuntimeSpirv-shaderUniformBufferUnsizedArray-11806", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(316))]), condition: None, follows: false },
    ];
    /// `vector-atomic`
    pub static VECTOR_ATOMIC: &[Requirement] = &[
        Requirement { subject: "an atomic on a vector", vuid: "VUID-RuntimeSpirv-shaderFloat16VectorAtomics-09581", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(37))]), condition: None, follows: false },
    ];
    /// `vector-length`
    pub static VECTOR_LENGTH: &[Requirement] = &[
        Requirement { subject: "the length of this vector", vuid: "VUID-RuntimeSpirv-longVector-12296", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(318), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `wait-queues`
    pub static WAIT_QUEUES: &[Requirement] = &[
        Requirement { subject: "the count of wait queues", vuid: "VUID-RuntimeSpirv-maxShaderWaitQueues-12426", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(338), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `workgroup-matrix`
    pub static WORKGROUP_MATRIX: &[Requirement] = &[
        Requirement { subject: "a cooperative matrix of Workgroup scope", vuid: "VUID-RuntimeSpirv-cooperativeMatrixWorkgroupScope-10164", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(320))]), condition: None, follows: false },
    ];
    /// `workgroup-matrix-invocations`
    pub static WORKGROUP_MATRIX_INVOCATIONS: &[Requirement] = &[
        Requirement { subject: "with cooperative matrices, the count of invocations", vuid: "VUID-VkPipelineShaderStageCreateInfo-module-10169", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AtMost(Limit { key: Key(390), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `workgroup-matrix-size`
    pub static WORKGROUP_MATRIX_SIZE: &[Requirement] = &[
        Requirement { subject: "with cooperative matrices, the workgroup's size in x", vuid: "VUID-VkPipelineShaderStageCreateInfo-module-10169", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::MultipleOf(Limit { key: Key(389), index: None, alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `workgroup-x`
    pub static WORKGROUP_X: &[Requirement] = &[
        Requirement { subject: "the workgroup's size in x", vuid: "VUID-RuntimeSpirv-x-06429", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::GLCompute], width: None }, demand: Demand::AtMost(Limit { key: Key(378), index: Some(0), alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the workgroup's size in x", vuid: "VUID-RuntimeSpirv-TaskEXT-07291", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TaskEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(380), index: Some(0), alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the workgroup's size in x", vuid: "VUID-RuntimeSpirv-MeshEXT-07295", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(382), index: Some(0), alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `workgroup-y`
    pub static WORKGROUP_Y: &[Requirement] = &[
        Requirement { subject: "the workgroup's size in y", vuid: "VUID-RuntimeSpirv-y-06430", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::GLCompute], width: None }, demand: Demand::AtMost(Limit { key: Key(378), index: Some(1), alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the workgroup's size in y", vuid: "VUID-RuntimeSpirv-TaskEXT-07292", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TaskEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(380), index: Some(1), alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the workgroup's size in y", vuid: "VUID-RuntimeSpirv-MeshEXT-07296", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(382), index: Some(1), alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `workgroup-z`
    pub static WORKGROUP_Z: &[Requirement] = &[
        Requirement { subject: "the workgroup's size in z", vuid: "VUID-RuntimeSpirv-z-06431", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::GLCompute], width: None }, demand: Demand::AtMost(Limit { key: Key(378), index: Some(2), alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the workgroup's size in z", vuid: "VUID-RuntimeSpirv-TaskEXT-07293", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::TaskEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(380), index: Some(2), alternative: None, reserved: None }), condition: None, follows: false },
        Requirement { subject: "the workgroup's size in z", vuid: "VUID-RuntimeSpirv-MeshEXT-07297", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::MeshEXT], width: None }, demand: Demand::AtMost(Limit { key: Key(382), index: Some(2), alternative: None, reserved: None }), condition: None, follows: false },
    ];
    /// `writable-resource`
    pub static WRITABLE_RESOURCE: &[Requirement] = &[
        Requirement { subject: "a writable resource in a fragment shader", vuid: "VUID-RuntimeSpirv-NonWritable-06340", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Fragment], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(417))]), condition: None, follows: false },
        Requirement { subject: "a writable resource before rasterization", vuid: "VUID-RuntimeSpirv-NonWritable-06341", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[ExecutionModel::Vertex, ExecutionModel::TessellationControl, ExecutionModel::TessellationEvaluation, ExecutionModel::Geometry], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(418))]), condition: None, follows: false },
    ];
    /// `write-without-format`
    pub static WRITE_WITHOUT_FORMAT: &[Requirement] = &[
        Requirement { subject: "a writable storage image without a format", vuid: "VUID-RuntimeSpirv-apiVersion-07954", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(55)), Support::Has(Key(53)), Support::Has(Key(54))]), condition: None, follows: false },
    ];
    /// `zero-initialized-workgroup`
    pub static ZERO_INITIALIZED_WORKGROUP: &[Requirement] = &[
        Requirement { subject: "an initializer of a Workgroup variable", vuid: "VUID-RuntimeSpirv-shaderZeroInitializeWorkgroupMemory-06372", scope: Scope { ops: &[], modes: &[], storage: &[], models: &[], width: None }, demand: Demand::AnyOf(&[Support::Has(Key(313))]), condition: None, follows: false },
    ];
    /// Those of every occasion.
    pub static ALL: &[&[Requirement]] = &[ACCELERATION_STRUCTURES, ACCESSING, ALL_DISTANCES, CLIP_DISTANCES, CLUSTERED_ROTATION, COOPERATIVE_VECTOR_LENGTH, COVERAGE_AFTER_DEPTH, CULL_DISTANCES, DENORMALS_OF_16_AND_64, DENORMALS_OF_ANY, DESCRIPTOR_SETS, DEVICE_CLOCK, DEVICE_SCOPE, DYNAMIC_BROADCAST, DYNAMIC_QUAD_BROADCAST, EMITTED_STREAM, ENQUEUE_OUTSIDE_NODE, ENTRY_POINT, EXACT_DEFAULT, EXACT_OPERATION, EXECUTION_MODE, FEEDBACK_BUFFER_SIZE, FEEDBACK_STREAM_SIZE, FEEDBACK_STRIDE, FLOAT_ADD, FLOAT_ATOMIC, FLOAT_EXCHANGE, FLOAT_EXTREMUM, FRAGMENT_TARGETS, GRAPH_IN_SHADER, GREATEST_GATHER_OFFSET, GREATEST_TEXEL_OFFSET, HOLDING, INPUT_ATTACHMENTS, INPUT_COMPONENTS, INPUT_LOCATIONS, INSTRUCTION, INTEGER_ATOMIC, INTERPOLATION_FUNCTION, INVOCATIONS, LEAST_GATHER_OFFSET, LEAST_TEXEL_OFFSET, MATRIX_DIMENSION, MESH_GROUPS, MESH_GROUPS_X, MESH_GROUPS_Y, MESH_GROUPS_Z, NODE_PAYLOAD, OUTPUT_COMPONENTS, OUTPUT_LOCATIONS, OUTPUT_MEMORY, PATCH_COMPONENTS, PAYLOAD, PAYLOAD_AND_OUTPUT_MEMORY, PAYLOAD_AND_SHARED_MEMORY, PAYLOAD_OUTSIDE_NODE, PLAIN_MATRIX_OF_SMALL_FLOATS, PUSH_CONSTANT_SIZE, QUAD_STAGE, QUEUE_FAMILY_SCOPE, RANKLESS_TENSOR, READ_WITHOUT_FORMAT, ROUNDING_OF_16_AND_64, ROUNDING_OF_ANY, SAMPLE_MASK_WORDS, SAMPLED_IMAGES, SAMPLERS, SHADING_RATE, SHAPED_TENSOR, SHARED_MEMORY, SHARED_MEMORY_WITH_MATRICES, SHARED_MEMORY_WITH_SPLIT_BARRIERS, SHORT_TEXEL, STORAGE_BUFFERS, STORAGE_IMAGES, STREAM, STREAMS_OF_LINES, SUBGROUP_CLOCK, SUBGROUP_MATRIX_SIZE, SUBGROUP_STAGE, SUBGROUP_TYPE, TENSOR_ACCESS_LENGTH, TENSOR_ACCESS_SIZE, TILE_ATOMIC, TILE_PROCESSING, TILE_RATE_X, TILE_RATE_Y, TILE_SHADING, UNFIT_PROCESSED_IMAGE, UNIFORM_BUFFERS, UNNUMBERED_ATTACHMENT, UNNUMBERED_ATTACHMENTS, UNSIZED_UNIFORM_BUFFER, VECTOR_ATOMIC, VECTOR_LENGTH, WAIT_QUEUES, WORKGROUP_MATRIX, WORKGROUP_MATRIX_INVOCATIONS, WORKGROUP_MATRIX_SIZE, WORKGROUP_X, WORKGROUP_Y, WORKGROUP_Z, WRITABLE_RESOURCE, WRITE_WITHOUT_FORMAT, ZERO_INITIALIZED_WORKGROUP];
}

pub(super) static GUARANTEES: &[Guarantee] = &[
    Guarantee { owner: Key(312), key: Key(170), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(229), key: Key(361), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(302), key: Key(201), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(277), key: Key(161), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(249), key: Key(136), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(306), key: Key(208), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(86), key: Key(87), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(86), key: Key(43), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(86), key: Key(92), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(86), key: Key(44), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(86), key: Key(93), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(86), key: Key(90), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(86), key: Key(89), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(86), key: Key(96), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(247), key: Key(134), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(158), key: Key(374), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(158), key: Key(375), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(435), key: Key(0), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(304), key: Key(206), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(253), key: Key(143), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(301), key: Key(199), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(256), key: Key(22), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(256), key: Key(19), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(305), key: Key(207), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(305), key: Key(0), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(291), key: Key(179), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(275), key: Key(194), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(235), key: Key(83), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(273), key: Key(165), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(436), key: Key(316), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(437), key: Key(132), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(278), key: Key(163), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(266), key: Key(138), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(231), key: Key(78), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(230), key: Key(102), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(438), key: Key(136), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(248), key: Key(136), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(290), key: Key(123), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(276), key: Key(168), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(439), key: Key(317), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(261), key: Key(151), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(254), key: Key(144), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(440), key: Key(359), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(441), key: Key(3), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(442), key: Key(4), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(258), key: Key(59), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(274), key: Key(160), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(242), key: Key(127), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(243), key: Key(129), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(241), key: Key(126), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(272), key: Key(164), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(308), key: Key(214), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(443), key: Key(20), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(288), key: Key(175), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(64), key: Key(325), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(309), key: Key(213), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(284), key: Key(172), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(285), key: Key(173), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(286), key: Key(204), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(265), key: Key(150), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(287), key: Key(174), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(292), key: Key(327), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(444), key: Key(343), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(283), key: Key(171), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(262), key: Key(360), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(303), key: Key(202), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(445), key: Key(1), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(223), key: Key(62), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(236), key: Key(105), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(259), key: Key(147), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(446), key: Key(313), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(296), key: Key(188), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(250), key: Key(137), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(294), key: Key(184), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(294), key: Key(185), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(297), key: Key(189), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(298), key: Key(191), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(289), key: Key(178), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(280), key: Key(131), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(264), key: Key(37), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(239), key: Key(124), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(251), key: Key(139), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(240), key: Key(135), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(270), key: Key(169), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(267), key: Key(154), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(267), key: Key(153), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(267), key: Key(152), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(268), key: Key(155), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(269), key: Key(156), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(271), key: Key(195), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(299), key: Key(193), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(299), key: Key(339), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(299), key: Key(376), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(307), key: Key(209), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(60), key: Key(59), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(85), key: Key(343), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(85), key: Key(344), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(85), key: Key(1), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(53), key: Key(136), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(53), key: Key(359), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(53), key: Key(143), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(53), key: Key(150), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(53), key: Key(313), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(53), key: Key(105), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(53), key: Key(106), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(317), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(417), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(48), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(49), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(0), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(172), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(173), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(40), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(38), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(101), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(43), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(44), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(45), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(90), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(171), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(345), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(42), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(89), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(78), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(102), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(63), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(62), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(15), key: Key(419), value: Guaranteed::Numbers(&[128]) },
    Guarantee { owner: Key(15), key: Key(420), value: Guaranteed::Numbers(&[4]) },
    Guarantee { owner: Key(15), key: Key(421), value: Guaranteed::Numbers(&[16]) },
    Guarantee { owner: Key(15), key: Key(423), value: Guaranteed::Numbers(&[12]) },
    Guarantee { owner: Key(15), key: Key(425), value: Guaranteed::Numbers(&[4]) },
    Guarantee { owner: Key(15), key: Key(427), value: Guaranteed::Numbers(&[16]) },
    Guarantee { owner: Key(15), key: Key(429), value: Guaranteed::Numbers(&[4]) },
    Guarantee { owner: Key(15), key: Key(431), value: Guaranteed::Numbers(&[4]) },
    Guarantee { owner: Key(15), key: Key(433), value: Guaranteed::Numbers(&[16]) },
    Guarantee { owner: Key(15), key: Key(396), value: Guaranteed::Numbers(&[16]) },
    Guarantee { owner: Key(15), key: Key(402), value: Guaranteed::Numbers(&[64]) },
    Guarantee { owner: Key(15), key: Key(367), value: Guaranteed::Numbers(&[32]) },
    Guarantee { owner: Key(15), key: Key(398), value: Guaranteed::Numbers(&[64]) },
    Guarantee { owner: Key(15), key: Key(403), value: Guaranteed::Numbers(&[64]) },
    Guarantee { owner: Key(15), key: Key(407), value: Guaranteed::Numbers(&[120]) },
    Guarantee { owner: Key(15), key: Key(399), value: Guaranteed::Numbers(&[64]) },
    Guarantee { owner: Key(15), key: Key(404), value: Guaranteed::Numbers(&[64]) },
    Guarantee { owner: Key(15), key: Key(369), value: Guaranteed::Numbers(&[32]) },
    Guarantee { owner: Key(15), key: Key(400), value: Guaranteed::Numbers(&[64]) },
    Guarantee { owner: Key(15), key: Key(405), value: Guaranteed::Numbers(&[64]) },
    Guarantee { owner: Key(15), key: Key(368), value: Guaranteed::Numbers(&[256]) },
    Guarantee { owner: Key(15), key: Key(401), value: Guaranteed::Numbers(&[64]) },
    Guarantee { owner: Key(15), key: Key(397), value: Guaranteed::Numbers(&[4]) },
    Guarantee { owner: Key(15), key: Key(408), value: Guaranteed::Numbers(&[4]) },
    Guarantee { owner: Key(15), key: Key(384), value: Guaranteed::Numbers(&[16384]) },
    Guarantee { owner: Key(15), key: Key(379), value: Guaranteed::Numbers(&[128]) },
    Guarantee { owner: Key(15), key: Key(378), value: Guaranteed::Numbers(&[128,128,64]) },
    Guarantee { owner: Key(15), key: Key(328), value: Guaranteed::Numbers(&[-8]) },
    Guarantee { owner: Key(15), key: Key(329), value: Guaranteed::Numbers(&[7]) },
    Guarantee { owner: Key(15), key: Key(330), value: Guaranteed::Numbers(&[-8]) },
    Guarantee { owner: Key(15), key: Key(331), value: Guaranteed::Numbers(&[7]) },
    Guarantee { owner: Key(15), key: Key(413), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(15), key: Key(409), value: Guaranteed::Numbers(&[8]) },
    Guarantee { owner: Key(15), key: Key(410), value: Guaranteed::Numbers(&[8]) },
    Guarantee { owner: Key(15), key: Key(411), value: Guaranteed::Numbers(&[8]) },
    Guarantee { owner: Key(15), key: Key(323), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(15), key: Key(416), value: Guaranteed::Numbers(&[512]) },
    Guarantee { owner: Key(15), key: Key(415), value: Guaranteed::Numbers(&[512]) },
    Guarantee { owner: Key(15), key: Key(324), value: Guaranteed::Numbers(&[512]) },
    Guarantee { owner: Key(15), key: Key(318), value: Guaranteed::Numbers(&[1024]) },
    Guarantee { owner: Key(15), key: Key(380), value: Guaranteed::Numbers(&[128,128,128]) },
    Guarantee { owner: Key(15), key: Key(381), value: Guaranteed::Numbers(&[128]) },
    Guarantee { owner: Key(15), key: Key(391), value: Guaranteed::Numbers(&[16384]) },
    Guarantee { owner: Key(15), key: Key(385), value: Guaranteed::Numbers(&[32768]) },
    Guarantee { owner: Key(15), key: Key(392), value: Guaranteed::Numbers(&[32768]) },
    Guarantee { owner: Key(15), key: Key(332), value: Guaranteed::Numbers(&[65535,65535,65535]) },
    Guarantee { owner: Key(15), key: Key(333), value: Guaranteed::Numbers(&[4194304]) },
    Guarantee { owner: Key(15), key: Key(382), value: Guaranteed::Numbers(&[128,128,128]) },
    Guarantee { owner: Key(15), key: Key(383), value: Guaranteed::Numbers(&[128]) },
    Guarantee { owner: Key(15), key: Key(386), value: Guaranteed::Numbers(&[28672]) },
    Guarantee { owner: Key(15), key: Key(393), value: Guaranteed::Numbers(&[28672]) },
    Guarantee { owner: Key(15), key: Key(394), value: Guaranteed::Numbers(&[32768]) },
    Guarantee { owner: Key(15), key: Key(395), value: Guaranteed::Numbers(&[48128]) },
    Guarantee { owner: Key(15), key: Key(406), value: Guaranteed::Numbers(&[128]) },
    Guarantee { owner: Key(15), key: Key(365), value: Guaranteed::Numbers(&[256]) },
    Guarantee { owner: Key(15), key: Key(366), value: Guaranteed::Numbers(&[256]) },
    Guarantee { owner: Key(15), key: Key(346), value: Guaranteed::Flags(&["VK_SHADER_STAGE_COMPUTE_BIT"]) },
    Guarantee { owner: Key(60), key: Key(341), value: Guaranteed::Flags(&["VK_SHADER_STAGE_COMPUTE_BIT"]) },
    Guarantee { owner: Key(60), key: Key(82), value: Guaranteed::Flags(&["VK_SUBGROUP_FEATURE_BASIC_BIT"]) },
    Guarantee { owner: Key(282), key: Key(419), value: Guaranteed::Numbers(&[256]) },
    Guarantee { owner: Key(282), key: Key(420), value: Guaranteed::Numbers(&[7]) },
    Guarantee { owner: Key(282), key: Key(423), value: Guaranteed::Numbers(&[15]) },
    Guarantee { owner: Key(282), key: Key(408), value: Guaranteed::Numbers(&[16]) },
    Guarantee { owner: Key(282), key: Key(379), value: Guaranteed::Numbers(&[256]) },
    Guarantee { owner: Key(282), key: Key(378), value: Guaranteed::Numbers(&[256,256,64]) },
    Guarantee { owner: Key(282), key: Key(113), value: Guaranteed::Numbers(&[1]) },
    Guarantee { owner: Key(282), key: Key(114), value: Guaranteed::Numbers(&[1]) },
];

pub(super) static UNCHECKED: &[(&str, &str)] = &[
    ("Later rules have replaced it, or it is for Vulkan SC.", "VUID-RuntimeSpirv-LocalSizeId-06433 VUID-RuntimeSpirv-None-06335 VUID-RuntimeSpirv-None-06336 VUID-RuntimeSpirv-OpAtomic-05091 VUID-RuntimeSpirv-OpTypeImage-06269 VUID-RuntimeSpirv-OpTypeImage-06270 VUID-RuntimeSpirv-OpTypeVector-06816 VUID-RuntimeSpirv-OpVariable-06373 VUID-RuntimeSpirv-apiVersion-07952 VUID-RuntimeSpirv-apiVersion-07953 VUID-RuntimeSpirv-shaderStorageImageReadWithoutFormat-07957 VUID-RuntimeSpirv-shaderStorageImageWriteWithoutFormat-07956"),
    ("It speaks of a storage class or an instruction that SPIR-V no longer has.", "VUID-RuntimeSpirv-maxExecutionGraphShaderOutputNodes-09197 VUID-RuntimeSpirv-maxExecutionGraphShaderPayloadCount-09196 VUID-RuntimeSpirv-maxExecutionGraphShaderPayloadSize-09194 VUID-RuntimeSpirv-maxExecutionGraphShaderPayloadSize-09195"),
    ("The rule spirv/instructions/image demands the same in every environment, and cites no VUID.", "VUID-RuntimeSpirv-OpImageBlockMatchSSDQCOM-06984 VUID-RuntimeSpirv-OpImageBlockMatchWindow-09221 VUID-RuntimeSpirv-OpImageSampleWeightedQCOM-06981"),
    ("It needs the shapes and types that the device lists on request, which a profile does not have.", "VUID-RuntimeSpirv-KSize-12353 VUID-RuntimeSpirv-NSize-12352 VUID-RuntimeSpirv-OpCooperativeMatrixMulAddKHR-10060 VUID-RuntimeSpirv-OpCooperativeVectorMatrixMulNV-10089 VUID-RuntimeSpirv-OpTypeCooperativeMatrixKHR-10163 VUID-RuntimeSpirv-OpTypeCooperativeMatrixMulAddNV-10059 VUID-RuntimeSpirv-OpTypeCooperativeMatrixNV-06316 VUID-RuntimeSpirv-OpTypeCooperativeVector-10095 VUID-RuntimeSpirv-cooperativeMatrixFlexibleDimensions-10165 VUID-RuntimeSpirv-cooperativeMatrixFlexibleDimensions-10166 VUID-RuntimeSpirv-cooperativeMatrixProperties2-13382 VUID-RuntimeSpirv-cooperativeMatrixProperties2-13383"),
    ("It needs the state of the pipeline, or the objects that are bound to it.", "VUID-HitTriangleVertexPositionsKHR-None-08751 VUID-PositionPerViewNV-PositionPerViewNV-04325 VUID-PrimitiveId-Fragment-04331 VUID-PrimitiveId-Fragment-04332 VUID-RuntimeSpirv-ConstOffset-10718 VUID-RuntimeSpirv-DescriptorSet-11385 VUID-RuntimeSpirv-DescriptorSet-11388 VUID-RuntimeSpirv-Image-11379 VUID-RuntimeSpirv-Image-11380 VUID-RuntimeSpirv-Image-11382 VUID-RuntimeSpirv-None-06287 VUID-RuntimeSpirv-None-10834 VUID-RuntimeSpirv-None-12205 VUID-RuntimeSpirv-Offset-06344 VUID-RuntimeSpirv-Offset-06345 VUID-RuntimeSpirv-Offset-06346 VUID-RuntimeSpirv-Offset-06347 VUID-RuntimeSpirv-OpArrayLength-11807 VUID-RuntimeSpirv-OpConstantSizeOfEXT-11475 VUID-RuntimeSpirv-OpCooperativeMatrix-12379 VUID-RuntimeSpirv-OpCooperativeVectorLoadNV-11809 VUID-RuntimeSpirv-OpCooperativeVectorMatrixMulAddNV-11808 VUID-RuntimeSpirv-OpEntryPoint-08727 VUID-RuntimeSpirv-OpHitObjectTraceRayEXT-11886 VUID-RuntimeSpirv-OpHitObjectTraceRayEXT-11887 VUID-RuntimeSpirv-OpHitObjectTraceRayMotionEXT-11877 VUID-RuntimeSpirv-OpHitObjectTraceRayMotionNV-07704 VUID-RuntimeSpirv-OpHitObjectTraceRayMotionNV-07709 VUID-RuntimeSpirv-OpHitObjectTraceRayMotionNV-07711 VUID-RuntimeSpirv-OpHitObjectTraceRayNV-07715 VUID-RuntimeSpirv-OpHitObjectTraceRayNV-07716 VUID-RuntimeSpirv-OpImageBlockMatchSSDQCOM-06985 VUID-RuntimeSpirv-OpImageBlockMatchSSDQCOM-06986 VUID-RuntimeSpirv-OpImageBlockMatchWindow-09222 VUID-RuntimeSpirv-OpImageBlockMatchWindow-09223 VUID-RuntimeSpirv-OpRayQueryGenerateIntersectionKHR-06354 VUID-RuntimeSpirv-OpRayQueryInitializeKHR-06352 VUID-RuntimeSpirv-OpTraceRayKHR-06359 VUID-RuntimeSpirv-OpTraceRayKHR-06360 VUID-RuntimeSpirv-OpTraceRayKHR-06553 VUID-RuntimeSpirv-OpTraceRayKHR-06554 VUID-RuntimeSpirv-OpTraceRayKHR-11855 VUID-RuntimeSpirv-OpTraceRayMotionNV-06365 VUID-RuntimeSpirv-OpTraceRayMotionNV-06367 VUID-RuntimeSpirv-OpTypeCooperativeMatrixKHR-10770 VUID-RuntimeSpirv-OpTypeCooperativeMatrixKHR-10771 VUID-RuntimeSpirv-OpTypeImage-10707 VUID-RuntimeSpirv-OpTypeImage-10708 VUID-RuntimeSpirv-OpTypeImage-10709 VUID-RuntimeSpirv-OpTypeImage-10710 VUID-RuntimeSpirv-OpTypeImage-12204 VUID-RuntimeSpirv-OpTypeImage-12207 VUID-RuntimeSpirv-OpTypeSampledImage-10711 VUID-RuntimeSpirv-OpTypeSampledImage-12206 VUID-RuntimeSpirv-OpTypeSampledImage-12208 VUID-RuntimeSpirv-OpTypeSampler-12203 VUID-RuntimeSpirv-PhysicalStorageBuffer64-11819 VUID-RuntimeSpirv-Result-11340 VUID-RuntimeSpirv-Result-11341 VUID-RuntimeSpirv-Result-11342 VUID-RuntimeSpirv-Result-11343 VUID-RuntimeSpirv-Result-11345 VUID-RuntimeSpirv-SampleRateShading-06378 VUID-RuntimeSpirv-TileShadingQCOM-10700 VUID-RuntimeSpirv-TileShadingQCOM-10701 VUID-RuntimeSpirv-flags-08761 VUID-RuntimeSpirv-flags-11875 VUID-RuntimeSpirv-flags-11876 VUID-RuntimeSpirv-maxPushDataSize-12455 VUID-RuntimeSpirv-micromap-11630 VUID-RuntimeSpirv-minSampleShading-08731 VUID-RuntimeSpirv-minSampleShading-08732 VUID-RuntimeSpirv-pNext-09226 VUID-RuntimeSpirv-pNext-09919 VUID-RuntimeSpirv-pNext-09920 VUID-RuntimeSpirv-pNext-09921 VUID-RuntimeSpirv-pNext-09923 VUID-RuntimeSpirv-protectedNoFault-09645 VUID-RuntimeSpirv-samples-08725 VUID-RuntimeSpirv-samples-08726 VUID-RuntimeSpirv-source-11387 VUID-RuntimeSpirv-tileSize-10705 VUID-RuntimeSpirv-z-10704 VUID-StandaloneSpirv-ViewportMaskNV-04674 VUID-ViewportMaskPerViewNV-ViewportMaskPerViewNV-04416"),
    ("It speaks of a built-in that SPIR-V does not have.", "VUID-ClusterIDHUAWEI-ClusterIDHUAWEI-07797 VUID-ClusterIDHUAWEI-ClusterIDHUAWEI-07798 VUID-ClusterShadingRateHUAWEI-ClusterShadingRateHUAWEI-09448 VUID-ClusterShadingRateHUAWEI-ClusterShadingRateHUAWEI-09449 VUID-CoalescedInputCountAMDX-CoalescedInputCountAMDX-09172 VUID-CoalescedInputCountAMDX-CoalescedInputCountAMDX-09173 VUID-CoalescedInputCountAMDX-CoalescedInputCountAMDX-09174 VUID-FirstIndexHUAWEI-FirstIndexHUAWEI-07799 VUID-FirstIndexHUAWEI-FirstIndexHUAWEI-07800 VUID-FirstInstanceHUAWEI-FirstInstanceHUAWEI-07801 VUID-FirstInstanceHUAWEI-FirstInstanceHUAWEI-07802 VUID-FirstVertexHUAWEI-FirstVertexHUAWEI-07803 VUID-FirstVertexHUAWEI-FirstVertexHUAWEI-07804 VUID-IndexCountHUAWEI-IndexCountHUAWEI-07805 VUID-IndexCountHUAWEI-IndexCountHUAWEI-07806 VUID-InstanceCountHUAWEI-InstanceCountHUAWEI-07807 VUID-InstanceCountHUAWEI-InstanceCountHUAWEI-07808 VUID-VertexCountHUAWEI-VertexCountHUAWEI-07809 VUID-VertexCountHUAWEI-VertexCountHUAWEI-07810 VUID-VertexOffsetHUAWEI-VertexOffsetHUAWEI-07811 VUID-VertexOffsetHUAWEI-VertexOffsetHUAWEI-07812"),
    ("The same check cites another VUID, which says the same or more.", "VUID-FragmentSizeNV-FragmentSizeNV-04226 VUID-FragmentSizeNV-FragmentSizeNV-04227 VUID-FragmentSizeNV-FragmentSizeNV-04228 VUID-InvocationsPerPixelNV-InvocationsPerPixelNV-04260 VUID-InvocationsPerPixelNV-InvocationsPerPixelNV-04261 VUID-InvocationsPerPixelNV-InvocationsPerPixelNV-04262 VUID-PrimitiveId-PrimitiveId-04335 VUID-StandaloneSpirv-DerivativeGroupLinearNV-04778 VUID-StandaloneSpirv-DerivativeGroupQuadsNV-04684 VUID-StandaloneSpirv-Input-10588 VUID-StandaloneSpirv-Output-10586 VUID-StandaloneSpirv-Output-10587"),
    ("It speaks of the size of an output block, and Vulkan does not say whether that has padding at its end.", "VUID-StandaloneSpirv-Offset-04689"),
    ("It needs values or paths that are known only when the shader runs.", "VUID-HitTriangleVertexPositionsKHR-HitTriangleVertexPositionsKHR-08750 VUID-PrimitiveIndicesNV-PrimitiveIndicesNV-04341 VUID-PrimitiveLineIndicesEXT-PrimitiveLineIndicesEXT-07051 VUID-PrimitiveLineIndicesEXT-PrimitiveLineIndicesEXT-12336 VUID-PrimitivePointIndicesEXT-PrimitivePointIndicesEXT-07045 VUID-PrimitivePointIndicesEXT-PrimitivePointIndicesEXT-12335 VUID-PrimitiveShadingRateKHR-PrimitiveShadingRateKHR-04487 VUID-PrimitiveShadingRateKHR-PrimitiveShadingRateKHR-04488 VUID-PrimitiveShadingRateKHR-PrimitiveShadingRateKHR-04489 VUID-PrimitiveTriangleIndicesEXT-PrimitiveTriangleIndicesEXT-07057 VUID-PrimitiveTriangleIndicesEXT-PrimitiveTriangleIndicesEXT-12337 VUID-RuntimeSpirv-Coordinate-10713 VUID-RuntimeSpirv-Coordinate-10714 VUID-RuntimeSpirv-InputAttachmentArrayNonUniformIndexing-10138 VUID-RuntimeSpirv-MeshEXT-07118 VUID-RuntimeSpirv-MeshEXT-07332 VUID-RuntimeSpirv-MeshEXT-07333 VUID-RuntimeSpirv-MeshEXT-09218 VUID-RuntimeSpirv-MeshEXT-12333 VUID-RuntimeSpirv-None-04745 VUID-RuntimeSpirv-None-10148 VUID-RuntimeSpirv-OpControlBarrierArriveEXT-13558 VUID-RuntimeSpirv-OpControlBarrierArriveEXT-13561 VUID-RuntimeSpirv-OpControlBarrierWaitEXT-13559 VUID-RuntimeSpirv-OpControlBarrierWaitEXT-13560 VUID-RuntimeSpirv-OpCooperativeMatrixLoadKHR-08986 VUID-RuntimeSpirv-OpCooperativeMatrixLoadNV-06324 VUID-RuntimeSpirv-OpCooperativeMatrixLoadTensorNV-12429 VUID-RuntimeSpirv-OpCooperativeVectorLoadNV-10099 VUID-RuntimeSpirv-OpCooperativeVectorMatrixMulAddNV-10098 VUID-RuntimeSpirv-OpCooperativeVectorMatrixMulNV-10096 VUID-RuntimeSpirv-OpCooperativeVectorMatrixMulNV-10097 VUID-RuntimeSpirv-OpCooperativeVectorOuterProductAccumulateNV-10101 VUID-RuntimeSpirv-OpCooperativeVectorReduceSumAccumulateNV-10100 VUID-RuntimeSpirv-OpExtractSubArrayQCOM-12354 VUID-RuntimeSpirv-OpHitObjectTraceRayEXT-11878 VUID-RuntimeSpirv-OpHitObjectTraceRayEXT-11879 VUID-RuntimeSpirv-OpHitObjectTraceRayEXT-11880 VUID-RuntimeSpirv-OpHitObjectTraceRayEXT-11881 VUID-RuntimeSpirv-OpHitObjectTraceRayEXT-11882 VUID-RuntimeSpirv-OpHitObjectTraceRayEXT-11883 VUID-RuntimeSpirv-OpHitObjectTraceRayEXT-11884 VUID-RuntimeSpirv-OpHitObjectTraceRayEXT-11885 VUID-RuntimeSpirv-OpHitObjectTraceRayNV-07705 VUID-RuntimeSpirv-OpHitObjectTraceRayNV-07706 VUID-RuntimeSpirv-OpHitObjectTraceRayNV-07707 VUID-RuntimeSpirv-OpHitObjectTraceRayNV-07708 VUID-RuntimeSpirv-OpHitObjectTraceRayNV-07710 VUID-RuntimeSpirv-OpHitObjectTraceRayNV-07712 VUID-RuntimeSpirv-OpHitObjectTraceRayNV-07713 VUID-RuntimeSpirv-OpHitObjectTraceRayNV-07714 VUID-RuntimeSpirv-OpImageBlockMatchSADQCOM-06982 VUID-RuntimeSpirv-OpImageBlockMatchSSDQCOM-06988 VUID-RuntimeSpirv-OpImageBlockMatchWindow-09219 VUID-RuntimeSpirv-OpImageBoxFilterQCOM-06989 VUID-RuntimeSpirv-OpImageBoxFilterQCOM-06990 VUID-RuntimeSpirv-OpImageSampleWeightedQCOM-06979 VUID-RuntimeSpirv-OpRayQueryGenerateIntersectionKHR-06353 VUID-RuntimeSpirv-OpRayQueryInitializeKHR-06348 VUID-RuntimeSpirv-OpRayQueryInitializeKHR-06349 VUID-RuntimeSpirv-OpRayQueryInitializeKHR-06350 VUID-RuntimeSpirv-OpRayQueryInitializeKHR-06351 VUID-RuntimeSpirv-OpRayQueryInitializeKHR-06889 VUID-RuntimeSpirv-OpRayQueryInitializeKHR-06890 VUID-RuntimeSpirv-OpRayQueryInitializeKHR-06891 VUID-RuntimeSpirv-OpReportIntersectionKHR-06998 VUID-RuntimeSpirv-OpTraceRayKHR-06355 VUID-RuntimeSpirv-OpTraceRayKHR-06356 VUID-RuntimeSpirv-OpTraceRayKHR-06357 VUID-RuntimeSpirv-OpTraceRayKHR-06358 VUID-RuntimeSpirv-OpTraceRayKHR-06552 VUID-RuntimeSpirv-OpTraceRayKHR-06892 VUID-RuntimeSpirv-OpTraceRayKHR-06893 VUID-RuntimeSpirv-OpTraceRayMotionNV-06361 VUID-RuntimeSpirv-OpTraceRayMotionNV-06362 VUID-RuntimeSpirv-OpTraceRayMotionNV-06363 VUID-RuntimeSpirv-OpTraceRayMotionNV-06364 VUID-RuntimeSpirv-OpTraceRayMotionNV-06366 VUID-RuntimeSpirv-OpTypeUntypedPointerKHR-11166 VUID-RuntimeSpirv-PhysicalStorageBuffer64-06315 VUID-RuntimeSpirv-RayTracingOpacityMicromapKHR-11542 VUID-RuntimeSpirv-Result-11350 VUID-RuntimeSpirv-SampledImageArrayNonUniformIndexing-10135 VUID-RuntimeSpirv-StorageBufferArrayNonUniformIndexing-10136 VUID-RuntimeSpirv-StorageImageArrayNonUniformIndexing-10137 VUID-RuntimeSpirv-StorageTexelBufferArrayNonUniformIndexing-10140 VUID-RuntimeSpirv-TaskEXT-07117 VUID-RuntimeSpirv-UniformBufferArrayNonUniformIndexing-10134 VUID-RuntimeSpirv-UniformTexelBufferArrayNonUniformIndexing-10139 VUID-RuntimeSpirv-bufferDescriptorAlignment-11384 VUID-RuntimeSpirv-imageDescriptorAlignment-11349 VUID-RuntimeSpirv-imageDescriptorAlignment-11383 VUID-RuntimeSpirv-maintenance5-09190 VUID-RuntimeSpirv-maintenance5-10934 VUID-RuntimeSpirv-maxBlockMatchRegion-09225 VUID-RuntimeSpirv-maxShaderBindingTableRecordIndex-11888 VUID-RuntimeSpirv-samplerDescriptorAlignment-11348 VUID-RuntimeSpirv-subgroupSize-10141 VUID-RuntimeSpirv-subgroupSize-10142 VUID-RuntimeSpirv-subgroupSize-10143 VUID-RuntimeSpirv-subgroupSize-10144 VUID-RuntimeSpirv-subgroupSize-10145 VUID-RuntimeSpirv-subgroupSize-10146 VUID-RuntimeSpirv-subgroupSize-10147 VUID-RuntimeSpirv-subgroupSize-10149 VUID-RuntimeSpirv-tensorDescriptorAlignment-11481 VUID-StandaloneSpirv-MeshEXT-07110"),
];

pub(super) static QUALIFIED: &[&str] = &[
    "VkPhysicalDeviceCooperativeMatrix2FeaturesNV",
    "VkPhysicalDeviceCooperativeMatrixFeaturesNV",
    "VkPhysicalDeviceCooperativeMatrixPropertiesNV",
    "VkPhysicalDeviceDeviceGeneratedCommandsFeaturesNV",
    "VkPhysicalDeviceDeviceGeneratedCommandsPropertiesNV",
    "VkPhysicalDeviceFaultFeaturesEXT",
    "VkPhysicalDeviceMeshShaderFeaturesNV",
    "VkPhysicalDeviceMeshShaderPropertiesNV",
    "VkPhysicalDeviceOpacityMicromapFeaturesEXT",
    "VkPhysicalDeviceOpacityMicromapPropertiesEXT",
    "VkPhysicalDeviceRayTracingInvocationReorderFeaturesNV",
    "VkPhysicalDeviceRayTracingInvocationReorderPropertiesNV",
    "VkPhysicalDeviceRayTracingPropertiesNV",
];
pub(super) static NAMES: &[&str] = &[
    "scalarBlockLayout",
    "uniformBufferStandardLayout",
    "workgroupMemoryExplicitLayoutScalarBlockLayout",
    "maintenance8",
    "maintenance9",
    "VK_KHR_relaxed_block_layout",
    "VK_KHR_spirv_1_4",
    "samplerDescriptorSize",
    "samplerDescriptorAlignment",
    "imageDescriptorSize",
    "imageDescriptorAlignment",
    "bufferDescriptorSize",
    "bufferDescriptorAlignment",
    "tensorDescriptorSize",
    "tensorDescriptorAlignment",
    "VK_VERSION_1_0",
    "geometryShader",
    "tessellationShader",
    "shaderFloat64",
    "shaderInt64",
    "shaderBufferInt64Atomics",
    "shaderSharedInt64Atomics",
    "shaderImageInt64Atomics",
    "shaderBufferFloat16AtomicAdd",
    "shaderSharedFloat16AtomicAdd",
    "shaderBufferFloat32AtomicAdd",
    "shaderSharedFloat32AtomicAdd",
    "shaderImageFloat32AtomicAdd",
    "shaderBufferFloat64AtomicAdd",
    "shaderSharedFloat64AtomicAdd",
    "shaderBufferFloat16AtomicMinMax",
    "shaderSharedFloat16AtomicMinMax",
    "shaderBufferFloat32AtomicMinMax",
    "shaderSharedFloat32AtomicMinMax",
    "shaderImageFloat32AtomicMinMax",
    "shaderBufferFloat64AtomicMinMax",
    "shaderSharedFloat64AtomicMinMax",
    "shaderFloat16VectorAtomics",
    "shaderInt16",
    "shaderTessellationAndGeometryPointSize",
    "shaderImageGatherExtended",
    "shaderStorageImageMultisample",
    "shaderUniformBufferArrayDynamicIndexing",
    "shaderSampledImageArrayDynamicIndexing",
    "shaderStorageBufferArrayDynamicIndexing",
    "shaderStorageImageArrayDynamicIndexing",
    "shaderClipDistance",
    "shaderCullDistance",
    "imageCubeArray",
    "sampleRateShading",
    "shaderResourceResidency",
    "shaderResourceMinLod",
    "shaderStorageImageReadWithoutFormat",
    "VK_VERSION_1_3",
    "VK_KHR_format_feature_flags2",
    "shaderStorageImageWriteWithoutFormat",
    "multiViewport",
    "shaderDrawParameters",
    "VK_KHR_shader_draw_parameters",
    "multiview",
    "VK_VERSION_1_1",
    "VK_KHR_device_group",
    "variablePointersStorageBuffer",
    "variablePointers",
    "VK_KHR_shader_clock",
    "VK_EXT_shader_stencil_export",
    "VK_EXT_shader_subgroup_ballot",
    "VK_EXT_shader_subgroup_vote",
    "VK_AMD_shader_image_load_store_lod",
    "VK_AMD_texture_gather_bias_lod",
    "VK_AMD_shader_fragment_mask",
    "VK_NV_sample_mask_override_coverage",
    "VK_NV_geometry_shader_passthrough",
    "shaderOutputViewportIndex",
    "shaderOutputLayer",
    "VK_EXT_shader_viewport_index_layer",
    "VK_NV_viewport_array2",
    "VK_NVX_multiview_per_view_attributes",
    "storageBuffer16BitAccess",
    "uniformAndStorageBuffer16BitAccess",
    "storagePushConstant16",
    "storageInputOutput16",
    "subgroupSupportedOperations",
    "shaderSubgroupPartitioned",
    "VK_EXT_post_depth_coverage",
    "VK_VERSION_1_2",
    "VK_EXT_descriptor_indexing",
    "runtimeDescriptorArray",
    "shaderInputAttachmentArrayDynamicIndexing",
    "shaderUniformTexelBufferArrayDynamicIndexing",
    "shaderStorageTexelBufferArrayDynamicIndexing",
    "shaderUniformBufferArrayNonUniformIndexing",
    "shaderSampledImageArrayNonUniformIndexing",
    "shaderStorageBufferArrayNonUniformIndexing",
    "shaderStorageImageArrayNonUniformIndexing",
    "shaderInputAttachmentArrayNonUniformIndexing",
    "shaderUniformTexelBufferArrayNonUniformIndexing",
    "shaderStorageTexelBufferArrayNonUniformIndexing",
    "VK_EXT_conservative_rasterization",
    "shaderFloat16",
    "VK_AMD_gpu_shader_half_float",
    "shaderInt8",
    "storageBuffer8BitAccess",
    "uniformAndStorageBuffer8BitAccess",
    "storagePushConstant8",
    "vulkanMemoryModel",
    "vulkanMemoryModelDeviceScope",
    "shaderDenormPreserveFloat16",
    "shaderDenormPreserveFloat32",
    "shaderDenormPreserveFloat64",
    "shaderDenormFlushToZeroFloat16",
    "shaderDenormFlushToZeroFloat32",
    "shaderDenormFlushToZeroFloat64",
    "shaderSignedZeroInfNanPreserveFloat16",
    "shaderSignedZeroInfNanPreserveFloat32",
    "shaderSignedZeroInfNanPreserveFloat64",
    "shaderRoundingModeRTEFloat16",
    "shaderRoundingModeRTEFloat32",
    "shaderRoundingModeRTEFloat64",
    "shaderRoundingModeRTZFloat16",
    "shaderRoundingModeRTZFloat32",
    "shaderRoundingModeRTZFloat64",
    "computeDerivativeGroupQuads",
    "computeDerivativeGroupLinear",
    "imageFootprint",
    "VK_NV_mesh_shader",
    "rayTracingPipeline",
    "rayQuery",
    "rayTraversalPrimitiveCulling",
    "rayTracingMaintenance1",
    "VK_NV_ray_tracing",
    "rayTracingMotionBlur",
    "transformFeedback",
    "geometryStreams",
    "fragmentDensityMap",
    "shadingRateImage",
    "bufferDeviceAddress",
    "VkPhysicalDeviceCooperativeMatrixFeaturesNV::cooperativeMatrix",
    "shaderIntegerFunctions2",
    "shaderSMBuiltins",
    "fragmentShaderSampleInterlock",
    "fragmentShaderPixelInterlock",
    "fragmentShaderShadingRateInterlock",
    "shaderDemoteToHelperInvocation",
    "pipelineFragmentShadingRate",
    "primitiveFragmentShadingRate",
    "attachmentFragmentShadingRate",
    "workgroupMemoryExplicitLayout",
    "workgroupMemoryExplicitLayout8BitAccess",
    "workgroupMemoryExplicitLayout16BitAccess",
    "shaderIntegerDotProduct",
    "fragmentShaderBarycentric",
    "textureSampleWeighted",
    "textureBoxFilter",
    "textureBlockMatch",
    "textureBlockMatch2",
    "imageGatherLinear",
    "imageGatherExtendedModes",
    "VK_EXT_mesh_shader",
    "VK_EXT_opacity_micromap",
    "micromap",
    "shaderCoreBuiltins",
    "VK_NV_ray_tracing_invocation_reorder",
    "clustercullingShader",
    "rayTracingPositionFetch",
    "shaderTileImageColorReadAccess",
    "shaderTileImageDepthReadAccess",
    "shaderTileImageStencilReadAccess",
    "cooperativeMatrix",
    "cooperativeMatrixConversion",
    "shaderEnqueue",
    "shaderSubgroupRotate",
    "shaderExpectAssume",
    "shaderFloatControls2",
    "shaderQuadControl",
    "shaderBFloat16Type",
    "shaderBFloat16DotProduct",
    "shaderBFloat16CooperativeMatrix",
    "shaderRawAccessChains",
    "shaderReplicatedComposites",
    "VkPhysicalDeviceCooperativeMatrix2FeaturesNV::cooperativeMatrixTensorAddressing",
    "VkPhysicalDeviceCooperativeMatrix2FeaturesNV::cooperativeMatrixReductions",
    "VkPhysicalDeviceCooperativeMatrix2FeaturesNV::cooperativeMatrixConversions",
    "VkPhysicalDeviceCooperativeMatrix2FeaturesNV::cooperativeMatrixPerElementOperations",
    "VkPhysicalDeviceCooperativeMatrix2FeaturesNV::cooperativeMatrixBlockLoads",
    "cooperativeMatrixDecodeVector",
    "spheres",
    "linearSweptSpheres",
    "clusterAccelerationStructure",
    "cooperativeVector",
    "cooperativeVectorTraining",
    "pushConstantBank",
    "VK_EXT_ray_tracing_invocation_reorder",
    "tileShading",
    "shaderSplitBarrier",
    "shaderMultipleWaitQueues",
    "shaderTensorAccess",
    "shaderStorageTensorArrayDynamicIndexing",
    "shaderStorageTensorArrayNonUniformIndexing",
    "shaderFloat8",
    "shaderFloat8CooperativeMatrix",
    "dataGraph",
    "shaderUntypedPointers",
    "shaderFmaFloat16",
    "shaderFmaFloat32",
    "shaderFmaFloat64",
    "shader64BitIndexing",
    "longVector",
    "descriptorHeap",
    "shaderMixedFloatDotProductFloat16AccFloat32",
    "shaderMixedFloatDotProductFloat16AccFloat16",
    "shaderMixedFloatDotProductBFloat16Acc",
    "shaderMixedFloatDotProductFloat8AccFloat32",
    "shaderConstantData",
    "shaderAbort",
    "shaderFloat4",
    "shaderFloat6",
    "shaderFloat8UnsignedE8M0",
    "shaderMXInt8",
    "cooperativeMatrixReductions",
    "cooperativeMatrixConversions",
    "cooperativeMatrixPerElementOperations",
    "cooperativeMatrixGetCoordinate",
    "VK_KHR_variable_pointers",
    "VK_AMD_shader_explicit_vertex_parameter",
    "VK_AMD_gcn_shader",
    "VK_AMD_gpu_shader_int16",
    "VK_AMD_shader_ballot",
    "VK_AMD_shader_trinary_minmax",
    "VK_AMD_shader_early_and_late_fragment_tests",
    "VK_KHR_8bit_storage",
    "VK_KHR_16bit_storage",
    "VK_KHR_shader_float_controls",
    "VK_KHR_storage_buffer_storage_class",
    "VK_NV_shader_subgroup_partitioned",
    "VK_EXT_shader_subgroup_partitioned",
    "VK_KHR_vulkan_memory_model",
    "VK_NV_compute_shader_derivatives",
    "VK_NV_fragment_shader_barycentric",
    "VK_NV_shader_image_footprint",
    "VK_NV_shading_rate_image",
    "VK_KHR_ray_tracing_pipeline",
    "VK_KHR_ray_query",
    "VK_KHR_ray_tracing_maintenance1",
    "VK_GOOGLE_hlsl_functionality1",
    "VK_GOOGLE_user_type",
    "VK_GOOGLE_decorate_string",
    "VK_EXT_fragment_density_map",
    "VK_KHR_buffer_device_address",
    "VK_EXT_buffer_device_address",
    "VK_NV_cooperative_matrix",
    "VK_NV_shader_sm_builtins",
    "VK_EXT_fragment_shader_interlock",
    "VK_EXT_shader_demote_to_helper_invocation",
    "VK_KHR_fragment_shading_rate",
    "VK_KHR_shader_non_semantic_info",
    "VK_EXT_shader_image_atomic_int64",
    "VK_KHR_shader_terminate_invocation",
    "VK_KHR_multiview",
    "VK_KHR_workgroup_memory_explicit_layout",
    "VK_EXT_shader_atomic_float",
    "VK_KHR_fragment_shader_barycentric",
    "VK_KHR_shader_subgroup_uniform_control_flow",
    "VK_EXT_shader_atomic_float2",
    "VK_NV_shader_atomic_float16_vector",
    "VK_KHR_shader_integer_dot_product",
    "VK_INTEL_shader_integer_functions2",
    "VK_QCOM_image_processing",
    "VK_QCOM_image_processing2",
    "VK_QCOM_image_processing3",
    "VK_QCOM_cooperative_matrix_conversion",
    "VK_QCOM_shader_multiple_wait_queues",
    "VK_KHR_ray_tracing_position_fetch",
    "VK_EXT_shader_tile_image",
    "VK_KHR_opacity_micromap",
    "VK_EXT_shader_split_barrier",
    "VK_KHR_cooperative_matrix",
    "VK_ARM_shader_core_builtins",
    "VK_HUAWEI_cluster_culling_shader",
    "VK_HUAWEI_subpass_shading",
    "VK_NV_ray_tracing_motion_blur",
    "VK_KHR_shader_maximal_reconvergence",
    "VK_VERSION_1_4",
    "VK_KHR_shader_subgroup_rotate",
    "VK_KHR_shader_expect_assume",
    "VK_KHR_shader_float_controls2",
    "VK_KHR_shader_fma",
    "VK_KHR_shader_quad_control",
    "VK_KHR_shader_bfloat16",
    "VK_NV_raw_access_chains",
    "VK_KHR_compute_shader_derivatives",
    "VK_EXT_shader_replicated_composites",
    "VK_KHR_shader_relaxed_extended_instruction",
    "VK_NV_cooperative_matrix2",
    "VK_NV_cooperative_matrix_decode_vector",
    "VK_NV_ray_tracing_linear_swept_spheres",
    "VK_NV_cluster_acceleration_structure",
    "VK_NV_cooperative_vector",
    "VK_NV_push_constant_bank",
    "VK_QCOM_tile_shading",
    "VK_ARM_tensors",
    "VK_EXT_shader_float8",
    "VK_ARM_data_graph",
    "VK_KHR_shader_untyped_pointers",
    "VK_EXT_shader_64bit_indexing",
    "VK_EXT_shader_long_vector",
    "VK_EXT_descriptor_heap",
    "VK_VALVE_shader_mixed_float_dot_product",
    "VK_KHR_shader_abort",
    "VK_KHR_shader_constant_data",
    "VK_EXT_shader_ocp_microscaling_types",
    "VK_EXT_cooperative_matrix_maintenance1",
    "VK_AMDX_shader_enqueue",
    "shaderZeroInitializeWorkgroupMemory",
    "VK_KHR_portability_subset",
    "shaderSampleRateInterpolationFunctions",
    "shaderUniformBufferUnsizedArray",
    "dynamicRenderingLocalRead",
    "maxVectorComponents",
    "maxCooperativeVectorComponents",
    "VkPhysicalDeviceCooperativeMatrix2FeaturesNV::cooperativeMatrixWorkgroupScope",
    "VkPhysicalDeviceCooperativeMatrix2FeaturesNV::cooperativeMatrixFlexibleDimensions",
    "cooperativeMatrixFlexibleDimensionsMaxDimension",
    "maxTransformFeedbackStreams",
    "maxTransformFeedbackBufferDataStride",
    "shaderSubgroupClock",
    "shaderDeviceClock",
    "shaderRelaxedExtendedInstruction",
    "minTexelOffset",
    "maxTexelOffset",
    "minTexelGatherOffset",
    "maxTexelGatherOffset",
    "maxMeshWorkGroupCount",
    "maxMeshWorkGroupTotalCount",
    "maxTensorShaderAccessArrayLength",
    "maxTensorShaderAccessSize",
    "cooperativeVectorTrainingFloat16Accumulation",
    "cooperativeVectorTrainingFloat32Accumulation",
    "maxShaderWaitQueues",
    "tileShadingAtomicOps",
    "tileShadingImageProcessing",
    "subgroupSupportedStages",
    "subgroupQuadOperationsInAllStages",
    "shaderSubgroupExtendedTypes",
    "subgroupBroadcastDynamicId",
    "shaderSubgroupRotateClustered",
    "cooperativeMatrixSupportedStages",
    "VkPhysicalDeviceCooperativeMatrixPropertiesNV::cooperativeMatrixSupportedStages",
    "cooperativeVectorSupportedStages",
    "shaderTensorSupportedStages",
    "shaderBufferFloat16Atomics",
    "shaderBufferFloat32Atomics",
    "shaderBufferFloat64Atomics",
    "shaderSharedFloat16Atomics",
    "shaderSharedFloat32Atomics",
    "shaderSharedFloat64Atomics",
    "shaderImageFloat32Atomics",
    "denormBehaviorIndependence",
    "roundingModeIndependence",
    "maintenance4",
    "shaderSubgroupUniformControlFlow",
    "shaderEarlyAndLateFragmentTests",
    "meshAndTaskShaderDerivatives",
    "VkPhysicalDeviceMeshShaderPropertiesNV::maxMeshOutputVertices",
    "VkPhysicalDeviceMeshShaderPropertiesNV::maxMeshOutputPrimitives",
    "maxMeshOutputVertices",
    "maxMeshOutputPrimitives",
    "maxTessellationPatchSize",
    "maxGeometryOutputVertices",
    "maxGeometryShaderInvocations",
    "tessellationIsolines",
    "tessellationPointMode",
    "maxTileShadingRate",
    "transformFeedbackStreamsLinesTriangles",
    "meshShader",
    "taskShader",
    "tileShadingFragmentStage",
    "maxExecutionGraphShaderPayloadSize",
    "maxComputeWorkGroupSize",
    "maxComputeWorkGroupInvocations",
    "maxTaskWorkGroupSize",
    "maxTaskWorkGroupInvocations",
    "maxMeshWorkGroupSize",
    "maxMeshWorkGroupInvocations",
    "maxComputeSharedMemorySize",
    "maxTaskSharedMemorySize",
    "maxMeshSharedMemorySize",
    "cooperativeMatrixWorkgroupScopeReservedSharedMemory",
    "splitBarrierReservedSharedMemory",
    "minSubgroupSize",
    "cooperativeMatrixWorkgroupScopeMaxWorkgroupSize",
    "maxTaskPayloadSize",
    "maxTaskPayloadAndSharedMemorySize",
    "maxMeshPayloadAndSharedMemorySize",
    "maxMeshOutputMemorySize",
    "maxMeshPayloadAndOutputMemorySize",
    "maxVertexInputAttributes",
    "maxFragmentOutputAttachments",
    "maxTessellationControlPerVertexInputComponents",
    "maxTessellationEvaluationInputComponents",
    "maxGeometryInputComponents",
    "maxFragmentInputComponents",
    "maxVertexOutputComponents",
    "maxTessellationControlPerVertexOutputComponents",
    "maxTessellationEvaluationOutputComponents",
    "maxGeometryOutputComponents",
    "maxMeshOutputComponents",
    "maxTessellationControlPerPatchOutputComponents",
    "maxFragmentCombinedOutputResources",
    "maxClipDistances",
    "maxCullDistances",
    "maxCombinedClipAndCullDistances",
    "conservativeRasterizationPostDepthCoverage",
    "maxSampleMaskWords",
    "primitiveFragmentShadingRateMeshShader",
    "maxTransformFeedbackBufferDataSize",
    "maxTransformFeedbackStreamDataSize",
    "fragmentStoresAndAtomics",
    "vertexPipelineStoresAndAtomics",
    "maxPushConstantsSize",
    "maxBoundDescriptorSets",
    "maxPerStageDescriptorSamplers",
    "maxPerStageDescriptorUpdateAfterBindSamplers",
    "maxPerStageDescriptorUniformBuffers",
    "maxPerStageDescriptorUpdateAfterBindUniformBuffers",
    "maxPerStageDescriptorStorageBuffers",
    "maxPerStageDescriptorUpdateAfterBindStorageBuffers",
    "maxPerStageDescriptorSampledImages",
    "maxPerStageDescriptorUpdateAfterBindSampledImages",
    "maxPerStageDescriptorStorageImages",
    "maxPerStageDescriptorUpdateAfterBindStorageImages",
    "maxPerStageDescriptorInputAttachments",
    "maxPerStageDescriptorUpdateAfterBindInputAttachments",
    "maxPerStageDescriptorAccelerationStructures",
    "maxPerStageDescriptorUpdateAfterBindAccelerationStructures",
    "VK_EXT_scalar_block_layout",
    "VK_EXT_shader_uniform_buffer_unsized_array",
    "VK_EXT_transform_feedback",
    "VK_KHR_acceleration_structure",
    "VK_KHR_dynamic_rendering_local_read",
    "VK_KHR_maintenance4",
    "VK_KHR_maintenance8",
    "VK_KHR_maintenance9",
    "VK_KHR_shader_atomic_int64",
    "VK_KHR_shader_subgroup_extended_types",
    "VK_KHR_uniform_buffer_standard_layout",
    "VK_KHR_zero_initialize_workgroup_memory",
];
pub(super) static SHAPES: &[Shape] = &[Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Flags, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Number, Shape::Number, Shape::Boolean, Shape::Boolean, Shape::Number, Shape::Number, Shape::Number, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Vector, Shape::Number, Shape::Number, Shape::Number, Shape::Boolean, Shape::Boolean, Shape::Number, Shape::Boolean, Shape::Boolean, Shape::Flags, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Flags, Shape::Flags, Shape::Flags, Shape::Flags, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Flags, Shape::Flags, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Boolean, Shape::Boolean, Shape::Vector, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Number, Shape::Vector, Shape::Number, Shape::Vector, Shape::Number, Shape::Vector, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Boolean, Shape::Number, Shape::Boolean, Shape::Number, Shape::Number, Shape::Boolean, Shape::Boolean, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Number, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean, Shape::Boolean];
pub(super) static BY_NAME: &[u16] = &[312, 225, 100, 226, 227, 229, 224, 70, 68, 228, 69, 302, 277, 300, 249, 98, 311, 306, 86, 247, 252, 158, 159, 84, 192, 435, 304, 260, 263, 253, 301, 256, 305, 310, 291, 275, 65, 66, 235, 67, 273, 436, 75, 437, 246, 244, 245, 278, 279, 266, 231, 230, 438, 248, 290, 276, 61, 439, 54, 261, 254, 440, 441, 442, 258, 274, 314, 242, 243, 241, 272, 5, 308, 443, 288, 64, 309, 58, 284, 232, 285, 286, 265, 281, 255, 287, 292, 444, 283, 262, 257, 303, 6, 233, 445, 223, 236, 259, 446, 77, 296, 237, 250, 293, 294, 297, 238, 72, 125, 298, 289, 130, 162, 295, 280, 71, 264, 239, 251, 234, 240, 76, 270, 267, 268, 269, 271, 299, 307, 15, 60, 85, 53, 282, 184, 182, 321, 183, 181, 180, 320, 137, 347, 364, 363, 146, 12, 11, 136, 188, 163, 123, 122, 412, 168, 169, 220, 185, 322, 222, 221, 219, 346, 390, 387, 189, 348, 190, 336, 337, 201, 357, 208, 317, 134, 151, 141, 140, 142, 417, 16, 133, 48, 10, 9, 124, 157, 156, 187, 207, 359, 3, 4, 420, 409, 411, 384, 379, 378, 319, 410, 377, 408, 401, 397, 400, 405, 368, 369, 406, 394, 366, 365, 395, 393, 386, 332, 383, 382, 333, 433, 431, 427, 421, 425, 429, 423, 434, 432, 428, 422, 426, 430, 424, 419, 413, 338, 392, 391, 385, 381, 380, 334, 335, 407, 398, 403, 399, 404, 367, 331, 329, 372, 415, 324, 416, 323, 318, 396, 402, 362, 374, 160, 389, 330, 328, 56, 59, 144, 145, 414, 191, 127, 129, 131, 126, 164, 128, 358, 87, 49, 8, 7, 0, 206, 214, 177, 176, 175, 23, 30, 350, 25, 32, 351, 28, 35, 352, 20, 46, 213, 161, 47, 143, 110, 111, 112, 107, 108, 109, 326, 57, 361, 170, 172, 99, 37, 215, 216, 18, 199, 200, 217, 173, 203, 204, 205, 27, 34, 356, 40, 22, 88, 95, 38, 19, 101, 150, 138, 218, 211, 210, 209, 212, 195, 74, 73, 174, 178, 327, 179, 51, 50, 116, 117, 118, 119, 120, 121, 139, 315, 43, 92, 24, 31, 353, 26, 33, 354, 29, 36, 355, 21, 113, 114, 115, 194, 44, 93, 45, 94, 41, 52, 55, 197, 198, 90, 97, 325, 343, 83, 171, 345, 360, 196, 349, 39, 165, 166, 167, 42, 91, 316, 89, 96, 202, 313, 135, 186, 388, 78, 102, 81, 80, 104, 344, 342, 82, 341, 375, 14, 13, 370, 371, 17, 154, 155, 153, 152, 193, 339, 376, 340, 132, 373, 79, 103, 1, 63, 62, 418, 105, 106, 147, 149, 148, 2];
