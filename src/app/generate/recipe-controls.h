/* The controls for all of a recipe but its seed: grid, size, algorithm, loops, goal and shape.
 * Emits "changed" when the user changes one. */
#pragma once

#include "maze/generate/recipe.h"

#include <adwaita.h>

#define PM_TYPE_RECIPE_CONTROLS (pm_recipe_controls_get_type())
G_DECLARE_FINAL_TYPE(PmRecipeControls, pm_recipe_controls, PM, RECIPE_CONTROLS, GtkGrid)

/* Always a sound recipe. Its mask lasts until the next change: take a reference to keep it. */
PmRecipe pm_recipe_controls_get(PmRecipeControls *self, guint64 seed);
/* Takes a checked recipe without a mask. */
void pm_recipe_controls_set(PmRecipeControls *self, const PmRecipe *recipe);
