/* Many games of the teacher against itself, on one size of board, played in step. native.py calls
 * these functions, and mirrors the structures. */
#pragma once

#include "core/base/error.h"
#include "tournaments/learning/teacher/codes.h"

#include <stdint.h>

/* Positions with their targets. Each has a code and a share of the policy for each point. */
typedef struct {
    Code *codes;
    float *policies; /* all 0 if there is no move to learn */
    float *values;
    int64_t capacity;
} Lessons;

/* A position from each game, and what the teacher makes of it. See Question and Reply. */
typedef struct {
    Code *codes;
    float *known;
    int32_t *winning_places;
    float *logits;
    float *values;
    int64_t questions; /* for each move */
} Round;

typedef struct {
    const char *path; /* of self-play games, from whose positions these begin */
    int32_t size, games;
    int32_t threads;
    uint64_t seed;
} CourseSettings;

typedef struct Course Course;

/* NULL if the file is unsound, or has no game of that size. */
Course *course_open(const CourseSettings *settings, Error *error);
void course_close(Course *course);

/* Writes the file's own positions, from that one on, as lessons. Returns their number. */
int64_t course_read(Course *course, int64_t first, const Lessons *lessons);

/* Takes the replies to the last round, if there was one, and asks the next. Writes the lessons of
 * the games that ended, as far as they fit, and returns their number. */
int64_t course_step(Course *course, const Round *round, const Lessons *lessons);
