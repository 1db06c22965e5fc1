/* Every tuned number of gomoku play. */
#pragma once

#include "core/base/tuned.h"
#include "core/search/tuning.h"
#include "engine/gomoku/board/patterns.h"

#define GOMOKU_TUNING(X)                                                                           \
    X(aspiration_window, 34, 0, 120)                                                               \
    X(tt_high_margin, 160, 0, 400)                                                                 \
    X(tt_low_margin, 240, 0, 400)                                                                  \
    X(razor_depth, 56, 0, 6 * PLY)                                                                 \
    X(razor_margin, 54, 0, 400)                                                                    \
    X(razor_margin_per_ply, 90, 0, 300)                                                            \
    X(rfp_depth, 10 * PLY, 0, 20 * PLY)                                                            \
    X(rfp_margin_per_ply, 52, 0, 200)                                                              \
    X(rfp_not_improving, 100, 0, 200)                                                              \
    X(rfp_threat_margin, 140, 0, 300)                                                              \
    X(move_count_base, 7, 0, 22)                                                                   \
    X(move_count_percent, 100, 0, 400)                                                             \
    X(move_count_root, 3, 0, 40)                                                                   \
    X(policy_prune_base, 92, 0, 5 * PLY)                                                           \
    X(policy_prune_percent, 55, 0, 140)                                                            \
    X(lmr_percent, 39, 0, 140)                                                                     \
    X(lmr_cut_node, 18, 0, 3 * PLY)                                                                \
    X(lmr_cutoffs, 44, 0, 2 * PLY)                                                                 \
    X(lmr_pv_node, 56, 0, 4 * PLY)                                                                 \
    X(lmr_floor, 0, -PLY, PLY)                                                                     \
    X(lmr_threat, 30, 0, 3 * PLY)                                                                  \
    X(lmr_per_ply, 3, 0, 12)                                                                       \
    X(lmr_eval_percent, 10, 0, 40)                                                                 \
    X(iir_reduction, 38, 0, 3 * PLY)                                                               \
    X(spread_reduction, 21, 0, 2 * PLY)                                                            \
    X(forced_extension, PLY, 0, 56)                                                                \
    X(threat_extension, 13, 0, 28)                                                                 \
    X(variety_margin, 20, 0, 100)                                                                  \
    X(mcts.widening_percent, 200, 100, 900)                                                        \
    X(mcts.widening_power_percent, 30, 10, 80)                                                     \
    X(mcts.exploration, 80, 0, 300)                                                                \
    X(mcts.prior_per_ply, 40, 0, 400)                                                              \
    X(mcts.virtual_loss, 400, 0, 2000)                                                             \
    X(mcts.minimax_percent, 50, 0, 100)                                                            \
    X(mcts.caution, 300, 0, 1000)                                                                  \
    X(mcts.score_limit, 1000, 200, 5000)
TUNED_STRUCT(Tuning, gomoku_tuning, "", GOMOKU_TUNING)

/* A late move's reduction grows by a quarter of POLICY_REDUCTION for each unit of logit that it is
 * behind the policy's favourite, less POLICY_EXTENSION, and less ATTACK_EXTENSION for an open three
 * or a four. All are in PLY units. */
TUNED(POLICY_REDUCTION, 112, 0, 10 * PLY)
TUNED(POLICY_EXTENSION, 20, 0, 3 * PLY)
TUNED(ATTACK_EXTENSION, 46, 0, 4 * PLY)

/* From this depth, the network's second tier ranks the moves. */
TUNED(SECOND_TIER_DEPTH, 5 * PLY, PLY, 12 * PLY)

/* A step of the history, and the most that it corrects a logit by, in units of LOGIT_ONE. */
TUNED(HISTORY_BONUS, 110, 0, 400)
TUNED(HISTORY_BONUS_PER_PLY, 60, 0, 200)
TUNED(HISTORY_LIMIT, 2400, 500, 6000)

/* A match clock is shared out as if this many moves were left, and this share of the stones on the
 * board more: a game that has lasted long is likely to last longer. */
TUNED(MOVES_TO_PLAN, 17, 4, 40)
TUNED(PLAN_PERCENT_OF_STONES, 4, 0, 100)

/* The score that a unit of logit suggests, for a root move. */
TUNED(PRIOR_PER_LOGIT, 100, 10, 400)

/* The presearch's shares of the remaining time and nodes, and its most nodes. It gets more for each
 * four on offer beyond the first few. */
TUNED(OWN_VCF_PERCENT, 50, 5, 90)
TUNED(OWN_VCF_NODES, 100000, 1000, 400000)
TUNED(OWN_VCF_NODES_PER_FOUR, 20000, 0, 80000)
TUNED(OWN_VCF_FEW_FOURS, 8, 0, 20)
TUNED(REPLY_VCF_PERCENT, 15, 1, 50)
TUNED(REPLY_VCF_NODES, 30000, 1000, 120000)

enum {
    QUIESCENCE_FOURS = 10, /* the longest run of fours tried at the horizon */

    /* Piskvork calls a draw with this many points left, and so does the Gomocup judge in renju.
     * Other managers play on, so a few moves are always planned for. */
    MANAGERS_DRAW_EMPTIES = 25,
    FEWEST_MOVES_TO_PLAN = 8,

    VARIETY_STONES = 6, /* variety is offered while the board has fewer stones */
};

/* The hand-made evaluation. An empty point is worth, to each colour, the sum over its lines plus a
 * bonus for the threat that they make together; at most 255. */
static const uint8_t line_worth[LINE_CLASSES] = {
    [LINE_OPEN_ONE] = 0,   [LINE_TWO] = 1,        [LINE_OPEN_TWO] = 2,    [LINE_WIDE_TWO] = 3,
    [LINE_THREE] = 4,      [LINE_OPEN_THREE] = 9, [LINE_WIDE_THREE] = 12, [LINE_FOUR] = 10,
    [LINE_OPEN_FOUR] = 20, [LINE_FIVE] = 20,
};
static const uint8_t threat_worth[THREAT_LEVELS] = {
    [THREAT_DOUBLE_TWO] = 3,    [THREAT_THREE_PLUS] = 5, [THREAT_OPEN_THREE_PLUS] = 12,
    [THREAT_DOUBLE_THREE] = 36, [THREAT_FOUR_PLUS] = 12, [THREAT_FOUR_THREE] = 40,
};
enum {
    MOVER_WORTH_PERCENT = 130,
    OPPONENT_WORTH_PERCENT = 100,
    MOVER_BONUS = 10,
    /* In move order, a point's worth to the mover counts this much against the opponent's. */
    ATTACK_WEIGHT = 5,
    DEFENCE_WEIGHT = 4,
    HANDMADE_RANK_SCALE = 16, /* makes its ranks resemble logits */
    HANDMADE_GAP =
        2048, /* they say too little to set reductions, so all count as this far behind */
};
