/* What helps a player find the way. These paint in world coordinates; `radius` is the token's. */
#pragma once

#include "maze/maze.h"
#include "render/palette.h"

/* `crumbs` are PmVec. */
void pm_paint_trail(cairo_t *cr, const GArray *crumbs, double radius, const PmPalette *palette);
void pm_paint_ghost(cairo_t *cr, PmVec centre, double radius, double angle,
                    const PmPalette *palette);
