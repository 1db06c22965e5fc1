/* A proof-number search with estimates in place of counts, run depth first under limits. The work
 * of an attacker's node is the least of its moves', and that of a defender's node grows with all
 * of them. */
#include "engine/gomoku/solver/prover.h"

#include "core/base/numbers.h"
#include "engine/gomoku/solver/moves.h"
#include "engine/gomoku/solver/tuning.h"
#include "engine/gomoku/solver/zone.h"

enum { MILLE = 1000 };

/* Which edge to search, or NULL to list more moves, and up to what work. */
typedef struct {
    Edge *edge;
    Work limit;
} Choice;

static Work edge_work(const Edge *edge)
{
    return edge->child ? edge->child->work : edge->estimate;
}

static Work with_toll(int64_t work, int toll)
{
    return (Work)min_i64(work * (MILLE + toll * TOLL_PER_MILLE) / MILLE + toll, WORK_MOST);
}

static Work without_toll(int64_t work, int toll)
{
    return (Work)((work - toll) * MILLE / (MILLE + toll * TOLL_PER_MILLE));
}

/* Updates the node's work, and chooses the cheapest attack. */
static Choice choose_attack(Node *node, Work limit)
{
    Edge *best = NULL;
    Work least = moves_unlisted_work(node);
    Work second = WORK_REFUTED;
    for (int i = 0; i < node->edge_count; i++) {
        Work work = edge_work(&node->edges[i]);
        if (work == WORK_PROVED) {
            node->choice = (uint16_t)i;
            node->work = WORK_PROVED;
            return (Choice){0};
        }
        if (work == WORK_REFUTED)
            continue;
        work = with_toll(work, node->edges[i].toll);
        second = min_int(second, max_int(work, least));
        if (work < least) {
            least = work;
            best = &node->edges[i];
        }
    }
    node->work = least;
    if (!best)
        return (Choice){0};
    int64_t most = min_i64(limit, (int64_t)second * (100 + OVERRUN_PERCENT) / 100 + 1);
    return (Choice){best, max_int(edge_work(best) + 1, without_toll(most, best->toll))};
}

/* Updates the node's work, and chooses a defence not yet tried, or else the hardest to beat. */
static Choice choose_defence(Node *node, Work limit)
{
    Edge *untried = NULL;
    Edge *hardest = NULL;
    Work most = WORK_PROVED;
    int64_t sum = moves_unlisted_work(node);
    for (int i = 0; i < node->edge_count; i++) {
        Edge *edge = &node->edges[i];
        Work work = edge_work(edge);
        if (work == WORK_REFUTED) {
            node->work = WORK_REFUTED;
            return (Choice){0};
        }
        if (!edge->child && !untried)
            untried = edge;
        if (work > most) {
            most = work;
            hardest = edge;
        }
        sum += work;
    }
    node->work =
        (Work)min_i64(most + ((sum - most) * LESSER_DEFENCES_PERCENT + 99) / 100, WORK_MOST);
    return untried ? (Choice){untried, 0} : (Choice){hardest, limit - node->work + most};
}

/* The guide for the position after a move: the guide's own after the same move. A counter-four and
 * its block mostly change nothing, so there the node itself is the guide, two plies on. */
static const Node *next_guide(const Board *board, const Node *node, const Node *guide, Point move)
{
    if (guide && guide->attacking != node->attacking)
        return node->attacking ? guide : NULL;
    for (int i = 0; guide && i < guide->edge_count; i++)
        if (guide->edges[i].move == move && edge_work(&guide->edges[i]) == WORK_PROVED)
            return guide->edges[i].child;
    bool counter_four =
        !node->attacking && board->threats[board->position.mover][move] >= THREAT_FOUR;
    return counter_four ? node : NULL;
}

/* Searches the node of the board's position until it is proved or its work reaches the limit. */
static void search(Prover *prover, Node *node, Work limit, const Node *guide)
{
    while (node->work != WORK_PROVED && node->work != WORK_REFUTED) {
        Choice choice = node->attacking ? choose_attack(node, limit) : choose_defence(node, limit);
        if (node->work == WORK_PROVED || node->work >= limit || prover_is_stopped(prover) ||
            prover->poller->nodes > prover->last_node)
            return;
        Edge *edge = choice.edge;
        if (!edge) {
            moves_widen(prover, node);
            continue;
        }
        const Node *below = next_guide(&prover->board, node, guide, edge->move);
        __builtin_prefetch(edge->child ? edge->child->edges : NULL);
        board_play(&prover->board, edge->move);
        poller_node(prover->poller);
        if (!edge->child)
            edge->child = moves_visit(prover, below);
        if (edge->child)
            search(prover, edge->child, choice.limit, below);
        board_undo(&prover->board);
    }
}

Answer prover_run(Prover *prover, int64_t nodes, const Node *guide, Node **proved)
{
    Answer answer = vcf_search(&prover->board, &prover->memo, prover->poller, nodes);
    if (answer == ANSWER_WIN) {
        zone_trim(&prover->board, prover->memo.win);
        prover->by_fours = (Node){.fours = prover->memo.win, .attacking = true};
        *proved = &prover->by_fours;
    }
    if (answer == ANSWER_WIN || prover->fours_only)
        return answer;

    prover->last_node = prover->poller->nodes + nodes;
    Node *node = moves_visit(prover, guide);
    if (!node)
        return ANSWER_UNKNOWN;
    search(prover, node, WORK_REFUTED, guide);
    if (node->work == WORK_PROVED) {
        *proved = node;
        return ANSWER_WIN;
    }
    return node->work == WORK_REFUTED && !prover->cut_short ? ANSWER_NONE : ANSWER_UNKNOWN;
}
