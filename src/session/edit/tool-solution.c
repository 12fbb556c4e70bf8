/* A maze grows round a line that is drawn, which is then its only way through. */
#include "session/edit/filling.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

static PmFilling *make(const PmBench *bench, PmFillStyle style, GError **error)
{
    return pm_fill_round_line(pm_bench_maze(bench), bench->trail, style, error);
}

static void release(PmBench *bench)
{
    if (!bench->dragged)
        return;
    pm_bench_fill(bench, g_array_index(bench->trail, PmVec, bench->trail->len / 2), make);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    if (!bench->pressed)
        return;
    cairo_new_path(cr);
    for (guint i = 0; i < bench->trail->len; i++) {
        PmVec point = g_array_index(bench->trail, PmVec, i);
        cairo_line_to(cr, point.x, point.y);
    }
    pm_set_colour(cr, palette->route, 1);
    pm_stroke(cr, 5 * bench->pixel, 0);
}

const PmTool pm_solution_tool = {
    .id = "solution",
    .group = PM_GROUP_FILL,
    .label = N_("Draw the Solution"),
    .icon = "pm-route-symbolic",
    .hint = N_("Draw the way from start to goal, and a maze grows round it."),
    .cursor = "crosshair",
    .options = PM_OPTIONS(&pm_fill_grid_option, &pm_corridor_option),
    .release = release,
    .paint = paint,
};
