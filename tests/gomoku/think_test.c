/* Whole searches: cut off anywhere, repeated, and on every board. */
#include "core/base/memory.h"
#include "engine/gomoku/gomoku.h"
#include "engine/gomoku/search/tuning.h"
#include "tests/gomoku/positions.h"
#include "tests/support/fake_clock.h"

static Searcher searcher;

static bool is_legal(const Position *position, Move move)
{
    return move < POINT_COUNT && position->cells[move] == EMPTY &&
           !ruling_is_foul(referee_judge(position, (Point)move, position->mover));
}

/* Each side has fours to play, so the presearch has work to do. */
static const char middlegame[] = "h8g8i8a1j8a2o1a3n14f10";

static void note_phase(void *context, const SearchReport *report)
{
    *(unsigned *)context |= 1U << report->phase;
}

START_TEST(expiry_at_each_poll_leaves_a_legal_move)
{
    Position position = position_after(all_rules[_i / 2], middlegame);
    unsigned phases = 0;
    int depth = 0;
    for (int64_t polls = 0; polls < 60; polls++) {
        FakeClock fake;
        Deadline deadline;
        deadline_start(&deadline, fake_clock(&fake, 1), (Budget){UNLIMITED, polls}, UNLIMITED);
        SearchRequest request = {.deadline = &deadline,
                                 .method = _i % 2 ? METHOD_MCTS : METHOD_ALPHABETA,
                                 .analyse = true,
                                 .on_report = note_phase,
                                 .context = &phases};
        searcher_clear(&searcher);
        SearchReport report = gomoku_think(&position, &searcher, &request);
        ck_assert(is_legal(&position, report.best));
        ck_assert_int_le(report.nodes, (polls + 1) * POLL_INTERVAL);
        ck_assert_int_le(report.elapsed_us, polls + 10);
        depth = report.depth;
    }
    ck_assert(phases >> PHASE_PRESEARCH & 1);
    ck_assert_int_gt(depth, 1);
    searcher_free(&searcher);
}
END_TEST

START_TEST(expiry_at_each_node_leaves_a_legal_move)
{
    Position position = position_after(all_rules[_i], middlegame);
    for (int64_t nodes = 1; nodes < 300; nodes++) {
        searcher_clear(&searcher);
        SearchReport report = search_nodes(&position, &searcher, nodes, 0);
        ck_assert(is_legal(&position, report.best));
        ck_assert_int_le(report.nodes, nodes + 2); /* a four and its block go together */
    }
    searcher_free(&searcher);
}
END_TEST

START_TEST(an_open_four_is_made_with_no_time)
{
    Position position = position_after(all_rules[_i], "h8a1i8a3j8a15");
    Move best = search_nodes(&position, &searcher, 0, 0).best;
    ck_assert(best == (Move)named_point("g8") || best == (Move)named_point("k8"));
    searcher_free(&searcher);
}
END_TEST

START_TEST(a_win_is_not_announced_with_a_move_that_misses_it)
{
    Position position = position_after(RULE_FREESTYLE, "e8d8f8a1g8a3h8a5");
    Move allowed[] = {(Move)named_point("o15"), (Move)named_point("o1")};
    Deadline deadline;
    deadline_start(&deadline, (Clock){0}, BUDGET_UNLIMITED, 0);
    SearchRequest request = {.deadline = &deadline, .allowed = allowed, .allowed_count = 1 + _i};
    ck_assert(!score_is_win(gomoku_think(&position, &searcher, &request).score));
    searcher_free(&searcher);
}
END_TEST

static void note_first_proof(void *context, const SearchReport *report)
{
    int64_t *nodes = context;
    if (*nodes == 0 && score_is_win(report->score))
        *nodes = report->nodes;
}

START_TEST(a_win_that_was_hard_to_prove_is_played_at_once)
{
    Position position = position_after(RULE_FREESTYLE, "g9h8i10k5");
    int64_t proved_at = 0;
    Deadline deadline;
    deadline_start_for(&deadline, 0, 5000000);
    SearchRequest request = {
        .deadline = &deadline, .on_report = note_first_proof, .context = &proved_at};
    SearchReport report = gomoku_think(&position, &searcher, &request);
    ck_assert_int_gt(proved_at, 10000);
    ck_assert_int_eq(report.nodes, proved_at);
    searcher_free(&searcher);
}
END_TEST

START_TEST(a_clock_is_shared_among_the_moves_before_the_managers_draw)
{
    /* Of 49 points, 24 are played before it. A few moves are planned for even after it. */
    Game *game = gomoku_kind.create((GameSetup){RULE_FREESTYLE, 7, 7}, NULL);
    for (int stones = 0; stones < 14; stones++) {
        ck_assert_int_eq(gomoku_kind.moves_to_plan(game), stones < 8 ? (25 - stones) / 2 : 8);
        game_play(game, (Move)point_at(stones % 7, stones / 7));
    }
    memory_free(game);
}
END_TEST

START_TEST(a_cleared_searcher_repeats_itself)
{
    Position position = position_after(RULE_RENJU, "h8h9j10g9i9g7");
    Position other = position_after(RULE_RENJU, "h8h9j10g9");
    SearchReport first = search_nodes(&position, &searcher, 20000, _i);
    search_nodes(&other, &searcher, 60000, _i);
    searcher_clear(&searcher);
    SearchReport again = search_nodes(&position, &searcher, 20000, _i);
    ck_assert(first.best == again.best && first.score == again.score && first.depth == again.depth);

    /* Another evaluation must not read this one's scores. */
    SearchReport switched = search_nodes(&position, &searcher, 20000, _i + 1);
    searcher_free(&searcher);
    ck_assert_int_eq(search_nodes(&position, &searcher, 20000, _i + 1).score, switched.score);
    searcher_free(&searcher);
}
END_TEST

