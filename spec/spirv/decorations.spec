# What a decoration may be applied to. README.md has the vocabulary. The rows do not apply to members of a struct.
# groups.spec says which decorations go on members, take ids or may be repeated.

rule decoration/target
  decoration SpecId
    target: OpSpecConstantTrue, OpSpecConstantFalse, OpSpecConstant or OpSpecConstantDataKHR
  decoration GLSLShared GLSLPacked
    require client is not Vulkan  vuid=4669
  decoration Block BufferBlock GLSLShared GLSLPacked CPacked
    target: OpTypeStruct
  decoration ArrayStride
    target: OpTypeArray, OpTypeRuntimeArray, OpTypePointer or OpTypeUntypedPointerKHR
  decoration ArrayStrideIdEXT
    target: (OpTypeArray or OpTypeRuntimeArray) and it has descriptor
  decoration NoPerspective Flat Patch Centroid Sample Restrict Aliased Volatile Coherent NonWritable NonReadable XfbBuffer \
      XfbStride Component Stream RestrictPointer AliasedPointer PerPrimitiveEXT
    target: (@variable or OpFunctionParameter or OpRawAccessChainNV or OpBufferPointerEXT) and pointer
  decoration Constant Invariant Location Index Binding DescriptorSet InputAttachmentIndex
    target: @variable
  decoration Location Component
    target: if client is Vulkan then it.storage is Input, Output, *RayPayloadKHR, HitAttributeKHR, *CallableDataKHR, \
        ShaderRecordBufferKHR, HitObjectAttribute* or TileImageEXT \
        "under Vulkan, it is only for inputs, outputs, tile images and the storage of ray tracing"  vuid=6672
  decoration Location
    target: OpVariable
  decoration Component
    target: OpFunctionParameter or (OpVariable and it.storage is @interface)
  decoration Index
    target: if client is Vulkan then it.storage is Output
  decoration Binding DescriptorSet
    target: if client is Vulkan then untyped or it.storage is @descriptor or TileAttachmentQCOM  vuid=6491
  decoration InputAttachmentIndex
    target: if client is Vulkan then it.storage is UniformConstant  vuid=6678
  decoration @interpolation
    target: if client is Vulkan then it.storage is @interface  vuid=4670
  decoration PerVertexKHR
    target: if client is Vulkan then value and it.storage is Input  vuid=6777
  decoration UTFEncodedKHR
    target: (OpTypeArray or OpTypeRuntimeArray) and it.element is int8
  decoration RelaxedPrecision
    target: not type
  decoration Uniform UniformId
    target: value and not TypeVoid and it is not OpLabel, OpString or OpExtInstImport
  decoration NoSignedWrap NoUnsignedWrap
    target: OpIAdd, OpISub, OpIMul, OpShiftLeftLogical, OpSNegate or @extended
  decoration FPRoundingMode
    target: if module has Shader then OpFConvert
  decoration CooperativeMatrixTransposeEXT
    target: (@numeric-conversion or OpCooperativeMatrixConvertUseEXT) and TypeCooperativeMatrixKHR

# Pairs that one id or member cannot have both of.
conflicts
  Block BufferBlock
  Restrict Aliased
  RestrictPointer AliasedPointer
  FPFastMathMode NoContraction
  RowMajor ColMajor
  Offset OffsetIdEXT
