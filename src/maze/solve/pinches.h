/* All that a growing token would get stuck at in a puzzle, narrowest first: the gaps between
 * obstacles, and the room at each place. A token of some width is stopped by the first so many.
 * Gaps that can't part any two places, whatever the doors do, are left out. */
#pragma once

#include "base/progress.h"
#include "maze/solve/clusters.h"
#include "maze/solve/puzzle.h"

typedef struct {
    /* Between two of the puzzle's obstacles, of which a body comes second. Or else `first` is a
     * place, `second` the obstacle beside it, and the width that of the token that fits there. */
    PmLink link;
    gboolean at_place;
    guint64 crossed; /* pm_pinch_crossings() for the rays of all places */
} PmPinch;

typedef struct {
    const PmPuzzle *puzzle;
    GArray *all; /* PmPinch */
    double done; /* it has those that are narrower than this */
    PmRays *rays;
    PmClusters *clusters;
} PmPinches;

/* Borrows the puzzle, which must not change any more. There are none at first. */
PmPinches *pm_pinches_new(const PmPuzzle *puzzle);
void pm_pinches_free(PmPinches *pinches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPinches, pm_pinches_free)

/* Adds those that are narrower than `width`. FALSE when cancelled. */
gboolean pm_pinches_widen(PmPinches *pinches, double width, PmProgress *progress);

/* How many are too narrow for the maze's token. */
guint pm_pinches_count_too_narrow(const PmPinches *pinches);

static inline const PmPinch *pm_pinch_at(const PmPinches *pinches, guint number)
{
    return &g_array_index(pinches->all, PmPinch, number);
}

/* The rays that are crossed from the first obstacle's first end, over the gap, to the second's. */
guint64 pm_pinch_crossings(const PmPuzzle *puzzle, const PmRays *rays, const PmLink *link);
