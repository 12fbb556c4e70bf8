/* Rubs out the parts of walls, and the goals and things, that the pointer passes over. */
#include "geometry/distance.h"
#include "session/edit/decal-dragging.h"
#include "session/edit/pieces.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

#define RADIUS_PIXELS 10.0

/* Walks along the wall from `end` up to where it enters the eraser's track. */
static void keep_stub(GArray *stubs, PmVec end, PmVec other_end, PmSegment track, double reach)
{
    PmImpact impact = pm_first_contact(end, pm_sub(other_end, end), reach, track);
    PmSegment stub = {end, pm_lerp(end, other_end, impact.time)};
    /* A crumb that is easy to overlook would still stop the token. */
    if (pm_distance(stub.a, stub.b) > reach / 2)
        g_array_append_val(stubs, stub);
}

/* The stubs stay in the wall's stroke, so that a ring with a way in is still one ring. */
static void cut(PmBench *bench, guint number, PmSegment track, double reach)
{
    PmSegment wall = pm_maze_walls(pm_bench_maze(bench))[number];
    g_autoptr(GArray) stubs = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    keep_stub(stubs, wall.a, wall.b, track, reach);
    keep_stub(stubs, wall.b, wall.a, track, reach);
    pm_history_split_wall(pm_bench_history(bench), number, (PmSegment *)stubs->data, stubs->len);
}

static void erase_walls(PmBench *bench, PmSegment track, double reach)
{
    const PmMaze *maze = pm_bench_maze(bench);
    g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_grow(pm_segment_box(track), reach));
    /* From the top, so that no wall still to come is given another number. */
    for (guint i = near->len; i-- > 0;) {
        guint number = g_array_index(near, guint, i);
        if (pm_segment_gap(pm_maze_walls(maze)[number], track).distance >= reach - bench->pixel / 2)
            continue;
        if (bench->shift)
            pm_selection_add(&bench->selection, (PmPiece){PM_PIECE_WALL, number});
        else
            cut(bench, number, track, reach);
    }
    pm_pieces_complete_strokes(bench);
    pm_pieces_remove(bench);
}

static void erase(PmBench *bench)
{
    /* Along the whole move: one motion event can span the window. */
    PmVec from = g_array_index(bench->trail, PmVec, MAX(bench->trail->len, 2) - 2);
    PmSegment track = {from, bench->pointer};
    const PmMaze *maze = pm_bench_maze(bench);
    double radius = RADIUS_PIXELS * bench->pixel;
    erase_walls(bench, track, radius + maze->wall_width / 2);
    for (int thing; (thing = pm_pieces_find_thing(maze, track, radius, TRUE)) != PM_NOBODY;)
        g_array_remove_index(pm_bench_edit(bench)->things, (guint)thing);
    radius = fmax(radius, maze->token_radius); /* a goal is as large as the token */
    for (guint i = maze->goals->len; i-- > 0;)
        if (pm_nearest_on_segment(pm_maze_goal(maze, i), track).distance_sq < radius * radius)
            g_array_remove_index(pm_bench_edit(bench)->goals, i);
}

/* Only a click that rubbed out nothing else, since walls are drawn over stickers. */
static void erase_decal(PmBench *bench)
{
    int decal = pm_decal_at(pm_bench_maze(bench), bench->pointer);
    if (decal >= 0 && !bench->dragged && !pm_history_has_open_step(pm_bench_history(bench)))
        g_array_remove_index(pm_bench_edit(bench)->decals, (guint)decal);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    pm_path_circle(cr, bench->pointer, RADIUS_PIXELS * bench->pixel);
    pm_set_colour(cr, palette->danger, 0.15);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->danger, 1);
    pm_stroke(cr, 1.5 * bench->pixel, 0);
}

const PmTool pm_erase_tool = {
    .id = "erase",
    .group = PM_GROUP_ERASE,
    .label = N_("Erase"),
    .icon = "pm-erase-symbolic",
    .key = "e",
    .hint = N_("Drag over walls to rub them out. Hold Shift to erase whole walls and shapes."),
    .cursor = "crosshair",
    .press = erase,
    .drag = erase,
    .release = erase_decal,
    .paint = paint,
};
