/* Scenery under a moving camera. Layers that move together are drawn once into square pieces, so a
 * frame is only a few dozen copies. A piece is drawn again when a tile in it changes its picture.
 */
#pragma once

#include "maze/scenery.h"
#include "render/camera.h"

typedef enum {
    PM_SCENERY_GROUND,   /* the background, and the layers behind the actors */
    PM_SCENERY_OVERHEAD, /* the layers in front of them */
    PM_SCENERY_FLAT,     /* everything, without parallax, so that it lines up with the walls */
} PmSceneryPart;

typedef struct PmSceneryView PmSceneryView;

PmSceneryView *pm_scenery_view_new(void);
void pm_scenery_view_free(PmSceneryView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmSceneryView, pm_scenery_view_free)

/* Keeps a reference to the scenery, which may be NULL. Setting the same one again costs nothing. */
void pm_scenery_view_set_scenery(PmSceneryView *view, PmScenery *scenery);
void pm_scenery_view_set_time(PmSceneryView *view, double seconds);

/* Paints in view coordinates, with `density` device pixels to one of the view's. */
void pm_scenery_view_paint(PmSceneryView *view, cairo_t *cr, const PmCamera *camera, int density,
                           PmSceneryPart part);
