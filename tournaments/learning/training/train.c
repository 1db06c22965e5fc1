#include "tournaments/learning/training/train.h"

#include "core/base/numbers.h"
#include "core/base/random.h"
#include "core/files/lock.h"
#include "core/files/system.h"
#include "tournaments/learning/training/checkpoint.h"
#include "tournaments/learning/training/gradient.h"
#include "tournaments/learning/training/network_file.h"
#include "tournaments/learning/training/stream.h"

#include <math.h>
#include <unistd.h>

enum {
    WARM_UP_STEPS = 200,
    SETTLING_STEPS = 10000,
    SECOND_TIER_EVERY = 3,
    FITS = 8,
    FIT_POSITIONS = 20000,
    FINAL_FIT_POSITIONS = 100000,
};

/* What stands for the shipped network in each version of the checkpoint. In the first two it is its
 * checksum; from then on a constant, so that a run resumes after an upgrade. */
static const uint32_t shipped_marks[] = {0xc2e1d1d0, 0x7315a052, 1};

typedef struct Trainer Trainer;

/* One thread's part of a batch. */
typedef struct {
    const Trainer *trainer;
    Gradient *gradient;
    int64_t first, end;
    double loss;
} Share;

struct Trainer {
    const Training *settings;
    Stream stream;
    Model *model;
    Optimiser optimiser;
    Weights *weights;
    Share shares[MAX_THREADS];
    int64_t total_steps;
    RunId run;
    Text checkpoint;
};

Training training_default(void)
{
    return (Training){
        .targets = {.lookahead = 0.9, .shallow = 1, .second_tier_every = SECOND_TIER_EVERY},
        .epochs = 4,
        .rate = 0.005,
        .batch = 2048,
        .seed = 1,
        .threads = threads_available(),
        .pool_samples = 2000000,
        .checkpoint_samples = 4000000};
}

static void *run_share(void *argument)
{
    Share *share = argument;
    const Trainer *trainer = share->trainer;
    double loss = 0;
    for (int64_t number = share->first; number < share->end; number++)
        loss += gradient_add(share->gradient, trainer->model, &trainer->stream.pool,
                             stream_place(&trainer->stream, number));
    gradient_settle(share->gradient);
    share->loss = loss;
    return NULL;
}

double training_rate(const Training *training, int64_t step, int64_t steps)
{
    double share = training->start.weights ? fmin(sqrt((double)steps / SETTLING_STEPS), 1) : 1;
    return training->rate * share * fmin((double)(step + 1) / WARM_UP_STEPS, 1) *
           (1 - (double)step / (double)steps);
}

/* Returns the batch's mean loss. */
static double train_batch(Trainer *trainer)
{
    int threads = trainer->settings->threads;
    int64_t batch = trainer->settings->batch;
    Optimiser *optimiser = &trainer->optimiser;
    Team team = {0};
    for (int i = threads - 1; i >= 0; i--) {
        Share *share = &trainer->shares[i];
        share->first = optimiser->steps * batch + batch * i / threads;
        share->end = optimiser->steps * batch + batch * (i + 1) / threads;
        int started = team.count;
        if (i > 0)
            team_add(&team, run_share, share);
        if (team.count == started)
            run_share(share);
    }
    team_join(&team);
    double loss = 0;
    for (int i = 0; i < threads; i++) {
        gradient_move_to_parts(trainer->shares[i].gradient, trainer->model, optimiser->slopes,
                               optimiser->touched);
        loss += trainer->shares[i].loss;
    }
    double rate = training_rate(trainer->settings, optimiser->steps, trainer->total_steps);
    optimiser_step(optimiser, trainer->model, rate, (int)batch);
    model_merge(trainer->model, true);
    return loss / (double)batch;
}

static Fit measure(Trainer *trainer, int64_t max_positions)
{
    model_export(trainer->model, trainer->weights);
    return validate(trainer->weights, &trainer->stream.held_out, max_positions);
}

static bool save_checkpoint(const Trainer *trainer, Error *error)
{
    return checkpoint_save(text_string(&trainer->checkpoint), trainer->run, trainer->model,
                           &trainer->optimiser, error);
}

static bool train_to_the_end(Trainer *trainer, Error *error)
{
    const Training *settings = trainer->settings;
    int64_t batch = settings->batch;
    int64_t fit_steps = max_i64(trainer->total_steps / FITS + 1, FIT_POSITIONS / batch);
    TrainingProgress progress = {.total = trainer->total_steps * batch,
                                 .resumed = trainer->optimiser.steps * batch,
                                 .positions = trainer->stream.count};
    while (trainer->optimiser.steps < trainer->total_steps) {
        if (!stream_seek(&trainer->stream, trainer->optimiser.steps * batch, error))
            return false;
        double loss = train_batch(trainer);
        progress.loss += (loss - progress.loss) / (progress.samples ? 20 : 1);
        progress.samples = trainer->optimiser.steps * batch;
        bool fit_due =
            trainer->optimiser.steps % fit_steps == 0 && trainer->stream.held_out.count > 0;
        Fit fit = fit_due ? measure(trainer, FIT_POSITIONS) : (Fit){0};
        progress.fit = fit_due ? &fit : NULL;
        if (settings->on_progress && !settings->on_progress(settings->context, &progress))
            return save_checkpoint(trainer, error) &&
                   FAIL(error, "stopped: the same command goes on from here");
        if (progress.samples % settings->checkpoint_samples < batch &&
            !save_checkpoint(trainer, error))
            return false;
    }
    return true;
}

