/* How selectively a game is searched. Depths and reductions are in PLY units and margins in score
 * units. A zero turns its feature off, so {0} gives the exact minimax value. */
#pragma once

/* For MCTS. A node opens ceil(k * (visits + 1)^a) children. */
typedef struct {
    int widening_percent;       /* k */
    int widening_power_percent; /* a */
    int exploration;     /* a child's bonus is this times sqrt(log2(parent's visits) / its own) */
    int minimax_percent; /* of a node's estimate; the rest is the mean of its visits */
    int caution;         /* in choosing the move to play, this over sqrt(visits) is taken off */
    int score_limit;     /* a result counts as no more than this, unless it is certain */
} MctsTuning;

typedef struct {
    int aspiration_window;

    /* Razoring: below razor_depth, a node this far under alpha gets only the quiescence search. */
    int razor_depth, razor_margin, razor_margin_per_ply;

    /* Reverse futility: below futility_depth, a node this far over beta is not searched. */
    int futility_depth, futility_margin_per_ply, futility_threat_margin;

    /* Null move: a node that stays over beta even after a pass is not searched. */
    int null_depth, null_reduction, null_margin;

    /* Move-count pruning: a node tries count_base moves and count_percent% of about depth^1.3, or
     * half as many if its evaluation is not improving. The root tries root_count more. */
    int count_base, count_percent, root_count;

    /* Nor does it try a move that the game would reduce by more than doubt_limit, plus
     * doubt_percent% of the depth. */
    int doubt_limit, doubt_percent;

    /* Late moves are reduced by late_percent% of log2(depth) * log2(number) plies, and more: */
    int late_percent, late_cut_node, late_not_improving;

    int unknown_reduction;  /* for a deep node with no move from the table */
    int shallow_reduction;  /* for a best-line node whose table move is much shallower */
    int surplus_reduction;  /* for a cut node whose evaluation is over beta by... */
    int surplus_margin;     /* ...this */
    int improved_reduction; /* for the remaining moves, once alpha has risen */
    int forced_extension;   /* for the reply to a forcing move */
    int threat_extension;   /* for the replies to a lesser threat */

    /* From singular_depth, a table move that beats all others by the margin is extended. */
    int singular_depth, singular_margin_per_ply, singular_extension;

    int variety_margin; /* moves within this of the best count as equally good */

    MctsTuning mcts;
} Tuning;
