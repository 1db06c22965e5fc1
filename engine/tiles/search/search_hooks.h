/* The tile game's side of the search: the hooks of core/search/hooks.h. The includer defines
 * tuning. */
#pragma once

#include "engine/tiles/evaluation/evaluate.h"
#include "engine/tiles/search/endgame.h"
#include "engine/tiles/search/ordering.h"
#include "engine/tiles/search/presearch.h"

#include <string.h>

/* A position with more turns than this has only its best ones searched. */
enum { MAX_MOVES = 4096 };

enum { OPENING_TILES = 5 };

typedef Tiling Source;
typedef TurnQueue Picker;

typedef struct {
    Tiling tiling;
    Forecast forecast;
    int root_tiles;
    bool overflowed; /* some position had more than MAX_MOVES turns */
    TurnCache cache;
    int64_t queues[TILE_COUNT / 2 + 1][MAX_MOVES];
} State;

#include "core/search/think.h"

static uint64_t hook_context(const Source *source)
{
    (void)source;
    return 0;
}

static void hook_reset(State *state)
{
    memset(&state->forecast, 0, sizeof state->forecast);
    turn_cache_init(&state->cache);
}

static void hook_load(State *state, const Source *source)
{
    tiling_copy(&state->tiling, source);
    if (source->count < TILE_COUNT)
        forecast_expect(&state->forecast, source);
    state->overflowed = false;
    state->root_tiles = source->count;
}

static void hook_root_moves(State *state, Root *root)
{
    presearch_root_turns(&state->tiling, &state->cache, root, MAX_MOVES);
    state->overflowed |= root->count == MAX_MOVES;
}

static void hook_presearch(State *state, Root *root)
{
    presearch_turns(&state->tiling, &state->cache, root);
}

static bool hook_in_opening(const State *state)
{
    return state->tiling.count < OPENING_TILES;
}

/* The last two turns cost no depth: see hook_pressure and tiling_exact_score. */
static int hook_plies_left(const State *state)
{
    return max_int(tiling_turns_left(&state->tiling) - 2, 1);
}

static void hook_play(State *state, Move move)
{
    tiling_play(&state->tiling, move);
}

static void hook_undo(State *state, Move move)
{
    tiling_undo(&state->tiling, move);
}

static uint64_t hook_key(const State *state)
{
    return state->tiling.key;
}

/* The true key would need the tiles laid. */
static uint64_t hook_key_after(const State *state, Move move)
{
    (void)move;
    return hook_key(state);
}

static uint16_t hook_tt_move(const State *state, Move move)
{
    return turn_tt_move(&state->tiling, move);
}

static int hook_exact_score(State *state)
{
    return tiling_exact_score(&state->tiling);
}

/* The last turn but one is worked out directly, and is the only one offered. */
static Pressure hook_pressure(const State *state)
{
    return state->tiling.count == ENDGAME_TILES ? PRESSURE_FORCED : PRESSURE_NONE;
}

static int hook_evaluate(State *state)
{
    int score = tiling_evaluate(&state->tiling);
    if (state->tiling.count > max_int(state->root_tiles, 1))
        forecast_learn(&state->forecast, &state->tiling, score);
    return score;
}

static int hook_quiesce(State *state, Poller *poller, int eval)
{
    (void)state;
    (void)poller;
    return eval;
}

static void hook_start_moves(State *state, Picker *picker, uint16_t tt_move, int depth,
                             Poller *poller)
{
    (void)depth;
    Tiling *tiling = &state->tiling;
    Turn *turns = NULL;
    int count = turn_cache_list(&state->cache, tiling, &turns);
    poller_work(poller, 1 + count / TURNS_PER_WORK);
    forecast_expect(&state->forecast, tiling);
    Turn best;
    if (tiling->count == ENDGAME_TILES) {
        best = (Turn){.move = endgame_best_turn(tiling, turns, count, poller)};
        turns = &best;
        count = 1;
    }
    state->overflowed |= count > MAX_MOVES;
    picker->entries = state->queues[tiling_turns_left(tiling) - 1];
    queue_fill(picker, tiling, &state->forecast, turns, turns_keep_best(turns, count, MAX_MOVES),
               tt_move);
}

static Pick hook_next_move(State *state, Picker *picker)
{
    (void)state;
    return (Pick){.move = queue_take(picker)};
}

static int hook_spread(const State *state, const Picker *picker, int tt_spread)
{
    (void)state;
    (void)picker;
    (void)tt_spread;
    return SPREAD_USUAL;
}

static void hook_update_history(State *state, Move best, Move first, int depth)
{
    (void)state;
    (void)best;
    (void)first;
    (void)depth;
}
