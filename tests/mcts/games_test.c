#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/search/mcts/tree.h"
#include "engine/games.h"
#include "engine/gomoku/gomoku.h"
#include "engine/gomoku/rules/position.h"
#include "engine/tiles/tiles.h"
#include "tests/support/suite.h"

static SearchReport search(const Game *game, Searcher *searcher, int64_t nodes, bool bare)
{
    Deadline deadline;
    deadline_start(&deadline, (Clock){0}, BUDGET_UNLIMITED, nodes);
    SearchRequest request = {.deadline = &deadline, .method = METHOD_MCTS, .skip_presearch = bare};
    return game->kind->think(game, searcher, &request);
}

/* Through text, so that the referee checks it. */
static void play_checked(Game *game, Move move)
{
    Text text = {0};
    Error error = {""};
    game->kind->format_moves(&move, 1, NOTATION_HUMAN, &text);
    ck_assert_msg(game_play_move_text(game, text_string(&text), NOTATION_HUMAN, &error), "%s",
                  error.message);
    ck_assert(game->outcome.ending != ENDING_FOUL);
    text_free(&text);
}

START_TEST(gomoku_wins_by_a_double_three)
{
    Searcher searcher = {0};
    Game *game = game_create(&gomoku_kind, (GameSetup){0, 15, 15}, "h8a1i8o1j9a15j10o15", NULL);
    ck_assert(score_is_win(search(game, &searcher, 200000, true).score));
    while (game->outcome.result == RESULT_PLAYING && game->move_count < 30)
        play_checked(game, search(game, &searcher, 200000, true).best);
    ck_assert_int_eq(game->outcome.result, RESULT_FIRST_WINS);
    memory_free(game);
    searcher_free(&searcher);
}
END_TEST

/* The second search takes over a subtree of the first. */
START_TEST(the_roots_children_have_the_policy_as_a_prior)
{
    Searcher searcher = {0};
    Game *game = game_create(&gomoku_kind, (GameSetup){0, 15, 15}, "c3d4e3", NULL);
    for (int turn = 0; turn < 2; turn++) {
        SearchReport report = search(game, &searcher, 5000, true);
        const Tree *tree = searcher.tree;
        const TreeNode *first = tree_first(tree, &tree->nodes[tree->root]);
        int place = 0;
        int unequal = 0;
        int top = report.moves[0].prior;
        for (int i = 1; i < report.move_count; i++)
            top = max_int(top, report.moves[i].prior);
        for (const TreeNode *child = first; child; child = tree_next(tree, child), place++) {
            ck_assert_uint_eq(child->move, report.moves[place].move);
            int gap = min_int(top - report.moves[place].prior, 1000);
            ck_assert_int_eq(child->reduction, gap * PLY / 100);
            unequal += child->reduction != first->reduction;
        }
        ck_assert_int_gt(unequal, 2);
        play_checked(game, report.best);
    }
    memory_free(game);
    searcher_free(&searcher);
}
END_TEST

START_TEST(gomoku_plays_whole_games)
{
    static const int rules[] = {0, RULE_EXACT_FIVE, RULE_RENJU, RULE_CARO};
    Searcher searcher = {0};
    Game *game = game_create(&gomoku_kind, (GameSetup){rules[_i], 7 + _i, 8}, "", NULL);
    while (game->outcome.result == RESULT_PLAYING)
        play_checked(game, search(game, &searcher, 400, false).best);
    ck_assert_int_ge(game->move_count, 9);
    memory_free(game);
    searcher_free(&searcher);
}
END_TEST

/* Each reply is written with its placements swapped, which numbers its tiles the other way. */
START_TEST(tiles_keep_their_tree_under_another_numbering)
{
    static const char *const openings[] = {"K0", "T0", "P0; K2@0.1 P3@0.3"};
    Searcher searcher = {0};
    Game *game = game_create(&tiles_kind, (GameSetup){0}, openings[_i], NULL);
    int kept = 0;
    while (game->outcome.result == RESULT_PLAYING) {
        SearchReport report = search(game, &searcher, 4000, false);
        Line line = *report.line;
        for (int i = 0; i < line.length; i++)
            play_checked(game, line.moves[i]);
        for (int i = 1; i < line.length; i++)
            game_undo(game);
        if (line.length < 2 || !turn_second(line.moves[1]))
            continue;
        play_checked(game, turn_make(turn_second(line.moves[1]), turn_first(line.moves[1])));
        if (game->outcome.result == RESULT_PLAYING) {
            /* So short a search can have visited no move that often. */
            report = search(game, &searcher, 10, true);
            kept += report.moves[0].nodes > 10;
        }
    }
    ck_assert_int_ge(kept, 2);
    memory_free(game);
    searcher_free(&searcher);
}
END_TEST

SUITE(games)
{
    tcase_add_test(tests, gomoku_wins_by_a_double_three);
    tcase_add_test(tests, the_roots_children_have_the_policy_as_a_prior);
    tcase_add_loop_test(tests, gomoku_plays_whole_games, 0, 4);
    tcase_add_loop_test(tests, tiles_keep_their_tree_under_another_numbering, 0, 3);
}
