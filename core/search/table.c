#include "core/search/table.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

enum {
    SEARCH_MASK = 0xffff,
    DEPTH_MAX = 0xfff,
    EVAL_LIMIT = 0x2000,
    AGE_COST = 4 * PLY,   /* in replacement, a search of age weighs as much as this depth */
    KEEP_DEPTH = 3 * PLY, /* a bound this much shallower leaves the stored result alone */
    BUCKET_COPY_WORK = 1,
};

static uint64_t load(const _Atomic uint64_t *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}

static void write_slot(TableSlot *slot, uint64_t check, uint64_t data)
{
    atomic_store_explicit(&slot->check, check, memory_order_relaxed);
    atomic_store_explicit(&slot->data, data, memory_order_relaxed);
}

static uint64_t pack(TableEntry entry)
{
    int eval = abs(entry.eval) < EVAL_LIMIT ? entry.eval + EVAL_LIMIT : 0;
    return (uint64_t)(uint16_t)entry.score | (uint64_t)eval << 16 | (uint64_t)entry.bound << 30 |
           (uint64_t)entry.tt_move << 32 | (uint64_t)entry.spread << 48 |
           (uint64_t)clamp_int(entry.depth, 0, DEPTH_MAX) << 52;
}

static TableEntry unpack(uint64_t data)
{
    int eval = (int)(data >> 16 & (2 * EVAL_LIMIT - 1));
    return (TableEntry){.score = (int16_t)data,
                        .eval = eval ? eval - EVAL_LIMIT : SCORE_NONE,
                        .bound = (Bound)(data >> 30 & 3),
                        .tt_move = (uint16_t)(data >> 32),
                        .spread = (int)(data >> 48 & 15),
                        .depth = (int)(data >> 52)};
}

static uint64_t signature(uint64_t key, uint64_t data)
{
    return (key ^ data ^ data << 16) & ~(uint64_t)SEARCH_MASK;
}

static bool is_live(const Table *table, uint64_t check)
{
    return (check & SEARCH_MASK) >= table->oldest;
}

static bool holds(const Table *table, uint64_t check, uint64_t data, uint64_t key)
{
    return (check ^ signature(key, data)) <= SEARCH_MASK && is_live(table, check);
}

/* Takes the largest power of two that the limit and the system allow. */
static void reserve(Table *table, size_t limit_bytes)
{
    table_free(table);
    table->limit_bytes = limit_bytes;
    table->capacity = TABLE_FIRST_BUCKETS;
    while (table->capacity <= limit_bytes / sizeof(TableBucket) / 2)
        table->capacity *= 2;
    for (; table->capacity > TABLE_FIRST_BUCKETS; table->capacity /= 2) {
        table->buckets = memory_try_reserve(table->capacity * sizeof(TableBucket));
        if (table->buckets)
            return;
    }
    table->buckets = table->least;
}

void table_begin_search(Table *table, size_t limit_bytes)
{
    if (!table->buckets || limit_bytes != table->limit_bytes)
        reserve(table, limit_bytes);
    if (table->search == 0 || table->search == SEARCH_MASK) {
        /* Growth overwrites the rest before using it. */
        memset(table->buckets, 0, TABLE_FIRST_BUCKETS * sizeof(TableBucket));
        table->search = 0;
        table_clear(table);
    }
    table->search++;
}

void table_grow(Table *table, int64_t nodes, Poller *poller)
{
    for (size_t size = table->mask + 1; size < table->capacity && (int64_t)size * 2 < nodes;
         size *= 2) {
        /* One more bit of the key will choose between a bucket and its copy. */
        for (size_t i = 0; i < size; i++) {
            if (poller_work(poller, BUCKET_COPY_WORK))
                return;
            const TableSlot *from = table->buckets[i].slots;
            TableSlot *to = table->buckets[size + i].slots;
            for (int s = 0; s < TABLE_BUCKET_SLOTS; s++)
                write_slot(&to[s], load(&from[s].check), load(&from[s].data));
        }
        table->mask = 2 * size - 1;
    }
}

void table_clear(Table *table)
{
    table->oldest = table->search + 1;
    table->mask = TABLE_FIRST_BUCKETS - 1;
}

void table_free(Table *table)
{
    if (table->buckets != table->least)
        memory_free(table->buckets);
    *table = (Table){0};
}

bool table_probe(const Table *table, uint64_t key, TableEntry *entry)
{
    const TableSlot *slots = table_bucket(table, key)->slots;
    for (int s = 0; s < TABLE_BUCKET_SLOTS; s++) {
        uint64_t data = load(&slots[s].data);
        if (holds(table, load(&slots[s].check), data, key)) {
            *entry = unpack(data);
            return true;
        }
    }
    return false;
}

/* Whether a new result for a position says less than the old one. A leaf's is exact only as an
 * evaluation. */
static bool is_weaker(TableEntry entry, TableEntry old)
{
    return entry.depth + KEEP_DEPTH < old.depth && !score_is_proved(entry.score) &&
           (entry.bound != BOUND_EXACT || entry.depth <= 0);
}

void table_store(Table *table, uint64_t key, TableEntry entry)
{
    TableSlot *slots = table_bucket(table, key)->slots;
    TableSlot *victim = slots;
    int least_worth = INT_MAX;
    for (int s = 0; s < TABLE_BUCKET_SLOTS; s++) {
        uint64_t check = load(&slots[s].check);
        uint64_t data = load(&slots[s].data);
        TableEntry old = unpack(data);
        int age = (int)(table->search - (check & SEARCH_MASK));
        if (holds(table, check, data, key)) {
            entry = is_weaker(entry, old) ? old : entry;
            entry.spread = entry.tt_move ? entry.spread : old.spread;
            entry.tt_move = entry.tt_move ? entry.tt_move : old.tt_move;
            victim = &slots[s];
            break;
        }
        int worth = is_live(table, check) ? old.depth - AGE_COST * age : INT_MIN;
        if (worth < least_worth) {
            least_worth = worth;
            victim = &slots[s];
        }
    }
    uint64_t data = pack(entry);
    write_slot(victim, signature(key, data) | table->search, data);
}
