/* Gomoku's side of the search: the hooks of core/search/hooks.h. */
#include "engine/gomoku/search/think.h"

#include "engine/gomoku/evaluation/evaluator.h"
#include "engine/gomoku/evaluation/handmade.h"
#include "engine/gomoku/evaluation/network/network.h"
#include "engine/gomoku/search/history.h"
#include "engine/gomoku/search/presearch.h"

typedef struct {
    const Position *position;
    Evaluator evaluator;
} Source;

typedef struct {
    Network network;
    Board board;
    bool learned; /* whether the network evaluates */
    History history;
    VcfMemo memo;
} State;

enum { MAX_MOVES = MAX_STONES, TAKEN = INT32_MIN, SECOND_TIER_WORK = 6 };

typedef struct {
    Point tt_move; /* the TT move, tried before any other is ranked */
    int given;     /* moves handed out */
    bool ranked;
    bool refined;    /* by the network's second tier */
    int count;       /* of the moves, or NO_THREAT before they are listed */
    int32_t top_key; /* the highest so far */
    uint16_t points[MAX_MOVES];
    int32_t keys[MAX_MOVES]; /* rank * POINT_COUNT + place in points, or TAKEN */
} Picker;

#define tuning gomoku_tuning
#include "core/search/think.h"

static uint64_t hook_context(const Source *source)
{
    const Position *position = source->position;
    return (uint64_t)source->evaluator.checksum << 32 |
           (uint64_t)(rule_base(position->rule) << 16 | position->width << 8 | position->height);
}

static void hook_reset(State *state)
{
    vcf_memo_init(&state->memo);
    state->history = (History){0};
}

static void hook_load(State *state, const Source *source)
{
    board_load(&state->board, source->position);
    state->learned = source->evaluator.weights != NULL;
    state->board.keeps_worth = !state->learned;
    if (state->learned)
        network_load(&state->network, source->evaluator.weights, kernel_best(), &state->board);
}

/* Ranks are logits, in units of LOGIT_ONE. */
static void rank_points(State *state, bool by_policy, const uint16_t *points, int count,
                        int32_t *ranks)
{
    if (by_policy) {
        network_policy(&state->network, &state->board, points, count, ranks);
        return;
    }
    for (int i = 0; i < count; i++)
        ranks[i] = handmade_rank(&state->board, points[i]) * HANDMADE_RANK_SCALE;
}

/* Among a caller's allowed moves, puts last those that ignore a threat: the policy has only ever
 * ranked real replies to one. */
static void demote_non_replies(Board *board, Root *root)
{
    uint16_t replies[MAX_STONES];
    int count = threats_replies(board, replies);
    for (int i = 0; count != NO_THREAT && i < root->count; i++) {
        bool listed = false;
        for (int j = 0; j < count; j++)
            listed |= replies[j] == root->moves[i].move;
        root->moves[i].prior -= listed ? 0 : SCORE_EVAL_MAX;
    }
}

