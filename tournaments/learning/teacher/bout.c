#include "tournaments/learning/teacher/bout.h"

#include "tournaments/learning/training/samples.h"

#include <math.h>
#include <string.h>

enum {
    PLAYED_OUT_PERCENT = 30,
    CARELESS_PERCENT = 5, /* of the moves, so that it meets what a search does */
    QUIET_FROM_MOVE = 50,
    QUIET_TURNS = 12,
};

static const float resigning_value = 0.03F;
static const float quiet_margin = 0.04F;

void bout_start(Bout *bout, const Position *position)
{
    board_load(&bout->tree.board, position);
    tree_clear(&bout->tree);
    bout->may_resign = random_below(&bout->tree.random, 100) >= PLAYED_OUT_PERCENT;
    bout->count = bout->quiet_turns = 0;
}

/* Temporal differences, from the mover's value of the last position backwards. Each target moves by
 * how much better its move turned out than the search thought, so a poor choice misleads none. */
static void finish(Bout *bout, float ahead)
{
    Stone mover = bout->tree.board.position.mover;
    for (int i = bout->count - 1; i >= 0; i--) {
        Turn turn = bout->turns[i];
        ahead = turn.mover == mover ? ahead : 1 - ahead;
        bool stands = turn.played < 0 || turn.value == 0 || turn.value == 1;
        ahead = turn.value + (stands ? 0 : (float)LESSON_LOOKAHEAD * (ahead - turn.played));
        bout->lessons.values[i] = ahead = fminf(fmaxf(ahead, 0), 1);
        mover = turn.mover;
    }
}

static const Edge *choose_edge(Tree *tree, const float *policy)
{
    const TreeNode *root = tree->nodes;
    if (!root->proved && random_below(&tree->random, 100) < CARELESS_PERCENT)
        return &root->edges[random_below(&tree->random, root->edge_count)];
    const Edge *chosen = root->edges;
    double total = 0;
    for (const Edge *edge = root->edges; edge < root->edges + root->edge_count; edge++) {
        double odds =
            edge->child ? pow(policy[code_place(&tree->board.position, edge->point)], 1.5) : 0;
        total += odds;
        chosen = random_unit(&tree->random) * total < odds ? edge : chosen;
    }
    return chosen;
}

static Point take_turn(Bout *bout)
{
    Tree *tree = &bout->tree;
    const Position *position = &tree->board.position;
    size_t places = (size_t)position->width * (size_t)position->height;
    float *policy = bout->lessons.policies + (size_t)bout->count * places;
    codes_write(&tree->board, tree->choices, choices_list(&tree->board, tree->choices),
                bout->lessons.codes + (size_t)bout->count * places);
    float value = tree_improve(tree, policy);
    const Edge *edge = choose_edge(tree, policy);
    if (value == 0)
        memset(policy, 0, places * sizeof *policy);
    bout->turns[bout->count++] =
        (Turn){position->mover, value, edge->child ? tree_edge_value(tree, edge) : -1};
    bout->quiet_turns = fabsf(value - 0.5F) < quiet_margin ? bout->quiet_turns + 1 : 0;
    return edge->point;
}

static bool is_over(const Bout *bout)
{
    const TreeNode *root = bout->tree.nodes;
    int moves = bout->tree.board.step_count;
    bool hopeless = bout->count > 0 && root->value < resigning_value &&
                    bout->turns[bout->count - 1].value > 1 - resigning_value;
    return root->edge_count == 0 || moves == BOUT_MOVES || (bout->may_resign && hopeless) ||
           (moves >= QUIET_FROM_MOVE && bout->quiet_turns >= QUIET_TURNS);
}

bool bout_ask(Bout *bout, int questions, VcfMemo *memo, Question *question)
{
    Tree *tree = &bout->tree;
    const TreeNode *root = tree->nodes;
    while (!tree_ask(tree, questions, memo, question)) {
        if (is_over(bout)) {
            finish(bout, root->value);
            return false;
        }
        board_play(&tree->board, root->judged < 0 ? root->edges[0].point : take_turn(bout));
        tree_clear(tree);
    }
    return true;
}
