#include "tournaments/learning/training/model.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/base/random.h"

#include <math.h>
#include <string.h>

enum {
    CLASS_CODES = 4 * LINE_CLASSES * LINE_CLASSES,
    WINDOW_BITS = 2 * (2 * WINDOW_REACH + 1),
    NINE_POINTS = (1 << WINDOW_BITS) - 1,
    SEVEN_POINTS = NINE_POINTS >> 2 & NINE_POINTS << 2,
};

static const int group_sizes[GROUPS] = {
    [GROUP_NONE] = 1,
    [GROUP_CLASSES] = CLASS_CODES,
    [GROUP_KIND_CLASSES] = 2 * CLASS_CODES,
    [GROUP_INNER] = WINDOW_ROWS,
    [GROUP_WINDOW] = 2 * WINDOW_ROWS,
    [GROUP_THREATS] = THREAT_PAIRS,
    [GROUP_RULE_THREATS] = VARIANTS * THREAT_PAIRS,
    [GROUP_SHAPE] = 2 * SHAPE_ROWS,
    [GROUP_DENSE] = SHARED_ROWS + HEAD_ROWS,
    [GROUP_RULE_DENSE] = VARIANTS * HEAD_ROWS,
};

const Layer model_layers[LAYERS] = {
    {REGION_LAYER, CELL_WIDTH, REGION_BLOCKS},
    {PROJECTION_LAYER, CELL_WIDTH, 1},
    {MIXING_LAYER, 2 * WIDTH, 1},
    {SHARED_ROWS + FIRST_LAYER, POOLED_WIDTH, HIDDEN_BLOCKS},
    {SHARED_ROWS + SECOND_LAYER, HIDDEN_WIDTH, 1},
    {SHARED_ROWS + POLICY_LAYER, HIDDEN_WIDTH, 2},
    {SHARED_ROWS + REFINING_LAYER, HIDDEN_WIDTH, 1},
};

static void link_window(Model *model, const Patterns *patterns, unsigned row, uint32_t window)
{
    const int *first = model->first_part;
    int classes = (int)(window >> 2 * WINDOW_REACH & 3);
    for (Stone colour = BLACK; colour <= WHITE; colour++)
        classes = classes * LINE_CLASSES + (int)window_class(patterns, window << 2, colour);
    for (int kind = 0; kind < 2; kind++) {
        int32_t *parts = model->parts_of[kind * WINDOW_ROWS + row];
        parts[0] = first[GROUP_CLASSES] + classes;
        parts[1] = first[GROUP_KIND_CLASSES] + kind * CLASS_CODES + classes;
        parts[2] = first[GROUP_INNER] + (int)window_row(window_rows(), window & SEVEN_POINTS);
        parts[3] =
            first[GROUP_WINDOW] + kind * WINDOW_ROWS + (int)window_row(window_rows(), window);
    }
}

/* Rows for empty space get no parts. */
static void link_rows(Model *model)
{
    const int *first = model->first_part;
    Patterns patterns = patterns_for_rule(RULE_FREESTYLE);
    for (uint32_t window = 0; window <= NINE_POINTS; window++) {
        unsigned row = window_row(window_rows(), window);
        if (row != 0 && model->parts_of[row][0] == 0) {
            link_window(model, &patterns, row, window);
            link_window(model, &patterns, row ^ 1, swap_colours(window));
        }
    }
    for (int i = 0; i < VARIANTS * THREAT_PAIRS; i++) {
        if (i % THREAT_PAIRS == 0)
            continue;
        model->parts_of[FIRST_THREAT_ROW + i][0] = first[GROUP_THREATS] + i % THREAT_PAIRS;
        model->parts_of[FIRST_THREAT_ROW + i][1] = first[GROUP_RULE_THREATS] + i;
    }
    for (int i = 2; i < 2 * SHAPE_ROWS; i++)
        model->parts_of[FIRST_SHAPE_ROW + i][0] = first[GROUP_SHAPE] + i;
    for (int i = 0; i < SHARED_ROWS; i++)
        model->parts_of[FIRST_DENSE_ROW + i][0] = first[GROUP_DENSE] + i;
    for (int i = 0; i < VARIANTS * HEAD_ROWS; i++) {
        int32_t *parts = model->parts_of[FIRST_DENSE_ROW + SHARED_ROWS + i];
        parts[0] = first[GROUP_DENSE] + SHARED_ROWS + i % HEAD_ROWS;
        parts[1] = first[GROUP_RULE_DENSE] + i;
    }
}

static void randomise(Model *model, Group group, double size, Random *random)
{
    for (int part = model->first_part[group]; part < model->first_part[group + 1]; part++)
        for (int i = 0; i < WIDTH; i++)
            model->parts[part].at[i] = (float)(size * (2 * random_unit(random) - 1));
}

Model *model_new(uint64_t seed)
{
    Model *model = memory_new(sizeof *model);
    for (Group group = 0; group < GROUPS; group++)
        model->first_part[group + 1] = model->first_part[group] + group_sizes[group];
    model->parts = rows_new(model_part_count(model));
    model->rows = rows_new(MODEL_ROWS);
    model->transposed = rows_new(DENSE_ROWS);
    link_rows(model);
    Random random = {seed};
    randomise(model, GROUP_CLASSES, 0.05, &random);
    randomise(model, GROUP_DENSE, 0.15, &random);
    model_constrain(model);
    return model;
}

void model_free(Model *model)
{
    memory_free(model->parts);
    memory_free(model->rows);
    memory_free(model->transposed);
    memory_free(model);
}

static float unit_of(int row)
{
    return row < FIRST_DENSE_ROW ? CELL_ONE : WEIGHT_ONE;
}

