/* Shows the gems and keys that a player holds, and faintly the keys that are still to be found. It
 * hides itself in a maze that has neither. */
#pragma once

#include "game/game.h"

#include <gtk/gtk.h>

#define PM_TYPE_POCKET (pm_pocket_get_type())
G_DECLARE_FINAL_TYPE(PmPocket, pm_pocket, PM, POCKET, GtkBox)

/* Call it at the start of a run, and whenever something is collected. `game` may be NULL. */
void pm_pocket_show(PmPocket *self, const PmGame *game);
