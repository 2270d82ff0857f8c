# Facts from the Khronos Group's SPIRV-Headers, written by `cargo xtask import`. Do not edit.
# An indented row lists operands as KIND, KIND? (optional) or KIND* (any number), then :NAME.

Nop 0 class=Miscellaneous since=1.0
Undef 1 class=Miscellaneous since=1.0
  IdResultType IdResult
SourceContinued 2 class=Debug since=1.0
  LiteralString:"Continued Source"
Source 3 class=Debug since=1.0
  SourceLanguage LiteralInteger:Version IdRef?:File LiteralString?:Source
SourceExtension 4 class=Debug since=1.0
  LiteralString:Extension
Name 5 class=Debug since=1.0
  IdRef:Target LiteralString:Name
MemberName 6 class=Debug since=1.0
  IdRef:Type LiteralInteger:Member LiteralString:Name
String 7 class=Debug since=1.0
  IdResult LiteralString:String
Line 8 class=Debug since=1.0
  IdRef:File LiteralInteger:Line LiteralInteger:Column
Extension 10 class=Extension since=1.0
  LiteralString:Name
ExtInstImport 11 class=Extension since=1.0
  IdResult LiteralString:Name
ExtInst 12 class=Extension since=1.0
  IdResultType IdResult IdRef:Set LiteralExtInstInteger:Instruction IdRef*:Operand
MemoryModel 14 class=Mode-Setting since=1.0
  AddressingModel MemoryModel
EntryPoint 15 class=Mode-Setting since=1.0
  ExecutionModel IdRef:"Entry Point" LiteralString:Name IdRef*:Interface
ExecutionMode 16 class=Mode-Setting since=1.0
  IdRef:"Entry Point" ExecutionMode:Mode
Capability 17 class=Mode-Setting since=1.0
  Capability:Capability
TypeVoid 19 class=Type-Declaration since=1.0
  IdResult
TypeBool 20 class=Type-Declaration since=1.0
  IdResult
TypeInt 21 class=Type-Declaration since=1.0
  IdResult LiteralInteger:Width LiteralInteger:Signedness
TypeFloat 22 class=Type-Declaration since=1.0
  IdResult LiteralInteger:Width FPEncoding?:"Floating Point Encoding"
TypeVector 23 class=Type-Declaration since=1.0
  IdResult IdRef:"Component Type" LiteralInteger:"Component Count"
TypeMatrix 24 class=Type-Declaration since=1.0 capabilities=Matrix
  IdResult IdRef:"Column Type" LiteralInteger:"Column Count"
TypeImage 25 class=Type-Declaration since=1.0
  IdResult IdRef:"Sampled Type" Dim LiteralInteger:Depth LiteralInteger:Arrayed LiteralInteger:MS LiteralInteger:Sampled ImageFormat AccessQualifier?
TypeSampler 26 class=Type-Declaration since=1.0
  IdResult
TypeSampledImage 27 class=Type-Declaration since=1.0
  IdResult IdRef:"Image Type"
TypeArray 28 class=Type-Declaration since=1.0
  IdResult IdRef:"Element Type" IdRef:Length
TypeRuntimeArray 29 class=Type-Declaration since=1.0 capabilities=Shader
  IdResult IdRef:"Element Type"
TypeStruct 30 class=Type-Declaration since=1.0
  IdResult IdRef*:"Member type"
TypeOpaque 31 class=Type-Declaration since=1.0 capabilities=Kernel
  IdResult LiteralString:"The name of the opaque type."
TypePointer 32 class=Type-Declaration since=1.0
  IdResult StorageClass IdRef:Type
TypeFunction 33 class=Type-Declaration since=1.0
  IdResult IdRef:"Return Type" IdRef*:"Parameter Type"
TypeEvent 34 class=Type-Declaration since=1.0 capabilities=Kernel
  IdResult
TypeDeviceEvent 35 class=Type-Declaration since=1.0 capabilities=DeviceEnqueue
  IdResult
TypeReserveId 36 class=Type-Declaration since=1.0 capabilities=Pipes
  IdResult
TypeQueue 37 class=Type-Declaration since=1.0 capabilities=DeviceEnqueue
  IdResult
TypePipe 38 class=Type-Declaration since=1.0 capabilities=Pipes
  IdResult AccessQualifier:Qualifier
TypeForwardPointer 39 class=Type-Declaration since=1.0 capabilities=Addresses,PhysicalStorageBufferAddresses
  IdRef:"Pointer Type" StorageClass
ConstantTrue 41 class=Constant-Creation since=1.0
  IdResultType IdResult
ConstantFalse 42 class=Constant-Creation since=1.0
  IdResultType IdResult
Constant 43 class=Constant-Creation since=1.0
  IdResultType IdResult LiteralContextDependentNumber:Value
ConstantComposite 44 class=Constant-Creation since=1.0
  IdResultType IdResult IdRef*:Constituents
ConstantSampler 45 class=Constant-Creation since=1.0 capabilities=LiteralSampler
  IdResultType IdResult SamplerAddressingMode LiteralInteger:Param SamplerFilterMode
ConstantNull 46 class=Constant-Creation since=1.0
  IdResultType IdResult
SpecConstantTrue 48 class=Constant-Creation since=1.0
  IdResultType IdResult
SpecConstantFalse 49 class=Constant-Creation since=1.0
  IdResultType IdResult
SpecConstant 50 class=Constant-Creation since=1.0
  IdResultType IdResult LiteralContextDependentNumber:Value
SpecConstantComposite 51 class=Constant-Creation since=1.0
  IdResultType IdResult IdRef*:Constituents
SpecConstantOp 52 class=Constant-Creation since=1.0
  IdResultType IdResult LiteralSpecConstantOpInteger:Opcode
Function 54 class=Function since=1.0
  IdResultType IdResult FunctionControl IdRef:"Function Type"
FunctionParameter 55 class=Function since=1.0
  IdResultType IdResult
FunctionEnd 56 class=Function since=1.0
FunctionCall 57 class=Function since=1.0
  IdResultType IdResult IdRef:Function IdRef*:Argument
Variable 59 class=Memory since=1.0
  IdResultType IdResult StorageClass IdRef?:Initializer
ImageTexelPointer 60 class=Memory since=1.0
  IdResultType IdResult IdRef:Image IdRef:Coordinate IdRef:Sample
Load 61 class=Memory since=1.0
  IdResultType IdResult IdRef:Pointer MemoryAccess?
Store 62 class=Memory since=1.0
  IdRef:Pointer IdRef:Object MemoryAccess?
CopyMemory 63 class=Memory since=1.0
  IdRef:Target IdRef:Source MemoryAccess? MemoryAccess?
CopyMemorySized 64 class=Memory since=1.0 capabilities=Addresses,UntypedPointersKHR
  IdRef:Target IdRef:Source IdRef:Size MemoryAccess? MemoryAccess?
AccessChain 65 class=Memory since=1.0
  IdResultType IdResult IdRef:Base IdRef*:Indexes
InBoundsAccessChain 66 class=Memory since=1.0
  IdResultType IdResult IdRef:Base IdRef*:Indexes
PtrAccessChain 67 class=Memory since=1.0 capabilities=Addresses,VariablePointers,VariablePointersStorageBuffer,PhysicalStorageBufferAddresses
  IdResultType IdResult IdRef:Base IdRef:Element IdRef*:Indexes
ArrayLength 68 class=Memory since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:Structure LiteralInteger:"Array member"
GenericPtrMemSemantics 69 class=Memory since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:Pointer
InBoundsPtrAccessChain 70 class=Memory since=1.0 capabilities=Addresses
  IdResultType IdResult IdRef:Base IdRef:Element IdRef*:Indexes
Decorate 71 class=Annotation since=1.0
  IdRef:Target Decoration
MemberDecorate 72 class=Annotation since=1.0
  IdRef:"Structure Type" LiteralInteger:Member Decoration
DecorationGroup 73 class=Annotation since=1.0
  IdResult
GroupDecorate 74 class=Annotation since=1.0
  IdRef:"Decoration Group" IdRef*:Targets
GroupMemberDecorate 75 class=Annotation since=1.0
  IdRef:"Decoration Group" PairIdRefLiteralInteger*:Targets
VectorExtractDynamic 77 class=Composite since=1.0
  IdResultType IdResult IdRef:Vector IdRef:Index
VectorInsertDynamic 78 class=Composite since=1.0
  IdResultType IdResult IdRef:Vector IdRef:Component IdRef:Index
VectorShuffle 79 class=Composite since=1.0
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2" LiteralInteger*:Components
CompositeConstruct 80 class=Composite since=1.0
  IdResultType IdResult IdRef*:Constituents
CompositeExtract 81 class=Composite since=1.0
  IdResultType IdResult IdRef:Composite LiteralInteger*:Indexes
CompositeInsert 82 class=Composite since=1.0
  IdResultType IdResult IdRef:Object IdRef:Composite LiteralInteger*:Indexes
CopyObject 83 class=Composite since=1.0
  IdResultType IdResult IdRef:Operand
Transpose 84 class=Composite since=1.0 capabilities=Matrix
  IdResultType IdResult IdRef:Matrix
SampledImage 86 class=Image since=1.0
  IdResultType IdResult IdRef:Image IdRef:Sampler
ImageSampleImplicitLod 87 class=Image since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate ImageOperands?
ImageSampleExplicitLod 88 class=Image since=1.0
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate ImageOperands
ImageSampleDrefImplicitLod 89 class=Image since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Dref ImageOperands?
ImageSampleDrefExplicitLod 90 class=Image since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Dref ImageOperands
ImageSampleProjImplicitLod 91 class=Image since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate ImageOperands?
ImageSampleProjExplicitLod 92 class=Image since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate ImageOperands
ImageSampleProjDrefImplicitLod 93 class=Image since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Dref ImageOperands?
ImageSampleProjDrefExplicitLod 94 class=Image since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Dref ImageOperands
ImageFetch 95 class=Image since=1.0
  IdResultType IdResult IdRef:Image IdRef:Coordinate ImageOperands?
ImageGather 96 class=Image since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Component ImageOperands?
ImageDrefGather 97 class=Image since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Dref ImageOperands?
ImageRead 98 class=Image since=1.0
  IdResultType IdResult IdRef:Image IdRef:Coordinate ImageOperands?
ImageWrite 99 class=Image since=1.0
  IdRef:Image IdRef:Coordinate IdRef:Texel ImageOperands?
Image 100 class=Image since=1.0
  IdResultType IdResult IdRef:"Sampled Image"
ImageQueryFormat 101 class=Image since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:Image
ImageQueryOrder 102 class=Image since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:Image
ImageQuerySizeLod 103 class=Image since=1.0 capabilities=Kernel,ImageQuery
  IdResultType IdResult IdRef:Image IdRef:"Level of Detail"
ImageQuerySize 104 class=Image since=1.0 capabilities=Kernel,ImageQuery
  IdResultType IdResult IdRef:Image
ImageQueryLod 105 class=Image since=1.0 capabilities=ImageQuery
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate
ImageQueryLevels 106 class=Image since=1.0 capabilities=Kernel,ImageQuery
  IdResultType IdResult IdRef:Image
ImageQuerySamples 107 class=Image since=1.0 capabilities=Kernel,ImageQuery
  IdResultType IdResult IdRef:Image
ConvertFToU 109 class=Conversion since=1.0
  IdResultType IdResult IdRef:"Float Value"
ConvertFToS 110 class=Conversion since=1.0
  IdResultType IdResult IdRef:"Float Value"
ConvertSToF 111 class=Conversion since=1.0
  IdResultType IdResult IdRef:"Signed Value"
ConvertUToF 112 class=Conversion since=1.0
  IdResultType IdResult IdRef:"Unsigned Value"
UConvert 113 class=Conversion since=1.0
  IdResultType IdResult IdRef:"Unsigned Value"
SConvert 114 class=Conversion since=1.0
  IdResultType IdResult IdRef:"Signed Value"
FConvert 115 class=Conversion since=1.0
  IdResultType IdResult IdRef:"Float Value"
QuantizeToF16 116 class=Conversion since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:Value
ConvertPtrToU 117 class=Conversion since=1.0 capabilities=Addresses,PhysicalStorageBufferAddresses
  IdResultType IdResult IdRef:Pointer
SatConvertSToU 118 class=Conversion since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:"Signed Value"
SatConvertUToS 119 class=Conversion since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:"Unsigned Value"
ConvertUToPtr 120 class=Conversion since=1.0 capabilities=Addresses,PhysicalStorageBufferAddresses
  IdResultType IdResult IdRef:"Integer Value"
PtrCastToGeneric 121 class=Conversion since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:Pointer
GenericCastToPtr 122 class=Conversion since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:Pointer
GenericCastToPtrExplicit 123 class=Conversion since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:Pointer StorageClass:Storage
Bitcast 124 class=Conversion since=1.0
  IdResultType IdResult IdRef:Operand
SNegate 126 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:Operand
FNegate 127 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:Operand
IAdd 128 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FAdd 129 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
ISub 130 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FSub 131 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
IMul 132 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FMul 133 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
UDiv 134 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
SDiv 135 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FDiv 136 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
UMod 137 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
SRem 138 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
SMod 139 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FRem 140 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FMod 141 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
VectorTimesScalar 142 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:Vector IdRef:Scalar
MatrixTimesScalar 143 class=Arithmetic since=1.0 capabilities=Matrix
  IdResultType IdResult IdRef:Matrix IdRef:Scalar
VectorTimesMatrix 144 class=Arithmetic since=1.0 capabilities=Matrix
  IdResultType IdResult IdRef:Vector IdRef:Matrix
MatrixTimesVector 145 class=Arithmetic since=1.0 capabilities=Matrix
  IdResultType IdResult IdRef:Matrix IdRef:Vector
MatrixTimesMatrix 146 class=Arithmetic since=1.0 capabilities=Matrix
  IdResultType IdResult IdRef:LeftMatrix IdRef:RightMatrix
