/* What Yixin-Board draws while the engine thinks. It is sent only after INFO show_detail. */
#pragma once

#include "engine/game.h"
#include "protocol/pipe/outbox.h"

/* The bits of show_detail. */
enum { DETAIL_MARKS = 1, DETAIL_LINES = 2 };

/* MESSAGE REALTIME lines: the best move so far, its score and line, and the moves that lose. */
void detail_write_marks(Outbox *outbox, const GameKind *kind, const SearchReport *report);

/* An INFO block for each best line. */
void detail_write_lines(Outbox *outbox, const GameKind *kind, const SearchReport *report);
