# Facts from the Khronos Group's SPIRV-Headers, written by `cargo xtask import`. Do not edit.
# An indented row lists operands as KIND, KIND? (optional) or KIND* (any number), then :NAME.

set arm.experimental-ml-operations version=0 revision=1
  CALL 0
    LiteralInteger:Opcode IdRef*:Parameters

set arm.motion-engine.100 version=100 revision=1
  MIN_SAD 0
    IdRef:kernel_sizes IdRef:search_window_sizes IdRef:input_strides IdRef:window_strides IdRef:window_offsets IdRef:padding IdRef:search_pattern IdRef:input0 IdRef:input1
  MIN_SAD_COST 1
    IdRef:kernel_sizes IdRef:search_window_sizes IdRef:input_strides IdRef:window_strides IdRef:window_offsets IdRef:padding IdRef:search_pattern IdRef:input0 IdRef:input1
  RAW_SAD 2
    IdRef:kernel_sizes IdRef:search_window_sizes IdRef:input_strides IdRef:window_strides IdRef:window_offsets IdRef:padding IdRef:input0 IdRef:input1

set debuginfo version=100 revision=1
  DebugInfoNone 0
  DebugCompilationUnit 1
    IdRef:Source LiteralInteger:Version LiteralInteger:"DWARF Version"
  DebugTypeBasic 2
    IdRef:Name IdRef:Size DebugBaseTypeAttributeEncoding:Encoding
  DebugTypePointer 3
    IdRef:"Base Type" StorageClass:"Storage Class" DebugInfoFlags:"Literal Flags"
  DebugTypeQualifier 4
    IdRef:"Base Type" DebugTypeQualifier:"Type Qualifier"
  DebugTypeArray 5
    IdRef:"Base Type" IdRef*:"Component Counts"
  DebugTypeVector 6
    IdRef:"Base Type" LiteralInteger:"Component Count"
  DebugTypedef 7
    IdRef:Name IdRef:"Base Type" IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent
  DebugTypeFunction 8
    IdRef:"Return Type" IdRef*:"Paramter Types"
  DebugTypeEnum 9
    IdRef:Name IdRef:"Underlying Type" IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:Size DebugInfoFlags:Flags PairIdRefIdRef*:Value
  DebugTypeComposite 10
    IdRef:Name DebugCompositeType:Tag IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:Size DebugInfoFlags:Flags IdRef*:Members
  DebugTypeMember 11
    IdRef:Name IdRef:Type IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:Offset IdRef:Size DebugInfoFlags:Flags IdRef?:Value
  DebugTypeInheritance 12
    IdRef:Child IdRef:Parent IdRef:Offset IdRef:Size DebugInfoFlags:Flags
  DebugTypePtrToMember 13
    IdRef:"Member Type" IdRef:Parent
  DebugTypeTemplate 14
    IdRef:Target IdRef*:Parameters
  DebugTypeTemplateParameter 15
    IdRef:Name IdRef:"Actual Type" IdRef:Value IdRef:Source LiteralInteger:Line LiteralInteger:Column
  DebugTypeTemplateTemplateParameter 16
    IdRef:Name IdRef:"Template Name" IdRef:Source LiteralInteger:Line LiteralInteger:Column
  DebugTypeTemplateParameterPack 17
    IdRef:Name IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef*:"Template Parameters"
  DebugGlobalVariable 18
    IdRef:Name IdRef:Type IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Variable DebugInfoFlags:Flags IdRef?:"Static Member Declaration"
  DebugFunctionDeclaration 19
    IdRef:Name IdRef:Type IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:"Linkage Name" DebugInfoFlags:Flags
  DebugFunction 20
    IdRef:Name IdRef:Type IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:"Linkage Name" DebugInfoFlags:Flags LiteralInteger:"Scope Line" IdRef:Function IdRef?:Declaration
  DebugLexicalBlock 21
    IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef?:Name
  DebugLexicalBlockDiscriminator 22
    IdRef:Scope LiteralInteger:Discriminator IdRef:Parent
  DebugScope 23
    IdRef:Scope IdRef?:"Inlined At"
  DebugNoScope 24
  DebugInlinedAt 25
    LiteralInteger:Line IdRef:Scope IdRef?:Inlined
  DebugLocalVariable 26
    IdRef:Name IdRef:Type IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent LiteralInteger?:"Arg Number"
  DebugInlinedVariable 27
    IdRef:Variable IdRef:Inlined
  DebugDeclare 28
    IdRef:"Local Variable" IdRef:Variable IdRef:Expression
  DebugValue 29
    IdRef:Value IdRef:Expression IdRef*:Indexes
  DebugOperation 30
    DebugOperation:OpCode LiteralInteger*:"Operands ..."
  DebugExpression 31
    IdRef*:"Operands ..."
  DebugMacroDef 32
    IdRef:Source LiteralInteger:Line IdRef:Name IdRef?:Value
  DebugMacroUndef 33
    IdRef:Source LiteralInteger:Line IdRef:Macro

  kind DebugInfoFlags BitEnum
    None 0x0000
    FlagIsProtected 0x01
    FlagIsPrivate 0x02
    FlagIsPublic 0x03
    FlagIsLocal 0x04
    FlagIsDefinition 0x08
    FlagFwdDecl 0x10
    FlagArtificial 0x20
    FlagExplicit 0x40
    FlagPrototyped 0x80
    FlagObjectPointer 0x100
    FlagStaticMember 0x200
    FlagIndirectVariable 0x400
    FlagLValueReference 0x800
    FlagRValueReference 0x1000
    FlagIsOptimized 0x2000

  kind DebugBaseTypeAttributeEncoding ValueEnum
    Unspecified 0
    Address 1
    Boolean 2
    Float 4
    Signed 5
    SignedChar 6
    Unsigned 7
    UnsignedChar 8

  kind DebugCompositeType ValueEnum
    Class 0
    Structure 1
    Union 2

  kind DebugTypeQualifier ValueEnum
    ConstType 0
    VolatileType 1
    RestrictType 2

  kind DebugOperation ValueEnum
    Deref 0
    Plus 1
    Minus 2
    PlusUconst 3
      LiteralInteger
    BitPiece 4
      LiteralInteger LiteralInteger
    Swap 5
    Xderef 6
    StackValue 7
    Constu 8
      LiteralInteger

