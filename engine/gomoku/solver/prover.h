/* The search for a win by continuous threats: best first, by the work that a proof still needs. */
#pragma once

#include "engine/gomoku/solver/graph.h"

typedef struct {
    Board board;
    VcfMemo memo;
    Graph graph;
    Poller *poller;
    Stone attacker;
    bool fours_only;
    int64_t last_node; /* of the current round */
    bool cut_short;    /* some line was too long to follow, so no refutation is certain */
    Node refuted;      /* stands for every position that is refuted at first sight */
    Node by_fours;     /* a round's result if fours alone win; valid until the next round */
} Prover;

static inline bool prover_is_stopped(const Prover *prover)
{
    return prover->poller->expired || prover->graph.full;
}

/* Works on the board's position, which has the attacker to move, for a round of about that many
 * nodes. The next round goes on from there. For a win, *proved is set to its node. The guide, or
 * NULL, is the proved node of a similar position, whose moves are tried first. */
Answer prover_run(Prover *prover, int64_t nodes, const Node *guide, Node **proved);
