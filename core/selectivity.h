/* The formulas that turn a game's Tuning into decisions. Part of the template: see core/hooks.h. */
#pragma once

#include "core/hooks.h"
#include "core/numbers.h"

/* One visit to a position. */
typedef struct {
    int alpha, beta;
    int depth; /* in PLY units */
    int ply;
    bool expects_cut;
    uint16_t excluded; /* the tag of a move to leave out, or 0 */

    /* Filled in as the visit goes on. */
    bool on_best_line;
    bool improving; /* the evaluation is better than at the mover's last turn */
    Pressure pressure;
    int eval;
    int estimate; /* that, or the stored score if it is known to be nearer the truth */
    TableEntry stored;
} Node;

static inline bool is_hopeless(const Node *node)
{
    int margin = tuning.razor_margin + tuning.razor_margin_per_ply * node->depth / PLY;
    return node->depth < tuning.razor_depth && node->estimate + margin <= node->alpha;
}

static inline bool is_futile(const Node *node)
{
    int margin = tuning.futility_margin_per_ply * (node->depth + PLY * !node->improving) / PLY;
    if (node->pressure != PRESSURE_NONE)
        margin += tuning.futility_threat_margin;
    return node->depth < tuning.futility_depth && node->estimate - margin >= node->beta &&
           !score_is_loss(node->beta);
}

static inline bool may_pass(const Node *node)
{
    return tuning.null_depth && node->depth >= tuning.null_depth &&
           node->pressure == PRESSURE_NONE && node->eval - tuning.null_margin >= node->beta &&
           !score_is_loss(node->beta);
}

static inline bool may_be_singular(const Node *node)
{
    const TableEntry *stored = &node->stored;
    return tuning.singular_depth && node->depth >= tuning.singular_depth && stored->tag &&
           !node->excluded && node->pressure != PRESSURE_FORCED && stored->bound & BOUND_LOWER &&
           stored->depth >= node->depth - 3 * PLY && !score_is_proved(stored->score);
}

/* How many moves the node tries, once one of them is known not to lose. */
static inline int move_allowance(const Node *node)
{
    if (!tuning.count_base)
        return MAX_MOVES;
    int depth = max_int(node->depth, 0);
    int growth = depth * (depth + 9 * PLY) * tuning.count_percent / (800 * PLY * PLY);
    if (node->ply == 0)
        return tuning.root_count + tuning.count_base + 2 * growth;
    return (tuning.count_base + growth) / (node->improving || node->on_best_line ? 1 : 2);
}

/* Whether the game thinks too little of a move for a node of this depth to try it. */
static inline bool is_doubtful(const Node *node, Pick pick)
{
    return tuning.doubt_limit &&
           pick.reduction > tuning.doubt_limit + node->depth * tuning.doubt_percent / 100;
}

/* The change of depth for all of a node's moves. */
static inline int node_adjustment(const Node *node)
{
    if (node->pressure == PRESSURE_FORCED)
        return tuning.forced_extension;
    int change = node->pressure == PRESSURE_THREAT ? tuning.threat_extension : 0;
    if (node->depth < 4 * PLY || node->excluded)
        return change;
    if (!node->stored.tag)
        change -= node->on_best_line || node->expects_cut ? tuning.unknown_reduction : 0;
    else if (node->on_best_line && node->stored.depth < node->depth - 4 * PLY)
        change -= tuning.shallow_reduction;
    if (node->expects_cut && node->eval - tuning.surplus_margin >= node->beta)
        change -= tuning.surplus_reduction;
    return change;
}

/* The reduction for a node's number-th move, counting from 1. */
static inline int late_reduction(const Node *node, int number, Pick pick)
{
    if (!tuning.late_percent || node->depth < 2 * PLY)
        return 0;
    int logs = log2_times_16(node->depth / PLY) * log2_times_16(number);
    int reduction = logs * tuning.late_percent * PLY / (100 * 16 * 16) + pick.reduction;
    reduction += node->expects_cut ? tuning.late_cut_node : 0;
    reduction += node->improving ? 0 : tuning.late_not_improving;
    reduction -= node->on_best_line ? PLY : 0;
    return clamp_int(reduction, 0, node->depth - PLY - 1);
}
