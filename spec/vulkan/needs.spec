# What a module needs of a device, beyond its capabilities and extensions. An entry has three rows.
#
# 1. An occasion, which the verifier finds in a module. `op`, `mode`, `storage`, `width` and `in` (execution models) narrow it.
# 2. What a message calls it, and the VUID.
# 3. The demand:
#      needs A B            The device has one of these features, extensions or versions. PROPERTY:VALUE is a flag of a property.
#      never                No device allows it.
#      at-most LIMIT        The occasion's amount is within the limit. `index` picks one of its elements, `or` names a limit
#      at-least LIMIT       that serves as well, and `less` one to subtract.
#      multiple-of LIMIT    The amount is a multiple of the property.
#      stage-in PROPERTY    The property has the stage of each entry point that reaches the occasion.
#    With `if=A`, only a device that has A demands it. With `follows`, it is reported only if the occasion before it is met.

# Declarations
zero-initialized-workgroup
  "an initializer of a Workgroup variable" vuid=RuntimeSpirv-shaderZeroInitializeWorkgroupMemory-06372
  needs shaderZeroInitializeWorkgroupMemory
interpolation-function
  "the capability InterpolationFunction" vuid=RuntimeSpirv-shaderSampleRateInterpolationFunctions-06325
  needs shaderSampleRateInterpolationFunctions if=VK_KHR_portability_subset
unnumbered-attachments
  "an array of input attachments without an InputAttachmentIndex" vuid=RuntimeSpirv-OpTypeImage-09644
  never
shaped-tensor
  "a tensor with a shape in a shader" vuid=RuntimeSpirv-OpTypeTensorARM-09902
  never
rankless-tensor
  "a tensor without a rank in a shader" vuid=RuntimeSpirv-OpTypeTensorARM-09907
  never
graph-in-shader
  "the capability GraphARM in a shader" vuid=RuntimeSpirv-GraphARM-09922
  never
unsized-uniform-buffer
  "a run-time array in a uniform buffer" vuid=RuntimeSpirv-shaderUniformBufferUnsizedArray-11806
  needs shaderUniformBufferUnsizedArray
write-without-format
  "a writable storage image without a format" vuid=RuntimeSpirv-apiVersion-07954
  needs shaderStorageImageWriteWithoutFormat VK_VERSION_1_3 VK_KHR_format_feature_flags2
read-without-format
  "a readable storage image without a format" vuid=RuntimeSpirv-apiVersion-07955
  needs shaderStorageImageReadWithoutFormat VK_VERSION_1_3 VK_KHR_format_feature_flags2
unnumbered-attachment
  "an input attachment without an InputAttachmentIndex" vuid=RuntimeSpirv-None-09558
  needs dynamicRenderingLocalRead
vector-length
  "the length of this vector" vuid=RuntimeSpirv-longVector-12296
  at-most maxVectorComponents
cooperative-vector-length
  "the length of this cooperative vector" vuid=RuntimeSpirv-maxCooperativeVectorComponents-10094
  at-most maxCooperativeVectorComponents
workgroup-matrix
  "a cooperative matrix of Workgroup scope" vuid=RuntimeSpirv-cooperativeMatrixWorkgroupScope-10164
  needs VkPhysicalDeviceCooperativeMatrix2FeaturesNV::cooperativeMatrixWorkgroupScope
matrix-dimension
  "a dimension of this cooperative matrix" vuid=RuntimeSpirv-cooperativeMatrixFlexibleDimensionsMaxDimension-10167
  at-most cooperativeMatrixFlexibleDimensionsMaxDimension \
    if=VkPhysicalDeviceCooperativeMatrix2FeaturesNV::cooperativeMatrixFlexibleDimensions
stream
  "the highest vertex stream, counted from 1," vuid=RuntimeSpirv-Stream-06312
  at-most maxTransformFeedbackStreams
feedback-stride
  "this XfbStride" vuid=RuntimeSpirv-XfbStride-06313
  at-most maxTransformFeedbackBufferDataStride

# Small types in memory. With untyped pointers it is each access that counts, and no longer the declaration.
holding storage=StorageBuffer,ShaderRecordBufferKHR,PhysicalStorageBuffer width=8
  "an 8-bit type in a storage buffer" vuid=RuntimeSpirv-storageBuffer8BitAccess-06328
  needs storageBuffer8BitAccess shaderUntypedPointers
accessing storage=StorageBuffer,ShaderRecordBufferKHR,PhysicalStorageBuffer width=8
  "an 8-bit access to a storage buffer" vuid=RuntimeSpirv-storageBuffer8BitAccess-06328
  needs storageBuffer8BitAccess if=shaderUntypedPointers
holding storage=Uniform width=8
  "an 8-bit type in a uniform buffer" vuid=RuntimeSpirv-uniformAndStorageBuffer8BitAccess-06329
  needs uniformAndStorageBuffer8BitAccess shaderUntypedPointers
accessing storage=Uniform width=8
  "an 8-bit access to a uniform buffer" vuid=RuntimeSpirv-uniformAndStorageBuffer8BitAccess-06329
  needs uniformAndStorageBuffer8BitAccess if=shaderUntypedPointers
holding storage=PushConstant width=8
  "an 8-bit type in push constants" vuid=RuntimeSpirv-storagePushConstant8-06330
  needs storagePushConstant8 shaderUntypedPointers
accessing storage=PushConstant width=8
  "an 8-bit access to push constants" vuid=RuntimeSpirv-storagePushConstant8-06330
  needs storagePushConstant8 if=shaderUntypedPointers
holding storage=Workgroup width=8
  "an 8-bit type in a Workgroup block" vuid=RuntimeSpirv-workgroupMemoryExplicitLayout8BitAccess-10756
  needs workgroupMemoryExplicitLayout8BitAccess shaderUntypedPointers
