#include "protocol/pipe/bans.h"

#include "engine/gomoku/analysis/study.h"

static bool path_is(const Path *path, const Point *points, int count)
{
    bool same = path->length == count;
    for (int i = 0; i < count && same; i++)
        same = path->points[i] == points[i];
    return same;
}

void bans_remove_path(Bans *bans, const Point *points, int count)
{
    for (int i = bans->path_count - 1; i >= 0; i--)
        if (path_is(&bans->paths[i], points, count))
            bans->paths[i] = bans->paths[--bans->path_count];
}

bool bans_add_path(Bans *bans, const Point *points, int count, Error *error)
{
    if (count == 0 || count > MAX_PATH_POINTS)
        return FAIL(error, "a path has 1 to %d points, not %d", MAX_PATH_POINTS, count);
    bans_remove_path(bans, points, count);
    if (bans->path_count == MAX_PATHS)
        return FAIL(error, "too many blocked paths: the limit is %d", MAX_PATHS);
    Path *path = &bans->paths[bans->path_count++];
    path->length = count;
    for (int i = 0; i < count; i++)
        path->points[i] = (uint16_t)points[i];
    return true;
}

static bool is_reached(const Path *path, const Position *position)
{
    for (int i = 0; i < path->length - 1; i++)
        if (position->cells[path->points[i]] == EMPTY)
            return false;
    return true;
}

/* False if no empty point is blocked. */
static bool mark_blocked(const Bans *bans, const Position *position, bool blocked[POINT_COUNT])
{
    for (int i = 0; i < bans->path_count; i++) {
        const Path *path = &bans->paths[i];
        blocked[path->points[path->length - 1]] |= is_reached(path, position);
    }
    bool any = false;
    for (Point point = 0; point < POINT_COUNT; point++) {
        blocked[point] |= bans->points[point];
        any |= blocked[point] && position->cells[point] == EMPTY;
    }
    return any;
}

int bans_allowed(const Bans *bans, const Position *position, Searcher *searcher,
                 Move allowed[MAX_STONES])
{
    bool blocked[POINT_COUNT] = {0};
    if (!mark_blocked(bans, position, blocked))
        return 0;
    int candidates = gomoku_candidates(position, searcher, allowed);
    int count = 0;
    for (int i = 0; i < candidates; i++)
        if (!blocked[allowed[i]])
            allowed[count++] = allowed[i];
    if (count == 0)
        for (Point point = 0; point < POINT_COUNT; point++)
            if (position->cells[point] == EMPTY && !blocked[point])
                allowed[count++] = (Move)point;
    return gomoku_check_allowed(position, allowed, count, NULL) ? count : 0;
}