set glsl.std.450 version=100 revision=2
  Round 1
    IdRef:x
  RoundEven 2
    IdRef:x
  Trunc 3
    IdRef:x
  FAbs 4
    IdRef:x
  SAbs 5
    IdRef:x
  FSign 6
    IdRef:x
  SSign 7
    IdRef:x
  Floor 8
    IdRef:x
  Ceil 9
    IdRef:x
  Fract 10
    IdRef:x
  Radians 11
    IdRef:degrees
  Degrees 12
    IdRef:radians
  Sin 13
    IdRef:x
  Cos 14
    IdRef:x
  Tan 15
    IdRef:x
  Asin 16
    IdRef:x
  Acos 17
    IdRef:x
  Atan 18
    IdRef:y_over_x
  Sinh 19
    IdRef:x
  Cosh 20
    IdRef:x
  Tanh 21
    IdRef:x
  Asinh 22
    IdRef:x
  Acosh 23
    IdRef:x
  Atanh 24
    IdRef:x
  Atan2 25
    IdRef:y IdRef:x
  Pow 26
    IdRef:x IdRef:y
  Exp 27
    IdRef:x
  Log 28
    IdRef:x
  Exp2 29
    IdRef:x
  Log2 30
    IdRef:x
  Sqrt 31
    IdRef:x
  InverseSqrt 32
    IdRef:x
  Determinant 33
    IdRef:x
  MatrixInverse 34
    IdRef:x
  Modf 35
    IdRef:x IdRef:i
  ModfStruct 36
    IdRef:x
  FMin 37
    IdRef:x IdRef:y
  UMin 38
    IdRef:x IdRef:y
  SMin 39
    IdRef:x IdRef:y
  FMax 40
    IdRef:x IdRef:y
  UMax 41
    IdRef:x IdRef:y
  SMax 42
    IdRef:x IdRef:y
  FClamp 43
    IdRef:x IdRef:minVal IdRef:maxVal
  UClamp 44
    IdRef:x IdRef:minVal IdRef:maxVal
  SClamp 45
    IdRef:x IdRef:minVal IdRef:maxVal
  FMix 46
    IdRef:x IdRef:y IdRef:a
  IMix 47
    IdRef:x IdRef:y IdRef:a
  Step 48
    IdRef:edge IdRef:x
  SmoothStep 49
    IdRef:edge0 IdRef:edge1 IdRef:x
  Fma 50
    IdRef:a IdRef:b IdRef:c
  Frexp 51
    IdRef:x IdRef:exp
  FrexpStruct 52
    IdRef:x
  Ldexp 53
    IdRef:x IdRef:exp
  PackSnorm4x8 54
    IdRef:v
  PackUnorm4x8 55
    IdRef:v
  PackSnorm2x16 56
    IdRef:v
  PackUnorm2x16 57
    IdRef:v
  PackHalf2x16 58
    IdRef:v
  PackDouble2x32 59 capabilities=Float64
    IdRef:v
  UnpackSnorm2x16 60
    IdRef:p
  UnpackUnorm2x16 61
    IdRef:p
  UnpackHalf2x16 62
    IdRef:v
  UnpackSnorm4x8 63
    IdRef:p
  UnpackUnorm4x8 64
    IdRef:p
  UnpackDouble2x32 65 capabilities=Float64
    IdRef:v
  Length 66
    IdRef:x
  Distance 67
    IdRef:p0 IdRef:p1
  Cross 68
    IdRef:x IdRef:y
  Normalize 69
    IdRef:x
  FaceForward 70
    IdRef:N IdRef:I IdRef:Nref
  Reflect 71
    IdRef:I IdRef:N
  Refract 72
    IdRef:I IdRef:N IdRef:eta
  FindILsb 73
    IdRef:Value
  FindSMsb 74
    IdRef:Value
  FindUMsb 75
    IdRef:Value
  InterpolateAtCentroid 76 capabilities=InterpolationFunction
    IdRef:interpolant
  InterpolateAtSample 77 capabilities=InterpolationFunction
    IdRef:interpolant IdRef:sample
  InterpolateAtOffset 78 capabilities=InterpolationFunction
    IdRef:interpolant IdRef:offset
  NMin 79
    IdRef:x IdRef:y
  NMax 80
    IdRef:x IdRef:y
  NClamp 81
    IdRef:x IdRef:minVal IdRef:maxVal

set nonsemantic.clspvreflection version=0 revision=7
  Kernel 1
    IdRef:Kernel IdRef:Name IdRef?:NumArguments IdRef?:Flags IdRef?:Attributes
  ArgumentInfo 2
    IdRef:Name IdRef?:"Type Name" IdRef?:"Address Qualifier" IdRef?:"Access Qualifier" IdRef?:"Type Qualifier"
  ArgumentStorageBuffer 3
    IdRef:Decl IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef?:ArgInfo
  ArgumentUniform 4
    IdRef:Decl IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef?:ArgInfo
  ArgumentPodStorageBuffer 5
    IdRef:Decl IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef:Offset IdRef:Size IdRef?:ArgInfo
  ArgumentPodUniform 6
    IdRef:Decl IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef:Offset IdRef:Size IdRef?:ArgInfo
  ArgumentPodPushConstant 7
    IdRef:Decl IdRef:Ordinal IdRef:Offset IdRef:Size IdRef?:ArgInfo
  ArgumentSampledImage 8
    IdRef:Decl IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef?:ArgInfo
  ArgumentStorageImage 9
    IdRef:Decl IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef?:ArgInfo
  ArgumentSampler 10
    IdRef:Decl IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef?:ArgInfo
  ArgumentWorkgroup 11
    IdRef:Decl IdRef:Ordinal IdRef:SpecId IdRef:ElemSize IdRef?:ArgInfo
  SpecConstantWorkgroupSize 12
    IdRef:X IdRef:Y IdRef:Z
  SpecConstantGlobalOffset 13
    IdRef:X IdRef:Y IdRef:Z
  SpecConstantWorkDim 14
    IdRef:Dim
  PushConstantGlobalOffset 15
    IdRef:Offset IdRef:Size
  PushConstantEnqueuedLocalSize 16
    IdRef:Offset IdRef:Size
  PushConstantGlobalSize 17
    IdRef:Offset IdRef:Size
  PushConstantRegionOffset 18
    IdRef:Offset IdRef:Size
  PushConstantNumWorkgroups 19
    IdRef:Offset IdRef:Size
  PushConstantRegionGroupOffset 20
    IdRef:Offset IdRef:Size
  ConstantDataStorageBuffer 21
    IdRef:DescriptorSet IdRef:Binding IdRef:Data
  ConstantDataUniform 22
    IdRef:DescriptorSet IdRef:Binding IdRef:Data
  LiteralSampler 23
    IdRef:DescriptorSet IdRef:Binding IdRef:Mask
  PropertyRequiredWorkgroupSize 24
    IdRef:Kernel IdRef:X IdRef:Y IdRef:Z
  SpecConstantSubgroupMaxSize 25
    IdRef:Size
  ArgumentPointerPushConstant 26
    IdRef:Kernel IdRef:Ordinal IdRef:Offset IdRef:Size IdRef?:ArgInfo
  ArgumentPointerUniform 27
    IdRef:Kernel IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef:Offset IdRef:Size IdRef?:ArgInfo
  ProgramScopeVariablesStorageBuffer 28
    IdRef:DescriptorSet IdRef:Binding IdRef:Data
  ProgramScopeVariablePointerRelocation 29
    IdRef:ObjectOffset IdRef:PointerOffset IdRef:PointerSize
  ImageArgumentInfoChannelOrderPushConstant 30
    IdRef:Kernel IdRef:Ordinal IdRef:Offset IdRef:Size
  ImageArgumentInfoChannelDataTypePushConstant 31
    IdRef:Kernel IdRef:Ordinal IdRef:Offset IdRef:Size
  ImageArgumentInfoChannelOrderUniform 32
    IdRef:Kernel IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef:Offset IdRef:Size
  ImageArgumentInfoChannelDataTypeUniform 33
    IdRef:Kernel IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef:Offset IdRef:Size
  ArgumentStorageTexelBuffer 34
    IdRef:Decl IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef?:ArgInfo
  ArgumentUniformTexelBuffer 35
    IdRef:Decl IdRef:Ordinal IdRef:DescriptorSet IdRef:Binding IdRef?:ArgInfo
  ConstantDataPointerPushConstant 36
    IdRef:Offset IdRef:Size IdRef:Data
  ProgramScopeVariablePointerPushConstant 37
    IdRef:Offset IdRef:Size IdRef:Data
  PrintfInfo 38
    IdRef:PrintfID IdRef:FormatString IdRef*:ArgumentSizes
  PrintfBufferStorageBuffer 39
    IdRef:DescriptorSet IdRef:Binding IdRef:BufferSize
  PrintfBufferPointerPushConstant 40
    IdRef:Offset IdRef:Size IdRef:BufferSize
  NormalizedSamplerMaskPushConstant 41
    IdRef:Kernel IdRef:Ordinal IdRef:Offset IdRef:Size
  WorkgroupVariableSize 42
    IdRef:Variable IdRef:Size

  kind KernelPropertyFlags BitEnum
    None 0x0
    MayUsePrintf 0x1

