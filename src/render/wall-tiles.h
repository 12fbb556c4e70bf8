/* Paints a maze's walls on the screen from cached tiles, so that a frame costs the same however
 * many walls there are. */
#pragma once

#include "maze/maze.h"
#include "render/camera.h"
#include "render/palette.h"

typedef struct PmWallTiles PmWallTiles;

/* The maze is borrowed. */
PmWallTiles *pm_wall_tiles_new(const PmMaze *maze);
void pm_wall_tiles_free(PmWallTiles *tiles);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmWallTiles, pm_wall_tiles_free)

/* Tells that the walls whose centre lines lie in the box have changed. */
void pm_wall_tiles_damage(PmWallTiles *tiles, PmBox box);

/* Paints in view coordinates, with `density` device pixels to one of the view's. When making tiles
 * would take too long for one frame, a rough picture stands in for some: then it returns FALSE,
 * and should be called again soon. */
gboolean pm_wall_tiles_paint(PmWallTiles *tiles, cairo_t *cr, const PmCamera *camera, int density,
                             PmColour colour);
