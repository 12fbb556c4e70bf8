/* The heart within the box that is dragged out. */
#include "session/edit/drawing.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

/* The right half, from the notch to the tip, as three Bézier curves in the unit square. */
static const PmVec half[] = {{0.5, 0.2}, {0.55, 0.08}, {0.64, 0}, {0.75, 0},    {0.9, 0},
                             {1, 0.13},  {1, 0.31},    {1, 0.6},  {0.72, 0.79}, {0.5, 1}};

static PmVec place(const void *shape, double t)
{
    double along = 6 * fmin(t, 1 - t);
    gsize curve = MIN((gsize)along, 2);
    const PmVec *p = &half[3 * curve];
    PmVec point = pm_bezier(p[0], p[1], p[2], p[3], along - (double)curve);
    return pm_box_at(*(const PmBox *)shape, pm_vec(t <= 0.5 ? point.x : 1 - point.x, point.y));
}

static void drag(PmBench *bench)
{
    PmBox box;
    if (pm_drawing_restart_box(bench, &box))
        pm_drawing_add_curve(bench, place, &box, 1);
}

const PmTool pm_heart_tool = {
    .id = "heart",
    .group = PM_GROUP_SHAPES,
    .label = N_("Heart"),
    .icon = "pm-heart-symbolic",
    .hint = N_("Drag across where the heart should be."),
    .cursor = "crosshair",
    .options = PM_DRAWING_OPTIONS(NULL),
    .press = pm_drawing_press,
    .drag = drag,
    .paint = pm_snap_paint,
};
