#include "tournaments/learning/training/checkpoint.h"

#include "core/base/bytes.h"
#include "core/files/read.h"
#include "core/files/write.h"
#include "engine/gomoku/evaluation/network/migration.h"

#include <unistd.h>

enum {
    VERSION = 3,
    AT_VERSION = 16,
    AT_CHECKSUM = 20, /* of all that follows */
    AT_RUN = 24,
    AT_STEPS = 32,
    HEADER_BYTES = 40,
    ARRAYS = 3,
};

static const char magic[AT_VERSION] = "Fivefold train\n";

static size_t array_bytes(const Model *model)
{
    return (size_t)model_part_count(model) * sizeof(Row);
}

bool checkpoint_save(const char *path, RunId run, const Model *model, const Optimiser *optimiser,
                     Error *error)
{
    const Row *arrays[ARRAYS] = {model->parts, optimiser->means, optimiser->squares};
    uint8_t header[HEADER_BYTES] = {0};
    memcpy(header, magic, sizeof magic);
    bytes_put(header + AT_VERSION, 4, VERSION);
    bytes_put(header + AT_RUN, 8, run.hashes[VERSION - 1]);
    bytes_put(header + AT_STEPS, 8, (uint64_t)optimiser->steps);
    Text file = {0};
    text_append(&file, header, sizeof header);
    for (int i = 0; i < ARRAYS; i++)
        text_append(&file, arrays[i], array_bytes(model));
    uint8_t *bytes = (uint8_t *)file.data;
    bytes_put(bytes + AT_CHECKSUM, 4, bytes_checksum(bytes + AT_RUN, file.length - AT_RUN));
    bool ok = file_write(path, &file, error);
    text_free(&file);
    return ok;
}

/* An older version has the same parts up to the shapes, none for those, and fewer dense ones. */
static int parts_in(const Model *model, unsigned version)
{
    if (version == VERSION)
        return model_part_count(model);
    OldLayout old = old_layout(version);
    return model->first_part[GROUP_SHAPE] + old.shared_rows + (1 + VARIANTS) * old.head_rows;
}

static void widen(const Model *model, unsigned version, const uint8_t *bytes, Row *parts)
{
    OldLayout old = old_layout(version);
    Row *dense = parts + model->first_part[GROUP_DENSE];
    Row *heads = parts + model->first_part[GROUP_RULE_DENSE];
    size_t same = (size_t)model->first_part[GROUP_SHAPE] * sizeof(Row);
    memset(parts, 0, array_bytes(model));
    memcpy(parts, bytes, same);
    bytes += same;
    for (int i = 0; i < old.shared_rows + old.head_rows; i++, bytes += sizeof(Row))
        memcpy(&dense[old.places[i]], bytes, sizeof(Row));
    for (int i = 0; i < VARIANTS * old.head_rows; i++, bytes += sizeof(Row))
        memcpy(&heads[old.places[old.shared_rows + i] - SHARED_ROWS], bytes, sizeof(Row));
}

static bool check(const uint8_t *bytes, size_t size, const Model *model, RunId run, Error *error)
{
    if (size < HEADER_BYTES || memcmp(bytes, magic, sizeof magic) != 0)
        return FAIL(error, "this is not a checkpoint");
    unsigned version = (unsigned)bytes_get(bytes + AT_VERSION, 4);
    if (version < 1 || version > VERSION)
        return FAIL(error, "the checkpoint has version %u, and this program reads 1 to %d", version,
                    VERSION);
    if (size != HEADER_BYTES + ARRAYS * sizeof(Row) * (size_t)parts_in(model, version) ||
        bytes_get(bytes + AT_CHECKSUM, 4) != bytes_checksum(bytes + AT_RUN, size - AT_RUN))
        return FAIL(error, "the checkpoint is damaged: its size or checksum is wrong");
    uint64_t hash = bytes_get(bytes + AT_RUN, 8);
    if (hash != run.hashes[version - 1] && (version > 1 || hash != run.short_lookahead))
        return FAIL(error, "the checkpoint is of a run with other games or settings: repeat that "
                           "run's command, or delete the file");
    return true;
}

static void read_arrays(const uint8_t *bytes, Model *model, Optimiser *optimiser)
{
    Row *arrays[ARRAYS] = {model->parts, optimiser->means, optimiser->squares};
    unsigned version = (unsigned)bytes_get(bytes + AT_VERSION, 4);
    optimiser->steps = (int64_t)bytes_get(bytes + AT_STEPS, 8);
    bytes += HEADER_BYTES;
    for (int i = 0; i < ARRAYS; i++, bytes += (size_t)parts_in(model, version) * sizeof(Row)) {
        if (version == VERSION)
            memcpy(arrays[i], bytes, array_bytes(model));
        else
            widen(model, version, bytes, arrays[i]);
    }
}

bool checkpoint_resume(const char *path, RunId run, Model *model, Optimiser *optimiser,
                       Error *error)
{
    if (access(path, F_OK) != 0)
        return true;
    size_t wanted = HEADER_BYTES + ARRAYS * array_bytes(model);
    Text file = {0};
    Error cause;
    bool ok = file_read(path, 2 * wanted, &file, error);
    const uint8_t *bytes = (const uint8_t *)text_string(&file);
    if (ok && !check(bytes, file.length, model, run, &cause))
        ok = FAIL(error, "%s: %s", path, cause.message);
    if (ok)
        read_arrays(bytes, model, optimiser);
    text_free(&file);
    return ok;
}
