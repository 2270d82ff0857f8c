# Extended instruction sets. ../README.md has the vocabulary.

# This leads on to the rows of the set, whichever that is.
rule instructions/glsl
  op @extended
    check extended::call

rule instructions/glsl set=Glsl
  op Round RoundEven Trunc FAbs FSign Floor Ceil Fract Sqrt InverseSqrt FMin FMax FClamp FMix Step SmoothStep Fma Normalize \
      FaceForward Reflect NMin NMax NClamp
    result: ieee-floats
    operands: it == result
  op Radians Degrees Sin* Cos* Tan* Asin* Acos* Atan* Exp Exp2 Log Log2 Pow
    result: ieee-float16s or ieee-float32s
    operands: it == result
  op SAbs SSign UMin SMin UMax SMax UClamp SClamp Find*
    result: ints
    operands: ints and like-result
  op Find*Msb
    result: it.width == 32
  op IMix
    refuse "this instruction is reserved"
  op Determinant
    result: ieee-float
    x: TypeMatrix and it.rows == it.columns and it.component == result
  op MatrixInverse
    result: TypeMatrix and it.rows == it.columns
    x: it == result
  op Modf Frexp Ldexp Refract : x
    result: ieee-floats
    x: it == result
  op Modf : _ whole
    whole: it.pointee == result
  op Frexp : _ exponent
    exponent: it.pointee.components == result.components \
        and (it.pointee is int32s or (it.pointee is int16s and module has SPV_AMD_gpu_shader_int16))
  op Ldexp : _ exponent
    exponent: ints and it.components == result.components
  op Refract
    n: it == result
    eta: ieee-float
  op ModfStruct FrexpStruct
    result: TypeStruct and it.members == 2 and it.first is ieee-floats
    x: it == result.first
  op ModfStruct
    result: it.second == it.first
  op FrexpStruct
    result: it.second.components == it.first.components \
        and (it.second is int32s or (it.second is int16s and module has SPV_AMD_gpu_shader_int16))
  op Pack*4x8 Pack*2x16
    result: int32
  op Pack*4x8
    operands: float32x4
  op Pack*2x16
    operands: float32x2
  op PackDouble2x32
    result: float64
    operands: int32x2
  op Unpack*4x8
    result: float32x4
  op Unpack*2x16
    result: float32x2
  op Unpack*4x8 Unpack*2x16
    operands: int32
  op UnpackDouble2x32
    result: int32x2
    operands: float64
  op Length Distance : point
    result: ieee-float
    operands: floats and it.component == result and it.components == point.components
  op Cross
    result: ieee-floatx3
    operands: it == result
  op Interpolate*
    result: ieee-floats and half-or-single and module has InterpolationFunction
    sample: int32
    offset: ieee-floatx2 and half-or-single
    check extended::interpolate