OuterProduct 147 class=Arithmetic since=1.0 capabilities=Matrix
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2"
Dot 148 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2"
IAddCarry 149 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
ISubBorrow 150 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
UMulExtended 151 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
SMulExtended 152 class=Arithmetic since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
Any 154 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:Vector
All 155 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:Vector
IsNan 156 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:x
IsInf 157 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:x
IsFinite 158 class=Relational_and_Logical since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:x
IsNormal 159 class=Relational_and_Logical since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:x
SignBitSet 160 class=Relational_and_Logical since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:x
LessOrGreater 161 class=Relational_and_Logical since=1.0 until=1.5 capabilities=Kernel
  IdResultType IdResult IdRef:x IdRef:y
Ordered 162 class=Relational_and_Logical since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:x IdRef:y
Unordered 163 class=Relational_and_Logical since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:x IdRef:y
LogicalEqual 164 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
LogicalNotEqual 165 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
LogicalOr 166 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
LogicalAnd 167 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
LogicalNot 168 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:Operand
Select 169 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:Condition IdRef:"Object 1" IdRef:"Object 2"
IEqual 170 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
INotEqual 171 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
UGreaterThan 172 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
SGreaterThan 173 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
UGreaterThanEqual 174 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
SGreaterThanEqual 175 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
ULessThan 176 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
SLessThan 177 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
ULessThanEqual 178 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
SLessThanEqual 179 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FOrdEqual 180 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FUnordEqual 181 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FOrdNotEqual 182 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FUnordNotEqual 183 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FOrdLessThan 184 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FUnordLessThan 185 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FOrdGreaterThan 186 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FUnordGreaterThan 187 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FOrdLessThanEqual 188 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FUnordLessThanEqual 189 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FOrdGreaterThanEqual 190 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
FUnordGreaterThanEqual 191 class=Relational_and_Logical since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
ShiftRightLogical 194 class=Bit since=1.0
  IdResultType IdResult IdRef:Base IdRef:Shift
ShiftRightArithmetic 195 class=Bit since=1.0
  IdResultType IdResult IdRef:Base IdRef:Shift
ShiftLeftLogical 196 class=Bit since=1.0
  IdResultType IdResult IdRef:Base IdRef:Shift
BitwiseOr 197 class=Bit since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
BitwiseXor 198 class=Bit since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
BitwiseAnd 199 class=Bit since=1.0
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
Not 200 class=Bit since=1.0
  IdResultType IdResult IdRef:Operand
BitFieldInsert 201 class=Bit since=1.0 capabilities=Shader,BitInstructions
  IdResultType IdResult IdRef:Base IdRef:Insert IdRef:Offset IdRef:Count
BitFieldSExtract 202 class=Bit since=1.0 capabilities=Shader,BitInstructions
  IdResultType IdResult IdRef:Base IdRef:Offset IdRef:Count
BitFieldUExtract 203 class=Bit since=1.0 capabilities=Shader,BitInstructions
  IdResultType IdResult IdRef:Base IdRef:Offset IdRef:Count
BitReverse 204 class=Bit since=1.0 capabilities=Shader,BitInstructions
  IdResultType IdResult IdRef:Base
BitCount 205 class=Bit since=1.0
  IdResultType IdResult IdRef:Base
DPdx 207 class=Derivative since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:P
DPdy 208 class=Derivative since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:P
Fwidth 209 class=Derivative since=1.0 capabilities=Shader
  IdResultType IdResult IdRef:P
DPdxFine 210 class=Derivative since=1.0 capabilities=DerivativeControl
  IdResultType IdResult IdRef:P
DPdyFine 211 class=Derivative since=1.0 capabilities=DerivativeControl
  IdResultType IdResult IdRef:P
FwidthFine 212 class=Derivative since=1.0 capabilities=DerivativeControl
  IdResultType IdResult IdRef:P
DPdxCoarse 213 class=Derivative since=1.0 capabilities=DerivativeControl
  IdResultType IdResult IdRef:P
DPdyCoarse 214 class=Derivative since=1.0 capabilities=DerivativeControl
  IdResultType IdResult IdRef:P
FwidthCoarse 215 class=Derivative since=1.0 capabilities=DerivativeControl
  IdResultType IdResult IdRef:P
EmitVertex 218 class=Primitive since=1.0 capabilities=Geometry
EndPrimitive 219 class=Primitive since=1.0 capabilities=Geometry
EmitStreamVertex 220 class=Primitive since=1.0 capabilities=GeometryStreams
  IdRef:Stream
EndStreamPrimitive 221 class=Primitive since=1.0 capabilities=GeometryStreams
  IdRef:Stream
ControlBarrier 224 class=Barrier since=1.0
  IdScope:Execution IdScope:Memory IdMemorySemantics:Semantics
MemoryBarrier 225 class=Barrier since=1.0
  IdScope:Memory IdMemorySemantics:Semantics
AtomicLoad 227 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics
AtomicStore 228 class=Atomic since=1.0
  IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicExchange 229 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicCompareExchange 230 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Equal IdMemorySemantics:Unequal IdRef:Value IdRef:Comparator
AtomicCompareExchangeWeak 231 class=Atomic since=1.0 until=1.3 capabilities=Kernel
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Equal IdMemorySemantics:Unequal IdRef:Value IdRef:Comparator
AtomicIIncrement 232 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics
AtomicIDecrement 233 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics
AtomicIAdd 234 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicISub 235 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicSMin 236 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicUMin 237 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicSMax 238 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicUMax 239 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicAnd 240 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicOr 241 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicXor 242 class=Atomic since=1.0
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
Phi 245 class=Control-Flow since=1.0
  IdResultType IdResult PairIdRefIdRef*:Variable
LoopMerge 246 class=Control-Flow since=1.0
  IdRef:"Merge Block" IdRef:"Continue Target" LoopControl
SelectionMerge 247 class=Control-Flow since=1.0
  IdRef:"Merge Block" SelectionControl
Label 248 class=Control-Flow since=1.0
  IdResult
Branch 249 class=Control-Flow since=1.0
  IdRef:"Target Label"
BranchConditional 250 class=Control-Flow since=1.0
  IdRef:Condition IdRef:"True Label" IdRef:"False Label" LiteralInteger*:"Branch weights"
Switch 251 class=Control-Flow since=1.0
  IdRef:Selector IdRef:Default PairLiteralIntegerIdRef*:Target
Kill 252 class=Control-Flow since=1.0 capabilities=Shader
Return 253 class=Control-Flow since=1.0
ReturnValue 254 class=Control-Flow since=1.0
  IdRef:Value
Unreachable 255 class=Control-Flow since=1.0
LifetimeStart 256 class=Control-Flow since=1.0 capabilities=Kernel
  IdRef:Pointer LiteralInteger:Size
LifetimeStop 257 class=Control-Flow since=1.0 capabilities=Kernel
  IdRef:Pointer LiteralInteger:Size
GroupAsyncCopy 259 class=Group since=1.0 capabilities=Kernel
  IdResultType IdResult IdScope:Execution IdRef:Destination IdRef:Source IdRef:"Num Elements" IdRef:Stride IdRef:Event
GroupWaitEvents 260 class=Group since=1.0 capabilities=Kernel
  IdScope:Execution IdRef:"Num Events" IdRef:"Events List"
GroupAll 261 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution IdRef:Predicate
GroupAny 262 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution IdRef:Predicate
GroupBroadcast 263 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution IdRef:Value IdRef:LocalId
GroupIAdd 264 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupFAdd 265 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupFMin 266 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupUMin 267 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupSMin 268 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupFMax 269 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupUMax 270 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupSMax 271 class=Group since=1.0 capabilities=Groups
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
ReadPipe 274 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdRef:Pipe IdRef:Pointer IdRef:"Packet Size" IdRef:"Packet Alignment"
WritePipe 275 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdRef:Pipe IdRef:Pointer IdRef:"Packet Size" IdRef:"Packet Alignment"
ReservedReadPipe 276 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdRef:Pipe IdRef:"Reserve Id" IdRef:Index IdRef:Pointer IdRef:"Packet Size" IdRef:"Packet Alignment"
ReservedWritePipe 277 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdRef:Pipe IdRef:"Reserve Id" IdRef:Index IdRef:Pointer IdRef:"Packet Size" IdRef:"Packet Alignment"
ReserveReadPipePackets 278 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdRef:Pipe IdRef:"Num Packets" IdRef:"Packet Size" IdRef:"Packet Alignment"
ReserveWritePipePackets 279 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdRef:Pipe IdRef:"Num Packets" IdRef:"Packet Size" IdRef:"Packet Alignment"
CommitReadPipe 280 class=Pipe since=1.0 capabilities=Pipes
  IdRef:Pipe IdRef:"Reserve Id" IdRef:"Packet Size" IdRef:"Packet Alignment"
CommitWritePipe 281 class=Pipe since=1.0 capabilities=Pipes
  IdRef:Pipe IdRef:"Reserve Id" IdRef:"Packet Size" IdRef:"Packet Alignment"
IsValidReserveId 282 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdRef:"Reserve Id"
GetNumPipePackets 283 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdRef:Pipe IdRef:"Packet Size" IdRef:"Packet Alignment"
GetMaxPipePackets 284 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdRef:Pipe IdRef:"Packet Size" IdRef:"Packet Alignment"
GroupReserveReadPipePackets 285 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdScope:Execution IdRef:Pipe IdRef:"Num Packets" IdRef:"Packet Size" IdRef:"Packet Alignment"
GroupReserveWritePipePackets 286 class=Pipe since=1.0 capabilities=Pipes
  IdResultType IdResult IdScope:Execution IdRef:Pipe IdRef:"Num Packets" IdRef:"Packet Size" IdRef:"Packet Alignment"
GroupCommitReadPipe 287 class=Pipe since=1.0 capabilities=Pipes
  IdScope:Execution IdRef:Pipe IdRef:"Reserve Id" IdRef:"Packet Size" IdRef:"Packet Alignment"
GroupCommitWritePipe 288 class=Pipe since=1.0 capabilities=Pipes
  IdScope:Execution IdRef:Pipe IdRef:"Reserve Id" IdRef:"Packet Size" IdRef:"Packet Alignment"
EnqueueMarker 291 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdResultType IdResult IdRef:Queue IdRef:"Num Events" IdRef:"Wait Events" IdRef:"Ret Event"
EnqueueKernel 292 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdResultType IdResult IdRef:Queue IdRef:Flags IdRef:"ND Range" IdRef:"Num Events" IdRef:"Wait Events" IdRef:"Ret Event" IdRef:Invoke IdRef:Param IdRef:"Param Size" IdRef:"Param Align" IdRef*:"Local Size"
GetKernelNDrangeSubGroupCount 293 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdResultType IdResult IdRef:"ND Range" IdRef:Invoke IdRef:Param IdRef:"Param Size" IdRef:"Param Align"
GetKernelNDrangeMaxSubGroupSize 294 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdResultType IdResult IdRef:"ND Range" IdRef:Invoke IdRef:Param IdRef:"Param Size" IdRef:"Param Align"
GetKernelWorkGroupSize 295 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdResultType IdResult IdRef:Invoke IdRef:Param IdRef:"Param Size" IdRef:"Param Align"
GetKernelPreferredWorkGroupSizeMultiple 296 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdResultType IdResult IdRef:Invoke IdRef:Param IdRef:"Param Size" IdRef:"Param Align"
RetainEvent 297 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdRef:Event
ReleaseEvent 298 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdRef:Event
CreateUserEvent 299 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdResultType IdResult
IsValidEvent 300 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdResultType IdResult IdRef:Event
SetUserEventStatus 301 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdRef:Event IdRef:Status
CaptureEventProfilingInfo 302 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdRef:Event IdRef:"Profiling Info" IdRef:Value
GetDefaultQueue 303 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdResultType IdResult
BuildNDRange 304 class=Device-Side_Enqueue since=1.0 capabilities=DeviceEnqueue
  IdResultType IdResult IdRef:GlobalWorkSize IdRef:LocalWorkSize IdRef:GlobalWorkOffset
ImageSparseSampleImplicitLod 305 class=Image since=1.0 capabilities=SparseResidency
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate ImageOperands?
ImageSparseSampleExplicitLod 306 class=Image since=1.0 capabilities=SparseResidency
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate ImageOperands
ImageSparseSampleDrefImplicitLod 307 class=Image since=1.0 capabilities=SparseResidency
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Dref ImageOperands?
ImageSparseSampleDrefExplicitLod 308 class=Image since=1.0 capabilities=SparseResidency
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Dref ImageOperands
ImageSparseSampleProjImplicitLod 309 class=Image since=never capabilities=SparseResidency
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate ImageOperands?
ImageSparseSampleProjExplicitLod 310 class=Image since=never capabilities=SparseResidency
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate ImageOperands
ImageSparseSampleProjDrefImplicitLod 311 class=Image since=never capabilities=SparseResidency
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Dref ImageOperands?
ImageSparseSampleProjDrefExplicitLod 312 class=Image since=never capabilities=SparseResidency
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Dref ImageOperands
ImageSparseFetch 313 class=Image since=1.0 capabilities=SparseResidency
  IdResultType IdResult IdRef:Image IdRef:Coordinate ImageOperands?
ImageSparseGather 314 class=Image since=1.0 capabilities=SparseResidency
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Component ImageOperands?
ImageSparseDrefGather 315 class=Image since=1.0 capabilities=SparseResidency
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Dref ImageOperands?
ImageSparseTexelsResident 316 class=Image since=1.0 capabilities=SparseResidency
  IdResultType IdResult IdRef:"Resident Code"
NoLine 317 class=Debug since=1.0
AtomicFlagTestAndSet 318 class=Atomic since=1.0 capabilities=Kernel
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics
AtomicFlagClear 319 class=Atomic since=1.0 capabilities=Kernel
  IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics
ImageSparseRead 320 class=Image since=1.0 capabilities=SparseResidency
  IdResultType IdResult IdRef:Image IdRef:Coordinate ImageOperands?
SizeOf 321 class=Miscellaneous since=1.1 capabilities=Addresses
  IdResultType IdResult IdRef:Pointer
