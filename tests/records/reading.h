/* Reads a record and tells what came of it in one string, so that a test is a row of a table. */
#pragma once

#include "engine/gomoku/records/record_file.h"
#include "tests/support/suite.h"

typedef struct {
    const char *file, *expected;
} Reading;

/* "renju 15x15: h8 i9", with any set-up as "[b h8 w i9, w to move]" before the moves. Valid until
 * the next call of this or of reading_of. */
const char *describe(const Game *game);

/* That description, or else the error's message. */
const char *reading_of(const Text *bytes, RecordChoice choice);

/* A view of a string, which must not be freed or changed. */
Text bytes_of(const char *string);

void check_reading(Reading reading);

/* Reads a string that must be legal. */
SavedGame read_string(const char *string);
