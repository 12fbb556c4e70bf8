#include "render/painter.h"

#include "geometry/distance.h"

/* In pixels. */
#define LEAST_MARK_RADIUS 4.0
#define FAR_OUTSIDE 4096.0

double pm_paint_pixel(cairo_t *cr)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    return 1 / hypot(matrix.xx, matrix.yx);
}

PmBox pm_paint_visible(cairo_t *cr, double margin)
{
    PmBox box;
    cairo_clip_extents(cr, &box.min.x, &box.min.y, &box.max.x, &box.max.y);
    return pm_box_grow(box, margin);
}

gboolean pm_paint_is_vector(cairo_t *cr)
{
    cairo_surface_type_t type = cairo_surface_get_type(cairo_get_target(cr));
    return type == CAIRO_SURFACE_TYPE_PDF || type == CAIRO_SURFACE_TYPE_PS ||
           type == CAIRO_SURFACE_TYPE_SVG;
}

gboolean pm_paint_is_upright_image(cairo_t *cr)
{
    cairo_matrix_t matrix;
    cairo_get_matrix(cr, &matrix);
    return cairo_surface_get_type(cairo_get_group_target(cr)) == CAIRO_SURFACE_TYPE_IMAGE &&
           matrix.xx > 0 && matrix.yy > 0 && matrix.xy == 0 && matrix.yx == 0;
}

static PmBox safe_area(cairo_t *cr)
{
    return pm_paint_visible(cr, FAR_OUTSIDE * pm_paint_pixel(cr));
}

void pm_path_segment(cairo_t *cr, PmSegment segment)
{
    pm_path_polyline(cr, (PmVec[]){segment.a, segment.b}, 2);
}

void pm_path_polyline(cairo_t *cr, const PmVec *points, guint count)
{
    PmBox area = safe_area(cr);
    gboolean joined = FALSE;
    for (guint i = 1; i < count; i++) {
        PmSegment piece = {points[i - 1], points[i]};
        if (!pm_segment_clip(&piece, area))
            continue;
        if (!joined)
            cairo_move_to(cr, piece.a.x, piece.a.y);
        cairo_line_to(cr, piece.b.x, piece.b.y);
        joined = pm_vec_equal(piece.b, points[i]);
    }
}

void pm_path_box(cairo_t *cr, PmBox box)
{
    PmBox area = safe_area(cr);
    PmVec min = pm_box_clamp(area, box.min);
    PmVec max = pm_box_clamp(area, box.max);
    cairo_rectangle(cr, min.x, min.y, max.x - min.x, max.y - min.y);
}

void pm_path_circle(cairo_t *cr, PmVec centre, double radius)
{
    if (!pm_box_contains(pm_box_grow(safe_area(cr), radius), centre))
        return;
    cairo_new_sub_path(cr);
    cairo_arc(cr, centre.x, centre.y, radius, 0, 2 * G_PI);
    cairo_close_path(cr);
}

void pm_path_pentagon(cairo_t *cr, PmVec centre, double radius, double angle)
{
    if (!pm_box_contains(pm_paint_visible(cr, 2 * radius), centre))
        return;
    cairo_new_sub_path(cr);
    for (int i = 0; i < 5; i++) {
        PmVec corner = pm_advance(centre, pm_from_angle(angle + i * 2 * G_PI / 5), radius);
        cairo_line_to(cr, corner.x, corner.y);
    }
    cairo_close_path(cr);
}

void pm_stroke(cairo_t *cr, double width, double dash)
{
    cairo_save(cr);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_dash(cr, (double[]){dash, dash + width}, dash > 0 ? 2 : 0, 0);
    cairo_stroke(cr);
    cairo_restore(cr);
}

double pm_mark_radius(cairo_t *cr, double radius)
{
    return fmax(radius, LEAST_MARK_RADIUS * pm_paint_pixel(cr));
}

void pm_paint_start(cairo_t *cr, PmVec start, double radius, const PmPalette *palette)
{
    radius = pm_mark_radius(cr, radius);
    pm_set_colour(cr, palette->start, 0.5);
    pm_path_pentagon(cr, start, radius * 0.9, PM_UPRIGHT);
    pm_stroke(cr, radius / 10, radius / 6);
}

void pm_paint_goal(cairo_t *cr, PmVec goal, double radius, const PmPalette *palette)
{
    radius = pm_mark_radius(cr, radius);
    if (!pm_box_contains(pm_paint_visible(cr, radius), goal))
        return;
    cairo_save(cr);
    cairo_translate(cr, goal.x, goal.y);
    cairo_scale(cr, radius, radius);
    pm_set_colour(cr, palette->goal, 1);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_fill(cr);

    /* A flag, so that colour is not the only signal. */
    pm_set_colour(cr, palette->floor, 1);
    cairo_move_to(cr, -0.3, -0.56);
    cairo_line_to(cr, 0.58, -0.22);
    cairo_line_to(cr, -0.3, 0.14);
    cairo_fill(cr);
    cairo_move_to(cr, -0.32, -0.54);
    cairo_line_to(cr, -0.32, 0.58);
    pm_stroke(cr, 0.16, 0);
    cairo_restore(cr);
}

void pm_paint_token(cairo_t *cr, PmVec centre, double radius, double angle, double opacity,
                    const PmPalette *palette)
{
    radius = pm_mark_radius(cr, radius);
    double rim = radius / 9; /* lies inside the hit circle */
    pm_path_pentagon(cr, centre, radius - rim / 2, angle);
    pm_set_colour(cr, palette->token, opacity);
    cairo_fill_preserve(cr);
    pm_set_colour(cr, palette->token_edge, opacity);
    pm_stroke(cr, rim, 0);
    pm_path_pentagon(cr, pm_advance(centre, pm_from_angle(angle), radius * 0.14), radius * 0.45,
                     angle);
    pm_set_colour(cr, 0xffffff, 0.3 * opacity);
    cairo_fill(cr);
}
