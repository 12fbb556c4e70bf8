/* Each pixel's distance to the nearest wall. It is worked out once, and then a line of any width or
 * blur along all the walls costs one look-up a pixel. */
#pragma once

#include "render/patch.h"

/* For the clip of `cr`, which must paint on an image and be neither turned nor stretched much.
 * Lines may reach `reach` from the middle of `walls` (PmSegment), and be shifted by up to `slack`;
 * all in the context's units. */
PmWallField *pm_wall_field_new(cairo_t *cr, const GArray *walls, double reach, double slack);
void pm_wall_field_free(PmWallField *field);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmWallField, pm_wall_field_free)

/* Paints in the present colour. The shift is rounded to whole pixels. */
void pm_wall_field_paint(PmWallField *field, cairo_t *cr, double width, double blur, PmVec shift);
