/* Adds, moves and removes goals. */
#include "app/edit/snap.h"
#include "base/limits.h"

#include <glib/gi18n.h>

enum { NEW_GOAL = -1 };

static int goal_under_pointer(const PmEditor *editor)
{
    const PmMaze *maze = pm_editor_maze(editor);
    for (guint i = 0; i < maze->goals->len; i++)
        if (pm_distance(editor->pointer, pm_maze_goal(maze, i)) <=
            fmax(maze->token_radius, PM_GRIP_PIXELS * editor->pixel))
            return (int)i;
    return NEW_GOAL;
}

static void drag(PmEditor *editor)
{
    pm_history_rollback(pm_editor_history(editor));
    GArray *goals = pm_history_edit_details(pm_editor_history(editor))->goals;
    PmVec place = pm_snap_token(editor);
    if (editor->grip == NEW_GOAL && goals->len < PM_MAX_GOALS)
        g_array_append_val(goals, place);
    else if (editor->grip != NEW_GOAL && editor->dragged)
        g_array_index(goals, PmVec, editor->grip) = place;
}

static void press(PmEditor *editor)
{
    editor->grip = goal_under_pointer(editor);
    drag(editor);
}

static void release(PmEditor *editor)
{
    if (editor->grip != NEW_GOAL && !editor->dragged)
        g_array_remove_index(pm_history_edit_details(pm_editor_history(editor))->goals,
                             (guint)editor->grip);
}

static void paint(PmEditor *editor, cairo_t *cr, const PmPalette *palette)
{
    if (goal_under_pointer(editor) != NEW_GOAL)
        return;
    pm_path_circle(cr, pm_snap_token(editor), pm_editor_maze(editor)->token_radius);
    pm_set_colour(cr, palette->goal, 0.35);
    cairo_fill(cr);
}

const PmTool pm_goal_tool = {
    .id = "goal",
    .hint = N_("Click to add a goal. Drag a goal to move it, or click it to remove it."),
    .cursor = "pointer",
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
};
