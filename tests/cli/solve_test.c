#include "tests/cli/shell.h"

#define SOLVE "fivefold solve --time-ms 200000 "
#define DOUBLE_THREE "--black h6,h7,f8,g8 --side black"

START_TEST(results_are_win_none_or_unknown)
{
    shell_expect(SOLVE "h8a1i8a15j8o1", 0, "win: Black wins by continuous threats\nline: ");
    shell_expect(SOLVE "--vcf --json h8a1i8a2j8a3g12a4m3o15n2", 0,
                 "\"result\":\"win\",\"kind\":\"vcf\",\"attacker\":\"white\",");
    shell_expect(SOLVE "--json h8a1i8a2j8a3g12a4m3o15n2", 0, "\"line\":[\"a5\"]");
    shell_expect(SOLVE "--vcf --json h8g8i8a1j8o15", 0, "\"result\":\"none\"");
    shell_expect(SOLVE "--vcf " DOUBLE_THREE, 0, "none: Black has no win by continuous fours");
    shell_expect(SOLVE "--rule renju --black h6,h7,f8,g8,m13 --white j10,k11,l12", 0,
                 "line: i9\nBlack may not play the block");
    shell_expect("fivefold solve --time-ms 1 --json --rule renju h8i8h9h7i10g8j9", 0,
                 "\"limit\":\"time\"");
}
END_TEST

START_TEST(defences_are_listed)
{
    shell_expect(SOLVE "--defences h8a1i8a15j8", 0, "defences: g8 k8\n");
    shell_expect(SOLVE "--defences --vcf --json --black h8,i8,j8 --white a1,b1,c1 --side white", 0,
                 "\"defences\":[\"g8\",\"k8\"],\"delays\":[\"d1\",\"e1\"],\"undecided\":[]");
    shell_expect(SOLVE "--defences h8", 0, "none: Black does not threaten");
}
END_TEST

START_TEST(a_proof_verifies_only_under_its_own_rule)
{
    shell_expect(WITH_FILE(SOLVE "--proof $f " DOUBLE_THREE " && fivefold verify $f"), 0,
                 "valid: Black, to move, wins by continuous threats (freestyle, 15x15)");
    shell_expect("echo '(;AB[hf][hg][fh][gh]PL[B];B[hh])' | fivefold verify --rule renju -", 1,
                 "invalid: at the start: the attacker may not play h8");
}
END_TEST

START_TEST(mistakes_are_named)
{
    shell_expect(SOLVE "h8a1i8a2j8a3k8a4l8", 1, "the game is over");
    shell_expect(SOLVE "--rule renju h6a1h7a3f8a5g8a7h8", 1, "the game is over: double three");
    shell_expect(SOLVE, 2, "give a position");
    shell_expect(SOLVE "--game tiles --vcf ''", 2, "are for gomoku");
    shell_expect(SOLVE "--proof /no/such/folder/proof.sgf " DOUBLE_THREE, 1, "/no/such/folder");
    shell_expect("echo h8i9 | fivefold verify -", 1, "standard input: ");
}
END_TEST

START_TEST(a_proof_replaces_neither_a_link_nor_its_own_position)
{
    shell_expect(WITH_FILE("ln -s $f $f.link && " SOLVE "--proof $f.link " DOUBLE_THREE
                           " && rm $f.link && fivefold verify $f"),
                 0, "valid: Black");
    shell_expect(WITH_FILE("echo h8a1i8a15j8o1 >$f; " SOLVE "--proof $f $f; cat $f"), 0,
                 "--help'.\nh8a1i8a15j8o1\n");
}
END_TEST

SUITE(solve)
{
    tcase_add_test(tests, results_are_win_none_or_unknown);
    tcase_add_test(tests, defences_are_listed);
    tcase_add_test(tests, a_proof_verifies_only_under_its_own_rule);
    tcase_add_test(tests, mistakes_are_named);
    tcase_add_test(tests, a_proof_replaces_neither_a_link_nor_its_own_position);
}
