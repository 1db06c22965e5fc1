/* What the commands that run or merge matches print. */
#pragma once

#include "protocol/cli/status_line.h"
#include "tournaments/match/match.h"

/* Progress on standard error. */
typedef struct {
    StatusLine line;
    bool has_shown_a_game;
} MatchDisplay;

/* Makes a run show its progress and notes. */
void match_display_attach(MatchDisplay *display, MatchRun *run);

/* Wipes the progress line. */
void match_display_clear(MatchDisplay *display);

/* Prints the table, or the JSON, on standard output. */
bool match_print_result(const MatchResult *result, bool json, Error *error);
