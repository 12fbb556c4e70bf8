/* Finds the four straight sides of a page or a maze, even where its corners are cut off, its
 * outline has gaps, or something sticks to it. */
#pragma once

#include "formats/picture/bitmap.h"
#include "geometry/warp.h"

/* Of the pixels in `box` that aren't 0. A side may stray by `slack` pixels. With `inner`, what lies
 * on the bitmap's own edge is no side. FALSE if the shape is another. */
gboolean pm_bitmap_find_quad(const PmBitmap *bitmap, PmBox box, double slack, gboolean inner,
                             PmQuad *quad);
