/* Paints the steps of a working. `em` is the height of type, in the context's units. Each function
 * paints with its top left at 0,0 and returns the height that it takes; with `cr` NULL it only
 * measures. */
#pragma once

#include "lab/working.h"
#include "render/palette.h"

/* Its number and title, formulas, note, and the plot if it has one. No background. */
double pm_paint_step(cairo_t *cr, const PmWorking *working, int number, double width, double em,
                     const PmPalette *palette);
