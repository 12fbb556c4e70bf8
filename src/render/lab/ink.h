/* What the stage, the plot and the formulas are all drawn with. */
#pragma once

#include "lab/figure.h"
#include "render/palette.h"

PmColour pm_ink_colour(PmInk ink, const PmPalette *palette);
/* In the present colour; `dash` is as for pm_stroke(). */
void pm_paint_arrow(cairo_t *cr, PmSegment arrow, double width, double dash);
