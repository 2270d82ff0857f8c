# Pointers, atomics, and cooperative and tensor operations. ../README.md has the vocabulary.

rule instructions/load-store
  op Load
    result: (it has no runtime-array or flags has before-hlsl-legalization) \
        and (full-width or numbers or number-matrix or TypePointer)
  op Load PredicatedLoadINTEL
    pointer: pointer and (untyped or it.pointee == result)
    check access::load
  op Store
    pointer: pointer and it.pointee is not TypeVoid
    object: value and not TypeVoid
    pointer: it.storage is not @read-only  "the pointer leads into storage that is read-only"
    pointer: not in-uniform-block  "the pointer leads into a uniform block, which is read-only"  vuid=6925
    object: if client is Vulkan and flags has no before-hlsl-legalization then it has no resource  vuid=6924
    check access::store
  op PredicatedLoadINTEL
    result: numbers
    default_value: it == result
  op PredicatedStoreINTEL
    pointer: pointer and (untyped or it.pointee == object)
    object: numbers
    check access::write
  op Predicated*INTEL
    predicate: bool
  op CopyMemory*
    target, source: pointer
    target: full-width
    size: int and it.value >= 1
    check access::copy
  op CopyMemory
    target, source: it.pointee is not TypeVoid
    if target is TypePointer and source is TypePointer then source.pointee == target.pointee
    require target is TypePointer or source is TypePointer

rule instructions/pointer
  op AccessChain InBoundsAccessChain PtrAccessChain InBoundsPtrAccessChain
    result: TypePointer
    base: TypePointer and it.storage == result.storage
    indexes: int
  op PtrAccessChain
    element: int
  op @untyped-chain
    result: untyped
    base_type: type and not pointer
    base: value and pointer and it.storage == result.storage
    element, indexes: value and int
  op @access-chain
    check chains::chain
  op RawAccessChainNV
    result: TypePointer and it.storage is StorageBuffer, PhysicalStorageBuffer or Uniform \
        and it.pointee is not TypeArray, TypeMatrix or TypeStruct
    byte_stride: OpConstant and int
    element_index, byte_offset: int32
    check chains::raw
  op ArrayLength UntypedArrayLengthKHR
    result: uint32 or uint64
    check chains::array_length
  op ArrayLength
    structure: TypePointer and it.pointee is TypeStruct
  op UntypedArrayLengthKHR
    structure: OpTypeStruct
    pointer: value and untyped
  op BufferPointerEXT
    result: it.storage is StorageBuffer or Uniform
    check chains::buffer_pointer
  op PtrEqual PtrNotEqual : left right
    result: bool
    left, right: pointer and it.storage == left.storage
    if left is TypePointer and right is TypePointer then right == left
  op PtrDiff : left right
    result: int
    left, right: pointer and it == left
  op PtrEqual PtrNotEqual PtrDiff : left
    left: if addressing is Logical then it.storage is Workgroup or StorageBuffer
    if addressing is Logical and left.storage is Workgroup then module has VariablePointers
    left: it.storage is not PhysicalStorageBuffer
    if addressing is not Physical32 or Physical64 then module has VariablePointersStorageBuffer

rule instructions/atomic
  op AtomicLoad
    result: int or ieee-float
  op AtomicExchange
    result: int or ieee-float or ((ieee-float16x2 or ieee-float16x4) and module has AtomicFloat16VectorNV)
  op AtomicCompare* AtomicI* AtomicSM* AtomicUM* AtomicAnd AtomicOr AtomicXor
    result: int
  op AtomicF*EXT
    result: ieee-float or ((ieee-float16x2 or ieee-float16x4) and module has AtomicFloat16VectorNV)
  op AtomicFlagTestAndSet
    result: bool
  op @atomic
    pointer: it.storage is Uniform, StorageBuffer, Workgroup, CrossWorkgroup, Generic, AtomicCounter, Image, Function, \
        PhysicalStorageBuffer or TaskPayloadWorkgroupEXT
    when module has Shader
      pointer: if client is Vulkan then it.storage is Uniform, StorageBuffer, Workgroup, Image, PhysicalStorageBuffer \
          or TaskPayloadWorkgroupEXT  vuid=4686
      pointer: it.storage is not Function
    pointer: if client is OpenCL then writable
    pointer: if client is OpenCL and release < 2.0 then it.storage is not Generic
  op AtomicFAddEXT
    when module has Shader
      if result is float16 then module has AtomicFloat16AddEXT
      if result is float32 then module has AtomicFloat32AddEXT
      if result is float64 then module has AtomicFloat64AddEXT
  op AtomicFM*
    when module has Shader
      if result is float16 then module has AtomicFloat16MinMaxEXT
      if result is float32 then module has AtomicFloat32MinMaxEXT
      if result is float64 then module has AtomicFloat64MinMaxEXT
  op AtomicFlag*
    pointer: it.pointee is int32
  op AtomicStore
    pointer: untyped or it.pointee == value
    value: number and it has no microscaling
    if value is int64 then module has Int64Atomics
  op @atomic -AtomicStore -AtomicFlag*
    if result is int64 then module has Int64Atomics
    pointer: untyped or it.pointee == result
    value, comparator: it == result

