/* The JSON forms of a match's settings and games. docs/matches.md describes them. */
#pragma once

#include "tournaments/match/match_game.h"

#include <cjson/cJSON.h>

enum { MATCH_FORMAT_VERSION = 1 };

/* An object that begins with "format" and "version". */
cJSON *json_document(const char *format);

/* Appends the value and a line end, and deletes the value. */
void json_finish(cJSON *json, bool indented, Text *text);

/* A member that is a string, or else "". */
const char *json_string(const cJSON *object, const char *key);

/* Reads a whole number from 0 to high. */
bool json_integer(const cJSON *item, int64_t high, int64_t *value);

/* A document's "shard" and "settings". The keys of the latter are the command's options. */
void json_add_settings(cJSON *document, const MatchSettings *settings);
bool json_read_settings(const cJSON *document, MatchSettings *settings, Error *error);

/* Fails, naming the first difference, unless the two differ only in their shards. */
bool settings_agree(const MatchSettings *a, const MatchSettings *b, Error *error);

/* Appends the game as one line. */
void game_to_json(const MatchGame *played, Text *text);

/* Reads such a line, replaying its moves. Only after success is there a game to free. */
bool game_from_json(const char *line, const MatchSettings *settings, MatchGame *played,
                    Error *error);
