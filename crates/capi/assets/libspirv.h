/* The part of SPIRV-Tools' libspirv.h 2026.4 that libirkit_spirv implements.
 *
 * Every function may be called from any thread. Contexts and options may be shared while nobody changes them.
 * A null or unaligned pointer gives SPV_ERROR_INVALID_POINTER, and an unknown value SPV_ERROR_INVALID_VALUE. A function
 * without a result ignores such a call. `diagnostic` may always be null. Otherwise it is set to null, or on failure to
 * an object for spvDiagnosticDestroy. */

/* Khronos' header declares all of this too, so a program that needs both includes that one first. */
#if !defined(IRKIT_LIBSPIRV_H) && !defined(INCLUDE_SPIRV_TOOLS_LIBSPIRV_H_)
#define IRKIT_LIBSPIRV_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Results and diagnostics */

typedef enum spv_result_t {
    SPV_SUCCESS = 0,
    SPV_UNSUPPORTED = 1,
    SPV_END_OF_STREAM = 2,
    SPV_WARNING = 3,
    SPV_FAILED_MATCH = 4,
    SPV_REQUESTED_TERMINATION = 5,
    SPV_ERROR_INTERNAL = -1,
    SPV_ERROR_OUT_OF_MEMORY = -2,
    SPV_ERROR_INVALID_POINTER = -3,
    SPV_ERROR_INVALID_BINARY = -4,
    SPV_ERROR_INVALID_TEXT = -5,
    SPV_ERROR_INVALID_TABLE = -6,
    SPV_ERROR_INVALID_VALUE = -7,
    SPV_ERROR_INVALID_DIAGNOSTIC = -8,
    SPV_ERROR_INVALID_LOOKUP = -9,
    SPV_ERROR_INVALID_ID = -10,
    SPV_ERROR_INVALID_CFG = -11,
    SPV_ERROR_INVALID_LAYOUT = -12,
    SPV_ERROR_INVALID_CAPABILITY = -13,
    SPV_ERROR_INVALID_DATA = -14,
    SPV_ERROR_MISSING_EXTENSION = -15,
    SPV_ERROR_WRONG_VERSION = -16,
    SPV_ERROR_FNVAR = -17,
    SPV_FORCE_32BIT_spv_result_t = 0x7fffffff,
} spv_result_t;

/* In a text, all three count from 0, and `index` is in bytes. In a module, `index` is the instruction, counted from 1. */
typedef struct spv_position_t {
    size_t line;
    size_t column;
    size_t index;
} spv_position_t, *spv_position;

typedef struct spv_diagnostic_t {
    spv_position_t position;
    char *error;
    bool isTextSource;
} spv_diagnostic_t, *spv_diagnostic;

spv_diagnostic spvDiagnosticCreate(const spv_position position, const char *message);
void spvDiagnosticDestroy(spv_diagnostic diagnostic);
/* Writes to standard error. */
spv_result_t spvDiagnosticPrint(const spv_diagnostic diagnostic);

/* Versions, environments and contexts. No string needs to be freed. */

typedef enum {
    SPV_ENV_UNIVERSAL_1_0,
    SPV_ENV_VULKAN_1_0,
    SPV_ENV_UNIVERSAL_1_1,
    SPV_ENV_OPENCL_2_1,
    SPV_ENV_OPENCL_2_2,
    SPV_ENV_OPENGL_4_0,
    SPV_ENV_OPENGL_4_1,
    SPV_ENV_OPENGL_4_2,
    SPV_ENV_OPENGL_4_3,
    SPV_ENV_OPENGL_4_5,
    SPV_ENV_UNIVERSAL_1_2,
    SPV_ENV_OPENCL_1_2,
    SPV_ENV_OPENCL_EMBEDDED_1_2,
    SPV_ENV_OPENCL_2_0,
    SPV_ENV_OPENCL_EMBEDDED_2_0,
    SPV_ENV_OPENCL_EMBEDDED_2_1,
    SPV_ENV_OPENCL_EMBEDDED_2_2,
    SPV_ENV_UNIVERSAL_1_3,
    SPV_ENV_VULKAN_1_1,
    SPV_ENV_WEBGPU_0,
    SPV_ENV_UNIVERSAL_1_4,
    SPV_ENV_VULKAN_1_1_SPIRV_1_4,
    SPV_ENV_UNIVERSAL_1_5,
    SPV_ENV_VULKAN_1_2,
    SPV_ENV_UNIVERSAL_1_6,
    SPV_ENV_VULKAN_1_3,
    SPV_ENV_VULKAN_1_4,
    SPV_ENV_MAX,
} spv_target_env;

