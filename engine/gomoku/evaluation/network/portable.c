/* The network's kernel in plain C, in loops that compilers can vectorise. It is the reference. */
#define KERNEL
#include "engine/gomoku/evaluation/network/second_tier.h"

static inline int8_t saturate(int sum)
{
    return (int8_t)clamp_int(sum, INT8_MIN, INT8_MAX);
}

static inline void add_rows(const int8_t *const rows[CELL_ROWS], int8_t *view)
{
    int8_t sums[WIDTH];
    for (int i = 0; i < WIDTH; i++) {
        int lines = saturate(rows[0][i] + rows[1][i]) + saturate(rows[2][i] + rows[3][i]);
        int shapes = rows[4][i] + saturate(rows[5][i] + rows[6][i]);
        sums[i] = (int8_t)clamp_int(saturate(lines) + saturate(shapes), 0, CELL_MAX);
    }
    memcpy(view, sums, sizeof sums);
}

static inline void add_view(const Cell *corner, Stone view, Region *region)
{
    int16_t *sums = region->sums[view];
    int16_t totals[WIDTH] = {0};
    uint8_t peaks[WIDTH] = {0};
    for (int y = 0; y < REGION_SIDE; y++) {
        for (int x = 0; x < REGION_SIDE; x++) {
            for (int i = 0; i < WIDTH; i++) {
                uint8_t cell = (uint8_t)corner[y * STRIDE + x].views[view][i];
                totals[i] = (int16_t)(totals[i] + cell);
                peaks[i] = cell > peaks[i] ? cell : peaks[i];
            }
        }
    }
    memcpy(region->peaks.views[view], peaks, sizeof peaks);
    memcpy(sums, totals, sizeof totals);
}

static inline void add_cells(const Cell *corner, Region *region)
{
    add_view(corner, BLACK, region);
    add_view(corner, WHITE, region);
}

static inline void apply_layer(const RowPair *layer, const int16_t *inputs, int count, int least,
                               int16_t *outputs)
{
    int32_t sums[WIDTH];
    for (int i = 0; i < WIDTH; i++)
        sums[i] = layer[count / 2].weights[i][0] * SIGNAL_ONE + WEIGHT_ONE / 2;
    for (int row = 0; row < count; row += 2)
        for (int i = 0; i < WIDTH; i++)
            sums[i] += layer[row / 2].weights[i][0] * inputs[row] +
                       layer[row / 2].weights[i][1] * inputs[row + 1];
    for (int i = 0; i < WIDTH; i++)
        outputs[i] = (int16_t)clamp_int(sums[i] >> WEIGHT_SHIFT, least, SIGNAL_MAX);
}

static inline void dot_cells(const Network *network, const uint16_t *points, int count,
                             int32_t *products)
{
    for (int n = 0; n < count; n++) {
        const Cell *cell = &network->cells[points[n]];
        const Cell *vector = &network->vectors[network->region_of[points[n]]];
        int32_t sum = 0;
        for (int i = 0; i < WIDTH; i++)
            sum += cell->views[BLACK][i] * vector->views[BLACK][i] +
                   cell->views[WHITE][i] * vector->views[WHITE][i];
        products[n] = sum;
    }
}

const Kernel portable_kernel = {forward_value, forward_policy, forward_refine};
