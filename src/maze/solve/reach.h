/* Where the token can get to in a puzzle. Every move can be taken back and keys only add, so it is
 * enough to search the states of the gates anew each time that keys are found. */
#pragma once

#include "base/progress.h"
#include "maze/solve/regions.h"

typedef struct {
    guint64 *flips; /* for each place, a bit for each state of the gates in which it is reached */
    PmHues keys;    /* all that can be had */
} PmReach;

/* From the outset, with the gates as a run begins, leaving the keys of `withheld` where they lie.
 * When cancelled, it has only a part. */
PmReach pm_reach_search(PmRegions *regions, PmHues withheld, PmProgress *progress);
void pm_reach_clear(PmReach *reach);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmReach, pm_reach_clear)

static inline gboolean pm_reach_has(const PmReach *reach, guint place)
{
    return reach->flips[place] != 0;
}

/* `places` holds guint. */
gboolean pm_reach_has_any(const PmReach *reach, const GArray *places);
