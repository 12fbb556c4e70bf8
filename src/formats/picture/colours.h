/* Tells the colours that are drawn over a maze, such as spots and a solution, from that of its
 * walls. Black and grey are always wall. */
#pragma once

#include "formats/picture/ink.h"
#include "formats/picture/marks.h"

/* The PmTint of each pixel that has another colour than the walls; none at all where the walls
 * have many. Their colour is that of most of the edges of `inked` within `box`. */
PmBitmap pm_colours_find(const PmRaster *raster, const PmInk *ink, const PmBitmap *inked,
                         PmBox box);

/* That of a colour by itself: its red, green and blue. */
PmTint pm_tint_of(const guint8 colour[3]);

/* Clears a cover of those pixels. */
void pm_colours_wipe(const PmBitmap *tints, const PmInk *ink, PmBitmap *cover);

/* Adds the spots to `marks`. Returns whether there is also a coloured line that ends on `walls`,
 * and so may be one itself. */
gboolean pm_colours_mark(const PmBitmap *tints, const PmBitmap *walls, double corridor,
                         GArray *marks);
