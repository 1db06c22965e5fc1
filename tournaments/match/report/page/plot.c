#include "tournaments/match/report/page/page.h"

#include "tournaments/match/report/phrases.h"
#include "tournaments/match/report/standings.h"

#include <math.h>

enum { ROW_HEIGHT = 46, AXIS_HEIGHT = 24, TICKS_A_SIDE = 3, HALF_WIDTH_PERCENT = 45 };

/* The Elo between two ticks: the least round number that leaves no finite value outside. */
static double tick_step(const MatchResult *result)
{
    double reach = 10;
    for (int engine = 0; engine < result->settings.engine_count; engine++) {
        Rating rating = rating_estimate(&result->standings[engine].total.pairs);
        const double values[] = {rating.low, rating.elo, rating.high};
        for (int i = 0; i < 3; i++)
            if (isfinite(values[i]))
                reach = fmax(reach, fabs(values[i]));
    }
    double unit = pow(10, floor(log10(reach / TICKS_A_SIDE)));
    return unit * ceil(1.1 * reach / TICKS_A_SIDE / unit);
}

/* In percent of the width. An infinite value lies at the edge. */
static double place_of(double elo, double step)
{
    return fmin(fmax(50 + HALF_WIDTH_PERCENT * elo / (step * TICKS_A_SIDE), 1), 99);
}

static void write_bar(const MatchResult *result, int engine, int y, double step, Text *page)
{
    Rating rating = rating_estimate(&result->standings[engine].total.pairs);
    Text label = {0};
    text_printf(&label, "%s: ", result->settings.engines[engine].name);
    phrase_elo(rating.elo, &label);
    text_printf(&label, " ");
    phrase_interval(rating, &label);
    text_printf(page, "<text x='1%%' y='%d' class='label'>", y - 13);
    page_take_text(page, &label);
    text_printf(page, "</text><line class='bar' x1='%.2f%%' x2='%.2f%%' y1='%d' y2='%d'/>",
                place_of(rating.low, step), place_of(rating.high, step), y, y);
    const double ends[] = {rating.low, rating.high};
    for (int i = 0; i < 2; i++)
        if (isfinite(ends[i]))
            text_printf(page, "<line class='bar' x1='%.2f%%' x2='%.2f%%' y1='%d' y2='%d'/>",
                        place_of(ends[i], step), place_of(ends[i], step), y - 6, y + 6);
    text_printf(page, "<circle cx='%.2f%%' cy='%d' r='5'/>\n", place_of(rating.elo, step), y);
}

void page_write_plot(const MatchResult *result, Text *page)
{
    int bottom = result->settings.engine_count * ROW_HEIGHT;
    double step = tick_step(result);
    text_printf(page,
                "<svg id='plot' width='100%%' height='%d' role='img' "
                "aria-label='The Elo and intervals of the standings'>\n",
                bottom + AXIS_HEIGHT);
    for (int tick = -TICKS_A_SIDE; tick <= TICKS_A_SIDE; tick++) {
        double x = place_of(tick * step, step);
        text_printf(page, "<line class='%s' x1='%.2f%%' x2='%.2f%%' y2='%d'/>",
                    tick ? "tick" : "zero", x, x, bottom);
        text_printf(page, "<text x='%.2f%%' y='%d'>%g</text>\n", x, bottom + 16, tick * step);
    }
    int order[MAX_ENGINES] = {0};
    standings_order(result, order);
    for (int place = 0; place < result->settings.engine_count; place++)
        write_bar(result, order[place], (place + 1) * ROW_HEIGHT - 14, step, page);
    text_printf(page, "</svg>\n");
}
