#include "render/lab/grips.h"

#include "render/lab/ink.h"
#include "render/painter.h"
#include "render/text.h"

static void paint_turn_sign(cairo_t *cr, PmVec at, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, at.x, at.y, radius, 0.2 * G_PI, 1.5 * G_PI);
    pm_stroke(cr, radius / 2.5, 0);
    PmVec top = {at.x, at.y - radius};
    pm_paint_arrow(cr, (PmSegment){top, {top.x + 1.1 * radius, top.y + 0.3 * radius}}, radius, 0);
}

static void paint_grip(cairo_t *cr, PmHandle handle, PmVec at, double size,
                       const PmPalette *palette)
{
    if (handle.kind == PM_HANDLE_CORNER || handle.kind == PM_HANDLE_SIZE)
        pm_path_box(cr, pm_box_around(at, size));
    else
        pm_path_circle(cr, at, size * (handle.kind == PM_HANDLE_END ? 1.25 : 2.1));
    /* The arrow's head shows through its handle. */
    pm_set_colour(cr, palette->floor, handle.kind == PM_HANDLE_MOVE ? 0 : 1);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, pm_ink_colour(handle.shape == PM_GREEN ? PM_INK_GREEN : PM_INK_BLUE, palette),
                  1);
    pm_stroke(cr, size / 2.5, 0);
    if (handle.kind == PM_HANDLE_TURN)
        paint_turn_sign(cr, at, size);
}

void pm_paint_grips(cairo_t *cr, const PmStageView *view, const PmScene *scene, int lit, int chosen,
                    const PmPalette *palette)
{
    PmHandle handles[PM_MOST_HANDLES];
    for (int i = 0, count = pm_handles_list(scene, handles); i < count; i++) {
        PmVec at = pm_stage_to_view(view, pm_handle_place(scene, handles[i]));
        PmBox box = {at, at};
        if (handles[i].kind == PM_HANDLE_BODY) {
            box = pm_shape_bounds(&scene->shapes[handles[i].shape]);
            box = pm_box_spanning(pm_stage_to_view(view, box.min), pm_stage_to_view(view, box.max));
        } else if (pm_box_contains(pm_box_grow(view->plot, 1), at)) {
            paint_grip(cr, handles[i], at, view->em * (i == lit ? 0.36 : 0.26), palette);
        }
        if (i == chosen) {
            pm_path_box(
                cr, pm_box_grow(box, view->em * (handles[i].kind == PM_HANDLE_BODY ? 0.55 : 0.85)));
            pm_set_colour(cr, palette->text, 0.9);
            pm_stroke(cr, view->em / 9, view->em / 4);
        }
    }
}

void pm_paint_stage_hint(cairo_t *cr, const PmStageView *view, const char *text,
                         const PmPalette *palette)
{
    PmBox plot = pm_box_grow(view->plot, -0.4 * view->em);
    g_autoptr(PangoLayout) layout = pm_text_layout(text, 0.8 * view->em, FALSE);
    /* A layout's units are its own: find how many of them make one of the view's. */
    int natural;
    pango_layout_get_size(layout, &natural, NULL);
    double share = (plot.max.x - plot.min.x) / pm_text_size(layout).x;
    if (share > 0 && share < 1)
        pango_layout_set_width(layout, (int)(natural * share));
    PmVec size = pm_text_size(layout);
    PmVec corner = {(plot.min.x + plot.max.x - size.x) / 2,
                    view->y_up ? plot.min.y : plot.max.y - size.y};
    pm_path_box(cr, pm_box_grow((PmBox){corner, pm_add(corner, size)}, 0.3 * view->em));
    pm_set_colour(cr, palette->floor, 0.9);
    cairo_fill(cr);
    pm_set_colour(cr, palette->text, 0.85);
    pm_paint_layout(cr, layout, corner, pm_vec(0, 0));
}
