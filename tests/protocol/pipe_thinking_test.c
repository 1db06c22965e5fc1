/* Input that arrives during a search, and what one search leaves for the next. A search here either
 * has a node limit or would last for hours, so no test depends on the machine's speed. */
#include "core/base/numbers.h"
#include "protocol/pipe/inbox.h"
#include "tests/protocol/dialogue.h"

#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static void begin_endless_search(Brain *brain, int threads)
{
    begin_gomoku(brain, 0);
    brain_send(brain, ENDLESS "INFO thread_num %d\n" OPEN_BOARD, threads);
    await_search(brain);
}

START_TEST(a_stop_brings_one_move)
{
    static const char *const stops[] = {"YXSTOP\nYXSTOP\n", "info TIMEOUT_TURN 0\r\n"};
    Brain brain;
    begin_endless_search(&brain, 1 + _i);
    expect_point(ask(&brain, stops[_i]));
    finish(&brain);
}
END_TEST

START_TEST(end_and_end_of_input_end_a_search)
{
    Brain brain;
    begin_endless_search(&brain, 1 + _i);
    if (_i == 0)
        brain_send(&brain, "END\n");
    else
        brain_close_input(&brain);
    expect_point(brain_reply(&brain));
    char *line = NULL;
    ck_assert_int_eq(process_read(&brain.process, UNLIMITED, &line), READ_CLOSED);
    ck_assert(brain_end(&brain));
}
END_TEST

START_TEST(commands_sent_during_a_search_wait_their_turn)
{
    Brain brain;
    begin_endless_search(&brain, 1);
    expect_point(ask(&brain, "YXSHOWFORBID\nRESTART\nYXSTOP\nINFO max_node 3000\n" OPEN_BOARD));
    ck_assert_str_eq(brain_reply(&brain), "FORBID .");
    ck_assert_str_eq(brain_reply(&brain), "OK");
    expect_point(brain_reply(&brain));
    ck_assert_double_ge(brain_figure(&brain, "nodes"), 3000); /* the stop was not meant for it */
    finish(&brain);
}
END_TEST

START_TEST(a_script_piped_whole_gets_every_reply)
{
    Brain brain;
    brain_start(&brain, PBRAIN);
    brain_send(&brain, "START 15\n" ENDLESS OPEN_BOARD OPEN_BOARD "TURN 0,0");
    brain_close_input(&brain);
    ck_assert_str_eq(brain_reply(&brain), "OK");
    for (int i = 0; i < 3; i++)
        expect_point(brain_reply(&brain));
    ck_assert_str_eq(brain_reply(&brain), NO_REPLY);
    ck_assert(brain_end(&brain));
}
END_TEST

START_TEST(a_flood_of_input_ends_the_search_and_loses_nothing)
{
    Brain brain;
    begin_endless_search(&brain, 1);
    for (int i = 0; i < 2 * INBOX_LIMIT_BYTES / 1000; i++)
        brain_send(&brain, "INFO folder %01000d\n", i);
    expect_point(brain_reply(&brain));
    finish(&brain);
}
END_TEST

START_TEST(a_manager_that_has_gone_ends_the_engine_quietly)
{
    Brain brain;
    begin_gomoku(&brain, 0);
    int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    ck_assert_int_ge(dup2(nothing, brain.process.output), 0);
    close(nothing);
    brain_send(&brain, ENDLESS OPEN_BOARD);
    ck_assert(brain_end(&brain));
}
END_TEST

START_TEST(no_command_is_dropped_just_after_a_move)
{
    Brain brain;
    begin_gomoku(&brain, 0);
    brain_send(&brain, "INFO timeout_turn 0\n");
    for (int i = 0; i < 1000; i++) {
        expect_point(ask(&brain, OPEN_BOARD));
        expect_point(ask(&brain, "TURN 14,0\n"));
    }
    finish(&brain);
}
END_TEST

typedef struct {
    char move[16];
    double nodes, depth, score;
} Answer;

static Answer ask_answer(Brain *brain, const char *lines)
{
    Answer answer;
    snprintf(answer.move, sizeof answer.move, "%s", ask(brain, lines));
    expect_point(answer.move);
    answer.nodes = brain_figure(brain, "nodes");
    answer.depth = brain_figure(brain, "depth");
    answer.score = brain_figure(brain, "score");
    return answer;
}

static bool is_same(Answer a, Answer b)
{
    return strcmp(a.move, b.move) == 0 && a.nodes == b.nodes && a.depth == b.depth &&
           a.score == b.score;
}

START_TEST(a_game_does_not_depend_on_earlier_ones)
{
    Brain brain;
    begin_gomoku(&brain, 0);
    brain_send(&brain, "INFO game_type 0\nINFO max_node 0\nINFO max_depth 5\n");
    Answer first = ask_answer(&brain, OPEN_BOARD);
    ck_assert_double_eq(first.depth, 5);
    ck_assert_str_eq(ask(&brain, "RESTART\n"), "OK");
    ck_assert(is_same(ask_answer(&brain, OPEN_BOARD), first));
    ck_assert_str_eq(ask(&brain, "START 15\n"), "OK");
    ck_assert(is_same(ask_answer(&brain, OPEN_BOARD), first));

    ck_assert_str_eq(ask(&brain, "yxshowinfo\nstart 15\n"), "OK"); /* which keeps the table */
    ck_assert_double_lt(ask_answer(&brain, OPEN_BOARD).nodes, first.nodes);
    finish(&brain);
}
END_TEST

