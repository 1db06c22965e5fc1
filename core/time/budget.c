#include "core/time/budget.h"

#include "core/base/numbers.h"
#include "core/base/tuned.h"

enum {
    /* The margin covers the pipe, the manager and the scheduler. It is 15% of a short limit, but
     * never less than a scheduler's time slice, unless that would be most of the limit. */
    MARGIN_PERCENT = 15,
    MARGIN_FLOOR_US = 6000,
    MARGIN_FLOOR_PERCENT = 60,
    MARGIN_CEILING_US = 80000,

    /* A move costs some 10 ms however quick it is, since the Gomocup judge polls that often. A
     * manager that gives under 10 s a game is taken to be quicker in proportion. */
    USUAL_OVERHEAD_US = 10000,
    MATCH_PER_OVERHEAD = 1000,
    OVERHEAD_PERCENT = 115,
    QUICKEST_MOVE_US = 1000,

    /* The reserve leaves some thought for the moves of a very long game. */
    MATCH_PER_RESERVE = 8,
    RESERVE_FLOOR_US = 500000,
    RESERVE_CEILING_US = 15000000,

    LEFT_PER_LIMIT = 4, /* no move takes more of the match clock than a quarter */
};

/* How far a hard move may overrun the target. */
TUNED(LIMIT_PER_TARGET, 5, 1, 10)

/* Shares of the target: when the best move has just changed, what each iteration with no change
 * takes off, and the least. */
TUNED(UNSTABLE_PERCENT, 126, 50, 300)
TUNED(STABLE_STEP_PERCENT, 18, 0, 60)
TUNED(STABLE_PERCENT, 39, 10, 150)

/* Each point of score lost adds one percent, up to this. */
TUNED(DROP_PERCENT_MAX, 114, 0, 300)

/* Each point by which the best move's share of the nodes is under the usual one adds this many
 * hundredths of a percent. */
TUNED(USUAL_NODE_PERCENT, 70, 30, 100)
TUNED(NODE_SHARE_WEIGHT, 121, 0, 140)

static int64_t to_us(int64_t ms)
{
    return ms >= UNLIMITED / 1000 ? UNLIMITED : max_i64(ms, 0) * 1000;
}

static int64_t less_margin(int64_t us)
{
    if (us >= UNLIMITED)
        return UNLIMITED;
    int64_t floor = min_i64(MARGIN_FLOOR_US, us * MARGIN_FLOOR_PERCENT / 100);
    return us - min_i64(max_i64(us * MARGIN_PERCENT / 100, floor), MARGIN_CEILING_US);
}

/* left * left / (left + reserve), which cannot overflow in this form. A full clock gives up the
 * reserve, and an emptier one is spent ever more slowly. */
static int64_t less_reserve(int64_t left_us, int64_t match_ms)
{
    int64_t share = match_ms < UNLIMITED ? to_us(match_ms) / MATCH_PER_RESERVE : 0;
    int64_t reserve = min_i64(max_i64(share, RESERVE_FLOOR_US), RESERVE_CEILING_US);
    return left_us - reserve + reserve * reserve / (left_us + reserve);
}

/* What the clock must keep, to last until the board is full. */
static int64_t overhead_to_come(TimeControl control, Outlook outlook, int64_t left_us)
{
    int64_t match_us = to_us(control.match_ms);
    int64_t usual = min_i64(USUAL_OVERHEAD_US, match_us / MATCH_PER_OVERHEAD);
    int64_t each = max_i64(usual, outlook.overhead_us) * OVERHEAD_PERCENT / 100 +
                   min_i64(usual, QUICKEST_MOVE_US);
    int64_t all = max_i64(each - to_us(control.increment_ms), 0) * outlook.possible;
    /* If the clock could never last that long, a shorter game is the only hope. */
    return all < match_us ? all : left_us / 2;
}

Budget budget_plan(TimeControl control, Outlook outlook)
{
    Budget budget = budget_for_turn(control.turn_ms);
    int64_t left = to_us(control.left_ms < UNLIMITED ? control.left_ms : control.match_ms);
    if (left >= UNLIMITED)
        return budget;

    int64_t usable = less_margin(left);
    int64_t spare = min_i64(less_reserve(usable, control.match_ms),
                            max_i64(usable - overhead_to_come(control, outlook, usable), 0));
    int64_t gain = min_i64(to_us(control.increment_ms), usable) * 3 / 4;
    int64_t target = spare / max_int(outlook.planned, 1) + gain;
    int64_t limit = min_i64(target * LIMIT_PER_TARGET, spare / LEFT_PER_LIMIT + gain);
    budget.limit_us = min_i64(budget.limit_us, min_i64(limit, usable));
    /* While the match clock can pay for full turns, saving time gains nothing. */
    if (target < less_margin(to_us(control.turn_ms)))
        budget.target_us = min_i64(target, budget.limit_us);
    return budget;
}

Budget budget_for_turn(int64_t turn_ms)
{
    return (Budget){UNLIMITED, less_margin(to_us(turn_ms))};
}

int64_t budget_goal_us(Budget budget, Confidence confidence)
{
    if (budget.target_us >= UNLIMITED)
        return UNLIMITED;
    int percent = max_int(UNSTABLE_PERCENT - STABLE_STEP_PERCENT * confidence.stable_iterations,
                          STABLE_PERCENT);
    percent += clamp_int(confidence.score_drop, 0, DROP_PERCENT_MAX);
    percent += percent * (USUAL_NODE_PERCENT - confidence.node_percent) * NODE_SHARE_WEIGHT / 10000;
    return budget.target_us * percent / 100;
}
