/* Validates each module of a corpus through libspirv's interface, with the options of its row in MANIFEST.tsv.
 *
 *   corpus DIR [THREADS [ROUNDS]]
 *
 * It prints a line for each row: the path, the result code, the position of the diagnostic, and the least CPU time of
 * all rounds in nanoseconds. It fails if a verdict is not the manifest's. With -DKHRONOS it takes Khronos' header, and
 * can then be linked with either library. */
#define _POSIX_C_SOURCE 200809L
#ifdef KHRONOS
#include <spirv-tools/libspirv.h>
#else
#include <irkit/libspirv.h>
#endif
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
#define MOST_THREADS 64

struct row {
    char *path, *verdict, *flags;
    spv_result_t result;
    size_t index;
    long long nanoseconds;
};

static const struct {
    const char *flag;
    void (*set)(spv_validator_options, bool);
} switches[] = {
    {"--relax-struct-store", spvValidatorOptionsSetRelaxStoreStruct},
    {"--relax-logical-pointer", spvValidatorOptionsSetRelaxLogicalPointer},
    {"--before-hlsl-legalization", spvValidatorOptionsSetBeforeHlslLegalization},
    {"--relax-block-layout", spvValidatorOptionsSetRelaxBlockLayout},
    {"--uniform-buffer-standard-layout", spvValidatorOptionsSetUniformBufferStandardLayout},
    {"--scalar-block-layout", spvValidatorOptionsSetScalarBlockLayout},
    {"--workgroup-scalar-block-layout", spvValidatorOptionsSetWorkgroupScalarBlockLayout},
    {"--skip-block-layout", spvValidatorOptionsSetSkipBlockLayout},
    {"--allow-localsizeid", spvValidatorOptionsSetAllowLocalSizeId},
    {"--allow-offset-texture-operand", spvValidatorOptionsSetAllowOffsetTextureOperand},
    {"--allow-vulkan-32-bit-bitwise", spvValidatorOptionsSetAllowVulkan32BitBitwise},
};

static const struct {
    const char *flag;
    void (*set)(spv_validator_options, uint32_t, uint32_t);
} layouts[] = {
    {"--buffer-descriptor-layout", spvValidatorOptionsSetBufferDescriptorLayout},
    {"--image-descriptor-layout", spvValidatorOptionsSetImageDescriptorLayout},
    {"--sampler-descriptor-layout", spvValidatorOptionsSetSamplerDescriptorLayout},
    {"--tensor-descriptor-layout", spvValidatorOptionsSetTensorDescriptorLayout},
};

/* In the order of spv_validator_limit. */
static const char *const limits[] = {
    "--max-struct-members",  "--max-struct-depth",  "--max-local-variables",            "--max-global-variables",
    "--max-switch-branches", "--max-function-args", "--max-control-flow-nesting-depth", "--max-access-chain-indexes",
    "--max-id-bound",
};

static const char *folder;
static struct row *rows;
static size_t row_count, threads = 1, rounds = 1;

static void fail(const char *what, const char *name) {
    fprintf(stderr, "%s %s\n", what, name);
    exit(2);
}

/* The bytes of a file of the corpus, followed by a zero. */
static char *read_file(const char *name, size_t *size) {
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    if (!file || fseek(file, 0, SEEK_END)) fail("cannot open", path);
    *size = (size_t)ftell(file);
    rewind(file);
    char *bytes = calloc(*size + 1, 1);
    if (!bytes || fread(bytes, 1, *size, file) != *size) fail("cannot read", path);
    fclose(file);
    return bytes;
}

/* Cuts what stands before the next separator off the front of a text. */
static char *take(char **text, char separator) {
    char *start = *text, *end = strchr(start, separator);
    *text = end ? end + 1 : start + strlen(start);
    if (end) *end = 0;
    return start;
}

