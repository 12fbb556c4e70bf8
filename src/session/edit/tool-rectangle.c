/* Four walls round the box that is dragged out. */
#include "session/edit/drawing.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static void drag(PmBench *bench)
{
    PmBox box;
    if (!pm_drawing_restart_box(bench, &box))
        return;
    const PmVec corners[] = {
        box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}, box.min};
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    pm_drawing_add_line(bench, g_array_append_vals(points, corners, G_N_ELEMENTS(corners)));
}

const PmTool pm_rectangle_tool = {
    .id = "rectangle",
    .group = PM_GROUP_SHAPES,
    .label = N_("Rectangle"),
    .icon = "pm-rectangle-symbolic",
    .key = "r",
    .hint = N_("Drag from corner to corner. Hold Shift for a square."),
    .cursor = "crosshair",
    .options = PM_DRAWING_OPTIONS(NULL),
    .press = pm_drawing_press,
    .drag = drag,
    .paint = pm_snap_paint,
};
