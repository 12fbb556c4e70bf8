/* The places on a grid where a wall can stand, and putting walls up and knocking them down there.
 */
#pragma once

#include "maze/history.h"

/* The side of a cell; or in a maze of blocks, where walls fill cells, the cell itself. */
typedef struct {
    guint cell, side;
} PmSlot;

/* As many cells of that kind as fit in the middle of the maze, wide enough for its token. */
PmLayout pm_grid_to_fit(const PmMaze *maze, PmGridKind kind);
gboolean pm_grid_has_blocks(const PmMaze *maze, const PmLayout *layout);

/* The nearest. FALSE for a place that is well outside the grid. */
gboolean pm_slot_find(const PmMaze *maze, const PmLayout *layout, PmVec place, PmSlot *slot);
/* The line along which its wall runs. Returns the number of points. */
guint pm_slot_line(const PmMaze *maze, const PmLayout *layout, PmSlot slot,
                   PmVec points[PM_MOST_SIDE_POINTS]);
PmVec pm_slot_middle(const PmMaze *maze, const PmLayout *layout, PmSlot slot);
gboolean pm_slot_has_wall(const PmMaze *maze, const PmLayout *layout, PmSlot slot);
/* Within the open step of the maze's history. */
void pm_slot_set_wall(PmHistory *history, const PmMaze *maze, const PmLayout *layout, PmSlot slot,
                      gboolean up);
