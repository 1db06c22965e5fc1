/* The steps of forward.h in AVX-512 with VNNI. A register holds a whole cell, or half of a layer's
 * sums. */
#include "engine/gomoku/evaluation/network/network.h"

#ifdef __x86_64__
#include <immintrin.h>

#ifdef __clang__
#define KERNEL                                                                                     \
    __attribute__((target("avx512bw,avx512vl,avx512vnni,bmi,bmi2"), min_vector_width(512)))
#else
#define KERNEL                                                                                     \
    __attribute__((target("avx512bw,avx512vl,avx512vnni,bmi,bmi2,prefer-vector-width=512")))
#endif
#include "engine/gomoku/evaluation/network/second_tier.h"

_Static_assert(WIDTH == 32, "a view is half a register");

KERNEL static inline __m256i load_view(const int8_t *view)
{
    return _mm256_loadu_si256((const __m256i *)view);
}

KERNEL static inline void add_rows(const int8_t *const rows[CELL_ROWS], int8_t *view)
{
    __m256i straight = _mm256_adds_epi8(load_view(rows[0]), load_view(rows[1]));
    __m256i diagonal = _mm256_adds_epi8(load_view(rows[2]), load_view(rows[3]));
    __m256i shapes = _mm256_adds_epi8(load_view(rows[5]), load_view(rows[6]));
    __m256i sum = _mm256_adds_epi8(_mm256_adds_epi8(straight, diagonal),
                                   _mm256_adds_epi8(load_view(rows[4]), shapes));
    _mm256_storeu_si256((__m256i *)view, _mm256_max_epi8(sum, _mm256_setzero_si256()));
}

KERNEL static inline void add_cells(const Cell *corner, Region *region)
{
    enum { CELLS = REGION_SIDE * REGION_SIDE };
    const __m512i zero = _mm512_setzero_si512();
    __m512i words = zero;
    __m512i odd = zero;
    __m512i peaks = zero;
    /* The sum of two cells still fits a byte. Adding those as words leaves the even bytes' sums,
     * once the odd ones' are taken out. */
#pragma GCC unroll 13
    for (int n = 0; n < CELLS; n += 2) {
        const Cell *first = &corner[n / REGION_SIDE * STRIDE + n % REGION_SIDE];
        const Cell *second = &corner[(n + 1) / REGION_SIDE * STRIDE + (n + 1) % REGION_SIDE];
        __m512i a = _mm512_loadu_si512(first);
        __m512i b = n + 1 < CELLS ? _mm512_loadu_si512(second) : zero;
        __m512i pair = _mm512_add_epi8(a, b);
        peaks = _mm512_max_epi8(peaks, _mm512_max_epi8(a, b));
        words = _mm512_add_epi16(words, pair);
        odd = _mm512_add_epi16(odd, _mm512_srli_epi16(pair, 8));
    }
    __m512i even = _mm512_sub_epi16(words, _mm512_slli_epi16(odd, 8));
    __m512i low = _mm512_unpacklo_epi16(even, odd);
    __m512i high = _mm512_unpackhi_epi16(even, odd);
    _mm512_storeu_si512(&region->peaks, peaks);
    _mm512_storeu_si512(
        region->sums[BLACK],
        _mm512_permutex2var_epi64(low, _mm512_setr_epi64(0, 1, 8, 9, 2, 3, 10, 11), high));
    _mm512_storeu_si512(
        region->sums[WHITE],
        _mm512_permutex2var_epi64(low, _mm512_setr_epi64(4, 5, 12, 13, 6, 7, 14, 15), high));
}

/* Left to itself, GCC copies each sum from register to register. */
KERNEL static inline void add_product(__m512i *sum, const void *weights, __m512i inputs)
{
    __asm__("vpdpwssd %2, %1, %0" : "+v"(*sum) : "v"(inputs), "m"(*(const __m512i_u *)weights));
}

KERNEL static inline void apply_layer(const RowPair *layer, const int16_t *inputs, int count,
                                      int least, int16_t *outputs)
{
    /* Several chains of sums, since each product must wait for the one before it. */
    enum { CHAINS = 4 };
    __m512i sums[CHAINS][2] = {
        {_mm512_set1_epi32(WEIGHT_ONE / 2), _mm512_set1_epi32(WEIGHT_ONE / 2)}};
    for (size_t half = 0; half < 2; half++)
        add_product(&sums[1][half], layer[count / 2].weights[16 * half],
                    _mm512_set1_epi32(SIGNAL_ONE));
#pragma GCC unroll 1
    for (const int16_t *end = inputs + count; inputs < end; inputs += 32, layer += 16) {
#pragma GCC unroll 16
        for (size_t row = 0; row < 16; row++) {
            int32_t pair = 0;
            memcpy(&pair, inputs + 2 * row, sizeof pair);
            add_product(&sums[row % CHAINS][0], layer[row].weights[0], _mm512_set1_epi32(pair));
            add_product(&sums[row % CHAINS][1], layer[row].weights[16], _mm512_set1_epi32(pair));
        }
    }
    __m512i halves[2];
    for (int half = 0; half < 2; half++)
        halves[half] =
            _mm512_srai_epi32(_mm512_add_epi32(_mm512_add_epi32(sums[0][half], sums[1][half]),
                                               _mm512_add_epi32(sums[2][half], sums[3][half])),
                              WEIGHT_SHIFT);
    __m512i packed = _mm512_packs_epi32(halves[0], halves[1]);
    packed = _mm512_max_epi16(packed, _mm512_set1_epi16((int16_t)least));
    packed = _mm512_min_epi16(packed, _mm512_set1_epi16(SIGNAL_MAX));
    _mm512_storeu_si512(
        outputs, _mm512_permutexvar_epi64(_mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7), packed));
}

/* The product, spread over sixteen lanes. */
KERNEL static inline __m512i dot_cell(const Network *network, Point point)
{
    return _mm512_dpbusd_epi32(_mm512_setzero_si512(), _mm512_loadu_si512(&network->cells[point]),
                               _mm512_loadu_si512(&network->vectors[network->region_of[point]]));
}

KERNEL static inline void dot_cells(const Network *network, const uint16_t *points, int count,
                                    int32_t *products)
{
    int n = 0;
    for (; n + 4 <= count; n += 4) {
        __m512i pairs[2];
        for (int i = 0; i < 2; i++) {
            __m512i a = dot_cell(network, points[n + 2 * i]);
            __m512i b = dot_cell(network, points[n + 2 * i + 1]);
            pairs[i] = _mm512_add_epi32(_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b));
        }
        __m512i fours = _mm512_add_epi32(_mm512_unpacklo_epi64(pairs[0], pairs[1]),
                                         _mm512_unpackhi_epi64(pairs[0], pairs[1]));
        __m256i half =
            _mm256_add_epi32(_mm512_castsi512_si256(fours), _mm512_extracti64x4_epi64(fours, 1));
        _mm_storeu_si128(
            (__m128i *)(products + n),
            _mm_add_epi32(_mm256_castsi256_si128(half), _mm256_extracti128_si256(half, 1)));
    }
    for (; n < count; n++)
        products[n] = _mm512_reduce_add_epi32(dot_cell(network, points[n]));
}

const Kernel avx512_kernel = {forward_value, forward_policy, forward_refine};
#endif
