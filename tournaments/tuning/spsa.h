/* Simultaneous perturbation stochastic approximation (SPSA). Each round moves every parameter a
 * step up or down at random, and that engine meets its opposite. The values then move towards the
 * winner's. All follows from the seed and the rounds' results. */
#pragma once

#include "tournaments/ratings/elo.h"
#include "tournaments/tuning/parameters.h"

typedef struct {
    const Parameters *parameters;
    int64_t rounds; /* of the whole run */
    double rate;    /* at its end, a game's lead moves each value by this share of its step */
    uint64_t seed;

    int64_t round; /* the number finished */
    double values[MAX_PARAMETERS];
    double leads[MAX_PARAMETERS]; /* the sum of the rounds' leads, for the side with the higher
                                     value */
    double squared_leads;
} Spsa;

/* Goes back to before the first round. */
void spsa_start(Spsa *spsa);

/* The values of this round's two engines. */
void spsa_trial(const Spsa *spsa, int sides[2][MAX_PARAMETERS]);

/* Ends the round, given the first engine's wins less its losses. */
void spsa_update(Spsa *spsa, int lead);

/* What a parameter's higher trials have scored against its lower, in rounds of that many games. */
Rating spsa_effect(const Spsa *spsa, int parameter, int64_t games);
