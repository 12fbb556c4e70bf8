/* Chooses a recipe's grid by pictures, its size by name, and its keys and gems. */
#pragma once

#include "session/recipe-model.h"

#include <adwaita.h>

#define PM_TYPE_PATTERN_CHOOSER (pm_pattern_chooser_get_type())
G_DECLARE_FINAL_TYPE(PmPatternChooser, pm_pattern_chooser, PM, PATTERN_CHOOSER, GtkBox)

void pm_pattern_chooser_set_model(PmPatternChooser *self, PmRecipeModel *model);
