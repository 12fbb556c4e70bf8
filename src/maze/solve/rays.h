/* A ray from each of some points straight up. A loop crosses a ray an odd number of times just if
 * it goes round that ray's point. */
#pragma once

#include "geometry/shapes.h"

enum { PM_RAYS_A_WORD = 64 };

typedef struct PmRays PmRays;

/* Up to PM_RAYS_A_WORD points are marked with a bit each. More get random words, from which one
 * can tell only whether two sets of them are the same. */
PmRays *pm_rays_new(const PmVec *points, guint count);
void pm_rays_free(PmRays *rays);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmRays, pm_rays_free)

/* The exclusive or of the marks of the rays that the segment crosses. */
guint64 pm_rays_crossed(const PmRays *rays, PmVec from, PmVec to);
