/* The search for a turn. */
#pragma once

#include "core/search.h"
#include "engine/tiles/tiling.h"

SearchReport tiles_think(const Tiling *tiling, Searcher *searcher, const SearchRequest *request);