START_TEST(an_undo_leads_to_the_same_answer)
{
    Brain brain;
    begin_gomoku(&brain, 0);
    Answer first = ask_answer(&brain, "YX" OPEN_BOARD "TURN 1,1\n");
    brain_send(&brain, "TAKEBACK %s\nTAKEBACK 1,1\nYXHASHCLEAR\n", first.move);
    ck_assert_str_eq(brain_reply(&brain), "OK");
    ck_assert_str_eq(brain_reply(&brain), "OK");
    ck_assert(is_same(ask_answer(&brain, "TURN 1,1\n"), first));
    finish(&brain);
}
END_TEST

START_TEST(openings_vary_against_a_person)
{
    Brain brain;
    begin_gomoku(&brain, 0);
    brain_send(&brain, "INFO game_type 0\n" ENDLESS "INFO max_depth 2\n");
    brain_send(&brain, "INFO evaluation handmade\n"); /* which scores mirror images alike */
    Answer first = ask_answer(&brain, "TURN 7,7\n");
    bool varied = false;
    for (int i = 0; i < 100 && !varied; i++) {
        ck_assert_str_eq(ask(&brain, "RESTART\n"), "OK");
        varied = strcmp(ask(&brain, "TURN 7,7\n"), first.move) != 0;
    }
    ck_assert(varied);
    finish(&brain);
}
END_TEST

START_TEST(the_last_message_gives_the_totals)
{
    Brain brain;
    begin_gomoku(&brain, 0);
    brain_send(&brain, "INFO searcher %s\n", _i ? "mcts" : "alphabeta");
    Answer answer = ask_answer(&brain, OPEN_BOARD);
    const char *totals = strstr(text_string(&brain.messages), "MESSAGE done ");
    ck_assert_ptr_nonnull(totals);
    ck_assert_str_eq(strchr(totals, '\n'), "\n");
    ck_assert_ptr_nonnull(strstr(totals, answer.move));
    ck_assert_double_ge(answer.nodes, 2000);
    ck_assert_double_le(brain_figure(&brain, "time"),
                        (double)(brain.reply_us - brain.sent_us) / 1000 + 0.1);
    finish(&brain);
}
END_TEST

static const struct {
    int rule;
    const char *moves, *right, *wrong;
} traps[] = {
    {0, "h8a1i8a2j8a3g12a4m3o15", "0,4", ""},   /* a five was left lying; a four still counts */
    {0, "h8a1i8a15j8", "6,7 10,7", ""},         /* an open three */
    {0, "c8a1d8a3e8a5g8a7h8a9", "5,7", ""},     /* six in a row wins here */
    {8, "c8a1d8a3e8a5g8a7h8a9", "5,7", ""},     /* and here */
    {10, "c8a1d8a3e8a5g8a7h8a9", "5,7", ""},    /* Piskvork's number for the same */
    {4, "c8a1d8a3e8a5g8a7h8a9", "", "5,7"},     /* but is a foul here */
    {4, "f8a1g8l12h6k11h7j10m13i9", "", "7,7"}, /* the only block is forbidden */
};

START_TEST(known_traps_are_avoided)
{
    Brain brain;
    begin_gomoku(&brain, 0);
    for (int i = 0; i < COUNT_OF(traps); i++) {
        brain_send(&brain, "INFO rule %d\n", traps[i].rule);
        const char *reply = ask_position(&brain, traps[i].moves);
        expect_point(reply);
        ck_assert_msg(!*traps[i].right || strstr(traps[i].right, reply), "%d: %s", i, reply);
        ck_assert_str_ne(reply, traps[i].wrong);
    }
    finish(&brain);
}
END_TEST

SUITE(pipe_thinking)
{
    tcase_add_loop_test(tests, a_stop_brings_one_move, 0, 2);
    tcase_add_loop_test(tests, end_and_end_of_input_end_a_search, 0, 2);
    tcase_add_test(tests, commands_sent_during_a_search_wait_their_turn);
    tcase_add_test(tests, a_script_piped_whole_gets_every_reply);
    tcase_add_test(tests, a_flood_of_input_ends_the_search_and_loses_nothing);
    tcase_add_test(tests, a_manager_that_has_gone_ends_the_engine_quietly);
    tcase_add_test(tests, no_command_is_dropped_just_after_a_move);
    tcase_add_test(tests, a_game_does_not_depend_on_earlier_ones);
    tcase_add_test(tests, an_undo_leads_to_the_same_answer);
    tcase_add_test(tests, openings_vary_against_a_person);
    tcase_add_loop_test(tests, the_last_message_gives_the_totals, 0, 2);
    tcase_add_test(tests, known_traps_are_avoided);
}
