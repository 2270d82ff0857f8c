# Named sets of opcodes, or with `of=KIND` of enumerants. Each becomes a method `is_NAME`, and other rows refer to it as
# @NAME. `Start*End` stands for every name of that shape, and `-name` takes names of the same line away again.

type "Declares a type."
  Type* -TypeForwardPointer -TypeStructContinuedINTEL -TypeAvc* -TypeVmeImageINTEL -TypeBufferSurfaceINTEL
spec-constant "Declares a constant that can be specialized."
  SpecConstant* -SpecConstantCompositeContinuedINTEL -SpecConstantStringAMDX
constant "Declares a constant of any kind."
  @spec-constant Constant* -ConstantPipeStorage -ConstantCompositeContinuedINTEL SpecConstantStringAMDX
  GraphConstantARM AsmTargetINTEL AsmINTEL
annotation "Applies a decoration."
  Decorate DecorateId DecorateString MemberDecorate MemberDecorateString MemberDecorateIdEXT
  GroupDecorate GroupMemberDecorate
debug "Gives a name, a source text or a line."
  Name MemberName Source SourceContinued SourceExtension String Line NoLine ModuleProcessed
branch "Ends a block by naming its successors."
  Branch BranchConditional Switch
terminator "Ends a block."
  @branch Return ReturnValue Kill Unreachable TerminateInvocation TerminateRayKHR IgnoreIntersectionKHR
  EmitMeshTasksEXT AbortKHR
extended "Calls an instruction of an extended set."
  ExtInst ExtInstWithForwardRefsKHR
variable "Declares a variable."
  Variable UntypedVariableKHR
placed "Has a place of its own in the layout, instead of standing anywhere in a block."
  @type @constant @annotation @debug @terminator @extended @variable *Capability ConditionalCapabilityINTEL Extension
  ConditionalExtensionINTEL ExtInstImport MemoryModel SamplerImageAddressingModeNV *EntryPoint ConditionalEntryPointINTEL
  ExecutionMode* DecorationGroup Alias*DeclINTEL TypeForwardPointer Graph*ARM Function FunctionParameter FunctionEnd Label Phi
  SelectionMerge LoopMerge
untyped-chain "Indexes from a pointer by a type that it names itself."
  Untyped*AccessChainKHR
access-chain "Derives a pointer by indexing into a composite."
  AccessChain InBoundsAccessChain PtrAccessChain InBoundsPtrAccessChain @untyped-chain
foldable "May be the operation of an `OpSpecConstantOp`."
  SConvert UConvert FConvert ConvertFToS ConvertFToU ConvertSToF ConvertUToF ConvertPtrToU ConvertUToPtr
  GenericCastToPtr PtrCastToGeneric Bitcast QuantizeToF16 SNegate Not IAdd ISub IMul UDiv SDiv UMod SRem SMod
  Shift* Bitwise* -BitwiseFunctionINTEL FNegate FAdd FSub FMul FDiv FRem FMod VectorShuffle CompositeExtract CompositeInsert
  Logical* Select IEqual INotEqual ULess* SLess* UGreater* SGreater* @access-chain CooperativeMatrixLength*
kernel-foldable "May be the operation of an `OpSpecConstantOp` only in a kernel."
  ConvertFToS ConvertFToU ConvertSToF ConvertUToF ConvertPtrToU ConvertUToPtr GenericCastToPtr PtrCastToGeneric Bitcast
  FNegate FAdd FSub FMul FDiv FRem FMod @access-chain
pointer-chain "Is an access chain whose first index steps over whole pointees."
  *PtrAccessChain Untyped*PtrAccessChainKHR
atomic "Accesses memory atomically."
  Atomic*
subgroup "Is a non-uniform group operation with an execution scope."
  GroupNonUniform* -GroupNonUniformQuadAllKHR -GroupNonUniformQuadAnyKHR -GroupNonUniformPartitionEXT
derivative "Takes a derivative across neighbouring invocations."
  DPd* Fwidth*
control-barrier "Waits for other invocations, or tells them of its arrival."
  ControlBarrier ControlBarrier*EXT
scoped "Always has a scope that the verifier judges."
  @atomic @subgroup @control-barrier MemoryBarrier MemoryNamedBarrier
elementwise "Is arithmetic that also works on cooperative matrices and vectors."
  FAdd FSub FMul FDiv FNegate FmaKHR IAdd ISub IMul SDiv UDiv SNegate
numeric-conversion "Converts each component to another number type."
  ConvertFToU ConvertFToS ConvertSToF ConvertUToF UConvert SConvert FConvert

