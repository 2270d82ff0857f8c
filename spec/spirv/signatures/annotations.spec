# The annotation instructions, and the decorations that variables need. ../README.md has the vocabulary.

rule decoration/form
  op Decorate
    require decoration is not @by-id  "a decoration that has ids as operands needs OpDecorateId"
  op DecorateId
    require decoration is @by-id  "a decoration that has no ids as operands needs OpDecorate"
  op Decorate DecorateId
    if decoration is @member-only then target is OpDecorationGroup  "this decoration is only for the members of a struct"
  op MemberDecorate MemberDecorateIdEXT
    require decoration is not @never-member  "this decoration cannot be applied to a member"
    check annotations::member
  op MemberDecorateIdEXT
    require decoration is OffsetIdEXT

rule decoration/string-form
  op *DecorateString
    require decoration is @by-string  "a decoration that takes no string has no effect in this form"

rule decoration/target
  op Decorate
    when target is not OpDecorationGroup
      BuiltIn: if it is WorkgroupSize and module has Shader then target is constant
      BuiltIn: if it is not WorkgroupSize or module has no Shader then target is @variable  "this built-in must be a variable"
  op MemberDecorateIdEXT
    structure_type: it has descriptor

rule decoration/value
  op Decorate
    when target is not OpDecorationGroup
      FPFastMathMode: if it has AllowTransform then it has AllowContract and it has AllowReassoc
  op DecorateId
    ArrayStrideIdEXT: not zero
  op DecorateId MemberDecorateIdEXT
    ArrayStrideIdEXT, OffsetIdEXT: value and int32
    check annotations::id_operands

rule decoration/group
  op GroupDecorate GroupMemberDecorate
    decoration_group: OpDecorationGroup
  op GroupDecorate
    targets: not OpDecorationGroup
    check annotations::group_targets
  op GroupMemberDecorate
    check annotations::group_members

rule decoration/linkage
  op Variable
    if initializer is given then declared is not imported  "an imported variable cannot have an initializer"

rule decoration/resource
  op @variable
    when client is Vulkan
      when storage_class is not UniformConstant and declared is in-descriptor-heap
        require declared.built_in is not SamplerHeapEXT  "a sampler heap is in UniformConstant storage"  vuid=11239
        refuse "a resource heap is in UniformConstant storage"  vuid=11241
      # The instructions pass reports buffers of other types.
      held: if storage_class is Uniform then it.unarrayed is not TypeStruct or it.unarrayed is block \
          "a struct in Uniform storage must be decorated Block or BufferBlock"  vuid=6676
      held: if storage_class is StorageBuffer or PushConstant then it.unarrayed is not TypeStruct or it.unarrayed has Block \
          "a struct in StorageBuffer or PushConstant storage must be decorated Block"  vuid=6675
      if storage_class is TileImageEXT then declared has Location  vuid=8723

rule decoration/suitability
  op Decorate
    Alignment: power-of-two
    when decoration is RelaxedPrecision
      target: (pointer or it.innermost.width != 64) and (it.held is pointer or it.held.innermost.width != 64) \
          "RelaxedPrecision is not for 64-bit numbers"
    when decoration is ViewportRelativeNV and client is Vulkan
      target: it.built_in is Layer  vuid=4672

rule decoration/kernel-built-in
  op Decorate
    when client is OpenCL and target is OpVariable
      BuiltIn: if it is GlobalSize, GlobalOffset, *InvocationId, *WorkgroupSize, NumWorkgroups or WorkgroupId \
          and it is not SubgroupLocalInvocationId then target.held.components == 3 and target.held.component is size \
          "this built-in is a vector of three integers as wide as a pointer"
      BuiltIn: if it is GlobalLinearId or LocalInvocationIndex then target.held is size
      BuiltIn: if it is WorkDim, Subgroup*Size, Num*Subgroups, SubgroupId or SubgroupLocalInvocationId then target.held is int32
      BuiltIn: if it is Subgroup*Mask then target.held is int32x4
