# Pointers, atomics, images, and cooperative and tensor operations. The form of a row is explained in arithmetic.spec.

variable
  Variable : -> TypePointer
  UntypedVariableKHR : _ type -> untyped

load-store
  Load PredicatedLoadINTEL : any-pointer&pointee=$r|untyped
  Load : -> !holds:runtime-array|before-legalization&full-width|int+float[1,v,m]|TypePointer
  Store : any-pointer&!pointee.TypeVoid !TypeVoid
  PredicatedLoadINTEL : _ bool =$r -> int+float[1,v]
  PredicatedStoreINTEL : any-pointer&pointee=$1|untyped int+float[1,v] bool
  CopyMemory* : any-pointer&full-width any-pointer
  CopyMemory : !pointee.TypeVoid !pointee.TypeVoid&pointee=$0.pointee|untyped|$0.untyped&!untyped|!$0.untyped
  CopyMemorySized : _ _ int&value:1..

pointer
  AccessChain InBoundsAccessChain PtrAccessChain : TypePointer&storage=$r int... -> TypePointer
  InBoundsPtrAccessChain : TypePointer&storage=$r _ int... -> TypePointer
  @untyped-chain : type&!any-pointer !type&any-pointer&storage=$r !type&int... -> untyped
  RawAccessChainNV : _ is:Constant&int int32 int32 \
      -> TypePointer&in:StorageBuffer/PhysicalStorageBuffer/Uniform&!pointee.TypeArray/TypeMatrix/TypeStruct
  ArrayLength : TypePointer&pointee.TypeStruct -> uint32/64
  UntypedArrayLengthKHR : type&TypeStruct !type&untyped -> uint32/64
  BufferPointerEXT : -> in:StorageBuffer/Uniform
  PtrEqual PtrNotEqual : any-pointer any-pointer&storage=$0&=$0|untyped|$0.untyped -> bool
  PtrDiff : any-pointer =$0 -> int
  PtrEqual PtrNotEqual PtrDiff : !logical|in:Workgroup/StorageBuffer&!logical|!in:Workgroup|cap:VariablePointers
  PtrEqual PtrNotEqual PtrDiff : !in:PhysicalStorageBuffer&physical32|physical64|cap:VariablePointersStorageBuffer

atomic
  AtomicLoad : -> int+ieee
  AtomicExchange : -> int+ieee|ieee16[2,4]&int+float|cap:AtomicFloat16VectorNV
  AtomicCompare* AtomicI* AtomicSM* AtomicUM* AtomicAnd AtomicOr AtomicXor : -> int
  AtomicF*EXT : -> ieee|ieee16[2,4]&float|cap:AtomicFloat16VectorNV
  AtomicFlagTestAndSet : -> bool
  @atomic : any-pointer&in:Uniform/StorageBuffer/Workgroup/CrossWorkgroup/Generic/AtomicCounter/Image/Function/PhysicalStorageBuffer/TaskPayloadWorkgroupEXT
  @atomic : in:Uniform/StorageBuffer/Workgroup/Image/PhysicalStorageBuffer/TaskPayloadWorkgroupEXT|!cap:Shader|!vulkan#4686
  @atomic : !in:Function|!cap:Shader&writable-storage|!opencl
  AtomicFAddEXT : -> !float16|cap:AtomicFloat16AddEXT|!cap:Shader&!float32|cap:AtomicFloat32AddEXT|!cap:Shader
  AtomicFAddEXT : -> !float64|cap:AtomicFloat64AddEXT|!cap:Shader
  AtomicFM* : -> !float16|cap:AtomicFloat16MinMaxEXT|!cap:Shader&!float32|cap:AtomicFloat32MinMaxEXT|!cap:Shader
  AtomicFM* : -> !float64|cap:AtomicFloat64MinMaxEXT|!cap:Shader
  AtomicFlag* : pointee.int32
  AtomicStore : pointee=$3|untyped _ _ int+float&!holds:microscaling&!int64|cap:Int64Atomics
  @atomic -AtomicStore -AtomicFlag* : pointee=$r|untyped -> !int64|cap:Int64Atomics
    Value Comparator : =$r

barrier
  NamedBarrierInitialize : int32 -> TypeNamedBarrier
  MemoryNamedBarrier : TypeNamedBarrier