static void apply_flag(char **flags, spv_target_env *env, spv_validator_options options) {
    const char *flag = take(flags, ' ');
    for (size_t i = 0; i < COUNT(switches); i++) {
        if (strcmp(flag, switches[i].flag)) continue;
        switches[i].set(options, true);
        return;
    }
    char *value = take(flags, ' ');
    if (!strcmp(flag, "--target-env") && spvParseTargetEnv(value, env)) return;
    uint32_t number = (uint32_t)strtoul(take(&value, ':'), NULL, 10);
    for (size_t i = 0; i < COUNT(layouts); i++) {
        if (strcmp(flag, layouts[i].flag)) continue;
        layouts[i].set(options, number, (uint32_t)strtoul(value, NULL, 10));
        return;
    }
    for (size_t i = 0; i < COUNT(limits); i++) {
        if (strcmp(flag, limits[i])) continue;
        spvValidatorOptionsSetUniversalLimit(options, (spv_validator_limit)i, number);
        return;
    }
    fail("cannot apply", flag);
}

static long long cpu_time(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1000000000LL + now.tv_nsec;
}

static void validate(struct row *row) {
    spv_target_env env = SPV_ENV_UNIVERSAL_1_6;
    spv_validator_options options = spvValidatorOptionsCreate();
    while (*row->flags) apply_flag(&row->flags, &env, options);
    size_t size;
    char *bytes = read_file(row->path, &size);
    spv_const_binary_t binary = {(const uint32_t *)bytes, size / 4};
    for (size_t round = 0; round < rounds; round++) {
        long long start = cpu_time();
        spv_context context = spvContextCreate(env);
        spv_diagnostic diagnostic = NULL;
        row->result = spvValidateWithOptions(context, options, &binary, &diagnostic);
        row->index = diagnostic ? diagnostic->position.index : 0;
        spvDiagnosticDestroy(diagnostic);
        spvContextDestroy(context);
        long long spent = cpu_time() - start;
        if (round == 0 || spent < row->nanoseconds) row->nanoseconds = spent;
    }
    /* The interface takes whole words, so stray bytes at the end are the caller's to refuse. */
    if (size % 4) row->result = SPV_ERROR_INVALID_BINARY;
    spvValidatorOptionsDestroy(options);
    free(bytes);
}

static void *work(void *first) {
    for (size_t i = (size_t)first; i < row_count; i += threads) validate(&rows[i]);
    return NULL;
}

int main(int argc, char **argv) {
    if (argc > 2) threads = strtoul(argv[2], NULL, 10);
    if (argc > 3) rounds = strtoul(argv[3], NULL, 10);
    if (argc < 2 || !threads || threads > MOST_THREADS || !rounds) fail("usage:", "corpus DIR [THREADS [ROUNDS]]");
    folder = argv[1];

    size_t size, lines = 1;
    char *manifest = read_file("MANIFEST.tsv", &size), *rest = manifest;
    for (size_t i = 0; i < size; i++) lines += manifest[i] == '\n';
    rows = calloc(lines, sizeof *rows);
    for (take(&rest, '\n'); *rest; row_count++) {
        char *line = take(&rest, '\n');
        rows[row_count].path = take(&line, '\t');
        rows[row_count].verdict = take(&line, '\t');
        rows[row_count].flags = take(&line, '\t');
    }

    pthread_t workers[MOST_THREADS];
    for (size_t i = 0; i < threads; i++)
        if (pthread_create(&workers[i], NULL, work, (void *)i)) fail("cannot start", "a thread");
    for (size_t i = 0; i < threads; i++) pthread_join(workers[i], NULL);

    size_t misses = 0;
    for (struct row *row = rows; row < rows + row_count; row++) {
        printf("%s\t%d\t%zu\t%lld\n", row->path, row->result, row->index, row->nanoseconds);
        if ((row->result == SPV_SUCCESS) == !strcmp(row->verdict, "valid")) continue;
        fprintf(stderr, "%s should be %s\n", row->path, row->verdict);
        misses++;
    }
    fprintf(stderr, "%zu of %zu verdicts agree\n", row_count - misses, row_count);
    free(rows);
    free(manifest);
    return misses != 0;
}
