/* All the state of a training run, in a file. docs/training.md gives the format. */
#pragma once

#include "tournaments/learning/training/optimiser.h"

/* Identifies the data and settings. */
typedef struct {
    uint64_t hashes[3];       /* what each version makes of the same command */
    uint64_t short_lookahead; /* likewise, with the default lookahead of version 1 */
} RunId;

bool checkpoint_save(const char *path, RunId run, const Model *model, const Optimiser *optimiser,
                     Error *error);

/* Does nothing if there is no such file, and refuses one from another run. */
bool checkpoint_resume(const char *path, RunId run, Model *model, Optimiser *optimiser,
                       Error *error);
