#include "app/edit/snap.h"

#include "geometry/distance.h"
#include "maze/space.h"

PmVec pm_snap_origin(const PmMaze *maze)
{
    return maze->layout.kind == PM_GRID_SQUARE ? maze->layout.origin : pm_vec(0, 0);
}

/* Walls thicker than half a cell are blocks that fill cells, so they run through their middles. */
static PmVec wall_origin(const PmMaze *maze)
{
    double cell = maze->layout.cell;
    gboolean solid = maze->layout.kind == PM_GRID_SQUARE && maze->wall_width > cell / 2;
    return pm_advance(pm_snap_origin(maze), pm_vec(cell, cell), solid ? 0.5 : 0);
}

static double round_to(double value, double origin, double spacing)
{
    return origin + round((value - origin) / spacing) * spacing;
}

int pm_snap_decimals(const PmEditor *editor)
{
    return (int)fmin(9, fmax(0, ceil(-log10(2 * editor->pixel))));
}

PmVec pm_snap_round(const PmEditor *editor, PmVec place)
{
    double parts = pow(10, pm_snap_decimals(editor));
    return pm_vec(round(place.x * parts) / parts + 0.0, round(place.y * parts) / parts + 0.0);
}

static gboolean find_wall_end(const PmEditor *editor, PmVec place, PmVec *end)
{
    const PmMaze *maze = pm_editor_maze(editor);
    double nearest = PM_GRIP_PIXELS * editor->pixel;
    gboolean found = FALSE;
    g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_around(place, nearest));
    for (guint i = 0; i < 2 * near->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[g_array_index(near, guint, i / 2)];
        PmVec candidate = i % 2 ? wall.b : wall.a;
        if (pm_distance(place, candidate) <= nearest) {
            nearest = pm_distance(place, candidate);
            *end = candidate;
            found = TRUE;
        }
    }
    return found;
}

static double snap_axis(const PmEditor *editor, double value, double origin, double size)
{
    /* The edge mustn't swallow a line of the grid that lies close to it. */
    double near =
        fmin(PM_GRIP_PIXELS * editor->pixel, editor->grid > 0 ? editor->grid / 4 : INFINITY);
    if (value < near || value > size - near)
        return value < size / 2 ? 0 : size;
    return editor->grid > 0 ? fmax(0, fmin(size, round_to(value, origin, editor->grid))) : value;
}

PmVec pm_snap(const PmEditor *editor, PmVec place)
{
    const PmMaze *maze = pm_editor_maze(editor);
    if (find_wall_end(editor, place, &place))
        return place;
    place = pm_snap_round(editor, place);
    PmVec origin = wall_origin(maze);
    return pm_vec(snap_axis(editor, place.x, origin.x, maze->width),
                  snap_axis(editor, place.y, origin.y, maze->height));
}

PmVec pm_snap_far_end(const PmEditor *editor, PmVec anchor)
{
    PmVec end = pm_snap(editor, editor->pointer);
    if (!editor->shift)
        return end;
    const double notch = G_PI / 12;
    PmVec direction =
        pm_from_angle(round(pm_angle(pm_sub(editor->pointer, anchor)) / notch) * notch);
    PmSegment wall = {anchor,
                      pm_advance(anchor, direction, pm_dot(pm_sub(end, anchor), direction))};
    pm_segment_clip(&wall, pm_box_grow(pm_maze_bounds(pm_editor_maze(editor)), PM_TOUCH));
    /* Only the dust that sine and cosine leave is rounded away: level walls come out level. */
    return pm_vec(round(wall.b.x * 1e6) / 1e6 + 0.0, round(wall.b.y * 1e6) / 1e6 + 0.0);
}

PmVec pm_snap_figure(const PmEditor *editor, PmVec place)
{
    const PmMaze *maze = pm_editor_maze(editor);
    place = pm_snap_round(editor, place);
    double half = editor->grid / 2;
    guint cell =
        maze->layout.kind == PM_GRID_SQUARE ? pm_layout_cell_at(&maze->layout, place) : PM_NO_CELL;
    if (half > 0 && cell != PM_NO_CELL)
        place = pm_layout_centre(&maze->layout, cell);
    else if (half > 0)
        place = pm_vec(round_to(place.x, 0, half), round_to(place.y, 0, half));
    return pm_box_clamp(pm_maze_bounds(maze), place);
}

PmVec pm_snap_token(const PmEditor *editor)
{
    PmVec place = pm_snap_figure(editor, editor->pointer);
    pm_maze_find_room(pm_editor_maze(editor), &place);
    return place;
}

void pm_snap_paint(PmEditor *editor, cairo_t *cr, const PmPalette *palette)
{
    if (editor->pressed)
        return;
    pm_path_circle(cr, pm_snap(editor, editor->pointer), 5 * editor->pixel);
    pm_set_colour(cr, palette->selection, 1);
    pm_stroke(cr, 2 * editor->pixel, 0);
}
