/* A timed run: a game, the replay being made of it, its breadcrumbs and the ghost that it races. */
#pragma once

#include "game/replay.h"

typedef struct {
    PmGame *game;
    PmReplay *replay;
    GArray *trail;  /* of PmVec */
    PmGhost *ghost; /* owned; may be NULL, and may be set at any time */
    gboolean assisted;
} PmRun;

/* The maze is borrowed, and must not change while the run lasts. */
PmRun *pm_run_new(const PmMaze *maze, guint64 seed);
void pm_run_free(PmRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmRun, pm_run_free)

void pm_run_tick(PmRun *run, PmInput input);

/* Started, and not yet won. */
gboolean pm_run_is_on(const PmRun *run);

/* HH:MM:SS, and the same with hundredths. Free them. */
char *pm_clock_text(guint ticks);
char *pm_time_text(guint ticks);
