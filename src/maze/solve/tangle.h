/* The route through a tangle: so many long crossing walls that a search among them all would have
 * every wall's end look at all the others. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

gboolean pm_maze_is_tangle(const PmMaze *maze);

/* As pm_route_find(). NULL also where it turns out that most of the walls matter. */
GArray *pm_tangle_route_find(const PmMaze *maze, PmVec from, PmProgress *progress);
