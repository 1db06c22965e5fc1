#include "tournaments/learning/teacher/course.h"

#include "core/base/memory.h"
#include "core/base/numbers.h"
#include "core/base/threads.h"
#include "core/files/read.h"
#include "tournaments/learning/teacher/bout.h"
#include "tournaments/learning/training/samples.h"

#include <errno.h>
#include <math.h>
#include <string.h>

enum {
    JOBS_AT_ONCE = 16,
    /* A game starts where one of the file's did, or less often from an open position in it. */
    MIDDLE_ODDS = 20,
    LAST_START_PLY = 50,
    START_TRIES = 200,
};

typedef struct {
    Course *course;
    VcfMemo memo;
    Board board;
} Hand;

struct Course {
    CourseSettings settings;
    size_t places;
    Samples samples;
    Bout *bouts;
    Hand *hands;
    bool started;

    /* The work in hand. */
    void (*job)(Hand *hand, int64_t number);
    _Atomic int64_t next_job, lesson_count;
    int64_t first_job, end_job;
    const Round *round;
    const Lessons *lessons;
};

static void *take_jobs(void *argument)
{
    Hand *hand = argument;
    Course *course = hand->course;
    for (int64_t first;
         (first = atomic_fetch_add(&course->next_job, JOBS_AT_ONCE)) < course->end_job;)
        for (int64_t number = first; number < min_i64(first + JOBS_AT_ONCE, course->end_job);
             number++)
            course->job(hand, number);
    return NULL;
}

static void run_jobs(Course *course, void (*job)(Hand *, int64_t), int64_t first, int64_t end)
{
    Team team = {0};
    course->job = job;
    course->next_job = course->first_job = first;
    course->end_job = end;
    for (int i = 1; i < course->settings.threads; i++)
        team_add(&team, take_jobs, &course->hands[i]);
    take_jobs(course->hands);
    team_join(&team);
}

static bool read_games(Course *course, Error *error)
{
    const CourseSettings *settings = &course->settings;
    FILE *file = file_open(settings->path, "r");
    if (!file)
        return FAIL(error, "cannot open %s: %s", settings->path, strerror(errno));
    ScoredGame game;
    RecordStatus status;
    while ((status = scored_game_read(file, &game, error)) == RECORD_READ)
        if (game.setup.width == settings->size && game.setup.height == settings->size)
            samples_add_game(&course->samples, &game,
                             (Targets){.lookahead = LESSON_LOOKAHEAD, .shallow = 1},
                             &course->hands->board);
    fclose(file);
    if (status == RECORD_BAD)
        return FAIL(error, "%s: %s", settings->path, error->message);
    return course->samples.count > 0 ||
           FAIL(error, "%s has no game on a board of %d", settings->path, settings->size);
}

Course *course_open(const CourseSettings *settings, Error *error)
{
    Course *course = memory_new(sizeof *course);
    course->settings = *settings;
    course->places = (size_t)settings->size * (size_t)settings->size;
    course->bouts = memory_new((size_t)settings->games * sizeof(Bout));
    course->hands = memory_reserve((size_t)settings->threads * sizeof(Hand));
    for (int i = 0; i < settings->threads; i++) {
        course->hands[i].course = course;
        vcf_memo_init(&course->hands[i].memo);
    }
    for (int i = 0; i < settings->games; i++) {
        course->bouts[i].tree.random =
            (Random){random_mix(random_mix(settings->seed) + (uint64_t)i)};
        course->bouts[i].lessons =
            (Lessons){memory_reserve(BOUT_MOVES * course->places * sizeof(Code)),
                      memory_reserve(BOUT_MOVES * course->places * sizeof(float)),
                      memory_reserve(BOUT_MOVES * sizeof(float)), BOUT_MOVES};
    }
    if (read_games(course, error))
        return course;
    course_close(course);
    return NULL;
}

void course_close(Course *course)
{
    for (int i = 0; i < course->settings.games; i++) {
        memory_free(course->bouts[i].lessons.codes);
        memory_free(course->bouts[i].lessons.policies);
        memory_free(course->bouts[i].lessons.values);
    }
    samples_free(&course->samples);
    memory_free(course->bouts);
    memory_free(course->hands);
    memory_free(course);
}

static void read_lesson(Hand *hand, int64_t number)
{
    const Course *course = hand->course;
    size_t row = (size_t)(number - course->first_job);
    const Sample *sample = samples_load(&course->samples, number, &hand->board);
    uint16_t points[MAX_STONES];
    float shares[MAX_STONES];
    codes_write(&hand->board, points, choices_list(&hand->board, points),
                course->lessons->codes + row * course->places);
    float *policy = course->lessons->policies + row * course->places;
    memset(policy, 0, course->places * sizeof *policy);
    int count = sample_choices(sample, &hand->board, points, shares);
    for (int i = 0; i < count; i++)
        policy[code_place(&hand->board.position, points[i])] = shares[i];
    course->lessons->values[row] = sample->value;
}

int64_t course_read(Course *course, int64_t first, const Lessons *lessons)
{
    int64_t count = max_i64(min_i64(lessons->capacity, course->samples.count - first), 0);
    course->lessons = lessons;
    run_jobs(course, read_lesson, first, first + count);
    return count;
}

static void start_bout(Hand *hand, Bout *bout)
{
    const Samples *samples = &hand->course->samples;
    Random *random = &bout->tree.random;
    int64_t number = 0;
    for (int i = 0; i < START_TRIES; i++) {
        number = (int64_t)(random_next(random) % (uint64_t)samples->count);
        const Sample *sample = samples_at(samples, number);
        if (number == 0 || sample[-1].first_move != sample->first_move ||
            (sample->ply <= LAST_START_PLY && fabsf(sample->value - 0.5F) < 0.3F &&
             random_below(random, MIDDLE_ODDS) == 0))
            break;
    }
    samples_load(samples, number, &hand->board);
    bout_start(bout, &hand->board.position);
}

static void hand_in(Course *course, const Bout *bout)
{
    const Lessons *to = course->lessons;
    int64_t first = atomic_fetch_add(&course->lesson_count, bout->count);
    if (first >= to->capacity)
        return;
    size_t count = (size_t)min_i64(bout->count, to->capacity - first);
    size_t at = (size_t)first * course->places;
    memcpy(to->codes + at, bout->lessons.codes, count * course->places * sizeof *to->codes);
    memcpy(to->policies + at, bout->lessons.policies,
           count * course->places * sizeof *to->policies);
    memcpy(to->values + first, bout->lessons.values, count * sizeof *to->values);
}

static void step_bout(Hand *hand, int64_t number)
{
    Course *course = hand->course;
    const Round *round = course->round;
    Bout *bout = &course->bouts[number];
    size_t at = (size_t)number * course->places;
    if (course->started)
        tree_answer(&bout->tree, (Reply){round->values[number], round->logits + at});
    else
        start_bout(hand, bout);
    Question question = {.codes = round->codes + at};
    while (!bout_ask(bout, (int)round->questions, &hand->memo, &question)) {
        hand_in(course, bout);
        start_bout(hand, bout);
    }
    round->known[number] = question.known;
    round->winning_places[number] = question.winning_place;
}

int64_t course_step(Course *course, const Round *round, const Lessons *lessons)
{
    course->round = round;
    course->lessons = lessons;
    course->lesson_count = 0;
    run_jobs(course, step_bout, 0, course->settings.games);
    course->started = true;
    return min_i64(course->lesson_count, lessons->capacity);
}
