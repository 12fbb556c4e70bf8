/* Flood fill on rows of bytes: a picture's pixels, or a map's cells. */
#pragma once

#include "geometry/shapes.h"

/* Sets the four-connected patch of equal pixels at `first` to `to`, and returns its size. `middle`,
 * unless NULL, gets its centre of mass. */
gsize pm_flood(guint8 *pixels, guint width, guint height, gsize first, guint8 to, PmVec *middle);
