#include "tests/cli/shell.h"

#define TO(format) " | fivefold convert --to " format " -"
#define TREE "echo '(;RU[4];B[hh]C[x](;W[ii])(;W[jj]))'"

START_TEST(games_pass_through_every_format)
{
    const char *output = shell_run(
        "printf 'h8 i9\\n0,0, -1,1\\n'" TO("sgf") TO("psq") " 2>/dev/null" TO("sgf") TO("pos"), 0);
    ck_assert_str_eq(output, "h8i9\nh8g9\n");
    output = shell_run("echo h8i9" TO("psq") " --size 20", 0);
    ck_assert_str_eq(output, "Piskvorky 20x20, 11:11, 0\r\n8,8,0\r\n9,9,0\r\n0\r\n");
}
END_TEST

START_TEST(variations_are_noted_chosen_or_kept)
{
    shell_expect(TREE TO("pos"), 0, "note: standard input: variations left out: 1");
    ck_assert_str_eq(shell_run(TREE TO("pos") " --variation 2", 0), "h8j10\n");
    shell_expect(TREE TO("sgf") " --tree", 0, "RU[4];B[hh]C[x]\n(;W[ii])\n(;W[jj]))");
    shell_expect(TREE TO("sgf") " --rule standard --move 1", 0, "RU[1]\n;B[hh])");
}
END_TEST

START_TEST(a_bad_game_stops_all_output)
{
    ck_assert_str_eq(shell_run("printf 'h8i9\\nh8h8\\n'" TO("pos"), 1),
                     "fivefold convert: standard input: line 2, move 2: h8 is occupied\n");
    shell_expect("echo '(;AB[aa][bb]PL[B])'" TO("psq"), 1, "only SGF can hold them");
}
END_TEST

START_TEST(mistakes_are_named)
{
    shell_expect("fivefold convert x", 2, "--to is missing");
    shell_expect("fivefold convert --to lib x", 2, "use pos, psq or sgf");
    shell_expect("fivefold convert --to pos --tree x", 2, "--tree needs --to sgf");
    shell_expect("fivefold convert --to pos --charset nonsense x", 2, "no such character set");
    shell_expect("fivefold convert --to pos missing.psq", 1, "cannot read missing.psq");
    shell_expect("fivefold convert --to pos .", 1, "cannot read .");
    shell_expect("yes h8i9 2>/dev/null" TO("pos"), 1, "larger than the limit of 64 MB");
}
END_TEST

SUITE(convert)
{
    tcase_add_test(tests, games_pass_through_every_format);
    tcase_add_test(tests, variations_are_noted_chosen_or_kept);
    tcase_add_test(tests, a_bad_game_stops_all_output);
    tcase_add_test(tests, mistakes_are_named);
}
