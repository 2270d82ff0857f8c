/* Calls each function of the library as a C program would, and with bad arguments too. */
#include <irkit/spirv.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition) \
    if (!(condition)) fprintf(stderr, "%s:%d: failed: %s\n", __FILE__, __LINE__, #condition), exit(1)

/* The second member follows an array whose length is the specialization constant 7. */
static const char shader[] =
    "OpCapability Shader\n"
    "OpMemoryModel Logical GLSL450\n"
    "OpEntryPoint GLCompute %main \"main\" %data\n"
    "OpExecutionMode %main LocalSize 64 1 1\n"
    "OpName %data \"data\"\n"
    "OpName %Data \"Data\"\n"
    "OpDecorate %length SpecId 7\n"
    "OpDecorate %array ArrayStride 4\n"
    "OpDecorate %Data Block\n"
    "OpMemberDecorate %Data 0 Offset 0\n"
    "OpMemberDecorate %Data 1 Offset 16\n"
    "OpDecorate %data DescriptorSet 0\n"
    "OpDecorate %data Binding 3\n"
    "%void = OpTypeVoid\n"
    "%signature = OpTypeFunction %void\n"
    "%uint = OpTypeInt 32 0\n"
    "%length = OpSpecConstant %uint 4\n"
    "%workgroup = OpConstant %uint 2\n"
    "%none = OpConstant %uint 0\n"
    "%array = OpTypeArray %uint %length\n"
    "%Data = OpTypeStruct %array %uint\n"
    "%pointer = OpTypePointer StorageBuffer %Data\n"
    "%data = OpVariable %pointer StorageBuffer\n"
    "%main = OpFunction %void None %signature\n"
    "%entry = OpLabel\n"
    "OpControlBarrier %workgroup %workgroup %none\n"
    "OpReturn\n"
    "OpFunctionEnd\n";
enum { INSTRUCTIONS = 28, STRUCT_INSTRUCTION = 21, CONTROL_BARRIER = 224 };
static const char array_warning[] = "spirv/instructions/specialized-array";

static spv_context context;
static spv_binary binary;

static void names(void) {
    spv_target_env env;
    CHECK(spvParseTargetEnv("vulkan1.1spv1.4", &env) && env == SPV_ENV_VULKAN_1_1_SPIRV_1_4);
    CHECK(!spvParseTargetEnv("metal", &env) && !spvParseTargetEnv(NULL, NULL));
    CHECK(spvParseVulkanEnv(1 << 22, 0x10500, &env) && env == SPV_ENV_VULKAN_1_2);
    CHECK(!spvParseVulkanEnv(1 << 22, 0x10700, &env));
    CHECK(!strcmp(spvTargetEnvDescription(SPV_ENV_VULKAN_1_1), "SPIR-V 1.3 (under Vulkan 1.1 semantics)"));
    CHECK(!strcmp(spvOpcodeString(17), "Capability") && !strcmp(spvOpcodeString(1 << 20), "unknown"));
    CHECK(!strcmp(spvSoftwareVersionString(), "2026.4") && strstr(spvSoftwareVersionDetailsString(), "irkit"));
}

static void text(void) {
    spv_text printed;
    spv_binary again;
    spv_diagnostic diagnostic;
    CHECK(!spvBinaryToText(context, binary->code, binary->wordCount, SPV_BINARY_TO_TEXT_OPTION_FRIENDLY_NAMES, &printed, NULL));
    CHECK(strlen(printed->str) == printed->length && strstr(printed->str, "\n%uint = OpTypeInt 32 0\n"));
    CHECK(!spvTextToBinary(context, printed->str, printed->length, &again, &diagnostic) && !diagnostic);
    CHECK(again->wordCount == binary->wordCount && !memcmp(again->code, binary->code, 4 * binary->wordCount));
    spvTextDestroy(printed);
    spvBinaryDestroy(again);

    CHECK(spvTextToBinary(context, "OpNop\n  OpWhat", 14, &again, &diagnostic) == SPV_ERROR_INVALID_TEXT);
    CHECK(diagnostic->isTextSource && diagnostic->position.line == 1 && diagnostic->position.column == 2);
    CHECK(diagnostic->position.index == 8);
    spvDiagnosticDestroy(diagnostic);
}

static void validation(void) {
    spv_const_binary_t module = {binary->code, binary->wordCount};
    spv_validator_options options = spvValidatorOptionsCreate();
    spv_diagnostic diagnostic;
    CHECK(!spvValidate(context, &module, &diagnostic) && !diagnostic);
    spvValidatorOptionsSetUniversalLimit(options, spv_validator_limit_max_struct_members, 1);
    CHECK(spvValidateWithOptions(context, options, &module, &diagnostic) == SPV_ERROR_INVALID_BINARY);
    CHECK(diagnostic->position.index == STRUCT_INSTRUCTION && strstr(diagnostic->error, "%Data = OpTypeStruct"));
    spvDiagnosticDestroy(diagnostic);
    spvValidatorOptionsSetFriendlyNames(options, false);
    CHECK(spvValidateWithOptions(context, options, &module, &diagnostic) && !strstr(diagnostic->error, "%Data"));
    spvDiagnosticDestroy(diagnostic);
    spvValidatorOptionsDestroy(options);
    CHECK(spvValidateBinary(context, binary->code, binary->wordCount - 1, NULL) == SPV_ERROR_INVALID_LAYOUT);
}

static spv_result_t count_instruction(void *count, const spv_parsed_instruction_t *instruction) {
    ++*(int *)count;
    CHECK(instruction->words[0] == ((uint32_t)instruction->num_words << 16 | instruction->opcode));
    if (instruction->opcode == CONTROL_BARRIER) {
        CHECK(instruction->num_operands == 3 && instruction->operands[1].type == SPV_OPERAND_TYPE_SCOPE_ID);
        CHECK(instruction->operands[2].type == SPV_OPERAND_TYPE_MEMORY_SEMANTICS_ID && instruction->operands[2].offset == 3);
    }
    return SPV_SUCCESS;
}

static spv_result_t stop(void *unused, const spv_parsed_instruction_t *instruction) {
    (void)unused, (void)instruction;
    return SPV_REQUESTED_TERMINATION;
}

static void parsing(void) {
    int count = 0;
    spv_diagnostic diagnostic;
    CHECK(!spvBinaryParse(context, &count, binary->code, binary->wordCount, NULL, count_instruction, NULL));
    CHECK(count == INSTRUCTIONS);
    CHECK(spvBinaryParse(context, NULL, binary->code, binary->wordCount, NULL, stop, &diagnostic) == SPV_REQUESTED_TERMINATION);
    CHECK(!diagnostic);
    CHECK(spvBinaryParse(context, NULL, binary->code, 8, NULL, NULL, &diagnostic) == SPV_ERROR_INVALID_BINARY);
    CHECK(diagnostic->position.index == 2);
    spvDiagnosticDestroy(diagnostic);
}

static void every_fault(void) {
    irkit_options *options = irkit_options_create();
    irkit_report *report;
    CHECK(!irkit_verify(context, NULL, NULL, binary->code, binary->wordCount, &report) && report->count == 1);
    CHECK(!report->faults[0].is_error && !strcmp(report->faults[0].rule, array_warning));
    irkit_report_destroy(report);

    CHECK(!irkit_options_allow(options, array_warning));
    CHECK(irkit_options_specialize(options, 7, "many") == SPV_ERROR_INVALID_VALUE);
    CHECK(!irkit_options_specialize(options, 7, "5"));
    CHECK(irkit_verify(context, NULL, options, binary->code, binary->wordCount, &report) == SPV_ERROR_INVALID_ID);
    CHECK(report->count == 1 && report->faults[0].is_error && report->faults[0].instruction == STRUCT_INSTRUCTION);
    CHECK(!strcmp(report->faults[0].rule, "spirv/explicit-layout/overlap") && strstr(report->json, "\"valid\":false"));
    irkit_report_destroy(report);

    CHECK(irkit_options_allow(options, "spirv/no-such-rule") == SPV_ERROR_INVALID_VALUE);
    CHECK(!irkit_options_allow(options, "spirv/explicit-layout"));
    CHECK(!irkit_verify(context, NULL, options, binary->code, binary->wordCount, &report));
    irkit_report_destroy(report);
    irkit_options_destroy(options);
}

static void devices_and_pipelines(void) {
    const char *broken = "{\n  \"profiles\" 1 }";
    const char *small = "{\"profiles\": {\"small\": {\"api-version\": \"1.3.0\", \"capabilities\": [\"limits\"]}},"
                        "\"capabilities\": {\"limits\": {\"properties\": {\"VkPhysicalDeviceProperties\":"
                        "{\"limits\": {\"maxComputeWorkGroupInvocations\": 32}}}}}}";
    spv_const_binary_t modules[] = {{binary->code, binary->wordCount}, {binary->code, binary->wordCount}};
    irkit_options *options = irkit_options_create();
    irkit_report *reports[2];
    spv_diagnostic diagnostic;
    CHECK(irkit_options_set_device(options, &broken, 1, NULL, &diagnostic) == SPV_ERROR_INVALID_TEXT);
    CHECK(diagnostic->position.line == 1);
    spvDiagnosticDestroy(diagnostic);
    CHECK(irkit_options_set_device(options, &small, 1, "large", NULL) == SPV_ERROR_INVALID_VALUE);
    CHECK(!irkit_options_set_device(options, &small, 1, NULL, NULL));
    CHECK(!irkit_options_allow(options, array_warning));
    CHECK(irkit_verify(NULL, NULL, options, binary->code, binary->wordCount, reports) == SPV_ERROR_INVALID_DATA);
    CHECK(reports[0]->count == 1 && !strcmp(reports[0]->faults[0].vuid, "VUID-RuntimeSpirv-x-06432"));
    irkit_report_destroy(reports[0]);
    irkit_options_destroy(options);

    CHECK(!irkit_verify_pipeline(context, NULL, NULL, modules, 2, reports));
    CHECK(reports[1]->count == 1 && !strcmp(reports[1]->faults[0].rule, array_warning));
    irkit_report_destroy(reports[0]);
    irkit_report_destroy(reports[1]);
    CHECK(irkit_verify_pipeline(context, NULL, NULL, modules, 2, NULL) == SPV_ERROR_INVALID_POINTER);
}

static void reflection(void) {
    spv_text json;
    spv_diagnostic diagnostic;
    CHECK(!irkit_reflect(NULL, binary->code, binary->wordCount, &json, NULL));
    CHECK(strstr(json->str, "{\"set\":0,\"binding\":3,\"name\":\"data\",\"count\":1,"));
    spvTextDestroy(json);
    CHECK(irkit_reflect(NULL, binary->code, 8, &json, &diagnostic) == SPV_ERROR_INVALID_BINARY && !json);
    spvDiagnosticDestroy(diagnostic);
}

static void bad_arguments(void) {
    const uint32_t *unaligned = (const uint32_t *)((uintptr_t)binary->code + 1);
    spv_const_binary_t module = {binary->code, binary->wordCount};
    spv_text printed;
    irkit_report *report;
    CHECK(!spvContextCreate(SPV_ENV_WEBGPU_0) && !spvContextCreate(SPV_ENV_MAX));
    CHECK(spvValidate(NULL, &module, NULL) == SPV_ERROR_INVALID_POINTER);
    CHECK(spvValidate(context, NULL, NULL) == SPV_ERROR_INVALID_POINTER);
    CHECK(spvValidateWithOptions(context, NULL, &module, NULL) == SPV_ERROR_INVALID_POINTER);
    CHECK(spvValidateBinary(context, NULL, 5, NULL) == SPV_ERROR_INVALID_POINTER);
    CHECK(spvValidateBinary(context, NULL, 0, NULL) == SPV_ERROR_INVALID_BINARY);
    CHECK(spvValidateBinary(context, unaligned, 5, NULL) == SPV_ERROR_INVALID_POINTER);
    CHECK(spvValidateBinary(context, binary->code, SIZE_MAX, NULL) == SPV_ERROR_INVALID_VALUE);
    CHECK(spvBinaryParse(context, NULL, unaligned, 5, NULL, NULL, NULL) == SPV_ERROR_INVALID_POINTER);
    CHECK(spvBinaryToText(context, binary->code, binary->wordCount, 0, NULL, NULL) == SPV_ERROR_INVALID_POINTER);
    CHECK(spvBinaryToText(context, binary->code, binary->wordCount, 1 << 20, &printed, NULL) == SPV_ERROR_INVALID_VALUE);
    CHECK(spvTextToBinary(context, "", 0, NULL, NULL) == SPV_ERROR_INVALID_POINTER);
    CHECK(irkit_verify(context, NULL, NULL, binary->code + 1, 9, &report) == SPV_ERROR_INVALID_BINARY && !report);
    CHECK(irkit_options_allow(NULL, "spirv") == SPV_ERROR_INVALID_POINTER);
    CHECK(spvDiagnosticPrint(NULL) == SPV_ERROR_INVALID_DIAGNOSTIC && !spvDiagnosticCreate(NULL, ""));
    spvValidatorOptionsSetSkipBlockLayout(NULL, true);
    spvValidatorOptionsDestroy(NULL);
    spvContextDestroy(NULL);
    spvDiagnosticDestroy(NULL);
    spvTextDestroy(NULL);
    spvBinaryDestroy(NULL);
    irkit_report_destroy(NULL);
}

int main(void) {
    context = spvContextCreate(SPV_ENV_VULKAN_1_3);
    CHECK(!spvTextToBinary(context, shader, sizeof shader, &binary, NULL));
    names();
    text();
    validation();
    parsing();
    every_fault();
    devices_and_pipelines();
    reflection();
    bad_arguments();
    spvBinaryDestroy(binary);
    spvContextDestroy(context);
    return 0;
}