composite-type "Declares a type that has constituents."
  TypeVector TypeVectorIdEXT TypeMatrix TypeArray TypeRuntimeArray TypeStruct TypeCooperativeMatrix*
opaque-type "Declares a type whose values cannot be looked into."
  TypeImage TypeSampler TypeSampledImage TypeOpaque TypeEvent TypeDeviceEvent TypeReserveId TypeQueue TypePipe
  TypePipeStorage TypeNamedBarrier
descriptor-type "Declares a type that a descriptor heap can hold."
  TypeBufferEXT TypeImage TypeSampler TypeTensorARM TypeAccelerationStructureKHR
repeatable-type "Declares a type that may be declared again with the same operands."
  TypeArray TypeRuntimeArray TypeNodePayloadArrayAMDX TypeStruct TypePointer TypeUntypedPointerKHR

implicit-lod "Samples an image at a level of detail that derivatives choose."
  Image*ImplicitLod
explicit-lod "Samples an image at a stated level of detail."
  Image*ExplicitLod
projective "Divides the coordinate by its last component."
  ImageSampleProj* ImageSparseSampleProj*
depth-compare "Compares texels with a depth reference."
  Image*DrefImplicitLod Image*DrefExplicitLod Image*DrefGather
gather "Gathers one component from four texels."
  Image*Gather ImageGatherQCOM
sparse "Also tells whether the texels are resident."
  ImageSparse*
texel-access "Reads or writes the texels of an image."
  @implicit-lod @explicit-lod @gather Image*Fetch Image*Read ImageWrite
image-query "Asks about an image without accessing its texels."
  ImageQuery*
image-processing "Is a weighted, box or block-match image operation."
  ImageSampleWeightedQCOM ImageBoxFilterQCOM ImageBlockMatch*

# Which instructions may use an id of a special kind. Non-semantic instructions are exempt from most of these.

forward-user "May use any id before its definition."
  @annotation -GroupDecorate -GroupMemberDecorate Name MemberName ExecutionMode* EntryPoint TypeForwardPointer
  ConditionalEntryPointINTEL ConditionalCapabilityINTEL ConditionalExtensionINTEL
  Branch SelectionMerge LoopMerge Phi ExtInstWithForwardRefsKHR
type-user "May have a type as an operand."
  @type @debug @annotation @untyped-chain UntypedVariableKHR UntypedArrayLengthKHR UntypedImageTexelPointerEXT
  SizeOf ConstantSizeOfEXT CooperativeMatrixLength* Function AsmINTEL BufferPointerEXT AbortKHR
label-user "May have an operand that has no type, such as a label."
  @debug @annotation @branch @extended @untyped-chain UntypedVariableKHR UntypedArrayLengthKHR ExtInstImport
  SelectionMerge LoopMerge Phi Function SizeOf CooperativeMatrixLength* AsmINTEL AliasScope*DeclINTEL AbortKHR
function-user "May name a function."
  @annotation Name *EntryPoint ConditionalEntryPointINTEL ExecutionMode* FunctionCall EnqueueKernel GetKernel*
  CooperativeMatrixPerElementOpEXT CooperativeMatrixReduceEXT CooperativeMatrixLoadTensorNV ConstantFunctionPointerINTEL
function-type-user "May name a function type."
  @debug @annotation Function AsmINTEL
group-user "May name a decoration group."
  Decorate GroupDecorate GroupMemberDecorate Name
sampled-image-user "May use the result of `OpSampledImage`."
  @implicit-lod @explicit-lod @gather @image-processing SampledImage Image ImageQueryLod ImageSampleFootprintNV CopyObject
small-value-user "May use an 8- or 16-bit value in a shader that has only storage capabilities for it."
  Decorate DecorateId CopyObject Store FConvert UConvert SConvert
pointer-user "May use a logical pointer."
  Load Store CopyMemory CopyMemorySized CopyObject AccessChain InBoundsAccessChain ArrayLength FunctionCall ExtInst @atomic
  Name Decorate DecorateId DecorateString GroupDecorate EntryPoint GraphEntryPointARM ImageTexelPointer
  UntypedAccessChainKHR UntypedInBoundsAccessChainKHR UntypedArrayLengthKHR UntypedImageTexelPointerEXT BufferPointerEXT
  CooperativeMatrixLoad* CooperativeMatrixStore* CooperativeVector* Predicated*INTEL RawAccessChainNV EmitMeshTasksEXT
  TraceRayKHR TraceMotionNV TraceRayMotionNV ExecuteCallableKHR RayQuery* HitObject* ReorderThreadWithHitObject*
  EnqueueNodePayloadsAMDX NodePayloadArrayLengthAMDX IsNodePayloadValidAMDX FinishWritingNodePayloadAMDX
