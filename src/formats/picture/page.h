/* Finds a light sheet of paper on a darker table. */
#pragma once

#include "formats/picture/raster.h"

typedef struct {
    GArray *hull;   /* just within its edges, in the raster's pixels; NULL if no table shows */
    gboolean whole; /* all four sides show */
    PmQuad corners; /* if so */
} PmSheet;

PmSheet pm_sheet_find(const PmRaster *raster);
void pm_sheet_clear(PmSheet *sheet);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(PmSheet, pm_sheet_clear)
