#include "render/sketch.h"

#include "render/painter.h"

void pm_sketch_points(cairo_t *cr, const PmVec *points, guint count, gboolean closed)
{
    cairo_new_sub_path(cr);
    for (guint i = 0; i < count; i++)
        cairo_line_to(cr, points[i].x, points[i].y);
    if (closed)
        cairo_close_path(cr);
}

void pm_sketch_arc(cairo_t *cr, double x, double y, double radius, double from, double to)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x, y, radius, 2 * G_PI * from, 2 * G_PI * to);
}

void pm_sketch_disc(cairo_t *cr, double x, double y, double radius)
{
    pm_sketch_oval(cr, x, y, radius, radius);
}

void pm_sketch_oval(cairo_t *cr, double x, double y, double across, double down)
{
    /* Where the handles of a curve lie that is nearly a quarter circle. */
    double dx = 0.5523 * across, dy = 0.5523 * down;
    cairo_move_to(cr, x + across, y);
    cairo_curve_to(cr, x + across, y + dy, x + dx, y + down, x, y + down);
    cairo_curve_to(cr, x - dx, y + down, x - across, y + dy, x - across, y);
    cairo_curve_to(cr, x - across, y - dy, x - dx, y - down, x, y - down);
    cairo_curve_to(cr, x + dx, y - down, x + across, y - dy, x + across, y);
    cairo_close_path(cr);
}

void pm_sketch_slab(cairo_t *cr, double x, double y, double width, double height, double corner)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - corner, y + corner, corner, -G_PI / 2, 0);
    cairo_arc(cr, x + width - corner, y + height - corner, corner, 0, G_PI / 2);
    cairo_arc(cr, x + corner, y + height - corner, corner, G_PI / 2, G_PI);
    cairo_arc(cr, x + corner, y + corner, corner, G_PI, 3 * G_PI / 2);
    cairo_close_path(cr);
}

void pm_sketch_star(cairo_t *cr, double x, double y, double radius, int points, double waist)
{
    cairo_new_sub_path(cr);
    for (int i = 0; i < 2 * points; i++) {
        double reach = i % 2 ? waist * radius : radius;
        cairo_line_to(cr, x + reach * sin(i * G_PI / points), y - reach * cos(i * G_PI / points));
    }
    cairo_close_path(cr);
}

void pm_fill(cairo_t *cr, PmColour colour, double opacity)
{
    pm_set_colour(cr, colour, opacity);
    cairo_fill(cr);
}

void pm_line(cairo_t *cr, PmColour colour, double opacity, double width)
{
    pm_set_colour(cr, colour, opacity);
    pm_stroke(cr, width, 0);
}

void pm_fill_edged(cairo_t *cr, PmColour fill, PmColour edge, double width)
{
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 2 * width);
    pm_set_colour(cr, edge, 1);
    cairo_stroke_preserve(cr);
    pm_fill(cr, fill, 1);
}

void pm_glow(cairo_t *cr, double x, double y, double radius, PmColour colour, double opacity)
{
    cairo_pattern_t *light = cairo_pattern_create_radial(x, y, 0, x, y, radius);
    for (int i = 0; i <= 3; i++)
        cairo_pattern_add_color_stop_rgba(light, i / 3.0, (colour >> 16 & 0xff) / 255.0,
                                          (colour >> 8 & 0xff) / 255.0, (colour & 0xff) / 255.0,
                                          opacity * (1 + cos(i * G_PI / 3)) / 2);
    cairo_set_source(cr, light);
    cairo_rectangle(cr, x - radius, y - radius, 2 * radius, 2 * radius);
    cairo_fill(cr);
    cairo_pattern_destroy(light);
}

void pm_shade(cairo_t *cr, double x, double y, double across)
{
    pm_sketch_oval(cr, x, y, across, 0.32 * across);
    pm_fill(cr, 0x0a0618, 0.2);
}
