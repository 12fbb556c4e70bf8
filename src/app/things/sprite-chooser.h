/* Chooses among the built-in sprites and the maze's own, and adds, changes and removes the latter.
 *
 * Signal "chosen" gives a PmSpriteChoice. */
#pragma once

#include "session/document.h"

#include <adwaita.h>

#define PM_TYPE_SPRITE_CHOOSER (pm_sprite_chooser_get_type())
G_DECLARE_FINAL_TYPE(PmSpriteChooser, pm_sprite_chooser, PM, SPRITE_CHOOSER, GtkBox)

typedef struct {
    const char *id;       /* empty for the default */
    PmSprite *added;      /* or NULL */
    const char *replaced; /* the id of the maze's sprite that goes, or NULL */
} PmSpriteChoice;

/* Makes the choice's changes to the sprites, and sets `field`, which is that of one of its things.
 */
void pm_sprite_choice_apply(const PmSpriteChoice *choice, PmMaze *maze, char **field);

/* `label` is its accessible name. A weapon's sheet is lined up with the player's. */
void pm_sprite_chooser_set_up(PmSpriteChooser *self, PmDocument *document, const char *label,
                              gboolean for_weapon);
/* `usual` is what the default is called. */
void pm_sprite_chooser_show(PmSpriteChooser *self, const char *id, const char *usual);
