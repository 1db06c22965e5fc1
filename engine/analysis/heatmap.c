#include "engine/analysis/heatmap.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "engine/gomoku/gomoku.h"

enum {
    /* The score that a move is taken to lose for each hundred points of prior that it lacks. */
    GOMOKU_PRIOR_PERCENT = 100,
    TILES_PRIOR_PERCENT = 100,
    ESTIMATE_RANGE = 6 * SCORE_SCALE,
};

static int estimate(const GameKind *kind, const SearchReport *report, const RootMove *move)
{
    int percent = kind == &gomoku_kind ? GOMOKU_PRIOR_PERCENT : TILES_PRIOR_PERCENT;
    int64_t gap = max_i64((int64_t)report->moves[0].prior - move->prior, 0);
    int best = clamp_int(report->score, -SCORE_EVAL_MAX, ESTIMATE_RANGE / 2);
    return best - (int)min_i64(gap * percent / 100, ESTIMATE_RANGE);
}

Heat *heatmap_make(const GameKind *kind, const SearchReport *report)
{
    Heat *heats = memory_new((size_t)(report->move_count + 1) * sizeof(Heat));
    for (int i = 0; i < report->move_count; i++) {
        const RootMove *move = &report->moves[i];
        Heat heat = {.move = move->move, .searched = move->score != SCORE_NONE};
        heat.score = heat.searched ? move->score : estimate(kind, report, move);
        if (heat.searched) {
            heat.bound = move->bound;
            heat.depth = move->depth;
        }
        /* A score from an earlier iteration may be above what the best move has now. */
        if (i == 0 || heat.score > report->score) {
            heat.bound = i > 0 && heat.searched ? BOUND_UPPER : heat.bound;
            heat.score = report->score;
        }
        heats[i] = heat;
    }
    return heats;
}
