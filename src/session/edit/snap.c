#include "session/edit/snap.h"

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

int pm_snap_decimals(const PmBench *bench)
{
    return (int)fmin(9, fmax(0, ceil(-log10(2 * bench->pixel))));
}

PmVec pm_snap_round(const PmBench *bench, PmVec place)
{
    double parts = pow(10, pm_snap_decimals(bench));
    return pm_vec(round(place.x * parts) / parts + 0.0, round(place.y * parts) / parts + 0.0);
}

PmVec pm_snap_offset(const PmBench *bench, PmVec offset)
{
    return bench->grid > 0
               ? pm_vec(round_to(offset.x, 0, bench->grid), round_to(offset.y, 0, bench->grid))
               : pm_snap_round(bench, offset);
}

static gboolean find_wall_end(const PmBench *bench, PmVec place, PmVec *end)
{
    const PmMaze *maze = pm_bench_maze(bench);
    double nearest = PM_GRIP_PIXELS * bench->pixel;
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

static double snap_axis(const PmBench *bench, double value, double origin, double size)
{
    /* The edge mustn't swallow a line of the grid that lies close to it. */
    double near = fmin(PM_GRIP_PIXELS * bench->pixel, bench->grid > 0 ? bench->grid / 4 : INFINITY);
    if (value < near || value > size - near)
        return value < size / 2 ? 0 : size;
    return bench->grid > 0 ? fmax(0, fmin(size, round_to(value, origin, bench->grid))) : value;
}

PmVec pm_snap(const PmBench *bench, PmVec place)
{
    const PmMaze *maze = pm_bench_maze(bench);
    if (find_wall_end(bench, place, &place))
        return place;
    place = pm_snap_round(bench, place);
    PmVec origin = wall_origin(maze);
    return pm_vec(snap_axis(bench, place.x, origin.x, maze->width),
                  snap_axis(bench, place.y, origin.y, maze->height));
}

PmVec pm_snap_onto_wall(const PmBench *bench, PmVec place)
{
    const PmMaze *maze = pm_bench_maze(bench);
    PmVec snapped = pm_snap(bench, place);
    double nearest = PM_GRIP_PIXELS * bench->pixel + maze->wall_width / 2;
    if (bench->grid > 0 || !pm_vec_equal(snapped, pm_snap_round(bench, place)))
        return snapped;
    PmVec found = snapped;
    g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_around(place, nearest));
    for (guint i = 0; i < near->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[g_array_index(near, guint, i)];
        PmVec foot = pm_nearest_on_segment(snapped, wall).point;
        if (pm_distance(place, foot) <= nearest) {
            nearest = pm_distance(place, foot);
            found = pm_vec(round(foot.x * 1e6) / 1e6, round(foot.y * 1e6) / 1e6);
        }
    }
    return found;
}

PmVec pm_snap_far_end(const PmBench *bench, PmVec anchor)
{
    PmVec end = pm_snap(bench, bench->pointer);
    if (!bench->shift)
        return end;
    const double notch = G_PI / 12;
    PmVec direction =
        pm_from_angle(round(pm_angle(pm_sub(bench->pointer, anchor)) / notch) * notch);
    PmSegment wall = {anchor,
                      pm_advance(anchor, direction, pm_dot(pm_sub(end, anchor), direction))};
    pm_segment_clip(&wall, pm_box_grow(pm_maze_bounds(pm_bench_maze(bench)), PM_TOUCH));
    /* Only the dust that sine and cosine leave is rounded away: level walls come out level. */
    return pm_vec(round(wall.b.x * 1e6) / 1e6 + 0.0, round(wall.b.y * 1e6) / 1e6 + 0.0);
}

PmVec pm_snap_figure(const PmBench *bench, PmVec place)
{
    const PmMaze *maze = pm_bench_maze(bench);
    place = pm_snap_round(bench, place);
    double half = bench->grid / 2;
    guint cell =
        maze->layout.kind == PM_GRID_SQUARE ? pm_layout_cell_at(&maze->layout, place) : PM_NO_CELL;
    if (half > 0 && cell != PM_NO_CELL)
        place = pm_layout_centre(&maze->layout, cell);
    else if (half > 0)
        place = pm_vec(round_to(place.x, 0, half), round_to(place.y, 0, half));
    return pm_box_clamp(pm_maze_bounds(maze), place);
}

PmVec pm_snap_token(const PmBench *bench)
{
    PmVec place = pm_snap_figure(bench, bench->pointer);
    pm_maze_find_room(pm_bench_maze(bench), &place);
    return place;
}

PmVec pm_snap_thing(const PmBench *bench, const PmThing *thing, PmVec place)
{
    PmThing probe = *thing;
    probe.position = probe.end = pm_snap_figure(bench, place);
    pm_thing_keep_clear(pm_bench_maze(bench), &probe);
    return probe.position;
}

void pm_snap_paint_at(const PmBench *bench, cairo_t *cr, PmVec place, const PmPalette *palette)
{
    pm_path_circle(cr, place, 5 * bench->pixel);
    pm_set_colour(cr, palette->selection, 1);
    pm_stroke(cr, 2 * bench->pixel, 0);
}

void pm_snap_paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    if (!bench->pressed)
        pm_snap_paint_at(bench, cr, pm_snap(bench, bench->pointer), palette);
}
