/* The network's reading of one board. It is lazy: moves cost it nothing, and when a value or policy
 * is wanted it redoes only the cells and regions round the stones that differ from last time. */
#pragma once

#include "engine/gomoku/board/board.h"
#include "engine/gomoku/evaluation/network/weights.h"

typedef struct Network Network;

/* The arithmetic, in one kind of processor's instructions. All kernels give identical results. */
typedef struct {
    int (*value)(Network *network, const Board *board);
    void (*policy)(Network *network, const Board *board, const uint16_t *points, int count,
                   int32_t *logits);
    void (*refine)(Network *network, const Board *board, const uint16_t *points, int count,
                   int32_t *logits);
} Kernel;

/* The second is in AVX2, NEON or WebAssembly SIMD. */
extern const Kernel portable_kernel, vector_kernel, avx512_kernel;
enum { MAX_KERNELS = 3 };

/* Lists those that this processor can run, the fastest last, and returns their number. */
int kernels_available(const Kernel *kernels[MAX_KERNELS]);
const Kernel *kernel_best(void);

/* A weight times this, times a signal times SIGNAL_SCALE, is the product in units of 2^-15. */
enum { FACTOR_SCALE = 4, SIGNAL_SCALE = (1 << 15) / WEIGHT_ONE / FACTOR_SCALE };

typedef struct {
    int8_t views[2][WIDTH]; /* Black's and White's; none is negative */
} Cell;

typedef struct {
    int16_t sums[3][WIDTH]; /* Black's view, White's and Black's again, so either can come first */
    int16_t outputs[2][REGION_WIDTH]; /* by the side to move */
    Cell peaks;                       /* each channel's highest among its cells */
} Region;

/* A cell as the second tier sees it, with one side to move. */
typedef struct {
    Cell source;
    int16_t signals[WIDTH];
} Projection;

struct Network {
    _Alignas(64) Cell cells[POINT_COUNT];
    Cell threat_rows[THREAT_PAIRS]; /* for both views, by Black's threat and then White's */
    Region regions[REGIONS];
    Cell vectors[REGIONS];                     /* of the last policy */
    int16_t hidden[HIDDEN_WIDTH];              /* the first layer's output */
    uint32_t offsets[POINT_COUNT][DIRECTIONS]; /* of each window's row in Weights.lines */
    uint8_t region_of[POINT_COUNT];
    uint64_t seen[STRIDE];           /* the board's rows, as last read */
    uint64_t used, stale_outputs[2]; /* sets of regions */
    Stone hidden_mover;              /* EMPTY if hidden is out of date */
    Variant variants[2];
    const Kernel *kernel;
    const Weights *weights;
    const WindowRows *windows;
    const uint16_t *shape_rows;

    /* Rows of the dense table that multiply one input each, scaled for scale_signal. */
    int16_t gates[2][CELL_WIDTH]; /* by the side to move */
    int16_t taps[2][TAP_ROWS][WIDTH];

    /* The second tier's cells, by the side to move. They are made only when needed. */
    bool has_second_tier;
    uint8_t projected[POINT_COUNT]; /* a bit for each side that has one */
    _Alignas(64) Projection projections[2][POINT_COUNT];
};

/* Readies it for boards of this one's rule, size and dead stones. */
void network_load(Network *network, const Weights *weights, const Kernel *kernel,
                  const Board *board);

/* The mover's score. */
static inline int network_value(Network *network, const Board *board)
{
    return network->kernel->value(network, board);
}

/* Rates empty points for the mover: each is best with a chance in proportion to
 * exp(logit / LOGIT_ONE). No logit is as large as 2^20. */
static inline void network_policy(Network *network, const Board *board, const uint16_t *points,
                                  int count, int32_t *logits)
{
    network->kernel->policy(network, board, points, count, logits);
}

/* The second tier: improves the logits that network_policy has just given, at several times the
 * cost. The highest stays as high as it was, and those far behind it stay as they are. */
static inline void network_refine(Network *network, const Board *board, const uint16_t *points,
                                  int count, int32_t *logits)
{
    if (network->has_second_tier)
        network->kernel->refine(network, board, points, count, logits);
}

static inline int region_number(Point point)
{
    return point_y(point) / REGION_SIDE * REGIONS_ACROSS + point_x(point) / REGION_SIDE;
}

/* A point's row in a variant's threat table. */
static inline int threat_pair(const Board *board, Point point, Stone view)
{
    return board->threats[view][point] * THREAT_LEVELS + board->threats[opponent(view)][point];
}
