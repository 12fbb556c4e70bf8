/* The recipe that a dialog is setting up. Its size follows from Small, Medium or Large and from its
 * outline, until the user types one.
 *
 * Signal "changed": any of it did. */
#pragma once

#include "maze/generate/recipe.h"

#define PM_TYPE_RECIPE_MODEL (pm_recipe_model_get_type())
G_DECLARE_FINAL_TYPE(PmRecipeModel, pm_recipe_model, PM, RECIPE_MODEL, GObject)

/* In place of a PmDifficulty. */
enum { PM_OWN_SIZE = -1 };

/* Its mask lasts until the next change: take a reference to keep it. */
const PmRecipe *pm_recipe_model_get(PmRecipeModel *self);
/* Why the words can't be used, or NULL. Meanwhile the recipe is without them. */
const char *pm_recipe_model_get_problem(PmRecipeModel *self);

/* Takes all of a checked recipe without a mask, as a code gives it. */
void pm_recipe_model_replace(PmRecipeModel *self, const PmRecipe *recipe);
/* Takes a changed copy of the recipe, but for its outline, and mends what no longer fits. */
void pm_recipe_model_change(PmRecipeModel *self, const PmRecipe *recipe);

void pm_recipe_model_set_seed(PmRecipeModel *self, guint64 seed);

int pm_recipe_model_get_size(PmRecipeModel *self);
void pm_recipe_model_set_size(PmRecipeModel *self, PmDifficulty size);

/* A picture takes the place of the shape and the words, and either of those that of the picture.
 * `shape` may be 0, and `picture` NULL. */
void pm_recipe_model_set_shape(PmRecipeModel *self, guint shape);
void pm_recipe_model_set_words(PmRecipeModel *self, const char *words);
void pm_recipe_model_set_picture(PmRecipeModel *self, PmMask *picture);
const char *pm_recipe_model_get_words(PmRecipeModel *self);
PmMask *pm_recipe_model_get_picture(PmRecipeModel *self);
