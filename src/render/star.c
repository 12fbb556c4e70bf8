#include "render/star.h"

#include "geometry/shapes.h"

enum { POINTS = 5 };
#define TIP 0.88
#define NOTCH 0.47
#define CENTRE_Y 0.08 /* its feet don't reach as far as its head */

static PmVec corner(int number)
{
    PmVec way = pm_from_angle(G_PI * number / POINTS - G_PI / 2);
    return pm_advance(pm_vec(0, CENTRE_Y), way, number % 2 ? NOTCH : TIP);
}

static void trace(cairo_t *cr)
{
    cairo_new_path(cr);
    for (int i = 0; i < 2 * POINTS; i++)
        cairo_line_to(cr, corner(i).x, corner(i).y);
    cairo_close_path(cr);
}

void pm_paint_star(cairo_t *cr, gboolean earned, PmColour ink)
{
    cairo_save(cr);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    trace(cr);
    if (!earned) {
        pm_set_colour(cr, ink, 0.07);
        cairo_fill_preserve(cr);
        pm_set_colour(cr, ink, 0.3);
        cairo_set_line_width(cr, 0.13);
        cairo_stroke(cr);
        cairo_restore(cr);
        return;
    }
    cairo_set_source_rgb(cr, 0.78, 0.46, 0);
    cairo_set_line_width(cr, 0.24);
    cairo_stroke_preserve(cr);
    cairo_set_source_rgb(cr, 1, 0.76, 0.1);
    cairo_fill(cr);
    cairo_set_source_rgb(cr, 1, 0.89, 0.4);
    for (int i = 0; i < 2 * POINTS; i += 2) {
        cairo_move_to(cr, 0, CENTRE_Y);
        cairo_line_to(cr, corner(i).x, corner(i).y);
        cairo_line_to(cr, corner(i + 2 * POINTS - 1).x, corner(i + 2 * POINTS - 1).y);
    }
    cairo_fill(cr);
    cairo_restore(cr);
}
