/* The sprites that come with the program. May be called from any thread. */
#pragma once

#include "maze/maze.h"
#include "render/palette.h"

/* Ids: "hero", "sword" (a weapon layer that matches the hero's frames), "villager", "sage",
 * "slime", "beetle", "drone" and "explosion" (whose one animation is standing facing down). */
guint pm_art_count(void);
const PmSprite *pm_art_get(guint number);
/* The translated name of a built-in sprite; any other id is returned as it is. */
const char *pm_art_label(const char *id);

/* The maze's own sprite of that id, or else the built-in one, or else NULL. `maze` may be NULL. */
const PmSprite *pm_art_find(const PmMaze *maze, const char *id);
/* A figure without a sprite gets its kind's own. NULL for a kind that wears none. */
const PmSprite *pm_art_for_thing(const PmMaze *maze, const PmThing *thing);

/* One of the PNG files in art.gresource.xml, which must be there. */
PmImage *pm_art_load(const char *folder, const char *id);

/* Paints one frame with the sprite's anchor at `centre`, as large as suits a figure of `radius`,
 * `seconds` into its animation. */
void pm_paint_sprite(cairo_t *cr, const PmSprite *sprite, PmPose pose, PmFacing facing,
                     double seconds, PmVec centre, double radius, double opacity);
