/* The engine playing itself at a node limit, for training data. */
#pragma once

#include "engine/gomoku/evaluation/evaluator.h"
#include "tournaments/jobs/shard.h"
#include "tournaments/learning/selfplay/scored_game.h"

enum { SELFPLAY_DRAW_MOVES = 200 }; /* as in Gomocup's renju */

/* All that decides the games. */
typedef struct {
    uint64_t seed;
    GameSetup setup;
    bool all_rules; /* take the Gomocup leagues' rules and sizes in turn, in place of setup */
    int64_t nodes;
    int random_percent; /* of the moves, played at random so that bad positions are seen too */
    int deep_percent;   /* of the moves, searched for longer so that the policy learns more */
    int64_t deep_nodes;
    int deep_lines;             /* how many moves those score exactly */
    bool varied_starts;         /* see starts.h */
    bool play_out;              /* no game ends early because it is decided, or briefly quiet */
    const Evaluator *evaluator; /* NULL for the shipped network */
} SelfplayRecipe;

typedef struct {
    int64_t games;     /* of this run that the file holds */
    int64_t total;     /* that it will hold at the end */
    int64_t resumed;   /* that it held at the start */
    int64_t positions; /* with a score, in those games */
} SelfplayProgress;

typedef struct {
    SelfplayRecipe recipe;
    int64_t games; /* over all shards */
    Shard shard;
    int threads;
    const char *path;
    void (*on_progress)(void *context, const SelfplayProgress *progress); /* may be NULL */
    void *context;
} Selfplay;

/* One move's search. */
SearchReport selfplay_search(const SelfplayRecipe *recipe, const Game *game, Searcher *searcher,
                             int64_t nodes, int lines);

/* Plays the recipe's game of that number. The setup must be valid. */
void selfplay_game(const SelfplayRecipe *recipe, int64_t number, Searcher *searcher,
                   ScoredGame *scored);

/* Appends to the file those of the run's games that it lacks, in order, after cutting off a torn
 * last record. A file that holds anything else is refused and left alone. */
bool selfplay_run(const Selfplay *run, SelfplayProgress *progress, Error *error);

/* The number-th of the rules and sizes that all_rules takes in turn. */
GameSetup selfplay_league(int64_t number);

/* Identifies the recipe's game of that number. */
uint64_t selfplay_game_id(const SelfplayRecipe *recipe, int64_t number);
