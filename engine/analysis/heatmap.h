/* A value for every root move of a search, of either game. */
#pragma once

#include "engine/game.h"

typedef struct {
    Move move;
    int score;     /* the mover's, after this move */
    bool searched; /* else the score is estimated from the move's prior */
    Bound bound;   /* of a searched score: mostly exact for best lines, and a ceiling for others */
    int depth;     /* of a searched score */
} Heat;

/* Values for all of a report's moves, in its order, for memory_free. None beats the first. */
Heat *heatmap_make(const GameKind *kind, const SearchReport *report);
