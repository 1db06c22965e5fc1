#include "protocol/web/view.h"

#include "engine/gomoku/gomoku.h"
#include "protocol/web/host.h"
#include "protocol/web/loaded.h"

void view_append_outcome(const char *name, Outcome outcome, Text *text)
{
    static const char *const winners[] = {
        [RESULT_FIRST_WINS] = "0", [RESULT_SECOND_WINS] = "1", [RESULT_DRAW] = "null"};
    if (outcome.result == RESULT_PLAYING)
        text_printf(text, ",\"%s\":null", name);
    else
        text_printf(text, ",\"%s\":{\"winner\":%s,\"reason\":\"%s\"}", name,
                    winners[outcome.result], outcome.reason);
}

const char *EXPORTED(web_describe)(const char *draft)
{
    Game *game = loaded_game();
    Error error;
    Text *text = answer_begin();
    text_printf(text, "{\"version\":1,\"game\":\"%s\",\"mover\":%d", game->kind->name, game->mover);
    loaded_append_record(game, text);
    view_append_outcome("outcome", game->outcome, text);
    if (game->kind == &gomoku_kind)
        gomoku_append_view(game, text);
    else if (!tiles_append_view(game, draft, text, &error))
        return answer_error(&error);
    text_printf(text, "}");
    return text_string(text);
}
