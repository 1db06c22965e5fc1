/* The answers that an engine may give to SWAP2BOARD. */
#pragma once

#include "engine/game.h"

/* The stones on the board when a colour is to be chosen. */
enum { SWAP2_FIRST_OFFER = 3, SWAP2_SECOND_OFFER = 5 };

/* Plays the stones of an answer, or none for SWAP. A failure leaves the game as it was. */
bool swap2_play_answer(Game *game, const char *answer, Error *error);
