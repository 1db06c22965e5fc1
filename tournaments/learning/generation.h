/* One generation of learning: the best network plays itself, a new one is trained on the recent
 * games, and it becomes the best if it wins a match. All is kept in a folder, where each stage
 * resumes; docs/training.md lists the files. */
#pragma once

#include "core/files/lock.h"
#include "tournaments/learning/launch.h"
#include "tournaments/learning/selfplay/selfplay.h"
#include "tournaments/learning/training/train.h"
#include "tournaments/match/match.h"

enum { MAX_WINDOW = 1000 };

/* What a network is trained on. */
typedef struct {
    int window; /* how many generations' games */
    double epochs;
} Syllabus;

typedef struct {
    const char *folder;
    const char *engine; /* the path of pbrain-fivefold */
    Launcher launcher;  /* without a command, self-play runs in this process */
    Syllabus syllabus;
    Syllabus version1_syllabus; /* what the same command meant there, to finish its training */
    int64_t match_games;
    Limits match_limits;
    /* The stages' settings, but for their files and networks. */
    Selfplay selfplay;
    Training training;
    MatchRun match;
} Generation;

typedef struct {
    int number;
    bool promoted;
    MatchResult *matches[2]; /* on 15x15 and 20x20, with the new network first; for memory_free */
} GenerationResult;

/* Makes the folder and takes it, for as many generations as follow. */
bool generation_lock(const Generation *generation, Lock *lock, Error *error);

/* Runs the first generation that the folder has not finished. The first best is the shipped one. */
bool generation_run(const Generation *generation, GenerationResult *result, Error *error);
