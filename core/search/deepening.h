/* Iterative deepening with aspiration windows. Part of the template: see core/search/hooks.h. */
#pragma once

#include "core/base/random.h"
#include "core/search/alphabeta.h"

enum {
    ASPIRATION_DEPTH = 4,
    PROVED_ITERATIONS = 3, /* spent looking for a quicker win, or a slower loss */
    PROVED_NODES = 10000,  /* in play, none of those starts after this many */
    VARIETY_LINES = 4,
};

static bool wants_variety(const Worker *worker)
{
    return worker->root.request->variety && hook_in_opening(&worker->state);
}

static int lines_wanted(const Worker *worker)
{
    int lines = max_int(worker->root.request->lines, VARIETY_LINES * wants_variety(worker));
    return clamp_int(lines, 1, worker->root.count);
}

/* Whether one move is all that the caller wants, so that any thread's result will do. */
static bool wants_one_move(const Worker *worker)
{
    return lines_wanted(worker) == 1 && !worker->root.request->analyse;
}

/* Searches one root move and records the result, unless the search was cut short. */
static int search_root_move(Worker *worker, const Node *node, RootMove *move, int number)
{
    int64_t nodes = worker->poller.nodes;
    int score = search_move(worker, node, (Pick){move->move, 0, false}, number, node->depth - PLY);
    move->nodes += worker->poller.nodes - nodes;
    if (worker->poller.expired)
        return SCORE_NONE;
    move->depth = node->depth / PLY;
    /* A selective search can miss a win that the presearch or an earlier iteration proved. */
    if (root_move_wins(move) && score <= move->score)
        return move->score;
    move->score = score;
    move->bound = score <= node->alpha ? BOUND_UPPER
                  : score < node->beta ? BOUND_EXACT
                                       : BOUND_LOWER;
    if (score > node->alpha)
        line_join(move->line, move->move, &worker->frames[1].pv);
    return score;
}

/* Finds the best of the root moves from place first on, and moves it to that place. A move gets
 * there only after its own search has finished, so the order is sound whenever time runs out. */
static int search_root(Worker *worker, int first, int depth, int alpha, int beta)
{
    Root *root = &worker->root;
    Node node = {
        .alpha = alpha, .beta = beta, .depth = depth * PLY, .pv_node = true, .improving = true};
    int move_limit = move_count_limit(&node);
    int best = -SCORE_INFINITE;
    int number = 0;
    worker->frames[1].cutoffs = 0;
    for (int i = first; i < root->count && best < beta; i++) {
        RootMove *move = &root->moves[i];
        if (number >= move_limit && !score_is_loss(best))
            break;
        int score =
            root_move_loses(move) ? move->score : search_root_move(worker, &node, move, ++number);
        if (score == SCORE_NONE)
            break;
        best = max_int(best, score);
        if (score > node.alpha) {
            node.alpha = score;
            root->score = first == 0 ? score : root->score;
            root_promote(root, i, first);
        }
    }
    root_sink_losses(root);
    return best;
}

static void search_line(Worker *worker, int place, int depth)
{
    int guess = worker->root.moves[place].score;
    int window = tuning.aspiration_window;
    bool narrow = window && depth >= ASPIRATION_DEPTH && !score_is_proved(guess);
    int alpha = narrow ? guess - window : -SCORE_INFINITE;
    int beta = narrow ? guess + window : SCORE_INFINITE;
    for (;;) {
        int score = search_root(worker, place, depth, alpha, beta);
        if (worker->poller.expired || (score > alpha && score < beta))
            return;
        window *= 2;
        bool wide = window > SCORE_EVAL_MAX || score_is_proved(score);
        if (score <= alpha)
            alpha = wide ? -SCORE_INFINITE : score - window;
        else
            beta = wide ? SCORE_INFINITE : score + window;
    }
}

/* True if the iteration finished. */
static bool search_iteration(Worker *worker, int depth, int lines)
{
    Root *root = &worker->root;
    for (int place = 0; place < lines; place++) {
        search_line(worker, place, depth);
        if (worker->poller.expired)
            return false;
        int rank = place;
        while (rank > 0 && root->moves[rank - 1].score < root->moves[place].score)
            rank--;
        root_promote(root, place, rank);
    }
    root->score = root->moves[0].score;
    root->depth = depth;
    root->line_count = lines;
    root_report(root, PHASE_SEARCH, 0, 0);
    return true;
}

/* Only a finished iteration's scores can be compared, so the choice is made after each. */
typedef struct {
    Move best, chosen;
} Variety;

static Variety choose_among_equals(const Root *root)
{
    int equals = 1;
    while (equals < root->line_count && !score_is_proved(root->score) &&
           root->moves[equals].score >= root->score - tuning.variety_margin)
        equals++;
    Random random = {root->request->variety};
    return (Variety){root->moves[0].move, root->moves[random_below(&random, equals)].move};
}

/* The choice stands unless an unfinished iteration has since found a better move, or a proof. */
static void apply_variety(Root *root, Variety variety)
{
    if (root->moves[0].move != variety.best || score_is_proved(root->score))
        return;
    for (int i = 1; i < root->count; i++)
        if (root->moves[i].move == variety.chosen && !root_move_loses(&root->moves[i]))
            root_promote(root, i, 0);
}

/* Whether a further iteration could change nothing that the caller wants. */
static bool is_finished(const Worker *worker, int proved_iterations)
{
    const Root *root = &worker->root;
    bool exact = !tuning.lmr_percent && !tuning.move_count_base;
    if (root->depth >= hook_plies_left(&worker->state) * (exact ? 1 : 4))
        return true;
    if (proved_iterations > 0)
        return proved_iterations > PROVED_ITERATIONS ||
               (wants_one_move(worker) && worker->poller.nodes > PROVED_NODES) ||
               root->depth >= score_plies(root->moves[root->line_count - 1].score);
    return root_is_decided(root);
}

static void deepen(Worker *worker)
{
    Root *root = &worker->root;
    const SearchRequest *request = root->request;
    int last_depth = request->max_depth > 0 ? min_int(request->max_depth, MAX_DEPTH) : MAX_DEPTH;
    int lines = lines_wanted(worker);
    int stable_iterations = 0;
    int proved_iterations = 0;
    Variety variety = {MOVE_NONE, MOVE_NONE};
    worker->frames[0].eval = hook_evaluate(&worker->state);

    /* Half of the helpers run a ply ahead, so that the threads do not all do the same work. */
    for (int depth = 1 + worker->id % 2; depth <= last_depth; depth++) {
        Move last_best = root->moves[0].move;
        int last_score = root->score;
        if (worker->id == 0)
            table_grow(worker->table, poller_total_nodes(&worker->poller), &worker->poller);
        if (!search_iteration(worker, depth, lines))
            break;
        if (wants_variety(worker))
            variety = choose_among_equals(root);
        stable_iterations = root->moves[0].move == last_best ? stable_iterations + 1 : 0;
        bool proved = score_is_win(root->moves[lines - 1].score) || score_is_loss(root->score);
        proved_iterations = proved ? proved_iterations + 1 : 0;
        if (is_finished(worker, proved_iterations))
            break;
        int64_t goal = budget_goal_us(request->deadline->budget,
                                      (Confidence){stable_iterations, last_score - root->score,
                                                   root_best_node_percent(root)});
        if (poller_check(&worker->poller) ||
            (worker->id == 0 && deadline_elapsed_us(request->deadline) >= goal))
            break;
    }
    apply_variety(root, variety);
}
