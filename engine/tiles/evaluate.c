#include "engine/tiles/evaluate.h"

#include "core/numbers.h"
#include "engine/tiles/endgame.h"
#include "engine/tiles/tuning.h"

static int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

static int final_score(int lead)
{
    if (lead == ARBITRATION_SIGN * ARBITRATION_LEAD)
        return ARBITRATION_SIGN * score_win_in(0);
    return clamp_int(lead * POINT_SCORE + sign_of(lead) * RESULT_SCORE, -SCORE_EVAL_MAX,
                     SCORE_EVAL_MAX);
}

int verdict_lead(int score)
{
    if (score_is_proved(score))
        return sign_of(score) * ARBITRATION_LEAD;
    return (score - sign_of(score) * RESULT_SCORE) / POINT_SCORE;
}

int tiling_verdict(const Tiling *tiling)
{
    if (tiling->count == TILE_COUNT)
        return final_score(tiling_lead(tiling));
    if (tiling->count == TILE_COUNT - 1)
        return final_score(endgame_last_tile_lead(tiling));
    return tiling_status(tiling) == TILING_PLAYING ? SCORE_NONE
                                                   : ARBITRATION_SIGN * score_win_in(0);
}

/* The gains of a player's two best single links on different edges. */
typedef struct {
    int best, second;
} Offers;

static Offers offers_to(const Tiling *tiling, int player)
{
    const Hand *hand = &tiling->hands[player];
    Offers offers = {0, 0};
    for (uint64_t set = hand->open_sites & hand->link_sites; set; set &= set - 1) {
        const Site *site = &tiling->sites[player][set_lowest(set)];
        int gain = 0;
        for (unsigned lanes = site_lanes(site, hand->shapes) & site->linked; lanes;
             lanes &= lanes - 1)
            gain = max_int(gain, site_gain(site, set_lowest(lanes)));
        offers.second = max_int(offers.second, min_int(gain, offers.best));
        offers.best = max_int(offers.best, gain);
    }
    return offers;
}

int tiling_evaluate(const Tiling *tiling)
{
    Offers own = offers_to(tiling, tiling_mover(tiling));
    Offers other = offers_to(tiling, !tiling_mover(tiling));
    int score = tiling_lead(tiling) * POINT_SCORE;
    score += own.best * OWN_BEST_OFFER + own.second * OWN_SECOND_OFFER;
    score -= other.best * OTHER_BEST_OFFER + other.second * OTHER_SECOND_OFFER;
    return clamp_int(score, -SCORE_EVAL_MAX, SCORE_EVAL_MAX);
}
