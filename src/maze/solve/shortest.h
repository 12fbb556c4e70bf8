/* The search for the shortest route among all of a maze's walls. */
#pragma once

#include "maze/solve/terrain.h"

/* As pm_terrain_find_route(), from a place that is no target. */
GArray *pm_shortest_route(const PmTerrain *terrain, PmVec from, PmProgress *progress);
