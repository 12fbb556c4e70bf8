/* A click fills the outline round it with maze. */
#include "session/edit/filling.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static PmFilling *make(const PmBench *bench, PmFillStyle style, GError **error)
{
    return pm_fill_outline(pm_bench_maze(bench), pm_bench_pressed_at(bench), style, error);
}

static void release(PmBench *bench)
{
    pm_bench_fill(bench, pm_bench_pressed_at(bench), make);
}

const PmTool pm_fill_tool = {
    .id = "fill",
    .group = PM_GROUP_FILL,
    .label = N_("Fill"),
    .icon = "pm-fill-symbolic",
    .key = "f",
    .hint = N_("Click inside a shape to fill it with maze. Click again for another."),
    .cursor = "crosshair",
    .options = PM_OPTIONS(&pm_fill_grid_option, &pm_corridor_option),
    .release = release,
};
