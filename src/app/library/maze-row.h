/* One maze in the sidebar: its thumbnail, name, when it was saved, and its menu. */
#pragma once

#include "store/library.h"

#include <adwaita.h>

#define PM_TYPE_MAZE_ROW (pm_maze_row_get_type())
G_DECLARE_FINAL_TYPE(PmMazeRow, pm_maze_row, PM, MAZE_ROW, GtkListBoxRow)

PmMazeRow *pm_maze_row_new(PmLibrary *library);

/* Copies the entry. `position` is its place in the library's order. */
void pm_maze_row_set_entry(PmMazeRow *self, const PmEntry *entry, guint position);
const PmEntry *pm_maze_row_get_entry(PmMazeRow *self);
guint pm_maze_row_get_position(PmMazeRow *self);
