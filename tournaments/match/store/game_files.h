/* The files of one game that other programs open: .psq and SGF, or a tile game's notation. */
#pragma once

#include "tournaments/match/store/folder.h"

bool game_files_save(const Folder *folder, const MatchGame *played, Error *error);