variable-pointer-user "May use a logical pointer if variable pointers are enabled for its storage class."
  ReturnValue PtrAccessChain UntypedPtrAccessChainKHR PtrEqual PtrNotEqual PtrDiff Select Phi Variable
pointer-source "Gives a logical pointer that can be loaded from."
  @variable AccessChain InBoundsAccessChain UntypedAccessChainKHR UntypedInBoundsAccessChainKHR RawAccessChainNV
  FunctionParameter CopyObject ImageTexelPointer UntypedImageTexelPointerEXT BufferPointerEXT AllocateNodePayloadsAMDX
variable-pointer-source "Gives a variable pointer, if it gives a logical pointer."
  Select Phi FunctionCall PtrAccessChain UntypedPtrAccessChainKHR Load ConstantNull

vulkan "Exists in Vulkan." of=StorageClass
  UniformConstant Uniform StorageBuffer Input Output Image Workgroup Private Function PushConstant PhysicalStorageBuffer
  *RayPayloadKHR HitAttributeKHR *CallableDataKHR ShaderRecordBufferKHR TaskPayloadWorkgroupEXT HitObjectAttribute*
  TileImageEXT NodePayloadAMDX TileAttachmentQCOM
interface "Passes values between stages." of=StorageClass
  Input Output
invocation-local "Belongs to one invocation." of=StorageClass
  Function Private
internal "Is not visible outside the device's programs, so it may hold Booleans." of=StorageClass
  Workgroup CrossWorkgroup Private Function UniformConstant *RayPayloadKHR HitAttributeKHR *CallableDataKHR
  TaskPayloadWorkgroupEXT HitObjectAttribute* NodePayloadAMDX
laid-out "Holds blocks whose layout is explicit." of=StorageClass
  Uniform StorageBuffer PhysicalStorageBuffer PushConstant
descriptor "Is bound through a descriptor set." of=StorageClass
  Uniform UniformConstant StorageBuffer
read-only "Cannot be stored to." of=StorageClass
  UniformConstant Input PushConstant ShaderRecordBufferKHR
uninitialized "Never has an initializer." of=StorageClass
  Input TaskPayloadWorkgroupEXT HitObjectAttribute*
shareable "Can be accessed through a non-private pointer." of=StorageClass
  Uniform Workgroup CrossWorkgroup Generic Image StorageBuffer PhysicalStorageBuffer
passable "Can be passed to a function by a logical pointer, without variable pointers." of=StorageClass
  UniformConstant Function Private Workgroup AtomicCounter TileImageEXT ShaderRecordBufferKHR

by-id "Has ids as operands, so it needs `OpDecorateId`." of=Decoration
  UniformId AlignmentId MaxByteOffsetId CounterBuffer NodeMaxPayloadsAMDX NodeSharesPayloadLimitsWithAMDX
  PayloadNodeArraySizeAMDX PayloadNodeNameAMDX PayloadNodeBaseIndexAMDX ArrayStrideIdEXT OffsetIdEXT AliasScopeINTEL NoAliasINTEL
by-string "Has a string as its first operand." of=Decoration
  LinkageAttributes ClobberINTEL UserSemantic UserTypeGOOGLE MemoryALTERA MergeALTERA
member-only "Applies only to members of a struct." of=Decoration
  RowMajor ColMajor MatrixStride OffsetIdEXT
never-member "Never applies to a member of a struct." of=Decoration
  SpecId Block BufferBlock ArrayStride* GLSLShared GLSLPacked CPacked Aliased Constant Uniform UniformId SaturatedConversion
  Index Binding DescriptorSet FuncParamAttr FPRoundingMode FPFastMathMode LinkageAttributes NoContraction InputAttachmentIndex
  Alignment AlignmentId MaxByteOffset MaxByteOffsetId NoSignedWrap NoUnsignedWrap NonUniform RestrictPointer AliasedPointer
  CounterBuffer
checked-in-groups "Has its target checked even if a decoration group applies it." of=Decoration
  Block BufferBlock Location Component RelaxedPrecision FPRoundingMode NonReadable NonWritable Uniform UniformId *Wrap
repeatable "May be applied to one target several times." of=Decoration
  UserSemantic FuncParamAttr
layout "Is part of an explicit layout." of=Decoration
  Block BufferBlock Offset OffsetIdEXT ArrayStride* MatrixStride RowMajor ColMajor
interpolation "Chooses how a fragment input is interpolated." of=Decoration
  Flat NoPerspective Sample Centroid

