/* The details of a recipe: its exact size, algorithm, loops and ends. Its owner may add rows. */
#pragma once

#include "session/recipe-model.h"

#include <adwaita.h>

#define PM_TYPE_RECIPE_CONTROLS (pm_recipe_controls_get_type())
G_DECLARE_FINAL_TYPE(PmRecipeControls, pm_recipe_controls, PM, RECIPE_CONTROLS, GtkGrid)

void pm_recipe_controls_set_model(PmRecipeControls *self, PmRecipeModel *model);
