/* The shape of the floor: where the token can get to, were every door open. What walls seal off,
 * round a heart or in the hole of a letter, is painted as outside. This is only looks, and errs
 * towards floor. */
#pragma once

#include "maze/maze.h"

#include <cairo.h>

typedef struct {
    GPtrArray *loops; /* of GArray of PmVec, closed, with the floor on their right hand */
    double error;     /* how far they may lie from the middle of a wall, or from the edge */
} PmFloorPlan;

/* NULL when the floor is the whole rectangle, and for scenery or a very large maze. With `to_rim`,
 * what touches the maze's edge counts as floor, so that only holes are left out. */
PmFloorPlan *pm_floor_plan_new(const PmMaze *maze, gboolean to_rim);
void pm_floor_plan_free(PmFloorPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmFloorPlan, pm_floor_plan_free)

/* Adds the floor to the path, in world coordinates. `plan` may be NULL. */
void pm_path_floor(cairo_t *cr, const PmMaze *maze, const PmFloorPlan *plan);
