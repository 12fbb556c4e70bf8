/* A square maze on its way out as block text. */
#pragma once

#include "maze/maze.h"
#include "render/pages.h"

/* Slow. `solved` may be NULL; otherwise the solution is drawn, and it tells if there is one. */
GBytes *pm_export_text(const PmMaze *maze, gboolean *solved, PmProgress *progress, GError **error);

/* A page that shows the text, or its top left corner if all would be too small to read. */
PmPages *pm_export_text_preview(GBytes *text);
