/* Self-play, its records and its openings. */
#include "core/base/memory.h"
#include "core/files/write.h"
#include "engine/games.h"
#include "engine/gomoku/gomoku.h"
#include "tests/learning/scratch.h"
#include "tournaments/openings/opening.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { GAMES = 10 };

static ScoredGame scored;

static SelfplayProgress run(Selfplay selfplay)
{
    SelfplayProgress progress;
    Error error;
    ck_assert_msg(selfplay_run(&selfplay, &progress, &error), "%s", error.message);
    return progress;
}

START_TEST(the_seed_alone_decides_the_file)
{
    Selfplay many = scratch_selfplay("many", GAMES);
    Selfplay other = scratch_selfplay("other", GAMES);
    many.threads = 3;
    other.recipe.seed++;
    run(scratch_selfplay("one", GAMES));
    run(many);
    run(other);
    ck_assert(scratch_same("one", "many"));
    ck_assert(!scratch_same("one", "other"));
}
END_TEST

START_TEST(records_replay_to_their_results)
{
    Selfplay selfplay = scratch_selfplay("games", GAMES);
    selfplay.recipe.play_out = selfplay.recipe.varied_starts = true;
    int64_t positions = run(selfplay).positions;
    FILE *file = fopen("games", "rb");
    int games = 0;
    for (; scored_game_read(file, &scored, NULL) == RECORD_READ; games++) {
        Game *game = game_create(&gomoku_kind, scored.setup, "", NULL);
        for (int i = 0; i < scored.count; i++) {
            ck_assert_int_eq(game->outcome.result, RESULT_PLAYING);
            game_play(game, scored.moves[i].point);
            positions -= scored.moves[i].score != SCORE_NONE;
        }
        ck_assert_int_eq(scored.result, game->outcome.result ? game->outcome.result : RESULT_DRAW);
        memory_free(game);
    }
    ck_assert(games == GAMES && positions == 0);
    fclose(file);
}
END_TEST

START_TEST(only_a_quiet_game_is_drawn_early)
{
    run(scratch_selfplay("games", 200));
    FILE *file = fopen("games", "rb");
    int early = 0;
    while (scored_game_read(file, &scored, NULL) == RECORD_READ) {
        if (scored.result != RESULT_DRAW || scored.count >= 70)
            continue;
        early++;
        ck_assert_int_ge(scored.count, 44);
        for (int i = scored.count - 10; i < scored.count; i++)
            ck_assert(scored.moves[i].score == SCORE_NONE || abs(scored.moves[i].score) <= 40);
    }
    ck_assert_int_gt(early, 0);
    fclose(file);
}
END_TEST

START_TEST(a_torn_file_resumes_to_the_same_bytes)
{
    run(scratch_selfplay("whole", 3));
    Text bytes = scratch_read("whole");
    size_t length = bytes.length;
    for (size_t cut = 1; cut < length; cut += 1 + length / 12) {
        bytes.length = cut;
        ck_assert(file_write("torn", &bytes, NULL));
        ck_assert_int_lt(run(scratch_selfplay("torn", 3)).resumed, 3);
        ck_assert(scratch_same("whole", "torn"));
    }
    text_free(&bytes);
}
END_TEST

START_TEST(joined_shards_hold_the_whole_run)
{
    Selfplay shard = scratch_selfplay("games", GAMES);
    ck_assert(shard_parse("1/2", &shard.shard, NULL));
    ck_assert_int_eq(run(shard).games, GAMES / 2);
    ck_assert(shard_parse("2/2", &shard.shard, NULL));
    ck_assert_int_eq(run(shard).resumed, 0);
    ck_assert_int_eq(run(scratch_selfplay("games", GAMES)).resumed, GAMES);
}
END_TEST

START_TEST(any_damaged_byte_is_refused_and_the_file_kept)
{
    Selfplay selfplay = scratch_selfplay("games", 1);
    run(selfplay);
    Text bytes = scratch_read("games");
    for (size_t i = 0; i < bytes.length; i++) {
        SelfplayProgress progress;
        Error error;
        bytes.data[i] ^= 4;
        ck_assert(file_write("games", &bytes, NULL) && file_write("copy", &bytes, NULL));
        ck_assert(!selfplay_run(&selfplay, &progress, &error));
        ck_assert_ptr_nonnull(strstr(error.message, "games: at byte 0"));
        ck_assert(scratch_same("games", "copy"));
        bytes.data[i] ^= 4;
    }
    text_free(&bytes);
}
END_TEST

