/* The walks between a puzzle's places. Each is searched for only when asked, and then kept. */
#pragma once

#include "base/progress.h"
#include "maze/solve/puzzle.h"

typedef struct {
    guint from;
    guint to; /* or PM_NO_PLACE for the nearest target */
    PmLocks locks;
} PmLeg;

typedef struct PmLegs PmLegs;

/* Borrows the puzzle. */
PmLegs *pm_legs_new(const PmPuzzle *puzzle);
void pm_legs_free(PmLegs *legs);

/* `places` holds guint. */
void pm_legs_set_targets(PmLegs *legs, const GArray *places);

/* As much of its length as is known without a search, and no less than `least`. */
double pm_legs_estimate(const PmLegs *legs, PmLeg leg, double least);
/* Its corners (PmVec), or NULL if there is no way. They run backwards if `to` is below `from`. */
const GArray *pm_legs_find(PmLegs *legs, PmLeg leg, PmProgress *progress);
/* Of one that was found: how much longer it is for keeping away from lava and posts. */
double pm_legs_detour(const PmLegs *legs, PmLeg leg);

guint pm_legs_count_searches(const PmLegs *legs);
