/* A small map of the whole maze, in a corner of a view that shows only a part of it. */
#pragma once

#include "maze/maze.h"
#include "render/camera.h"
#include "render/palette.h"

/* Caches the picture of one maze. All zero is empty. */
typedef struct {
    cairo_surface_t *picture;
    double scale;
} PmMinimap;

void pm_minimap_clear(PmMinimap *minimap);

/* Paints in view coordinates, with `density` device pixels to one of the view's; paints nothing
 * while `view` shows the whole maze. */
void pm_minimap_paint(PmMinimap *minimap, cairo_t *cr, const PmMaze *maze, const PmCamera *view,
                      int density, PmVec token, const PmPalette *palette);
