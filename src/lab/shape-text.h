/* Shapes as the command line and scene files write them: `point X Y`, `segment X1 Y1 X2 Y2`,
 * `box X Y W H`, `circle X Y R` or `polygon X1 Y1 X2 Y2 …`. */
#pragma once

#include "geometry/convex.h"

gboolean pm_shape_parse(const char *text, PmShape *shape, GError **error);
char *pm_shape_print(const PmShape *shape);
