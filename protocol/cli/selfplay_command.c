#include "protocol/cli/command.h"
#include "protocol/cli/learning_options.h"
#include "protocol/cli/training_output.h"

#include <inttypes.h>
#include <string.h>

static int run(const Command *command, int argc, char **argv)
{
    StatusLine status = status_line_start();
    Selfplay selfplay = {.recipe = {.setup = game_choice_default().setup,
                                    .nodes = 2000,
                                    .random_percent = 3,
                                    .deep_nodes = 4000,
                                    .deep_lines = 1},
                         .games = 1000,
                         .threads = threads_available(),
                         .on_progress = selfplay_show_progress,
                         .context = &status};
    SelfplayRecipe *recipe = &selfplay.recipe;
    int64_t seed = 1;
    const char *shard = "1/1";
    const char *evaluation = "network";
    const Option options[] = {
        option_text("out", "FILE", "the file to append the games to", &selfplay.path),
        option_int64("games", "N", "games over all shards (default 1000)", &selfplay.games, 1,
                     INT32_MAX),
        option_int64("nodes", "N", "nodes a move (default 2000)", &recipe->nodes, 1, INT32_MAX),
        option_int64("seed", "N", "decides the games (default 1)", &seed, 0, INT64_MAX),
        option_rule(&recipe->setup.rule),
        option_size(&recipe->setup),
        option_flag("all-rules", "take Gomocup's rules and sizes in turn", &recipe->all_rules),
        option_int("random-moves", "PERCENT", "moves played at random (default 3)",
                   &recipe->random_percent, 0, 100),
        DEEP_OPTIONS(recipe, 0),
        option_flag("varied-starts", "also start from the centre, and from the middle of games",
                    &recipe->varied_starts),
        option_flag("play-out", "end no game early because it is decided, or quiet before move 70",
                    &recipe->play_out),
        option_int("threads", "N", "games at once (default: one for each core)", &selfplay.threads,
                   1, MAX_THREADS),
        option_text("evaluation", "NAME", "network (default), handmade, or a network file",
                    &evaluation),
        option_text("shard", "I/N", "play only part I of N, counting from 1", &shard),
    };
    command_parse(command, options, COUNT_OF(options), argc, argv);
    Error error;
    if (!selfplay.path)
        command_usage_exit(command, "--out FILE is required");
    if (recipe->setup.rule & RULE_CONTINUOUS)
        command_usage_exit(command,
                           "a continuous game has no winner to learn from: leave out rule bit 2");
    GameSetup usual = game_choice_default().setup;
    if (recipe->all_rules && memcmp(&recipe->setup, &usual, sizeof usual) != 0)
        command_usage_exit(command,
                           "--all-rules sets the rule and size: leave out --rule and --size");
    if (!shard_parse(shard, &selfplay.shard, &error))
        command_usage_exit(command, error.message);
    recipe->seed = (uint64_t)seed;

    Evaluator evaluator = {0};
    recipe->evaluator = &evaluator;
    SelfplayProgress progress;
    bool ok = evaluator_open(&evaluator, evaluation, &error) &&
              selfplay_run(&selfplay, &progress, &error);
    evaluator_free(&evaluator);
    status_line_clear(&status);
    if (!ok)
        return command_fail(command, &error);
    printf("%" PRId64 " games (%" PRId64 " already saved), %" PRId64 " positions\n", progress.games,
           progress.resumed, progress.positions);
    return EXIT_SUCCESS;
}

const Command selfplay_command = {
    .name = "selfplay",
    .summary = "play the engine against itself, and save the games for training",
    .usage = "--out FILE [OPTIONS]\nThe same command again plays only the games that FILE lacks.",
    .run = run,
};
