/* The route through cell centres, for square grids too large to search by tangents. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

/* As pm_route_find(). NULL also when the maze has no square layout, or its cells give no way. */
GArray *pm_cell_route_find(const PmMaze *maze, PmVec from, PmProgress *progress);
