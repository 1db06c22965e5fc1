/* The network's arithmetic, as a template. Each kernel defines KERNEL, the attributes that its
 * functions need, includes second_tier.h and so this file, and defines the three steps declared
 * first, and add_rows. */
#pragma once

#include "core/base/numbers.h"
#include "engine/gomoku/evaluation/network/cells.h"

/* Sets the first two sums and the peaks of a region, given its top left cell. */
KERNEL static inline void add_cells(const Cell *corner, Region *region);

/* A layer's outputs, rounded and then clamped between least and SIGNAL_MAX. */
KERNEL static inline void apply_layer(const RowPair *layer, const int16_t *inputs, int count,
                                      int least, int16_t *outputs);

/* Each listed point's cell, dotted with its region's vector. */
KERNEL static inline void dot_cells(const Network *network, const uint16_t *points, int count,
                                    int32_t *products);

/* A signal of up to twice SIGNAL_MAX, times a weight. Compilers make this one instruction. */
static inline int16_t scale_signal(int16_t signal, int16_t factor)
{
    return (int16_t)((((int16_t)(signal * SIGNAL_SCALE) * factor >> 14) + 1) >> 1);
}

static inline int16_t clamp_signal(int16_t signal, int16_t least)
{
    signal = (int16_t)(signal > least ? signal : least);
    return (int16_t)(signal < SIGNAL_MAX ? signal : SIGNAL_MAX);
}

/* A layer of several blocks. */
KERNEL static inline void apply_blocks(const RowPair *layer, const int16_t *inputs, int count,
                                       int blocks, int least, int16_t *outputs)
{
    for (int block = 0; block < blocks; block++)
        apply_layer(layer + block * (count + 2) / 2, inputs, count, least, outputs + block * WIDTH);
}

KERNEL static inline void raise_peaks(Cell *restrict peaks, const Cell *restrict cell)
{
    uint8_t *highest = (uint8_t *)peaks;
    const uint8_t *values = (const uint8_t *)cell;
    for (int i = 0; i < CELL_WIDTH; i++)
        highest[i] = values[i] > highest[i] ? values[i] : highest[i];
}

KERNEL static inline void read_regions(Network *network, uint64_t changed, Stone mover)
{
    for (uint64_t todo = changed; todo; todo &= todo - 1) {
        int number = __builtin_ctzll(todo);
        Region *region = &network->regions[number];
        const Cell *corner = &network->cells[point_at(number % REGIONS_ACROSS * REGION_SIDE,
                                                      number / REGIONS_ACROSS * REGION_SIDE)];
        add_cells(corner, region);
        memcpy(region->sums[2], region->sums[0], sizeof region->sums[0]);
    }
    for (uint64_t todo = network->stale_outputs[mover]; todo; todo &= todo - 1) {
        Region *region = &network->regions[__builtin_ctzll(todo)];
        apply_blocks(network->weights->dense, (const int16_t *)(region->sums + mover), CELL_WIDTH,
                     REGION_BLOCKS, 0, region->outputs[mover]);
    }
    network->stale_outputs[mover] = 0;
}

KERNEL static inline void add_up_to(int16_t *restrict sums, const int16_t *restrict terms,
                                    int16_t limit)
{
    for (int i = 0; i < WIDTH; i++) {
        int16_t sum = (int16_t)(sums[i] + terms[i]);
        sums[i] = (int16_t)(sum < limit ? sum : limit);
    }
}

/* A cell as a layer's inputs, with the mover's view first. */
KERNEL static inline void cell_signals(const Cell *restrict cell, Stone mover,
                                       int16_t *restrict signals)
{
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < WIDTH; i++)
            signals[side * WIDTH + i] =
                (int16_t)(cell->views[mover ^ side][i] * (SIGNAL_ONE / CELL_ONE));
}

