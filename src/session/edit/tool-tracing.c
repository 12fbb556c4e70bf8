/* Lays one picture behind the maze, to draw over. */
#include "session/edit/decal-dragging.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

/* Of the maze, which leaves its handle in reach. */
#define FIRST_SHARE 0.92

static gboolean has_picture(const PmBench *bench)
{
    return pm_decals_find(pm_bench_maze(bench)->decals, PM_DECAL_TRACING) >= 0;
}

static void take_away(PmBench *bench)
{
    pm_selection_clear(&bench->selection);
    while (has_picture(bench)) {
        GArray *decals = pm_bench_edit(bench)->decals;
        g_array_remove_index(decals, (guint)pm_decals_find(decals, PM_DECAL_TRACING));
    }
}

static void lay_down(PmBench *bench);

static const PmOption picture = {PM_OPTION_PICTURE, N_("Choose a Picture…"), .most = 1600,
                                 .act = lay_down};
static const PmOption removal = {PM_OPTION_BUTTON, N_("Take It Away"), .act = take_away,
                                 .can_act = has_picture};

static void lay_down(PmBench *bench)
{
    PmImage *image = pm_option_get_image(bench->options, &picture);
    if (!image)
        return;
    take_away(bench);
    PmMaze *maze = pm_bench_edit(bench);
    double height = FIRST_SHARE * fmin(maze->height, maze->width * image->height / image->width);
    pm_decals_add(maze->decals, &(PmDecal){PM_DECAL_TRACING,
                                           {maze->width / 2, maze->height / 2},
                                           fmax(height, PM_SMALLEST_DECAL),
                                           .image = image});
}

static void press(PmBench *bench)
{
    pm_decal_press(bench, PM_DECAL_TRACING, NULL);
}

static void drag(PmBench *bench)
{
    pm_decal_drag(bench, NULL);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    pm_decal_paint_preview(bench, cr, PM_DECAL_TRACING, NULL, palette);
}

const PmTool pm_tracing_tool = {
    .id = "tracing",
    .group = PM_GROUP_DECORATE,
    .label = N_("Picture to Trace"),
    .icon = "pm-tracing-symbolic",
    .hint = N_("Choose a picture to draw over. Drag it, or its corner. It shows only in Edit."),
    .cursor = "move",
    .options = PM_OPTIONS(&picture, &removal),
    .press = press,
    .drag = drag,
    .paint = paint,
};
