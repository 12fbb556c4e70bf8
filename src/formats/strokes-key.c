#include "formats/strokes-key.h"

#include "base/limits.h"

#include <glib/gi18n.h>

#define KEY "Strokes"

typedef struct {
    double count, stroke;
} Run;

static gboolean is_count(double number)
{
    return number >= 0 && number <= PM_MAX_WALLS && number == floor(number);
}

gboolean pm_strokes_key_read(PmKeyFile *keys, PmMaze *maze, GError **error)
{
    if (!pm_key_file_has(keys, KEY))
        return TRUE;
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Run));
    if (!pm_key_file_get_points(keys, KEY, list, PM_MAX_WALLS, NULL, error))
        return FALSE;
    const Run *runs = (const Run *)list->data;
    double total = 0;
    for (guint i = 0; i < list->len; i++) {
        if (!is_count(runs[i].count) || !is_count(runs[i].stroke))
            return pm_key_file_refuse(keys, KEY,
                                      _("It should be pairs of whole numbers like “4+1”"), error);
        total += runs[i].count;
    }
    /* A release that doesn't know the key keeps it as it is, whatever happens to the walls. */
    if (total != maze->walls->len)
        return TRUE;
    for (guint i = 0, wall = 0; i < list->len; i++)
        for (guint end = wall + (guint)runs[i].count; wall < end; wall++)
            pm_maze_set_stroke(maze, wall, (guint)runs[i].stroke);
    return TRUE;
}

void pm_strokes_key_put(GString *text, const PmMaze *maze)
{
    g_autoptr(GArray) runs = g_array_new(FALSE, FALSE, sizeof(Run));
    /* They are numbered afresh, so that the same drawing gives the same file. */
    g_autoptr(GHashTable) numbers = g_hash_table_new(NULL, NULL);
    for (guint first = 0, count; first < maze->walls->len; first += count) {
        void *stroke = GUINT_TO_POINTER(pm_maze_stroke_of(maze, first));
        if (stroke && !g_hash_table_contains(numbers, stroke))
            g_hash_table_insert(numbers, stroke, GUINT_TO_POINTER(g_hash_table_size(numbers) + 1));
        count = pm_maze_stroke_run(maze, first);
        Run run = {count, GPOINTER_TO_UINT(g_hash_table_lookup(numbers, stroke))};
        g_array_append_val(runs, run);
    }
    if (g_hash_table_size(numbers) > 0)
        pm_key_file_put_points(text, KEY, runs);
}
