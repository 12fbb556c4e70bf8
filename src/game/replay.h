/* The inputs of a run, tick by tick. Fed to a started game of the same maze and seed, they give the
 * same run to the bit. The text form is described in docs/racing.md. */
#pragma once

#include "game/game.h"

typedef struct {
    PmInput input;
    guint ticks; /* for which it stays the same; at least 1 */
} PmSpan;

typedef struct {
    guint64 seed;
    GArray *spans; /* of PmSpan */
} PmReplay;

PmReplay *pm_replay_new(guint64 seed);
void pm_replay_free(PmReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmReplay, pm_replay_free)

void pm_replay_add(PmReplay *replay, PmInput input);

char *pm_replay_print(const PmReplay *replay);
PmReplay *pm_replay_parse(const char *text, GError **error);

/* A game that plays a replay. */
typedef struct {
    PmGame *game;
    PmReplay *replay;
    guint span, used; /* where the next input comes from */
} PmGhost;

/* Borrows the maze and takes over the replay. */
PmGhost *pm_ghost_new(const PmMaze *maze, PmReplay *replay);
void pm_ghost_free(PmGhost *ghost);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmGhost, pm_ghost_free)

gboolean pm_ghost_is_done(const PmGhost *ghost);
/* Plays on until its clock shows `ticks`, or it is done. */
void pm_ghost_play_to(PmGhost *ghost, guint ticks);
