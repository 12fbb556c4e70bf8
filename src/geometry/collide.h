/* Whether two convex shapes are apart, touching or overlapping, and when moving ones first meet. */
#pragma once

#include "geometry/convex.h"
#include "geometry/sweep.h"

typedef enum { PM_APART, PM_TOUCHING, PM_OVERLAPPING } PmContactState;

typedef struct {
    PmContactState state;
    double distance; /* the gap, or minus the shortest push that parts them; 0 when touching */
    PmVec normal;    /* of length 1: the way in which the first shape gets clear soonest */
    /* The nearest points of the shapes without their radii. Set only when those don't meet. */
    gboolean has_nearest;
    PmVec on_first, on_second;
} PmContact;

/* The one rule for all three answers: a distance within PM_TOUCH of 0 is touching. */
PmContactState pm_contact_state(double distance);

/* Two circles, by the square of the distance between their centres against that of `reach`, the
 * sum of their radii. No square root is needed. */
PmContactState pm_reach_state(double distance_sq, double reach);

PmContact pm_collide(const PmShape *first, const PmShape *second);

/* The directions (of length 1, no two parallel) that could part the shapes' corners: one square to
 * each edge, the first shape's first. Returns how many there are. */
enum { PM_MAX_AXES = 2 * PM_MAX_CORNERS };
int pm_separating_axes(const PmShape *first, const PmShape *second, PmVec axes[PM_MAX_AXES]);

/* The first contact while the first shape moves: at time 0 if they aren't apart to begin with. */
PmImpact pm_collide_moving(const PmShape *first, const PmShape *second, PmVec move);
