#include "render/lab/rain-painter.h"

#include "render/painter.h"
#include "render/text.h"

#include <glib/gi18n.h>

static void path_star(cairo_t *cr, PmVec centre, double outer, double inner, double angle)
{
    enum { POINTS = 7 };
    for (int i = 0; i < 2 * POINTS; i++) {
        PmVec corner =
            pm_advance(centre, pm_from_angle(angle + i * G_PI / POINTS), i % 2 ? inner : outer);
        cairo_line_to(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
}

static void paint_drop(cairo_t *cr, const PmStageView *view, const PmDrop *drop, gboolean calm,
                       const PmPalette *palette)
{
    PmVec centre = pm_stage_to_view(view, drop->centre);
    double radius = drop->radius * view->scale;
    if (drop->blast >= 0) {
        double age = calm ? 0.3 : drop->blast / PM_RAIN_BLAST_SECONDS;
        path_star(cr, centre, radius * (1.2 + 1.6 * age), radius * (0.6 + age), age);
        pm_set_colour(cr, palette->danger, 1 - age);
        cairo_fill(cr);
        path_star(cr, centre, radius * (0.8 + age), radius * (0.4 + age / 2), -age);
        pm_set_colour(cr, 0xf8e45c, 1 - age);
        cairo_fill(cr);
        return;
    }
    path_star(cr, centre, radius, 0.62 * radius, calm ? 0 : drop->centre.y / 40);
    pm_set_colour(cr, palette->token, 0.9);
    cairo_fill(cr);
    pm_path_circle(cr, centre, radius);
    pm_stroke(cr, view->em / 10, view->em / 4);
}

void pm_paint_rain(cairo_t *cr, const PmStageView *view, const PmRain *rain, gboolean calm,
                   const PmPalette *palette)
{
    pm_paint_stage_grid(cr, view, palette);
    cairo_save(cr);
    pm_path_box(cr, pm_box_spanning(pm_stage_to_view(view, PM_STAGE.min),
                                    pm_stage_to_view(view, PM_STAGE.max)));
    pm_set_colour(cr, palette->token, 0.06);
    cairo_fill_preserve(cr);
    cairo_clip(cr);

    PmVec token = pm_stage_to_view(view, rain->token);
    double radius = rain->token_radius * view->scale;
    PmPalette green = *palette;
    green.token = green.token_edge = palette->goal;
    pm_paint_token(cr, token, radius, PM_UPRIGHT, 1, &green);
    pm_path_circle(cr, token, radius);
    pm_set_colour(cr, palette->goal, 1);
    pm_stroke(cr, view->em / 7, view->em / 4);
    pm_paint_text(cr, "A", 1.3 * view->em, TRUE, pm_add(token, pm_vec(-radius, 0)),
                  pm_vec(1.3, 0.5));
    for (guint i = 0; i < rain->drops->len; i++)
        paint_drop(cr, view, &g_array_index(rain->drops, PmDrop, i), calm, palette);
    const PmDrop *nearest = pm_rain_nearest(rain);
    if (nearest) {
        PmVec centre = pm_stage_to_view(view, nearest->centre);
        pm_path_segment(cr, (PmSegment){token, centre});
        pm_set_colour(cr, palette->route, 1);
        pm_stroke(cr, view->em / 7, 0);
        pm_paint_text(cr, "d", view->em, TRUE, pm_lerp(token, centre, 0.5), pm_vec(-0.6, 0.5));
        pm_set_colour(cr, palette->token, 1);
        pm_paint_text(cr, "B", 1.3 * view->em, TRUE,
                      pm_add(centre, pm_vec(nearest->radius * view->scale, 0)), pm_vec(-0.3, 0.5));
    }
    cairo_restore(cr);

    g_autofree char *score = pm_rain_score(rain);
    pm_set_colour(cr, palette->text, 1);
    pm_paint_text(cr, score, 1.2 * view->em, TRUE,
                  pm_add(view->plot.min, pm_vec(view->em, view->em / 2)), pm_vec(0, 0));
    pm_set_colour(cr, palette->text, 0.7);
    pm_paint_text(cr, _("Steer with the arrow keys or the mouse."), 0.85 * view->em, FALSE,
                  pm_add(view->plot.min, pm_vec(view->em, 2.1 * view->em)), pm_vec(0, 0));
}
