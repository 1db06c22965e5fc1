/* Assertions about what the real pbrain-fivefold says. */
#pragma once

#include "tests/support/brain.h"
#include "tests/support/suite.h"

#define ENDLESS "INFO max_node 0\nINFO timeout_turn 36000000\n"
#define OPEN_BOARD "BOARD\n7,7,1\n8,8,2\n3,11,1\n8,6,2\nDONE\n"

/* Starts a 15x15 game under a rule, with a small node limit and no clock. */
void begin_gomoku(Brain *brain, int rule);

/* Sends lines, and returns the next reply. */
const char *ask(Brain *brain, const char *lines);

/* Sends a 15x15 game in human notation as a BOARD block, and returns the reply. */
const char *ask_position(Brain *brain, const char *moves);

void expect_point(const char *reply);

/* The reply is an ERROR that holds these words. */
void expect_error(const char *reply, const char *cause);

/* No reply is waiting: the next one answers a new question. */
void expect_silence(Brain *brain);

/* As expect_silence, and the engine then ends cleanly. */
void finish(Brain *brain);

/* Waits for a progress line, which shows that the engine is thinking. */
void await_search(Brain *brain);
