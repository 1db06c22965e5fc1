/* Lets programs link without the search: the linker takes it only if gomoku_think is missing. */
#include "engine/gomoku/think.h"

SearchReport gomoku_think(const Position *position, Searcher *searcher,
                          const SearchRequest *request)
{
    static const Line line;
    (void)searcher;
    (void)request;
    SearchReport report = {.phase = PHASE_DONE, .line = &line};
    for (Point point = POINT_COUNT - 1; point > 0; point--)
        if (position->cells[point] == EMPTY)
            report.best = (Move)point;
    return report;
}
