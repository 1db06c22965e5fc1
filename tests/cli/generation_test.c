/* Whole generations, end to end and tiny. */
#include "tests/cli/shell.h"

#include <string.h>

/* It does not train, so the network is unchanged and draws its match. */
#define TINY                                                                                       \
    "fivefold generation --games 6 --nodes 40 --deep-nodes 60 --epochs 0 --match-games 2 "         \
    "--match-nodes 10 "

START_TEST(a_generation_runs_and_the_next_follows)
{
    /* The folder's name needs quoting in an engine's command. */
    const char *output =
        shell_run(IN_SCRATCH TINY
                  "--epochs 1 --match-games 4 --out \"new/it's here\" && cd new && rm "
                  "it*/001.verdict && " TINY "--match-games 4 --out ./it*/ --count 2 && ls it* && "
                  "fivefold selfplay --out g --games 1 --nodes 9 --evaluation it*/best.net",
                  0);
    const char *first = strstr(output, "Generation 1 is rejected");
    ck_assert(first && strstr(first, "resuming after 4 games"));
    ck_assert(strstr(first + 1, "Generation 1 is ") && strstr(first, "Generation 2 is "));
    ck_assert(strstr(output, "002.games\n002.json\n002.match\n002.match20\n002.net\n002."
                             "verdict\nbest.net\nprogress.html\n"));
}
END_TEST

START_TEST(a_network_that_has_learnt_is_promoted_and_plays_the_next_games)
{
    const char *output = shell_run(
        IN_SCRATCH "mkdir g && fivefold selfplay --out g/001.games --games 2 --nodes 40 && "
                   "fivefold train --out g/000.net --epochs 0 g/001.games && "
                   "fivefold train --out g/001.net --epochs 0 --from network g/001.games && " TINY
                   "--out g --match-games 8 && cmp g/best.net g/001.net && "
                   "cp g/000.net g/002.net && " TINY "--out g --match-games 8 && "
                   "cmp g/best.net g/001.net && " TINY "--out g && cmp g/003.net g/001.net",
        0);
    ck_assert(strstr(output, "Generation 1 is promoted"));
    ck_assert(strstr(output, "Generation 2 is rejected"));
}
END_TEST

START_TEST(a_game_without_its_pair_promotes_nothing)
{
    const char *output = shell_run(IN_SCRATCH TINY "--out g --match-games 3 --count 3", 0);
    ck_assert(strstr(output, "Generation 3 is rejected") && !strstr(output, "promoted"));
}
END_TEST

START_TEST(a_failing_engine_gives_no_verdict)
{
    const char *output = shell_run(
        IN_SCRATCH "printf '#!/bin/sh\\n' > bad && chmod +x bad && ! " TINY
                   "--out g --engine bad && test ! -e g/001.verdict && " TINY "--out g && ls g",
        0);
    ck_assert(strstr(output, "no verdict, since an engine failed in 2 games"));
    ck_assert(strstr(output, "001.match\n001.match.old1\n001.match20\n001.net\n001.verdict\n"));
}
END_TEST

START_TEST(another_network_gets_another_match)
{
    const char *output =
        shell_run(IN_SCRATCH TINY "--out g && rm g/001.verdict g/001.net && " TINY
                                  "--out g --epochs 100 --rate 0.9 && ! cmp g/000.net g/001.net && "
                                  "rm g/001.verdict && mv g h && " TINY "--out h && ls h",
                  0);
    ck_assert(!strstr(output, "resuming"));
    ck_assert(strstr(output, "001.match\n001.match.old1\n001.match.old2\n"));
}
END_TEST

START_TEST(no_game_is_added_once_training_has_begun)
{
    shell_expect(IN_SCRATCH "mkdir g && fivefold selfplay --out a --games 2 --nodes 9 && "
                            "cp a g/001.games && touch g/001.net.checkpoint && ! " TINY
                            "--out g && cmp a g/001.games",
                 0, "this is not a checkpoint");
}
END_TEST

START_TEST(a_mistake_is_named)
{
    shell_expect(IN_SCRATCH TINY "--out g --engine .", 1, "cannot run .: it is not a file");
    shell_expect(IN_SCRATCH TINY "--out ''", 1, "the folder's name is empty");
    shell_expect(IN_SCRATCH "touch best.net && " TINY "--out .", 1, "best.net would be replaced");
    shell_expect(IN_SCRATCH "touch 001.net && " TINY "--out .", 1, "001.net: ");
}
END_TEST

/* Writes a launcher: sh run SHARDS_PLAYED SHARDS FOLDER COMMAND... */
#define WITH_LAUNCHER                                                                              \
    IN_SCRATCH "echo 'p=$1 n=$2 d=$3; shift 3; mkdir -p \"$d\"; for i in $(seq $p); "              \
               "do \"$@\" --shard $i/$n --out \"$d/$i\"; done' > run && "

