#include "tests/cli/shell.h"

#include <string.h>

#define PLAY "fivefold play --nodes 300 "

START_TEST(the_engine_plays_itself_to_the_end)
{
    const char *output = shell_expect(PLAY "--watch --size 6x5", 0, "\nDraw: full board.\n");
    ck_assert_ptr_nonnull(strstr(output, "30. White (O) plays "));
    ck_assert_ptr_null(strchr(output, '\033'));
    shell_expect(PLAY "--watch h8a1i8a15j8o1", 0, "Black (X) wins: five.");
}
END_TEST

START_TEST(a_node_limit_makes_play_repeatable)
{
    shell_run("moves() { " PLAY "--watch --size 9 | grep '^Moves: e5 '; }; "
              "first=$(moves) && test \"$first\" = \"$(moves)\"",
              0);
}
END_TEST

START_TEST(end_of_input_leaves_with_the_moves)
{
    shell_expect(PLAY "--side white", 0, "\nMoves: h8\n");
    shell_expect("printf 'quit\\nj10\\n' | " PLAY "'h8 i9'", 0, "\nMoves: h8 i9\n");
}
END_TEST

START_TEST(undo_takes_back_both_moves)
{
    shell_expect("printf 'A1\\r\\nundo' | " PLAY "'h8 i9'", 0, "\nMoves: h8 i9\n");
    shell_expect("echo undo | " PLAY "--side white", 0, "no move of yours");
}
END_TEST

START_TEST(a_bad_move_is_explained_and_asked_again)
{
    const char *output =
        shell_expect("printf 'h8\\nz99\\n%0999d\\n' 0 | " PLAY "h8", 0, "\nMoves: h8\n");
    ck_assert_ptr_nonnull(strstr(output, "h8 is occupied"));
    ck_assert_ptr_nonnull(strstr(output, "z99 is off the 15x15 board"));
    ck_assert_ptr_nonnull(strstr(output, "too long"));
    shell_expect(PLAY "h8h8", 1, "fivefold play: move 2: h8 is occupied");
}
END_TEST

START_TEST(a_foul_loses_and_can_be_undone)
{
    const char *output =
        shell_expect("printf 'h8\\nundo\\n' | " PLAY "--rule renju f8a1g8a3h6a5h7a7", 0,
                     "White (O) wins: a forbidden double three.");
    ck_assert_ptr_nonnull(strstr(output, " h7 a7\n"));
}
END_TEST

START_TEST(a_hint_is_not_played)
{
    const char *output = shell_expect("echo hint | " PLAY "h8g8i8a1j8a3k8", 0, "would play l8 ");
    ck_assert_ptr_nonnull(strstr(output, " a3 k8\n"));
}
END_TEST

START_TEST(the_tile_game_is_played_too)
{
    shell_expect(PLAY "--game tiles --watch | grep -E 'wins|Draw'", 0, ": ");
    shell_expect("printf 'k0\\nK0@0.1\\n' | " PLAY "--game tiles", 0, "Not played: ");
}
END_TEST

START_TEST(a_weak_level_looks_less_far)
{
    shell_expect("fivefold play --level 0 --time-ms 1000000 --side black h8", 0, " (depth 1, ");
}
END_TEST

SUITE(play)
{
    tcase_add_test(tests, a_weak_level_looks_less_far);
    tcase_add_test(tests, the_tile_game_is_played_too);
    tcase_add_test(tests, the_engine_plays_itself_to_the_end);
    tcase_add_test(tests, a_node_limit_makes_play_repeatable);
    tcase_add_test(tests, end_of_input_leaves_with_the_moves);
    tcase_add_test(tests, undo_takes_back_both_moves);
    tcase_add_test(tests, a_bad_move_is_explained_and_asked_again);
    tcase_add_test(tests, a_foul_loses_and_can_be_undone);
    tcase_add_test(tests, a_hint_is_not_played);
}
