/* Who plays whom in each game. In each round every pairing plays one pair of games: the round's
 * opening with both colours. Games have the indices 2p and 2p + 1 in pair p, and shards take whole
 * pairs. An odd number of games leaves the last round's pairs with their first game only. */
#pragma once

#include "tournaments/match/settings.h"

typedef struct {
    int64_t round;
    int engines[2]; /* the first player and the second */
    GameSetup setup;
} Fixture;

int schedule_pairings(const MatchSettings *settings);

/* The two engines of a pairing, the earlier one first. */
void schedule_pairing(const MatchSettings *settings, int pairing, int engines[2]);

/* All games of all shards have indices below this. */
int64_t schedule_end(const MatchSettings *settings);

/* Whether there is such a game in the settings' shard. */
bool schedule_includes(const MatchSettings *settings, int64_t index);

/* The games of that shard. */
int64_t schedule_size(const MatchSettings *settings);

Fixture schedule_fixture(const MatchSettings *settings, int64_t index);
