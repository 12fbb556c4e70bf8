/* What a contact does to velocities. Restitution is the share of the closing speed with which the
 * shapes part again: 1 for a perfect bounce, and 0 for none. */
#pragma once

#include "geometry/collide.h"

/* Off a fixed surface, whose normal (of length 1) points at the mover. A velocity that doesn't lead
 * into the surface stays as it is. */
PmVec pm_bounce(PmVec velocity, PmVec normal, double restitution);

/* Between two free bodies: the impulse that the first gets along the normal, and the second against
 * it. `relative` is the first's velocity less the second's. */
double pm_bounce_impulse(PmVec relative, PmVec normal, double first_mass, double second_mass,
                         double restitution);

typedef struct {
    PmImpact impact; /* its normal is that of the surface which is met */
    PmVec velocity;  /* the whole move, as it is after the contact */
} PmRebound;

/* The first shape moves, and the second is fixed. */
PmRebound pm_collide_bouncing(const PmShape *first, const PmShape *second, PmVec move,
                              double restitution);
