/* Finds the walls near a place without looking at the rest.
 *
 * The plane is cut into square cells, and each wall is listed in the cells that its centre line
 * passes. The table of cells wraps around, so walls that lie far apart cost no memory between
 * them. The index holds only numbers of walls: callers pass the array that those count in.
 * Queries change nothing and may run on several threads at once. */
#pragma once

#include "geometry/sweep.h"

typedef struct PmWallIndex PmWallIndex;

typedef struct {
    PmImpact impact;
    guint wall;  /* which wall was hit */
    guint tests; /* how many walls were looked at */
} PmWallHit;

/* Cells are at least `least_cell` wide, and wider where the walls are long. */
PmWallIndex *pm_wall_index_new(const PmSegment *walls, guint count, double least_cell);
void pm_wall_index_free(PmWallIndex *index);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmWallIndex, pm_wall_index_free)

/* Cell (i, j) starts at (i, j) times this. */
double pm_wall_index_get_cell_size(const PmWallIndex *index);

/* The cells that a query of the box looks in. */
PmBox pm_wall_index_get_cells(const PmWallIndex *index, PmBox box);

/* Returns FALSE, and adds nothing, when the index is outgrown and should be built anew. */
gboolean pm_wall_index_add(PmWallIndex *index, guint number, PmSegment wall);
void pm_wall_index_remove(PmWallIndex *index, guint number, PmSegment wall);

/* Fills `found` (of guint) with the walls whose centre lines meet the box: each once, rising. */
void pm_wall_index_query(const PmWallIndex *index, const PmSegment *walls, PmBox box,
                         GArray *found);

/* Calls `func` for each of those walls and some more, in no order and maybe several times. */
typedef void (*PmWallFunc)(guint number, void *data);
void pm_wall_index_visit(const PmWallIndex *index, PmBox box, PmWallFunc func, void *data);

/* Calls `func` for each cell that lists from 2 to `most` walls, which is at most 16. */
typedef void (*PmCellFunc)(const guint *numbers, guint count, void *data);
void pm_wall_index_visit_cells(const PmWallIndex *index, guint most, PmCellFunc func, void *data);

/* The earliest pm_sweep_circle() among all walls; of two at once, the lower number. */
PmWallHit pm_wall_index_sweep(const PmWallIndex *index, const PmSegment *walls, PmVec centre,
                              PmVec move, double reach);