typedef struct {
    Move equals[MAX_STONES];
    int count;
} Equals;

static void note_equals(void *context, const SearchReport *report)
{
    Equals *last = context;
    if (report->phase != PHASE_SEARCH)
        return;
    last->count = 0;
    for (int i = 0; i < report->line_count; i++)
        if (report->moves[i].score >= report->score - gomoku_tuning.variety_margin)
            last->equals[last->count++] = report->moves[i].move;
}

static Move varied_move(int64_t nodes, uint64_t seed, Equals *last)
{
    Position position = position_after(RULE_FREESTYLE, "h8i9g9i7i8");
    Deadline deadline;
    deadline_start(&deadline, (Clock){0}, BUDGET_UNLIMITED, nodes);
    SearchRequest request = {
        .deadline = &deadline, .variety = seed, .on_report = note_equals, .context = last};
    searcher_clear(&searcher);
    return gomoku_think(&position, &searcher, &request).best;
}

/* A move that has since become the best is played instead, whatever the seed. */
START_TEST(variety_chooses_among_the_last_finished_depths_equals)
{
    Equals last = {0};
    for (int64_t nodes = 1000; nodes < 4000; nodes += 150) {
        Move move = varied_move(nodes, (uint64_t)nodes, &last);
        bool equal = false;
        for (int i = 0; i < last.count; i++)
            equal |= last.equals[i] == move;
        for (uint64_t seed = 1; !equal && seed <= 6; seed++)
            ck_assert_int_eq(varied_move(nodes, seed, &last), move);
    }
    searcher_free(&searcher);
}
END_TEST

START_TEST(plays_legal_games_on_any_board)
{
    Random random = {400 + (uint64_t)_i};
    for (int game = 0; game < 8; game++) {
        Position position = random_board(&random, all_rules[_i] | RULE_CONTINUOUS * (game % 2));
        for (int move = 0; move < 60 && position_count(&position, EMPTY) > 3; move++) {
            Point point = (Point)search_nodes(&position, &searcher, 150, game / 2).best;
            ck_assert(is_legal(&position, (Move)point));
            if (referee_wins(&position, point, position.mover))
                break;
            position_play(&position, point);
        }
    }
    searcher_free(&searcher);
}
END_TEST

/* The winner must keep its win and finish, against a longer search. */
START_TEST(an_announced_win_is_won)
{
    Random random = {500 + (uint64_t)_i};
    Searcher defender = {0};
    int announced = 0;
    for (int i = 0; i < 60; i++) {
        Position position = random_position(&random, all_rules[_i], 8 + random_below(&random, 10));
        SearchReport report = search_nodes(&position, &searcher, 1500, i / 30);
        if (!score_is_win(report.score))
            continue;
        announced++;
        while (!referee_wins(&position, (Point)report.best, position.mover)) {
            position_play(&position, (Point)report.best);
            Point answer = (Point)search_nodes(&position, &defender, 5000, 0).best;
            ck_assert(!referee_wins(&position, answer, position.mover));
            position_play(&position, answer);
            report = search_nodes(&position, &searcher, 200000, i / 30);
            ck_assert_msg(score_is_win(report.score) || report.move_count == 1, "position %d", i);
        }
    }
    ck_assert_int_gt(announced, 5);
    searcher_free(&searcher);
    searcher_free(&defender);
}
END_TEST

START_TEST(variety_varies_with_either_searcher)
{
    /* Whether any move comes near the best depends on where the search stops. */
    static const int budgets[] = {300, 1000, 2000, 3000};
    Position position = position_after(RULE_FREESTYLE, "h8");
    Move moves[24];
    int changes = 0;
    for (int seed = 0; seed < COUNT_OF(moves); seed++) {
        int budget = seed % COUNT_OF(budgets);
        Deadline deadline;
        deadline_start_for(&deadline, 0, budgets[budget]);
        SearchRequest request = {.deadline = &deadline,
                                 .variety = (uint64_t)seed + 1,
                                 .method = _i ? METHOD_MCTS : METHOD_ALPHABETA};
        searcher_clear(&searcher);
        moves[seed] = gomoku_think(&position, &searcher, &request).best;
        changes += moves[seed] != moves[budget];
    }
    ck_assert_int_gt(changes, 1);
    searcher_free(&searcher);
}
END_TEST

SUITE(think)
{
    tcase_add_loop_test(tests, expiry_at_each_poll_leaves_a_legal_move, 0, 2 * RULE_COUNT);
    tcase_add_loop_test(tests, expiry_at_each_node_leaves_a_legal_move, 0, RULE_COUNT);
    tcase_add_loop_test(tests, an_open_four_is_made_with_no_time, 0, RULE_COUNT);
    tcase_add_loop_test(tests, a_win_is_not_announced_with_a_move_that_misses_it, 0, 2);
    tcase_add_test(tests, a_win_that_was_hard_to_prove_is_played_at_once);
    tcase_add_test(tests, a_clock_is_shared_among_the_moves_before_the_managers_draw);
    tcase_add_loop_test(tests, a_cleared_searcher_repeats_itself, 0, 2);
    tcase_add_test(tests, variety_chooses_among_the_last_finished_depths_equals);
    tcase_add_loop_test(tests, plays_legal_games_on_any_board, 0, RULE_COUNT);
    tcase_add_loop_test(tests, an_announced_win_is_won, 0, RULE_COUNT);
    tcase_add_loop_test(tests, variety_varies_with_either_searcher, 0, 2);
}
