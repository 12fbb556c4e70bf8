/* Walks with the left hand on the wall. Its route is its whole walk. */
#include "maze/search/frontier.h"

#include <glib/gi18n.h>

static void begin(PmSearch *search)
{
}

/* The first way clockwise from the one that it came by. */
static guint choose_way(const PmSearch *search)
{
    guint ways[PM_MOST_WAYS], count = pm_cell_graph_ways(search->graph, search->current, ways);
    for (guint i = 0; i < count; i++)
        if (ways[i] == search->previous)
            return ways[(i + 1) % count];
    return count > 0 ? ways[0] : PM_NO_CELL;
}

static void step(PmSearch *search)
{
    GArray *walk = search->route;
    guint cell = walk->len == 0 ? search->graph->start : choose_way(search);
    if (search->states[cell] == PM_CELL_UNSEEN)
        search->from[cell] = walk->len == 0 ? cell : search->current;
    pm_search_visit(search, cell);
    g_array_append_val(walk, cell);
    if (search->graph->marks[cell] & PM_CELL_GOAL) {
        search->end = PM_SEARCH_FOUND;
        return;
    }
    /* Each way is taken once in each direction at most, before the first one comes round again. */
    guint next = choose_way(search);
    if (next == PM_NO_CELL || walk->len / PM_MOST_WAYS > search->graph->count ||
        (walk->len > 1 && cell == search->graph->start && next == g_array_index(walk, guint, 1)))
        search->end = PM_SEARCH_FAILED;
}

const PmMethod pm_follower_method = {
    .key = "wall-follower",
    .label = N_("Wall Follower"),
    .idea = N_("Keeps its left hand on the wall. It can miss a goal that a loop goes round."),
    .done = N_("Visited"),
    .begin = begin,
    .step = step,
};
