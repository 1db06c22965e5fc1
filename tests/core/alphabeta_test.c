#include "core/base/numbers.h"
#include "tests/core/toy_game.h"
#include "tests/support/suite.h"

/* Reports and the plan for the next iteration read the clock too, with no work in between. */
enum { READS_TO_WIND_UP = 6 };

static Searcher searcher;
static Deadline deadline;

static void free_searcher(void)
{
    searcher_free(&searcher);
}

static SearchReport search(const Toy *toy, SearchRequest request)
{
    deadline_start(&deadline, (Clock){0}, BUDGET_UNLIMITED, UNLIMITED);
    request.deadline = &deadline;
    request.analyse = true;
    searcher_clear(&searcher);
    return toy_think(toy, &searcher, &request);
}

static int move_value(const Toy *toy, Move move, int depth)
{
    Toy next = toy_after(*toy, move);
    return score_delayed(-toy_minimax(&next, depth - 1), 1);
}

START_TEST(agrees_with_minimax)
{
    for (uint64_t seed = 1; seed <= 150; seed++) {
        Toy toy = {.seed = seed};
        SearchReport report = search(&toy, (SearchRequest){.max_depth = _i});
        int value = toy_minimax(&toy, _i);
        ck_assert_int_eq(report.score, value);
        ck_assert_int_eq(move_value(&toy, report.best, _i), value);
    }
}
END_TEST

START_TEST(gives_a_legal_line)
{
    for (uint64_t seed = 1; seed <= 50; seed++) {
        Toy toy = {.seed = seed};
        SearchReport report = search(&toy, (SearchRequest){.max_depth = 5});
        ck_assert_uint_eq(report.line->moves[0], report.best);
        for (int i = 0; i < report.line->length; i++) {
            ck_assert(toy_is_legal(&toy, report.line->moves[i]));
            toy = toy_after(toy, report.line->moves[i]);
        }
    }
}
END_TEST

START_TEST(scores_several_lines_exactly_and_in_order)
{
    for (uint64_t seed = 1; seed <= 80; seed++) {
        Toy toy = {.seed = seed};
        SearchReport report = search(&toy, (SearchRequest){.max_depth = 4, .lines = 3});
        ck_assert_int_eq(report.line_count, min_int(3, report.move_count));
        for (int i = 0; i < report.move_count; i++) {
            int value = move_value(&toy, report.moves[i].move, 4);
            if (i < report.line_count)
                ck_assert_int_eq(report.moves[i].score, value);
            if (i > 0)
                ck_assert_int_le(value, report.moves[min_int(i, report.line_count) - 1].score);
        }
    }
}
END_TEST

START_TEST(keeps_to_the_allowed_moves)
{
    for (uint64_t seed = 1; seed <= 50; seed++) {
        Toy toy = {.seed = seed};
        const Move allowed[] = {2, 7};
        SearchReport report =
            search(&toy, (SearchRequest){.max_depth = 4, .allowed = allowed, .allowed_count = 2});
        int best = -SCORE_INFINITE;
        for (int i = 0; i < 2; i++)
            if (toy_is_legal(&toy, allowed[i]))
                best = max_int(best, move_value(&toy, allowed[i], 4));
        if (best == -SCORE_INFINITE) {
            ck_assert_uint_eq(report.best, MOVE_NONE);
        } else {
            ck_assert(report.best == 2 || report.best == 7);
            ck_assert_int_eq(report.score, best);
        }
    }
}
END_TEST

START_TEST(varies_only_among_near_equals)
{
    int changes = 0;
    for (uint64_t seed = 1; seed <= 50; seed++) {
        Toy toy = {.seed = seed};
        Move usual = search(&toy, (SearchRequest){.max_depth = 3}).best;
        Move varied = search(&toy, (SearchRequest){.max_depth = 3, .variety = seed}).best;
        ck_assert_int_ge(move_value(&toy, varied, 3), toy_minimax(&toy, 3) - 40);
        changes += varied != usual;
    }
    ck_assert_int_gt(changes, 10);
}
END_TEST

START_TEST(has_a_legal_move_at_every_expiry)
{
    Toy toy = {.seed = (uint64_t)_i};
    bool finished = false;
    for (int64_t limit = 0; !finished; limit++) {
        searcher_clear(&searcher);
        SearchReport report =
            toy_think_within(&toy, &searcher, METHOD_DEFAULT, (Budget){UNLIMITED, limit});
        ck_assert(toy_is_legal(&toy, report.best));
        ck_assert_int_le(report.elapsed_us, limit + READS_TO_WIND_UP);
        finished = report.elapsed_us < limit;
    }
}
END_TEST

static void count_depths(void *context, const SearchReport *report)
{
    int *depths = context;
    if (report->phase == PHASE_SEARCH)
        ck_assert_int_eq(report->depth, ++*depths);
}

START_TEST(reports_each_depth)
{
    int depths = 0;
    SearchRequest request = {.max_depth = 3, .on_report = count_depths, .context = &depths};
    SearchReport report = search(&(Toy){.seed = 1}, request);
    ck_assert_int_eq(depths, 3);
    ck_assert_int_eq(report.phase, PHASE_DONE);
    ck_assert_int_gt(report.nodes, report.move_count);
}
END_TEST

SUITE(alphabeta)
{
    tcase_add_checked_fixture(tests, NULL, free_searcher);
    tcase_add_loop_test(tests, agrees_with_minimax, 1, 7);
    tcase_add_test(tests, gives_a_legal_line);
    tcase_add_test(tests, scores_several_lines_exactly_and_in_order);
    tcase_add_test(tests, keeps_to_the_allowed_moves);
    tcase_add_test(tests, varies_only_among_near_equals);
    tcase_add_loop_test(tests, has_a_legal_move_at_every_expiry, 1, 6);
    tcase_add_test(tests, reports_each_depth);
}
