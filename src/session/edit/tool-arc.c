/* Part of a circle, from the press to the pointer. */
#include "session/edit/drawing.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static const PmOption bend = {PM_OPTION_NUMBER, N_("Bend"),  .usual = 180,
                              .least = 15,      .most = 345, .step = 15};

typedef struct {
    PmVec centre, arm; /* to its first end */
    double angle;      /* clockwise on the screen */
} Arc;

static PmVec place(const void *shape, double t)
{
    const Arc *arc = shape;
    return pm_advance(arc->centre, pm_from_angle(pm_angle(arc->arm) + arc->angle * t),
                      pm_length(arc->arm));
}

static void drag(PmBench *bench)
{
    PmSegment ends;
    if (!pm_drawing_restart(bench, &ends))
        return;
    double angle = pm_bench_number(bench, &bend) * G_PI / 180;
    PmVec half = pm_scale(pm_sub(ends.b, ends.a), 0.5);
    PmVec centre = pm_advance(pm_add(ends.a, half), pm_vec(-half.y, half.x), 1 / tan(angle / 2));
    pm_drawing_add_curve(bench, place, &(Arc){centre, pm_sub(ends.a, centre), angle}, 1);
}

const PmTool pm_arc_tool = {
    .id = "arc",
    .group = PM_GROUP_SHAPES,
    .label = N_("Arc"),
    .icon = "pm-arc-symbolic",
    .key = "a",
    .hint = N_(
        "Drag from one end of the arc to the other. Drag the other way to bend it the other way."),
    .cursor = "crosshair",
    .options = PM_DRAWING_OPTIONS(&bend),
    .press = pm_drawing_press,
    .drag = drag,
    .paint = pm_snap_paint,
};