accessing storage=Workgroup width=8
  "an 8-bit access to a Workgroup block" vuid=RuntimeSpirv-workgroupMemoryExplicitLayout8BitAccess-10756
  needs workgroupMemoryExplicitLayout8BitAccess if=shaderUntypedPointers
holding storage=StorageBuffer,ShaderRecordBufferKHR,PhysicalStorageBuffer width=16
  "a 16-bit type in a storage buffer" vuid=RuntimeSpirv-storageBuffer16BitAccess-11161
  needs storageBuffer16BitAccess shaderUntypedPointers
accessing storage=StorageBuffer,ShaderRecordBufferKHR,PhysicalStorageBuffer width=16
  "a 16-bit access to a storage buffer" vuid=RuntimeSpirv-storageBuffer16BitAccess-11161
  needs storageBuffer16BitAccess if=shaderUntypedPointers
holding storage=Uniform width=16
  "a 16-bit type in a uniform buffer" vuid=RuntimeSpirv-uniformAndStorageBuffer16BitAccess-06332
  needs uniformAndStorageBuffer16BitAccess shaderUntypedPointers
accessing storage=Uniform width=16
  "a 16-bit access to a uniform buffer" vuid=RuntimeSpirv-uniformAndStorageBuffer16BitAccess-06332
  needs uniformAndStorageBuffer16BitAccess if=shaderUntypedPointers
holding storage=PushConstant width=16
  "a 16-bit type in push constants" vuid=RuntimeSpirv-storagePushConstant16-06333
  needs storagePushConstant16 shaderUntypedPointers
accessing storage=PushConstant width=16
  "a 16-bit access to push constants" vuid=RuntimeSpirv-storagePushConstant16-06333
  needs storagePushConstant16 if=shaderUntypedPointers
holding storage=Workgroup width=16
  "a 16-bit type in a Workgroup block" vuid=RuntimeSpirv-workgroupMemoryExplicitLayout16BitAccess-10757
  needs workgroupMemoryExplicitLayout16BitAccess shaderUntypedPointers
accessing storage=Workgroup width=16
  "a 16-bit access to a Workgroup block" vuid=RuntimeSpirv-workgroupMemoryExplicitLayout16BitAccess-10757
  needs workgroupMemoryExplicitLayout16BitAccess if=shaderUntypedPointers
holding storage=Input,Output width=8
  "an 8-bit input or output" vuid=RuntimeSpirv-None-10980
  never
holding storage=Input,Output width=16
  "a 16-bit input or output" vuid=RuntimeSpirv-storageInputOutput16-11162
  needs storageInputOutput16

# Instructions
device-scope
  "the Device memory scope" vuid=RuntimeSpirv-vulkanMemoryModel-06265
  needs vulkanMemoryModelDeviceScope if=vulkanMemoryModel
queue-family-scope
  "the QueueFamily memory scope" vuid=RuntimeSpirv-vulkanMemoryModel-06266
  needs vulkanMemoryModel
subgroup-clock
  "reading the subgroup's clock" vuid=RuntimeSpirv-shaderSubgroupClock-06267
  needs shaderSubgroupClock
device-clock
  "reading the device's clock" vuid=RuntimeSpirv-shaderDeviceClock-06268
  needs shaderDeviceClock
instruction op=ExtInstWithForwardRefsKHR
  "an extended instruction with forward references" vuid=RuntimeSpirv-shaderRelaxedExtendedInstruction-10773
  needs shaderRelaxedExtendedInstruction
instruction op=FmaKHR width=16
  "a fused multiply-add of 16-bit floats" vuid=RuntimeSpirv-shaderFmaFloat16-10977
  needs shaderFmaFloat16
instruction op=FmaKHR width=32
  "a fused multiply-add of 32-bit floats" vuid=RuntimeSpirv-shaderFmaFloat32-10978
  needs shaderFmaFloat32
instruction op=FmaKHR width=64
  "a fused multiply-add of 64-bit floats" vuid=RuntimeSpirv-shaderFmaFloat64-10979
  needs shaderFmaFloat64
least-texel-offset
  "this texel offset" vuid=RuntimeSpirv-OpImageSample-06435
  at-least minTexelOffset
greatest-texel-offset
  "this texel offset" vuid=RuntimeSpirv-OpImageSample-06436
  at-most maxTexelOffset
least-gather-offset
  "this gather offset" vuid=RuntimeSpirv-OpImage-06376
  at-least minTexelGatherOffset
greatest-gather-offset
  "this gather offset" vuid=RuntimeSpirv-OpImage-06377
  at-most maxTexelGatherOffset
emitted-stream
  "this vertex stream, counted from 1," vuid=RuntimeSpirv-OpEmitStreamVertex-06310
  at-most maxTransformFeedbackStreams
mesh-groups-x
  "the count of mesh workgroups in x" vuid=RuntimeSpirv-TaskEXT-07299
  at-most maxMeshWorkGroupCount index=0
mesh-groups-y
  "the count of mesh workgroups in y" vuid=RuntimeSpirv-TaskEXT-07300
  at-most maxMeshWorkGroupCount index=1
mesh-groups-z
  "the count of mesh workgroups in z" vuid=RuntimeSpirv-TaskEXT-07301
  at-most maxMeshWorkGroupCount index=2
mesh-groups
  "the count of mesh workgroups" vuid=RuntimeSpirv-TaskEXT-07302
  at-most maxMeshWorkGroupTotalCount
tensor-access-length
  "the count of elements in this tensor access" vuid=RuntimeSpirv-maxTensorShaderAccessArrayLength-09903
  at-most maxTensorShaderAccessArrayLength
tensor-access-size
  "the size of this tensor access in bytes" vuid=RuntimeSpirv-maxTensorShaderAccessSize-09904
  at-most maxTensorShaderAccessSize
short-texel
  "writing a texel with fewer components than its image's format" vuid=RuntimeSpirv-OpImageWrite-07112
  never
