/* The tile game's tuned numbers. */
#pragma once

#include "core/tuning.h"

/* In score units. */
enum {
    POINT_SCORE = 32,
    RESULT_SCORE = 1000, /* added to the winner's final lead */
};

/* The evaluation: what each point on offer is worth, by whose it is and by its rank. */
enum {
    OWN_BEST_OFFER = 28,
    OWN_SECOND_OFFER = 12,
    OTHER_BEST_OFFER = 14,
    OTHER_SECOND_OFFER = 8,
};

/* The order of turns. History is from 0 to HISTORY_MAX for each placement. */
enum {
    RANK_PER_POINT = 8192,
    RANK_PER_SINGLE_LINK = 64,
    RANK_DOUBLE_LINK = 32,
    RANK_KILLER = 16384,
    HISTORY_MAX = 8192,
    HISTORY_STEP = 64,
};

enum {
    PRESEARCH_TURNS = 3,    /* the scoring turns followed after a root turn */
    PRESEARCH_PERCENT = 10, /* of the time */
    PRESEARCH_NODES = 20000,
};

static const Tuning tiles_tuning = {
    .aspiration_window = 0,
    .razor_depth = 0,
    .razor_margin = 0,
    .futility_depth = 0,
    .futility_margin_per_ply = 0,
    .count_base = 0,
    .count_percent = 100,
    .root_count = 1000,
    .late_percent = 0,
    .late_cut_node = 0,
    .variety_margin = 16,
    .mcts = {.widening_percent = 400,
             .widening_power_percent = 45,
             .exploration = 60,
             .minimax_percent = 60,
             .caution = 200,
             .score_limit = 3000},
};
