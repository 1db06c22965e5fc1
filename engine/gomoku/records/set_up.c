#include "engine/gomoku/records/set_up.h"

#include "core/numbers.h"
#include "engine/gomoku/referee.h"

#include <string.h>
#include <strings.h>

Stone set_up_mover(const Position *position)
{
    return position_count(position, BLACK) > position_count(position, WHITE) ? WHITE : BLACK;
}

static Outcome judge(const Position *position)
{
    Point line[SIZE_LIMIT];
    for (Point point = 0; point < POINT_COUNT; point++)
        if (position->cells[point] <= WHITE && referee_winning_line(position, point, line))
            return (Outcome){result_won_by(position->cells[point]), "five", false};
    if (position_count(position, EMPTY) == 0)
        return (Outcome){RESULT_DRAW, "full board", false};
    return (Outcome){RESULT_PLAYING, "", false};
}

void set_up_game(Game *game, const Position *position)
{
    *(Position *)gomoku_position(game) = *position;
    game->mover = (int)position->mover;
    game->move_count = 0;
    game->outcome = judge(position);
}

Position set_up_start(const Game *game)
{
    Position position = *gomoku_position(game);
    for (int i = 0; i < game->move_count; i++)
        position_undo(&position, (Point)game->moves[i]);
    return position;
}

bool rule_recognise(const char *word, int *rule)
{
    static const struct {
        const char *prefix;
        int rule;
    } names[] = {
        {"free", RULE_FREESTYLE},      {"fastgame", RULE_FREESTYLE},
        {"standard", RULE_EXACT_FIVE}, {"caro", RULE_CARO | RULE_EXACT_FIVE},
        {"renju", RULE_RENJU},         {"rif", RULE_RENJU},
        {"yamaguchi", RULE_RENJU},     {"soosyrv", RULE_RENJU},
        {"soosorv", RULE_RENJU},       {"taraguchi", RULE_RENJU},
        {"tarannikov", RULE_RENJU},    {"sakata", RULE_RENJU},
    };
    if (rule_parse(word, rule, NULL))
        return true;
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (strncasecmp(word, names[i].prefix, strlen(names[i].prefix)) == 0) {
            *rule = names[i].rule;
            return true;
        }
    }
    return false;
}
