# What a decoration may be applied to, as a term about its target (see terms.spec). Rows do not apply to members.
# Which decorations go on members, take ids or may be repeated is in groups.spec.

target
  SpecId : is:SpecConstantTrue/SpecConstantFalse/SpecConstant/SpecConstantDataKHR
  GLSLShared GLSLPacked : !vulkan#4669
  Block BufferBlock GLSLShared GLSLPacked CPacked : is:TypeStruct
  ArrayStride : is:TypeArray/TypeRuntimeArray/TypePointer/TypeUntypedPointerKHR
  ArrayStrideIdEXT : is:TypeArray/TypeRuntimeArray&holds:descriptor
  NoPerspective Flat Patch Centroid Sample Restrict Aliased Volatile Coherent NonWritable NonReadable XfbBuffer XfbStride \
      Component Stream RestrictPointer AliasedPointer PerPrimitiveEXT : \
      is:Variable/UntypedVariableKHR/FunctionParameter/RawAccessChainNV/BufferPointerEXT&any-pointer
  Constant Invariant Location Index Binding DescriptorSet InputAttachmentIndex : is:Variable/UntypedVariableKHR
  Location Component : !vulkan|in:Input/Output/RayPayloadKHR/IncomingRayPayloadKHR/HitAttributeKHR/CallableDataKHR/IncomingCallableDataKHR/ShaderRecordBufferKHR/HitObjectAttributeNV/HitObjectAttributeEXT/TileImageEXT#6672
  Location : is:Variable
  Component : is:Variable/FunctionParameter&in:Input/Output|is:FunctionParameter
  Index : in:Output|!vulkan
  Binding DescriptorSet : in:StorageBuffer/Uniform/UniformConstant/TileAttachmentQCOM|untyped|!vulkan#6491
  InputAttachmentIndex : in:UniformConstant|!vulkan#6678
  @interpolation : in:Input/Output|!vulkan#4670
  PerVertexKHR : in:Input|!vulkan#6777&!type|!vulkan#6777
  UTFEncodedKHR : is:TypeArray/TypeRuntimeArray&element.int8
  RelaxedPrecision : !type
  Uniform UniformId : !type&!TypeVoid&!is:Label/String/ExtInstImport
  NoSignedWrap NoUnsignedWrap : is:IAdd/ISub/IMul/ShiftLeftLogical/SNegate/ExtInst/ExtInstWithForwardRefsKHR
  FPRoundingMode : is:FConvert|!cap:Shader
  CooperativeMatrixTransposeEXT : is:@numeric-conversion/CooperativeMatrixConvertUseEXT&TypeCooperativeMatrixKHR

# Pairs that one id or member cannot have both of.
conflict
  Block BufferBlock
  Restrict Aliased
  RestrictPointer AliasedPointer
  FPFastMathMode NoContraction
  RowMajor ColMajor
  Offset OffsetIdEXT
