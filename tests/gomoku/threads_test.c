/* Lazy SMP on gomoku. */
#include "tests/gomoku/positions.h"
#include "tests/support/fake_clock.h"

START_TEST(helpers_stop_at_each_kind_of_limit)
{
    enum { THREADS = 4, NODES = 30000, DEPTH = 6 };
    Position position = position_after(RULE_RENJU, "h8h9j10g9i9g7");
    Searcher searcher = {0};
    for (int search = 0; search < 3; search++) {
        FakeClock fake;
        Deadline deadline;
        deadline_start(&deadline, fake_clock(&fake, 1),
                       _i == 0 ? (Budget){UNLIMITED, NODES / POLL_INTERVAL} : BUDGET_UNLIMITED,
                       _i == 1 ? NODES : UNLIMITED);
        SearchRequest request = {
            .deadline = &deadline, .threads = THREADS, .max_depth = _i == 2 ? DEPTH : 0};
        SearchReport report = gomoku_think(&position, &searcher, &request);
        ck_assert_int_eq(position.cells[report.best], EMPTY);
        if (_i == 2)
            ck_assert_int_eq(report.depth, DEPTH);
        else
            ck_assert_int_le(report.nodes, NODES + 2 * THREADS * POLL_INTERVAL);
    }
    ck_assert(searcher.workers[1] || threads_available() == 1);
    searcher_free(&searcher);
}
END_TEST

SUITE(threads)
{
    tcase_add_loop_test(tests, helpers_stop_at_each_kind_of_limit, 0, 3);
}
