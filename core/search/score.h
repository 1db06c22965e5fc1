/* Moves, scores and depths, as all games share them. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Each game gives a move's bits their meaning. */
typedef uint32_t Move;
enum { MOVE_NONE = 0 };

/* Scores are the mover's. SCORE_WIN - n is a win in n plies, and its negative a loss. */
enum {
    SCORE_WIN = 30000,
    SCORE_PROVED = 29000, /* the least score that is a proved win */
    SCORE_EVAL_MAX = 20000,
    SCORE_INFINITE = 31000,
    SCORE_NONE = -32000,
    SCORE_SCALE = 200, /* the chance to win is 1 / (1 + exp(-score / SCORE_SCALE)) */
};

enum {
    MAX_PLY = 128,   /* the longest line from the root */
    MAX_DEPTH = 100, /* the last iteration */
    PLY = 32,        /* depths inside the search count 32nds of a ply */
};

/* A node's spread says how unsure the game's policy is of its favourite move: it is -ln(p), in
 * units of SPREAD_ONE. */
enum { SPREAD_ONE = 5, SPREAD_USUAL = 4, SPREAD_MAX = 12 };

typedef enum { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } Bound;

typedef struct {
    int length;
    Move moves[MAX_PLY];
} Line;

static inline int score_win_in(int plies)
{
    return SCORE_WIN - plies;
}

static inline int score_loss_in(int plies)
{
    return plies - SCORE_WIN;
}

static inline bool score_is_win(int score)
{
    return score >= SCORE_PROVED;
}

static inline bool score_is_loss(int score)
{
    return score <= -SCORE_PROVED;
}

static inline bool score_is_proved(int score)
{
    return score_is_win(score) || score_is_loss(score);
}

/* The plies to the end of the game, for a proved score. */
static inline int score_plies(int score)
{
    return SCORE_WIN - (score < 0 ? -score : score);
}

/* The score with a proved result moved that many plies further off. */
static inline int score_delayed(int score, int plies)
{
    if (!score_is_proved(score))
        return score;
    return score > 0 ? score - plies : score + plies;
}

/* The mover's expected result, from 0 to 1. */
double score_win_rate(int score);

/* Writes "35", "-120", or "+M5" and "-M6" for proved results. */
enum { SCORE_TEXT_SIZE = 16 };
void score_format(int score, char text[SCORE_TEXT_SIZE]);

/* Sets line to a move and as much of rest as fits. */
void line_join(Line *line, Move first, const Line *rest);