instruction op=CooperativeVectorReduceSumAccumulateNV width=16
  "accumulating 16-bit floats" vuid=RuntimeSpirv-OpCooperativeVectorReduceSumAccumulateNV-10092
  needs cooperativeVectorTrainingFloat16Accumulation
instruction op=CooperativeVectorReduceSumAccumulateNV width=32
  "accumulating 32-bit floats" vuid=RuntimeSpirv-OpCooperativeVectorReduceSumAccumulateNV-10092
  needs cooperativeVectorTrainingFloat32Accumulation
instruction op=CooperativeVectorOuterProductAccumulateNV width=16
  "accumulating 16-bit floats" vuid=RuntimeSpirv-OpCooperativeVectorOuterProductAccumulateNV-10093
  needs cooperativeVectorTrainingFloat16Accumulation
instruction op=CooperativeVectorOuterProductAccumulateNV width=32
  "accumulating 32-bit floats" vuid=RuntimeSpirv-OpCooperativeVectorOuterProductAccumulateNV-10093
  needs cooperativeVectorTrainingFloat32Accumulation
wait-queues
  "the count of wait queues" vuid=RuntimeSpirv-maxShaderWaitQueues-12426
  at-most maxShaderWaitQueues
tile-atomic
  "an atomic operation on a tile attachment" vuid=RuntimeSpirv-OpImage-10706
  needs tileShadingAtomicOps
tile-processing
  "image processing on a tile attachment" vuid=RuntimeSpirv-tileShadingImageProcessing-10712
  needs tileShadingImageProcessing
unfit-processed-image op=ImageSampleWeightedQCOM
  "taking weights from anything but a 1D or 2D array of colors with one sample" vuid=RuntimeSpirv-OpImageSampleWeightedQCOM-06980
  never
unfit-processed-image op=ImageBlockMatchSSDQCOM,ImageBlockMatchSADQCOM
  "matching blocks in anything but a 2D image of colors with one sample" vuid=RuntimeSpirv-OpImageBlockMatchSSDQCOM-06983
  never
unfit-processed-image op=ImageBlockMatchWindowSSDQCOM,ImageBlockMatchWindowSADQCOM,ImageBlockMatchGatherSSDQCOM,ImageBlockMatchGatherSADQCOM
  "matching blocks in anything but a 2D image of colors with one sample" vuid=RuntimeSpirv-OpImageBlockMatchWindow-09220
  never
plain-matrix-of-small-floats
  "a matrix of 8-bit floats that is laid out by rows or columns" vuid=RuntimeSpirv-OpCooperativeVectorMatrixMulNV-10090
  never
enqueue-outside-node
  "work on node payloads outside compute and mesh shaders" vuid=RuntimeSpirv-ShaderEnqueueAMDX-09191
  never

# Subgroups, and what else only some stages have
subgroup-stage
  "a subgroup operation" vuid=RuntimeSpirv-None-06343
  stage-in subgroupSupportedStages
quad-stage
  "a quad operation outside fragment and compute shaders" vuid=RuntimeSpirv-None-06342
  needs subgroupQuadOperationsInAllStages
subgroup-type
  "a subgroup operation on this type" vuid=RuntimeSpirv-None-06275
  needs shaderSubgroupExtendedTypes
dynamic-broadcast
  "a broadcast from an invocation that is no constant" vuid=RuntimeSpirv-subgroupBroadcastDynamicId-06277
  needs subgroupBroadcastDynamicId
dynamic-quad-broadcast
  "a quad broadcast from an index that is no constant" vuid=RuntimeSpirv-subgroupBroadcastDynamicId-06276
  needs subgroupBroadcastDynamicId
clustered-rotation
  "a rotation within clusters" vuid=RuntimeSpirv-shaderSubgroupRotateClustered-09566
  needs shaderSubgroupRotateClustered
instruction op=CooperativeMatrixLoadKHR,CooperativeMatrixStoreKHR,CooperativeMatrixMulAddKHR,CooperativeMatrixLengthKHR
  "a cooperative matrix" vuid=RuntimeSpirv-cooperativeMatrixSupportedStages-08985
  stage-in cooperativeMatrixSupportedStages
instruction op=CooperativeMatrixLoadNV,CooperativeMatrixStoreNV,CooperativeMatrixMulAddNV,CooperativeMatrixLengthNV
  "a cooperative matrix" vuid=RuntimeSpirv-OpTypeCooperativeMatrixNV-06322
  stage-in VkPhysicalDeviceCooperativeMatrixPropertiesNV::cooperativeMatrixSupportedStages
instruction op=CooperativeVectorLoadNV,CooperativeVectorStoreNV,CooperativeVectorMatrixMulNV,CooperativeVectorMatrixMulAddNV
  "a cooperative vector" vuid=RuntimeSpirv-cooperativeVectorSupportedStages-10091
  stage-in cooperativeVectorSupportedStages
instruction op=TensorReadARM,TensorWriteARM,TensorQuerySizeARM
  "a tensor" vuid=RuntimeSpirv-shaderTensorSupportedStages-09901
  stage-in shaderTensorSupportedStages

# Atomics. A row for one operation follows the row for all in the same memory.
integer-atomic storage=StorageBuffer,Uniform,PhysicalStorageBuffer width=64
  "a 64-bit atomic in a buffer" vuid=RuntimeSpirv-None-06278
  needs shaderBufferInt64Atomics
integer-atomic storage=Workgroup width=64
  "a 64-bit atomic in shared memory" vuid=RuntimeSpirv-None-06279
  needs shaderSharedInt64Atomics
integer-atomic storage=Image width=64
  "a 64-bit atomic in an image" vuid=RuntimeSpirv-None-06288
  needs shaderImageInt64Atomics