static void hook_root_moves(State *state, Root *root)
{
    Board *board = &state->board;
    uint16_t points[MAX_STONES];
    int count = presearch_candidates(board, root->request->allowed_count > 0, points);
    if (root->request->careless && root->request->allowed_count == 0)
        count = presearch_widen(board, points, count);
    /* This takes microseconds, so it finishes whatever the poll says: a five is never missed. */
    poller_work(root->poller, count);
    int32_t ranks[MAX_STONES];
    /* The policy never learns positions that the threat counts decide. */
    bool by_policy = state->learned && threats_exact_score(board) == SCORE_NONE;
    rank_points(state, by_policy, points, count, ranks);
    if (by_policy)
        network_refine(&state->network, board, points, count, ranks);
    for (int i = 0; i < count; i++)
        root_add(root, points[i], ranks[i] * PRIOR_PER_LOGIT / LOGIT_ONE);
    if (root->request->allowed_count > 0 && !board_tally(board, board->position.mover, TALLY_FIVE))
        demote_non_replies(board, root);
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

static uint64_t hook_key_after(const State *state, Move move)
{
    return board_key_after(&state->board, (Point)move);
}

static uint16_t hook_tt_move(const State *state, Move move)
{
    (void)state;
    return (uint16_t)move;
}

static int hook_exact_score(State *state)
{
    return threats_exact_score(&state->board);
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

static void hook_start_moves(State *state, Picker *picker, uint16_t tt_move, int depth,
                             Poller *poller)
{
    Board *board = &state->board;
    picker->given = 0;
    picker->ranked = false;
    picker->refined = state->learned && depth >= SECOND_TIER_DEPTH;
    if (picker->refined)
        poller_work(poller, SECOND_TIER_WORK);
    picker->count = hook_pressure(state) ? threats_replies(board, picker->points) : NO_THREAT;
    bool listed =
        picker->count == NO_THREAT && board->position.cells[tt_move % POINT_COUNT] == EMPTY;
    for (int i = 0; i < picker->count; i++)
        listed |= picker->points[i] == tt_move;
    picker->tt_move = listed ? tt_move % POINT_COUNT : MOVE_NONE;
    if (picker->count == 1)
        picker->tt_move = picker->points[0];
}

static void rank_moves(State *state, Picker *picker)
{
    const Board *board = &state->board;
    if (picker->count == NO_THREAT)
        picker->count = board_near_points(board, picker->points);
    else if (picker->count == 1)
        picker->count = 0;
    picker->ranked = true;
    picker->top_key = TAKEN;
    int count = picker->count;
    if (count > 0)
        rank_points(state, state->learned, picker->points, count, picker->keys);
    if (count > 1 && picker->refined)
        network_refine(&state->network, board, picker->points, count, picker->keys);
    const int16_t *history = state->history.logits[board->position.mover];
    for (int i = 0; i < count; i++)
        picker->keys[i] = (picker->keys[i] + history[picker->points[i]]) * POINT_COUNT + i;
}

/* TAKEN if no move is left. */
static int32_t take_best(Picker *picker)
{
    int32_t best = TAKEN;
    for (int i = 0; i < picker->count; i++)
        best = max_int(best, picker->keys[i]);
    if (best != TAKEN)
        picker->keys[best & (POINT_COUNT - 1)] = TAKEN;
    picker->top_key = max_int(picker->top_key, best);
    return best;
}

/* The further the policy puts a move behind its favourite, the less it is searched. */
static Pick make_pick(const State *state, const Picker *picker, Point point, int32_t key)
{
    int gap = state->learned ? picker->top_key / POINT_COUNT - key / POINT_COUNT : HANDMADE_GAP;
    int reduction = gap * POLICY_REDUCTION / (4 * LOGIT_ONE) - POLICY_EXTENSION;
    /* Under a threat, a four may only put off the defence. */
    Threat threat = state->board.threats[state->board.position.mover][point];
    if (threat >= THREAT_OPEN_THREE && (threat < THREAT_FOUR || !hook_pressure(state)))
        reduction -= ATTACK_EXTENSION;
    return (Pick){.move = (Move)point, .reduction = reduction};
}

static Pick hook_next_move(State *state, Picker *picker)
{
    Board *board = &state->board;
    Stone mover = board->position.mover;
    if (picker->given++ == 0 && picker->tt_move && !board_is_foul(board, picker->tt_move, mover))
        return (Pick){.move = (Move)picker->tt_move};
    if (!picker->ranked)
        rank_moves(state, picker);
    for (int32_t key; (key = take_best(picker)) != TAKEN;) {
        Point point = picker->points[key & (POINT_COUNT - 1)];
        if (point != picker->tt_move && !board_is_foul(board, point, mover))
            return make_pick(state, picker, point, key);
    }
    /* With no defence, any move will show the loss. */
    return (Pick){.move = picker->given == 1 ? (Move)presearch_central_point(board) : MOVE_NONE};
}

static int hook_spread(const State *state, const Picker *picker, int tt_spread)
{
    /* 256 exp(-gap), for each quarter of a logit. */
    static const int odds[] = {256, 199, 155, 121, 94, 73, 57, 44, 35, 27, 21, 16, 13, 10, 8, 6};
    enum { QUARTER = LOGIT_ONE * POINT_COUNT / 4, LOG2_E_16THS = 23 };
    if (!state->learned)
        return SPREAD_USUAL;
    if (!picker->ranked || picker->top_key == TAKEN)
        return picker->count == 1 ? 0 : tt_spread;
    int total = odds[0];
    for (int i = 0; i < picker->count; i++)
        if (picker->keys[i] > picker->top_key - COUNT_OF(odds) * QUARTER)
            total += odds[(picker->top_key - picker->keys[i]) / QUARTER];
    int doubling_16ths = log2_times_16(total) - log2_times_16(odds[0]);
    return min_int((doubling_16ths + 2) * SPREAD_ONE / LOG2_E_16THS, SPREAD_MAX);
}

static void hook_update_history(State *state, Move best, Move first, int depth)
{
    history_update(&state->history, state->board.position.mover, (Point)best, (Point)first, depth);
}

static Source source_of(const Position *position, const Evaluator *evaluator)
{
    return (Source){position, evaluator ? *evaluator : evaluator_shipped()};
}

bool gomoku_reserve(const Position *position, Searcher *searcher, const SearchRequest *request)
{
    Source source = source_of(position, request->evaluator);
    return think_reserve(&source, searcher);
}

SearchReport gomoku_think(const Position *position, Searcher *searcher,
                          const SearchRequest *request)
{
    Source source = source_of(position, request->evaluator);
    return think(&source, searcher, request);
}
