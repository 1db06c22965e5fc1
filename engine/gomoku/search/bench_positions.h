/* Openings and middlegames of every rule, for `fivefold bench`. */
#pragma once

#include "engine/game.h"
#include "engine/gomoku/rules/position.h"

static const BenchPosition gomoku_bench_positions[] = {
    {{RULE_FREESTYLE, 15, 15}, "c3d5f4e6g7", .depth = 13},
    {{RULE_FREESTYLE, 15, 15}, "h8i9j8i8i7h6j6k5", .depth = 13},
    {{RULE_FREESTYLE, 15, 15}, "m12l11k13m10n9k10l10j9", .depth = 13},
    {{RULE_FREESTYLE, 20, 20}, "d16e14g15f13c12", .depth = 13},
    {{RULE_FREESTYLE, 20, 20}, "k10k11m12l12j10l10l11", .depth = 13},
    {{RULE_EXACT_FIVE, 15, 15}, "b7d8c10e9f7d10d9", .depth = 13},
    {{RULE_RENJU, 15, 15}, "h8h9j10g9i9g7", .depth = 13},
    {{RULE_RENJU, 15, 15}, "h8i9f6g7g9i7h7", .depth = 13},
    {{RULE_CARO | RULE_EXACT_FIVE, 15, 15}, "h8i7i9g7h7h6j8", .depth = 13},
    {{RULE_CARO, 18, 12}, "e5f6g5f4f5h5", .depth = 13},
};
