/* Several threads in one tree. */
#include "core/base/numbers.h"
#include "core/search/mcts/tree.h"
#include "tests/core/toy_game.h"
#include "tests/support/suite.h"

static SearchReport search(const Toy *toy, Searcher *searcher, int64_t nodes, SearchRequest request)
{
    Deadline deadline;
    deadline_start_for(&deadline, 0, nodes);
    request.deadline = &deadline;
    request.method = METHOD_MCTS;
    request.analyse = true;
    request.threads = 4;
    return toy_think(toy, searcher, &request);
}

/* Whether no thread has left a mark behind, and no current node has a move twice. The
 * children of another node have no valid moves. */
static bool is_sound(const Tree *tree, const TreeNode *node)
{
    bool sound = !node->held && node->visitors == 0 && node->visits > 0;
    int children = 0;
    for (const TreeNode *child = tree_first(tree, node); child; child = tree_next(tree, child)) {
        sound &= is_sound(tree, child);
        if (tree_is_current(tree, node))
            sound &= child->move && tree_find_child(tree, node, child->move) == child;
        children++;
    }
    return sound && children == node->opened;
}

START_TEST(they_reach_the_minimax_value)
{
    Searcher searcher = {0};
    Toy toy = {.seed = (uint64_t)_i};
    for (int depth = 3; depth <= 4; depth++) {
        SearchReport report = search(&toy, &searcher, 0, (SearchRequest){.max_depth = depth});
        ck_assert_int_eq(clamp_int(report.score, -SCORE_PROVED, SCORE_PROVED),
                         clamp_int(toy_minimax(&toy, depth), -SCORE_PROVED, SCORE_PROVED));
    }
    searcher_free(&searcher);
}
END_TEST

START_TEST(they_keep_a_small_tree_sound_through_a_game)
{
    Searcher searcher = {0};
    Toy toy = {.seed = (uint64_t)_i};
    SearchRequest request = {.table_bytes = 2000 * sizeof(TreeNode)};
    for (int turn = 0; turn < 4 && !score_is_proved(toy_minimax(&toy, 0)); turn++) {
        SearchReport report = search(&toy, &searcher, 8000, request);
        const Tree *tree = searcher.tree;
        ck_assert(toy_is_legal(&toy, report.best));
        ck_assert(is_sound(tree, &tree->nodes[tree->root]));
        toy = toy_after(toy, report.best);
    }
    searcher_free(&searcher);
}
END_TEST

/* The deadline can fall while a kept node's children are being matched with its moves. */
START_TEST(a_kept_tree_is_sound_wherever_a_search_ends)
{
    Searcher searcher = {0};
    Toy toy = {.seed = (uint64_t)_i};
    for (int64_t polls = 40; polls >= 10; polls--) {
        Budget budget = {.target_us = polls, .limit_us = polls};
        ck_assert(toy_is_legal(&toy, toy_think_within(&toy, &searcher, METHOD_MCTS, budget).best));
        const Tree *tree = searcher.tree;
        ck_assert(is_sound(tree, &tree->nodes[tree->root]));
    }
    searcher_free(&searcher);
}
END_TEST

SUITE(threads)
{
    tcase_add_loop_test(tests, a_kept_tree_is_sound_wherever_a_search_ends, 0, 6);
    tcase_add_loop_test(tests, they_reach_the_minimax_value, 0, 6);
    tcase_add_loop_test(tests, they_keep_a_small_tree_sound_through_a_game, 0, 6);
}
