#include "tournaments/learning/training/sites.h"

#include "engine/gomoku/evaluation/network/network.h"

enum { SITES_AHEAD = 4 }; /* whose rows are fetched early */

_Static_assert(FIRST_DENSE_ROW <= UINT16_MAX, "a site's rows are numbered in 16 bits");

static const float cell_max = (float)CELL_MAX / CELL_ONE;

/* The tables are far larger than the processor's nearer caches. */
static void prefetch_rows(const Sites *sites, int site, const Row *table)
{
    for (Stone view = BLACK; view <= WHITE; view++) {
#pragma GCC unroll 4
        for (int d = 0; d < DIRECTIONS; d++) {
            __builtin_prefetch(&table[sites->rows[site][view][d]].at[0]);
            __builtin_prefetch(&table[sites->rows[site][view][d]].at[WIDTH / 2]);
        }
    }
}

/* Takes a cell out of its region, and gives its rows the slopes that it has gathered. */
static void retire(Sites *sites, int number, RowSlopes *slopes)
{
    const Site *site = &sites->all[number];
    int region = sites->regions[number];
    for (Stone view = BLACK; view <= WHITE; view++) {
        Row slope;
        row_set(&slope, &site->slopes[view], 1);
        row_add(&slope, &sites->region_slopes[region][view], 1);
        row_gate(&slope, &site->cell[view], 0, cell_max);
        row_add(&sites->region_sums[region][view], &site->cell[view], -1);
#pragma GCC unroll 7
        for (int i = 0; i < SITE_ROWS; i++) {
            row_add(&slopes->rows[sites->rows[number][view][i]], &slope, 1);
            slopes->touched[sites->rows[number][view][i]] = true;
        }
    }
}

static void retire_all(Sites *sites, const int16_t *numbers, int count, RowSlopes *slopes)
{
    for (int i = -SITES_AHEAD; i < count; i++) {
        if (i + SITES_AHEAD < count)
            prefetch_rows(sites, numbers[i + SITES_AHEAD], slopes->rows);
        if (i >= 0)
            retire(sites, numbers[i], slopes);
    }
}

static float saturate(float sum)
{
    return clamp_float(sum, (float)INT8_MIN / CELL_ONE, cell_max);
}

/* As the kernels do. Slopes pass through the inner saturations, which are rare. */
static void add_rows(const float *const *rows, float *restrict cell)
{
#pragma GCC unroll 1
    for (int i = 0; i < WIDTH; i++) {
        float lines = saturate(rows[0][i] + rows[1][i]) + saturate(rows[2][i] + rows[3][i]);
        float shapes = rows[4][i] + saturate(rows[5][i] + rows[6][i]);
        cell[i] = clamp_float(saturate(lines) + saturate(shapes), 0, cell_max);
    }
}

/* Its slopes start at minus its region's, so that it gets only those that come from now on. */
static void make_cell(Sites *sites, int number, const Model *model)
{
    Site *site = &sites->all[number];
    int region = sites->regions[number];
    for (Stone view = BLACK; view <= WHITE; view++) {
        const float *rows[SITE_ROWS];
#pragma GCC unroll 7
        for (int i = 0; i < SITE_ROWS; i++)
            rows[i] = model->rows[sites->rows[number][view][i]].at;
        add_rows(rows, site->cell[view].at);
        row_add(&sites->region_sums[region][view], &site->cell[view], 1);
        row_set(&site->slopes[view], &sites->region_slopes[region][view], -1);
    }
}

/* The point's four window rows, in 16 bits each. */
static uint64_t find_windows(const WindowRows *table, const Board *board, Point point)
{
    uint64_t windows = 0;
#pragma GCC unroll 4
    for (int d = 0; d < DIRECTIONS; d++) {
        uint64_t codes = line_from(board_line(board, point, d), line_bit(point, d), WINDOW_REACH);
        windows |= (uint64_t)window_row(table, codes) << 16 * d;
    }
    return windows;
}

static int add_site(Sites *sites, Point point)
{
    uint8_t *region = &sites->region_numbers[region_number(point)];
    if (!*region) {
        memset(sites->region_sums[sites->region_count], 0, sizeof sites->region_sums[0]);
        memset(sites->region_slopes[sites->region_count], 0, sizeof sites->region_slopes[0]);
        *region = (uint8_t)++sites->region_count;
    }
    sites->at[point] = (int16_t)++sites->count;
    sites->regions[sites->count] = *region - 1;
    sites->points[sites->count] = (uint16_t)point;
    return sites->count;
}

