# The capabilities that an instruction needs for some operands only. ../README.md has the vocabulary.

rule capability/missing
  op TypeInt
    if width == 4 then module has Int4TypeINTEL or ArbitraryPrecisionIntegersINTEL
    if width == 8 then module has Int8, StorageBuffer8BitAccess, StoragePushConstant8 \
        or WorkgroupMemoryExplicitLayout8BitAccessKHR
    if width == 16 then module has Int16 or @for-16-bit-storage \
        "a 16-bit integer needs the capability Int16, or one for 16-bit storage"
    if width == 64 then module has Int64
    if width is not 0, 4, 8, 16, 32 or 64 then module has ArbitraryPrecisionIntegersINTEL
  op TypeFloat : width encoding
    when encoding is not given
      if width == 16 then module has Float16, Float16Buffer, @for-16-bit-storage, SPV_AMD_gpu_shader_half_float \
          or SPV_AMD_gpu_shader_half_float_fetch  "a 16-bit float needs the capability Float16, or one for 16-bit storage"
      if width == 64 then module has Float64  "a 64-bit float needs the capability Float64"
  op TypeUntypedPointerKHR
    when client is Vulkan
      if storage_class is Workgroup then module has WorkgroupMemoryExplicitLayoutKHR
      if storage_class is UniformConstant or Image then module has DescriptorHeapEXT
  op TypeImage
    if ms == 1 and sampled == 2 and dim is not SubpassData or TileImageDataEXT then module has StorageImageMultisample \
        "a multisampled storage image needs the capability StorageImageMultisample"
  op Image*Read ImageWrite
    when image.sampled == 2
      if image.dim is 1D then module has Image1D
      if image.dim is Rect then module has ImageRect
      if image.dim is Buffer then module has ImageBuffer
      if image.arrayed == 1 and image.dim is Cube then module has ImageCubeArray
      if image.arrayed == 1 and image.multisampled == 1 then module has ImageMSArray
  op Image*Read
    if client is Vulkan and image.sampled == 2 and image.format is Unknown and image.dim is not SubpassData \
        then module has StorageImageReadWithoutFormat  "reading an image without a format needs the capability StorageImageReadWithoutFormat"
  op ImageWrite
    if client is Vulkan and image.sampled == 2 and image.format is Unknown then module has StorageImageWriteWithoutFormat \
        "writing an image without a format needs the capability StorageImageWriteWithoutFormat"
  op SDot UDot SUDot *DotAccSat : vector
    if vector is int32 then module has DotProductInput4x8BitPacked
    if vector is int8x4 then module has DotProductInput4x8Bit or DotProductInputAll
    if vector is int-vector and vector is not int8x4 then module has DotProductInputAll
  op ImageGatherQCOM
    if mode.value is 0 then module has ImageGatherLinearQCOM
    if mode.value is not 0 or unknown then module has ImageGatherExtendedModesQCOM
  op TraceRayKHR RayQueryInitializeKHR
    if ray_flags.value has ForceOpacityMicromap2StateKHR then module has RayTracingOpacityMicromapKHR
  op CooperativeMatrixLoadKHR CooperativeMatrixStoreKHR
    if memory_layout is blocked-layout then module has CooperativeMatrixLayoutsARM
  op @scoped -@subgroup
    semantics, equal, unequal: if it.word has UniformMemory then module has Shader
    semantics, equal, unequal: if it.word has OutputMemory, MakeAvailable, MakeVisible or Volatile then module has VulkanMemoryModel

rule capability/model
  op MemoryModel : addresses memory
    if module has VulkanMemoryModel then memory is Vulkan
    when client is OpenCL
      require addresses is Physical32 or Physical64 and memory is OpenCL
    if client is Vulkan then addresses is not Physical32 or Physical64 \
        "Vulkan needs Logical or PhysicalStorageBuffer64 addressing"  vuid=4635
  op SamplerImageAddressingModeNV
    require bit_width is 32 or 64

rule capability/implied
  op TypeImage
    if dim is Cube and arrayed == 1 and sampled == 1 then module has SampledCubeArray \
        "an array of cubes that is sampled needs the capability SampledCubeArray"
