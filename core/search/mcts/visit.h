/* One visit of a Monte Carlo tree search, with evaluated leaves in place of rollouts. Part of the
 * template: see core/search/hooks.h. */
#pragma once

#include "core/search/deepening.h"
#include "core/search/mcts/tree.h"

/* A root move's reduction comes from how far its prior is behind the best. */
enum { ROOT_GAP_PER_PLY = SCORE_SCALE / 2, ROOT_GAP_MAX = 10 * ROOT_GAP_PER_PLY };

/* A node on the path of one visit. The worker's position is the node's. */
typedef struct {
    Worker *worker;
    Tree *tree;
    TreeNode *node;
    int ply;
} Walk;

static int walk_visit(Walk walk);

static inline Walk walk_to(Walk walk, TreeNode *child)
{
    return (Walk){walk.worker, walk.tree, child, walk.ply + 1};
}

static inline NodeStatus status_at_ply(const Worker *worker, int ply)
{
    int cap = worker->root.request->max_depth;
    return ply >= MAX_DEPTH || (cap > 0 && ply >= cap) ? NODE_CAPPED : NODE_OPEN;
}

/* The index-th of the node's complete, ordered list of moves, which must be asked for in order.
 * MOVE_NONE after the last, or once the poller has expired. */
static Pick walk_list_move(Walk walk, int index)
{
    Worker *worker = walk.worker;
    Picker *picker = &worker->frames[walk.ply].picker;
    if (walk.ply > 0 && index == 0)
        hook_start_moves(&worker->state, picker, 0, 0, &worker->poller);
    if (poller_work(&worker->poller, 1))
        return (Pick){.move = MOVE_NONE};
    if (walk.ply > 0)
        return hook_next_move(&worker->state, picker);
    if (index >= worker->root.count)
        return (Pick){.move = MOVE_NONE};
    const RootMove *move = &worker->root.moves[index];
    int gap = min_int(worker->root.top_prior - move->prior, ROOT_GAP_MAX);
    return (Pick){.move = move->move, .reduction = gap * PLY / ROOT_GAP_PER_PLY};
}

/* Takes over what the presearch proved about the index-th move, if the node is the root. */
static void walk_adopt_proof(Walk walk, int index, TreeNode *child)
{
    const RootMove *move = walk.ply == 0 ? &walk.worker->root.moves[index] : NULL;
    if (move && (root_move_wins(move) || root_move_loses(move))) {
        child->value = (int16_t)score_delayed(-move->score, -1);
        child->status = NODE_SOLVED;
    }
}

static void name_child(TreeNode *child, Pick pick)
{
    child->move = pick.move;
    child->reduction = (int16_t)clamp_int(pick.reduction, INT16_MIN, INT16_MAX);
}

static uint64_t key_after(State *state, Move move)
{
    hook_play(state, move);
    uint64_t key = hook_key(state);
    hook_undo(state, move);
    return key;
}

/* Matches the children that an earlier search left with the node's moves. */
static void walk_refresh(Walk walk)
{
    State *state = &walk.worker->state;
    const Tree *tree = walk.tree;
    for (TreeNode *child = tree_first(tree, walk.node); child; child = tree_next(tree, child))
        child->move = MOVE_NONE;
    for (int i = 0, unnamed = walk.node->opened; unnamed; i++) {
        Pick pick = walk_list_move(walk, i);
        Move move = pick.move;
        if (!move)
            break;
        uint16_t tt_move = hook_tt_move(state, move);
        TreeNode *child = tree_first(tree, walk.node);
        while (child &&
               (child->move || child->tt_move != tt_move || child->key != key_after(state, move)))
            child = tree_next(tree, child);
        if (!child)
            continue;
        unnamed--;
        name_child(child, pick);
        if (child->status != NODE_SOLVED)
            child->status = status_at_ply(walk.worker, walk.ply + 1);
        walk_adopt_proof(walk, i, child);
    }
    if (walk.worker->poller.expired)
        return;
    tree_drop_unnamed(walk.tree, walk.node);
    walk.node->complete = false;
    walk.node->search = tree->search;
}

