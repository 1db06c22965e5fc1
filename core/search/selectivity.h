/* The formulas that turn a game's Tuning into decisions. Part of the template: see
 * core/search/hooks.h. */
#pragma once

#include "core/base/numbers.h"
#include "core/search/hooks.h"

/* One visit to a position. */
typedef struct {
    int alpha, beta;
    int depth; /* in PLY units */
    int ply;
    bool cut_node; /* it is expected to fail high */

    /* Filled in as the visit goes on. */
    bool pv_node;
    bool improving; /* the evaluation is better than at the mover's last turn */
    Pressure pressure;
    int eval;
    int estimate; /* that, or the TT score if it is known to be nearer the truth */
    int spread;
    TableEntry tt; /* what the transposition table (TT) holds */
} Node;

/* Whether the TT's entry will do for a cutoff, with its score that far outside the window. */
static inline bool is_deep_enough(const Node *node, int lead, int margin_per_ply)
{
    int lack = node->depth - node->tt.depth;
    return lack <= 0 ||
           (margin_per_ply && node->tt.depth > 0 && lead * PLY >= lack * margin_per_ply &&
            !score_is_proved(node->tt.score) && !score_is_proved(node->beta));
}

static inline bool may_razor(const Node *node)
{
    int margin = tuning.razor_margin + tuning.razor_margin_per_ply * node->depth / PLY;
    return node->depth < tuning.razor_depth && node->estimate + margin <= node->alpha;
}

static inline bool may_reverse_futility_prune(const Node *node)
{
    int margin = tuning.rfp_margin_per_ply * node->depth / PLY;
    if (!node->improving)
        margin += tuning.rfp_not_improving;
    if (node->pressure != PRESSURE_NONE)
        margin += tuning.rfp_threat_margin;
    return node->depth < tuning.rfp_depth && node->estimate - margin >= node->beta &&
           !score_is_loss(node->beta);
}

/* Move count pruning: how many moves the node tries, once one of them is known not to lose. */
static inline int move_count_limit(const Node *node)
{
    if (!tuning.move_count_base)
        return MAX_MOVES;
    int depth = max_int(node->depth, 0);
    int growth = depth * (depth + 9 * PLY) * tuning.move_count_percent / (800 * PLY * PLY);
    if (node->ply == 0)
        return tuning.move_count_root + tuning.move_count_base + 2 * growth;
    return (tuning.move_count_base + growth) / (node->improving || node->pv_node ? 1 : 2);
}

/* Whether the game thinks too little of a move for a node of this depth to try it. */
static inline bool is_policy_pruned(const Node *node, Pick pick)
{
    return tuning.policy_prune_base &&
           pick.reduction >
               tuning.policy_prune_base + node->depth * tuning.policy_prune_percent / 100;
}

/* The change of depth for all of a node's moves: threat extensions, IIR and their like. */
static inline int node_adjustment(const Node *node)
{
    if (node->pressure == PRESSURE_FORCED)
        return tuning.forced_extension;
    int change = (SPREAD_USUAL - node->spread) * tuning.spread_reduction / SPREAD_ONE;
    change += node->pressure == PRESSURE_THREAT ? tuning.threat_extension : 0;
    if (node->depth >= 4 * PLY && !node->tt.tt_move && (node->pv_node || node->cut_node))
        change -= tuning.iir_reduction;
    return min_int(change, PLY - PLY / 8);
}

/* LMR for a node's number-th move, counting from 1, after that many of its children's cutoffs. */
static inline int late_move_reduction(const Node *node, int number, Pick pick, int cutoffs)
{
    if (!tuning.lmr_percent || node->depth < 2 * PLY)
        return 0;
    int logs = log2_times_16(node->depth / PLY) * log2_times_16(number);
    int reduction = logs * tuning.lmr_percent * PLY / (100 * 16 * 16) + pick.reduction;
    reduction += node->cut_node ? tuning.lmr_cut_node : 0;
    reduction += (min_int(cutoffs, 6) - 2) * tuning.lmr_cutoffs / 4;
    reduction += node->pressure == PRESSURE_THREAT ? tuning.lmr_threat : 0;
    reduction += (min_int(node->ply, 12) - 6) * tuning.lmr_per_ply;
    reduction -= clamp_int(node->eval, -400, 400) * tuning.lmr_eval_percent / 100;
    reduction -= node->pv_node ? tuning.lmr_pv_node : 0;
    return clamp_int(reduction, 0, node->depth - PLY - tuning.lmr_floor);
}
