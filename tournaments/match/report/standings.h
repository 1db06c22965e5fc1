/* The standings as rows of text, which the terminal's table and the page both show. */
#pragma once

#include "tournaments/match/result.h"

typedef enum {
    COLUMN_ENGINE,
    COLUMN_RECORD,
    COLUMN_SCORE,
    COLUMN_ELO,
    COLUMN_INTERVAL,
    COLUMN_FORFEITS,
    COLUMN_LONGEST_MOVE,
    COLUMN_LATENESS,
    COLUMNS,
} Column;

const char *column_title(Column column);

/* Appends what the column says of an engine. */
void standings_cell(const MatchResult *result, int engine, Column column, Text *text);

/* The engines by falling score. The first engine of a gauntlet, or of two, stays first. */
void standings_order(const MatchResult *result, int order[MAX_ENGINES]);

/* Appends the lines that go under the table. */
void standings_remarks(const MatchResult *result, Text *text);
