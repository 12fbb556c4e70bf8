/* Arranges the formulas of a step in lines, sharing a line where there is room. */
#pragma once

#include "lab/working.h"
#include "render/palette.h"

/* Paints below and to the right of `corner`, and returns the height. With `cr` NULL it only
 * measures. */
double pm_paint_formulas(cairo_t *cr, const PmStep *step, PmVec corner, double width, double em,
                         const PmPalette *palette);
