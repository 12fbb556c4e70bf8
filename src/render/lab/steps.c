#include "render/lab/steps.h"

#include "render/lab/ink.h"
#include "render/lab/parabola.h"
#include "render/lab/typeset-lines.h"
#include "render/lab/typeset.h"
#include "render/painter.h"
#include "render/text.h"

/* In ems. */
#define GUTTER 1.7
#define BADGE_RADIUS 0.6
#define TITLE_SIZE 0.84
#define NOTE_SIZE 0.8
#define FORMULA_SIZE 1.04
#define PLOT_WIDTH 18.0
#define PLOT_HEIGHT 5.6

static void paint_badge(cairo_t *cr, const PmStep *step, int number, double em,
                        const PmPalette *palette)
{
    PmVec centre = {BADGE_RADIUS * em, BADGE_RADIUS * em};
    pm_path_circle(cr, centre, BADGE_RADIUS * em);
    if (step->mistake) {
        pm_set_colour(cr, pm_ink_colour(PM_INK_WRONG, palette), 1);
        cairo_fill(cr);
        pm_set_colour(cr, palette->floor, 1);
        pm_paint_check(cr, FALSE, centre, 0.46 * em);
        return;
    }
    pm_set_colour(cr, palette->text, 0.13);
    cairo_fill(cr);
    char label[16];
    g_snprintf(label, sizeof label, "%d", number + 1);
    pm_set_colour(cr, palette->text, 1);
    pm_paint_text(cr, label, 0.72 * em, TRUE, centre, pm_vec(0.5, 0.5));
}

double pm_paint_step(cairo_t *cr, const PmWorking *working, int number, double width, double em,
                     const PmPalette *palette)
{
    g_return_val_if_fail(number >= 0 && (guint)number < working->steps->len, 0);
    const PmStep *step = &g_array_index(working->steps, PmStep, number);
    PmInk ink = step->mistake ? PM_INK_WRONG : PM_INK_TEXT;
    PmVec at = {GUTTER * em, 0.1 * em};
    width = fmax(width - at.x, 3 * em);
    if (cr) {
        cairo_save(cr);
        cairo_new_path(cr);
        paint_badge(cr, step, number, em, palette);
        pm_set_colour(cr, pm_ink_colour(ink, palette), 1);
    }
    at.y +=
        pm_paint_paragraph(cr, step->title, TITLE_SIZE * em, step->mistake, at, width) + 0.08 * em;
    at.y += pm_paint_formulas(cr, step, at, width, FORMULA_SIZE * em, palette);
    if (working->parabola.step == number) {
        at.y += 0.4 * em;
        PmVec size = {fmin(width, PLOT_WIDTH * em), PLOT_HEIGHT * em};
        if (cr)
            pm_paint_parabola(cr, &working->parabola, (PmBox){at, pm_add(at, size)}, em, palette);
        at.y += size.y;
    }
    if (step->note) {
        at.y += 0.25 * em;
        if (cr)
            pm_set_colour(cr, palette->text, 0.75);
        at.y += pm_paint_paragraph(cr, step->note, NOTE_SIZE * em, FALSE, at, width);
    }
    if (cr && step->mistake && at.y > GUTTER * em) {
        pm_path_segment(
            cr, (PmSegment){{BADGE_RADIUS * em, 1.5 * em}, {BADGE_RADIUS * em, at.y - 0.1 * em}});
        pm_set_colour(cr, pm_ink_colour(ink, palette), 0.6);
        pm_stroke(cr, em / 7, 0);
    }
    if (cr)
        cairo_restore(cr);
    return fmax(at.y, 2 * BADGE_RADIUS * em);
}
