/* A run as a pupil hands it in: a small .mazeresult file, described in docs/class-race.md. */
#pragma once

#include "base/progress.h"
#include "game/replay.h"

/* No text is NULL. */
typedef struct {
    char *player;
    char *title, *maze, *code; /* the maze's name, its fingerprint, and its code or "" */
    guint ticks;
    gboolean assisted;
    char *replay; /* as text */
} PmSlip;

void pm_slip_free(PmSlip *slip);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmSlip, pm_slip_free)

GBytes *pm_slip_print(const PmSlip *slip);
/* The name comes back as one line. Errors name the line and the key. */
PmSlip *pm_slip_parse(GBytes *bytes, GError **error);

/* Plays the replay in its maze, and fails unless that wins in the very time that is claimed. */
gboolean pm_slip_check(const PmSlip *slip, const PmMaze *maze, PmProgress *progress,
                       GError **error);
