/* The positions of self-play games that are worth learning from, each with its targets. */
#pragma once

#include "engine/gomoku/board/board.h"
#include "tournaments/learning/selfplay/scored_game.h"

typedef struct {
    double lookahead; /* the weight of the next position's target against this one's score */
    double result;    /* the weight of the game's result against that mixture */
    double shallow;   /* the weight of a policy target from a usual search; a deep one's is 3 */
    int second_tier_every; /* it is dear, so it learns from one usual search in so many; 0 for none
                            */
} Targets;

typedef struct {
    uint32_t first_move; /* its game's place in Samples.moves */
    uint16_t ply;
    uint8_t rule, width, height;
    bool second_tier;               /* it learns from this one too */
    uint16_t moves[1 + MAX_RIVALS]; /* the search's first, and then any rivals */
    uint8_t shares[1 + MAX_RIVALS]; /* their odds; all 0 if there is no move to learn */
    float policy_weight;
    float value; /* the mover's expected result */
} Sample;

/* Starts as {0}. */
typedef struct {
    Text moves;   /* uint16_t points */
    Text samples; /* Sample */
    int64_t count;

} Samples;

/* Adds the game's positions, except those where the search never consults the network. The board is
 * scratch space. */
void samples_add_game(Samples *samples, const ScoredGame *game, Targets targets, Board *board);

void samples_clear(Samples *samples);

void samples_free(Samples *samples);

static inline const Sample *samples_at(const Samples *samples, int64_t index)
{
    return (const Sample *)samples->samples.data + index;
}

/* Sets up a sample's position. */
const Sample *samples_load(const Samples *samples, int64_t index, Board *board);

/* Takes the board from one sample to another. False unless that is soon after it in the same game.
 */
bool samples_play_on(const Samples *samples, const Sample *from, const Sample *to, Board *board);

/* The moves that the search would rank, fouls included. Returns their number. */
int choices_list(Board *board, uint16_t *points);

/* The moves that the search would rank, and the share of the policy that each should get. Returns
 * their number, or 0 if there is no choice to learn. */
int sample_choices(const Sample *sample, Board *board, uint16_t *points, float *targets);
