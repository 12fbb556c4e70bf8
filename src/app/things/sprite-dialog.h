/* Sets up how a sprite is cut from its sheet.
 *
 * Signal "finished" gives the PmSprite, which is no longer changed, or NULL to have it removed. */
#pragma once

#include "app/common/dialog.h"
#include "maze/maze.h"

#define PM_TYPE_SPRITE_DIALOG (pm_sprite_dialog_get_type())
G_DECLARE_FINAL_TYPE(PmSpriteDialog, pm_sprite_dialog, PM, SPRITE_DIALOG, PmDialog)

/* For one of the maze's sprites. A weapon is shown on its `wearer`, which is otherwise NULL. */
PmSpriteDialog *pm_sprite_dialog_new(const PmMaze *maze, const PmSprite *sprite,
                                     const PmSprite *wearer);
/* Makes it the dialog of a sprite that is new to the maze, and was cut by that layout. */
void pm_sprite_dialog_start_afresh(PmSpriteDialog *self, guint layout);
