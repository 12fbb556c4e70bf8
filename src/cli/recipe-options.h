/* The options that say which maze to generate, for every command that generates. */
#pragma once

#include "maze/generate/recipe.h"

typedef struct {
    char *algorithm, *grid, *size, *seed, *braid, *goal, *mask_path, *code; /* NULL if not given */
    char *keys, *gems;
    char *shape, *text, *from, *to;
    gboolean weave;
    PmMask *mask;
} PmRecipeOptions;

/* Start with `g_auto(PmRecipeOptions) options = {0};`. */
void pm_recipe_options_clear(PmRecipeOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmRecipeOptions, pm_recipe_options_clear)

/* Call this before pm_cli_parse() and before adding any other options. */
void pm_recipe_options_add(PmRecipeOptions *options, GOptionContext *context);

/* After parsing: a checked recipe, with a fresh seed if none was given. Its mask belongs to
 * `options`. */
gboolean pm_recipe_options_read(PmRecipeOptions *options, PmRecipe *recipe, GError **error);