/* The first visit to a new node. A forced position is not left as a leaf. */
static void walk_evaluate(Walk walk)
{
    State *state = &walk.worker->state;
    TreeNode *node = walk.node;
    poller_node(&walk.worker->poller);
    node->key = hook_key(state);
    int score = hook_exact_score(state);
    bool exact = score != SCORE_NONE;
    bool forced = !exact && hook_pressure(state) == PRESSURE_FORCED && walk.ply < MAX_PLY - 1;
    if (!exact)
        score = hook_evaluate(state);
    if (!exact && !forced)
        score = hook_quiesce(state, &walk.worker->poller, score);
    node->value = (int16_t)score;
    node->status = exact || score_is_win(score) ? NODE_SOLVED
                   : forced                     ? NODE_OPEN
                                                : status_at_ply(walk.worker, walk.ply);
    if (forced)
        walk_visit(walk);
    if (node->visits == 0)
        tree_count_visit(walk.tree, node, score);
}

/* Opens the best of the other moves, until the node has that many children or a win. */
static void walk_widen(Walk walk, int width)
{
    State *state = &walk.worker->state;
    TreeNode *node = walk.node;
    for (int i = 0;; i++) {
        Pick pick = walk_list_move(walk, i);
        Move move = pick.move;
        node->complete = !move && !walk.worker->poller.expired;
        if (move && tree_find_child(walk.tree, node, move))
            continue;
        TreeNode *child = move && node->opened < width ? tree_new_node(walk.tree) : NULL;
        if (!child)
            return;
        name_child(child, pick);
        child->tt_move = hook_tt_move(state, move);
        hook_play(state, move);
        walk_evaluate(walk_to(walk, child));
        hook_undo(state, move);
        walk_adopt_proof(walk, i, child);
        tree_add_child(walk.tree, node, child);
        if (score_is_loss(child->value))
            return;
    }
}

/* False too if another thread has settled the node meanwhile. */
static bool hold_if_open(TreeNode *node)
{
    if (!tree_try_hold(node))
        return false;
    if (node->status == NODE_OPEN)
        return true;
    tree_release(node);
    return false;
}

/* False if the node's children cannot be used yet. */
static bool walk_make_current(Walk walk)
{
    if (!tree_is_current(walk.tree, walk.node) && tree_try_hold(walk.node)) {
        if (!tree_is_current(walk.tree, walk.node))
            walk_refresh(walk);
        tree_release(walk.node);
    }
    return tree_is_current(walk.tree, walk.node) && !walk.worker->poller.expired;
}

static int walk_descend(Walk walk, TreeNode *child)
{
    Worker *worker = walk.worker;
    poller_work(&worker->poller, walk.node->opened / 16);
    child->visitors++;
    hook_play(&worker->state, child->move);
    int result = -walk_visit(walk_to(walk, child));
    hook_undo(&worker->state, child->move);
    child->visitors--;
    return result;
}

/* Brings a held node's value up to date, and releases it. Returns the result of the visit, which is
 * SCORE_NONE until then if it went no deeper. */
static int walk_back_up(Walk walk, int result)
{
    TreeNode *node = walk.node;
    const TreeNode *best = tree_back_up(walk.tree, node);
    if (result == SCORE_NONE || (best && best->status != NODE_OPEN))
        result = node->value;
    tree_release(node);
    return result;
}

/* Visits an open node: widens it if that is due, and else goes on to the most promising child.
 * Returns the result for its mover. */
static int walk_visit(Walk walk)
{
    Worker *worker = walk.worker;
    TreeNode *node = walk.node;
    if (!walk_make_current(walk))
        return node->value;

    int opened = node->opened;
    TreeNode *child = tree_select(walk.tree, node);
    /* With every child settled, only a new one can tell more. */
    int width = max_int(tree_width(walk.tree, node), child ? 0 : opened * 5 / 4 + 1);
    bool due = opened < width && !node->complete && !tree_is_full(walk.tree);
    bool held = (due || !child) && hold_if_open(node);
    int result = SCORE_NONE;
    if (held && due) {
        walk_widen(walk, width);
    } else if (child && !poller_node(&worker->poller)) {
        result = walk_descend(walk, child);
    } else if (held && !node->complete && worker->root.request->max_depth > 0) {
        /* A search to a depth must end even with a full heap. */
        node->status = NODE_CAPPED;
        tree_release(node);
        return node->value;
    }
    if (held || hold_if_open(node))
        result = walk_back_up(walk, result);
    if (result == SCORE_NONE)
        return node->value;
    tree_count_visit(walk.tree, node, result);
    return result;
}