rule instructions/barrier
  op NamedBarrierInitialize
    result: TypeNamedBarrier
    subgroup_count: int32
  op MemoryNamedBarrier
    named_barrier: TypeNamedBarrier

rule instructions/cooperative
  op TypeCooperativeMatrix*
    check cooperative::matrix_type
  op CooperativeMatrixLengthNV : matrix_type
    matrix_type: OpTypeCooperativeMatrixNV
  op CooperativeMatrixLengthKHR : matrix_type
    matrix_type: OpTypeCooperativeMatrixKHR
  op CooperativeMatrixLength*
    result: uint32
  op CooperativeMatrixGetCoordinateEXT
    result: int32x2
    matrix: TypeCooperativeMatrixKHR
    index: int32
  op CooperativeMatrixLoadNV CooperativeMatrixStoreNV
    result, object: TypeCooperativeMatrixNV
    pointer: TypePointer and in-matrix-storage and it.pointee is numbers
    stride: int
    column_major: bool and constant
    check cooperative_memory::plain
  op CooperativeMatrixLoadKHR CooperativeMatrixStoreKHR
    result, object: TypeCooperativeMatrixKHR
    pointer: pointer
    pointer: if client is Vulkan then in-matrix-storage  vuid=8973
    pointer: untyped or it.pointee is numbers
    memory_layout: int and constant
    stride: int
    check cooperative_memory::strided
  op CooperativeMatrix*TensorNV
    result: it == object
    pointer: TypePointer and in-matrix-storage  vuid=8973
    object: TypeCooperativeMatrixKHR
    tensor_layout: TypeTensorLayoutNV
    check cooperative_memory::tensor
  op CooperativeMatrixMulAddNV
    result, a, b, c: int-nv-matrix or ieee-float-nv-matrix
    check cooperative::multiply_add
  op CooperativeMatrixMulAddKHR
    result, a, b, c: TypeCooperativeMatrixKHR
    check cooperative::multiply_add
  op CooperativeMatrixReduceEXT
    result, matrix: TypeCooperativeMatrixKHR and it.element == result.element
    combine_func: OpFunction
    check cooperative::reduce
  op CooperativeMatrixPerElementOpEXT
    matrix: TypeCooperativeMatrixKHR and it == result
    func: OpFunction and it == result.element
    check cooperative::per_element
  op CooperativeMatrixConvertUseEXT CooperativeMatrixTransposeNV
    result, matrix: TypeCooperativeMatrixKHR
    check cooperative::change_use
  op CooperativeMatrixConvertUseEXT
    matrix: it.element == result.element or (it.element is int and result.element is int and it.width == result.width)
  op CooperativeVector*
    result, object, a, b, v: TypeVectorIdEXT
    pointer, matrix, bias: TypePointer and in-matrix-storage and it.pointee is array and it.pointee.element is numbers
    offset, matrix_offset, bias_offset: int32 or int64
  op CooperativeVectorLoadNV CooperativeVectorStoreNV
    check cooperative_memory::plain
  op CooperativeVectorOuterProductAccumulateNV
    b: it.element == a.element
    memory_layout, matrix_interpretation, matrix_stride: int32
  op CooperativeVectorMatrixMul*
    result: it.element is int32, float16 or float32
    input_interpretation, matrix_interpretation, bias_interpretation, m, k, memory_layout: constant and int32
    transpose: constant and bool
    check cooperative_memory::vector_multiply

rule instructions/logical-pointer
  op Load Store Predicated*INTEL CooperativeMatrixLoad* CooperativeMatrixStore* CooperativeVector*
    pointer, matrix, bias: followable

rule instructions/tensor
  op TypeTensorViewNV
    check tensors::view_type
  op TypeTensorARM
    check tensors::tensor_type
  op CreateTensorLayoutNV TensorLayout*
    result: TypeTensorLayoutNV
  op CreateTensorViewNV TensorView*
    result: TypeTensorViewNV
  op TensorLayout* TensorView* : original setting...
    original: it == result
    setting: int32
  op TensorLayout* TensorView* -TensorLayoutSetClampValueNV -TensorViewSetClipNV
    check tensors::per_dimension
  op TensorReadARM TensorWriteARM
    result, object: (bool or number or TypeArray) and it.component is bool or number
    tensor: TypeTensorARM
    result, object: it.component == tensor.element
    coordinates: TypeArray and it.element is int
    check tensors::access
  op TensorQuerySizeARM
    result: int
    tensor: TypeTensorARM
    dimension: constant and int
    check tensors::query_size
