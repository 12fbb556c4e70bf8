/* A generated maze part of the way through being built: replays its algorithm's steps, and paints
 * what there is so far. */
#pragma once

#include "maze/generate/passages.h"
#include "render/cell-art.h"

typedef struct PmConstruction PmConstruction;

/* Whether a recipe is small enough to be worth watching. */
gboolean pm_construction_suits(const PmRecipe *recipe);

/* `maze` is what the recipe generates. NULL when cancelled. */
PmConstruction *pm_construction_new(const PmRecipe *recipe, const PmMaze *maze,
                                    PmProgress *progress);
void pm_construction_free(PmConstruction *self);

/* How many steps can be seen. */
guint pm_construction_get_length(const PmConstruction *self);
/* Goes on or back to that many. */
void pm_construction_seek(PmConstruction *self, guint steps);

/* What the latest step did, and what the shades mean. Both are translated. */
char *pm_construction_describe(const PmConstruction *self);
void pm_construction_fill_legend(const PmConstruction *self,
                                 PmLegendEntry entries[PM_LONGEST_LEGEND]);
/* The finished maze without its walls, to paint on. */
const PmMaze *pm_construction_get_floor(const PmConstruction *self);
void pm_construction_paint(const PmConstruction *self, cairo_t *cr, const PmPalette *palette);
