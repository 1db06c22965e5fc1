/* How often the SPRT errs on simulated games, and how many games it takes. */
#include "protocol/options.h"
#include "tests/match/sprt_simulation.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    const Usage usage = {"bench_sprt", "the SPRT's error rates on simulated games",
                         "[OPTIONS] ELO0,ELO1", 1, 1};
    int trials = 2000;
    Contest contest = {.draws = 0.05, .opening_bias = 0.2};
    const Option options[] = {
        option_int("trials", "N", "tests for each true lead (default 2000)", &trials, 1, INT32_MAX),
        option_real("draws", "SHARE", "games drawn (default 0.05)", &contest.draws, 0, 1),
        option_real("bias", "SCORE", "what the opening gives one colour (default 0.2)",
                    &contest.opening_bias, 0, 1),
    };
    Operands operands = options_parse(usage, options, COUNT_OF(options), argc, argv);
    Sprt sprt;
    Error error;
    if (!sprt_parse(operands.values[0], &sprt, &error))
        usage_exit(usage.program, "%s", error.message);
    for (int true_hypothesis = 0; true_hypothesis < 2; true_hypothesis++) {
        contest.elo = true_hypothesis ? sprt.elo1 : sprt.elo0;
        SprtTrials all = simulate_sprt(&sprt, contest, trials);
        double wrong = true_hypothesis ? 1 - all.passed : all.passed;
        printf("true lead %g: wrong in %.1f%% +- %.1f%% of %d tests, after %.0f games on average\n",
               contest.elo, 100 * wrong, 196 * sqrt(wrong * (1 - wrong) / trials), trials,
               all.games);
    }
    return 0;
}
