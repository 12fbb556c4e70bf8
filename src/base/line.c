#include "base/line.h"

#include <glib.h>

enum { MAX_CHARACTERS = 200 };

char *pm_one_line(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text ? text : "", -1);
    GString *line = g_string_new(NULL);
    gboolean gap = FALSE;
    guint length = 0;
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (g_unichar_isspace(character) || g_unichar_iscntrl(character)) {
            gap = length > 0;
            continue;
        }
        if (length >= MAX_CHARACTERS) {
            g_string_append(line, "…");
            break;
        }
        if (gap)
            g_string_append_c(line, ' ');
        g_string_append_unichar(line, character);
        length += gap ? 2 : 1;
        gap = FALSE;
    }
    return g_string_free(line, FALSE);
}
