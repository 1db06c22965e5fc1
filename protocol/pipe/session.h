/* One conversation with a manager, for either game. It obeys lines one at a time, in order, and
 * thinks on the calling thread. */
#pragma once

#include "protocol/pipe/adapter.h"
#include "protocol/pipe/inbox.h"
#include "protocol/pipe/outbox.h"
#include "protocol/pipe/settings.h"

typedef struct Verb Verb;

/* The lines between a command such as BOARD and its DONE. */
typedef struct {
    const Verb *verb; /* NULL outside a block */
    int64_t line_count;
    bool failed;
    Error error; /* the first fault, reported at DONE */
    void *state; /* the position being built, or NULL */
} Block;

typedef struct {
    const Adapter *adapter;
    Inbox *inbox; /* its clock is the session's */
    Outbox outbox;
    Settings settings;
    Searcher searcher;
    void *state; /* the adapter's; NULL before START */
    int width, height;
    Block block;
    int64_t arrived_us; /* of the line in hand */
} Session;

void session_init(Session *session, const Adapter *adapter, Inbox *inbox, Outbox outbox);
void session_free(Session *session);

/* Obeys one line, and sends its reply. */
void session_handle(Session *session, const InputLine *line);

/* Obeys the inbox's lines until END or the end of input. */
void session_run(Session *session);
