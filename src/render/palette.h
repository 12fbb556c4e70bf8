/* The colours of everything that is painted, for each look of the desktop and for paper. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB */
typedef guint32 PmColour;

typedef struct {
    PmColour outside, floor, frame, grid, text;
    PmColour wall, token, token_edge, start, goal;
    PmColour route, warning, danger, selection;
} PmPalette;

const PmPalette *pm_palette_for_screen(gboolean dark, gboolean high_contrast);
const PmPalette *pm_palette_for_paper(void);

void pm_set_colour(cairo_t *cr, PmColour colour, double opacity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
