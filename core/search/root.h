/* The moves at the root of a search, kept best first, and the reports made from them. */
#pragma once

#include "core/search/search.h"

typedef struct {
    const SearchRequest *request;
    Poller *poller;
    RootMove *moves;
    Line *lines; /* storage for the moves' lines */
    int count;
    int top_prior;  /* the highest, when they were last sorted */
    int score;      /* of the first move, as far as is known */
    int depth;      /* the last iteration finished, in plies */
    int line_count; /* the moves that it searched as best lines */
    bool silent;    /* helper threads make no reports */
} Root;

/* Adds a move, unless the request rules it out. */
void root_add(Root *root, Move move, int prior);

/* Orders the moves by prior, but proved wins first and proved losses last. Ties keep their order.
 */
void root_sort(Root *root);

/* Moves one move up to an earlier place. */
void root_promote(Root *root, int from, int to);

/* Puts proved losses last, the slowest first. The other moves keep their order. */
void root_sink_losses(Root *root);

/* Records a result that needs no more search. rest is the line after the move, or NULL. */
void root_settle(RootMove *move, int score, const Line *rest);

/* Gives a helper thread its own copy of the moves. */
void root_copy_moves(Root *root, const Root *from);

/* The moves not yet proved to lose. */
int root_count_open(const Root *root);

/* The first move's share of all the moves' nodes. */
int root_best_node_percent(const Root *root);

/* Whether more search could not change the move to play. */
bool root_is_decided(const Root *root);

/* Makes a report, and passes it to the request's callback. */
SearchReport root_report(Root *root, Phase phase, int done, int total);

static inline bool root_move_wins(const RootMove *move)
{
    return move->bound & BOUND_LOWER && score_is_win(move->score);
}

static inline bool root_move_loses(const RootMove *move)
{
    return move->bound & BOUND_UPPER && score_is_loss(move->score);
}
