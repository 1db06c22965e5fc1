/* The rules, written plainly: it walks the board and shares no table with the search. It judges
 * games and proofs, and is the oracle for the fast board. */
#pragma once

#include "engine/gomoku/position.h"

typedef enum {
    VERDICT_NONE,
    VERDICT_WIN,
    VERDICT_OVERLINE, /* this and the rest are Black's fouls in renju */
    VERDICT_DOUBLE_FOUR,
    VERDICT_DOUBLE_THREE,
} Verdict;

static inline bool verdict_is_foul(Verdict verdict)
{
    return verdict >= VERDICT_OVERLINE;
}

/* What a stone of this colour on an empty point would do. */
Verdict referee_judge(const Position *position, Point point, Stone colour);

/* Whether it would win; quicker than referee_judge in renju. */
bool referee_wins(const Position *position, Point point, Stone colour);

/* The stones of one winning line through the stone on a point, in order. Returns how many there
 * are: 0 if that stone is part of no win. */
int referee_winning_line(const Position *position, Point point, Point line[SIZE_LIMIT]);

/* "five", "overline", "double four" or "double three"; "" for none. */
const char *verdict_name(Verdict verdict);
