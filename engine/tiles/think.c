#include "engine/tiles/think.h"

#include "engine/tiles/tuning.h"

static const Tuning tuning = {.variety_margin = TILES_VARIETY_MARGIN};
#include "engine/tiles/search_hooks.h"

SearchReport tiles_think(const Tiling *tiling, Searcher *searcher, const SearchRequest *request)
{
    return think(tiling, searcher, request);
}
