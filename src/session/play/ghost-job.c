#include "session/play/ghost-job.h"

#include "game/fingerprint.h"
#include "store/records.h"

PmGhostJob *pm_ghost_job_new(const char *folder, const PmMaze *maze)
{
    PmGhostJob *job = g_new(PmGhostJob, 1);
    *job = (PmGhostJob){g_strdup(folder), pm_maze_copy(maze)};
    return job;
}

gboolean pm_ghost_job_work(void *data, PmProgress *progress, GError **error)
{
    PmGhostJob *job = data;
    g_autofree char *fingerprint = pm_maze_fingerprint(job->maze);
    job->replay = pm_records_best_replay(job->folder, fingerprint);
    return TRUE;
}

void pm_ghost_job_free(void *data)
{
    PmGhostJob *job = data;
    g_free(job->folder);
    pm_maze_free(job->maze);
    g_clear_pointer(&job->replay, pm_replay_free);
    g_free(job);
}