vector-atomic
  "an atomic on a vector" vuid=RuntimeSpirv-shaderFloat16VectorAtomics-09581
  needs shaderFloat16VectorAtomics
float-atomic storage=StorageBuffer,Uniform,PhysicalStorageBuffer
  "a float atomic in a buffer" vuid=RuntimeSpirv-None-06284
  needs shaderBufferFloat16Atomics shaderBufferFloat16AtomicAdd shaderBufferFloat16AtomicMinMax \
    shaderBufferFloat32Atomics shaderBufferFloat32AtomicAdd shaderBufferFloat32AtomicMinMax \
    shaderBufferFloat64Atomics shaderBufferFloat64AtomicAdd shaderBufferFloat64AtomicMinMax \
    shaderFloat16VectorAtomics
float-exchange storage=StorageBuffer,Uniform,PhysicalStorageBuffer width=16
  "an atomic load, store or exchange of 16-bit floats in a buffer" vuid=RuntimeSpirv-None-06337
  needs shaderBufferFloat16Atomics follows
float-add storage=StorageBuffer,Uniform,PhysicalStorageBuffer width=16
  "an atomic addition of 16-bit floats in a buffer" vuid=RuntimeSpirv-None-06337
  needs shaderBufferFloat16AtomicAdd follows
float-extremum storage=StorageBuffer,Uniform,PhysicalStorageBuffer width=16
  "an atomic minimum or maximum of 16-bit floats in a buffer" vuid=RuntimeSpirv-None-06337
  needs shaderBufferFloat16AtomicMinMax follows
float-exchange storage=StorageBuffer,Uniform,PhysicalStorageBuffer width=32
  "an atomic load, store or exchange of 32-bit floats in a buffer" vuid=RuntimeSpirv-None-06338
  needs shaderBufferFloat32Atomics follows
float-add storage=StorageBuffer,Uniform,PhysicalStorageBuffer width=32
  "an atomic addition of 32-bit floats in a buffer" vuid=RuntimeSpirv-None-06338
  needs shaderBufferFloat32AtomicAdd follows
float-extremum storage=StorageBuffer,Uniform,PhysicalStorageBuffer width=32
  "an atomic minimum or maximum of 32-bit floats in a buffer" vuid=RuntimeSpirv-None-06338
  needs shaderBufferFloat32AtomicMinMax follows
float-exchange storage=StorageBuffer,Uniform,PhysicalStorageBuffer width=64
  "an atomic load, store or exchange of 64-bit floats in a buffer" vuid=RuntimeSpirv-None-06339
  needs shaderBufferFloat64Atomics follows
float-add storage=StorageBuffer,Uniform,PhysicalStorageBuffer width=64
  "an atomic addition of 64-bit floats in a buffer" vuid=RuntimeSpirv-None-06339
  needs shaderBufferFloat64AtomicAdd follows
float-extremum storage=StorageBuffer,Uniform,PhysicalStorageBuffer width=64
  "an atomic minimum or maximum of 64-bit floats in a buffer" vuid=RuntimeSpirv-None-06339
  needs shaderBufferFloat64AtomicMinMax follows
float-atomic storage=Workgroup
  "a float atomic in shared memory" vuid=RuntimeSpirv-None-06285
  needs shaderSharedFloat16Atomics shaderSharedFloat16AtomicAdd shaderSharedFloat16AtomicMinMax \
    shaderSharedFloat32Atomics shaderSharedFloat32AtomicAdd shaderSharedFloat32AtomicMinMax \
    shaderSharedFloat64Atomics shaderSharedFloat64AtomicAdd shaderSharedFloat64AtomicMinMax \
    shaderFloat16VectorAtomics
float-exchange storage=Workgroup width=16
  "an atomic load, store or exchange of 16-bit floats in shared memory" vuid=RuntimeSpirv-None-06337
  needs shaderSharedFloat16Atomics follows
float-add storage=Workgroup width=16
  "an atomic addition of 16-bit floats in shared memory" vuid=RuntimeSpirv-None-06337
  needs shaderSharedFloat16AtomicAdd follows
float-extremum storage=Workgroup width=16
  "an atomic minimum or maximum of 16-bit floats in shared memory" vuid=RuntimeSpirv-None-06337
  needs shaderSharedFloat16AtomicMinMax follows
float-exchange storage=Workgroup width=32
  "an atomic load, store or exchange of 32-bit floats in shared memory" vuid=RuntimeSpirv-None-06338
  needs shaderSharedFloat32Atomics follows
float-add storage=Workgroup width=32
  "an atomic addition of 32-bit floats in shared memory" vuid=RuntimeSpirv-None-06338
  needs shaderSharedFloat32AtomicAdd follows
float-extremum storage=Workgroup width=32
  "an atomic minimum or maximum of 32-bit floats in shared memory" vuid=RuntimeSpirv-None-06338
  needs shaderSharedFloat32AtomicMinMax follows
float-exchange storage=Workgroup width=64
  "an atomic load, store or exchange of 64-bit floats in shared memory" vuid=RuntimeSpirv-None-06339
  needs shaderSharedFloat64Atomics follows
float-add storage=Workgroup width=64
  "an atomic addition of 64-bit floats in shared memory" vuid=RuntimeSpirv-None-06339
  needs shaderSharedFloat64AtomicAdd follows
float-extremum storage=Workgroup width=64
  "an atomic minimum or maximum of 64-bit floats in shared memory" vuid=RuntimeSpirv-None-06339
  needs shaderSharedFloat64AtomicMinMax follows
float-atomic storage=Image
  "a float atomic in an image" vuid=RuntimeSpirv-None-06286
  needs shaderImageFloat32Atomics shaderImageFloat32AtomicAdd shaderImageFloat32AtomicMinMax \
    shaderFloat16VectorAtomics
float-exchange storage=Image width=32
  "an atomic load, store or exchange of 32-bit floats in an image" vuid=RuntimeSpirv-None-06338
  needs shaderImageFloat32Atomics follows
