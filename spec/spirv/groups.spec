# Named sets of opcodes. Each becomes a method `Op::is_NAME`, and other rows refer to it as @NAME.
# `Start*End` stands for every name of that shape, and `-name` takes names of the same line away again.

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
untyped-chain "Indexes from a pointer by a type that it names itself."
  Untyped*AccessChainKHR
access-chain "Derives a pointer by indexing into a composite."
  AccessChain InBoundsAccessChain PtrAccessChain InBoundsPtrAccessChain @untyped-chain
foldable "May be the operation of an `OpSpecConstantOp`."
  SConvert UConvert FConvert ConvertFToS ConvertFToU ConvertSToF ConvertUToF ConvertPtrToU ConvertUToPtr
  GenericCastToPtr PtrCastToGeneric Bitcast QuantizeToF16 SNegate Not IAdd ISub IMul UDiv SDiv UMod SRem SMod
  Shift* Bitwise* -BitwiseFunctionINTEL FNegate FAdd FSub FMul FDiv FRem FMod VectorShuffle CompositeExtract CompositeInsert
  Logical* Select IEqual INotEqual ULess* SLess* UGreater* SGreater* @access-chain CooperativeMatrixLength*
