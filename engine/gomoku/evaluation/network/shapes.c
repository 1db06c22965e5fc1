#include "engine/gomoku/evaluation/network/shapes.h"

#include <pthread.h>

static uint16_t table[1 << 4 * DIRECTIONS];

/* Gives the row to each order of the lines from the first on. */
static void number_orders(int *lines, int first, int shape, int row)
{
    if (first == DIRECTIONS)
        table[shape] = (uint16_t)row;
    for (int i = first; i < DIRECTIONS; i++) {
        int line = lines[i];
        lines[i] = lines[first];
        number_orders(lines, first + 1, shape << 4 | line, row);
        lines[i] = line;
    }
}

static void build(void)
{
    int row = 0;
    for (int a = 0; a < LINE_CLASSES; a++)
        for (int b = 0; b <= a; b++)
            for (int c = 0; c <= b; c++)
                for (int d = 0; d <= c; d++, row++)
                    number_orders((int[]){a, b, c, d}, 0, 0, a > LINE_OPEN_ONE ? row : 0);
}

const uint16_t *shape_rows(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, build);
    return table;
}
