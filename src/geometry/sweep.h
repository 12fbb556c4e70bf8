/* A moving circle against a wall. Growing the wall by the circle's radius leaves a moving point
 * against a capsule, so these take one `reach`: the radius plus half the wall's width. */
#pragma once

#include "geometry/shapes.h"

typedef struct {
    gboolean hit;
    double time;  /* the share of the move that is free, in 0…1 */
    PmVec normal; /* of length 1, from the wall to the circle at the contact */
} PmImpact;

#define PM_NO_IMPACT ((PmImpact){FALSE, 1, {0, 0}})

/* When the circle first touches the wall, even if it only grazes it or touches it already. */
PmImpact pm_first_contact(PmVec centre, PmVec move, double reach, PmSegment wall);

/* The first contact, if the move would go on to overlap the wall. Grazing is no hit, which is why
 * a sliding token doesn't catch on a seam, and neither is leaving a wall that it overlaps. */
PmImpact pm_sweep_circle(PmVec centre, PmVec move, double reach, PmSegment wall);

/* What is left of a move when its part along the normal is taken away. */
PmVec pm_slide(PmVec move, PmVec normal);
