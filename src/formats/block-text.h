/* Square mazes as text: see docs/formats.md. */
#pragma once

#include "maze/blocks.h"
#include "maze/generate/passages.h"

/* Writes row by row, so it needs no memory to speak of. Errors name the file. */
gboolean pm_block_text_save(const PmPassages *passages, GFile *file, GError **error);

/* Any grid in the same form. A start or goal in a cell with a gap in the border stands in the gap.
 * `route` (PmVec, from pm_blocks_solve(); or NULL) is drawn with dots. */
GBytes *pm_block_text_print(const PmBlocks *blocks, const GArray *route);
