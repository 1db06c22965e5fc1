#include "tournaments/learning/training/optimiser.h"

#include "tournaments/learning/training/orthogonal.h"

#include <math.h>
#include <string.h>

static const float mean_keep = 0.9F;
static const float square_keep = 0.995F;

/* Large for Adam: it keeps the steps of rarely seen parts small. */
static const float epsilon = 2e-5F;

static const float orthogonal_step = 0.27F; /* the usual size of a weight's, against the rate */

/* The less a part is shared, the slower it learns and the harder it is pulled to zero. */
static const struct {
    float rate, decay;
} groups[GROUPS] = {
    [GROUP_CLASSES] = {2, 0.01F},       [GROUP_KIND_CLASSES] = {1, 0.05F},
    [GROUP_INNER] = {0.8F, 0.05F},      [GROUP_WINDOW] = {0.4F, 0.2F},
    [GROUP_THREATS] = {2, 0.01F},       [GROUP_RULE_THREATS] = {1, 0.1F},
    [GROUP_SHAPE] = {0.8F, 0.1F},       [GROUP_DENSE] = {4, 0.01F},
    [GROUP_RULE_DENSE] = {0.28F, 0.1F},
};

Optimiser optimiser_make(const Model *model)
{
    int count = model_part_count(model);
    return (Optimiser){.slopes = rows_new(count),
                       .touched = memory_new((size_t)count * sizeof(bool)),
                       .means = rows_new(count),
                       .squares = rows_new(count)};
}

void optimiser_free(Optimiser *optimiser)
{
    memory_free(optimiser->slopes);
    memory_free(optimiser->touched);
    memory_free(optimiser->means);
    memory_free(optimiser->squares);
}

/* Averages of nothing but zeros would sink into the slow subnormal numbers. */
static float flush_tiny(float value)
{
    return fabsf(value) > 1e-20F ? value : 0;
}

ROW_LOOPS static void step_group(Optimiser *optimiser, Model *model, Group group, float rate,
                                 float slope_scale)
{
    float keep = 1 - rate * groups[group].decay;
    float unbias = 1 / (1 - powf(square_keep, (float)optimiser->steps));
    for (int part = model->first_part[group]; part < model->first_part[group + 1]; part++) {
        if (!optimiser->touched[part])
            continue;
        Row slopes = optimiser->slopes[part];
        Row means = optimiser->means[part];
        Row squares = optimiser->squares[part];
        float *weights = model->parts[part].at;
        for (int i = 0; i < WIDTH; i++) {
            float slope = slopes.at[i] * slope_scale;
            means.at[i] = flush_tiny(mean_keep * means.at[i] + (1 - mean_keep) * slope);
            squares.at[i] =
                flush_tiny(square_keep * squares.at[i] + (1 - square_keep) * slope * slope);
            weights[i] =
                keep * weights[i] - rate * means.at[i] / (sqrtf(squares.at[i] * unbias) + epsilon);
        }
        optimiser->means[part] = means;
        optimiser->squares[part] = squares;
        optimiser->slopes[part] = (Row){0};
        optimiser->touched[part] = false;
    }
}

/* Muon. A layer's inputs are so alike that its slopes are nearly all in a few directions. Once they
 * are orthogonal, the others are learnt as fast. */
static void step_block(Optimiser *optimiser, Model *model, int first, int count, float rate,
                       float slope_scale)
{
    /* Its steps have one size, so they would not fade with the momentum. */
    if (!memchr(&optimiser->touched[first], true, (size_t)count))
        return;
    Row steps[POOLED_WIDTH];
    for (int n = 0; n < count; n++) {
        Row *slopes = &optimiser->slopes[first + n];
        Row *means = &optimiser->means[first + n];
        for (int i = 0; i < WIDTH; i++) {
            float share = (1 - mean_keep) * slope_scale * slopes->at[i];
            means->at[i] = flush_tiny(mean_keep * means->at[i] + share);
            steps[n].at[i] = mean_keep * means->at[i] + share;
        }
        *slopes = (Row){0};
        optimiser->touched[first + n] = false;
    }
    orthogonalise(steps, count);
    for (int n = 0; n < count; n++) {
        Row *weights = &model->parts[first + n];
        row_set(weights, weights, 1 - rate * groups[GROUP_DENSE].decay);
        row_add(weights, &steps[n], -rate * orthogonal_step * sqrtf((float)count));
    }
}

void optimiser_step(Optimiser *optimiser, Model *model, double rate, int batch)
{
    optimiser->steps++;
    for (const Layer *layer = model_layers; layer < model_layers + LAYERS; layer++)
        for (int block = 0; block < layer->blocks; block++)
            step_block(optimiser, model,
                       model->first_part[GROUP_DENSE] + layer_block_row(*layer, block),
                       layer->inputs, (float)rate * groups[GROUP_DENSE].rate, 1 / (float)batch);
    for (Group group = GROUP_NONE + 1; group < GROUPS; group++)
        step_group(optimiser, model, group, (float)rate * groups[group].rate, 1 / (float)batch);
    model_constrain(model);
}
