/* Selects by click or rubber band, and drags what is selected. */
#include "session/edit/dragging.h"
#include "session/edit/pieces.h"
#include "session/edit/tool.h"

#include <glib/gi18n.h>

enum { GRIP_NOTHING = PM_N_GRIPS, GRIP_BAND };

static void press(PmBench *bench)
{
    PmPiece piece;
    gboolean found = pm_pieces_find(bench, &piece);
    bench->grip = found ? GRIP_NOTHING : GRIP_BAND;
    if (bench->shift && found) {
        pm_pieces_toggle(bench, piece);
    } else if (found) {
        if (!pm_selection_contains(&bench->selection, piece))
            pm_selection_set(&bench->selection, piece);
        pm_pieces_complete_strokes(bench);
        pm_dragging_begin(bench, piece);
    } else if (!bench->shift) {
        pm_selection_clear(&bench->selection);
    }
}

static void drag(PmBench *bench)
{
    if (bench->grip < PM_N_GRIPS)
        pm_dragging_update(bench);
}

static PmBox band(const PmBench *bench)
{
    return pm_box_spanning(pm_bench_pressed_at(bench), bench->pointer);
}

static void release(PmBench *bench)
{
    if (bench->grip == GRIP_BAND && bench->dragged)
        pm_pieces_select_in(bench, band(bench));
}

static void paint(const PmBench *bench, cairo_t *cr, const PmPalette *palette)
{
    if (!bench->pressed || bench->grip != GRIP_BAND)
        return;
    pm_path_box(cr, band(bench));
    pm_set_colour(cr, palette->selection, 0.15);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->selection, 1);
    pm_stroke(cr, bench->pixel, 0);
}

const PmTool pm_select_tool = {
    .id = "select",
    .group = PM_GROUP_SELECT,
    .label = N_("Select"),
    .icon = "pm-select-symbolic",
    .key = "v",
    .hint = N_("Click anything, or drag a box around it. Then drag it, or one of its ends."),
    .cursor = "default",
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
};
