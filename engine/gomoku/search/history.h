/* What the search has learnt about the policy's mistakes: a correction to each point's logit, for
 * each colour. It lasts as long as the table does. */
#pragma once

#include "core/search/score.h"
#include "engine/gomoku/board/board.h"
#include "engine/gomoku/search/tuning.h"

#include <stdlib.h>

typedef struct {
    int16_t logits[2][POINT_COUNT];
} History;

/* The nearer a correction is to its limit, the less it moves that way. */
static inline void history_nudge(int16_t *logit, int bonus)
{
    *logit = (int16_t)(*logit + bonus - *logit * abs(bonus) / HISTORY_LIMIT);
}

/* Says that one move proved better than the one that was tried first. */
static inline void history_update(History *history, Stone mover, Point best, Point first, int depth)
{
    int bonus = min_int(HISTORY_BONUS + HISTORY_BONUS_PER_PLY * depth / PLY, HISTORY_LIMIT / 3);
    history_nudge(&history->logits[mover][best], bonus);
    history_nudge(&history->logits[mover][first], -bonus);
}
