#include "engine/bench.h"
#include "protocol/cli/command.h"

static int run(const Command *command, int argc, char **argv)
{
    GameChoice choice = game_choice_default();
    const Option options[] = {option_game(&choice.kind)};
    command_parse(command, options, COUNT_OF(options), argc, argv);
    Error error;
    return bench_run(choice.kind, stdout, &error) ? EXIT_SUCCESS : command_fail(command, &error);
}

const Command bench_command = {
    .name = "bench",
    .summary = "search a fixed suite, and print its node count and speed",
    .usage = "[OPTIONS]\n\n"
             "The last line is '<nodes> nodes <speed> nps'. The node count is the same on every\n"
             "run and compiler, so it changes only when the engine's play does.",
    .run = run,
};
