/* However a match is split, among shards or among threads, its result is the same. */
#include "tests/match/arena.h"

#include "tournaments/match/merge.h"

static const char OPENINGS[] = "a1\nb2\nc3\nd4\ne5\na2\nb3\nc4\nd5\na3\nb4\nc5\n";

static char *folders[] = {"shard-1", "shard-2", "shard-3"};

/* On so small a board, random play wins, draws and loses. */
static MatchSettings random_players(int games)
{
    MatchSettings settings = arena_settings("seed=1", "seed=2", games);
    settings.setup = (GameSetup){0, 7, 7};
    ck_assert(match_set_rules(&settings, "freestyle,renju,caro", NULL));
    return settings;
}

static void run_shards(MatchSettings settings, int count)
{
    for (int i = 0; i < count; i++) {
        settings.shard = (Shard){i + 1, count};
        memory_free(arena_run(&settings, OPENINGS, folders[i]));
    }
}

static void assert_splits_agree(const MatchSettings *settings, int shards, const MatchResult *whole)
{
    Error error = {0};
    run_shards(*settings, shards);
    Merge merge = {.folders = folders, .folder_count = shards, .out = "merged"};
    MatchResult *merged = match_merge(&merge, &error);
    ck_assert_msg(merged, "%s", error.message);
    assert_same_result(whole, merged);
    memory_free(merged);
    ck_assert_int_eq(count_in(contents_of("merged/report.html"), "<option"), whole->games);
    ck_assert_int_eq(count_in(contents_of("merged/games.jsonl"), "\n"), whole->games);

    MatchRun run = {.openings = "openings.txt", .concurrency = 3};
    MatchResult *threaded = match_run(settings, &run, &error);
    ck_assert_msg(threaded, "%s", error.message);
    assert_same_result(whole, threaded);
    memory_free(threaded);
}

START_TEST(a_round_robin_splits)
{
    MatchSettings settings = random_players(5);
    arena_add_mock(&settings, "seed=3");
    MatchResult *whole = arena_run(&settings, OPENINGS, NULL);
    ck_assert_int_eq(whole->games, 15);
    ck_assert(whole->results[RESULT_FIRST_WINS] && whole->results[RESULT_SECOND_WINS]);
    assert_splits_agree(&settings, 2, whole);
    memory_free(whole);
}

START_TEST(an_sprt_stops_at_the_same_pair)
{
    MatchSettings settings = arena_settings(_i ? "row=6" : "", _i ? "" : "row=6", 16);
    settings.has_sprt = sprt_parse("-100,100", &settings.sprt, NULL);
    MatchResult *whole = arena_run(&settings, OPENINGS, NULL);
    ck_assert_int_eq(whole->sprt.verdict, _i ? SPRT_ACCEPT_H1 : SPRT_ACCEPT_H0);
    ck_assert_int_lt(whole->games, 16);
    assert_splits_agree(&settings, 3, whole);
    memory_free(whole);
}

static void assert_merge_fails(char *first, char *second, const char *cause)
{
    char *both[] = {first, second};
    Error error = {0};
    ck_assert_ptr_null(match_merge(&(Merge){.folders = both, .folder_count = 2}, &error));
    ASSERT_HAS(error.message, cause);
}

START_TEST(only_one_of_each_shard_of_one_match_merges)
{
    MatchSettings settings = random_players(4);
    run_shards(settings, 3);
    assert_merge_fails(folders[0], folders[2], "missing shard 2/3");
    assert_merge_fails(folders[0], folders[0], "would count twice");
    assert_merge_fails(folders[0], "nowhere", "nowhere holds no match");
    settings.shard = (Shard){3, 3};
    settings.limits.depth = 2;
    memory_free(arena_run(&settings, OPENINGS, "other"));
    assert_merge_fails(folders[0], "other", "its --depth is 2, not 0");

    Merge merge = {.folders = folders + 1, .folder_count = 2, .partial = true};
    MatchResult *part = match_merge(&merge, NULL);
    ck_assert_int_eq(part->games, 2);
    ck_assert(!result_is_complete(part));
    memory_free(part);
}

START_TEST(shards_merge_while_only_some_are_lengthened)
{
    run_shards(random_players(4), 2);
    MatchSettings longer = random_players(8);
    longer.shard = (Shard){_i + 1, 2};
    memory_free(arena_run(&longer, OPENINGS, folders[_i]));
    Error error = {0};
    MatchResult *merged = match_merge(&(Merge){.folders = folders, .folder_count = 2}, &error);
    ck_assert_msg(merged, "%s", error.message);
    ck_assert_int_eq(merged->games, 6);
    ck_assert_int_eq(merged->settings.games, 8);
    ck_assert(!result_is_complete(merged));
    memory_free(merged);
}

START_TEST(a_shard_that_never_started_is_missing)
{
    MatchSettings settings = random_players(4);
    settings.shard = (Shard){2, 2};
    memory_free(arena_run(&settings, OPENINGS, folders[1]));
    settings.shard.index = 1;
    ck_assert(match_add_engine(&settings, "./absent", NULL));
    arena_refuse(&settings, OPENINGS, folders[0], "cannot run");
    assert_merge_fails(folders[0], folders[1], "missing shard 1/2");
    assert_merge_fails(folders[0], folders[0], "has not started its engines");
    Merge merge = {.folders = folders, .folder_count = 2, .partial = true};
    MatchResult *part = match_merge(&merge, NULL);
    ck_assert_int_eq(part->games, 2);
    memory_free(part);
}

SUITE(shards_and_threads)
{
    arena_use(tests);
    tcase_add_test(tests, a_round_robin_splits);
    tcase_add_loop_test(tests, an_sprt_stops_at_the_same_pair, 0, 2);
    tcase_add_test(tests, only_one_of_each_shard_of_one_match_merges);
    tcase_add_test(tests, a_shard_that_never_started_is_missing);
    tcase_add_loop_test(tests, shards_merge_while_only_some_are_lengthened, 0, 2);
}
