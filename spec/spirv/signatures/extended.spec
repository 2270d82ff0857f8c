# Extended instruction sets. The form of a row is explained in arithmetic.spec.

glsl set=Glsl
  Round RoundEven Trunc FAbs FSign Floor Ceil Fract Sqrt InverseSqrt FMin FMax FClamp FMix Step SmoothStep Fma Normalize \
      FaceForward Reflect NMin NMax NClamp : =$r... -> ieee[1,v]
  Radians Degrees Sin* Cos* Tan* Asin* Acos* Atan* Exp Exp2 Log Log2 Pow : =$r... -> ieee16/32[1,v]
  SAbs SSign UMin SMin UMax SMax UClamp SClamp Find* : int[1,v]&dim=$r&width=$r... -> int[1,v]
  Find*Msb : -> width=32
  Determinant : TypeMatrix&rows=$0.columns&component=$r -> ieee
  MatrixInverse : =$r -> TypeMatrix&rows=$r.columns
  Modf : =$r any-pointer&pointee=$r -> ieee[1,v]
  ModfStruct : =$r.first -> TypeStruct&members=2&first.ieee[1,v]&second=$r.first
  Frexp : =$r any-pointer&pointee.int16/32[1,v]&pointee.width=32|ext:SPV_AMD_gpu_shader_int16&pointee.dim=$r -> ieee[1,v]
  FrexpStruct : =$r.first \
      -> TypeStruct&members=2&first.ieee[1,v]&second.int16/32[1,v]&second.width=32|ext:SPV_AMD_gpu_shader_int16&second.dim=$r.first
  Ldexp : =$r int[1,v]&dim=$r -> ieee[1,v]
  Pack*4x8 : float32[4] -> int32
  Pack*2x16 : float32[2] -> int32
  PackDouble2x32 : int32[2] -> float64
  Unpack*4x8 : int32 -> float32[4]
  Unpack*2x16 : int32 -> float32[2]
  UnpackDouble2x32 : float64 -> int32[2]
  Length Distance : float[1,v]&component=$r&dim=$0... -> ieee
  Cross : =$r =$r -> ieee[3]
  Refract : =$r =$r ieee -> ieee[1,v]
  Interpolate* : -> ieee16/32[1,v]&width=32|ext:SPV_AMD_gpu_shader_half_float&cap:InterpolationFunction
  InterpolateAtSample : _ int32
  InterpolateAtOffset : _ ieee16/32[2]&width=32|ext:SPV_AMD_gpu_shader_half_float

opencl set=OpenCl
  acos* asin* atan* cbrt ceil copysign cos* erf* exp* fabs fdim floor fma fmax fmin fmod hypot lgamma log* mad maxmag minmag \
      nextafter pow powr remainder rint round rsqrt sin sinh sinpi sqrt tan* tgamma trunc half_* native_* fclamp degrees \
      fmax_common fmin_common mix radians step smoothstep sign : =$r... -> ieee[1,2,3,4,8,16]
  fract modf sincos : =$r writable-storage&pointee=$r|untyped -> ieee[1,2,3,4,8,16]
  frexp lgamma_r : =$r writable-storage&pointee.int32[1,v]|untyped&pointee.dim=$r|untyped -> ieee[1,2,3,4,8,16]
  remquo : =$r =$r writable-storage&pointee.int32[1,v]|untyped&pointee.dim=$r|untyped -> ieee[1,2,3,4,8,16]
  ilogb : ieee[1,v]&dim=$r -> int32[1,2,3,4,8,16]
  ldexp pown rootn : =$r int32[1,v]&dim=$r -> ieee[1,2,3,4,8,16]
  nan : int[1,v]&dim=$r&width=$r -> ieee[1,2,3,4,8,16]
  s_* u_* -*_upsample clz ctz rotate popcount : =$r... -> int[1,2,3,4,8,16]
  *_mad24 *_mul24 : -> width=32
  *_upsample : dim=$r&width=8|!$r.width=16&width=16|!$r.width=32&width=32|!$r.width=64 =$0 -> int16/32/64[1,2,3,4,8,16]
  cross : =$r =$r -> ieee[3,4]
  *distance *length : float[1,2,3,4]&component=$r&=$0... -> ieee
  *normalize : =$r -> ieee[1,2,3,4]
  bitselect : =$r... -> int+ieee[1,2,3,4,8,16]
  select : =$r =$r int[1,v]&dim=$r&width=$r -> int+ieee[1,2,3,4,8,16]
  vloadn : size readable-storage&pointee=$r.component -> int+ieee[2,3,4,8,16]&dim=$2.literal
  vstoren : int+ieee[2,3,4,8,16] size writable-storage&pointee=$0.component -> TypeVoid
  vload_half* vloada_half* : size readable-storage&pointee.float16|untyped
  vload_half : -> ieee
  vload*_halfn : -> ieee[2,3,4,8,16]&dim=$2.literal
  vstore_half* vstorea_half* : _ size writable-storage&pointee.float16|untyped -> TypeVoid
  vstore_half vstore_half_r : float32/64
  vstore*_halfn vstore*_halfn_r : float32/64[2,3,4,8,16]
  shuffle* : int+float[2,4,8,16]&component=$r.component -> int+ieee[2,4,8,16]
    y : =$0
    "shuffle mask" : int[v]&dim=$r&width=$r
  printf : readable-storage&in:UniformConstant|ext:SPV_EXT_relaxed_printf_string_address_space -> int32
  printf : pointee.int8|pointee.TypeArray|untyped&pointee.int8|pointee.element.int8|untyped
  prefetch : in:CrossWorkgroup&pointee.int+float[1,2,3,4,8,16] size -> TypeVoid

