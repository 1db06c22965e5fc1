#include "core/base/numbers.h"
#include "core/time/slice.h"
#include "engine/gomoku/opening/opening_rule.h"
#include "tests/analysis/fixture.h"
#include "tests/support/fake_clock.h"

#include <stdlib.h>
#include <string.h>

static OpeningAction decide(Fixture *f)
{
    Opening opening;
    ck_assert(opening_resume(&opening, &swap2_rule, gomoku_position(f->game), NULL));
    return opening_decide(&opening, gomoku_position(f->game), &f->searcher, &f->request);
}

START_TEST(the_better_colour_is_taken)
{
    static const struct {
        const char *stones;
        int count;
    } cases[] = {{"h8 a1 i9", 0}, {"a1 h8 o15", 1}, {"h8 a1 i9 o1 g9", 0}, {"a1 h8 o15 i9 a15", 1}};
    Fixture *f = fixture_gomoku(RULE_EXACT_FIVE, cases[_i].stones, 4000);
    OpeningAction choice = decide(f);
    ck_assert_int_eq(choice.count, cases[_i].count);
    fixture_play_quiet(f, choice.moves, choice.count);
    fixture_free(f);
}
END_TEST

START_TEST(offers_are_level_and_varied_and_some_are_answered_with_two_stones)
{
    enum { FEWEST = 3, MOST = 80 };
    OpeningAction offers[MOST];
    int extended = 0;
    int spare = 0; /* positive if the mean miss is under a third of the bound on each */
    for (int i = 0; i < FEWEST || (i < MOST && !extended); i++) {
        Fixture *f = fixture_gomoku(RULE_EXACT_FIVE, "", 40000);
        f->request.variety = (uint64_t)i + 1;
        offers[i] = decide(f);
        ck_assert_int_eq(offers[i].count, 3);
        ck_assert_int_lt(abs(offers[i].white_score), SCORE_SCALE);
        spare += SCORE_SCALE / 3 - abs(offers[i].white_score);
        for (int j = 0; j < i; j++)
            ck_assert(memcmp(offers[i].moves, offers[j].moves, sizeof offers[i].moves) != 0);
        fixture_play_quiet(f, offers[i].moves, 3);
        fixture_restart(f, 30000);
        OpeningAction answer = decide(f);
        fixture_play_quiet(f, answer.moves, answer.count);
        extended += answer.count == 2;
        fixture_free(f);
    }
    ck_assert_int_gt(extended, 0);
    ck_assert_int_gt(spare, 0);
}
END_TEST

static const char *const stages[] = {"", "a12 b12 d12", "h8 i9 c3 d4 m12"};

START_TEST(every_decision_is_legal_and_on_time_whenever_the_deadline_falls)
{
    enum { STEP_US = 100, READS_AFTER = 24 };
    Fixture *f = fixture_gomoku(RULE_RENJU, stages[_i], UNLIMITED);
    for (int reads = 0; reads < 120; reads += 1 + reads / 4) {
        FakeClock clock;
        deadline_start(&f->deadline, fake_clock(&clock, STEP_US),
                       (Budget){UNLIMITED, reads * STEP_US}, UNLIMITED);
        OpeningAction choice = decide(f);
        ck_assert_int_le(deadline_elapsed_us(&f->deadline), (reads + READS_AFTER) * STEP_US);
        ck_assert(_i == 0 ? choice.count == 3 : choice.count <= 3 - _i);
        fixture_play_quiet(f, choice.moves, choice.count);
        for (int i = 0; i < choice.count; i++)
            game_undo(f->game);
    }
    fixture_free(f);
}
END_TEST

static void stop_soon(void *context, const SearchReport *report)
{
    if (report->depth >= 2)
        deadline_stop(context);
}

START_TEST(a_stop_ends_an_unlimited_decision)
{
    Fixture *f = fixture_gomoku(RULE_FREESTYLE, stages[_i], UNLIMITED);
    f->request.on_report = stop_soon;
    f->request.context = &f->deadline;
    decide(f);
    ck_assert_int_lt(f->deadline.nodes, 5000);
    fixture_free(f);
}
END_TEST

START_TEST(a_slice_stops_with_the_whole_but_not_the_whole_with_it)
{
    Deadline whole, slice;
    deadline_start(&whole, (Clock){0}, BUDGET_UNLIMITED, 1000);
    slice_start(&slice, &whole, 30, UNLIMITED);
    ck_assert_int_eq(slice.node_limit, 300);
    deadline_stop(&slice);
    ck_assert(!slice_none_left(&whole));

    slice_start_afresh(&slice, &whole);
    Poller poller = poller_make(&slice);
    ck_assert(!poller_check(&poller));
    deadline_stop(&whole);
    ck_assert(poller_check(&poller));
}
END_TEST

SUITE(swap2)
{
    tcase_add_loop_test(tests, the_better_colour_is_taken, 0, 4);
    tcase_add_test(tests, offers_are_level_and_varied_and_some_are_answered_with_two_stones);
    tcase_add_loop_test(tests, every_decision_is_legal_and_on_time_whenever_the_deadline_falls, 0,
                        COUNT_OF(stages));
    tcase_add_loop_test(tests, a_stop_ends_an_unlimited_decision, 0, COUNT_OF(stages));
    tcase_add_test(tests, a_slice_stops_with_the_whole_but_not_the_whole_with_it);
}
