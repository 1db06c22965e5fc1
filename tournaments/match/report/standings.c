#include "tournaments/match/report/standings.h"

#include "tournaments/match/report/phrases.h"

#include <inttypes.h>

const char *column_title(Column column)
{
    static const char *const titles[COLUMNS] = {"Engine",       "W-D-L",         "Score",
                                                "Elo",          "95% interval",  "Forfeits",
                                                "Longest move", "Worst lateness"};
    return titles[column];
}

static bool is_known(const Score *score, Column column)
{
    if (column == COLUMN_ELO || column == COLUMN_INTERVAL)
        return pentanomial_pairs(&score->pairs) > 0;
    return column != COLUMN_SCORE || score_games(score) > 0;
}

void standings_cell(const MatchResult *result, int engine, Column column, Text *text)
{
    const Standing *standing = &result->standings[engine];
    const Score *total = &standing->total;
    if (!is_known(total, column)) {
        text_printf(text, "-");
        return;
    }
    switch (column) {
    case COLUMN_ENGINE:
        text_printf(text, "%s", result->settings.engines[engine].name);
        break;
    case COLUMN_RECORD:
        text_printf(text, "%" PRId64 "-%" PRId64 "-%" PRId64, total->wins, total->draws,
                    total->losses);
        break;
    case COLUMN_SCORE:
        text_printf(text, "%.1f%%", 100 * score_fraction(total));
        break;
    case COLUMN_ELO:
        phrase_elo(rating_estimate(&total->pairs).elo, text);
        break;
    case COLUMN_INTERVAL:
        phrase_interval(rating_estimate(&total->pairs), text);
        break;
    case COLUMN_FORFEITS:
        phrase_forfeits(standing, text);
        break;
    case COLUMN_LONGEST_MOVE:
        text_printf(text, "%.1f ms", (double)standing->timing.longest_move_us / 1000);
        break;
    default:
        phrase_lateness(standing->timing, text);
    }
}

void standings_order(const MatchResult *result, int order[MAX_ENGINES])
{
    int fixed = result->settings.gauntlet || result->settings.engine_count == 2;
    for (int engine = 0; engine < result->settings.engine_count; engine++) {
        double score = score_fraction(&result->standings[engine].total);
        int place = engine;
        for (; place > fixed && score_fraction(&result->standings[order[place - 1]].total) < score;
             place--)
            order[place] = order[place - 1];
        order[place] = engine;
    }
}

/* Forfeits say little about strength, so the games without them get a figure of their own. */
static void remark_on_pairs(const Score *score, Text *text)
{
    if (pentanomial_pairs(&score->pairs) == 0) {
        text_printf(text, "There is no Elo until both games of a pair have been played.\n");
        return;
    }
    text_printf(text, "Pairs that brought the first engine 0, 0.5, 1, 1.5 and 2 points:");
    for (int i = 0; i < PAIR_OUTCOMES; i++)
        text_printf(text, " %" PRId64, score->pairs.counts[i]);
    text_printf(text, "\nLikelihood that it is the stronger: %.1f%%\n",
                100 * rating_estimate(&score->pairs).superiority);
    int64_t clean = pentanomial_pairs(&score->clean_pairs);
    if (clean == 0 || clean == pentanomial_pairs(&score->pairs))
        return;
    Rating rating = rating_estimate(&score->clean_pairs);
    text_printf(text, "Its Elo in the %" PRId64 " pairs with no forfeit off the board: ", clean);
    phrase_elo(rating.elo, text);
    text_printf(text, " ");
    phrase_interval(rating, text);
    text_printf(text, "\n");
}

void standings_remarks(const MatchResult *result, Text *text)
{
    if (result->settings.engine_count == 2)
        remark_on_pairs(&result->standings[0].total, text);
    else
        text_printf(text, "Each Elo is measured against the opponents that the engine met.\n");
    if (result->settings.has_sprt) {
        phrase_sprt(result, text);
        text_printf(text, "\n");
    }
}
