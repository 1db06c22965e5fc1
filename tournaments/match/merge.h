/* Puts the shards of a match together. */
#pragma once

#include "tournaments/match/result.h"

typedef struct {
    char *const *folders; /* one for each shard, in any order; they are only read */
    int folder_count;
    bool partial;     /* do without the shards that are missing */
    const Sprt *sprt; /* a test to judge in place of the match's own; may be NULL */
    const char *out;  /* gets all that an unsharded run would have written; may be NULL */
} Merge;

/* The result that one run would give, for memory_free; or NULL. */
MatchResult *match_merge(const Merge *merge, Error *error);
