#include "core/memory.h"
#include "engine/games.h"
#include "engine/tiles/picture.h"
#include "engine/tiles/tiles.h"
#include "protocol/cli/command.h"

#include <stdio.h>

static int run(const Command *command, int argc, char **argv)
{
    const GameKind *kind = &tiles_kind;
    const Option options[] = {option_tiles_only(&kind)};
    Operands operands = command_parse(command, options, COUNT_OF(options), argc, argv);
    if (kind != &tiles_kind)
        command_usage_exit(command, "this draws --game tiles; for gomoku, use analyse --svg");
    Error error;
    Game *game = game_create(kind, (GameSetup){0}, operands.values[0], &error);
    if (!game)
        return command_fail(command, &error);
    Text svg = {0};
    tiling_draw_svg(tiles_tiling(game), &svg);
    fputs(text_string(&svg), stdout);
    text_free(&svg);
    memory_free(game);
    return EXIT_SUCCESS;
}

const Command draw_command = {
    .name = "draw",
    .summary = "write a tile game as an SVG picture",
    .usage = "[OPTIONS] 'GAME' > FILE.svg\n\n"
             "GAME is the turns so far, such as 'K0; K2@0.1 T0@0.3'. The picture shows the tiles\n"
             "with their numbers, the pokes with their points, and the scores.",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
