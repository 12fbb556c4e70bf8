/* Which cells of a grid a mask leaves in. */
#pragma once

#include "maze/generate/passages.h"

/* Fits the mask over the grid, keeps the cells whose centres lie on its dark, and joins their parts
 * by short bridges of further cells. Returns how many stay: 0 when cancelled, too. */
guint pm_masking_apply(PmPassages *passages, const PmMask *mask, PmProgress *progress);

/* Changes the size of a recipe with a mask or a shape to that outline's proportions, with `across`
 * cells on its longer side, or as many more as make the strokes of its words `stroke` cells wide.
 */
void pm_recipe_fit_outline(PmRecipe *recipe, guint across, double stroke);
/* Refuses cells that are too large to spell the mask's words. */
gboolean pm_masking_check(const PmRecipe *recipe, GError **error);
