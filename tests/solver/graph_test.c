#include "core/base/random.h"
#include "engine/gomoku/solver/graph.h"
#include "tests/support/suite.h"

enum { NODES = 100000 };

/* The first limit leaves no room for the second index. */
START_TEST(every_node_is_found_again_within_the_limit)
{
    static Graph graph;
    static Node *nodes[NODES];
    graph = (Graph){.limit_bytes = _i ? 64 << 20 : 4 << 20};
    int count = 0;
    for (; count < NODES; count++) {
        uint64_t key = random_mix((uint64_t)count);
        Node **place = graph_place(&graph, key);
        if (*place)
            ck_abort_msg("node %d is there too soon", count);
        nodes[count] = *place = graph_take(&graph, sizeof(Node));
        if (!*place)
            break;
        **place = (Node){.key = key};
    }
    ck_assert_int_eq(graph.full, !_i);
    ck_assert_int_eq(graph.more_roots != NULL, _i);
    ck_assert_uint_le(graph.used_bytes, graph.limit_bytes);
    int found = 0;
    for (int i = 0; i < count; i++)
        found += *graph_place(&graph, random_mix((uint64_t)i)) == nodes[i];
    ck_assert_int_eq(found, count);
    graph_free(&graph);
}
END_TEST

SUITE(graph)
{
    tcase_add_loop_test(tests, every_node_is_found_again_within_the_limit, 0, 2);
}