TypePipeStorage 322 class=Type-Declaration since=1.1 capabilities=PipeStorage
  IdResult
ConstantPipeStorage 323 class=Pipe since=1.1 capabilities=PipeStorage
  IdResultType IdResult LiteralInteger:"Packet Size" LiteralInteger:"Packet Alignment" LiteralInteger:Capacity
CreatePipeFromPipeStorage 324 class=Pipe since=1.1 capabilities=PipeStorage
  IdResultType IdResult IdRef:"Pipe Storage"
GetKernelLocalSizeForSubgroupCount 325 class=Device-Side_Enqueue since=1.1 capabilities=SubgroupDispatch
  IdResultType IdResult IdRef:"Subgroup Count" IdRef:Invoke IdRef:Param IdRef:"Param Size" IdRef:"Param Align"
GetKernelMaxNumSubgroups 326 class=Device-Side_Enqueue since=1.1 capabilities=SubgroupDispatch
  IdResultType IdResult IdRef:Invoke IdRef:Param IdRef:"Param Size" IdRef:"Param Align"
TypeNamedBarrier 327 class=Type-Declaration since=1.1 capabilities=NamedBarrier
  IdResult
NamedBarrierInitialize 328 class=Barrier since=1.1 capabilities=NamedBarrier
  IdResultType IdResult IdRef:"Subgroup Count"
MemoryNamedBarrier 329 class=Barrier since=1.1 capabilities=NamedBarrier
  IdRef:"Named Barrier" IdScope:Memory IdMemorySemantics:Semantics
ModuleProcessed 330 class=Debug since=1.1
  LiteralString:Process
ExecutionModeId 331 class=Mode-Setting since=1.2
  IdRef:"Entry Point" ExecutionMode:Mode
DecorateId 332 class=Annotation since=1.2 extensions=SPV_GOOGLE_hlsl_functionality1
  IdRef:Target Decoration
GroupNonUniformElect 333 class=Non-Uniform since=1.3 capabilities=GroupNonUniform
  IdResultType IdResult IdScope:Execution
GroupNonUniformAll 334 class=Non-Uniform since=1.3 capabilities=GroupNonUniformVote
  IdResultType IdResult IdScope:Execution IdRef:Predicate
GroupNonUniformAny 335 class=Non-Uniform since=1.3 capabilities=GroupNonUniformVote
  IdResultType IdResult IdScope:Execution IdRef:Predicate
GroupNonUniformAllEqual 336 class=Non-Uniform since=1.3 capabilities=GroupNonUniformVote
  IdResultType IdResult IdScope:Execution IdRef:Value
GroupNonUniformBroadcast 337 class=Non-Uniform since=1.3 capabilities=GroupNonUniformBallot
  IdResultType IdResult IdScope:Execution IdRef:Value IdRef:"Invocation Id"
GroupNonUniformBroadcastFirst 338 class=Non-Uniform since=1.3 capabilities=GroupNonUniformBallot
  IdResultType IdResult IdScope:Execution IdRef:Value
GroupNonUniformBallot 339 class=Non-Uniform since=1.3 capabilities=GroupNonUniformBallot
  IdResultType IdResult IdScope:Execution IdRef:Predicate
GroupNonUniformInverseBallot 340 class=Non-Uniform since=1.3 capabilities=GroupNonUniformBallot
  IdResultType IdResult IdScope:Execution IdRef:Value
GroupNonUniformBallotBitExtract 341 class=Non-Uniform since=1.3 capabilities=GroupNonUniformBallot
  IdResultType IdResult IdScope:Execution IdRef:Value IdRef:Index
GroupNonUniformBallotBitCount 342 class=Non-Uniform since=1.3 capabilities=GroupNonUniformBallot
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value
GroupNonUniformBallotFindLSB 343 class=Non-Uniform since=1.3 capabilities=GroupNonUniformBallot
  IdResultType IdResult IdScope:Execution IdRef:Value
GroupNonUniformBallotFindMSB 344 class=Non-Uniform since=1.3 capabilities=GroupNonUniformBallot
  IdResultType IdResult IdScope:Execution IdRef:Value
GroupNonUniformShuffle 345 class=Non-Uniform since=1.3 capabilities=GroupNonUniformShuffle
  IdResultType IdResult IdScope:Execution IdRef:Value IdRef:"Invocation Id"
GroupNonUniformShuffleXor 346 class=Non-Uniform since=1.3 capabilities=GroupNonUniformShuffle
  IdResultType IdResult IdScope:Execution IdRef:Value IdRef:Mask
GroupNonUniformShuffleUp 347 class=Non-Uniform since=1.3 capabilities=GroupNonUniformShuffleRelative
  IdResultType IdResult IdScope:Execution IdRef:Value IdRef:Delta
GroupNonUniformShuffleDown 348 class=Non-Uniform since=1.3 capabilities=GroupNonUniformShuffleRelative
  IdResultType IdResult IdScope:Execution IdRef:Value IdRef:Delta
GroupNonUniformIAdd 349 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformFAdd 350 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformIMul 351 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformFMul 352 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformSMin 353 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformUMin 354 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformFMin 355 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformSMax 356 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformUMax 357 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformFMax 358 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformBitwiseAnd 359 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformBitwiseOr 360 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformBitwiseXor 361 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformLogicalAnd 362 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformLogicalOr 363 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformLogicalXor 364 class=Non-Uniform since=1.3 capabilities=GroupNonUniformArithmetic,GroupNonUniformClustered,GroupNonUniformPartitionedEXT
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:Value IdRef?:ClusterSize
GroupNonUniformQuadBroadcast 365 class=Non-Uniform since=1.3 capabilities=GroupNonUniformQuad
  IdResultType IdResult IdScope:Execution IdRef:Value IdRef:Index
GroupNonUniformQuadSwap 366 class=Non-Uniform since=1.3 capabilities=GroupNonUniformQuad
  IdResultType IdResult IdScope:Execution IdRef:Value IdRef:Direction
CopyLogical 400 class=Composite since=1.4
  IdResultType IdResult IdRef:Operand
PtrEqual 401 class=Memory since=1.4
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
PtrNotEqual 402 class=Memory since=1.4
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
PtrDiff 403 class=Memory since=1.4 capabilities=Addresses,VariablePointers,VariablePointersStorageBuffer
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
ColorAttachmentReadEXT 4160 class=Image since=never capabilities=TileImageColorReadAccessEXT
  IdResultType IdResult IdRef:Attachment IdRef?:Sample
DepthAttachmentReadEXT 4161 class=Image since=never capabilities=TileImageDepthReadAccessEXT
  IdResultType IdResult IdRef?:Sample
StencilAttachmentReadEXT 4162 class=Image since=never capabilities=TileImageStencilReadAccessEXT
  IdResultType IdResult IdRef?:Sample
TypeTensorARM 4163 class=Type-Declaration since=never capabilities=TensorsARM
  IdResult IdRef:"Element Type" IdRef?:Rank IdRef?:Shape
TensorReadARM 4164 class=Tensor since=never capabilities=TensorsARM
  IdResultType IdResult IdRef:Tensor IdRef:Coordinates TensorOperands?
TensorWriteARM 4165 class=Tensor since=never capabilities=TensorsARM
  IdRef:Tensor IdRef:Coordinates IdRef:Object TensorOperands?
TensorQuerySizeARM 4166 class=Tensor since=never capabilities=TensorsARM
  IdResultType IdResult IdRef:Tensor IdRef:Dimension
GraphConstantARM 4181 class=Graph since=never capabilities=GraphARM
  IdResultType IdResult LiteralInteger:GraphConstantID
GraphEntryPointARM 4182 class=Graph since=never capabilities=GraphARM
  IdRef:Graph LiteralString:Name IdRef*:Interface
GraphARM 4183 class=Graph since=never capabilities=GraphARM
  IdResultType IdResult
GraphInputARM 4184 class=Graph since=never capabilities=GraphARM
  IdResultType IdResult IdRef:InputIndex IdRef*:ElementIndex
GraphSetOutputARM 4185 class=Graph since=never capabilities=GraphARM
  IdRef:Value IdRef:OutputIndex IdRef*:ElementIndex
GraphEndARM 4186 class=Graph since=never capabilities=GraphARM
TypeGraphARM 4190 class=Type-Declaration since=never capabilities=GraphARM
  IdResult LiteralInteger:NumInputs IdRef*:InOutTypes
BitcastExtractEXT 4195 class=Conversion since=never capabilities=BitcastExtractEXT
  IdResultType IdResult IdRef:Base IdRef:Offset
TerminateInvocation 4416 class=Control-Flow since=1.6 capabilities=Shader extensions=SPV_KHR_terminate_invocation
TypeUntypedPointerKHR 4417 class=Type-Declaration since=never capabilities=UntypedPointersKHR
  IdResult StorageClass
UntypedVariableKHR 4418 class=Memory since=never capabilities=UntypedPointersKHR
  IdResultType IdResult StorageClass IdRef?:"Data Type" IdRef?:Initializer
UntypedAccessChainKHR 4419 class=Memory since=never capabilities=UntypedPointersKHR
  IdResultType IdResult IdRef:"Base Type" IdRef:Base IdRef*:Indexes
UntypedInBoundsAccessChainKHR 4420 class=Memory since=never capabilities=UntypedPointersKHR
  IdResultType IdResult IdRef:"Base Type" IdRef:Base IdRef*:Indexes
SubgroupBallotKHR 4421 class=Group since=never capabilities=SubgroupBallotKHR extensions=SPV_KHR_shader_ballot
  IdResultType IdResult IdRef:Predicate
SubgroupFirstInvocationKHR 4422 class=Group since=never capabilities=SubgroupBallotKHR extensions=SPV_KHR_shader_ballot
  IdResultType IdResult IdRef:Value
UntypedPtrAccessChainKHR 4423 class=Memory since=never capabilities=UntypedPointersKHR
  IdResultType IdResult IdRef:"Base Type" IdRef:Base IdRef:Element IdRef*:Indexes
UntypedInBoundsPtrAccessChainKHR 4424 class=Memory since=never capabilities=UntypedPointersKHR
  IdResultType IdResult IdRef:"Base Type" IdRef:Base IdRef:Element IdRef*:Indexes
UntypedArrayLengthKHR 4425 class=Memory since=never capabilities=UntypedPointersKHR
  IdResultType IdResult IdRef:Structure IdRef:Pointer LiteralInteger:"Array member"
UntypedPrefetchKHR 4426 class=Memory since=never capabilities=UntypedPointersKHR
  IdRef:"Pointer Type" IdRef:"Num Bytes" IdRef?:RW IdRef?:Locality IdRef?:"Cache Type"
FmaKHR 4427 class=Arithmetic since=never capabilities=FMAKHR
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2" IdRef:"Operand 3"
SubgroupAllKHR 4428 class=Group since=never capabilities=SubgroupVoteKHR extensions=SPV_KHR_subgroup_vote
  IdResultType IdResult IdRef:Predicate
SubgroupAnyKHR 4429 class=Group since=never capabilities=SubgroupVoteKHR extensions=SPV_KHR_subgroup_vote
  IdResultType IdResult IdRef:Predicate
SubgroupAllEqualKHR 4430 class=Group since=never capabilities=SubgroupVoteKHR extensions=SPV_KHR_subgroup_vote
  IdResultType IdResult IdRef:Predicate
GroupNonUniformRotateKHR 4431 class=Group since=never capabilities=GroupNonUniformRotateKHR
  IdResultType IdResult IdScope:Execution IdRef:Value IdRef:Delta IdRef?:ClusterSize
SubgroupReadInvocationKHR 4432 class=Group since=never capabilities=SubgroupBallotKHR extensions=SPV_KHR_shader_ballot
  IdResultType IdResult IdRef:Value IdRef:Index
ExtInstWithForwardRefsKHR 4433 class=Extension since=never extensions=SPV_KHR_relaxed_extended_instruction
  IdResultType IdResult IdRef:Set LiteralExtInstInteger:Instruction IdRef*:Operand
UntypedGroupAsyncCopyKHR 4434 class=Group since=never capabilities=UntypedPointersKHR
  IdResultType IdResult IdRef:Execution IdRef:Destination IdRef:Source IdRef:"Element Num Bytes" IdRef:"Num Elements" IdRef:Stride IdRef:Event MemoryAccess?:"Destination Memory Operands" MemoryAccess?:"Source Memory Operands"
TraceRayKHR 4445 class=Reserved since=never capabilities=RayTracingKHR extensions=SPV_KHR_ray_tracing
  IdRef:Accel IdRef:"Ray Flags" IdRef:"Cull Mask" IdRef:"SBT Offset" IdRef:"SBT Stride" IdRef:"Miss Index" IdRef:"Ray Origin" IdRef:"Ray Tmin" IdRef:"Ray Direction" IdRef:"Ray Tmax" IdRef:Payload
ExecuteCallableKHR 4446 class=Reserved since=never capabilities=RayTracingKHR extensions=SPV_KHR_ray_tracing
  IdRef:"SBT Index" IdRef:"Callable Data"
ConvertUToAccelerationStructureKHR 4447 class=Reserved since=never capabilities=RayTracingKHR,RayQueryKHR extensions=SPV_KHR_ray_tracing,SPV_KHR_ray_query
  IdResultType IdResult IdRef:Accel
