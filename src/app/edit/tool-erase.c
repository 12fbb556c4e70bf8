/* Rubs out the parts of walls, and the goals and actors, that the pointer passes over. */
#include "app/edit/actors.h"
#include "app/edit/snap.h"
#include "geometry/distance.h"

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

static void erase_walls(PmEditor *editor, PmSegment track, double reach)
{
    const PmMaze *maze = pm_editor_maze(editor);
    g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_grow(pm_segment_box(track), reach));
    g_autoptr(GArray) touched = g_array_new(FALSE, FALSE, sizeof(guint));
    g_autoptr(GArray) stubs = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    for (guint i = 0; i < near->len; i++) {
        guint number = g_array_index(near, guint, i);
        PmSegment wall = pm_maze_walls(maze)[number];
        if (pm_segment_gap(wall, track).distance >= reach - editor->pixel / 2)
            continue;
        g_array_append_val(touched, number);
        if (!editor->shift) {
            keep_stub(stubs, wall.a, wall.b, track, reach);
            keep_stub(stubs, wall.b, wall.a, track, reach);
        }
    }
    pm_history_remove_walls(pm_editor_history(editor), touched);
    for (guint i = 0; i < stubs->len; i++)
        pm_history_add_wall(pm_editor_history(editor), g_array_index(stubs, PmSegment, i));
}

static void erase(PmEditor *editor)
{
    /* Along the whole move: one motion event can span the window. */
    PmVec from = g_array_index(editor->trail, PmVec, MAX(editor->trail->len, 2) - 2);
    PmSegment track = {from, editor->pointer};
    const PmMaze *maze = pm_editor_maze(editor);
    double radius = RADIUS_PIXELS * editor->pixel;
    erase_walls(editor, track, radius + maze->wall_width / 2);
    pm_actors_erase(editor, track, radius);
    radius = fmax(radius, maze->token_radius); /* a goal is as large as the token */
    for (guint i = maze->goals->len; i-- > 0;)
        if (pm_nearest_on_segment(pm_maze_goal(maze, i), track).distance_sq < radius * radius)
            g_array_remove_index(pm_history_edit_details(pm_editor_history(editor))->goals, i);
}

static void paint(PmEditor *editor, cairo_t *cr, const PmPalette *palette)
{
    pm_path_circle(cr, editor->pointer, RADIUS_PIXELS * editor->pixel);
    pm_set_colour(cr, palette->danger, 0.15);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->danger, 1);
    pm_stroke(cr, 1.5 * editor->pixel, 0);
}

const PmTool pm_erase_tool = {
    .id = "erase",
    .hint = N_("Drag over walls to rub them out. Hold Shift to erase whole walls."),
    .cursor = "crosshair",
    .press = erase,
    .drag = erase,
    .paint = paint,
};
