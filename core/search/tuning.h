/* How selectively a game is searched. Depths and reductions are in PLY units and margins in score
 * units. A zero turns its feature off, so {0} gives the exact minimax value. */
#pragma once

/* For MCTS. A node opens ceil(k * (visits + 1)^a) children. */
typedef struct {
    int widening_percent;       /* k */
    int widening_power_percent; /* a */
    int exploration;   /* a child's bonus is this times sqrt(log2(parent's visits) / its own) */
    int prior_per_ply; /* and this over sqrt(its own) is taken off, for each ply of its reduction */
    int virtual_loss;  /* and this over its own visits, for each other thread below it */
    int minimax_percent; /* of a node's estimate; the rest is the mean of its visits */
    int caution;         /* in choosing the move to play, this over sqrt(visits) is taken off */
    int score_limit;     /* a result counts as no more than this, unless it is certain */
} MctsTuning;

typedef struct {
    int aspiration_window;

    /* A TT entry that is too shallow still gives a cutoff if its score is this far over beta, or
     * under alpha, for each ply that it lacks. */
    int tt_high_margin, tt_low_margin;

    /* Razoring: below razor_depth, a node this far under alpha gets only the quiescence search. */
    int razor_depth, razor_margin, razor_margin_per_ply;

    /* Reverse futility pruning (RFP): below rfp_depth, a node this far over beta is not searched.
     */
    int rfp_depth, rfp_margin_per_ply, rfp_not_improving, rfp_threat_margin;

    /* Move count pruning: a node tries the base and that percentage of about depth^1.3, or half as
     * many moves if its evaluation is not improving. The root tries move_count_root more. */
    int move_count_base, move_count_percent, move_count_root;

    /* Policy pruning: a move is not tried if the game would reduce it by more than the base plus
     * that percentage of the depth. */
    int policy_prune_base, policy_prune_percent;

    /* Late move reductions (LMR): lmr_percent% of log2(depth) * log2(number) plies. It is more at a
     * cut node and for each four cutoffs by the node's children, less at a PV node, and leaves the
     * child a depth of at least lmr_floor. */
    int lmr_percent, lmr_cut_node, lmr_cutoffs, lmr_pv_node, lmr_floor;

    /* It is also more under a threat and for each ply from the root, and less by a percentage of
     * the evaluation: a mover that is ahead has more moves worth a look. The root has neither
     * threats nor an evaluation. */
    int lmr_threat, lmr_per_ply, lmr_eval_percent;

    int iir_reduction;    /* internal iterative reduction (IIR), for a node with no TT move */
    int spread_reduction; /* for each SPREAD_ONE by which a node's spread is over the usual */
    int forced_extension; /* for the reply to a forcing move */
    int threat_extension; /* for the replies to a lesser threat */

    int variety_margin; /* moves within this of the best count as equally good */

    MctsTuning mcts;
} Tuning;
