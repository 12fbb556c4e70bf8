#include "maze/layout-private.h"

#include <glib/gi18n.h>

static const PmGridShape *const shapes[PM_N_GRID_KINDS] = {
    [PM_GRID_SQUARE] = &pm_square_grid,     [PM_GRID_HEX] = &pm_hex_grid,
    [PM_GRID_TRIANGLE] = &pm_triangle_grid, [PM_GRID_CIRCLE] = &pm_circle_grid,
    [PM_GRID_VORONOI] = &pm_voronoi_grid,   [PM_GRID_UPSILON] = &pm_upsilon_grid,
    [PM_GRID_CAIRO] = &pm_cairo_grid,
};

gboolean pm_layout_equal(const PmLayout *a, const PmLayout *b)
{
    return a->kind == b->kind &&
           (a->kind == PM_GRID_NONE ||
            (a->columns == b->columns && a->rows == b->rows && a->cell == b->cell &&
             a->seed == b->seed && pm_vec_equal(a->origin, b->origin)));
}

static PmVec place(const PmLayout *layout, PmVec in_cells)
{
    return pm_advance(layout->origin, in_cells, layout->cell);
}

guint pm_layout_count(const PmLayout *layout)
{
    return layout->kind == PM_GRID_NONE ? 0 : shapes[layout->kind]->count(layout);
}

PmBox pm_layout_bounds(const PmLayout *layout)
{
    if (layout->kind == PM_GRID_NONE)
        return PM_BOX_EMPTY;
    return (PmBox){layout->origin, place(layout, shapes[layout->kind]->extent(layout))};
}

guint pm_layout_neighbours(const PmLayout *layout, guint cell, guint neighbours[PM_MOST_SIDES])
{
    return shapes[layout->kind]->neighbours(layout, cell, neighbours);
}

guint pm_layout_facing(const PmLayout *layout, guint cell, guint side)
{
    const PmGridShape *shape = shapes[layout->kind];
    if (shape->facing)
        return shape->facing(cell, side);
    guint neighbours[PM_MOST_SIDES];
    shape->neighbours(layout, cell, neighbours);
    g_return_val_if_fail(neighbours[side] != PM_NO_CELL, 0);
    guint facing = shape->neighbours(layout, neighbours[side], neighbours) - 1;
    while (facing > 0 && neighbours[facing] != cell)
        facing--;
    return facing;
}

PmVec pm_layout_centre(const PmLayout *layout, guint cell)
{
    return place(layout, shapes[layout->kind]->centre(layout, cell));
}

guint pm_layout_cell_at(const PmLayout *layout, PmVec point)
{
    if (layout->kind == PM_GRID_NONE || !pm_box_contains(pm_layout_bounds(layout), point))
        return PM_NO_CELL;
    PmVec offset = pm_sub(point, layout->origin);
    return shapes[layout->kind]->cell_at(layout,
                                         pm_vec(offset.x / layout->cell, offset.y / layout->cell));
}

guint pm_layout_side(const PmLayout *layout, guint cell, guint side,
                     PmVec points[PM_MOST_SIDE_POINTS])
{
    guint count = shapes[layout->kind]->side(layout, cell, side, points);
    for (guint i = 0; i < count; i++)
        points[i] = place(layout, points[i]);
    return count;
}

PmVec pm_layout_side_middle(const PmLayout *layout, guint cell, guint side)
{
    PmVec points[PM_MOST_SIDE_POINTS] = {{0, 0}};
    guint count = pm_layout_side(layout, cell, side, points);
    return pm_lerp(points[(count - 1) / 2], points[count / 2], 0.5);
}

guint pm_layout_side_line(const PmLayout *layout, guint cell, guint side)
{
    const PmGridShape *shape = shapes[layout->kind];
    return shape->line ? shape->line(layout, cell, side) : PM_NO_CELL;
}

const char *pm_grid_key(PmGridKind kind)
{
    g_return_val_if_fail(kind != PM_GRID_NONE, "");
    return shapes[kind]->key;
}

gboolean pm_grid_parse(const char *key, PmGridKind *kind)
{
    for (int i = PM_GRID_SQUARE; i < PM_N_GRID_KINDS; i++) {
        if (g_ascii_strcasecmp(key, shapes[i]->key) == 0) {
            *kind = (PmGridKind)i;
            return TRUE;
        }
    }
    return FALSE;
}

const char *pm_grid_label(PmGridKind kind)
{
    g_return_val_if_fail(kind != PM_GRID_NONE, "");
    return g_dpgettext2(NULL, "grid", shapes[kind]->label);
}
