/* What the protocol does differently for each game. A state is the adapter's own record of a
 * position. Every function that fails leaves it as it was. */
#pragma once

#include "engine/game.h"

typedef struct {
    const GameKind *kind;
    bool needs_size;

    /* The starting position, in one block for memory_free; NULL for a bad size. */
    void *(*create)(int width, int height, Error *error);

    /* Each line of a BOARD block goes to a new state, and finish_board follows the last. */
    bool (*add_board_line)(void *state, const char *text, Error *error);
    void (*finish_board)(void *state, int rule);

    /* Plays a move for the side whose turn it is. */
    bool (*play)(void *state, const char *text, Move *move, Error *error);

    bool (*take_back)(void *state, const char *text, Error *error);

    /* Finds a move for the side whose turn it is, plays it and appends it to the reply. */
    bool (*answer)(void *state, int rule, Searcher *searcher, const SearchRequest *request,
                   Text *reply, Error *error);

    /* Appends the points that Black may not play, four digits each. NULL in a game with none. */
    void (*list_forbidden)(void *state, int rule, Text *text);
} Adapter;

extern const Adapter gomoku_adapter;
extern const Adapter tiles_adapter;
