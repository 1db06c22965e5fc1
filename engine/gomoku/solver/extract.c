#include "engine/gomoku/solver/extract.h"

/* A win by fewer fours than this is written again where it recurs. */
enum { LEAST_SHARED_FOURS = 4 };

/* Finds the longest real defence, and the plies of the line that follows. */
static int measure(Node *node)
{
    if (node->plies)
        return node->plies;
    int plies = 0;
    if (node->attacking) {
        plies = node->fours ? 2 * node->fours->size : measure(node->edges[node->choice].child);
    } else {
        for (int i = 0; i < node->edge_count; i++) {
            int rest = node->edges[i].aside ? 0 : measure(node->edges[i].child);
            if (rest > plies) {
                plies = rest;
                node->choice = (uint16_t)i;
            }
        }
    }
    return node->plies = (uint16_t)(plies < UINT16_MAX ? plies + 1 : plies);
}

static bool add_attack(Node *node, int reply, int max_nodes, Proof *proof);

static bool add_defence(const Edge *edge, int attack, int max_nodes, Proof *proof)
{
    return add_attack(edge->child, proof_add(proof, attack, edge->move), max_nodes, proof);
}

static bool add_defences(Node *node, int attack, int max_nodes, Proof *proof)
{
    measure(node);
    if (node->edge_count > 0 && !add_defence(&node->edges[node->choice], attack, max_nodes, proof))
        return false;
    for (int i = 0; i < node->edge_count; i++)
        if (i != node->choice && !add_defence(&node->edges[i], attack, max_nodes, proof))
            return false;
    if (node->fours)
        proof_add_fours(proof, proof_add(proof, attack, MOVE_NONE), node->fours);
    return proof->count <= max_nodes;
}

static bool add_attack(Node *node, int reply, int max_nodes, Proof *proof)
{
    if (node->written) {
        proof->nodes[reply].same_as = node->written;
        return true;
    }
    if (!node->fours || node->fours->size >= LEAST_SHARED_FOURS)
        node->written = reply;
    if (node->fours) {
        proof_add_fours(proof, reply, node->fours);
        return proof->count <= max_nodes;
    }
    const Edge *edge = &node->edges[node->choice];
    return add_defences(edge->child, proof_add(proof, reply, edge->move), max_nodes, proof);
}

bool extract_proof(Node *node, int max_nodes, Proof *proof)
{
    return add_attack(node, 0, max_nodes, proof);
}
