/* Chooses the outline of a recipe: a built-in shape, words, a picture's file, or one painted now.
 */
#pragma once

#include "session/recipe-model.h"

#include <adwaita.h>

#define PM_TYPE_SHAPE_CHOOSER (pm_shape_chooser_get_type())
G_DECLARE_FINAL_TYPE(PmShapeChooser, pm_shape_chooser, PM, SHAPE_CHOOSER, GtkBox)

void pm_shape_chooser_set_model(PmShapeChooser *self, PmRecipeModel *model);
