/* What the page draws of each game. Both append members to an open JSON object. */
#pragma once

#include "engine/game.h"

/* The stones, the last move, the winning line and the forbidden points. */
void gomoku_append_view(const Game *game, Text *text);

/* The table with a draft of up to two placements on it, and the placements that could come next. */
bool tiles_append_view(Game *game, const char *draft, Text *text, Error *error);

/* Appends the member with that name: {"winner": 0, 1 or null, "reason": "..."}, or null in play. */
void view_append_outcome(const char *name, Outcome outcome, Text *text);
