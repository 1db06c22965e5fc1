#include "tournaments/match/play.h"

#include "engine/gomoku/gomoku.h"
#include "tournaments/match/engines/player.h"
#include "tournaments/match/engines/swap2_answer.h"
#include "tournaments/match/printable.h"

enum { RENJU_DRAW_MOVES = 200 }; /* as in Gomocup */

static void seat(Player *player, const Venue *venue, int engine, FILE *log, const char *label)
{
    *player = (Player){.settings = venue->settings,
                       .engine = engine,
                       .answers_about = venue->answers_about[engine],
                       .process = {.cancel = venue->cancel, .log = log, .label = label}};
}

bool venue_introduce(Venue *venue, int engine, char name[NAME_SIZE], Error *error)
{
    MatchGame trial;
    Player player;
    match_game_init(&trial, venue->settings, 0);
    seat(&player, venue, engine, NULL, NULL);
    Words words;
    if (words_split(venue->settings->engines[engine].command, &words, NULL))
        copy_printable(name, NAME_SIZE, words_engine(&words));
    bool runs = player_launch(&player, trial.game, error);
    if (runs && player_prepare(&player, trial.game))
        player_ask_name(&player, name);
    venue->answers_about[engine] = player.answers_about;
    player_dismiss(&player);
    match_game_free(&trial);
    return runs;
}

static void conclude(MatchGame *played, Result result, Forfeit forfeit, const char *reason)
{
    played->result = result;
    played->forfeit = forfeit;
    copy_printable(played->reason, sizeof played->reason, reason);
}

static bool conclude_failure(MatchGame *played, const Player *player)
{
    int side = player->engine == played->fixture.engines[1];
    if (!player->cancelled)
        conclude(played, result_won_by(1 - side), player->forfeit, player->cause.message);
    return false;
}

static int64_t move_limit(const MatchSettings *settings, const Game *game)
{
    if (settings->draw_after)
        return settings->draw_after;
    bool renju = game->kind == &gomoku_kind && game->setup.rule == RULE_RENJU;
    return renju ? RENJU_DRAW_MOVES : GAME_MAX_MOVES;
}

/* The one of the two that has a colour: 0 for Black. */
static Player *player_of(Player players[2], const MatchGame *played, int side)
{
    return &players[players[1].engine == played->fixture.engines[side]];
}

/* Times one answer. Where it has several stones, the time goes to the first. */
static bool take_turn(bool (*ask)(Player *, Game *, int64_t *), Player *player, MatchGame *played)
{
    int number = played->game->move_count;
    int64_t elapsed_us = 0;
    if (!ask(player, played->game, &elapsed_us))
        return conclude_failure(played, player);
    played->times_ms[number] = (int)((elapsed_us + 500) / 1000);
    return true;
}

/* The opener has Black until a choice gives it White. */
static bool play_swap2(Player *opener, Player *other, MatchGame *played)
{
    const Game *game = played->game;
    if (!take_turn(player_swap2, opener, played) || !take_turn(player_swap2, other, played))
        return false;
    bool other_took_black = game->move_count == SWAP2_FIRST_OFFER;
    bool opener_chooses = game->move_count == SWAP2_SECOND_OFFER;
    if (opener_chooses && !take_turn(player_swap2, opener, played))
        return false;
    if (other_took_black || game->move_count > SWAP2_SECOND_OFFER)
        match_game_swap(played);
    return true;
}

static void play_moves(const MatchSettings *settings, Player players[2], MatchGame *played)
{
    const Game *game = played->game;
    for (int i = 0; i < 2; i++) {
        if (!player_prepare(&players[i], game)) {
            conclude_failure(played, &players[i]);
            return;
        }
    }
    if (settings->swap2 && !play_swap2(&players[0], &players[1], played))
        return;
    while (game->outcome.result == RESULT_PLAYING) {
        if (game->move_count >= move_limit(settings, game)) {
            conclude(played, RESULT_DRAW, FORFEIT_NONE, "move limit");
            return;
        }
        if (!take_turn(player_move, player_of(players, played, game->mover), played))
            return;
    }
    conclude(played, game->outcome.result, game->outcome.foul ? FORFEIT_FOUL : FORFEIT_NONE,
             game->outcome.reason);
}

bool venue_play(const Venue *venue, MatchGame *played, FILE *log, Error *error)
{
    Player players[2];
    seat(&players[0], venue, played->fixture.engines[0], log, "first");
    seat(&players[1], venue, played->fixture.engines[1], log, "second");
    played->opening_length = played->game->move_count;
    bool runs = player_launch(&players[0], played->game, error) &&
                player_launch(&players[1], played->game, error);
    if (runs)
        play_moves(venue->settings, players, played);
    for (int side = 0; side < 2; side++) {
        Player *player = player_of(players, played, side);
        player_dismiss(player);
        played->timing[side] = player->timing;
    }
    return runs;
}