image
  SampledImage : TypeImage TypeSampler -> TypeSampledImage
  Image : TypeSampledImage&element=$r -> TypeImage
  @implicit-lod @explicit-lod @gather ImageQueryLod : TypeSampledImage
  Image*Fetch Image*Read ImageWrite @image-query -ImageQueryLod ColorAttachmentReadEXT : TypeImage
  @sparse -ImageSparseTexelsResident : -> TypeStruct&members=2&first.int
  @implicit-lod @explicit-lod @gather ImageQueryLod -Image*SampleExplicitLod : _ float32[1,v]
  Image*SampleExplicitLod Image*Read ImageWrite : _ int+float32[1,v]
  Image*Fetch : _ int32[1,v]
  @depth-compare : _ _ float32
  @gather -@depth-compare : _ _ int32&constant|!vulkan#4664
  ImageGatherQCOM : _ _ _ int32&value:0..3
  ImageWrite : _ _ int+float[1,v]
  ImageTexelPointer : TypePointer&pointee.TypeImage int32[1,v] int -> in:Image
  UntypedImageTexelPointerEXT : type&TypeImage !type&untyped !type&int32[1,v] !type&int -> in:Image
  ImageQuerySize* : -> int[1,v]
  ImageQuerySizeLod : _ int32
  ImageQueryFormat ImageQueryOrder ImageQueryLevels ImageQuerySamples : -> int
  ImageQueryLod : -> float[2]
  ImageSparseTexelsResident : int -> bool
  ColorAttachmentReadEXT : _ int32 -> int+float[1,v]
  DepthAttachmentReadEXT : int32 -> float32
  StencilAttachmentReadEXT : int32 -> int32

cooperative
  CooperativeMatrixLengthNV : type&TypeCooperativeMatrixNV -> uint32
  CooperativeMatrixLengthKHR : type&TypeCooperativeMatrixKHR -> uint32
  CooperativeMatrixGetCoordinateEXT : TypeCooperativeMatrixKHR int32 -> int32[2]
  CooperativeMatrixLoadNV CooperativeMatrixStoreNV : TypePointer&matrix-storage&pointee.int+float[1,v] -> TypeCooperativeMatrixNV
    Object : TypeCooperativeMatrixNV
    Stride : int
    "Column Major" : bool&constant
  CooperativeMatrixLoadKHR CooperativeMatrixStoreKHR : any-pointer&matrix-storage|!vulkan#8973&pointee.int+float[1,v]|untyped \
      -> TypeCooperativeMatrixKHR
    Object : TypeCooperativeMatrixKHR
    MemoryLayout : int&constant
    Stride : int
  CooperativeMatrix*TensorNV : TypePointer&matrix-storage#8973 TypeCooperativeMatrixKHR TypeTensorLayoutNV -> =$1
  CooperativeMatrixMulAddNV : int+ieee[nv]... -> int+ieee[nv]
  CooperativeMatrixMulAddKHR : TypeCooperativeMatrixKHR... -> TypeCooperativeMatrixKHR
  CooperativeMatrixReduceEXT : TypeCooperativeMatrixKHR&element=$r.element _ is:Function -> TypeCooperativeMatrixKHR
  CooperativeMatrixPerElementOpEXT : TypeCooperativeMatrixKHR&=$r is:Function&=$r.element
  CooperativeMatrixConvertUseEXT CooperativeMatrixTransposeNV : TypeCooperativeMatrixKHR -> TypeCooperativeMatrixKHR
  CooperativeMatrixConvertUseEXT : element=$r.element|element.int&element=$r.element|$r.element.int&width=$r
  CooperativeVector* : -> TypeVectorIdEXT
    Pointer Matrix Bias : TypePointer&matrix-storage&pointee.TypeArray/TypeRuntimeArray&pointee.element.int+float[1,v]
    Offset MatrixOffset BiasOffset : int32/64
    Object A B V : TypeVectorIdEXT
  CooperativeVectorOuterProductAccumulateNV : _ _ _ element=$2.element int32...
  CooperativeVectorMatrixMul* : -> element.int32|element.float16/32
    InputInterpretation MatrixInterpretation BiasInterpretation M K MemoryLayout : constant&int32
    Transpose : constant&bool

tensor
  CreateTensorLayoutNV TensorLayout* : -> TypeTensorLayoutNV
  CreateTensorViewNV TensorView* : -> TypeTensorViewNV
  TensorLayout* TensorView* : =$r int32...
  TensorReadARM : TypeTensorARM&element=$r.component TypeArray&element.int -> bool+int+float|TypeArray&component.bool+int+float
  TensorWriteARM : TypeTensorARM TypeArray&element.int bool+int+float|TypeArray&component=$0.element
  TensorQuerySizeARM : TypeTensorARM constant&int -> int
