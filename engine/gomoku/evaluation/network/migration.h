/* The networks of versions 1 and 2. Today's shape contains theirs: with all new weights at zero, it
 * gives the same values and policy. */
#pragma once

#include "engine/gomoku/evaluation/network/weights.h"

/* The dense table of an old version. */
typedef struct {
    int shared_rows, head_rows;
    int places[DENSE_ROWS]; /* today's place of each of its rows */
} OldLayout;

OldLayout old_layout(unsigned version);

/* The size of the weights that follow its file's header. */
size_t old_weights_bytes(unsigned version);

void old_weights_read(unsigned version, const uint8_t *bytes, Weights *weights);
