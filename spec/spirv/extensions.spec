# Extended instruction sets: the name of the Rust variant, the name in OpExtInstImport (`*` stands for any ending), and
# the grammar in imported/extended.spec. The first row whose name fits is taken.
# `module` names a module of constants for the set. It, or else `view`, also names the set's views and builder method.
# A builder that imports the set puts `import`, or else the revision of the grammar, in the place of the `*`.
set Glsl GLSL.std.450 grammar=glsl.std.450 module=glsl
set OpenCl OpenCL.std grammar=opencl.std.100 module=opencl
set DebugInfo DebugInfo grammar=debuginfo debug-info view=legacy_debug_info
set OpenClDebugInfo OpenCL.DebugInfo.100 grammar=opencl.debuginfo.100 debug-info view=opencl_debug_info
set ShaderDebugInfo NonSemantic.Shader.DebugInfo.* grammar=nonsemantic.shader.debuginfo debug-info module=debug_info import=100
set GraphDebugInfo NonSemantic.Graph.DebugInfo.* grammar=nonsemantic.graph.debuginfo module=graph_debug_info
set ClspvReflection NonSemantic.ClspvReflection.* grammar=nonsemantic.clspvreflection module=clspv
set VkspReflection NonSemantic.VkspReflection.* grammar=nonsemantic.vkspreflection
set DebugBreak NonSemantic.DebugBreak grammar=nonsemantic.debugbreak
set DebugPrintf NonSemantic.DebugPrintf grammar=nonsemantic.debugprintf
set OtherNonSemantic NonSemantic.*
set AmdGcnShader SPV_AMD_gcn_shader grammar=spv-amd-gcn-shader
set AmdShaderBallot SPV_AMD_shader_ballot grammar=spv-amd-shader-ballot
set AmdExplicitVertexParameter SPV_AMD_shader_explicit_vertex_parameter grammar=spv-amd-shader-explicit-vertex-parameter
set AmdTrinaryMinMax SPV_AMD_shader_trinary_minmax grammar=spv-amd-shader-trinary-minmax
set Tosa TOSA.001000.1 grammar=tosa.001000.1
set ArmMotionEngine Arm.MotionEngine.100 grammar=arm.motion-engine.100
set ArmMlOperations Arm.ExperimentalMLOperations.* grammar=arm.experimental-ml-operations

# Extensions that change a rule although the grammar does not mention them.
extension SPV_AMD_gpu_shader_half_float
extension SPV_AMD_gpu_shader_int16
extension SPV_KHR_non_semantic_info
extension SPV_EXT_relaxed_printf_string_address_space
extension SPV_VALIDATOR_ignore_type_decl_unique

# Extensions that an older module may not declare.
extension SPV_KHR_vulkan_memory_model since=1.3
extension SPV_QCOM_cooperative_matrix_conversion since=1.3
extension SPV_EXT_mesh_shader since=1.4
extension SPV_EXT_shader_invocation_reorder since=1.4
extension SPV_KHR_opacity_micromap since=1.4
extension SPV_KHR_workgroup_memory_explicit_layout since=1.4
extension SPV_NV_cluster_acceleration_structure since=1.4
extension SPV_NV_linear_swept_spheres since=1.4
extension SPV_NV_shader_invocation_reorder since=1.4
extension SPV_QCOM_image_processing since=1.4
extension SPV_QCOM_image_processing2 since=1.4
