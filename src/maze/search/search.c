/* The five searches that differ only in which waiting cell they take next, and the table of all. */
#include "maze/search/frontier.h"

#include <glib/gi18n.h>

static void begin(PmSearch *search)
{
    pm_frontier_add(search, search->graph->start, search->graph->start, 0);
}

/* A cell that waits already is added again on top of a stack, or if the new way to it is cheaper.
 */
static gboolean is_worth_adding(const PmSearch *search, guint cell, guint g)
{
    return search->states[cell] == PM_CELL_UNSEEN ||
           (search->states[cell] == PM_CELL_WAITING &&
            (search->method->keeps == PM_KEEPS_STACK ||
             (search->method->uses_g && g < search->g[cell])));
}

static void step(PmSearch *search)
{
    const PmCellGraph *graph = search->graph;
    guint cell = pm_frontier_take(search);
    if (graph->marks[cell] & PM_CELL_GOAL) {
        pm_search_arrive(search, cell);
        return;
    }
    guint ways[PM_MOST_WAYS], count = pm_cell_graph_ways(graph, cell, ways);
    for (guint i = 0; i < count; i++) {
        guint g =
            search->g[cell] + (search->method->uses_g ? pm_cell_graph_cost(graph, ways[i]) : 1);
        if (is_worth_adding(search, ways[i], g))
            pm_frontier_add(search, ways[i], cell, g);
    }
    if (pm_frontier_is_empty(search))
        search->end = PM_SEARCH_FAILED;
}

static const PmMethod searches[] = {
    {"bfs", N_("Breadth-First"),
     N_("Takes the cell that has waited longest. Finds the fewest steps."), N_("Visited"),
     PM_KEEPS_QUEUE, FALSE, FALSE, begin, step},
    {"dfs", N_("Depth-First"), N_("Takes the newest cell, and backs up at a dead end."),
     N_("Visited"), PM_KEEPS_STACK, FALSE, FALSE, begin, step},
    {"dijkstra", N_("Dijkstra"),
     N_("Takes the cell with the least cost so far, g. Finds the cheapest way."), N_("Visited"),
     PM_KEEPS_HEAP, TRUE, FALSE, begin, step},
    {"greedy", N_("Greedy"), N_("Takes the cell that looks nearest to the goal, by the guess h."),
     N_("Visited"), PM_KEEPS_HEAP, FALSE, TRUE, begin, step},
    {"astar", N_("A*"), N_("Takes the cell with the least f = g + h. Finds the cheapest way."),
     N_("Visited"), PM_KEEPS_HEAP, TRUE, TRUE, begin, step},
};

const PmMethod *const pm_methods[] = {&searches[0],      &searches[1], &searches[2],
                                      &searches[3],      &searches[4], &pm_follower_method,
                                      &pm_filler_method, NULL};

const PmMethod *pm_method_find(const char *key)
{
    const PmMethod *const *method = pm_methods;
    while (*method && g_ascii_strcasecmp((*method)->key, key) != 0)
        method++;
    return *method;
}

static void start(PmSearch *search)
{
    search->end = PM_SEARCHING;
    search->steps = search->visited = search->head = search->pushed = 0;
    search->current = search->previous = PM_NO_CELL;
    search->method->begin(search);
    search->added = 0;
}

PmSearch *pm_search_new(const PmCellGraph *graph, const PmMethod *method)
{
    PmSearch *search = g_new(PmSearch, 1);
    *search = (PmSearch){
        .graph = graph,
        .method = method,
        .states = g_new0(guint8, graph->count),
        .from = g_new0(guint, graph->count),
        .g = g_new0(guint, graph->count),
        .route = g_array_new(FALSE, FALSE, sizeof(guint)),
        .frontier = g_array_new(FALSE, FALSE, sizeof(PmWaiting)),
    };
    start(search);
    return search;
}

void pm_search_free(PmSearch *search)
{
    g_free(search->states);
    g_free(search->from);
    g_free(search->g);
    g_array_unref(search->route);
    g_array_unref(search->frontier);
    g_free(search);
}

void pm_search_rewind(PmSearch *search)
{
    memset(search->states, PM_CELL_UNSEEN, search->graph->count);
    g_array_set_size(search->route, 0);
    g_array_set_size(search->frontier, 0);
    start(search);
}

void pm_search_seek(PmSearch *search, guint steps)
{
    if (steps < search->steps)
        pm_search_rewind(search);
    while (search->end == PM_SEARCHING && search->steps < steps) {
        search->steps++;
        search->added = 0;
        search->method->step(search);
    }
}

guint pm_search_route_cost(const PmSearch *search)
{
    guint cost = 0;
    for (guint i = 1; i < search->route->len; i++)
        cost += pm_cell_graph_cost(search->graph, g_array_index(search->route, guint, i));
    return cost;
}
