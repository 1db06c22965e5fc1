#include "engine/gomoku/records/record.h"

#include "engine/gomoku/position.h"

enum { MOVES_PER_LINE = 6 };

static void write_property(const char *name, const char *value, Text *text)
{
    if (!value)
        return;
    text_printf(text, "%s[", name);
    for (const char *c = value; *c; c++)
        text_printf(text, "%s%c", *c == ']' || *c == '\\' ? "\\" : "", *c);
    text_printf(text, "]");
}

static void write_result(const Record *record, Text *text)
{
    static const char *const causes[] = {
        [ENDING_NORMAL] = "", [ENDING_TIME] = "T", [ENDING_FORFEIT] = "F"};
    if (record->result == RESULT_DRAW)
        text_printf(text, "RE[0]");
    else if (record->result != RESULT_PLAYING)
        text_printf(text, "RE[%c+%s]", record->result == RESULT_FIRST_WINS ? 'B' : 'W',
                    causes[record->ending]);
}

void sgf_write(const Record *record, Text *text)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    const Game *game = record->game;
    text_printf(text, "(;FF[4]GM[4]CA[UTF-8]SZ[%d", game->setup.width);
    if (game->setup.height != game->setup.width)
        text_printf(text, ":%d", game->setup.height);
    text_printf(text, "]RU[%d]", game->setup.rule);
    write_property("PB", record->names[0], text);
    write_property("PW", record->names[1], text);
    write_result(record, text);
    write_property("GC", record->comment, text);
    for (int i = 0; i < game->move_count; i++) {
        Point point = (Point)game->moves[i];
        text_printf(text, "%s;%c[%c%c]", i % MOVES_PER_LINE ? "" : "\n", "BW"[i % 2],
                    letters[point_x(point)], letters[point_y(point)]);
        if (record->times_ms && record->times_ms[i] > 0)
            text_printf(text, "C[%dms]", record->times_ms[i]);
    }
    text_printf(text, ")\n");
}
