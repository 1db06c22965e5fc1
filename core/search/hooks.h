/* What a game gives the search.
 *
 * The search is a template: one source file for each game includes core/search/think.h and defines
 * these hooks, so that every call is direct and can be inlined. Before the include, it defines
 *
 *   Source     a position as the caller holds it
 *   State      one thread's position, updated by play and undo, and whatever else it learns
 *   Picker     the moves of one node
 *   MAX_MOVES  the most moves that a position can have
 *   tuning     a Tuning, which is constant unless it is being tuned
 *
 * Scores are the mover's, and proved ones count plies from the current position. */
#pragma once

#include "core/search/root.h"
#include "core/search/tuning.h"

typedef enum {
    PRESSURE_NONE,
    PRESSURE_THREAT, /* the mover must defend or counter */
    PRESSURE_FORCED, /* it has next to no choice, so the position is not evaluated */
} Pressure;

typedef struct {
    Move move;     /* MOVE_NONE when none is left */
    int reduction; /* in PLY units, added if the move is reduced for being late; may be negative */
    bool urgent;   /* never pruned for being late */
} Pick;

/* Changes whenever stored results stop being valid, as with another rule or board. */
static uint64_t hook_context(const Source *source);

/* Readies uninitialised memory, before its first hook_load. */
static void hook_reset(State *state);

/* Sets up the position. It must take well under a millisecond. */
static void hook_load(State *state, const Source *source);

/* Calls root_add for each move worth searching, or for every legal move if the request has a list
 * of allowed ones. It polls, but adds a move first if there is one. */
static void hook_root_moves(State *state, Root *root);

/* Looks for tactics, polling as it goes. It may change priors, and settle moves by root_settle. */
static void hook_presearch(State *state, Root *root);

/* Whether the game has only just begun, so that variety is welcome. */
static bool hook_in_opening(const State *state);

/* No line is longer than this, so a deeper iteration of an exact search could add nothing. */
static int hook_plies_left(const State *state);

static void hook_play(State *state, Move move);
static void hook_undo(State *state, Move move);

static uint64_t hook_key(const State *state);

/* The key that a move would give, so that its table slot can be fetched while the move is made. If
 * that is dear to find, any number will do. */
static uint64_t hook_key_after(const State *state, Move move);

/* A move's name in the table: not 0, and the same by whatever path the position was reached. */
static uint16_t hook_tt_move(const State *state, Move move);

/* The exact score if the game is over or plainly decided, else SCORE_NONE. */
static int hook_exact_score(State *state);

static Pressure hook_pressure(const State *state);

/* The estimate of a position with no exact score; within SCORE_EVAL_MAX. */
static int hook_evaluate(State *state);

/* The score at the horizon, of a position whose evaluation is below beta: that, or better. */
static int hook_quiesce(State *state, Poller *poller, int eval);

/* Begins to give a node's moves, best first, starting with the TT move if there is one. A node
 * that has none, and no exact score, is a draw. The depth says how much care the order deserves. */
static void hook_start_moves(State *state, Picker *picker, uint16_t tt_move, int depth,
                             Poller *poller);
static Pick hook_next_move(State *state, Picker *picker);

/* Once a move has been given: the node's spread, or the TT's if the moves are not yet ranked. */
static int hook_spread(const State *state, const Picker *picker, int tt_spread);

/* Says that a move was the best at a node of that depth, though another was tried first. */
static void hook_update_history(State *state, Move best, Move first, int depth);
