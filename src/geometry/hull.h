/* The convex hull of points, and what lies within it. */
#pragma once

#include "geometry/shapes.h"

/* The corners (PmVec), clockwise, with the first one again at the end. Sorts `points`. */
GArray *pm_hull_of(GArray *points);

/* How far a place lies within the nearest side; negative outside. */
double pm_hull_depth(const GArray *hull, PmVec place);

double pm_hull_area(const GArray *hull);

/* Where a row enters and leaves the hull. FALSE if it passes by. */
gboolean pm_hull_span(const GArray *hull, double y, double *from, double *to);
