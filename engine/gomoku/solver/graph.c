#include "engine/gomoku/solver/graph.h"

#include "core/base/memory.h"

#include <string.h>

/* Each step down the index misses the cache, so a large graph gets a second, wider one. */
enum { CHUNK_BYTES = 250000, MORE_ROOTS = 1 << 18, MORE_ROOTS_BYTES = MORE_ROOTS * sizeof(Node *) };

_Static_assert(CHUNK_BYTES >= VCF_TREE_SIZE * sizeof(Four), "any win by fours fits a chunk");

struct Chunk {
    Chunk *previous;
    _Alignas(uint64_t) char bytes[CHUNK_BYTES];
};

static void widen_index(Graph *graph)
{
    graph->more_roots = memory_try_reserve(MORE_ROOTS_BYTES);
    if (graph->more_roots) {
        memset(graph->more_roots, 0, MORE_ROOTS_BYTES);
        graph->used_bytes += MORE_ROOTS_BYTES;
    }
}

void *graph_take(Graph *graph, size_t bytes)
{
    bytes = (bytes + sizeof(uint64_t) - 1) / sizeof(uint64_t) * sizeof(uint64_t);
    if (!graph->chunk || bytes > graph->chunk_left) {
        bool fits = graph->used_bytes + sizeof(Chunk) <= graph->limit_bytes;
        Chunk *chunk = fits ? memory_try_reserve(sizeof *chunk) : NULL;
        if (!chunk) {
            graph->full = true;
            return NULL;
        }
        chunk->previous = graph->chunk;
        graph->chunk = chunk;
        graph->chunk_left = CHUNK_BYTES;
        graph->used_bytes += sizeof *chunk;
        if (!graph->more_roots && graph->used_bytes > MORE_ROOTS_BYTES &&
            graph->used_bytes + 8 * (size_t)MORE_ROOTS_BYTES < graph->limit_bytes)
            widen_index(graph);
    }
    graph->chunk_left -= bytes;
    return &graph->chunk->bytes[graph->chunk_left];
}

static Node **place_under(Node **roots, uint64_t count, uint64_t key)
{
    Node **place = &roots[key % count];
    for (uint64_t bits = key / count; *place && (*place)->key != key; bits /= 2)
        place = &(*place)->branches[bits % 2];
    return place;
}

Node **graph_place(Graph *graph, uint64_t key)
{
    Node **place = place_under(graph->roots, GRAPH_ROOTS, key);
    return *place || !graph->more_roots ? place : place_under(graph->more_roots, MORE_ROOTS, key);
}

void graph_free(Graph *graph)
{
    memory_free(graph->more_roots);
    graph->more_roots = NULL;
    while (graph->chunk) {
        Chunk *previous = graph->chunk->previous;
        memory_free(graph->chunk);
        graph->chunk = previous;
    }
}
