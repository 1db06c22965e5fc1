/* The trainer's arithmetic: against finite differences, and against the integer network. */
#include "core/base/numbers.h"
#include "core/base/random.h"
#include "engine/gomoku/evaluation/network/network.h"
#include "tests/learning/scratch.h"
#include "tournaments/learning/training/gradient.h"
#include "tournaments/learning/training/orthogonal.h"
#include "tournaments/learning/training/validation.h"

#include <math.h>

enum { SAMPLES = 6, MAX_PARTS = 90000 };

static Board board;
static ScoredGame scored;
static Weights exported;

static Samples play_samples(void)
{
    Samples samples = {0};
    Searcher searcher = {0};
    SelfplayRecipe recipe = scratch_selfplay("", 0).recipe;
    recipe.deep_percent = 60;
    recipe.deep_nodes = 200;
    recipe.deep_lines = 3;
    for (int game = 0; game < 5; game++) {
        selfplay_game(&recipe, game, &searcher, &scored);
        samples_add_game(&samples, &scored, (Targets){0.5, 0.2, 1, 3}, &board);
    }
    searcher_free(&searcher);
    ck_assert_int_gt(samples.count, SAMPLES);
    return samples;
}

static double total_loss(Gradient *gradient, Model *model, const Samples *samples)
{
    double loss = 0;
    model_merge(model, false);
    for (int i = 0; i < SAMPLES; i++)
        loss += gradient_add(gradient, model, samples, i * samples->count / SAMPLES);
    gradient_settle(gradient);
    return loss;
}

static void shift_group(Model *model, Group group, const Row *direction, double distance)
{
    for (int part = model->first_part[group]; part < model->first_part[group + 1]; part++)
        row_add(&model->parts[part], &direction[part], (float)distance);
}

/* For each group of parts, the loss must change as the gradient says along a direction that gives
 * each of its components a random share. */
START_TEST(the_gradient_matches_finite_differences)
{
    static bool touched[MAX_PARTS];
    Random random = {1};
    Samples samples = play_samples();
    Model *model = model_new(3);
    Gradient *gradient = gradient_new();
    Row *slopes = rows_new(model_part_count(model));
    ck_assert_int_le(model_part_count(model), MAX_PARTS);
    total_loss(gradient, model, &samples);
    gradient_move_to_parts(gradient, model, slopes, touched);
    for (Group group = GROUP_NONE + 1; group < GROUPS; group++) {
        double predicted = 0;
        for (int part = model->first_part[group]; part < model->first_part[group + 1]; part++) {
            for (int i = 0; touched[part] && i < WIDTH; i++) {
                float slope = slopes[part].at[i];
                slopes[part].at[i] = slope == 0 ? 0 : copysignf((float)random_unit(&random), slope);
                predicted += slope * slopes[part].at[i];
            }
        }
        double step = 0.001 / predicted;
        shift_group(model, group, slopes, step);
        double above = total_loss(gradient, model, &samples);
        shift_group(model, group, slopes, -2 * step);
        double below = total_loss(gradient, model, &samples);
        shift_group(model, group, slopes, step);
        ck_assert_double_eq_tol((above - below) / (2 * step) / predicted, 1, 0.03);
    }
    memory_free(slopes);
    gradient_free(gradient);
    model_free(model);
    samples_free(&samples);
}
END_TEST

START_TEST(a_run_of_samples_has_the_gradient_of_each_alone)
{
    Samples samples = play_samples();
    Model *model = model_new(1);
    model_import(model, evaluator_shipped().weights);
    model_merge(model, true);
    Gradient *run = gradient_new();
    Gradient *alone = gradient_new();
    for (int64_t i = 0; i < samples.count; i += 1 + i % 3) {
        ck_assert_double_eq_tol(gradient_add(run, model, &samples, i),
                                gradient_add(alone, model, &samples, i), 1e-4);
        gradient_settle(alone);
    }
    gradient_settle(run);
    double size = 0;
    double miss = 0;
    for (int row = 0; row < MODEL_ROWS; row++) {
        const Row *right = &alone->slopes.rows[row];
        row_add(&run->slopes.rows[row], right, -1);
        size += row_dot(right, right);
        miss += row_dot(&run->slopes.rows[row], &run->slopes.rows[row]);
    }
    ck_assert_double_lt(miss, size * 1e-9);
    ck_assert(memcmp(run->slopes.touched, alone->slopes.touched, MODEL_ROWS) == 0);
    gradient_free(run);
    gradient_free(alone);
    model_free(model);
    samples_free(&samples);
}
END_TEST

/* The columns are waves of different lengths, so they are orthogonal already, but of many sizes. */
START_TEST(orthogonalising_evens_out_the_singular_values)
{
    Row rows[CELL_WIDTH];
    for (int n = 0; n < CELL_WIDTH; n++)
        for (int i = 0; i < WIDTH; i++)
            rows[n].at[i] = (float)(cos(M_PI * (n + 0.5) * i / CELL_WIDTH) / (1 + 3 * i));
    orthogonalise(rows, CELL_WIDTH);
    for (int i = 0; i < WIDTH; i++) {
        Row products = {0};
        for (int n = 0; n < CELL_WIDTH; n++)
            row_add(&products, &rows[n], rows[n].at[i]);
        ck_assert_float_gt(rows[0].at[i], 0);
        for (int j = 0; j < WIDTH; j++)
            ck_assert_float_eq_tol(products.at[j], (float)(i == j), i == j ? 0.55F : 0.01F);
    }
}
END_TEST

