/* The node counts of the bench. A change to play changes them here, and says so in its commit. */
#include "core/base/numbers.h"
#include "tests/cli/shell.h"

static const struct {
    const char *command, *count;
} benches[] = {
    {"fivefold bench", "\n342324 nodes "},
    {"fivefold bench --evaluation handmade", "\n2186188 nodes "},
    {"fivefold bench --game tiles", "\n211551 nodes "},
    {"pbrain-fivefold --bench --game tiles", "\n211551 nodes "},
};

START_TEST(the_count_is_the_recorded_one)
{
    shell_expect(benches[_i].command, 0, benches[_i].count);
}
END_TEST

SUITE(bench)
{
    tcase_add_loop_test(tests, the_count_is_the_recorded_one, 0, COUNT_OF(benches));
}
