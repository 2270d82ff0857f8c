# What each instruction takes and gives, under the name of the rule that says so. Terms are explained in ../terms.spec.
#
#   OPCODES : OPERAND OPERAND... -> RESULT     by position; `_` is anything, and `...` repeats a term to the end
#     NAMES : TERM                             by the grammar's name, for those of the opcodes that have such an operand
#
# An opcode may stand in several rows, and must satisfy all of them.

arithmetic
  FAdd FSub FDiv FNegate FmaKHR : =$r|$r.TypeVectorIdEXT/TypeCooperativeMatrixKHR... -> ieee[1,v,nv,khr]
  FMul : =$r|$r.TypeVectorIdEXT... -> ieee[1,v,khr]
  FRem FMod : =$r... -> ieee[1,v]
  UDiv : =$r|$r.TypeVectorIdEXT/TypeCooperativeMatrixKHR... -> uint[1,v,nv,khr]
  UDiv : uint[1,v,nv,khr]|$r.TypeVectorIdEXT...
  UMod : =$r... -> uint[1,v]
  IAdd ISub SDiv SNegate : int[1,v,nv,khr]&dim=$r&width=$r... -> int[1,v,nv,khr]
  IMul : int[1,v,khr]&dim=$r&width=$r... -> int[1,v,khr]
  SRem SMod : int[1,v]&dim=$r&width=$r... -> int[1,v]
  IAddCarry ISubBorrow UMulExtended : =$r.first... -> TypeStruct&members=2&first.uint[1,v]&second=$r.first
  SMulExtended : =$r.first... -> TypeStruct&members=2&first.int[1,v]&second=$r.first
  Dot : float[v]&component=$r float[v]&component=$r&dim=$0 -> ieee+bfloat&!bfloat|cap:BFloat16DotProductKHR
  VectorTimesScalar : =$r =$r.component -> ieee[v]
  MatrixTimesScalar : =$r =$r.component -> ieee[m,nv,khr]|int[nv,khr]
  VectorTimesMatrix : float[v]&component=$r.component \
      float[m]&component=$r.component&columns=$r.dim&rows=$0.dim -> ieee[v]
  MatrixTimesVector : float[m]&element=$r float[v]&component=$r.component&dim=$0.columns -> ieee[v]
  MatrixTimesMatrix : float[m]&element=$r.element float[m]&component=$r.component&columns=$r&rows=$0.columns -> ieee[m]
  OuterProduct : =$r.element float[v]&component=$r.component&dim=$r.columns -> ieee[m]

dot-product
  SDot UDot SUDot *DotAccSat : int32|int[v] int32|int[v]&width=$0 -> int
  *DotAccSat : _ _ =$r
  UDot UDotAccSat : uint[v]|int32 uint[v]|int32 -> uint
  SUDot SUDotAccSat : _ uint[v]|int32
  FDot2MixAcc32VALVE : float16[v]&dim=2|$1.dim=2 float16[v]&component=$0.component =$r -> float32
  FDot2MixAcc32VALVE : bfloat[v]|cap:DotProductFloat16AccFloat32VALVE
  FDot2MixAcc16VALVE : float16[v]&dim=2|$1.dim=2&component=$r float16[v]&component=$r =$r -> float16
  FDot2MixAcc16VALVE : bfloat[v]|cap:DotProductFloat16AccFloat16VALVE
  FDot2MixAcc* : !bfloat[v]|cap:DotProductBFloat16AccVALVE
  FDot4MixAcc32VALVE : float8[v]&dim=4|$1.dim=4 float8[v] =$r -> float32

bitwise
  Shift* : int[1,v]&dim=$r&width=$r int[1,v]&dim=$r -> int[1,v]
  BitwiseOr BitwiseXor BitwiseAnd Not : int[1,v]&dim=$r&width=$r... -> int[1,v]
  BitField* BitReverse BitCount : int[1,v]&width=32|!vulkan|any-bitwise-width#10824
  BitFieldInsert : =$r =$r int int
  BitField*Extract : =$r int int
  BitReverse : =$r
  BitCount : dim=$r -> int[1,v]

logical
  Any All : bool[v] -> bool
  IsNan IsInf IsFinite IsNormal SignBitSet : ieee[1,v]&dim=$r -> bool[1,v]
  FOrd* FUnord* LessOrGreater Ordered Unordered : ieee[1,v]&dim=$r =$0 -> bool[1,v]
  Logical* : =$r... -> bool[1,v]
  IEqual INotEqual UGreater* SGreater* ULess* SLess* : int[1,v]&dim=$r int[1,v]&dim=$r&width=$0 -> bool[1,v]
  Select : bool[1,v]&bool|dim=$r&dim=$r|since:1.4|$r.any-pointer|$r.TypeImage/TypeSampler/TypeSampledImage&bool|$r.TypeVector/TypeVectorIdEXT =$r =$r
  Select : -> bool+int+float+pointer[1,v]|TypeArray/TypeMatrix/TypeStruct/TypeImage/TypeSampler/TypeSampledImage
  Select : -> !TypeArray/TypeMatrix/TypeStruct|since:1.4&!any-pointer|!logical|cap:VariablePointersStorageBuffer
  Select : -> !TypeImage/TypeSampler/TypeSampledImage|cap:BindlessTextureNV

