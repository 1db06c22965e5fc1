#include "core/search.h"

#include "core/memory.h"

#include <strings.h>

void searcher_clear(Searcher *searcher)
{
    table_clear(&searcher->table);
    if (searcher->tree)
        searcher->free_tree(searcher->tree);
    searcher->tree = NULL;
    searcher->owner = NULL;
}

void searcher_free(Searcher *searcher)
{
    searcher_clear(searcher);
    table_free(&searcher->table);
    for (int i = 0; i < MAX_THREADS; i++)
        memory_free(searcher->workers[i]);
    *searcher = (Searcher){0};
}

const char *phase_name(Phase phase)
{
    static const char *const names[] = {"root", "scan", "presearch", "search", "done"};
    return names[phase];
}

bool method_parse(const char *name, SearchMethod *method)
{
    if (strcasecmp(name, "alphabeta") == 0)
        *method = METHOD_ALPHABETA;
    else if (strcasecmp(name, "mcts") == 0)
        *method = METHOD_MCTS;
    else
        return false;
    return true;
}
