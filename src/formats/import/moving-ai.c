/* The .map files of the Moving AI benchmarks: four header lines, then a character a block. */
#include "base/error.h"
#include "formats/import/readers.h"

#include <glib/gi18n.h>

static const char *after_word(const char *text, const char *word)
{
    text += strspn(text, " \t\n");
    gsize length = strlen(word);
    return g_ascii_strncasecmp(text, word, length) == 0 && !g_ascii_isalpha(text[length])
               ? text + length
               : NULL;
}

gboolean pm_moving_ai_sniff(const char *text)
{
    const char *rest = after_word(text, "type");
    if (!rest)
        return FALSE;
    const char *second = strchrnul(rest, '\n');
    return after_word(rest, "octile") || after_word(second, "height") ||
           after_word(second, "width");
}

static gboolean read_size(const PmLine *line, const char *word, guint64 *size)
{
    const char *rest = after_word(line->start, word);
    if (!rest)
        return FALSE;
    g_autofree char *digits =
        g_strstrip(g_strndup(rest, (gsize)(line->start + line->length - rest)));
    return g_ascii_string_to_unsigned(digits, 10, 1, G_MAXUINT32, size, NULL);
}

static gboolean read_header(PmLine *line, guint64 *width, guint64 *height, GError **error)
{
    while (pm_line_next(line)) {
        if (pm_line_trimmed(line) == 0 || after_word(line->start, "type") ||
            read_size(line, "width", width) || read_size(line, "height", height))
            continue;
        if (after_word(line->start, "map") && *width > 0 && *height > 0)
            return TRUE;
        break;
    }
    return pm_fail(
        error, PM_ERROR_INVALID,
        _("Line %u: expected “height” and “width”, each with a number above 0, and then “map”"),
        line->number);
}

static gboolean read_rows(PmLine *line, PmBlocks *blocks, PmBlocks **water, GError **error)
{
    guint y = 0;
    while (pm_line_next(line)) {
        gsize length = pm_line_trimmed(line);
        if (length == 0)
            continue;
        if (y == blocks->height)
            return pm_fail(error, PM_ERROR_INVALID,
                           _("Line %u: there are more rows than the height of %u"), line->number,
                           blocks->height);
        gsize indent = strspn(line->start, " \t");
        if (length - indent != blocks->width)
            return pm_fail(error, PM_ERROR_INVALID,
                           _("Line %u: the row’s length is %lu, but the width is %u"), line->number,
                           (gulong)(length - indent), blocks->width);
        for (guint x = 0; x < blocks->width; x++) {
            char block = line->start[indent + x];
            if (block == '.' || (block | ' ') == 'g' || (block | ' ') == 's')
                pm_blocks_set_floor(blocks, x, y);
            if ((block | ' ') != 'w')
                continue;
            if (!*water)
                *water = pm_blocks_new(blocks->width, blocks->height, NULL);
            pm_blocks_set_floor(*water, x, y);
        }
        y++;
    }
    return y == blocks->height ||
           pm_fail(error, PM_ERROR_INVALID,
                   _("Line %u: the file is cut short; only %u of its %u rows are there"),
                   line->number, y, blocks->height);
}

PmBlocks *pm_moving_ai_read(char *text, PmBlocks **water, GError **error)
{
    PmLine line = {text};
    guint64 width = 0;
    guint64 height = 0;
    if (!read_header(&line, &width, &height, error))
        return NULL;
    g_autoptr(PmBlocks) blocks = pm_blocks_new(width, height, error);
    return blocks && read_rows(&line, blocks, water, error) ? g_steal_pointer(&blocks) : NULL;
}
