/* Writes words on the maze, which are no walls. */
#include "session/edit/decal-dragging.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

/* In token radii. */
#define USUAL_EM 2.0

static const PmOption words = {PM_OPTION_TEXT, N_("Words"), .most = PM_LONGEST_LABEL,
                               .usual_text = N_("Hello")};
/* After the first, in the order of PmHue. */
static const PmOption colour = {PM_OPTION_CHOICE, N_("Colour"),
                                .choices =
                                    PM_CHOICES(N_("Plain"), N_("Red"), N_("Orange"), N_("Yellow"),
                                               N_("Green"), N_("Blue"), N_("Purple"))};

static PmDecal fresh_label(const PmBench *bench)
{
    int choice = (int)pm_bench_number(bench, &colour);
    return (PmDecal){PM_DECAL_LABEL,
                     bench->pointer,
                     USUAL_EM * pm_bench_maze(bench)->token_radius,
                     .text = g_strstrip(g_strdup(pm_bench_text(bench, &words))),
                     .coloured = choice > 0,
                     .hue = MAX(0, choice - 1)};
}

static gboolean can_rewrite(const PmBench *bench)
{
    g_auto(PmDecal) fresh = fresh_label(bench);
    return *fresh.text && pm_decal_selected(bench, PM_DECAL_LABEL) >= 0;
}

static void rewrite(PmBench *bench)
{
    PmDecal *label = &g_array_index(pm_bench_edit(bench)->decals, PmDecal,
                                    pm_decal_selected(bench, PM_DECAL_LABEL));
    PmDecal fresh = fresh_label(bench);
    fresh.centre = label->centre;
    fresh.size = label->size;
    fresh.angle = label->angle;
    pm_decal_clear(label);
    *label = fresh;
}

static const PmOption change = {PM_OPTION_BUTTON, N_("Change the Selected Label"),
                                "object-select-symbolic", .act = rewrite, .can_act = can_rewrite};

static void press(PmBench *bench)
{
    g_auto(PmDecal) fresh = fresh_label(bench);
    pm_decal_press(bench, PM_DECAL_LABEL, *fresh.text ? &fresh : NULL);
}

static void drag(PmBench *bench)
{
    g_auto(PmDecal) fresh = fresh_label(bench);
    pm_decal_drag(bench, *fresh.text ? &fresh : NULL);
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    g_auto(PmDecal) fresh = fresh_label(bench);
    pm_decal_paint_preview(bench, cr, PM_DECAL_LABEL, &fresh, palette);
}

const PmTool pm_label_tool = {
    .id = "label",
    .group = PM_GROUP_DECORATE,
    .label = N_("Label"),
    .icon = "pm-label-symbolic",
    .hint = N_("Type above, then click to write. Drag a label to move it, or its corner to turn "
               "and size it."),
    .cursor = "pointer",
    .options = PM_OPTIONS(&words, &colour, &change),
    .press = press,
    .drag = drag,
    .paint = paint,
};
