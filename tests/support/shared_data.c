#include "tests/support/shared_data.h"

#include <string.h>

FILE *shared_data_open(const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", FIVEFOLD_SHARED, name);
    FILE *file = fopen(path, "rb");
    if (!file) {
        printf("SKIPPED: optional data not found: %s\n", path);
        fflush(stdout);
    }
    return file;
}

int split_fields(char *line, char **fields, int max_fields)
{
    line[strcspn(line, "\r\n")] = '\0';
    int count = 0;
    while (line && count < max_fields)
        fields[count++] = strsep(&line, "\t");
    return count;
}
