/* The floor and the walls in a palette's colours alone, for pm_paint_maze(). All paint in view
 * coordinates. */
#pragma once

#include "render/painting.h"

/* The outside and the floor, as far as they are among the layers. */
void pm_paint_plain_ground(cairo_t *cr, const PmPainting *painting);

/* From the painting's cache; without one as a mask in a miniature, and else as vectors. */
void pm_paint_plain_walls(cairo_t *cr, const PmPainting *painting, PmColour colour);

/* As lines that show on any scenery. */
void pm_paint_outlined_walls(cairo_t *cr, const PmPainting *painting);

/* Whether the edge must be drawn like a wall. A maze with a border of its own goes without, so that
 * its entrance and exit show. */
gboolean pm_walls_need_frame(const PmMaze *maze);
