/* The positions that the solver has met, and the moves between them, within a memory cap. Nothing
 * is ever moved or thrown away, so no step takes long and a proof can be read off at the end. */
#pragma once

#include "engine/gomoku/tactics/vcf.h"

#include <stddef.h>

/* The work that a proof is estimated to need. */
typedef int32_t Work;
enum { WORK_PROVED = 0, WORK_MOST = 1 << 28, WORK_REFUTED = 1 << 29 };

typedef struct Node Node;

typedef struct {
    Node *child; /* NULL until the move is first tried */
    uint16_t move;
    uint16_t estimate; /* of the child's work, until then */
    uint16_t toll;     /* raises the work of an attack that seldom wins */
    bool aside;        /* a defender's four that touches nothing of the threat */
} Edge;

struct Node {
    uint64_t key;
    Node *branches[2]; /* in the index: a binary tree on the key's bits */
    Edge *edges;
    const Four *fours; /* the attacker's win by fours: now, or if the defender should pass */
    Work work;
    int written; /* its place in the proof being written, or 0 */
    uint16_t edge_count;
    uint16_t choice; /* once proved: the edge that wins, or that resists longest */
    uint16_t plies;  /* of the line of those choices, or 0 if not yet measured */
    uint8_t stage;   /* how many of the lists of moves have been added */
    uint8_t effort;  /* how often the search for a threat has given up */
    bool attacking;  /* the attacker is to move */
};

enum { GRAPH_ROOTS = 1 << 13 };

typedef struct Chunk Chunk;

/* Starts as {.limit_bytes = ...}. */
typedef struct {
    size_t limit_bytes, used_bytes;
    bool full; /* some request was refused */
    Chunk *chunk;
    size_t chunk_left;
    Node *roots[GRAPH_ROOTS];
    Node **more_roots; /* for the nodes that come once the graph is large */
} Graph;

/* Unzeroed memory that lasts as long as the graph, or NULL at the cap. */
void *graph_take(Graph *graph, size_t bytes);

/* Where the node with a key is, or is to be put. */
Node **graph_place(Graph *graph, uint64_t key);

void graph_free(Graph *graph);
