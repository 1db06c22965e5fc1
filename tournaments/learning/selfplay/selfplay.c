#include "tournaments/learning/selfplay/selfplay.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/base/random.h"
#include "engine/gomoku/gomoku.h"
#include "tournaments/learning/selfplay/starts.h"

enum {
    RANDOM_CHOICES = 24, /* a random move is one of this many, in the order of the root moves */
    /* A game is won once both sides' scores say so, and drawn once they have long been near zero.
     * A share is played further, so that the network still learns how games end. */
    DECIDED_SCORE = 500,
    QUIET_SCORE = 40,
    PLAYED_OUT_PERCENT = 20,
    TABLE_BYTES = 16 << 20,
};

GameSetup selfplay_league(int64_t number)
{
    /* Caro's games are the longest, and Black's fouls give renju the most to learn. */
    static const GameSetup leagues[] = {
        {RULE_FREESTYLE, 15, 15},
        {RULE_RENJU, 15, 15},
        {RULE_FREESTYLE, 20, 20},
        {RULE_EXACT_FIVE, 15, 15},
        {RULE_CARO | RULE_EXACT_FIVE, 15, 15},
        {RULE_FREESTYLE, 15, 15},
        {RULE_RENJU, 15, 15},
        {RULE_FREESTYLE, 20, 20},
        {RULE_EXACT_FIVE, 15, 15},
    };
    return leagues[number % COUNT_OF(leagues)];
}

static GameSetup setup_of(const SelfplayRecipe *recipe, int64_t number)
{
    return recipe->all_rules ? selfplay_league(number) : recipe->setup;
}

uint64_t selfplay_game_id(const SelfplayRecipe *recipe, int64_t number)
{
    GameSetup setup = setup_of(recipe, number);
    Evaluator evaluator = recipe->evaluator ? *recipe->evaluator : evaluator_shipped();
    const int64_t parts[] = {evaluator.checksum,    number,       setup.rule,
                             setup.width,           setup.height, recipe->nodes,
                             recipe->random_percent};
    uint64_t id = random_mix(recipe->seed);
    for (int i = 0; i < COUNT_OF(parts); i++)
        id = random_mix(id ^ (uint64_t)parts[i]);
    /* Without these, a game has the identifier that version 1 gave it. */
    if (recipe->deep_percent > 0)
        id = random_mix(random_mix(id ^ (uint64_t)recipe->deep_nodes) ^
                        (uint64_t)(recipe->deep_lines << 8 | recipe->deep_percent));
    return recipe->varied_starts || recipe->play_out
               ? random_mix(id + recipe->varied_starts * 2 + recipe->play_out)
               : id;
}

SearchReport selfplay_search(const SelfplayRecipe *recipe, const Game *game, Searcher *searcher,
                             int64_t nodes, int lines)
{
    Deadline deadline;
    deadline_start_for(&deadline, 0, nodes);
    SearchRequest request = {.deadline = &deadline,
                             .lines = lines,
                             .table_bytes = TABLE_BYTES,
                             .evaluator = recipe->evaluator};
    return game->kind->think(game, searcher, &request);
}

static void add_rivals(ScoredMove *move, const SearchReport *report)
{
    for (int i = 1; i < report->line_count && move->rival_count < MAX_RIVALS; i++) {
        const RootMove *rival = &report->moves[i];
        if (rival->bound == BOUND_EXACT)
            move->rivals[move->rival_count++] =
                (Rival){(uint16_t)rival->move, (int16_t)rival->score};
    }
}

static ScoredMove next_move(const SelfplayRecipe *recipe, const Game *game, Searcher *searcher,
                            Random *random)
{
    bool deep = recipe->deep_percent > 0 && random_below(random, 100) < recipe->deep_percent;
    SearchReport report =
        selfplay_search(recipe, game, searcher, deep ? recipe->deep_nodes : recipe->nodes,
                        deep ? recipe->deep_lines : 1);
    bool proved = score_is_proved(report.score);
    ScoredMove move = {.point = (uint16_t)report.best,
                       .score = (int16_t)(report.depth > 0 || proved ? report.score : SCORE_NONE),
                       .deep = deep && report.depth > 0};
    if (move.deep) {
        add_rivals(&move, &report);
    } else if (report.depth > 0 && !proved && random_below(random, 100) < recipe->random_percent) {
        int choice = random_below(random, min_int(report.move_count, RANDOM_CHOICES));
        move.point = (uint16_t)report.moves[choice].move;
        move.random = choice > 0;
    }
    return move;
}

static bool is_drawn(const ScoredGame *scored, bool may_end_early)
{
    int shortest = may_end_early ? 44 : 70;
    int quiet_moves = may_end_early ? 10 : 24;
    if (scored->count < shortest)
        return false;
    for (int i = scored->count - quiet_moves; i < scored->count; i++) {
        int score = scored->moves[i].score;
        if (score != SCORE_NONE && (score > QUIET_SCORE || score < -QUIET_SCORE))
            return scored->count >= SELFPLAY_DRAW_MOVES;
    }
    return true;
}

static Result adjudicate(const ScoredGame *scored, bool may_end_early)
{
    if (is_drawn(scored, may_end_early))
        return RESULT_DRAW;
    if (!may_end_early || scored->count < 2)
        return RESULT_PLAYING;

    const ScoredMove *last = &scored->moves[scored->count - 1];
    bool lost = last->score != SCORE_NONE && last->score <= -DECIDED_SCORE &&
                last[-1].score >= DECIDED_SCORE;
    return lost ? result_won_by(scored->count % 2) : RESULT_PLAYING;
}

void selfplay_game(const SelfplayRecipe *recipe, int64_t number, Searcher *searcher,
                   ScoredGame *scored)
{
    scored->id = selfplay_game_id(recipe, number);
    scored->setup = setup_of(recipe, number);
    Random random = {scored->id};
    Game *game = gomoku_kind.create(scored->setup, NULL);
    start_play(recipe, game, searcher, &random);
    bool may_end_early = !recipe->play_out && random_below(&random, 100) >= PLAYED_OUT_PERCENT;
    for (scored->count = 0; scored->count < game->move_count; scored->count++)
        scored->moves[scored->count] = (ScoredMove){
            .point = (uint16_t)game->moves[scored->count], .score = SCORE_NONE, .random = true};

    scored->result = game->outcome.result;
    while (scored->result == RESULT_PLAYING) {
        ScoredMove move = next_move(recipe, game, searcher, &random);
        scored->moves[scored->count++] = move;
        game_play(game, move.point);
        scored->result =
            game->outcome.result ? game->outcome.result : adjudicate(scored, may_end_early);
    }
    memory_free(game);
}
