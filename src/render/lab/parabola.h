/* The small plot of the squared distance against t. */
#pragma once

#include "lab/working.h"
#include "render/palette.h"

/* Fills `frame`. While `hidden`, the points and the line that give results away are left out. */
void pm_paint_parabola(cairo_t *cr, const PmParabola *parabola, gboolean hidden, PmBox frame,
                       double em, const PmPalette *palette);
