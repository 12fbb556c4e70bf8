/* What the tools for stickers, labels and the picture to trace share. A press on one of the tool's
 * type moves it, and its handle turns and sizes it. Anywhere else a press puts down a new one,
 * which a drag sizes. */
#pragma once

#include "render/palette.h"
#include "session/edit/bench.h"

/* `fresh` is what would be put down at the pointer, or NULL for nothing. */
void pm_decal_press(PmBench *bench, PmDecalType type, const PmDecal *fresh);
void pm_decal_drag(PmBench *bench, const PmDecal *fresh);
/* The handle of the one under the pointer, or else a ghost of the fresh one. */
void pm_decal_paint_preview(const PmBench *bench, cairo_t *cr, PmDecalType type,
                            const PmDecal *fresh, const PmPalette *palette);

/* The number of the one that alone is selected, if it is of that type; or -1. */
int pm_decal_selected(const PmBench *bench, PmDecalType type);
/* The front sticker or label at that place, or -1. */
int pm_decal_at(const PmMaze *maze, PmVec place);
