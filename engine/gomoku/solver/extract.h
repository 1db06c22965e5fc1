/* Reads a proof off the prover's graph. */
#pragma once

#include "engine/gomoku/solver/graph.h"
#include "engine/gomoku/solver/proof.h"

/* Adds the win of a proved attacker's node to a new proof, with the longest defence first at every
 * turn. It can be done once for a graph. False if the proof grows past max_nodes. */
bool extract_proof(Node *node, int max_nodes, Proof *proof);
