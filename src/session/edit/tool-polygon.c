/* A regular polygon or a star, dragged from its middle to a corner. */
#include "session/edit/drawing.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

/* How far out a star's inner corners lie, against the polygon's sides. */
#define WAIST 0.62

static const PmOption corners = {PM_OPTION_NUMBER, N_("Corners"), .usual = 5,
                                 .least = 3,       .most = 24,    .step = 1};
static const PmOption star = {PM_OPTION_FLAG, N_("Star")};

static void drag(PmBench *bench)
{
    PmSegment arm;
    if (!pm_drawing_restart(bench, &arm))
        return;
    gboolean starry = pm_bench_number(bench, &star) > 0;
    int count = (int)pm_bench_number(bench, &corners) * (starry ? 2 : 1);
    PmVec out = pm_sub(arm.b, arm.a);
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(PmVec));
    for (int i = 0; i <= count; i++) {
        PmVec way = pm_from_angle(pm_angle(out) + 2 * G_PI * i / count);
        double share = starry && i % 2 ? WAIST * cos(2 * G_PI / count) : 1;
        PmVec corner = i % count ? pm_advance(arm.a, way, share * pm_length(out)) : arm.b;
        g_array_append_val(points, corner);
    }
    pm_drawing_add_line(bench, points);
}

const PmTool pm_polygon_tool = {
    .id = "polygon",
    .group = PM_GROUP_SHAPES,
    .label = N_("Polygon"),
    .icon = "pm-polygon-symbolic",
    .hint = N_("Drag from the middle to a corner. Hold Shift for angles of 15°."),
    .cursor = "crosshair",
    .options = PM_DRAWING_OPTIONS(&corners, &star),
    .press = pm_drawing_press,
    .drag = drag,
    .paint = pm_snap_paint,
};
