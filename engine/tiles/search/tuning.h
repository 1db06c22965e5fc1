/* The tile game's tuned numbers. */
#pragma once

#include "core/base/tuned.h"
#include "core/search/score.h"
#include "core/search/tuning.h"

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

/* A term of the forecast moves by its error over this. */
enum {
    FORECAST_PLACEMENT_INERTIA = 5,
    FORECAST_POSE_INERTIA = 32,
    FORECAST_TURN_INERTIA = 16,
};

enum {
    PRESEARCH_TURNS = 3,    /* the scoring turns followed after a root turn */
    PRESEARCH_PERCENT = 10, /* of the time */
    PRESEARCH_NODES = 20000,
};

/* A match clock is shared out as if this many turns were always left. */
TUNED(TILES_TURNS_TO_PLAN, 5, 2, 12)

/* From this many tiles on, alpha-beta prunes nothing: the end is within its reach. */
enum { EXACT_TILES = 27 };

#define TILES_TUNING(X)                                                                            \
    X(rfp_depth, 4 * PLY, 0, 20 * PLY)                                                             \
    X(rfp_margin_per_ply, 57, 0, 400)                                                              \
    X(rfp_not_improving, 63, 0, 400)                                                               \
    X(move_count_base, 10, 0, 22)                                                                  \
    X(move_count_percent, 900, 0, 2000)                                                            \
    X(move_count_root, 22, 0, 40)                                                                  \
    X(lmr_percent, 34, 0, 140)                                                                     \
    X(lmr_cut_node, 34, 0, 3 * PLY)                                                                \
    X(lmr_pv_node, 39, 0, 4 * PLY)                                                                 \
    X(lmr_floor, -15, -PLY, PLY)                                                                   \
    X(variety_margin, 16, 0, 100)                                                                  \
    X(mcts.widening_percent, 400, 100, 900)                                                        \
    X(mcts.widening_power_percent, 45, 10, 80)                                                     \
    X(mcts.exploration, 60, 0, 300)                                                                \
    X(mcts.virtual_loss, 400, 0, 2000)                                                             \
    X(mcts.minimax_percent, 60, 0, 100)                                                            \
    X(mcts.caution, 200, 0, 1000)                                                                  \
    X(mcts.score_limit, 3000, 200, 5000)
TUNED_STRUCT(Tuning, tiles_tuning, "tiles.", TILES_TUNING)
