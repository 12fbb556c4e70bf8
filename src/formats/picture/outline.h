/* Finds the openings in the outline of a traced maze and shuts them, so that nobody walks round the
 * outside. */
#pragma once

#include "formats/picture/ends.h"
#include "maze/maze.h"

typedef struct {
    GArray *openings; /* PmOpening, from the top down */
    PmBitmap outside; /* 1 or 0 */
    PmVec middle;     /* of what is not outside */
} PmOutline;

/* The floor that `walls` must have round them. */
double pm_outline_margin(double corridor);

/* `maze` holds the traced `walls`, and gets one more across each opening. A piece of floor with one
 * of the `marks` (PmMark) on it belongs to the maze, however small it is. */
PmOutline pm_outline_close(PmMaze *maze, const PmBitmap *walls, double corridor,
                           const GArray *marks);
void pm_outline_clear(PmOutline *outline);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmOutline, pm_outline_clear)
