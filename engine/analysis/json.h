/* The JSON of `fivefold analyse --json`, as docs/analysis.md describes it. */
#pragma once

#include "engine/game.h"

enum { ANALYSIS_JSON_VERSION = 1 };

/* Appends one object, on one line and with no line end, for a report of any phase. */
void json_append_report(const GameKind *kind, const SearchReport *report, Text *text);

/* Appends members that name a move: "move", and in gomoku "r" and "c". Null for MOVE_NONE. */
void json_append_move(const GameKind *kind, Move move, Text *text);

/* Appends the members "score", "winRate" and, for a proved result, "mate". */
void json_append_score(int score, Text *text);
