/* Chooses the cells for a recipe's keys, doors and gems. */
#pragma once

#include "maze/generate/carver.h"

/* Fills in the passages' `items`, and closes the loops that would lead round a door. Fails if the
 * maze has no room for them all. */
gboolean pm_quest_lay_out(PmCarver *carver, guint keys, guint gems, GError **error);
