#include "tournaments/learning/generation.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/files/read.h"
#include "core/files/system.h"
#include "core/files/write.h"
#include "tournaments/learning/history.h"
#include "tournaments/learning/promotion.h"
#include "tournaments/learning/training/network_file.h"

#include <string.h>

enum { MAX_DECISION_BYTES = 1024 };

static const char promoted_text[] = "Fivefold generation, version 1: promoted\n";
static const char rejected_text[] = "Fivefold generation, version 1: rejected\n";

static Path file_of(const Generation *generation, int number, const char *extension)
{
    char name[32];
    snprintf(name, sizeof name, "%03d.%s", number, extension);
    return path_join(generation->folder, name);
}

static bool exists(Path path)
{
    return path_exists(path.text);
}

static bool read_decision(Path path, bool *promoted, Error *error)
{
    Text text = {0};
    bool ok = file_read(path.text, MAX_DECISION_BYTES, &text, error);
    *promoted = strcmp(text_string(&text), promoted_text) == 0;
    if (ok && !*promoted && strcmp(text_string(&text), rejected_text) != 0)
        ok = FAIL(error, "%s is damaged, or of a later version", path.text);
    text_free(&text);
    return ok;
}

/* Finds the generation to run, and the last one promoted. Number 0 is the network at the start. */
static bool survey(const Generation *generation, int *number, int *best, Error *error)
{
    Path first = file_of(generation, 0, "net");
    Path copy = path_join(generation->folder, "best.net");

    if (exists(copy) && !exists(first) && !exists(file_of(generation, 1, "verdict")))
        return FAIL(error, "%s would be replaced: move it, or name it 000.net to start from it",
                    copy.text);
    if (!exists(first) && !network_save(first.text, evaluator_shipped().weights, error))
        return false;
    *best = 0;
    for (*number = 1; exists(file_of(generation, *number, "verdict")); ++*number) {
        bool promoted = false;
        if (!read_decision(file_of(generation, *number, "verdict"), &promoted, error))
            return false;
        *best = promoted ? *number : *best;
    }
    return true;
}

static bool play(const Generation *generation, int number, int best, const Evaluator *network,
                 Error *error)
{
    /* Once training has begun, further games would spoil its checkpoint. */
    Path games = file_of(generation, number, "games");
    if (exists(games) && exists(file_of(generation, number, "net.checkpoint")))
        return true;
    Selfplay selfplay = generation->selfplay;
    selfplay.path = games.text;
    selfplay.recipe.all_rules = true;
    selfplay.recipe.evaluator = network;
    selfplay.recipe.seed += (uint64_t)number << 32;
    if (generation->launcher.command)
        return launch_selfplay(generation->launcher, &selfplay,
                               file_of(generation, best, "net").text,
                               file_of(generation, number, "shards"), error);
    SelfplayProgress progress;
    return selfplay_run(&selfplay, &progress, error);
}

static bool train(const Generation *generation, int number, Syllabus syllabus,
                  const Evaluator *best, Fit *fit, Error *error)
{
    Path out = file_of(generation, number, "net");
    Path *paths = memory_new(MAX_WINDOW * sizeof *paths);
    const char *files[MAX_WINDOW];
    Training training = generation->training;
    training.file_count = 0;
    for (int from = number; from > max_int(number - syllabus.window, 0); from--) {
        paths[training.file_count] = file_of(generation, from, "games");
        files[training.file_count] = paths[training.file_count].text;
        training.file_count += exists(paths[training.file_count]);
    }
    training.files = files;
    training.epochs = syllabus.epochs;
    training.start = *best;
    training.out = out.text;
    bool ok = training_run(&training, fit, error);
    memory_free(paths);
    return ok;
}

/* Later versions note the self-play before they train. */
static bool is_training_of_version1(const Generation *generation, int number)
{
    return exists(file_of(generation, number, "net.checkpoint")) &&
           !exists(file_of(generation, number, "json"));
}

