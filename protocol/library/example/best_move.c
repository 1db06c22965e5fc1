/* Asks Fivefold for White's move against a four that is blocked at one end. */
#include <fivefold.h>

#include <stdio.h>

enum { SIZE = 15 };

int main(void)
{
    int8_t cells[SIZE * SIZE] = {0};
    for (int c = 7; c <= 10; c++)
        cells[7 * SIZE + c] = FIVEFOLD_BLACK;
    cells[7 * SIZE + 6] = cells[8 * SIZE + 8] = cells[6 * SIZE + 9] = FIVEFOLD_WHITE;

    FivefoldQuery query = {.cells = cells, .black_to_move = false, .time_ms = 100};
    FivefoldResult result;
    if (!fivefold_search(&query, &result)) {
        fprintf(stderr, "%s\n", result.error);
        return 1;
    }
    printf("best move: row %d, column %d\n", result.r, result.c);
    printf("win rate %.0f%% at depth %d; line:", 100 * result.win_rate, result.depth);
    for (int i = 0; i < result.pv_length; i++)
        printf(" %c%d", 'a' + result.pv[i].c, result.pv[i].r + 1);
    printf("\n");
    return 0;
}