IgnoreIntersectionKHR 4448 class=Reserved since=never capabilities=RayTracingKHR extensions=SPV_KHR_ray_tracing
TerminateRayKHR 4449 class=Reserved since=never capabilities=RayTracingKHR extensions=SPV_KHR_ray_tracing
SDot 4450 class=Arithmetic since=1.6 capabilities=DotProduct extensions=SPV_KHR_integer_dot_product aliases=SDotKHR
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2" PackedVectorFormat?:"Packed Vector Format"
UDot 4451 class=Arithmetic since=1.6 capabilities=DotProduct extensions=SPV_KHR_integer_dot_product aliases=UDotKHR
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2" PackedVectorFormat?:"Packed Vector Format"
SUDot 4452 class=Arithmetic since=1.6 capabilities=DotProduct extensions=SPV_KHR_integer_dot_product aliases=SUDotKHR
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2" PackedVectorFormat?:"Packed Vector Format"
SDotAccSat 4453 class=Arithmetic since=1.6 capabilities=DotProduct extensions=SPV_KHR_integer_dot_product aliases=SDotAccSatKHR
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2" IdRef:Accumulator PackedVectorFormat?:"Packed Vector Format"
UDotAccSat 4454 class=Arithmetic since=1.6 capabilities=DotProduct extensions=SPV_KHR_integer_dot_product aliases=UDotAccSatKHR
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2" IdRef:Accumulator PackedVectorFormat?:"Packed Vector Format"
SUDotAccSat 4455 class=Arithmetic since=1.6 capabilities=DotProduct extensions=SPV_KHR_integer_dot_product aliases=SUDotAccSatKHR
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2" IdRef:Accumulator PackedVectorFormat?:"Packed Vector Format"
TypeCooperativeMatrixKHR 4456 class=Type-Declaration since=never capabilities=CooperativeMatrixKHR
  IdResult IdRef:"Component Type" IdScope:Scope IdRef:Rows IdRef:Columns IdRef:Use
CooperativeMatrixLoadKHR 4457 class=Memory since=never capabilities=CooperativeMatrixKHR
  IdResultType IdResult IdRef:Pointer IdRef:MemoryLayout IdRef?:Stride MemoryAccess?:"Memory Operand"
CooperativeMatrixStoreKHR 4458 class=Memory since=never capabilities=CooperativeMatrixKHR
  IdRef:Pointer IdRef:Object IdRef:MemoryLayout IdRef?:Stride MemoryAccess?:"Memory Operand"
CooperativeMatrixMulAddKHR 4459 class=Arithmetic since=never capabilities=CooperativeMatrixKHR
  IdResultType IdResult IdRef:A IdRef:B IdRef:C CooperativeMatrixOperands?:"Cooperative Matrix Operands"
CooperativeMatrixLengthKHR 4460 class=Miscellaneous since=never capabilities=CooperativeMatrixKHR
  IdResultType IdResult IdRef:Type
ConstantCompositeReplicateEXT 4461 class=Constant-Creation since=never capabilities=ReplicatedCompositesEXT
  IdResultType IdResult IdRef:Value
SpecConstantCompositeReplicateEXT 4462 class=Constant-Creation since=never capabilities=ReplicatedCompositesEXT
  IdResultType IdResult IdRef:Value
CompositeConstructReplicateEXT 4463 class=Composite since=never capabilities=ReplicatedCompositesEXT
  IdResultType IdResult IdRef:Value
TypeRayQueryKHR 4472 class=Type-Declaration since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResult
RayQueryInitializeKHR 4473 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdRef:RayQuery IdRef:Accel IdRef:RayFlags IdRef:CullMask IdRef:RayOrigin IdRef:RayTMin IdRef:RayDirection IdRef:RayTMax
RayQueryTerminateKHR 4474 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdRef:RayQuery
RayQueryGenerateIntersectionKHR 4475 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdRef:RayQuery IdRef:HitT
RayQueryConfirmIntersectionKHR 4476 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdRef:RayQuery
RayQueryProceedKHR 4477 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery
RayQueryGetIntersectionTypeKHR 4479 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
ImageSampleWeightedQCOM 4480 class=Image since=never capabilities=TextureSampleWeightedQCOM
  IdResultType IdResult IdRef:Texture IdRef:Coordinates IdRef:Weights
ImageBoxFilterQCOM 4481 class=Image since=never capabilities=TextureBoxFilterQCOM
  IdResultType IdResult IdRef:Texture IdRef:Coordinates IdRef:"Box Size"
ImageBlockMatchSSDQCOM 4482 class=Image since=never capabilities=TextureBlockMatchQCOM
  IdResultType IdResult IdRef:Target IdRef:"Target Coordinates" IdRef:Reference IdRef:"Reference Coordinates" IdRef:"Block Size"
ImageBlockMatchSADQCOM 4483 class=Image since=never capabilities=TextureBlockMatchQCOM
  IdResultType IdResult IdRef:Target IdRef:"Target Coordinates" IdRef:Reference IdRef:"Reference Coordinates" IdRef:"Block Size"
BitCastArrayQCOM 4497 class=Conversion since=never capabilities=CooperativeMatrixConversionQCOM
  IdResultType IdResult IdRef:"Source Array"
ImageBlockMatchWindowSSDQCOM 4500 class=Image since=never capabilities=TextureBlockMatch2QCOM
  IdResultType IdResult IdRef:"Target Sampled Image" IdRef:"Target Coordinates" IdRef:"Reference Sampled Image" IdRef:"Reference Coordinates" IdRef:"Block Size"
ImageBlockMatchWindowSADQCOM 4501 class=Image since=never capabilities=TextureBlockMatch2QCOM
  IdResultType IdResult IdRef:"Target Sampled Image" IdRef:"Target Coordinates" IdRef:"Reference Sampled Image" IdRef:"Reference Coordinates" IdRef:"Block Size"
ImageBlockMatchGatherSSDQCOM 4502 class=Image since=never capabilities=TextureBlockMatch2QCOM
  IdResultType IdResult IdRef:"Target Sampled Image" IdRef:"Target Coordinates" IdRef:"Reference Sampled Image" IdRef:"Reference Coordinates" IdRef:"Block Size"
ImageBlockMatchGatherSADQCOM 4503 class=Image since=never capabilities=TextureBlockMatch2QCOM
  IdResultType IdResult IdRef:"Target Sampled Image" IdRef:"Target Coordinates" IdRef:"Reference Sampled Image" IdRef:"Reference Coordinates" IdRef:"Block Size"
CompositeConstructCoopMatQCOM 4540 class=Composite since=never capabilities=CooperativeMatrixConversionQCOM
  IdResultType IdResult IdRef:"Source Array"
CompositeExtractCoopMatQCOM 4541 class=Composite since=never capabilities=CooperativeMatrixConversionQCOM
  IdResultType IdResult IdRef:"Source Cooperative Matrix"
ExtractSubArrayQCOM 4542 class=Composite since=never capabilities=CooperativeMatrixConversionQCOM
  IdResultType IdResult IdRef:"Source Array" IdRef:index
ImageGatherQCOM 4545 class=Image since=never capabilities=ImageGatherLinearQCOM,ImageGatherExtendedModesQCOM
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Component IdRef:Mode ImageOperands?
GroupIAddNonUniformAMD 5000 class=Group since=never capabilities=Groups extensions=SPV_AMD_shader_ballot
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupFAddNonUniformAMD 5001 class=Group since=never capabilities=Groups extensions=SPV_AMD_shader_ballot
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupFMinNonUniformAMD 5002 class=Group since=never capabilities=Groups extensions=SPV_AMD_shader_ballot
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupUMinNonUniformAMD 5003 class=Group since=never capabilities=Groups extensions=SPV_AMD_shader_ballot
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupSMinNonUniformAMD 5004 class=Group since=never capabilities=Groups extensions=SPV_AMD_shader_ballot
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupFMaxNonUniformAMD 5005 class=Group since=never capabilities=Groups extensions=SPV_AMD_shader_ballot
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupUMaxNonUniformAMD 5006 class=Group since=never capabilities=Groups extensions=SPV_AMD_shader_ballot
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupSMaxNonUniformAMD 5007 class=Group since=never capabilities=Groups extensions=SPV_AMD_shader_ballot
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
FragmentMaskFetchAMD 5011 class=Reserved since=never capabilities=FragmentMaskAMD extensions=SPV_AMD_shader_fragment_mask
  IdResultType IdResult IdRef:Image IdRef:Coordinate
FragmentFetchAMD 5012 class=Reserved since=never capabilities=FragmentMaskAMD extensions=SPV_AMD_shader_fragment_mask
  IdResultType IdResult IdRef:Image IdRef:Coordinate IdRef:"Fragment Index"
ReadClockKHR 5056 class=Reserved since=never capabilities=ShaderClockKHR
  IdResultType IdResult IdScope:Scope
AllocateNodePayloadsAMDX 5074 class=Reserved since=never capabilities=ShaderEnqueueAMDX
  IdResultType IdResult IdScope:Visibility IdRef:"Payload Count" IdRef:"Node Index"
EnqueueNodePayloadsAMDX 5075 class=Reserved since=never capabilities=ShaderEnqueueAMDX
  IdRef:"Payload Array"
TypeNodePayloadArrayAMDX 5076 class=Reserved since=never capabilities=ShaderEnqueueAMDX
  IdResult IdRef:"Payload Type"
FinishWritingNodePayloadAMDX 5078 class=Reserved since=never capabilities=ShaderEnqueueAMDX
  IdResultType IdResult IdRef:Payload
NodePayloadArrayLengthAMDX 5090 class=Reserved since=never capabilities=ShaderEnqueueAMDX
  IdResultType IdResult IdRef:"Payload Array"
IsNodePayloadValidAMDX 5101 class=Reserved since=never capabilities=ShaderEnqueueAMDX
  IdResultType IdResult IdRef:"Payload Type" IdRef:"Node Index"
ConstantStringAMDX 5103 class=Reserved since=never capabilities=ShaderEnqueueAMDX
  IdResult LiteralString:"Literal String"
SpecConstantStringAMDX 5104 class=Reserved since=never capabilities=ShaderEnqueueAMDX
  IdResult LiteralString:"Literal String"
GroupNonUniformQuadAllKHR 5110 class=Non-Uniform since=never capabilities=QuadControlKHR
  IdResultType IdResult IdRef:Predicate
GroupNonUniformQuadAnyKHR 5111 class=Non-Uniform since=never capabilities=QuadControlKHR
  IdResultType IdResult IdRef:Predicate
TypeBufferEXT 5115 class=Type-Declaration since=never capabilities=DescriptorHeapEXT
  IdResult StorageClass
BufferPointerEXT 5119 class=Memory since=never capabilities=DescriptorHeapEXT
  IdResultType IdResult IdRef:Buffer
AbortKHR 5121 class=Control-Flow since=never capabilities=AbortKHR
  IdRef:"Message Type" IdRef:Message
UntypedImageTexelPointerEXT 5126 class=Memory since=never capabilities=DescriptorHeapEXT
  IdResultType IdResult IdRef:ImageType IdRef:Image IdRef:Coordinate IdRef:Sample
MemberDecorateIdEXT 5127 class=Annotation since=never capabilities=DescriptorHeapEXT
  IdRef:"Structure Type" LiteralInteger:Member Decoration
ConstantSizeOfEXT 5129 class=Constant-Creation since=never capabilities=DescriptorHeapEXT
  IdResultType IdResult IdRef:Type
ConstantDataKHR 5147 class=Constant-Creation since=never capabilities=ConstantDataKHR
  IdResultType IdResult LiteralInteger*:Data
SpecConstantDataKHR 5148 class=Constant-Creation since=never capabilities=ConstantDataKHR
  IdResultType IdResult LiteralInteger*:Data
PoisonKHR 5158 class=Miscellaneous since=never capabilities=PoisonFreezeKHR
  IdResultType IdResult
FreezeKHR 5159 class=Miscellaneous since=never capabilities=PoisonFreezeKHR
  IdResultType IdResult IdRef:Value
HitObjectRecordHitMotionNV 5249 class=Reserved since=never capabilities=ShaderInvocationReorderNV,RayTracingMotionBlurNV
  IdRef:"Hit Object" IdRef:"Acceleration Structure" IdRef:InstanceId IdRef:PrimitiveId IdRef:GeometryIndex IdRef:"Hit Kind" IdRef:"SBT Record Offset" IdRef:"SBT Record Stride" IdRef:Origin IdRef:TMin IdRef:Direction IdRef:TMax IdRef:"Current Time" IdRef:"HitObject Attributes"
HitObjectRecordHitWithIndexMotionNV 5250 class=Reserved since=never capabilities=ShaderInvocationReorderNV,RayTracingMotionBlurNV
  IdRef:"Hit Object" IdRef:"Acceleration Structure" IdRef:InstanceId IdRef:PrimitiveId IdRef:GeometryIndex IdRef:"Hit Kind" IdRef:"SBT Record Index" IdRef:Origin IdRef:TMin IdRef:Direction IdRef:TMax IdRef:"Current Time" IdRef:"HitObject Attributes"
HitObjectRecordMissMotionNV 5251 class=Reserved since=never capabilities=ShaderInvocationReorderNV,RayTracingMotionBlurNV
  IdRef:"Hit Object" IdRef:"SBT Index" IdRef:Origin IdRef:TMin IdRef:Direction IdRef:TMax IdRef:"Current Time"
HitObjectGetWorldToObjectNV 5252 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetObjectToWorldNV 5253 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetObjectRayDirectionNV 5254 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetObjectRayOriginNV 5255 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectTraceRayMotionNV 5256 class=Reserved since=never capabilities=ShaderInvocationReorderNV,RayTracingMotionBlurNV
  IdRef:"Hit Object" IdRef:"Acceleration Structure" IdRef:RayFlags IdRef:Cullmask IdRef:"SBT Record Offset" IdRef:"SBT Record Stride" IdRef:"Miss Index" IdRef:Origin IdRef:TMin IdRef:Direction IdRef:TMax IdRef:Time IdRef:Payload
