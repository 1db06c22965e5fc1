#include "tournaments/match/schedule.h"

int schedule_pairings(const MatchSettings *settings)
{
    int others = settings->engine_count - 1;
    return settings->gauntlet ? others : others * (others + 1) / 2;
}

void schedule_pairing(const MatchSettings *settings, int pairing, int engines[2])
{
    int first = 0;
    for (; pairing >= settings->engine_count - 1 - first; first++)
        pairing -= settings->engine_count - 1 - first;
    engines[0] = first;
    engines[1] = first + 1 + pairing;
}

int64_t schedule_end(const MatchSettings *settings)
{
    return (settings->games + 1) / 2 * 2 * schedule_pairings(settings);
}

bool schedule_includes(const MatchSettings *settings, int64_t index)
{
    int64_t round = index / 2 / schedule_pairings(settings);
    return index >= 0 && 2 * round + index % 2 < settings->games &&
           shard_owns(settings->shard, index / 2);
}

int64_t schedule_size(const MatchSettings *settings)
{
    int64_t whole_pairs = settings->games / 2 * schedule_pairings(settings);
    return shard_size(settings->shard, whole_pairs) +
           shard_size(settings->shard, schedule_end(settings) / 2);
}

Fixture schedule_fixture(const MatchSettings *settings, int64_t index)
{
    int pairings = schedule_pairings(settings);
    int engines[2];
    schedule_pairing(settings, (int)(index / 2 % pairings), engines);
    Fixture fixture = {.round = index / 2 / pairings,
                       .engines = {engines[index % 2], engines[1 - index % 2]},
                       .setup = settings->setup};
    fixture.setup.rule = settings->rules[fixture.round % settings->rule_count];
    return fixture;
}