set nonsemantic.debugbreak version=0 revision=1
  DebugBreak 1

set nonsemantic.debugprintf version=0 revision=1
  DebugPrintf 1
    IdRef:Format IdRef*

set nonsemantic.graph.debuginfo version=0 revision=1
  DebugGraph 1
    IdRef:Graph IdRef:Name
  DebugOperation 2
    IdRef:DebugGraph IdRef:Name IdRef*:Instructions
  DebugTensor 3
    IdRef:Tensor IdRef:Name IdRef?:Index

set nonsemantic.shader.debuginfo.100 version=100 revision=6
  DebugInfoNone 0
  DebugCompilationUnit 1
    IdRef:Version IdRef:"DWARF Version" IdRef:Source IdRef:Language
  DebugTypeBasic 2
    IdRef:Name IdRef:Size IdRef:Encoding IdRef:Flags
  DebugTypePointer 3
    IdRef:"Base Type" IdRef:"Storage Class" IdRef:Flags
  DebugTypeQualifier 4
    IdRef:"Base Type" IdRef:"Type Qualifier"
  DebugTypeArray 5
    IdRef:"Base Type" IdRef*:"Component Counts"
  DebugTypeVector 6
    IdRef:"Base Type" IdRef:"Component Count"
  DebugTypedef 7
    IdRef:Name IdRef:"Base Type" IdRef:Source IdRef:Line IdRef:Column IdRef:Parent
  DebugTypeFunction 8
    IdRef:Flags IdRef:"Return Type" IdRef*:"Parameter Types"
  DebugTypeEnum 9
    IdRef:Name IdRef:"Underlying Type" IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:Size IdRef:Flags PairIdRefIdRef*:Value
  DebugTypeComposite 10
    IdRef:Name IdRef:Tag IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Size IdRef:Flags IdRef*:Members
  DebugTypeMember 11
    IdRef:Name IdRef:Type IdRef:Source IdRef:Line IdRef:Column IdRef:Offset IdRef:Size IdRef:Flags IdRef?:Value
  DebugTypeInheritance 12
    IdRef:Parent IdRef:Offset IdRef:Size IdRef:Flags
  DebugTypePtrToMember 13
    IdRef:"Member Type" IdRef:Parent
  DebugTypeTemplate 14
    IdRef:Target IdRef*:Parameters
  DebugTypeTemplateParameter 15
    IdRef:Name IdRef:"Actual Type" IdRef:Value IdRef:Source IdRef:Line IdRef:Column
  DebugTypeTemplateTemplateParameter 16
    IdRef:Name IdRef:"Template Name" IdRef:Source IdRef:Line IdRef:Column
  DebugTypeTemplateParameterPack 17
    IdRef:Name IdRef:Source IdRef:Line IdRef:Column IdRef*:"Template Parameters"
  DebugGlobalVariable 18
    IdRef:Name IdRef:Type IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Variable IdRef:Flags IdRef?:"Static Member Declaration"
  DebugFunctionDeclaration 19
    IdRef:Name IdRef:Type IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Flags
  DebugFunction 20
    IdRef:Name IdRef:Type IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Flags IdRef:"Scope Line" IdRef?:Declaration
  DebugLexicalBlock 21
    IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef?:Name
  DebugLexicalBlockDiscriminator 22
    IdRef:Source IdRef:Discriminator IdRef:Parent
  DebugScope 23
    IdRef:Scope IdRef?:"Inlined At"
  DebugNoScope 24
  DebugInlinedAt 25
    IdRef:Line IdRef:Scope IdRef?:Inlined
  DebugLocalVariable 26
    IdRef:Name IdRef:Type IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:Flags IdRef?:"Arg Number"
  DebugInlinedVariable 27
    IdRef:Variable IdRef:Inlined
  DebugDeclare 28
    IdRef:"Local Variable" IdRef:Variable IdRef:Expression IdRef*:Indexes
  DebugValue 29
    IdRef:"Local Variable" IdRef:Value IdRef:Expression IdRef*:Indexes
  DebugOperation 30
    IdRef:OpCode IdRef*:"Operands ..."
  DebugExpression 31
    IdRef*:"Operands ..."
  DebugMacroDef 32
    IdRef:Source IdRef:Line IdRef:Name IdRef?:Value
  DebugMacroUndef 33
    IdRef:Source IdRef:Line IdRef:Macro
  DebugImportedEntity 34
    IdRef:Name IdRef:Tag IdRef:Source IdRef:Entity IdRef:Line IdRef:Column IdRef:Parent
  DebugSource 35
    IdRef:File IdRef?:Text
  DebugFunctionDefinition 101
    IdRef:Function IdRef:Definition
  DebugSourceContinued 102
    IdRef:Text
  DebugLine 103
    IdRef:Source IdRef:"Line Start" IdRef:"Line End" IdRef:"Column Start" IdRef:"Column End"
  DebugNoLine 104
  DebugBuildIdentifier 105
    IdRef:Identifier IdRef:Flags
  DebugStoragePath 106
    IdRef:Path
  DebugEntryPoint 107
    IdRef:"Entry Point" IdRef:"Compilation Unit" IdRef:"Compiler Signature" IdRef:"Command-line Arguments"
  DebugTypeMatrix 108
    IdRef:"Vector Type" IdRef:"Vector Count" IdRef:"Column Major"

  kind DebugInfoFlags BitEnum
    None 0x0000
    FlagIsProtected 0x01
    FlagIsPrivate 0x02
    FlagIsPublic 0x03
    FlagIsLocal 0x04
    FlagIsDefinition 0x08
    FlagFwdDecl 0x10
    FlagArtificial 0x20
    FlagExplicit 0x40
    FlagPrototyped 0x80
    FlagObjectPointer 0x100
    FlagStaticMember 0x200
    FlagIndirectVariable 0x400
    FlagLValueReference 0x800
    FlagRValueReference 0x1000
    FlagIsOptimized 0x2000
    FlagIsEnumClass 0x4000
    FlagTypePassByValue 0x8000
    FlagTypePassByReference 0x10000
    FlagUnknownPhysicalLayout 0x20000

  kind BuildIdentifierFlags BitEnum
    IdentifierPossibleDuplicates 0x01

  kind DebugBaseTypeAttributeEncoding ValueEnum
    Unspecified 0
    Address 1
    Boolean 2
    Float 3
    Signed 4
    SignedChar 5
    Unsigned 6
    UnsignedChar 7

  kind DebugCompositeType ValueEnum
    Class 0
    Structure 1
    Union 2

  kind DebugTypeQualifier ValueEnum
    ConstType 0
    VolatileType 1
    RestrictType 2
    AtomicType 3

  kind DebugOperation ValueEnum
    Deref 0
    Plus 1
    Minus 2
    PlusUconst 3
      IdRef
    BitPiece 4
      IdRef IdRef
    Swap 5
    Xderef 6
    StackValue 7
    Constu 8
      IdRef
    Fragment 9
      IdRef IdRef

  kind DebugImportedEntity ValueEnum
    ImportedModule 0
    ImportedDeclaration 1

