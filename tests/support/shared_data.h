/* Optional test data that lives outside the repository, in the folder FIVEFOLD_SHARED. */
#pragma once

#include <stdio.h>

/* Opens a file of that folder. If it is missing, says that the check is skipped and returns NULL.
 */
FILE *shared_data_open(const char *name);

/* Splits a line of a tab-separated file in place, and returns the number of fields. */
int split_fields(char *line, char **fields, int max_fields);
