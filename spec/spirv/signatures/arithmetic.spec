# Arithmetic, logic, conversions and composites. ../README.md has the vocabulary.

rule instructions/arithmetic
  op FAdd FSub FDiv FNegate FmaKHR
    result: ieee-float-elements
  op FMul
    result: ieee-floats or ieee-float-khr-matrix
  op UDiv
    result: uint-elements
    operands: uint-elements or result is TypeVectorIdEXT
  op FAdd FSub FMul FDiv FNegate FmaKHR UDiv
    operands: it == result or result is TypeVectorIdEXT or TypeCooperativeMatrixKHR \
        "each operand must have the type of the result"
  op FMul
    operands: if result is TypeCooperativeMatrixKHR then it == result
  op FRem FMod
    result: ieee-floats
    operands: it == result
  op UMod
    result: uints
    operands: it == result
  op IAdd ISub SDiv SNegate
    result: int-elements
    operands: int-elements and like-result
  op IMul
    result: ints or int-khr-matrix
    operands: (ints or int-khr-matrix) and like-result
  op SRem SMod
    result: ints
    operands: ints and like-result
  op @elementwise
    check cooperative::elementwise
  op IAddCarry ISubBorrow UMulExtended SMulExtended
    result: TypeStruct and it.members == 2 and it.first is ints and it.second == it.first
    operands: it == result.first
  op IAddCarry ISubBorrow UMulExtended
    result: it.first is uints
  op Dot : left right
    result: ieee-float or (bfloat and module has BFloat16DotProductKHR)
    left, right: float-vector and it.component == result and it.components == left.components
  op VectorTimesScalar VectorTimesMatrix MatrixTimesVector
    result: ieee-float-vector
  op MatrixTimesMatrix OuterProduct
    result: ieee-float-matrix
  op MatrixTimesScalar
    result: ieee-float-matrix, ieee-float-cooperative-matrix or int-cooperative-matrix
  op VectorTimesScalar MatrixTimesScalar : scaled scalar
    scaled: it == result
    scalar: it == result.component
  op VectorTimesMatrix MatrixTimesVector
    vector: float-vector and it.component == result.component
  op VectorTimesMatrix
    matrix: float-matrix and it.component == result.component and it.columns == result.components \
        and it.rows == vector.components
  op MatrixTimesVector
    matrix: float-matrix and it.element == result and it.columns == vector.components
  op MatrixTimesMatrix : left right
    left: float-matrix and it.element == result.element
    right: float-matrix and it.component == result.component and it.columns == result.columns and it.rows == left.columns
  op OuterProduct : column row
    column: it == result.element
    row: float-vector and it.component == result.component and it.components == result.columns

rule instructions/dot-product
  op SDot UDot SUDot *DotAccSat : left right
    result: int
    left, right: (int32 or int-vector) and it.width == left.width
    accumulator: it == result
  op UDot UDotAccSat : left right
    result: uint
    left: uint-vector or int32
  op UDot UDotAccSat SUDot SUDotAccSat : left right
    right: uint-vector or int32
  op SDot UDot SUDot *DotAccSat : left right
    when left is int
      right: int
      result: it.width >= 8
      require packed_vector_format is given
    when left is not int
      right: not int and (it.components == left.components or it.components == 0 or left.components == 0)
      result: it.width >= left.width
  op FDot2MixAcc32VALVE FDot4MixAcc32VALVE
    result: float32
  op FDot2MixAcc16VALVE : left
    result: float16
    left: it.component == result
  op FDot2MixAcc* : left right
    left, right: float16-vector and it.component == left.component
    require left.components == 2 or right.components == 2
    if left is bfloat-vector then module has DotProductBFloat16AccVALVE
  op FDot2MixAcc32VALVE : left
    if left is not bfloat-vector then module has DotProductFloat16AccFloat32VALVE
  op FDot2MixAcc16VALVE : left
    if left is not bfloat-vector then module has DotProductFloat16AccFloat16VALVE
  op FDot4MixAcc32VALVE : left right
    left, right: float8-vector
    require left.components == 4 or right.components == 4
  op FDot*VALVE
    accumulator: it == result

rule instructions/bitwise
  op Shift* BitwiseOr BitwiseXor BitwiseAnd Not BitCount
    result: ints
  op Shift*
    base: ints and like-result
    shift: ints and it.components == result.components
  op BitwiseOr BitwiseXor BitwiseAnd Not
    operands: ints and like-result
  op BitField* BitReverse BitCount
    base: ints
    base: if client is Vulkan and flags has no allow-vulkan-32-bit-bitwise then it.width == 32  vuid=10824
  op BitField* BitReverse
    base, insert: it == result
    offset, count: int
  op BitCount
    base: it.components == result.components

rule instructions/logical
  op Any All
    result: bool
    vector: bool-vector
  op IsNan IsInf IsFinite IsNormal SignBitSet FOrd* FUnord* LessOrGreater Ordered Unordered : left right
    result: bools
    left: ieee-floats and it.components == result.components
    right: it == left
  op Logical*
    result: bools
    operands: it == result
  op IEqual INotEqual UGreater* SGreater* ULess* SLess* : left right
    result: bools
    left, right: ints and it.components == result.components and it.width == left.width
  op Select
    result: bools, numbers, pointers, TypeArray, TypeMatrix, TypeStruct, TypeImage, TypeSampler or TypeSampledImage
    if result is TypeArray, TypeMatrix or TypeStruct then version >= 1.4
    if result is pointer and addressing is Logical then module has VariablePointersStorageBuffer
    if result is TypeImage, TypeSampler or TypeSampledImage then module has BindlessTextureNV
    condition: bool or (bool-vector and result is vector and it.components == result.components)
    condition: if result is vector and version < 1.4 then it.components == result.components
    object_1, object_2: it == result

