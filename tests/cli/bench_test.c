#include "tests/cli/shell.h"

START_TEST(both_programs_count_the_same_nodes)
{
    shell_run("count() { \"$@\" --game tiles | tail -n 1 | grep -E '^[0-9]+ nodes [0-9]+ nps$' | "
              "cut -d ' ' -f 1; }; nodes=$(count fivefold bench) && test \"$nodes\" -gt 1000 && "
              "test \"$nodes\" = \"$(count pbrain-fivefold --bench)\"",
              0);
}
END_TEST

SUITE(bench)
{
    tcase_add_test(tests, both_programs_count_the_same_nodes);
}
