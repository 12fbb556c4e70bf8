/* Puts walls up and knocks them down on the maze's grid, or on one that is laid over it. */
#include "session/edit/drawing.h"
#include "session/edit/grid-walls.h"
#include "session/edit/tool.h"
#include "session/edit/transform.h"

#include <glib/gi18n.h>

/* The sine of the angle from which a move crosses a line. */
#define ACROSS 0.8

/* What a drag does follows from where it began: on a gap, on a wall, or in the middle of a cell. */
enum { PUT_UP, KNOCK_DOWN, ABOUT_TO_DIG, DIG };
enum {
    MOST_PAINTED_CELLS = 4000,
    FAINT_CELL_PIXELS = 8,
    SAMPLES_A_CELL = 10,
    MOST_SAMPLES = 20000
};

/* In the order of PmGridKind. */
static const PmOption grid = {PM_OPTION_CHOICE, N_("Grid"),
                              .choices = PM_CHOICES(N_("Automatic"), N_("Squares"), N_("Hexagons"),
                                                    N_("Triangles"), N_("Rings"))};

static PmLayout chosen_layout(const PmBench *bench)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmGridKind kind = (PmGridKind)pm_bench_number(bench, &grid);
    if (maze->layout.kind != PM_GRID_NONE && (kind == PM_GRID_NONE || kind == maze->layout.kind))
        return maze->layout;
    return pm_grid_to_fit(maze, kind == PM_GRID_NONE ? PM_GRID_SQUARE : kind);
}

static void set_wall(PmBench *bench, const PmLayout *layout, PmSlot slot, gboolean up)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmVec middle = pm_slot_middle(maze, layout, slot);
    cairo_matrix_t images[PM_MOST_IMAGES];
    for (guint i = 0, count = pm_symmetry_images(bench, images); i < count; i++)
        if (i == 0 ||
            pm_slot_find(maze, layout, pm_transform_place(bench, &images[i], middle), &slot))
            pm_slot_set_wall(pm_bench_history(bench), maze, layout, slot, up);
}

static void press(PmBench *bench)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmLayout layout = chosen_layout(bench);
    PmSlot slot;
    bench->grip = DIG;
    if (!pm_slot_find(maze, &layout, bench->pointer, &slot))
        return;
    bench->grip = pm_slot_has_wall(maze, &layout, slot) ? KNOCK_DOWN : PUT_UP;
    PmVec centre = pm_layout_centre(&layout, slot.cell);
    if (pm_distance(bench->pointer, centre) <
            pm_distance(centre, pm_slot_middle(maze, &layout, slot)) / 2 &&
        !pm_grid_has_blocks(maze, &layout))
        bench->grip = ABOUT_TO_DIG;
    else
        set_wall(bench, &layout, slot, bench->grip == PUT_UP);
}

/* Only a side's middle counts, so that a drag along a line leaves alone those that branch off.
 * Walls go up along the pointer's way, and never across it. */
static void pass(PmBench *bench, const PmLayout *layout, PmVec place, PmVec way)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmSlot slot;
    PmVec points[PM_MOST_SIDE_POINTS];
    if (!pm_slot_find(maze, layout, place, &slot))
        return;
    guint count = pm_slot_line(maze, layout, slot, points);
    if (bench->grip == PUT_UP &&
        fabs(pm_cross(way, pm_unit(pm_sub(points[count - 1], points[0])))) > ACROSS)
        return;
    double reach = pm_grid_has_blocks(maze, layout)
                       ? layout->cell
                       : 0.3 * pm_distance(points[0], points[count - 1]);
    if (pm_distance(place, pm_slot_middle(maze, layout, slot)) <= reach)
        set_wall(bench, layout, slot, bench->grip == PUT_UP);
}

