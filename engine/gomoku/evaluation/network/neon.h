/* The steps of forward.h in NEON. */
#pragma once

#include <arm_neon.h>

#define KERNEL
#include "engine/gomoku/evaluation/network/second_tier.h"

static inline void add_rows(const int8_t *const rows[CELL_ROWS], int8_t *view)
{
    for (int i = 0; i < WIDTH; i += 16) {
        int8x16_t straight = vqaddq_s8(vld1q_s8(rows[0] + i), vld1q_s8(rows[1] + i));
        int8x16_t diagonal = vqaddq_s8(vld1q_s8(rows[2] + i), vld1q_s8(rows[3] + i));
        int8x16_t shapes = vqaddq_s8(vld1q_s8(rows[5] + i), vld1q_s8(rows[6] + i));
        int8x16_t sum =
            vqaddq_s8(vqaddq_s8(straight, diagonal), vqaddq_s8(vld1q_s8(rows[4] + i), shapes));
        vst1q_s8(view + i, vmaxq_s8(sum, vdupq_n_s8(0)));
    }
}

static inline void add_view(const Cell *corner, Stone view, Region *region)
{
    int16_t *sums = region->sums[view];
    for (int i = 0; i < WIDTH; i += 16) {
        int16x8_t low = vdupq_n_s16(0);
        int16x8_t high = low;
        int8x16_t peaks = vdupq_n_s8(0);
        for (int y = 0; y < REGION_SIDE; y++) {
            for (int x = 0; x < REGION_SIDE; x++) {
                int8x16_t cell = vld1q_s8(corner[y * STRIDE + x].views[view] + i);
                low = vaddw_s8(low, vget_low_s8(cell));
                high = vaddw_high_s8(high, cell);
                peaks = vmaxq_s8(peaks, cell);
            }
        }
        vst1q_s8(region->peaks.views[view] + i, peaks);
        vst1q_s16(sums + i, low);
        vst1q_s16(sums + i + 8, high);
    }
}

static inline void add_cells(const Cell *corner, Region *region)
{
    add_view(corner, BLACK, region);
    add_view(corner, WHITE, region);
}

static inline void add_row_pair(int32x4_t *sums, const RowPair *pair, int16_t first, int16_t second)
{
    for (int i = 0; i < WIDTH; i += 8) {
        int16x8x2_t rows = vld2q_s16(pair->weights[i]);
        int32x4_t *sum = &sums[i / 4];
        sum[0] = vmlal_n_s16(sum[0], vget_low_s16(rows.val[0]), first);
        sum[0] = vmlal_n_s16(sum[0], vget_low_s16(rows.val[1]), second);
        sum[1] = vmlal_high_n_s16(sum[1], rows.val[0], first);
        sum[1] = vmlal_high_n_s16(sum[1], rows.val[1], second);
    }
}

static inline void apply_layer(const RowPair *layer, const int16_t *inputs, int count, int least,
                               int16_t *outputs)
{
    int32x4_t sums[WIDTH / 4];
    for (int i = 0; i < WIDTH / 4; i++)
        sums[i] = vdupq_n_s32(0);
    for (int row = 0; row < count; row += 2)
        add_row_pair(sums, &layer[row / 2], inputs[row], inputs[row + 1]);
    add_row_pair(sums, &layer[count / 2], SIGNAL_ONE, 0);
    for (int i = 0; i < WIDTH; i += 8) {
        int16x8_t packed = vcombine_s16(vqrshrn_n_s32(sums[i / 4], WEIGHT_SHIFT),
                                        vqrshrn_n_s32(sums[i / 4 + 1], WEIGHT_SHIFT));
        packed = vmaxq_s16(packed, vdupq_n_s16((int16_t)least));
        vst1q_s16(outputs + i, vminq_s16(packed, vdupq_n_s16(SIGNAL_MAX)));
    }
}

static inline void dot_cells(const Network *network, const uint16_t *points, int count,
                             int32_t *products)
{
    for (int n = 0; n < count; n++) {
        const Cell *vector = &network->vectors[network->region_of[points[n]]];
        int32x4_t sum = vdupq_n_s32(0);
        for (int i = 0; i < CELL_WIDTH; i += 16) {
            int8x16_t a = vld1q_s8((const int8_t *)&network->cells[points[n]] + i);
            int8x16_t b = vld1q_s8((const int8_t *)vector + i);
            sum = vpadalq_s16(sum, vmlal_high_s8(vmull_s8(vget_low_s8(a), vget_low_s8(b)), a, b));
        }
        products[n] = vaddvq_s32(sum);
    }
}
