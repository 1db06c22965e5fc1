/* The teacher's search and games, with made-up judgements in place of a network. */
#include "tests/learning/scratch.h"
#include "tournaments/learning/teacher/bout.h"
#include "tournaments/learning/teacher/pupil.h"

#include <math.h>
#include <string.h>

enum { SIZE = 15, PLACES = SIZE * SIZE, GAMES = 40, ROOM = 2000, ROUNDS = 250 };

static Tree tree;
static VcfMemo memo;
static float policy[PLACES];

/* Black's stones and White's, by turns. */
static void set_up(const int *places, int count)
{
    Position position;
    ck_assert(position_init(&position, RULE_FREESTYLE, SIZE, SIZE, NULL));
    for (int i = 0; i < count; i++)
        position_play(&position, point_at(places[i] % SIZE, places[i] / SIZE));
    board_load(&tree.board, &position);
    tree_clear(&tree);
    vcf_memo_init(&memo);
}

/* The teacher likes three moves equally, and thinks that whoever holds the first is winning. */
static float search(const int liked[3], bool judges)
{
    Code codes[PLACES];
    float logits[PLACES] = {0};
    for (int i = 0; i < 3; i++)
        logits[liked[i]] = 12;
    Question question = {.codes = codes};
    while (tree_ask(&tree, 20, &memo, &question)) {
        Code holder = judges ? codes[liked[0]] & 3 : CODE_EMPTY;
        tree_answer(&tree, (Reply){holder == CODE_EMPTY   ? 0.5F
                                   : holder == CODE_BLACK ? 0.8F
                                                          : 0.2F,
                                   logits});
    }
    ck_assert_int_eq(tree.board.step_count, 0);
    return tree_improve(&tree, policy);
}

START_TEST(the_policy_moves_to_what_the_values_favour)
{
    set_up((int[]){112, 113}, 2);
    const int liked[] = {96, 97, 98};
    ck_assert_float_eq_tol(search(liked, true), 0.8F, 0.02F);
    ck_assert_float_gt(policy[liked[0]], 0.95F);
    ck_assert_float_eq(policy[0], 0);
}
END_TEST

START_TEST(moves_that_lose_to_tactics_are_unlearnt)
{
    /* Black has two open twos, which meet at 112. White must take that point. */
    set_up((int[]){109, 0, 111, 14, 142, 210, 157}, 7);
    const int liked[] = {112, 16, 28};
    ck_assert_float_eq_tol(search(liked, false), 0.5F, 0.05F);
    ck_assert_float_gt(policy[liked[0]], 0.95F);
}
END_TEST

START_TEST(a_search_ends_whatever_the_teacher_says)
{
    /* Most moves lose here, and a search that kept choosing a proved one would never end. */
    set_up((int[]){109, 2, 111, 14, 142, 210, 157}, 7);
    Code codes[PLACES];
    float logits[PLACES];
    for (int i = 0; i < PLACES; i++)
        logits[i] = NAN;
    Question question = {.codes = codes};
    while (tree_ask(&tree, 100, &memo, &question))
        tree_answer(&tree, (Reply){NAN, logits});
    ck_assert_int_eq(tree.board.step_count, 0);
}
END_TEST

typedef struct {
    Code codes[GAMES][PLACES], lesson_codes[ROOM][PLACES];
    float known[GAMES], logits[GAMES][PLACES], values[GAMES];
    float policies[ROOM][PLACES], targets[ROOM];
    int32_t wins[GAMES];
} Room;

static Room room;
static const Lessons lessons = {room.lesson_codes[0], room.policies[0], room.targets, ROOM};

static void check_lessons(int64_t count)
{
    for (int64_t i = 0; i < count; i++) {
        float total = 0;
        for (int place = 0; place < PLACES; place++) {
            Code code = room.lesson_codes[i][place];
            total += room.policies[i][place];
            if (room.policies[i][place] > 0 &&
                !((code >> AT_CHOICE & 1) && (code & 3) == CODE_EMPTY))
                ck_abort_msg("a move that is no choice has a share");
        }
        ck_assert(total == 0 || fabsf(total - 1) < 0.001F);
        ck_assert(room.targets[i] >= 0 && room.targets[i] <= 1);
    }
}

static int64_t run_course(int threads)
{
    const Round round = {room.codes[0], room.known, room.wins, room.logits[0], room.values, 4};
    Course *course = course_open(&(CourseSettings){"a.games", SIZE, GAMES, threads, 1}, NULL);
    int64_t total = course_read(course, 0, &lessons);
    ck_assert_int_gt(total, 0);
    check_lessons(total);
    ck_assert_int_eq(course_read(course, total, &lessons), 0);
    for (int i = 0; i < ROUNDS; i++) {
        int64_t count = course_step(course, &round, &lessons);
        check_lessons(count);
        total += count;
        for (int game = 0; game < GAMES; game++) {
            room.values[game] = 0.5F;
            for (int place = 0; place < PLACES; place++)
                room.logits[game][place] = (float)(room.codes[game][place] >> AT_OWN_THREAT & 15);
        }
    }
    course_close(course);
    return total;
}

START_TEST(a_course_gives_sound_lessons_whatever_the_threads)
{
    static Code alone[GAMES][PLACES];
    Error error;
    SelfplayProgress progress;
    Selfplay selfplay = scratch_selfplay("a.games", 5);
    ck_assert(selfplay_run(&selfplay, &progress, NULL));
    int64_t count = run_course(1);
    ck_assert_int_gt(count, progress.positions + GAMES);
    memcpy(alone, room.codes, sizeof alone);
    ck_assert_int_eq(run_course(3), count);
    ck_assert(memcmp(alone, room.codes, sizeof alone) == 0);

    ck_assert(!course_open(&(CourseSettings){"a.games", 10, 1, 1, 1}, &error));
    ck_assert_str_eq(error.message, "a.games has no game on a board of 10");
}
END_TEST

START_TEST(a_pupil_that_learns_nothing_is_the_same_network)
{
    Pupil pupil;
    Evaluator saved = {0};
    ck_assert(!pupil_open(&pupil, "handmade", NULL));
    ck_assert(pupil_open(&pupil, "network", NULL) && pupil_save(&pupil, "p.net", NULL));
    ck_assert(evaluator_load(&saved, "p.net", NULL));
    ck_assert_uint_eq(saved.checksum, evaluator_shipped().checksum);
    evaluator_free(&saved);
    pupil_close(&pupil);
}
END_TEST

SUITE(teacher)
{
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    tcase_add_test(tests, the_policy_moves_to_what_the_values_favour);
    tcase_add_test(tests, moves_that_lose_to_tactics_are_unlearnt);
    tcase_add_test(tests, a_search_ends_whatever_the_teacher_says);
    tcase_add_test(tests, a_course_gives_sound_lessons_whatever_the_threads);
    tcase_add_test(tests, a_pupil_that_learns_nothing_is_the_same_network);
}
