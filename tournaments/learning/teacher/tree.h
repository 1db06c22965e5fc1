/* The teacher's search: a small PUCT tree that stops at each new leaf, so that the leaves of
 * thousands of games can be judged together. Values are the mover's expected result. */
#pragma once

#include "core/base/random.h"
#include "engine/gomoku/tactics/vcf.h"
#include "tournaments/learning/teacher/codes.h"

enum { TREE_EDGES = 16, TREE_NODES = 200, TREE_DEPTH = 60, NO_PLACE = -1 };

/* One position for the teacher. The caller supplies codes. */
typedef struct {
    Code *codes;
    float known; /* its value if tactics decide it, when only the pupil needs it; else negative */
    int winning_place; /* or NO_PLACE */
} Question;

typedef struct {
    float value;
    const float *logits; /* by place */
} Reply;

typedef struct {
    uint16_t point;
    uint16_t child; /* 0 until it is visited */
    float prior;
} Edge;

typedef struct {
    Edge edges[TREE_EDGES];
    int edge_count, visits;
    float judged; /* by the teacher; negative if it was not asked */
    float value;
    bool proved;
} TreeNode;

typedef struct {
    Board board; /* at the root, except while a question is open */
    Random random;
    TreeNode nodes[TREE_NODES];
    int node_count, questions;
    int path[TREE_DEPTH], depth;
    uint16_t choices[MAX_STONES]; /* of the last leaf */
    int choice_count;
    float root_logits[MAX_STONES]; /* by place; -INFINITY where there is no legal choice */
} Tree;

/* Forgets the last search. The board is the new root. */
void tree_clear(Tree *tree);

/* Searches until it has a question, which tree_answer must follow. False if the search is over:
 * it has asked that many, or has proved the root. */
bool tree_ask(Tree *tree, int questions, VcfMemo *memo, Question *question);

void tree_answer(Tree *tree, Reply reply);

/* The value of a visited move, for the side that makes it. */
static inline float tree_edge_value(const Tree *tree, const Edge *edge)
{
    return 1 - tree->nodes[edge->child].value;
}

/* Writes the root's policy, moved towards the moves that did well, and returns its value under that
 * policy. The root must have a visited move. */
float tree_improve(const Tree *tree, float *policy);
