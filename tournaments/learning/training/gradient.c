#include "tournaments/learning/training/pass.h"

#include <math.h>

static const float pooled_max = (float)POOLED_MAX / SIGNAL_ONE;
static const float region_scale = (float)CELL_ONE / SIGNAL_ONE;
static const float pool_scale = 1.0F / (1 << POOL_SHIFT);

Gradient *gradient_new(void)
{
    Gradient *gradient = memory_new(sizeof *gradient);
    gradient->slopes.rows = rows_new(MODEL_ROWS);
    gradient->pass = memory_reserve(sizeof(Pass));
    memset(&gradient->pass->sites, 0, sizeof(Sites));
    gradient->pass->last = NULL;
    return gradient;
}

void gradient_free(Gradient *gradient)
{
    memory_free(gradient->slopes.rows);
    memory_free(gradient->pass);
    memory_free(gradient);
}

static void clear(const Pass *pass, Stages *stages)
{
    size_t regions = (size_t)pass->sites.region_count + (pass->sites.region_count == 0);
    memset(stages, 0, offsetof(Stages, region_inputs));
    memset(stages->region_inputs, 0, regions * sizeof stages->region_inputs[0]);
    memset(stages->region_outputs, 0, regions * sizeof stages->region_outputs[0]);
    memset(stages->vectors, 0, regions * sizeof stages->vectors[0]);
}

static void forward(Pass *pass, const Model *model)
{
    Stages *values = &pass->values;
    for (int region = 0; region < pass->sites.region_count; region++)
        for (int side = 0; side < 2; side++)
            row_set(&values->region_inputs[region][side],
                    &pass->sites.region_sums[region][pass->mover ^ side], region_scale);
    layer_forward(model, FIRST_DENSE_ROW + REGION_LAYER, SIGNALS(pass, region_inputs, 2),
                  SIGNALS(pass, region_outputs, REGION_BLOCKS), pass->sites.region_count, 0);
    for (int region = 0; region < pass->sites.region_count; region++) {
        for (int side = 0; side < 2; side++)
            row_add(&values->pooled[side], &values->region_inputs[region][side], pool_scale);
        for (int block = 0; block < REGION_BLOCKS; block++)
            row_add(&values->pooled[2 + block], &values->region_outputs[region][block], 1);
    }
    for (int i = 0; i < 2 + REGION_BLOCKS; i++)
        row_clamp(&values->pooled[i], 0, pooled_max);
    for (int side = 0; side < 2; side++) {
        Stone view = pass->mover ^ side;
        sites_find_peaks(&pass->sites, view, pass->peaks[side]);
        for (int i = 0; i < WIDTH; i++)
            values->pooled[POOLED_PEAKS / WIDTH + side].at[i] =
                pass->sites.all[pass->peaks[side][i]].cell[view].at[i];
    }
    layer_forward(model, pass->head + FIRST_LAYER, SIGNALS(pass, pooled, POOLED_WIDTH / WIDTH),
                  SIGNALS(pass, hidden, HIDDEN_BLOCKS), 1, 0);
}

static double add_value(Pass *pass, const Model *model, Row *gradient, float target)
{
    Signals hidden = SIGNALS(pass, hidden, HIDDEN_BLOCKS);
    layer_forward(model, pass->head + SECOND_LAYER, hidden, SIGNALS(pass, second, 1), 1, 0);
    const Row *weights = &model->rows[pass->head + VALUE_ROW];
    double logit = row_dot(weights, &pass->values.second);
    float slope = (float)(1 / (1 + exp(-logit))) - target;
    row_add(&gradient[pass->head + VALUE_ROW], &pass->values.second, slope);
    row_add(&pass->slopes.second, weights, slope);
    layer_backward(model, gradient, pass->head + SECOND_LAYER, hidden, SIGNALS(pass, second, 1), 1,
                   0);
    return fmax(logit, 0) + log1p(exp(-fabs(logit))) - target * logit;
}

