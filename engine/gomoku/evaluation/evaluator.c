#include "engine/gomoku/evaluation/evaluator.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/files/read.h"

#include <string.h>

enum { PAGE_BYTES = 4096, MAX_FILE_BYTES = 4 * WEIGHTS_FILE_BYTES };

extern const unsigned char shipped_network[];
extern const size_t shipped_network_size;

Evaluator evaluator_shipped(void)
{
    return (Evaluator){.weights = (const Weights *)(shipped_network + WEIGHTS_HEADER_BYTES),
                       .checksum = weights_file_checksum(shipped_network)};
}

bool evaluator_load(Evaluator *evaluator, const char *path, Error *error)
{
    Text file = {0};
    Error cause;
    /* Aligned, both views of a window share a cache line. */
    Weights *weights = memory_reserve(sizeof *weights);
    bool ok = file_read(path, MAX_FILE_BYTES, &file, error);
    const uint8_t *bytes = (const uint8_t *)text_string(&file);
    ok = ok && (weights_decode(bytes, file.length, weights, &cause) ||
                FAIL(error, "%s: %s", path, cause.message));
    if (ok)
        *evaluator = (Evaluator){weights, weights_file_checksum(bytes), weights};
    else
        memory_free(weights);
    text_free(&file);
    return ok;
}

bool evaluator_open(Evaluator *evaluator, const char *name, Error *error)
{
    if (strcmp(name, "network") == 0)
        *evaluator = evaluator_shipped();
    else if (strcmp(name, "handmade") == 0)
        *evaluator = (Evaluator){0};
    else
        return evaluator_load(evaluator, name, error);
    return true;
}

void evaluator_free(Evaluator *evaluator)
{
    memory_free(evaluator->memory);
    *evaluator = (Evaluator){0};
}

void evaluator_warm_up(void)
{
    static const int rules[] = {RULE_FREESTYLE, RULE_EXACT_FIVE, RULE_RENJU, RULE_CARO,
                                RULE_CARO | RULE_EXACT_FIVE};
    for (int i = 0; i < COUNT_OF(rules); i++)
        patterns_for_rule(rules[i]);
    window_rows();
    shape_rows();
    for (size_t i = 0; i < shipped_network_size; i += PAGE_BYTES)
        (void)*(const volatile unsigned char *)&shipped_network[i];
}
