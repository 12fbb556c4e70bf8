#include "session/play/route-job.h"

#include "maze/route.h"

PmRouteJob *pm_route_job_new(const PmMaze *maze, PmVec from)
{
    PmRouteJob *job = g_new(PmRouteJob, 1);
    *job = (PmRouteJob){pm_maze_copy(maze), from};
    return job;
}

gboolean pm_route_job_work(void *data, PmProgress *progress, GError **error)
{
    PmRouteJob *job = data;
    job->route = pm_route_find(job->maze, job->from, progress);
    return pm_progress_check(progress, error);
}

void pm_route_job_free(void *data)
{
    PmRouteJob *job = data;
    pm_maze_free(job->maze);
    g_clear_pointer(&job->route, g_array_unref);
    g_free(job);
}