typedef struct spv_context_t spv_context_t, *spv_context;
typedef const spv_context_t *spv_const_context;

const char *spvSoftwareVersionString(void);
const char *spvSoftwareVersionDetailsString(void);
const char *spvTargetEnvDescription(spv_target_env env);
/* The name of an opcode, without its "Op". */
const char *spvOpcodeString(const uint32_t opcode);
/* Takes a name such as "vulkan1.3". */
bool spvParseTargetEnv(const char *name, spv_target_env *env);
/* Finds the least environment with a Vulkan API version and a SPIR-V version word. */
bool spvParseVulkanEnv(uint32_t vulkan_version, uint32_t spirv_version, spv_target_env *env);
/* Gives null for an unknown environment. */
spv_context spvContextCreate(spv_target_env env);
void spvContextDestroy(spv_context context);

/* Validation. Each option is a flag of `irkit verify`. */

typedef enum {
    spv_validator_limit_max_struct_members,
    spv_validator_limit_max_struct_depth,
    spv_validator_limit_max_local_variables,
    spv_validator_limit_max_global_variables,
    spv_validator_limit_max_switch_branches,
    spv_validator_limit_max_function_args,
    spv_validator_limit_max_control_flow_nesting_depth,
    spv_validator_limit_max_access_chain_indexes,
    spv_validator_limit_max_id_bound,
} spv_validator_limit;

typedef struct spv_validator_options_t spv_validator_options_t, *spv_validator_options;
typedef const spv_validator_options_t *spv_const_validator_options;

typedef struct spv_const_binary_t {
    const uint32_t *code;
    const size_t wordCount;
} spv_const_binary_t, *spv_const_binary;

spv_validator_options spvValidatorOptionsCreate(void);
void spvValidatorOptionsDestroy(spv_validator_options options);
void spvValidatorOptionsSetUniversalLimit(spv_validator_options options, spv_validator_limit which, uint32_t limit);
void spvValidatorOptionsSetRelaxStoreStruct(spv_validator_options options, bool value);
void spvValidatorOptionsSetRelaxLogicalPointer(spv_validator_options options, bool value);
void spvValidatorOptionsSetRelaxBlockLayout(spv_validator_options options, bool value);
void spvValidatorOptionsSetUniformBufferStandardLayout(spv_validator_options options, bool value);
void spvValidatorOptionsSetScalarBlockLayout(spv_validator_options options, bool value);
void spvValidatorOptionsSetWorkgroupScalarBlockLayout(spv_validator_options options, bool value);
void spvValidatorOptionsSetSkipBlockLayout(spv_validator_options options, bool value);
void spvValidatorOptionsSetAllowLocalSizeId(spv_validator_options options, bool value);
void spvValidatorOptionsSetAllowOffsetTextureOperand(spv_validator_options options, bool value);
void spvValidatorOptionsSetAllowVulkan32BitBitwise(spv_validator_options options, bool value);
void spvValidatorOptionsSetBeforeHlslLegalization(spv_validator_options options, bool value);
void spvValidatorOptionsSetFriendlyNames(spv_validator_options options, bool value);
void spvValidatorOptionsSetBufferDescriptorLayout(spv_validator_options options, uint32_t size, uint32_t alignment);
void spvValidatorOptionsSetImageDescriptorLayout(spv_validator_options options, uint32_t size, uint32_t alignment);
void spvValidatorOptionsSetSamplerDescriptorLayout(spv_validator_options options, uint32_t size, uint32_t alignment);
void spvValidatorOptionsSetTensorDescriptorLayout(spv_validator_options options, uint32_t size, uint32_t alignment);

spv_result_t spvValidate(const spv_const_context context, const spv_const_binary binary, spv_diagnostic *diagnostic);
spv_result_t spvValidateWithOptions(const spv_const_context context, const spv_const_validator_options options,
                                    const spv_const_binary binary, spv_diagnostic *diagnostic);
spv_result_t spvValidateBinary(const spv_const_context context, const uint32_t *words, const size_t word_count,
                               spv_diagnostic *diagnostic);

