/* The picture of a kind of thing for a button, painted by the kind itself. */
#pragma once

#include "maze/maze.h"
#include "render/palette.h"

/* Fills the square from 0,0 to size,size. */
void pm_paint_sample(cairo_t *cr, const PmKind *kind, PmHue hue, double size,
                     const PmPalette *palette);
