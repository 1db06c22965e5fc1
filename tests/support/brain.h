/* An engine behind real pipes, seen as a manager sees it. Link with fivefold_tournaments. */
#pragma once

#include "engine/game.h"
#include "tournaments/match/engines/process.h"

/* What brain_reply gives when there is none. */
#define NO_REPLY "(no reply)"

typedef struct {
    Process process;
    Text messages;    /* the MESSAGE lines that came before the last reply */
    int64_t sent_us;  /* just before the last write */
    int64_t reply_us; /* just after the last reply */
} Brain;

/* Ends the program with a message if the command cannot run. */
void brain_start(Brain *brain, const char *command);

/* Sends text of any length as it is, so lines need their line ends. */
PRINTF_LIKE(2, 3) void brain_send(Brain *brain, const char *format, ...);

/* Sends START and the rule, and ends the program with a message unless the answer is OK. */
void brain_start_game(Brain *brain, GameSetup setup);

/* Ends the program, saying what is wrong with a reply. */
_Noreturn void brain_fail(const char *reply, const char *cause);

/* Sends a game as one BOARD block. */
void brain_send_board(Brain *brain, const Game *game);

/* The next line that is not a MESSAGE, valid until the next call. It waits for a minute at most. */
const char *brain_reply(Brain *brain);

/* The number after the last use of a word in the messages, with a suffix K or M applied; or -1. */
double brain_figure(const Brain *brain, const char *word);

/* Lets the engine see the end of its input. */
void brain_close_input(Brain *brain);

/* Sends END. True if the engine then exits with 0, having written nothing to stderr. */
bool brain_end(Brain *brain);
