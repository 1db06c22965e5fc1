/* A position of the fixed suite that `fivefold bench` searches. Each game lists its own in
 * bench_positions.h, as `static const BenchPosition GAME_bench_positions[]`. */
#pragma once

#include "engine/game.h"

/* At least one of the two limits must be set. */
typedef struct {
    GameSetup setup;
    const char *moves; /* in human notation */
    int depth;         /* in plies; 0 for no limit */
    int64_t nodes;     /* 0 for no limit */
    SearchMethod method;
} BenchPosition;
