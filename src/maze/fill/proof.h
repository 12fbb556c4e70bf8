/* Checks that a grown maze has no short cut past the way that it was grown round. Close to an
 * outline there may have been no room for the wall that would have closed one. */
#pragma once

#include "maze/fill.h"

/* `maze` has the filling's walls and ends, but not its tunnels. */
gboolean pm_filling_keeps_to_its_way(const PmFilling *filling, const PmMaze *maze);
