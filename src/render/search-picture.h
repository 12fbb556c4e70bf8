/* A search as it stands, on its graph's cells, in world coordinates. */
#pragma once

#include "maze/search.h"
#include "render/cell-art.h"

/* Cells show their g, h and f when they are large enough. */
void pm_paint_search(cairo_t *cr, const PmSearch *search, const PmPalette *palette);
