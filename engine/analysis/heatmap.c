#include "engine/analysis/heatmap.h"

#include "core/memory.h"
#include "core/numbers.h"

enum { ESTIMATE_RANGE = 6 * SCORE_SCALE };

/* Differences between priors are in score units, in both games. */
static int estimate(const SearchReport *report, const RootMove *move)
{
    int gap = clamp_int(report->moves[0].prior - move->prior, 0, ESTIMATE_RANGE);
    return clamp_int(report->score, -SCORE_EVAL_MAX, ESTIMATE_RANGE / 2) - gap;
}

static Heat heat_of(const SearchReport *report, int place)
{
    const RootMove *move = &report->moves[place];
    Heat guess = {.move = move->move, .score = min_int(estimate(report, move), report->score)};
    /* A ceiling above the estimate says less than the estimate does. */
    bool loose =
        move->bound == BOUND_UPPER && move->score > guess.score && place >= report->line_count;
    if (move->score == SCORE_NONE || loose)
        return guess;
    /* A score from an earlier iteration may be above what the best move has now. */
    bool stale = place > 0 && move->score > report->score;
    return (Heat){move->move, stale ? report->score : move->score, true,
                  stale ? BOUND_UPPER : move->bound, move->depth};
}

Heat *heatmap_make(const SearchReport *report)
{
    Heat *heats = memory_new((size_t)(report->move_count + 1) * sizeof(Heat));
    for (int i = 0; i < report->move_count; i++)
        heats[i] = heat_of(report, i);
    heats[0].score = report->score;
    return heats;
}
