/* The options that `generation` shares with `selfplay` and `train`. */
#pragma once

#include "protocol/options.h"
#include "tournaments/learning/selfplay/selfplay.h"

#define DEEP_OPTIONS(recipe, default_percent)                                                      \
    option_int("deep", "PERCENT", "moves that get a deep search (default " #default_percent ")",   \
               &(recipe)->deep_percent, 0, 100),                                                   \
        option_int64("deep-nodes", "N", "nodes for those (default 4000)", &(recipe)->deep_nodes,   \
                     1, INT32_MAX),                                                                \
        option_int("deep-lines", "N", "moves that they score exactly (default 1)",                 \
                   &(recipe)->deep_lines, 1, 1 + MAX_RIVALS)

#define TARGET_OPTIONS(targets)                                                                    \
    option_real("lookahead", "W", "weight of later scores in a value (default 0.9)",               \
                &(targets)->lookahead, 0, 1),                                                      \
        option_real("result", "W", "weight of the game's result in it (default 0)",                \
                    &(targets)->result, 0, 1),                                                     \
        option_real("shallow", "W",                                                                \
                    "weight of a usual search's move, if a deep one's is 3 (default 1)",           \
                    &(targets)->shallow, 0, 3)
