/* A generated maze before it has walls: which sides of which cells are open. At a byte a cell,
 * this holds mazes far larger than a PmMaze can. */
#pragma once

#include "maze/generate/recipe.h"

/* A thing that is to stand in a cell or, if it is a door, across one of the cell's sides. A tunnel
 * leads under that side. */
typedef struct {
    PmRole role;
    guint pair; /* of key and door, from 0 */
    guint cell, side;
    guint far_cell, far_side; /* a tunnel's other end */
} PmItem;

typedef struct {
    PmLayout layout; /* with its origin at 0,0 */
    guint count;
    guint8 *open;    /* for each cell, a bit for each open side; the entrance and exit too */
    guint8 *outside; /* for each cell, whether the mask leaves it out; NULL without a mask */
    guint start, goal;
    GArray *items; /* PmItem */
} PmPassages;

/* One thing that an algorithm did. */
typedef enum {
    PM_BUILD_OPEN,    /* opens `side` of `cell`, and moves through it */
    PM_BUILD_CLOSE,   /* closes `side` of `cell` */
    PM_BUILD_MOVE,    /* moves to `cell` */
    PM_BUILD_MARK,    /* keeps `cell` in mind: on a stack, on a frontier or on a trial path */
    PM_BUILD_RETREAT, /* gives up the marked `cell` */
    PM_BUILD_UNMARK,  /* the marked `cell` needs no more thought */
    PM_BUILD_CLEAR,   /* opens all inner sides */
} PmBuildAction;

typedef struct {
    guint cell;
    guint8 action, side;
} PmBuildStep;

/* Appends all that the algorithm does to `steps` (of PmBuildStep), unless that is NULL. */
PmPassages *pm_passages_generate(const PmRecipe *recipe, GArray *steps, PmProgress *progress,
                                 GError **error);
/* With every cell, and all of them shut. */
PmPassages *pm_passages_new(PmLayout layout);
void pm_passages_free(PmPassages *passages);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(PmPassages, pm_passages_free)

/* The grid that a checked recipe is carved from. */
PmLayout pm_recipe_layout(const PmRecipe *recipe);

/* Whether a cell, which may be PM_NO_CELL, is part of the maze. */
static inline gboolean pm_passages_has(const PmPassages *passages, guint cell)
{
    return cell != PM_NO_CELL && !(passages->outside && passages->outside[cell]);
}

static inline gboolean pm_passages_is_open(const PmPassages *passages, guint cell, guint side)
{
    return passages->open[cell] >> side & 1;
}

/* Opens or closes a side for both its cells. Returns the cell beyond, which may be PM_NO_CELL. */
guint pm_passages_set(PmPassages *passages, guint cell, guint side, gboolean open);
/* Opens every side between two cells of the maze. */
void pm_passages_clear(PmPassages *passages);

/* A nameless maze with merged walls and no things, cut down to the box around them. */
PmMaze *pm_passages_to_maze(const PmPassages *passages, PmProgress *progress, GError **error);
