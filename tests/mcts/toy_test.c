#include "core/base/numbers.h"
#include "core/search/mcts/tree.h"
#include "tests/core/toy_game.h"
#include "tests/support/suite.h"

#include <math.h>

static SearchReport search(const Toy *toy, Searcher *searcher, int64_t nodes, SearchRequest request)
{
    Deadline deadline;
    deadline_start(&deadline, (Clock){0}, BUDGET_UNLIMITED, nodes);
    request.deadline = &deadline;
    request.method = METHOD_MCTS;
    request.analyse = true;
    return toy_think(toy, searcher, &request);
}

static const TreeNode *root_node(const Searcher *searcher)
{
    const Tree *tree = searcher->tree;
    return &tree->nodes[tree->root];
}

/* A proof need not be the shortest. */
static void check_same_value(int score, int expected)
{
    ck_assert_int_eq(clamp_int(score, -SCORE_PROVED, SCORE_PROVED),
                     clamp_int(expected, -SCORE_PROVED, SCORE_PROVED));
}

static void check_minimax(const Toy *toy, const SearchReport *report, int depth)
{
    int expected = toy_minimax(toy, depth);
    check_same_value(report->score, expected);
    Toy next = toy_after(*toy, report->best);
    ck_assert(toy_is_legal(toy, report->best));
    check_same_value(-toy_minimax(&next, depth - 1), expected);
}

START_TEST(a_capped_search_ends_with_the_minimax_value)
{
    Searcher searcher = {0};
    Toy toy = {.seed = (uint64_t)_i};
    /* One searcher, so that each cap must lift the last. */
    for (int depth = 1; depth <= 4; depth++) {
        SearchReport report =
            search(&toy, &searcher, UNLIMITED, (SearchRequest){.max_depth = depth});
        check_minimax(&toy, &report, depth);
        ck_assert_int_le(report.depth, depth);
    }
    searcher_free(&searcher);
}
END_TEST

START_TEST(wins_losses_and_draws_are_proved)
{
    int seen[3] = {0};
    Searcher searcher = {0};
    for (uint64_t seed = 0; seed < 300; seed++) {
        Toy toy = {.seed = seed, .claimed = {3, 12}};
        if (score_is_proved(toy_minimax(&toy, 0)))
            continue;
        SearchReport report = search(&toy, &searcher, UNLIMITED, (SearchRequest){0});
        if (report.best == MOVE_NONE)
            continue;
        check_minimax(&toy, &report, TOY_ITEMS);
        ck_assert_int_eq(root_node(&searcher)->status, NODE_SOLVED);
        seen[1 + score_is_win(report.score) - score_is_loss(report.score)]++;
    }
    ck_assert(seen[0] && seen[1] && seen[2]);
    searcher_free(&searcher);
}
END_TEST

/* Returns the number of nodes. */
static int check_subtree(const Tree *tree, const TreeNode *node)
{
    int nodes = 1;
    int children = 0;
    for (const TreeNode *child = tree_first(tree, node); child; child = tree_next(tree, child)) {
        nodes += check_subtree(tree, child);
        children++;
    }
    ck_assert_int_eq(children, node->opened);
    return nodes;
}

START_TEST(children_open_by_the_widening_formula)
{
    Searcher searcher = {0};
    Toy toy = {.seed = 3};
    int widest = 0;
    for (int nodes = 10; nodes < 200; nodes += 7) {
        searcher_clear(&searcher);
        SearchReport report = search(&toy, &searcher, nodes, (SearchRequest){0});
        const TreeNode *root = root_node(&searcher);
        /* The last visit was made at one less than the count, and may have been cut short. */
        int most = (int)ceil(TOY_WIDENING * sqrt(root->visits + 1));
        int least = (int)ceil(TOY_WIDENING * sqrt(root->visits - 1));
        ck_assert_int_le(root->opened, most);
        ck_assert_int_ge(root->opened, min_int(least, report.move_count));
        for (int i = root->opened; i < report.move_count; i++)
            for (int opened = 0; opened < root->opened; opened++)
                ck_assert_int_ge(report.moves[opened].prior, report.moves[i].prior);
        widest = max_int(widest, root->opened);
    }
    ck_assert_int_ge(widest, 5);
    searcher_free(&searcher);
}
END_TEST

