# Types, constants, functions and control flow. ../README.md has the vocabulary.

rule instructions/debug
  op MemberName : structure
    structure: OpTypeStruct
    require member < structure.members
  op Line
    file: OpString

# Nothing is concluded from a type that breaks one of these rows, so they come before the others of each type.
rule instructions/type-operand
  op TypeVector
    component_type: type and (bool or number or TypePointer)
    if component_type is TypePointer then module has MaskedGatherScatterINTEL
  op TypeVectorIdEXT
    component_type: type and (number or (bool and module has LongVectorEXT))
    component_count: constant and int32 and it.value >= 1
  op TypeMatrix
    column_type: OpTypeVector and float-vector
  op TypeArray TypeRuntimeArray
    element_type: type and not TypeVoid
    element_type: if client is Vulkan then not TypeRuntimeArray  vuid=4680
    length: constant and int
  op TypeStruct TypeFunction
    return_type: type
    member_type, parameter_type: type and not TypeVoid
  op TypePointer : _ pointee
    pointee: type
  op TypeForwardPointer
    pointer_type: OpTypePointer and it.storage == storage_class and it.pointee is TypeStruct
    if client is Vulkan then storage_class is PhysicalStorageBuffer  vuid=4711
  op TypeCooperativeMatrix* : component_type scope
    component_type: type and number
    if component_type is bfloat then module has BFloat16CooperativeMatrixKHR
    if component_type has float8 then module has Float8CooperativeMatrixEXT
    scope, rows, columns, use: constant and int
  op TypeImage
    sampled_type: type
    sampled_type: if client is Vulkan then float32, int32 or int64  vuid=4656
    sampled_type: TypeVoid or (number and client is not OpenCL)
  op TypeSampledImage
    image_type: OpTypeImage
  op TypeTensorLayoutNV TypeTensorViewNV
    dim: value and int32 and it.value >= 1 and it.value <= 5
    clamp_mode: value and int32 and it.value >= 0 and it.value <= 4
    has_dimensions: value and bool
    p: value and int32
  op TypeTensorARM
    element_type: type and (bool or number)
    rank: constant and int and it.value >= 1
    shape: constant and TypeArray and it.element is int
  op TypeGraphARM
    in_out_types: type and (TypeTensorARM or (array and it.element is TypeTensorARM))

rule instructions/type
  op TypeInt
    require width != 0
    if width == 32 then signedness <= 1
    if width == 32 and module has Kernel then signedness == 0
  op TypeFloat : width encoding
    if encoding is not given then width is 16, 32 or 64
    when encoding is given
      if encoding is BFloat16KHR then width == 16
      if encoding is Float6* then width == 6
      if encoding is Float4* then width == 4
      if encoding is not BFloat16KHR, Float6* or Float4* then width == 8
  op TypeVector : _ count
    require count is 2, 3 or 4 or (count > 0 and module has LongVectorEXT) or (count is 8 or 16 and module has Vector16) \
        "a vector has 2 to 4 components, or 8 or 16 with the capability Vector16"  vuid=12295
  op TypeMatrix
    require column_count is 2, 3 or 4
  op TypeArray TypeRuntimeArray
    if module has Shader and element_type is OpTypeStruct and element_type has Block or BufferBlock \
        then declared has no ArrayStride or ArrayStrideIdEXT \
        "an array of blocks is an array of separate buffers, so it cannot have a stride"
    length: it.value >= 1
  op TypeStruct
    member_type: if declared is block then it has no block
    when client is Vulkan
      if declared.last is TypeRuntimeArray then declared is block  "a struct that ends in a runtime array must be a block"  vuid=4680
      when declared has opaque and flags has no before-hlsl-legalization
        require module has DescriptorHeapEXT  "under Vulkan, a struct cannot hold an image, a sampler or another opaque type"  vuid=4667
        refuse "under Vulkan, a struct can hold no opaque type but a descriptor"  vuid=11482
    check declarations::structure
  op TypePointer
    if client is Vulkan then storage_class is @vulkan  "Vulkan does not have this storage class"  vuid=4643
  op TypeUntypedPointerKHR
    if client is Vulkan then storage_class is @laid-out, Workgroup, UniformConstant or Image  vuid=11417
  op TypeBufferEXT
    require storage_class is Uniform or StorageBuffer
  op TypeImage : texel _ _ _ _ _ format
    require depth <= 2 and arrayed <= 1 and ms <= 1 and sampled <= 2
    when dim is SubpassData
      require sampled == 2 and (if client is Vulkan then arrayed == 0)  vuid=6214
      require format is Unknown
    if dim is TileImageDataEXT then sampled == 2 and format is Unknown and arrayed == 0 and depth == 0 and texel is number
    when client is OpenCL
      if arrayed == 1 then dim is 1D or 2D
      require ms == 0 and sampled == 0 and access_qualifier is given
    when client is Vulkan
      require sampled is 1 or 2  vuid=4657
      require dim is not Rect  vuid=9638
      when format is not Unknown
        require (texel is int and format is @signed or @unsigned) or (texel is not int and format is not @signed or @unsigned) \
            "the format and the texels must both be integers, or both be floats"  vuid=4965
        require (texel.width == 64 and format is @wide) or (texel.width != 64 and format is not @wide) \
            "the texels have 64 bits exactly if the format has"  vuid=4965
  op TypeSampledImage
    image_type: it.sampled <= 1  "a storage image cannot be combined with a sampler"  vuid=4657
    image_type: if version >= 1.6 then it.dim is not Buffer

