#include "tests/cli/shell.h"

#include <string.h>

#define STALL "\"$(head -n 1 '" SOURCE_FOLDER "/tests/tiles/stalls.txt')\""
#define VECTOR(row, column)                                                                        \
    "\"$(sed -n " #row "p '" SOURCE_FOLDER "/tests/tiles/vectors.tsv' | cut -f " #column ")\""
#define EXAMPLE                                                                                    \
    "'K0; K2@0.1 T0@0.3; K1@2.2 T3@2.3; K3@4.1 K2@4.2; P1@5.2 P1@5.3; T3@3.1 K3@3.2; "             \
    "K3@1.2 T1@6.3'"

START_TEST(perft_prints_the_count)
{
    ck_assert_str_eq(shell_run("fivefold perft --game tiles --depth 2 " VECTOR(2, 1), 0),
                     "33747\n");
    ck_assert_str_eq(shell_run("fivefold perft ''", 0), "3\n");
    shell_expect("fivefold perft 'K0; K0@0.1 T0@0.3'", 1, "turn 2: unequal edges");
    shell_expect("fivefold perft --game gomoku h8", 2, "--game tiles");
}
END_TEST

START_TEST(draw_shows_numbers_pokes_and_scores)
{
    const char *svg = shell_expect("fivefold draw --game tiles " EXAMPLE, 0, "</svg>\n");
    ck_assert_ptr_nonnull(strstr(svg, ">12 T1</text>"));
    ck_assert_ptr_nonnull(strstr(svg, "tile 12 pokes tile 0"));
    ck_assert_ptr_nonnull(strstr(svg, ">First 3</text>"));
    shell_expect("fivefold draw 'K0; nonsense'", 1, "unknown pose");
}
END_TEST

START_TEST(solve_prints_the_value_and_a_turn)
{
    shell_expect("fivefold solve --game tiles --json " VECTOR(3, 1), 0, "\"value\":8,\"best\":\"");
    shell_expect("fivefold solve --game tiles " STALL, 0, "\nbest ");
    shell_expect("fivefold solve --game tiles --json --time-ms 5 K0", 0,
                 "\"result\":\"unknown\",\"value\":null");
}
END_TEST

START_TEST(a_game_may_come_from_a_file)
{
    ck_assert_str_eq(shell_run("echo " VECTOR(2, 1) " | fivefold perft --depth 2 -", 0), "33747\n");
    shell_expect("echo " EXAMPLE " | tr ';' '\\n' | fivefold draw -", 0, ">First 3</text>");
}
END_TEST

START_TEST(a_tile_game_is_not_taken_for_a_missing_file)
{
    shell_expect("fivefold solve " EXAMPLE, 2, "give --game tiles");
    shell_expect("fivefold analyse " EXAMPLE, 2, "give --game tiles");
    shell_expect("fivefold solve missing@1.psq", 1, "cannot read missing@1.psq");
}
END_TEST

SUITE(tiles)
{
    tcase_add_test(tests, a_game_may_come_from_a_file);
    tcase_add_test(tests, a_tile_game_is_not_taken_for_a_missing_file);
    tcase_add_test(tests, perft_prints_the_count);
    tcase_add_test(tests, draw_shows_numbers_pokes_and_scores);
    tcase_add_test(tests, solve_prints_the_value_and_a_turn);
}
