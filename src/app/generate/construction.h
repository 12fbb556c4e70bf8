/* A generated maze part of the way through being built: replays its algorithm's steps, and paints
 * what there is so far. */
#pragma once

#include "maze/generate/passages.h"
#include "render/palette.h"

typedef struct PmConstruction PmConstruction;

/* Whether a recipe is small enough to be worth watching. */
gboolean pm_construction_suits(const PmRecipe *recipe);

/* `maze` is what the recipe generates. NULL when cancelled. */
PmConstruction *pm_construction_new(const PmRecipe *recipe, const PmMaze *maze,
                                    PmProgress *progress);
void pm_construction_free(PmConstruction *self);

void pm_construction_rewind(PmConstruction *self);
/* Does the next thing that can be seen. FALSE when the maze was finished already. */
gboolean pm_construction_step(PmConstruction *self);

/* "Step 3 of 40: backing up", translated. */
char *pm_construction_describe(const PmConstruction *self);
/* The finished maze without its walls, to paint on. */
const PmMaze *pm_construction_get_floor(const PmConstruction *self);
void pm_construction_paint(const PmConstruction *self, cairo_t *cr, const PmPalette *palette);