conversion
  ConvertFToU : float[1,v,nv,khr] -> uint[1,v,nv,khr]
  ConvertFToS : float[1,v,nv,khr] -> int[1,v,nv,khr]
  ConvertSToF ConvertUToF : int[1,v,nv,khr] -> float[1,v,nv,khr]
  UConvert : int[1,v,nv,khr]&!width=$r -> uint[1,v,nv,khr]
  SConvert : int[1,v,nv,khr]&!width=$r -> int[1,v,nv,khr]
  FConvert : float[1,v,nv,khr]&!component=$r.component -> float[1,v,nv,khr]&!holds:microscaling|!vulkan#12466
  @numeric-conversion : dim=$r|cooperative|$r.cooperative
  ConvertFToU ConvertFToS : !holds:microscaling|!vulkan#12465
  ConvertSToF ConvertUToF : -> !holds:microscaling|!vulkan#12465
  ConvertFToU ConvertFToS ConvertSToF ConvertUToF Bitcast : full-width -> full-width
  QuantizeToF16 : =$r -> float32[1,v]
  SatConvert* : int[1,v]&dim=$r -> int[1,v]
  ConvertPtrToU : pointer|cap:MaskedGatherScatterINTEL&pointer[1,v]&dim=$r|$r.uint&!logical \
      -> uint|cap:MaskedGatherScatterINTEL&uint[1,v]
  ConvertPtrToU : component.in:PhysicalStorageBuffer|!buffer-addresses&$r.width=64|!buffer-addresses|!vulkan#4710
  ConvertUToPtr : int|cap:MaskedGatherScatterINTEL&int[1,v]&dim=$r|$r.pointer&!logical \
      -> pointer|cap:MaskedGatherScatterINTEL&pointer[1,v]
  ConvertUToPtr : width=64|!buffer-addresses|!vulkan#4710 -> component.in:PhysicalStorageBuffer|!buffer-addresses
  PtrCastToGeneric : specific-storage&pointee=$r.pointee -> in:Generic
  GenericCastToPtr* : in:Generic&pointee=$r.pointee -> specific-storage
  GenericCastToPtrExplicit : -> storage=$1.literal
  Bitcast : int+float[1,v,nv,khr]|pointer -> int+float[1,v,nv,khr]|pointer
  Bitcast : bits=$r|pointer|$r.pointer&!$r.pointer|pointer|int|int32[v]&!pointer|$r.pointer|$r.int|$r.int32[v]
  Bitcast : !pointer|!$r.int[v]|since:1.5|ext:SPV_KHR_physical_storage_buffer
  Bitcast : !int[v]|!$r.pointer|since:1.5|ext:SPV_KHR_physical_storage_buffer
  BitcastExtractEXT : int+float[1,v]#12469&int[1,v]|!vulkan#12469&dim=$r int \
      -> int+float[1,v]#12468&holds:sub-byte|!vulkan#12468
  ConvertUToAccelerationStructureKHR : handle -> acceleration-structure

derivative
  DPd* Fwidth* : =$r -> ieee16/32[1,v]&width=32|ext:SPV_AMD_gpu_shader_half_float

composite
  VectorExtractDynamic : TypeVector/TypeVectorIdEXT&component=$r int -> bool+int+float
  VectorInsertDynamic : =$r =$r.component int -> TypeVector/TypeVectorIdEXT
  VectorShuffle : TypeVector/TypeVectorIdEXT&element=$r.element... -> TypeVector/TypeVectorIdEXT
  CompositeInsert : _ =$r
  CopyObject : =$r -> !TypeVoid
  CopyLogical : !=$r
  Transpose : TypeMatrix&component=$r.component&rows=$r.columns&columns=$r.rows -> TypeMatrix
  Vector*Dynamic VectorShuffle CompositeConstruct CompositeConstructReplicateEXT CompositeExtract CompositeInsert \
      CopyLogical Transpose : -> full-width
  BitCastArrayQCOM ExtractSubArrayQCOM : TypeArray&element.int32|element.ieee16/32 -> TypeArray&element.int32|element.ieee16/32
  ExtractSubArrayQCOM : element=$r.element int32[1,v]
  CompositeConstructCoopMatQCOM : TypeArray -> TypeCooperativeMatrixKHR
  CompositeExtractCoopMatQCOM : TypeCooperativeMatrixKHR -> TypeArray
