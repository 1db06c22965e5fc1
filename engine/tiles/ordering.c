#include "engine/tiles/ordering.h"

#include "core/numbers.h"
#include "engine/tiles/tuning.h"

#include <stdlib.h>

enum { RANK_TAGGED = 1 << 30 };

static inline unsigned placement_hash(const Tiling *tiling, Placement placement)
{
    int target = placement_target(placement);
    uint64_t name = placement && target != NO_TARGET ? tiling->tiles[target].name : 0;
    uint64_t local = placement ^ placement_make(-1, target, 0);
    return (unsigned)((name + local) * (name | 0x9e3779b97f4a7c15U) * (2 * local + 1) >> 48);
}

static inline uint16_t tag_of(unsigned first_hash, unsigned second_hash)
{
    return (uint16_t)((first_hash + second_hash) % UINT16_MAX + 1);
}

uint16_t turn_tag(const Tiling *tiling, Move turn)
{
    return tag_of(placement_hash(tiling, turn_first(turn)),
                  placement_hash(tiling, turn_second(turn)));
}

int turn_rank(const Turn *turn)
{
    return turn->gain * RANK_PER_POINT + turn->single_links * RANK_PER_SINGLE_LINK +
           turn->double_link * RANK_DOUBLE_LINK;
}

void history_reward(History *history, const Tiling *tiling, Move turn, int plies)
{
    int step = min_int(HISTORY_STEP * max_int(plies * plies, 1), HISTORY_MAX / 2);
    const Placement placements[] = {turn_first(turn), turn_second(turn)};
    for (int i = 0; i < COUNT_OF(placements); i++) {
        int16_t *merit = &history->placements[placement_hash(tiling, placements[i]) % HISTORY_SIZE];
        *merit += step - *merit * step / HISTORY_MAX;
    }
    history->killers[tiling->count] = turn_tag(tiling, turn);
}

void history_fade(History *history)
{
    for (int i = 0; i < HISTORY_SIZE; i++)
        history->placements[i] /= 4;
}

static int compare_turns(const void *first, const void *second)
{
    const Turn *a = first;
    const Turn *b = second;
    int difference = turn_rank(b) - turn_rank(a);
    return difference ? difference : (a->move > b->move) - (a->move < b->move);
}

int turns_keep_best(Turn *turns, int count, int room)
{
    if (count > room)
        qsort(turns, (size_t)count, sizeof *turns, compare_turns);
    return min_int(count, room);
}

void queue_fill(TurnQueue *queue, const Tiling *tiling, const History *history, const Turn *turns,
                int count, uint16_t tag)
{
    uint16_t killer = history->killers[tiling->count];
    for (int i = 0; i < count; i++) {
        unsigned first = placement_hash(tiling, turn_first(turns[i].move));
        unsigned second = placement_hash(tiling, turn_second(turns[i].move));
        int64_t rank = turn_rank(&turns[i]) + history->placements[first % HISTORY_SIZE] +
                       history->placements[second % HISTORY_SIZE];
        rank += tag_of(first, second) == killer ? RANK_KILLER : 0;
        rank += tag_of(first, second) == tag ? RANK_TAGGED : 0;
        queue->entries[i] = rank * ((int64_t)1 << 32) + turns[i].move;
    }
    queue->count = count;
    queue->taken = 0;
}

static void sift_down(int64_t *heap, int count, int place)
{
    int64_t entry = heap[place];
    for (int child; (child = 2 * place + 1) < count; place = child) {
        child += child + 1 < count && heap[child + 1] > heap[child];
        if (heap[child] <= entry)
            break;
        heap[place] = heap[child];
    }
    heap[place] = entry;
}

/* Most nodes need only their first turn, which a scan finds. The others get a heap. */
Move queue_take(TurnQueue *queue)
{
    if (queue->count == 0)
        return MOVE_NONE;
    int64_t *entries = queue->entries;
    int best = 0;
    if (queue->taken == 0) {
        for (int i = 1; i < queue->count; i++)
            best = entries[i] > entries[best] ? i : best;
    } else {
        for (int i = queue->taken == 1 ? queue->count / 2 : 0; i >= 0; i--)
            sift_down(entries, queue->count, i);
    }
    Move turn = (Move)entries[best];
    entries[best] = entries[--queue->count];
    queue->taken++;
    return turn;
}
