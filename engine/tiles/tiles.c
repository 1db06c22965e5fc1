#include "engine/tiles/tiles.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "engine/tiles/picture.h"
#include "engine/tiles/rules/legality.h"
#include "engine/tiles/rules/notation.h"
#include "engine/tiles/rules/turns.h"
#include "engine/tiles/search/bench_positions.h"
#include "engine/tiles/search/think.h"
#include "engine/tiles/search/tuning.h"

#include <string.h>
#include <strings.h>

typedef struct {
    Game game;
    Tiling tiling;
} Tiles;

const Tiling *tiles_tiling(const Game *game)
{
    return &((const Tiles *)game)->tiling;
}

void tiles_copy(Game *copy, const Game *game)
{
    *(Tiles *)copy = *(const Tiles *)game;
}

static Outcome outcome_of(const Tiling *tiling)
{
    int mover = tiling_mover(tiling);
    int lead = tiling_lead(tiling);
    switch (tiling_status(tiling)) {
    case TILING_ARBITRATION:
        return (Outcome){
            result_won_by(mover ^ (ARBITRATION_SIGN < 0)), "arbitration", {ENDING_NORMAL}};
    case TILING_FINISHED:
        return (Outcome){
            lead ? result_won_by(mover ^ (lead < 0)) : RESULT_DRAW, "points", {ENDING_NORMAL}};
    default:
        return (Outcome){RESULT_PLAYING, "", {ENDING_NORMAL}};
    }
}

static void refresh(Game *game)
{
    game->mover = tiling_mover(tiles_tiling(game));
    game->outcome = outcome_of(tiles_tiling(game));
}

static Game *create(GameSetup setup, Error *error)
{
    (void)error;
    Tiles *tiles = memory_new(sizeof *tiles);
    tiles->game.kind = &tiles_kind;
    tiles->game.setup = setup;
    tiling_init(&tiles->tiling);
    refresh(&tiles->game);
    return &tiles->game;
}

static bool parse_move(const Game *game, const char *text, Notation notation, Move *move,
                       Error *error)
{
    (void)notation;
    if (game->outcome.result != RESULT_PLAYING)
        return FAIL(error, "game over");
    if (strcasecmp(text, "ARBITRATE") == 0)
        return FAIL(error, "arbitration: only a player with no shared life can claim it");
    if (!turn_read(&text, move, error))
        return false;
    if (*turn_skip_separators(text))
        return FAIL(error, "unexpected '%.24s' after the turn", turn_skip_separators(text));
    return tiling_check_turn(tiles_tiling(game), *move, error);
}

static bool read_listed_move(const Game *game, const char **cursor, Move *move, Error *error)
{
    Text turn = {0};
    text_append(&turn, *cursor, strcspn(*cursor, ",;\n"));
    *cursor += turn.length;
    bool read = parse_move(game, text_string(&turn), NOTATION_HUMAN, move, error);
    text_free(&turn);
    if (read)
        *move = turn_as_generated(*move);
    return read;
}

static bool play_text(Game *game, const char *text, Error *error)
{
    while (*(text = turn_skip_separators(text))) {
        Move turn = MOVE_NONE;
        Error cause;
        if (game->outcome.result != RESULT_PLAYING)
            return FAIL(error, "turn %d: the game is already over (%s)", game->move_count + 1,
                        game->outcome.reason);
        if (!turn_read(&text, &turn, &cause) ||
            !tiling_check_turn(tiles_tiling(game), turn, &cause))
            return FAIL(error, "turn %d: %s", game->move_count + 1, cause.message);
        game_play(game, turn);
    }
    return true;
}

static void format_moves(const Move *moves, int count, Notation notation, Text *text)
{
    (void)notation;
    for (int i = 0; i < count; i++) {
        text_printf(text, "%s", i ? "; " : "");
        turn_format(moves[i], text);
    }
}

static void format_opening(const Game *game, bool offsets, Text *text)
{
    (void)offsets;
    format_moves(game->moves, game->move_count, NOTATION_HUMAN, text);
}

static int moves_to_plan(const Game *game)
{
    (void)game;
    return TILES_TURNS_TO_PLAN;
}

static int moves_possible(const Game *game)
{
    return (tiling_turns_left(tiles_tiling(game)) + 1) / 2;
}

static void play(Game *game, Move move)
{
    tiling_play(&((Tiles *)game)->tiling, move);
    refresh(game);
}

static void undo(Game *game, Move move)
{
    tiling_undo(&((Tiles *)game)->tiling, move);
    refresh(game);
}

static SearchReport think(const Game *game, Searcher *searcher, const SearchRequest *request)
{
    return tiles_think(tiles_tiling(game), searcher, request);
}

static void draw(const Game *game, bool colour, Text *text)
{
    tiling_draw_text(tiles_tiling(game), colour, text);
}

const GameKind tiles_kind = {
    .id = GAME_TILES,
    .name = "tiles",
    .players = {{"First", "The first player", "the first player"},
                {"Second", "The second player", "the second"}},
    .example_move = "K0 (to open) or K2@0.1 T0@0.3",
    .bench = {tiles_bench_positions, COUNT_OF(tiles_bench_positions)},
    .moves_to_plan = moves_to_plan,
    .create = create,
    .parse_move = parse_move,
    .read_listed_move = read_listed_move,
    .play_text = play_text,
    .format_moves = format_moves,
    .play_opening = play_text,
    .format_opening = format_opening,
    .moves_possible = moves_possible,
    .play = play,
    .undo = undo,
    .think = think,
    .draw = draw,
};
