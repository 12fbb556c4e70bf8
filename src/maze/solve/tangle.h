/* The route through a tangle: so many long crossing walls that a search among them all would have
 * every wall's end look at all the others. */
#pragma once

#include "maze/solve/terrain.h"

gboolean pm_maze_is_tangle(const PmMaze *maze);

/* As pm_terrain_find_route(). NULL also where it turns out that most of the walls matter. */
GArray *pm_tangle_route_find(const PmTerrain *terrain, PmVec from, PmProgress *progress);
