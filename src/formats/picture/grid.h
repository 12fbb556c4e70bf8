/* A square grid in a picture, the two ways to find one, and its ends. */
#pragma once

#include "formats/picture/drawing.h"
#include "formats/picture/ends.h"
#include "formats/scan.h"
#include "geometry/warp.h"
#include "maze/blocks.h"

typedef struct {
    PmBlocks *blocks; /* NULL if the picture is no grid */
    PmWarp warp;      /* from columns and rows of blocks to pixels */
    gboolean cells;   /* thin walls and wide cells take turns; else all blocks are alike */
} PmSeenGrid;

/* An upright grid that accounts for every pixel, at whatever scale. */
PmSeenGrid pm_grid_find_exact(const PmScan *scan, int threshold);
/* A grid of cells that may be blurred, turned or seen at a slant. */
PmSeenGrid pm_grid_find_lattice(const PmDrawing *drawing);

double pm_grid_corridor(const PmSeenGrid *grid);
/* The share of its border that is wall. */
double pm_grid_walled(const PmSeenGrid *grid);
/* PmOpening; none where there is no border to speak of. */
GArray *pm_grid_openings(const PmSeenGrid *grid);
gboolean pm_grid_contains(const PmSeenGrid *grid, PmVec pixel);
/* The floor that a place in the picture stands for. */
PmBlock pm_grid_block_at(const PmSeenGrid *grid, PmVec pixel);
