#include "formats/picture.h"

#include "base/error.h"
#include "base/limits.h"

#include <glib/gi18n.h>

enum { BMP_HEADER = 26 };

static guint32 little_endian(const guint8 *bytes)
{
    return bytes[0] | (guint32)bytes[1] << 8 | (guint32)bytes[2] << 16 | (guint32)bytes[3] << 24;
}

static guint32 big_endian(const guint8 *bytes)
{
    return GUINT32_SWAP_LE_BE(little_endian(bytes));
}

/* The name that gdk-pixbuf has for the format, or NULL. */
static const char *format_of(const guint8 *data, gsize size)
{
    if (size >= 4 && memcmp(data, "\x89PNG", 4) == 0)
        return "png";
    if (size >= 3 && memcmp(data, "\xff\xd8\xff", 3) == 0)
        return "jpeg";
    if (size >= 6 && (memcmp(data, "GIF87a", 6) == 0 || memcmp(data, "GIF89a", 6) == 0))
        return "gif";
    /* A text may start with "BM" too, but has no such header length. */
    return size >= BMP_HEADER && memcmp(data, "BM", 2) == 0 && little_endian(data + 14) <= 124
               ? "bmp"
               : NULL;
}

gboolean pm_picture_sniff(GBytes *bytes)
{
    return format_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) != NULL;
}

static gboolean check_size(guint64 width, guint64 height, GError **error)
{
    return (width <= PM_MAX_BLOCKS_A_SIDE && height <= PM_MAX_BLOCKS_A_SIDE) ||
           pm_fail(error, PM_ERROR_TOO_LARGE,
                   _("The picture is %lu × %lu pixels, and the limit is %d × %d"), (gulong)width,
                   (gulong)height, PM_MAX_BLOCKS_A_SIDE, PM_MAX_BLOCKS_A_SIDE);
}

/* Decoders refuse absurd sizes with messages of their own, and some paint what is missing grey. */
static gboolean check_frame(const char *format, const guint8 *data, gsize size, GError **error)
{
    gboolean whole = TRUE;
    if (g_str_equal(format, "png")) {
        if (size >= 24 && memcmp(data + 12, "IHDR", 4) == 0 &&
            !check_size(big_endian(data + 16), big_endian(data + 20), error))
            return FALSE;
        whole = memmem(data, size, "IEND", 4) != NULL;
    } else if (g_str_equal(format, "bmp")) {
        if (little_endian(data + 14) > 12 &&
            !check_size(little_endian(data + 18),
                        (guint64)ABS((gint64)(gint32)little_endian(data + 22)), error))
            return FALSE;
        whole = little_endian(data + 2) <= size;
    }
    return whole || pm_fail(error, PM_ERROR_INVALID, _("The picture is cut short"));
}

static void size_known(GdkPixbufLoader *loader, int width, int height, GError **error)
{
    if (!*error && !check_size((guint64)width, (guint64)height, error))
        gdk_pixbuf_loader_set_size(loader, 0, 0); /* which ends the decoding */
}

static gboolean ends_like_a_jpeg(const guint8 *data, gsize size)
{
    gsize tail = MIN(size, 1 << 16);
    return memmem(data + size - tail, tail, "\xff\xd9", 2) != NULL;
}

GdkPixbuf *pm_picture_decode(GBytes *bytes, PmProgress *progress, GError **error)
{
    enum { CHUNK = 1 << 14 };
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    const char *format = format_of(data, size);
    if (!format) {
        pm_fail(error, PM_ERROR_INVALID,
                _("This is not a picture in PNG, JPEG, BMP or GIF format"));
        return NULL;
    }
    g_autoptr(GdkPixbufLoader) loader = check_frame(format, data, size, error)
                                            ? gdk_pixbuf_loader_new_with_type(format, error)
                                            : NULL;
    if (!loader)
        return NULL;
    g_autoptr(GError) refusal = NULL;
    g_autoptr(GError) damage = NULL;
    g_signal_connect(loader, "size-prepared", G_CALLBACK(size_known), (void *)&refusal);
    for (gsize done = 0; done < size && !damage && !refusal; done += CHUNK) {
        gdk_pixbuf_loader_write(loader, data + done, MIN(CHUNK, size - done), &damage);
        if (!refusal)
            pm_progress_advance(progress, 0.5 * (double)done / (double)size, &refusal);
    }
    gdk_pixbuf_loader_close(loader, damage ? NULL : &damage);

    GdkPixbuf *picture = gdk_pixbuf_loader_get_pixbuf(loader);
    if (refusal)
        g_propagate_error(error, g_steal_pointer(&refusal));
    else if (g_str_equal(format, "jpeg") && !ends_like_a_jpeg(data, size))
        pm_fail(error, PM_ERROR_INVALID, _("The picture is cut short"));
    else if (damage || !picture)
        pm_fail(error, PM_ERROR_INVALID, _("The picture is damaged: %s"),
                damage ? damage->message : format);
    else
        return gdk_pixbuf_apply_embedded_orientation(picture);
    return NULL;
}