rule instructions/opencl set=OpenCl
  op acos* asin* atan* cbrt ceil copysign cos* erf* exp* fabs fdim floor fma fmax fmin fmod hypot lgamma log* mad maxmag minmag \
      nextafter pow powr remainder rint round rsqrt sin sinh sinpi sqrt tan* tgamma trunc half_* native_* fclamp degrees \
      fmax_common fmin_common mix radians step smoothstep sign
    result: ieee-floats and opencl-sized
    operands: it == result
  op fract modf sincos frexp lgamma_r remquo ldexp pown rootn : x
    result: ieee-floats and opencl-sized
    x: it == result
  op fract modf sincos : _ output
    output: writable and (untyped or it.pointee == result)
  op remquo
    y: it == result
  op frexp lgamma_r remquo
    exp, signp, quo: writable and (untyped or (it.pointee is int32s and it.pointee.components == result.components))
  op ldexp pown rootn : _ exponent
    exponent: int32s and it.components == result.components
  op ilogb
    result: int32s and opencl-sized
    x: ieee-floats and it.components == result.components
  op nan
    result: ieee-floats and opencl-sized
    operands: ints and like-result
  op s_* u_* -*_upsample clz ctz rotate popcount
    result: ints and opencl-sized
    operands: it == result
  op *_mad24 *_mul24
    result: it.width == 32
  op *_upsample : high low
    result: (int16s or int32s or int64s) and opencl-sized
    high: it.components == result.components
    high: (it.width == 8 and result.width == 16) or (it.width == 16 and result.width == 32) \
        or (it.width == 32 and result.width == 64)  "each operand must be half as wide as the result"
    low: it == high
  op cross
    result: ieee-floatx3 or ieee-floatx4
    operands: it == result
  op *distance *length : point
    result: ieee-float
    operands: floats and it.components is 1, 2, 3 or 4 and it.component == result and it == point
  op *normalize
    result: ieee-floats and it.components is 1, 2, 3 or 4
    operands: it == result
  op bitselect select
    result: (ints or ieee-floats) and opencl-sized
    a, b: it == result
  op bitselect
    c: it == result
  op select
    c: ints and like-result
  op vloadn
    result: (int-vector or ieee-float-vector) and opencl-sized and it.components == n
    p: readable and it.pointee == result.component
  op vstoren
    data: (int-vector or ieee-float-vector) and opencl-sized
    p: writable and it.pointee == data.component
  op vload_half
    result: ieee-float
  op vload*_halfn
    result: ieee-float-vector and opencl-sized and it.components == n
  op vload_half* vloada_half*
    p: readable and (untyped or it.pointee is float16)
  op vstore_half* vstorea_half*
    p: writable and (untyped or it.pointee is float16)
  op vstore_half vstore_half_r
    data: float32 or float64
  op vstore*_halfn vstore*_halfn_r
    data: (float32-vector or float64-vector) and opencl-sized
  op vload* vstore* prefetch
    offset, num_elements: size
  op vstore* prefetch
    result: TypeVoid
  op shuffle*
    result: (int-vector or ieee-float-vector) and it.components is 2, 4, 8 or 16
    x: number-vector and it.components is 2, 4, 8 or 16 and it.component == result.component
    y: it == x
    shuffle_mask: int-vector and like-result
  op printf
    result: int32
    format: it.storage is UniformConstant or (readable and module has SPV_EXT_relaxed_printf_string_address_space)
    format: untyped or it.pointee is int8 or (it.pointee is TypeArray and it.pointee.element is int8)
  op prefetch : pointer
    pointer: it.storage is CrossWorkgroup and it.pointee is numbers and it.pointee is opencl-sized

