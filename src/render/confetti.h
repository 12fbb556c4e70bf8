/* The burst of little pentagons at the finish. */
#pragma once

#include "geometry/shapes.h"
#include "render/palette.h"

#define PM_CONFETTI_SECONDS 2.0

/* Paints, in view coordinates, the burst from `source` as it is `seconds` after it began. */
void pm_paint_confetti(cairo_t *cr, PmVec source, PmVec view_size, double seconds,
                       const PmPalette *palette);
