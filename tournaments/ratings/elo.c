#include "tournaments/ratings/elo.h"

#include <math.h>

static const double TAIL = 0.025;               /* on each side of the interval */
static const double TAIL_Z = 1.959963984540054; /* its normal quantile */

int64_t pentanomial_pairs(const Pentanomial *pairs)
{
    int64_t total = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        total += pairs->counts[i];
    return total;
}

double elo_to_score(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

double elo_from_score(double score)
{
    if (score <= 0 || score >= 1)
        return score <= 0 ? -INFINITY : INFINITY;
    return 400 * log10(score / (1 - score));
}

/* When all pairs ended alike, the variance of 0 says nothing. The interval then allows for as many
 * lost, or won, pairs as could have gone unseen. */
static Rating rate_uniform(double score, double count)
{
    double unseen = 1 - pow(TAIL, 1 / count);
    double by_luck = pow(0.5, count);
    double superiority = score > 0.5 ? 1 - by_luck : by_luck;
    return (Rating){elo_from_score(score), elo_from_score(score * (1 - unseen)),
                    elo_from_score(score + (1 - score) * unseen), score == 0.5 ? 0.5 : superiority};
}

Rating rating_estimate(const Pentanomial *pairs)
{
    double count = (double)pentanomial_pairs(pairs);
    if (count == 0)
        return (Rating){0, -INFINITY, INFINITY, 0.5};
    double score = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        score += (double)pairs->counts[i] / count * pair_score(i);
    double variance = 0;
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        variance += (double)pairs->counts[i] / count * pow(pair_score(i) - score, 2);
    if (variance == 0)
        return rate_uniform(score, count);
    double deviation = sqrt(variance / count);
    return (Rating){elo_from_score(score), elo_from_score(score - TAIL_Z * deviation),
                    elo_from_score(score + TAIL_Z * deviation),
                    erfc((0.5 - score) / deviation / M_SQRT2) / 2};
}
