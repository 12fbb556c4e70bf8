/* Finds the best route from a place, off the main thread. */
#pragma once

#include "maze/maze.h"
#include "session/jobs.h"

typedef struct {
    PmMaze *maze; /* a copy */
    PmVec from;
    GArray *route; /* the result: NULL when there is no way */
} PmRouteJob;

PmRouteJob *pm_route_job_new(const PmMaze *maze, PmVec from);

/* The `work` and `free_data` of a PmJobKind. */
gboolean pm_route_job_work(void *data, PmProgress *progress, GError **error);
void pm_route_job_free(void *data);
