/* The shape of a generated maze, and where the ways in and out of it are. */
#pragma once

#include "maze/generate/passages.h"

#define PM_GENERATED_TOKEN_RADIUS 15.0
#define PM_GENERATED_WALL_WIDTH 6.0

/* To hundredths. Whatever decides or ends up in a maze goes through this, as the last bit of a sine
 * differs between machines. */
static inline PmVec pm_round_off(PmVec point)
{
    return pm_vec(round(point.x * 100) / 100, round(point.y * 100) / 100);
}

/* Fits the mask over the grid, and leaves out all but the largest connected part of the cells under
 * its dark. Returns how many stay: 0 when cancelled, too. */
guint pm_outline_apply_mask(PmPassages *passages, const PmMask *mask, PmProgress *progress);

typedef struct {
    guint cell, side;
    gboolean opens; /* FALSE where a gap would let the token roam outside the shape */
} PmDoor;

PmDoor pm_outline_entrance(const PmPassages *passages);
PmDoor pm_outline_exit(const PmPassages *passages);

/* The cell that is nearest to the middle of the grid, but not the start if there is another. */
guint pm_outline_middle(const PmPassages *passages);
