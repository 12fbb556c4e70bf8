/* The stage's place in the view, and its grid and axes. */
#include "render/lab/ink.h"
#include "render/lab/stage.h"
#include "render/painter.h"
#include "render/text.h"

PmStageView pm_stage_view(PmBox stage, double width, double height, double em, gboolean y_up)
{
    /* The x axis and its numbers run along the side where y is least. */
    double axis_room = 2.6 * em;
    PmBox plot = {{3.8 * em, y_up ? em : axis_room},
                  {width - em, height - (y_up ? axis_room : em)}};
    plot.max = pm_vec(fmax(plot.max.x, plot.min.x + 1), fmax(plot.max.y, plot.min.y + 1));
    PmVec room = pm_sub(plot.max, plot.min);
    double scale = fmin(room.x / (stage.max.x - stage.min.x), room.y / (stage.max.y - stage.min.y));
    PmVec origin = {plot.min.x - stage.min.x * scale,
                    y_up ? plot.max.y + stage.min.y * scale : plot.min.y - stage.min.y * scale};
    return (PmStageView){width, height, em, y_up, origin, scale, plot};
}

PmVec pm_stage_to_view(const PmStageView *view, PmVec place)
{
    return pm_advance(view->origin, pm_vec(place.x, view->y_up ? -place.y : place.y), view->scale);
}

PmVec pm_stage_from_view(const PmStageView *view, PmVec point)
{
    PmVec place = pm_scale(pm_sub(point, view->origin), 1 / view->scale);
    return pm_vec(place.x, view->y_up ? -place.y : place.y);
}

PmBox pm_stage_shown(const PmStageView *view)
{
    return pm_box_spanning(pm_stage_from_view(view, view->plot.min),
                           pm_stage_from_view(view, view->plot.max));
}

/* The least of 1, 2, 5, 10, 20… that leaves room for a number. */
static double grid_step(const PmStageView *view)
{
    PmBox shown = pm_stage_shown(view);
    double farthest = fmax(fmax(-shown.min.x, shown.max.x), fmax(-shown.min.y, shown.max.y));
    double digits =
        ceil(log10(fmax(farthest, 10))) + fmax(0, ceil(log10(view->scale / (3 * view->em))) - 1);
    double least = (0.7 + 0.6 * digits) * view->em / view->scale;
    /* Whole numbers read best, as long as a few are in view. */
    if (least < 1 && fmin(shown.max.x - shown.min.x, shown.max.y - shown.min.y) > 4)
        return 1;
    double power = pow(10, floor(log10(least)));
    return power * (least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

static void paint_lines(cairo_t *cr, const PmStageView *view, gboolean upright,
                        const PmPalette *palette)
{
    PmBox plot = view->plot;
    PmBox shown = pm_stage_shown(view);
    double step = grid_step(view);
    double last = (upright ? shown.max.x : shown.max.y) - 1.5 * view->em / view->scale;
    for (gint64 i = (gint64)ceil((upright ? shown.min.x : shown.min.y) / step - 1e-9);
         (double)i * step <= last; i++) {
        double value = (double)i * step;
        PmVec at = pm_stage_to_view(view, pm_vec(value, value));
        pm_path_segment(cr, upright ? (PmSegment){{at.x, plot.min.y}, {at.x, plot.max.y}}
                                    : (PmSegment){{plot.min.x, at.y}, {plot.max.x, at.y}});
        pm_set_colour(cr, palette->grid, 1);
        pm_stroke(cr, view->em / 14, 0);

        char number[G_ASCII_DTOSTR_BUF_SIZE];
        g_ascii_formatd(number, sizeof number, "%.10g", value);
        double gap = 1.1 * view->em;
        PmVec place = upright ? pm_vec(at.x, view->y_up ? plot.max.y + gap : plot.min.y - gap)
                              : pm_vec(plot.min.x - 1.2 * view->em, at.y);
        pm_set_colour(cr, palette->text, 0.75);
        pm_paint_text(cr, number, 0.8 * view->em, FALSE, place,
                      upright ? pm_vec(0.5, !view->y_up) : pm_vec(1, 0.5));
    }
}

void pm_paint_stage_grid(cairo_t *cr, const PmStageView *view, const PmPalette *palette)
{
    double em = view->em;
    PmBox plot = view->plot;
    pm_set_colour(cr, palette->floor, 1);
    cairo_rectangle(cr, 0, 0, view->width, view->height);
    cairo_fill(cr);
    paint_lines(cr, view, TRUE, palette);
    paint_lines(cr, view, FALSE, palette);

    /* The axes go through the origin. One that is out of view leaves only its name and numbers. */
    PmVec origin = view->origin;
    PmBox near = pm_box_grow(plot, 0.5);
    double side = view->y_up ? plot.max.y : plot.min.y, end = view->y_up ? plot.min.y : plot.max.y;
    pm_set_colour(cr, palette->text, 1);
    if (origin.y >= near.min.y && origin.y <= near.max.y)
        pm_paint_arrow(cr, (PmSegment){{plot.min.x, origin.y}, {plot.max.x, origin.y}}, em / 9, 0);
    if (origin.x >= near.min.x && origin.x <= near.max.x)
        pm_paint_arrow(cr, (PmSegment){{origin.x, side}, {origin.x, end}}, em / 9, 0);
    pm_paint_text(cr, "x", em, TRUE, pm_vec(plot.max.x, side + (view->y_up ? em : -em)),
                  pm_vec(0.7, !view->y_up));
    pm_paint_text(cr, "y", em, TRUE, pm_vec(plot.min.x - 1.2 * em, end), pm_vec(1, 0.5));
}