set nonsemantic.shader.debuginfo version=101 revision=1
  DebugInfoNone 0
  DebugCompilationUnit 1
    IdRef:Version IdRef:"DWARF Version" IdRef:Source IdRef:Language
  DebugTypeBasic 2
    IdRef:Name IdRef:Size IdRef:Encoding IdRef:Flags IdRef?:FPEncoding
  DebugTypePointer 3
    IdRef:"Base Type" IdRef:"Storage Class" IdRef:Flags
  DebugTypeQualifier 4
    IdRef:"Base Type" IdRef:"Type Qualifier"
  DebugTypeArray 5
    IdRef:"Base Type" IdRef*:"Component Counts"
  DebugTypeVector 6
    IdRef:"Base Type" IdRef:"Component Count"
  DebugTypedef 7
    IdRef:Name IdRef:"Base Type" IdRef:Source IdRef:Line IdRef:Column IdRef:Parent
  DebugTypeFunction 8
    IdRef:Flags IdRef:"Return Type" IdRef*:"Parameter Types"
  DebugTypeEnum 9
    IdRef:Name IdRef:"Underlying Type" IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:Size IdRef:Flags PairIdRefIdRef*:Value
  DebugTypeComposite 10
    IdRef:Name IdRef:Tag IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Size IdRef:Flags IdRef*:Members
  DebugTypeMember 11
    IdRef:Name IdRef:Type IdRef:Source IdRef:Line IdRef:Column IdRef:Offset IdRef:Size IdRef:Flags IdRef?:Value
  DebugTypeInheritance 12
    IdRef:Parent IdRef:Offset IdRef:Size IdRef:Flags
  DebugTypePtrToMember 13
    IdRef:"Member Type" IdRef:Parent
  DebugTypeTemplate 14
    IdRef:Target IdRef*:Parameters
  DebugTypeTemplateParameter 15
    IdRef:Name IdRef:"Actual Type" IdRef:Value IdRef:Source IdRef:Line IdRef:Column
  DebugTypeTemplateTemplateParameter 16
    IdRef:Name IdRef:"Template Name" IdRef:Source IdRef:Line IdRef:Column
  DebugTypeTemplateParameterPack 17
    IdRef:Name IdRef:Source IdRef:Line IdRef:Column IdRef*:"Template Parameters"
  DebugGlobalVariable 18
    IdRef:Name IdRef:Type IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Variable IdRef:Flags IdRef?:"Static Member Declaration"
  DebugFunctionDeclaration 19
    IdRef:Name IdRef:Type IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Flags
  DebugFunction 20
    IdRef:Name IdRef:Type IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Flags IdRef:"Scope Line" IdRef?:Declaration
  DebugLexicalBlock 21
    IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef?:Name
  DebugLexicalBlockDiscriminator 22
    IdRef:Source IdRef:Discriminator IdRef:Parent
  DebugScope 23
    IdRef:Scope IdRef?:"Inlined At"
  DebugNoScope 24
  DebugInlinedAt 25
    IdRef:Line IdRef:Scope IdRef?:Inlined
  DebugLocalVariable 26
    IdRef:Name IdRef:Type IdRef:Source IdRef:Line IdRef:Column IdRef:Parent IdRef:Flags IdRef?:"Arg Number"
  DebugInlinedVariable 27
    IdRef:Variable IdRef:Inlined
  DebugDeclare 28
    IdRef:"Local Variable" IdRef:Variable IdRef:Expression IdRef*:Indexes
  DebugValue 29
    IdRef:"Local Variable" IdRef:Value IdRef:Expression IdRef*:Indexes
  DebugOperation 30
    IdRef:OpCode IdRef*:"Operands ..."
  DebugExpression 31
    IdRef*:"Operands ..."
  DebugMacroDef 32
    IdRef:Source IdRef:Line IdRef:Name IdRef?:Value
  DebugMacroUndef 33
    IdRef:Source IdRef:Line IdRef:Macro
  DebugImportedEntity 34
    IdRef:Name IdRef:Tag IdRef:Source IdRef:Entity IdRef:Line IdRef:Column IdRef:Parent
  DebugSource 35
    IdRef:File IdRef?:Text
  DebugFunctionDefinition 101
    IdRef:Function IdRef:Definition
  DebugSourceContinued 102
    IdRef:Text
  DebugLine 103
    IdRef:Source IdRef:"Line Start" IdRef:"Line End" IdRef:"Column Start" IdRef:"Column End"
  DebugNoLine 104
  DebugBuildIdentifier 105
    IdRef:Identifier IdRef:Flags
  DebugStoragePath 106
    IdRef:Path
  DebugEntryPoint 107
    IdRef:"Entry Point" IdRef:"Compilation Unit" IdRef:"Compiler Signature" IdRef:"Command-line Arguments"
  DebugTypeMatrix 108
    IdRef:"Vector Type" IdRef:"Vector Count" IdRef:"Column Major"
  DebugTypeVectorIdEXT 109
    IdRef:"Component Type" IdRef:"Component Count"
  DebugTypeCooperativeMatrixKHR 110
    IdRef:"Component Type" IdRef:Scope IdRef:Rows IdRef:Columns IdRef:Use

  kind DebugInfoFlags BitEnum
    None 0x0000
    FlagIsProtected 0x01
    FlagIsPrivate 0x02
    FlagIsPublic 0x03
    FlagIsLocal 0x04
    FlagIsDefinition 0x08
    FlagFwdDecl 0x10
    FlagArtificial 0x20
    FlagExplicit 0x40
    FlagPrototyped 0x80
    FlagObjectPointer 0x100
    FlagStaticMember 0x200
    FlagIndirectVariable 0x400
    FlagLValueReference 0x800
    FlagRValueReference 0x1000
    FlagIsOptimized 0x2000
    FlagIsEnumClass 0x4000
    FlagTypePassByValue 0x8000
    FlagTypePassByReference 0x10000
    FlagUnknownPhysicalLayout 0x20000

  kind BuildIdentifierFlags BitEnum
    IdentifierPossibleDuplicates 0x01

  kind DebugBaseTypeAttributeEncoding ValueEnum
    Unspecified 0
    Address 1
    Boolean 2
    Float 3
    Signed 4
    SignedChar 5
    Unsigned 6
    UnsignedChar 7

  kind DebugCompositeType ValueEnum
    Class 0
    Structure 1
    Union 2

  kind DebugTypeQualifier ValueEnum
    ConstType 0
    VolatileType 1
    RestrictType 2
    AtomicType 3

  kind DebugOperation ValueEnum
    Deref 0
    Plus 1
    Minus 2
    PlusUconst 3
      IdRef
    BitPiece 4
      IdRef IdRef
    Swap 5
    Xderef 6
    StackValue 7
    Constu 8
      IdRef
    Fragment 9
      IdRef IdRef

  kind DebugImportedEntity ValueEnum
    ImportedModule 0
    ImportedDeclaration 1

