/* A picture of the world that is slow to paint, kept in square tiles under a moving camera. */
#pragma once

#include "render/painting.h"

typedef struct PmTiling PmTiling;
typedef void (*PmTilingFunc)(cairo_t *cr, const PmPainting *painting);

/* `paint` makes the tiles, in world coordinates. `stand_in` is quick, and fills in for those that
 * there was no time for, in view coordinates. An `opaque` tiling covers all, and may lag an edit.
 */
PmTiling *pm_tiling_new(PmTilingFunc paint, PmTilingFunc stand_in, gboolean opaque);
void pm_tiling_free(PmTiling *tiling);

void pm_tiling_clear(PmTiling *tiling);
/* Tells that the picture has changed within the box. */
void pm_tiling_damage(PmTiling *tiling, PmBox box);

/* Paints in view coordinates. Returns FALSE if a part was rough: then call it again soon. */
gboolean pm_tiling_paint(PmTiling *tiling, cairo_t *cr, const PmPainting *painting);
