/* One game of the teacher against itself, and the lessons that it leaves. */
#pragma once

#include "tournaments/learning/teacher/course.h"
#include "tournaments/learning/teacher/tree.h"

enum { BOUT_MOVES = 160 };

/* The weight of later values in a lesson, as in Targets. */
#define LESSON_LOOKAHEAD 0.85

typedef struct {
    Stone mover;
    float value;  /* by the search */
    float played; /* the value of the move played; negative if the search did not try it */
} Turn;

typedef struct {
    Tree tree;
    bool may_resign;
    int quiet_turns;
    int count;
    Turn turns[BOUT_MOVES];
    Lessons lessons; /* the owner supplies room for BOUT_MOVES */
} Bout;

void bout_start(Bout *bout, const Position *position);

/* Plays on until the teacher must be asked. False if the game has ended, with count lessons. */
bool bout_ask(Bout *bout, int questions, VcfMemo *memo, Question *question);
