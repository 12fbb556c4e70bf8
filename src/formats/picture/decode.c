#include "formats/picture.h"

#include "base/error.h"
#include "base/limits.h"
#include "formats/drawing.h"

#include <glib/gi18n.h>

enum { BMP_HEADER = 26, SIGNATURE_BYTES = 4096 };

static guint32 little_endian(const guint8 *bytes)
{
    return bytes[0] | (guint32)bytes[1] << 8 | (guint32)bytes[2] << 16 | (guint32)bytes[3] << 24;
}

static guint32 big_endian(const guint8 *bytes)
{
    return GUINT32_SWAP_LE_BE(little_endian(bytes));
}

/* These are known without the desktop's list of types, since saved mazes hold them. */
static const char *portable_type_of(const guint8 *data, gsize size)
{
    if (size >= 4 && memcmp(data, "\x89PNG", 4) == 0)
        return "image/png";
    if (size >= 3 && memcmp(data, "\xff\xd8\xff", 3) == 0)
        return "image/jpeg";
    if (size >= 6 && (memcmp(data, "GIF87a", 6) == 0 || memcmp(data, "GIF89a", 6) == 0))
        return "image/gif";
    /* A text may start with "BM" too, but has no such header length. */
    return size >= BMP_HEADER && memcmp(data, "BM", 2) == 0 && little_endian(data + 14) <= 124
               ? "image/bmp"
               : NULL;
}

/* The MIME type of a picture of pixels, or NULL. */
static char *type_of(GBytes *bytes)
{
    /* Text can have the signatures of these: PCX's is a line end in UTF-16. */
    static const char *const doubtful[] = {"image/svg+xml", "image/bmp", "image/gif",
                                           "image/vnd.zbrush.pcx", NULL};
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    const char *portable = portable_type_of(data, size);
    if (portable || size == 0)
        return g_strdup(portable);
    g_autofree char *type = g_content_type_guess(NULL, data, MIN(size, SIGNATURE_BYTES), NULL);
    return g_str_has_prefix(type, "image/") && !g_strv_contains(doubtful, type)
               ? g_steal_pointer(&type)
               : NULL;
}

gboolean pm_picture_sniff(GBytes *bytes)
{
    g_autofree char *type = type_of(bytes);
    return type != NULL;
}

gboolean pm_picture_is_portable(GBytes *bytes)
{
    return portable_type_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) != NULL;
}

gboolean pm_picture_check_size(guint64 width, guint64 height, GError **error)
{
    return (width <= PM_MAX_BLOCKS_A_SIDE && height <= PM_MAX_BLOCKS_A_SIDE) ||
           pm_fail(error, PM_ERROR_TOO_LARGE,
                   _("The picture is %lu × %lu pixels, and the limit is %d × %d"), (gulong)width,
                   (gulong)height, PM_MAX_BLOCKS_A_SIDE, PM_MAX_BLOCKS_A_SIDE);
}

/* Decoders refuse absurd sizes with messages of their own, and some paint what is missing grey. */
static gboolean check_frame(const char *type, const guint8 *data, gsize size, GError **error)
{
    gboolean whole = TRUE;
    if (g_str_equal(type, "image/png")) {
        if (size >= 24 && memcmp(data + 12, "IHDR", 4) == 0 &&
            !pm_picture_check_size(big_endian(data + 16), big_endian(data + 20), error))
            return FALSE;
        whole = memmem(data, size, "IEND", 4) != NULL;
    } else if (g_str_equal(type, "image/bmp")) {
        if (little_endian(data + 14) > 12 &&
            !pm_picture_check_size(little_endian(data + 18),
                                   (guint64)ABS((gint64)(gint32)little_endian(data + 22)), error))
            return FALSE;
        whole = little_endian(data + 2) <= size;
    } else if (g_str_equal(type, "image/webp")) {
        whole = size >= 8 && little_endian(data + 4) <= size - 8;
    }
    return whole || pm_fail(error, PM_ERROR_INVALID, _("The picture is cut short"));
}

static void size_known(GdkPixbufLoader *loader, int width, int height, GError **error)
{
    if (*error || pm_picture_check_size((guint64)width, (guint64)height, error))
        return;
    /* A size of nothing ends the decoding. Two loaders take that for a fault of their own; they go
     * row by row, and so end with the chunk. */
    g_autofree char *name = gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader));
    if (!g_strv_contains((const char *[]){"pnm", "tga", NULL}, name))
        gdk_pixbuf_loader_set_size(loader, 0, 0);
}

/* The segments before the pixels may hold a thumbnail with an end of its own, and after the end a
 * phone may have put a film. */
static gboolean jpeg_has_end(const guint8 *data, gsize size)
{
    enum { MARKER = 0xff, START_OF_SCAN = 0xda };
    gsize at = 2;
    while (at + 4 <= size && data[at] == MARKER && data[at + 1] != START_OF_SCAN)
        at += data[at + 1] == MARKER ? 1 : 2 + ((gsize)data[at + 2] << 8 | data[at + 3]);
    return at < size && memmem(data + at, size - at, "\xff\xd9", 2) != NULL;
}

static GdkPixbufLoader *loader_for(const char *type, GError **error)
{
    GdkPixbufLoader *loader = gdk_pixbuf_loader_new_with_mime_type(type, NULL);
    if (loader)
        return loader;
    g_autofree char *name = g_content_type_get_description(type);
    /* Translators: %s is a kind of file, such as "HEIF image". */
    pm_fail(error, PM_ERROR_INVALID,
            _("This computer can’t read this kind of picture (%s). Save it as a JPEG or PNG, and "
              "open that."),
            name);
    return NULL;
}

GdkPixbuf *pm_picture_decode(GBytes *bytes, PmProgress *progress, GError **error)
{
    enum { CHUNK = 1 << 14 };
    g_autofree char *type = type_of(bytes);
    if (!type && pm_svg_sniff(bytes))
        return pm_svg_draw_large(bytes, progress, error);
    if (!type) {
        pm_fail(error, PM_ERROR_INVALID,
                _("This is not a picture in any format that Pentamaze knows"));
        return NULL;
    }
    gsize size;
    const guint8 *data = g_bytes_get_data(bytes, &size);
    g_autoptr(GdkPixbufLoader) loader =
        check_frame(type, data, size, error) ? loader_for(type, error) : NULL;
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
    else if (g_str_equal(type, "image/jpeg") && !jpeg_has_end(data, size))
        pm_fail(error, PM_ERROR_INVALID, _("The picture is cut short"));
    else if (damage || !picture)
        pm_fail(error, PM_ERROR_INVALID, _("The picture is damaged: %s"),
                damage ? damage->message : type);
    else
        return gdk_pixbuf_apply_embedded_orientation(picture);
    return NULL;
}
