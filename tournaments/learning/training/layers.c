#include "tournaments/learning/training/layers.h"

enum { TILE = 3 }; /* rows summed at once: with what they add, they fill the vector registers */

/* Rows, or numbers, at a fixed distance from each other. */
typedef struct {
    Row *first;
    ptrdiff_t step;
} Rows;

typedef struct {
    const float *first;
    ptrdiff_t down, across;
} Matrix;

static inline void multiply_tile(Rows sums, Matrix a, Rows b, int height, int terms)
{
    Vector tile[TILE][ROW_VECTORS];
#pragma GCC unroll 3
    for (int i = 0; i < height; i++)
#pragma GCC unroll 4
        for (int v = 0; v < ROW_VECTORS; v++)
            tile[i][v] = sums.first[i * sums.step].vectors[v];
    for (int k = 0; k < terms; k++) {
#pragma GCC unroll 4
        for (int v = 0; v < ROW_VECTORS; v++)
#pragma GCC unroll 3
            for (int i = 0; i < height; i++)
                tile[i][v] += a.first[i * a.down + k * a.across] * b.first[k * b.step].vectors[v];
    }
#pragma GCC unroll 3
    for (int i = 0; i < height; i++)
#pragma GCC unroll 4
        for (int v = 0; v < ROW_VECTORS; v++)
            sums.first[i * sums.step].vectors[v] = tile[i][v];
}

/* Adds the product of a, which is height by terms, and the rows of b. */
static inline void multiply(Rows sums, Matrix a, Rows b, int height, int terms)
{
    for (; height >= TILE; height -= TILE, sums.first += TILE * sums.step, a.first += TILE * a.down)
        multiply_tile(sums, a, b, TILE, terms);
    if (height == 2)
        multiply_tile(sums, a, b, 2, terms);
    else if (height == 1)
        multiply_tile(sums, a, b, 1, terms);
}

ROW_LOOPS static void forward(const Model *model, int layer, Signals inputs, Signals outputs,
                              int count, float least)
{
    int length = inputs.width * WIDTH;
    for (int block = 0; block < outputs.width; block++, layer += length + 2) {
        Rows sums = {outputs.values + block, outputs.width};
        for (int n = 0; n < count; n++)
            row_set(&sums.first[n * sums.step], &model->rows[layer + length], 1);
        multiply(sums, (Matrix){(const float *)inputs.values, length, 1},
                 (Rows){model->rows + layer, 1}, count, length);
    }
    for (int n = 0; n < count * outputs.width; n++)
        row_clamp(&outputs.values[n], least, signal_max);
}

/* A ReLU that is never above zero gets no slope from the loss, and would stay dead for good. This
 * one is too slight to matter to any other. */
static inline void lift_silent(Row *slopes, const Row *outputs)
{
    const Vector lift = (Vector){0} + 5e-6F;
    for (int i = 0; i < ROW_VECTORS; i++)
        slopes->vectors[i] -= (Vector)((Mask)lift & (outputs->vectors[i] == 0));
}

ROW_LOOPS static void backward(const Model *model, Row *gradient, int layer, Signals inputs,
                               Signals outputs, int count, float least)
{
    int length = inputs.width * WIDTH;
    for (int n = 0; n < count * outputs.width; n++) {
        row_gate(&outputs.slopes[n], &outputs.values[n], least, signal_max);
        if (least == 0)
            lift_silent(&outputs.slopes[n], &outputs.values[n]);
    }
    for (int block = 0; block < outputs.width; block++, layer += length + 2) {
        Rows slopes = {outputs.slopes + block, outputs.width};
        for (int n = 0; n < count; n++)
            row_add(&gradient[layer + length], &slopes.first[n * slopes.step], 1);
        multiply((Rows){gradient + layer, 1}, (Matrix){(const float *)inputs.values, 1, length},
                 slopes, length, count);
        for (int part = 0; part < inputs.width; part++)
            multiply((Rows){inputs.slopes + part, inputs.width},
                     (Matrix){(const float *)slopes.first, slopes.step * WIDTH, 1},
                     (Rows){&model->transposed[layer - FIRST_DENSE_ROW + part * WIDTH], 1}, count,
                     WIDTH);
    }
}

void layer_forward(const Model *model, int layer, Signals inputs, Signals outputs, int count,
                   float least)
{
    forward(model, layer, inputs, outputs, count, least);
}

void layer_backward(const Model *model, Row *gradient, int layer, Signals inputs, Signals outputs,
                    int count, float least)
{
    backward(model, gradient, layer, inputs, outputs, count, least);
}