KERNEL static inline void pool(const Network *network, Stone mover, int16_t *pooled)
{
    int16_t sums[2 + REGION_BLOCKS][WIDTH] = {{0}};
    Cell peaks = {0};
    for (uint64_t todo = network->used; todo; todo &= todo - 1) {
        const Region *region = &network->regions[__builtin_ctzll(todo)];
        raise_peaks(&peaks, &region->peaks);
        add_up_to(sums[0], region->sums[mover], POOLED_MAX << POOL_SHIFT);
        add_up_to(sums[1], region->sums[mover + 1], POOLED_MAX << POOL_SHIFT);
        for (int block = 0; block < REGION_BLOCKS; block++)
            add_up_to(sums[2 + block], region->outputs[mover] + block * WIDTH, POOLED_MAX);
    }
    for (int i = 0; i < WIDTH; i++) {
        pooled[i] = (int16_t)((sums[0][i] + (1 << POOL_SHIFT) / 2) >> POOL_SHIFT);
        pooled[WIDTH + i] = (int16_t)((sums[1][i] + (1 << POOL_SHIFT) / 2) >> POOL_SHIFT);
    }
    memcpy(pooled + CELL_WIDTH, sums + 2, REGION_WIDTH * sizeof *pooled);
    cell_signals(&peaks, mover, pooled + POOLED_PEAKS);
}

/* Brings everything up to the first layer's output up to date, and returns the mover's head. */
KERNEL static const RowPair *read_board(Network *network, const Board *board)
{
    Stone mover = board->position.mover;
    const RowPair *head = &network->weights->dense[head_row(network->variants[mover]) / 2];
    uint64_t changed = read_changes(network, board);
    if (network->hidden_mover != mover) {
        int16_t pooled[POOLED_WIDTH];
        read_regions(network, changed, mover);
        pool(network, mover, pooled);
        apply_blocks(head + FIRST_LAYER / 2, pooled, POOLED_WIDTH, HIDDEN_BLOCKS, 0,
                     network->hidden);
        network->hidden_mover = mover;
    }
    return head;
}

KERNEL static inline int forward_value(Network *network, const Board *board)
{
    const RowPair *head = read_board(network, board);
    int16_t second[WIDTH];
    apply_layer(head + SECOND_LAYER / 2, network->hidden, HIDDEN_WIDTH, 0, second);
    int sum = 0;
    for (int i = 0; i < WIDTH; i++)
        sum += second[i] * head[VALUE_ROW / 2].weights[i][0];
    return clamp_int(sum / SIGNAL_ONE * SCORE_SCALE / WEIGHT_ONE, -SCORE_EVAL_MAX, SCORE_EVAL_MAX);
}

/* The board's policy vector, moved by a region's outputs, as bytes. */
KERNEL static inline void make_vector(const int16_t *whole, const int16_t *outputs,
                                      const int16_t *gates, int8_t *vector)
{
    int8_t bytes[WIDTH];
    for (int i = 0; i < WIDTH; i++) {
        int16_t sum =
            clamp_signal((int16_t)(whole[i] + scale_signal(outputs[i], gates[i])), -SIGNAL_MAX);
        bytes[i] = (int8_t)((int16_t)(sum + (1 << (POLICY_SHIFT - 1))) >> POLICY_SHIFT);
    }
    memcpy(vector, bytes, sizeof bytes);
}

KERNEL static inline void forward_policy(Network *network, const Board *board,
                                         const uint16_t *points, int count, int32_t *logits)
{
    Stone mover = board->position.mover;
    const RowPair *head = read_board(network, board);
    int16_t whole[CELL_WIDTH];
    apply_blocks(head + POLICY_LAYER / 2, network->hidden, HIDDEN_WIDTH, 2, -SIGNAL_MAX, whole);
    /* In a region that is not used, every cell is zero, so any vector will do. */
    for (uint64_t todo = network->used; todo; todo &= todo - 1) {
        int region = __builtin_ctzll(todo);
        for (int side = 0; side < 2; side++)
            make_vector(whole + side * WIDTH,
                        network->regions[region].outputs[mover] + side * WIDTH % REGION_WIDTH,
                        network->gates[mover] + side * WIDTH,
                        network->vectors[region].views[mover ^ side]);
    }
    dot_cells(network, points, count, logits);
}
