/* The tile game's half of `fivefold solve`. */
#pragma once

#include "engine/game.h"

/* Solves a game of tiles_kind under the request's deadline and memory limit, and prints the result
 * on stdout. Running out of time is a result too: "unknown". */
void solve_tiles(const Game *game, const SearchRequest *request, bool json);
