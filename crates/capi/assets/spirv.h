/* libspirv's interface, and what irkit adds to it. The rules at the top of libspirv.h hold here too. */
#ifndef IRKIT_SPIRV_H
#define IRKIT_SPIRV_H

#include "libspirv.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct irkit_options irkit_options;

irkit_options *irkit_options_create(void);
void irkit_options_destroy(irkit_options *options);
/* Mutes a rule ("spirv/cfg/merge"), a group ("spirv/cfg") or a whole VUID. */
spv_result_t irkit_options_allow(irkit_options *options, const char *rule);
/* Sets a specialization constant to a value such as "64", "-1", "0.5" or "true". The folded module is then verified too. */
spv_result_t irkit_options_specialize(irkit_options *options, uint32_t spec_id, const char *value);
/* Makes a device the target. `files` has the texts of one or more files in the format of Vulkan Profiles, and `profile`
 * may be null if they have one. For a malformed text, the diagnostic's `index` says which it is. */
spv_result_t irkit_options_set_device(irkit_options *options, const char *const *files, size_t count, const char *profile,
                                      spv_diagnostic *diagnostic);

typedef struct irkit_fault {
    bool is_error;       /* Otherwise it is a warning. */
    const char *rule;    /* As `irkit explain` knows it. */
    const char *vuid;    /* The whole Vulkan id, or null. */
    const char *message; /* It may quote names from the module, unescaped. */
    size_t instruction;  /* Counted from 1, or 0. */
    size_t offset;       /* Bytes from the start of the module. */
    const char *file;    /* The shader's file according to its debug info, or null. */
    uint32_t line;       /* The line in that file. */
} irkit_fault;

/* It owns all that it points to. */
typedef struct irkit_report {
    const irkit_fault *faults; /* In file order. */
    size_t count;
    bool is_truncated; /* Whether the module has more faults than these. */
    const char *json;  /* The line of `irkit verify --json`, which has the related places too. */
} irkit_report;

/* Judges a module as `irkit verify` does, and gives every fault. Either kind of options may be null.
 * With a device the context may be null too, and the device then gives the environment.
 * `*report` is set for valid and invalid modules alike. It is null if an argument is wrong, or if the words do not start
 * with SPIR-V's header. */
spv_result_t irkit_verify(spv_const_context context, spv_const_validator_options validator_options,
                          const irkit_options *options, const uint32_t *words, size_t word_count, irkit_report **report);
/* Judges modules as `irkit verify --pipeline` does, and sets one of `reports` for each. */
spv_result_t irkit_verify_pipeline(spv_const_context context, spv_const_validator_options validator_options,
                                   const irkit_options *options, const spv_const_binary_t *modules, size_t count,
                                   irkit_report **reports);
void irkit_report_destroy(irkit_report *report);

/* Gives the object of `irkit reflect --json`, for spvTextDestroy. `options` may be null, or set specialization constants. */
spv_result_t irkit_reflect(const irkit_options *options, const uint32_t *words, size_t word_count, spv_text *json,
                           spv_diagnostic *diagnostic);

#ifdef __cplusplus
}
#endif
#endif