# One of these sets has literals where the other has ids. A row about such an operand applies only to the id.
rule instructions/debug-info set=OpenClDebugInfo,ShaderDebugInfo
  op * -DebugTypePtrToMember -DebugTypeTemplateTemplateParameter -DebugTypeTemplateParameterPack -DebugInlinedVariable \
      -DebugLexicalBlockDiscriminator -DebugMacro* -DebugImportedEntity -DebugModuleINTEL
    name, linkage_name, file, text, identifier, path, compiler_signature, command_line_arguments: OpString
    source: DebugSource
    version, dwarf_version, language, encoding, fp_encoding, storage_class, type_qualifier, op_code, arg_number: number-constant
    line, column, scope_line, line_start, line_end, column_start, column_end: number-constant
    inlined_at, inlined: DebugInlinedAt
    local_variable: DebugLocalVariable
    expression: DebugExpression
    declaration: DebugFunctionDeclaration
    static_member_declaration: DebugTypeMember
    compilation_unit: DebugCompilationUnit
  op * -DebugGlobalVariable
    flags: number-constant
  op DebugTypedef DebugTypeEnum DebugTypeComposite Debug*Variable DebugFunction DebugFunctionDeclaration DebugLexicalBlock \
      DebugScope DebugInlinedAt
    parent, scope: lexical-scope
  op DebugTypeBasic
    size: OpConstant
  op DebugTypePointer DebugTypeQualifier DebugTypeArray
    base_type: debug-type
  op DebugTypedef DebugTypeVector DebugTypeVectorIdEXT DebugTypeCooperativeMatrixKHR
    base_type, component_type: DebugTypeBasic
  op DebugTypeVector DebugTypeMatrix : _ count
    count: number-constant and it.value >= 1 and it.value <= 4
  op DebugTypeMatrix : column_type
    column_type: DebugTypeVector
  op DebugTypeVectorIdEXT DebugTypeCooperativeMatrixKHR : _ size...
    require revision >= 101
    size: uint32 and it is OpConstant, OpSpecConstant or OpSpecConstantOp
  op DebugTypeFunction : _ return_type parameter_types
    return_type: OpTypeVoid, debug-type or template-parameter
    parameter_types: debug-type or template-parameter
  op DebugTypeEnum : _ underlying_type
    underlying_type: debug-type
    size: OpConstant and int and it.value >= 1
  op DebugTypeComposite
    size: OpConstant or DebugInfoNone
    members: DebugTypeMember, DebugFunction or DebugTypeInheritance
  op DebugTypeMember DebugTypeInheritance
    type: debug-type or template-parameter
    child, parent: DebugTypeComposite
    offset, size, value: OpConstant
  op DebugTypeTemplate : target parameters
    target: DebugTypeComposite or DebugFunction
    parameters: template-parameter
  op DebugTypeTemplateParameter : _ actual_type value
    actual_type: debug-type
    value: OpConstant or DebugInfoNone
  op DebugFunction DebugFunctionDeclaration
    type: DebugTypeFunction
    function: OpFunction or DebugInfoNone
  op DebugFunctionDefinition DebugEntryPoint : described
    described: DebugFunction
    definition: OpFunction
  op DebugGlobalVariable
    type: debug-type
    variable: OpVariable, OpConstantTrue, OpConstantFalse, OpConstant, OpConstantComposite, OpConstantSampler, OpConstantNull, \
        OpSpecConstantTrue, OpSpecConstantFalse, OpSpecConstant, OpSpecConstantComposite, OpSpecConstantOp or DebugInfoNone \
        "`variable` must be a variable, a constant or DebugInfoNone"
  op DebugLocalVariable
    type: debug-type or template-parameter
  op DebugDeclare
    variable: OpVariable or OpFunctionParameter
    indexes: value and int
  op DebugValue
    indexes: (OpConstant and int) or DebugLocalVariable or DebugGlobalVariable
  op DebugOperation : _ arguments
    arguments: number-constant
  op DebugExpression
    operands: DebugOperation
  op DebugLine DebugLexicalBlock DebugTypeTemplateParameter DebugTypeEnum DebugTypedef DebugTypeComposite DebugTypeMember \
      DebugFunction DebugFunctionDe* DebugLocalVariable DebugGlobalVariable DebugTypeVector DebugTypeArray \
      DebugTypeInheritance DebugValue
    check debug_info::check

rule instructions/debug-info set=GraphDebugInfo
  op *
    result: TypeVoid
    name: OpString
    graph: OpGraphARM
    debug_graph: DebugGraph
    index: number-constant
  op DebugOperation
    check extended::graph_operation
  op DebugTensor
    check extended::graph_tensor

rule instructions/debug-info set=DebugPrintf
  op DebugPrintf : format
    result: TypeVoid
    format: OpString

rule instructions/reflection set=ClspvReflection
  op *
    result: TypeVoid
  op * -Kernel -NormalizedSamplerMaskPushConstant -WorkgroupVariableSize
    decl, kernel: Kernel
    arg_info: ArgumentInfo
    name, type_name, data, format_string: OpString
    ordinal, descriptor_set, binding, offset, size, spec_id, elem_size, x, y, z, dim, mask, object_offset, pointer_offset, \
        pointer_size, address_qualifier, access_qualifier, type_qualifier, printf_id, argument_sizes, buffer_size: number-constant
  op Kernel : function name arguments flags attributes
    function: OpFunction
    name, attributes: OpString
    arguments, flags: revision >= 5 and number-constant
    check extended::reflected_kernel
  op SpecConstantSubgroupMaxSize
    require revision >= 2
  op ArgumentPointer* ProgramScopeVariablesStorageBuffer ProgramScopeVariablePointerRelocation ImageArgumentInfo*
    require revision >= 3
  op Argument*TexelBuffer
    require revision >= 4
  op ConstantDataPointerPushConstant ProgramScopeVariablePointerPushConstant Printf*
    require revision >= 5
