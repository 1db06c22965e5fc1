#include "protocol/pipe/verbs.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "core/random.h"
#include "protocol/pipe/progress.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_HASH_LOG2_KB = 24, SIDE_DIGITS = 6 };

static bool new_game(Session *session, int width, int height, Error *error)
{
    void *state = session->adapter->create(width, height, error);
    if (!state)
        return false;
    memory_free(session->state);
    session->state = state;
    session->width = width;
    session->height = height;
    outbox_line(&session->outbox, "OK");
    return true;
}

/* So that a game does not depend on those before it. */
static void forget_games(Session *session)
{
    searcher_clear(&session->searcher);
    settings_reset_clock(&session->settings);
}

static bool read_side(const char **cursor, int *side)
{
    size_t digits = strspn(*cursor, "0123456789");
    if (digits == 0 || digits > SIDE_DIGITS)
        return false;
    *side = (int)strtol(*cursor, NULL, 10);
    *cursor += digits + strspn(*cursor + digits, " \t");
    return true;
}

/* "15", RECTSTART's "20,15", or the older Yixin-Board's "15 15". */
static bool read_size(const char *text, int *width, int *height)
{
    if (!read_side(&text, width))
        return false;
    *height = *width;
    if (!*text)
        return true;
    if (*text == ',')
        text += 1 + strspn(text + 1, " \t");
    return read_side(&text, height) && !*text;
}

static bool run_start(Session *session, const char *arguments, Error *error)
{
    int width = 0;
    int height = 0;
    if (session->adapter->needs_size && !read_size(arguments, &width, &height))
        return FAIL(error, "malformed board size '%.24s'", arguments);
    if (!new_game(session, width, height, error))
        return false;
    if (!session->settings.yixin) /* which sends START before every position */
        forget_games(session);
    return true;
}

static bool run_rectstart(Session *session, const char *arguments, Error *error)
{
    if (session->adapter->needs_size && !strchr(arguments, ','))
        return FAIL(error, "malformed board size '%.24s': expected width,height", arguments);
    return run_start(session, arguments, error);
}

static bool run_restart(Session *session, const char *arguments, Error *error)
{
    (void)arguments;
    if (!session->state && session->adapter->needs_size)
        return FAIL(error, "RESTART before START");
    forget_games(session);
    return new_game(session, session->width, session->height, error);
}

/* Thinks, on a clock that started when the request arrived, and replies with the move. */
static bool answer(Session *session, Error *error)
{
    Settings *settings = &session->settings;
    const Adapter *adapter = session->adapter;
    Budget budget = settings_budget(settings, adapter->kind->moves_to_plan);
    Deadline deadline;
    deadline_start(&deadline, session->inbox->clock, budget, settings_node_limit(settings));
    deadline.start_us = session->arrived_us;

    Progress progress = {
        .outbox = &session->outbox, .kind = adapter->kind, .limit_us = budget.limit_us};
    SearchRequest request = settings_request(settings, random_mix((uint64_t)session->arrived_us));
    request.deadline = &deadline;
    request.on_report = progress_report;
    request.context = &progress;

    Text reply = {0};
    inbox_watch(session->inbox, &deadline);
    bool answered = adapter->answer(session->state, settings_rule(settings), &session->searcher,
                                    &request, &reply, error);
    inbox_watch(session->inbox, NULL);
    if (answered) {
        outbox_line(&session->outbox, "%s", text_string(&reply));
        settings_charge_move(settings, deadline_elapsed_us(&deadline));
    }
    text_free(&reply);
    return answered;
}

static bool run_begin(Session *session, const char *arguments, Error *error)
{
    (void)arguments;
    return answer(session, error);
}

static bool run_turn(Session *session, const char *arguments, Error *error)
{
    Move move = MOVE_NONE;
    return session->adapter->play(session->state, arguments, &move, error) &&
           answer(session, error);
}

static bool run_play(Session *session, const char *arguments, Error *error)
{
    Move move = MOVE_NONE;
    if (!session->adapter->play(session->state, arguments, &move, error))
        return false;
    Text reply = {0};
    session->adapter->kind->format_moves(&move, 1, NOTATION_PROTOCOL, &reply);
    outbox_line(&session->outbox, "%s", text_string(&reply));
    text_free(&reply);
    return true;
}

static bool run_takeback(Session *session, const char *arguments, Error *error)
{
    if (!session->adapter->take_back(session->state, arguments, error))
        return false;
    outbox_line(&session->outbox, "OK");
    return true;
}

static bool open_board(Session *session, const char *arguments, Error *error)
{
    (void)arguments;
    session->block.state = session->adapter->create(session->width, session->height, error);
    return session->block.state != NULL;
}

static bool add_board_line(Session *session, const char *text, Error *error)
{
    return session->adapter->add_board_line(session->block.state, text, error);
}