/* As version 1 wrote it. Every later release must read this. */
START_TEST(a_version_1_record_reads)
{
    char record[] = "\xf5\x47\x01\x04\x0f\x0f\x03\x02\x00\x09\x00\x00\x00\x00\x00\x00\x00\xc4\x87"
                    "\x07\x00\x83\x08\x06\xdd\xff\x05\x63\x0c\x6f";
    FILE *file = fmemopen(record, sizeof record - 1, "rb");
    ck_assert_int_eq(scored_game_read(file, &scored, NULL), RECORD_READ);
    ck_assert(scored.id == 9 && scored.result == RESULT_DRAW && scored.count == 2);
    ck_assert(scored.setup.rule == RULE_RENJU && scored.setup.width == 15);
    ck_assert(scored.moves[0].random && scored.moves[0].score == SCORE_NONE);
    ck_assert(scored.moves[1].point == point_at(8, 6) && scored.moves[1].score == -35);
    fclose(file);
}
END_TEST

START_TEST(openings_are_balanced_by_a_longer_search)
{
    enum { OPENINGS = 8 };
    Searcher searcher = {0};
    int total = 0;
    for (uint64_t seed = 0; seed < OPENINGS; seed++) {
        Game *game = game_create(&gomoku_kind, selfplay_league((int64_t)seed), "", NULL);
        ck_assert(
            opening_search(game, seed, (OpeningStandard){.nodes = 1000, .margin = 60}, &searcher));
        ck_assert_int_ge(game->move_count, 2);
        Deadline deadline;
        deadline_start(&deadline, (Clock){0}, BUDGET_UNLIMITED, 8000);
        total +=
            abs(gomoku_kind.think(game, &searcher, &(SearchRequest){.deadline = &deadline}).score);
        memory_free(game);
    }
    ck_assert_int_lt(total / OPENINGS, 120);
    searcher_free(&searcher);
}
END_TEST

START_TEST(deep_moves_and_their_rivals_come_back_from_a_record)
{
    static ScoredGame read;
    Searcher searcher = {0};
    SelfplayRecipe recipe = {
        .all_rules = true, .nodes = 30, .deep_percent = 30, .deep_nodes = 300, .deep_lines = 4};
    selfplay_game(&recipe, 0, &searcher, &scored);
    Text bytes = {0};
    scored_game_encode(&scored, &bytes);
    FILE *file = fmemopen(bytes.data, bytes.length, "rb");
    ck_assert_int_eq(scored_game_read(file, &read, NULL), RECORD_READ);
    ck_assert_int_eq(read.count, scored.count);
    int rivals = 0;
    for (int i = 0; i < read.count; i++) {
        const ScoredMove *a = &read.moves[i];
        const ScoredMove *b = &scored.moves[i];
        ck_assert(a->point == b->point && a->score == b->score && a->deep == b->deep);
        ck_assert(a->rival_count == b->rival_count &&
                  memcmp(a->rivals, b->rivals, sizeof a->rivals) == 0);
        rivals += a->rival_count;
    }
    ck_assert_int_gt(rivals, 0);
    fclose(file);
    text_free(&bytes);
    searcher_free(&searcher);
}
END_TEST

START_TEST(a_game_ends_early_only_for_the_side_that_leads)
{
    Searcher searcher = {0};
    SelfplayRecipe recipe = scratch_selfplay("", 0).recipe;
    int early = 0;
    for (int number = 0; number < GAMES; number++) {
        selfplay_game(&recipe, number, &searcher, &scored);
        int last = scored.moves[scored.count - 1].score;
        if (scored.result != RESULT_DRAW)
            ck_assert_int_eq(scored.result, result_won_by((scored.count + (last > 0)) % 2));
        early += scored.result != RESULT_DRAW && last < 0;
    }
    ck_assert(early > 0 && early < GAMES);
    searcher_free(&searcher);
}
END_TEST

SUITE(selfplay_threads)
{
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    tcase_add_test(tests, the_seed_alone_decides_the_file);
    tcase_add_test(tests, records_replay_to_their_results);
    tcase_add_test(tests, only_a_quiet_game_is_drawn_early);
    tcase_add_test(tests, a_torn_file_resumes_to_the_same_bytes);
    tcase_add_test(tests, joined_shards_hold_the_whole_run);
    tcase_add_test(tests, any_damaged_byte_is_refused_and_the_file_kept);
    tcase_add_test(tests, a_version_1_record_reads);
    tcase_add_test(tests, openings_are_balanced_by_a_longer_search);
    tcase_add_test(tests, deep_moves_and_their_rivals_come_back_from_a_record);
    tcase_add_test(tests, a_game_ends_early_only_for_the_side_that_leads);
}
