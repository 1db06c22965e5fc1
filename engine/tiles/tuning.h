/* The tile game's tuned numbers. */
#pragma once

#include "core/tuning.h"

/* In score units. */
enum {
    POINT_SCORE = 32,
    RESULT_SCORE = 1000, /* added to the winner's final lead */
};

/* What the evaluation counts for each player. */
enum {
    FEATURE_BEST_OFFER,   /* the gain of the best single link */
    FEATURE_SECOND_OFFER, /* and of the best on another edge */
    FEATURE_ALL_OFFERS,   /* and of all of them together */
    FEATURE_PLACEMENTS,
    FEATURE_STOCKED,    /* placements, each times the stock of its shape */
    FEATURE_PAIRS,      /* pairs of placements on one target: about the shared lives */
    FEATURE_PAIRS_ROOT, /* four times the square root of that */
    FEATURE_KITES,      /* in stock */
    FEATURE_TRAPEZOIDS,
    FEATURE_COUNT
};

/* Weights, in sixteenths of a score unit, come in twos: for an empty table and for a full one. They
 * are a least-squares fit to the points still to come in self-play. */
enum { WEIGHT_SCALE = 16 };

/* For the mover's features, and then the opponent's. */
static const int feature_weights[FEATURE_COUNT][2][2] = {
    [FEATURE_BEST_OFFER] = {{577, 531}, {-567, -350}},
    [FEATURE_SECOND_OFFER] = {{481, 130}, {-511, -47}},
    [FEATURE_ALL_OFFERS] = {{74, 7}, {-47, -8}},
    [FEATURE_PLACEMENTS] = {{152, -52}, {-355, 47}},
    [FEATURE_STOCKED] = {{1, 26}, {34, -11}},
    [FEATURE_PAIRS] = {{-34, -33}, {10, 7}},
    [FEATURE_PAIRS_ROOT] = {{315, 177}, {-72, -38}},
    [FEATURE_KITES] = {{-25, -39}, {217, -6}},
    [FEATURE_TRAPEZOIDS] = {{-440, -83}, {333, 41}},
};

/* For the first player to move, and the second. */
static const int tempo_weights[2][2] = {{-9609, -1743}, {-8161, -2507}};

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
