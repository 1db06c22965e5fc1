/* The list of moves after `fivefold analyse --allow`. */
#pragma once

#include "engine/game.h"

enum { MAX_ALLOWED = 16384 };

/* Reads one or more legal moves, between commas or semicolons. Points need no separator. */
bool allow_parse(const Game *game, const char *text, Move allowed[MAX_ALLOWED], int *count,
                 Error *error);
