# Types, constants, and what refers to them by name. The form of a row is explained in arithmetic.spec.

debug
  MemberName : type&TypeStruct
  Line : string

type-operand
  TypeVector : type&bool+int+float|TypePointer&!TypePointer|cap:MaskedGatherScatterINTEL
  TypeVectorIdEXT : type&bool+int+float&!bool|cap:LongVectorEXT constant&int32&value:1..
  TypeMatrix : type&TypeVector&float[v]
  TypeArray TypeRuntimeArray : type&!TypeVoid&!TypeRuntimeArray|!vulkan#4680
  TypeArray : _ constant&int
  TypeStruct : type&!TypeVoid
  TypePointer : _ type
  TypeFunction : type type&!TypeVoid
  TypeForwardPointer : type&TypePointer&storage=$1.literal&pointee.TypeStruct&in:PhysicalStorageBuffer|!vulkan#4711
  TypeCooperativeMatrix* : type&int+float&!bfloat|cap:BFloat16CooperativeMatrixKHR&!holds:float8|cap:Float8CooperativeMatrixEXT \
      constant&int...
  TypeImage : type&float32|int32/64|!vulkan#4656&TypeVoid|!opencl&TypeVoid|int+float
  TypeSampledImage : type&TypeImage
  TypeTensorLayoutNV : !type&int32&value:1..5 !type&int32&value:0..4
  TypeTensorViewNV : !type&int32&value:1..5 !type&bool !type&int32
  TypeTensorARM : type&bool+int+float constant&int&value:1.. constant&TypeArray&element.int
  TypeGraphARM : _ type&TypeTensorARM|element.TypeTensorARM&TypeTensorARM/TypeArray/TypeRuntimeArray

constant
  *ConstantTrue *ConstantFalse : -> bool
  ConstantSampler : -> TypeSampler
  ConstantNull : -> !holds:no-null
  ConstantPipeStorage : -> TypePipeStorage
  ConstantSizeOfEXT : type&TypeBufferEXT/TypeImage/TypeSampler/TypeTensorARM/TypeAccelerationStructureKHR -> int32/64
  ConstantFunctionPointerINTEL : is:Function -> untyped|pointee.TypeFunction
  ConstantDataKHR : -> TypeArray&element.int&!decorated:ArrayStride
  GraphConstantARM : -> TypeTensorARM
  Undef PoisonKHR : -> !TypeVoid
  @constant Undef PoisonKHR : -> full-width|any-pointer

function
  Function : _ type&TypeFunction&first=$r
  FunctionCall : is:Function&=$r
  ReturnValue : !TypeVoid&!any-pointer|!logical|cap:VariablePointersStorageBuffer|relaxed-pointers

control-flow
  BranchConditional : bool
  Switch : int
  Phi : -> !TypeVoid&!any-pointer|!logical|cap:VariablePointersStorageBuffer
  Phi : -> !TypeSampledImage|before-legalization|cap:BindlessTextureNV
  Phi : -> !TypeImage/TypeSampler|!cap:Shader|before-legalization|cap:BindlessTextureNV
  Lifetime* : TypePointer&in:Function&$1.literal=0|cap:Addresses

hint
  AbortKHR : type&!holds:bool&!holds:opaque&!holds:resource&!holds:logical-pointer&!TypeVoid
  AssumeTrueKHR : bool
  ExpectKHR : =$r =$r -> bool+int[1,v]
  IsHelperInvocationEXT : -> bool
  ReadClockKHR : -> handle

graph
  GraphARM : -> TypeGraphARM
  GraphEntryPointARM : is:GraphARM
  GraphInputARM : int32&constant|!vulkan#9931...
  GraphSetOutputARM : _ int32&constant|!vulkan#9932...
