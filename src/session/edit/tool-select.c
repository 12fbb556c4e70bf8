/* Selects by click or rubber band, and drags, turns, flips and scales what is selected. */
#include "session/edit/dragging.h"
#include "session/edit/frame.h"
#include "session/edit/pieces.h"
#include "session/edit/tool.h"
#include "session/edit/transform.h"

#include <glib/gi18n.h>

enum { GRIP_NOTHING = PM_N_GRIPS, GRIP_BAND, GRIP_FIRST_HANDLE };

#define TURN_STEP (G_PI / 12)
#define GROWTH 1.25

static PmVec middle(const PmBench *bench)
{
    PmBox box = pm_pieces_box(bench);
    return pm_lerp(box.min, box.max, 0.5);
}

static void turn_left(PmBench *bench)
{
    pm_transform_selection(bench, pm_turn_about(middle(bench), -TURN_STEP));
}

static void turn_right(PmBench *bench)
{
    pm_transform_selection(bench, pm_turn_about(middle(bench), TURN_STEP));
}

static void flip_across(PmBench *bench)
{
    pm_transform_selection(bench, pm_stretch_about(middle(bench), pm_vec(-1, 1)));
}

static void flip_over(PmBench *bench)
{
    pm_transform_selection(bench, pm_stretch_about(middle(bench), pm_vec(1, -1)));
}

static void shrink(PmBench *bench)
{
    pm_transform_selection(bench, pm_stretch_about(middle(bench), pm_vec(1 / GROWTH, 1 / GROWTH)));
}

static void enlarge(PmBench *bench)
{
    pm_transform_selection(bench, pm_stretch_about(middle(bench), pm_vec(GROWTH, GROWTH)));
}

static gboolean has_selection(const PmBench *bench)
{
    return pm_selection_count(&bench->selection) > 0;
}

#define BUTTON(label, icon, function, shortcut)                                                    \
    &(const PmOption)                                                                              \
    {                                                                                              \
        PM_OPTION_BUTTON, label, icon, .act = (function), .can_act = has_selection,                \
                                       .key = (shortcut)                                           \
    }

static const PmOption *const buttons[] = {
    BUTTON(N_("Turn Left"), "pm-turn-left-symbolic", turn_left, "bracketleft"),
    BUTTON(N_("Turn Right"), "pm-turn-right-symbolic", turn_right, "bracketright"),
    BUTTON(N_("Flip Left to Right"), "pm-flip-across-symbolic", flip_across, "x"),
    BUTTON(N_("Flip Upside Down"), "pm-flip-over-symbolic", flip_over, "y"),
    BUTTON(N_("Smaller"), "pm-shrink-symbolic", shrink, "comma"),
    BUTTON(N_("Bigger"), "pm-enlarge-symbolic", enlarge, "period"),
    NULL,
};

static void press(PmBench *bench)
{
    int handle = pm_frame_find_handle(bench);
    if (handle != PM_NO_HANDLE) {
        bench->grip = GRIP_FIRST_HANDLE + handle;
        return;
    }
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
    else if (bench->grip >= GRIP_FIRST_HANDLE)
        pm_frame_drag(bench, bench->grip - GRIP_FIRST_HANDLE);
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
    .hint = N_("Click anything, or drag a box around it. Then drag it, or one of its handles."),
    .cursor = "default",
    .options = buttons,
    .press = press,
    .drag = drag,
    .release = release,
    .paint = paint,
};
