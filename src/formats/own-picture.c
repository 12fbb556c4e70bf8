#include "formats/own-picture.h"

#include "formats/file.h"
#include "formats/picture.h"

#include <math.h>

static GBytes *shrink(GBytes *bytes, int longest, PmProgress *progress, GError **error)
{
    g_autoptr(GdkPixbuf) read = pm_picture_decode(bytes, progress, error);
    if (!read)
        return NULL;
    int width = gdk_pixbuf_get_width(read), height = gdk_pixbuf_get_height(read);
    double scale = fmin(1, (double)longest / MAX(width, height));
    /* Drawings stay exact; only what was a JPEG is one again. */
    gboolean photo = *(const guint8 *)g_bytes_get_data(bytes, NULL) == 0xff;
    g_autoptr(GdkPixbuf) upright = gdk_pixbuf_apply_embedded_orientation(read);
    g_autoptr(GdkPixbuf) small = gdk_pixbuf_scale_simple(
        upright, (int)fmax(1, round(scale * gdk_pixbuf_get_width(upright))),
        (int)fmax(1, round(scale * gdk_pixbuf_get_height(upright))), GDK_INTERP_BILINEAR);
    char *data;
    gsize size;
    gboolean saved =
        photo && !gdk_pixbuf_get_has_alpha(small)
            ? gdk_pixbuf_save_to_buffer(small, &data, &size, "jpeg", error, "quality", "88", NULL)
            : gdk_pixbuf_save_to_buffer(small, &data, &size, "png", error, NULL);
    return saved ? g_bytes_new_take(data, size) : NULL;
}

PmImage *pm_own_picture_load(GFile *file, int longest, PmProgress *progress, GError **error)
{
    g_autoptr(GBytes) bytes = pm_file_read(file, NULL, error);
    if (!bytes)
        return NULL;
    g_autoptr(GBytes) small = shrink(bytes, longest, progress, error);
    gsize budget = G_MAXSIZE;
    PmImage *image = small ? pm_picture_to_image(small, -1, &budget, error) : NULL;
    if (!image)
        pm_file_prefix_error(error, file);
    return image;
}
