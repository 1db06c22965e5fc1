#include "core/base/memory.h"
#include "core/files/system.h"
#include "protocol/cli/command.h"
#include "protocol/cli/learning_options.h"
#include "protocol/cli/match_output.h"
#include "protocol/cli/training_output.h"
#include "tournaments/learning/generation.h"

#include <limits.h>

static void find_beside_us(const char *name, Text *path)
{
    Path own = path_of_program();
    text_printf(path, "%.*s%s" PROGRAM_SUFFIX, (int)(path_name(own.text) - own.text), own.text,
                name);
}

static Syllabus with_defaults(Syllabus given, Syllabus defaults)
{
    return (Syllabus){given.window > 0 ? given.window : defaults.window,
                      given.epochs >= 0 ? given.epochs : defaults.epochs};
}

static bool run_one(Generation *generation, Error *error)
{
    StatusLine status = status_line_start();
    MatchDisplay display = {0};
    generation->selfplay.on_progress = selfplay_show_progress;
    generation->training.on_progress = training_show_progress;
    generation->selfplay.context = generation->training.context = &status;
    match_display_attach(&display, &generation->match);
    GenerationResult result;
    bool ok = generation_run(generation, &result, error);
    match_display_clear(&display);
    status_line_clear(&status);
    for (int i = 0; i < COUNT_OF(result.matches); i++) {
        ok = ok && match_print_result(result.matches[i], false, error);
        memory_free(result.matches[i]);
    }
    if (ok)
        printf("Generation %d is %s. The best network is %s/best.net\n", result.number,
               result.promoted ? "promoted" : "rejected", generation->folder);
    fflush(stdout);
    return ok;
}

static int run(const Command *command, int argc, char **argv)
{
    Generation generation = {.match_games = 1000,
                             .match_limits = {.nodes = 5000},
                             .selfplay = {.recipe = {.seed = 1,
                                                     .nodes = 500,
                                                     .random_percent = 3,
                                                     .deep_percent = 8,
                                                     .deep_nodes = 4000,
                                                     .deep_lines = 1,
                                                     .varied_starts = true},
                                          .games = 50000},
                             .training = training_default()};
    generation.training.rate = 0.003;
    shard_parse("1/1", &generation.selfplay.shard, NULL);
    int threads = threads_available();
    int count = 0;
    double hours = 0;
    Syllabus given = {.epochs = -1};
    const Option options[] = {
        option_text("out", "DIR", "where all is kept, and resumed from", &generation.folder),
        option_int("count", "N", "generations to run (default 1)", &count, 1, 999),
        option_real("hours", "H",
                    "start no more after this long, and lift --count's default; 0 is unset", &hours,
                    0, 100000),
        option_int64("games", "N", "of self-play (default 50000)", &generation.selfplay.games, 1,
                     INT32_MAX),
        option_int64("nodes", "N", "a move in them (default 500)",
                     &generation.selfplay.recipe.nodes, 1, INT32_MAX),
        DEEP_OPTIONS(&generation.selfplay.recipe, 8),
        option_text("launch", "CMD", "hand self-play to a cluster: see the manual",
                    &generation.launcher.command),
        option_int("window", "N", "generations whose games are learnt from (default 8)",
                   &given.window, 1, MAX_WINDOW),
        option_real("epochs", "N", "passes over them (default 1)", &given.epochs, 0, 10000),
        option_real("rate", "R", "the peak learning rate (default 0.003); less in a short run",
                    &generation.training.rate, 0, 1),
        TARGET_OPTIONS(&generation.training.targets),
        option_int64("match-games", "N",
                     "against the best so far (default 1000), and a quarter on 20x20",
                     &generation.match_games, 2, MAX_GAMES),
        option_int64("match-nodes", "N", "a move in them (default 5000)",
                     &generation.match_limits.nodes, 1, INT32_MAX),
        option_text("engine", "FILE", "pbrain-fivefold (default: the one beside this program)",
                    &generation.engine),
        option_int("threads", "N", "default: one for each core", &threads, 1, MAX_THREADS),
    };
    command_parse(command, options, COUNT_OF(options), argc, argv);
    if (!generation.folder)
        command_usage_exit(command, "--out DIR is required");
    generation.syllabus = with_defaults(given, (Syllabus){.window = 8, .epochs = 1});
    generation.version1_syllabus = with_defaults(given, (Syllabus){.window = 3, .epochs = 2});
    generation.selfplay.threads = generation.training.threads = threads;
    generation.match.concurrency = threads;
    Text engine = {0};
    Text tool = {0};
    find_beside_us("pbrain-fivefold", &engine);
    find_beside_us("fivefold", &tool);
    generation.launcher.tool = text_string(&tool);
    generation.engine = generation.engine ? generation.engine : text_string(&engine);

    Error error;
    Lock lock = {0};
    bool ok = generation_lock(&generation, &lock, &error);
    int64_t start_us = clock_system_us();
    count = count ? count : hours > 0 ? INT_MAX : 1;
    for (int i = 0; ok && i < count; i++) {
        ok = run_one(&generation, &error);
        if (hours > 0 && (double)(clock_system_us() - start_us) >= hours * 3600e6)
            break;
    }
    lock_release(&lock);
    text_free(&tool);
    text_free(&engine);
    return ok ? EXIT_SUCCESS : command_fail(command, &error);
}

const Command generation_command = {
    .name = "generation",
    .summary = "play, train, and promote the new network if it wins a match",
    .usage =
        "--out DIR [OPTIONS]\nThe same command finishes an interrupted generation, or runs the "
        "next one.",
    .run = run,
};
