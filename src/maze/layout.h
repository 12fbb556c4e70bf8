/* The cells that a maze is laid out on, as a graph that is computed and never stored.
 *
 * Cells are numbered from 0: row by row, or ring by ring from the middle. A cell's sides are
 * numbered too, and each runs clockwise round it. */
#pragma once

#include "geometry/shapes.h"

typedef enum {
    PM_GRID_NONE,
    PM_GRID_SQUARE,
    PM_GRID_HEX,      /* flat side up; odd columns hang half a cell lower */
    PM_GRID_TRIANGLE, /* a column holds two triangles in each row, one up and one down */
    PM_GRID_CIRCLE,   /* `columns` rings, of which the first is one round cell; `rows` is 1 */
    PM_GRID_VORONOI,  /* organic cells of four to eight sides, which follow from `seed` */
    PM_GRID_UPSILON,  /* octagons and small squares in turn */
    PM_GRID_CAIRO,    /* a column holds two pentagons in each row */
} PmGridKind;
enum { PM_N_GRID_KINDS = PM_GRID_CAIRO + 1 };

typedef struct {
    PmGridKind kind;
    guint columns, rows;
    double cell;  /* a triangle's side, a hexagon's height, a ring's width, or else a column's */
    PmVec origin; /* the top left of the box around all cells */
    guint32 seed; /* 0 but for PM_GRID_VORONOI */
} PmLayout;

#define PM_NO_CELL G_MAXUINT
enum { PM_MOST_SIDES = 8, PM_MOST_SIDE_POINTS = 9 };
/* The sides of a square cell. */
enum { PM_NORTH, PM_EAST, PM_SOUTH, PM_WEST };

gboolean pm_layout_equal(const PmLayout *a, const PmLayout *b);
guint pm_layout_count(const PmLayout *layout);
PmBox pm_layout_bounds(const PmLayout *layout);

/* Fills in the cell beyond each side, or PM_NO_CELL, and returns the number of sides. */
guint pm_layout_neighbours(const PmLayout *layout, guint cell, guint neighbours[PM_MOST_SIDES]);
/* The number that the cell beyond a side has for that same side. There must be such a cell. */
guint pm_layout_facing(const PmLayout *layout, guint cell, guint side);

PmVec pm_layout_centre(const PmLayout *layout, guint cell);
/* The cell at a point, or PM_NO_CELL. */
guint pm_layout_cell_at(const PmLayout *layout, PmVec point);

/* The corners of a side from end to end: two, or more for a curve. Returns how many. */
guint pm_layout_side(const PmLayout *layout, guint cell, guint side,
                     PmVec points[PM_MOST_SIDE_POINTS]);
PmVec pm_layout_side_middle(const PmLayout *layout, guint cell, guint side);

/* Sides that continue each other in a straight line have the same small number, and any others
 * have different ones or PM_NO_CELL. */
guint pm_layout_side_line(const PmLayout *layout, guint cell, guint side);

/* "square", "hex" and so on, as in files and commands. Parsing ignores case. */
const char *pm_grid_key(PmGridKind kind);
gboolean pm_grid_parse(const char *key, PmGridKind *kind);
/* The translated name. */
const char *pm_grid_label(PmGridKind kind);
