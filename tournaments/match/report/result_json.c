#include "tournaments/match/report/report.h"

#include "tournaments/match/store/json.h"

static void add_count(cJSON *json, const char *key, int64_t count)
{
    cJSON_AddNumberToObject(json, key, (double)count);
}

/* cJSON writes an infinite Elo as null. */
static void add_score(cJSON *json, const Score *score)
{
    Rating rating = rating_estimate(&score->pairs);
    add_count(json, "games", score_games(score));
    add_count(json, "wins", score->wins);
    add_count(json, "draws", score->draws);
    add_count(json, "losses", score->losses);
    cJSON_AddNumberToObject(json, "score", score_fraction(score));
    cJSON *pairs = cJSON_AddArrayToObject(json, "pairs");
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        cJSON_AddItemToArray(pairs, cJSON_CreateNumber((double)score->pairs.counts[i]));
    cJSON_AddNumberToObject(json, "elo", rating.elo);
    cJSON_AddNumberToObject(json, "eloLow", rating.low);
    cJSON_AddNumberToObject(json, "eloHigh", rating.high);
    cJSON_AddNumberToObject(json, "superiority", rating.superiority);
}

static cJSON *standing_to_json(const MatchResult *result, int engine)
{
    const Standing *standing = &result->standings[engine];
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", result->settings.engines[engine].name);
    add_score(json, &standing->total);
    add_count(json, "forfeits", standing_forfeits(standing));
    cJSON *kinds = cJSON_AddObjectToObject(json, "forfeitsByKind");
    for (Forfeit forfeit = FORFEIT_NONE + 1; forfeit < FORFEIT_KINDS; forfeit++)
        add_count(kinds, forfeit_name(forfeit), standing->forfeits[forfeit]);
    const Timing *timing = &standing->timing;
    cJSON_AddNumberToObject(json, "longestMoveMs", (double)timing->longest_move_us / 1000);
    cJSON_AddNumberToObject(json, "worstLatenessMs", (double)timing->worst_lateness_us / 1000);
    add_count(json, "lateMoves", timing->late_moves);
    return json;
}

static cJSON *pairing_to_json(const MatchResult *result, int pairing)
{
    int engines[2];
    schedule_pairing(&result->settings, pairing, engines);
    cJSON *json = cJSON_CreateObject();
    add_count(json, "engine", engines[0] + 1);
    add_count(json, "opponent", engines[1] + 1);
    add_score(json, &result->standings[engines[0]].against[engines[1]]);
    return json;
}

static cJSON *sprt_to_json(const MatchResult *result)
{
    static const char *const verdicts[] = {
        [SPRT_CONTINUE] = "continue", [SPRT_ACCEPT_H0] = "H0", [SPRT_ACCEPT_H1] = "H1"};
    if (!result_has_sprt(result))
        return cJSON_CreateNull();
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "llr", result->sprt.llr);
    cJSON_AddNumberToObject(json, "lower", result->sprt.lower);
    cJSON_AddNumberToObject(json, "upper", result->sprt.upper);
    cJSON_AddStringToObject(json, "verdict", verdicts[result->sprt.verdict]);
    return json;
}

void report_json(const MatchResult *result, Text *text)
{
    const MatchSettings *settings = &result->settings;
    cJSON *json = json_document("fivefold match result");
    cJSON_AddBoolToObject(json, "complete", result_is_complete(result));
    add_count(json, "games", result->games);
    add_count(json, "planned", schedule_size(settings));
    add_count(json, "moves", result->moves);
    add_count(json, "firstPlayerWins", result->results[RESULT_FIRST_WINS]);
    add_count(json, "secondPlayerWins", result->results[RESULT_SECOND_WINS]);
    add_count(json, "draws", result->results[RESULT_DRAW]);
    cJSON *engines = cJSON_AddArrayToObject(json, "engines");
    for (int engine = 0; engine < settings->engine_count; engine++)
        cJSON_AddItemToArray(engines, standing_to_json(result, engine));
    cJSON *pairings = cJSON_AddArrayToObject(json, "pairings");
    for (int pairing = 0; pairing < schedule_pairings(settings); pairing++)
        cJSON_AddItemToArray(pairings, pairing_to_json(result, pairing));
    cJSON_AddItemToObject(json, "sprt", sprt_to_json(result));
    json_add_settings(json, settings);
    json_finish(json, true, text);
}
