/* Which of a puzzle's places the token can walk between, for any state of the doors and gates.
 *
 * Two places are in one region unless a loop of linked obstacles goes round just one of them. The
 * walls' loops are found once. Each state then adds only the few links of the bodies. */
#pragma once

#include "maze/solve/pinches.h"

/* One for each place. A region's places form a list, which starts with the one that names it. */
typedef struct {
    guint region; /* PM_NO_PLACE where the token doesn't fit */
    guint next;   /* PM_NO_PLACE after the last */
} PmMember;

typedef struct PmRegions PmRegions;

/* For a token that the first `count` pinches stop. Borrows their puzzle. */
PmRegions *pm_regions_new(const PmPinches *pinches, guint count);
void pm_regions_free(PmRegions *regions);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmRegions, pm_regions_free)

const PmPuzzle *pm_regions_get_puzzle(const PmRegions *regions);

/* Valid until the next pm_regions_lift(). */
const PmMember *pm_regions_get(PmRegions *regions, PmLocks locks);

/* Takes a body out of the puzzle, or puts it back. */
void pm_regions_lift(PmRegions *regions, guint body, gboolean lifted);
