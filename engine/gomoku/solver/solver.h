/* Wins by continuous fours (VCF) and by continuous threats (VCT), and the defences against them.
 *
 * A threat is a move after which the attacker would win by continuous fours if it could move again.
 * So fours are threats, as are open threes and any quiet move that prepares such a win. A VCT is a
 * forced win in which every move of the attacker's, its blocks included, is a threat or the five.
 * ANSWER_NONE means that every such move was tried, and that there is no win of that kind. */
#pragma once

#include "engine/gomoku/solver/proof.h"

#include <stddef.h>

enum { SOLVER_LEAST_BYTES = 4 << 20 };

typedef struct {
    Poller *poller;
    size_t memory_bytes; /* for all that the solver allocates; SOLVER_LEAST_BYTES or more */
    bool fours_only;
} SolveRequest;

/* Why an answer is unknown. */
typedef enum { LIMIT_NONE, LIMIT_TIME, LIMIT_MEMORY } SolveLimit;

typedef struct {
    Answer answer;
    SolveLimit limit;
    Proof proof; /* of a win; it must be freed whatever the answer */
} Solution;

/* Seeks a win for the side to move. There must be no five on the board. */
Solution solver_solve(const Position *position, SolveRequest request);

typedef enum {
    DEFENCE_NO_MOVE, /* the point is occupied or forbidden */
    DEFENCE_UNKNOWN,
    DEFENCE_LOSES,
    DEFENCE_HOLDS,  /* the opponent is left with no such win */
    DEFENCE_DELAYS, /* a four that holds for now, but the threat is still there after its block */
} Defence;

typedef struct {
    Solution threat;            /* the opponent's win if the side to move passed */
    Defence moves[POINT_COUNT]; /* filled in only if there is such a win */
    SolveLimit limit;           /* why some of them are unknown */
} Defences;

/* Judges every legal move against the opponent's threat. The threat's proof must be freed. */
void solver_defend(const Position *position, SolveRequest request, Defences *defences);
