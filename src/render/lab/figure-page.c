/* One page with a scene's stage and its working side by side. Lengths are in points. */
#include "lab/framing.h"
#include "render/lab/ink.h"
#include "render/lab/sheets.h"
#include "render/lab/stage.h"
#include "render/lab/steps.h"
#include "render/text.h"

#include <glib/gi18n.h>

#define MARGIN 32.0
#define EM 12.0
#define STAGE_TOP 76.0
#define STAGE_WIDTH 470.0
#define STAGE_HEIGHT 324.0
#define VERDICT_HEIGHT 64.0
#define STEPS_LEFT (MARGIN + STAGE_WIDTH + 20)
#define STEPS_WIDTH 330.0

typedef struct {
    PmScene scene;
    PmWorking *working;
    PmReveal reveal;
} Figure;

/* Returns where they end. With `cr` NULL it only measures. */
static double paint_steps(cairo_t *cr, const Figure *figure, const PmPalette *palette)
{
    double y = STAGE_TOP - EM;
    for (int i = 0; i < MIN(figure->reveal.steps, (int)figure->working->steps->len); i++) {
        y += EM;
        if (cr) {
            cairo_save(cr);
            cairo_translate(cr, STEPS_LEFT, y);
        }
        y += pm_paint_step(cr, figure->working, i, STEPS_WIDTH, EM, palette);
        if (cr)
            cairo_restore(cr);
    }
    return y;
}

static void paint_verdict(cairo_t *cr, const PmWorking *working, const PmPalette *palette)
{
    PmVec place = {MARGIN + STAGE_WIDTH / 2, STAGE_TOP + STAGE_HEIGHT + EM};
    pm_set_colour(cr, pm_ink_colour(working->state == PM_APART ? PM_INK_TEXT : PM_INK_HIT, palette),
                  1);
    pm_paint_text(cr, working->verdict, 1.6 * EM, TRUE, place, pm_vec(0.5, 0));
    if (!working->wrong_verdict)
        return;
    g_autofree char *wrong =
        g_strdup_printf(_("The wrong method says: %s"), working->wrong_verdict);
    pm_set_colour(cr, pm_ink_colour(PM_INK_WRONG, palette), 1);
    pm_paint_text(cr, wrong, EM, FALSE, pm_add(place, pm_vec(0, 2.4 * EM)), pm_vec(0.5, 0));
}

static void paint_page(void *data, cairo_t *cr, int page G_GNUC_UNUSED)
{
    const Figure *figure = data;
    PmPalette palette = *pm_palette_for_screen(FALSE, FALSE);
    palette.outside = palette.floor = 0xffffff;
    pm_set_colour(cr, palette.floor, 1);
    cairo_paint(cr);
    pm_set_colour(cr, palette.text, 1);
    pm_paint_text(cr, _(figure->scene.lesson->title), 1.8 * EM, TRUE, pm_vec(MARGIN, MARGIN),
                  pm_vec(0, 0));

    PmStageView view = pm_stage_view(pm_scene_frame_box(&figure->scene), STAGE_WIDTH, STAGE_HEIGHT,
                                     0.85 * EM, figure->reveal.y_up);
    cairo_save(cr);
    cairo_translate(cr, MARGIN, STAGE_TOP);
    cairo_rectangle(cr, 0, 0, STAGE_WIDTH, STAGE_HEIGHT);
    cairo_clip(cr);
    pm_paint_stage(cr, &view, figure->working, figure->reveal, &palette);
    cairo_restore(cr);
    if (!figure->reveal.hidden)
        paint_verdict(cr, figure->working, &palette);
    paint_steps(cr, figure, &palette);
}

static void figure_free(void *figure)
{
    pm_working_free(((Figure *)figure)->working);
    g_free(figure);
}

PmPages *pm_lab_figure_pages(const PmScene *scene, PmReveal reveal)
{
    Figure *figure = g_new(Figure, 1);
    *figure = (Figure){*scene, pm_scene_explain(scene), reveal};
    figure->reveal.highlight = -1;
    if (reveal.hidden)
        pm_working_conceal(figure->working, reveal.known);
    double bottom = fmax(STAGE_TOP + STAGE_HEIGHT + VERDICT_HEIGHT,
                         paint_steps(NULL, figure, pm_palette_for_paper()));
    PmPages *pages = g_new(PmPages, 1);
    *pages = (PmPages){
        .title = g_strdup(_(scene->lesson->title)),
        .count = 1,
        .size = {STEPS_LEFT + STEPS_WIDTH + MARGIN, ceil(bottom + MARGIN)},
        .pixels_a_point = 2.5,
        .paint = paint_page,
        .data = figure,
        .free_data = figure_free,
    };
    return pages;
}
