#include "tournaments/ratings/sprt.h"

#include <math.h>
#include <stdlib.h>

enum { ELO_LIMIT = 1000, BISECTIONS = 50 };

static const double DEFAULT_ERROR_RATE = 0.05;

/* Stands for the count of an outcome not yet seen, so that every hypothesis can be fitted. */
static const double UNSEEN = 1e-3;

bool sprt_parse(const char *text, Sprt *sprt, Error *error)
{
    double values[] = {0, 0, DEFAULT_ERROR_RATE, DEFAULT_ERROR_RATE};
    const char *cursor = text;
    char *end = NULL;
    int count = 0;
    bool numbers = true;
    do {
        values[count++] = strtod(cursor, &end);
        numbers = end != cursor;
        cursor = end + 1;
    } while (numbers && count < 4 && *end == ',');
    if (!numbers || *end || count % 2)
        return FAIL(error, "expected ELO0,ELO1 or ELO0,ELO1,ALPHA,BETA, not '%.40s'", text);
    if (!(-ELO_LIMIT <= values[0] && values[0] < values[1] && values[1] <= ELO_LIMIT))
        return FAIL(error, "ELO0 must be below ELO1, and both within %d of 0", ELO_LIMIT);
    if (!(values[2] > 0 && values[2] < 0.5 && values[3] > 0 && values[3] < 0.5))
        return FAIL(error, "ALPHA and BETA must lie between 0 and 0.5");
    *sprt = (Sprt){values[0], values[1], values[2], values[3]};
    return true;
}

/* The log-likelihood of the likeliest distribution with a given mean score, less that of the
 * observed frequencies f. That distribution is f[i] / (1 + m * (pair_score(i) - mean)), for the one
 * Lagrange multiplier m that gives it the mean. */
static double fitted_likelihood(const double counts[PAIR_OUTCOMES], double mean)
{
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    double multiplier = 0;
    for (int step = 0; step < BISECTIONS; step++) {
        multiplier = (low + high) / 2;
        double excess = 0;
        for (int i = 0; i < PAIR_OUTCOMES; i++)
            excess +=
                counts[i] * (pair_score(i) - mean) / (1 + multiplier * (pair_score(i) - mean));
        if (excess > 0)
            low = multiplier;
        else
            high = multiplier;
    }
    double likelihood = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        likelihood -= counts[i] * log1p(multiplier * (pair_score(i) - mean));
    return likelihood;
}

SprtState sprt_judge(const Sprt *sprt, const Pentanomial *pairs)
{
    SprtState state = {.lower = log(sprt->beta / (1 - sprt->alpha)),
                       .upper = log((1 - sprt->beta) / sprt->alpha)};
    if (pentanomial_pairs(pairs) == 0)
        return state;
    double counts[PAIR_OUTCOMES];
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        counts[i] = fmax((double)pairs->counts[i], UNSEEN);
    state.llr = fitted_likelihood(counts, elo_to_score(sprt->elo1)) -
                fitted_likelihood(counts, elo_to_score(sprt->elo0));
    if (state.llr >= state.upper)
        state.verdict = SPRT_ACCEPT_H1;
    else if (state.llr <= state.lower)
        state.verdict = SPRT_ACCEPT_H0;
    return state;
}
