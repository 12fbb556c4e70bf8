#include "store/archive-private.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/line.h"

#include <glib/gi18n.h>

enum { CHUNK = 65536, MEBIBYTE = 1024 * 1024 };

void pm_archive_report_clear(PmArchiveReport *report)
{
    g_queue_clear_full(&report->added, g_free);
    g_queue_clear_full(&report->problems, g_free);
    *report = (PmArchiveReport){0};
}

void pm_archive_add_problem(PmArchiveReport *report, const char *name, const char *cause)
{
    g_autofree char *line = pm_one_line(name);
    char *text = name ? g_strdup_printf("%s: %s", line, cause) : g_strdup(cause);
    g_queue_push_tail(&report->problems, text);
}

PmMaze *pm_archive_load(PmLibrary *library, const PmEntry *entry, gboolean draft, GError **error)
{
    if (draft ? !entry->has_draft : !entry->saved || entry->shipped)
        return NULL;
    return draft ? pm_library_load_draft(library, entry->id, NULL, NULL, NULL, error)
                 : pm_library_load(library, entry->id, NULL, NULL, error);
}

gboolean pm_archive_spend(gsize *room, gsize size, GError **error)
{
    if (size > *room) {
        *room = 0;
        return pm_fail(error, PM_ERROR_TOO_LARGE,
                       _("The mazes take more than %u MiB, the most that one file may hold"),
                       (guint)(PM_MAX_FILE_BYTES / MEBIBYTE));
    }
    *room -= size;
    return TRUE;
}

/* Stops as soon as the output is larger than `room`. */
static GBytes *convert(void *converter, GBytes *input, gsize *room, GError **error)
{
    g_autoptr(GInputStream) source = g_memory_input_stream_new_from_bytes(input);
    g_autoptr(GInputStream) stream = g_converter_input_stream_new(source, converter);
    g_autoptr(GByteArray) output = g_byte_array_new();
    g_autofree guint8 *chunk = g_malloc(CHUNK);
    for (;;) {
        gssize size = g_input_stream_read(stream, chunk, CHUNK, NULL, NULL);
        if (size == 0)
            return g_byte_array_free_to_bytes(g_steal_pointer(&output));
        if (size < 0) {
            pm_fail(error, PM_ERROR_INVALID, _("This part of the file is damaged or cut short"));
            return NULL;
        }
        if (!pm_archive_spend(room, (gsize)size, error))
            return NULL;
        g_byte_array_append(output, chunk, (guint)size);
    }
}

gboolean pm_archive_pack(GString *text, const char *key, GBytes *bytes, gsize *room, GError **error)
{
    if (!pm_archive_spend(room, g_bytes_get_size(bytes), error))
        return FALSE;
    g_autoptr(GZlibCompressor) gzip = g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
    g_autoptr(GBytes) packed = convert(gzip, bytes, &(gsize){PM_MAX_FILE_BYTES}, error);
    if (!packed)
        return FALSE;
    g_autofree char *value =
        g_base64_encode(g_bytes_get_data(packed, NULL), g_bytes_get_size(packed));
    pm_key_file_put_string(text, key, value);
    return TRUE;
}

GBytes *pm_archive_unpack(PmKeyFile *keys, const char *key, gsize *room, GError **error)
{
    g_autofree char *value = pm_key_file_get_raw(keys, key, error);
    if (!value)
        return NULL;
    gsize size = 0;
    guchar *data = g_base64_decode(value, &size);
    g_autoptr(GBytes) packed = g_bytes_new_take(data, size);
    g_autoptr(GZlibDecompressor) gunzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    GBytes *bytes = convert(gunzip, packed, room, error);
    if (!bytes)
        pm_key_file_blame(keys, key, error);
    return bytes;
}
