/* Places the start. */
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static void place(PmBench *bench)
{
    pm_bench_edit(bench)->start = pm_snap_token(bench);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    pm_paint_token(cr, pm_snap_token(bench), pm_bench_maze(bench)->token_radius, PM_UPRIGHT, 0.35,
                   palette);
}

const PmTool pm_start_tool = {
    .id = "start",
    .group = PM_GROUP_ENDS,
    .label = N_("Place Start"),
    .icon = "pm-start-symbolic",
    .key = "s",
    .hint = N_("Click where the pentagon should start."),
    .cursor = "pointer",
    .press = place,
    .drag = place,
    .paint = paint,
};
