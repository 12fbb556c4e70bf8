/* Picks the search that suits the maze. */
#include "maze/route.h"

#include "maze/solve/cell-route.h"
#include "maze/solve/shortest.h"
#include "maze/solve/tangle.h"
#include "maze/space.h"
#include "maze/verdict.h"

GArray *pm_route_find(const PmMaze *maze, PmVec from, PmProgress *progress)
{
    if (maze->goals->len == 0 || !pm_maze_token_fits(maze, from))
        return NULL;
    for (guint i = 0; i < maze->goals->len; i++)
        if (pm_vec_equal(from, pm_maze_goal(maze, i)))
            return g_array_append_vals(g_array_new(FALSE, FALSE, sizeof(PmVec)),
                                       ((PmVec[]){from, from}), 2);
    GArray *route =
        maze->walls->len > PM_ROUTE_EXACT_WALLS ? pm_cell_route_find(maze, from, progress) : NULL;
    if (!route && pm_maze_is_tangle(maze))
        route = pm_tangle_route_find(maze, from, progress);
    return route ? route : pm_shortest_route(maze, from, progress);
}

GArray *pm_route_solve(const PmMaze *maze, PmProgress *progress)
{
    g_autoptr(PmVerdict) verdict = pm_verdict_new(maze, progress);
    return verdict && pm_verdict_is_solvable(verdict) ? pm_route_find(maze, maze->start, progress)
                                                      : NULL;
}

double pm_route_length(const GArray *route)
{
    double length = 0;
    for (guint i = 1; i < route->len; i++)
        length += pm_distance(g_array_index(route, PmVec, i - 1), g_array_index(route, PmVec, i));
    return length;
}
