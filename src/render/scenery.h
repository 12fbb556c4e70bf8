/* Scenery as a still picture: animations at their start, and no layer shifted by parallax. These
 * work on any thread. For a moving view, see scenery-view.h. */
#pragma once

#include "maze/scenery.h"
#include "render/pages.h"

/* The background and all layers, in world coordinates. Only what the clip lets through is drawn. */
void pm_paint_scenery(cairo_t *cr, const PmScenery *scenery);
void pm_paint_scenery_background(cairo_t *cr, const PmScenery *scenery);

/* The layers alone, on transparency, with a pixel for each of the map's. */
PmPages *pm_scenery_pages(PmScenery *scenery);
