#include "core/search/root.h"

#include "core/base/numbers.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static bool is_allowed(const SearchRequest *request, Move move)
{
    for (int i = 0; i < request->allowed_count; i++)
        if (request->allowed[i] == move)
            return true;
    return request->allowed_count == 0;
}

void root_add(Root *root, Move move, int prior)
{
    if (!is_allowed(root->request, move))
        return;
    Line *line = &root->lines[root->count];
    line->length = 1;
    line->moves[0] = move;
    root->moves[root->count++] =
        (RootMove){.move = move, .prior = prior, .score = SCORE_NONE, .line = line};
}

/* A move's proved score, or 0. */
static int proved_score(const RootMove *move)
{
    return root_move_wins(move) || root_move_loses(move) ? move->score : 0;
}

static int compare_moves(const void *first, const void *second)
{
    const RootMove *a = first;
    const RootMove *b = second;
    if (proved_score(a) != proved_score(b))
        return proved_score(b) - proved_score(a);
    if (a->prior != b->prior)
        return a->prior > b->prior ? -1 : 1;
    return (a->line > b->line) - (a->line < b->line);
}

static void adopt_first_score(Root *root)
{
    if (root->count > 0 && proved_score(&root->moves[0]) != 0)
        root->score = root->moves[0].score;
}

void root_sort(Root *root)
{
    qsort(root->moves, (size_t)root->count, sizeof(RootMove), compare_moves);
    root->top_prior = INT_MIN;
    for (int i = 0; i < root->count; i++)
        root->top_prior = max_int(root->top_prior, root->moves[i].prior);
    adopt_first_score(root);
}

void root_promote(Root *root, int from, int to)
{
    assert(0 <= to && to <= from);
    RootMove move = root->moves[from];
    memmove(&root->moves[to + 1], &root->moves[to], (size_t)(from - to) * sizeof move);
    root->moves[to] = move;
}

void root_sink_losses(Root *root)
{
    for (int i = 1; i < root->count; i++) {
        int score = min_int(proved_score(&root->moves[i]), 0);
        int place = i;
        while (place > 0 && min_int(proved_score(&root->moves[place - 1]), 0) < score)
            place--;
        if (place < i)
            root_promote(root, i, place);
    }
    adopt_first_score(root);
}

void root_settle(RootMove *move, int score, const Line *rest)
{
    move->score = score;
    move->bound = BOUND_EXACT;
    if (rest)
        line_join(move->line, move->move, rest);
}

void root_copy_moves(Root *root, const Root *from)
{
    root->count = from->count;
    root->top_prior = from->top_prior;
    root->score = from->score;
    for (int i = 0; i < from->count; i++) {
        root->moves[i] = from->moves[i];
        root->moves[i].line = &root->lines[i];
    }
}

int root_count_open(const Root *root)
{
    int open = 0;
    for (int i = 0; i < root->count; i++)
        open += !root_move_loses(&root->moves[i]);
    return open;
}

int root_best_node_percent(const Root *root)
{
    int64_t all = 1;
    for (int i = 0; i < root->count; i++)
        all += root->moves[i].nodes;
    return (int)(100 * root->moves[0].nodes / all);
}

bool root_is_decided(const Root *root)
{
    if (root->count == 0)
        return true;
    return !root->request->analyse &&
           (root_move_wins(&root->moves[0]) || root_count_open(root) <= 1);
}

SearchReport root_report(Root *root, Phase phase, int done, int total)
{
    static const Line no_line;
    if (root->silent)
        return (SearchReport){0};
    SearchReport report = {
        .phase = phase,
        .done = done,
        .total = total,
        .best = root->count > 0 ? root->moves[0].move : MOVE_NONE,
        .score = root->score,
        .depth = root->depth,
        .nodes = poller_total_nodes(root->poller),
        .elapsed_us = deadline_elapsed_us(root->poller->deadline),
        .line = root->count > 0 ? root->moves[0].line : &no_line,
        .moves = root->moves,
        .move_count = root->count,
        .line_count = min_int(max_int(root->line_count, 1), root->count),
    };
    report.nodes_per_second = report.nodes * 1000000 / max_i64(report.elapsed_us, 1);
    if (root->request->on_report)
        root->request->on_report(root->request->context, &report);
    return report;
}