HitObjectGetShaderRecordBufferHandleNV 5257 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetShaderBindingTableRecordIndexNV 5258 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectRecordEmptyNV 5259 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdRef:"Hit Object"
HitObjectTraceRayNV 5260 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdRef:"Hit Object" IdRef:"Acceleration Structure" IdRef:RayFlags IdRef:Cullmask IdRef:"SBT Record Offset" IdRef:"SBT Record Stride" IdRef:"Miss Index" IdRef:Origin IdRef:TMin IdRef:Direction IdRef:TMax IdRef:Payload
HitObjectRecordHitNV 5261 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdRef:"Hit Object" IdRef:"Acceleration Structure" IdRef:InstanceId IdRef:PrimitiveId IdRef:GeometryIndex IdRef:"Hit Kind" IdRef:"SBT Record Offset" IdRef:"SBT Record Stride" IdRef:Origin IdRef:TMin IdRef:Direction IdRef:TMax IdRef:"HitObject Attributes"
HitObjectRecordHitWithIndexNV 5262 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdRef:"Hit Object" IdRef:"Acceleration Structure" IdRef:InstanceId IdRef:PrimitiveId IdRef:GeometryIndex IdRef:"Hit Kind" IdRef:"SBT Record Index" IdRef:Origin IdRef:TMin IdRef:Direction IdRef:TMax IdRef:"HitObject Attributes"
HitObjectRecordMissNV 5263 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdRef:"Hit Object" IdRef:"SBT Index" IdRef:Origin IdRef:TMin IdRef:Direction IdRef:TMax
HitObjectExecuteShaderNV 5264 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdRef:"Hit Object" IdRef:Payload
HitObjectGetCurrentTimeNV 5265 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetAttributesNV 5266 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdRef:"Hit Object" IdRef:"Hit Object Attribute"
HitObjectGetHitKindNV 5267 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetPrimitiveIndexNV 5268 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetGeometryIndexNV 5269 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetInstanceIdNV 5270 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetInstanceCustomIndexNV 5271 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetWorldRayDirectionNV 5272 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetWorldRayOriginNV 5273 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetRayTMaxNV 5274 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetRayTMinNV 5275 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectIsEmptyNV 5276 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectIsHitNV 5277 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectIsMissNV 5278 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdResultType IdResult IdRef:"Hit Object"
ReorderThreadWithHitObjectNV 5279 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdRef:"Hit Object" IdRef?:Hint IdRef?:Bits
ReorderThreadWithHintNV 5280 class=Reserved since=never capabilities=ShaderInvocationReorderNV
  IdRef:Hint IdRef:Bits
TypeHitObjectNV 5281 class=Type-Declaration since=never capabilities=ShaderInvocationReorderNV
  IdResult
ImageSampleFootprintNV 5283 class=Image since=never capabilities=ImageFootprintNV extensions=SPV_NV_shader_image_footprint
  IdResultType IdResult IdRef:"Sampled Image" IdRef:Coordinate IdRef:Granularity IdRef:Coarse ImageOperands?
TypeVectorIdEXT 5288 class=Type-Declaration since=never capabilities=CooperativeVectorNV,LongVectorEXT aliases=TypeCooperativeVectorNV
  IdResult IdRef:"Component Type" IdRef:"Component Count"
CooperativeVectorMatrixMulNV 5289 class=Reserved since=never capabilities=CooperativeVectorNV
  IdResultType IdResult IdRef:Input IdRef:InputInterpretation IdRef:Matrix IdRef:MatrixOffset IdRef:MatrixInterpretation IdRef:M IdRef:K IdRef:MemoryLayout IdRef:Transpose IdRef?:MatrixStride CooperativeMatrixOperands?
CooperativeVectorOuterProductAccumulateNV 5290 class=Reserved since=never capabilities=CooperativeVectorTrainingNV
  IdRef:Pointer IdRef:Offset IdRef:A IdRef:B IdRef:MemoryLayout IdRef:MatrixInterpretation IdRef?:MatrixStride
CooperativeVectorReduceSumAccumulateNV 5291 class=Reserved since=never capabilities=CooperativeVectorTrainingNV
  IdRef:Pointer IdRef:Offset IdRef:V
CooperativeVectorMatrixMulAddNV 5292 class=Reserved since=never capabilities=CooperativeVectorNV
  IdResultType IdResult IdRef:Input IdRef:InputInterpretation IdRef:Matrix IdRef:MatrixOffset IdRef:MatrixInterpretation IdRef:Bias IdRef:BiasOffset IdRef:BiasInterpretation IdRef:M IdRef:K IdRef:MemoryLayout IdRef:Transpose IdRef?:MatrixStride CooperativeMatrixOperands?
CooperativeMatrixConvertUseEXT 5293 class=Conversion since=never capabilities=CooperativeMatrixConversionsEXT,CooperativeMatrixConversionsNV aliases=CooperativeMatrixConvertNV
  IdResultType IdResult IdRef:Matrix
EmitMeshTasksEXT 5294 class=Reserved since=never capabilities=MeshShadingEXT
  IdRef:"Group Count X" IdRef:"Group Count Y" IdRef:"Group Count Z" IdRef?:Payload
SetMeshOutputsEXT 5295 class=Reserved since=never capabilities=MeshShadingEXT
  IdRef:"Vertex Count" IdRef:"Primitive Count"
GroupNonUniformPartitionEXT 5296 class=Non-Uniform since=never capabilities=GroupNonUniformPartitionedEXT aliases=GroupNonUniformPartitionNV
  IdResultType IdResult IdRef:Value
WritePackedPrimitiveIndices4x8NV 5299 class=Reserved since=never capabilities=MeshShadingNV extensions=SPV_NV_mesh_shader
  IdRef:"Index Offset" IdRef:"Packed Indices"
FetchMicroTriangleVertexPositionNV 5300 class=Reserved since=never capabilities=DisplacementMicromapNV
  IdResultType IdResult IdRef:Accel IdRef:"Instance Id" IdRef:"Geometry Index" IdRef:"Primitive Index" IdRef:Barycentric
FetchMicroTriangleVertexBarycentricNV 5301 class=Reserved since=never capabilities=DisplacementMicromapNV
  IdResultType IdResult IdRef:Accel IdRef:"Instance Id" IdRef:"Geometry Index" IdRef:"Primitive Index" IdRef:Barycentric
CooperativeVectorLoadNV 5302 class=Memory since=never capabilities=CooperativeVectorNV
  IdResultType IdResult IdRef:Pointer IdRef:Offset MemoryAccess?
CooperativeVectorStoreNV 5303 class=Memory since=never capabilities=CooperativeVectorNV
  IdRef:Pointer IdRef:Offset IdRef:Object MemoryAccess?
HitObjectRecordFromQueryEXT 5304 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:"Hit Object" IdRef:"Ray Query" IdRef:"SBT Record Index" IdRef:"Hit Object Attributes" IdRef?:"Hit Kind"
HitObjectRecordMissEXT 5305 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:"Hit Object" IdRef:"Ray Flags" IdRef:"Miss Index" IdRef:"Ray Origin" IdRef:"Ray Tmin" IdRef:"Ray Direction" IdRef:"Ray Tmax"
HitObjectRecordMissMotionEXT 5306 class=Reserved since=never capabilities=ShaderInvocationReorderEXT,RayTracingMotionBlurNV
  IdRef:"Hit Object" IdRef:"Ray Flags" IdRef:"Miss Index" IdRef:"Ray Origin" IdRef:"Ray Tmin" IdRef:"Ray Direction" IdRef:"Ray Tmax" IdRef:"Current Time"
HitObjectGetIntersectionTriangleVertexPositionsEXT 5307 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetRayFlagsEXT 5308 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectSetShaderBindingTableRecordIndexEXT 5309 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:"Hit Object" IdRef:"SBT Record Index"
HitObjectReorderExecuteShaderEXT 5310 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:"Hit Object" IdRef:Payload IdRef?:Hint IdRef?:Bits
HitObjectTraceReorderExecuteEXT 5311 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:"Hit Object" IdRef:"Acceleration Structure" IdRef:"Ray Flags" IdRef:"Cull Mask" IdRef:"SBT Offset" IdRef:"SBT Stride" IdRef:"Miss Index" IdRef:"Ray Origin" IdRef:"Ray Tmin" IdRef:"Ray Direction" IdRef:"Ray Tmax" IdRef:Payload IdRef?:Hint IdRef?:Bits
HitObjectTraceMotionReorderExecuteEXT 5312 class=Reserved since=never capabilities=ShaderInvocationReorderEXT,RayTracingMotionBlurNV
  IdRef:"Hit Object" IdRef:"Acceleration Structure" IdRef:"Ray Flags" IdRef:"Cull Mask" IdRef:"SBT Offset" IdRef:"SBT Stride" IdRef:"Miss Index" IdRef:"Ray Origin" IdRef:"Ray Tmin" IdRef:"Ray Direction" IdRef:"Ray Tmax" IdRef:"Current Time" IdRef:Payload IdRef?:Hint IdRef?:Bits
TypeHitObjectEXT 5313 class=Type-Declaration since=never capabilities=ShaderInvocationReorderEXT
  IdResult
ReorderThreadWithHintEXT 5314 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:Hint IdRef:Bits
ReorderThreadWithHitObjectEXT 5315 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:"Hit Object" IdRef?:Hint IdRef?:Bits
HitObjectTraceRayEXT 5316 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:"Hit Object" IdRef:"Acceleration Structure" IdRef:"Ray Flags" IdRef:"Cull Mask" IdRef:"SBT Offset" IdRef:"SBT Stride" IdRef:"Miss Index" IdRef:"Ray Origin" IdRef:"Ray Tmin" IdRef:"Ray Direction" IdRef:"Ray Tmax" IdRef:Payload
HitObjectTraceRayMotionEXT 5317 class=Reserved since=never capabilities=ShaderInvocationReorderEXT,RayTracingMotionBlurNV
  IdRef:"Hit Object" IdRef:"Acceleration Structure" IdRef:"Ray Flags" IdRef:"Cull Mask" IdRef:"SBT Offset" IdRef:"SBT Stride" IdRef:"Miss Index" IdRef:"Ray Origin" IdRef:"Ray Tmin" IdRef:"Ray Direction" IdRef:"Ray Tmax" IdRef:"Current Time" IdRef:Payload
HitObjectRecordEmptyEXT 5318 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:"Hit Object"
HitObjectExecuteShaderEXT 5319 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:"Hit Object" IdRef:Payload
HitObjectGetCurrentTimeEXT 5320 class=Reserved since=never capabilities=ShaderInvocationReorderEXT,RayTracingMotionBlurNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetAttributesEXT 5321 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdRef:"Hit Object" IdRef:"Hit Object Attribute"
HitObjectGetHitKindEXT 5322 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetPrimitiveIndexEXT 5323 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetGeometryIndexEXT 5324 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetInstanceIdEXT 5325 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetInstanceCustomIndexEXT 5326 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetObjectRayOriginEXT 5327 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetObjectRayDirectionEXT 5328 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetWorldRayDirectionEXT 5329 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetWorldRayOriginEXT 5330 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetObjectToWorldEXT 5331 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetWorldToObjectEXT 5332 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetRayTMaxEXT 5333 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
ReportIntersectionKHR 5334 class=Reserved since=never capabilities=RayTracingNV,RayTracingKHR extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing aliases=ReportIntersectionNV
  IdResultType IdResult IdRef:Hit IdRef:HitKind
IgnoreIntersectionNV 5335 class=Reserved since=never capabilities=RayTracingNV extensions=SPV_NV_ray_tracing
TerminateRayNV 5336 class=Reserved since=never capabilities=RayTracingNV extensions=SPV_NV_ray_tracing
TraceNV 5337 class=Reserved since=never capabilities=RayTracingNV extensions=SPV_NV_ray_tracing
  IdRef:Accel IdRef:"Ray Flags" IdRef:"Cull Mask" IdRef:"SBT Offset" IdRef:"SBT Stride" IdRef:"Miss Index" IdRef:"Ray Origin" IdRef:"Ray Tmin" IdRef:"Ray Direction" IdRef:"Ray Tmax" IdRef:PayloadId
TraceMotionNV 5338 class=Reserved since=never capabilities=RayTracingMotionBlurNV extensions=SPV_NV_ray_tracing_motion_blur
  IdRef:Accel IdRef:"Ray Flags" IdRef:"Cull Mask" IdRef:"SBT Offset" IdRef:"SBT Stride" IdRef:"Miss Index" IdRef:"Ray Origin" IdRef:"Ray Tmin" IdRef:"Ray Direction" IdRef:"Ray Tmax" IdRef:Time IdRef:PayloadId
TraceRayMotionNV 5339 class=Reserved since=never capabilities=RayTracingMotionBlurNV extensions=SPV_NV_ray_tracing_motion_blur
  IdRef:Accel IdRef:"Ray Flags" IdRef:"Cull Mask" IdRef:"SBT Offset" IdRef:"SBT Stride" IdRef:"Miss Index" IdRef:"Ray Origin" IdRef:"Ray Tmin" IdRef:"Ray Direction" IdRef:"Ray Tmax" IdRef:Time IdRef:Payload
RayQueryGetIntersectionTriangleVertexPositionsKHR 5340 class=Reserved since=never capabilities=RayQueryPositionFetchKHR
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
TypeAccelerationStructureKHR 5341 class=Type-Declaration since=never capabilities=RayTracingNV,RayTracingKHR,RayQueryKHR,DisplacementMicromapNV extensions=SPV_NV_ray_tracing,SPV_KHR_ray_tracing,SPV_KHR_ray_query,SPV_NV_displacement_micromap aliases=TypeAccelerationStructureNV
  IdResult
ExecuteCallableNV 5344 class=Reserved since=never capabilities=RayTracingNV extensions=SPV_NV_ray_tracing
  IdRef:"SBT Index" IdRef:"Callable DataId"
RayQueryGetIntersectionClusterIdNV 5345 class=Reserved since=never capabilities=RayTracingClusterAccelerationStructureNV aliases=RayQueryGetClusterIdNV
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
HitObjectGetClusterIdNV 5346 class=Reserved since=never capabilities=RayTracingClusterAccelerationStructureNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetRayTMinEXT 5347 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetShaderBindingTableRecordIndexEXT 5348 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetShaderRecordBufferHandleEXT 5349 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectIsEmptyEXT 5350 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectIsHitEXT 5351 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
HitObjectIsMissEXT 5352 class=Reserved since=never capabilities=ShaderInvocationReorderEXT
  IdResultType IdResult IdRef:"Hit Object"
TypeCooperativeMatrixNV 5358 class=Type-Declaration since=never capabilities=CooperativeMatrixNV extensions=SPV_NV_cooperative_matrix
  IdResult IdRef:"Component Type" IdScope:Execution IdRef:Rows IdRef:Columns
