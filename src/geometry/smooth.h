/* Turns the shaky, uneven trail of a hand into the curve that was meant. */
#pragma once

#include "geometry/shapes.h"

/* From points (PmVec) that are good to about a `pixel`, makes points about a pixel apart. The ends
 * and sharp corners stay, and a stretch that is nearly straight becomes straight. A trail that ends
 * where it began is smooth there too. Free the array. */
GArray *pm_smooth(const GArray *trail, double pixel);
