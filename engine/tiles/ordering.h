/* The order in which turns are searched. */
#pragma once

#include "engine/tiles/turns.h"

enum { HISTORY_SIZE = 1 << 12 };

/* What the search has learnt about turns. Starts as {0}. */
typedef struct {
    int16_t placements[HISTORY_SIZE];
    uint16_t killers[TILE_COUNT]; /* the tag of the latest best turn with that many tiles laid */
} History;

/* Turns that are handed out best first, and sorted no further than is needed. */
typedef struct {
    int64_t *entries; /* a rank above a turn */
    int count;
    int taken;
} TurnQueue;

/* A hash of a turn that is not 0, and does not depend on how the tiles are numbered. */
uint16_t turn_tag(const Tiling *tiling, Move turn);

/* A turn's merit by its net gain, then its single links, then its double link. */
int turn_rank(const Turn *turn);

void history_reward(History *history, const Tiling *tiling, Move turn, int plies);

/* Lets a new search outweigh the earlier ones. */
void history_fade(History *history);

/* Moves the best turns by turn_rank to the front, if there are more than room, and returns how many
 * to keep. */
int turns_keep_best(Turn *turns, int count, int room);

/* Fills a queue whose entries have room for the turns. The tagged turn will come first. */
void queue_fill(TurnQueue *queue, const Tiling *tiling, const History *history, const Turn *turns,
                int count, uint16_t tag);

/* The best turn left, or MOVE_NONE. */
Move queue_take(TurnQueue *queue);
