/* A freehand stroke, simplified into few walls. */
#include "app/edit/snap.h"
#include "geometry/simplify.h"

#include <glib/gi18n.h>

#define TOLERANCE_PIXELS 1.8

static void drag(PmEditor *editor)
{
    pm_history_rollback(pm_editor_history(editor));
    if (!editor->dragged)
        return;
    g_autoptr(GArray) stroke = g_array_copy(editor->trail);
    pm_simplify(stroke, TOLERANCE_PIXELS * editor->pixel);

    /* The ends join other walls, or each other, but a freehand line ignores the grid. */
    PmEditor gridless = *editor;
    gridless.grid = 0;
    PmVec *points = (PmVec *)stroke->data;
    guint last = stroke->len - 1;
    for (guint i = 0; i <= last; i++)
        points[i] = i == 0 || i == last ? pm_snap(&gridless, points[i])
                                        : pm_box_clamp(pm_maze_bounds(pm_editor_maze(editor)),
                                                       pm_snap_round(editor, points[i]));
    if (last > 2 && pm_distance(points[0], points[last]) < PM_GRIP_PIXELS * editor->pixel)
        points[last] = points[0];

    for (guint i = 0; i < last; i++)
        if (!pm_vec_equal(points[i], points[i + 1]))
            pm_history_add_wall(pm_editor_history(editor), (PmSegment){points[i], points[i + 1]});
}

const PmTool pm_pen_tool = {
    .id = "pen",
    .hint = N_("Drag to draw a wall of any shape."),
    .cursor = "crosshair",
    .drag = drag,
};
