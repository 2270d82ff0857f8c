# Variables: what each storage class can hold. `held` is the type that a variable holds. ../README.md has the vocabulary.

rule instructions/variable
  op Variable
    result: TypePointer
  op UntypedVariableKHR
    result: untyped
    data_type: type
    when data_type is not given
      require storage_class is not Function, Private or Workgroup  "a variable in this storage class must state its data type"
      when client is Vulkan
        require storage_class is UniformConstant \
            "under Vulkan, only a descriptor heap can be a variable without a data type"  vuid=11167
        declared: in-descriptor-heap  "under Vulkan, a variable without a data type is a descriptor heap"  vuid=11347
  op @variable
    when initializer is given
      initializer: constant or (@variable and it.storage is not Function) \
          "an initializer is a constant or a global variable"
      initializer: it == held
      when client is Vulkan
        initializer: if storage_class is Workgroup then OpConstantNull  vuid=4734
        require storage_class is Function, Private, Output or Workgroup \
            "under Vulkan, a variable in this storage class cannot have an initializer"  vuid=4651
      require storage_class is not @uninitialized  "a variable in this storage class cannot have an initializer"
    when held has bool
      if storage_class is @interface and held has user-bool then declared has BuiltIn \
          "only a built-in input or output can hold a Boolean"  vuid=7290
      require storage_class is @interface or @internal  "a Boolean has no size, so this storage class cannot hold one"
    if client is Vulkan then storage_class is @vulkan  "Vulkan does not have this storage class"  vuid=4643
    require storage_class is not Generic or PhysicalStorageBuffer
    require (place is function and storage_class is Function) or (place is not function and storage_class is not Function) \
        "a variable is in Function storage exactly if it stands in a function"
    require result.storage == storage_class

    when storage_class is not Function or Private
      held: it has no cooperative-matrix  "only Function and Private storage can hold a cooperative matrix"
    when client is Vulkan and held is given and (storage_class is not Function or held has runtime-array, small or sub-byte)
      held: if storage_class is PushConstant then TypeStruct  vuid=6808
      held: if storage_class is Uniform or StorageBuffer then TypeStruct or (array and it.element is TypeStruct)  vuid=6807
      held: if storage_class is UniformConstant then resource or (array and it.element is resource)  vuid=4655
      if declared has Invariant or held has Invariant then storage_class is @interface \
          "only inputs and outputs can be Invariant"  vuid=4677
      held: if module has no LongVectorEXT and storage_class is not Function or Private then it has no vector-id \
          "only Function and Private storage can hold a cooperative vector"
      when module has LongVectorEXT
        if held has long-vector then storage_class is Function, Private, Workgroup, @laid-out or ShaderRecordBufferKHR \
            "this storage class cannot hold a vector of more than 4 components"  vuid=12297
        held: if storage_class is @laid-out or ShaderRecordBufferKHR or (storage_class is Workgroup and it has Block) \
            then it has no specialized-vector  "a block cannot hold a vector whose length is a specialization constant"  vuid=12294
      if held is TypeRuntimeArray then module has RuntimeDescriptorArray and storage_class is @descriptor  vuid=4680
      if held.last is TypeRuntimeArray then storage_class is Uniform or (storage_class is StorageBuffer and held has Block) \
          "a struct that ends in a runtime array must be the block of a buffer"  vuid=4680
    held: if storage_class is TileImageEXT then it.innermost is TypeImage and it.innermost.dim is TileImageDataEXT  vuid=8724
    when storage_class is TileAttachmentQCOM
      require module has TileShadingQCOM  vuid=10689
      held: if TypeImage then it.dim is 2D  vuid=10693
      held: if TypeImage then it.sampled is 1 or 2  vuid=10694
      declared: it has DescriptorSet and it has Binding  vuid=10695
      declared: it has no Component  vuid=10696
    check declarations::narrow_variable

rule instructions/logical-pointer
  op @variable
    when held has logical-pointer and module is strict-about-pointers
      held: it has no fixed-pointer \
          "a variable can hold a logical pointer only if variable pointers are enabled for what that points to"
      require storage_class is Function or Private

rule interface/variable
  op @variable
    held: if client is Vulkan and storage_class is @interface then it has no buffer-address  vuid=9557

# An input or output may have one more level, with an element for each vertex.
rule instructions/specialized-array
  op @variable
    when held has specialized-array and client is Vulkan and storage_class is not Function or Private
      when not ((storage_class is Workgroup and held has no Block) or (held is array and held.element has no specialized-array) \
          or (storage_class is @interface and held is array and held.element is array and held.element.element has no specialized-array))
        refuse "in this storage class, only the outermost array can have a specialization constant as its length"  vuid=4681
