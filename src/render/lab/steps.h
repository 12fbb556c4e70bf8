/* Paints the steps of a working. */
#pragma once

#include "lab/working.h"
#include "render/palette.h"

/* Its number and title, formulas, note, and the plot if it has one, from 0,0 and without a
 * background. `em` is the height of type. Returns the height that the step takes; with `cr` NULL it
 * only measures. */
double pm_paint_step(cairo_t *cr, const PmWorking *working, int number, double width, double em,
                     const PmPalette *palette);