float-add storage=Image width=32
  "an atomic addition of 32-bit floats in an image" vuid=RuntimeSpirv-None-06338
  needs shaderImageFloat32AtomicAdd follows
float-extremum storage=Image width=32
  "an atomic minimum or maximum of 32-bit floats in an image" vuid=RuntimeSpirv-None-06338
  needs shaderImageFloat32AtomicMinMax follows

# Execution modes
execution-mode mode=SignedZeroInfNanPreserve width=16
  "SignedZeroInfNanPreserve for 16-bit floats" vuid=RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat16-06293
  needs shaderSignedZeroInfNanPreserveFloat16
execution-mode mode=SignedZeroInfNanPreserve width=32
  "SignedZeroInfNanPreserve for 32-bit floats" vuid=RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat32-06294
  needs shaderSignedZeroInfNanPreserveFloat32
execution-mode mode=SignedZeroInfNanPreserve width=64
  "SignedZeroInfNanPreserve for 64-bit floats" vuid=RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat64-06295
  needs shaderSignedZeroInfNanPreserveFloat64
execution-mode mode=DenormPreserve width=16
  "DenormPreserve for 16-bit floats" vuid=RuntimeSpirv-shaderDenormPreserveFloat16-06296
  needs shaderDenormPreserveFloat16
execution-mode mode=DenormPreserve width=32
  "DenormPreserve for 32-bit floats" vuid=RuntimeSpirv-shaderDenormPreserveFloat32-06297
  needs shaderDenormPreserveFloat32
execution-mode mode=DenormPreserve width=64
  "DenormPreserve for 64-bit floats" vuid=RuntimeSpirv-shaderDenormPreserveFloat64-06298
  needs shaderDenormPreserveFloat64
execution-mode mode=DenormFlushToZero width=16
  "DenormFlushToZero for 16-bit floats" vuid=RuntimeSpirv-shaderDenormFlushToZeroFloat16-06299
  needs shaderDenormFlushToZeroFloat16
execution-mode mode=DenormFlushToZero width=32
  "DenormFlushToZero for 32-bit floats" vuid=RuntimeSpirv-shaderDenormFlushToZeroFloat32-06300
  needs shaderDenormFlushToZeroFloat32
execution-mode mode=DenormFlushToZero width=64
  "DenormFlushToZero for 64-bit floats" vuid=RuntimeSpirv-shaderDenormFlushToZeroFloat64-06301
  needs shaderDenormFlushToZeroFloat64
execution-mode mode=RoundingModeRTE width=16
  "RoundingModeRTE for 16-bit floats" vuid=RuntimeSpirv-shaderRoundingModeRTEFloat16-06302
  needs shaderRoundingModeRTEFloat16
execution-mode mode=RoundingModeRTE width=32
  "RoundingModeRTE for 32-bit floats" vuid=RuntimeSpirv-shaderRoundingModeRTEFloat32-06303
  needs shaderRoundingModeRTEFloat32
execution-mode mode=RoundingModeRTE width=64
  "RoundingModeRTE for 64-bit floats" vuid=RuntimeSpirv-shaderRoundingModeRTEFloat64-06304
  needs shaderRoundingModeRTEFloat64
execution-mode mode=RoundingModeRTZ width=16
  "RoundingModeRTZ for 16-bit floats" vuid=RuntimeSpirv-shaderRoundingModeRTZFloat16-06305
  needs shaderRoundingModeRTZFloat16
execution-mode mode=RoundingModeRTZ width=32
  "RoundingModeRTZ for 32-bit floats" vuid=RuntimeSpirv-shaderRoundingModeRTZFloat32-06306
  needs shaderRoundingModeRTZFloat32
execution-mode mode=RoundingModeRTZ width=64
  "RoundingModeRTZ for 64-bit floats" vuid=RuntimeSpirv-shaderRoundingModeRTZFloat64-06307
  needs shaderRoundingModeRTZFloat64
exact-default width=16
  "a default that keeps signed zeros, infinities or NaNs of 16-bit floats" vuid=RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat16-09559
  needs shaderSignedZeroInfNanPreserveFloat16
exact-operation width=16
  "keeping signed zeros, infinities or NaNs of 16-bit floats" vuid=RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat16-09560
  needs shaderSignedZeroInfNanPreserveFloat16
exact-default width=32
  "a default that keeps signed zeros, infinities or NaNs of 32-bit floats" vuid=RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat32-09561
  needs shaderSignedZeroInfNanPreserveFloat32
exact-operation width=32
  "keeping signed zeros, infinities or NaNs of 32-bit floats" vuid=RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat32-09562
  needs shaderSignedZeroInfNanPreserveFloat32
exact-default width=64
  "a default that keeps signed zeros, infinities or NaNs of 64-bit floats" vuid=RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat64-09563
  needs shaderSignedZeroInfNanPreserveFloat64
exact-operation width=64
  "keeping signed zeros, infinities or NaNs of 64-bit floats" vuid=RuntimeSpirv-shaderSignedZeroInfNanPreserveFloat64-09564
  needs shaderSignedZeroInfNanPreserveFloat64
denormals-of-16-and-64
  "having different modes for denormals in 16-bit and 64-bit floats" vuid=RuntimeSpirv-denormBehaviorIndependence-06289
  needs denormBehaviorIndependence:VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL if=denormBehaviorIndependence:VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY
denormals-of-any
  "having different modes for denormals in floats of different widths" vuid=RuntimeSpirv-denormBehaviorIndependence-06290
  needs denormBehaviorIndependence:VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL \
    denormBehaviorIndependence:VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY
rounding-of-16-and-64
  "having different rounding modes in 16-bit and 64-bit floats" vuid=RuntimeSpirv-roundingModeIndependence-06291
  needs roundingModeIndependence:VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL if=roundingModeIndependence:VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY
rounding-of-any
  "having different rounding modes in floats of different widths" vuid=RuntimeSpirv-roundingModeIndependence-06292
  needs roundingModeIndependence:VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_ALL \
    roundingModeIndependence:VK_SHADER_FLOAT_CONTROLS_INDEPENDENCE_32_BIT_ONLY
execution-mode mode=LocalSizeId
  "LocalSizeId" vuid=RuntimeSpirv-LocalSizeId-06434
  needs maintenance4
execution-mode mode=SubgroupUniformControlFlowKHR
  "uniform control flow in subgroups" vuid=RuntimeSpirv-SubgroupUniformControlFlowKHR-06379
  needs shaderSubgroupUniformControlFlow
execution-mode mode=SubgroupUniformControlFlowKHR
  "uniform control flow in subgroups" vuid=RuntimeSpirv-SubgroupUniformControlFlowKHR-06379
  stage-in subgroupSupportedStages
execution-mode mode=EarlyAndLateFragmentTestsAMD
  "EarlyAndLateFragmentTestsAMD" vuid=RuntimeSpirv-shaderEarlyAndLateFragmentTests-06767
  needs shaderEarlyAndLateFragmentTests
execution-mode mode=StencilRefUnchangedFrontAMD
  "StencilRefUnchangedFrontAMD" vuid=RuntimeSpirv-shaderEarlyAndLateFragmentTests-06768
  needs shaderEarlyAndLateFragmentTests
execution-mode mode=StencilRefUnchangedBackAMD
  "StencilRefUnchangedBackAMD" vuid=RuntimeSpirv-shaderEarlyAndLateFragmentTests-06769
  needs shaderEarlyAndLateFragmentTests
execution-mode mode=StencilRefGreaterFrontAMD
  "StencilRefGreaterFrontAMD" vuid=RuntimeSpirv-shaderEarlyAndLateFragmentTests-06770
  needs shaderEarlyAndLateFragmentTests
execution-mode mode=StencilRefGreaterBackAMD
  "StencilRefGreaterBackAMD" vuid=RuntimeSpirv-shaderEarlyAndLateFragmentTests-06771
  needs shaderEarlyAndLateFragmentTests
execution-mode mode=StencilRefLessFrontAMD
  "StencilRefLessFrontAMD" vuid=RuntimeSpirv-shaderEarlyAndLateFragmentTests-06772
  needs shaderEarlyAndLateFragmentTests
execution-mode mode=StencilRefLessBackAMD
  "StencilRefLessBackAMD" vuid=RuntimeSpirv-shaderEarlyAndLateFragmentTests-06773
  needs shaderEarlyAndLateFragmentTests
execution-mode mode=DerivativeGroupQuadsKHR,DerivativeGroupLinearKHR in=MeshEXT,MeshNV,TaskEXT,TaskNV
  "a derivative group in a mesh or task shader" vuid=RuntimeSpirv-meshAndTaskShaderDerivatives-10153
  needs meshAndTaskShaderDerivatives
execution-mode mode=OutputVertices in=MeshNV
  "the count of vertices" vuid=RuntimeSpirv-MeshNV-07113
  at-most VkPhysicalDeviceMeshShaderPropertiesNV::maxMeshOutputVertices
execution-mode mode=OutputPrimitivesEXT in=MeshNV
  "the count of primitives" vuid=RuntimeSpirv-MeshNV-07114
  at-most VkPhysicalDeviceMeshShaderPropertiesNV::maxMeshOutputPrimitives
execution-mode mode=OutputVertices in=MeshEXT
  "the count of vertices" vuid=RuntimeSpirv-MeshEXT-07115
  at-most maxMeshOutputVertices
execution-mode mode=OutputPrimitivesEXT in=MeshEXT
  "the count of primitives" vuid=RuntimeSpirv-MeshEXT-07116
  at-most maxMeshOutputPrimitives
execution-mode mode=OutputVertices in=TessellationControl,TessellationEvaluation
  "the size of a patch" vuid=VkPipelineShaderStageCreateInfo-stage-00713
  at-most maxTessellationPatchSize
execution-mode mode=OutputVertices in=Geometry
  "the count of vertices" vuid=VkPipelineShaderStageCreateInfo-stage-00714
  at-most maxGeometryOutputVertices
execution-mode mode=Invocations in=Geometry
  "the count of invocations" vuid=VkPipelineShaderStageCreateInfo-stage-00715
  at-most maxGeometryShaderInvocations
execution-mode mode=Isolines
  "tessellation into lines" vuid=RuntimeSpirv-tessellationShader-06326
  needs tessellationIsolines if=VK_KHR_portability_subset
execution-mode mode=PointMode
  "tessellation into points" vuid=RuntimeSpirv-tessellationShader-06327
  needs tessellationPointMode if=VK_KHR_portability_subset
tile-rate-x
  "the tile shading rate in x" vuid=RuntimeSpirv-x-10702
  at-most maxTileShadingRate index=0
tile-rate-y
  "the tile shading rate in y" vuid=RuntimeSpirv-y-10703
  at-most maxTileShadingRate index=1
streams-of-lines
  "emitting lines or triangles to several streams" vuid=RuntimeSpirv-transformFeedbackStreamsLinesTriangles-06311
  needs transformFeedbackStreamsLinesTriangles

# Entry points and their workgroups
entry-point in=Geometry
  "a geometry shader" vuid=VkPipelineShaderStageCreateInfo-stage-00704
  needs geometryShader
entry-point in=TessellationControl,TessellationEvaluation
  "a tessellation shader" vuid=VkPipelineShaderStageCreateInfo-stage-00705
  needs tessellationShader
entry-point in=MeshEXT
  "a mesh shader" vuid=VkPipelineShaderStageCreateInfo-stage-02091
  needs meshShader
