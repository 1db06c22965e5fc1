/* The words and figures that the table, the page and the progress line share. All append. */
#pragma once

#include "tournaments/match/result.h"

/* "freestyle 15x15, 100 ms a move" */
void phrase_conditions(const MatchSettings *settings, Text *text);

/* "200 games: Black won 104, White 90, drawn 6", and whether more are to come. */
void phrase_games(const MatchResult *result, Text *text);

/* "+12.3", or "+inf" */
void phrase_elo(double elo, Text *text);

/* "[-4.0, +28.9]" */
void phrase_interval(Rating rating, Text *text);

/* "3 (2 crash, 1 hang)", or "0" */
void phrase_forfeits(const Standing *standing, Text *text);

/* "1.4 ms (2 late)", or "none" */
void phrase_lateness(Timing timing, Text *text);

/* The hypotheses, the ratio and the verdict, for settings that have an SPRT. */
void phrase_sprt(const MatchResult *result, Text *text);
