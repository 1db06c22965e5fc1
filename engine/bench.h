/* A position of the fixed suite that `fivefold bench` searches. Each game lists its own in
 * bench_positions.h, as `static const BenchPosition GAME_bench_positions[]`. */
#pragma once

#include "engine/game.h"

#include <stdio.h>

/* At least one of the two limits must be set. */
typedef struct {
    GameSetup setup;
    const char *moves; /* in human notation */
    int depth;         /* in plies; 0 for no limit */
    int64_t nodes;     /* 0 for no limit */
    SearchMethod method;
} BenchPosition;

typedef struct {
    const BenchPosition *positions;
    int count;
} BenchSuite;

BenchSuite bench_suite(const GameKind *kind);

/* Searches each position on one thread with a clear table, and prints a line for it. The last line
 * is "<nodes> nodes <speed> nps". The evaluator is as in SearchRequest. */
bool bench_run(const GameKind *kind, const void *evaluator, FILE *output, Error *error);
