/* The transposition table, shared by all threads without locks.
 *
 * It starts small and doubles as a search needs it, under the deadline, so a large memory limit
 * costs nothing at a short time limit. Clearing takes constant time. */
#pragma once

#include "core/search/score.h"
#include "core/time/deadline.h"

#include <stddef.h>

typedef struct {
    int score; /* proved results count from the stored position */
    int eval;  /* or SCORE_NONE, which is also what a huge one is kept as */
    int depth; /* in PLY units */
    Bound bound;
    uint16_t tt_move; /* the game's short name for the best move, or 0 */
    int spread;       /* kept with that move, since it is tried before the others are ranked */
} TableEntry;

/* check holds the key's top bits mixed with data, so a torn slot matches no key. Its low 16 bits
 * are the number of the search that wrote it. */
typedef struct {
    _Atomic uint64_t check;
    _Atomic uint64_t data;
} TableSlot;

enum { TABLE_BUCKET_SLOTS = 4, TABLE_FIRST_BUCKETS = 256 };

typedef struct {
    TableSlot slots[TABLE_BUCKET_SLOTS];
} TableBucket;

/* Starts as {0}. */
typedef struct {
    TableBucket *buckets;
    size_t limit_bytes;                     /* as last asked for */
    size_t capacity;                        /* buckets reserved; a power of two */
    _Atomic size_t mask;                    /* buckets in use, less one */
    unsigned search;                        /* the number of the current search */
    unsigned oldest;                        /* slots of earlier searches than this count as empty */
    TableBucket least[TABLE_FIRST_BUCKETS]; /* used if the system has no memory to give */
} Table;

/* Readies the table for a search, in at most limit_bytes. A changed limit empties it. */
void table_begin_search(Table *table, size_t limit_bytes);

/* Doubles the table, keeping its contents, until it suits a search of that many nodes. Other
 * threads may go on using it meanwhile. */
void table_grow(Table *table, int64_t nodes, Poller *poller);

/* Afterwards the table behaves exactly as a new one. */
void table_clear(Table *table);

void table_free(Table *table);

bool table_probe(const Table *table, uint64_t key, TableEntry *entry);
void table_store(Table *table, uint64_t key, TableEntry entry);

static inline TableBucket *table_bucket(const Table *table, uint64_t key)
{
    return &table->buckets[key & atomic_load_explicit(&table->mask, memory_order_acquire)];
}

static inline void table_prefetch(const Table *table, uint64_t key)
{
    __builtin_prefetch(table_bucket(table, key));
}
