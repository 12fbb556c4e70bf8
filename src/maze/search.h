/* The textbook ways to solve a maze of cells, one step at a time. See docs/searches.md. */
#pragma once

#include "maze/cell-graph.h"

typedef struct PmSearch PmSearch;

typedef enum { PM_KEEPS_NOTHING, PM_KEEPS_QUEUE, PM_KEEPS_STACK, PM_KEEPS_HEAP } PmKeeping;

/* Texts for users are marked with N_(). */
typedef struct {
    const char *key; /* on the command line */
    const char *label, *idea;
    const char *done; /* what it calls the cells that it has dealt with */
    PmKeeping keeps;
    gboolean uses_g, uses_h; /* which a heap is ordered by the sum of */
    void (*begin)(PmSearch *search);
    void (*step)(PmSearch *search);
} PmMethod;

extern const PmMethod pm_follower_method, pm_filler_method;
/* Ends with NULL. */
extern const PmMethod *const pm_methods[];
/* By its key, whatever the letter case. NULL for an unknown one. */
const PmMethod *pm_method_find(const char *key);

typedef enum { PM_CELL_UNSEEN, PM_CELL_WAITING, PM_CELL_DONE } PmCellState;
typedef enum { PM_SEARCHING, PM_SEARCH_FOUND, PM_SEARCH_FAILED } PmSearchEnd;

typedef struct {
    guint cell;
    guint g, h;  /* the cost so far, and the guess at the rest */
    guint order; /* how many were added before it */
} PmWaiting;

struct PmSearch {
    const PmCellGraph *graph;
    const PmMethod *method;
    PmSearchEnd end;
    guint steps;     /* taken so far */
    guint visited;   /* cells that are done */
    guint current;   /* the cell of the latest step, or PM_NO_CELL */
    guint previous;  /* and of the one before */
    guint added;     /* to the frontier by the latest step */
    guint8 *states;  /* PmCellState */
    guint *from, *g; /* for each cell that has been seen */
    GArray *route;   /* guint: once it is found, from the start to a goal */

    GArray *frontier; /* PmWaiting, from `head` on, some of them out of date */
    guint head, pushed;
};

/* Borrows the graph. Rewind the search when that changes. */
PmSearch *pm_search_new(const PmCellGraph *graph, const PmMethod *method);
void pm_search_free(PmSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmSearch, pm_search_free)

void pm_search_rewind(PmSearch *search);
/* Goes on or back to that many steps, or to the end if that comes first. */
void pm_search_seek(PmSearch *search, guint steps);

/* The cells that wait (PmWaiting), each once, in the order in which they would be taken. */
GArray *pm_search_list_frontier(const PmSearch *search);
/* The sum of the route's steps, in which mud counts for more. */
guint pm_search_route_cost(const PmSearch *search);