/* Assembly and disassembly. `options` is a set of the bits below. */

typedef enum spv_text_to_binary_options_t {
    SPV_TEXT_TO_BINARY_OPTION_NONE = 1 << 0,
    SPV_TEXT_TO_BINARY_OPTION_PRESERVE_NUMERIC_IDS = 1 << 1,
    SPV_FORCE_32BIT_spv_text_to_binary_options_t = 0x7fffffff,
} spv_text_to_binary_options_t;

typedef enum spv_binary_to_text_options_t {
    SPV_BINARY_TO_TEXT_OPTION_NONE = 1 << 0,
    SPV_BINARY_TO_TEXT_OPTION_PRINT = 1 << 1,
    SPV_BINARY_TO_TEXT_OPTION_COLOR = 1 << 2,
    SPV_BINARY_TO_TEXT_OPTION_INDENT = 1 << 3,
    SPV_BINARY_TO_TEXT_OPTION_SHOW_BYTE_OFFSET = 1 << 4,
    SPV_BINARY_TO_TEXT_OPTION_NO_HEADER = 1 << 5,
    SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES = 1 << 6,
    SPV_BINARY_TO_TEXT_OPTION_COMMENT = 1 << 7,
    SPV_BINARY_TO_TEXT_OPTION_NESTED_INDENT = 1 << 8,
    SPV_BINARY_TO_TEXT_OPTION_REORDER_BLOCKS = 1 << 9,
    SPV_BINARY_TO_TEXT_OPTION_HANDLE_UNKNOWN_OPCODES = 1 << 10,
    SPV_FORCE_32BIT_spv_binary_to_text_options_t = 0x7fffffff,
} spv_binary_to_text_options_t;

typedef struct spv_binary_t {
    uint32_t *code;
    size_t wordCount;
} spv_binary_t, *spv_binary;

/* A zero follows the `length` bytes. */
typedef struct spv_text_t {
    const char *str;
    size_t length;
} spv_text_t, *spv_text;

spv_result_t spvTextToBinary(const spv_const_context context, const char *text, const size_t length, spv_binary *binary,
                             spv_diagnostic *diagnostic);
spv_result_t spvTextToBinaryWithOptions(const spv_const_context context, const char *text, const size_t length,
                                        const uint32_t options, spv_binary *binary, spv_diagnostic *diagnostic);
/* With SPV_BINARY_TO_TEXT_OPTION_PRINT the text goes to standard output, and `text` is not used. */
spv_result_t spvBinaryToText(const spv_const_context context, const uint32_t *binary, const size_t word_count,
                             const uint32_t options, spv_text *text, spv_diagnostic *diagnostic);
void spvBinaryDestroy(spv_binary binary);
void spvTextDestroy(spv_text text);

/* Parsing */

typedef enum spv_endianness_t {
    SPV_ENDIANNESS_LITTLE,
    SPV_ENDIANNESS_BIG,
    SPV_FORCE_32BIT_spv_endianness_t = 0x7fffffff,
} spv_endianness_t;

