/* Press to start a wall, drag to stretch it, release to finish. */
#include "session/edit/drawing.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static void drag(PmBench *bench)
{
    PmSegment wall;
    if (!pm_drawing_restart(bench, &wall))
        return;
    g_autoptr(GArray) walls = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    pm_drawing_add(bench, g_array_append_val(walls, wall));
}

const PmTool pm_wall_tool = {
    .id = "wall",
    .group = PM_GROUP_LINES,
    .label = N_("Wall"),
    .icon = "pm-wall-symbolic",
    .key = "w",
    .hint = N_("Drag to draw a wall. Hold Shift for angles of 15°."),
    .cursor = "crosshair",
    .options = PM_DRAWING_OPTIONS(NULL),
    .press = pm_drawing_press,
    .drag = drag,
    .paint = pm_snap_paint,
};
