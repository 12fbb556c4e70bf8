/* Grows walls along the lattice like trees, each rooted once in what is there already. */
#pragma once

#include "maze/fill/site.h"

/* Then it closes the loops that are left, round islands and beside tunnels. */
void pm_grow_walls(PmSite *site, guint64 seed);
