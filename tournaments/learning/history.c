#include "tournaments/learning/history.h"

#include "core/base/json.h"
#include "core/base/memory.h"
#include "core/files/path.h"
#include "core/files/read.h"
#include "core/files/write.h"
#include "tournaments/report/chart.h"

#include <math.h>
#include <string.h>

enum { VERSION = 1, MAX_FILE_BYTES = 1 << 20 };

static double number_of(const cJSON *json, const char *key)
{
    return cJSON_GetNumberValue(cJSON_GetObjectItem(json, key));
}

static bool read_members(const cJSON *json, Achievement *achievement)
{
    Fit *fit = &achievement->fit;
    *fit = (Fit){.squared_error = number_of(json, "valueError"),
                 .policy_loss = number_of(json, "policyLoss"),
                 .refined_loss = number_of(json, "secondTierLoss")};
    achievement->promoted = cJSON_IsTrue(cJSON_GetObjectItem(json, "promoted"));
    bool ok =
        number_of(json, "version") == VERSION &&
        json_integer(cJSON_GetObjectItem(json, "seconds"), UNLIMITED, &achievement->seconds) &&
        json_integer(cJSON_GetObjectItem(json, "heldOut"), UNLIMITED, &fit->positions);
    for (int i = 0; ok && i < PAIR_OUTCOMES; i++)
        ok = json_integer(cJSON_GetArrayItem(cJSON_GetObjectItem(json, "pairs"), i), UNLIMITED,
                          &achievement->pairs.counts[i]);
    return ok;
}

bool achievement_read(const char *path, Achievement *achievement, Error *error)
{
    *achievement = (Achievement){0};
    if (!path_exists(path))
        return true;
    Text text = {0};
    bool ok = file_read(path, MAX_FILE_BYTES, &text, error);
    cJSON *json = cJSON_Parse(text_string(&text));
    ok = ok && (read_members(json, achievement) ||
                FAIL(error, "%s is damaged, or of a later version", path));
    cJSON_Delete(json);
    text_free(&text);
    return ok;
}

bool achievement_write(const char *path, const Achievement *achievement, Error *error)
{
    cJSON *json = json_versioned(VERSION);
    json_add_int(json, "seconds", achievement->seconds);
    json_add_int(json, "heldOut", achievement->fit.positions);
    json_add(json, "valueError", json_decimal(achievement->fit.squared_error, 5));
    json_add(json, "policyLoss", json_decimal(achievement->fit.policy_loss, 4));
    json_add(json, "secondTierLoss", json_decimal(achievement->fit.refined_loss, 4));
    cJSON *pairs = cJSON_AddArrayToObject(json, "pairs");
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        json_add_int(pairs, NULL, achievement->pairs.counts[i]);
    cJSON_AddBoolToObject(json, "promoted", achievement->promoted);
    Text text = {0};
    json_finish(json, true, &text);
    bool ok = file_write(path, &text, error);
    text_free(&text);
    return ok;
}

/* Each network's Elo is that of the best before it, plus what it scored against that. */
static void find_elos(const Achievement *generations, int count, ChartPoint *points)
{
    double best = 0;
    points[0] = (ChartPoint){0};
    for (int i = 0; i < count; i++) {
        Rating rating = rating_estimate(&generations[i].pairs);
        bool known = pentanomial_pairs(&generations[i].pairs) > 0 && isfinite(rating.elo);
        points[i + 1] =
            (ChartPoint){points[i].x + (double)generations[i].seconds / 3600,
                         known ? best + rating.elo : NAN, best + rating.low, best + rating.high};
        best += known && generations[i].promoted ? rating.elo : 0;
    }
}

static void write_loss(const char *title, size_t member, const Achievement *generations, int count,
                       ChartPoint *points, Text *page)
{
    for (int i = 0; i < count; i++) {
        points[i] = (ChartPoint){.x = points[i].x, .y = NAN};
        if (generations[i].fit.positions > 0)
            memcpy(&points[i].y, (const char *)&generations[i].fit + member, sizeof points[i].y);
    }
    chart_write(title, "hours", points, count, page);
}

static bool is_page(const char *start, size_t length)
{
    return length > 0 && strstr(start, "<title>Learning</title>") != NULL;
}

bool history_write_page(const char *path, const Achievement *generations, int count, Error *error)
{
    ChartPoint *points = memory_new((size_t)(count + 1) * sizeof *points);
    Text page = {0};
    chart_page_begin(
        "Learning",
        "Each point is a generation. Its bar is the 95% interval of its own match alone, and "
        "promotions favour lucky results, so measure the whole gain apart. The losses are on the "
        "held-out games of its window. The hours leave out work that was interrupted.",
        &page);
    find_elos(generations, count, points);
    chart_write("Elo over the first network", "hours", points, count + 1, &page);
    write_loss("Value error", offsetof(Fit, squared_error), generations, count, points + 1, &page);
    write_loss("Policy loss", offsetof(Fit, policy_loss), generations, count, points + 1, &page);
    write_loss("Policy loss with the second tier", offsetof(Fit, refined_loss), generations, count,
               points + 1, &page);
    chart_page_end(&page);
    bool ok = file_check_replaceable(path, (FileKind){"the page of a run", is_page}, error) &&
              file_write(path, &page, error);
    text_free(&page);
    memory_free(points);
    return ok;
}
