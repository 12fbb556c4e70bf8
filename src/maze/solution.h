/* A way to win that the token can really take, through keys, switches and pads in their order.
 * docs/solving.md explains the method. */
#pragma once

#include "base/progress.h"
#include "maze/maze.h"

typedef enum {
    PM_ACT_TAKE, /* by getting there */
    PM_ACT_USE,  /* with the action key */
    PM_ACT_JUMP, /* likewise, and the next corner is where the token comes out */
} PmAct;

typedef struct {
    guint thing;
    guint corner; /* in `points` */
    PmAct act;
} PmStop;

/* Counted and never changed, so threads may share it. */
typedef struct {
    GArray *points;       /* PmVec: at least two corners, from the outset to a goal */
    GArray *stops;        /* PmStop, in turn */
    double length;        /* without the jumps */
    gboolean is_estimate; /* the shortest way may be more than 1% shorter */
} PmSolution;

/* A state of play. */
typedef struct {
    PmVec position;
    PmHues keys;  /* held */
    PmHues flips; /* the gates that are not as they began */
} PmStanding;

typedef enum {
    PM_AIM_GOAL,
    PM_AIM_ALL_PRIZES, /* first all that can be had without touching a goal, the nearest next */
} PmAim;

/* `from` may be NULL for the start. NULL when there is no way, or when cancelled. Slow in a large
 * maze. */
PmSolution *pm_solution_find(const PmMaze *maze, const PmStanding *from, PmAim aim,
                             PmProgress *progress);

/* A way from `now` back onto `earlier`, which was found from `then`, and on along that. It is quick
 * in any maze for someone who has not strayed far. NULL also where the keys and gates are as they
 * never were on the earlier way. */
PmSolution *pm_solution_resume(const PmMaze *maze, const PmSolution *earlier, PmStanding then,
                               PmStanding now, PmProgress *progress);

/* Takes over a route (PmVec) that has no stops. NULL gives NULL. */
PmSolution *pm_solution_from_route(GArray *route);

PmSolution *pm_solution_ref(PmSolution *solution);
void pm_solution_unref(PmSolution *solution);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmSolution, pm_solution_unref)

/* Whether the leg from that corner to the next is a jump. */
gboolean pm_solution_jumps_at(const PmSolution *solution, guint corner);

/* A translated line for the window. */
char *pm_describe_best_route(double length, gboolean is_estimate);
