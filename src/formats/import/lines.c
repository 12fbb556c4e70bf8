#include "base/error.h"
#include "base/limits.h"
#include "formats/import/readers.h"

#include <glib/gi18n.h>

gboolean pm_line_next(PmLine *line)
{
    if (line->number > 0) {
        if (line->start[line->length] == '\0')
            return FALSE;
        line->start += line->length + 1;
    }
    line->length = (gsize)(strchrnul(line->start, '\n') - line->start);
    line->number++;
    return *line->start != '\0';
}

gsize pm_line_trimmed(const PmLine *line)
{
    gsize length = line->length;
    while (length > 0 && (line->start[length - 1] == ' ' || line->start[length - 1] == '\t'))
        length--;
    return length;
}

gboolean pm_blocks_add_mark(PmBlocks *blocks, char letter, PmBlock block, guint line,
                            GError **error)
{
    letter = g_ascii_toupper(letter);
    if (letter == 'S' || letter == 'A') {
        if (blocks->has_start)
            return pm_fail(error, PM_ERROR_INVALID,
                           _("Line %u has a second start; a maze has only one"), line);
        blocks->has_start = TRUE;
        blocks->start = block;
    } else if (letter == 'E' || letter == 'F' || letter == 'G' || letter == 'B') {
        if (blocks->goals->len == PM_MAX_GOALS)
            return pm_fail(error, PM_ERROR_TOO_LARGE,
                           _("Line %u has more goals than the limit of %d"), line, PM_MAX_GOALS);
        g_array_append_val(blocks->goals, block);
    }
    return TRUE;
}
