/* What stands in a first-person view besides the walls: doors and gates as upright panels, and
 * goals and the other things as pictures that face the eye. */
#pragma once

#include "render/first-person/eye.h"
#include "render/painting.h"

/* `depths` has the depth of the wall in each column, which hides what is farther. */
void pm_paint_sights(cairo_surface_t *frame, const PmEye *eye, const PmPainting *painting,
                     const double *depths);
