/* One whole act of thinking: root moves, presearch, then the search on one or more threads.
 * This is the file that a game includes: see core/search/hooks.h. */
#pragma once

#include "core/search/deepening.h"
#include "core/search/helpers.h"
#include "core/search/mcts/mcts.h"
#include "core/search/vote.h"

/* Its address differs between games. */
static const char this_game;

/* Takes the searcher over for this game and these rules. */
static void claim(Searcher *searcher, const Source *source)
{
    uint64_t context = hook_context(source);
    if (searcher->owner != &this_game)
        searcher_drop_workers(searcher, 0);
    if (searcher->owner != &this_game || searcher->context != context)
        searcher_clear(searcher);
    searcher->owner = &this_game;
    searcher->context = context;
}

/* After a success, an alpha-beta search of this source makes do with the memory that it can get. */
static bool think_reserve(const Source *source, Searcher *searcher)
{
    claim(searcher, source);
    return reserve_worker(searcher, 0);
}

static void run_helper(void *argument)
{
    Worker *worker = argument;
    if (poller_check(&worker->poller))
        return;
    load_position(worker);
    deepen(worker);
    poller_total_nodes(&worker->poller);
    if (wants_one_move(worker) && root_move_wins(&worker->root.moves[0]))
        deadline_stop(worker->poller.deadline);
}

/* Lazy SMP: the helpers search the same position and share the table, and then all vote. */
static void search_alphabeta(Searcher *searcher, Worker *leader, SearchMemory memory)
{
    const SearchRequest *request = leader->root.request;
    Root *roots[MAX_THREADS] = {&leader->root};
    searcher_drop_tree(searcher);
    table_begin_search(&searcher->table, memory.store_bytes);
    int count = prepare_helpers(searcher, memory.threads);
    for (int id = 1; id < count; id++) {
        roots[id] = &((Worker *)searcher->workers[id])->root;
        pool_offer(&searcher->pool, run_helper, searcher->workers[id]);
    }
    deepen(leader);
    if (count == 1)
        return;
    deadline_stop(request->deadline);
    pool_finish(searcher->pool);
    if (wants_one_move(leader))
        vote_for_move(roots, count);
}

/* The score before any search. That the position is won does not say which move wins it. */
static int first_score(Worker *worker)
{
    int exact_score = hook_exact_score(&worker->state);
    bool has_choice = worker->root.count > 1 || worker->root.request->allowed_count > 0;
    if (exact_score == SCORE_NONE || (score_is_win(exact_score) && has_choice))
        return hook_evaluate(&worker->state);
    return exact_score;
}

static SearchReport think(const Source *source, Searcher *searcher, const SearchRequest *request)
{
    if (!think_reserve(source, searcher))
        memory_exhausted(sizeof(Worker));
    Worker *worker = prepare_worker(searcher, 0, source, request);
    Root *root = &worker->root;
    load_position(worker);

    poller_node(&worker->poller);
    hook_root_moves(&worker->state, root);
    root->score = first_score(worker);
    root_sort(root);
    root_report(root, PHASE_ROOT, root->count, root->count);

    if (!request->skip_presearch && !root_is_decided(root) && !poller_check(&worker->poller)) {
        hook_presearch(&worker->state, root);
        root_sort(root);
    }
    if (!root_is_decided(root) && !poller_check(&worker->poller)) {
        SearchMemory memory = search_memory(request, sizeof(Worker));
        if (request->method == METHOD_MCTS)
            search_mcts(searcher, worker, memory);
        else
            search_alphabeta(searcher, worker, memory);
    }
    return root_report(root, PHASE_DONE, 0, 0);
}
