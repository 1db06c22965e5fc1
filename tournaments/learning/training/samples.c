#include "tournaments/learning/training/samples.h"

#include "core/base/numbers.h"
#include "core/base/random.h"
#include "engine/gomoku/tactics/threats.h"

#include <math.h>
#include <string.h>

enum {
    DEEP_WEIGHT = 3,
    RIVAL_TEMPERATURE = 25, /* a move that scores this much less is 1 / e as likely */
};

static double result_for(const ScoredGame *game, int ply)
{
    if (game->result == RESULT_DRAW)
        return 0.5;
    return game->result == result_won_by(ply % 2);
}

/* Temporal differences, from the end backwards. What follows a random move says nothing about the
 * position before it, and nothing improves on a proof. */
static void find_values(const ScoredGame *game, Targets targets, double *values)
{
    double ahead = result_for(game, game->count);
    bool lost = false;
    for (int ply = game->count - 1; ply >= 0; ply--) {
        ScoredMove move = game->moves[ply];
        bool won = lost;
        ahead = 1 - ahead;
        /* A move that leaves the opponent a proved loss proves the win, however it was chosen. */
        lost = !lost && move.score != SCORE_NONE && score_is_loss(move.score);
        if (won) {
            ahead = 1;
        } else if (move.score != SCORE_NONE) {
            double weight = move.random || score_is_proved(move.score) ? 0 : targets.lookahead;
            ahead = weight * ahead + (1 - weight) * score_win_rate(move.score);
        }
        values[ply] = (1 - targets.result) * ahead + targets.result * result_for(game, ply);
    }
}

static void find_policy(const ScoredGame *game, int ply, Targets targets, Sample *sample)
{
    const ScoredMove *move = &game->moves[ply];
    int reply = ply + 1 < game->count ? move[1].score : SCORE_NONE;
    /* A move that the very next search refutes is not one to learn. */
    bool sound = !move->random && !score_is_loss(move->score) && !score_is_win(reply);
    memset(sample->shares, 0, sizeof sample->shares);
    sample->moves[0] = move->point;
    sample->shares[0] = sound ? UINT8_MAX : 0;
    for (int i = 0; sound && i < move->rival_count; i++) {
        int gap = max_int(move->score - move->rivals[i].score, 0);
        sample->moves[i + 1] = move->rivals[i].point;
        sample->shares[i + 1] = (uint8_t)lround(UINT8_MAX * exp(-(double)gap / RIVAL_TEMPERATURE));
    }
    sample->policy_weight = move->deep ? DEEP_WEIGHT : (float)targets.shallow;
    uint64_t every = (uint64_t)targets.second_tier_every;
    sample->second_tier =
        every && (move->deep || random_mix(game->id + (uint64_t)ply) % every == 0);
}

static bool is_evaluated(Board *board)
{
    return !board_tally(board, opponent(board->position.mover), TALLY_FIVE) &&
           threats_exact_score(board) == SCORE_NONE;
}

void samples_add_game(Samples *samples, const ScoredGame *game, Targets targets, Board *board)
{
    double values[MAX_STONES];
    Position position;
    find_values(game, targets, values);
    position_init(&position, game->setup.rule, game->setup.width, game->setup.height, NULL);
    Sample sample = {.first_move = (uint32_t)(samples->moves.length / sizeof(uint16_t)),
                     .rule = (uint8_t)position.rule,
                     .width = (uint8_t)position.width,
                     .height = (uint8_t)position.height};
    for (int ply = 0; ply < game->count; ply++) {
        ScoredMove move = game->moves[ply];
        if (ply % BOARD_MAX_STEPS == 0)
            board_load(board, &position);
        if (move.score != SCORE_NONE && is_evaluated(board)) {
            sample.ply = (uint16_t)ply;
            find_policy(game, ply, targets, &sample);
            sample.value = (float)values[ply];
            text_append(&samples->samples, &sample, sizeof sample);
            samples->count++;
        }
        text_append(&samples->moves, &move.point, sizeof move.point);
        board_play(board, move.point);
        position_play(&position, move.point);
    }
}

void samples_clear(Samples *samples)
{
    text_clear(&samples->moves);
    text_clear(&samples->samples);
    samples->count = 0;
}

void samples_free(Samples *samples)
{
    text_free(&samples->moves);
    text_free(&samples->samples);
    *samples = (Samples){0};
}

const Sample *samples_load(const Samples *samples, int64_t index, Board *board)
{
    const Sample *sample = samples_at(samples, index);
    const uint16_t *moves = (const uint16_t *)samples->moves.data + sample->first_move;
    Position position;
    position_init(&position, sample->rule, sample->width, sample->height, NULL);
    for (int ply = 0; ply < sample->ply; ply++)
        position_play(&position, moves[ply]);
    board_load(board, &position);
    return sample;
}

bool samples_play_on(const Samples *samples, const Sample *from, const Sample *to, Board *board)
{
    int plies = to->ply - from->ply;
    if (to->first_move != from->first_move || plies < 0 ||
        board->step_count + plies > BOARD_MAX_STEPS / 2)
        return false;
    const uint16_t *moves = (const uint16_t *)samples->moves.data + to->first_move;
    for (int ply = from->ply; ply < to->ply; ply++)
        board_play(board, moves[ply]);
    return true;
}

int choices_list(Board *board, uint16_t *points)
{
    int count = threats_replies(board, points);
    return count == NO_THREAT ? board_near_points(board, points) : count;
}

int sample_choices(const Sample *sample, Board *board, uint16_t *points, float *targets)
{
    if (sample->shares[0] == 0 || sample->policy_weight == 0)
        return 0;
    int count = choices_list(board, points);
    float total = 0;
    for (int i = 0; i < count; i++) {
        int share = 0;
        for (int j = 0; j <= MAX_RIVALS; j++)
            share += points[i] == sample->moves[j] ? sample->shares[j] : 0;
        total += targets[i] = (float)share;
    }
    for (int i = 0; i < count && total > 0; i++)
        targets[i] /= total;
    return count > 1 && total > 0 ? count : 0;
}
