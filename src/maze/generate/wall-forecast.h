/* How many walls a recipe will give, without making its maze. */
#pragma once

#include "maze/generate/recipe.h"

/* A little under the count of any seed, or 0 for a recipe far within the limit of walls or past
 * telling. It takes milliseconds, or with an outline as long as fitting that. The recipe has passed
 * its check. */
double pm_forecast_fewest_walls(const PmRecipe *recipe, PmProgress *progress);
