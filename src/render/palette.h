/* The colours of everything that is painted. Each theme has its palettes. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* 0xRRGGBB */
typedef guint32 PmColour;

typedef struct {
    PmColour outside, floor, frame, grid, text;
    PmColour wall, token, token_edge, start, goal;
    PmColour route, warning, danger, selection;
    gboolean dark;  /* the floor is */
    gboolean stark; /* high contrast: nothing is there only for its looks */
    gboolean ink;   /* it must survive a black and white printer */
} PmPalette;

/* Those of the Classic and Paper themes, for what is not a maze. */
const PmPalette *pm_palette_for_screen(gboolean dark, gboolean high_contrast);
const PmPalette *pm_palette_for_paper(void);

/* `share` of the way from one colour to the other. */
PmColour pm_colour_mix(PmColour from, PmColour to, double share);

void pm_set_colour(cairo_t *cr, PmColour colour, double opacity);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)
