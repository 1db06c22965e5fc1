#include "engine/gomoku/evaluation/network/migration.h"

#include "core/base/numbers.h"

#include <string.h>

/* Rows that still lie together, at today's place, with the first version that had them. Each layer
 * had one block of outputs, and its inputs are the first of today's. */
typedef struct {
    int first, rows;
    unsigned since;
} Run;

static const Run shared_runs[] = {
    {REGION_LAYER, CELL_BLOCK_ROWS, 1},
    {PROJECTION_LAYER, SHARED_ROWS - PROJECTION_LAYER, 2},
};

static const Run head_runs[] = {
    {FIRST_LAYER, 3 * WIDTH, 1},
    {FIRST_LAYER + POOLED_WIDTH, 2, 1},
    {SECOND_LAYER, WIDTH, 1},
    {SECOND_LAYER + HIDDEN_WIDTH, 2 + WIDTH, 1},
    {POLICY_LAYER + HIDDEN_WIDTH, 2 + WIDTH, 1},
    {REFINING_LAYER - 2, 2, 1},
    {REFINING_LAYER, WIDTH, 2},
    {REFINING_LAYER + HIDDEN_WIDTH, 4, 2},
    {VALUE_ROW, 2, 1},
};

static int place_runs(const Run *runs, int count, unsigned version, int offset, int *places)
{
    int rows = 0;
    for (const Run *run = runs; run < runs + count; run++)
        for (int i = 0; i < run->rows && run->since <= version; i++)
            places[rows++] = offset + run->first + i;
    return rows;
}

OldLayout old_layout(unsigned version)
{
    OldLayout old = {0};
    old.shared_rows = place_runs(shared_runs, COUNT_OF(shared_runs), version, 0, old.places);
    for (Variant variant = 0; variant < VARIANTS; variant++)
        old.head_rows = place_runs(head_runs, COUNT_OF(head_runs), version, head_row(variant),
                                   old.places + old.shared_rows + (int)variant * old.head_rows);
    return old;
}

size_t old_weights_bytes(unsigned version)
{
    OldLayout old = old_layout(version);
    return offsetof(Weights, shapes) +
           (size_t)(old.shared_rows + VARIANTS * old.head_rows) / 2 * sizeof(RowPair);
}

void old_weights_read(unsigned version, const uint8_t *bytes, Weights *weights)
{
    OldLayout old = old_layout(version);
    memset(weights, 0, sizeof *weights);
    memcpy(weights, bytes, offsetof(Weights, shapes));
    bytes += offsetof(Weights, shapes);
    for (int row = 0; row < old.shared_rows + VARIANTS * old.head_rows; row += 2)
        memcpy(&weights->dense[old.places[row] / 2], bytes + row / 2 * sizeof(RowPair),
               sizeof(RowPair));
}
