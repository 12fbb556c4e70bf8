/* The one painter. The window, thumbnails, the minimap, exports and worksheets each say what they
 * want in a PmPainting, and pm_paint_maze() alone knows what lies over what. Without a cache it
 * works on any thread, and paints vectors. */
#pragma once

#include "maze/solution.h"
#include "maze/verdict.h"
#include "render/paint-cache.h"
#include "render/theme.h"
#include "render/things.h"

/* To paint between two layers, paint twice. */
typedef enum {
    PM_LAYER_OUTSIDE = 1 << 0,
    PM_LAYER_FLOOR = 1 << 1,
    PM_LAYER_WALLS = 1 << 2,        /* or the scenery, in a maze that has it */
    PM_LAYER_HIDDEN_WALLS = 1 << 3, /* as lines on the scenery */
    PM_LAYER_GOALS = 1 << 4,
    PM_LAYER_THINGS = 1 << 5,
    PM_LAYER_PLAYER = 1 << 6,  /* in play, with a mark where the run began */
    PM_LAYER_MARKS = 1 << 7,   /* in play: life bars and bubbles */
    PM_LAYER_ZONES = 1 << 8,   /* in play: every hit circle */
    PM_LAYER_GUIDES = 1 << 9,  /* for the editor: courses, links, and the picture to trace */
    PM_LAYER_SHAPE = 1 << 10,  /* what walls seal off is left out of the floor */
    PM_LAYER_DECALS = 1 << 11, /* stickers and labels */
} PmLayer;

#define PM_USUAL_LAYERS                                                                            \
    (PM_LAYER_OUTSIDE | PM_LAYER_FLOOR | PM_LAYER_WALLS | PM_LAYER_GOALS | PM_LAYER_THINGS |       \
     PM_LAYER_PLAYER | PM_LAYER_MARKS | PM_LAYER_SHAPE | PM_LAYER_DECALS)

/* Borrows all that it points to. */
struct PmPainting {
    const PmMaze *maze;
    const PmTheme *theme;
    const PmPalette *palette; /* one of the theme's, or a changed copy */
    PmCamera camera;
    guint layers; /* of PmLayer */

    PmPaintCache *cache; /* of this very maze, or NULL */
    int density;         /* device pixels to one of the view's */
    gboolean miniature;  /* for a small picture, whose plain walls need not be vectors */
    double wall_width;   /* of vector walls; 0 for the maze's own */

    /* Each of these is painted if it is set. */
    const PmMoment *moment; /* the state of play; NULL shows the maze at rest */
    const PmMoment *ghost;
    const PmMoment *rival; /* a second player, of whose game only the token is painted */
    const GArray *trail;   /* of PmVec */
    const PmSolution *hint, *route;
    gboolean (*leaves_out)(const PmThing *thing);
    const PmVerdict *verdict;
    double grid; /* the spacing of its lines */
    PmVec grid_origin;

    const PmFloorPlan *plan; /* private: pm_paint_maze() works it out */
};

/* The usual layers of a maze at rest. */
PmPainting pm_painting(const PmMaze *maze, const PmTheme *theme, PmLook look, PmCamera camera);

double pm_painting_wall_width(const PmPainting *painting);

/* Paints in view coordinates, and leaves `cr` as it was. */
void pm_paint_maze(cairo_t *cr, const PmPainting *painting);