set nonsemantic.vkspreflection version=0 revision=4
  Configuration 1
    IdRef:enabledExtensionNames IdRef:specializationInfoDataSize IdRef:specializationInfoData IdRef:shaderName IdRef:EntryPoint IdRef:groupCountX IdRef:groupCountY IdRef:groupCountZ IdRef:dispatchId
  StartCounter 2
    IdRef:name
  StopCounter 3
    IdRef:counter
  PushConstants 4
    IdRef:offset IdRef:size IdRef:pValues IdRef:stageFlags
  SpecializationMapEntry 5
    IdRef:constantID IdRef:offset IdRef:size
  DescriptorSetBuffer 6
    IdRef:ds IdRef:binding IdRef:type IdRef:flags IdRef:queueFamilyIndexCount IdRef:sharingMode IdRef:size IdRef:usage IdRef:range IdRef:offset IdRef:memorySize IdRef:memoryType IdRef:bindOffset IdRef:viewFlags IdRef:viewFormat
  DescriptorSetImage 7
    IdRef:ds IdRef:binding IdRef:type IdRef:imageLayout IdRef:imageFlags IdRef:imageType IdRef:imageformat IdRef:width IdRef:height IdRef:depth IdRef:mipLevels IdRef:arrayLayers IdRef:samples IdRef:tiling IdRef:usage IdRef:sharingMode IdRef:queueFamilyIndexCount IdRef:initialLayout IdRef:aspectMask IdRef:baseMipLevel IdRef:levelCount IdRef:baseArrayLayer IdRef:layerCount IdRef:viewFlags IdRef:viewType IdRef:viewFormat IdRef:component_a IdRef:component_b IdRef:component_g IdRef:component_r IdRef:memorySize IdRef:memoryType IdRef:bindOffset
  DescriptorSetSampler 8
    IdRef:ds IdRef:binding IdRef:type IdRef:flags IdRef:magFilter IdRef:minFilter IdRef:mipmapMode IdRef:addressModeU IdRef:addressModeV IdRef:addressModeW IdRef:mipLodBias IdRef:anisotropyEnable IdRef:maxAnisotropy IdRef:compareEnable IdRef:compareOp IdRef:minLod IdRef:maxLod IdRef:borderColor IdRef:unnormalizedCoordinates

