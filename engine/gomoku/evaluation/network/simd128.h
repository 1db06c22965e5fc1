/* The steps of forward.h in WebAssembly SIMD. */
#pragma once

#include <wasm_simd128.h>

#define KERNEL
#include "engine/gomoku/evaluation/network/second_tier.h"

static inline v128_t add_saturated(const int8_t *a, const int8_t *b)
{
    return wasm_i8x16_add_sat(wasm_v128_load(a), wasm_v128_load(b));
}

static inline void add_rows(const int8_t *const rows[CELL_ROWS], int8_t *view)
{
    for (int i = 0; i < WIDTH; i += 16) {
        v128_t sum = wasm_i8x16_add_sat(add_saturated(rows[0] + i, rows[1] + i),
                                        add_saturated(rows[2] + i, rows[3] + i));
        v128_t shapes = add_saturated(rows[5] + i, rows[6] + i);
        sum = wasm_i8x16_add_sat(sum, wasm_i8x16_add_sat(wasm_v128_load(rows[4] + i), shapes));
        wasm_v128_store(view + i, wasm_i8x16_max(sum, wasm_i8x16_splat(0)));
    }
}

static inline void add_view(const Cell *corner, Stone view, Region *region)
{
    int16_t *sums = region->sums[view];
    for (int i = 0; i < WIDTH; i += 16) {
        v128_t low = wasm_i16x8_splat(0);
        v128_t high = low;
        v128_t peaks = low;
        for (int y = 0; y < REGION_SIDE; y++) {
            for (int x = 0; x < REGION_SIDE; x++) {
                v128_t cell = wasm_v128_load(corner[y * STRIDE + x].views[view] + i);
                low = wasm_i16x8_add(low, wasm_u16x8_extend_low_u8x16(cell));
                high = wasm_i16x8_add(high, wasm_u16x8_extend_high_u8x16(cell));
                peaks = wasm_u8x16_max(peaks, cell);
            }
        }
        wasm_v128_store(region->peaks.views[view] + i, peaks);
        wasm_v128_store(sums + i, low);
        wasm_v128_store(sums + i + 8, high);
    }
}

static inline void add_cells(const Cell *corner, Region *region)
{
    add_view(corner, BLACK, region);
    add_view(corner, WHITE, region);
}

static inline void add_row_pair(v128_t *sums, const RowPair *pair, v128_t inputs)
{
    for (int i = 0; i < WIDTH; i += 4)
        sums[i / 4] = wasm_i32x4_add(
            sums[i / 4], wasm_i32x4_dot_i16x8(wasm_v128_load(pair->weights[i]), inputs));
}

static inline void apply_layer(const RowPair *layer, const int16_t *inputs, int count, int least,
                               int16_t *outputs)
{
    v128_t sums[WIDTH / 4];
    for (int i = 0; i < WIDTH / 4; i++)
        sums[i] = wasm_i32x4_splat(WEIGHT_ONE / 2);
    for (int row = 0; row < count; row += 2)
        add_row_pair(sums, &layer[row / 2], wasm_v128_load32_splat(inputs + row));
    add_row_pair(sums, &layer[count / 2], wasm_i32x4_splat(SIGNAL_ONE));
    for (int i = 0; i < WIDTH; i += 8) {
        v128_t packed = wasm_i16x8_narrow_i32x4(wasm_i32x4_shr(sums[i / 4], WEIGHT_SHIFT),
                                                wasm_i32x4_shr(sums[i / 4 + 1], WEIGHT_SHIFT));
        packed = wasm_i16x8_max(packed, wasm_i16x8_splat((int16_t)least));
        wasm_v128_store(outputs + i, wasm_i16x8_min(packed, wasm_i16x8_splat(SIGNAL_MAX)));
    }
}

static inline void dot_cells(const Network *network, const uint16_t *points, int count,
                             int32_t *products)
{
    for (int n = 0; n < count; n++) {
        const int8_t *vector = (const int8_t *)&network->vectors[network->region_of[points[n]]];
        v128_t sum = wasm_i32x4_splat(0);
        for (int i = 0; i < CELL_WIDTH; i += 8) {
            v128_t part = wasm_i16x8_load8x8((const int8_t *)&network->cells[points[n]] + i);
            sum = wasm_i32x4_add(sum, wasm_i32x4_dot_i16x8(part, wasm_i16x8_load8x8(vector + i)));
        }
        sum = wasm_i32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 2, 3, 0, 1));
        products[n] = wasm_i32x4_extract_lane(sum, 0) + wasm_i32x4_extract_lane(sum, 1);
    }
}
