#include "render/wall-field.h"

#include "geometry/distance.h"
#include "render/painter.h"

enum { FAR = 4095 }; /* the steps in which distances up to the reach are kept */

struct PmWallField {
    double scale;      /* pixels a unit */
    double reach;      /* in pixels */
    PmVec corner;      /* of the mask, on the image */
    int slack;         /* pixels that the distances have beyond the mask on every side */
    int width, height; /* of the distances */
    guint16 *distances;
    cairo_surface_t *mask;
};

/* `wall` is in the field's pixels, whose centres are whole numbers. */
static void measure(PmWallField *field, PmSegment wall)
{
    double reach = field->reach;
    PmBox whole = {{0, 0}, {field->width - 1, field->height - 1}};
    if (!pm_segment_clip(&wall, pm_box_grow(whole, reach)))
        return;
    PmBox box = pm_box_grow(pm_segment_box(wall), reach);
    box = (PmBox){pm_box_clamp(whole, box.min), pm_box_clamp(whole, box.max)};
    PmVec along = pm_sub(wall.b, wall.a);
    double per_length_sq = pm_vec_is_zero(along) ? 0 : 1 / pm_length_sq(along);
    double slope = fabs(along.y) > 1 ? along.x / along.y : 0;
    double half_span = fabs(along.y) > 1 ? reach * sqrt(1 + slope * slope) : INFINITY;
    double steps = FAR / reach;
    for (int y = (int)box.min.y; y <= (int)box.max.y; y++) {
        guint16 *row = field->distances + (gsize)y * (gsize)field->width;
        double middle = wall.a.x + (y - wall.a.y) * slope;
        int last = (int)MIN(middle + half_span, box.max.x);
        for (int x = (int)MAX(middle - half_span, box.min.x); x <= last; x++) {
            PmVec offset = pm_sub(pm_vec(x, y), wall.a);
            double t = pm_dot(offset, along) * per_length_sq;
            int distance = (int)(steps * pm_length(pm_advance(offset, along, -CLAMP(t, 0, 1))));
            row[x] = (guint16)MIN(row[x], distance);
        }
    }
}

static PmVec to_image(cairo_t *cr, PmVec place)
{
    cairo_user_to_device(cr, &place.x, &place.y);
    return place;
}

PmWallField *pm_wall_field_new(cairo_t *cr, const GArray *walls, double reach, double slack)
{
    PmBox clip = pm_paint_visible(cr, 0);
    PmVec min = to_image(cr, clip.min), max = to_image(cr, clip.max);
    PmWallField *field = g_new(PmWallField, 1);
    field->scale = 1 / pm_paint_pixel(cr);
    field->reach = reach * field->scale + 1;
    field->corner = pm_vec(round(min.x), round(min.y));
    field->slack = (int)ceil(slack * field->scale);
    int width = (int)round(max.x - min.x), height = (int)round(max.y - min.y);
    field->mask = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    field->width = width + 2 * field->slack;
    field->height = height + 2 * field->slack;
    gsize count = (gsize)field->width * (gsize)field->height;
    field->distances = g_new(guint16, count);
    for (gsize i = 0; i < count; i++)
        field->distances[i] = FAR;
    PmVec first = pm_sub(field->corner, pm_vec(field->slack - 0.5, field->slack - 0.5));
    for (guint i = 0; i < walls->len; i++) {
        PmSegment wall = g_array_index(walls, PmSegment, i);
        measure(field, (PmSegment){pm_sub(to_image(cr, wall.a), first),
                                   pm_sub(to_image(cr, wall.b), first)});
    }
    return field;
}

void pm_wall_field_free(PmWallField *field)
{
    cairo_surface_destroy(field->mask);
    g_free(field->distances);
    g_free(field);
}

static int first_pixel(const PmWallField *field, double shift)
{
    int pixels = (int)round(shift * field->scale);
    return field->slack - CLAMP(pixels, -field->slack, field->slack);
}

void pm_wall_field_paint(PmWallField *field, cairo_t *cr, double width, double blur, PmVec shift)
{
    guint8 cover[FAR + 1] = {0};
    double edge = fmax(1, blur * field->scale);
    for (int i = 0; i < FAR; i++) {
        double share = (width / 2 * field->scale - (i + 0.5) * field->reach / FAR) / edge + 0.5;
        if (share <= 0)
            break;
        cover[i] = share >= 1 ? 255 : (guint8)(255 * share * share * (3 - 2 * share));
    }
    cairo_surface_flush(field->mask);
    guint8 *to = cairo_image_surface_get_data(field->mask);
    const guint16 *from = field->distances +
                          (gsize)first_pixel(field, shift.y) * (gsize)field->width +
                          first_pixel(field, shift.x);
    int columns = field->width - 2 * field->slack;
    for (int y = 2 * field->slack; y < field->height; y++) {
        for (int x = 0; x < columns; x++)
            to[x] = cover[from[x]];
        from += field->width;
        to += cairo_image_surface_get_stride(field->mask);
    }
    cairo_surface_mark_dirty(field->mask);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    cairo_mask_surface(cr, field->mask, field->corner.x, field->corner.y);
    cairo_restore(cr);
}