/* The match on the large board has one rule to the other's four, and a quarter of its games. */
static bool meet(const Generation *generation, GenerationResult *result, int best, bool large,
                 Pentanomial *pairs, Error *error)
{
    Path folder = file_of(generation, result->number, large ? "match20" : "match");
    Promotion promotion = {
        .engine = generation->engine,
        .networks = {file_of(generation, result->number, "net"), file_of(generation, best, "net")},
        .rules = large ? "freestyle" : "freestyle,standard,renju,caro",
        .size = large ? 20 : 15,
        .games = large ? (generation->match_games + 7) / 8 * 2 : generation->match_games,
        .limits = generation->match_limits,
        .seed = result->number,
        .run = generation->match};
    promotion.run.folder = folder.text;
    MatchResult *match = result->matches[large] = promotion_play(&promotion, error);
    for (int i = 0; match && i < PAIR_OUTCOMES; i++)
        pairs->counts[i] += match->standings[0].total.pairs.counts[i];
    return match != NULL;
}

/* Adds the time since the last note. */
static bool note_stage(const Generation *generation, int number, Achievement *achievement,
                       int64_t *since_us, Error *error)
{
    int64_t now = clock_system_us();
    achievement->seconds += (now - *since_us + 500000) / 1000000;
    *since_us = now;
    return achievement_write(file_of(generation, number, "json").text, achievement, error);
}

static bool draw_history(const Generation *generation, int count, Error *error)
{
    Achievement *all = memory_new((size_t)count * sizeof *all);
    bool ok = true;
    for (int i = 0; ok && i < count; i++)
        ok = achievement_read(file_of(generation, i + 1, "json").text, &all[i], error);
    ok = ok &&
         history_write_page(path_join(generation->folder, HISTORY_PAGE).text, all, count, error);
    memory_free(all);
    return ok;
}

/* The decision is written last, since it marks the generation as finished. */
static bool judge(const Generation *generation, const GenerationResult *result, int best,
                  Error *error)
{
    Path winner = file_of(generation, result->promoted ? result->number : best, "net");
    Evaluator network = {0};
    Text decision = {0};
    text_printf(&decision, "%s", result->promoted ? promoted_text : rejected_text);
    bool ok =
        evaluator_load(&network, winner.text, error) &&
        network_save(path_join(generation->folder, "best.net").text, network.weights, error) &&
        file_write(file_of(generation, result->number, "verdict").text, &decision, error);
    evaluator_free(&network);
    text_free(&decision);
    return ok;
}

bool generation_lock(const Generation *generation, Lock *lock, Error *error)
{
    if (!*generation->folder)
        return FAIL(error, "the folder's name is empty");
    Path path = path_join(generation->folder, "lock");
    return path_make_folders(path, error) &&
           lock_take(lock, path, generation->folder, "run", error);
}

bool generation_run(const Generation *generation, GenerationResult *result, Error *error)
{
    *result = (GenerationResult){0};
    int best = 0;
    Evaluator network = {0};
    if (!promotion_check_engine(generation->engine, error) ||
        !survey(generation, &result->number, &best, error) ||
        !evaluator_load(&network, file_of(generation, best, "net").text, error))
        return false;
    int number = result->number;
    int64_t since_us = clock_system_us();
    Achievement achievement;
    bool ok = achievement_read(file_of(generation, number, "json").text, &achievement, error);
    if (ok && !exists(file_of(generation, number, "net"))) {
        if (is_training_of_version1(generation, number))
            ok = train(generation, number, generation->version1_syllabus, &network,
                       &achievement.fit, error);
        else
            ok = play(generation, number, best, &network, error) &&
                 note_stage(generation, number, &achievement, &since_us, error) &&
                 train(generation, number, generation->syllabus, &network, &achievement.fit, error);
        ok = ok && note_stage(generation, number, &achievement, &since_us, error);
    }
    evaluator_free(&network);

    achievement.pairs = (Pentanomial){0};
    ok = ok && meet(generation, result, best, false, &achievement.pairs, error) &&
         meet(generation, result, best, true, &achievement.pairs, error);
    result->promoted = achievement.promoted = promotion_is_won(&achievement.pairs);
    return ok && note_stage(generation, number, &achievement, &since_us, error) &&
           draw_history(generation, number, error) && judge(generation, result, best, error);
}