START_TEST(shards_from_a_cluster_are_the_same_games)
{
    /* The shards that the first launch leaves overlap with those of the second. */
    shell_expect(WITH_LAUNCHER
                 "! " TINY "--out 'far away' --launch 'sh run 2 3 {shards}' && " TINY
                 "--out 'far away' --launch 'sh run 2 2 {shards}' && " TINY
                 "--out here && cmp far*/001.games here/001.games && test ! -e far*/001.shards",
                 0, "holds only 4 of 6 games");
}
END_TEST

START_TEST(a_cluster_finishes_the_games_that_were_begun_here)
{
    shell_expect(WITH_LAUNCHER TINY
                 "--out here && mkdir g && head -c 400 here/001.games > g/001.games && ! " TINY
                 "--out g --launch 'false {shards}' && " TINY
                 "--out g --launch 'sh run 1 1 {shards}' && "
                 "cmp g/001.games here/001.games && rm g/001.verdict g/001.net && " TINY
                 "--out g --launch 'false {shards}'",
                 0, "'false' failed");
}
END_TEST

START_TEST(games_of_other_settings_are_kept_but_do_not_count)
{
    shell_expect(WITH_LAUNCHER
                 "mkdir -p g/001.shards && fivefold selfplay --games 6 --nodes 9 --out other && "
                 "cp other g/001.shards/7 && ! " TINY "--out g --launch 'true {shards}' && " TINY
                 "--out g --launch 'sh run 1 1 {shards}' && " TINY "--out here && "
                 "test $(wc -c < g/001.games) = $(cat other here/001.games | wc -c)",
                 0, "holds only 0 of 6 games");
}
END_TEST

START_TEST(a_launcher_ends_with_the_run)
{
    const char *output =
        shell_expect(IN_SCRATCH "echo 'trap \"echo ended too; exit\" TERM; kill $PPID; "
                                "while sleep 0.01; do :; done' > run && " TINY
                                "--out g --launch 'sh run {shards}'",
                     1, "stopped: the same command goes on");
    ck_assert(strstr(output, "ended too"));
}
END_TEST

START_TEST(only_the_window_is_learnt_from)
{
    shell_expect(IN_SCRATCH TINY
                 "--out g && echo 'no games at all, but some words' > g/001.games && ! " TINY
                 "--out g --window 2 && " TINY "--out g --window 1",
                 0, "g/001.games: ");
}
END_TEST

START_TEST(no_generation_starts_after_the_hours)
{
    const char *output = shell_expect(IN_SCRATCH TINY "--out g --hours 1e-12 && " TINY
                                                      "--out g --hours 99 --count 2",
                                      0, "Generation 3 is ");
    ck_assert(!strstr(output, "Generation 4"));
}
END_TEST

START_TEST(zero_hours_set_no_limit)
{
    const char *output =
        shell_expect(IN_SCRATCH TINY "--out g --hours 0 --count 2", 0, "Generation 2 is ");
    ck_assert(!strstr(output, "Generation 3"));
}
END_TEST

START_TEST(both_boards_count_and_are_drawn)
{
    const char *output = shell_run(
        IN_SCRATCH TINY
        "--out g --match-games 4 > log && "
        "cat g/001.json g/001.match20/match.json | tr -d ' \\t\\n' && cat g/progress.html",
        0);
    ck_assert(strstr(output, "\"pairs\":[0,0,3,0,0],\"promoted\":false"));
    ck_assert(strstr(output, "\"size\":\"20x20\""));
    ck_assert(strstr(output, "Elo over the first network") && strstr(output, "<svg"));
}
END_TEST

SUITE(generation)
{
    tcase_add_test(tests, a_generation_runs_and_the_next_follows);
    tcase_add_test(tests, a_network_that_has_learnt_is_promoted_and_plays_the_next_games);
    tcase_add_test(tests, a_game_without_its_pair_promotes_nothing);
    tcase_add_test(tests, a_failing_engine_gives_no_verdict);
    tcase_add_test(tests, another_network_gets_another_match);
    tcase_add_test(tests, no_game_is_added_once_training_has_begun);
    tcase_add_test(tests, a_mistake_is_named);
    tcase_add_test(tests, shards_from_a_cluster_are_the_same_games);
    tcase_add_test(tests, a_cluster_finishes_the_games_that_were_begun_here);
    tcase_add_test(tests, games_of_other_settings_are_kept_but_do_not_count);
    tcase_add_test(tests, a_launcher_ends_with_the_run);
    tcase_add_test(tests, only_the_window_is_learnt_from);
    tcase_add_test(tests, no_generation_starts_after_the_hours);
    tcase_add_test(tests, zero_hours_set_no_limit);
    tcase_add_test(tests, both_boards_count_and_are_drawn);
}
