#include "base/error.h"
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

gsize pm_line_indent(const PmLine *line)
{
    return MIN(strspn(line->start, " \t"), line->length);
}

gboolean pm_refuse_unknown_format(GError **error)
{
    return pm_fail(error, PM_ERROR_INVALID,
                   _("This is not a maze in any format that Pentamaze knows"));
}
