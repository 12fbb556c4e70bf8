/* A freehand stroke, made smooth. */
#include "geometry/smooth.h"
#include "session/edit/drawing.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static void drag(PmBench *bench)
{
    pm_history_rollback(pm_bench_history(bench));
    if (!bench->dragged)
        return;
    g_autoptr(GArray) trail = g_array_copy(bench->trail);
    PmVec *points = (PmVec *)trail->data;
    guint last = trail->len - 1;
    double reach = 0;
    for (guint i = 0; i <= last; i++) {
        points[i] = pm_box_clamp(pm_maze_bounds(pm_bench_maze(bench)), points[i]);
        reach = fmax(reach, pm_distance(points[0], points[i]));
    }

    /* The ends join other walls, or each other, but a freehand line ignores the grid. */
    PmBench gridless = *bench;
    gridless.grid = 0;
    double grip = PM_GRIP_PIXELS * bench->pixel;
    gboolean loop = reach > 2 * grip && pm_distance(points[0], points[last]) < grip;
    points[0] = pm_snap(&gridless, points[0]);
    points[last] = loop ? points[0] : pm_snap(&gridless, points[last]);
    g_autoptr(GArray) curve = pm_smooth(trail, bench->pixel);
    pm_drawing_add_line(bench, curve);
}

const PmTool pm_pen_tool = {
    .id = "pen",
    .group = PM_GROUP_LINES,
    .label = N_("Pen"),
    .icon = "pm-pen-symbolic",
    .key = "p",
    .hint = N_("Drag to draw a wall of any shape."),
    .cursor = "crosshair",
    .options = PM_DRAWING_OPTIONS(NULL),
    .drag = drag,
};
