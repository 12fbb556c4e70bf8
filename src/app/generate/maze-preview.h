/* Generates a recipe's maze off the main thread and shows it, and lets the user watch it being
 * built. Emits "settled" when the maze is ready or has been refused. */
#pragma once

#include "session/recipe-model.h"

#include <adwaita.h>

#define PM_TYPE_MAZE_PREVIEW (pm_maze_preview_get_type())
G_DECLARE_FINAL_TYPE(PmMazePreview, pm_maze_preview, PM, MAZE_PREVIEW, GtkBox)

/* It follows the model from its next change on. */
void pm_maze_preview_set_model(PmMazePreview *self, PmRecipeModel *model);
gboolean pm_maze_preview_is_busy(PmMazePreview *self);
/* The last recipe's maze; NULL while it is being made, or if it was refused. */
const PmMaze *pm_maze_preview_get_maze(PmMazePreview *self);
