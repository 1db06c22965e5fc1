/* The network as it is trained: in floating point, with each row the sum of a few parts. Rows that
 * have something in common share a part, so a rare window or rule inherits from the common ones. */
#pragma once

#include "tournaments/learning/training/rows.h"

/* The rows, in the order of Weights. */
enum {
    FIRST_THREAT_ROW = 2 * WINDOW_ROWS,
    FIRST_SHAPE_ROW = FIRST_THREAT_ROW + VARIANTS * THREAT_PAIRS,
    FIRST_DENSE_ROW = FIRST_SHAPE_ROW + 2 * SHAPE_ROWS,
    MODEL_ROWS = FIRST_DENSE_ROW + DENSE_ROWS,
};

/* The kinds of part, by what the rows that share one have in common. */
typedef enum {
    GROUP_NONE,         /* part 0, which stays zero */
    GROUP_CLASSES,      /* the window's centre and both colours' line classes */
    GROUP_KIND_CLASSES, /* those, and being straight or diagonal */
    GROUP_INNER,        /* the inner seven points */
    GROUP_WINDOW,       /* everything */
    GROUP_THREATS,      /* the pair of threats */
    GROUP_RULE_THREATS, /* that, and the variant */
    GROUP_SHAPE,        /* everything */
    GROUP_DENSE,        /* the place in a shared layer or in a head */
    GROUP_RULE_DENSE,   /* that, and the variant */
    GROUPS
} Group;

enum { ROW_PARTS = 4, LAYERS = 7 };

/* A layer, by its place among the shared rows and the first head. */
typedef struct {
    int first, inputs, blocks;
} Layer;

extern const Layer model_layers[LAYERS];

static inline int layer_block_row(Layer layer, int block)
{
    return layer.first + block * (layer.inputs + 2);
}

typedef struct {
    int first_part[GROUPS + 1]; /* the last is the number of parts */
    int32_t parts_of[MODEL_ROWS][ROW_PARTS];
    Row *parts;
    Row *rows;       /* as of the last model_merge */
    Row *transposed; /* the dense rows, with each square of a layer's weights turned over */
} Model;

/* A model with small random weights. */
Model *model_new(uint64_t seed);
void model_free(Model *model);

static inline int model_part_count(const Model *model)
{
    return model->first_part[GROUPS];
}

/* Sums the parts into rows. If rounded, each becomes what the integer network will hold. */
void model_merge(Model *model, bool rounded);

/* Pulls the shared layers back within their limits. */
void model_constrain(Model *model);

/* Sets the parts so that the rounded rows are these weights. */
void model_import(Model *model, const Weights *weights);

/* Gives random inputs to each output of a layer that has none, as after an import of version 1, so
 * that it can learn. Nothing reads such an output, so the network's results do not change. */
void model_wake(Model *model, uint64_t seed);

/* Zeroes its taps, by which the engine knows not to run it, and the layer that reads it. */
void model_drop_second_tier(Model *model);

/* The rows must be rounded. */
void model_export(const Model *model, Weights *weights);
