#include "render/aids.h"

#include "render/painter.h"

#define HINT_RADII 30.0

void pm_paint_trail(cairo_t *cr, const GArray *crumbs, double radius, const PmPalette *palette)
{
    double size = fmax(radius / 5, 1.2 * pm_paint_pixel(cr));
    PmBox visible = pm_paint_visible(cr, size);
    pm_set_colour(cr, palette->token, 0.45);
    for (guint i = 0; i < crumbs->len; i++) {
        PmVec crumb = g_array_index(crumbs, PmVec, i);
        if (pm_box_contains(visible, crumb)) {
            pm_path_circle(cr, crumb, size);
            cairo_fill(cr);
        }
    }
}

void pm_paint_hint(cairo_t *cr, const GArray *route, double radius, const PmPalette *palette)
{
    double left = HINT_RADII * radius;
    PmVec tip = g_array_index(route, PmVec, 0);
    PmVec heading = {0, 0};
    for (guint i = 1; i < route->len && left > 0; i++) {
        PmVec leg = pm_sub(g_array_index(route, PmVec, i), tip);
        if (pm_vec_is_zero(leg))
            continue;
        heading = pm_unit(leg);
        PmVec end = pm_advance(tip, heading, fmin(left, pm_length(leg)));
        pm_path_segment(cr, (PmSegment){tip, end});
        left -= pm_length(leg);
        tip = end;
    }
    double width = fmax(radius / 3, 2.5 * pm_paint_pixel(cr));
    PmVec back = pm_advance(tip, heading, -2.5 * width);
    for (int side = -1; side <= 1; side += 2)
        pm_path_segment(
            cr, (PmSegment){tip, pm_advance(back, pm_perpendicular(heading), side * 2 * width)});
    pm_set_colour(cr, palette->route, 1);
    pm_stroke(cr, width, 0);
}

void pm_paint_ghost(cairo_t *cr, PmVec centre, double radius, double angle,
                    const PmPalette *palette)
{
    pm_path_pentagon(cr, centre, radius * 0.95, angle);
    pm_set_colour(cr, palette->text, 0.15);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->text, 0.7);
    pm_stroke(cr, fmax(radius / 10, pm_paint_pixel(cr)), radius / 4);
}
