/* The samples of many files, in a shuffled order, with only a pool of them in memory. The files are
 * cut into chunks; each epoch deals the chunks into pools, and each pool is shuffled in short runs.
 * The order follows from the seed, so a checkpoint need not store it. */
#pragma once

#include "tournaments/learning/training/samples.h"

typedef struct {
    int file, games;
    int64_t offset;
    int64_t samples;
} Chunk;

/* Starts as {0}, but for the first four members. */
typedef struct {
    const char *const *paths;
    Targets targets;
    uint64_t seed;
    int64_t pool_samples; /* about the most to hold in memory */

    int64_t count;        /* of samples */
    uint64_t fingerprint; /* of their games */
    Samples held_out;
    bool holds_out;
    Text chunks;

    Samples pool;
    int64_t pool_start; /* the number of its first sample */
} Stream;

/* Reads through the files, to check and count them. If it holds out, that is one game in fifty, the
 * same ones every time. */
bool stream_open(Stream *stream, int file_count, bool holds_out, Error *error);

/* Takes the held-out games from another file instead. */
bool stream_hold_out(Stream *stream, const char *path, Error *error);

/* Fills the pool for the number-th sample, counting over all epochs. */
bool stream_seek(Stream *stream, int64_t number, Error *error);

/* The place in the pool of that sample or of a later one, which may come round again. */
int64_t stream_place(const Stream *stream, int64_t number);

void stream_free(Stream *stream);
