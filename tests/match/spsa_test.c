#include "core/base/numbers.h"
#include "core/base/random.h"
#include "tests/support/suite.h"
#include "tournaments/tuning/spsa.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const Parameters three = {
    .list = {{"low", 20, 0, 200, 10}, {"high", 9, 0, 10, 1}, {"capped", 50, 0, 60, 5}}, .count = 3};
static const double ideals[] = {100, 4, 90};

/* Each value loses 2 Elo one step from its ideal, and more with the square. */
static double elo_of(const int *values)
{
    double elo = 0;
    for (int i = 0; i < three.count; i++)
        elo -= 2 * pow((values[i] - ideals[i]) / three.list[i].step, 2);
    return elo;
}

START_TEST(noisy_games_lead_to_the_ideal_within_the_ranges)
{
    Spsa spsa = {.parameters = &three, .rounds = 5000, .rate = 0.002, .seed = (uint64_t)_i};
    Random random = {100 + (uint64_t)_i};
    for (spsa_start(&spsa); spsa.round < spsa.rounds;) {
        int sides[2][MAX_PARAMETERS];
        spsa_trial(&spsa, sides);
        if (max_int(sides[0][2], sides[1][2]) > 60)
            ck_abort_msg("a trial left its range");
        double chance = 1 / (1 + pow(10, (elo_of(sides[1]) - elo_of(sides[0])) / 400));
        int lead = 0;
        for (int game = 0; game < 8; game++)
            lead += random_unit(&random) < chance ? 1 : -1;
        spsa_update(&spsa, lead);
    }
    ck_assert_double_eq_tol(spsa.values[0], 100, 15);
    ck_assert_double_eq_tol(spsa.values[1], 4, 1.5);
    ck_assert_double_eq_tol(spsa.values[2], 60, 2);
}
END_TEST

START_TEST(each_switch_is_measured_by_all_the_games)
{
    static const Parameters switches = {
        .list = {{"good", 0, 0, 1, 2}, {"idle", 0, 0, 1, 2}, {"bad", 1, 0, 1, 2}}, .count = 3};
    static const double worths[] = {30, 0, -15};
    Spsa spsa = {.parameters = &switches, .rounds = 2500, .seed = 1};
    Random random = {1};
    for (spsa_start(&spsa); spsa.round < spsa.rounds;) {
        int sides[2][MAX_PARAMETERS];
        spsa_trial(&spsa, sides);
        double elo = 0;
        for (int i = 0; i < switches.count; i++)
            elo += worths[i] * (sides[0][i] - sides[1][i]);
        int lead = 0;
        for (int game = 0; game < 8; game++)
            lead += random_unit(&random) < elo_to_score(elo) ? 1 : -1;
        spsa_update(&spsa, lead);
    }
    for (int i = 0; i < switches.count; i++) {
        Rating effect = spsa_effect(&spsa, i, 8);
        ck_assert_double_eq_tol(effect.elo, worths[i], 7);
        /* One even game's deviation is 347 Elo, and there are 20,000. */
        ck_assert_double_eq_tol(effect.high - effect.low, 2 * 1.96 * 347 / sqrt(20000), 0.5);
    }
}
END_TEST

static const struct {
    const char *file, *outcome;
} files[] = {
    {"a, 1, 0, 100\nb -2 -5 5 3", "a, 1, 0, 100\nb, -2, -5, 5, 3\n"},
    {"\xef\xbb\xbf# key\r\n\r\na;1;0;100;5 # c\r\n", "a, 1, 0, 100\n"},
    {"", "names no parameter"},
    {"\na, 1, 0", "line 2: expected a name"},
    {"a, 1, 0, 9, 1, 1", "line 1: expected a name"},
    {"a, 1.5, 0, 9", "'1.5' is not a whole number"},
    {"a, 10, 0, 9", "the start between them"},
    {"a, 1, 0, 9, 0", "the step must be"},
    {"a, 1, 0, 9\nA, 1, 0, 9", "A is named twice"},
};

START_TEST(a_file_is_read_or_its_fault_is_named)
{
    char path[] = "/tmp/parameters-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    fputs(files[_i].file, file);
    fclose(file);
    Parameters parameters;
    Spsa spsa = {.parameters = &parameters};
    Error error;
    Text text = {0};
    if (parameters_read(path, &parameters, &error)) {
        spsa_start(&spsa);
        parameters_write(&parameters, spsa.values, &text);
        ck_assert_str_eq(text_string(&text), files[_i].outcome);
    } else {
        ck_assert_msg(strstr(error.message, files[_i].outcome), "%s", error.message);
    }
    text_free(&text);
    unlink(path);
}
END_TEST

SUITE(spsa)
{
    tcase_add_loop_test(tests, noisy_games_lead_to_the_ideal_within_the_ranges, 0, 4);
    tcase_add_test(tests, each_switch_is_measured_by_all_the_games);
    tcase_add_loop_test(tests, a_file_is_read_or_its_fault_is_named, 0, COUNT_OF(files));
}
