#include "render/lab/parabola.h"

#include "render/lab/ink.h"
#include "render/lab/typeset.h"
#include "render/painter.h"

enum { SAMPLES = 48 };
/* A lowest point further than this from the wall is off the plot, to keep 0 and 1 apart. */
#define FARTHEST_T 4.0

typedef struct {
    cairo_t *cr;
    const PmParabola *curve;
    const PmPalette *palette;
    PmBox area;
    double em, first_t, last_t, top;
} Plot;

static double value_at(const PmParabola *curve, double t)
{
    return fmax(0, (curve->a * t + curve->b) * t + curve->c);
}

static PmVec to_plot(const Plot *plot, double t, double value)
{
    PmVec size = pm_sub(plot->area.max, plot->area.min);
    return pm_vec(plot->area.min.x + size.x * (t - plot->first_t) / (plot->last_t - plot->first_t),
                  plot->area.max.y - size.y * fmin(value / plot->top, 100));
}

/* Centred on `x`. */
static void paint_label(const Plot *plot, const char *formula, double x, double baseline, PmInk ink)
{
    g_autoptr(PmTypeset) set = pm_typeset(formula, FALSE);
    const PmTypeRun *run = &g_array_index(set->runs, PmTypeRun, 0);
    double em = 0.88 * plot->em;
    cairo_save(plot->cr);
    cairo_translate(plot->cr, x - em * run->right / 2, baseline);
    cairo_scale(plot->cr, em, em);
    pm_paint_run(plot->cr, set, run, ink, plot->palette);
    cairo_restore(plot->cr);
}

static void paint_curve(const Plot *plot, double from, double to, double width)
{
    cairo_save(plot->cr);
    pm_path_box(plot->cr, (PmBox){plot->area.min, pm_add(plot->area.max, pm_vec(0, width))});
    cairo_clip(plot->cr);
    for (int i = 0; i <= SAMPLES; i++) {
        double t = from + (to - from) * i / SAMPLES;
        PmVec point = to_plot(plot, t, value_at(plot->curve, t));
        cairo_line_to(plot->cr, point.x, point.y);
    }
    pm_stroke(plot->cr, width, 0);
    cairo_restore(plot->cr);
}

static void paint_axes(const Plot *plot)
{
    PmBox area = plot->area;
    double em = plot->em;
    pm_path_box(plot->cr, pm_box_spanning(to_plot(plot, 0, 0), to_plot(plot, 1, plot->top)));
    pm_set_colour(plot->cr, pm_ink_colour(PM_INK_BLUE, plot->palette), 0.1);
    cairo_fill(plot->cr);
    pm_set_colour(plot->cr, plot->palette->text, 0.6);
    PmVec origin = {area.min.x, area.max.y};
    pm_paint_arrow(plot->cr, (PmSegment){origin, area.max}, em / 14, 0);
    pm_paint_arrow(plot->cr, (PmSegment){origin, area.min}, em / 14, 0);
    paint_label(plot, "d^2", area.min.x - 0.7 * em, area.min.y + 0.7 * em, PM_INK_TEXT);
    paint_label(plot, "t", area.max.x + 0.4 * em, area.max.y + 0.45 * em, PM_INK_TEXT);
    paint_label(plot, "0", to_plot(plot, 0, 0).x, area.max.y + em, PM_INK_TEXT);
    paint_label(plot, "1", to_plot(plot, 1, 0).x, area.max.y + em, PM_INK_TEXT);
}

static void paint_results(const Plot *plot)
{
    const PmParabola *curve = plot->curve;
    cairo_t *cr = plot->cr;
    double em = plot->em;
    PmSegment reach = {to_plot(plot, plot->first_t, curve->reach_sq),
                       to_plot(plot, plot->last_t, curve->reach_sq)};
    pm_path_segment(cr, reach);
    pm_set_colour(cr, pm_ink_colour(PM_INK_GREEN, plot->palette), 1);
    pm_stroke(cr, em / 11, em / 4);
    paint_label(plot, "r^2", reach.a.x - 0.7 * em,
                fmax(reach.a.y + 0.3 * em, plot->area.min.y + 1.7 * em), PM_INK_GREEN);

    PmVec clamped = to_plot(plot, curve->t, value_at(curve, curve->t));
    pm_set_colour(cr, pm_ink_colour(PM_INK_ACCENT, plot->palette), 1);
    pm_path_segment(cr, (PmSegment){clamped, to_plot(plot, curve->t, 0)});
    pm_stroke(cr, em / 14, 0);
    pm_path_circle(cr, clamped, 0.2 * em);
    cairo_fill(cr);
    if (curve->free_t < plot->first_t || curve->free_t > plot->last_t)
        return;
    PmVec lowest = to_plot(plot, curve->free_t, value_at(curve, curve->free_t));
    pm_set_colour(cr, plot->palette->text, 1);
    pm_path_circle(cr, lowest, 0.3 * em);
    pm_stroke(cr, em / 14, 0);
    paint_label(plot, "t_0", lowest.x, lowest.y - 0.65 * em, PM_INK_TEXT);
}

void pm_paint_parabola(cairo_t *cr, const PmParabola *parabola, PmBox frame, double em,
                       const PmPalette *palette)
{
    double lowest = CLAMP(parabola->free_t, -FARTHEST_T, 1 + FARTHEST_T);
    double first = fmin(0, lowest);
    double last = fmax(1, lowest);
    double margin = 0.15 * (last - first);
    /* Near enough to see whether the curve dips under r², even if its arms leave the plot. */
    double decisive = fmax(parabola->reach_sq, value_at(parabola, parabola->t));
    double ends = fmax(value_at(parabola, 0), value_at(parabola, 1));
    double top = fmax(CLAMP(1.1 * ends, 1.6 * decisive, 4 * decisive), 1e-9);
    PmBox area = {pm_add(frame.min, pm_vec(1.3 * em, 0)),
                  pm_sub(frame.max, pm_vec(0.8 * em, 1.1 * em))};
    Plot plot = {cr, parabola, palette, area, em, first - margin, last + margin, top};
    paint_axes(&plot);
    pm_set_colour(cr, palette->text, 0.4);
    paint_curve(&plot, plot.first_t, plot.last_t, em / 14);
    pm_set_colour(cr, pm_ink_colour(PM_INK_BLUE, palette), 1);
    paint_curve(&plot, 0, 1, em / 7);
    if (!parabola->concealed)
        paint_results(&plot);
}
