#include "engine/game.h"

void game_play(Game *game, Move move)
{
    game->moves[game->move_count++] = move;
    game->kind->play(game, move);
}

bool game_undo(Game *game)
{
    if (game->move_count == 0)
        return false;
    game->move_count--;
    game->kind->undo(game, game->moves[game->move_count]);
    return true;
}

bool game_play_move_text(Game *game, const char *text, Notation notation, Error *error)
{
    Move move = MOVE_NONE;
    if (game->outcome.result != RESULT_PLAYING)
        return FAIL(error, "game over");
    if (!game->kind->parse_move(game, text, notation, &move, error))
        return false;
    game_play(game, move);
    return true;
}
