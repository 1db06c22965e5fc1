/* The commands that make openings, games and networks, end to end and tiny. */
#include "tests/cli/shell.h"

START_TEST(selfplay_feeds_train)
{
    shell_expect(IN_SCRATCH "fivefold selfplay --out g --games 3 --nodes 40 --rule renju && "
                            "fivefold train --out n --from network --epochs 1 --held-out g g",
                 0, "held out: ");
    shell_expect(IN_SCRATCH "echo text > g && fivefold train --out n g", 1,
                 "g: at byte 0: this is not a self-play record");
    shell_expect(IN_SCRATCH "touch g && fivefold train --out n g", 1, "no position to learn from");
    shell_expect(IN_SCRATCH "touch g && fivefold train --out n --from g g", 1, "not a network");
    shell_expect(IN_SCRATCH
                 "fivefold selfplay --out g --games 1 --nodes 9 && fivefold train --out g g",
                 1, "g exists and is not a network");
    shell_expect(IN_SCRATCH "touch g && fivefold train --out '' g", 1, "to write is empty");
    shell_expect(IN_SCRATCH "touch g h && fivefold train --out n --held-out h g", 1,
                 "h holds no position to measure on");
}
END_TEST

START_TEST(a_second_tier_can_be_left_out_and_comes_back_harmless)
{
    shell_expect(IN_SCRATCH "fivefold selfplay --out g --games 3 --nodes 40 && "
                            "for how in 'network --second-tier 0' n; do "
                            "fivefold train --out n --from $how --epochs 1 --held-out g g | "
                            "grep 'policy loss \\([0-9.]*\\),.*second tier \\1$' || exit 1; done",
                 0, "held out: ");
}
END_TEST

START_TEST(selfplay_names_a_mistake)
{
    shell_expect(IN_SCRATCH "mkfifo g && fivefold selfplay --out g", 1, "must be an ordinary file");
    shell_expect(IN_SCRATCH "fivefold selfplay --out g --rule 2", 2, "a continuous game");
    shell_expect(IN_SCRATCH "fivefold selfplay --out g --all-rules --size 9", 2,
                 "leave out --rule and --size");
}
END_TEST

START_TEST(openings_differ_and_read_back)
{
    ck_assert_str_eq(shell_run("fivefold openings --count 5 --nodes 200 --size 12x9 2>/dev/null | "
                               "fivefold convert --rule 0 --size 12x9 --to pos - | sort -u | wc -l",
                               0),
                     "5\n");
}
END_TEST

SUITE(learning)
{
    tcase_add_test(tests, selfplay_feeds_train);
    tcase_add_test(tests, a_second_tier_can_be_left_out_and_comes_back_harmless);
    tcase_add_test(tests, selfplay_names_a_mistake);
    tcase_add_test(tests, openings_differ_and_read_back);
}
