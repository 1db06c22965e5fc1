/* The second tier: a convolution of the cells along each line, which sees twice as far as they do,
 * and corrects the policy of the likelier moves. Part of the template: see forward.h. */
#pragma once

#include "engine/gomoku/evaluation/network/forward.h"

__attribute__((noinline)) KERNEL static void project_cell(Network *network, Stone mover,
                                                          Point point)
{
    Projection *projection = &network->projections[mover][point];
    int16_t inputs[CELL_WIDTH];
    cell_signals(&network->cells[point], mover, inputs);
    apply_layer(network->weights->dense + PROJECTION_LAYER / 2, inputs, CELL_WIDTH, -SIGNAL_MAX,
                projection->signals);
    projection->source = network->cells[point];
    network->projected[point] |= 1 << mover;
}

KERNEL static inline bool cells_equal(const Cell *a, const Cell *b)
{
    uint64_t words[2][sizeof(Cell) / sizeof(uint64_t)];
    uint64_t difference = 0;
    memcpy(words[0], a, sizeof *a);
    memcpy(words[1], b, sizeof *b);
    for (int i = 0; i < COUNT_OF(words[0]); i++)
        difference |= words[0][i] ^ words[1][i];
    return difference == 0;
}

/* Projects each cell in reach of the points, unless it is as it was when last projected. */
KERNEL static inline void project_stars(Network *network, const Position *position,
                                        const uint16_t *points, const uint16_t *chosen, int count)
{
    static const uint16_t star[2 * TAP_REACH + 1] = {0x111, 0x92, 0x54, 0x38, 0x1ff,
                                                     0x38,  0x54, 0x92, 0x111};
    uint32_t rows[STRIDE + 2 * TAP_REACH] = {0};
    for (int n = 0; n < count; n++) {
        unsigned point = points[chosen[n]];
        for (int i = 0; i < COUNT_OF(star); i++)
            rows[point / STRIDE + i] |=
                (uint32_t)((uint64_t)star[i] << point % STRIDE >> TAP_REACH);
    }
    Stone mover = position->mover;
    uint32_t columns = ((1U << position->width) - 1) << 1;
    for (int row = 1; row <= position->height; row++) {
        for (uint32_t todo = rows[row + TAP_REACH] & columns; todo; todo &= todo - 1) {
            Point point = row * STRIDE + __builtin_ctz(todo);
            if (!(network->projected[point] >> mover & 1) ||
                !cells_equal(&network->cells[point], &network->projections[mover][point].source))
                project_cell(network, mover, point);
        }
    }
}

/* Adds one line's convolution to the features. Nothing is seen beyond a wall. */
KERNEL static inline void convolve_line(const Network *network, const Position *position,
                                        Point centre, int direction, int16_t *restrict features)
{
    static const int16_t nothing[WIDTH];
    const Projection *projections = network->projections[position->mover];
    const int16_t *near[2][TAP_REACH];
    for (int way = 0; way < 2; way++) {
        Point point = centre;
        for (int k = 0; k < TAP_REACH; k++) {
            point += position->cells[point] == WALL ? 0 : (2 * way - 1) * direction_step[direction];
            near[way][k] = position->cells[point] == WALL ? nothing : projections[point].signals;
        }
    }
    const int16_t *own = projections[centre].signals;
    const int16_t(*taps)[WIDTH] = network->taps[direction / 2];
    for (int i = 0; i < WIDTH; i++) {
        int16_t sum = (int16_t)(scale_signal(own[i], taps[0][i]) +
                                scale_signal(SIGNAL_ONE, taps[TAP_REACH + 1][i]));
#pragma GCC unroll 4
        for (int k = 0; k < TAP_REACH; k++)
            sum = (int16_t)(sum +
                            scale_signal((int16_t)(near[0][k][i] + near[1][k][i]), taps[k + 1][i]));
        features[i] = (int16_t)(features[i] + clamp_signal(sum, 0));
    }
}

KERNEL static inline int32_t correction(Network *network, const Position *position, Point point,
                                        const int16_t *vector)
{
    int16_t features[2 * WIDTH] = {0};
    for (int d = 0; d < DIRECTIONS; d++)
        convolve_line(network, position, point, d, features);
    memcpy(features + WIDTH, network->projections[position->mover][point].signals,
           WIDTH * sizeof *features);
    int16_t mixed[WIDTH];
    apply_layer(network->weights->dense + MIXING_LAYER / 2, features, 2 * WIDTH, 0, mixed);
    int32_t sum = 0;
    for (int i = 0; i < WIDTH; i++)
        sum += mixed[i] * vector[i];
    return clamp_int(sum / (SIGNAL_ONE * SIGNAL_ONE / LOGIT_ONE), -32 * LOGIT_ONE, 32 * LOGIT_ONE);
}

KERNEL static inline void forward_refine(Network *network, const Board *board,
                                         const uint16_t *points, int count, int32_t *logits)
{
    const RowPair *head = read_board(network, board);
    int16_t vector[WIDTH];
    apply_layer(head + REFINING_LAYER / 2, network->hidden, HIDDEN_WIDTH, -SIGNAL_MAX, vector);
    int32_t highest = INT32_MIN;
    for (int i = 0; i < count; i++)
        highest = max_int(highest, logits[i]);

    uint16_t chosen[MAX_STONES];
    int chosen_count = 0;
    for (int i = 0; i < count; i++) {
        chosen[chosen_count] = (uint16_t)i;
        chosen_count += logits[i] > highest - REFINED_GAP;
    }
    project_stars(network, &board->position, points, chosen, chosen_count);
    int32_t highest_now = INT32_MIN;
    for (int n = 0; n < chosen_count; n++) {
        logits[chosen[n]] += correction(network, &board->position, points[chosen[n]], vector);
        highest_now = max_int(highest_now, logits[chosen[n]]);
    }
    for (int n = 0; n < chosen_count; n++)
        logits[chosen[n]] += highest - highest_now;
}