set opencl.debuginfo.100 version=200 revision=2
  DebugInfoNone 0
  DebugCompilationUnit 1
    LiteralInteger:Version LiteralInteger:"DWARF Version" IdRef:Source SourceLanguage:Language
  DebugTypeBasic 2
    IdRef:Name IdRef:Size DebugBaseTypeAttributeEncoding:Encoding
  DebugTypePointer 3
    IdRef:"Base Type" StorageClass:"Storage Class" DebugInfoFlags:Flags
  DebugTypeQualifier 4
    IdRef:"Base Type" DebugTypeQualifier:"Type Qualifier"
  DebugTypeArray 5
    IdRef:"Base Type" IdRef*:"Component Counts"
  DebugTypeVector 6
    IdRef:"Base Type" LiteralInteger:"Component Count"
  DebugTypedef 7
    IdRef:Name IdRef:"Base Type" IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent
  DebugTypeFunction 8
    DebugInfoFlags:Flags IdRef:"Return Type" IdRef*:"Parameter Types"
  DebugTypeEnum 9
    IdRef:Name IdRef:"Underlying Type" IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:Size DebugInfoFlags:Flags PairIdRefIdRef*:Value
  DebugTypeComposite 10
    IdRef:Name DebugCompositeType:Tag IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Size DebugInfoFlags:Flags IdRef*:Members
  DebugTypeMember 11
    IdRef:Name IdRef:Type IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:Offset IdRef:Size DebugInfoFlags:Flags IdRef?:Value
  DebugTypeInheritance 12
    IdRef:Child IdRef:Parent IdRef:Offset IdRef:Size DebugInfoFlags:Flags
  DebugTypePtrToMember 13
    IdRef:"Member Type" IdRef:Parent
  DebugTypeTemplate 14
    IdRef:Target IdRef*:Parameters
  DebugTypeTemplateParameter 15
    IdRef:Name IdRef:"Actual Type" IdRef:Value IdRef:Source LiteralInteger:Line LiteralInteger:Column
  DebugTypeTemplateTemplateParameter 16
    IdRef:Name IdRef:"Template Name" IdRef:Source LiteralInteger:Line LiteralInteger:Column
  DebugTypeTemplateParameterPack 17
    IdRef:Name IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef*:"Template Parameters"
  DebugGlobalVariable 18
    IdRef:Name IdRef:Type IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:"Linkage Name" IdRef:Variable DebugInfoFlags:Flags IdRef?:"Static Member Declaration"
  DebugFunctionDeclaration 19
    IdRef:Name IdRef:Type IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:"Linkage Name" DebugInfoFlags:Flags
  DebugFunction 20
    IdRef:Name IdRef:Type IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef:"Linkage Name" DebugInfoFlags:Flags LiteralInteger:"Scope Line" IdRef:Function IdRef?:Declaration
  DebugLexicalBlock 21
    IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent IdRef?:Name
  DebugLexicalBlockDiscriminator 22
    IdRef:Source LiteralInteger:Discriminator IdRef:Parent
  DebugScope 23
    IdRef:Scope IdRef?:"Inlined At"
  DebugNoScope 24
  DebugInlinedAt 25
    LiteralInteger:Line IdRef:Scope IdRef?:Inlined
  DebugLocalVariable 26
    IdRef:Name IdRef:Type IdRef:Source LiteralInteger:Line LiteralInteger:Column IdRef:Parent DebugInfoFlags:Flags LiteralInteger?:"Arg Number"
  DebugInlinedVariable 27
    IdRef:Variable IdRef:Inlined
  DebugDeclare 28
    IdRef:"Local Variable" IdRef:Variable IdRef:Expression
  DebugValue 29
    IdRef:"Local Variable" IdRef:Value IdRef:Expression IdRef*:Indexes
  DebugOperation 30
    DebugOperation:OpCode LiteralInteger*:"Operands ..."
  DebugExpression 31
    IdRef*:"Operands ..."
  DebugMacroDef 32
    IdRef:Source LiteralInteger:Line IdRef:Name IdRef?:Value
  DebugMacroUndef 33
    IdRef:Source LiteralInteger:Line IdRef:Macro
  DebugImportedEntity 34
    IdRef:Name DebugImportedEntity:Tag IdRef:Source IdRef:Entity LiteralInteger:Line LiteralInteger:Column IdRef:Parent
  DebugSource 35
    IdRef:File IdRef?:Text
  DebugModuleINTEL 36
    IdRef:Name IdRef:Source IdRef:Parent LiteralInteger:Line IdRef:ConfigurationMacros IdRef:IncludePath IdRef:APINotesFile LiteralInteger:IsDeclaration

  kind DebugInfoFlags BitEnum
    None 0x0000
    FlagIsProtected 0x01
    FlagIsPrivate 0x02
    FlagIsPublic 0x03
    FlagIsLocal 0x04
    FlagIsDefinition 0x08
    FlagFwdDecl 0x10
    FlagArtificial 0x20
    FlagExplicit 0x40
    FlagPrototyped 0x80
    FlagObjectPointer 0x100
    FlagStaticMember 0x200
    FlagIndirectVariable 0x400
    FlagLValueReference 0x800
    FlagRValueReference 0x1000
    FlagIsOptimized 0x2000
    FlagIsEnumClass 0x4000
    FlagTypePassByValue 0x8000
    FlagTypePassByReference 0x10000

  kind DebugBaseTypeAttributeEncoding ValueEnum
    Unspecified 0
    Address 1
    Boolean 2
    Float 3
    Signed 4
    SignedChar 5
    Unsigned 6
    UnsignedChar 7

  kind DebugCompositeType ValueEnum
    Class 0
    Structure 1
    Union 2

  kind DebugTypeQualifier ValueEnum
    ConstType 0
    VolatileType 1
    RestrictType 2
    AtomicType 3

  kind DebugOperation ValueEnum
    Deref 0
    Plus 1
    Minus 2
    PlusUconst 3
      LiteralInteger
    BitPiece 4
      LiteralInteger LiteralInteger
    Swap 5
    Xderef 6
    StackValue 7
    Constu 8
      LiteralInteger
    Fragment 9
      LiteralInteger LiteralInteger

  kind DebugImportedEntity ValueEnum
    ImportedModule 0
    ImportedDeclaration 1

