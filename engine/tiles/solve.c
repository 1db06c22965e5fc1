#include "engine/tiles/solve.h"

#include "core/tuning.h"

static const Tuning tuning = {0};
#include "engine/tiles/search_hooks.h"

SearchReport tiles_think_exactly(const Tiling *tiling, Searcher *searcher,
                                 const SearchRequest *request)
{
    return think(tiling, searcher, request);
}

TilesSolution tiles_solve(const Tiling *tiling, Searcher *searcher, const SearchRequest *request)
{
    SearchRequest whole = *request;
    whole.method = METHOD_ALPHABETA;
    whole.analyse = true;
    whole.threads = 1;
    whole.variety = 0;
    SearchReport report = think(tiling, searcher, &whole);
    const State *state = &((const Worker *)searcher->workers[0])->state;
    bool finished = report.depth >= hook_plies_left(state) ||
                    (report.depth > 0 && score_is_proved(report.score));
    bool exact = report.best == MOVE_NONE ? tiling_status(tiling) != TILING_PLAYING
                                          : finished && !state->overflowed;
    return (TilesSolution){exact, exact ? verdict_lead(report.score) : 0, report};
}
