#include "tournaments/learning/teacher/tree.h"

#include "tournaments/learning/training/samples.h"

#include <math.h>
#include <stddef.h>

enum {
    VCF_NODES = 100,
    WINS_ASKED_PERCENT = 25, /* the search finds these itself, so the pupil needs few */
    ROOT_TRIES = 4,          /* moves that get a visit whatever their priors */
};

static const float exploration = 0.7F;
static const float unvisited_penalty = 0.1F;
static const float root_noise = 0.6F;
static const float root_temperature = 1.6F;
static const float backup_temperature = 0.08F; /* a move this much worse counts 1 / e as much */

void tree_clear(Tree *tree)
{
    tree->node_count = tree->questions = tree->depth = 0;
}

static void prove(TreeNode *node, float value)
{
    node->proved = true;
    node->value = value;
}

/* Between a mean and a minimax. A node all of whose edges lose counts as lost. */
static void update(const Tree *tree, TreeNode *node)
{
    float best = -1;
    int proved = 0;
    for (const Edge *edge = node->edges; edge < node->edges + node->edge_count; edge++) {
        if (!edge->child)
            continue;
        best = fmaxf(best, tree_edge_value(tree, edge));
        proved += tree->nodes[edge->child].proved;
        if (tree->nodes[edge->child].proved && tree_edge_value(tree, edge) == 1)
            prove(node, 1);
    }
    if (proved == node->edge_count && best >= 0)
        prove(node, best);
    if (node->proved || best < 0)
        return;
    float total = node->judged >= 0;
    float sum = total * node->judged;
    for (const Edge *edge = node->edges; edge < node->edges + node->edge_count; edge++) {
        if (!edge->child)
            continue;
        float value = tree_edge_value(tree, edge);
        float weight =
            (float)tree->nodes[edge->child].visits * expf((value - best) / backup_temperature);
        total += weight;
        sum += weight * value;
    }
    node->value = sum / total;
}

static void back_up(Tree *tree)
{
    while (tree->depth > 0) {
        TreeNode *node = &tree->nodes[tree->path[--tree->depth]];
        node->visits++;
        update(tree, node);
        if (tree->depth > 0)
            board_undo(&tree->board);
    }
}

/* A node that is not proved has a move that is not. */
static Edge *select_edge(const Tree *tree, TreeNode *node)
{
    Edge *best = NULL;
    float highest = 0;
    float bonus = exploration * sqrtf((float)node->visits);
    for (int i = 0; i < node->edge_count; i++) {
        Edge *edge = &node->edges[i];
        const TreeNode *child = &tree->nodes[edge->child];
        if (!edge->child && node == tree->nodes && i < ROOT_TRIES)
            return edge;
        if (edge->child && child->proved)
            continue;
        float score = edge->child
                          ? 1 - child->value + bonus * edge->prior / (float)(1 + child->visits)
                          : node->value - unvisited_penalty + bonus * edge->prior;
        if (!best || score > highest) {
            highest = score;
            best = edge;
        }
    }
    return best ? best : node->edges;
}

static Point find_vcf(Board *board, VcfMemo *memo)
{
    Deadline deadline;
    if (!board_tally(board, board->position.mover, TALLY_FOUR))
        return MOVE_NONE;
    deadline_start_for(&deadline, 0, 0);
    Poller poller = poller_make(&deadline);
    vcf_memo_clear(memo);
    return vcf_search(board, memo, &poller, VCF_NODES) == ANSWER_WIN ? memo->win[0].point
                                                                     : MOVE_NONE;
}

/* Settles what tactics can at a new node. True if there is a question about it. */
static bool open_node(Tree *tree, TreeNode *node, VcfMemo *memo, Question *question)
{
    Board *board = &tree->board;
    *node = (TreeNode){.judged = -1, .value = 0.5F};
    int score = threats_exact_score(board);
    if (score != SCORE_NONE || tree->depth == TREE_DEPTH) {
        prove(node, score == SCORE_NONE || score == 0 ? 0.5F : (float)(score > 0));
        return false;
    }
    tree->choice_count = choices_list(board, tree->choices);
    if (tree->choice_count == 1 &&
        board_tally(board, opponent(board->position.mover), TALLY_FIVE)) {
        node->edges[node->edge_count++] = (Edge){.point = tree->choices[0], .prior = 1};
        return false;
    }
    Point win = find_vcf(board, memo);
    if (win || tree->choice_count == 0)
        prove(node, win ? 1 : 0);
    if (win && random_below(&tree->random, 100) >= WINS_ASKED_PERCENT)
        return false;
    codes_write(board, tree->choices, tree->choice_count, question->codes);
    question->known = node->proved ? node->value : -1;
    question->winning_place = win ? code_place(&board->position, win) : NO_PLACE;
    return true;
}