static void dig(PmBench *bench, const PmLayout *layout, PmVec from, PmVec to)
{
    guint left = pm_layout_cell_at(layout, from);
    guint entered = pm_layout_cell_at(layout, to);
    PmSlot slot;
    if (left != entered &&
        pm_slot_find(pm_bench_maze(bench), layout, entered == PM_NO_CELL ? from : to, &slot)) {
        guint beyond = entered == PM_NO_CELL ? PM_NO_CELL : left;
        guint neighbours[PM_MOST_SIDES];
        guint count = pm_layout_neighbours(layout, slot.cell, neighbours);
        /* Near a corner the nearest side may not be the one that was crossed. */
        for (guint side = 0; side < count && neighbours[slot.side] != beyond; side++)
            if (neighbours[side] == beyond)
                slot.side = side;
        set_wall(bench, layout, slot, FALSE);
    }
}

static void drag(PmBench *bench)
{
    if (!bench->dragged)
        return;
    PmLayout layout = chosen_layout(bench);
    if (bench->grip == ABOUT_TO_DIG)
        bench->grip = DIG;
    /* Along the whole move: one motion event can span the window. */
    PmVec from = g_array_index(bench->trail, PmVec, bench->trail->len - 2);
    int steps = (int)fmin(MOST_SAMPLES,
                          ceil(SAMPLES_A_CELL * pm_distance(from, bench->pointer) / layout.cell));
    for (int i = 1; i <= steps; i++) {
        PmVec place = pm_lerp(from, bench->pointer, (double)i / steps);
        if (bench->grip == DIG)
            dig(bench, &layout, pm_lerp(from, bench->pointer, (i - 1.0) / steps), place);
        else
            pass(bench, &layout, place, pm_unit(pm_sub(bench->pointer, from)));
    }
}

/* A click in the middle of a cell still means the side that was lit. */
static void release(PmBench *bench)
{
    PmLayout layout = chosen_layout(bench);
    PmSlot slot;
    if (bench->grip == ABOUT_TO_DIG &&
        pm_slot_find(pm_bench_maze(bench), &layout, bench->pointer, &slot))
        set_wall(bench, &layout, slot, !pm_slot_has_wall(pm_bench_maze(bench), &layout, slot));
}

static void path_points(cairo_t *cr, const PmVec *points, guint count)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < count; i++)
        cairo_line_to(cr, points[i].x, points[i].y);
}

static void paint_grid(const PmBench *bench, cairo_t *cr, const PmLayout *layout)
{
    PmBox visible = pm_box_grow(pm_paint_visible(cr, 0), layout->cell);
    guint count = layout->cell < FAINT_CELL_PIXELS * bench->pixel ? 0 : pm_layout_count(layout);
    /* A maze with that many cells has walls enough to show where they are. */
    for (guint cell = 0; cell < count && count <= MOST_PAINTED_CELLS; cell++) {
        if (!pm_box_contains(visible, pm_layout_centre(layout, cell)))
            continue;
        guint neighbours[PM_MOST_SIDES];
        PmVec points[PM_MOST_SIDE_POINTS];
        for (guint side = pm_layout_neighbours(layout, cell, neighbours); side-- > 0;)
            if (neighbours[side] > cell)
                path_points(cr, points, pm_layout_side(layout, cell, side, points));
    }
    pm_stroke(cr, bench->pixel, 0);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmLayout layout = chosen_layout(bench);
    pm_set_colour(cr, palette->selection, 0.3);
    paint_grid(bench, cr, &layout);
    PmSlot slot;
    if (bench->pressed || !pm_slot_find(maze, &layout, bench->pointer, &slot))
        return;
    PmVec points[PM_MOST_SIDE_POINTS];
    path_points(cr, points, pm_slot_line(maze, &layout, slot, points));
    pm_set_colour(cr, pm_slot_has_wall(maze, &layout, slot) ? palette->danger : palette->selection,
                  0.7);
    pm_stroke(cr, maze->wall_width + 4 * bench->pixel, 0);
}

const PmTool pm_grid_tool = {
    .id = "grid",
    .group = PM_GROUP_LINES,
    .label = N_("Grid Walls"),
    .icon = "pm-grid-walls-symbolic",
    .key = "u",
    .hint = N_("Click or drag along the lines to put walls up or knock them down. Drag from the "
               "middle of a cell to dig."),
    .cursor = "crosshair",
    .options = PM_DRAWING_OPTIONS(&grid),
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
};