static bool adopt_board(Session *session, Error *error)
{
    (void)error;
    if (session->adapter->finish_board)
        session->adapter->finish_board(session->block.state, settings_rule(&session->settings));
    memory_free(session->state);
    session->state = session->block.state;
    session->block.state = NULL;
    return true;
}

static bool answer_board(Session *session, Error *error)
{
    return adopt_board(session, error) && answer(session, error);
}

static bool run_info(Session *session, const char *arguments, Error *error)
{
    (void)error;
    settings_apply(&session->settings, arguments);
    return true;
}

static bool run_about(Session *session, const char *arguments, Error *error)
{
    (void)arguments, (void)error;
    outbox_line(&session->outbox, "name=\"Fivefold\", version=\"" FIVEFOLD_VERSION
                                  "\", author=\"The Fivefold authors\", country=\"International\"");
    return true;
}

static bool run_yxshowinfo(Session *session, const char *arguments, Error *error)
{
    (void)arguments, (void)error;
    session->settings.yixin = true;
    outbox_line(&session->outbox, "MESSAGE INFO MAX_THREAD_NUM %d", MAX_THREADS);
    outbox_line(&session->outbox, "MESSAGE INFO MAX_HASH_SIZE %d", MAX_HASH_LOG2_KB);
    return true;
}

static bool run_yxshowforbid(Session *session, const char *arguments, Error *error)
{
    (void)arguments, (void)error;
    Text points = {0};
    if (session->adapter->list_forbidden)
        session->adapter->list_forbidden(session->state, settings_rule(&session->settings),
                                         &points);
    outbox_line(&session->outbox, "FORBID %s.", text_string(&points));
    text_free(&points);
    return true;
}

static bool run_yxhashclear(Session *session, const char *arguments, Error *error)
{
    (void)arguments, (void)error;
    searcher_clear(&session->searcher);
    return true;
}

/* An unsupported block gets one reply, not one for each of its lines. */
static bool refuse_block(Session *session, Error *error)
{
    (void)error;
    outbox_line(&session->outbox, "UNKNOWN command '%s'", session->block.verb->name);
    return true;
}

enum {
    ON_GAME = VERB_ARGUMENTS | VERB_NEEDS_GAME,
    BOARD_BLOCK = VERB_BLOCK | VERB_NEEDS_GAME,
    SKIPPED_BLOCK = VERB_BLOCK | VERB_ARGUMENTS | VERB_PREFIX,
};

static const Verb verbs[] = {
    {"START", VERB_ARGUMENTS, run_start, NULL, NULL},
    {"RECTSTART", VERB_ARGUMENTS, run_rectstart, NULL, NULL},
    {"RESTART", 0, run_restart, NULL, NULL},
    {"BEGIN", VERB_NEEDS_GAME, run_begin, NULL, NULL},
    {"TURN", ON_GAME, run_turn, NULL, NULL},
    {"PLAY", ON_GAME, run_play, NULL, NULL},
    {"TAKEBACK", ON_GAME, run_takeback, NULL, NULL},
    {"BOARD", BOARD_BLOCK, open_board, add_board_line, answer_board},
    {"INFO", VERB_ARGUMENTS | VERB_SILENT, run_info, NULL, NULL},
    {"ABOUT", 0, run_about, NULL, NULL},
    {"SWAP2BOARD", VERB_BLOCK, NULL, NULL, refuse_block},

    {"YXBOARD", BOARD_BLOCK, open_board, add_board_line, adopt_board},
    {"YXSTOP", VERB_SILENT, NULL, NULL, NULL}, /* the inbox has acted on it */
    {"YXSHOWINFO", 0, run_yxshowinfo, NULL, NULL},
    {"YXSHOWFORBID", VERB_NEEDS_GAME, run_yxshowforbid, NULL, NULL},
    {"YXHASHCLEAR", 0, run_yxhashclear, NULL, NULL},
    {"YXQUERYDATABASE", SKIPPED_BLOCK, NULL, NULL, NULL},
    {"YXDELETEDATABASE", SKIPPED_BLOCK, NULL, NULL, NULL},
    {"YXEDIT", SKIPPED_BLOCK, NULL, NULL, NULL},
    {"YXSETBESTMOVEDATABASE", SKIPPED_BLOCK, NULL, NULL, NULL},
    {"YXCLEARBESTMOVEDATABASE", SKIPPED_BLOCK, NULL, NULL, NULL},
};

const Verb *verb_find(const char *text)
{
    for (int i = 0; i < COUNT_OF(verbs); i++) {
        const char *name = verbs[i].name;
        if (verbs[i].flags & VERB_PREFIX ? strncasecmp(text, name, strlen(name)) == 0
                                         : word_is(text, name))
            return &verbs[i];
    }
    return NULL;
}
