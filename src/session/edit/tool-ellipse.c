/* The ellipse within the box that is dragged out. */
#include "session/edit/drawing.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static PmVec place(const void *shape, double t)
{
    const PmBox *box = shape;
    PmVec way = pm_from_angle(2 * G_PI * t);
    return pm_box_at(*box, pm_vec((1 + way.x) / 2, (1 + way.y) / 2));
}

static void drag(PmBench *bench)
{
    PmBox box;
    if (pm_drawing_restart_box(bench, &box))
        pm_drawing_add_curve(bench, place, &box, 1);
}

const PmTool pm_ellipse_tool = {
    .id = "ellipse",
    .group = PM_GROUP_SHAPES,
    .label = N_("Ellipse"),
    .icon = "pm-ellipse-symbolic",
    .key = "q",
    .hint = N_("Drag across where the ellipse should be. Hold Shift for a circle."),
    .cursor = "crosshair",
    .options = PM_DRAWING_OPTIONS(NULL),
    .press = pm_drawing_press,
    .drag = drag,
    .paint = pm_snap_paint,
};
