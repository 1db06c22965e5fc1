#include "tests/cli/shell.h"

/* The number of nodes is an INFO option like any other, and more is plainly better. */
#define NODES "echo 'max_node, 100, 1, 900, 90' > p && "
#define TUNE "fivefold tune --engine pbrain-fivefold --draw-after 60 --rate 0.1 p "

START_TEST(the_better_direction_is_found_and_drawn)
{
    shell_expect(IN_SCRATCH NODES TUNE "--games 40 --pairs 1 --out t > r && "
                                       "test $(cut -d, -f2 r) -gt 130 && grep 'against its lower: "
                                       "+' t/tune.html && cat t/tune.html",
                 0, "<h2>max_node</h2>");
}
END_TEST

START_TEST(a_resumed_run_ends_as_a_whole_one_does)
{
    shell_run(IN_SCRATCH NODES TUNE
              "--games 8 --pairs 1 --out t > whole && cp t/tune.json all && "
              "sed -i -E 's/(\"leads\":\\[[-0-9]+),.*\\]/\\1]/' t/tune.json && "
              "! cmp all t/tune.json && " TUNE
              "--games 8 --pairs 1 --concurrency 2 --out t | cmp - whole && cmp all t/tune.json",
              0);
}
END_TEST

START_TEST(another_run_leaves_the_folder_alone)
{
    shell_expect(IN_SCRATCH NODES TUNE
                 "--games 2 --pairs 1 --out t && cp t/tune.json kept && ! " TUNE
                 "--games 2 --pairs 1 --seed 2 --out t && cmp kept t/tune.json",
                 0, "differs in its settings");
}
END_TEST

START_TEST(a_game_lost_on_time_counts)
{
    shell_expect(IN_SCRATCH NODES
                 "echo 'while read -r c _; do case $c in START) echo OK;; BOARD*) sleep 0.05; echo "
                 "0,0;; END*) exit;; ABOUT*) echo;; esac; done' > slow && "
                 "fivefold tune --engine 'sh slow' --turn-ms 1 --tolerance-ms 0 --games 2 --pairs "
                 "1 --out t p && cat t/tune.json",
                 0, "\"leads\":[0]");
}
END_TEST

START_TEST(a_mistyped_name_stops_the_run)
{
    shell_expect(IN_SCRATCH "echo 'tune.razer, 3, 1, 9' > p && " TUNE "--nodes 9 --out t", 1,
#ifdef FIVEFOLD_TUNING
                 "no tuned number is called 'razer'"
#else
                 "this is no tuning build"
#endif
    );
}
END_TEST

#ifdef FIVEFOLD_TUNING
START_TEST(a_tuning_build_lists_its_numbers_and_heeds_them)
{
    shell_expect(
        IN_SCRATCH
        "play() { fivefold match --info \"$2\" --engine pbrain-fivefold --engine pbrain-fivefold "
        "--nodes 500 --games 2 --draw-after 30 --out $1 > /dev/null && "
        "grep -o '\"moves[^,]*' $1/games.jsonl > $1.moves; } && "
        "pbrain-fivefold --tunables > p && "
        "play a x=1 && play b \"$(sed -En 's/(tune.lmr_percent), ([0-9]+).*/\\1=\\2/p' p)\" && "
        "play c tune.lmr_percent=140 && cmp a.moves b.moves && ! cmp a.moves c.moves && " TUNE
        "--nodes 9 --games 2 --pairs 1 --out t",
        0, "\ntune.tiles.mcts.caution, ");
}
END_TEST
#endif

SUITE(tune)
{
    tcase_add_test(tests, the_better_direction_is_found_and_drawn);
    tcase_add_test(tests, a_resumed_run_ends_as_a_whole_one_does);
    tcase_add_test(tests, another_run_leaves_the_folder_alone);
    tcase_add_test(tests, a_game_lost_on_time_counts);
    tcase_add_test(tests, a_mistyped_name_stops_the_run);
#ifdef FIVEFOLD_TUNING
    tcase_add_test(tests, a_tuning_build_lists_its_numbers_and_heeds_them);
#endif
}
