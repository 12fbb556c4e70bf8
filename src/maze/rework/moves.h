/* The moves that Harder and Easier choose among: where a wall could be opened, and how a passage
 * could be shut. On a grid they are whole sides of cells. */
#pragma once

#include "maze/rework/change.h"

/* Lines (PmSegment) that each lead straight through one wall, from floor to floor. */
GArray *pm_moves_list_crossings(const PmMaze *maze);
void pm_moves_open(GArray *changes, const PmMaze *maze, PmSegment crossing);

/* Adds a wall across the passage that a short step leads along. FALSE if it is no place for one. */
gboolean pm_moves_shut(GArray *changes, const PmMaze *maze, PmSegment step);
