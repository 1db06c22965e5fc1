/* The order in which samples are shown, when few of them fit in memory. */
#include "core/base/random.h"
#include "core/files/write.h"
#include "tests/learning/scratch.h"
#include "tournaments/learning/training/stream.h"

enum { GAMES = 700, POOL = 300 };

/* Two files of short games, in which each position has a value of its own. */
static void write_games(void)
{
    static ScoredGame game = {.setup = {RULE_FREESTYLE, 9, 9}, .result = RESULT_DRAW, .count = 2};
    Text bytes[2] = {0};
    for (int number = 0; number < GAMES; number++) {
        for (int i = 0; i < game.count; i++)
            game.moves[i] = (ScoredMove){.point = (uint16_t)point_at(i, 4),
                                         .score = (int16_t)(2 * number + i - GAMES)};
        scored_game_encode(&game, &bytes[number % 3 == 0]);
    }
    ck_assert(file_write("a", &bytes[0], NULL) && file_write("b", &bytes[1], NULL));
    text_free(&bytes[0]);
    text_free(&bytes[1]);
}

static Stream open_stream(int64_t pool)
{
    static const char *const paths[] = {"a", "b"};
    Stream stream = {.paths = paths, .seed = 5, .pool_samples = pool};
    ck_assert(stream_open(&stream, 2, false, NULL));
    ck_assert_int_eq(stream.count, 2 * GAMES);
    return stream;
}

static uint64_t sample_number(Stream *stream, int64_t number)
{
    if (!stream_seek(stream, number, NULL))
        ck_abort_msg("sample %d", (int)number);
    const Sample *sample = samples_at(&stream->pool, stream_place(stream, number));
    return random_mix((uint64_t)(sample->value * 1e7F));
}

START_TEST(each_epoch_shows_each_sample_once_in_a_new_order)
{
    write_games();
    Stream whole = open_stream(UNLIMITED);
    Stream pooled = open_stream(POOL);
    Stream resumed = open_stream(POOL);
    uint64_t firsts[2] = {0};
    for (int epoch = 0; epoch < 2; epoch++) {
        uint64_t difference = 0;
        for (int64_t number = epoch * whole.count; number < (epoch + 1) * whole.count; number++) {
            difference += sample_number(&whole, number) - sample_number(&pooled, number);
            if (number % 350 == 0) {
                ck_assert_int_le(pooled.pool.count, 2 * POOL);
                ck_assert_uint_eq(sample_number(&resumed, number), sample_number(&pooled, number));
                firsts[epoch] += sample_number(&pooled, number);
            }
        }
        ck_assert_uint_eq(difference, 0);
    }
    ck_assert_uint_ne(firsts[0], firsts[1]);
    stream_free(&whole);
    stream_free(&pooled);
    stream_free(&resumed);
}
END_TEST

SUITE(stream)
{
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    tcase_add_test(tests, each_epoch_shows_each_sample_once_in_a_new_order);
}