rule instructions/conversion
  op ConvertFToU UConvert
    result: uint-elements
  op ConvertFToS SConvert
    result: int-elements
  op ConvertSToF ConvertUToF FConvert
    result: float-elements
  op ConvertFToU ConvertFToS FConvert : source
    source: float-elements
  op ConvertSToF ConvertUToF UConvert SConvert : source
    source: int-elements
  op UConvert SConvert : source
    source: it.width != result.width
  op FConvert : source
    result: if client is Vulkan then it has no microscaling  vuid=12466
    source: it.component != result.component
  op @numeric-conversion : source
    source: it.components == result.components or it is cooperative or result is cooperative
    check cooperative::conversion
  op ConvertFToU ConvertFToS ConvertSToF ConvertUToF : source
    result, source: if client is Vulkan then it has no microscaling  vuid=12465
  op ConvertFToU ConvertFToS ConvertSToF ConvertUToF Bitcast : source
    result, source: full-width
  op QuantizeToF16 : source
    result: float32s
    source: it == result
  op SatConvert* : source
    result, source: ints and it.components == result.components
  op ConvertPtrToU : pointer
    result: uint or (uint-vector and module has MaskedGatherScatterINTEL)
    pointer: pointer or (pointer-vector and module has MaskedGatherScatterINTEL)
    pointer: result is uint or it.components == result.components
    when addressing is PhysicalStorageBuffer64
      pointer: it.component.storage is PhysicalStorageBuffer
      result: if client is Vulkan then it.width == 64  vuid=4710
  op ConvertUToPtr : address
    result: pointer or (pointer-vector and module has MaskedGatherScatterINTEL)
    address: int or (int-vector and module has MaskedGatherScatterINTEL)
    address: result is pointer or it.components == result.components
    when addressing is PhysicalStorageBuffer64
      result: it.component.storage is PhysicalStorageBuffer
      address: if client is Vulkan then it.width == 64  vuid=4710
  op ConvertPtrToU ConvertUToPtr
    require addressing is not Logical
  op PtrCastToGeneric
    result: it.storage is Generic
    pointer: in-specific-storage and it.pointee == result.pointee
  op GenericCastToPtr*
    result: in-specific-storage
    pointer: it.storage is Generic and it.pointee == result.pointee
    require result.storage == storage
  op Bitcast : source
    result, source: number-elements or pointer
    if source is not pointer and result is not pointer then source.bits == result.bits
    if result is pointer then source is pointer, int or int32-vector
    if source is pointer then result is pointer, int or int32-vector
    if (source is pointer and result is int-vector) or (source is int-vector and result is pointer) \
        then version >= 1.5 or module has SPV_KHR_physical_storage_buffer
    check cooperative::bitcast
  op BitcastExtractEXT : base offset
    result: numbers and (if client is Vulkan then it has sub-byte)  vuid=12468
    base: numbers and (if client is Vulkan then ints)  vuid=12469
    base: it.components == result.components and it.width > result.width
    offset: int
  op ConvertUToAccelerationStructureKHR : address
    result: TypeAccelerationStructureKHR
    address: handle

rule instructions/derivative
  op DPd* Fwidth*
    result: ieee-floats and half-or-single
    p: it == result

rule instructions/composite
  op VectorExtractDynamic
    result: bool or number
    vector: vector and it.component == result
    index: int
  op VectorInsertDynamic
    result: vector
    vector: it == result
    component: it == result.component
    index: int
  op VectorShuffle
    result: vector
    operands: vector and it.element == result.element
    check composites::shuffle
  op CompositeConstruct
    result: composite and not TypeRuntimeArray
    if result is TypeVector and module has no LongVectorEXT then constituents.count >= 2
    check composites::construct
  op CompositeConstructReplicateEXT
    result: (composite and not TypeRuntimeArray) or shaped-tensor
    check composites::replicate
  op *ConstantComposite *ConstantCompositeReplicateEXT
    result: composite or shaped-tensor
  op CompositeExtract CompositeInsert
    require indexes.count >= 1 and indexes.count <= 255
  op CompositeExtract
    check composites::extract
  op CompositeInsert
    composite: it == result
    check composites::insert
  op CopyObject
    result: not TypeVoid
    operand: it == result
  op CopyLogical
    operand: it != result
    check composites::copy_logical
  op Transpose
    result: TypeMatrix
    matrix: TypeMatrix and it.component == result.component and it.rows == result.columns and it.columns == result.rows
  op Vector*Dynamic VectorShuffle CompositeConstruct CompositeConstructReplicateEXT CompositeExtract CompositeInsert \
      CopyLogical Transpose
    result: full-width
  op BitCastArrayQCOM ExtractSubArrayQCOM : source
    result, source: TypeArray and it.element is int32, ieee-float16 or ieee-float32
  op BitCastArrayQCOM
    check composites::array_cast
  op ExtractSubArrayQCOM : source index
    source: it.element == result.element
    index: int32s
  op CompositeConstructCoopMatQCOM : source
    result: TypeCooperativeMatrixKHR
    source: TypeArray
    check cooperative::array_conversion
  op CompositeExtractCoopMatQCOM : source
    result: TypeArray
    source: TypeCooperativeMatrixKHR
    check cooperative::array_conversion
