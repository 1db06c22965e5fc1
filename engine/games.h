/* The kinds of game, by name. */
#pragma once

#include "engine/game.h"

/* Finds "gomoku" or "tiles", in any case. NULL if there is no such game. */
const GameKind *game_kind_find(const char *name, Error *error);
