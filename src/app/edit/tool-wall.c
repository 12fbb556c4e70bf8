/* Press to start a wall, drag to stretch it, release to finish. */
#include "app/edit/snap.h"

#include <glib/gi18n.h>

static void press(PmEditor *editor)
{
    editor->anchor = pm_snap(editor, editor->pointer);
}

static void drag(PmEditor *editor)
{
    pm_history_rollback(pm_editor_history(editor));
    PmSegment wall = {editor->anchor, pm_snap_far_end(editor, editor->anchor)};
    if (editor->dragged && !pm_vec_equal(wall.a, wall.b))
        pm_history_add_wall(pm_editor_history(editor), wall);
}

const PmTool pm_wall_tool = {
    .id = "wall",
    .hint = N_("Drag to draw a wall. Hold Shift for angles of 15°."),
    .cursor = "crosshair",
    .press = press,
    .drag = drag,
    .paint = pm_snap_paint,
};
