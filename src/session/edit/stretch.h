/* Parts of walls, for making doors and the like out of them. */
#pragma once

#include "maze/history.h"

/* The part of a wall round a place, up to where other walls join it or its cell ends. On a
 * curve it is a chord that the token fits through. */
PmSegment pm_stretch_at(const PmMaze *maze, guint wall, PmVec place);

/* Within the open step: takes out those parts of walls that run along the line, no further than
 * `reach` from it. Walls that cross it stay. */
void pm_stretch_remove(PmHistory *history, const PmMaze *maze, PmSegment line, double reach);
