#include "core/base/random.h"
#include "core/base/threads.h"
#include "core/search/table.h"
#include "tests/support/suite.h"

static Table table;

static TableEntry entry_for(uint64_t key)
{
    return (TableEntry){.score = (int16_t)key / 2,
                        .eval = (int16_t)(key >> 16) / 5,
                        .depth = (int)(key >> 32 & 4095),
                        .spread = (int)(key % (SPREAD_MAX + 1)),
                        .bound = BOUND_EXACT,
                        .tt_move = (uint16_t)(key >> 48 | 1)};
}

/* 1 if the key's entry is there, 0 if none is, and -1 if a wrong one is. */
static int look_up(uint64_t key)
{
    TableEntry found;
    TableEntry right = entry_for(key);
    if (!table_probe(&table, key, &found))
        return 0;
    bool same = found.score == right.score && found.eval == right.eval &&
                found.depth == right.depth && found.bound == right.bound &&
                found.tt_move == right.tt_move && found.spread == right.spread;
    return same ? 1 : -1;
}

static void grow(int64_t nodes)
{
    Deadline deadline;
    deadline_start(&deadline, (Clock){0}, BUDGET_UNLIMITED, UNLIMITED);
    Poller poller = poller_make(&deadline);
    table_grow(&table, nodes, &poller);
}

START_TEST(entries_survive_growth_but_not_clearing)
{
    enum { KEYS = 50, LIMIT = 1 << 20 };
    table_begin_search(&table, LIMIT);
    for (uint64_t i = 0; i < KEYS; i++)
        table_store(&table, random_mix(i), entry_for(random_mix(i)));
    grow(UNLIMITED);
    ck_assert_uint_eq((table.mask + 1) * sizeof(TableBucket), LIMIT);
    for (uint64_t i = 0; i < KEYS; i++)
        ck_assert_int_eq(look_up(random_mix(i)), 1);
    table_clear(&table);
    table_begin_search(&table, LIMIT);
    grow(UNLIMITED);
    for (uint64_t i = 0; i < KEYS; i++)
        ck_assert_int_eq(look_up(random_mix(i)), 0);
    table_free(&table);
}
END_TEST

static _Atomic int wrong, hits;

static void *hammer(void *argument)
{
    for (int i = 0; i < 50000; i++) {
        uint64_t key = random_mix((uint64_t)random_below(argument, 5000));
        int found = look_up(key);
        wrong += found < 0;
        hits += found > 0;
        table_store(&table, key, entry_for(key));
    }
    return NULL;
}

START_TEST(racing_threads_never_read_a_wrong_entry)
{
    Random randoms[] = {{1}, {2}, {3}};
    Team team = {0};
    table_begin_search(&table, 1 << 16);
    for (int i = 0; i < 3; i++)
        team_add(&team, hammer, &randoms[i]);
    grow(UNLIMITED);
    team_join(&team);
    ck_assert_int_eq(wrong, 0);
    ck_assert_int_gt(hits, 1000);
    table_free(&table);
}
END_TEST

SUITE(table_threads)
{
    tcase_add_test(tests, entries_survive_growth_but_not_clearing);
    tcase_add_test(tests, racing_threads_never_read_a_wrong_entry);
}
