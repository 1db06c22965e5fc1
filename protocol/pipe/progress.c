#include "protocol/pipe/progress.h"

#include "core/numbers.h"

#include <inttypes.h>

enum {
    GAP_US = 20000,       /* between two lines of one phase */
    ELAPSED_PER_GAP = 16, /* the gap grows, so that an hour's search writes under 200 lines */
    QUIET_US = 10000,     /* a write wakes the manager, which may take our processor */
    SHOWN_MOVES = 10,
};

static bool is_due(const Progress *progress, const SearchReport *report)
{
    if (progress->limit_us - report->elapsed_us < QUIET_US)
        return false;
    int64_t gap = max_i64(GAP_US, report->elapsed_us / ELAPSED_PER_GAP);
    return !(progress->phases_shown & 1U << report->phase) ||
           report->elapsed_us - progress->shown_us >= gap;
}

static void describe(const GameKind *kind, const SearchReport *report, Text *text)
{
    text_printf(text, "%s", phase_name(report->phase));
    if (report->total > 0)
        text_printf(text, " %d/%d", report->done, report->total);
    text_printf(text, " depth %d", report->depth);
    if (report->score != SCORE_NONE) {
        char score[SCORE_TEXT_SIZE];
        score_format(report->score, score);
        text_printf(text, " score %s", score);
    }
    text_printf(text, " nodes %" PRId64 " nps %" PRId64 " time %.1f ms", report->nodes,
                report->nodes_per_second, (double)report->elapsed_us / 1000);
    if (report->line && report->line->length > 0) {
        text_printf(text, " pv ");
        kind->format_moves(report->line->moves, min_int(report->line->length, SHOWN_MOVES),
                           NOTATION_PROTOCOL, text);
    }
}

void progress_report(void *context, const SearchReport *report)
{
    Progress *progress = context;
    if (report->phase != PHASE_DONE && !is_due(progress, report))
        return;
    progress->phases_shown |= 1U << report->phase;
    progress->shown_us = report->elapsed_us;

    Text text = {0};
    describe(progress->kind, report, &text);
    outbox_line(progress->outbox, "MESSAGE %s", text_string(&text));
    text_free(&text);
    if (report->phase != PHASE_DONE)
        outbox_flush(progress->outbox);
}
