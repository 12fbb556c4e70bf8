/* Whether an edit leaves a maze within the limits, and so fit to be saved and read back. Each error
 * is one sentence that names the limit. */
#pragma once

#include "maze/maze.h"

gboolean pm_limits_check_wall_count(gsize count, GError **error);
gboolean pm_limits_check_line(PmSegment line, GError **error);
/* All but the walls. */
gboolean pm_limits_check_details(const PmMaze *maze, GError **error);
