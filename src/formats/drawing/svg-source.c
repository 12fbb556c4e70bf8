#include "formats/drawing/svg-source.h"

#include "base/error.h"
#include "base/limits.h"
#include "base/number.h"
#include "formats/drawing.h"
#include "formats/text.h"

#include <glib/gi18n.h>

/* What may stand before the root: a declaration, a licence, a document type with its entities. */
enum { LONGEST_PROLOGUE = 1 << 16 };

/* Stops soon after `most` bytes. `whole` is set unless the packing is damaged. */
static GString *unpack(GBytes *bytes, gsize most, gboolean *whole)
{
    gsize size;
    const char *data = g_bytes_get_data(bytes, &size);
    *whole = TRUE;
    if (size < 2 || memcmp(data, "\x1f\x8b", 2) != 0)
        return g_string_new_len(data, (gssize)MIN(size, most + 1));
    g_autoptr(GZlibDecompressor) gzip = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP);
    GString *text = g_string_new(NULL);
    GConverterResult result = G_CONVERTER_CONVERTED;
    while (result == G_CONVERTER_CONVERTED && text->len <= most) {
        char piece[1 << 14];
        gsize read = 0;
        gsize written = 0;
        result = g_converter_convert(G_CONVERTER(gzip), data, size, piece, sizeof piece,
                                     G_CONVERTER_INPUT_AT_END, &read, &written, NULL);
        g_string_append_len(text, piece, (gssize)written);
        data += read;
        size -= read;
    }
    *whole = result != G_CONVERTER_ERROR;
    return text;
}

/* Leaves out byte-order marks and UTF-16's zeros too. */
static void keep_ascii(GString *text)
{
    gsize kept = 0;
    for (gsize i = 0; i < text->len; i++)
        if (g_ascii_isprint(text->str[i]) || g_ascii_isspace(text->str[i]))
            text->str[kept++] = text->str[i];
    g_string_truncate(text, kept);
}

gboolean pm_svg_sniff(GBytes *bytes)
{
    gboolean whole;
    g_autoptr(GString) head = unpack(bytes, LONGEST_PROLOGUE, &whole);
    keep_ascii(head);
    const char *tag = head->str + strspn(head->str, " \t\r\n");
    while (tag && *tag == '<' && (tag[1] == '?' || tag[1] == '!')) {
        tag = g_str_has_prefix(tag, "<!--") ? strstr(tag, "-->") : tag + 1;
        tag = tag ? strchr(tag, '<') : NULL;
    }
    if (!tag || *tag != '<')
        return FALSE;
    g_autofree char *name = g_strndup(tag + 1, strcspn(tag + 1, " \t\r\n/>"));
    return g_str_equal(name, "svg") || g_str_has_suffix(name, ":svg");
}

GString *pm_svg_source_read(GBytes *bytes, GError **error)
{
    gboolean whole;
    g_autoptr(GString) source = unpack(bytes, PM_MAX_FILE_BYTES, &whole);
    if (!pm_text_check_size(source->len, error))
        return NULL;
    if (!whole) {
        pm_fail(error, PM_ERROR_INVALID, _("The picture is cut short"));
        return NULL;
    }
    g_autofree char *text = pm_text_decode(g_bytes_new(source->str, source->len), NULL, NULL);
    if (!text)
        return g_steal_pointer(&source);
    /* The declaration may name the encoding that is no more, or come after a stray space. */
    char *first = text + strspn(text, " \t\n");
    const char *end = g_str_has_prefix(first, "<?xml ") ? strstr(first, "?>") : NULL;
    if (end)
        memset(first, ' ', (gsize)(end + 2 - first));
    return g_string_assign(g_steal_pointer(&source), text);
}

/* Passes over a unit of length, and returns its size. What depends on other things counts as huge.
 */
static double scan_unit(const char **cursor)
{
    static const struct {
        char name[3];
        double size;
    } units[] = {{"px", 1},         {"pt", 96 / 72.0}, {"pc", 16},
                 {"mm", 96 / 25.4}, {"cm", 96 / 2.54}, {"in", 96}};
    for (gsize i = 0; i < G_N_ELEMENTS(units); i++)
        if (g_ascii_strncasecmp(*cursor, units[i].name, 2) == 0) {
            *cursor += 2;
            return units[i].size;
        }
    return g_ascii_isalpha(**cursor) || **cursor == '%' ? G_MAXFLOAT : 1;
}

/* Widths are written alike in attributes, in styles and in style sheets. */
GString *pm_svg_source_widen(const GString *source, double least)
{
    static const char key[] = "stroke-width";
    g_autoptr(GString) wider = g_string_new(NULL);
    const char *copied = source->str;
    for (const char *cursor = copied; (cursor = strstr(cursor, key));) {
        cursor += strlen(key);
        const char *value = cursor += strspn(cursor, " \t\n=:\"'");
        char *unit;
        double width = g_ascii_strtod(value, &unit);
        cursor = unit;
        if (!(width > 0 && width * scan_unit(&cursor) < least))
            continue;
        g_string_append_len(wider, copied, value - copied);
        pm_number_append(wider, least);
        copied = cursor;
    }
    return copied > source->str ? g_string_append(g_steal_pointer(&wider), copied) : NULL;
}
