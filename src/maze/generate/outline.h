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

/* The way from the middle of the grid to a cell's centre. */
PmVec pm_outline_from_middle(const PmLayout *layout, guint cell);

typedef struct {
    guint cell, side;
    gboolean opens; /* FALSE where a gap would let the token roam outside the shape */
} PmDoor;

PmDoor pm_outline_entrance(const PmPassages *passages);
PmDoor pm_outline_exit(const PmPassages *passages);

/* The cell that is nearest to the middle of the grid, but not the start if there is another. */
guint pm_outline_middle(const PmPassages *passages);
/* The same for a spot, and any cell to keep off, or PM_NO_CELL. */
guint pm_outline_cell_near(const PmPassages *passages, const PmRecipe *recipe, PmCellSpot spot,
                           guint except);
