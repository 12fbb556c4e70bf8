/* Makes the start and the goals of a printed maze easy to find, without hiding a wall. An end that
 * can be pointed at from outside gets its word there; any other is named in a key underneath. Small
 * ends get a halo too. In points. */
#pragma once

#include "render/theme.h"

/* What the marks take round the maze, and below that for the key. */
#define PM_END_MARKS_ROOM 26.0
#define PM_END_KEY_HEIGHT 20.0

/* `bounds` is where the maze's own bounds were painted, with `palette`. `theme` is NULL for black.
 */
void pm_paint_end_marks(cairo_t *cr, const PmMaze *maze, PmBox bounds, const PmPalette *palette,
                        const PmTheme *theme);
