#include "tournaments/learning/selfplay/game_set.h"

#include "core/base/memory.h"
#include "core/files/read.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint64_t id;
    size_t offset, length;
} Entry;

bool game_set_add_file(GameSet *set, const char *path, Error *error)
{
    FILE *file = file_open(path, "r");
    if (!file)
        return FAIL(error, "cannot open %s: %s", path, strerror(errno));
    ScoredGame game;
    Error cause;
    RecordStatus status = RECORD_END;
    while ((status = scored_game_read(file, &game, &cause)) == RECORD_READ) {
        Entry entry = {.id = game.id, .offset = set->records.length};
        scored_game_encode(&game, &set->records);
        entry.length = set->records.length - entry.offset;
        text_append(&set->entries, &entry, sizeof entry);
    }
    fclose(file);
    return status == RECORD_END || FAIL(error, "%s: %s", path, cause.message);
}

static int compare_ids(const void *a, const void *b)
{
    uint64_t first = ((const Entry *)a)->id;
    uint64_t second = ((const Entry *)b)->id;
    return (first > second) - (first < second);
}

/* Sorts the entries by identifier, and keeps one of each. Returns their number. */
static size_t sort_distinct(GameSet *set)
{
    Entry *entries = (Entry *)set->entries.data;
    size_t count = set->entries.length / sizeof *entries;
    size_t kept = 0;
    qsort(entries, count, sizeof *entries, compare_ids);
    for (size_t i = 0; i < count; i++)
        if (kept == 0 || entries[i].id != entries[kept - 1].id)
            entries[kept++] = entries[i];
    set->entries.length = kept * sizeof *entries;
    return kept;
}

int64_t game_set_encode(GameSet *set, const Selfplay *run, Text *bytes)
{
    if (set->entries.length == 0)
        return run->games;
    size_t count = sort_distinct(set);
    const Entry *entries = (const Entry *)set->entries.data;
    bool *written = memory_new(count * sizeof *written);
    int64_t missing = 0;
    for (int64_t number = 0; number < run->games; number++) {
        Entry key = {.id = selfplay_game_id(&run->recipe, number)};
        const Entry *entry = bsearch(&key, entries, count, sizeof key, compare_ids);
        missing += !entry;
        if (entry) {
            text_append(bytes, set->records.data + entry->offset, entry->length);
            written[entry - entries] = true;
        }
    }
    for (size_t i = 0; i < count; i++)
        if (!written[i])
            text_append(bytes, set->records.data + entries[i].offset, entries[i].length);
    memory_free(written);
    return missing;
}

void game_set_free(GameSet *set)
{
    text_free(&set->records);
    text_free(&set->entries);
}
