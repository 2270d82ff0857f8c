# Pointers, atomics, and cooperative and tensor operations. ../README.md has the vocabulary.

rule instructions/load-store
  op Load
    result: (it has no runtime-array or flags has before-hlsl-legalization) \
        and (full-width or numbers or number-matrix or TypePointer)
  op Load PredicatedLoadINTEL
    pointer: pointer and (untyped or it.pointee == result)
    check access::read
  op Load
    when result has resource and client is Vulkan and pointer is in-descriptor-heap and pointer.root has no DescriptorSet or Binding
      if result is TypeSampler then pointer.root.built_in is SamplerHeapEXT  vuid=11336
      if result is TypeImage then pointer.root.built_in is ResourceHeapEXT  vuid=11337
      if result is TypeAccelerationStructureKHR then pointer.root.built_in is ResourceHeapEXT  vuid=11339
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

rule instructions/memory-operands
  op Predicated*INTEL
    require memory_access has no Volatile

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
  op PtrAccessChain
    element: if base.pointee is block then it.value == 0
  op Untyped*PtrAccessChainKHR
    element: if base_type is block then it.value == 0
  op @pointer-chain -InBoundsPtrAccessChain
    when module has Shader
      base: if it.storage is @laid-out or (it.storage is Workgroup and module has WorkgroupMemoryExplicitLayoutKHR) \
          then it.type has ArrayStride*  "the type of `base` needs an ArrayStride in this storage class"
  op PtrAccessChain
    when client is Vulkan
      base: it.storage is Workgroup, StorageBuffer or PhysicalStorageBuffer  vuid=7650
      if base.storage is Workgroup then module has VariablePointers  vuid=7651
      if base.storage is StorageBuffer then module has VariablePointersStorageBuffer  vuid=7652
  op @access-chain
    check chains::chain
  op RawAccessChainNV : _ _ _ _ robustness
    result: TypePointer and it.storage is StorageBuffer, PhysicalStorageBuffer or Uniform \
        and it.pointee is not TypeArray, TypeMatrix or TypeStruct
    byte_stride: OpConstant and int
    element_index, byte_offset: int32
    if robustness has RobustnessPerComponentNV then robustness has no RobustnessPerElementNV
    if robustness has Robustness* then result.storage is not PhysicalStorageBuffer
    byte_stride: if robustness has RobustnessPerElementNV then not zero
  op ArrayLength UntypedArrayLengthKHR
    result: uint32 or uint64
  op ArrayLength
    structure: TypePointer and it.pointee is TypeStruct and it.pointee.last is TypeRuntimeArray
    require array_member == structure.pointee.last_index
    structure: if client is Vulkan and it.storage is Uniform then it.pointee has no Block  vuid=11805
  op UntypedArrayLengthKHR
    structure: OpTypeStruct and it.last is TypeRuntimeArray
    pointer: value and untyped
    require array_member == structure.last_index
    structure: if client is Vulkan and pointer.storage is Uniform then it has no Block  vuid=11805
  op BufferPointerEXT
    result: it.storage is StorageBuffer or Uniform
    buffer: it.root.built_in is ResourceHeapEXT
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
  op TypeCooperativeMatrix* : _ scope
    scope: it.value is Subgroup, Workgroup or unknown  vuid=12243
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
    if memory_layout.value is RowMajorKHR or ColumnMajorKHR then stride is given
    when memory_layout is blocked-layout
      require stride is given
      stride: constant and it.value is 1, 2, 4 or unknown
    check cooperative_memory::strided
  op CooperativeMatrix*TensorNV
    result: it == object
    pointer: TypePointer and in-matrix-storage  vuid=8973
    object: TypeCooperativeMatrixKHR
    tensor_layout: TypeTensorLayoutNV
    check cooperative_memory::tensor
  op CooperativeMatrixMulAddNV
    result, a, b, c: int-nv-matrix or ieee-float-nv-matrix
  op CooperativeMatrixMulAddKHR
    result, a, b, c: TypeCooperativeMatrixKHR
    require a.use.value is MatrixAKHR and b.use.value is MatrixBKHR and c.use.value is MatrixAccumulatorKHR
  op CooperativeMatrixMulAdd*
    b, c, result: it.scope.word == a.scope.word
    c, result: it.scope.word == b.scope.word and it.row_count.word == a.row_count.word \
        and it.column_count.word == b.column_count.word
    result: it.scope.word == c.scope.word and it.row_count.word == c.row_count.word and it.column_count.word == c.column_count.word
    b: it.row_count.word == a.column_count.word
  op CooperativeMatrixReduceEXT
    result, matrix: TypeCooperativeMatrixKHR and it.element == result.element
    result, matrix: it.use.word is MatrixAccumulatorKHR or unknown
    result: it.scope.word == matrix.scope.word
    require reduce >= 1 and reduce <= 4  "a reduction is by row, by column, by both, or 2x2"
    result: if reduce is Row then it.row_count.word == matrix.row_count.word
    result: if reduce is Column then it.column_count.word == matrix.column_count.word
    combine_func: OpFunction
    combine_func: it.signature.members == 3 and it.signature.first == result.element \
        and it.signature.second == result.element and it.signature.last == result.element \
        "the function must take two components and return one"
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
    m: it.word == result.component_count.word
    k: if input is TypeVectorIdEXT and input_interpretation.word is not unknown or *Int8PackedNV \
        then it.word == input.component_count.word

