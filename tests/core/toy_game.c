#include "tests/core/toy_game.h"

#include "core/search/tuning.h"
#include "tests/support/fake_clock.h"

typedef Toy Source;
typedef Toy State;
typedef struct {
    Move tt_move;
    Move next;
} Picker;
enum { MAX_MOVES = TOY_ITEMS };
Tuning toy_tuning = {.aspiration_window = 10,
                     .variety_margin = 40,
                     .mcts = {.widening_percent = TOY_WIDENING * 100,
                              .widening_power_percent = 50,
                              .exploration = 60,
                              .virtual_loss = 200,
                              .minimax_percent = 50,
                              .caution = 100,
                              .score_limit = 1000}};
#define tuning toy_tuning

#include "core/search/think.h"

static uint64_t hook_key(const State *state)
{
    return random_mix(random_mix(state->seed) ^ state->claimed[0] ^ state->claimed[1] << TOY_ITEMS);
}

bool toy_is_legal(const Toy *toy, Move move)
{
    return move >= 1 && move <= TOY_ITEMS &&
           !((toy->claimed[0] | toy->claimed[1]) >> (move - 1) & 1) &&
           random_mix(hook_key(toy) + move) % 5 != 0;
}

static void hook_play(State *state, Move move)
{
    state->claimed[state->mover] ^= 1U << (move - 1);
    state->mover ^= 1;
}

static void hook_undo(State *state, Move move)
{
    state->mover ^= 1;
    state->claimed[state->mover] ^= 1U << (move - 1);
}

Toy toy_after(Toy toy, Move move)
{
    hook_play(&toy, move);
    return toy;
}

static int hook_exact_score(State *state)
{
    return state->claimed[1] && hook_key(state) % 23 == 0 ? score_loss_in(0) : SCORE_NONE;
}

static int hook_evaluate(State *state)
{
    return (int)(hook_key(state) >> 32 & 255) - 128;
}

int toy_minimax(const Toy *toy, int depth)
{
    Toy here = *toy;
    if (hook_exact_score(&here) != SCORE_NONE)
        return hook_exact_score(&here);
    if (depth == 0)
        return hook_evaluate(&here);
    int best = -SCORE_INFINITE;
    for (Move move = 1; move <= TOY_ITEMS; move++) {
        Toy next = toy_after(here, move);
        if (toy_is_legal(toy, move))
            best = max_int(best, score_delayed(-toy_minimax(&next, depth - 1), 1));
    }
    return best == -SCORE_INFINITE ? 0 : best;
}

static uint64_t hook_context(const Source *source)
{
    return source->seed;
}

static void hook_reset(State *state)
{
    *state = (State){0};
}

static void hook_load(State *state, const Source *source)
{
    *state = *source;
}

static void hook_root_moves(State *state, Root *root)
{
    for (Move move = 1; move <= TOY_ITEMS; move++) {
        if (root->count > 0 && poller_work(root->poller, POLL_INTERVAL))
            return;
        if (toy_is_legal(state, move))
            root_add(root, move, 0);
    }
}

static void hook_presearch(State *state, Root *root)
{
    for (int i = 0; i < root->count && !poller_work(root->poller, POLL_INTERVAL); i++) {
        Toy next = toy_after(*state, root->moves[i].move);
        root->moves[i].prior = -hook_evaluate(&next);
    }
}

static bool hook_in_opening(const State *state)
{
    return state->claimed[0] == 0;
}

static int hook_plies_left(const State *state)
{
    return TOY_ITEMS + 1 - __builtin_popcount(state->claimed[0] | state->claimed[1]);
}

static uint64_t hook_key_after(const State *state, Move move)
{
    return hook_key(state) + move;
}

static uint16_t hook_tt_move(const State *state, Move move)
{
    (void)state;
    return (uint16_t)move;
}

static Pressure hook_pressure(const State *state)
{
    (void)state;
    return PRESSURE_NONE;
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
    (void)state;
    (void)poller;
    *picker = (Picker){.tt_move = tt_move};
}

static Pick hook_next_move(State *state, Picker *picker)
{
    while (picker->next <= TOY_ITEMS) {
        Move turn = picker->next++;
        Move move = turn == 0 ? picker->tt_move : turn;
        if (turn != picker->tt_move && toy_is_legal(state, move))
            return (Pick){.move = move, .reduction = (int)turn};
    }
    return (Pick){.move = MOVE_NONE};
}

static int hook_spread(const State *state, const Picker *picker, int tt_spread)
{
    (void)picker;
    (void)tt_spread;
    return (int)(toy_key(state) % (SPREAD_MAX + 1));
}

static void hook_update_history(State *state, Move best, Move first, int depth)
{
    (void)state;
    (void)best;
    (void)first;
    (void)depth;
}

SearchReport toy_think(const Toy *toy, Searcher *searcher, const SearchRequest *request)
{
    return think(toy, searcher, request);
}

SearchReport toy_think_within(const Toy *toy, Searcher *searcher, SearchMethod method,
                              Budget budget)
{
    FakeClock clock;
    Deadline deadline;
    deadline_start(&deadline, fake_clock(&clock, 1), budget, UNLIMITED);
    return toy_think(toy, searcher,
                     &(SearchRequest){.deadline = &deadline, .method = method, .analyse = true});
}

int toy_search_node(const Toy *toy, Table *table, int beta, int depth)
{
    static Worker worker;
    Deadline deadline;
    deadline_start_for(&deadline, 0, 0);
    worker.state = *toy;
    worker.table = table;
    worker.poller = poller_make(&deadline);
    return search_node(&worker, &(Node){.alpha = beta - 1, .beta = beta, .depth = depth, .ply = 1});
}

uint64_t toy_key(const Toy *toy)
{
    return hook_key(toy);
}
