/* A position as the teacher and the pupil read it: a code for each point, row by row. */
#pragma once

#include "engine/gomoku/board/board.h"

typedef int64_t Code;

/* The fields of a code. The lowest two bits are a line's CODE_, as if the mover were Black. */
enum {
    AT_OWN_THREAT = 2,
    AT_OTHER_THREAT = 6,
    AT_VARIANT = 10,
    AT_CHOICE = 13, /* set if the search would rank a move here */
    AT_OWN_SHAPE = 16,
    AT_OTHER_SHAPE = 32,
};

static inline int code_place(const Position *position, Point point)
{
    return point_y(point) * position->width + point_x(point);
}

void codes_write(const Board *board, const uint16_t *choices, int count, Code *codes);
