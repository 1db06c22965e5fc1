/* All that one searching thread needs, in one block. Part of the template: see core/search/hooks.h.
 */
#pragma once

#include "core/search/hooks.h"

typedef struct {
    int eval;
    int cutoffs; /* by the nodes at this ply, since their parent began its moves */
    Line pv;     /* the principal variation from here, kept only on PV nodes */
    Picker picker;
} Frame;

typedef struct {
    State state;
    bool *ready; /* state has been reset */
    int id;      /* 0 for the calling thread */
    const Source *source;
    Table *table;
    void *tree; /* under MCTS */
    Poller poller;
    Root root;
    RootMove root_moves[MAX_MOVES];
    Line root_lines[MAX_MOVES];
    Frame frames[MAX_PLY + 1];
} Worker;
