/* Finds the best route from a state of play, off the main thread. */
#pragma once

#include "maze/solution.h"

typedef struct {
    PmMaze *maze; /* a copy */
    PmStanding from;
    PmSolution *solution; /* the result: NULL when there is no way */
} PmRouteJob;

PmRouteJob *pm_route_job_new(const PmMaze *maze, PmStanding from);

/* The `work` and `free_data` of a PmJobKind. */
gboolean pm_route_job_work(void *data, PmProgress *progress, GError **error);
void pm_route_job_free(void *data);
