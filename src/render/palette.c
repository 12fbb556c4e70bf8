#include "render/palette.h"

#include <math.h>

PmColour pm_colour_mix(PmColour from, PmColour to, double share)
{
    PmColour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        double a = from >> shift & 0xff, b = to >> shift & 0xff;
        mixed |= (PmColour)lround(a + (b - a) * CLAMP(share, 0, 1)) << shift;
    }
    return mixed;
}

void pm_set_colour(cairo_t *cr, PmColour colour, double opacity)
{
    cairo_set_source_rgba(cr, (colour >> 16 & 0xff) / 255.0, (colour >> 8 & 0xff) / 255.0,
                          (colour & 0xff) / 255.0, opacity);
}
