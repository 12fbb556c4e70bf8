#include "render/aids.h"

#include "render/painter.h"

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

void pm_paint_ghost(cairo_t *cr, PmVec centre, double radius, double angle,
                    const PmPalette *palette)
{
    pm_path_pentagon(cr, centre, radius * 0.95, angle);
    pm_set_colour(cr, palette->text, 0.15);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->text, 0.7);
    pm_stroke(cr, fmax(radius / 10, pm_paint_pixel(cr)), radius / 4);
}
