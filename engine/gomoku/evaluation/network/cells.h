/* Keeps the network's cells up to date with a board. Part of the template: see forward.h. */
#pragma once

#include "engine/gomoku/evaluation/network/network.h"

#include <string.h>

enum { THREAT_ROW = DIRECTIONS, OWN_SHAPE_ROW, OTHER_SHAPE_ROW, CELL_ROWS };

/* max(0, ((r0 + r1) + (r2 + r3)) + (r4 + (r5 + r6))), where each addition saturates as a byte. */
KERNEL static inline void add_rows(const int8_t *const rows[CELL_ROWS], int8_t *view);

/* Redoes the listed cells from their rows, and returns their regions. */
KERNEL static inline uint64_t read_cells(Network *network, const Board *board,
                                         const uint16_t *points, int count)
{
    const Weights *weights = network->weights;
    const uint16_t *shapes = network->shape_rows;
    const int8_t *lines = (const int8_t *)weights->lines;
    uint64_t regions = 0;
    for (int i = 0; i < count; i++) {
        size_t point = points[i];
        const Cell *threats =
            &network->threat_rows[(unsigned)threat_pair(board, (Point)point, BLACK)];
        const int8_t *rows[2][CELL_ROWS];
#pragma GCC unroll 2
        for (Stone view = BLACK; view <= WHITE; view++) {
#pragma GCC unroll 4
            for (int d = 0; d < DIRECTIONS; d++)
                rows[view][d] = lines + (network->offsets[point][d] ^ view * WIDTH);
            rows[view][THREAT_ROW] = threats->views[view];
            size_t shape = shapes[board_shape(board, view, (Point)point)];
            rows[view][OWN_SHAPE_ROW] = weights->shapes[shape][0];
            rows[opponent(view)][OTHER_SHAPE_ROW] = weights->shapes[shape][1];
        }
        regions |= (uint64_t)1 << network->region_of[point];

        Cell cell;
        add_rows(rows[BLACK], cell.views[BLACK]);
        add_rows(rows[WHITE], cell.views[WHITE]);
        network->cells[point] = cell;
    }
    return regions;
}

/* Redoes the cells that a stone coming or going on a point can change. Returns their regions. */
KERNEL static inline uint64_t read_star(Network *network, const Board *board, Point centre)
{
    const WindowRows *windows = network->windows;
    const int8_t *lines = (const int8_t *)network->weights->lines;
    uint16_t points[STEP_CHANGES + 1] = {(uint16_t)centre};
    int count = 1;
#pragma GCC unroll 4
    for (int d = 0; d < DIRECTIONS; d++) {
        uint64_t line = board_line(board, centre, d);
        uint64_t codes = line_from(line, line_bit(centre, d), 2 * WINDOW_REACH);
        uint64_t reached =
            line_from((line | line >> 1) & board->reach_masks[line_bit(centre, d) / 2],
                      line_bit(centre, d), REACH);
#pragma GCC unroll 11
        for (int step = -REACH; step <= REACH; step++) {
            bool on_board = reached >> 2 * (step + REACH) & 1;
            Point point = centre + step * direction_step[d];
            points[count] = (uint16_t)point;
            count += on_board;
            /* Five points away, only shapes and threats can change. Point 0 is never read. */
            if (step < -WINDOW_REACH || step > WINDOW_REACH)
                continue;
            uint32_t offset =
                (d / 2 * WINDOW_ROWS + window_row(windows, codes >> 2 * (step + WINDOW_REACH))) *
                WIDTH;
            __builtin_prefetch(lines + offset);
            network->offsets[point & -(on_board || step == 0)][d] = offset;
        }
    }
    return read_cells(network, board, points, count);
}

/* Brings the cells up to date, and returns the regions that changed. */
KERNEL static inline uint64_t read_changes(Network *network, const Board *board)
{
    uint32_t rows = 0;
    for (int row = 1; row <= board->position.height; row++)
        rows |= (uint32_t)(network->seen[row] != board->lines[0][row]) << row;
    uint64_t regions = 0;
    for (; rows; rows &= rows - 1) {
        int row = __builtin_ctz(rows);
        uint64_t changes = network->seen[row] ^ board->lines[0][row];
        network->seen[row] = board->lines[0][row];
        for (changes = (changes | changes >> 1) & 0x5555555555555555U; changes;
             changes &= changes - 1)
            regions |= read_star(network, board, row * STRIDE + __builtin_ctzll(changes) / 2);
    }
    network->used |= regions;
    network->stale_outputs[BLACK] |= regions;
    network->stale_outputs[WHITE] |= regions;
    if (regions)
        network->hidden_mover = EMPTY;
    return regions;
}
