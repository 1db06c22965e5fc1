#include "core/memory.h"
#include "engine/games.h"
#include "engine/tiles/tiles.h"
#include "engine/tiles/turns.h"
#include "protocol/cli/command.h"

#include <inttypes.h>
#include <stdio.h>

static int run(const Command *command, int argc, char **argv)
{
    const GameKind *kind = &tiles_kind;
    int depth = 1;
    const Option options[] = {
        option_tiles_only(&kind),
        option_int("depth", "N", "turns in each sequence (default 1)", &depth, 0, MAX_DEPTH),
    };
    Operands operands = command_parse(command, options, COUNT_OF(options), argc, argv);
    if (kind != &tiles_kind)
        command_usage_exit(command, "only the turns of --game tiles can be counted");
    Error error;
    Game *game = game_create(kind, (GameSetup){0}, operands.count ? *operands.values : "", &error);
    if (!game)
        return command_fail(command, &error);
    printf("%" PRId64 "\n", tiling_perft(tiles_tiling(game), depth));
    memory_free(game);
    return EXIT_SUCCESS;
}

const Command perft_command = {
    .name = "perft",
    .summary = "count the sequences of legal turns in the tile game",
    .usage = "[OPTIONS] ['GAME']\n\n"
             "GAME is the turns so far, such as 'K0; K2@0.1 T0@0.3'. Each further turn of depth\n"
             "takes about a hundred times as long.",
    .max_operands = 1,
    .run = run,
};
