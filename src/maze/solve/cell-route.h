/* The route through cell centres, for square grids too large to search by tangents. */
#pragma once

#include "maze/solve/terrain.h"

/* As pm_terrain_find_route(). NULL also when the maze has no square layout, or its cells give no
 * way. */
GArray *pm_cell_route_find(const PmTerrain *terrain, PmVec from, PmProgress *progress);
