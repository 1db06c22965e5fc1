#include "tournaments/tuning/spsa.h"

#include "core/base/random.h"

#include <math.h>

enum { FEWEST_ROUNDS = 20 }; /* for an interval from the normal distribution */

/* Spall's exponents, by which the steps and the gain shrink. */
static const double step_power = 0.101;
static const double gain_power = 0.602;
static const double settling_share = 0.1; /* of the run: keeps the first gains modest */

void spsa_start(Spsa *spsa)
{
    spsa->round = 0;
    spsa->squared_leads = 0;
    for (int i = 0; i < spsa->parameters->count; i++) {
        spsa->values[i] = spsa->parameters->list[i].start;
        spsa->leads[i] = 0;
    }
}

static Random random_for(const Spsa *spsa, int parameter)
{
    return (Random){
        random_mix(random_mix(spsa->seed) + (uint64_t)(spsa->round * MAX_PARAMETERS + parameter))};
}

/* This round's step over the last round's, with a random sign. */
static double stretch(const Spsa *spsa, Random *random)
{
    double size = pow((double)spsa->rounds / (double)(spsa->round + 1), step_power);
    return random_below(random, 2) ? size : -size;
}

void spsa_trial(const Spsa *spsa, int sides[2][MAX_PARAMETERS])
{
    for (int i = 0; i < spsa->parameters->count; i++) {
        const Parameter *parameter = &spsa->parameters->list[i];
        Random random = random_for(spsa, i);
        double step = parameter->step * stretch(spsa, &random);
        /* Rounding at random gives a fraction its due. */
        double value = spsa->values[i] + random_unit(&random);
        for (int side = 0; side < 2; side++)
            sides[side][i] = (int)fmin(
                fmax(floor(side ? value - step : value + step), parameter->low), parameter->high);
    }
}

void spsa_update(Spsa *spsa, int lead)
{
    double settling = settling_share * (double)spsa->rounds;
    double gain =
        spsa->rate *
        pow((settling + (double)spsa->rounds) / (settling + (double)spsa->round + 1), gain_power);
    for (int i = 0; i < spsa->parameters->count; i++) {
        const Parameter *parameter = &spsa->parameters->list[i];
        Random random = random_for(spsa, i);
        double size = stretch(spsa, &random);
        double value = spsa->values[i] + gain * lead * parameter->step / size;
        spsa->leads[i] += size > 0 ? lead : -lead;
        spsa->values[i] = fmin(fmax(value, parameter->low), parameter->high);
    }
    spsa->squared_leads += (double)lead * lead;
    spsa->round++;
}

Rating spsa_effect(const Spsa *spsa, int parameter, int64_t games)
{
    if (spsa->round < FEWEST_ROUNDS)
        return (Rating){.low = -INFINITY, .high = INFINITY};
    double rounds = (double)spsa->round;
    double mean = spsa->leads[parameter] / rounds;
    double error = sqrt(fmax(spsa->squared_leads / rounds - mean * mean, 0) / (rounds - 1));
    double unit = 0.5 / (double)games; /* the score that a lead of one game is worth */
    return (Rating){.elo = elo_from_score(0.5 + unit * mean),
                    .low = elo_from_score(0.5 + unit * (mean - 1.96 * error)),
                    .high = elo_from_score(0.5 + unit * (mean + 1.96 * error))};
}
