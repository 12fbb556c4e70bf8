/* Paints and measures stickers, labels and the picture to trace, in world coordinates. */
#pragma once

#include "maze/decal.h"
#include "render/palette.h"

void pm_paint_decal(cairo_t *cr, const PmDecal *decal, double opacity, const PmPalette *palette);
/* Those of one type, the later ones in front. */
void pm_paint_decals(cairo_t *cr, const GArray *decals, PmDecalType type, const PmPalette *palette);

/* Half of its width and height, before it is turned. */
PmVec pm_decal_half_size(const PmDecal *decal);
/* Clockwise from its top left. */
void pm_decal_corners(const PmDecal *decal, PmVec corners[4]);
/* Adds its outline to the path. */
void pm_path_decal(cairo_t *cr, const PmDecal *decal);
gboolean pm_decal_covers(const PmDecal *decal, PmVec place, double margin);
