/* Monte Carlo tree search: rounds of visits by all threads, with a report after each. Part of the
 * template: see core/search/hooks.h. */
#pragma once

#include "core/search/helpers.h"
#include "core/search/mcts/visit.h"

enum {
    MCTS_FIRST_ROUND = 256, /* in the leader's visits; each is twice as long as the last */
    MCTS_LONGEST_ROUND = 1 << 16,
};

static void visit_root(Worker *worker, int visits)
{
    Tree *tree = worker->tree;
    Walk top = {worker, tree, &tree->nodes[tree->root], 0};
    while (visits-- > 0 && top.node->status == NODE_OPEN && !tree->paused &&
           !poller_node(&worker->poller))
        walk_visit(top);
}

static void help_mcts(void *argument)
{
    Worker *worker = argument;
    if (poller_check(&worker->poller))
        return;
    load_position(worker);
    visit_root(worker, INT32_MAX);
    poller_total_nodes(&worker->poller);
}

/* The helpers have left the tree when it returns, so the leader may reorder it. */
static void search_round(Searcher *searcher, int threads, int visits)
{
    Tree *tree = searcher->tree;
    tree->paused = false;
    for (int id = 0; id < threads; id++)
        ((Worker *)searcher->workers[id])->tree = tree;
    for (int id = 1; id < threads; id++)
        pool_offer(&searcher->pool, help_mcts, searcher->workers[id]);
    visit_root(searcher->workers[0], visits);
    tree->paused = true;
    pool_finish(searcher->pool);
}

static void search_mcts(Searcher *searcher, Worker *leader, SearchMemory memory)
{
    Root *root = &leader->root;
    table_free(&searcher->table);
    Tree *tree = tree_begin_search(searcher, memory.store_bytes, tuning.mcts,
                                   hook_key(&leader->state), &leader->poller);
    const TreeNode *top = &tree->nodes[tree->root];
    int threads = prepare_helpers(searcher, memory.threads);
    int64_t goal = root->request->deadline->budget.target_us;
    if (goal < leader->poller.until_us)
        leader->poller.until_us = goal;

    int lines = lines_wanted(leader);
    for (int visits = MCTS_FIRST_ROUND;; visits = min_int(2 * visits, MCTS_LONGEST_ROUND)) {
        /* Helpers would only wait while the first children are opened. */
        search_round(searcher, visits == MCTS_FIRST_ROUND ? 1 : threads, visits);
        tree_publish(tree, root, lines);
        if (leader->poller.expired || top->status != NODE_OPEN || root_is_decided(root))
            break;
        root_report(root, PHASE_SEARCH, top->opened, root->count);
    }
    if (wants_variety(leader))
        apply_variety(root, choose_among_equals(root));
}
