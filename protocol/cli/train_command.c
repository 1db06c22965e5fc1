#include "protocol/cli/command.h"
#include "protocol/cli/learning_options.h"
#include "protocol/cli/training_output.h"

#include <limits.h>
#include <string.h>

static int run(const Command *command, int argc, char **argv)
{
    StatusLine status = status_line_start();
    Training training = training_default();
    const char *from = "random";
    int64_t seed = 1;
    const Option options[] = {
        option_text("out", "FILE", "the network to write", &training.out),
        option_text("from", "START", "random (default), network for the shipped one, or a file",
                    &from),
        option_real("epochs", "N", "passes over the games (default 4)", &training.epochs, 0, 10000),
        option_real("rate", "R",
                    "the peak learning rate (default 0.005); less in a short run --from",
                    &training.rate, 0, 1),
        option_int("batch", "N", "positions a step (default 2048)", &training.batch, 1, 1 << 20),
        TARGET_OPTIONS(&training.targets),
        option_int("second-tier", "N",
                   "it learns from one usual search in N; 0 leaves it out (default 3)",
                   &training.targets.second_tier_every, 0, 1000),
        option_text("held-out", "FILE", "games to measure on (default: one in 50 of GAMES)",
                    &training.held_out_file),
        option_int64("seed", "N", "decides the start and the order (default 1)", &seed, 0,
                     INT64_MAX),
        option_int("threads", "N", "default: one for each core", &training.threads, 1, MAX_THREADS),
    };
    Operands files = command_parse(command, options, COUNT_OF(options), argc, argv);
    if (!training.out)
        command_usage_exit(command, "--out FILE is required");
    if (strcmp(from, "handmade") == 0)
        command_usage_exit(command, "--from takes random, network or a file");
    training.files = (const char *const *)files.values;
    training.file_count = files.count;
    training.seed = (uint64_t)seed;
    training.on_progress = training_show_progress;
    training.context = &status;

    Error error;
    Fit fit;
    bool ok = (strcmp(from, "random") == 0 || evaluator_open(&training.start, from, &error)) &&
              training_run(&training, &fit, &error);
    status_line_clear(&status);
    evaluator_free(&training.start);
    if (!ok)
        return command_fail(command, &error);
    training_print_fit(&fit, stdout);
    return EXIT_SUCCESS;
}

const Command train_command = {
    .name = "train",
    .summary = "train a network on self-play games",
    .usage = "--out FILE [OPTIONS] GAMES...\n"
             "If it is interrupted, the same command goes on from FILE.checkpoint.",
    .min_operands = 1,
    .max_operands = INT_MAX,
    .run = run,
};
