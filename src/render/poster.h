/* One page enlarged over several sheets that are trimmed and glued together. */
#pragma once

#include "render/pages.h"

/* In points: what a printer may leave blank, and how much of the picture neighbours share. */
#define PM_POSTER_MARGIN 28.0
#define PM_POSTER_OVERLAP 28.0

/* `side` sheets across and as many down, row by row, each of the page's own size. Takes over the
 * page. */
PmPages *pm_poster_pages(PmPages *page, int side);
