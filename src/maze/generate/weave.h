/* Makes the passages of a finished maze cross over and under each other. */
#pragma once

#include "maze/generate/carver.h"

/* Leaves room for the most keys, doors and gems within the limit on things. */
enum { PM_MOST_GENERATED_TUNNELS = 500 };

/* Adds tunnels to the items, and closes a side for each, so that a maze without loops stays so.
 * Every door still has to be passed, and nothing comes to lie beyond the goal. */
void pm_weave(PmCarver *carver, const PmRecipe *recipe);

/* Where a tunnel that leads under this side has its mouth: where the token stands when it has come
 * up against the wall. */
PmVec pm_weave_mouth(const PmLayout *layout, guint cell, guint side);
