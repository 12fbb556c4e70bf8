/* Thins dark shapes to their middle lines, and follows those as segments. Pixels are 0 or 1, and
 * the outermost ones all 0. */
#pragma once

#include "base/progress.h"
#include "formats/picture/bitmap.h"
#include "maze/maze.h"

gsize pm_bitmap_area(const PmBitmap *bitmap);

/* Clears what lies deeper than `depth` inside a shape, so that a blot keeps its outline. */
void pm_bitmap_hollow(PmBitmap *bitmap, int depth);
void pm_bitmap_thin(PmBitmap *bitmap, PmProgress *progress);

/* Adds the lines of a thinned bitmap, which it uses up, as walls through the pixels' middles. */
void pm_bitmap_follow(PmBitmap *bitmap, PmMaze *maze);
