#include "tournaments/tuning/tune.h"

#include "core/base/json.h"
#include "core/base/random.h"
#include "core/files/lock.h"
#include "core/files/read.h"
#include "core/files/system.h"
#include "core/files/write.h"
#include "tournaments/match/engines/engine_files.h"
#include "tournaments/match/store/json.h"
#include "tournaments/report/chart.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

enum { VERSION = 1, MAX_FILE_BYTES = 64 << 20, CHART_POINTS = 200, PAGE_EVERY = 100 };

static const char state_file[] = "tune.json";

/* All that decides the games, with the checksums of the engine's files. */
static cJSON *describe(const Tune *tune)
{
    MatchSettings *settings =
        memcpy(memory_new(sizeof *settings), tune->settings, sizeof *settings);
    for (int i = 0; i < settings->engine_count; i++)
        engine_files_read(&settings->engines[i]);
    Text text = {0};
    Spsa first = tune->spsa;
    spsa_start(&first);
    parameters_write(first.parameters, first.values, &text);
    cJSON *json = cJSON_CreateObject();
    json_add(json, "parameters", json_take_text(&text));
    json_add_int(json, "rounds", first.rounds);
    json_add(json, "rate", json_decimal(first.rate, 9));
    json_add_settings(json, settings);
    json_add_checksums(json, settings);

    memory_free(settings);
    /* Numbers compare only once they have been read back. */
    json_finish(json, false, &text);
    json = cJSON_Parse(text_string(&text));
    text_free(&text);
    return json;
}

static bool check_state(const Tune *tune, const cJSON *state, const cJSON *run, Error *error)
{
    const cJSON *leads = cJSON_GetObjectItem(state, "leads");
    bool sound = cJSON_GetNumberValue(cJSON_GetObjectItem(state, "version")) == VERSION &&
                 cJSON_IsArray(leads);
    for (const cJSON *lead = sound ? leads->child : NULL; lead; lead = lead->next)
        sound = sound && cJSON_IsNumber(lead);
    if (!sound)
        return FAIL(error, "%s/%s is damaged, or of a later version", tune->folder, state_file);
    const cJSON *kept = cJSON_GetObjectItem(state, "run");
    for (const cJSON *item = run->child; item; item = item->next)
        if (!cJSON_Compare(item, cJSON_GetObjectItem(kept, item->string), true))
            return FAIL(error,
                        "%s holds a run that differs in its %s: repeat its command with the same "
                        "files, or give another --out",
                        tune->folder, item->string);
    return true;
}

/* The folder's state, or a new one; NULL on failure. */
static cJSON *open_state(const Tune *tune, Error *error)
{
    Path path = path_join(tune->folder, state_file);
    cJSON *run = describe(tune);
    if (!path_exists(path.text)) {
        cJSON *state = json_versioned(VERSION);
        json_add(state, "run", run);
        cJSON_AddArrayToObject(state, "leads");
        return state;
    }
    Text text = {0};
    bool ok = file_read(path.text, MAX_FILE_BYTES, &text, error);
    cJSON *state = cJSON_Parse(text_string(&text));
    if (!ok || !check_state(tune, state, run, error)) {
        cJSON_Delete(state);
        state = NULL;
    }
    cJSON_Delete(run);
    text_free(&text);
    return state;
}

static bool save_state(const Tune *tune, const cJSON *state, Error *error)
{
    Text text = {0};
    json_finish(cJSON_Duplicate(state, true), false, &text);
    bool ok = file_write(path_join(tune->folder, state_file).text, &text, error);
    text_free(&text);
    return ok;
}

static bool is_page(const char *start, size_t length)
{
    return length > 0 && strstr(start, "<title>Tuning</title>") != NULL;
}

static void write_effect(const Tune *tune, int parameter, Text *page)
{
    Rating effect = spsa_effect(&tune->spsa, parameter, tune->settings->games);
    if (isfinite(effect.low) && isfinite(effect.high))
        text_printf(page, "<p>Its higher trials against its lower: %+.1f Elo [%+.1f, %+.1f].</p>\n",
                    effect.elo, effect.low, effect.high);
}

