#include "tournaments/learning/training/stream.h"

#include "core/base/memory.h"
#include "core/base/random.h"
#include "core/files/read.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

enum {
    CHUNK_GAMES = 64,
    RUN = 8, /* samples that stay together, since they share most of their cells */
    HELD_OUT_EVERY = 50,
    MAX_HELD_OUT = 1000000,
};

typedef struct {
    FILE *file;
    const char *path;
    ScoredGame game;
    Board board;
} Reader;

static Reader *reader_open(const char *path, Error *error)
{
    FILE *file = file_open(path, "r");
    if (!file) {
        error_set(error, "cannot open %s: %s", path, strerror(errno));
        return NULL;
    }
    Reader *reader = memory_reserve(sizeof *reader);
    reader->file = file;
    reader->path = path;
    return reader;
}

static RecordStatus reader_next(Reader *reader, Error *error)
{
    Error cause;
    RecordStatus status = scored_game_read(reader->file, &reader->game, &cause);
    if (status == RECORD_BAD)
        error_set(error, "%s: %s", reader->path, cause.message);
    return status;
}

static void reader_close(Reader *reader)
{
    fclose(reader->file);
    memory_free(reader);
}

static bool is_held_out(const Stream *stream, const ScoredGame *game)
{
    return stream->holds_out && game->id % HELD_OUT_EVERY == 0;
}

static void hold_out(Stream *stream, Reader *reader)
{
    if (stream->held_out.count < MAX_HELD_OUT)
        samples_add_game(&stream->held_out, &reader->game, stream->targets, &reader->board);
}

static RecordStatus scan_chunk(Stream *stream, Reader *reader, int file, Error *error)
{
    Chunk chunk = {.file = file, .offset = ftello(reader->file)};
    RecordStatus status = RECORD_READ;
    int64_t before = stream->pool.count;
    for (; chunk.games < CHUNK_GAMES && (status = reader_next(reader, error)) == RECORD_READ;
         chunk.games++) {
        if (is_held_out(stream, &reader->game)) {
            hold_out(stream, reader);
            continue;
        }
        samples_add_game(&stream->pool, &reader->game, stream->targets, &reader->board);
        for (int i = 0; i < reader->game.count; i++)
            stream->fingerprint = random_mix(stream->fingerprint + reader->game.moves[i].point);
    }
    chunk.samples = stream->pool.count - before;
    stream->count += chunk.samples;
    if (chunk.samples > 0)
        text_append(&stream->chunks, &chunk, sizeof chunk);
    if (stream->count > stream->pool_samples)
        samples_clear(&stream->pool);
    return status;
}

bool stream_open(Stream *stream, int file_count, bool holds_out, Error *error)
{
    stream->holds_out = holds_out;
    /* What comes through a pipe cannot be read again, so then all stays in memory. */
    struct stat kind;
    for (int file = 0; file < file_count; file++)
        if (stat(stream->paths[file], &kind) == 0 && !S_ISREG(kind.st_mode))
            stream->pool_samples = UNLIMITED;
    RecordStatus status = RECORD_END;
    for (int file = 0; file < file_count && status == RECORD_END; file++) {
        Reader *reader = reader_open(stream->paths[file], error);
        if (!reader)
            return false;

        while ((status = scan_chunk(stream, reader, file, error)) == RECORD_READ) {
        }
        reader_close(reader);
    }
    return status == RECORD_END;
}

bool stream_hold_out(Stream *stream, const char *path, Error *error)
{
    Reader *reader = reader_open(path, error);
    if (!reader)
        return false;
    RecordStatus status = RECORD_END;
    while ((status = reader_next(reader, error)) == RECORD_READ)
        hold_out(stream, reader);
    reader_close(reader);
    return status == RECORD_END;
}

/* A shuffle of the numbers below count, found by scrambling those below a power of two until one is
 * in range. */
static int64_t shuffled(int64_t index, int64_t count, uint64_t key)
{
    int bits = 64 - __builtin_clzll((uint64_t)count);
    uint64_t mask = ((uint64_t)1 << bits) - 1;
    uint64_t place = (uint64_t)index;
    do {
        for (uint64_t round = 0; round < 3; round++) {
            uint64_t factor = random_mix(key + round);
            place = (place * (factor | 1) + (factor >> 32)) & mask;
            place ^= place >> (bits / 2 + 1);
        }
    } while (place >= (uint64_t)count);
    return (int64_t)place;
}

static bool load_chunk(Stream *stream, const Chunk *chunk, Error *error)
{
    Reader *reader = reader_open(stream->paths[chunk->file], error);
    if (!reader)
        return false;
    int64_t wanted = stream->pool.count + chunk->samples;
    fseeko(reader->file, chunk->offset, SEEK_SET);
    for (int i = 0; i < chunk->games && reader_next(reader, NULL) == RECORD_READ; i++)
        if (!is_held_out(stream, &reader->game))
            samples_add_game(&stream->pool, &reader->game, stream->targets, &reader->board);
    reader_close(reader);
    return stream->pool.count == wanted ||
           FAIL(error, "%s was changed while it was in use", stream->paths[chunk->file]);
}

bool stream_seek(Stream *stream, int64_t number, Error *error)
{
    bool holds_all = stream->count <= stream->pool_samples;
    if (holds_all ||
        (number >= stream->pool_start && number < stream->pool_start + stream->pool.count))
        return true;
    /* Pools are of one size, since a small last one would be a poor mixture. */
    const Chunk *chunks = (const Chunk *)stream->chunks.data;
    int64_t chunk_count = (int64_t)(stream->chunks.length / sizeof *chunks);
    int64_t pools = (stream->count + stream->pool_samples - 1) / stream->pool_samples;
    int64_t epoch = number / stream->count;
    uint64_t key = random_mix(stream->seed) - 4 * (uint64_t)epoch;
    int64_t first = 0;
    int64_t end = 0;
    for (int64_t pool = 1, next = epoch * stream->count; pool <= pools && next <= number; pool++) {
        stream->pool_start = next;
        for (first = end; end < chunk_count * pool / pools; end++)
            next += chunks[shuffled(end, chunk_count, key)].samples;
    }
    samples_clear(&stream->pool);
    for (int64_t i = first; i < end; i++)
        if (!load_chunk(stream, &chunks[shuffled(i, chunk_count, key)], error))
            return false;
    return true;
}

int64_t stream_place(const Stream *stream, int64_t number)
{
    int64_t count = stream->pool.count;
    int64_t offset = number - stream->pool_start;
    uint64_t round = (uint64_t)(number - offset % count);
    int64_t run = offset % count / RUN;
    if (run < count / RUN)
        run = shuffled(run, count / RUN, random_mix(random_mix(stream->seed) + round));
    return run * RUN + offset % count % RUN;
}

void stream_free(Stream *stream)
{
    samples_free(&stream->held_out);
    samples_free(&stream->pool);
    text_free(&stream->chunks);
}
