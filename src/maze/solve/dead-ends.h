/* Keeps the search for a route out of dead ends, which are most of a maze.
 *
 * A tangent that leaves one bend on its left and the next on its right passes between two walls. If
 * those are joined, they and the gap make a loop. A route that crosses a loop which doesn't part
 * its ends must cross it again, by the same gap, and so is not the shortest. */
#pragma once

#include "maze/solve/bends.h"

typedef struct PmDeadEnds PmDeadEnds;

/* Borrows the terrain. NULL where it has too many targets, or bodies thinner than a wall. */
PmDeadEnds *pm_dead_ends_new(const PmTerrain *terrain, PmVec from);
void pm_dead_ends_free(PmDeadEnds *dead_ends);

/* Whether no shortest route takes the tangent from one bend to the other. */
gboolean pm_dead_ends_hold(PmDeadEnds *dead_ends, PmBend from, PmBend to);
