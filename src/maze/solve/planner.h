/* Leads the token through a puzzle, from one target to the next. */
#pragma once

#include "maze/solution.h"
#include "maze/solve/puzzle.h"

typedef struct PmPlanner PmPlanner;

/* Borrows the puzzle, and stands at its outset with the keys and gates of `standing`. NULL when
 * cancelled. */
PmPlanner *pm_planner_new(const PmPuzzle *puzzle, PmStanding standing, PmProgress *progress);
void pm_planner_free(PmPlanner *planner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPlanner, pm_planner_free)

/* Goes to the nearest of the places (guint), strikes it from them, and adds the way to `solution`.
 * FALSE if there is no way to any, or when cancelled. */
gboolean pm_planner_go(PmPlanner *planner, GArray *targets, PmSolution *solution,
                       PmProgress *progress);

PmStanding pm_planner_get_standing(const PmPlanner *planner);
