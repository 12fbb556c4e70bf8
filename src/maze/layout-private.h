/* What each kind of grid supplies to maze/layout.h. Lengths are in cells, from the origin. */
#pragma once

#include "maze/layout.h"

/* The height of a triangle whose side is 1. */
#define PM_ROOT_3_HALF 0.8660254037844386

typedef struct {
    const char *key, *label;
    guint (*count)(const PmLayout *layout);
    PmVec (*extent)(const PmLayout *layout);
    guint (*neighbours)(const PmLayout *layout, guint cell, guint *neighbours);
    guint (*facing)(guint cell, guint side); /* NULL to look for it among the neighbours */
    PmVec (*centre)(const PmLayout *layout, guint cell);
    /* Is only asked about points within the extent. */
    guint (*cell_at)(const PmLayout *layout, PmVec point);
    guint (*side)(const PmLayout *layout, guint cell, guint side, PmVec *points);
    guint (*line)(const PmLayout *layout, guint cell, guint side);
} PmGridShape;

extern const PmGridShape pm_square_grid, pm_hex_grid, pm_triangle_grid, pm_circle_grid,
    pm_voronoi_grid, pm_upsilon_grid, pm_cairo_grid;

static inline guint pm_grid_cell_of(guint across, guint rows, int x, int y)
{
    return (guint)x < across && (guint)y < rows ? (guint)y * across + (guint)x : PM_NO_CELL;
}

static inline guint pm_grid_count_one_a_column(const PmLayout *layout)
{
    return layout->columns * layout->rows;
}