by-id "Has ids as operands, so it needs `OpExecutionModeId`." of=ExecutionMode
  SubgroupsPerWorkgroupId LocalSizeHintId LocalSizeId OpacityMicromapIdKHR FPFastMathDefault MaximumRegistersIdINTEL
  IsApiEntryAMDX MaxNodeRecursionAMDX MaxNumWorkgroupsAMDX ShaderIndexAMDX SharesInputWithAMDX StaticNumWorkgroupsAMDX
per-type "May be given once for each float width or type." of=ExecutionMode
  Denorm* SignedZeroInfNanPreserve RoundingMode* FPFastMathDefault FloatingPointMode*

signed "Has signed integer components." of=ImageFormat
  *8i *16i *32i *64i
unsigned "Has unsigned integer components." of=ImageFormat
  *ui
wide "Has 64-bit components." of=ImageFormat
  R64i R64ui

# The capabilities that a client allows without an extension, by the release that added them.

for-16-bit-storage "Lets some storage class hold 16-bit types." of=Capability
  *StorageBuffer16BitAccess StoragePushConstant16 StorageInputOutput16 WorkgroupMemoryExplicitLayout16BitAccessKHR
in-vulkan-1-0 "Is part of Vulkan 1.0." of=Capability
  Matrix Shader InputAttachment Sampled1D Image1D SampledBuffer ImageBuffer ImageQuery DerivativeControl Geometry
  Tessellation Float64 Float16 Int64 Int16 Int8 Int64Atomics TessellationPointSize GeometryPointSize ImageGatherExtended
  StorageImageMultisample UniformBufferArrayDynamicIndexing SampledImageArrayDynamicIndexing StorageBufferArrayDynamicIndexing
  StorageImageArrayDynamicIndexing ClipDistance CullDistance ImageCubeArray SampleRateShading SparseResidency MinLod
  SampledCubeArray ImageMSArray StorageImageExtendedFormats InterpolationFunction StorageImage*WithoutFormat MultiViewport
  TransformFeedback GeometryStreams BFloat16TypeKHR Float8EXT Float4EXT Float6EXT Float8UnsignedE8M0EXT MXInt8EXT
  BitcastExtractEXT PushConstantBanksNV
in-vulkan-1-1 "Was added by Vulkan 1.1." of=Capability
  GroupNonUniform GroupNonUniformVote GroupNonUniformArithmetic GroupNonUniformBallot GroupNonUniformShuffle*
  GroupNonUniformClustered GroupNonUniformQuad DrawParameters *StorageBuffer16BitAccess StoragePushConstant16
  StorageInputOutput16 DeviceGroup MultiView VariablePointers*
in-vulkan-1-2 "Was added by Vulkan 1.2." of=Capability
  DenormPreserve DenormFlushToZero SignedZeroInfNanPreserve RoundingModeRTE RoundingModeRTZ VulkanMemoryModel*
  *StorageBuffer8BitAccess StoragePushConstant8 ShaderViewportIndex ShaderLayer PhysicalStorageBufferAddresses
  RuntimeDescriptorArray *TexelBufferArrayDynamicIndexing InputAttachmentArrayDynamicIndexing *ArrayNonUniformIndexing
  ShaderNonUniform
in-vulkan-1-3 "Was added by Vulkan 1.3." of=Capability
  DotProduct DotProductInput* DemoteToHelperInvocation
in-vulkan-1-4 "Was added by Vulkan 1.4." of=Capability
  FloatControls2
in-opencl-1-2 "Is part of OpenCL 1.2, in either profile." of=Capability
  Addresses Float16Buffer Int16 Int8 Kernel Linkage Vector16 ImageBasic Float64 Float16
in-opencl-images "Is part of OpenCL 1.2 on a device with images." of=Capability
  LiteralSampler Sampled1D Image1D SampledBuffer ImageBuffer
in-opencl-2-0 "Was added by OpenCL 2.0." of=Capability
  DeviceEnqueue GenericPointer Groups Pipes
in-opencl-2-2 "Was added by OpenCL 2.2." of=Capability
  SubgroupDispatch PipeStorage

movable "Changes if an invocation moves to another subgroup." of=BuiltIn
  SMIDNV WarpIDNV SubgroupSize SubgroupLocalInvocationId Subgroup*Mask
repackable "May move an invocation to another subgroup." of=ExecutionModel
  RayGenerationKHR ClosestHitKHR MissKHR IntersectionKHR CallableKHR
mesh-indices "Holds the vertices of each primitive of a mesh." of=BuiltIn
  Primitive*IndicesEXT