CooperativeMatrixLoadNV 5359 class=Reserved since=never capabilities=CooperativeMatrixNV extensions=SPV_NV_cooperative_matrix
  IdResultType IdResult IdRef:Pointer IdRef:Stride IdRef:"Column Major" MemoryAccess?
CooperativeMatrixStoreNV 5360 class=Reserved since=never capabilities=CooperativeMatrixNV extensions=SPV_NV_cooperative_matrix
  IdRef:Pointer IdRef:Object IdRef:Stride IdRef:"Column Major" MemoryAccess?
CooperativeMatrixMulAddNV 5361 class=Reserved since=never capabilities=CooperativeMatrixNV extensions=SPV_NV_cooperative_matrix
  IdResultType IdResult IdRef:A IdRef:B IdRef:C
CooperativeMatrixLengthNV 5362 class=Reserved since=never capabilities=CooperativeMatrixNV extensions=SPV_NV_cooperative_matrix
  IdResultType IdResult IdRef:Type
CooperativeMatrixGetCoordinateEXT 5363 class=Miscellaneous since=never capabilities=CooperativeMatrixGetCoordinateEXT
  IdResultType IdResult IdRef:Matrix IdRef:Index
BeginInvocationInterlockEXT 5364 class=Reserved since=never capabilities=FragmentShaderSampleInterlockEXT,FragmentShaderPixelInterlockEXT,FragmentShaderShadingRateInterlockEXT extensions=SPV_EXT_fragment_shader_interlock
EndInvocationInterlockEXT 5365 class=Reserved since=never capabilities=FragmentShaderSampleInterlockEXT,FragmentShaderPixelInterlockEXT,FragmentShaderShadingRateInterlockEXT extensions=SPV_EXT_fragment_shader_interlock
CooperativeMatrixReduceEXT 5366 class=Function since=never capabilities=CooperativeMatrixReductionsEXT aliases=CooperativeMatrixReduceNV
  IdResultType IdResult IdRef:Matrix CooperativeMatrixReduce:Reduce IdRef:CombineFunc
CooperativeMatrixLoadTensorNV 5367 class=Memory since=never capabilities=CooperativeMatrixTensorAddressingNV
  IdResultType IdResult IdRef:Pointer IdRef:Object IdRef:TensorLayout MemoryAccess:"Memory Operand" TensorAddressingOperands:"Tensor Addressing Operands"
CooperativeMatrixStoreTensorNV 5368 class=Memory since=never capabilities=CooperativeMatrixTensorAddressingNV
  IdRef:Pointer IdRef:Object IdRef:TensorLayout MemoryAccess:"Memory Operand" TensorAddressingOperands:"Tensor Addressing Operands"
CooperativeMatrixPerElementOpEXT 5369 class=Function since=never capabilities=CooperativeMatrixPerElementOperationsEXT aliases=CooperativeMatrixPerElementOpNV
  IdResultType IdResult IdRef:Matrix IdRef:Func IdRef*:Operands
TypeTensorLayoutNV 5370 class=Type-Declaration since=never capabilities=TensorAddressingNV
  IdResult IdRef:Dim IdRef:ClampMode
TypeTensorViewNV 5371 class=Type-Declaration since=never capabilities=TensorAddressingNV
  IdResult IdRef:Dim IdRef:HasDimensions IdRef*:p
CreateTensorLayoutNV 5372 class=Reserved since=never capabilities=TensorAddressingNV
  IdResultType IdResult
TensorLayoutSetDimensionNV 5373 class=Reserved since=never capabilities=TensorAddressingNV
  IdResultType IdResult IdRef:TensorLayout IdRef*:Dim
TensorLayoutSetStrideNV 5374 class=Reserved since=never capabilities=TensorAddressingNV
  IdResultType IdResult IdRef:TensorLayout IdRef*:Stride
TensorLayoutSliceNV 5375 class=Reserved since=never capabilities=TensorAddressingNV
  IdResultType IdResult IdRef:TensorLayout IdRef*:Operands
TensorLayoutSetClampValueNV 5376 class=Reserved since=never capabilities=TensorAddressingNV
  IdResultType IdResult IdRef:TensorLayout IdRef:Value
CreateTensorViewNV 5377 class=Reserved since=never capabilities=TensorAddressingNV
  IdResultType IdResult
TensorViewSetDimensionNV 5378 class=Reserved since=never capabilities=TensorAddressingNV
  IdResultType IdResult IdRef:TensorView IdRef*:Dim
TensorViewSetStrideNV 5379 class=Reserved since=never capabilities=TensorAddressingNV
  IdResultType IdResult IdRef:TensorView IdRef*:Stride
DemoteToHelperInvocation 5380 class=Control-Flow since=1.6 capabilities=DemoteToHelperInvocation aliases=DemoteToHelperInvocationEXT
IsHelperInvocationEXT 5381 class=Reserved since=never capabilities=DemoteToHelperInvocation extensions=SPV_EXT_demote_to_helper_invocation
  IdResultType IdResult
TensorViewSetClipNV 5382 class=Reserved since=never capabilities=TensorAddressingNV
  IdResultType IdResult IdRef:TensorView IdRef:ClipRowOffset IdRef:ClipRowSpan IdRef:ClipColOffset IdRef:ClipColSpan
TensorLayoutSetBlockSizeNV 5384 class=Reserved since=never capabilities=TensorAddressingNV
  IdResultType IdResult IdRef:TensorLayout IdRef*:BlockSize
CooperativeMatrixTransposeNV 5390 class=Conversion since=never capabilities=CooperativeMatrixConversionsNV
  IdResultType IdResult IdRef:Matrix
ConvertUToImageNV 5391 class=Reserved since=never capabilities=BindlessTextureNV
  IdResultType IdResult IdRef:Operand
ConvertUToSamplerNV 5392 class=Reserved since=never capabilities=BindlessTextureNV
  IdResultType IdResult IdRef:Operand
ConvertImageToUNV 5393 class=Reserved since=never capabilities=BindlessTextureNV
  IdResultType IdResult IdRef:Operand
ConvertSamplerToUNV 5394 class=Reserved since=never capabilities=BindlessTextureNV
  IdResultType IdResult IdRef:Operand
ConvertUToSampledImageNV 5395 class=Reserved since=never capabilities=BindlessTextureNV
  IdResultType IdResult IdRef:Operand
ConvertSampledImageToUNV 5396 class=Reserved since=never capabilities=BindlessTextureNV
  IdResultType IdResult IdRef:Operand
SamplerImageAddressingModeNV 5397 class=Reserved since=never capabilities=BindlessTextureNV
  LiteralInteger:"Bit Width"
RawAccessChainNV 5398 class=Memory since=never capabilities=RawAccessChainsNV
  IdResultType IdResult IdRef:Base IdRef:"Byte stride" IdRef:"Element index" IdRef:"Byte offset" RawAccessChainOperands?
RayQueryGetIntersectionSpherePositionNV 5427 class=Reserved since=never capabilities=RayTracingSpheresGeometryNV
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionSphereRadiusNV 5428 class=Reserved since=never capabilities=RayTracingSpheresGeometryNV
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionLSSPositionsNV 5429 class=Reserved since=never capabilities=RayTracingLinearSweptSpheresGeometryNV
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionLSSRadiiNV 5430 class=Reserved since=never capabilities=RayTracingLinearSweptSpheresGeometryNV
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionLSSHitValueNV 5431 class=Reserved since=never capabilities=RayTracingLinearSweptSpheresGeometryNV
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
HitObjectGetSpherePositionNV 5432 class=Reserved since=never capabilities=RayTracingSpheresGeometryNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetSphereRadiusNV 5433 class=Reserved since=never capabilities=RayTracingSpheresGeometryNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetLSSPositionsNV 5434 class=Reserved since=never capabilities=RayTracingLinearSweptSpheresGeometryNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectGetLSSRadiiNV 5435 class=Reserved since=never capabilities=RayTracingLinearSweptSpheresGeometryNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectIsSphereHitNV 5436 class=Reserved since=never capabilities=RayTracingSpheresGeometryNV
  IdResultType IdResult IdRef:"Hit Object"
HitObjectIsLSSHitNV 5437 class=Reserved since=never capabilities=RayTracingLinearSweptSpheresGeometryNV
  IdResultType IdResult IdRef:"Hit Object"
RayQueryIsSphereHitNV 5438 class=Reserved since=never capabilities=RayTracingSpheresGeometryNV
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryIsLSSHitNV 5439 class=Reserved since=never capabilities=RayTracingLinearSweptSpheresGeometryNV
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
SubgroupShuffleINTEL 5571 class=Group since=never capabilities=SubgroupShuffleINTEL
  IdResultType IdResult IdRef:Data IdRef:InvocationId
SubgroupShuffleDownINTEL 5572 class=Group since=never capabilities=SubgroupShuffleINTEL
  IdResultType IdResult IdRef:Current IdRef:Next IdRef:Delta
SubgroupShuffleUpINTEL 5573 class=Group since=never capabilities=SubgroupShuffleINTEL
  IdResultType IdResult IdRef:Previous IdRef:Current IdRef:Delta
SubgroupShuffleXorINTEL 5574 class=Group since=never capabilities=SubgroupShuffleINTEL
  IdResultType IdResult IdRef:Data IdRef:Value
SubgroupBlockReadINTEL 5575 class=Group since=never capabilities=SubgroupBufferBlockIOINTEL
  IdResultType IdResult IdRef:Ptr
SubgroupBlockWriteINTEL 5576 class=Group since=never capabilities=SubgroupBufferBlockIOINTEL
  IdRef:Ptr IdRef:Data
SubgroupImageBlockReadINTEL 5577 class=Group since=never capabilities=SubgroupImageBlockIOINTEL
  IdResultType IdResult IdRef:Image IdRef:Coordinate
SubgroupImageBlockWriteINTEL 5578 class=Group since=never capabilities=SubgroupImageBlockIOINTEL
  IdRef:Image IdRef:Coordinate IdRef:Data
SubgroupImageMediaBlockReadINTEL 5580 class=Group since=never capabilities=SubgroupImageMediaBlockIOINTEL
  IdResultType IdResult IdRef:Image IdRef:Coordinate IdRef:Width IdRef:Height
SubgroupImageMediaBlockWriteINTEL 5581 class=Group since=never capabilities=SubgroupImageMediaBlockIOINTEL
  IdRef:Image IdRef:Coordinate IdRef:Width IdRef:Height IdRef:Data
UCountLeadingZerosINTEL 5585 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:Operand
UCountTrailingZerosINTEL 5586 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:Operand
AbsISubINTEL 5587 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
AbsUSubINTEL 5588 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
IAddSatINTEL 5589 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
UAddSatINTEL 5590 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
IAverageINTEL 5591 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
UAverageINTEL 5592 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
IAverageRoundedINTEL 5593 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
UAverageRoundedINTEL 5594 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
ISubSatINTEL 5595 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
USubSatINTEL 5596 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
IMul32x16INTEL 5597 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
UMul32x16INTEL 5598 class=Reserved since=never capabilities=IntegerFunctions2INTEL
  IdResultType IdResult IdRef:"Operand 1" IdRef:"Operand 2"
ConstantFunctionPointerINTEL 5600 class=exclude since=never capabilities=FunctionPointersINTEL extensions=SPV_INTEL_function_pointers
  IdResultType IdResult IdRef:Function
FunctionPointerCallINTEL 5601 class=exclude since=never capabilities=FunctionPointersINTEL extensions=SPV_INTEL_function_pointers
  IdResultType IdResult IdRef*:"Operand 1"
AsmTargetINTEL 5609 class=exclude since=never capabilities=AsmINTEL
  IdResult LiteralString:"Asm target"
AsmINTEL 5610 class=exclude since=never capabilities=AsmINTEL
  IdResultType IdResult IdRef:"Asm type" IdRef:Target LiteralString:"Asm instructions" LiteralString:Constraints
AsmCallINTEL 5611 class=exclude since=never capabilities=AsmINTEL
  IdResultType IdResult IdRef:Asm IdRef*:Argument
AtomicFMinEXT 5614 class=Atomic since=never capabilities=AtomicFloat16MinMaxEXT,AtomicFloat32MinMaxEXT,AtomicFloat64MinMaxEXT,AtomicFloat16VectorNV
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AtomicFMaxEXT 5615 class=Atomic since=never capabilities=AtomicFloat16MinMaxEXT,AtomicFloat32MinMaxEXT,AtomicFloat64MinMaxEXT,AtomicFloat16VectorNV
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
AssumeTrueKHR 5630 class=Miscellaneous since=never capabilities=ExpectAssumeKHR extensions=SPV_KHR_expect_assume
  IdRef:Condition
ExpectKHR 5631 class=Miscellaneous since=never capabilities=ExpectAssumeKHR extensions=SPV_KHR_expect_assume
  IdResultType IdResult IdRef:Value IdRef:ExpectedValue
DecorateString 5632 class=Annotation since=1.4 extensions=SPV_GOOGLE_decorate_string,SPV_GOOGLE_hlsl_functionality1 aliases=DecorateStringGOOGLE
  IdRef:Target Decoration
MemberDecorateString 5633 class=Annotation since=1.4 extensions=SPV_GOOGLE_decorate_string,SPV_GOOGLE_hlsl_functionality1 aliases=MemberDecorateStringGOOGLE
  IdRef:"Struct Type" LiteralInteger:Member Decoration
