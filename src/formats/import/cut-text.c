/* Notices a text maze in our own form that was cut short. That form has no room for a mark, but its
 * rows are of one length and its border is shut but for the start and the goal. */
#include "formats/import/readers.h"

#include <string.h>

#define SYMBOLS "# .SE"

gboolean pm_block_text_seems_cut(const char *text, gsize length)
{
    gsize width = strspn(text, "#SE");
    if (width < 3 || text[width] != '\n' || length <= width + 1)
        return FALSE;
    const char *last = text + (length - 1) / (width + 1) * (width + 1);
    gsize size = strspn(last, SYMBOLS);
    if (last[-1] != '\n' || (last[size] && (size != width || last[size] != '\n')))
        return FALSE;
    if (size == width && strspn(last, "#SE") == width)
        return FALSE;
    for (const char *row = text; row < last; row += width + 1)
        if (strspn(row, SYMBOLS) != width || row[width] != '\n' || row[0] == ' ' ||
            row[width - 1] == ' ')
            return FALSE;
    /* Other programs leave a gap for an end that has no letter. */
    return size < width || strpbrk(text, "SE");
}