typedef enum spv_operand_type_t {
    SPV_OPERAND_TYPE_NONE,
    SPV_OPERAND_TYPE_ID,
    SPV_OPERAND_TYPE_TYPE_ID,
    SPV_OPERAND_TYPE_RESULT_ID,
    SPV_OPERAND_TYPE_MEMORY_SEMANTICS_ID,
    SPV_OPERAND_TYPE_SCOPE_ID,
    SPV_OPERAND_TYPE_LITERAL_INTEGER,
    SPV_OPERAND_TYPE_EXTENSION_INSTRUCTION_NUMBER,
    SPV_OPERAND_TYPE_SPEC_CONSTANT_OP_NUMBER,
    SPV_OPERAND_TYPE_TYPED_LITERAL_NUMBER,
    SPV_OPERAND_TYPE_LITERAL_FLOAT,
    SPV_OPERAND_TYPE_LITERAL_STRING,
    SPV_OPERAND_TYPE_SOURCE_LANGUAGE,
    SPV_OPERAND_TYPE_EXECUTION_MODEL,
    SPV_OPERAND_TYPE_ADDRESSING_MODEL,
    SPV_OPERAND_TYPE_MEMORY_MODEL,
    SPV_OPERAND_TYPE_EXECUTION_MODE,
    SPV_OPERAND_TYPE_STORAGE_CLASS,
    SPV_OPERAND_TYPE_DIMENSIONALITY,
    SPV_OPERAND_TYPE_SAMPLER_ADDRESSING_MODE,
    SPV_OPERAND_TYPE_SAMPLER_FILTER_MODE,
    SPV_OPERAND_TYPE_SAMPLER_IMAGE_FORMAT,
    SPV_OPERAND_TYPE_IMAGE_CHANNEL_ORDER,
    SPV_OPERAND_TYPE_IMAGE_CHANNEL_DATA_TYPE,
    SPV_OPERAND_TYPE_FP_ROUNDING_MODE,
    SPV_OPERAND_TYPE_LINKAGE_TYPE,
    SPV_OPERAND_TYPE_ACCESS_QUALIFIER,
    SPV_OPERAND_TYPE_FUNCTION_PARAMETER_ATTRIBUTE,
    SPV_OPERAND_TYPE_DECORATION,
    SPV_OPERAND_TYPE_BUILT_IN,
    SPV_OPERAND_TYPE_GROUP_OPERATION,
    SPV_OPERAND_TYPE_KERNEL_ENQ_FLAGS,
    SPV_OPERAND_TYPE_KERNEL_PROFILING_INFO,
    SPV_OPERAND_TYPE_CAPABILITY,
    SPV_OPERAND_TYPE_FPENCODING,
    SPV_OPERAND_TYPE_IMAGE,
    SPV_OPERAND_TYPE_FP_FAST_MATH_MODE,
    SPV_OPERAND_TYPE_SELECTION_CONTROL,
    SPV_OPERAND_TYPE_LOOP_CONTROL,
    SPV_OPERAND_TYPE_FUNCTION_CONTROL,
    SPV_OPERAND_TYPE_MEMORY_ACCESS,
    SPV_OPERAND_TYPE_FRAGMENT_SHADING_RATE,
    SPV_OPERAND_TYPE_OPTIONAL_ID,
    SPV_OPERAND_TYPE_OPTIONAL_IMAGE,
    SPV_OPERAND_TYPE_OPTIONAL_MEMORY_ACCESS,
    SPV_OPERAND_TYPE_OPTIONAL_LITERAL_INTEGER,
    SPV_OPERAND_TYPE_OPTIONAL_LITERAL_NUMBER,
    SPV_OPERAND_TYPE_OPTIONAL_TYPED_LITERAL_INTEGER,
    SPV_OPERAND_TYPE_OPTIONAL_LITERAL_STRING,
    SPV_OPERAND_TYPE_OPTIONAL_ACCESS_QUALIFIER,
    SPV_OPERAND_TYPE_OPTIONAL_CIV,
    SPV_OPERAND_TYPE_OPTIONAL_FPENCODING,
    SPV_OPERAND_TYPE_VARIABLE_ID,
    SPV_OPERAND_TYPE_VARIABLE_LITERAL_INTEGER,
    SPV_OPERAND_TYPE_VARIABLE_LITERAL_INTEGER_ID,
    SPV_OPERAND_TYPE_VARIABLE_ID_LITERAL_INTEGER,
    SPV_OPERAND_TYPE_DEBUG_INFO_FLAGS,
    SPV_OPERAND_TYPE_DEBUG_BASE_TYPE_ATTRIBUTE_ENCODING,
    SPV_OPERAND_TYPE_DEBUG_COMPOSITE_TYPE,
    SPV_OPERAND_TYPE_DEBUG_TYPE_QUALIFIER,
    SPV_OPERAND_TYPE_DEBUG_OPERATION,
    SPV_OPERAND_TYPE_CLDEBUG100_DEBUG_INFO_FLAGS,
    SPV_OPERAND_TYPE_CLDEBUG100_DEBUG_BASE_TYPE_ATTRIBUTE_ENCODING,
    SPV_OPERAND_TYPE_CLDEBUG100_DEBUG_COMPOSITE_TYPE,
    SPV_OPERAND_TYPE_CLDEBUG100_DEBUG_TYPE_QUALIFIER,
    SPV_OPERAND_TYPE_CLDEBUG100_DEBUG_OPERATION,
    SPV_OPERAND_TYPE_CLDEBUG100_DEBUG_IMPORTED_ENTITY,
    SPV_OPERAND_TYPE_FPDENORM_MODE,
    SPV_OPERAND_TYPE_FPOPERATION_MODE,
    SPV_OPERAND_TYPE_QUANTIZATION_MODES,
    SPV_OPERAND_TYPE_OVERFLOW_MODES,
    SPV_OPERAND_TYPE_RAY_FLAGS,
    SPV_OPERAND_TYPE_RAY_QUERY_INTERSECTION,
    SPV_OPERAND_TYPE_RAY_QUERY_COMMITTED_INTERSECTION_TYPE,
    SPV_OPERAND_TYPE_RAY_QUERY_CANDIDATE_INTERSECTION_TYPE,
    SPV_OPERAND_TYPE_PACKED_VECTOR_FORMAT,
    SPV_OPERAND_TYPE_OPTIONAL_PACKED_VECTOR_FORMAT,
    SPV_OPERAND_TYPE_COOPERATIVE_MATRIX_OPERANDS,
    SPV_OPERAND_TYPE_OPTIONAL_COOPERATIVE_MATRIX_OPERANDS,
    SPV_OPERAND_TYPE_COOPERATIVE_MATRIX_LAYOUT,
    SPV_OPERAND_TYPE_COOPERATIVE_MATRIX_USE,
    SPV_OPERAND_TYPE_INITIALIZATION_MODE_QUALIFIER,
    SPV_OPERAND_TYPE_HOST_ACCESS_QUALIFIER,
    SPV_OPERAND_TYPE_LOAD_CACHE_CONTROL,
    SPV_OPERAND_TYPE_STORE_CACHE_CONTROL,
    SPV_OPERAND_TYPE_NAMED_MAXIMUM_NUMBER_OF_REGISTERS,
    SPV_OPERAND_TYPE_RAW_ACCESS_CHAIN_OPERANDS,
    SPV_OPERAND_TYPE_OPTIONAL_RAW_ACCESS_CHAIN_OPERANDS,
    SPV_OPERAND_TYPE_TENSOR_CLAMP_MODE,
    SPV_OPERAND_TYPE_COOPERATIVE_MATRIX_REDUCE,
    SPV_OPERAND_TYPE_TENSOR_ADDRESSING_OPERANDS,
    SPV_OPERAND_TYPE_MATRIX_MULTIPLY_ACCUMULATE_OPERANDS,
    SPV_OPERAND_TYPE_OPTIONAL_MATRIX_MULTIPLY_ACCUMULATE_OPERANDS,
    SPV_OPERAND_TYPE_COOPERATIVE_VECTOR_MATRIX_LAYOUT,
    SPV_OPERAND_TYPE_COMPONENT_TYPE,
    SPV_OPERAND_TYPE_KERNEL_PROPERTY_FLAGS,
    SPV_OPERAND_TYPE_SHDEBUG100_BUILD_IDENTIFIER_FLAGS,
    SPV_OPERAND_TYPE_SHDEBUG100_DEBUG_BASE_TYPE_ATTRIBUTE_ENCODING,
    SPV_OPERAND_TYPE_SHDEBUG100_DEBUG_COMPOSITE_TYPE,
    SPV_OPERAND_TYPE_SHDEBUG100_DEBUG_IMPORTED_ENTITY,
    SPV_OPERAND_TYPE_SHDEBUG100_DEBUG_INFO_FLAGS,
    SPV_OPERAND_TYPE_SHDEBUG100_DEBUG_OPERATION,
    SPV_OPERAND_TYPE_SHDEBUG100_DEBUG_TYPE_QUALIFIER,
    SPV_OPERAND_TYPE_TENSOR_OPERANDS,
    SPV_OPERAND_TYPE_OPTIONAL_TENSOR_OPERANDS,
    SPV_OPERAND_TYPE_OPTIONAL_CAPABILITY,
    SPV_OPERAND_TYPE_VARIABLE_CAPABILITY,
    SPV_OPERAND_TYPE_GATHER_MODES,
    SPV_OPERAND_TYPE_NUM_OPERAND_TYPES,
    SPV_FORCE_32BIT_spv_operand_type_t = 0x7fffffff,
} spv_operand_type_t;

