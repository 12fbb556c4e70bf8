/* Finds the best stored run of a maze, off the main thread. */
#pragma once

#include "base/progress.h"
#include "game/replay.h"

typedef struct {
    char *folder;
    PmMaze *maze;     /* a copy */
    PmReplay *replay; /* the result: NULL when there is no record */
} PmGhostJob;

PmGhostJob *pm_ghost_job_new(const char *folder, const PmMaze *maze);

/* The `work` and `free_data` of a PmJobKind. */
gboolean pm_ghost_job_work(void *data, PmProgress *progress, GError **error);
void pm_ghost_job_free(void *data);
