/* A freehand stroke, simplified into few walls. */
#include "geometry/simplify.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

#define TOLERANCE_PIXELS 1.8

static void drag(PmBench *bench)
{
    pm_history_rollback(pm_bench_history(bench));
    if (!bench->dragged)
        return;
    g_autoptr(GArray) stroke = g_array_copy(bench->trail);
    pm_simplify(stroke, TOLERANCE_PIXELS * bench->pixel);

    /* The ends join other walls, or each other, but a freehand line ignores the grid. */
    PmBench gridless = *bench;
    gridless.grid = 0;
    PmVec *points = (PmVec *)stroke->data;
    guint last = stroke->len - 1;
    for (guint i = 0; i <= last; i++)
        points[i] = i == 0 || i == last ? pm_snap(&gridless, points[i])
                                        : pm_box_clamp(pm_maze_bounds(pm_bench_maze(bench)),
                                                       pm_snap_round(bench, points[i]));
    if (last > 2 && pm_distance(points[0], points[last]) < PM_GRIP_PIXELS * bench->pixel)
        points[last] = points[0];

    for (guint i = 0; i < last; i++)
        if (!pm_vec_equal(points[i], points[i + 1]))
            pm_history_add_wall(pm_bench_history(bench), (PmSegment){points[i], points[i + 1]});
}

const PmTool pm_pen_tool = {
    .id = "pen",
    .label = N_("Pen"),
    .icon = "pm-pen-symbolic",
    .key = "p",
    .hint = N_("Drag to draw a wall of any shape."),
    .cursor = "crosshair",
    .drag = drag,
};
