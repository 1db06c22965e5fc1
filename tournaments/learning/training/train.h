/* Trains a network on self-play games. */
#pragma once

#include "engine/gomoku/evaluation/evaluator.h"
#include "tournaments/learning/training/validation.h"

typedef struct {
    int64_t samples, total; /* shown to the network so far, and by the end */
    int64_t resumed;        /* how many of them before this run began */
    int64_t positions;      /* in the training games */
    double loss;            /* of recent batches */
    const Fit *fit;         /* on the held-out games, when it has just been measured; else NULL */
} TrainingProgress;

typedef struct {
    const char *const *files;
    int file_count;
    const char *held_out_file; /* NULL to hold out one game in fifty */
    Evaluator start;           /* random weights if it has none */
    const char *out;           /* the checkpoint is this with ".checkpoint" added */
    Targets targets;
    double epochs;
    double rate; /* at its peak */
    int batch;
    uint64_t seed;
    int threads;
    int64_t pool_samples;       /* about the most that are in memory at once */
    int64_t checkpoint_samples; /* between checkpoints */
    /* Called after each batch, unless NULL. False saves a checkpoint and fails the run. */
    bool (*on_progress)(void *context, const TrainingProgress *progress);
    void *context;
} Training;

/* The usual settings, with no files. */
Training training_default(void);

/* It rises at first, and then falls to zero in a straight line. A high rate unsettles a trained
 * network, so a run that is too short to settle it again has a lower one. */
double training_rate(const Training *training, int64_t step, int64_t steps);

/* Goes on from the checkpoint if there is one, writes the network and removes the checkpoint. */
bool training_run(const Training *training, Fit *fit, Error *error);