START_TEST(an_imported_network_is_the_same_network)
{
    static Network network;
    const Weights *shipped = evaluator_shipped().weights;
    Model *model = model_new(1);
    model_import(model, shipped);
    model_merge(model, true);
    model_export(model, &exported);
    ck_assert(memcmp(&exported, shipped, sizeof exported) == 0);

    /* With a target of 0 and no move to learn, the loss is log(1 + exp(logit)). */
    Samples samples = play_samples();
    Gradient *gradient = gradient_new();
    double miss = 0;
    for (int64_t i = 0; i < samples.count; i++) {
        Sample *sample = (Sample *)samples.samples.data + i;
        sample->value = 0;
        sample->shares[0] = 0;
        double floating = 1 - exp(-gradient_add(gradient, model, &samples, i));
        samples_load(&samples, i, &board);
        network_load(&network, shipped, kernel_best(), &board);
        miss += fabs(floating - score_win_rate(network_value(&network, &board)));
    }
    ck_assert_double_lt(miss / (double)samples.count, 0.006);
    gradient_free(gradient);
    samples_free(&samples);
    model_free(model);
}
END_TEST

START_TEST(values_look_ahead_but_not_past_a_random_move)
{
    scored =
        (ScoredGame){.setup = {RULE_FREESTYLE, 15, 15},
                     .result = RESULT_FIRST_WINS,
                     .count = 3,
                     .moves = {{.point = (uint16_t)point_at(7, 7), .score = 0, .random = true},
                               {.point = (uint16_t)point_at(8, 8), .score = 0, .random = false},
                               {.point = (uint16_t)point_at(6, 8), .score = 0, .random = false}}};
    Samples samples = {0};
    samples_add_game(&samples, &scored, (Targets){.lookahead = 0.5}, &board);
    const float values[] = {0.5F, 0.375F, 0.75F};
    ck_assert_int_eq(samples.count, COUNT_OF(values));
    for (int i = 0; i < COUNT_OF(values); i++)
        ck_assert_float_eq(samples_load(&samples, i, &board)->value, values[i]);
    ck_assert_int_eq(samples_load(&samples, 0, &board)->shares[0], 0);
    samples_free(&samples);
}
END_TEST

START_TEST(both_tiers_of_the_integer_policy_lose_what_the_floating_ones_do)
{
    const Weights *shipped = evaluator_shipped().weights;
    Model *model = model_new(1);
    model_import(model, shipped);
    model_merge(model, true);
    Samples samples = play_samples();
    Gradient *gradient = gradient_new();
    double losses[3] = {0}; /* with no policy, with the first tier, and with both */
    int choices = 0;
    for (int64_t i = 0; i < samples.count; i++) {
        Sample *sample = (Sample *)samples.samples.data + i;
        double last = 0;
        for (int tiers = 0; tiers < 3; tiers++) {
            sample->policy_weight = tiers > 0;
            sample->second_tier = tiers > 1;
            double loss = gradient_add(gradient, model, &samples, i);
            choices += tiers == 1 && loss != last;
            losses[tiers] += loss - last;
            last = loss;
        }
    }
    Fit fit = validate(shipped, &samples, samples.count);
    ck_assert_double_eq_tol(losses[1] / choices / POLICY_LOSS_WEIGHT, fit.policy_loss, 0.03);
    /* The trainer leaves out the moves that are far behind, which are the dearest mistakes. */
    ck_assert_double_eq_tol(losses[2] / choices / POLICY_LOSS_WEIGHT, fit.refined_loss - 0.08, 0.1);
    gradient_free(gradient);
    samples_free(&samples);
    model_free(model);
}
END_TEST

START_TEST(a_proof_flows_back_and_rivals_share_the_policy)
{
    scored = (ScoredGame){.setup = {RULE_FREESTYLE, 15, 15}, .result = RESULT_DRAW, .count = 4};
    const int16_t scores[] = {10, 0, -50, (int16_t)score_loss_in(20)};
    for (int i = 0; i < scored.count; i++)
        scored.moves[i] = (ScoredMove){
            .point = (uint16_t)point_at(5 + i, 7), .score = scores[i], .random = i == 2};
    scored.moves[1].rival_count = 1;
    scored.moves[1].rivals[0] = (Rival){(uint16_t)point_at(6, 6), -25};
    Samples samples = {0};
    samples_add_game(&samples, &scored, (Targets){.shallow = 1}, &board);
    ck_assert_float_eq(samples_load(&samples, 2, &board)->value, 1);

    uint16_t points[MAX_STONES];
    float targets[MAX_STONES];
    int count = sample_choices(samples_load(&samples, 1, &board), &board, points, targets);
    ck_assert_int_gt(count, 2);
    for (int i = 0; i < count; i++)
        ck_assert_float_eq_tol(targets[i],
                               points[i] == point_at(6, 7)   ? 0.731F
                               : points[i] == point_at(6, 6) ? 0.269F
                                                             : 0,
                               0.002F);
    samples_free(&samples);
}
END_TEST

SUITE(gradient)
{
    tcase_add_test(tests, the_gradient_matches_finite_differences);
    tcase_add_test(tests, a_run_of_samples_has_the_gradient_of_each_alone);
    tcase_add_test(tests, orthogonalising_evens_out_the_singular_values);
    tcase_add_test(tests, an_imported_network_is_the_same_network);
    tcase_add_test(tests, values_look_ahead_but_not_past_a_random_move);
    tcase_add_test(tests, both_tiers_of_the_integer_policy_lose_what_the_floating_ones_do);
    tcase_add_test(tests, a_proof_flows_back_and_rivals_share_the_policy);
}