set opencl.std.100 version=100 revision=2
  acos 0
    IdRef:x
  acosh 1
    IdRef:x
  acospi 2
    IdRef:x
  asin 3
    IdRef:x
  asinh 4
    IdRef:x
  asinpi 5
    IdRef:x
  atan 6
    IdRef:x
  atan2 7
    IdRef:y IdRef:x
  atanh 8
    IdRef:x
  atanpi 9
    IdRef:x
  atan2pi 10
    IdRef:y IdRef:x
  cbrt 11
    IdRef:x
  ceil 12
    IdRef:x
  copysign 13
    IdRef:x IdRef:y
  cos 14
    IdRef:x
  cosh 15
    IdRef:x
  cospi 16
    IdRef:x
  erfc 17
    IdRef:x
  erf 18
    IdRef:x
  exp 19
    IdRef:x
  exp2 20
    IdRef:x
  exp10 21
    IdRef:x
  expm1 22
    IdRef:x
  fabs 23
    IdRef:x
  fdim 24
    IdRef:x IdRef:y
  floor 25
    IdRef:x
  fma 26
    IdRef:a IdRef:b IdRef:c
  fmax 27
    IdRef:x IdRef:y
  fmin 28
    IdRef:x IdRef:y
  fmod 29
    IdRef:x IdRef:y
  fract 30
    IdRef:x IdRef:ptr
  frexp 31
    IdRef:x IdRef:exp
  hypot 32
    IdRef:x IdRef:y
  ilogb 33
    IdRef:x
  ldexp 34
    IdRef:x IdRef:k
  lgamma 35
    IdRef:x
  lgamma_r 36
    IdRef:x IdRef:signp
  log 37
    IdRef:x
  log2 38
    IdRef:x
  log10 39
    IdRef:x
  log1p 40
    IdRef:x
  logb 41
    IdRef:x
  mad 42
    IdRef:a IdRef:b IdRef:c
  maxmag 43
    IdRef:x IdRef:y
  minmag 44
    IdRef:x IdRef:y
  modf 45
    IdRef:x IdRef:iptr
  nan 46
    IdRef:nancode
  nextafter 47
    IdRef:x IdRef:y
  pow 48
    IdRef:x IdRef:y
  pown 49
    IdRef:x IdRef:y
  powr 50
    IdRef:x IdRef:y
  remainder 51
    IdRef:x IdRef:y
  remquo 52
    IdRef:x IdRef:y IdRef:quo
  rint 53
    IdRef:x
  rootn 54
    IdRef:x IdRef:y
  round 55
    IdRef:x
  rsqrt 56
    IdRef:x
  sin 57
    IdRef:x
  sincos 58
    IdRef:x IdRef:cosval
  sinh 59
    IdRef:x
  sinpi 60
    IdRef:x
  sqrt 61
    IdRef:x
  tan 62
    IdRef:x
  tanh 63
    IdRef:x
  tanpi 64
    IdRef:x
  tgamma 65
    IdRef:x
  trunc 66
    IdRef:x
  half_cos 67
    IdRef:x
  half_divide 68
    IdRef:x IdRef:y
  half_exp 69
    IdRef:x
  half_exp2 70
    IdRef:x
  half_exp10 71
    IdRef:x
  half_log 72
    IdRef:x
  half_log2 73
    IdRef:x
  half_log10 74
    IdRef:x
  half_powr 75
    IdRef:x IdRef:y
  half_recip 76
    IdRef:x
  half_rsqrt 77
    IdRef:x
  half_sin 78
    IdRef:x
  half_sqrt 79
    IdRef:x
  half_tan 80
    IdRef:x
  native_cos 81
    IdRef:x
  native_divide 82
    IdRef:x IdRef:y
  native_exp 83
    IdRef:x
  native_exp2 84
    IdRef:x
  native_exp10 85
    IdRef:x
  native_log 86
    IdRef:x
  native_log2 87
    IdRef:x
  native_log10 88
    IdRef:x
  native_powr 89
    IdRef:x IdRef:y
  native_recip 90
    IdRef:x
  native_rsqrt 91
    IdRef:x
  native_sin 92
    IdRef:x
  native_sqrt 93
    IdRef:x
  native_tan 94
    IdRef:x
  fclamp 95
    IdRef:x IdRef:minval IdRef:maxval
  degrees 96
    IdRef:radians
  fmax_common 97
    IdRef:x IdRef:y
  fmin_common 98
    IdRef:x IdRef:y
  mix 99
    IdRef:x IdRef:y IdRef:a
  radians 100
    IdRef:degrees
  step 101
    IdRef:edge IdRef:x
  smoothstep 102
    IdRef:edge0 IdRef:edge1 IdRef:x
  sign 103
    IdRef:x
  cross 104
    IdRef:p0 IdRef:p1
  distance 105
    IdRef:p0 IdRef:p1
  length 106
    IdRef:p
  normalize 107
    IdRef:p
  fast_distance 108
    IdRef:p0 IdRef:p1
  fast_length 109
    IdRef:p
  fast_normalize 110
    IdRef:p
  s_abs 141
    IdRef:x
  s_abs_diff 142
    IdRef:x IdRef:y
  s_add_sat 143
    IdRef:x IdRef:y
  u_add_sat 144
    IdRef:x IdRef:y
  s_hadd 145
    IdRef:x IdRef:y
  u_hadd 146
    IdRef:x IdRef:y
  s_rhadd 147
    IdRef:x IdRef:y
  u_rhadd 148
    IdRef:x IdRef:y
  s_clamp 149
    IdRef:x IdRef:minval IdRef:maxval
  u_clamp 150
    IdRef:x IdRef:minval IdRef:maxval
  clz 151
    IdRef:x
  ctz 152
    IdRef:x
  s_mad_hi 153
    IdRef:a IdRef:b IdRef:c
  u_mad_sat 154
    IdRef:x IdRef:y IdRef:z
  s_mad_sat 155
    IdRef:x IdRef:y IdRef:z
  s_max 156
    IdRef:x IdRef:y
  u_max 157
    IdRef:x IdRef:y
  s_min 158
    IdRef:x IdRef:y
  u_min 159
    IdRef:x IdRef:y
  s_mul_hi 160
    IdRef:x IdRef:y
  rotate 161
    IdRef:v IdRef:i
  s_sub_sat 162
    IdRef:x IdRef:y
  u_sub_sat 163
    IdRef:x IdRef:y
  u_upsample 164
    IdRef:hi IdRef:lo
  s_upsample 165
    IdRef:hi IdRef:lo
  popcount 166
    IdRef:x
  s_mad24 167
    IdRef:x IdRef:y IdRef:z
  u_mad24 168
    IdRef:x IdRef:y IdRef:z
  s_mul24 169
    IdRef:x IdRef:y
  u_mul24 170
    IdRef:x IdRef:y
  vloadn 171
    IdRef:offset IdRef:p LiteralInteger:n
  vstoren 172
    IdRef:data IdRef:offset IdRef:p
  vload_half 173
    IdRef:offset IdRef:p
  vload_halfn 174
    IdRef:offset IdRef:p LiteralInteger:n
  vstore_half 175
    IdRef:data IdRef:offset IdRef:p
  vstore_half_r 176
    IdRef:data IdRef:offset IdRef:p FPRoundingMode:mode
  vstore_halfn 177
    IdRef:data IdRef:offset IdRef:p
  vstore_halfn_r 178
    IdRef:data IdRef:offset IdRef:p FPRoundingMode:mode
  vloada_halfn 179
    IdRef:offset IdRef:p LiteralInteger:n
  vstorea_halfn 180
    IdRef:data IdRef:offset IdRef:p
  vstorea_halfn_r 181
    IdRef:data IdRef:offset IdRef:p FPRoundingMode:mode
  shuffle 182
    IdRef:x IdRef:"shuffle mask"
  shuffle2 183
    IdRef:x IdRef:y IdRef:"shuffle mask"
  printf 184
    IdRef:format IdRef*:"additional arguments"
  prefetch 185
    IdRef:ptr IdRef:"num elements"
  bitselect 186
    IdRef:a IdRef:b IdRef:c
  select 187
    IdRef:a IdRef:b IdRef:c
  u_abs 201
    IdRef:x
  u_abs_diff 202
    IdRef:x IdRef:y
  u_mul_hi 203
    IdRef:x IdRef:y
  u_mad_hi 204
    IdRef:a IdRef:b IdRef:c

set spv-amd-gcn-shader version=0 revision=2
  CubeFaceIndexAMD 1 extensions=SPV_AMD_gcn_shader
    IdRef:P
  CubeFaceCoordAMD 2 extensions=SPV_AMD_gcn_shader
    IdRef:P
  TimeAMD 3 extensions=SPV_AMD_gcn_shader

set spv-amd-shader-ballot version=0 revision=5
  SwizzleInvocationsAMD 1 extensions=SPV_AMD_shader_ballot
    IdRef:data IdRef:offset
  SwizzleInvocationsMaskedAMD 2 extensions=SPV_AMD_shader_ballot
    IdRef:data IdRef:mask
  WriteInvocationAMD 3 extensions=SPV_AMD_shader_ballot
    IdRef:inputValue IdRef:writeValue IdRef:invocationIndex
  MbcntAMD 4 extensions=SPV_AMD_shader_ballot
    IdRef:mask

set spv-amd-shader-explicit-vertex-parameter version=0 revision=4
  InterpolateAtVertexAMD 1 extensions=SPV_AMD_shader_explicit_vertex_parameter
    IdRef:interpolant IdRef:vertexIdx

