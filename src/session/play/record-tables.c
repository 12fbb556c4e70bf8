#include "session/play/record-tables.h"

#include "base/line.h"
#include "game/fingerprint.h"

#include <glib/gi18n.h>

char *pm_record_date_text(const PmRecord *record)
{
    g_autoptr(GDateTime) date = g_date_time_new_from_unix_local(record->date);
    return g_date_time_format(date, "%x");
}

static gboolean has_key(const void *table, const void *key)
{
    return g_str_equal(((const PmTable *)table)->key, key);
}

static int compare_titles(const void *first, const void *second)
{
    return g_utf8_collate((*(PmTable *const *)first)->title, (*(PmTable *const *)second)->title);
}

/* Takes over `title`. */
static void set_title(PmTable *table, char *title)
{
    g_free(table->title);
    table->title = title;
}

static PmTable *take_table(GPtrArray *stored, const char *key, const char *title)
{
    guint index = 0;
    PmTable *table = g_ptr_array_find_with_equal_func(stored, key, has_key, &index)
                         ? g_ptr_array_steal_index(stored, index)
                         : pm_table_new(key);
    set_title(table, g_strdup(title));
    return table;
}

GPtrArray *pm_tables_gather(const char *folder, const PmMaze *maze, const char *title,
                            GError **error)
{
    const char *const random_titles[] = {_("Random Runs: Easy"), _("Random Runs: Moderate"),
                                         _("Random Runs: Hard")};
    GPtrArray *stored = pm_records_list(folder, error);
    if (!stored)
        return NULL;
    g_autofree char *fingerprint = pm_maze_fingerprint(maze);
    GPtrArray *tables = g_ptr_array_new_with_free_func((GDestroyNotify)pm_table_free);
    g_ptr_array_add(tables, take_table(stored, fingerprint, title));
    for (int i = 0; i < PM_N_DIFFICULTIES; i++)
        g_ptr_array_add(tables, take_table(stored, pm_records_random_key(i), random_titles[i]));

    for (guint i = 0; i < stored->len; i++)
        set_title(stored->pdata[i], pm_one_line(((PmTable *)stored->pdata[i])->title));
    /* Each version of an edited maze has a table of the same name. Dates tell them apart. */
    g_ptr_array_sort(stored, compare_titles);
    g_autofree char *previous = NULL;
    for (guint i = 0; i < stored->len; i++) {
        PmTable *table = stored->pdata[i];
        const char *next = i + 1 < stored->len ? ((PmTable *)stored->pdata[i + 1])->title : NULL;
        gboolean shared = g_str_equal(table->title, title) ||
                          g_strcmp0(table->title, previous) == 0 ||
                          g_strcmp0(table->title, next) == 0;
        g_free(previous);
        previous = g_strdup(table->title);
        if (table->problem) {
            set_title(table, g_strdup(_("Unreadable Table")));
        } else if (shared && table->records->len > 0) {
            g_autofree char *date = pm_record_date_text(table->records->pdata[0]);
            set_title(table, g_strdup_printf("%s (%s)", table->title, date));
        }
    }
    g_ptr_array_extend_and_steal(tables, stored);
    return tables;
}