VmeImageINTEL 5699 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Image Type" IdRef:Sampler
TypeVmeImageINTEL 5700 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult IdRef:"Image Type"
TypeAvcImePayloadINTEL 5701 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcRefPayloadINTEL 5702 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcSicPayloadINTEL 5703 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcMcePayloadINTEL 5704 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcMceResultINTEL 5705 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcImeResultINTEL 5706 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcImeResultSingleReferenceStreamoutINTEL 5707 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcImeResultDualReferenceStreamoutINTEL 5708 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcImeSingleReferenceStreaminINTEL 5709 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcImeDualReferenceStreaminINTEL 5710 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcRefResultINTEL 5711 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
TypeAvcSicResultINTEL 5712 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResult
SubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL 5713 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Slice Type" IdRef:Qp
SubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL 5714 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Reference Base Penalty" IdRef:Payload
SubgroupAvcMceGetDefaultInterShapePenaltyINTEL 5715 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Slice Type" IdRef:Qp
SubgroupAvcMceSetInterShapePenaltyINTEL 5716 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Packed Shape Penalty" IdRef:Payload
SubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL 5717 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Slice Type" IdRef:Qp
SubgroupAvcMceSetInterDirectionPenaltyINTEL 5718 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Direction Cost" IdRef:Payload
SubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL 5719 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult IdRef:"Slice Type" IdRef:Qp
SubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL 5720 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Slice Type" IdRef:Qp
SubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL 5721 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult
SubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL 5722 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult
SubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL 5723 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult
SubgroupAvcMceSetMotionVectorCostFunctionINTEL 5724 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Packed Cost Center Delta" IdRef:"Packed Cost Table" IdRef:"Cost Precision" IdRef:Payload
SubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL 5725 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult IdRef:"Slice Type" IdRef:Qp
SubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL 5726 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult
SubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL 5727 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationChromaINTEL
  IdResultType IdResult
SubgroupAvcMceSetAcOnlyHaarINTEL 5728 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL 5729 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Source Field Polarity" IdRef:Payload
SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL 5730 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Reference Field Polarity" IdRef:Payload
SubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL 5731 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Forward Reference Field Polarity" IdRef:"Backward Reference Field Polarity" IdRef:Payload
SubgroupAvcMceConvertToImePayloadINTEL 5732 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceConvertToImeResultINTEL 5733 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceConvertToRefPayloadINTEL 5734 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceConvertToRefResultINTEL 5735 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceConvertToSicPayloadINTEL 5736 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceConvertToSicResultINTEL 5737 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceGetMotionVectorsINTEL 5738 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceGetInterDistortionsINTEL 5739 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceGetBestInterDistortionsINTEL 5740 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceGetInterMajorShapeINTEL 5741 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceGetInterMinorShapeINTEL 5742 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceGetInterDirectionsINTEL 5743 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceGetInterMotionVectorCountINTEL 5744 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceGetInterReferenceIdsINTEL 5745 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL 5746 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Packed Reference Ids" IdRef:"Packed Reference Parameter Field Polarities" IdRef:Payload
SubgroupAvcImeInitializeINTEL 5747 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Coord" IdRef:"Partition Mask" IdRef:"SAD Adjustment"
SubgroupAvcImeSetSingleReferenceINTEL 5748 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Ref Offset" IdRef:"Search Window Config" IdRef:Payload
SubgroupAvcImeSetDualReferenceINTEL 5749 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Fwd Ref Offset" IdRef:"Bwd Ref Offset" IdRef:"Search Window Config" IdRef:Payload
SubgroupAvcImeRefWindowSizeINTEL 5750 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Search Window Config" IdRef:"Dual Ref"
SubgroupAvcImeAdjustRefOffsetINTEL 5751 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Ref Offset" IdRef:"Src Coord" IdRef:"Ref Window Size" IdRef:"Image Size"
SubgroupAvcImeConvertToMcePayloadINTEL 5752 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcImeSetMaxMotionVectorCountINTEL 5753 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Max Motion Vector Count" IdRef:Payload
SubgroupAvcImeSetUnidirectionalMixDisableINTEL 5754 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcImeSetEarlySearchTerminationThresholdINTEL 5755 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Threshold IdRef:Payload
SubgroupAvcImeSetWeightedSadINTEL 5756 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Packed Sad Weights" IdRef:Payload
SubgroupAvcImeEvaluateWithSingleReferenceINTEL 5757 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Ref Image" IdRef:Payload
SubgroupAvcImeEvaluateWithDualReferenceINTEL 5758 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Fwd Ref Image" IdRef:"Bwd Ref Image" IdRef:Payload
SubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL 5759 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Ref Image" IdRef:Payload IdRef:"Streamin Components"
SubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL 5760 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Fwd Ref Image" IdRef:"Bwd Ref Image" IdRef:Payload IdRef:"Streamin Components"
SubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL 5761 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Ref Image" IdRef:Payload
SubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL 5762 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Fwd Ref Image" IdRef:"Bwd Ref Image" IdRef:Payload
SubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL 5763 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Ref Image" IdRef:Payload IdRef:"Streamin Components"
SubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL 5764 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Fwd Ref Image" IdRef:"Bwd Ref Image" IdRef:Payload IdRef:"Streamin Components"
SubgroupAvcImeConvertToMceResultINTEL 5765 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcImeGetSingleReferenceStreaminINTEL 5766 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcImeGetDualReferenceStreaminINTEL 5767 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcImeStripSingleReferenceStreamoutINTEL 5768 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcImeStripDualReferenceStreamoutINTEL 5769 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL 5770 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload IdRef:"Major Shape"
SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL 5771 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload IdRef:"Major Shape"
SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL 5772 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload IdRef:"Major Shape"
SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL 5773 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload IdRef:"Major Shape" IdRef:Direction
SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL 5774 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload IdRef:"Major Shape" IdRef:Direction
SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL 5775 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload IdRef:"Major Shape" IdRef:Direction
SubgroupAvcImeGetBorderReachedINTEL 5776 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Image Select" IdRef:Payload
SubgroupAvcImeGetTruncatedSearchIndicationINTEL 5777 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL 5778 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL 5779 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL 5780 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcFmeInitializeINTEL 5781 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Coord" IdRef:"Motion Vectors" IdRef:"Major Shapes" IdRef:"Minor Shapes" IdRef:Direction IdRef:"Pixel Resolution" IdRef:"Sad Adjustment"
SubgroupAvcBmeInitializeINTEL 5782 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Coord" IdRef:"Motion Vectors" IdRef:"Major Shapes" IdRef:"Minor Shapes" IdRef:Direction IdRef:"Pixel Resolution" IdRef:"Bidirectional Weight" IdRef:"Sad Adjustment"
SubgroupAvcRefConvertToMcePayloadINTEL 5783 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcRefSetBidirectionalMixDisableINTEL 5784 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcRefSetBilinearFilterEnableINTEL 5785 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcRefEvaluateWithSingleReferenceINTEL 5786 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Ref Image" IdRef:Payload
SubgroupAvcRefEvaluateWithDualReferenceINTEL 5787 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Fwd Ref Image" IdRef:"Bwd Ref Image" IdRef:Payload
SubgroupAvcRefEvaluateWithMultiReferenceINTEL 5788 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Packed Reference Ids" IdRef:Payload
SubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL 5789 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Packed Reference Ids" IdRef:"Packed Reference Field Polarities" IdRef:Payload
SubgroupAvcRefConvertToMceResultINTEL 5790 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicInitializeINTEL 5791 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Coord"
SubgroupAvcSicConfigureSkcINTEL 5792 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Skip Block Partition Type" IdRef:"Skip Motion Vector Mask" IdRef:"Motion Vectors" IdRef:"Bidirectional Weight" IdRef:"Sad Adjustment" IdRef:Payload
SubgroupAvcSicConfigureIpeLumaINTEL 5793 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult IdRef:"Luma Intra Partition Mask" IdRef:"Intra Neighbour Availabilty" IdRef:"Left Edge Luma Pixels" IdRef:"Upper Left Corner Luma Pixel" IdRef:"Upper Edge Luma Pixels" IdRef:"Upper Right Edge Luma Pixels" IdRef:"Sad Adjustment" IdRef:Payload
SubgroupAvcSicConfigureIpeLumaChromaINTEL 5794 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationChromaINTEL
  IdResultType IdResult IdRef:"Luma Intra Partition Mask" IdRef:"Intra Neighbour Availabilty" IdRef:"Left Edge Luma Pixels" IdRef:"Upper Left Corner Luma Pixel" IdRef:"Upper Edge Luma Pixels" IdRef:"Upper Right Edge Luma Pixels" IdRef:"Left Edge Chroma Pixels" IdRef:"Upper Left Corner Chroma Pixel" IdRef:"Upper Edge Chroma Pixels" IdRef:"Sad Adjustment" IdRef:Payload
SubgroupAvcSicGetMotionVectorMaskINTEL 5795 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Skip Block Partition Type" IdRef:Direction
SubgroupAvcSicConvertToMcePayloadINTEL 5796 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicSetIntraLumaShapePenaltyINTEL 5797 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Packed Shape Penalty" IdRef:Payload
SubgroupAvcSicSetIntraLumaModeCostFunctionINTEL 5798 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult IdRef:"Luma Mode Penalty" IdRef:"Luma Packed Neighbor Modes" IdRef:"Luma Packed Non Dc Penalty" IdRef:Payload
SubgroupAvcSicSetIntraChromaModeCostFunctionINTEL 5799 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationChromaINTEL
  IdResultType IdResult IdRef:"Chroma Mode Base Penalty" IdRef:Payload
SubgroupAvcSicSetBilinearFilterEnableINTEL 5800 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicSetSkcForwardTransformEnableINTEL 5801 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Packed Sad Coefficients" IdRef:Payload
SubgroupAvcSicSetBlockBasedRawSkipSadINTEL 5802 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Block Based Skip Type" IdRef:Payload
SubgroupAvcSicEvaluateIpeINTEL 5803 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:Payload
SubgroupAvcSicEvaluateWithSingleReferenceINTEL 5804 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Ref Image" IdRef:Payload
SubgroupAvcSicEvaluateWithDualReferenceINTEL 5805 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Fwd Ref Image" IdRef:"Bwd Ref Image" IdRef:Payload
SubgroupAvcSicEvaluateWithMultiReferenceINTEL 5806 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Packed Reference Ids" IdRef:Payload
SubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL 5807 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:"Src Image" IdRef:"Packed Reference Ids" IdRef:"Packed Reference Field Polarities" IdRef:Payload
SubgroupAvcSicConvertToMceResultINTEL 5808 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicGetIpeLumaShapeINTEL 5809 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicGetBestIpeLumaDistortionINTEL 5810 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicGetBestIpeChromaDistortionINTEL 5811 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicGetPackedIpeLumaModesINTEL 5812 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicGetIpeChromaModeINTEL 5813 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationChromaINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL 5814 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL 5815 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL,SubgroupAvcMotionEstimationIntraINTEL
  IdResultType IdResult IdRef:Payload
SubgroupAvcSicGetInterRawSadsINTEL 5816 class=exclude since=never capabilities=SubgroupAvcMotionEstimationINTEL
  IdResultType IdResult IdRef:Payload
VariableLengthArrayINTEL 5818 class=Memory since=never capabilities=VariableLengthArrayINTEL
  IdResultType IdResult IdRef:Length
SaveMemoryINTEL 5819 class=Memory since=never capabilities=VariableLengthArrayINTEL
  IdResultType IdResult
RestoreMemoryINTEL 5820 class=Memory since=never capabilities=VariableLengthArrayINTEL
  IdRef:Ptr
ArbitraryFloatSinCosPiALTERA 5840 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatSinCosPiINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:MResult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:RoundingAccuracy
ArbitraryFloatCastALTERA 5841 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatCastINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatCastFromIntALTERA 5842 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatCastFromIntINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Mresult LiteralInteger:FromSign LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatCastToIntALTERA 5843 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatCastToIntINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:ToSign LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatAddALTERA 5846 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatAddINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb LiteralInteger:MResult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatSubALTERA 5847 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatSubINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatMulALTERA 5848 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatMulINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatDivALTERA 5849 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatDivINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatGTALTERA 5850 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatGTINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb
ArbitraryFloatGEALTERA 5851 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatGEINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb
ArbitraryFloatLTALTERA 5852 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatLTINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb
ArbitraryFloatLEALTERA 5853 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatLEINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb
ArbitraryFloatEQALTERA 5854 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatEQINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb
ArbitraryFloatRecipALTERA 5855 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatRecipINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatRSqrtALTERA 5856 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatRSqrtINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatCbrtALTERA 5857 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatCbrtINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatHypotALTERA 5858 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatHypotINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatSqrtALTERA 5859 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA aliases=ArbitraryFloatSqrtINTEL
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatLogINTEL 5860 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatLog2INTEL 5861 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatLog10INTEL 5862 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatLog1pINTEL 5863 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatExpINTEL 5864 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatExp2INTEL 5865 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatExp10INTEL 5866 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatExpm1INTEL 5867 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatSinINTEL 5868 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatCosINTEL 5869 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatSinCosINTEL 5870 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatSinPiINTEL 5871 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatCosPiINTEL 5872 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatASinINTEL 5873 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatASinPiINTEL 5874 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatACosINTEL 5875 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:M1 LiteralInteger:Mout LiteralInteger:EnableSubnormals LiteralInteger:RoundingMode LiteralInteger:RoundingAccuracy
ArbitraryFloatACosPiINTEL 5876 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatATanINTEL 5877 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatATanPiINTEL 5878 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatATan2INTEL 5879 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatPowINTEL 5880 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatPowRINTEL 5881 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:Mb LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
ArbitraryFloatPowNINTEL 5882 class=exclude since=never capabilities=ArbitraryPrecisionFloatingPointALTERA
  IdResultType IdResult IdRef:A LiteralInteger:Ma IdRef:B LiteralInteger:SignOfB LiteralInteger:Mresult LiteralInteger:Subnormal LiteralInteger:Rounding LiteralInteger:Accuracy
LoopControlINTEL 5887 class=Reserved since=never capabilities=UnstructuredLoopControlsINTEL extensions=SPV_INTEL_unstructured_loop_controls
  LiteralInteger*:"Loop Control Parameters"
AliasDomainDeclINTEL 5911 class=exclude since=never capabilities=MemoryAccessAliasingINTEL extensions=SPV_INTEL_memory_access_aliasing
  IdResult IdRef?:Name
