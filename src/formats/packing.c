#include "formats/packing.h"

#include "base/error.h"
#include "base/limits.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <zstd.h>
#include <zstd_errors.h>

gboolean pm_budget_take(gsize *budget, gsize bytes, GError **error)
{
    if (bytes > *budget)
        return pm_fail(error, PM_ERROR_TOO_LARGE,
                       _("The pictures and layers unpack to more than the limit of %d MiB"),
                       (int)(PM_MAX_FILE_BYTES >> 20));
    *budget -= bytes;
    return TRUE;
}

GBytes *pm_base64_decode(const char *text, GError **error)
{
    if (text[strspn(text,
                    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/= \t\r\n")]) {
        pm_fail(error, PM_ERROR_INVALID, _("The data is not valid base64"));
        return NULL;
    }
    gsize size;
    guchar *data = g_base64_decode(text, &size);
    return g_bytes_new_take(data, size);
}

gboolean pm_cells_check_count(gsize found, gsize count, GError **error)
{
    return found == count || pm_fail(error, PM_ERROR_INVALID,
                                     _("The data has the wrong length: %lu tiles instead of %lu"),
                                     (gulong)found, (gulong)count);
}

/* Both return the size, which is more than `room` if the data doesn't fit, or -1 for damage. */
static gssize inflate_zlib(GBytes *packed, GZlibCompressorFormat format, guint8 *out, gsize room)
{
    g_autoptr(GZlibDecompressor) decompressor = g_zlib_decompressor_new(format);
    gsize left;
    const guint8 *in = g_bytes_get_data(packed, &left);
    for (gsize size = 0; size <= room;) {
        guint8 extra;
        gsize read = 0;
        gsize written = 0;
        GConverterResult result = g_converter_convert(
            G_CONVERTER(decompressor), in, left, size < room ? out + size : &extra,
            MAX(room - size, 1), G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
        in += read;
        left -= read;
        size += written;
        if (result != G_CONVERTER_CONVERTED)
            return result == G_CONVERTER_FINISHED ? (gssize)size : -1;
    }
    return (gssize)room + 1;
}

static gssize inflate_zstd(GBytes *packed, guint8 *out, gsize room)
{
    gsize size =
        ZSTD_decompress(out, room, g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    return !ZSTD_isError(size)                                      ? (gssize)size
           : ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall ? (gssize)room + 1
                                                                    : -1;
}

gboolean pm_cells_unpack(const char *text, const char *compression, guint32 *cells, gsize count,
                         GError **error)
{
    g_autoptr(GBytes) packed = pm_base64_decode(text, error);
    if (!packed)
        return FALSE;
    gsize room = count * sizeof *cells;
    gssize size = (gssize)g_bytes_get_size(packed);
    if (size == 0 || !*compression) {
        if ((gsize)size == room && room > 0)
            memcpy(cells, g_bytes_get_data(packed, NULL), room);
    } else if (g_ascii_strcasecmp(compression, "zstd") == 0) {
        size = inflate_zstd(packed, (guint8 *)cells, room);
    } else if (g_ascii_strcasecmp(compression, "zlib") == 0 ||
               g_ascii_strcasecmp(compression, "gzip") == 0) {
        size = inflate_zlib(packed,
                            g_ascii_tolower(*compression) == 'z' ? G_ZLIB_COMPRESSOR_FORMAT_ZLIB
                                                                 : G_ZLIB_COMPRESSOR_FORMAT_GZIP,
                            (guint8 *)cells, room);
    } else {
        return pm_fail(error, PM_ERROR_INVALID, _("The compression “%s” is unknown"), compression);
    }
    if (size < 0)
        return pm_fail(error, PM_ERROR_INVALID, _("The compressed data is damaged or cut short"));
    if ((gsize)size > room && *compression)
        return pm_fail(
            error, PM_ERROR_TOO_LARGE,
            _("The data has the wrong length: it inflates past the limit of the layer’s %lu tiles"),
            (gulong)count);
    if (!pm_cells_check_count(((gsize)size + ((gsize)size > room ? 3 : 0)) / sizeof *cells, count,
                              error))
        return FALSE;
    for (gsize i = 0; i < count; i++)
        cells[i] = GUINT32_FROM_LE(cells[i]);
    return TRUE;
}

char *pm_cells_pack(const guint32 *cells, gsize count)
{
    g_autofree guint32 *plain = g_new(guint32, count + 1);
    for (gsize i = 0; i < count; i++)
        plain[i] = GUINT32_TO_LE(cells[i]);
    g_autoptr(GZlibCompressor) compressor = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB, 3);
    gsize room = count * sizeof *cells + count / 100 + 128; /* more than zlib can ever need */
    g_autofree guchar *packed = g_malloc(room);
    gsize read;
    gsize size = 0;
    g_converter_convert(G_CONVERTER(compressor), plain, count * sizeof *cells, packed, room,
                        G_CONVERTER_INPUT_AT_END, &read, &size, NULL);
    return g_base64_encode(packed, size);
}
