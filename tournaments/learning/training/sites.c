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
#pragma GCC unroll 5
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

/* Its slopes start at minus its region's, so that it gets only those that come from now on. */
static void make_cell(Sites *sites, int number, const Model *model)
{
    Site *site = &sites->all[number];
    int region = sites->regions[number];
    for (Stone view = BLACK; view <= WHITE; view++) {
        Row cell;
        row_set(&cell, &model->rows[sites->rows[number][view][0]], 1);
#pragma GCC unroll 4
        for (int i = 1; i < SITE_ROWS; i++)
            row_add(&cell, &model->rows[sites->rows[number][view][i]], 1);
        row_set(&site->cell[view], &cell, 1);
        row_clamp(&site->cell[view], 0, cell_max);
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
    return sites->count;
}

ROW_LOOPS static void read_board(Sites *sites, const Model *model, const Board *board,
                                 RowSlopes *slopes)
{
    const Position *position = &board->position;
    const WindowRows *table = window_rows();
    int threat_rows[2];
    for (Stone view = BLACK; view <= WHITE; view++)
        threat_rows[view] = FIRST_THREAT_ROW + (int)variant_of(position->rule, view) * THREAT_PAIRS;

    Point points[MAX_STONES];
    int16_t stale[MAX_STONES];
    int count = 0;
    int stale_count = 0;
    for (int y = 0; y < position->height; y++) {
        for (Point point = point_at(0, y); point < point_at(position->width, y); point++) {
            uint64_t windows = find_windows(table, board, point);
            int site = sites->at[point];
            int threats = threat_rows[BLACK] + threat_pair(board, point, BLACK);
            if (windows == sites->windows[site] &&
                (!site || threats == sites->rows[site][BLACK][DIRECTIONS]))
                continue;
            if (site)
                stale[stale_count++] = (int16_t)site;
            sites->windows[site ? site : add_site(sites, point)] = windows;
            points[count++] = point;
        }
    }
    retire_all(sites, stale, stale_count, slopes);
    for (int i = -SITES_AHEAD; i < count; i++) {
        if (i + SITES_AHEAD < count) {
            Point point = points[i + SITES_AHEAD];
            int site = sites->at[point];
            for (Stone view = BLACK; view <= WHITE; view++) {
                uint16_t *rows = sites->rows[site][view];
#pragma GCC unroll 4
                for (int d = 0; d < DIRECTIONS; d++)
                    rows[d] = (uint16_t)(d / 2 * WINDOW_ROWS +
                                         ((uint16_t)(sites->windows[site] >> 16 * d) ^ view));
                rows[DIRECTIONS] = (uint16_t)(threat_rows[view] + threat_pair(board, point, view));
            }
            prefetch_rows(sites, site, model->rows);
        }
        if (i >= 0)
            make_cell(sites, sites->at[points[i]], model);
    }
}

void sites_read(Sites *sites, const Model *model, const Board *board, RowSlopes *slopes)
{
    read_board(sites, model, board, slopes);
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
