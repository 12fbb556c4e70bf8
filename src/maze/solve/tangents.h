/* The straight stretches on which a shortest route can leave a bend. */
#pragma once

#include "maze/solve/bends.h"

typedef struct {
    PmBend to;
    PmVec direction;
    double length;
} PmTangent;

/* Keeps its memory from one bend to the next. Borrows the terrain. */
typedef struct PmLookout PmLookout;

PmLookout *pm_lookout_new(const PmTerrain *terrain);
void pm_lookout_free(PmLookout *lookout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmLookout, pm_lookout_free)

/* The tangents that leave the bend from `direction` until the token has turned by `turn`, without
 * most of those that are blocked, and maybe with some twice. Valid until the next call. */
const PmTangent *pm_lookout_find(PmLookout *lookout, PmBend bend, PmVec direction, double turn,
                                 guint *count);
