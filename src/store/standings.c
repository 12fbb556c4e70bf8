#include "store/standings.h"

#include "base/line.h"

#include <glib/gi18n.h>

GPtrArray *pm_standings_of(const PmTable *table)
{
    GPtrArray *standings = g_ptr_array_new();
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    for (int assisted = FALSE; assisted <= TRUE; assisted++) {
        for (guint i = 0; i < table->records->len; i++) {
            PmRecord *record = table->records->pdata[i];
            if (record->assisted == assisted &&
                g_hash_table_add(names, pm_record_fold_name(record)))
                g_ptr_array_add(standings, record);
        }
    }
    return standings;
}

guint pm_standings_place(const GPtrArray *standings, guint row)
{
    const PmRecord *record = standings->pdata[row];
    for (; row > 0; row--) {
        const PmRecord *above = standings->pdata[row - 1];
        if (above->ticks != record->ticks || above->assisted != record->assisted)
            break;
    }
    return row + 1;
}

/* An apostrophe is how spreadsheets are told that a cell is text. */
static void append_text(GString *csv, const char *text)
{
    g_autofree char *line = pm_one_line(text);
    g_autoptr(GString) cell = g_string_new(line);
    if (*line && !g_unichar_isalpha(g_utf8_get_char(line)))
        g_string_prepend_c(cell, '\'');
    g_string_replace(cell, "\"", "\"\"", 0);
    g_string_append_printf(csv, "\"%s\",", cell->str);
}

static void end_row(GString *csv)
{
    g_string_append(g_string_truncate(csv, csv->len - 1), "\r\n");
}

GBytes *pm_standings_print_csv(const GPtrArray *standings)
{
    const char *const headings[] = {C_("in a race", "Place"), _("Name"), _("Seconds"),
                                    _("With help"), _("Date")};
    /* Without the byte-order mark, Excel takes the file for the system's old encoding. */
    GString *csv = g_string_new("\xef\xbb\xbf");
    for (guint i = 0; i < G_N_ELEMENTS(headings); i++)
        append_text(csv, headings[i]);
    end_row(csv);
    for (guint row = 0; row < standings->len; row++) {
        const PmRecord *record = standings->pdata[row];
        g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(record->date);
        g_autofree char *day = g_date_time_format(date, "%F");
        g_string_append_printf(csv, "%u,", pm_standings_place(standings, row));
        append_text(csv, record->player);
        g_string_append_printf(csv, "%u.%02u,", record->ticks / PM_TICKS_A_SECOND,
                               record->ticks % PM_TICKS_A_SECOND * 100 / PM_TICKS_A_SECOND);
        append_text(csv, record->assisted ? _("yes") : _("no"));
        g_string_append_printf(csv, "%s,", day);
        end_row(csv);
    }
    return g_string_free_to_bytes(csv);
}