double choices_loss(Choices *choices, float weight)
{
    float highest = choices->logits[0];
    for (int i = 1; i < choices->count; i++)
        highest = fmaxf(highest, choices->logits[i]);
    float total = 0;
    float share = 0;
    double loss = 0;
    for (int i = 0; i < choices->count; i++) {
        total += choices->slopes[i] = expf(fmaxf(choices->logits[i] - highest, -30));
        share += choices->targets[i];
        loss += choices->targets[i] * (highest - choices->logits[i]);
    }
    for (int i = 0; i < choices->count; i++)
        choices->slopes[i] = weight * (share * choices->slopes[i] / total - choices->targets[i]);
    return weight * (loss + share * logf(total));
}

static void find_logits(Pass *pass, const Model *model)
{
    Stages *values = &pass->values;
    layer_forward(model, pass->head + POLICY_LAYER, SIGNALS(pass, hidden, HIDDEN_BLOCKS),
                  SIGNALS(pass, policy, 2), 1, -signal_max);
    for (int region = 0; region < pass->sites.region_count; region++) {
        for (int side = 0; side < 2; side++) {
            Row *vector = &values->vectors[region][side];
            row_set(vector, &values->policy[side], 1);
            row_add_product(vector, &model->rows[pass->head + GATES + side],
                            &values->region_outputs[region][side % REGION_BLOCKS]);
            row_clamp(vector, -signal_max, signal_max);
        }
    }
    for (int i = 0; i < pass->choices.count; i++) {
        int site = pass->sites.at[pass->choices.points[i]];
        const Row *vector = values->vectors[pass->sites.regions[site]];
        const Row *cell = pass->sites.all[site].cell;
        pass->choices.logits[i] = row_dot(&cell[pass->mover], &vector[0]) +
                                  row_dot(&cell[opponent(pass->mover)], &vector[1]);
    }
}

static void back_from_logits(Pass *pass, const Model *model, Row *gradient)
{
    const Stages *values = &pass->values;
    Stages *slopes = &pass->slopes;
    for (int i = 0; i < pass->choices.count; i++) {
        int site = pass->sites.at[pass->choices.points[i]];
        int region = pass->sites.regions[site];
        float slope = pass->choices.slopes[i];
        for (int side = 0; side < 2; side++) {
            Stone view = pass->mover ^ side;
            row_add(&slopes->vectors[region][side], &pass->sites.all[site].cell[view], slope);
            row_add(&pass->sites.all[site].slopes[view], &values->vectors[region][side], slope);
        }
    }
    for (int region = 0; region < pass->sites.region_count; region++) {
        for (int side = 0; side < 2; side++) {
            Row *vector = &slopes->vectors[region][side];
            int gates = pass->head + GATES + side;
            row_gate(vector, &values->vectors[region][side], -signal_max, signal_max);
            row_add(&slopes->policy[side], vector, 1);
            row_add_product(&gradient[gates], vector,
                            &values->region_outputs[region][side % REGION_BLOCKS]);
            row_add_product(&slopes->region_outputs[region][side % REGION_BLOCKS], vector,
                            &model->rows[gates]);
        }
    }
    layer_backward(model, gradient, pass->head + POLICY_LAYER, SIGNALS(pass, hidden, HIDDEN_BLOCKS),
                   SIGNALS(pass, policy, 2), 1, -signal_max);
}

static double add_policy(Pass *pass, const Model *model, Row *gradient, const Sample *sample)
{
    Choices *choices = &pass->choices;
    choices->count = sample_choices(sample, &pass->board, choices->points, choices->targets);
    if (choices->count == 0)
        return 0;
    find_logits(pass, model);
    double loss = choices_loss(choices, POLICY_LOSS_WEIGHT * sample->policy_weight);
    if (sample->second_tier)
        loss += second_tier_add(pass, model, gradient, POLICY_LOSS_WEIGHT * sample->policy_weight);
    back_from_logits(pass, model, gradient);
    return loss;
}