static void find_rows(Sites *sites, int site, const Board *board, const uint16_t *shapes,
                      const int threat_rows[2])
{
    Point point = sites->points[site];
    for (Stone view = BLACK; view <= WHITE; view++) {
        uint16_t *rows = sites->rows[site][view];
#pragma GCC unroll 4
        for (int d = 0; d < DIRECTIONS; d++)
            rows[d] = (uint16_t)(d / 2 * WINDOW_ROWS +
                                 ((uint16_t)(sites->windows[site] >> 16 * d) ^ view));
        rows[SITE_THREATS] = (uint16_t)(threat_rows[view] + threat_pair(board, point, view));
        rows[SITE_OWN_SHAPE] = FIRST_SHAPE_ROW + 2 * shapes[board_shape(board, view, point)];
        sites->rows[site][opponent(view)][SITE_OTHER_SHAPE] = rows[SITE_OWN_SHAPE] + 1;
    }
}

/* Lists the sites that have changed, and returns their number. New ones go after the last site. */
static int find_changes(Sites *sites, const Board *board, int16_t *changed)
{
    const Position *position = &board->position;
    const WindowRows *table = window_rows();
    int count = 0;
    for (int y = 0; y < position->height; y++) {
        for (Point point = point_at(0, y); point < point_at(position->width, y); point++) {
            uint64_t windows = find_windows(table, board, point);
            int site = sites->at[point];
            if (windows == sites->windows[site] &&
                (!site || board->shapes[point] == sites->shapes[site]))
                continue;
            if (site)
                changed[count++] = (int16_t)site;
            else
                site = add_site(sites, point);
            sites->windows[site] = windows;
            sites->shapes[site] = board->shapes[point];
        }
    }

    return count;
}

ROW_LOOPS static void read_board(Sites *sites, const Model *model, const Board *board,
                                 RowSlopes *slopes)
{
    const uint16_t *shapes = shape_rows();
    int threat_rows[2];
    for (Stone view = BLACK; view <= WHITE; view++)
        threat_rows[view] =
            FIRST_THREAT_ROW + (int)variant_of(board->position.rule, view) * THREAT_PAIRS;
    int16_t changed[MAX_STONES];
    int old_count = sites->count;
    int count = find_changes(sites, board, changed);
    retire_all(sites, changed, count, slopes);
    for (int site = old_count + 1; site <= sites->count; site++)
        changed[count++] = (int16_t)site;
    for (int i = -SITES_AHEAD; i < count; i++) {
        if (i + SITES_AHEAD < count) {
            find_rows(sites, changed[i + SITES_AHEAD], board, shapes, threat_rows);
            prefetch_rows(sites, changed[i + SITES_AHEAD], model->rows);
        }
        if (i >= 0)
            make_cell(sites, changed[i], model);
    }
}

void sites_read(Sites *sites, const Model *model, const Board *board, RowSlopes *slopes)
{
    read_board(sites, model, board, slopes);
}

/* Floats above zero are in the order of their bits. The lowest bits make way for the point. */
ROW_LOOPS static void find_peaks(const Sites *sites, Stone view, int16_t *peaks)
{
    Mask highest[ROW_VECTORS] = {0};
    for (int site = 1; site <= sites->count; site++) {
        for (int i = 0; i < ROW_VECTORS; i++) {
            Mask key =
                ((Mask)sites->all[site].cell[view].vectors[i] & -POINT_COUNT) | sites->points[site];
            highest[i] ^= (highest[i] ^ key) & (key > highest[i]);
        }
    }
    for (int i = 0; i < WIDTH; i++)
        peaks[i] = sites->at[highest[i / LANES][i % LANES] % POINT_COUNT];
}

void sites_find_peaks(const Sites *sites, Stone view, int16_t *peaks)
{
    find_peaks(sites, view, peaks);
}

ROW_LOOPS static void settle(Sites *sites, RowSlopes *slopes)
{
    int16_t numbers[MAX_STONES];
    for (int i = 0; i < sites->count; i++)
        numbers[i] = (int16_t)(i + 1);
    retire_all(sites, numbers, sites->count, slopes);
    memset(sites->at, 0, sizeof sites->at);
    memset(sites->region_numbers, 0, sizeof sites->region_numbers);
    memset(sites->all[0].slopes, 0, sizeof sites->all[0].slopes);
    sites->count = sites->region_count = 0;
}

void sites_settle(Sites *sites, RowSlopes *slopes)
{
    settle(sites, slopes);
}
