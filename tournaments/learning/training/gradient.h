/* The loss of one sample, and its gradient: evaluation/network/forward.h in floating point, and
 * then back. */
#pragma once

#include "tournaments/learning/training/samples.h"
#include "tournaments/learning/training/sites.h"

#define POLICY_LOSS_WEIGHT 0.1F /* against the value's */

/* One thread's scratch space. */
typedef struct Pass Pass;

/* The gradient with respect to the model's rows, summed over samples. */
typedef struct {
    RowSlopes slopes;
    Pass *pass;
} Gradient;

Gradient *gradient_new(void);
void gradient_free(Gradient *gradient);

/* Adds one sample's gradient, and returns its loss: the cross-entropy of the value, plus a share of
 * the policy's. A sample from later in the last one's game costs far less. */
double gradient_add(Gradient *gradient, const Model *model, const Samples *samples, int64_t index);

/* Completes the sum. It must be called before the model or the samples change. */
void gradient_settle(Gradient *gradient);

/* Adds the settled gradient to that of the parts, marks those that it touches, and starts again
 * from zero.
 */
void gradient_move_to_parts(Gradient *gradient, const Model *model, Row *parts, bool *touched);
