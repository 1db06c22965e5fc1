#include "protocol/cli/match_output.h"

#include "core/clock.h"
#include "tournaments/match/report/phrases.h"
#include "tournaments/match/report/report.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { REDRAW_US = 200000, NEW_LINE_US = 5000000, DEFAULT_COLUMNS = 80 };

static void describe_progress(const MatchProgress *progress, Text *line)
{
    const MatchResult *result = progress->result;
    const Score *score = &result->standings[0].total;
    int64_t left = progress->left_s;
    text_printf(line, "%" PRId64 "/%" PRId64 " games", progress->done, progress->planned);
    if (left >= 0)
        text_printf(line, ", %" PRId64 ":%02d:%02d left", left / 3600, (int)(left / 60 % 60),
                    (int)(left % 60));
    text_printf(line, "  %" PRId64 "-%" PRId64 "-%" PRId64, score->wins, score->draws,
                score->losses);
    if (result_has_sprt(result))
        text_printf(line, "  LLR %.2f", result->sprt.llr);
    if (pentanomial_pairs(&score->pairs) > 0) {
        Rating rating = rating_estimate(&score->pairs);
        text_printf(line, "  Elo ");
        phrase_elo(rating.elo, line);
        text_printf(line, " ");
        phrase_interval(rating, line);
    }
}

static void show_progress(void *context, const MatchProgress *progress)
{
    MatchDisplay *display = context;
    struct winsize window = {0};
    bool terminal = ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0;
    int64_t now = clock_system_us();
    if (display->shown_us && now - display->shown_us < (terminal ? REDRAW_US : NEW_LINE_US))
        return;
    display->shown_us = now;
    Text line = {0};
    describe_progress(progress, &line);
    int columns = window.ws_col ? window.ws_col : DEFAULT_COLUMNS;
    if (terminal)
        fprintf(stderr, "\r%.*s\033[K", columns - 1, text_string(&line));
    else
        fprintf(stderr, "%s\n", text_string(&line));
    display->line_is_open = terminal;
    text_free(&line);
}

static void show_note(void *context, const char *note)
{
    match_display_clear(context);
    fprintf(stderr, "%s\n", note);
}

void match_display_attach(MatchDisplay *display, MatchRun *run)
{
    run->on_progress = show_progress;
    run->on_note = show_note;
    run->context = display;
}

void match_display_clear(MatchDisplay *display)
{
    if (display->line_is_open)
        fputs("\r\033[K", stderr);
    display->line_is_open = false;
}

bool match_print_result(const MatchResult *result, bool json, Error *error)
{
    Text text = {0};
    (json ? report_json : report_table)(result, &text);
    bool ok = fputs(text_string(&text), stdout) >= 0 && fflush(stdout) == 0;
    text_free(&text);
    return ok || FAIL(error, "cannot print the result: %s", strerror(errno));
}
