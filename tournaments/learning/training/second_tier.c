/* network/second_tier.h in floating point, and then back. */
#include "tournaments/learning/training/pass.h"

#include <math.h>

/* The cells that a choice's lines see, as places in Stages.seen. Place 0 is beyond a wall. */
typedef struct {
    int16_t centre, near[DIRECTIONS][TAP_REACH][2];
    int16_t choice;
} Star;

typedef struct {
    Choices choices;
    Star stars[MAX_STONES];
    int seen_count;
    int16_t seen_at[POINT_COUNT], seen_sites[MAX_STONES + 1];
} Tier;

static int16_t see(Pass *pass, Tier *tier, Point point)
{
    if (!tier->seen_at[point]) {
        int place = tier->seen_count++;
        tier->seen_at[point] = (int16_t)place;
        tier->seen_sites[place] = pass->sites.at[point];
        for (int side = 0; side < 2; side++)
            row_set(&pass->values.seen[place][side],
                    &pass->sites.all[pass->sites.at[point]].cell[pass->mover ^ side], 1);
    }
    return tier->seen_at[point];
}

static void find_star(Pass *pass, Tier *tier, Point centre, Star *star)
{
    const uint8_t *cells = pass->board.position.cells;
    star->centre = see(pass, tier, centre);
    for (int d = 0; d < DIRECTIONS; d++) {
        for (int way = 0; way < 2; way++) {
            Point point = centre;
            for (int k = 0; k < TAP_REACH; k++) {
                point += cells[point] == WALL ? 0 : (2 * way - 1) * direction_step[d];
                star->near[d][k][way] =
                    (int16_t)(cells[point] == WALL ? 0 : see(pass, tier, point));
            }
        }
    }
}

/* False if there is nothing to learn among the likelier moves. */
static bool choose(const Choices *all, Tier *tier)
{
    Choices *few = &tier->choices;
    float highest = all->logits[0];
    float share = 0;
    for (int i = 1; i < all->count; i++)
        highest = fmaxf(highest, all->logits[i]);
    few->count = 0;
    for (int i = 0; i < all->count; i++) {
        if (all->logits[i] <= highest - (float)REFINED_GAP / LOGIT_ONE)
            continue;
        tier->stars[few->count].choice = (int16_t)i;
        few->points[few->count] = all->points[i];
        few->logits[few->count] = all->logits[i];
        share += few->targets[few->count++] = all->targets[i];
    }
    return few->count > 1 && share > 0;
}

static void convolve(Stages *values, const Row *taps, const Star *star, int n)
{
    const Row *projections = values->projections;
    Row features = {0};
    for (int d = 0; d < DIRECTIONS; d++) {
        const Row *own = &taps[d / 2 * TAP_ROWS];
        Row sum;
        row_set(&sum, &own[TAP_REACH + 1], 1);
        row_add_product(&sum, &own[0], &projections[star->centre]);
        for (int k = 0; k < TAP_REACH; k++)
            for (int way = 0; way < 2; way++)
                row_add_product(&sum, &own[k + 1], &projections[star->near[d][k][way]]);
        row_set(&values->lines[n][d], &sum, 1);
        row_clamp(&values->lines[n][d], 0, signal_max);
        row_add(&features, &values->lines[n][d], 1);
    }
    row_set(&values->features[n][0], &features, 1);
    row_set(&values->features[n][1], &projections[star->centre], 1);
}

