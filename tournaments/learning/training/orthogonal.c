#include "tournaments/learning/training/orthogonal.h"

#include <math.h>

enum { ITERATIONS = 5 };

/* Newton-Schulz iteration applies this odd polynomial to each singular value. The coefficients are
 * Keller Jordan's, which raise small values fast and leave the others between 0.68 and 1.21. */
static const float linear = 3.4445F, cubic = -4.775F, quintic = 2.0315F;

static inline void add_times_square(Row *sum, const Row *row, const Row *square, float factor)
{
    for (int i = 0; i < WIDTH; i++)
        row_add(sum, &square[i], factor * row->at[i]);
}

ROW_LOOPS static void iterate(Row *rows, int count)
{
    Row gram[WIDTH];
    for (int i = 0; i < WIDTH; i++) {
        Row sum = {0};
        for (int n = 0; n < count; n++)
            row_add(&sum, &rows[n], rows[n].at[i]);
        gram[i] = sum;
    }
    Row factor[WIDTH];
    for (int i = 0; i < WIDTH; i++) {
        row_set(&factor[i], &gram[i], cubic);
        add_times_square(&factor[i], &gram[i], gram, quintic);
        factor[i].at[i] += linear;
    }
    for (int n = 0; n < count; n++) {
        Row product = {0};
        add_times_square(&product, &rows[n], factor, 1);
        rows[n] = product;
    }
}

void orthogonalise(Row *rows, int count)
{
    float squares = 1e-20F;
    for (int n = 0; n < count; n++)
        squares += row_dot(&rows[n], &rows[n]);
    for (int n = 0; n < count; n++)
        row_set(&rows[n], &rows[n], 1 / sqrtf(squares));
    for (int i = 0; i < ITERATIONS; i++)
        iterate(rows, count);
}
