/* What version 1.0 stored. */
#include "tests/cli/shell.h"

#include <string.h>

#define TWO_ENGINES "fivefold match --engine pbrain-fivefold --engine pbrain-fivefold "

START_TEST(a_match_resumes_and_gains_checksums)
{
    const char *output = shell_expect(
        IN_SCRATCH
        "cp -r " VERSION1 "/match m && " TWO_ENGINES
        "--info max_node=60 --nodes 30 --games 4 --draw-after 30 --out m && cat m/match.json && "
        "head -n 2 m/games.jsonl | cmp - " VERSION1 "/match/games.jsonl",
        0, "resuming after 2 games");
    ck_assert(strstr(output, "4 games: ") && strstr(output, "\"pbrain-fivefold\":\t"));
    ck_assert(strstr(output, "warning: no checksums were kept for "));
}
END_TEST

START_TEST(a_report_gives_the_same_result)
{
    shell_run("for m in match swap2; do fivefold report --json " VERSION1 "/$m | tr -d ' \\t\\n' | "
              "sed 's/,\"dir\":\"\"//g' | { read -r now; "
              "test \"$now\" = \"$(tr -d ' \\t\\n' < " VERSION1
              "/$m/result.json)\"; } || exit 1; done",
              0);
}
END_TEST

START_TEST(a_proof_verifies)
{
    shell_expect("fivefold verify " VERSION1 "/proof.sgf", 0, "valid: Black");
}
END_TEST

START_TEST(a_checkpoint_resumes_with_its_weights)
{
    /* The figure is the one that version 1 gave for these weights. */
    shell_expect(IN_SCRATCH "gunzip < " VERSION1 "/n.checkpoint.gz > n.checkpoint && cp " VERSION1
                            "/001.games g && "
                            "! fivefold train --out n --epochs 1 --result 1 --held-out g g && "
                            "fivefold train --out n --epochs 0 --result 1 --held-out g g",
                 0, "held out: 56 positions, value error 0.24762,");
}
END_TEST

START_TEST(so_does_one_of_version_2)
{
    shell_expect(IN_SCRATCH "gunzip < " VERSION1
                            "/../version2/n.checkpoint.gz > n.checkpoint && cp " VERSION1
                            "/001.games g && "
                            "fivefold train --out n --epochs 0 --result 1 --held-out g g",
                 0, "value error 0.24921, policy loss 3.555, top move 19.1%, second tier 3.553");
}
END_TEST

START_TEST(a_generation_folder_goes_on)
{
    shell_expect(IN_SCRATCH "cp " VERSION1 "/001.* . && for n in 000 001 best; do cp " VERSION1
                            "/shipped.net $n.net; done && "
                            "fivefold generation --out . --games 1 --nodes 9 --deep 0 "
                            "--match-games 2 --match-nodes 1 && "
                            "cmp 000.net " VERSION1 "/shipped.net && test -s progress.html",
                 0, "Generation 2 is ");
}
END_TEST

START_TEST(so_does_one_that_stopped_in_training)
{
    /* Its checkpoint is of that version's default window and epochs. */
    shell_expect(IN_SCRATCH "cmake -E tar xf " VERSION1 "/unfinished.tar.xz && "
                            "fivefold generation --out . --games 2 --nodes 30 --match-games 2 "
                            "--match-nodes 1 && test ! -e 004.net.checkpoint",
                 0, "Generation 4 is ");
}
END_TEST

START_TEST(so_does_one_with_networks_of_version_2)
{
    shell_expect(IN_SCRATCH "old=" VERSION1 "/../version2/shipped.net && cp " VERSION1
                            "/001.* . && for n in 000 001 best; do cp $old $n.net; done && "
                            "fivefold generation --out . --games 1 --nodes 9 --deep 0 "
                            "--match-games 2 --match-nodes 1 && cmp 000.net $old",
                 0, "Generation 2 is ");
}
END_TEST

SUITE(version1)
{
    tcase_add_test(tests, a_match_resumes_and_gains_checksums);
    tcase_add_test(tests, a_report_gives_the_same_result);
    tcase_add_test(tests, a_proof_verifies);
    tcase_add_test(tests, a_checkpoint_resumes_with_its_weights);
    tcase_add_test(tests, so_does_one_of_version_2);
    tcase_add_test(tests, a_generation_folder_goes_on);
    tcase_add_test(tests, so_does_one_that_stopped_in_training);
    tcase_add_test(tests, so_does_one_with_networks_of_version_2);
}