/* Goes down to a question, or else to a proof. */
static bool descend(Tree *tree, VcfMemo *memo, Question *question)
{
    for (int number = 0;;) {
        TreeNode *node = &tree->nodes[number];
        tree->path[tree->depth++] = number;
        if (number == tree->node_count) {
            tree->node_count++;
            if (open_node(tree, node, memo, question))
                return true;
        }
        if (node->proved)
            return false;
        Edge *edge = select_edge(tree, node);
        edge->child = edge->child ? edge->child : (uint16_t)tree->node_count;
        number = edge->child;
        board_play(&tree->board, edge->point);
    }
}

bool tree_ask(Tree *tree, int questions, VcfMemo *memo, Question *question)
{
    const TreeNode *root = tree->nodes;
    while (tree->node_count == 0 ||
           (tree->questions < questions && tree->node_count + TREE_DEPTH <= TREE_NODES &&
            !root->proved && (root->edge_count > 1 || root->visits < 2))) {
        if (descend(tree, memo, question))
            return true;
        back_up(tree);
    }
    return false;
}

static float gumbel(Random *random)
{
    return (float)-log(1e-12 - log(1 - random_unit(random)));
}

/* Keeps the edges in order, with their logits in place of priors. */
static void offer_edge(TreeNode *node, Edge edge)
{
    if (node->edge_count == TREE_EDGES && edge.prior <= node->edges[TREE_EDGES - 1].prior)
        return;
    node->edge_count += node->edge_count < TREE_EDGES;
    int place = node->edge_count - 1;
    for (; place > 0 && node->edges[place - 1].prior < edge.prior; place--)
        node->edges[place] = node->edges[place - 1];
    node->edges[place] = edge;
}

static void add_edges(Tree *tree, TreeNode *node, const float *logits)
{
    Board *board = &tree->board;
    bool root = node == tree->nodes;
    for (int i = 0; root && i < board->position.width * board->position.height; i++)
        tree->root_logits[i] = -INFINITY;
    for (int i = 0; i < tree->choice_count; i++) {
        if (board_is_foul(board, tree->choices[i], board->position.mover))
            continue;
        int place = code_place(&board->position, tree->choices[i]);
        float logit = logits[place];
        if (root) {
            tree->root_logits[place] = logit;
            logit = (logit + root_noise * gumbel(&tree->random)) / root_temperature;
        }
        offer_edge(node, (Edge){.point = tree->choices[i], .prior = logit});
    }
    float highest = node->edges[0].prior;
    float total = 0;
    for (int i = 0; i < node->edge_count; i++)
        total += node->edges[i].prior = expf(node->edges[i].prior - highest);
    for (int i = 0; i < node->edge_count; i++)
        node->edges[i].prior /= total;
}

void tree_answer(Tree *tree, Reply reply)
{
    TreeNode *node = &tree->nodes[tree->node_count - 1];
    if (!node->proved) {
        tree->questions++;
        node->value = node->judged = reply.value;
        add_edges(tree, node, reply.logits);
        if (node->edge_count == 0)
            prove(node, 0);
    }
    back_up(tree);
}

/* What a value adds to a move's logit. The logarithm still tells moves apart in a decided game. */
static float merit(float value)
{
    return 20 * value + logf((value + 0.001F) / (1.001F - value));
}

float tree_improve(const Tree *tree, float *policy)
{
    const Position *position = &tree->board.position;
    const TreeNode *root = tree->nodes;
    int places = position->width * position->height;
    float highest = -INFINITY;
    for (int i = 0; i < places; i++)
        highest = fmaxf(highest, tree->root_logits[i]);
    for (int i = 0; i < places; i++)
        policy[i] = tree->root_logits[i] == -INFINITY
                        ? 0
                        : expf(fmaxf(tree->root_logits[i] - highest, -20));

    /* A move that was not visited is taken to be as good as the prior's mean of those that were. */
    float mass = 0;
    float mean = 0;
    for (const Edge *edge = root->edges; edge < root->edges + root->edge_count; edge++) {
        float share = edge->child ? policy[code_place(position, edge->point)] : 0;
        mass += share;
        mean += share * tree_edge_value(tree, edge);
    }
    mean = fminf(mean / mass, 1);
    float value = mass = 0;
    for (const Edge *edge = root->edges; edge < root->edges + root->edge_count; edge++) {
        if (!edge->child)
            continue;
        float *share = &policy[code_place(position, edge->point)];
        *share *= expf(merit(tree_edge_value(tree, edge)) - merit(mean));
        mass += *share;
        value += *share * tree_edge_value(tree, edge);
    }
    float total = 0;
    for (int i = 0; i < places; i++)
        total += policy[i];
    for (int i = 0; i < places; i++)
        policy[i] /= total;
    return root->proved ? root->value : value / mass;
}