entry-point in=TaskEXT
  "a task shader" vuid=VkPipelineShaderStageCreateInfo-stage-02092
  needs taskShader
tile-shading in=GLCompute
  "tile shading in a compute shader" vuid=RuntimeSpirv-TileShadingQCOM-10698
  needs tileShading
tile-shading in=Fragment
  "tile shading in a fragment shader" vuid=RuntimeSpirv-TileShadingQCOM-10699
  needs tileShadingFragmentStage
payload-outside-node
  "a node payload outside compute and mesh shaders" vuid=RuntimeSpirv-NodePayloadAMDX-09192
  never
node-payload
  "the size of this node payload in bytes" vuid=RuntimeSpirv-maxExecutionGraphShaderPayloadSize-09193
  at-most maxExecutionGraphShaderPayloadSize
workgroup-x in=GLCompute
  "the workgroup's size in x" vuid=RuntimeSpirv-x-06429
  at-most maxComputeWorkGroupSize index=0
workgroup-y in=GLCompute
  "the workgroup's size in y" vuid=RuntimeSpirv-y-06430
  at-most maxComputeWorkGroupSize index=1
workgroup-z in=GLCompute
  "the workgroup's size in z" vuid=RuntimeSpirv-z-06431
  at-most maxComputeWorkGroupSize index=2
invocations in=GLCompute
  "the count of invocations in a workgroup" vuid=RuntimeSpirv-x-06432
  at-most maxComputeWorkGroupInvocations
workgroup-x in=TaskEXT
  "the workgroup's size in x" vuid=RuntimeSpirv-TaskEXT-07291
  at-most maxTaskWorkGroupSize index=0
workgroup-y in=TaskEXT
  "the workgroup's size in y" vuid=RuntimeSpirv-TaskEXT-07292
  at-most maxTaskWorkGroupSize index=1
workgroup-z in=TaskEXT
  "the workgroup's size in z" vuid=RuntimeSpirv-TaskEXT-07293
  at-most maxTaskWorkGroupSize index=2
invocations in=TaskEXT
  "the count of invocations in a workgroup" vuid=RuntimeSpirv-TaskEXT-07294
  at-most maxTaskWorkGroupInvocations
workgroup-x in=MeshEXT
  "the workgroup's size in x" vuid=RuntimeSpirv-MeshEXT-07295
  at-most maxMeshWorkGroupSize index=0
workgroup-y in=MeshEXT
  "the workgroup's size in y" vuid=RuntimeSpirv-MeshEXT-07296
  at-most maxMeshWorkGroupSize index=1
workgroup-z in=MeshEXT
  "the workgroup's size in z" vuid=RuntimeSpirv-MeshEXT-07297
  at-most maxMeshWorkGroupSize index=2
invocations in=MeshEXT
  "the count of invocations in a workgroup" vuid=RuntimeSpirv-MeshEXT-07298
  at-most maxMeshWorkGroupInvocations
shared-memory in=GLCompute
  "the size of shared memory in bytes" vuid=RuntimeSpirv-Workgroup-06530
  at-most maxComputeSharedMemorySize
shared-memory in=TaskEXT
  "the size of shared memory in bytes" vuid=RuntimeSpirv-maxTaskSharedMemorySize-08759
  at-most maxTaskSharedMemorySize
shared-memory in=MeshEXT
  "the size of shared memory in bytes" vuid=RuntimeSpirv-maxMeshSharedMemorySize-08754
  at-most maxMeshSharedMemorySize
shared-memory-with-matrices in=GLCompute
  "the size of shared memory in bytes" vuid=RuntimeSpirv-maxComputeSharedMemorySize-10168
  at-most maxComputeSharedMemorySize less=cooperativeMatrixWorkgroupScopeReservedSharedMemory follows
shared-memory-with-split-barriers in=GLCompute
  "the size of shared memory in bytes" vuid=RuntimeSpirv-OpControlBarrierArriveEXT-13562
  at-most maxComputeSharedMemorySize less=splitBarrierReservedSharedMemory follows
subgroup-matrix-size
  "with cooperative matrices, the workgroup's size in x" vuid=VkPipelineShaderStageCreateInfo-module-08987
  multiple-of minSubgroupSize
workgroup-matrix-size
  "with cooperative matrices, the workgroup's size in x" vuid=VkPipelineShaderStageCreateInfo-module-10169
  multiple-of minSubgroupSize
workgroup-matrix-invocations
  "with cooperative matrices, the count of invocations" vuid=VkPipelineShaderStageCreateInfo-module-10169
  at-most cooperativeMatrixWorkgroupScopeMaxWorkgroupSize
payload in=TaskEXT
  "the size of the payload in bytes" vuid=RuntimeSpirv-maxTaskPayloadSize-08758
  at-most maxTaskPayloadSize
payload-and-shared-memory in=TaskEXT
  "the size of the payload and shared memory in bytes" vuid=RuntimeSpirv-maxTaskPayloadAndSharedMemorySize-08760
  at-most maxTaskPayloadAndSharedMemorySize
payload-and-shared-memory in=MeshEXT
  "the size of the payload and shared memory in bytes" vuid=RuntimeSpirv-maxMeshPayloadAndSharedMemorySize-08755
  at-most maxMeshPayloadAndSharedMemorySize
output-memory in=MeshEXT
  "the size of the outputs in bytes" vuid=RuntimeSpirv-maxMeshOutputMemorySize-08756
  at-most maxMeshOutputMemorySize
payload-and-output-memory in=MeshEXT
  "the size of the payload and the outputs in bytes" vuid=RuntimeSpirv-maxMeshPayloadAndOutputMemorySize-08757
  at-most maxMeshPayloadAndOutputMemorySize

# Inputs and outputs
input-locations in=Vertex
  "the count of input locations" vuid=RuntimeSpirv-Location-06272
  at-most maxVertexInputAttributes
