/* Elo differences from game pairs. The two games of a pair share an opening, so it is pairs, not
 * games, that are independent trials. */
#pragma once

#include <stdint.h>

enum { PAIR_OUTCOMES = 5 };

/* How many pairs brought 0, 1/2, 1, 1 1/2 and 2 points. */
typedef struct {
    int64_t counts[PAIR_OUTCOMES];
} Pentanomial;

/* Logistic Elo. A value is infinite where the score, or an end of its interval, is 0 or 1. */
typedef struct {
    double elo;
    double low, high;   /* the 95% interval */
    double superiority; /* the likelihood that the true difference is above 0 */
} Rating;

int64_t pentanomial_pairs(const Pentanomial *pairs);

/* The score, from 0 to 1, of a pair with the outcome of that index. */
static inline double pair_score(int outcome)
{
    return outcome / (PAIR_OUTCOMES - 1.0);
}

/* With no pairs it is 0, with an infinite interval. */
Rating rating_estimate(const Pentanomial *pairs);

double elo_to_score(double elo);
double elo_from_score(double score);
