/* A small picture of a maze, for lists. */
#pragma once

#include "maze/maze.h"
#include "render/palette.h"

/* A picture of the whole maze that fits the size, on transparency unless its theme has an outside.
 * It is as dark and as stark as `palette`, the desktop's. */
cairo_surface_t *pm_thumbnail_new(const PmMaze *maze, int width, int height,
                                  const PmPalette *palette);
