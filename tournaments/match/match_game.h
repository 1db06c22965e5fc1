/* One game of a match, as it is played and as it is kept. */
#pragma once

#include "tournaments/match/schedule.h"

typedef enum {
    FORFEIT_NONE,
    FORFEIT_CRASH,
    FORFEIT_HANG,
    FORFEIT_OVERRUN,
    FORFEIT_FLOOD,
    FORFEIT_ILLEGAL,
    FORFEIT_REFUSAL,
    FORFEIT_FOUL,
    FORFEIT_KINDS,
} Forfeit;

/* Whether the engine itself failed. A foul on the board is an ordinary loss. */
static inline bool forfeit_is_failure(Forfeit forfeit)
{
    return forfeit != FORFEIT_NONE && forfeit != FORFEIT_FOUL;
}

enum { REASON_SIZE = 256 };

/* A move is late when it takes longer than the turn limit or the rest of the match clock. */
typedef struct {
    int64_t longest_move_us;
    int64_t worst_lateness_us;
    int64_t late_moves;
} Timing;

typedef struct {
    int64_t index;
    Fixture fixture; /* after Swap2, with the colours that the engines chose */
    Game *game;
    int opening_length;
    Result result;
    Forfeit forfeit; /* the loser's */
    char reason[REASON_SIZE];
    int times_ms[GAME_MAX_MOVES];
    Timing timing[2]; /* of the first player and the second */
} MatchGame;

/* The scheduled game with that index, before its opening. The settings must be finished. */
void match_game_init(MatchGame *played, const MatchSettings *settings, int64_t index);
void match_game_free(MatchGame *played);

/* Gives each engine the other colour. */
void match_game_swap(MatchGame *played);

/* What a player scored: 0, 1 or 2. */
int match_game_half_points(const MatchGame *played, int player);

/* Appends why it ended: "five", or "crash: exited with status 1". */
void match_game_describe_ending(const MatchGame *played, Text *text);

/* "1-0", "0-1" or "1/2-1/2", for a game that is over. */
const char *result_name(Result result);

/* A word such as "crash". */
const char *forfeit_name(Forfeit forfeit);

void timing_add(Timing *timing, Timing more);
