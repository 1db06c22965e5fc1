/* Hands a generation's self-play to a cluster, through a command of the user's. */
#pragma once

#include "core/files/path.h"
#include "tournaments/learning/selfplay/selfplay.h"

typedef struct {
    const char *command; /* with {shards} for their folder and, if it likes, {network} */
    const char *tool;    /* the path of fivefold */
} Launcher;

/* Unless the run's file is complete, runs the command with the words of a `fivefold selfplay`
 * added, which the network plays. Then joins the files that it left in the folder to the run's own.
 */
bool launch_selfplay(Launcher launcher, const Selfplay *run, const char *network, Path folder,
                     Error *error);
