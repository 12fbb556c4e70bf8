/* Lets the start and the goal of a generated maze be dragged on its canvas, or moved by the arrow
 * keys, and puts the new place into the recipe. */
#pragma once

#include "app/common/canvas.h"
#include "session/recipe-model.h"

#define PM_TYPE_END_MOVER (pm_end_mover_get_type())
G_DECLARE_FINAL_TYPE(PmEndMover, pm_end_mover, PM, END_MOVER, GObject)

/* Both are borrowed. */
PmEndMover *pm_end_mover_new(PmCanvas *canvas, PmRecipeModel *model);
/* The maze on show, which is borrowed; NULL while nothing may be moved. */
void pm_end_mover_set_maze(PmEndMover *self, const PmMaze *maze);
/* What is being dragged, in world coordinates. */
void pm_end_mover_paint(PmEndMover *self, cairo_t *cr, const PmPalette *palette);
