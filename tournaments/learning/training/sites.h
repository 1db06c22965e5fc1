/* The network's cells in floating point. Samples come in runs from one game, so a cell is redone
 * only when a move changes its rows, and its slopes gather until then before they go to those rows.
 */
#pragma once

#include "engine/gomoku/board/board.h"
#include "tournaments/learning/training/model.h"

enum { SITE_THREATS = DIRECTIONS, SITE_OWN_SHAPE, SITE_OTHER_SHAPE, SITE_ROWS };

/* A gradient with respect to the model's rows. */
typedef struct {
    Row *rows;
    bool touched[MODEL_ROWS];
} RowSlopes;

/* A point with a stone in one of its windows. Index 0 is Black's view throughout, and 1 White's. */
typedef struct {
    Row cell[2], slopes[2];
} Site;

/* Sites and regions are numbered as they are met. Site 0 stands for all other points. Starts as
 * zeros. */
typedef struct {
    Site all[MAX_STONES + 1];
    Row region_sums[REGIONS][2];
    Row region_slopes[REGIONS][2]; /* of those sums, added up over the run */
    uint16_t rows[MAX_STONES + 1][2][SITE_ROWS];
    uint64_t windows[MAX_STONES + 1];
    uint32_t shapes[MAX_STONES + 1];
    uint16_t points[MAX_STONES + 1];
    uint8_t regions[MAX_STONES + 1];
    int16_t at[POINT_COUNT];
    uint8_t region_numbers[REGIONS]; /* from 1 */
    int count, region_count;         /* without site 0 */
} Sites;

/* Brings them up to date with a board, which may only have gained stones since the last time. */
void sites_read(Sites *sites, const Model *model, const Board *board, RowSlopes *slopes);

/* For each channel of a view, the site with the highest cell; 0 if there is none. */
void sites_find_peaks(const Sites *sites, Stone view, int16_t *peaks);

/* Ends the run: hands on all their slopes, and forgets the board. */
void sites_settle(Sites *sites, RowSlopes *slopes);
