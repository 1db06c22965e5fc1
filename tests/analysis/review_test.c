#include "engine/analysis/review.h"
#include "engine/gomoku/records/record_file.h"
#include "protocol/render/gomoku_review_sgf.h"
#include "tests/analysis/fixture.h"

static Review review;

START_TEST(marks_follow_the_win_rate_given_away)
{
    ck_assert_int_eq(review_mark(0, -50), MARK_NONE);
    ck_assert_int_eq(review_mark(0, -SCORE_SCALE), MARK_MISTAKE);
    ck_assert_int_eq(review_mark(0, score_loss_in(4)), MARK_BLUNDER);
    ck_assert_int_eq(review_mark(score_win_in(3), 0), MARK_MISSED_WIN);
    ck_assert_int_eq(review_mark(score_win_in(1), score_win_in(9)), MARK_NONE);
    ck_assert_int_eq(review_mark(score_loss_in(20), score_loss_in(2)), MARK_NONE);
}
END_TEST

/* White leaves a four unblocked, Black does not take the five, and White then makes its own. */
START_TEST(a_missed_win_is_found_and_the_game_is_kept)
{
    Fixture *f = fixture_gomoku(RULE_FREESTYLE, "h8 g8 i8 g9 j8 g10 k8 g11 a1 g12", 2000);
    Position before = *gomoku_position(f->game);
    ck_assert(review_game(f->game, &f->searcher, &f->request, &review));
    ck_assert_mem_eq(gomoku_position(f->game), &before, sizeof before);
    ck_assert_int_eq(f->game->outcome.result, RESULT_SECOND_WINS);
    ck_assert_int_eq(review.count, 10);
    ck_assert_int_ge(review.moves[7].mark, MARK_BLUNDER);
    ck_assert_int_eq(review.moves[7].best, named("l8"));
    ck_assert_int_eq(review.moves[8].mark, MARK_MISSED_WIN);
    ck_assert_int_eq(review.moves[8].best_score, score_win_in(1));
    ck_assert_int_eq(review.moves[8].played_score, score_loss_in(2));
    ck_assert_int_eq(review.moves[9].mark, MARK_NONE);
    ck_assert_double_eq(review_win_rate(&review, 8), 1);
    ck_assert_double_eq(review_win_rate(&review, 10), 0);
    fixture_free(f);
}
END_TEST

START_TEST(a_foul_loses_for_its_player)
{
    Fixture *f = fixture_gomoku(RULE_RENJU, "f8 a1 g8 a3 h9 a5 h10 o1 h8", 1000);
    ck_assert(review_game(f->game, &f->searcher, &f->request, &review));
    ck_assert_int_eq(review.moves[8].played_score, score_loss_in(1));
    ck_assert_int_ge(review.moves[8].mark, MARK_BLUNDER);
    fixture_free(f);
}
END_TEST

START_TEST(each_move_is_worth_its_best_reply_and_the_sgf_holds_the_lines)
{
    /* Whatever the network thinks, a13 throws away a win and lets White have one. */
    Fixture *f = fixture_gomoku(RULE_FREESTYLE, "h8 h4 i8 i4 j8 j4 a13 g4 k4 o15", 1000);
    ck_assert(review_game(f->game, &f->searcher, &f->request, &review));
    int marked = 0;
    for (const ReviewedMove *move = review.moves; move + 1 < review.moves + review.count; move++) {
        ck_assert_int_eq(move->played_score, score_delayed(-move[1].best_score, 1));
        ck_assert_int_ge(move->best_score, move->played_score);
        ck_assert_int_eq(move->best_line.moves[0], move->best);
        ck_assert_int_eq(move->refutation.moves[0], move[1].best);
        marked += move->mark != MARK_NONE;
    }
    Text sgf = {0};
    SavedGame saved = {0};
    Error error;
    gomoku_append_review_sgf(f->game, &review, &sgf);
    ck_assert(review_sgf_recognise(sgf.data, sgf.length));
    RecordChoice choice = record_choice_default();
    ck_assert(record_read(&sgf, choice, &saved, &error));
    ck_assert_mem_eq(gomoku_position(saved.game), gomoku_position(f->game), sizeof(Position));
    ck_assert_int_gt(marked, 0);
    ck_assert_int_gt(saved.variations, marked);
    for (choice.variation = saved.variations; choice.variation > 1; choice.variation--)
        ck_assert_msg(record_read(&sgf, choice, &saved, &error), "%s", error.message);
    saved_game_free(&saved);
    text_free(&sgf);
    fixture_free(f);
}
END_TEST

static void stop_midway(void *context, const SearchReport *report)
{
    if (report->done == 2)
        deadline_stop(context);
}

START_TEST(a_stopped_review_restores_the_game)
{
    Fixture *f = fixture_gomoku(RULE_FREESTYLE, "h8 i9 g9 i7", 500);
    f->request.on_report = stop_midway;
    f->request.context = &f->deadline;
    ck_assert(!review_game(f->game, &f->searcher, &f->request, &review));
    ck_assert_int_eq(f->game->move_count, 4);
    ck_assert_int_eq(f->game->moves[3], named("i7"));
    fixture_free(f);
}
END_TEST

SUITE(review)
{
    tcase_add_test(tests, marks_follow_the_win_rate_given_away);
    tcase_add_test(tests, a_missed_win_is_found_and_the_game_is_kept);
    tcase_add_test(tests, a_foul_loses_for_its_player);
    tcase_add_test(tests, each_move_is_worth_its_best_reply_and_the_sgf_holds_the_lines);
    tcase_add_test(tests, a_stopped_review_restores_the_game);
}
