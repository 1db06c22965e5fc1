/* The pool of sleeping threads, and their vote. */
#include "core/search/vote.h"
#include "tests/support/suite.h"

#include <sched.h>

enum { JOBS = 3 };

static atomic_int begun, ended;
static _Thread_local int jobs_of_this_thread;
static atomic_int first_jobs;

/* Ends only once all have begun, so each needs a thread of its own. */
static void meet(void *argument)
{
    first_jobs += jobs_of_this_thread++ == 0;
    begun++;
    while (begun < *(int *)argument)
        sched_yield();
    ended++;
}

START_TEST(the_same_threads_serve_every_round)
{
    Pool *pool = NULL;
    for (int total = JOBS; total <= 5 * JOBS; total += JOBS) {
        for (int i = 0; i < JOBS; i++)
            pool_offer(&pool, meet, &total);
        while (begun < total)
            sched_yield();
        pool_finish(pool);
        ck_assert_int_eq(ended, total);
    }
    pool_free(pool);
    ck_assert_int_eq(first_jobs, JOBS);
}
END_TEST

START_TEST(no_job_begins_after_the_finish)
{
    Pool *pool = NULL;
    int none = 0;
    int count = 0;
    for (int round = 0; round < 200; round++) {
        ck_assert_int_eq(begun, count);
        pool_offer(&pool, meet, &none);
        pool_finish(pool);
        count = ended;
    }
    pool_free(pool);
    ck_assert_int_eq(begun, count);
}
END_TEST

enum { VOTERS = 3, MOVES = 3, WIN = SCORE_WIN - 9 };

static const struct {
    struct {
        Move move;
        int score, depth;
    } threads[VOTERS];
    int winner;
    Move refuted; /* by the last thread */
} votes[] = {
    {{{1, 10, 9}, {1, 10, 9}, {1, 10, 9}}, 0, 0},
    {{{1, 10, 9}, {2, 10, 9}, {2, 10, 10}}, 2, 0},         /* the majority's deepest */
    {{{1, 10, 9}, {2, 10, 12}, {3, 0, 0}}, 1, 0},          /* depth */
    {{{1, 10, 9}, {2, 60, 9}, {3, 0, 0}}, 1, 0},           /* score */
    {{{1, 10, 9}, {2, 900, 0}, {2, 900, 0}}, 0, 0},        /* threads that never began */
    {{{1, 900, 20}, {1, 900, 20}, {3, WIN, 2}}, 2, 0},     /* a proof */
    {{{1, WIN, 20}, {2, WIN + 2, 5}, {1, WIN, 20}}, 1, 0}, /* the quickest */
    {{{1, -WIN, 9}, {2, 10, 5}, {2, 10, 5}}, 0, 0},        /* the leader has seen that all lose */
    {{{1, 50, 12}, {1, 50, 12}, {2, -300, 13}}, 2, 1},     /* a refutation */
    {{{1, 10, 9}, {2, 90, 12}, {1, 0, 5}}, 0, 2},
};

START_TEST(the_vote_is_won_by_the_best_informed)
{
    static Line lines[VOTERS][MOVES];
    RootMove moves[VOTERS][MOVES];
    Root roots[VOTERS];
    Root *all[VOTERS];
    for (int t = 0; t < VOTERS; t++) {
        int score = votes[_i].threads[t].score;
        int depth = votes[_i].threads[t].depth;
        for (int i = 0; i < MOVES; i++) {
            Move move = (votes[_i].threads[t].move + i - 1) % MOVES + 1;
            lines[t][i] = (Line){2, {move, 100 + t}};
            moves[t][i] =
                (RootMove){move, 0, score, i ? BOUND_UPPER : BOUND_EXACT, depth, 0, &lines[t][i]};
            if (t == VOTERS - 1 && move == votes[_i].refuted)
                moves[t][i].score = -WIN;
        }
        roots[t] = (Root){.moves = moves[t], .count = MOVES, .score = score, .depth = depth};
        all[t] = &roots[t];
    }
    vote_for_move(all, VOTERS);
    int winner = votes[_i].winner;
    ck_assert_uint_eq(moves[0][0].move, votes[_i].threads[winner].move);
    ck_assert_int_eq(roots[0].score, votes[_i].threads[winner].score);
    ck_assert_int_eq(roots[0].depth, votes[_i].threads[winner].depth);
    ck_assert_uint_eq(moves[0][0].line->moves[1], 100 + winner);
}
END_TEST

SUITE(pool_threads)
{
    tcase_add_test(tests, the_same_threads_serve_every_round);
    tcase_add_test(tests, no_job_begins_after_the_finish);
    tcase_add_loop_test(tests, the_vote_is_won_by_the_best_informed, 0,
                        sizeof votes / sizeof *votes);
}
