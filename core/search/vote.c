#include "core/search/vote.h"

#include "core/base/numbers.h"
#include "core/base/tuned.h"

/* The weight of each ply of the thread with the lowest score, in score units. */
TUNED(VOTE_BASE, 30, 1, 200)

/* A move that has only failed low, or was never searched, has neither a true score nor a line. */
static bool has_result(const Root *root)
{
    return root->moves[0].depth > 0 && root->moves[0].bound & BOUND_LOWER;
}

static bool is_refuted(Move move, Root *const *roots, int count)
{
    for (int i = 0; i < count; i++)
        for (const RootMove *own = roots[i]->moves; own < roots[i]->moves + roots[i]->count; own++)
            if (own->move == move && root_move_loses(own))
                return true;
    return false;
}

static int64_t votes_for(Move move, Root *const *roots, int count, int lowest)
{
    if (is_refuted(move, roots, count))
        return 0;
    int64_t votes = 0;
    for (int i = 0; i < count; i++) {
        const RootMove *own = &roots[i]->moves[0];
        if (has_result(roots[i]) && own->move == move)
            votes += (int64_t)(own->score - lowest + VOTE_BASE) * own->depth;
    }
    return votes;
}

static const Root *elect(Root *const *roots, int count)
{
    const Root *winner = roots[0];
    int lowest = SCORE_INFINITE;
    for (int i = 0; i < count; i++) {
        if (!has_result(roots[i]))
            continue;
        lowest = min_int(lowest, roots[i]->moves[0].score);
        if (root_move_wins(&roots[i]->moves[0]) &&
            (!root_move_wins(&winner->moves[0]) ||
             roots[i]->moves[0].score > winner->moves[0].score))
            winner = roots[i];
    }
    if (root_move_wins(&winner->moves[0]))
        return winner;
    int64_t most = votes_for(winner->moves[0].move, roots, count, lowest);
    for (int i = 1; i < count; i++) {
        int64_t votes = votes_for(roots[i]->moves[0].move, roots, count, lowest);
        if (has_result(roots[i]) && votes > 0 &&
            (votes > most || (votes == most && roots[i]->depth > winner->depth))) {
            most = votes;
            winner = roots[i];
        }
    }
    return winner;
}

void vote_for_move(Root *const *roots, int count)
{
    Root *leader = roots[0];
    const Root *winner = elect(roots, count);
    if (winner == leader)
        return;
    const RootMove *chosen = &winner->moves[0];
    int place = 0;
    while (leader->moves[place].move != chosen->move)
        place++;
    /* The leader knows better than a thread that has yet to see the loss. */
    if (root_move_loses(&leader->moves[place]) && !root_move_loses(chosen))
        return;
    root_promote(leader, place, 0);
    RootMove *first = &leader->moves[0];
    *first->line = *chosen->line;
    first->score = leader->score = chosen->score;
    first->bound = chosen->bound;
    first->depth = chosen->depth;
    leader->depth = winner->depth;
}
