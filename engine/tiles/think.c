#include "engine/tiles/think.h"

#include "engine/tiles/tuning.h"

#define tuning tiles_tuning
#include "engine/tiles/search_hooks.h"

SearchReport tiles_think(const Tiling *tiling, Searcher *searcher, const SearchRequest *request)
{
    return think(tiling, searcher, request);
}
