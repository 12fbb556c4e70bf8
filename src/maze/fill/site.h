/* Where a filling is being built: a copy of the maze that takes its walls, and the rules for them.
 */
#pragma once

#include "maze/fill/lattice.h"
#include "maze/fill/room.h"

typedef struct {
    PmMaze *maze;
    const PmRoom *room;
    PmLattice *lattice;
    double scale;     /* by which the copy's token and walls have shrunk to suit the corridors */
    double narrowest; /* no new gap is narrower */
    GArray *way;      /* guint: the solution's cells. Two that are no neighbours have a tunnel. */
    PmMaze *reserved; /* its walls are the lines and points that the token must stay free to pass */
} PmSite;

/* Borrows the room. */
PmSite *pm_site_new(const PmMaze *maze, const PmRoom *room, PmFillStyle style, GError **error);
void pm_site_free(PmSite *site);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmSite, pm_site_free)

/* Keeps walls off the start, the goals, the things and the way. */
void pm_site_reserve(PmSite *site);

/* Whether the token can stand in the middle of a cell, which may be PM_NO_CELL. */
gboolean pm_site_has_cell(const PmSite *site, guint cell);
/* Whether it can walk from there into a neighbour's. */
gboolean pm_site_cells_connect(const PmSite *site, guint cell, guint other);

/* Whether a piece of a wall that joins two others, at its `ends`, keeps clear of all else. */
gboolean pm_site_can_join(const PmSite *site, PmSegment piece, PmSegment ends);

/* Adds a wall along the points, which start on a wall or an edge, unless it would cut anything off
 * or leave a sliver. Returns whether it did. */
gboolean pm_site_grow(PmSite *site, const PmVec *points, guint count);
