/* What the fuzzers of the file readers check: whatever reads must survive being written. */
#pragma once

#include "engine/gomoku/records/record_file.h"
#include "engine/gomoku/records/set_up.h"
#include "engine/gomoku/records/sgf_write.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool condition)
{
    if (!condition)
        abort();
}

/* Reads what was written for a game, and frees it. */
static void require_same_game(const Game *game, int variation, Text *written)
{
    RecordChoice choice = record_choice_default();
    choice.setup.rule = game->setup.rule;
    choice.variation = variation;
    SavedGame copy = {0};
    Error error;
    require(record_read(written, choice, &copy, &error));
    require(memcmp(gomoku_position(copy.game), gomoku_position(game), sizeof(Position)) == 0);
    require(copy.game->move_count == game->move_count);
    require(memcmp(copy.game->moves, game->moves, (size_t)game->move_count * sizeof(Move)) == 0);
    saved_game_free(&copy);
    text_free(written);
}

static void check_game(const RecordFile *file, RecordChoice choice)
{
    SavedGame saved = {0};
    Error error = {0};
    Text written = {0};
    if (record_file_read(file, choice, &saved, &error)) {
        Record record = saved_game_record(&saved);
        sgf_write(&record, &written);
        require_same_game(saved.game, UNSTATED, &written);
        if (file->tree.count > 0 && choice.moves == UNSTATED) {
            sgf_write_tree(&file->tree, file->places[choice.record - 1].start, saved.game->setup,
                           NULL, &written);
            require_same_game(saved.game, choice.variation, &written);
        }
        if (saved_game_flatten(&saved, &error)) {
            psq_write(&record, &written);
            require_same_game(saved.game, UNSTATED, &written);
        }
    } else {
        require(*error.message);
    }
    saved_game_free(&saved);
}

/* The prefix steers the bytes to one reader. */
static int fuzz_records(const char *prefix, const uint8_t *data, size_t size)
{
    Text bytes = {0};
    text_append(&bytes, prefix, strlen(prefix));
    text_append(&bytes, data, size);
    RecordFile file = {0};
    Error error = {0};
    if (record_file_parse(&file, &bytes, &error)) {
        GameSetup own = record_choice_default().setup;
        check_game(&file, (RecordChoice){own, 1, UNSTATED, UNSTATED});
        check_game(&file,
                   (RecordChoice){own, file.count, 1 + (int)(size % 2), (int)(size % 3) * 2 - 1});
    } else {
        require(*error.message);
    }
    record_file_free(&file);
    text_free(&bytes);
    return 0;
}
