/* The order of keys, switches and pads that looks shortest, by what is known of the legs. */
#pragma once

#include "maze/solve/legs.h"
#include "maze/solve/regions.h"

typedef struct {
    PmRegions *regions;
    PmLegs *legs;
    const gboolean *is_target; /* for each place */
    /* How many more legs it may weigh. Without any, it takes each key that it comes to. */
    gint64 patience;
    PmProgress *progress;
} PmPlanning;

/* The legs (PmLeg) from a place to a target. The thing at the end of each but the last is used.
 * NULL if there is no way, or when cancelled. */
GArray *pm_plan_search(PmPlanning *planning, guint from, PmLocks locks);
