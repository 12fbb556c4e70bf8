/* Press to start a wall, drag to stretch it, release to finish. */
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static void press(PmBench *bench)
{
    bench->anchor = pm_snap(bench, bench->pointer);
}

static void drag(PmBench *bench)
{
    pm_history_rollback(pm_bench_history(bench));
    PmSegment wall = {bench->anchor, pm_snap_far_end(bench, bench->anchor)};
    if (bench->dragged && !pm_vec_equal(wall.a, wall.b))
        pm_history_add_wall(pm_bench_history(bench), wall);
}

const PmTool pm_wall_tool = {
    .id = "wall",
    .label = N_("Wall"),
    .icon = "pm-wall-symbolic",
    .key = "w",
    .hint = N_("Drag to draw a wall. Hold Shift for angles of 15°."),
    .cursor = "crosshair",
    .press = press,
    .drag = drag,
    .paint = pm_snap_paint,
};
