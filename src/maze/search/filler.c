/* Fills dead ends until none is left. What stays open is the way, and any loops. */
#include "maze/search/frontier.h"

#include <glib/gi18n.h>

static void add_if_dead_end(PmSearch *search, guint cell)
{
    const PmCellGraph *graph = search->graph;
    if (search->states[cell] != PM_CELL_UNSEEN || cell == graph->start ||
        graph->marks[cell] & PM_CELL_GOAL)
        return;
    guint ways[PM_MOST_WAYS], count = pm_cell_graph_ways(graph, cell, ways), open = 0;
    for (guint i = 0; i < count; i++)
        open += search->states[ways[i]] != PM_CELL_DONE;
    if (count > 0 && open <= 1)
        pm_frontier_add(search, cell, cell, 0);
}

static void read_off_route(PmSearch *search)
{
    g_autoptr(PmSearch) shortest = pm_search_new(search->graph, pm_methods[0]);
    for (guint cell = 0; cell < search->graph->count; cell++)
        if (search->states[cell] == PM_CELL_DONE)
            shortest->states[cell] = PM_CELL_DONE;
    pm_search_seek(shortest, G_MAXUINT);
    g_array_append_vals(search->route, shortest->route->data, shortest->route->len);
    search->end = shortest->end;
}

static void begin(PmSearch *search)
{
    for (guint cell = 0; cell < search->graph->count; cell++)
        add_if_dead_end(search, cell);
}

static void step(PmSearch *search)
{
    if (pm_frontier_is_empty(search)) {
        read_off_route(search);
        return;
    }
    guint ways[PM_MOST_WAYS];
    guint count = pm_cell_graph_ways(search->graph, pm_frontier_take(search), ways);
    for (guint i = 0; i < count; i++)
        add_if_dead_end(search, ways[i]);
}

const PmMethod pm_filler_method = {
    .key = "dead-end-filling",
    .label = N_("Dead-End Filling"),
    .idea = N_("Fills in dead ends until only the way is left."),
    .done = N_("Filled"),
    .keeps = PM_KEEPS_QUEUE,
    .begin = begin,
    .step = step,
};
