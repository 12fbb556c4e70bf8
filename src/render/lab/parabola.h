/* The small plot of the squared distance against t. */
#pragma once

#include "lab/working.h"
#include "render/palette.h"

/* Fills `frame`. */
void pm_paint_parabola(cairo_t *cr, const PmParabola *parabola, PmBox frame, double em,
                       const PmPalette *palette);
