#include "formats/file.h"

#include "base/error.h"
#include "formats/file-writer.h"
#include "formats/text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>

/* File systems allow 255 bytes, and a chooser may add a number. */
enum { READ_STEP = 65536, MOST_NAME_BYTES = 200 };

gboolean pm_file_fail(GError **error, int code)
{
    g_set_error_literal(error, G_IO_ERROR, (int)g_io_error_from_errno(code), g_strerror(code));
    return FALSE;
}

/* GIO's messages repeat the whole path; the common causes read better without it. */
static void shorten_error(GError **error)
{
    static const int codes[] = {ENOENT, EACCES, EISDIR, ENOTDIR};
    for (gsize i = 0; error && i < G_N_ELEMENTS(codes); i++) {
        if (g_error_matches(*error, G_IO_ERROR, (int)g_io_error_from_errno(codes[i]))) {
            g_clear_error(error);
            pm_file_fail(error, codes[i]);
        }
    }
}

static GBytes *read_all(GFile *file, GError **error)
{
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    if (!stream)
        return NULL;
    g_autoptr(GFileInfo) info =
        g_file_input_stream_query_info(stream, G_FILE_ATTRIBUTE_STANDARD_SIZE, NULL, NULL);
    guint64 expected =
        info ? g_file_info_get_attribute_uint64(info, G_FILE_ATTRIBUTE_STANDARD_SIZE) : 0;
    if (!pm_text_check_size(expected, error))
        return NULL;

    /* A pipe has no size and a file may grow, so only a short read tells the end. */
    g_autofree char *data = NULL;
    gsize size = 0;
    for (gsize room = expected + 1;; room += room / 4 + READ_STEP) {
        gsize got = 0;
        data = g_realloc(data, room);
        if (!g_input_stream_read_all(G_INPUT_STREAM(stream), data + size, room - size, &got, NULL,
                                     error) ||
            !pm_text_check_size(size + got, error))
            return NULL;
        size += got;
        if (size < room)
            return g_bytes_new_take(g_steal_pointer(&data), size);
    }
}

GBytes *pm_file_read(GFile *file, char **stamp, GError **error)
{
    GBytes *bytes = read_all(file, error);
    if (!bytes) {
        shorten_error(error);
        pm_file_prefix_error(error, file);
    } else if (stamp) {
        *stamp = g_compute_checksum_for_bytes(PM_STAMP_CHECKSUM, bytes);
    }
    return bytes;
}

gboolean pm_file_write(GFile *file, GBytes *bytes, char **stamp, GError **error)
{
    g_autoptr(PmFileWriter) writer = pm_file_writer_open(file, stamp, error);
    return writer &&
           pm_file_writer_write(writer, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes),
                                error) &&
           pm_file_writer_commit(writer, error);
}

char *pm_file_display_name(GFile *file)
{
    g_autofree char *name = g_file_get_basename(file);
    return name ? g_filename_display_name(name) : g_file_get_parse_name(file);
}

char *pm_file_display_stem(GFile *file)
{
    char *name = pm_file_display_name(file);
    char *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = '\0';
    return name;
}

void pm_file_prefix_error(GError **error, GFile *file)
{
    g_autofree char *name = pm_file_display_name(file);
    /* Translators: a file's name. What is wrong with the file follows. */
    g_prefix_error(error, _("%s: "), name);
}

gboolean pm_file_refuse(GFile *file, GError **error, const char *format, ...)
{
    va_list args;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    pm_fail(error, PM_ERROR_INVALID, "%s", cause);
    pm_file_prefix_error(error, file);
    return FALSE;
}

char *pm_file_name_for(const char *name, const char *extension)
{
    g_autofree char *valid = g_utf8_make_valid(name, -1);
    g_autoptr(GString) stem = g_string_new(NULL);
    /* A leading dot would hide the file and a hyphen make it an option. The characters that are
     * replaced are those that a memory stick or Windows refuses. */
    for (const char *p = valid; *p && stem->len < MOST_NAME_BYTES; p = g_utf8_next_char(p)) {
        gunichar character = g_utf8_get_char(p);
        if (g_unichar_iscntrl(character))
            character = ' ';
        else if (strchr("/\\:*?\"<>|", *p))
            character = '-';
        if (stem->len > 0 || (character != ' ' && character != '.' && character != '-'))
            g_string_append_unichar(stem, character);
    }
    while (stem->len > 0 && strchr(" .", stem->str[stem->len - 1]))
        g_string_truncate(stem, stem->len - 1);
    /* Translators: the file name offered for a maze that has no name. */
    return g_strconcat(stem->len > 0 ? stem->str : _("Maze"), extension, NULL);
}
