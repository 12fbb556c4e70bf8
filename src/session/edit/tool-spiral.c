/* A spiral with evenly spaced turns, dragged from its middle to its outer end. */
#include "session/edit/drawing.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static const PmOption turns = {PM_OPTION_NUMBER, N_("Turns"), .usual = 3,
                               .least = 1,       .most = 20,  .step = 1};

typedef struct {
    PmSegment arm;
    double turns;
} Spiral;

/* It begins half a turn out, which leaves a room in the middle. */
static PmVec place(const void *shape, double t)
{
    const Spiral *spiral = shape;
    PmVec out = pm_sub(spiral->arm.b, spiral->arm.a);
    double share = (0.5 + spiral->turns * t) / (0.5 + spiral->turns);
    return pm_advance(spiral->arm.a,
                      pm_from_angle(pm_angle(out) + 2 * G_PI * spiral->turns * (t - 1)),
                      share * pm_length(out));
}

static void drag(PmBench *bench)
{
    Spiral spiral = {.turns = pm_bench_number(bench, &turns)};
    if (pm_drawing_restart(bench, &spiral.arm))
        pm_drawing_add_curve(bench, place, &spiral, spiral.turns);
}

const PmTool pm_spiral_tool = {
    .id = "spiral",
    .group = PM_GROUP_SHAPES,
    .label = N_("Spiral"),
    .icon = "pm-spiral-symbolic",
    .hint = N_("Drag from the middle to the spiral’s outer end."),
    .cursor = "crosshair",
    .options = PM_DRAWING_OPTIONS(&turns),
    .press = pm_drawing_press,
    .drag = drag,
    .paint = pm_snap_paint,
};
