/* Selects walls by click or rubber band, and moves them or their ends; and actors too. */
#include "app/edit/actors.h"
#include "app/edit/selection.h"
#include "app/edit/snap.h"
#include "geometry/distance.h"

#include <glib/gi18n.h>

enum { GRIP_NOTHING, GRIP_BAND, GRIP_WALLS, GRIP_END };

static gboolean take_selected_end(PmEditor *editor)
{
    g_autoptr(GArray) walls = pm_selection_get_walls(editor);
    for (guint i = 0; i < 2 * walls->len; i++) {
        PmSegment wall = g_array_index(walls, PmSegment, i / 2);
        editor->anchor = i % 2 ? wall.b : wall.a;
        /* A short wall must still be movable by its middle. */
        double reach = fmin(PM_GRIP_PIXELS * editor->pixel, pm_distance(wall.a, wall.b) / 3);
        if (pm_distance(editor->pointer, editor->anchor) < reach)
            return TRUE;
    }
    return FALSE;
}

static gboolean find_wall(const PmEditor *editor, guint *number)
{
    const PmMaze *maze = pm_editor_maze(editor);
    double reach = PM_GRIP_PIXELS * editor->pixel + maze->wall_width / 2;
    double nearest = reach * reach;
    g_autoptr(GArray) near = pm_maze_walls_in(maze, pm_box_around(editor->pointer, reach));
    for (guint i = 0; i < near->len; i++) {
        PmSegment wall = pm_maze_walls(maze)[g_array_index(near, guint, i)];
        double distance_sq = pm_nearest_on_segment(editor->pointer, wall).distance_sq;
        if (distance_sq <= nearest) {
            nearest = distance_sq;
            *number = g_array_index(near, guint, i);
        }
    }
    return nearest < reach * reach;
}

static void press(PmEditor *editor)
{
    const PmMaze *maze = pm_editor_maze(editor);
    guint wall = 0;
    gboolean on_wall = find_wall(editor, &wall);

    if (!editor->shift && pm_actors_press(editor)) {
        g_array_set_size(editor->selection, 0);
        return;
    }
    if (editor->shift) {
        editor->grip = on_wall ? GRIP_NOTHING : GRIP_BAND;
        if (on_wall)
            pm_selection_toggle(editor, wall);
        return;
    }
    if (!on_wall || !pm_selection_contains(editor, wall, NULL)) {
        g_array_set_size(editor->selection, 0);
        if (on_wall)
            pm_selection_toggle(editor, wall);
    }
    editor->grip = take_selected_end(editor) ? GRIP_END : on_wall ? GRIP_WALLS : GRIP_BAND;
    if (editor->grip == GRIP_WALLS)
        editor->anchor = pm_maze_walls(maze)[wall].a;
}

/* Every selected wall that ends at the anchor follows, so a corner stays a corner. */
static void drag_end(PmEditor *editor)
{
    for (guint i = 0; i < editor->selection->len; i++) {
        guint number = g_array_index(editor->selection, guint, i);
        PmSegment wall = pm_maze_walls(pm_editor_maze(editor))[number];
        if (!pm_vec_equal(wall.a, editor->anchor) && !pm_vec_equal(wall.b, editor->anchor))
            continue;
        gboolean by_a = pm_vec_equal(wall.a, editor->anchor);
        PmVec end = editor->selection->len == 1 ? pm_snap_far_end(editor, by_a ? wall.b : wall.a)
                                                : pm_snap(editor, editor->pointer);
        pm_history_set_wall(pm_editor_history(editor), number,
                            by_a ? (PmSegment){end, wall.b} : (PmSegment){wall.a, end});
    }
}

static void drag(PmEditor *editor)
{
    if (pm_actors_chosen(editor)) {
        pm_actors_drag(editor);
        return;
    }
    pm_history_rollback(pm_editor_history(editor));
    if (editor->dragged && editor->grip == GRIP_END)
        drag_end(editor);
    if (editor->dragged && editor->grip == GRIP_WALLS) {
        PmVec target =
            pm_add(editor->anchor, pm_sub(editor->pointer, pm_editor_pressed_at(editor)));
        pm_selection_move(editor, pm_sub(pm_snap(editor, target), editor->anchor));
    }
}

static PmBox band(const PmEditor *editor)
{
    return pm_box_spanning(pm_editor_pressed_at(editor), editor->pointer);
}

static void release(PmEditor *editor)
{
    if (pm_actors_chosen(editor) || editor->grip != GRIP_BAND || !editor->dragged)
        return;
    g_autoptr(GArray) walls = pm_maze_walls_in(pm_editor_maze(editor), band(editor));
    pm_selection_add(editor, walls);
}

static void paint(PmEditor *editor, cairo_t *cr, const PmPalette *palette)
{
    if (!editor->pressed || pm_actors_chosen(editor) || editor->grip != GRIP_BAND)
        return;
    pm_path_box(cr, band(editor));
    pm_set_colour(cr, palette->selection, 0.15);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->selection, 1);
    pm_stroke(cr, editor->pixel, 0);
}

const PmTool pm_select_tool = {
    .id = "select",
    .hint = N_("Click a wall or an actor, or drag a box around walls. Then drag them, or one of "
               "their ends."),
    .cursor = "default",
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
};