typedef enum spv_ext_inst_type_t {
    SPV_EXT_INST_TYPE_NONE,
    SPV_EXT_INST_TYPE_GLSL_STD_450,
    SPV_EXT_INST_TYPE_OPENCL_STD,
    SPV_EXT_INST_TYPE_SPV_AMD_SHADER_EXPLICIT_VERTEX_PARAMETER,
    SPV_EXT_INST_TYPE_SPV_AMD_SHADER_TRINARY_MINMAX,
    SPV_EXT_INST_TYPE_SPV_AMD_GCN_SHADER,
    SPV_EXT_INST_TYPE_SPV_AMD_SHADER_BALLOT,
    SPV_EXT_INST_TYPE_DEBUGINFO,
    SPV_EXT_INST_TYPE_OPENCL_DEBUGINFO_100,
    SPV_EXT_INST_TYPE_NONSEMANTIC_CLSPVREFLECTION,
    SPV_EXT_INST_TYPE_NONSEMANTIC_GRAPH_DEBUGINFO,
    SPV_EXT_INST_TYPE_NONSEMANTIC_SHADER_DEBUGINFO_100,
    SPV_EXT_INST_TYPE_NONSEMANTIC_VKSPREFLECTION,
    SPV_EXT_INST_TYPE_TOSA_001000_1,
    SPV_EXT_INST_TYPE_ARM_MOTION_ENGINE_100,
    SPV_EXT_INST_TYPE_ARM_EXPERIMENTAL_ML_OPERATIONS,
    SPV_EXT_INST_TYPE_NONSEMANTIC_DEBUGPRINTF,
    SPV_EXT_INST_TYPE_NONSEMANTIC_UNKNOWN,
    SPV_FORCE_32BIT_spv_ext_inst_type_t = 0x7fffffff,
} spv_ext_inst_type_t;

