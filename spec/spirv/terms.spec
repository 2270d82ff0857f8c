# Names for conditions that several rows share: the name, what a message calls it, and the condition about `it`.
# README.md has the vocabulary.

term value "a value" : not type
term constant "a constant" : @constant
term like-result "of the result's component count and bit width" : \
    it.components == result.components and it.width == result.width
term full-width "free of 8- and 16-bit types that the module can only store" : it has no small or module has no Shader
term vector "a vector" : TypeVector or TypeVectorIdEXT
term array "an array" : TypeArray or TypeRuntimeArray
term cooperative "a cooperative matrix or vector" : TypeVectorIdEXT, TypeCooperativeMatrixNV or TypeCooperativeMatrixKHR
term resource "an image, a sampler, a tensor or an acceleration structure" : \
    TypeImage, TypeSampler, TypeSampledImage, TypeTensorARM or TypeAccelerationStructureKHR
term untyped "an untyped pointer" : TypeUntypedPointerKHR
term handle "a 64-bit unsigned integer, or two of 32 bits" : uint64 or uint32x2
term transform "a matrix of 4 columns of three 32-bit floats" : float32-matrix and it.columns == 4 and it.rows == 3
term followable "a logical pointer that can be followed" : \
    @pointer-source or addressing is not Logical or (@variable-pointer-source and module has VariablePointersStorageBuffer)
term strict-about-pointers "under the rules for logical pointers" : \
    addressing is Logical or PhysicalStorageBuffer64 and flags has no relax-logical-pointer
term half-or-single "of 32 bits, or of 16 with SPV_AMD_gpu_shader_half_float" : \
    it.width == 32 or (it.width == 16 and module has SPV_AMD_gpu_shader_half_float)

term payload "a ray payload variable" : OpVariable and it.storage is RayPayloadKHR or IncomingRayPayloadKHR
term in-matrix-storage "a pointer into Workgroup, StorageBuffer or PhysicalStorageBuffer storage" : \
    it.storage is Workgroup, StorageBuffer or PhysicalStorageBuffer
term in-specific-storage "a pointer into Workgroup, CrossWorkgroup, Function or CodeSectionINTEL storage" : \
    it.storage is Workgroup, CrossWorkgroup, Function or CodeSectionINTEL
term writable "a pointer into Generic, CrossWorkgroup, Workgroup or Function storage" : \
    it.storage is Generic, CrossWorkgroup, Workgroup or Function
term readable "a pointer into UniformConstant, Generic, CrossWorkgroup, Workgroup or Function storage" : \
    writable or it.storage is UniformConstant
term with-levels "a 1D, 2D, 3D or Cube image" : it.dim is 1D, 2D, 3D or Cube

term opencl-sized "of 1, 2, 3, 4, 8 or 16 components" : it.components is 1, 2, 3, 4, 8 or 16
term size "an integer as wide as a physical pointer" : \
    (int32 and addressing is Physical32) or (int64 and addressing is Physical64)

term number-constant "a 32-bit unsigned OpConstant" : uint32 and OpConstant
term lexical-scope "a compilation unit, function, block or composite" : \
    DebugCompilationUnit, DebugFunction, DebugLexicalBlock or DebugTypeComposite
term template-parameter "a template parameter" : DebugTypeTemplateParameter or DebugTypeTemplateTemplateParameter
term debug-type "a debug type" : \
    DebugInfoNone or (DebugType* and not template-parameter and not DebugTypeTemplateParameterPack)

term zero "the constant 0" : it.value is 0
term block "decorated Block or BufferBlock" : it has Block or BufferBlock
term under-vulkan-rules "under Vulkan's memory rules" : client is Vulkan or memory_model is Vulkan
term half-vector-image "an image of 16-bit float vectors" : it.format is Rg16f or Rgba16f and module has AtomicFloat16VectorNV
term atomic-image "an image of a format that has atomics" : it.format is @wide, R32f, R32i or R32ui or (half-vector-image)
term shaped-tensor "a tensor with a shape" : TypeTensorARM and it.shape is TypeArray
term blocked-layout "a blocked layout" : it.value is *BlockedInterleavedARM
term ordered "semantics with a memory order" : it.word has Acquire*, Release or SequentiallyConsistent
term for-some-storage "semantics with a storage class" : it.word has UniformMemory, WorkgroupMemory, ImageMemory or OutputMemory
term composite "a composite" : it.type is @composite-type
