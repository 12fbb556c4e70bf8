/* A perspective map of the plane: how a flat page lies in a photo. Straight lines stay straight. */
#pragma once

#include "geometry/shapes.h"

typedef struct {
    double m[3][3];
} PmWarp;

/* Clockwise from the top left. */
typedef struct {
    PmVec corners[4];
} PmQuad;

PmQuad pm_quad_of_box(PmBox box);
/* Convex, clockwise and with some area, as a warp needs it. */
gboolean pm_quad_is_proper(const PmQuad *quad);

/* Scales, and then shifts. */
PmWarp pm_warp_plain(PmVec scale, PmVec shift);
/* Takes the corners of a box to those of a proper quad. */
PmWarp pm_warp_onto(PmBox box, const PmQuad *quad);
PmWarp pm_warp_inverse(const PmWarp *warp);
PmWarp pm_warp_then(const PmWarp *first, const PmWarp *second);

static inline PmVec pm_warp_apply(const PmWarp *warp, PmVec p)
{
    const double(*m)[3] = warp->m;
    double depth = m[2][0] * p.x + m[2][1] * p.y + m[2][2];
    return pm_vec((m[0][0] * p.x + m[0][1] * p.y + m[0][2]) / depth,
                  (m[1][0] * p.x + m[1][1] * p.y + m[1][2]) / depth);
}

PmQuad pm_warp_quad(const PmWarp *warp, const PmQuad *quad);
