#include "formats/text.h"

#include "base/error.h"
#include "base/limits.h"

#include <glib/gi18n.h>
#include <string.h>

enum { SNIFFED_BYTES = 4096, EXCERPT_CHARACTERS = 40 };

gboolean pm_text_check_size(guint64 bytes, GError **error)
{
    return bytes <= PM_MAX_FILE_BYTES ||
           pm_fail(error, PM_ERROR_TOO_LARGE, _("The file is larger than the limit of %u MiB"),
                   (guint)(PM_MAX_FILE_BYTES >> 20));
}

/* Without a mark, UTF-16 shows by its ASCII characters, whose zero bytes all lie on one side. */
static const char *wide_encoding(const guchar *data, gsize size)
{
    if (size < 2)
        return NULL;
    if (data[0] == 0xff && data[1] == 0xfe)
        return "UTF-16LE";
    if (data[0] == 0xfe && data[1] == 0xff)
        return "UTF-16BE";

    gsize zeros[2] = {0, 0};
    size = MIN(size, SNIFFED_BYTES);
    /* “%” one way round is the box-drawing line “─” the other, so neither tells. */
    for (gsize i = 0; i < size; i++)
        zeros[i % 2] += data[i] == 0 && ((i ^ 1) >= size || data[i ^ 1] != '%');
    if (zeros[1] > 4 * zeros[0] && zeros[1] > size / 64)
        return "UTF-16LE";
    if (zeros[0] > 4 * zeros[1] && zeros[0] > size / 64)
        return "UTF-16BE";
    return NULL;
}

static char *take_as_utf8(GBytes *bytes, gsize *size, GError **error)
{
    char *data = g_bytes_unref_to_data(bytes, size);
    const char *encoding = wide_encoding((const guchar *)data, *size);
    if (!encoding)
        return g_realloc(data, *size + 1);

    char *text = g_convert(data, (gssize)*size, "UTF-8", encoding, NULL, size, NULL);
    g_free(data);
    if (!text)
        pm_fail(error, PM_ERROR_INVALID, _("The file is not text, or its UTF-16 is damaged"));
    return text;
}

static gsize unify_line_ends(char *text, gsize size)
{
    char *to = memchr(text, '\r', size);
    if (!to)
        return size;
    const char *end = text + size;
    for (const char *from = to; from < end; from++) {
        if (*from != '\r')
            *to++ = *from;
        else if (from + 1 == end || from[1] != '\n')
            *to++ = '\n';
    }
    return (gsize)(to - text);
}

/* Most of a large file is ASCII without NULs, which can be checked a word at a time. */
static gsize count_plain_bytes(const char *text, gsize size)
{
    const guint64 ones = G_MAXUINT64 / 0xff;
    gsize count = 0;
    for (guint64 word; count + sizeof word <= size; count += sizeof word) {
        memcpy(&word, text + count, sizeof word);
        if ((word | (word - ones)) & (ones << 7))
            break;
    }
    return count;
}

static gboolean check_utf8(const char *text, gsize size, GError **error)
{
    enum { STRETCH = 64, LONGEST_CHARACTER = 4 };
    const char *end = text + size;
    for (const char *p = text, *stop; p < end; p = stop) {
        p += count_plain_bytes(p, (gsize)(end - p));
        /* A character that the stretch cuts in two begins the next. */
        if (g_utf8_validate_len(p, (gsize)MIN(end - p, STRETCH), &stop) || stop > p)
            continue;
        if (end - p < LONGEST_CHARACTER && *p &&
            g_utf8_get_char_validated(p, end - p) == (gunichar)-2)
            return pm_fail(error, PM_ERROR_INVALID,
                           _("Line %u stops in the middle of a letter. The file is cut short, or "
                             "needs saving as UTF-8"),
                           pm_text_line_at(text, p));
        return pm_fail(
            error, PM_ERROR_INVALID,
            _("Line %u is not readable text. The file is damaged, or needs saving as UTF-8"),
            pm_text_line_at(text, p));
    }
    return TRUE;
}

char *pm_text_decode(GBytes *bytes, gsize *length, GError **error)
{
    static const char mark[] = "\xef\xbb\xbf";
    gsize size = g_bytes_get_size(bytes);
    if (!pm_text_check_size(size, error)) {
        g_bytes_unref(bytes);
        return NULL;
    }
    g_autofree char *text = take_as_utf8(bytes, &size, error);
    if (!text)
        return NULL;

    gsize skip = 0;
    while (size - skip >= strlen(mark) && memcmp(text + skip, mark, strlen(mark)) == 0)
        skip += strlen(mark);
    size -= skip;
    if (skip > 0)
        memmove(text, text + skip, size);
    size = unify_line_ends(text, size);
    text[size] = '\0';

    if (!check_utf8(text, size, error))
        return NULL;
    if (length)
        *length = size;
    return g_steal_pointer(&text);
}

guint pm_text_line_at(const char *text, const char *place)
{
    guint line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

char *pm_text_excerpt(const char *text, const char *stops)
{
    GString *excerpt = g_string_new(NULL);
    for (int count = 0; *text && *text != '\n' && !strchr(stops, *text); count++) {
        if (count == EXCERPT_CHARACTERS) {
            g_string_append(excerpt, "…");
            break;
        }
        gunichar character = g_utf8_get_char_validated(text, -1);
        gboolean valid = g_unichar_validate(character);
        g_string_append_unichar(excerpt, valid && !g_unichar_iscntrl(character) ? character : ' ');
        text = valid ? g_utf8_next_char(text) : text + 1;
    }
    return g_strstrip(g_string_free(excerpt, FALSE));
}

const char *pm_text_next_line(const char *line)
{
    const char *end = strchr(line, '\n');
    return end ? end + 1 : line + strlen(line);
}