AliasScopeDeclINTEL 5912 class=exclude since=never capabilities=MemoryAccessAliasingINTEL extensions=SPV_INTEL_memory_access_aliasing
  IdResult IdRef:"Alias Domain" IdRef?:Name
AliasScopeListDeclINTEL 5913 class=exclude since=never capabilities=MemoryAccessAliasingINTEL extensions=SPV_INTEL_memory_access_aliasing
  IdResult IdRef*:AliasScope
FixedSqrtALTERA 5923 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedSqrtINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
FixedRecipALTERA 5924 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedRecipINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
FixedRsqrtALTERA 5925 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedRsqrtINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
FixedSinALTERA 5926 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedSinINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
FixedCosALTERA 5927 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedCosINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
FixedSinCosALTERA 5928 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedSinCosINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
FixedSinPiALTERA 5929 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedSinPiINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
FixedCosPiALTERA 5930 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedCosPiINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
FixedSinCosPiALTERA 5931 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedSinCosPiINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
FixedLogALTERA 5932 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedLogINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
FixedExpALTERA 5933 class=exclude since=never capabilities=ArbitraryPrecisionFixedPointALTERA aliases=FixedExpINTEL
  IdResultType IdResult IdRef:Input LiteralInteger:S LiteralInteger:I LiteralInteger:rI LiteralInteger:Q LiteralInteger:O
PtrCastToCrossWorkgroupALTERA 5934 class=exclude since=never capabilities=USMStorageClassesALTERA aliases=PtrCastToCrossWorkgroupINTEL
  IdResultType IdResult IdRef:Pointer
CrossWorkgroupCastToPtrALTERA 5938 class=exclude since=never capabilities=USMStorageClassesALTERA aliases=CrossWorkgroupCastToPtrINTEL
  IdResultType IdResult IdRef:Pointer
ReadPipeBlockingALTERA 5946 class=exclude since=never capabilities=BlockingPipesALTERA aliases=ReadPipeBlockingINTEL
  IdRef:Pipe IdRef:Pointer IdRef:"Packet Size" IdRef:"Packet Alignment"
WritePipeBlockingALTERA 5947 class=exclude since=never capabilities=BlockingPipesALTERA aliases=WritePipeBlockingINTEL
  IdRef:Pipe IdRef:Pointer IdRef:"Packet Size" IdRef:"Packet Alignment"
FPGARegALTERA 5949 class=exclude since=never capabilities=FPGARegALTERA aliases=FPGARegINTEL
  IdResultType IdResult IdRef:Input
RayQueryGetRayTMinKHR 6016 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery
RayQueryGetRayFlagsKHR 6017 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery
RayQueryGetIntersectionTKHR 6018 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionInstanceCustomIndexKHR 6019 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionInstanceIdKHR 6020 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR 6021 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionGeometryIndexKHR 6022 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionPrimitiveIndexKHR 6023 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionBarycentricsKHR 6024 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionFrontFaceKHR 6025 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionCandidateAABBOpaqueKHR 6026 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery
RayQueryGetIntersectionObjectRayDirectionKHR 6027 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionObjectRayOriginKHR 6028 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetWorldRayDirectionKHR 6029 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery
RayQueryGetWorldRayOriginKHR 6030 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery
RayQueryGetIntersectionObjectToWorldKHR 6031 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
RayQueryGetIntersectionWorldToObjectKHR 6032 class=Reserved since=never capabilities=RayQueryKHR extensions=SPV_KHR_ray_query
  IdResultType IdResult IdRef:RayQuery IdRef:Intersection
AtomicFAddEXT 6035 class=Atomic since=never capabilities=AtomicFloat16AddEXT,AtomicFloat32AddEXT,AtomicFloat64AddEXT,AtomicFloat16VectorNV extensions=SPV_EXT_shader_atomic_float_add
  IdResultType IdResult IdRef:Pointer IdScope:Memory IdMemorySemantics:Semantics IdRef:Value
TypeBufferSurfaceINTEL 6086 class=Type-Declaration since=never capabilities=VectorComputeINTEL
  IdResult AccessQualifier:AccessQualifier
TypeStructContinuedINTEL 6090 class=Type-Declaration since=never capabilities=LongCompositesINTEL
  IdRef*:"Member type"
ConstantCompositeContinuedINTEL 6091 class=Constant-Creation since=never capabilities=LongCompositesINTEL
  IdRef*:Constituents
SpecConstantCompositeContinuedINTEL 6092 class=Constant-Creation since=never capabilities=LongCompositesINTEL
  IdRef*:Constituents
CompositeConstructContinuedINTEL 6096 class=Composite since=never capabilities=LongCompositesINTEL
  IdRef*:Constituents
ConvertFToBF16INTEL 6116 class=Conversion since=never capabilities=BFloat16ConversionINTEL
  IdResultType IdResult IdRef:"Float Value"
ConvertBF16ToFINTEL 6117 class=Conversion since=never capabilities=BFloat16ConversionINTEL
  IdResultType IdResult IdRef:"BFloat16 Value"
ControlBarrierArriveEXT 6142 class=Barrier since=never capabilities=SplitBarrierEXT aliases=ControlBarrierArriveINTEL
  IdScope:Execution IdScope:Memory IdMemorySemantics:Semantics
ControlBarrierWaitEXT 6143 class=Barrier since=never capabilities=SplitBarrierEXT aliases=ControlBarrierWaitINTEL
  IdScope:Execution IdScope:Memory IdMemorySemantics:Semantics
ArithmeticFenceEXT 6145 class=Miscellaneous since=never capabilities=ArithmeticFenceEXT
  IdResultType IdResult IdRef:Target
TaskSequenceCreateALTERA 6163 class=exclude since=never capabilities=TaskSequenceALTERA aliases=TaskSequenceCreateINTEL
  IdResultType IdResult IdRef:Function LiteralInteger:Pipelined LiteralInteger:UseStallEnableClusters LiteralInteger:GetCapacity LiteralInteger:AsyncCapacity
TaskSequenceAsyncALTERA 6164 class=exclude since=never capabilities=TaskSequenceALTERA aliases=TaskSequenceAsyncINTEL
  IdRef:Sequence IdRef*:Arguments
TaskSequenceGetALTERA 6165 class=exclude since=never capabilities=TaskSequenceALTERA aliases=TaskSequenceGetINTEL
  IdResultType IdResult IdRef:Sequence
TaskSequenceReleaseALTERA 6166 class=exclude since=never capabilities=TaskSequenceALTERA aliases=TaskSequenceReleaseINTEL
  IdRef:Sequence
TypeTaskSequenceALTERA 6199 class=exclude since=never capabilities=TaskSequenceALTERA aliases=TypeTaskSequenceINTEL
  IdResult
SubgroupBlockPrefetchINTEL 6221 class=Group since=never capabilities=SubgroupBufferPrefetchINTEL
  IdRef:Ptr IdRef:NumBytes MemoryAccess?
Subgroup2DBlockLoadINTEL 6231 class=Group since=never capabilities=Subgroup2DBlockIOINTEL
  IdRef:"Element Size" IdRef:"Block Width" IdRef:"Block Height" IdRef:"Block Count" IdRef:"Src Base Pointer" IdRef:"Memory Width" IdRef:"Memory Height" IdRef:"Memory Pitch" IdRef:Coordinate IdRef:"Dst Pointer"
Subgroup2DBlockLoadTransformINTEL 6232 class=Group since=never capabilities=Subgroup2DBlockTransformINTEL
  IdRef:"Element Size" IdRef:"Block Width" IdRef:"Block Height" IdRef:"Block Count" IdRef:"Src Base Pointer" IdRef:"Memory Width" IdRef:"Memory Height" IdRef:"Memory Pitch" IdRef:Coordinate IdRef:"Dst Pointer"
Subgroup2DBlockLoadTransposeINTEL 6233 class=Group since=never capabilities=Subgroup2DBlockTransposeINTEL
  IdRef:"Element Size" IdRef:"Block Width" IdRef:"Block Height" IdRef:"Block Count" IdRef:"Src Base Pointer" IdRef:"Memory Width" IdRef:"Memory Height" IdRef:"Memory Pitch" IdRef:Coordinate IdRef:"Dst Pointer"
Subgroup2DBlockPrefetchINTEL 6234 class=Group since=never capabilities=Subgroup2DBlockIOINTEL
  IdRef:"Element Size" IdRef:"Block Width" IdRef:"Block Height" IdRef:"Block Count" IdRef:"Src Base Pointer" IdRef:"Memory Width" IdRef:"Memory Height" IdRef:"Memory Pitch" IdRef:Coordinate
Subgroup2DBlockStoreINTEL 6235 class=Group since=never capabilities=Subgroup2DBlockIOINTEL
  IdRef:"Element Size" IdRef:"Block Width" IdRef:"Block Height" IdRef:"Block Count" IdRef:"Src Pointer" IdRef:"Dst Base Pointer" IdRef:"Memory Width" IdRef:"Memory Height" IdRef:"Memory Pitch" IdRef:Coordinate
SubgroupMatrixMultiplyAccumulateINTEL 6237 class=Group since=never capabilities=SubgroupMatrixMultiplyAccumulateINTEL
  IdResultType IdResult IdRef:"K Dim" IdRef:"Matrix A" IdRef:"Matrix B" IdRef:"Matrix C" MatrixMultiplyAccumulateOperands?
BitwiseFunctionINTEL 6242 class=Bit since=never capabilities=TernaryBitwiseFunctionINTEL
  IdResultType IdResult IdRef:A IdRef:B IdRef:C IdRef:LUTIndex
UntypedVariableLengthArrayINTEL 6244 class=Memory since=never capabilities=UntypedVariableLengthArrayINTEL
  IdResultType IdResult IdRef:"Element Type" IdRef:Length
ConditionalExtensionINTEL 6248 class=Extension since=never capabilities=SpecConditionalINTEL
  IdRef:Condition LiteralString:Name
ConditionalEntryPointINTEL 6249 class=Mode-Setting since=never capabilities=SpecConditionalINTEL
  IdRef:Condition ExecutionModel IdRef:"Entry Point" LiteralString:Name IdRef*:Interface
ConditionalCapabilityINTEL 6250 class=Mode-Setting since=never capabilities=SpecConditionalINTEL
  IdRef:Condition Capability:Capability
SpecConstantTargetINTEL 6251 class=Constant-Creation since=never capabilities=FunctionVariantsINTEL
  IdResultType IdResult LiteralInteger:Target LiteralInteger*:Features
SpecConstantArchitectureINTEL 6252 class=Constant-Creation since=never capabilities=FunctionVariantsINTEL
  IdResultType IdResult LiteralInteger:Category LiteralInteger:Family LiteralInteger:Opcode LiteralInteger:Architecture
SpecConstantCapabilitiesINTEL 6253 class=Constant-Creation since=never capabilities=FunctionVariantsINTEL
  IdResultType IdResult Capability*:Capabilities
ConditionalCopyObjectINTEL 6254 class=Composite since=never capabilities=SpecConditionalINTEL
  IdResultType IdResult IdRef*:Condition
PredicatedLoadINTEL 6258 class=Memory since=never capabilities=PredicatedIOINTEL
  IdResultType IdResult IdRef:Pointer IdRef:Predicate IdRef:"Default Value" MemoryAccess?
PredicatedStoreINTEL 6259 class=Memory since=never capabilities=PredicatedIOINTEL
  IdRef:Pointer IdRef:Object IdRef:Predicate MemoryAccess?
GroupIMulKHR 6401 class=Group since=never capabilities=GroupUniformArithmeticKHR
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupFMulKHR 6402 class=Group since=never capabilities=GroupUniformArithmeticKHR
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupBitwiseAndKHR 6403 class=Group since=never capabilities=GroupUniformArithmeticKHR
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupBitwiseOrKHR 6404 class=Group since=never capabilities=GroupUniformArithmeticKHR
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupBitwiseXorKHR 6405 class=Group since=never capabilities=GroupUniformArithmeticKHR
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupLogicalAndKHR 6406 class=Group since=never capabilities=GroupUniformArithmeticKHR
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupLogicalOrKHR 6407 class=Group since=never capabilities=GroupUniformArithmeticKHR
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
GroupLogicalXorKHR 6408 class=Group since=never capabilities=GroupUniformArithmeticKHR
  IdResultType IdResult IdScope:Execution GroupOperation:Operation IdRef:X
RoundFToTF32INTEL 6426 class=Conversion since=never capabilities=TensorFloat32RoundingINTEL
  IdResultType IdResult IdRef:"Float Value"
MaskedGatherINTEL 6428 class=Memory since=never capabilities=MaskedGatherScatterINTEL
  IdResultType IdResult IdRef:PtrVector LiteralInteger:Alignment IdRef:Mask IdRef:FillEmpty
MaskedScatterINTEL 6429 class=Memory since=never capabilities=MaskedGatherScatterINTEL
  IdRef:InputVector IdRef:PtrVector LiteralInteger:Alignment IdRef:Mask
ConvertHandleToImageINTEL 6529 class=Image since=never capabilities=BindlessImagesINTEL
  IdResultType IdResult IdRef:Operand
ConvertHandleToSamplerINTEL 6530 class=Image since=never capabilities=BindlessImagesINTEL
  IdResultType IdResult IdRef:Operand
ConvertHandleToSampledImageINTEL 6531 class=Image since=never capabilities=BindlessImagesINTEL
  IdResultType IdResult IdRef:Operand
FDot2MixAcc32VALVE 6916 class=Reserved since=never capabilities=DotProductFloat16AccFloat32VALVE,DotProductBFloat16AccVALVE
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2" IdRef:Accumulator
FDot2MixAcc16VALVE 6917 class=Reserved since=never capabilities=DotProductFloat16AccFloat16VALVE,DotProductBFloat16AccVALVE
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2" IdRef:Accumulator
FDot4MixAcc32VALVE 6918 class=Reserved since=never capabilities=DotProductFloat8AccFloat32VALVE
  IdResultType IdResult IdRef:"Vector 1" IdRef:"Vector 2" IdRef:Accumulator
