/* Choosing among the results of several threads. */
#pragma once

#include "core/search/root.h"

/* Puts the chosen move first among the moves of roots[0], the leader's, with its score, depth and
 * line. The quickest proved win is chosen. Failing that, each thread votes for its own move, with
 * more weight for a deeper search and a higher score, unless another has proved that it loses. */
void vote_for_move(Root *const *roots, int count);
