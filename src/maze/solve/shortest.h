/* The search for the shortest route among all of a maze's walls. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

/* As pm_route_find(), from a place that is no goal. */
GArray *pm_shortest_route(const PmMaze *maze, PmVec from, PmProgress *progress);
