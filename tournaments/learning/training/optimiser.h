/* Muon for the layers' shared weights, and AdamW for the other parts that a batch touched. */
#pragma once

#include "tournaments/learning/training/model.h"

typedef struct {
    int64_t steps;
    Row *slopes; /* the batch's gradient, summed */
    bool *touched;
    Row *means, *squares; /* running averages of the gradient and its square */
} Optimiser;

Optimiser optimiser_make(const Model *model);
void optimiser_free(Optimiser *optimiser);

/* Moves the parts against the gradient of a batch of that size, and zeroes the gradient. */
void optimiser_step(Optimiser *optimiser, Model *model, double rate, int batch);