rule instructions/logical-pointer
  op Load Store Predicated*INTEL CooperativeMatrixLoad* CooperativeMatrixStore* CooperativeVector*
    pointer, matrix, bias: followable

rule instructions/tensor
  op TypeTensorViewNV
    check tensors::view_type
  op TypeTensorARM
    shape: it.size.value == rank.value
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
    tensor: it.rank is int
    coordinates: TypeArray and it.element is int and it.size.value == tensor.rank.value
    if tensor_operands has MakeElement* then tensor_operands has NonPrivateElementARM
  op TensorReadARM
    require tensor_operands has no MakeElementAvailableARM
    OutOfBoundsValueARM: it.component == tensor.element
  op TensorWriteARM
    require tensor_operands has no MakeElementVisibleARM or OutOfBoundsValueARM
  op TensorQuerySizeARM
    result: int
    tensor: TypeTensorARM and it.rank is int
    dimension: constant and int and it.value >= 0 and it.value < tensor.rank.value

# The rows of OpStore are under instructions/load-store.
rule instructions/read-only
  op CopyMemory* @atomic -AtomicLoad PredicatedStoreINTEL CooperativeMatrixStore* CooperativeVectorStoreNV \
      CooperativeVector*AccumulateNV : written
    written: it.storage is not @read-only  "the pointer leads into storage that is read-only"
    written: not in-uniform-block  "the pointer leads into a uniform block, which is read-only"  vuid=6925

rule instructions/read-only set=Glsl
  op Modf Frexp : _ written
    written: it.storage is not @read-only  "the pointer leads into storage that is read-only"
    written: not in-uniform-block  "the pointer leads into a uniform block, which is read-only"  vuid=6925

rule instructions/matrix-address
  op ConvertUToPtr Bitcast Load Phi Select FunctionParameter FunctionCall CompositeExtract
    result: if it.storage is PhysicalStorageBuffer then it.pointee.innermost is not TypeMatrix \
        "a physical pointer to a matrix must come from an access chain into a struct, whose member has the layout"

rule instructions/dynamic-index
  op AccessChain InBoundsAccessChain : _ index
    when base.storage is @descriptor and base is OpVariable and base.pointee is array and client is Vulkan \
        and index is given and index is not constant
      when base.storage is StorageBuffer or (base.storage is Uniform and base.pointee.element has BufferBlock)
        require module has StorageBufferArrayDynamicIndexing \
            "indexing storage buffers by a variable needs the capability StorageBufferArrayDynamicIndexing"  vuid=10129
      when base.storage is Uniform and base.pointee.element has Block
        require module has UniformBufferArrayDynamicIndexing \
            "indexing uniform buffers by a variable needs the capability UniformBufferArrayDynamicIndexing"  vuid=10127
      when base.pointee.element is TypeSampler or (base.pointee.element.sampled == 1 and base.pointee.element.dim is not Buffer)
        require module has SampledImageArrayDynamicIndexing \
            "indexing sampled images or samplers by a variable needs the capability SampledImageArrayDynamicIndexing"  vuid=10128
      when base.pointee.element.sampled == 2 and base.pointee.element.dim is not Buffer or SubpassData
        require module has StorageImageArrayDynamicIndexing \
            "indexing storage images by a variable needs the capability StorageImageArrayDynamicIndexing"  vuid=10130
      when base.pointee.element.dim is SubpassData
        require module has InputAttachmentArrayDynamicIndexing \
            "indexing input attachments by a variable needs the capability InputAttachmentArrayDynamicIndexing"  vuid=10131
      when base.pointee.element.dim is Buffer and base.pointee.element.sampled == 1
        require module has UniformTexelBufferArrayDynamicIndexing \
            "indexing texel buffers by a variable needs the capability UniformTexelBufferArrayDynamicIndexing"  vuid=10132
      when base.pointee.element.dim is Buffer and base.pointee.element.sampled == 2
        require module has StorageTexelBufferArrayDynamicIndexing \
            "indexing storage texel buffers by a variable needs the capability StorageTexelBufferArrayDynamicIndexing"  vuid=10133

rule instructions/built-in-access
  op Load Store
    when pointer.storage is @interface and pointer is OpVariable
      if pointer.built_in is ClipDistance then module has ClipDistance  "using the built-in ClipDistance needs the capability of that name"
      if pointer.built_in is CullDistance then module has CullDistance  "using the built-in CullDistance needs the capability of that name"
  op AccessChain InBoundsAccessChain
    check chains::built_ins