/* Replays the rounds, which leaves the values as they are now, and draws their paths. */
static bool replay(Tune *tune, const cJSON *leads, Error *error)
{
    Spsa *spsa = &tune->spsa;
    const Parameters *parameters = spsa->parameters;
    ChartPoint(*paths)[CHART_POINTS + 2] = memory_new(MAX_PARAMETERS * sizeof *paths);
    int every = cJSON_GetArraySize(leads) / CHART_POINTS + 1;
    int count = 0;
    spsa_start(spsa);
    for (const cJSON *lead = leads->child;; lead = lead->next) {
        for (int i = 0; i < parameters->count; i++)
            paths[i][count] = (ChartPoint){.x = (double)(spsa->round * tune->settings->games),
                                           .y = spsa->values[i]};
        count += !lead || spsa->round % every == 0;
        if (!lead)
            break;
        spsa_update(spsa, lead->valueint);
    }
    Text page = {0};
    chart_page_begin("Tuning",
                     "A path that keeps to one direction is a gain; one that wanders is noise. "
                     "Test the result in a match.",
                     &page);
    for (int i = 0; i < parameters->count; i++) {
        chart_write(parameters->list[i].name, "games", paths[i], count, &page);
        write_effect(tune, i, &page);
    }
    chart_page_end(&page);
    Path path = path_join(tune->folder, TUNE_PAGE);
    bool ok = file_check_replaceable(path.text, (FileKind){"the page of a run", is_page}, error) &&
              file_write(path.text, &page, error);
    text_free(&page);
    memory_free(paths);
    return ok;
}

static bool set_round(const Tune *tune, MatchSettings *settings, Error *error)
{
    const Parameters *parameters = tune->spsa.parameters;
    int sides[2][MAX_PARAMETERS];
    spsa_trial(&tune->spsa, sides);
    *settings = *tune->settings;
    settings->seed =
        (int64_t)(random_mix(random_mix(tune->spsa.seed) ^ (uint64_t)tune->spsa.round) >> 16);
    for (int side = 0; side < 2; side++) {
        snprintf(settings->engines[side].name, NAME_SIZE, side ? "second" : "first");
        for (int i = 0; i < parameters->count; i++) {
            char option[2 * NAME_SIZE];
            snprintf(option, sizeof option, "%s=%d", parameters->list[i].name, sides[side][i]);
            if (!entrant_add_info(&settings->engines[side], option, error))
                return false;
        }
    }
    return true;
}

/* A game that is lost by a failure says nothing of the values, unless it is lost on time. */
static bool check_result(const MatchResult *result, Error *error)
{
    for (Ending kind = 0; kind < ENDING_FORFEIT; kind++)
        if (ending_is_failure(kind) && kind != ENDING_TIME &&
            result->standings[0].forfeits[kind] + result->standings[1].forfeits[kind] > 0)
            return FAIL(error, "the engine failed (%s), so the round does not count",
                        ending_name(kind));
    return true;
}

/* Adds the round's lead, unless the run is stopped. */
static bool play_round(Tune *tune, cJSON *leads, Error *error)
{
    MatchSettings *settings = memory_new(sizeof *settings);
    MatchResult *result =
        set_round(tune, settings, error) ? match_run(settings, &tune->run, error) : NULL;
    bool ok = result && (!result_is_complete(result) || check_result(result, error));
    if (ok && result_is_complete(result)) {
        const Score *score = &result->standings[0].total;
        int lead = (int)(score->wins - score->losses);
        cJSON_AddItemToArray(leads, cJSON_CreateNumber(lead));
        spsa_update(&tune->spsa, lead);
    }
    memory_free(result);
    memory_free(settings);
    return ok;
}

static bool play_rounds(Tune *tune, cJSON *state, Error *error)
{
    cJSON *leads = cJSON_GetObjectItem(state, "leads");
    bool ok = replay(tune, leads, error);
    while (ok && tune->spsa.round < tune->spsa.rounds && !(tune->run.stop && *tune->run.stop)) {
        ok = play_round(tune, leads, error) && save_state(tune, state, error) &&
             (tune->spsa.round % PAGE_EVERY != 0 || replay(tune, leads, error));
        if (ok && tune->on_round)
            tune->on_round(tune->run.context, &tune->spsa);
    }
    return ok && replay(tune, leads, error);
}

bool tune_run(Tune *tune, Error *error)
{
    if (!*tune->folder)
        return FAIL(error, "the folder's name is empty");
    Lock lock = {0};
    Path path = path_join(tune->folder, "lock");
    bool ok = path_make_folders(path, error) && lock_take(&lock, path, tune->folder, "run", error);
    cJSON *state = ok ? open_state(tune, error) : NULL;
    ok = state && play_rounds(tune, state, error);
    cJSON_Delete(state);
    lock_release(&lock);
    return ok;
}
