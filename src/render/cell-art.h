/* Cells of a grid as the pictures of algorithms paint them, and as their legends explain them. */
#pragma once

#include "maze/layout.h"
#include "render/palette.h"

/* Each has a tint and a mark, so that colour is never the only signal. */
typedef enum {
    PM_SHADE_ROCK,
    PM_SHADE_DONE,
    PM_SHADE_WAITING,
    PM_SHADE_CURRENT,
    PM_SHADE_MUD,
    PM_SHADE_ROUTE,
    PM_SHADE_SETS, /* only in a legend: see pm_set_colour_of_set() */
} PmShade;

typedef struct {
    PmShade shade;
    const char *label; /* translated; NULL ends a list */
} PmLegendEntry;

enum { PM_LONGEST_LEGEND = 8 };

void pm_path_cell(cairo_t *cr, const PmLayout *layout, guint cell);
void pm_path_cell_side(cairo_t *cr, const PmLayout *layout, guint cell, guint side);
/* Of the largest circle about its centre that it holds. */
double pm_cell_radius(const PmLayout *layout, guint cell);

/* `cells` holds guint. */
void pm_paint_cells(cairo_t *cr, const PmLayout *layout, const GArray *cells, PmShade shade,
                    const PmPalette *palette);
/* On the unit square. */
void pm_paint_swatch(cairo_t *cr, PmShade shade, const PmPalette *palette);

/* Neighbouring numbers get colours far apart. */
void pm_set_colour_of_set(cairo_t *cr, guint set);
