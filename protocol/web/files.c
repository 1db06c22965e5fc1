/* Gomoku games from and to users' files. */
#include "engine/gomoku/gomoku.h"
#include "engine/gomoku/records/record_file.h"
#include "engine/gomoku/records/set_up.h"
#include "protocol/web/host.h"
#include "protocol/web/loaded.h"

#include <string.h>

static const char *describe_saved(const SavedGame *saved, int games)
{
    GameSetup setup = saved->game->setup;
    Text *text = answer_begin();
    text_printf(text,
                "{\"game\":\"gomoku\",\"games\":%d,\"rule\":\"%s\",\"width\":%d,\"height\":%d",
                games, rule_name(setup.rule), setup.width, setup.height);
    loaded_append_record(saved->game, text);
    answer_string(text, "notes", text_string(&saved->notes));
    text_printf(text, "}");
    return text_string(text);
}

/* The main line of a file's first game. */
const char *EXPORTED(web_read_file)(const char *bytes, size_t length)
{
    Text contents = {0};
    RecordFile file = {0};
    SavedGame saved = {0};
    Error error;
    text_append(&contents, bytes, length);
    bool read = record_file_parse(&file, &contents, &error) &&
                record_file_read(&file, record_choice_default(), &saved, &error);
    const char *answer = read ? describe_saved(&saved, file.count) : answer_error(&error);
    saved_game_free(&saved);
    record_file_free(&file);
    text_free(&contents);
    return answer;
}

static bool write_game(Game *game, const char *format, Text *contents, Error *error)
{
    Record record = {.game = game, .result = game->outcome.result};
    if (game->kind != &gomoku_kind)
        return FAIL(error, "only gomoku is saved in files");
    if (strcmp(format, "sgf") == 0) {
        sgf_write(&record, contents);
        return true;
    }
    if (strcmp(format, "psq") != 0)
        return FAIL(error, "the format must be psq or sgf");
    if (!set_up_as_moves(game, error))
        return false;
    psq_write(&record, contents);
    return true;
}

const char *EXPORTED(web_write_file)(const char *format)
{
    Text contents = {0};
    Error error;
    if (!write_game(loaded_game(), format, &contents, &error))
        return answer_error(&error);
    Text *text = answer_begin();
    text_printf(text, "{");
    answer_string(text, "contents", text_string(&contents));
    text_printf(text, "}");
    text_free(&contents);
    return text_string(text);
}
