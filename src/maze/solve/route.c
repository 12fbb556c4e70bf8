#include "maze/route.h"

#include "maze/solve/shortest.h"
#include "maze/solve/tangle.h"
#include "maze/space.h"
#include "maze/verdict.h"

GArray *pm_terrain_find_route(const PmTerrain *terrain, PmVec from, PmProgress *progress)
{
    if (terrain->n_targets == 0 || !pm_terrain_token_fits(terrain, from))
        return NULL;
    GArray *route =
        pm_maze_is_tangle(terrain->maze) ? pm_tangle_route_find(terrain, from, progress) : NULL;
    return route ? route : pm_shortest_route(terrain, from, progress);
}

GArray *pm_route_find(const PmMaze *maze, PmVec from, PmProgress *progress)
{
    PmTerrain terrain = pm_terrain_of(maze);
    return pm_terrain_find_route(&terrain, from, progress);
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