static void back_from_hidden(Pass *pass, const Model *model, Gradient *gradient)
{
    const Stages *values = &pass->values;
    Stages *slopes = &pass->slopes;
    layer_backward(model, gradient->slopes.rows, pass->head + FIRST_LAYER,
                   SIGNALS(pass, pooled, POOLED_WIDTH / WIDTH),
                   SIGNALS(pass, hidden, HIDDEN_BLOCKS), 1, 0);
    for (int i = 0; i < 2 + REGION_BLOCKS; i++)
        row_gate(&slopes->pooled[i], &values->pooled[i], -1, pooled_max);
    for (int side = 0; side < 2; side++)
        for (int i = 0; i < WIDTH; i++)
            pass->sites.all[pass->peaks[side][i]].slopes[pass->mover ^ side].at[i] +=
                slopes->pooled[POOLED_PEAKS / WIDTH + side].at[i];
    for (int region = 0; region < pass->sites.region_count; region++) {
        for (int side = 0; side < 2; side++)
            row_add(&slopes->region_inputs[region][side], &slopes->pooled[side], pool_scale);
        for (int block = 0; block < REGION_BLOCKS; block++)
            row_add(&slopes->region_outputs[region][block], &slopes->pooled[2 + block], 1);
    }
    layer_backward(model, gradient->slopes.rows, FIRST_DENSE_ROW + REGION_LAYER,
                   SIGNALS(pass, region_inputs, 2), SIGNALS(pass, region_outputs, REGION_BLOCKS),
                   pass->sites.region_count, 0);
    for (int region = 0; region < pass->sites.region_count; region++)
        for (int side = 0; side < 2; side++)
            row_add(&pass->sites.region_slopes[region][pass->mover ^ side],
                    &slopes->region_inputs[region][side], region_scale);
}

ROW_LOOPS static double add_sample(Gradient *gradient, const Model *model, const Sample *sample)
{
    Pass *pass = gradient->pass;
    pass->mover = pass->board.position.mover;
    pass->head = FIRST_DENSE_ROW + head_row(variant_of(sample->rule, pass->mover));
    clear(pass, &pass->values);
    clear(pass, &pass->slopes);
    forward(pass, model);
    double loss = add_value(pass, model, gradient->slopes.rows, sample->value) +
                  add_policy(pass, model, gradient->slopes.rows, sample);
    back_from_hidden(pass, model, gradient);
    memset(&gradient->slopes.touched[FIRST_DENSE_ROW], true, SHARED_ROWS);
    memset(&gradient->slopes.touched[pass->head], true, HEAD_ROWS);
    return loss;
}

double gradient_add(Gradient *gradient, const Model *model, const Samples *samples, int64_t index)
{
    Pass *pass = gradient->pass;
    const Sample *sample = samples_at(samples, index);
    if (!pass->last || !samples_play_on(samples, pass->last, sample, &pass->board)) {
        gradient_settle(gradient);
        samples_load(samples, index, &pass->board);
    }
    pass->last = sample;
    sites_read(&pass->sites, model, &pass->board, &gradient->slopes);
    return add_sample(gradient, model, sample);
}

void gradient_settle(Gradient *gradient)
{
    sites_settle(&gradient->pass->sites, &gradient->slopes);
    gradient->pass->last = NULL;
}

ROW_LOOPS static void move_to_parts(Gradient *gradient, const Model *model, Row *parts,
                                    bool *touched)
{
    for (int row = 0; row < MODEL_ROWS; row++) {
        if (!gradient->slopes.touched[row])
            continue;
        for (int i = 0; i < ROW_PARTS && model->parts_of[row][i] != 0; i++) {
            row_add(&parts[model->parts_of[row][i]], &gradient->slopes.rows[row], 1);
            touched[model->parts_of[row][i]] = true;
        }
        gradient->slopes.rows[row] = (Row){0};
        gradient->slopes.touched[row] = false;
    }
}

void gradient_move_to_parts(Gradient *gradient, const Model *model, Row *parts, bool *touched)
{
    move_to_parts(gradient, model, parts, touched);
}
