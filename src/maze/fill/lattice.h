/* The lines on which walls may grow: a grid's sides, stretched a little to fit a box. */
#pragma once

#include "maze/layout.h"

enum { PM_MOST_LATTICE_CELLS = 20000 };

/* A side between two cells, or between one and the outside. */
typedef struct {
    guint corners[2];
    guint cells[2];
    guint count;
    PmVec points[PM_MOST_SIDE_POINTS]; /* from the first corner to the second */
} PmLatticeSide;

typedef struct {
    PmLayout layout;
    PmVec origin, stretch; /* from the layout to the maze */
    GArray *corners;       /* PmVec */
    GArray *sides;         /* PmLatticeSide */
} PmLattice;

/* `pitch` is what a square's side would be. Fails if that makes too many cells. */
PmLattice *pm_lattice_new(PmGridKind grid, PmBox box, double pitch, GError **error);
void pm_lattice_free(PmLattice *lattice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmLattice, pm_lattice_free)

PmVec pm_lattice_centre(const PmLattice *lattice, guint cell);
/* PM_NO_CELL outside. */
guint pm_lattice_cell_at(const PmLattice *lattice, PmVec place);
/* The middle of the side between two cells. FALSE if they are no neighbours. */
gboolean pm_lattice_doorway(const PmLattice *lattice, guint cell, guint other, PmVec *middle);

static inline const PmLatticeSide *pm_lattice_side(const PmLattice *lattice, guint number)
{
    return &g_array_index(lattice->sides, PmLatticeSide, number);
}
