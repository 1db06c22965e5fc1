/* Whole training runs, on a few games. */
#include "tests/learning/scratch.h"
#include "tournaments/learning/training/optimiser.h"
#include "tournaments/learning/training/train.h"

#include <string.h>
#include <unistd.h>

static Training small_training(const char *out, double epochs)
{
    static const char *const files[] = {"games"};
    Selfplay selfplay = scratch_selfplay(files[0], 12);
    SelfplayProgress progress;
    ck_assert(selfplay_run(&selfplay, &progress, NULL));
    Training training = training_default();
    training.files = files;
    training.file_count = 1;
    training.held_out_file = files[0];
    training.out = out;
    training.epochs = epochs;
    training.batch = 64;
    training.rate = 0.1;
    training.threads = 2;
    return training;
}

START_TEST(training_lowers_the_loss_and_writes_a_sound_network)
{
    Fit before;
    Fit after;
    Training training = small_training("out.net", 0);
    ck_assert(training_run(&training, &before, NULL));
    training.epochs = 6;
    ck_assert(training_run(&training, &after, NULL));
    ck_assert_double_lt(after.policy_loss, before.policy_loss - 0.5);
    ck_assert_double_lt(after.squared_error, before.squared_error);
    Evaluator evaluator = {0};
    ck_assert(evaluator_load(&evaluator, "out.net", NULL));
    evaluator_free(&evaluator);
}
END_TEST

static int16_t *region_weight(Weights *weights, int input, int unit)
{
    return &weights->dense[(REGION_LAYER + input) / 2].weights[unit][input % 2];
}

/* No cell is below zero, so a unit with no weight above it is never active. */
static bool is_alive(Weights *weights, int unit)
{
    for (int input = 0; input < CELL_WIDTH; input++)
        if (*region_weight(weights, input, unit) > 0)
            return true;
    return false;
}

START_TEST(dead_units_come_back)
{
    enum { UNITS = 16 };
    static Weights weights;
    weights = *evaluator_shipped().weights;
    for (int unit = 0; unit < UNITS; unit++)
        for (int input = 0; input < CELL_WIDTH; input++)
            *region_weight(&weights, input, unit) = -WEIGHT_ONE / 256;
    Fit fit;
    Training training = small_training("out.net", 20);
    training.start.weights = &weights;
    ck_assert(training_run(&training, &fit, NULL));
    Evaluator trained = {0};
    ck_assert(evaluator_load(&trained, "out.net", NULL));
    weights = *trained.weights;
    int alive = 0;
    for (int unit = 0; unit < UNITS; unit++)
        alive += is_alive(&weights, unit);
    /* The loss may turn some off again, and which depends on the shipped network. */
    ck_assert_int_gt(alive, UNITS / 2);
    evaluator_free(&trained);
}
END_TEST

static bool stop_halfway(void *context, const TrainingProgress *progress)
{
    (void)context;
    return progress->resumed > 0 || 2 * progress->samples < progress->total;
}

START_TEST(a_resumed_run_ends_with_the_same_network)
{
    Fit fit;
    Error error;
    Training training = small_training("straight.net", 1);
    ck_assert(training_run(&training, &fit, NULL));
    training.out = "resumed.net";
    training.on_progress = stop_halfway;
    ck_assert(!training_run(&training, &fit, NULL));

    training.seed++;
    ck_assert(!training_run(&training, &fit, &error));
    ck_assert_ptr_nonnull(strstr(error.message, "other games or settings"));
    training.seed--;

    ck_assert(training_run(&training, &fit, NULL));
    ck_assert(scratch_same("straight.net", "resumed.net"));
    ck_assert_int_ne(access("resumed.net.checkpoint", F_OK), 0);
}
END_TEST

START_TEST(a_layer_without_slopes_stands_still)
{
    Model *model = model_new(1);
    Optimiser optimiser = optimiser_make(model);
    int part = model->first_part[GROUP_DENSE] + MIXING_LAYER;
    const float *weight = &model->parts[part].at[0];
    float before = *weight;
    optimiser.slopes[part].at[0] = 1;
    optimiser.touched[part] = true;
    optimiser_step(&optimiser, model, 0.01, 1);
    float after = *weight;
    ck_assert_float_lt(after, before);
    optimiser_step(&optimiser, model, 0.01, 1);
    ck_assert_float_eq(*weight, after);
    optimiser_free(&optimiser);
    model_free(model);
}
END_TEST

START_TEST(only_a_short_run_from_a_network_has_a_lower_rate)
{
    Training training = training_default();
    training.rate = 1;
    ck_assert_double_eq_tol(training_rate(&training, 1250, 2500), 0.5, 1e-9);
    training.start = evaluator_shipped();
    ck_assert_double_eq_tol(training_rate(&training, 1250, 2500), 0.25, 1e-9);
    ck_assert_double_eq_tol(training_rate(&training, 20000, 40000), 0.5, 1e-9);
}
END_TEST

SUITE(train)
{
    tcase_add_checked_fixture(tests, scratch_enter, scratch_leave);
    tcase_add_test(tests, training_lowers_the_loss_and_writes_a_sound_network);
    tcase_add_test(tests, dead_units_come_back);
    tcase_add_test(tests, a_resumed_run_ends_with_the_same_network);
    tcase_add_test(tests, a_layer_without_slopes_stands_still);
    tcase_add_test(tests, only_a_short_run_from_a_network_has_a_lower_rate);
}
