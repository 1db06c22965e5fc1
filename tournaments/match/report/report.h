/* A match's result, for people and for scripts. */
#pragma once

#include "tournaments/match/result.h"

/* Appends the standings as a table for a terminal. */
void report_table(const MatchResult *result, Text *text);

/* Appends them as one JSON object. */
void report_json(const MatchResult *result, Text *text);

/* Writes result.json and report.html into a folder, with the games that the result has counted. */
bool report_save(const MatchResult *result, Archive *archive, const char *folder, Error *error);