rule instructions/signedness
  op TypeInt
    require signedness <= 1

rule instructions/constant
  op *ConstantTrue *ConstantFalse
    result: bool
  op Constant SpecConstant
    check constants::number
  op ConstantComposite SpecConstantComposite
    check constants::composite
  op *ConstantCompositeReplicateEXT
    check composites::replicate
  op *ConstantComposite *ConstantCompositeReplicateEXT
    operands: constant or OpUndef or OpPoisonKHR
  op ConstantComposite ConstantCompositeReplicateEXT
    operands: not @spec-constant  "only a specialization constant can be made of one"
  op ConstantSampler
    result: TypeSampler
  op ConstantNull
    result: it has no nonnull
  op ConstantPipeStorage
    result: TypePipeStorage
  op ConstantSizeOfEXT : descriptor
    result: int32 or int64
    descriptor: @descriptor-type
  op ConstantFunctionPointerINTEL
    result: untyped or it.pointee is TypeFunction
    function: OpFunction
    result: untyped or it.pointee == function.signature
  op ConstantDataKHR
    result: TypeArray and it.element is int and it has no ArrayStride
  op *ConstantDataKHR
    check constants::data
  op SpecConstantOp
    check constants::folded
  op GraphConstantARM
    result: TypeTensorARM
  op Undef PoisonKHR
    result: not TypeVoid
  op @constant Undef PoisonKHR
    result: full-width or pointer

rule instructions/function
  op Function
    function_type: OpTypeFunction and it.first == result
    check functions::function
  op FunctionCall
    function: OpFunction and it == result
    check functions::call
  op ReturnValue
    value: not TypeVoid
    if value is pointer and addressing is Logical and flags has no relax-logical-pointer \
        then module has VariablePointersStorageBuffer
  op Return ReturnValue
    check functions::ret

rule instructions/control-flow
  op BranchConditional : _ taken not_taken weights
    condition: bool
    require weights.count is 0 or 2
    if version >= 1.6 then taken.id != not_taken.id  "from SPIR-V 1.6 on, the two targets of a branch must differ"
  op Switch
    selector: int
    check branches::cases
  op LoopMerge
    if loop_control has DontUnroll then loop_control has no Unroll, PeelCount or PartialCount
    IterationMultiple: it >= 1
  op Phi
    result: not TypeVoid
    if result is pointer and addressing is Logical then module has VariablePointersStorageBuffer
    when flags has no before-hlsl-legalization and module has no BindlessTextureNV
      result: not TypeSampledImage and (if module has Shader then it is not TypeImage or TypeSampler)
  op Lifetime*
    pointer: TypePointer and it.storage is Function
    if size != 0 then module has Addresses

rule instructions/hint
  op AbortKHR : message_type
    message_type: type and not TypeVoid and it has no bool, opaque, resource or logical-pointer
    check composites::abort
  op AssumeTrueKHR
    condition: bool
  op ExpectKHR
    result: bools or ints
    operands: it == result
  op IsHelperInvocationEXT
    result: bool
  op ReadClockKHR
    result: handle
    check scopes::clock

rule instructions/graph
  op TypeGraphARM
    require in_out_types.count > num_inputs  "a graph type needs a type for each input, and at least one output"
  op GraphARM
    result: TypeGraphARM
    check graphs::ports
  op GraphEntryPointARM
    graph: OpGraphARM
    check graphs::entry_point
  op GraphInputARM GraphSetOutputARM
    input_index, output_index, element_index: int32
  op GraphInputARM
    input_index, element_index: if client is Vulkan then constant  vuid=9931
  op GraphSetOutputARM
    output_index, element_index: if client is Vulkan then constant  vuid=9932

rule instructions/opaque-value
  op TypeStruct
    when client is Vulkan and flags has no before-hlsl-legalization and module has no DescriptorHeapEXT
      member_type: it.innermost is not TypeRayQueryKHR or TypeAccelerationStructureKHR \
          "under Vulkan, a struct cannot hold a ray query or an acceleration structure"  vuid=4667
  op Undef
    result: if client is Vulkan and flags has no before-hlsl-legalization then not resource  vuid=12464

rule instructions/contradiction
  op Function
    if function_control has Inline then function_control has no DontInline
  op SelectionMerge
    if selection_control has Flatten then selection_control has no DontFlatten
  op BranchConditional
    check branches::weights
  op Switch
    check branches::distinct_cases