START_TEST(the_tree_is_kept_between_moves)
{
    Searcher searcher = {0};
    Toy toy = {.seed = 3};
    SearchReport report = search(&toy, &searcher, 3000, (SearchRequest){0});
    ck_assert_int_ge(report.line->length, 2);
    const Tree *tree = searcher.tree;
    const TreeNode *reply = tree_find_child(tree, root_node(&searcher), report.line->moves[0]);
    const TreeNode *next = tree_find_child(tree, reply, report.line->moves[1]);
    int kept = check_subtree(tree, next);
    ck_assert_int_gt(kept, 20);

    toy = toy_after(toy_after(toy, report.line->moves[0]), report.line->moves[1]);
    search(&toy, &searcher, 5, (SearchRequest){0});
    ck_assert_ptr_eq(root_node(&searcher), next);
    ck_assert_int_ge(check_subtree(tree, next), kept);

    report = search(&toy, &searcher, UNLIMITED, (SearchRequest){0});
    check_minimax(&toy, &report, TOY_ITEMS);
    searcher_free(&searcher);
}
END_TEST

START_TEST(a_full_heap_stops_growth_but_not_the_search)
{
    enum { ROOM = 50, NODES = 5000 };
    Searcher searcher = {0};
    Toy toy = {.seed = 3};
    SearchRequest request = {.table_bytes = ROOM * sizeof(TreeNode)};
    /* The second search fills the heap again, with the nodes that the first left behind. */
    for (int move = 0; move < 2; move++) {
        SearchReport report = search(&toy, &searcher, NODES, request);
        ck_assert_int_ge(report.nodes, NODES);
        ck_assert(toy_is_legal(&toy, report.best));
        ck_assert_int_eq(check_subtree(searcher.tree, root_node(&searcher)), ROOM - 1);
        toy = toy_after(toy, report.best);
    }
    request.max_depth = 6;
    ck_assert(toy_is_legal(&toy, search(&toy, &searcher, UNLIMITED, request).best));
    searcher_free(&searcher);
}
END_TEST

START_TEST(an_interrupted_search_leaves_a_sound_tree)
{
    Searcher searcher = {0};
    Toy toy = {.seed = (uint64_t)_i, .claimed = {1, 2}};
    while (score_is_proved(toy_minimax(&toy, 0)))
        toy.seed += 100;
    for (int polls = 0; polls < 300; polls++) {
        Budget budget = {UNLIMITED, polls % 30};
        ck_assert(toy_is_legal(&toy, toy_think_within(&toy, &searcher, METHOD_MCTS, budget).best));
    }
    SearchReport report = search(&toy, &searcher, UNLIMITED, (SearchRequest){0});
    check_minimax(&toy, &report, TOY_ITEMS);
    searcher_free(&searcher);
}
END_TEST

START_TEST(a_kept_tree_obeys_the_allowed_moves)
{
    Searcher searcher = {0};
    Toy toy = {.seed = 3};
    SearchReport report = search(&toy, &searcher, 2000, (SearchRequest){0});
    const Move allowed[] = {report.moves[2].move, report.moves[3].move};
    report = search(&toy, &searcher, 2000, (SearchRequest){.allowed = allowed, .allowed_count = 2});
    ck_assert(report.best == allowed[0] || report.best == allowed[1]);
    ck_assert_int_eq(root_node(&searcher)->opened, 2);
    searcher_free(&searcher);
}
END_TEST

SUITE(toy)
{
    tcase_add_loop_test(tests, a_capped_search_ends_with_the_minimax_value, 0, 20);
    tcase_add_test(tests, wins_losses_and_draws_are_proved);
    tcase_add_test(tests, children_open_by_the_widening_formula);
    tcase_add_test(tests, the_tree_is_kept_between_moves);
    tcase_add_test(tests, a_full_heap_stops_growth_but_not_the_search);
    tcase_add_loop_test(tests, an_interrupted_search_leaves_a_sound_tree, 0, 3);
    tcase_add_test(tests, a_kept_tree_obeys_the_allowed_moves);
}