typedef enum spv_number_kind_t {
    SPV_NUMBER_NONE,
    SPV_NUMBER_UNSIGNED_INT,
    SPV_NUMBER_SIGNED_INT,
    SPV_NUMBER_FLOATING,
} spv_number_kind_t;

typedef enum spv_fp_encoding_t {
    SPV_FP_ENCODING_UNKNOWN,
    SPV_FP_ENCODING_IEEE754_BINARY16,
    SPV_FP_ENCODING_IEEE754_BINARY32,
    SPV_FP_ENCODING_IEEE754_BINARY64,
    SPV_FP_ENCODING_BFLOAT16,
    SPV_FP_ENCODING_FLOAT8_E4M3,
    SPV_FP_ENCODING_FLOAT8_E5M2,
    SPV_FP_ENCODING_FLOAT6_E2M3,
    SPV_FP_ENCODING_FLOAT6_E3M2,
    SPV_FP_ENCODING_FLOAT4_E2M1,
    SPV_FP_ENCODING_FLOAT8_UNSIGNED_E8M0,
    SPV_FP_ENCODING_MXINT8,
} spv_fp_encoding_t;

/* `offset` counts words from the instruction's first. The last three fields describe a literal number. */
typedef struct spv_parsed_operand_t {
    uint16_t offset;
    uint16_t num_words;
    spv_operand_type_t type;
    spv_number_kind_t number_kind;
    uint32_t number_bit_width;
    spv_fp_encoding_t fp_encoding;
} spv_parsed_operand_t;

/* The words are in the host's byte order. They and the operands last until the callback returns. */
typedef struct spv_parsed_instruction_t {
    const uint32_t *words;
    uint16_t num_words;
    uint16_t opcode;
    spv_ext_inst_type_t ext_inst_type;
    uint32_t type_id;
    uint32_t result_id;
    const spv_parsed_operand_t *operands;
    uint16_t num_operands;
} spv_parsed_instruction_t;

/* A callback that returns anything but SPV_SUCCESS ends the parse with that result. It must not throw or jump out. */
typedef spv_result_t (*spv_parsed_header_fn_t)(void *user_data, spv_endianness_t endian, uint32_t magic, uint32_t version,
                                               uint32_t generator, uint32_t id_bound, uint32_t reserved);
typedef spv_result_t (*spv_parsed_instruction_fn_t)(void *user_data, const spv_parsed_instruction_t *instruction);

/* Either callback may be null. */
spv_result_t spvBinaryParse(const spv_const_context context, void *user_data, const uint32_t *words,
                            const size_t word_count, spv_parsed_header_fn_t on_header,
                            spv_parsed_instruction_fn_t on_instruction, spv_diagnostic *diagnostic);

#ifdef __cplusplus
}
#endif
#endif
