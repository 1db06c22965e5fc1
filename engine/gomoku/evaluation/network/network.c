#include "engine/gomoku/evaluation/network/network.h"

#include <string.h>

int kernels_available(const Kernel *kernels[MAX_KERNELS])
{
    int count = 0;
    kernels[count++] = &portable_kernel;
#if defined(__x86_64__)
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2"))
        return count;
    kernels[count++] = &vector_kernel;
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512vnni"))
        kernels[count++] = &avx512_kernel;
#elif defined(__aarch64__) || defined(__wasm_simd128__)
    kernels[count++] = &vector_kernel;
#endif
    return count;
}

const Kernel *kernel_best(void)
{
    const Kernel *kernels[MAX_KERNELS];
    return kernels[kernels_available(kernels) - 1];
}

static void load_row(const Weights *weights, int row, int scale, int16_t *factors)
{
    for (int i = 0; i < WIDTH; i++)
        factors[i] = (int16_t)(weights->dense[row / 2].weights[i][row % 2] * scale);
}

static void load_factors(Network *network)
{
    for (Stone mover = BLACK; mover <= WHITE; mover++)
        for (int side = 0; side < 2; side++)
            load_row(network->weights, head_row(network->variants[mover]) + GATES + side,
                     FACTOR_SCALE, &network->gates[mover][side * WIDTH]);
    network->has_second_tier = false;
    for (int row = 0; row < 2 * TAP_ROWS; row++) {
        int16_t *taps = network->taps[row / TAP_ROWS][row % TAP_ROWS];
        load_row(network->weights, TAPS + row, FACTOR_SCALE, taps);
        for (int i = 0; i < WIDTH; i++)
            network->has_second_tier |= taps[i] != 0;
    }
}

static void load_threat_rows(Network *network)
{
    const int8_t(*rows)[THREAT_PAIRS][WIDTH] = network->weights->threats;
    for (int black = 0; black < THREAT_LEVELS; black++) {
        for (int white = 0; white < THREAT_LEVELS; white++) {
            Cell *both = &network->threat_rows[black * THREAT_LEVELS + white];
            memcpy(both->views[BLACK],
                   rows[network->variants[BLACK]][black * THREAT_LEVELS + white], WIDTH);
            memcpy(both->views[WHITE],
                   rows[network->variants[WHITE]][white * THREAT_LEVELS + black], WIDTH);
        }
    }
}

/* The reading of an empty board is all zeros, and the stones are then found as differences. */
void network_load(Network *network, const Weights *weights, const Kernel *kernel,
                  const Board *board)
{
    const Position *position = &board->position;
    size_t points = (size_t)STRIDE * (size_t)(position->height + REGION_SIDE);
    points = points < POINT_COUNT ? points : POINT_COUNT;
    memset(network->cells, 0, points * sizeof network->cells[0]);
    memset(network->offsets, 0, points * sizeof network->offsets[0]);
    for (int y = 0; y < position->height; y++) {
        network->seen[y + 1] = (((uint64_t)1 << 2 * position->width) - 1) << 2;
        for (int x = 0; x < position->width; x++)
            network->region_of[point_at(x, y)] = (uint8_t)region_number(point_at(x, y));
    }
    memset(network->vectors, 0, sizeof network->vectors);
    memset(network->projected, 0, sizeof network->projected);
    network->used = 0;
    network->stale_outputs[BLACK] = network->stale_outputs[WHITE] = 0;
    network->hidden_mover = EMPTY;
    network->variants[BLACK] = variant_of(position->rule, BLACK);
    network->variants[WHITE] = variant_of(position->rule, WHITE);
    network->kernel = kernel;
    network->weights = weights;
    network->windows = window_rows();
    network->shape_rows = shape_rows();
    load_factors(network);
    load_threat_rows(network);
}
