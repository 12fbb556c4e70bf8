/* Words in any script, as walls round their letters. */
#include "render/text-outlines.h"
#include "session/edit/drawing.h"
#include "session/edit/snap.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

/* The height of type that a click gives, in token radii. */
#define USUAL_EM 8.0

static const PmOption words = {PM_OPTION_TEXT, N_("Words"), .most = 40, .usual_text = N_("Hello")};

/* Without a line, they are level and of the usual size, round the pointer. */
static GArray *make_walls(const PmBench *bench, const PmSegment *line)
{
    GArray *walls = g_array_new(FALSE, FALSE, sizeof(PmSegment));
    PmBox ink;
    g_autoptr(GPtrArray) outlines = pm_text_outlines(pm_bench_text(bench, &words), &ink);
    if (outlines->len == 0)
        return walls;
    const PmMaze *maze = pm_bench_maze(bench);
    double width = ink.max.x - ink.min.x;
    PmVec middle = line ? pm_lerp(line->a, line->b, 0.5) : pm_snap_round(bench, bench->pointer);
    PmVec right = line ? pm_scale(pm_sub(line->b, line->a), 1 / width)
                       : pm_vec(fmin(USUAL_EM * maze->token_radius, 0.9 * maze->width / width), 0);
    /* Dragged from right to left, they still stand upright. */
    if (right.x < 0)
        right = pm_scale(right, -1);
    for (guint i = 0; i < outlines->len; i++) {
        GArray *points = outlines->pdata[i];
        for (guint k = 0; k < points->len; k++) {
            PmVec *point = &g_array_index(points, PmVec, k);
            PmVec from_middle = pm_sub(*point, pm_lerp(ink.min, ink.max, 0.5));
            *point = pm_advance(pm_advance(middle, right, from_middle.x), pm_vec(-right.y, right.x),
                                from_middle.y);
        }
        pm_drawing_join(bench, points, walls);
    }
    return walls;
}

static void drag(PmBench *bench)
{
    PmSegment line;
    gboolean dragged = pm_drawing_restart(bench, &line);
    g_autoptr(GArray) walls = make_walls(bench, dragged ? &line : NULL);
    pm_drawing_add(bench, walls);
}

static void press(PmBench *bench)
{
    pm_drawing_press(bench);
    drag(bench);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    if (bench->pressed)
        return;
    g_autoptr(GArray) walls = make_walls(bench, NULL);
    for (guint i = 0; i < walls->len; i++)
        pm_path_segment(cr, g_array_index(walls, PmSegment, i));
    pm_set_colour(cr, palette->selection, 0.7);
    pm_stroke(cr, 2 * bench->pixel, 0);
}

const PmTool pm_text_tool = {
    .id = "text",
    .group = PM_GROUP_SHAPES,
    .label = N_("Letters"),
    .icon = "pm-text-symbolic",
    .hint = N_("Type above, then click to put the letters down, or drag a line for them to fill."),
    .cursor = "crosshair",
    .options = PM_DRAWING_OPTIONS(&words),
    .press = press,
    .drag = drag,
    .paint = paint,
};
