/* A small map of the whole maze, in a corner of a view that shows only a part of it. */
#pragma once

#include "render/painting.h"

/* Caches the picture of one maze. All zero is empty. */
typedef struct {
    cairo_surface_t *picture;
    double scale;
    const PmPalette *palette;
} PmMinimap;

void pm_minimap_clear(PmMinimap *minimap);

/* Paints over `painting`, in view coordinates; paints nothing while that shows the whole maze. */
void pm_minimap_paint(PmMinimap *minimap, cairo_t *cr, const PmPainting *painting, PmVec token);
