/* Gomoku's side of the search: the hooks of core/hooks.h. */
#include "engine/gomoku/think.h"

#include "engine/gomoku/evaluator.h"
#include "engine/gomoku/handmade.h"
#include "engine/gomoku/network/network.h"
#include "engine/gomoku/presearch.h"

typedef struct {
    const Position *position;
    Evaluator evaluator;
} Source;

typedef struct {
    Network network;
    Board board;
    bool learned; /* whether the network evaluates */
    VcfMemo memo;
} State;

enum { MAX_MOVES = MAX_STONES };

typedef struct {
    Point tagged; /* the table's move, tried before any other is ranked */
    int given;    /* moves handed out */
    bool ranked;
    int count;    /* moves left, or NO_THREAT before they are listed */
    int top_rank; /* of them all */
    uint16_t points[MAX_MOVES];
    int32_t keys[MAX_MOVES]; /* rank * POINT_COUNT + point */
} Picker;

#define tuning gomoku_tuning
#include "core/think.h"

static uint64_t hook_context(const Source *source)
{
    const Position *position = source->position;
    return (uint64_t)source->evaluator.checksum << 32 |
           (uint64_t)(rule_base(position->rule) << 16 | position->width << 8 | position->height);
}

static void hook_reset(State *state)
{
    vcf_memo_init(&state->memo);
}

static void hook_load(State *state, const Source *source)
{
    board_load(&state->board, source->position);
    state->learned = source->evaluator.weights != NULL;
    if (state->learned)
        network_load(&state->network, source->evaluator.weights, kernel_best(), &state->board);
}

/* Ranks are logits, in units of LOGIT_ONE. */
static void rank_points(State *state, const uint16_t *points, int count, int32_t *ranks)
{
    if (state->learned) {
        network_policy(&state->network, &state->board, points, count, ranks);
        return;
    }
    for (int i = 0; i < count; i++)
        ranks[i] = handmade_rank(&state->board, points[i]) * HANDMADE_RANK_SCALE;
}

static void hook_root_moves(State *state, Root *root)
{
    Board *board = &state->board;
    uint16_t points[MAX_STONES];
    int count = presearch_candidates(board, root->request->allowed_count > 0, points);
    /* This takes microseconds, so it finishes whatever the poll says: a five is never missed. */
    poller_work(root->poller, count);
    int32_t ranks[MAX_STONES];
    rank_points(state, points, count, ranks);
    for (int i = 0; i < count; i++)
        root_add(root, points[i], ranks[i] * PRIOR_PER_LOGIT / LOGIT_ONE);
    for (int i = 0; i < root->count; i++)
        if (board->threats[board->position.mover][root->moves[i].move] == THREAT_FIVE)
            root_settle(&root->moves[i], score_win_in(1), NULL);
}

static void hook_presearch(State *state, Root *root)
{
    presearch_run(&state->board, &state->memo, root);
}

static bool hook_in_opening(const State *state)
{
    const Position *position = &state->board.position;
    return position->width * position->height - state->board.totals.empties < VARIETY_STONES;
}

static int hook_plies_left(const State *state)
{
    return state->board.totals.empties;
}

static void hook_play(State *state, Move move)
{
    board_play(&state->board, (Point)move);
}

static void hook_undo(State *state, Move move)
{
    (void)move;
    board_undo(&state->board);
}

static uint64_t hook_key(const State *state)
{
    return state->board.totals.key;
}

static uint16_t hook_tag(const State *state, Move move)
{
    (void)state;
    return (uint16_t)move;
}

static int hook_verdict(State *state)
{
    return threats_verdict(&state->board);
}

static Pressure hook_pressure(const State *state)
{
    uint64_t threats = state->board.totals.threats[opponent(state->board.position.mover)];
    if (threats >> TALLY_FIVE)
        return PRESSURE_FORCED;
    return threats >> TALLY_FOUR_THREE ? PRESSURE_THREAT : PRESSURE_NONE;
}

static int hook_evaluate(State *state)
{
    return state->learned ? network_value(&state->network, &state->board)
                          : handmade_value(&state->board);
}

static int hook_quiesce(State *state, Poller *poller, int eval)
{
    int plies = vcf_quick(&state->board, poller);
    return plies ? score_win_in(plies) : eval;
}

static void hook_open(State *state, Picker *picker, uint16_t tag, Poller *poller)
{
    (void)poller;
    Board *board = &state->board;
    picker->given = 0;
    picker->ranked = false;
    picker->count = hook_pressure(state) ? threats_replies(board, picker->points) : NO_THREAT;
    bool listed = picker->count == NO_THREAT && board->position.cells[tag % POINT_COUNT] == EMPTY;
    for (int i = 0; i < picker->count; i++)
        listed |= picker->points[i] == tag;
    picker->tagged = listed ? tag % POINT_COUNT : MOVE_NONE;
    if (picker->count == 1)
        picker->tagged = picker->points[0];
}

static void rank_moves(State *state, Picker *picker)
{
    const Board *board = &state->board;
    if (picker->count == NO_THREAT)
        picker->count = board_near_points(board, picker->points);
    else if (picker->count == 1)
        picker->count = 0;
    picker->ranked = true;
    if (picker->count == 0)
        return;
    rank_points(state, picker->points, picker->count, picker->keys);
    int top = picker->keys[0];
    for (int i = 0; i < picker->count; i++) {
        top = max_int(top, picker->keys[i]);
        picker->keys[i] = picker->keys[i] * POINT_COUNT + picker->points[i];
    }
    picker->top_rank = top;
}

static int32_t take_best(Picker *picker)
{
    int32_t best = picker->keys[0];
    for (int i = 1; i < picker->count; i++)
        best = max_int(best, picker->keys[i]);
    int place = 0;
    while (picker->keys[place] != best)
        place++;
    picker->keys[place] = picker->keys[--picker->count];
    return best;
}

/* The further the policy puts a move behind its favourite, the less it is searched. */
static Pick make_pick(const State *state, const Picker *picker, Point point, int rank)
{
    int gap = state->learned ? picker->top_rank - rank : HANDMADE_GAP;
    return (Pick){.move = (Move)point,
                  .reduction = gap * POLICY_REDUCTION / (4 * LOGIT_ONE) - POLICY_EXTENSION};
}

static Pick hook_next(State *state, Picker *picker)
{
    Board *board = &state->board;
    Stone mover = board->position.mover;
    if (picker->given++ == 0 && picker->tagged && !board_is_foul(board, picker->tagged, mover))
        return (Pick){.move = (Move)picker->tagged};
    if (!picker->ranked)
        rank_moves(state, picker);
    while (picker->count > 0) {
        int32_t key = take_best(picker);
        Point point = key & (POINT_COUNT - 1);
        if (point != picker->tagged && !board_is_foul(board, point, mover))
            return make_pick(state, picker, point, (key - point) / POINT_COUNT);
    }
    /* With no defence, any move will show the loss. */
    return (Pick){.move = picker->given == 1 ? (Move)presearch_central_point(board) : MOVE_NONE};
}

static void hook_reward(State *state, Move move, int depth)
{
    (void)state;
    (void)move;
    (void)depth;
}

SearchReport gomoku_think(const Position *position, Searcher *searcher,
                          const SearchRequest *request)
{
    const Evaluator *evaluator = request->evaluator;
    Source source = {position, evaluator ? *evaluator : evaluator_shipped()};
    return think(&source, searcher, request);
}
