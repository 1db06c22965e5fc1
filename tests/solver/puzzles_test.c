/* A sample of the published puzzles, if they are at hand. */
#include "tests/solver/solving.h"
#include "tests/support/puzzles.h"
#include "tests/support/shared_data.h"

START_TEST(every_tenth_win_by_fours_is_proved)
{
    FILE *file = shared_data_open("gomoku/puzzles/vcf.tsv");
    if (!file)
        return;
    int count = 0;
    for (Puzzle puzzle; puzzle_read(file, &puzzle); count++)
        if (count % 10 == 0)
            ck_assert_msg(checked_answer(&puzzle.position, true, 200000) == ANSWER_WIN, "%s",
                          puzzle.id);
    fclose(file);
    ck_assert_int_gt(count, 0);
}
END_TEST

START_TEST(most_wins_by_threats_are_proved_in_few_nodes)
{
    FILE *file = shared_data_open("gomoku/puzzles/vct.tsv");
    if (!file)
        return;
    int tried = 0;
    int proved = 0;
    Puzzle puzzle;
    for (int row = 0; puzzle_read(file, &puzzle); row++) {
        tried += row % 50 == 0;
        proved += row % 50 == 0 && checked_answer(&puzzle.position, false, 20000) == ANSWER_WIN;
    }
    fclose(file);
    ck_assert_int_gt(proved, tried * 3 / 4);
}
END_TEST

SUITE(puzzles)
{
    tcase_add_test(tests, every_tenth_win_by_fours_is_proved);
    tcase_add_test(tests, most_wins_by_threats_are_proved_in_few_nodes);
}
