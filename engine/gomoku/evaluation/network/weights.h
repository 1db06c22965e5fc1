/* The network's shape, its integer weights and their file. docs/network.md explains all three. */
#pragma once

#include "core/base/text.h"
#include "engine/gomoku/evaluation/network/shapes.h"
#include "engine/gomoku/evaluation/network/windows.h"

enum {
    WIDTH = 32,             /* of a table's row, and of a block of a layer's outputs */
    CELL_WIDTH = 2 * WIDTH, /* a point as both colours see it */
    REGION_BLOCKS = 1,
    HIDDEN_BLOCKS = 2,
    REGION_WIDTH = REGION_BLOCKS * WIDTH,
    HIDDEN_WIDTH = HIDDEN_BLOCKS * WIDTH,
    /* The sum of all cells, the sum of all regions' outputs, and each channel's peak in a cell. */
    POOLED_PEAKS = CELL_WIDTH + REGION_WIDTH,
    POOLED_WIDTH = POOLED_PEAKS + CELL_WIDTH,
    REGION_SIDE = 5,
    REGIONS_ACROSS = SIZE_LIMIT / REGION_SIDE,
    REGIONS = REGIONS_ACROSS * REGIONS_ACROSS,
    THREAT_PAIRS = THREAT_LEVELS * THREAT_LEVELS,
    TAP_REACH = 4, /* of the second tier's convolution, each way along a line */
};

/* Fixed point: what stands for 1.0 at each stage, and the limits that rule out overflow. */
enum {
    CELL_ONE = 64,
    CELL_MAX = 127,
    SIGNAL_ONE = 256, /* a layer's inputs and outputs; so a region's input is its cells' sum / 4 */
    SIGNAL_MAX = 7 * SIGNAL_ONE,
    POOL_SHIFT = 2, /* the board's sum of cells is scaled down this much more */
    POOLED_MAX = 16 * SIGNAL_ONE,
    WEIGHT_SHIFT = 10,
    WEIGHT_ONE = 1 << WEIGHT_SHIFT,
    WEIGHT_MAX = 4 * WEIGHT_ONE,
    POLICY_SHIFT = 4, /* narrows the policy vector to bytes */
    LOGIT_ONE = CELL_ONE * (SIGNAL_ONE >> POLICY_SHIFT),
    REFINED_GAP =
        6 * LOGIT_ONE, /* the second tier judges the moves this near the first's favourite */
};

/* A rule as one colour plays it. Each has its own threat rows and head. */
typedef enum {
    VARIANT_FREESTYLE,
    VARIANT_STANDARD,
    VARIANT_RENJU_BLACK,
    VARIANT_RENJU_WHITE,
    VARIANT_CARO,
    VARIANTS
} Variant;

Variant variant_of(int rule, Stone colour);

/* The dense table holds the shared layers and then each variant's head. A block of a layer is a row
 * for each input, a row of biases and a row of padding. */
enum {
    CELL_BLOCK_ROWS = CELL_WIDTH + 2,
    POOLED_BLOCK_ROWS = POOLED_WIDTH + 2,
    HIDDEN_BLOCK_ROWS = HIDDEN_WIDTH + 2,
    TAP_ROWS = TAP_REACH + 2, /* one for each distance from 0, then the biases */

    REGION_LAYER = 0,
    PROJECTION_LAYER = REGION_LAYER + REGION_BLOCKS * CELL_BLOCK_ROWS,
    MIXING_LAYER = PROJECTION_LAYER + CELL_BLOCK_ROWS,
    TAPS = MIXING_LAYER + CELL_BLOCK_ROWS, /* straight, then diagonal */
    SHARED_ROWS = TAPS + 2 * TAP_ROWS,

    FIRST_LAYER = 0,
    SECOND_LAYER = FIRST_LAYER + HIDDEN_BLOCKS * POOLED_BLOCK_ROWS,
    POLICY_LAYER = SECOND_LAYER + HIDDEN_BLOCK_ROWS, /* for the mover's view, then the other */
    REFINING_LAYER = POLICY_LAYER + 2 * HIDDEN_BLOCK_ROWS,
    GATES = REFINING_LAYER + HIDDEN_BLOCK_ROWS, /* likewise */
    VALUE_ROW = GATES + 2,
    HEAD_ROWS = VALUE_ROW + 2,

    DENSE_ROWS = SHARED_ROWS + VARIANTS * HEAD_ROWS,
};

static inline int head_row(Variant variant)
{
    return SHARED_ROWS + (int)variant * HEAD_ROWS;
}

/* The largest size of a weight in a dense row. The arithmetic cannot overflow within these. */
int dense_row_limit(int row);

/* A region's biases may not be above zero, so that an empty one adds nothing. */
static inline bool is_region_bias(int row)
{
    return row < PROJECTION_LAYER && row % CELL_BLOCK_ROWS == CELL_WIDTH;
}

/* Two rows, interleaved as multiply-and-add instructions want them. */
typedef struct {
    int16_t weights[WIDTH][2];
} RowPair;

typedef struct {
    int8_t lines[2][WINDOW_ROWS][WIDTH];           /* straight, then diagonal */
    int8_t threats[VARIANTS][THREAT_PAIRS][WIDTH]; /* by own threat, then the opponent's */
    int8_t shapes[SHAPE_ROWS][2][WIDTH]; /* in its own colour's view, and in the other's */
    RowPair dense[DENSE_ROWS / 2];
} Weights;

enum { WEIGHTS_HEADER_BYTES = 64, WEIGHTS_FILE_BYTES = WEIGHTS_HEADER_BYTES + sizeof(Weights) };

/* Appends a network file. */
void weights_encode(const Weights *weights, Text *bytes);

/* Whether a file begins as a network does. */
bool weights_recognise(const char *start, size_t length);

/* Reads a whole, sound network file of any version. */
bool weights_decode(const uint8_t *bytes, size_t size, Weights *weights, Error *error);

/* The checksum that a file's header states. */
uint32_t weights_file_checksum(const uint8_t *bytes);
