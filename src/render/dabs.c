#include "render/dabs.h"

#include "geometry/distance.h"
#include "render/painter.h"

static void fill_dabs(cairo_t *cr, const GArray *dabs)
{
    for (guint i = 0; i < dabs->len; i++) {
        PmDab dab = g_array_index(dabs, PmDab, i);
        double side = pm_angle(pm_sub(dab.line.b, dab.line.a)) + G_PI / 2;
        cairo_new_sub_path(cr);
        cairo_arc(cr, dab.line.a.x, dab.line.a.y, dab.radius, side, side + G_PI);
        cairo_arc(cr, dab.line.b.x, dab.line.b.y, dab.radius, side + G_PI, side + 2 * G_PI);
        cairo_close_path(cr);
    }
    cairo_fill(cr);
}

/* `dab` is in the mask's pixels, whose centres are whole numbers and lie within `whole`. */
static void cover(guint8 *pixels, gsize stride, PmBox whole, PmDab dab)
{
    double reach = MAX(dab.radius, 0.5) + 0.5;
    double opacity = 255 * MIN(1, 2 * dab.radius);
    PmBox box = pm_box_grow(pm_segment_box(dab.line), reach);
    if (!pm_boxes_meet(box, whole))
        return;
    box = (PmBox){pm_box_clamp(whole, box.min), pm_box_clamp(whole, box.max)};
    PmVec along = pm_sub(dab.line.b, dab.line.a);
    double per_length_sq = pm_vec_is_zero(along) ? 0 : 1 / pm_length_sq(along);
    for (int y = (int)box.min.y; y <= (int)box.max.y; y++) {
        guint8 *row = pixels + (gsize)y * stride;
        for (int x = (int)box.min.x; x <= (int)box.max.x; x++) {
            PmVec offset = pm_sub(pm_vec(x, y), dab.line.a);
            double t = pm_dot(offset, along) * per_length_sq;
            double share = reach - pm_length(pm_advance(offset, along, -CLAMP(t, 0, 1)));
            guint8 value = (guint8)(CLAMP(share, 0, 1) * opacity);
            row[x] = MAX(row[x], value);
        }
    }
}

void pm_paint_dabs(cairo_t *cr, const GArray *dabs)
{
    if (dabs->len == 0 || !pm_paint_is_upright_image(cr)) {
        fill_dabs(cr, dabs);
        return;
    }
    cairo_matrix_t to;
    cairo_get_matrix(cr, &to);
    cairo_save(cr);
    cairo_identity_matrix(cr);
    PmBox clip = pm_paint_visible(cr, 0);
    PmVec size = pm_sub(clip.max, clip.min);
    g_autoptr(cairo_surface_t) mask =
        cairo_image_surface_create(CAIRO_FORMAT_A8, (int)size.x, (int)size.y);
    guint8 *pixels = cairo_image_surface_get_data(mask);
    PmVec shift = {to.x0 - clip.min.x - 0.5, to.y0 - clip.min.y - 0.5};
    for (guint i = 0; pixels && i < dabs->len; i++) {
        PmDab dab = g_array_index(dabs, PmDab, i);
        PmSegment line = {pm_add(shift, pm_vec(dab.line.a.x * to.xx, dab.line.a.y * to.yy)),
                          pm_add(shift, pm_vec(dab.line.b.x * to.xx, dab.line.b.y * to.yy))};
        cover(pixels, (gsize)cairo_image_surface_get_stride(mask),
              (PmBox){{0, 0}, {size.x - 1, size.y - 1}}, (PmDab){line, dab.radius * to.xx});
    }
    cairo_surface_mark_dirty(mask);
    cairo_mask_surface(cr, mask, clip.min.x, clip.min.y);
    cairo_restore(cr);
}
