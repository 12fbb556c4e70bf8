#include "session/play/route-job.h"

PmRouteJob *pm_route_job_new(const PmMaze *maze, PmStanding from)
{
    PmRouteJob *job = g_new(PmRouteJob, 1);
    *job = (PmRouteJob){pm_maze_copy(maze), from};
    return job;
}

gboolean pm_route_job_work(void *data, PmProgress *progress, GError **error)
{
    PmRouteJob *job = data;
    job->solution = pm_solution_find(job->maze, &job->from, PM_AIM_GOAL, progress);
    return pm_progress_check(progress, error);
}

void pm_route_job_free(void *data)
{
    PmRouteJob *job = data;
    pm_maze_free(job->maze);
    g_clear_pointer(&job->solution, pm_solution_unref);
    g_free(job);
}