output-locations in=Fragment
  "the count of output locations" vuid=RuntimeSpirv-Location-06272
  at-most maxFragmentOutputAttachments
input-components in=TessellationControl
  "the count of input components" vuid=RuntimeSpirv-Location-06272
  at-most maxTessellationControlPerVertexInputComponents
input-components in=TessellationEvaluation
  "the count of input components" vuid=RuntimeSpirv-Location-06272
  at-most maxTessellationEvaluationInputComponents
input-components in=Geometry
  "the count of input components" vuid=RuntimeSpirv-Location-06272
  at-most maxGeometryInputComponents
input-components in=Fragment
  "the count of input components" vuid=RuntimeSpirv-Location-06272
  at-most maxFragmentInputComponents
output-components in=Vertex
  "the count of output components" vuid=RuntimeSpirv-Location-06272
  at-most maxVertexOutputComponents
output-components in=TessellationControl
  "the count of output components" vuid=RuntimeSpirv-Location-06272
  at-most maxTessellationControlPerVertexOutputComponents
output-components in=TessellationEvaluation
  "the count of output components" vuid=RuntimeSpirv-Location-06272
  at-most maxTessellationEvaluationOutputComponents
output-components in=Geometry
  "the count of output components" vuid=RuntimeSpirv-Location-06272
  at-most maxGeometryOutputComponents
output-components in=MeshEXT
  "the count of output components" vuid=RuntimeSpirv-Location-06272
  at-most maxMeshOutputComponents
patch-components
  "the count of components per patch" vuid=RuntimeSpirv-Location-06272
  at-most maxTessellationControlPerPatchOutputComponents
fragment-targets in=Fragment
  "the count of outputs, storage buffers and storage images" vuid=RuntimeSpirv-Location-06428
  at-most maxFragmentCombinedOutputResources
clip-distances
  "the count of clip distances" vuid=VkPipelineShaderStageCreateInfo-maxClipDistances-00708
  at-most maxClipDistances
cull-distances
  "the count of cull distances" vuid=VkPipelineShaderStageCreateInfo-maxCullDistances-00709
  at-most maxCullDistances
all-distances
  "the count of clip and cull distances" vuid=VkPipelineShaderStageCreateInfo-maxCombinedClipAndCullDistances-00710
  at-most maxCombinedClipAndCullDistances
coverage-after-depth mode=PostDepthCoverage
  "FullyCoveredEXT with the mode PostDepthCoverage" vuid=FullyCoveredEXT-conservativeRasterizationPostDepthCoverage-04235
  needs conservativeRasterizationPostDepthCoverage
sample-mask-words
  "the length of the sample mask" vuid=VkPipelineShaderStageCreateInfo-maxSampleMaskWords-00711
  at-most maxSampleMaskWords
shading-rate in=MeshEXT
  "a shading rate in a mesh shader" vuid=PrimitiveShadingRateKHR-PrimitiveShadingRateKHR-12275
  needs primitiveFragmentShadingRateMeshShader
feedback-buffer-size
  "the end of this captured output in bytes" vuid=RuntimeSpirv-Offset-06308
  at-most maxTransformFeedbackBufferDataSize
feedback-stream-size
  "the size of what a stream captures in bytes" vuid=RuntimeSpirv-XfbBuffer-06309
  at-most maxTransformFeedbackStreamDataSize

# Resources. A layout may be made for updates after binding, so the greater of two limits counts.
writable-resource in=Fragment
  "a writable resource in a fragment shader" vuid=RuntimeSpirv-NonWritable-06340
  needs fragmentStoresAndAtomics
writable-resource in=Vertex,TessellationControl,TessellationEvaluation,Geometry
  "a writable resource before rasterization" vuid=RuntimeSpirv-NonWritable-06341
  needs vertexPipelineStoresAndAtomics
push-constant-size
  "the size of the push constants in bytes" vuid=VkPushConstantRange-size-00298
  at-most maxPushConstantsSize
descriptor-sets
  "the highest descriptor set, counted from 1," vuid=VkPipelineLayoutCreateInfo-setLayoutCount-00286
  at-most maxBoundDescriptorSets
samplers
  "the count of samplers" vuid=VkPipelineLayoutCreateInfo-descriptorType-03016
  at-most maxPerStageDescriptorSamplers or=maxPerStageDescriptorUpdateAfterBindSamplers
uniform-buffers
  "the count of uniform buffers" vuid=VkPipelineLayoutCreateInfo-descriptorType-03017
  at-most maxPerStageDescriptorUniformBuffers or=maxPerStageDescriptorUpdateAfterBindUniformBuffers
storage-buffers
  "the count of storage buffers" vuid=VkPipelineLayoutCreateInfo-descriptorType-03018
  at-most maxPerStageDescriptorStorageBuffers or=maxPerStageDescriptorUpdateAfterBindStorageBuffers
sampled-images
  "the count of sampled images" vuid=VkPipelineLayoutCreateInfo-descriptorType-06939
  at-most maxPerStageDescriptorSampledImages or=maxPerStageDescriptorUpdateAfterBindSampledImages
storage-images
  "the count of storage images" vuid=VkPipelineLayoutCreateInfo-descriptorType-03020
  at-most maxPerStageDescriptorStorageImages or=maxPerStageDescriptorUpdateAfterBindStorageImages
input-attachments
  "the count of input attachments" vuid=VkPipelineLayoutCreateInfo-descriptorType-03021
  at-most maxPerStageDescriptorInputAttachments or=maxPerStageDescriptorUpdateAfterBindInputAttachments
acceleration-structures
  "the count of acceleration structures" vuid=VkPipelineLayoutCreateInfo-descriptorType-03571
  at-most maxPerStageDescriptorAccelerationStructures or=maxPerStageDescriptorUpdateAfterBindAccelerationStructures
