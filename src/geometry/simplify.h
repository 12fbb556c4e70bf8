/* Turns a freehand stroke into few segments (the Douglas–Peucker method). */
#pragma once

#include "geometry/shapes.h"

/* Drops points from an array of PmVec, in place. The ends stay, and no dropped point is farther
 * than `tolerance` from what is left. */
void pm_simplify(GArray *points, double tolerance);
