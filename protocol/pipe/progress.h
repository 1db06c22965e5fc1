/* The MESSAGE lines of one search. */
#pragma once

#include "engine/game.h"
#include "protocol/pipe/outbox.h"

typedef struct {
    Outbox *outbox;
    const GameKind *kind;
    int64_t limit_us;      /* the search's time limit */
    int detail;            /* the bits of show_detail */
    int lines;             /* how many best lines to show; 0 for one */
    int label_rows;        /* if not 0, points are named as on Yixin-Board's board of this size */
    unsigned phases_shown; /* a bit for each */
    int64_t shown_us;      /* when the last line was written */
} Progress;

/* A SearchRequest's on_report, with a Progress as its context. It writes few enough lines never to
 * fill a pipe, and none close to the limit. The totals are left pending, to go with the move. */
void progress_report(void *context, const SearchReport *report);
