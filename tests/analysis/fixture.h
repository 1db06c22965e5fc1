/* A game, a searcher and a request with a node limit. */
#pragma once

#include "engine/gomoku/gomoku.h"
#include "tests/support/suite.h"

typedef struct {
    Game *game;
    Searcher searcher;
    Deadline deadline;
    SearchRequest request;
} Fixture;

/* Gomoku on 15x15 after these moves. */
Fixture *fixture_gomoku(int rule, const char *moves, int64_t nodes);
Fixture *fixture_new(const GameKind *kind, GameSetup setup, const char *moves, int64_t nodes);

/* Starts the deadline again. */
void fixture_restart(Fixture *fixture, int64_t nodes);
void fixture_free(Fixture *fixture);

/* The move of a name such as "h8". */
Move named(const char *name);

/* Checks that the moves are legal in turn and end no game, and plays them. */
void fixture_play_quiet(Fixture *fixture, const Move *moves, int count);