static bool read_games(Trainer *trainer, Error *error)
{
    const Training *settings = trainer->settings;
    const char *apart = settings->held_out_file;
    if (!stream_open(&trainer->stream, settings->file_count, !apart, error) ||
        (apart && !stream_hold_out(&trainer->stream, apart, error)))
        return false;
    if (apart && trainer->stream.held_out.count == 0)
        return FAIL(error, "%s holds no position to measure on", apart);
    return trainer->stream.count > 0 || FAIL(error, "the games hold no position to learn from");
}

static uint64_t hash_run(const Trainer *trainer, double lookahead, uint32_t start)
{
    const Training *settings = trainer->settings;
    const double numbers[] = {lookahead,      settings->targets.result, settings->epochs,
                              settings->rate, settings->batch,          start};
    uint64_t run = random_mix(trainer->stream.fingerprint + settings->seed);
    for (int i = 0; i < COUNT_OF(numbers); i++)
        run = random_mix(run + (uint64_t)(numbers[i] * 1e9));
    return run;
}

static RunId identify_run(const Trainer *trainer)
{
    const Training *settings = trainer->settings;
    Targets targets = settings->targets;
    bool shipped = settings->start.weights == evaluator_shipped().weights;
    uint64_t policy = (uint64_t)(targets.shallow * 1e9) +
                      (uint64_t)(targets.second_tier_every - SECOND_TIER_EVERY);
    RunId run = {0};
    for (int i = 0; i < COUNT_OF(run.hashes); i++) {
        uint32_t start = shipped ? shipped_marks[i] : settings->start.checksum;
        run.hashes[i] = hash_run(trainer, targets.lookahead, start);
        if (i == 0)
            run.short_lookahead = hash_run(trainer, 0.7, start);
        else
            run.hashes[i] = random_mix(run.hashes[i] + policy);
    }
    return run;
}

static bool train(Trainer *trainer, Fit *fit, Error *error)
{
    const Training *settings = trainer->settings;
    if (!read_games(trainer, error))
        return false;
    trainer->run = identify_run(trainer);
    trainer->total_steps =
        (int64_t)ceil(settings->epochs * (double)trainer->stream.count / settings->batch);
    if (settings->start.weights)
        model_import(trainer->model, settings->start.weights);
    /* Saving at once shows an unwritable folder before any time is spent. */
    if (!checkpoint_resume(text_string(&trainer->checkpoint), trainer->run, trainer->model,
                           &trainer->optimiser, error) ||
        !save_checkpoint(trainer, error))
        return false;
    model_wake(trainer->model, settings->seed);
    if (settings->targets.second_tier_every == 0)
        model_drop_second_tier(trainer->model);
    model_merge(trainer->model, true);
    if (!train_to_the_end(trainer, error))
        return false;
    *fit = measure(trainer, FINAL_FIT_POSITIONS);
    if (!network_save(settings->out, trainer->weights, error))
        return false;
    unlink(text_string(&trainer->checkpoint));
    return true;
}

bool training_run(const Training *training, Fit *fit, Error *error)
{
    Trainer trainer = {.settings = training,
                       .stream = {.paths = training->files,
                                  .targets = training->targets,
                                  .seed = training->seed,
                                  .pool_samples = training->pool_samples},
                       .model = model_new(training->seed),
                       .weights = memory_reserve(sizeof(Weights))};
    trainer.optimiser = optimiser_make(trainer.model);
    text_printf(&trainer.checkpoint, "%s.checkpoint", training->out);
    for (int i = 0; i < training->threads; i++)
        trainer.shares[i] = (Share){.trainer = &trainer, .gradient = gradient_new()};

    Lock lock = {0};
    Path out;
    const char *locked = path_follow_links(training->out, &out) ? out.text : training->out;
    bool ok =
        network_may_replace(training->out, error) &&
        lock_take(&lock, path_with_suffix(locked, ".lock"), training->out, "training run", error) &&
        train(&trainer, fit, error);
    lock_release(&lock);

    for (int i = 0; i < training->threads; i++)
        gradient_free(trainer.shares[i].gradient);
    text_free(&trainer.checkpoint);
    optimiser_free(&trainer.optimiser);
    memory_free(trainer.weights);
    model_free(trainer.model);
    stream_free(&trainer.stream);
    return ok;
}