set spv-amd-shader-trinary-minmax version=0 revision=4
  FMin3AMD 1 extensions=SPV_AMD_shader_trinary_minmax
    IdRef:x IdRef:y IdRef:z
  UMin3AMD 2 extensions=SPV_AMD_shader_trinary_minmax
    IdRef:x IdRef:y IdRef:z
  SMin3AMD 3 extensions=SPV_AMD_shader_trinary_minmax
    IdRef:x IdRef:y IdRef:z
  FMax3AMD 4 extensions=SPV_AMD_shader_trinary_minmax
    IdRef:x IdRef:y IdRef:z
  UMax3AMD 5 extensions=SPV_AMD_shader_trinary_minmax
    IdRef:x IdRef:y IdRef:z
  SMax3AMD 6 extensions=SPV_AMD_shader_trinary_minmax
    IdRef:x IdRef:y IdRef:z
  FMid3AMD 7 extensions=SPV_AMD_shader_trinary_minmax
    IdRef:x IdRef:y IdRef:z
  UMid3AMD 8 extensions=SPV_AMD_shader_trinary_minmax
    IdRef:x IdRef:y IdRef:z
  SMid3AMD 9 extensions=SPV_AMD_shader_trinary_minmax
    IdRef:x IdRef:y IdRef:z

set tosa.001000.1 version=1000001 revision=1
  ARGMAX 0
    IdRef:axis IdRef:nan_mode IdRef:input
  AVG_POOL2D 1
    IdRef:kernel IdRef:stride IdRef:pad IdRef:acc_type IdRef:input IdRef:input_zp IdRef:output_zp
  CONV2D 2
    IdRef:pad IdRef:stride IdRef:dilation IdRef:acc_type IdRef:local_bound IdRef:input IdRef:weight IdRef:bias IdRef:input_zp IdRef:weight_zp
  CONV3D 3
    IdRef:pad IdRef:stride IdRef:dilation IdRef:acc_type IdRef:local_bound IdRef:input IdRef:weight IdRef:bias IdRef:input_zp IdRef:weight_zp
  DEPTHWISE_CONV2D 4
    IdRef:pad IdRef:stride IdRef:dilation IdRef:acc_type IdRef:local_bound IdRef:input IdRef:weight IdRef:bias IdRef:input_zp IdRef:weight_zp
  FFT2D 5
    IdRef:inverse IdRef:local_bound IdRef:input_real IdRef:input_imag
  MATMUL 6
    IdRef:A IdRef:B IdRef:A_zp IdRef:B_zp
  MAX_POOL2D 7
    IdRef:kernel IdRef:stride IdRef:pad IdRef:nan_mode IdRef:input
  RFFT2D 8
    IdRef:local_bound IdRef:input_real
  TRANSPOSE_CONV2D 9
    IdRef:out_pad IdRef:stride IdRef:acc_type IdRef:local_bound IdRef:input IdRef:weight IdRef:bias IdRef:input_zp IdRef:weight_zp
  CLAMP 10
    IdRef:min_val IdRef:max_val IdRef:nan_mode IdRef:input
  ERF 11
    IdRef:input
  SIGMOID 12
    IdRef:input
  TANH 13
    IdRef:input
  ADD 14
    IdRef:input1 IdRef:input2
  ARITHMETIC_RIGHT_SHIFT 15
    IdRef:round IdRef:input1 IdRef:input2
  BITWISE_AND 16
    IdRef:input1 IdRef:input2
  BITWISE_OR 17
    IdRef:input1 IdRef:input2
  BITWISE_XOR 18
    IdRef:input1 IdRef:input2
  INTDIV 19
    IdRef:input1 IdRef:input2
  LOGICAL_AND 20
    IdRef:input1 IdRef:input2
  LOGICAL_LEFT_SHIFT 21
    IdRef:input1 IdRef:input2
  LOGICAL_RIGHT_SHIFT 22
    IdRef:input1 IdRef:input2
  LOGICAL_OR 23
    IdRef:input1 IdRef:input2
  LOGICAL_XOR 24
    IdRef:input1 IdRef:input2
  MAXIMUM 25
    IdRef:nan_mode IdRef:input1 IdRef:input2
  MINIMUM 26
    IdRef:nan_mode IdRef:input1 IdRef:input2
  MUL 27
    IdRef:input1 IdRef:input2 IdRef:shift
  POW 28
    IdRef:input1 IdRef:input2
  SUB 29
    IdRef:input1 IdRef:input2
  TABLE 30
    IdRef:input1 IdRef:table
  ABS 31
    IdRef:input1
  BITWISE_NOT 32
    IdRef:input1
  CEIL 33
    IdRef:input1
  CLZ 34
    IdRef:input1
  COS 35
    IdRef:input1
  EXP 36
    IdRef:input1
  FLOOR 37
    IdRef:input1
  LOG 38
    IdRef:input1
  LOGICAL_NOT 39
    IdRef:input1
  NEGATE 40
    IdRef:input1 IdRef:input1_zp IdRef:output_zp
  RECIPROCAL 41
    IdRef:input1
  RSQRT 42
    IdRef:input1
  SIN 43
    IdRef:input1
  SELECT 44
    IdRef:input1 IdRef:input2 IdRef:input3
  EQUAL 45
    IdRef:input1 IdRef:input2
  GREATER 46
    IdRef:input1 IdRef:input2
  GREATER_EQUAL 47
    IdRef:input1 IdRef:input2
  REDUCE_ALL 48
    IdRef:axis IdRef:input
  REDUCE_ANY 49
    IdRef:axis IdRef:input
  REDUCE_MAX 50
    IdRef:axis IdRef:nan_mode IdRef:input
  REDUCE_MIN 51
    IdRef:axis IdRef:nan_mode IdRef:input
  REDUCE_PRODUCT 52
    IdRef:axis IdRef:input
  REDUCE_SUM 53
    IdRef:axis IdRef:input
  CONCAT 54
    IdRef:axis IdRef*:input1
  PAD 55
    IdRef:input1 IdRef:padding IdRef:pad_const
  RESHAPE 56
    IdRef:input1 IdRef:shape
  REVERSE 57
    IdRef:axis IdRef:input1
  SLICE 58
    IdRef:input1 IdRef:start IdRef:size
  TILE 59
    IdRef:input1 IdRef:multiples
  TRANSPOSE 60
    IdRef:perms IdRef:input1
  GATHER 61
    IdRef:values IdRef:indices
  SCATTER 62
    IdRef:values_in IdRef:indices IdRef:input
  RESIZE 63
    IdRef:mode IdRef:input IdRef:scale IdRef:offset IdRef:border
  CAST 64
    IdRef:input
  RESCALE 65
    IdRef:scale32 IdRef:rounding_mode IdRef:per_channel IdRef:input_unsigned IdRef:output_unsigned IdRef:input IdRef:multiplier IdRef:shift IdRef:input_zp IdRef:output_zp
