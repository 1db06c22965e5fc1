/* Fail-soft negamax with principal variation search. Part of the template: see core/search/hooks.h.
 *
 * Once the poller has expired, scores mean nothing, and each caller drops what it was given. */
#pragma once

#include "core/search/selectivity.h"
#include "core/search/worker.h"

#include <assert.h>

static int search_node(Worker *worker, Node *node);

static inline int search_child(Worker *worker, const Node *parent, int alpha, int beta, int depth,
                               bool cut_node)
{
    return -search_node(worker, &(Node){.alpha = -beta,
                                        .beta = -alpha,
                                        .depth = depth,
                                        .ply = parent->ply + 1,
                                        .cut_node = cut_node});
}

/* Searches a node's number-th move. All but the first are tried with a null window, and reduced,
 * before they are trusted. */
static inline int search_move(Worker *worker, const Node *node, Pick pick, int number, int depth)
{
    int alpha = node->alpha;
    int score = alpha + 1;
    __attribute__((unused)) uint64_t key = hook_key(&worker->state);
    table_prefetch(worker->table, hook_key_after(&worker->state, pick.move));
    hook_play(&worker->state, pick.move);
    table_prefetch(worker->table, hook_key(&worker->state)); /* in case that was a guess */

    int reduction =
        number > 1 ? late_move_reduction(node, number, pick, worker->frames[node->ply + 1].cutoffs)
                   : 0;
    if (reduction > 0)
        score = search_child(worker, node, alpha, alpha + 1, depth - reduction, true);
    /* A proved score holds at any depth. */
    bool proved = reduction > 0 && score_is_win(score);
    if (score > alpha && !proved && (number > 1 || !node->pv_node))
        score = search_child(worker, node, alpha, alpha + 1, depth, !node->cut_node);
    if (node->pv_node && (number == 1 || (score > alpha && score < node->beta)))
        score = search_child(worker, node, alpha, node->beta, depth, false);

    hook_undo(&worker->state, pick.move);
    assert(hook_key(&worker->state) == key);
    return score;
}

/* Reads the TT. True for a TT cutoff. */
static inline bool probe(Worker *worker, Node *node)
{
    TableEntry *tt = &node->tt;
    if (!table_probe(worker->table, hook_key(&worker->state), tt)) {
        *tt = (TableEntry){.score = SCORE_NONE, .eval = SCORE_NONE};
        return false;
    }
    tt->score = score_delayed(tt->score, node->ply);
    if (node->pv_node)
        return false;
    if (tt->score >= node->beta)
        return tt->bound & BOUND_LOWER &&
               (score_is_win(tt->score) ||
                is_deep_enough(node, tt->score - node->beta, tuning.tt_high_margin));
    return tt->bound & BOUND_UPPER &&
           (score_is_loss(tt->score) ||
            is_deep_enough(node, node->alpha - tt->score, tuning.tt_low_margin));
}

static inline void store(Worker *worker, const Node *node, int score, Bound bound, int depth,
                         Move best)
{
    if (worker->poller.expired)
        return;
    assert(-SCORE_WIN <= score && score <= SCORE_WIN && bound != BOUND_NONE);
    table_store(worker->table, hook_key(&worker->state),
                (TableEntry){.score = score_delayed(score, -node->ply),
                             .eval = node->pressure == PRESSURE_FORCED ? SCORE_NONE : node->eval,
                             .depth = depth,
                             .bound = bound,
                             .tt_move = best ? hook_tt_move(&worker->state, best) : 0,
                             .spread = node->spread});
}

static inline void evaluate(Worker *worker, Node *node)
{
    Frame *frame = &worker->frames[node->ply];
    if (node->pressure == PRESSURE_FORCED)
        node->eval = -frame[-1].eval;
    else if (node->tt.eval != SCORE_NONE)
        node->eval = node->tt.eval;
    else
        node->eval = hook_evaluate(&worker->state);
    assert(-SCORE_EVAL_MAX <= node->eval && node->eval <= SCORE_EVAL_MAX);
    frame->eval = node->eval;
    Bound nearer = node->tt.score > node->eval ? BOUND_LOWER : BOUND_UPPER;
    bool trusted = node->tt.bound & nearer && !score_is_proved(node->tt.score);
    node->estimate = trusted ? node->tt.score : node->eval;
    node->improving = node->ply < 2 || node->eval > frame[-2].eval;
}

