/* How the prover makes nodes, and which moves it gives them. Moves are listed in stages, the
 * unlikely ones only when the others have failed to settle the node. */
#pragma once

#include "engine/gomoku/solver/prover.h"

/* The node of the board's position, made if need be; NULL if the prover has stopped. */
Node *moves_visit(Prover *prover, const Node *guide);

/* Gives the node of the board's position its next list of moves. */
void moves_widen(Prover *prover, Node *node);

/* The work that the moves not yet listed are expected to need. If there are none, that is
 * WORK_REFUTED for the attacker and WORK_PROVED for the defender. */
Work moves_unlisted_work(const Node *node);
