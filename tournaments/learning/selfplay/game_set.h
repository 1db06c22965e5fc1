/* The games of several files, which may overlap. */
#pragma once

#include "tournaments/learning/selfplay/selfplay.h"

/* Starts as {0}. */
typedef struct {
    Text records;
    Text entries; /* where each record is */
} GameSet;

bool game_set_add_file(GameSet *set, const char *path, Error *error);

/* Appends each game once: the run's in the order that it would save them, and then any others.
 * Returns how many of the run's are missing. */
int64_t game_set_encode(GameSet *set, const Selfplay *run, Text *bytes);

void game_set_free(GameSet *set);
