/* Walls as coverage in an 8-bit mask, to be painted in any colour.
 *
 * A wall is every point within half a width of a segment, so a pixel's coverage follows from one
 * distance. That is many times faster than stroking, and joints don't come out darker. */
#pragma once

#include "maze/maze.h"

#include <cairo.h>

/* A mask whose top left is at `corner`, in pixels from the world's 0,0, at `scale` pixels a unit.
 */
cairo_surface_t *pm_wall_mask_new(const PmMaze *maze, PmVec corner, double scale, int width,
                                  int height);

/* Draws a part of such a mask again, after its walls changed. `area` is in world units. */
void pm_wall_mask_redraw(cairo_surface_t *mask, const PmMaze *maze, PmVec corner, double scale,
                         PmBox area);