static void convolve_back(Pass *pass, const Row *taps, Row *tap_slopes, const Star *star, int n)
{
    const Row *projections = pass->values.projections;
    Row *slopes = pass->slopes.projections;
    row_add(&slopes[star->centre], &pass->slopes.features[n][1], 1);
    for (int d = 0; d < DIRECTIONS; d++) {
        int first = d / 2 * TAP_ROWS;
        Row line;
        row_set(&line, &pass->slopes.features[n][0], 1);
        row_gate(&line, &pass->values.lines[n][d], 0, signal_max);
        row_add(&tap_slopes[first + TAP_REACH + 1], &line, 1);
        row_add_product(&tap_slopes[first], &line, &projections[star->centre]);
        row_add_product(&slopes[star->centre], &line, &taps[first]);
        for (int k = 0; k < TAP_REACH; k++) {
            for (int way = 0; way < 2; way++) {
                row_add_product(&tap_slopes[first + k + 1], &line,
                                &projections[star->near[d][k][way]]);
                row_add_product(&slopes[star->near[d][k][way]], &line, &taps[first + k + 1]);
            }
        }
    }
}

ROW_LOOPS static double add(Pass *pass, const Model *model, Row *gradient, float weight)
{
    Tier tier;
    if (!choose(&pass->choices, &tier))
        return 0;
    Stages *values = &pass->values;
    Stages *slopes = &pass->slopes;
    int count = tier.choices.count;
    memset(tier.seen_at, 0, sizeof tier.seen_at);
    tier.seen_count = 1;
    for (int n = 0; n < count; n++)
        find_star(pass, &tier, tier.choices.points[n], &tier.stars[n]);
    int seen = tier.seen_count - 1;
    const int taps = FIRST_DENSE_ROW + TAPS;

    values->projections[0] = (Row){0};
    layer_forward(model, FIRST_DENSE_ROW + PROJECTION_LAYER, SIGNALS(pass, seen[1], 2),
                  SIGNALS(pass, projections[1], 1), seen, -signal_max);
    for (int n = 0; n < count; n++)
        convolve(values, &model->rows[taps], &tier.stars[n], n);
    layer_forward(model, FIRST_DENSE_ROW + MIXING_LAYER, SIGNALS(pass, features, 2),
                  SIGNALS(pass, mixed, 1), count, 0);
    layer_forward(model, pass->head + REFINING_LAYER, SIGNALS(pass, hidden, HIDDEN_BLOCKS),
                  SIGNALS(pass, refining, 1), 1, -signal_max);
    for (int n = 0; n < count; n++)
        tier.choices.logits[n] += row_dot(&values->mixed[n], &values->refining);
    double loss = choices_loss(&tier.choices, weight);

    for (int n = 0; n < count; n++) {
        float slope = tier.choices.slopes[n];
        pass->choices.slopes[tier.stars[n].choice] += slope;
        row_set(&slopes->mixed[n], &values->refining, slope);
        row_add(&slopes->refining, &values->mixed[n], slope);
    }
    memset(slopes->features, 0, (size_t)count * sizeof slopes->features[0]);
    memset(slopes->projections, 0, (size_t)tier.seen_count * sizeof slopes->projections[0]);
    memset(slopes->seen, 0, (size_t)tier.seen_count * sizeof slopes->seen[0]);
    layer_backward(model, gradient, pass->head + REFINING_LAYER,
                   SIGNALS(pass, hidden, HIDDEN_BLOCKS), SIGNALS(pass, refining, 1), 1,
                   -signal_max);
    layer_backward(model, gradient, FIRST_DENSE_ROW + MIXING_LAYER, SIGNALS(pass, features, 2),
                   SIGNALS(pass, mixed, 1), count, 0);
    for (int n = 0; n < count; n++)
        convolve_back(pass, &model->rows[taps], &gradient[taps], &tier.stars[n], n);
    layer_backward(model, gradient, FIRST_DENSE_ROW + PROJECTION_LAYER, SIGNALS(pass, seen[1], 2),
                   SIGNALS(pass, projections[1], 1), seen, -signal_max);
    for (int place = 1; place <= seen; place++)
        for (int side = 0; side < 2; side++)
            row_add(&pass->sites.all[tier.seen_sites[place]].slopes[pass->mover ^ side],
                    &slopes->seen[place][side], 1);
    return loss;
}

double second_tier_add(Pass *pass, const Model *model, Row *gradient, float weight)
{
    return add(pass, model, gradient, weight);
}
