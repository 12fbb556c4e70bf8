#include "formats/picture.h"

#include "formats/drawing.h"
#include "formats/packing.h"
#include "formats/picture/header.h"

static guint32 premultiply(const guint8 *rgba)
{
    guint32 pixel = rgba[3];
    for (int i = 0; i < 3; i++)
        pixel = pixel << 8 | (guint32)((rgba[i] * rgba[3] + 127) / 255);
    return pixel;
}

/* `file` is what a maze stores, or NULL for a PNG of the picture, which has an alpha channel. */
static PmImage *make_image(GdkPixbuf *picture, GBytes *file, GError **error)
{
    gsize width = (gsize)gdk_pixbuf_get_width(picture);
    gsize height = (gsize)gdk_pixbuf_get_height(picture);
    char *png = NULL;
    gsize size = 0;
    if (!file && !gdk_pixbuf_save_to_buffer(picture, &png, &size, "png", error, NULL))
        return NULL;
    guint32 *pixels = g_new(guint32, width * height);
    for (gsize y = 0; y < height; y++) {
        const guint8 *row =
            gdk_pixbuf_read_pixels(picture) + y * (gsize)gdk_pixbuf_get_rowstride(picture);
        for (gsize x = 0; x < width; x++)
            pixels[y * width + x] = premultiply(row + 4 * x);
    }
    return pm_image_new(file ? g_bytes_ref(file) : g_bytes_new_take(png, size), (int)width,
                        (int)height, pixels);
}

static gboolean pay_for(GdkPixbuf *picture, gsize *budget, GError **error)
{
    return pm_budget_take(
        budget, 4 * (gsize)gdk_pixbuf_get_width(picture) * (gsize)gdk_pixbuf_get_height(picture),
        error);
}

PmImage *pm_picture_keep(GdkPixbuf *picture, gsize *budget, GError **error)
{
    g_return_val_if_fail(gdk_pixbuf_get_has_alpha(picture), NULL);
    return pay_for(picture, budget, error) ? make_image(picture, NULL, error) : NULL;
}

/* A decoder may have converted the colours by the file's ICC profile, and the key with them. It is
 * then the picture's nearest colour, if any is near. */
static gint32 find_key(GdkPixbuf *picture, GBytes *file, gint32 key)
{
    enum { FARTHEST_SHIFT = 48 }; /* of one channel, in 255 */
    if (!memmem(g_bytes_get_data(file, NULL), g_bytes_get_size(file), "acsp", 4))
        return key;
    gsize width = (gsize)gdk_pixbuf_get_width(picture);
    gsize channels = (gsize)gdk_pixbuf_get_n_channels(picture);
    gint32 nearest = key;
    int least = FARTHEST_SHIFT + 1;
    for (gsize y = 0; y < (gsize)gdk_pixbuf_get_height(picture) && least > 0; y++) {
        const guint8 *rgb =
            gdk_pixbuf_read_pixels(picture) + y * (gsize)gdk_pixbuf_get_rowstride(picture);
        for (gsize x = 0; x < width; x++, rgb += channels) {
            int shift = 0;
            for (int i = 0; i < 3; i++)
                shift = MAX(shift, abs(rgb[i] - (key >> (16 - 8 * i) & 0xff)));
            if (shift < least) {
                least = shift;
                nearest = rgb[0] << 16 | rgb[1] << 8 | rgb[2];
            }
        }
    }
    return nearest;
}

PmImage *pm_picture_to_image(GBytes *bytes, gint32 key, gsize *budget, GError **error)
{
    gboolean portable = pm_picture_is_portable(bytes);
    g_autoptr(GBytes) file = key >= 0 ? pm_picture_header_drop_profile(bytes) : g_bytes_ref(bytes);
    g_autoptr(GdkPixbuf) plain = !portable && pm_svg_sniff(bytes)
                                     ? pm_svg_draw(bytes, error)
                                     : pm_picture_decode(file, NULL, error);
    if (!plain || !pay_for(plain, budget, error))
        return NULL;
    if (key >= 0)
        key = find_key(plain, file, key);
    g_autoptr(GdkPixbuf) picture =
        gdk_pixbuf_add_alpha(plain, key >= 0, (guchar)(key >> 16), (guchar)(key >> 8), (guchar)key);
    return make_image(picture, portable && key < 0 ? bytes : NULL, error);
}
