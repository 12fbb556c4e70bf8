/* The sky and the floor of a first-person view. */
#pragma once

#include "render/first-person/eye.h"
#include "render/painting.h"

/* Keeps a picture from above of the floor round the eye. */
typedef struct PmGround PmGround;

PmGround *pm_ground_new(const PmMaze *maze);
void pm_ground_free(PmGround *ground);

/* The colour at the horizon. */
PmColour pm_sky_haze(const PmPalette *palette);

/* Paints the frame, but for the floor above row `tops[x]` of each column, which a wall will hide.
 * Returns FALSE if a part was rough. */
gboolean pm_ground_paint(PmGround *ground, cairo_surface_t *frame, const PmEye *eye,
                         const PmPainting *painting, const int *tops);
