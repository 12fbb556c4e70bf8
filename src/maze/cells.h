/* Questions about a maze's cells. They are judged from its walls and its token as they are now, so
 * the answers stay right after edits.
 *
 * Two cells are joined when the token can go from one's centre to the middle of the side between
 * them, and on to the other's centre. Where a ring splits, that way has a slight bend. Tunnels and
 * teleporters join the cells of their ends. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

/* Counts among the cells that can be reached from the start. A junction has three or more ways. A
 * dead end has one, and holds neither the start nor a goal. FALSE without a layout, with the start
 * outside it, or when cancelled. */
gboolean pm_cells_count(const PmMaze *maze, guint *dead_ends, guint *junctions,
                        PmProgress *progress);

/* Sets `target` to the centre of the neighbouring cell that an arrow key means. Every passage
 * answers to one of the four arrows or a diagonal. So does a tunnel: `target` is its mouth, and
 * from there its far end. With a wall in the way, `target` is the centre of the cell at `from`.
 * FALSE without a layout, or with `from` outside it. */
gboolean pm_cells_step(const PmMaze *maze, PmVec from, PmVec direction, PmVec *target);
