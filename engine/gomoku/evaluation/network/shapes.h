/* Numbers a point's four line classes, in any order, as rows of the network's shape table. A shape
 * with nothing better than an open one gets row 0, as empty space does. */
#pragma once

#include "engine/gomoku/board/patterns.h"

enum {
    SHAPE_ROWS = LINE_CLASSES * (LINE_CLASSES + 1) * (LINE_CLASSES + 2) * (LINE_CLASSES + 3) / 24
};

/* The row for each Shape. Built on first use. */
const uint16_t *shape_rows(void);
