/* Draws layers of scenery into image surfaces, at one scale. The edges of every cell are snapped to
 * whole pixels, counted from the world's 0,0, so neither cells nor surfaces have seams. */
#pragma once

#include "render/palette.h"
#include "render/scenery-sprites.h"

typedef struct {
    const PmScenery *scenery; /* borrowed */
    double scale;             /* pixels a unit */
    guint64 milliseconds;
    GHashTable *shown; /* if set, it gets each animated PmTile drawn, and the one shown for it */
    PmTileSprites *sprites;
    PmBox reach; /* holds any tile, measured from the bottom left of its cell */
} PmSceneryBrush;

PmSceneryBrush pm_scenery_brush(const PmScenery *scenery, double scale);
void pm_scenery_brush_clear(PmSceneryBrush *brush);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmSceneryBrush, pm_scenery_brush_clear)

/* The pixels that a box of the world covers. */
PmPixelBox pm_scenery_brush_snap(const PmSceneryBrush *brush, PmBox box);

/* Draws over an ARGB32 surface that shows `box`, leaving out the layer's parallax and blend mode.
 */
void pm_scenery_brush_draw(PmSceneryBrush *brush, const PmSceneryLayer *layer,
                           cairo_surface_t *surface, PmPixelBox box);

/* The layer's blend mode. */
cairo_operator_t pm_scenery_layer_operator(const PmSceneryLayer *layer);
