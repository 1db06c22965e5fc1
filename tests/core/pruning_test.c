/* The search with its pruning on: each kind alone, and all together. */
#include "core/base/numbers.h"
#include "tests/core/toy_game.h"
#include "tests/support/suite.h"

#define RAZORING .razor_depth = 3 * PLY, .razor_margin = 20
#define REVERSE_FUTILITY .rfp_depth = 4 * PLY, .rfp_margin_per_ply = 10
#define MOVE_COUNT .move_count_base = 2, .move_count_root = TOY_ITEMS
#define POLICY .policy_prune_base = 4
#define LMR .lmr_percent = 50, .lmr_cutoffs = PLY, .lmr_pv_node = PLY
#define LMR_BY_NODE LMR, .lmr_threat = PLY, .lmr_per_ply = 8, .lmr_eval_percent = 50
#define SPREAD .spread_reduction = PLY
#define SHALLOW_TT .tt_high_margin = 5, .tt_low_margin = 5
#define IIR .iir_reduction = PLY

static const Tuning tunings[] = {
    {RAZORING},
    {REVERSE_FUTILITY},
    {MOVE_COUNT},
    {POLICY},
    {LMR},
    {LMR_BY_NODE},
    {IIR},
    {SPREAD},
    {SHALLOW_TT},
    {RAZORING, REVERSE_FUTILITY, MOVE_COUNT, POLICY, LMR_BY_NODE, IIR, SPREAD, SHALLOW_TT},
};

static Searcher searcher;
static Tuning usual;

static void set_up(void)
{
    usual = toy_tuning;
}

static void tear_down(void)
{
    toy_tuning = usual;
    searcher_free(&searcher);
}

static SearchReport search(const Toy *toy, Tuning tuning, int depth)
{
    static Deadline deadline;
    toy_tuning = tuning;
    deadline_start_for(&deadline, 0, 0);
    searcher_clear(&searcher);
    return toy_think(toy, &searcher,
                     &(SearchRequest){.deadline = &deadline, .analyse = true, .max_depth = depth});
}

START_TEST(pruning_changes_the_tree_but_proves_nothing_false)
{
    int changed = 0;
    int proved = 0;
    for (uint64_t seed = 1; seed <= 300; seed++) {
        Toy toy = toy_after(toy_after((Toy){.seed = seed}, 1), 2);
        int64_t plain_nodes = search(&toy, (Tuning){0}, 7).nodes;
        SearchReport report = search(&toy, tunings[_i], 7);
        changed += report.nodes != plain_nodes;
        if (report.best != MOVE_NONE && score_is_proved(report.score) &&
            toy_minimax(&toy, 0) != score_loss_in(0)) {
            Toy next = toy_after(toy, report.best);
            int truth =
                report.score > 0 ? -toy_minimax(&next, TOY_ITEMS) : toy_minimax(&toy, TOY_ITEMS);
            ck_assert(score_is_proved(truth) && (truth > 0) == (report.score > 0));
            proved++;
        }
        for (int i = 0; i < report.line->length; i++) {
            ck_assert(toy_is_legal(&toy, report.line->moves[i]));
            toy = toy_after(toy, report.line->moves[i]);
        }
    }
    ck_assert_int_gt(changed, 10);
    ck_assert_int_gt(proved, 10);
}
END_TEST

START_TEST(razoring_never_fails_high_on_the_evaluation)
{
    Toy toy = {.seed = 1};
    int eval = toy_minimax(&toy, 0);
    toy_tuning = (Tuning){RAZORING};
    table_begin_search(&searcher.table, 0);
    table_store(&searcher.table, toy_key(&toy),
                (TableEntry){eval - 500, eval, PLY, BOUND_UPPER, 0, 0});
    ck_assert_int_eq(toy_search_node(&toy, &searcher.table, eval - 100, 2 * PLY), eval - 500);
}
END_TEST

START_TEST(a_leaf_leaves_a_deep_entry_alone)
{
    Toy toy = {.seed = 1};
    int eval = toy_minimax(&toy, 0);
    for (int depth = 4 * PLY; depth <= 10 * PLY; depth++) {
        TableEntry entry = {eval - 50, eval, depth, BOUND_LOWER, 3, 0};
        table_begin_search(&searcher.table, 0);
        table_store(&searcher.table, toy_key(&toy), entry);
        ck_assert_int_lt(toy_search_node(&toy, &searcher.table, eval + 10, 0), eval + 10);
        ck_assert(table_probe(&searcher.table, toy_key(&toy), &entry));
        ck_assert(entry.depth == depth && entry.score == eval - 50 && entry.bound == BOUND_LOWER);
    }
}
END_TEST

START_TEST(a_shallow_entry_cuts_only_from_beyond_its_margin)
{
    Toy toy = {.seed = 1};
    toy_tuning = (Tuning){.tt_high_margin = 100, .tt_low_margin = 200};
    static const struct {
        int score;
        Bound bound;
        bool cuts;
    } cases[] = {{5200, BOUND_LOWER, true}, {5199, BOUND_LOWER, false}, {5200, BOUND_UPPER, false},
                 {4599, BOUND_UPPER, true}, {4600, BOUND_UPPER, false}, {4599, BOUND_LOWER, false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        table_clear(&searcher.table);
        table_begin_search(&searcher.table, 0);
        table_store(&searcher.table, toy_key(&toy),
                    (TableEntry){cases[i].score, SCORE_NONE, PLY, cases[i].bound, 0, 0});
        ck_assert_int_eq(toy_search_node(&toy, &searcher.table, 5000, 3 * PLY) == cases[i].score,
                         cases[i].cuts);
    }
}
END_TEST

START_TEST(an_entry_keeps_its_move_and_spread_but_no_huge_evaluation)
{
    TableEntry entry = {10, -8191, PLY, BOUND_LOWER, 3, SPREAD_MAX};
    table_begin_search(&searcher.table, 0);
    table_store(&searcher.table, 1, entry);
    ck_assert(table_probe(&searcher.table, 1, &entry) && entry.eval == -8191);
    table_store(&searcher.table, 1, (TableEntry){5, 8192, 2 * PLY, BOUND_UPPER, 0, 1});
    ck_assert(table_probe(&searcher.table, 1, &entry));
    ck_assert(entry.score == 5 && entry.eval == SCORE_NONE);
    ck_assert(entry.tt_move == 3 && entry.spread == SPREAD_MAX);
}
END_TEST

SUITE(pruning)
{
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_loop_test(tests, pruning_changes_the_tree_but_proves_nothing_false, 0,
                        COUNT_OF(tunings));
    tcase_add_test(tests, razoring_never_fails_high_on_the_evaluation);
    tcase_add_test(tests, a_leaf_leaves_a_deep_entry_alone);
    tcase_add_test(tests, a_shallow_entry_cuts_only_from_beyond_its_margin);
    tcase_add_test(tests, an_entry_keeps_its_move_and_spread_but_no_huge_evaluation);
}
