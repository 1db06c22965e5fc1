/* Writes network files. */
#pragma once

#include "engine/gomoku/evaluation/network/weights.h"

/* Fails if the path holds anything but a network: a slip on the command line must not replace hours
 * of games. */
bool network_may_replace(const char *path, Error *error);

/* Whole or not at all. */
bool network_save(const char *path, const Weights *weights, Error *error);