static inline int quiescence(Worker *worker, const Node *node)
{
    if (node->eval >= node->beta) {
        store(worker, node, node->eval, BOUND_LOWER, 0, MOVE_NONE);
        return node->eval;
    }
    int score = hook_quiesce(&worker->state, &worker->poller, node->eval);
    score = score_delayed(score, node->ply);
    store(worker, node, score, score_is_win(score) ? BOUND_LOWER : BOUND_EXACT, 0, MOVE_NONE);
    return score;
}

/* Only a proved win may fail high, so if the evaluation would, the node stands pat on the TT
 * score that razored it. */
static inline int razor(Worker *worker, const Node *node)
{
    if (node->eval <= node->alpha)
        return quiescence(worker, node);
    return score_delayed(hook_quiesce(&worker->state, &worker->poller, node->estimate), node->ply);
}

/* Razoring and reverse futility pruning. Returns a score for a node that does not need
 * its moves searched, or SCORE_NONE. */
static inline int prune(Worker *worker, const Node *node)
{
    if (node->pressure == PRESSURE_FORCED)
        return SCORE_NONE;
    if (node->depth <= 0)
        return quiescence(worker, node);
    if (node->pv_node)
        return SCORE_NONE;
    if (may_razor(node))
        return razor(worker, node);
    if (may_reverse_futility_prune(node)) {
        if (node->tt.bound == BOUND_NONE)
            store(worker, node, node->eval, BOUND_LOWER, 0, MOVE_NONE);
        return (node->estimate + node->beta) / 2;
    }
    return SCORE_NONE;
}

static inline int search_moves(Worker *worker, Node *node)
{
    State *state = &worker->state;
    Frame *frame = &worker->frames[node->ply];
    int move_limit = move_count_limit(node);
    int best_score = -SCORE_INFINITE;
    Move best = MOVE_NONE;
    int number = 0;

    hook_start_moves(state, &frame->picker, node->tt.tt_move, node->depth, &worker->poller);
    Pick first = hook_next_move(state, &frame->picker);
    node->spread = hook_spread(state, &frame->picker, node->tt.spread);
    int depth = node->depth - PLY + node_adjustment(node);
    frame[1].cutoffs = 0;
    for (Pick pick = first; pick.move != MOVE_NONE; pick = hook_next_move(state, &frame->picker)) {
        /* Pruning waits for a move that does not lose, so that no false loss is proved. */
        if ((++number > move_limit || is_policy_pruned(node, pick)) && !pick.urgent &&
            !score_is_loss(best_score))
            break;
        int score = search_move(worker, node, pick, number, depth);
        if (worker->poller.expired)
            return 0;
        best_score = max_int(best_score, score);
        if (score <= node->alpha)
            continue;
        best = pick.move;
        if (node->pv_node)
            line_join(&frame->pv, best, &frame[1].pv);
        if (score >= node->beta)
            break;
        node->alpha = score;
    }
    if (best_score == -SCORE_INFINITE)
        return 0;

    Bound bound = best_score >= node->beta ? BOUND_LOWER : best ? BOUND_EXACT : BOUND_UPPER;
    frame->cutoffs += bound == BOUND_LOWER;
    if (best && best != first.move)
        hook_update_history(state, best, first.move, node->depth);
    store(worker, node, best_score, bound, node->depth, best);
    return best_score;
}

static int search_node(Worker *worker, Node *node)
{
    assert(-SCORE_INFINITE <= node->alpha && node->alpha < node->beta &&
           node->beta <= SCORE_INFINITE);
    assert(node->ply > 0 && node->ply < MAX_PLY);
    worker->frames[node->ply].pv.length = 0;
    if (poller_node(&worker->poller))
        return 0;

    int score = hook_exact_score(&worker->state);
    if (score != SCORE_NONE)
        return score_delayed(score, node->ply);
    if (node->ply >= MAX_PLY - 1)
        return hook_evaluate(&worker->state);

    /* Mate distance pruning: no result from here can be quicker than one already in hand. */
    node->pv_node = node->beta - node->alpha > 1;
    node->alpha = max_int(node->alpha, score_loss_in(node->ply + 1));
    node->beta = min_int(node->beta, score_win_in(node->ply + 1));
    if (node->alpha >= node->beta)
        return node->alpha;

    if (probe(worker, node))
        return node->tt.score;

    node->pressure = hook_pressure(&worker->state);
    evaluate(worker, node);
    score = prune(worker, node);
    return score != SCORE_NONE ? score : search_moves(worker, node);
}
