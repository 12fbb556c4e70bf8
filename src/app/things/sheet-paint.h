/* Pictures of a sprite for its author. Sizes are those of the widget that is painted. */
#pragma once

#include "maze/sprite.h"

#include <cairo.h>

/* The scale at which the sheet fits, unless its frames would be too small to tell apart. */
double pm_sheet_scale(const PmSprite *sprite, int width, int height);
/* The sheet with its frames outlined and those of `animation` lit. */
void pm_sheet_paint(cairo_t *cr, const PmSprite *sprite, const PmAnimation *animation,
                    double scale);

/* A chequered ground, on which pale and dark figures both show. */
void pm_sheet_paint_ground(cairo_t *cr, double width, double height);