debug-info set=OpenClDebugInfo,ShaderDebugInfo
  * : -> TypeVoid
  * -DebugTypePtrToMember -DebugTypeTemplateTemplateParameter -DebugTypeTemplateParameterPack -DebugInlinedVariable \
      -DebugLexicalBlockDiscriminator -DebugMacro* -DebugImportedEntity -DebugModuleINTEL :
    Name "Linkage Name" File Text Identifier Path "Compiler Signature" "Command-line Arguments" : string
    Source : calls:DebugSource
    Version "DWARF Version" Language Encoding FPEncoding "Storage Class" "Type Qualifier" OpCode "Arg Number" : number
    Line Column "Scope Line" "Line Start" "Line End" "Column Start" "Column End" : number
    "Inlined At" Inlined : calls:DebugInlinedAt
    "Local Variable" : calls:DebugLocalVariable
    Expression : calls:DebugExpression
    Declaration : calls:DebugFunctionDeclaration
    "Static Member Declaration" : calls:DebugTypeMember
    "Compilation Unit" : calls:DebugCompilationUnit
  * -DebugGlobalVariable :
    Flags : number
  DebugTypedef DebugTypeEnum DebugTypeComposite Debug*Variable DebugFunction DebugFunctionDeclaration DebugLexicalBlock \
      DebugScope DebugInlinedAt :
    Parent Scope : lexical-scope
  DebugTypeBasic : _ is:Constant
  DebugTypePointer DebugTypeQualifier DebugTypeArray : debug-type
  DebugTypedef DebugTypeVector DebugTypeVectorIdEXT DebugTypeCooperativeMatrixKHR :
    "Base Type" "Component Type" : calls:DebugTypeBasic
  DebugTypeVector : _ number&value:1..4
  DebugTypeMatrix : calls:DebugTypeVector number&value:1..4
  DebugTypeVectorIdEXT DebugTypeCooperativeMatrixKHR : revision:101 uint32&is:Constant/SpecConstant/SpecConstantOp...
  DebugTypeFunction : _ is:TypeVoid|debug-type|template-parameter debug-type|template-parameter
  DebugTypeEnum : _ debug-type
    Size : is:Constant&int&value:1..
  DebugTypeComposite :
    Size : is:Constant|no-info
    Members : calls:DebugTypeMember/DebugFunction/DebugTypeInheritance
  DebugTypeMember DebugTypeInheritance :
    Type : debug-type|template-parameter
    Child Parent : calls:DebugTypeComposite
    Offset Size Value : is:Constant
  DebugTypeTemplate : calls:DebugTypeComposite/DebugFunction template-parameter
  DebugTypeTemplateParameter : _ debug-type is:Constant|no-info
  DebugFunction DebugFunctionDeclaration : _ calls:DebugTypeFunction
    Function : is:Function|no-info
  DebugFunctionDefinition : calls:DebugFunction is:Function
  DebugEntryPoint : calls:DebugFunction
  DebugGlobalVariable : _ debug-type
    Variable : is:Variable/ConstantTrue/ConstantFalse/Constant/ConstantComposite/ConstantSampler/ConstantNull/SpecConstantTrue/SpecConstantFalse/SpecConstant/SpecConstantComposite/SpecConstantOp|no-info
  DebugLocalVariable : _ debug-type|template-parameter
  DebugDeclare : _ is:Variable/FunctionParameter _ !type&int
  DebugValue : _ _ _ is:Constant|calls:DebugLocalVariable/DebugGlobalVariable&int|!is:Constant
  DebugOperation : _ number
  DebugExpression : calls:DebugOperation

debug-info set=GraphDebugInfo
  * : -> TypeVoid
    Name : string
    Graph : is:GraphARM
    DebugGraph : calls:DebugGraph
    Index : number

debug-info set=DebugPrintf
  DebugPrintf : string -> TypeVoid

reflection set=ClspvReflection
  * : -> TypeVoid
  * -Kernel -NormalizedSamplerMaskPushConstant -WorkgroupVariableSize :
    Decl Kernel : calls:Kernel
    ArgInfo : calls:ArgumentInfo
    Name "Type Name" Data FormatString : string
    Ordinal DescriptorSet Binding Offset Size SpecId ElemSize X Y Z Dim Mask ObjectOffset PointerOffset PointerSize : number
    "Address Qualifier" "Access Qualifier" "Type Qualifier" PrintfID ArgumentSizes BufferSize : number
  Kernel : is:Function string revision:5&number number string
  SpecConstantSubgroupMaxSize : revision:2
  ArgumentPointer* ProgramScopeVariablesStorageBuffer ProgramScopeVariablePointerRelocation ImageArgumentInfo* : revision:3
  Argument*TexelBuffer : revision:4
  ConstantDataPointerPushConstant ProgramScopeVariablePointerPushConstant Printf* : revision:5
