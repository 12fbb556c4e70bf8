#include "formats/drawing/easel.h"

#include "base/error.h"
#include "formats/picture.h"

#include <glib/gi18n.h>

enum {
    USUAL_SIDE = 2000,
    LONGEST_SIDE = 6000,
    /* A maze has about one edge for each cell along a row. With fewer pixels than this for each,
     * its walls begin to run together. */
    PIXELS_AN_EDGE = 16,
    PLAIN_DIFFERENCE = 48,
};

cairo_t *pm_easel_new(PmVec size, double scale, GError **error)
{
    PmVec pixels = {fmax(1, round(size.x * scale)), fmax(1, round(size.y * scale))};
    if (!pm_picture_check_size((guint64)fmin(pixels.x, G_MAXUINT32),
                               (guint64)fmin(pixels.y, G_MAXUINT32), error))
        return NULL;
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, (int)pixels.x, (int)pixels.y);
    cairo_t *cr = cairo_create(surface);
    cairo_surface_destroy(surface);
    cairo_scale(cr, scale, scale);
    if (cairo_status(cr) == CAIRO_STATUS_SUCCESS)
        return cr;
    pm_fail(error, PM_ERROR_INVALID, _("The picture is damaged: %s"),
            cairo_status_to_string(cairo_status(cr)));
    cairo_destroy(cr);
    return NULL;
}

static void release_surface(guchar *pixels G_GNUC_UNUSED, void *surface) // NOLINT: the type is set
{
    cairo_surface_destroy(surface);
}

GdkPixbuf *pm_easel_to_picture(cairo_surface_t *surface)
{
    int width = cairo_image_surface_get_width(surface);
    int height = cairo_image_surface_get_height(surface);
    cairo_surface_flush(surface);
    guint32 *pixels = (void *)cairo_image_surface_get_data(surface);
    for (gsize i = 0; i < (gsize)width * (gsize)height; i++) {
        guint32 alpha = pixels[i] >> 24;
        guint32 colour = pixels[i] & 0xffffff;
        if (alpha > 0 && alpha < 255) {
            colour = 0;
            for (int shift = 0; shift < 24; shift += 8)
                colour |= MIN(255, ((pixels[i] >> shift & 0xff) * 255 + alpha / 2) / alpha)
                          << shift;
        }
        pixels[i] = GUINT32_TO_BE(colour << 8 | alpha);
    }
    return gdk_pixbuf_new_from_data((guchar *)pixels, GDK_COLORSPACE_RGB, TRUE, 8, width, height,
                                    4 * width, release_surface, cairo_surface_reference(surface));
}

gboolean pm_pixels_differ(guint32 a, guint32 b)
{
    for (int shift = 0; a != b && shift < 32; shift += 8)
        if (ABS((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff)) > PLAIN_DIFFERENCE)
            return TRUE;
    return FALSE;
}

/* The share of pixels at which a row or a column goes over to another colour. */
static double edge_density(cairo_surface_t *surface)
{
    enum { SAMPLE = 7 };
    gsize width = (gsize)cairo_image_surface_get_width(surface);
    gsize height = (gsize)cairo_image_surface_get_height(surface);
    cairo_surface_flush(surface);
    const guint32 *pixels = (void *)cairo_image_surface_get_data(surface);
    gsize edges = 0;
    for (gsize i = 2 * width; i < width * height; i += SAMPLE)
        edges += (gsize)(pm_pixels_differ(pixels[i], pixels[i - 1]) &&
                         !pm_pixels_differ(pixels[i], pixels[i - width])) +
                 (gsize)(pm_pixels_differ(pixels[i], pixels[i - width]) &&
                         !pm_pixels_differ(pixels[i], pixels[i - 1]));
    /* Smoothing spreads an edge over two pixels, and both ways were counted. */
    return (double)(edges * SAMPLE) / 3 / (double)(width * height);
}

/* With a whole number of pixels a unit, shapes that meet on whole units show no seam. */
static double scale_for(PmVec size, double side)
{
    double longer = fmax(size.x, size.y);
    double scale = fmin(side, LONGEST_SIDE) / longer;
    return scale < 1 ? scale : fmin(ceil(scale - 0.25), floor(LONGEST_SIDE / longer));
}

GdkPixbuf *pm_easel_draw_large(PmDrawFunc draw, void *drawing, PmVec size, PmProgress *progress,
                               GError **error)
{
    if (!(fmin(size.x, size.y) > 0 && isfinite(size.x + size.y))) {
        pm_fail(error, PM_ERROR_INVALID, _("The drawing is empty"));
        return NULL;
    }
    double scale = scale_for(size, USUAL_SIDE);
    cairo_surface_t *surface = draw(drawing, scale, error);
    /* Lines that have run together show too few edges, so a larger picture is looked at again. */
    while (surface) {
        double times = ceil(edge_density(surface) * PIXELS_AN_EDGE);
        double larger = scale_for(size, times * scale * fmax(size.x, size.y));
        if (times < 2 || larger <= scale)
            break;
        scale = larger;
        g_clear_pointer(&surface, cairo_surface_destroy);
        if (pm_progress_advance(progress, 0.2, error))
            surface = draw(drawing, scale, error);
    }
    GdkPixbuf *picture =
        surface && pm_progress_advance(progress, 0.5, error) ? pm_easel_to_picture(surface) : NULL;
    cairo_surface_destroy(surface);
    return picture;
}
