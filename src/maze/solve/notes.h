/* What a puzzle's maker should know even if it can be won. */
#pragma once

#include "maze/solve/reach.h"
#include "maze/verdict.h"

/* Adds a place on either side of each door. Returns, for each body, the first of its two or
 * PM_NO_PLACE. */
guint *pm_notes_add_probes(PmPuzzle *puzzle);

/* Fills in the verdict's `unreachable` and `notes`. Its way must be known. */
void pm_notes_take(PmVerdict *verdict, PmRegions *regions, const PmReach *reach,
                   const guint *probes, PmProgress *progress);
