/* A random game tree with transpositions, wins and draws, for testing the search alone.
 *
 * The players take turns to claim one of TOY_ITEMS items. A position is the two sets claimed; its
 * evaluation, its legal moves and whether it is lost are hashed from those and a seed. */
#pragma once

#include "core/search/search.h"
#include "core/search/tuning.h"

enum { TOY_ITEMS = 9 };

/* MCTS opens this many children times the square root of visits + 1. */
enum { TOY_WIDENING = 1 };

typedef struct {
    uint64_t seed;
    unsigned claimed[2];
    int mover;
} Toy;

/* A move is an item's number plus one. */
bool toy_is_legal(const Toy *toy, Move move);
Toy toy_after(Toy toy, Move move);

/* The value by plain minimax, with no pruning and no table. */
int toy_minimax(const Toy *toy, int depth);

SearchReport toy_think(const Toy *toy, Searcher *searcher, const SearchRequest *request);

/* Analyses under a fake clock, on which each reading takes a microsecond. */
SearchReport toy_think_within(const Toy *toy, Searcher *searcher, SearchMethod method,
                              Budget budget);

/* It prunes nothing, unless a test changes it. */
extern Tuning toy_tuning;

/* One node with a null window, at ply 1. The depth is in PLY units. */
int toy_search_node(const Toy *toy, Table *table, int beta, int depth);
uint64_t toy_key(const Toy *toy);
