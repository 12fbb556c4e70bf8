/* A part of a maze for a theme to paint, and the tools to paint it with. Lengths are in token
 * radii, so a theme suits every maze. A patch may be a tile of the screen or a whole page, so
 * whatever is painted must follow from its place alone: take chance only from the walks below. */
#pragma once

#include "base/random.h"
#include "geometry/shapes.h"
#include "render/palette.h"

/* Nothing may be painted farther than this from a wall's side, or from its place in a walk. */
#define PM_PATCH_REACH 1.0

typedef struct PmWallField PmWallField;

typedef struct {
    cairo_t *cr;
    const PmPalette *palette;
    PmBox area;
    PmBox bounds;       /* of the maze */
    double cell;        /* the side of paving that suits the maze; one piece begins at 0,0 */
    gboolean fine;      /* the view is close enough for small details */
    guint64 seed;       /* differs from maze to maze */
    double width;       /* of the walls, as they are painted */
    GArray *walls;      /* of PmSegment: those that reach into the area, the frame's too */
    PmWallField *field; /* makes coats quick on pixels; else NULL */
    GArray *dabs;       /* of PmDab: those not yet painted */
    GArray *shore; /* of PmSegment: the floor's outline nearby, with the floor on its right hand */
} PmPatch;

/* One layer of paint on all walls. Where walls meet it is no darker. */
typedef struct {
    PmColour colour;
    double opacity;
    double width;
    PmVec shift;
    double blur; /* how wide its edge fades */
} PmCoat;

void pm_patch_coat(const PmPatch *patch, PmCoat coat);

/* A shadow, and the side that faces the viewer, for walls whose tops lie `height` above their feet.
 * Returns how far coats and ornaments on the tops are shifted. */
PmVec pm_patch_raise_walls(const PmPatch *patch, double height, PmColour side, double shadow);

/* Small marks gather, and are then painted in one colour. This is far quicker than paths. */
void pm_patch_dab(const PmPatch *patch, PmVec from, PmVec to, double radius);
void pm_patch_paint_dabs(const PmPatch *patch, PmColour colour, double opacity);

/* A band of that width, up to 3, round the floor. */
void pm_patch_paint_shore(const PmPatch *patch, double width, PmColour colour, double opacity);

/* Whether no wall comes within `room` of the place. */
gboolean pm_patch_is_clear(const PmPatch *patch, PmVec place, double room);

/* Whether the floor's outline is that far away, up to 2.5, and walls are nearly so. */
gboolean pm_patch_is_offshore(const PmPatch *patch, PmVec place, double room);

/* for (PmWalk at = pm_walk_squares(patch, 2, 0); pm_walk_next(&at);) */
typedef struct {
    PmVec place;        /* a square's top left, or a point on a wall's middle line */
    PmVec along;        /* on a wall, its direction, never towards the top left */
    gint64 column, row; /* of a square; on a wall, `column` counts along it */
    PmRandom random;    /* the same whenever this place comes up */

    /* Private. */
    const PmPatch *patch;
    enum { PM_WALK_SQUARES, PM_WALK_WALLS, PM_WALK_ENDS } kind;
    double spacing;
    guint salt, wall;
    gint64 first, last, last_row;
} PmWalk;

/* The squares of a lattice that reach into the area. Walks differ in chance by their `salt`. */
PmWalk pm_walk_squares(const PmPatch *patch, double side, guint salt);
/* Points about `spacing` apart, also along a curve of many short walls. */
PmWalk pm_walk_walls(const PmPatch *patch, double spacing, guint salt);
/* Posts, and the ends of walls that are too long to be part of a curve. */
PmWalk pm_walk_ends(const PmPatch *patch);
gboolean pm_walk_next(PmWalk *walk);

static inline double pm_walk_range(PmWalk *walk, double least, double most)
{
    return pm_random_range(&walk->random, least, most);
}
/* Somewhere in the square. */
PmVec pm_walk_anywhere(PmWalk *walk);
