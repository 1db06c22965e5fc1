/* The steps of forward.h in AVX2. */
#pragma once

#include <immintrin.h>

#define KERNEL __attribute__((target("avx2,bmi2")))
#include "engine/gomoku/evaluation/network/second_tier.h"

KERNEL static inline __m256i load(const void *bytes)
{
    return _mm256_loadu_si256(bytes);
}

KERNEL static inline void store(void *bytes, __m256i value)
{
    _mm256_storeu_si256(bytes, value);
}

KERNEL static inline void add_rows(const int8_t *const rows[CELL_ROWS], int8_t *view)
{
    for (int i = 0; i < WIDTH; i += 32) {
        __m256i straight = _mm256_adds_epi8(load(rows[0] + i), load(rows[1] + i));
        __m256i diagonal = _mm256_adds_epi8(load(rows[2] + i), load(rows[3] + i));
        __m256i shapes = _mm256_adds_epi8(load(rows[5] + i), load(rows[6] + i));
        __m256i sum = _mm256_adds_epi8(_mm256_adds_epi8(straight, diagonal),
                                       _mm256_adds_epi8(load(rows[4] + i), shapes));
        store(view + i, _mm256_max_epi8(sum, _mm256_setzero_si256()));
    }
}

KERNEL static inline void add_view(const Cell *corner, Stone view, Region *region)
{
    int16_t *sums = region->sums[view];
    enum { CELLS = REGION_SIDE * REGION_SIDE };
    const __m256i zero = _mm256_setzero_si256();
    for (int i = 0; i < WIDTH; i += 32) {
        __m256i words = zero;
        __m256i odd = zero;
        __m256i peaks = zero;
        /* The sum of two cells still fits a byte. Adding those as words leaves the even bytes'
         * sums, once the odd ones' are taken out. */
#pragma GCC unroll 13
        for (int n = 0; n < CELLS; n += 2) {
            const Cell *first = &corner[n / REGION_SIDE * STRIDE + n % REGION_SIDE];
            const Cell *second = &corner[(n + 1) / REGION_SIDE * STRIDE + (n + 1) % REGION_SIDE];
            __m256i a = load(first->views[view] + i);
            __m256i b = n + 1 < CELLS ? load(second->views[view] + i) : zero;
            __m256i pair = _mm256_add_epi8(a, b);
            words = _mm256_add_epi16(words, pair);
            odd = _mm256_add_epi16(odd, _mm256_srli_epi16(pair, 8));
            peaks = _mm256_max_epi8(peaks, _mm256_max_epi8(a, b));
        }
        __m256i even = _mm256_sub_epi16(words, _mm256_slli_epi16(odd, 8));
        __m256i low = _mm256_unpacklo_epi16(even, odd);
        __m256i high = _mm256_unpackhi_epi16(even, odd);
        store(region->peaks.views[view] + i, peaks);
        store(sums + i, _mm256_permute2x128_si256(low, high, 0x20));
        store(sums + i + 16, _mm256_permute2x128_si256(low, high, 0x31));
    }
}

KERNEL static inline void add_cells(const Cell *corner, Region *region)
{
    add_view(corner, BLACK, region);
    add_view(corner, WHITE, region);
}

/* Left to itself, GCC copies each sum from register to register, and indexes every load. */
KERNEL static inline void add_product(__m256i *sum, const void *weights, __m256i inputs)
{
    __m256i product = _mm256_madd_epi16(load(weights), inputs);
    __asm__("vpaddd %1, %0, %0" : "+x"(*sum) : "x"(product));
}

KERNEL static inline void apply_layer(const RowPair *layer, const int16_t *inputs, int count,
                                      int least, int16_t *outputs)
{
    __m256i sums[WIDTH / 8];
    for (int i = 0; i < WIDTH; i += 8)
        sums[i / 8] = _mm256_add_epi32(
            _mm256_madd_epi16(load(layer[count / 2].weights[i]), _mm256_set1_epi32(SIGNAL_ONE)),
            _mm256_set1_epi32(WEIGHT_ONE / 2));
#pragma GCC unroll 1
    for (const int16_t *end = inputs + count; inputs < end; inputs += 16, layer += 8) {
#pragma GCC unroll 8
        for (size_t row = 0; row < 8; row++) {
            int32_t pair = 0;
            memcpy(&pair, inputs + 2 * row, sizeof pair);
#pragma GCC unroll 4
            for (size_t i = 0; i < WIDTH; i += 8)
                add_product(&sums[i / 8], layer[row].weights[i], _mm256_set1_epi32(pair));
        }
    }
    for (int i = 0; i < WIDTH; i += 16) {
        __m256i packed = _mm256_packs_epi32(_mm256_srai_epi32(sums[i / 8], WEIGHT_SHIFT),
                                            _mm256_srai_epi32(sums[i / 8 + 1], WEIGHT_SHIFT));
        packed = _mm256_max_epi16(packed, _mm256_set1_epi16((int16_t)least));
        packed = _mm256_min_epi16(packed, _mm256_set1_epi16(SIGNAL_MAX));
        store(outputs + i, _mm256_permute4x64_epi64(packed, 0xd8));
    }
}

/* The product, spread over eight lanes. */
KERNEL static inline __m256i dot_cell(const Network *network, Point point)
{
    const Cell *cell = &network->cells[point];
    const Cell *vector = &network->vectors[network->region_of[point]];
    __m256i sum = _mm256_setzero_si256();
    for (int i = 0; i < CELL_WIDTH; i += 32) {
        __m256i pairs =
            _mm256_maddubs_epi16(load((const int8_t *)cell + i), load((const int8_t *)vector + i));
        sum = _mm256_add_epi32(sum, _mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
    }
    return sum;
}

KERNEL static inline __m128i add_lanes(__m256i a, __m256i b, __m256i c, __m256i d)
{
    __m256i sums = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
    return _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
}

KERNEL static inline void dot_cells(const Network *network, const uint16_t *points, int count,
                                    int32_t *products)
{
    int n = 0;
    for (; n + 4 <= count; n += 4)
        _mm_storeu_si128((__m128i *)(products + n),
                         add_lanes(dot_cell(network, points[n]), dot_cell(network, points[n + 1]),
                                   dot_cell(network, points[n + 2]),
                                   dot_cell(network, points[n + 3])));
    for (; n < count; n++) {
        __m256i lanes = dot_cell(network, points[n]);
        products[n] = _mm_cvtsi128_si32(add_lanes(lanes, lanes, lanes, lanes));
    }
}
