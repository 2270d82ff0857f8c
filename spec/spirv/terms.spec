# A term says what an operand must be. It is clauses joined by `&`, all of which must hold. A clause is tests joined by
# `|`, one of which must hold, and may end in `#VUID`. `!` negates a test.
#
# Tests of the operand's type, or of the operand itself if it is a type:
#   float32[1,v]        components (bool, int, uint, float, ieee, bfloat, pointer, joined by +), widths (joined by /) and
#                       shapes: 1 scalar (the default), v any vector, 2 3 4 8 16 such a vector, m matrix, nv and khr
#                       cooperative matrix
#   TypeImage/TypePipe  declared by one of these
#   in:Input/Output     a pointer into one of these storage classes
#   holds:NAME          has such a type somewhere inside: see `Content`
#   =$r  dim=$0  width=32
#                       the same type, or the same dim, width, bits, rows, columns, length, members, storage or access, as the
#                       result ($r), as an operand (counted from 0 after the result), or as a number
# Either side may first step to a part: `pointee.dim=$0.component`. The steps are component, element, pointee, first and
# second. `$3.literal` is the word of a literal operand. A test that starts with `$r.` or `$0.` is about that operand.
#
# Tests of the operand itself:
#   is:Variable/Load  constant  type  calls:DebugSource  decorated:Block
#   value:1..4          if its value is known, it is in the range
#
# Tests of the module:
#   cap:NAME  ext:NAME  since:1.5  revision:3 (of the extended set)  vulkan  opencl  logical  physical32  physical64
#   buffer-addresses  before-legalization  relaxed-pointers  any-bitwise-width
#
# The rows below name terms that are used often.

full-width !holds:small|!cap:Shader
cooperative TypeVectorIdEXT/TypeCooperativeMatrixNV/TypeCooperativeMatrixKHR
any-pointer TypePointer/TypeUntypedPointerKHR
untyped TypeUntypedPointerKHR
handle uint64|uint32[2]
ray float32[3]
transform float32[m]&columns=4&rows=3
acceleration-structure TypeAccelerationStructureKHR
payload is:Variable&in:RayPayloadKHR/IncomingRayPayloadKHR
matrix-storage in:Workgroup/StorageBuffer/PhysicalStorageBuffer
specific-storage in:Workgroup/CrossWorkgroup/Function/CodeSectionINTEL
writable-storage in:Generic/CrossWorkgroup/Workgroup/Function
readable-storage in:UniformConstant/Generic/CrossWorkgroup/Workgroup/Function
size int32/64&width=32|!physical32&width=64|!physical64&physical32|physical64
string is:String
number uint32&is:Constant
lexical-scope calls:DebugCompilationUnit/DebugFunction/DebugLexicalBlock/DebugTypeComposite
no-info calls:DebugInfoNone
template-parameter calls:DebugTypeTemplateParameter/DebugTypeTemplateTemplateParameter
debug-type calls:DebugInfoNone/DebugType*/-DebugTypeTemplate*Parameter/-DebugTypeTemplateParameterPack
