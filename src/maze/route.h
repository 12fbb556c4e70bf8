/* The shortest way that the token can take among the walls. It knows nothing of things: for a way
 * to win, see maze/solution.h. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

/* In a maze with more walls, a search takes long enough that it is made only when asked for. */
enum { PM_LARGE_MAZE_WALLS = 20000 };

/* The corners (PmVec) of a route from `from` to the goal that is nearest by way, both included.
 * No leg comes closer to a wall than the token's radius. NULL when there is no way, or when
 * cancelled. It is within 1% of the shortest. Slow in a large maze. */
GArray *pm_route_find(const PmMaze *maze, PmVec from, PmProgress *progress);

/* The route from the start. Where there is none, the verdict says so far sooner than a search. */
GArray *pm_route_solve(const PmMaze *maze, PmProgress *progress);

double pm_route_length(const GArray *route);
