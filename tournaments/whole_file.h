/* Writes a file so that, even after a crash, it is either as it was or complete. */
#pragma once

#include "core/text.h"

#include <limits.h>
#include <stdio.h>

typedef struct {
    FILE *file; /* write to this */
    char path[PATH_MAX], draft[PATH_MAX];
} WholeFile;

bool whole_file_open(WholeFile *file, const char *path, Error *error);

/* Puts the file in its place, if all was written. */
bool whole_file_close(WholeFile *file, Error *error);

bool whole_file_write(const char *path, const Text *bytes, Error *error);