ROW_LOOPS static void merge_rows(Model *model, bool rounded)
{
    const float rounder = rounded ? 0x1.8p23F : 0; /* adding it leaves no bits for a fraction */
    for (int row = 0; row < MODEL_ROWS; row++) {
        Row sum;
        row_set(&sum, &model->parts[model->parts_of[row][0]], 1);
        for (int i = 1; i < ROW_PARTS; i++)
            row_add(&sum, &model->parts[model->parts_of[row][i]], 1);
        float unit = unit_of(row);
        float limit =
            row < FIRST_DENSE_ROW ? CELL_MAX : (float)dense_row_limit(row - FIRST_DENSE_ROW);
        for (int i = 0; i < ROW_VECTORS; i++)
            sum.vectors[i] = sum.vectors[i] * unit + rounder - rounder;
        row_clamp(&sum, -limit, limit);
        row_set(&model->rows[row], &sum, 1 / unit);
    }
}

static void transpose(Model *model, int first, int inputs)
{
    const Row *rows = &model->rows[FIRST_DENSE_ROW + first];
    for (int input = 0; input < inputs; input++)
        for (int i = 0; i < WIDTH; i++)
            model->transposed[first + input / WIDTH * WIDTH + i].at[input % WIDTH] =
                rows[input].at[i];
}

void model_merge(Model *model, bool rounded)
{
    merge_rows(model, rounded);
    for (const Layer *layer = model_layers; layer < model_layers + LAYERS; layer++)
        for (int variant = 0; variant < (layer->first < SHARED_ROWS ? 1 : VARIANTS); variant++)
            for (int block = 0; block < layer->blocks; block++)
                transpose(model, layer_block_row(*layer, block) + variant * HEAD_ROWS,
                          layer->inputs);
}

static void wake_rows(Row *rows, int count, double size, Random *random)
{
    for (int row = 0; row < count; row++)
        for (int i = 0; i < WIDTH; i++)
            if (rows[row].at[i] != 0)
                return;
    for (int row = 0; row < count; row++)
        for (int i = 0; i < WIDTH; i++)
            rows[row].at[i] = (float)(size * (2 * random_unit(random) - 1));
}

void model_wake(Model *model, uint64_t seed)
{
    Random random = {seed};
    Row *dense = &model->parts[model->first_part[GROUP_DENSE]];
    /* The refining layer reads the others of the second tier, so it stays. */
    for (const Layer *layer = model_layers; layer < model_layers + LAYERS - 1; layer++)
        for (int block = 0; block < layer->blocks; block++)
            wake_rows(&dense[layer_block_row(*layer, block)], layer->inputs, 0.15, &random);
    wake_rows(&dense[TAPS], 2 * TAP_ROWS, 0.4, &random);
    model_constrain(model);
}

void model_drop_second_tier(Model *model)
{
    memset(&model->parts[model->first_part[GROUP_DENSE] + TAPS], 0, 2 * sizeof(Row) * TAP_ROWS);
    for (Variant variant = 0; variant < VARIANTS; variant++) {
        int first = FIRST_DENSE_ROW + head_row(variant) + REFINING_LAYER;
        for (int row = first; row < first + HIDDEN_BLOCK_ROWS; row++)
            for (int i = 0; i < ROW_PARTS; i++)
                model->parts[model->parts_of[row][i]] = (Row){0};
    }
}

void model_constrain(Model *model)
{
    Row *dense = &model->parts[model->first_part[GROUP_DENSE]];
    for (int row = 0; row < SHARED_ROWS; row++) {
        float limit = (float)dense_row_limit(row) / WEIGHT_ONE;
        row_clamp(&dense[row], -limit, is_region_bias(row) ? 0 : limit);
    }
}

/* The tables of bytes lie one after another, in the order of the model's rows. */
_Static_assert(offsetof(Weights, dense) == (size_t)FIRST_DENSE_ROW * WIDTH, "no padding");

static int weight_at(const Weights *weights, int row, int i)
{
    if (row < FIRST_DENSE_ROW)
        return ((const int8_t *)weights)[row * WIDTH + i];
    row -= FIRST_DENSE_ROW;
    return weights->dense[row / 2].weights[i][row % 2];
}

/* From the most shared to the least, each part takes the mean of what is left of its rows. */
void model_import(Model *model, const Weights *weights)
{
    int *users = memory_new((size_t)model_part_count(model) * sizeof *users);
    memset(model->parts, 0, (size_t)model_part_count(model) * sizeof(Row));
    for (int row = 0; row < MODEL_ROWS; row++) {
        for (int i = 0; i < WIDTH; i++)
            model->rows[row].at[i] = (float)weight_at(weights, row, i) / unit_of(row);
        for (int i = 0; i < ROW_PARTS; i++)
            users[model->parts_of[row][i]]++;
    }
    for (int level = 0; level < ROW_PARTS; level++) {
        for (int row = 0; row < MODEL_ROWS; row++) {
            int part = model->parts_of[row][level];
            if (part != 0)
                row_add(&model->parts[part], &model->rows[row], 1 / (float)users[part]);
        }
        for (int row = 0; row < MODEL_ROWS; row++)
            row_add(&model->rows[row], &model->parts[model->parts_of[row][level]], -1);
    }
    memory_free(users);
}

void model_export(const Model *model, Weights *weights)
{
    for (int row = 0; row < MODEL_ROWS; row++) {
        int dense = row - FIRST_DENSE_ROW;
        for (int i = 0; i < WIDTH; i++) {
            float weight = model->rows[row].at[i] * unit_of(row);
            if (dense >= 0)
                weights->dense[dense / 2].weights[i][dense % 2] = (int16_t)weight;
            else
                ((int8_t *)weights)[row * WIDTH + i] = (int8_t)weight;
        }
    }
}
