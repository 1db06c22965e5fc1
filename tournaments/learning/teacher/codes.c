#include "tournaments/learning/teacher/codes.h"

#include "engine/gomoku/evaluation/network/weights.h"

void codes_write(const Board *board, const uint16_t *choices, int count, Code *codes)
{
    const Position *position = &board->position;
    const uint16_t *shapes = shape_rows();
    Stone mover = position->mover;
    int variant = (int)variant_of(position->rule, mover) << AT_VARIANT;
    for (int y = 0; y < position->height; y++) {
        for (int x = 0; x < position->width; x++) {
            Point point = point_at(x, y);
            Stone stone = position->cells[point];
            Code code = stone == EMPTY ? CODE_EMPTY : stone == mover ? CODE_BLACK : CODE_WHITE;
            code |= board->threats[mover][point] << AT_OWN_THREAT |
                    board->threats[opponent(mover)][point] << AT_OTHER_THREAT | variant;
            code |= (Code)shapes[board_shape(board, mover, point)] << AT_OWN_SHAPE |
                    (Code)shapes[board_shape(board, opponent(mover), point)] << AT_OTHER_SHAPE;
            codes[y * position->width + x] = code;
        }
    }
    for (int i = 0; i < count; i++)
        codes[code_place(position, choices[i])] |= 1 << AT_CHOICE;
}
