/* One maze in the sidebar: its thumbnail, name, when it was saved, its stars and its menu. The list
 * reuses a row for other mazes as it scrolls. */
#pragma once

#include "session/session.h"

#include <adwaita.h>

#define PM_TYPE_MAZE_ROW (pm_maze_row_get_type())
G_DECLARE_FINAL_TYPE(PmMazeRow, pm_maze_row, PM, MAZE_ROW, AdwBin)

PmMazeRow *pm_maze_row_new(PmSession *session);
/* Shows the item and follows its changes. NULL lets go of it. */
void pm_maze_row_set_item(PmMazeRow *self, PmCatalogItem *item);
