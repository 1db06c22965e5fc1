/* One sample on its way through the network in floating point, and back. Index 0 is the mover's
 * view throughout. Each stage has its values, and the loss's slopes with respect to them. */
#pragma once

#include "tournaments/learning/training/gradient.h"
#include "tournaments/learning/training/layers.h"

typedef struct {
    Row pooled[POOLED_WIDTH / WIDTH], hidden[HIDDEN_BLOCKS], second, policy[2], refining;
    Row region_inputs[REGIONS][2], region_outputs[REGIONS][REGION_BLOCKS], vectors[REGIONS][2];

    /* The second tier's. */
    Row seen[MAX_STONES + 1][2], projections[MAX_STONES + 1];
    Row lines[MAX_STONES][DIRECTIONS], features[MAX_STONES][2], mixed[MAX_STONES];
} Stages;

/* Moves, with their logits and the shares that the sample gives them. */
typedef struct {
    int count;
    uint16_t points[MAX_STONES];
    float logits[MAX_STONES], targets[MAX_STONES], slopes[MAX_STONES];
} Choices;

struct Pass {
    Stages values, slopes;
    Board board;
    const Sample *last; /* the one on the board, or NULL */
    Stone mover;
    int head; /* its first row in the model */
    Sites sites;
    int16_t peaks[2][WIDTH]; /* the site of each channel's */
    Choices choices;
};

#define SIGNALS(pass, stage, width)                                                                \
    ((Signals){(Row *)&(pass)->values.stage, (Row *)&(pass)->slopes.stage, width})

/* The weighted cross-entropy of the choices. Sets their slopes. */
double choices_loss(Choices *choices, float weight);

/* Runs the second tier on the likelier choices and back, adding to the slopes of the choices, the
 * cells and the hidden layer. Returns its loss. */
double second_tier_add(Pass *pass, const Model *model, Row *gradient, float weight);
