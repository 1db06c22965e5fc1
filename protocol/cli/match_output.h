/* What the commands that run or merge matches print. */
#pragma once

#include "tournaments/match/match.h"

/* Progress on standard error: one line that is redrawn on a terminal, and elsewhere a new line now
 * and then. Starts as {0}. */
typedef struct {
    int64_t shown_us;
    bool line_is_open;
} MatchDisplay;

/* Makes a run show its progress and notes. */
void match_display_attach(MatchDisplay *display, MatchRun *run);

/* Wipes the progress line. */
void match_display_clear(MatchDisplay *display);

/* Prints the table, or the JSON, on standard output. */
bool match_print_result(const MatchResult *result, bool json, Error *error);
